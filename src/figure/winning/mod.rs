//! Marking several winning moves on one board, so that each can be told from the others.
//!
//! A move has one or more **signs**: a bracket under the stones that it takes, an arrow, a dashed
//! domino. Where there are several moves, each sign also carries its move's number on a disc.

mod brackets;
mod signs;

use emath::{Pos2, Rect};

use super::{Area, Figure, Ink, Layer, Mark, Shape, Spot};
use brackets::Lanes;

/// How far a mark may reach outside the figure.
const OVERHANG: f32 = 0.3;
const LINE_WIDTH: f32 = 0.05;
const NUMBER_RADIUS: f32 = 0.19;
/// A large board is shown at a small scale, so its numbers grow by this for each unit of its size.
const NUMBER_RADIUS_PER_UNIT: f32 = 0.019;
const LARGEST_NUMBER_RADIUS: f32 = 0.34;
/// The distance between brackets that overlap: enough for their numbers, or the least that shows.
const ROOMY_LANES: f32 = 0.38;
const TIGHT_LANES: f32 = 0.1;

/// What shows a move in one place.
struct Sign {
    shapes: Vec<Shape>,
    /// Where its number may go, the best first.
    number_places: Vec<Pos2>,
    number_radius: f32,
}

/// The marks on one figure so far, and what they must keep clear of.
struct Marker<'a> {
    figure: &'a Figure,
    /// The bounds of the figure's own text.
    texts: &'a [Rect],
    lanes: Lanes<'a>,
    dominoes: Vec<signs::DominoOutline>,
    /// The places that have a ring around them.
    ringed: Vec<Mark>,
    /// The first place that each mark of each move touches.
    first_places: Vec<Mark>,
    numbers: Vec<Rect>,
}

/// The finished marks of the first few moves.
#[derive(Default)]
struct Marking {
    moves: usize,
    signs: Vec<Shape>,
    numbers: Vec<Shape>,
}

impl Figure {
    /// More moves than this cannot be told apart.
    pub const MOST_MARKED: usize = 8;

    /// Marks each of `moves`, which are given by their marks, in the order in which they are
    /// numbered. If there is no room for all, it marks the first few. The size does not change.
    pub fn mark_winning(&mut self, moves: &[Vec<Mark>]) {
        if moves.is_empty() {
            return;
        }
        let moves = &moves[..moves.len().min(Self::MOST_MARKED)];
        let texts = self.shapes.iter().filter(|shape| shape.is_text());
        let texts: Vec<Rect> = texts.map(Shape::bounds).collect();

        let mut marking = Marker::new(self, &texts, ROOMY_LANES).mark(moves);
        if marking.moves < moves.len() {
            let tight = Marker::new(self, &texts, TIGHT_LANES).mark(moves);
            if tight.moves > marking.moves {
                marking = tight;
            }
        }
        self.shapes.append(&mut marking.signs);
        self.shapes.append(&mut marking.numbers);
    }
}

impl<'a> Marker<'a> {
    fn new(figure: &'a Figure, texts: &'a [Rect], clearance: f32) -> Self {
        Self {
            figure,
            texts,
            lanes: Lanes::new(figure, texts, clearance),
            dominoes: Vec::new(),
            ringed: Vec::new(),
            first_places: Vec::new(),
            numbers: Vec::new(),
        }
    }

    fn mark(mut self, moves: &[Vec<Mark>]) -> Marking {
        let first_place = |&mark: &Mark| Some(self.figure.touched_areas(mark).first()?.mark);
        self.first_places = moves.iter().flatten().filter_map(first_place).collect();
        // All the signs come first, so that a number can keep off those of later moves.
        let signs_of_moves: Vec<Vec<Sign>> = moves
            .iter()
            .map_while(|marks| self.signs_of(marks))
            .collect();
        let mut marking = Marking::default();
        for (number, signs) in (1u32..).zip(signs_of_moves) {
            let is_numbered =
                signs.is_empty() || signs.iter().any(|sign| !sign.number_places.is_empty());
            if moves.len() > 1 && is_numbered {
                let Some(mut discs) = self.discs_for(&signs, number) else {
                    break;
                };
                marking.numbers.append(&mut discs);
            }
            for mut sign in signs {
                marking.signs.append(&mut sign.shapes);
            }
            marking.moves += 1;
        }
        marking
    }

