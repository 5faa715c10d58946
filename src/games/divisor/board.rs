//! The divisor game's picture: the number on a blackboard, and a button for each divisor.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Divisor;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::common::heap::picked_amount;
use crate::math::Player;
use crate::notation::LARGEST_MACHINE_NUMBER;
use crate::rules::{Appearance, Board, Part, Pick};
use crate::text::{Msg, ToMsg, msg};

/// How many divisors have a button. Any other is typed.
const MOST_BUTTONS: usize = 23;
/// How many earlier numbers stay on the blackboard.
const LONGEST_TRAIL: usize = 6;

const BLACKBOARD_SIZE: Vec2 = vec2(7.6, 3.0);
const CROWDED_BLACKBOARD_SIZE: Vec2 = vec2(2.2, 1.3);
/// The room around the blackboard.
const MARGIN: f32 = 0.15;
/// How much narrower than the blackboard its writing stays.
const TEXT_PADDING: f32 = 0.4;

/// A button that subtracts a divisor, or that asks for one to be typed.
struct DivisorButton {
    text: Msg,
    spot: Spot,
    /// What a screen reader says.
    name: Msg,
    /// A dot marks an odd divisor while the theory is shown.
    has_dot: bool,
}

impl Board for Divisor {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut figure = self.draw_blackboard(appearance);
        if appearance.thumbnail {
            return figure;
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-number")]);
            return figure;
        }
        let buttons = self.buttons(appearance);
        // Room is kept for more buttons, so that the blackboard stays put as the divisors change.
        if appearance.crowded {
            let beside = pos2(CROWDED_BLACKBOARD_SIZE.x + 0.5, 0.8);
            add_buttons(&mut figure, beside, buttons);
            figure.size = figure.size.max(vec2(6.0, 0.0));
        } else {
            let below = pos2(MARGIN, BLACKBOARD_SIZE.y + 0.9);
            add_buttons(&mut figure, below, buttons);
            figure.size = figure.size.max(vec2(0.0, BLACKBOARD_SIZE.y + 2.25));
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let picked = picked_amount(pick, &BigUint::from(self.number)).ok();
        match picked.and_then(|amount| amount.to_u64()) {
            Some(amount) if amount < self.number && self.number.is_multiple_of(amount) => {
                Ok(vec![Part::new(self.minus(amount))])
            }
            _ => Err(msg!("illegal-divisor", n = self.number)),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast::<Self>);
        let divisor = self.number - after.map_or(0, |after| after.number);
        (msg!("subtract", n = divisor), self.spots(&[divisor]))
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let Spot::Adjust { up, .. } = spot else {
            return None;
        };
        let number = if up { self.number + 1 } else { self.number - 1 };
        let is_allowed = (1..=LARGEST_MACHINE_NUMBER).contains(&number);
        is_allowed.then(|| Part::new(Self { number }))
    }
}

impl Divisor {
    /// The buttons for those of `divisors` that have one, or else the number itself.
    pub(super) fn spots(self, divisors: &[u64]) -> Vec<Spot> {
        let all = self.proper_divisors();
        let first_without_button = all.get(MOST_BUTTONS).copied().unwrap_or(u64::MAX);
        let buttons: Vec<_> = divisors
            .iter()
            .filter(|&&divisor| divisor < first_without_button)
            .map(|&divisor| Spot::Take(divisor))
            .collect();
        if buttons.is_empty() {
            vec![Spot::Row(0)]
        } else {
            buttons
        }
    }

    fn draw_blackboard(self, appearance: &Appearance) -> Figure {
        let is_small = appearance.crowded || appearance.thumbnail;
        let size = if is_small {
            CROWDED_BLACKBOARD_SIZE
        } else {
            BLACKBOARD_SIZE
        };
        let blackboard = Rect::from_min_size(pos2(MARGIN, MARGIN), size);
        let mut figure = Figure::sized(blackboard.max.to_vec2() + vec2(MARGIN, MARGIN));
        let slate = Shape::rect(blackboard, 0.16).fill(Ink::Slate);
        figure.add(slate.stroke(0.08, Ink::Shine));

        let centre = blackboard.center();
        let share_of_height = if appearance.thumbnail { 0.7 } else { 0.52 };
        let numeral = Shape::text(centre, size.y * share_of_height, self.number, Ink::Chalk);
        figure.add_piece(self.number, [numeral.bold().fit(size.x - TEXT_PADDING)]);
        figure.add_area(Spot::Row(0), blackboard.expand(0.14), 0.26);
        if is_small {
            return figure;
        }

        figure.add(note(pos2(centre.x, 0.5), trail(appearance.past)));
        if appearance.groups {
            let parity = if self.is_odd() {
                msg!("odd")
            } else {
                msg!("even")
            };
            figure.add(note(pos2(centre.x, size.y - 0.2), parity));
        }
        figure
    }

    fn buttons(self, appearance: &Appearance) -> Vec<DivisorButton> {
        let divisors = self.proper_divisors();
        let mut buttons = Vec::new();
        for &divisor in divisors.iter().take(MOST_BUTTONS) {
            buttons.push(DivisorButton {
                text: format!("−{divisor}").to_msg(),
                spot: Spot::Take(divisor),
                name: msg!("subtract", n = divisor),
                has_dot: appearance.groups && !divisor.is_multiple_of(2),
            });
        }
        if divisors.len() > MOST_BUTTONS {
            buttons.push(DivisorButton {
                text: msg!("other-divisor"),
                spot: Spot::Amount(0),
                name: msg!("other-divisor"),
                has_dot: false,
            });
        }
        buttons
    }
}

/// Small writing on the large blackboard.
fn note(at: Pos2, text: Msg) -> Shape {
    Shape::text(at, 0.28, text, Ink::Chalk)
        .fit(BLACKBOARD_SIZE.x - TEXT_PADDING)
        .faded(0.8)
}

/// The last few numbers before this one, as "12 → 9 → ".
fn trail(past: &[Part]) -> Msg {
    let earlier: Vec<&Divisor> = past.iter().filter_map(Part::downcast::<Divisor>).collect();
    let recent = &earlier[earlier.len().saturating_sub(LONGEST_TRAIL)..];
    let text: String = recent
        .iter()
        .map(|position| format!("{} → ", position.number))
        .collect();
    text.to_msg()
}

/// Adds the buttons in lines, of which the first has its left end at `start`.
fn add_buttons(figure: &mut Figure, start: Pos2, buttons: Vec<DivisorButton>) {
    const RIGHT_EDGE: f32 = 7.8;
    const GAP: f32 = 0.12;
    const LINE_HEIGHT: f32 = 0.86;
    /// The room that is kept under the middle of the last line.
    const ROOM_BELOW: f32 = 0.5;

    let mut at = start;
    for button in buttons {
        let overflows = at.x + pieces::button_width(&button.text) > RIGHT_EDGE;
        if overflows && at.x > start.x {
            at = pos2(start.x, at.y + LINE_HEIGHT);
        }
        let width = pieces::add_button(figure, at, button.text, button.spot, button.name);
        if button.has_dot {
            let dot = Shape::circle(at + vec2(width - 0.13, -0.23), 0.05);
            figure.add(dot.fill(Ink::Text).on(Layer::Over));
        }
        at.x += width + GAP;
        figure.size = figure.size.max(vec2(at.x, at.y + ROOM_BELOW));
    }
}
