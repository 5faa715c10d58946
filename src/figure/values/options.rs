//! Each player's options as a row of chips, which shows a step towards the canonical form.

use emath::{Align, Rect, pos2, vec2};

use super::{TEXT_SIZE, WIDTH};
use crate::figure::{Figure, Ink, Shape, text_width};
use crate::math::Player;
use crate::text::{ToMsg, msg};

/// A player's options after this many are shown as an ellipsis.
const MOST_CHIPS: usize = 12;
const CHIP_HEIGHT: f32 = 0.86;
const CHIP_GAP: f32 = 0.15;
const LINE_HEIGHT: f32 = 1.0;

/// What one step of simplifying does to an option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionChange {
    Kept,
    /// It is dominated or reversible, and is struck out.
    Removed,
    /// It takes the place of a reversible option.
    Added,
}

/// One option, as text on a small tile.
pub struct OptionChip {
    pub text: String,
    pub change: OptionChange,
}

/// Left's options over Right's.
pub fn options(sides: &[Vec<OptionChip>; 2]) -> Figure {
    let mut figure = Figure::default();
    // Both rows begin after the longer of the players' names.
    let margin = text_width(&msg!("right")) * TEXT_SIZE + 0.3;
    for (player, chips) in Player::BOTH.into_iter().zip(sides) {
        add_side(&mut figure, player, chips, margin);
    }
    figure
}

/// Adds a player's name under what the figure holds, and then the chips in lines from `margin`.
fn add_side(figure: &mut Figure, player: Player, chips: &[OptionChip], margin: f32) {
    let mut at = pos2(margin, figure.size.y + 0.55);
    let name = Shape::text(pos2(0.0, at.y), TEXT_SIZE, player, Ink::of_player(player));
    figure.add(name.bold().align(Align::Min));

    let filler = filler_chip(chips.len());
    for chip in chips.iter().take(MOST_CHIPS).chain(&filler) {
        let width = chip.width();
        if at.x + width > WIDTH && at.x > margin {
            at = pos2(margin, at.y + LINE_HEIGHT);
        }
        let corner = at - vec2(0.0, CHIP_HEIGHT / 2.0);
        let rect = Rect::from_min_size(corner, vec2(width, CHIP_HEIGHT));
        // The dash that stands for no options has no tile.
        if !chips.is_empty() {
            figure.add(chip.tile(rect, player));
        }
        chip.add_text(figure, rect, player);
        at.x += width + CHIP_GAP;
        figure.size = figure.size.max(vec2(at.x, at.y + 0.48));
    }
}

/// What ends a row of `count` options: a dash if there are none, an ellipsis if there are too many.
fn filler_chip(count: usize) -> Option<OptionChip> {
    let text = match count {
        0 => "—",
        1..=MOST_CHIPS => return None,
        _ => "…",
    };
    Some(OptionChip {
        text: text.to_owned(),
        change: OptionChange::Kept,
    })
}

impl OptionChip {
    fn width(&self) -> f32 {
        const PADDING: f32 = 0.4;
        const LEAST_WIDTH: f32 = 0.9;
        (text_width(&self.text.to_msg()) * TEXT_SIZE + PADDING).max(LEAST_WIDTH)
    }

    fn tile(&self, rect: Rect, player: Player) -> Shape {
        let tile = Shape::rect(rect, 0.2);
        let soft = Ink::soft_of_player(player);
        match self.change {
            OptionChange::Kept => tile.fill(soft),
            OptionChange::Removed => tile.stroke(0.03, Ink::Line),
            OptionChange::Added => tile.fill(soft).stroke(0.07, Ink::Look),
        }
    }

    /// Adds the text, with a line through it if the option is removed.
    fn add_text(&self, figure: &mut Figure, rect: Rect, player: Player) {
        let ink = Ink::of_player(player);
        if self.change == OptionChange::Removed {
            figure.add(Shape::text(
                rect.center(),
                TEXT_SIZE,
                &self.text,
                Ink::Muted,
            ));
            let inset = vec2(0.1, -0.1);
            let diagonal = [rect.left_bottom() + inset, rect.right_top() - inset];
            figure.add(Shape::line(diagonal, 0.05, ink).faded(0.8));
        } else {
            figure.add(Shape::text(rect.center(), TEXT_SIZE, &self.text, ink));
        }
    }
}
