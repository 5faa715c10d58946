//! The figure of a whole position.

use emath::{Align, Rect, Vec2, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use crate::explanation::CanonicalSummary;
use crate::figure::{self, Figure, Ink, Layer, Shape, Spot, cells, pieces, values};
use crate::math::Player;
use crate::rules::{Appearance, MOST_DRAWN, Part, Position, View};
use crate::text::{ToMsg, msg};

/// Something that the board shows beyond the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aid {
    Groups,
    Values,
    Columns,
    Xor,
    Verdict,
    Moves,
    Reason,
    Thermograph,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aids(u8);

impl Aids {
    pub fn has(self, aid: Aid) -> bool {
        self.0 >> aid as u8 & 1 == 1
    }

    pub fn with(self, aid: Aid) -> Self {
        Self(self.0 | 1 << aid as u8)
    }

    /// Adds the aids that the steps of an explanation of `position` point at.
    pub fn explaining(self, position: &Position) -> Self {
        let aids = self.with(Aid::Groups).with(Aid::Reason);
        // With no misère theorem of its own, a tame part is explained as a sum of one.
        let is_tame_sum = |part: &Part| {
            position.misere && part.temper().is_some() && part.theorem(true).is_none()
        };
        match () {
            () if !position.is_impartial() => aids.with(Aid::Values),
            () if position.parts.len() == 1 && position.parts[0].is_labelled_by_values() => {
                aids.with(Aid::Values)
            }
            () if position.parts.len() == 1 && !is_tame_sum(&position.parts[0]) => aids,
            () if position.parts.iter().all(|part| part.is_nim_heap()) => aids.with(Aid::Xor),
            () => aids.with(Aid::Xor).with(Aid::Values),
        }
    }
}

impl FromIterator<Aid> for Aids {
    fn from_iter<I: IntoIterator<Item = Aid>>(aids: I) -> Self {
        aids.into_iter().fold(Self::default(), Self::with)
    }
}

/// A position with all that decides how it is drawn.
#[derive(Clone)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The positions before it in the game, oldest first.
    pub past: Vec<&'a Position>,
    /// Each part's Grundy value, or nothing.
    pub values: &'a [BigUint],
    pub worth: Option<&'a CanonicalSummary>,
    pub aids: Aids,
    pub view: Option<View>,
    pub player: Player,
    pub editing: bool,
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            past: Vec::new(),
            values: &[],
            worth: None,
            aids: Aids::default(),
            view: None,
            player: Player::Left,
            editing: false,
        }
    }

    /// `frame` is the shape of the space to be filled.
    pub fn draw(&self, frame: Vec2) -> Figure {
        let (parts, mixed) = (&self.position.parts, !self.position.is_one_game());
        let mixed = mixed || parts.len() > 1 && !parts[0].is_heap() && !parts[0].is_impartial();
        let columns =
            (self.aids.has(Aid::Columns) || self.aids.has(Aid::Xor)) && !self.values.is_empty();
        let mut figures: Vec<_> = (0..parts.len().min(MOST_DRAWN))
            .map(|index| self.part(index, mixed))
            .collect();
        let widest = figures
            .iter()
            .map(|figure| figure.size.x)
            .fold(0.0, f32::max);
        let aligned =
            self.position.is_impartial() && figures.iter().all(|figure| figure.size.y < 5.0);
        for (index, figure) in figures.iter_mut().enumerate() {
            if aligned {
                figure.size.x = widest;
            }
            self.finish(index, figure);
        }
        let mut whole = figure::arrange(figures, frame, if columns { 3.0 } else { 0.0 });
        if parts.len() > MOST_DRAWN {
            let note = msg!("more-parts", n = parts.len() - MOST_DRAWN);
            whole.add(
                Shape::text(
                    pos2(whole.size.x / 2.0, whole.size.y + 0.6),
                    0.6,
                    note,
                    Ink::Muted,
                )
                .fit(whole.size.x),
            );
            whole.size.y += 1.2;
        }
        if let Some(worth) = self.worth.filter(|_| self.aids.has(Aid::Thermograph)) {
            let mut graph = values::thermograph(&worth.thermograph);
            graph.transform(emath::TSTransform::from_scaling(
                (whole.size.max_elem() / 9.0).max(0.55),
            ));
            return figure::centred([whole, graph], frame);
        }
        if !columns {
            return whole;
        }
        let first_heaps = self
            .past
            .first()
            .into_iter()
            .flat_map(|start| &start.parts)
            .filter(|part| part.is_nim_heap());
        let bits = first_heaps
            .take(MOST_DRAWN)
            .flat_map(|part| part.numbers())
            .map(|size| size.bits())
            .filter(|&bits| bits <= 6);
        figure::binary_columns(
            whole,
            self.values,
            bits.max().unwrap_or(0),
            self.aids.has(Aid::Xor),
        )
    }

    fn part(&self, index: usize, mixed: bool) -> Figure {
        let (position, part) = (self.position, &self.position.parts[index]);
        // After a split, the numbers of the parts no longer match.
        let comparable = self
            .past
            .iter()
            .rev()
            .take_while(|earlier| earlier.parts.len() == position.parts.len());
        let mut past: Vec<Part> = comparable
            .map(|earlier| earlier.parts[index].clone())
            .collect();
        past.reverse();
        let look = Appearance {
            past: &past,
            groups: self.aids.has(Aid::Groups),
            values: self.aids.has(Aid::Values),
            misere: position.misere,
            crowded: position.parts.len() > 1,
            editing: self.editing,
            view: self.view,
            player: self.player,
        };
        let mut figure = part.draw(&look);
        for tag in self
            .shown_worth()
            .iter()
            .flat_map(|worth| &worth.tags)
            .filter(|tag| tag.part == index)
        {
            values::tag_region(&mut figure, &tag.spots, &tag.text);
        }
        if mixed {
            cells::captioned(
                figure,
                &msg!("part-caption", n = index + 1, game = part.full_title(true)),
                0.32,
            )
        } else {
            figure
        }
    }

    fn shown_worth(&self) -> Option<&CanonicalSummary> {
        self.worth.filter(|_| self.aids.has(Aid::Values))
    }

    fn finish(&self, index: usize, figure: &mut Figure) {
        let middle = pos2(figure.size.x + 0.3, figure.size.y / 2.0);
        if self.editing && self.position.parts.len() > 1 {
            figure.size.x +=
                pieces::button(figure, middle, "×", Spot::Remove, msg!("edit-remove")) + 0.4;
        } else if let Some(value) = self
            .values
            .get(index)
            .filter(|_| self.aids.has(Aid::Values))
        {
            figure.insert(middle - vec2(0.0, 0.45), nim_heap(value));
        } else if let Some(value) = self.shown_worth().and_then(|worth| worth.parts.get(index)) {
            let in_all = self
                .worth
                .is_some_and(|worth| worth.tags.iter().any(|tag| tag.part == index));
            let (text, size) = (
                if in_all {
                    msg!("in-all", value)
                } else {
                    format!("= {value}").to_msg()
                },
                (figure.size.max_elem() / 22.0).max(0.34),
            );
            let width = values::label(middle, size, &text).0.width();
            figure.size.x = figure.size.x.max(width + 0.1);
            let (rect, shapes) = values::label(
                pos2(figure.size.x / 2.0, figure.size.y + size + 0.05),
                size,
                &text,
            );
            figure.shapes.extend(shapes);
            figure.size.y = rect.bottom() + 0.1;
        }
        figure.place(Spot::Whole, figure.bounds(), 0.25);
        figure.number(index);
        for area in &mut figure.areas {
            area.name = area
                .name
                .take()
                .map(|name| self.position.about(index, name));
        }
    }
}

/// "= *3", with that many small stones.
fn nim_heap(value: &BigUint) -> Figure {
    let mut figure = Figure::sized(vec2(2.7, 0.9));
    let tray = Rect::from_min_size(pos2(0.45, 0.0), vec2(2.2, 0.9));
    figure.add(Shape::text(pos2(0.12, 0.45), 0.45, "=", Ink::Muted));
    figure.add(
        Shape::rect(tray, 0.2)
            .stroke(0.02, Ink::Line)
            .on(Layer::Ground),
    );
    let stones = value.to_u32().filter(|&count| count <= 8);
    let name = crate::text::Msg::between("", ["*".to_msg(), value.to_msg()]);
    figure.add(
        Shape::text(pos2(0.62, 0.45), 0.42, name, Ink::Text)
            .bold()
            .align(Align::Min)
            .fit(1.9),
    );
    for index in 0..stones.unwrap_or(0) {
        let y = if stones > Some(4) {
            0.29 + 0.32 * (index / 4) as f32
        } else {
            0.45
        };
        figure.shapes.extend(pieces::stone(
            pos2(1.42 + 0.32 * (index % 4) as f32, y),
            0.13,
        ));
    }
    figure.place(Spot::Value, tray, 0.2);
    figure
}
