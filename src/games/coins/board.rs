//! A row of coins, broken into lines. A move is a pick on each coin that it turns, or in Ruler on
//! the two ends of the run.

use std::slice;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{CoinRule, Coins, MOST_COINS_DRAWN, coin_spot, letter};
use crate::figure::wrapping::{LineRule, Spacing};
use crate::figure::{Figure, Ink, Manner, Shape, Spot, pieces};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules, Selectable, Selection};
use crate::text::{Msg, msg};

/// A row of up to this many coins stays on one line.
const LONGEST_UNBROKEN: u32 = 12;
/// The room across that a coin takes.
const COIN_PITCH: f32 = 1.1;
/// The height of a line, with the coins' numbers above, and below them their values and the
/// brackets of winning moves.
const LINE_HEIGHT: f32 = 2.7;
const THUMBNAIL_LINE_HEIGHT: f32 = 1.2;
/// From the top of a line to the centres of its coins.
const CENTRE_Y: f32 = 1.0;
/// How far from its centre a coin can be clicked.
const TARGET_RADIUS: f32 = 0.53;

fn coin_shapes(centre: Pos2, is_head: bool) -> [Shape; 3] {
    let face_ink = if is_head { Ink::Brown } else { Ink::Wash };
    let mark_ink = if is_head { Ink::Paper } else { Ink::Muted };
    let face = Shape::circle(centre, 0.45).fill(face_ink);
    let rim = Shape::circle(centre, 0.36).stroke(0.02, mark_ink);
    let mark = Shape::text(centre, 0.42, letter(is_head), mark_ink);
    [face.stroke(0.03, Ink::Shine), rim.faded(0.6), mark.bold()]
        .map(|shape| shape.moving(Manner::Flip))
}

impl Coins {
    fn draw_coin(&self, figure: &mut Figure, place: usize, centre: Pos2, appearance: &Appearance) {
        let is_head = self.heads[place];

        let above = centre - vec2(0.0, 0.75);
        figure.add(Shape::text(above, 0.28, place + 1, Ink::Muted));
        figure.add_piece((place, is_head), coin_shapes(centre, is_head));
        if appearance.groups && is_head {
            let below = centre + vec2(0.0, 0.72);
            let nimber = format!("*{}", self.rule.grundy(place));
            figure.add(Shape::text(below, 0.34, nimber, Ink::Text).bold());
        }
        let target = Rect::from_pos(centre).expand(TARGET_RADIUS);
        let name = msg!("coin", n = place + 1);
        figure.add_target(coin_spot(place), target, TARGET_RADIUS, name);
    }

    /// The places that the picks would turn, from the left. `None` if a pick is not on a coin.
    fn picked_places(&self, picks: &[Pick]) -> Option<Vec<usize>> {
        let mut places = Vec::new();
        for pick in picks {
            match *pick {
                Pick::Spot(Spot::Cell(place, _)) if (place as usize) < self.heads.len() => {
                    places.push(place as usize);
                }
                _ => return None,
            }
        }
        places.sort_unstable();
        if self.rule == CoinRule::Ruler
            && let [first, .., last] = places[..]
        {
            return Some((first..=last).collect());
        }
        Some(places)
    }

    /// Whether `places`, as `picked_places` gives them, make a move.
    fn can_turn(&self, places: &[usize]) -> bool {
        let ends_at_head = places.last().is_some_and(|&last| self.heads[last]);
        let is_few_enough = match self.rule {
            CoinRule::Turtles => places.len() <= 2,
            CoinRule::MockTurtles => places.len() <= 3,
            CoinRule::Ruler => true,
        };
        ends_at_head && is_few_enough
    }
}

impl Board for Coins {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let line_height = if appearance.thumbnail {
            THUMBNAIL_LINE_HEIGHT
        } else {
            LINE_HEIGHT
        };
        let spacing = Spacing {
            pitch: vec2(COIN_PITCH, line_height),
            margin: Vec2::ZERO,
            longest_unbroken: LONGEST_UNBROKEN,
        };
        let count = self.heads.len().min(MOST_COINS_DRAWN) as u32;
        let per_line = appearance.room.line_length(count, spacing, LineRule::Any);

        let mut figure = Figure::default();
        for place in 0..count {
            let corner = vec2((place % per_line) as f32, (place / per_line) as f32) * spacing.pitch;
            let centre = pos2(COIN_PITCH / 2.0, CENTRE_Y) + corner;
            self.draw_coin(&mut figure, place as usize, centre, appearance);
            figure.size = figure.size.max(corner + spacing.pitch);
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-coins")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        match self.select(slice::from_ref(pick)) {
            Some(selection) => selection.option,
            None => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let turned = self.turned_to_reach(after);
        // Four or more coins can only be a run, which is named by its ends.
        let coins = match turned[..] {
            [first, _, _, .., last] => Msg::Raw(format!("{}–{}", first + 1, last + 1)),
            _ => Msg::list(turned.iter().map(|place| place + 1)),
        };
        let words = msg!("turn-coins", n = turned.len(), coins);
        let spots = turned.into_iter().take(MOST_COINS_DRAWN).map(coin_spot);
        (words, spots.collect())
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut edited = self.clone();
        match spot {
            Spot::Cell(place, _) => {
                let is_head = edited.heads.get_mut(place as usize)?;
                *is_head = !*is_head;
            }
            Spot::Adjust { up, .. } => {
                let count = self.heads.len();
                let new_count = if up { count + 1 } else { count.max(2) - 1 };
                let is_head = true;
                edited.heads.resize(new_count, is_head);
            }
            _ => return None,
        }
        Some(Part::new(edited))
    }
}

impl Selectable for Coins {
    fn select(&self, picks: &[Pick]) -> Option<Selection> {
        let places = self.picked_places(picks)?;
        let spots = places.iter().copied().map(coin_spot).collect();
        let option = if self.can_turn(&places) {
            Ok(vec![self.after_turning(places)])
        } else {
            Err(self.rule())
        };
        Some(Selection { spots, option })
    }
}
