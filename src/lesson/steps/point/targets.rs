//! The places that a `Point` step offers, and the picture that holds them.

use std::collections::HashSet;

use emath::{Pos2, Rect, TSTransform, Vec2, vec2};

use super::judging::PlaceJudge;
use super::{Among, OPTION_COUNT, PointStep, Wanted};
use crate::figure::{self, Figure, Mark, Spot};
use crate::lesson::exhibit::{BoardExhibit, StillBoard, heap_marks};
use crate::lesson::steps::moves::{MOST_MOVES, move_to};
use crate::lesson::{Prose, Step};
use crate::rules::{Move, Position};
use crate::scene::{Aid, Scene};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

const MOST_TARGETS: usize = 1024;
/// The room in which an option is arranged.
const OPTION_FRAME: Vec2 = vec2(4.0, 3.0);
/// Around an option, as a share of its longer side.
const OPTION_PADDING: f32 = 0.08;
const OPTION_RADIUS: f32 = 0.2;

/// One place that can be clicked.
#[derive(Clone)]
pub struct Target {
    pub mark: Mark,
    pub name: Msg,
    pub is_right: bool,
    /// What is said when it is clicked.
    pub why: Option<Prose>,
}

/// The board of a `Point` step, with all that can be clicked on it.
#[derive(Clone)]
pub struct Targets {
    pub board: StillBoard,
    /// For `Among::Options`, the moves whose boards stand in the board's place.
    options: Vec<Move>,
    pub list: Vec<Target>,
}

impl Targets {
    /// A question that cannot be asked of this board is a `Halt::Rule`.
    pub(super) fn of(point: &PointStep, step: &Step, solver: &mut Solver) -> Result<Self, Halt> {
        let board = board_of(point, step, solver.budget())?;
        let options = match point.among {
            Among::Options => options_of(point, &board.position, solver.budget())?,
            _ => Vec::new(),
        };
        let mut targets = Self {
            board,
            options,
            list: Vec::new(),
        };
        let figure = targets.draw(OPTION_FRAME);
        let marks = marks_among(point.among, &figure);
        if !(2..=MOST_TARGETS).contains(&marks.len()) {
            return Err(Halt::rule(msg!("lesson-no-targets")));
        }

        if let Wanted::Places(places) = &point.wanted {
            for place in places {
                if !marks.contains(&place.find(&figure)?) {
                    return Err(Halt::rule(place.absence()));
                }
            }
        }

        let mut judge = PlaceJudge::new(point, &targets.board, &targets.options, &figure, solver)?;
        let mut list = Vec::new();
        for (index, &mark) in marks.iter().enumerate() {
            let judgement = judge.judge(mark, index)?;
            list.push(Target {
                mark,
                name: targets.name_of(mark, index),
                is_right: judgement.is_right,
                why: judgement.why.map(Prose::Engine),
            });
        }
        for remark in &point.remarks {
            let mark = remark.at.find(&figure)?;
            let target = list.iter_mut().find(|target| target.mark == mark);
            let target = target.ok_or_else(|| Halt::rule(remark.at.absence()))?;
            target.why = Some(Prose::Author(remark.why.clone()));
        }
        let right_count = list.iter().filter(|target| target.is_right).count();
        if right_count == 0 || right_count == list.len() {
            return Err(Halt::rule(msg!("lesson-nothing-to-find")));
        }
        targets.list = list;
        Ok(targets)
    }

    /// The picture, in which the targets are all that can be clicked.
    pub fn draw(&self, frame: Vec2) -> Figure {
        let mut figure = if self.options.is_empty() {
            self.board.draw(frame)
        } else {
            self.draw_options(frame)
        };
        for target in &self.list {
            let mut areas = figure.areas.iter_mut();
            if let Some(area) = areas.find(|area| area.mark == target.mark) {
                area.touchable = true;
                area.name = Some(target.name.clone());
            }
        }
        figure
    }

    /// Whether the board is a picture apart from the targets.
    pub fn are_options(&self) -> bool {
        !self.options.is_empty()
    }