    /// `None` if there is no room for them. A move on something that is not drawn has none.
    fn signs_of(&mut self, marks: &[Mark]) -> Option<Vec<Sign>> {
        let figure = self.figure;
        let radius = (figure.size.max_elem() * NUMBER_RADIUS_PER_UNIT)
            .clamp(NUMBER_RADIUS, LARGEST_NUMBER_RADIUS);

        // The coins that a move turns, or the squares that it eats, share one sign.
        let cells: Vec<&Area> = marks
            .iter()
            .filter(|mark| mark.cell().is_some())
            .filter_map(|&mark| figure.area(mark))
            .collect();
        match cells.first() {
            Some(first) if brackets::is_coin(first) => return self.lanes.brackets(&cells),
            Some(first) => return Some(vec![signs::bite(first.rect, &cells, radius)]),
            None => {}
        }

        let mut found = Vec::new();
        for &mark in marks {
            let areas = figure.touched_areas(mark);
            let (Some(first), Some(last)) = (areas.first(), areas.last()) else {
                continue;
            };
            match first.mark.spot {
                Spot::Cell(..) => found.push(signs::slide(first.rect, last.rect, radius)),
                Spot::Stone { .. } if brackets::is_in_pile(first) => {
                    found.push(brackets::beside_pile(first.rect.union(last.rect)));
                }
                Spot::Stone { .. } => found.append(&mut self.lanes.brackets(&areas)?),
                Spot::Run { .. } => found.push(signs::split(first.rect)),
                Spot::Domino { .. } => {
                    found.push(signs::domino(first.rect, &mut self.dominoes, radius)?);
                }
                // The first edge is the one that is cut, and any others fall with it.
                Spot::Edge(_) => return Some(vec![signs::edge(first, radius)]),
                _ => found.push(self.ring(first)),
            }
        }
        Some(found)
    }

    /// Moves in the same numeral share its ring. They are not numbered, since the ring shows
    /// nothing that tells them apart.
    fn ring(&mut self, area: &Area) -> Sign {
        let mut sign = signs::ring(area);
        if self.ringed.contains(&area.mark) {
            sign.shapes.clear();
        }
        self.ringed.push(area.mark);
        let uses = self
            .first_places
            .iter()
            .filter(|&&place| place == area.mark);
        if uses.count() > 1 {
            sign.number_places.clear();
        }
        sign
    }

    /// A numbered disc for each of a move's signs that has room for one. `None` if none has.
    fn discs_for(&mut self, signs: &[Sign], number: u32) -> Option<Vec<Shape>> {
        let mut shapes = Vec::new();
        for sign in signs {
            let Some(rect) = self.place_for_number(sign) else {
                continue;
            };
            self.numbers.push(rect);
            let disc = Shape::circle(rect.center(), sign.number_radius).fill(Ink::P);
            let digit = Shape::text(rect.center(), sign.number_radius * 1.45, number, Ink::Paper);
            shapes.push(disc.stroke(0.025, Ink::Paper).on(Layer::Over));
            shapes.push(digit.bold().on(Layer::Over));
        }
        (signs.is_empty() || !shapes.is_empty()).then_some(shapes)
    }

    fn place_for_number(&self, sign: &Sign) -> Option<Rect> {
        let limits = self.figure.bounds().expand(OVERHANG);
        let is_free = |rect: &Rect| {
            let mut taken = self.texts.iter().chain(&self.numbers);
            limits.contains_rect(*rect) && !taken.any(|other| other.intersects(*rect))
        };
        // Of equals, `min_by_key` gives the first, which is the best.
        sign.number_places
            .iter()
            .map(|&place| Rect::from_pos(place).expand(sign.number_radius))
            .filter(is_free)
            .min_by_key(|&rect| self.lanes.brackets_through(rect))
    }
}

/// A stroke of a sign.
fn stroke(points: impl Into<Vec<Pos2>>) -> Shape {
    Shape::line(points, LINE_WIDTH, Ink::P).on(Layer::Over)
}
