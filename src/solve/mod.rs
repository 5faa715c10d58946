//! Verdicts: by theorem, else by adding the parts' values, else by search. Nothing here knows a particular game.

mod grundy;
mod loopy;
mod method;
mod minimax;
mod partizan;
#[cfg(test)]
mod tests;
mod tree;
mod why;
mod why_canonical;
mod why_search;
mod why_sum;
mod why_value;
mod winning;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::explanation::{CanonicalSummary, Explanation};
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Outcome, Player};
use crate::rules::{Move, Part, Position};
use crate::work::{Budget, Fallible, Halt};
use method::Method;
use winning::WinningMoves;

#[derive(Clone, Debug)]
pub struct WinningMove {
    /// `None` if it wins for either player.
    pub player: Option<Player>,
    pub play: Move,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The outcome, or why it is unknown.
    pub outcome: Result<Outcome, Halt>,
    /// The Grundy value of an impartial position.
    pub value: Option<BigUint>,
    pub worth: Option<CanonicalSummary>,
    /// Each part's Grundy value, where the verdict rests on them or they were within reach.
    pub values: Vec<BigUint>,
    pub winning: Vec<WinningMove>,
    /// In a drawn position, the moves that keep the draw.
    pub drawing: Vec<Move>,
    /// Whether `winning` holds every winning move.
    pub complete: bool,
    pub explanation: Explanation,
}

impl Analysis {
    pub fn unknown(halt: Halt) -> Self {
        Self {
            explanation: why::unknown(&halt),
            outcome: Err(halt),
            value: None,
            worth: None,
            values: Vec::new(),
            winning: Vec::new(),
            drawing: Vec::new(),
            complete: false,
        }
    }

    pub fn known(&self) -> Option<Outcome> {
        self.outcome.clone().ok()
    }

    /// The value in the notation.
    pub fn value_text(&self) -> Option<String> {
        self.worth
            .as_ref()
            .map_or_else(|| self.nimber(), |worth| worth.notation.clone())
    }

    /// The value for people to read, folded if it is long.
    pub fn value_shown(&self) -> Option<String> {
        let nimber = || Some(crate::text::abridge(&self.nimber()?, 40));
        self.worth
            .as_ref()
            .map_or_else(nimber, |worth| Some(worth.symbols.clone()))
    }

    fn nimber(&self) -> Option<String> {
        self.value.as_ref().map(|value| match value.bits() {
            0 => "0".to_owned(),
            1 => "*".to_owned(),
            _ => format!("*{value}"),
        })
    }

    pub fn moves_for(&self, player: Player) -> impl Iterator<Item = &Move> {
        self.winning
            .iter()
            .filter(move |win| win.player.is_none_or(|side| side == player))
            .map(|win| &win.play)
    }
}

impl Fallible for Analysis {
    fn halted(halt: Halt) -> Self {
        Self::unknown(halt)
    }
}

/// Remembers what it has searched, so that related questions are cheap.
pub struct Solver<'a> {
    budget: &'a Budget,
    tree: tree::Tree,
    decided: FxHashMap<minimax::Key, bool>,
    labelled: FxHashMap<minimax::Key, (Outcome, u32)>,
    store: CanonicalStore<'a>,
    worths: FxHashMap<Part, Canonical>,
    way: partizan::Way,
}

impl Drop for Solver<'_> {
    fn drop(&mut self) {
        use std::mem::take;
        self.budget.discard((
            take(&mut self.tree),
            take(&mut self.decided),
            take(&mut self.labelled),
            take(&mut self.worths),
        ));
    }
}

impl<'a> Solver<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            tree: tree::Tree::default(),
            decided: FxHashMap::default(),
            labelled: FxHashMap::default(),
            store: CanonicalStore::new(budget),
            worths: FxHashMap::default(),
            way: partizan::Way::Values,
        }
    }

    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, Halt> {
        Ok(self.decide(position)?.0)
    }

    /// One winning move, if `player` has any.
    pub fn winning_move(
        &mut self,
        position: &Position,
        player: Player,
    ) -> Result<Option<Move>, Halt> {
        let (outcome, method) = self.decide(position)?;
        let mut harvest = WinningMoves::first();
        if outcome.wins_moving_first(player) {
            self.gather(position, &method, player, &mut harvest);
        }
        Ok(harvest.moves.pop().map(|win| win.play))
    }

    pub fn analyse(&mut self, position: &Position) -> Analysis {
        let (outcome, method) = match self.decide(position) {
            Ok(decided) => decided,
            Err(halt) => return Analysis::unknown(halt),
        };
        let budget = self.budget;
        let adds = position.has_grundy_value();
        let values = match &method {
            Method::Sum(sum) => sum.values.clone(),
            _ if adds => budget.allow(|| {
                position
                    .parts
                    .iter()
                    .map(|part| self.value(part))
                    .collect::<Result<_, _>>()
                    .unwrap_or_default()
            }),
            _ => Vec::new(),
        };
        let value = match () {
            () if !adds => None,
            () if outcome == Outcome::P => Some(BigUint::ZERO),
            () => (!values.is_empty()).then(|| method::nim_sum(&values)),
        };
        let mut harvest = WinningMoves::all(position);
        // A theorem may name only some of the winning moves, where the values give them all.
        let fuller = match &method {
            Method::Theorem {
                complete: false, ..
            } if !values.is_empty() => Some(Method::Sum(method::Sum::normal(values.clone()))),
            Method::Theorem {
                part,
                complete: false,
                ..
            } if position.has_value() && !adds => self.sum_of_one(position, *part).map(Method::Sum),
            _ => None,
        };
        // Beside finished partizan parts, an impartial one still gives both players the same moves.
        let sides = if method.is_impartial(position) {
            &[Player::Left][..]
        } else {
            &Player::BOTH
        };
        for &player in sides
            .iter()
            .filter(|&&player| outcome.wins_moving_first(player))
        {
            self.gather(
                position,
                fuller.as_ref().unwrap_or(&method),
                player,
                &mut harvest,
            );
        }
        let rated = if outcome == Outcome::D {
            budget
                .allow_again(|| self.rated_moves(position))
                .unwrap_or_default()
        } else {
            Vec::new()
        };
        let drawing = rated
            .into_iter()
            .filter(|(_, left, _)| *left == Outcome::D)
            .map(|(play, ..)| play)
            .collect();
        let (searched, found) = (
            matches!(method, Method::Search),
            if let Method::Value(value) = method {
                Some(value)
            } else {
                None
            },
        );
        let mut explanation = budget.within(why::WORK, || {
            self.explain(position, outcome, method, &harvest)
        });
        // The moves and a first explanation are in hand by now, in case the value takes all the time that is left.
        let canonical = found.or_else(|| {
            (position.has_value() && !adds).then(|| self.worth_if_in_reach(position))?
        });
        let worth = canonical.and_then(|value| {
            budget
                .allow_again(|| self.describe_worth(position, value))
                .ok()
        });
        if let Some(value) = canonical.filter(|_| searched && worth.is_some()) {
            explanation = budget.within(why::WORK, || {
                self.explain_worth(position, (value, outcome), &harvest.moves)
            });
        }
        Analysis {
            outcome: Ok(outcome),
            value,
            worth,
            values,
            winning: harvest.moves,
            drawing,
            complete: harvest.complete,
            explanation,
        }
    }
}

pub fn analyse(position: &Position, budget: &Budget) -> Analysis {
    Solver::new(budget).analyse(position)
}
