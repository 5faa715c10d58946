//! The board of a scripted game. The script says nothing of pictures, so one of three is chosen by
//! its shape, and each option that the picture has no place for gets a button.

mod dials;
mod heaps;
mod rectangle;
mod spots;
mod tiles;

use std::borrow::Cow;

use emath::{Align, pos2, vec2};
use num_traits::ToPrimitive;

use super::Custom;
use crate::figure::{Figure, Ink, Shape, Spot, pieces, stones, text_width};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::script::{self, Constant, Numbers, Parts};
use crate::text::{Msg, abridge, msg};
use rectangle::Rectangle;

const MOST_BUTTONS: usize = 48;
/// In characters.
const LONGEST_BUTTON_TEXT: usize = 48;
/// More buttons than this get wider lines.
const FEW_BUTTONS: usize = 8;
/// Where a line of buttons ends, unless the picture reaches further.
const NARROW_LINE: f32 = 8.0;
const WIDE_LINE: f32 = 12.0;
/// From the bottom of the picture to the middle of the first line of buttons.
const BUTTON_DROP: f32 = 0.5;
const MOST_CONSTANTS_SHOWN: usize = 4;
const LONGEST_CONSTANT_NAME: usize = 12;
const CONSTANTS_TEXT_SIZE: f32 = 0.36;
const CONSTANTS_HEIGHT: f32 = 0.55;

/// How a part's numbers are drawn.
#[derive(Clone, Copy)]
enum Picture {
    Heaps,
    Tiles,
    Rectangle(Rectangle),
}

