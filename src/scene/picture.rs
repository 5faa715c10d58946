//! The figure of a whole position.

use emath::{TSTransform, Vec2, pos2};
use num_bigint::BigUint;

use super::{Aid, Aids, lineage, value_labels};
use crate::explain::CanonicalSummary;
use crate::figure::wrapping::Room;
use crate::figure::{self, Figure, Ink, Shape, Spot, cells, pieces, values};
use crate::math::Player;
use crate::rules::{MOST_PARTS_DRAWN, Part, Position, View};
use crate::text::{ToMsg, msg};

/// Impartial parts that are all lower than this are made equally wide, so that their values line
/// up.
const TALLEST_ALIGNED: f32 = 5.0;
/// The width to leave beside each part for the binary columns.
const COLUMNS_WIDTH: f32 = 3.0;
/// The binary columns stay as many as at the start of play, if the heaps then had no more bits.
const MOST_BITS_KEPT: u64 = 6;
const CAPTION_SIZE: f32 = 0.32;
/// A thermograph is drawn as it is beside a board of this size, and scaled with any other.
const THERMOGRAPH_PEER: f32 = 7.0;
const SMALLEST_THERMOGRAPH_SCALE: f32 = 0.8;

/// A position with all that decides how it is drawn.
#[derive(Clone)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The positions before it in the game, oldest first.
    pub past: Vec<&'a Position>,
    /// Each part's Grundy value; empty if they are not known.
    pub grundy_of_parts: &'a [BigUint],
    /// The value of a partizan position, if it is known.
    pub canonical: Option<&'a CanonicalSummary>,
    pub aids: Aids,
    pub view: Option<View>,
    /// Whose moves the board offers.
    pub player: Player,
    pub editing: bool,
}

