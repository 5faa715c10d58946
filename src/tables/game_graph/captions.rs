//! How the positions of a game graph are told apart: by their numbers, or by small pictures.

use emath::{Pos2, Rect, TSTransform, Vec2, vec2};

use crate::figure::{Figure, Geometry, Ink, Layer, Shape, Spot, text_width};
use crate::rules::{Part, Position};
use crate::scene::Scene;
use crate::text::{Msg, ToMsg, abridge};

const TEXT_SIZE: f32 = 0.42;
const TEXT_HEIGHT: f32 = 0.46;
const WIDEST_TEXT: f32 = 3.2;
/// In characters.
const LONGEST_TEXT: usize = 30;
const LARGEST_PICTURE: Vec2 = vec2(2.6, 1.6);
/// The most that a stone's place, or a square, measures in a picture.
const LARGEST_SCALE: f32 = 0.45;
/// In all the pictures together. More could not be painted in a frame.
const MOST_PICTURE_SHAPES: usize = 4000;

/// What stands for each position on its card.
pub struct Captions {
    /// The room that holds any one of them.
    pub size: Vec2,
    /// Each node's shapes from back to front, centred on the origin.
    pub shapes: Vec<Vec<Shape>>,
}

impl Captions {
    /// Boards that are too many or too intricate to draw get serial numbers.
    pub fn of(positions: &[Position]) -> Self {
        let numbers: Option<Vec<String>> = positions.iter().map(numbers_of).collect();
        if let Some(numbers) = numbers {
            return Self::written(&numbers);
        }
        Self::drawn(positions).unwrap_or_else(|| {
            let serials: Vec<_> = (1..=positions.len()).map(|n| format!("#{n}")).collect();
            Self::written(&serials)
        })
    }

    fn written(texts: &[String]) -> Self {
        let mut width: f32 = 0.0;
        let mut shapes = Vec::new();
        for text in texts.iter().map(ToMsg::to_msg) {
            width = width.max(text_width(&text) * TEXT_SIZE);
            let shape = Shape::text(Pos2::ZERO, TEXT_SIZE, text, Ink::Text);
            shapes.push(vec![shape.fit(WIDEST_TEXT)]);
        }
        let size = vec2(width.min(WIDEST_TEXT), TEXT_HEIGHT);
        Self { size, shapes }
    }

    /// All are drawn to one scale, so that a smaller board looks smaller. `None` if they would
    /// take too many shapes.
    fn drawn(positions: &[Position]) -> Option<Self> {
        let mut boards = Vec::new();
        let mut largest = Vec2::splat(1.0);
        let mut shape_count = 0;
        for position in positions {
            let board = bare_board(position);
            shape_count += board.shapes.len();
            if shape_count > MOST_PICTURE_SHAPES {
                return None;
            }
            largest = largest.max(board.size);
            boards.push(board);
        }

        let scale = (LARGEST_PICTURE / largest).min_elem().min(LARGEST_SCALE);
        let mut shapes = Vec::new();
        for mut board in boards {
            board.transform(TSTransform::new(board.size * (-scale / 2.0), scale));
            shapes.push(flattened(&board));
        }
        let size = largest * scale;
        Some(Self { size, shapes })
    }
}

/// What a sentence calls a position. `None` unless it is just numbers.
pub fn name_in_sentence(position: &Position) -> Option<Msg> {
    let numbers = numbers_of(position)?;
    Some(Msg::Raw(if numbers.contains(['+', '(']) {
        format!("“{numbers}”")
    } else if numbers.contains(' ') {
        format!("({})", numbers.replace(' ', ", "))
    } else {
        numbers
    }))
}

/// Such as "1 2 3". Heaps of one game stand side by side, and a plus comes between other parts.
/// `None` if there is a part that is not just numbers.
fn numbers_of(position: &Position) -> Option<String> {
    if !position.parts.iter().all(Part::is_numbered) {
        return None;
    }
    let are_alike = |a: &Part, b: &Part| a.numbers().len() == 1 && a.has_rule_of(b);
    let mut runs = Vec::new();
    for run in position.parts.chunk_by(are_alike) {
        let texts: Vec<_> = run.iter().map(numbers_of_part).collect();
        runs.push(texts.join(" "));
    }
    Some(abridge(&runs.join(" + "), LONGEST_TEXT))
}

/// A limit on the next move, as in Fibonacci Nim, is put in symbols to suit every language.
fn numbers_of_part(part: &Part) -> String {
    let body = part.body();
    match body.split_once(" max ") {
        Some((size, most)) => format!("{size} (≤{most})"),
        None => body,
    }
}

/// A position's board without its text and its buttons, which would be specks on a card.
fn bare_board(position: &Position) -> Figure {
    let mut board = Scene::of(position).draw(LARGEST_PICTURE);
    let buttons: Vec<Rect> = board
        .areas
        .iter()
        .filter(|area| matches!(area.mark.spot, Spot::Take(_) | Spot::Amount(_)))
        .map(|area| area.rect)
        .collect();
    board.shapes.retain(|shape| match &shape.geometry {
        Geometry::Text { .. } => false,
        Geometry::Box { rect, .. } => !buttons.contains(rect),
        Geometry::Line(_) | Geometry::Polygon(_) => true,
    });
    board.cropped()
}

/// The shapes of `board` on one layer, so that all of them are painted over a card.
fn flattened(board: &Figure) -> Vec<Shape> {
    let on_card = |shape: &Shape| Shape {
        // The boards share their keys, so the pieces of one would be taken for those of another.
        key: None,
        reveal_order: None,
        layer: Layer::Piece,
        ..shape.clone()
    };
    board.in_painting_order().into_iter().map(on_card).collect()
}