impl Board for Custom {
    fn draw(&self, appearance: &Appearance) -> Figure {
        // A thumbnail offers no moves, so the script need not run.
        let offers_moves = !appearance.thumbnail && !appearance.editing;
        let listed = if offers_moves {
            self.listed(appearance.player)
        } else {
            Cow::default()
        };
        let mut figure = self.draw_constants();
        let picture = match self.picture() {
            Picture::Heaps => heaps::draw(self, appearance, &listed),
            Picture::Tiles => tiles::draw(self, appearance),
            Picture::Rectangle(rectangle) => {
                rectangle.draw(self, offers_moves.then_some(appearance.player))
            }
        };
        figure.insert(pos2(0.0, figure.size.y), picture);
        if offers_moves && !self.is_impartial() {
            self.add_areas_of_opponent(&mut figure, appearance.player, &listed);
        }
        if appearance.editing {
            let names: Vec<_> = self
                .dials()
                .into_iter()
                .map(|dial| self.dial_name(dial))
                .collect();
            if !names.is_empty() {
                pieces::add_dials(&mut figure, &names);
            }
        } else {
            self.add_buttons(&mut figure, &listed);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let option = match *pick {
            Pick::Spot(Spot::Take(index)) => self.option_at(index as usize),
            _ => self.option_by_taking(pick)?,
        };
        let is_typed = matches!(pick, Pick::Amount(..));
        if let Some(option) = option {
            let mut is_legal = self.listed(player).contains(&option);
            // A typed amount may lie beyond the options that the board lists.
            if !is_legal && is_typed {
                is_legal = self
                    .search_for(&option, player)
                    .map_err(|halt| halt.cause())?;
            }
            if is_legal {
                return Ok(self.parts_of(&option));
            }
            if self.listed(player.opponent()).contains(&option) {
                return Err(msg!("illegal-custom-side"));
            }
        }
        Err(if self.is_prepared() {
            msg!("illegal-custom")
        } else {
            msg!("script-pending")
        })
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let option = self.option_of(option);
        (
            self.move_in_words(&option),
            self.spot_of(&option).into_iter().collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut numbers = self.numbers.clone();
        match spot {
            Spot::Stone { row, index } => {
                let size = numbers.get_mut(row as usize)?;
                *size = stones::size_after_edit(size.to_u32()?, index).into();
            }
            Spot::Cell(index, _) => tiles::cycle(numbers.get_mut(index as usize)?),
            Spot::Adjust { dial, up } => return self.turned(*self.dials().get(dial as usize)?, up),
            _ => return None,
        }
        Some(Self::part(&self.script, &numbers))
    }
}

impl Custom {
    fn is_list(&self) -> bool {
        self.script.shape() == script::Shape::List
    }

    fn picture(&self) -> Picture {
        if let Some(rectangle) = Rectangle::of(self) {
            Picture::Rectangle(rectangle)
        } else if self.numbers.is_empty() || tiles::suit(self) {
            Picture::Tiles
        } else {
            Picture::Heaps
        }
    }

    fn shown_constants(&self) -> &[Constant] {
        let constants = &self.script.program.settable;
        &constants[..constants.len().min(MOST_CONSTANTS_SHOWN)]
    }

    /// A line such as "k = 3", or nothing.
    fn draw_constants(&self) -> Figure {
        let equations = self
            .shown_constants()
            .iter()
            .map(|Constant { name, number }| {
                format!("{} = {number}", abridge(name, LONGEST_CONSTANT_NAME))
            });
        if equations.len() == 0 {
            return Figure::default();
        }
        let text = Msg::between(", ", equations);
        let at = pos2(0.2, CONSTANTS_HEIGHT / 2.0);
        let width = 2.0 * at.x + text_width(&text) * CONSTANTS_TEXT_SIZE;
        let mut figure = Figure::sized(vec2(width, CONSTANTS_HEIGHT));
        figure.add(Shape::text(at, CONSTANTS_TEXT_SIZE, text, Ink::Muted).align(Align::Min));
        figure
    }

    fn has_place_in_picture(&self, option: &Parts) -> bool {
        match self.picture() {
            Picture::Heaps => heaps::as_take(self, option).is_some(),
            Picture::Tiles => false,
            Picture::Rectangle(rectangle) => rectangle.cut_to(option).is_some(),
        }
    }

    /// A move that only the opponent has gets no button, but a reason may point at it. The whole
    /// picture then lights up, unless the move has a place in it.
    fn add_areas_of_opponent(&self, figure: &mut Figure, player: Player, own: &[Parts]) {
        let whole = figure.bounds();
        for option in self.listed(player.opponent()).iter().take(MOST_BUTTONS) {
            if !own.contains(option)
                && !self.has_place_in_picture(option)
                && let Some(spot) = self.spot_in_list(option)
            {
                figure.add_area(spot, whole, 0.0);
            }
        }
    }

    fn add_buttons(&self, figure: &mut Figure, listed: &[Parts]) {
        let unplaced = listed
            .iter()
            .filter(|option| !self.has_place_in_picture(option));
        let mut buttons = Vec::new();
        for option in unplaced.take(MOST_BUTTONS) {
            if let Some(spot) = self.spot_in_list(option) {
                buttons.push((self.option_text(option), spot, self.move_in_words(option)));
            }
        }
        if buttons.is_empty() {
            return;
        }
        let line_end = if buttons.len() > FEW_BUTTONS {
            WIDE_LINE
        } else {
            NARROW_LINE
        };
        let left = match self.picture() {
            Picture::Heaps => stones::COUNT_WIDTH,
            Picture::Tiles | Picture::Rectangle(_) => 0.1,
        };
        let start = pos2(left, figure.size.y + BUTTON_DROP);
        let right = figure.size.x.max(line_end);
        pieces::add_buttons(figure, start, right, buttons.into_iter());
    }

    /// "3 + 4", "(1, 2) + (3, 2)" or "[1, 2]".
    fn option_text(&self, option: &Parts) -> Msg {
        if option.is_empty() {
            return msg!("script-nothing");
        }
        let part_text = |numbers: &Numbers| {
            let texts: Vec<_> = numbers.iter().map(i64::to_string).collect();
            match self.script.shape() {
                script::Shape::Fixed(1) => texts.concat(),
                script::Shape::Fixed(_) => format!("({})", texts.join(", ")),
                script::Shape::List => format!("[{}]", texts.join(", ")),
            }
        };
        let parts: Vec<_> = option
            .iter()
            .take(LONGEST_BUTTON_TEXT)
            .map(part_text)
            .collect();
        Msg::Raw(abridge(&parts.join(" + "), LONGEST_BUTTON_TEXT))
    }

    fn move_in_words(&self, option: &Parts) -> Msg {
        match heaps::as_take(self, option) {
            Some(take) if self.is_heap() => msg!("take", n = take.amount),
            _ => msg!("move-to", left = self.option_text(option)),
        }
    }
}