impl<'a> Scene<'a> {
    /// The bare position, with no aids.
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            past: Vec::new(),
            grundy_of_parts: &[],
            canonical: None,
            aids: Aids::default(),
            view: None,
            player: Player::Left,
            editing: false,
        }
    }

    /// As `draw`, for a picture on which no move can be made.
    pub fn draw_still(&self, frame: Vec2) -> Figure {
        let mut figure = self.draw(frame);
        figure.still_buttons();
        figure
    }

    /// `frame` is the shape of the space to be filled.
    pub fn draw(&self, frame: Vec2) -> Figure {
        let wants_columns = self.aids.has(Aid::Columns) || self.aids.has(Aid::Xor);
        let has_columns = wants_columns && !self.grundy_of_parts.is_empty();
        let room_beside = if has_columns { COLUMNS_WIDTH } else { 0.0 };
        let mut whole = figure::arrange(self.draw_parts(frame), frame, room_beside);
        self.note_parts_left_out(&mut whole);

        if self.aids.has(Aid::Thermograph)
            && let Some(canonical) = self.canonical
        {
            let scale = (whole.size.max_elem() / THERMOGRAPH_PEER).max(SMALLEST_THERMOGRAPH_SCALE);
            let mut thermograph = values::thermograph(&canonical.thermograph);
            thermograph.transform(TSTransform::from_scaling(scale));
            return figure::centred([whole, thermograph], frame);
        }
        if !has_columns {
            return whole;
        }
        figure::binary_columns(
            whole,
            self.grundy_of_parts,
            self.bits_at_start(),
            self.aids.has(Aid::Xor),
        )
    }

    fn draw_parts(&self, frame: Vec2) -> Vec<Figure> {
        let count = self.position.parts.len().min(MOST_PARTS_DRAWN);
        let has_captions = self.needs_captions();
        let rows = self.rows_at_start();
        let room = self.room(frame, &rows);
        let mut figures = Vec::new();
        for index in 0..count {
            let figure = self.draw_part(index, room);
            figures.push(if has_captions {
                self.captioned(index, figure)
            } else {
                figure
            });
        }

        let widest = figures
            .iter()
            .map(|figure| figure.size.x)
            .fold(0.0, f32::max);
        let are_low = figures.iter().all(|figure| figure.size.y < TALLEST_ALIGNED);
        let are_aligned = are_low && self.position.is_impartial();
        let identities = lineage::identities(&self.past, self.position);
        for (index, figure) in figures.iter_mut().enumerate() {
            if are_aligned {
                figure.size.x = widest;
            }
            self.add_button_or_value(index, figure);
            self.give_marks_and_names(index, figure);
            figure.assign_pieces_to(identities[index]);
        }
        figures
    }

    /// Unlike games need their names, and explanations speak of partizan boards by number.
    fn needs_captions(&self) -> bool {
        match &self.position.parts[..] {
            [first, _, ..] => {
                !self.position.is_one_game() || (!first.is_heap() && !first.is_impartial())
            }
            _ => false,
        }
    }

    fn captioned(&self, index: usize, figure: Figure) -> Figure {
        let game = self.position.parts[index].full_title(true);
        cells::captioned(
            figure,
            &msg!("part-caption", n = index + 1, game),
            CAPTION_SIZE,
        )
    }

    fn draw_part(&self, index: usize, room: Room) -> Figure {
        let past = self.past_of_part(index);
        let mut figure = self.position.parts[index].draw(&self.appearance(&past, room));
        if self.aids.has(Aid::Values)
            && let Some(canonical) = self.canonical
        {
            for label in canonical.regions.iter().filter(|label| label.part == index) {
                values::label_region(&mut figure, &label.spots, &label.text);
            }
        }
        figure
    }

    fn add_button_or_value(&self, index: usize, figure: &mut Figure) {
        let beside = pos2(figure.size.x + 0.3, figure.size.y / 2.0);
        if self.editing && self.position.parts.len() > 1 {
            let width = pieces::add_button(figure, beside, "×", Spot::Remove, msg!("edit-remove"));
            figure.size.x += width + 0.4;
            return;
        }
        if !self.aids.has(Aid::Values) {
            return;
        }
        if let Some(grundy) = self.grundy_of_parts.get(index) {
            value_labels::add_nim_heap(figure, beside, grundy);
        } else if let Some(canonical) = self.canonical
            && let Some(value) = canonical.parts.get(index)
        {
            let has_regions = canonical.regions.iter().any(|label| label.part == index);
            let text = if has_regions {
                msg!("in-all", value)
            } else {
                value.equated().to_msg()
            };
            value_labels::add_underneath(figure, beside, &text);
        }
    }

    /// A game's figure does not know which part it is, so its areas are told now.
    fn give_marks_and_names(&self, index: usize, figure: &mut Figure) {
        figure.add_area(Spot::Whole, figure.bounds(), 0.25);
        figure.assign_to_part(index);
        for area in &mut figure.areas {
            area.name = area
                .name
                .take()
                .map(|name| self.position.about(index, name));
        }
    }

    fn note_parts_left_out(&self, whole: &mut Figure) {
        const TEXT_SIZE: f32 = 0.6;
        let left_out = self.position.parts.len().saturating_sub(MOST_PARTS_DRAWN);
        if left_out == 0 {
            return;
        }
        let centre = pos2(whole.size.x / 2.0, whole.size.y + TEXT_SIZE);
        let note = Shape::text(
            centre,
            TEXT_SIZE,
            msg!("more-parts", n = left_out),
            Ink::Muted,
        );
        whole.add(note.fit(whole.size.x));
        whole.size.y += 2.0 * TEXT_SIZE;
    }

    /// How many binary columns the Nim heaps needed when play began.
    fn bits_at_start(&self) -> u64 {
        let Some(start) = self.past.first() else {
            return 0;
        };
        let heaps = start.parts.iter().filter(|part| part.is_nim_heap());
        let sizes = heaps.take(MOST_PARTS_DRAWN).flat_map(Part::numbers);
        sizes
            .map(|size| size.bits())
            .filter(|&bits| bits <= MOST_BITS_KEPT)
            .max()
            .unwrap_or(0)
    }
}
