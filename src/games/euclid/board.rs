//! The picture of Euclid's game: a bar for each number, and a button for each multiple.

use emath::{Align, Rect, Vec2, pos2, vec2};
use num_traits::ToPrimitive;

use super::Euclid;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::common::heap::saturating_adjusted;
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

/// How many multiples have a button. Any other is typed.
const MOST_BUTTONS: u64 = 12;
/// How many multiples are marked off on the longer bar.
const MOST_NOTCHES: u64 = 60;

/// The figure without its buttons or dials.
const FIGURE_SIZE: Vec2 = vec2(10.2, 2.5);
/// Where the bars and the buttons start, to the right of the numerals.
const LEFT_EDGE: f32 = 2.0;
const LONGEST_BAR: f32 = 8.0;
const BAR_RADIUS: f32 = 0.08;

fn bar_of(row: u32, length: f32) -> Rect {
    let corner = pos2(LEFT_EDGE, 0.25 + 1.2 * row as f32);
    Rect::from_min_size(corner, vec2(length, 0.75))
}

/// The number to the left of a bar.
fn numeral(row: u32, number: u64, appearance: &Appearance) -> Shape {
    let at = bar_of(row, 0.0).left_center() - vec2(0.25, 0.0);
    let sized = |size: f32| {
        Shape::text(at, size, number, Ink::Text)
            .bold()
            .align(Align::Max)
    };
    if appearance.thumbnail {
        sized(1.05).fit(LONGEST_BAR)
    } else {
        sized(0.55).fit(1.7)
    }
}

impl Board for Euclid {
    fn draw(&self, appearance: &Appearance) -> Figure {
        // The scale is that of the start of play, so that the bars are seen to shrink.
        let largest = appearance.start(self).larger().max(self.larger());
        let unit = LONGEST_BAR / largest.max(1) as f32;

        let mut figure = Figure::sized(FIGURE_SIZE);
        for (row, number) in (0..).zip(self.pair) {
            self.add_bar(&mut figure, row, number, unit);
            figure.add_flipping(("number", row, number), numeral(row, number, appearance));
            if appearance.thumbnail {
                // It keeps the scale as the bars shrink.
                let track = Shape::rect(bar_of(row, LONGEST_BAR), BAR_RADIUS).fill(Ink::Wash);
                figure.add(track.on(Layer::Ground));
            }
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("axis-first"), msg!("axis-second")]);
        } else {
            self.add_buttons(&mut figure);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        match self.picked_times(pick) {
            Some(times) if (1..=self.quotient()).contains(&times) => {
                Ok(vec![Part::new(self.after_subtracting(times))])
            }
            _ => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast::<Self>);
        let after = after.unwrap_or(self);
        let amount = (self.pair[0] - after.pair[0]) + (self.pair[1] - after.pair[1]);
        let times = amount / self.smaller().max(1);
        let button = if times <= MOST_BUTTONS {
            Spot::Take(times)
        } else {
            Spot::Amount(0)
        };
        (msg!("subtract", n = amount), vec![button])
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let Spot::Adjust { dial, up } = spot else {
            return None;
        };
        let mut pair = self.pair;
        let number = pair.get_mut(dial as usize)?;
        *number = saturating_adjusted(*number, up);
        Some(Part::new(Self { pair }))
    }
}

impl Euclid {
    /// How many times a pick subtracts the smaller number. A button gives that count itself, and a
    /// typed number gives the whole amount.
    fn picked_times(self, pick: &Pick) -> Option<u64> {
        match pick {
            Pick::Spot(Spot::Take(times)) => Some(*times),
            Pick::Spot(_) => None,
            Pick::Amount(_, amount) => {
                let amount = amount.to_u64()?;
                let times = amount.checked_div(self.smaller())?;
                amount.is_multiple_of(self.smaller()).then_some(times)
            }
        }
    }

    /// Adds a number's bar, in which 1 has the length `unit`.
    fn add_bar(self, figure: &mut Figure, row: u32, number: u64, unit: f32) {
        let bar = bar_of(row, unit * number as f32);
        figure.add_piece(
            (row, number),
            [Shape::rect(bar, BAR_RADIUS).fill(Ink::Stone)],
        );
        if number == self.larger() {
            self.add_notches(figure, bar, unit);
        }
        let whole_row = Rect::from_x_y_ranges(0.0..=FIGURE_SIZE.x, bar.y_range());
        figure.add_area(Spot::Row(row), whole_row.expand2(vec2(0.0, 0.15)), 0.2);
    }

    /// Marks off the multiples of the smaller number, from the right end of the bar.
    fn add_notches(self, figure: &mut Figure, bar: Rect, unit: f32) {
        for times in 1..=self.quotient().min(MOST_NOTCHES) {
            let x = bar.right() - unit * (times * self.smaller()) as f32;
            let ends = [pos2(x, bar.top()), pos2(x, bar.bottom())];
            figure.add(Shape::line(ends, 0.05, Ink::Paper));
        }
    }

    fn add_buttons(self, figure: &mut Figure) {
        let mut buttons = Vec::new();
        for times in 1..=self.quotient().min(MOST_BUTTONS) {
            let amount = times * self.smaller();
            let text = Msg::Raw(format!("−{amount}"));
            buttons.push((text, Spot::Take(times), msg!("subtract", n = amount)));
        }
        if self.quotient() > MOST_BUTTONS {
            buttons.push((msg!("take-amount"), Spot::Amount(0), msg!("take-amount")));
        }
        let start = pos2(LEFT_EDGE, 3.0);
        pieces::add_buttons(figure, start, FIGURE_SIZE.x, buttons.into_iter());
    }
}