    fn draw_options(&self, frame: Vec2) -> Figure {
        let before = &self.board.position;
        let mut boards = Vec::new();
        for option in &self.options {
            let after = before.after(option);
            let scene = Scene {
                past: vec![before],
                view: self.board.view,
                ..Scene::of(&after)
            };
            boards.push(scene.draw_still(OPTION_FRAME));
        }
        let largest = boards
            .iter()
            .map(|board| board.size)
            .fold(Vec2::ZERO, Vec2::max);
        let size = largest + Vec2::splat(2.0 * OPTION_PADDING * largest.max_elem());
        let tiles = boards.into_iter().enumerate();
        let tiles = tiles.map(|(index, board)| tile(board, size, index));
        figure::arrange(tiles.collect(), frame, 0.0)
    }

    fn name_of(&self, mark: Mark, index: usize) -> Msg {
        let position = &self.board.position;
        let n = index + 1;
        match mark.spot {
            Spot::Bit(bit) => msg!("point-column", value = 1_u64 << bit.min(u64::BITS - 1)),
            Spot::Cell(x, y) => position.about(mark.part, msg!("point-cell", x, y)),
            Spot::Edge(edge) => position.about(mark.part, msg!("point-edge", n = edge + 1)),
            Spot::Vertex(vertex) => position.about(mark.part, msg!("point-vertex", n = vertex + 1)),
            Spot::Take(_) => {
                let play = position.describe(&self.options[index]).words;
                msg!("point-option", n, play)
            }
            _ => msg!("point-heap", n),
        }
    }
}

fn board_of(point: &PointStep, step: &Step, budget: &Budget) -> Result<StillBoard, Halt> {
    let position = step.position.clone();
    let position = position.ok_or_else(|| Halt::rule(msg!("lesson-needs-position")))?;
    // A lone board that has columns draws its own.
    let needs_columns = point.among == Among::Columns && position.parts.len() > 1;
    let exhibit = BoardExhibit {
        view: step.view,
        aids: if needs_columns {
            step.show.with(Aid::Columns)
        } else {
            step.show
        },
        player: point.side,
        ..BoardExhibit::of(position)
    };
    exhibit.prepare(budget)
}

/// The moves to the author's options or, if there are none, one move to each different option.
fn options_of(point: &PointStep, position: &Position, budget: &Budget) -> Result<Vec<Move>, Halt> {
    if !point.options.is_empty() {
        let move_of = |option| move_to(position, option, point.side, budget);
        return point.options.iter().map(move_of).collect();
    }
    let mut moves = position.first_moves(point.side, MOST_MOVES, budget)?;
    let mut seen = HashSet::new();
    moves.retain(|chosen| seen.insert(position.after(chosen).to_string()));
    if !OPTION_COUNT.contains(&moves.len()) {
        let (least, most) = OPTION_COUNT.into_inner();
        return Err(Halt::rule(msg!("lesson-option-count", least, most)));
    }
    Ok(moves)
}

/// `board` in the middle of an area of this `size`, which is the option with this `index`.
fn tile(mut board: Figure, size: Vec2, index: usize) -> Figure {
    board.areas.clear();
    board.assign_pieces_to(index);
    board.transform(TSTransform::from_translation((size - board.size) / 2.0));
    board.size = size;
    board.standing = false;
    let bounds = Rect::from_min_size(Pos2::ZERO, size);
    board.add_area(Spot::Take(index as u64), bounds, OPTION_RADIUS);
    board
}

fn marks_among(among: Among, figure: &Figure) -> Vec<Mark> {
    let is_of_kind = |mark: &Mark| {
        matches!(
            (among, mark.spot),
            (Among::Columns, Spot::Bit(_))
                | (Among::Cells, Spot::Cell(..))
                | (Among::Edges, Spot::Edge(_))
                | (Among::Vertices, Spot::Vertex(_))
                | (Among::Options, Spot::Take(_))
        )
    };
    if among == Among::Heaps {
        return heap_marks(figure);
    }
    let mut marks = Vec::new();
    for mark in figure.areas.iter().map(|area| area.mark).filter(is_of_kind) {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    marks
}
