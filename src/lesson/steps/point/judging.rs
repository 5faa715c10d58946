//! Deciding whether a place is one that a `Point` step asks for, and saying why not.

use num_bigint::BigUint;

use super::{Among, PointStep, Wanted};
use crate::figure::{Figure, Mark, Spot};
use crate::lesson::exhibit::StillBoard;
use crate::rules::{Move, Part, Pick, Position};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Halt;

/// Among so many replies, one that reverses an option is looked for.
const MOST_REPLIES: usize = 1000;

/// The engine's word on one place.
pub(super) struct Judgement {
    pub is_right: bool,
    pub why: Option<Msg>,
}

impl Judgement {
    fn unexplained(is_right: bool) -> Self {
        Self {
            is_right,
            why: None,
        }
    }

    /// Right if `is_right`, and otherwise wrong for the reason given.
    fn unless(is_right: bool, why_not: Msg) -> Self {
        Self {
            is_right,
            why: (!is_right).then_some(why_not),
        }
    }
}

/// Judges the places of one board.
pub(super) struct PlaceJudge<'a, 'budget> {
    point: &'a PointStep,
    board: &'a StillBoard,
    options: &'a [Move],
    /// The places that the author has called right.
    authors: Vec<Mark>,
    solver: &'a mut Solver<'budget>,
}

impl<'a, 'budget> PlaceJudge<'a, 'budget> {
    pub fn new(
        point: &'a PointStep,
        board: &'a StillBoard,
        options: &'a [Move],
        figure: &Figure,
        solver: &'a mut Solver<'budget>,
    ) -> Result<Self, Halt> {
        let mut authors = Vec::new();
        if let Wanted::Places(places) = &point.wanted {
            for place in places {
                authors.push(place.find(figure)?);
            }
        }
        Ok(Self {
            point,
            board,
            options,
            authors,
            solver,
        })
    }

    /// `index` is the place of `mark` among those of its kind.
    pub fn judge(&mut self, mark: Mark, index: usize) -> Result<Judgement, Halt> {
        match (&self.point.wanted, self.point.among) {
            (Wanted::Places(_), _) => Ok(Judgement::unexplained(self.authors.contains(&mark))),
            (Wanted::Winning, Among::Heaps) => self.heap_has_win(mark),
            (Wanted::Winning, Among::Options) => self.move_wins(&self.options[index]),
            (Wanted::Winning, Among::Cells | Among::Edges | Among::Vertices) => self.click(mark),
            (Wanted::Unbalanced | Wanted::TopUnbalanced, Among::Columns) => self.column(mark),
            (Wanted::Dominated, Among::Options) => self.is_dominated(index),
            (Wanted::Reversible, Among::Options) => self.is_reversible(index),
            _ => Err(cannot_judge()),
        }
    }

    fn heap_has_win(&self, heap: Mark) -> Result<Judgement, Halt> {
        if !self.board.analysis.complete {
            return Err(Halt::rule(msg!("lesson-too-many-moves")));
        }
        let mut wins = self.board.analysis.moves_for(self.point.side);
        let has_win = wins.any(|winning| lowers(&self.board.position, winning, heap));
        Ok(Judgement::unless(has_win, msg!("point-no-win-here")))
    }

    /// Judges the move that a click on `mark` would make in play.
    fn click(&mut self, mark: Mark) -> Result<Judgement, Halt> {
        let pick = Pick::Spot(mark.spot);
        match self
            .board
            .position
            .choose(mark.part, &pick, self.point.side)
        {
            Ok(chosen) => self.move_wins(&chosen),
            Err(rule) => Ok(Judgement::unless(false, msg!("point-no-move").then(rule))),
        }
    }

    fn move_wins(&mut self, chosen: &Move) -> Result<Judgement, Halt> {
        let after = self.board.position.after(chosen);
        let opponent = self.point.side.opponent();
        let wins = self.solver.outcome(&after)?.winner(opponent) == Some(self.point.side);
        let why_not = match self.solver.winning_move(&after, opponent)? {
            Some(reply) => msg!("point-answered", reply = after.describe(&reply).words),
            None => msg!("tutor-no-way-back"),
        };
        Ok(Judgement::unless(wins, why_not))
    }

    fn column(&self, mark: Mark) -> Result<Judgement, Halt> {
        let values = &self.board.analysis.grundy_of_parts;
        let (Spot::Bit(bit), [_, _, ..]) = (mark.spot, &values[..]) else {
            return Err(cannot_judge());
        };
        let bit = u64::from(bit);
        let n = values.iter().filter(|value| value.bit(bit)).count();
        if n % 2 == 0 {
            return Ok(Judgement::unless(false, msg!("point-balanced", n)));
        }
        let nim_sum = values.iter().fold(BigUint::ZERO, |sum, value| sum ^ value);
        let is_right = self.point.wanted == Wanted::Unbalanced || nim_sum.bits() == bit + 1;
        Ok(Judgement::unless(is_right, msg!("point-not-top")))
    }

    fn is_dominated(&mut self, index: usize) -> Result<Judgement, Halt> {
        let position = &self.board.position;
        let option = position.after(&self.options[index]);
        for rival in self.options {
            let rival = position.after(rival);
            if self.is_as_good(&rival, &option)? && !self.is_as_good(&option, &rival)? {
                return Ok(Judgement::unexplained(true));
            }
        }
        Ok(Judgement::unless(false, msg!("point-not-dominated")))
    }

    fn is_reversible(&mut self, index: usize) -> Result<Judgement, Halt> {
        let position = &self.board.position;
        let option = position.after(&self.options[index]);
        let opponent = self.point.side.opponent();
        for reply in option.first_moves(opponent, MOST_REPLIES, self.solver.budget())? {
            if self.is_as_good(position, &option.after(&reply))? {
                return Ok(Judgement::unexplained(true));
            }
        }
        Ok(Judgement::unless(false, msg!("point-not-reversible")))
    }

    /// Whether the learner's side likes `game` at least as well as `other`: it wins their
    /// difference going second.
    fn is_as_good(&mut self, game: &Position, other: &Position) -> Result<bool, Halt> {
        let difference = game.minus(other).ok_or_else(cannot_judge)?;
        let opponent = self.point.side.opponent();
        Ok(!self.solver.wins_moving_first(&difference, opponent)?)
    }
}

fn cannot_judge() -> Halt {
    Halt::rule(msg!("lesson-cannot-judge"))
}

/// Whether `chosen` is made in the part that `heap` is, or takes from the row that it is.
fn lowers(position: &Position, chosen: &Move, heap: Mark) -> bool {
    let (Spot::Row(row), [after]) = (heap.spot, &chosen.to[..]) else {
        return chosen.part == heap.part;
    };
    let size_in = |part: &Part| part.numbers().get(row as usize).cloned();
    let before = size_in(&position.parts[chosen.part]);
    // Coins are counted from the left, so one that passes others changes their places too.
    let marks = position.describe(chosen).marks;
    match marks.iter().map(|mark| mark.spot).collect::<Vec<_>>()[..] {
        [Spot::Path((square, 0), (_, 0))] => before == Some(square.into()),
        [Spot::Row(moved)] => moved == row,
        _ => size_in(after) < before,
    }
}
