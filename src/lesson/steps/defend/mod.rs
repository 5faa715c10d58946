//! `Defend`: the learner holds a claim, and a sceptic tries each case of its proof in turn.
//!
//! A proof of who wins has two checks. In the first the sceptic moves from a position that the
//! claim calls lost, and the learner must have an answer. In the second the learner must find the
//! move from one that the claim calls won. The author splits each check into its cases, and gives a
//! few positions for each; the engine judges every move.

mod read;
mod state;

pub use state::{DefendState, Phase};

use super::moves::move_to;
use super::{BoardFields, Goal, KindState, StepFormat, StepKind};
use crate::lesson::attempt::Guidance;
use crate::lesson::{Step, Text};
use crate::math::Player;
use crate::rules::{Move, Position};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Halt;

pub const FORMAT: StepFormat = StepFormat {
    name: "Defend",
    board: BoardFields::AidsOnly,
    read: read::read,
};

/// A claim, and the cases of its proof. Those of the first check come first.
#[derive(Clone, Debug)]
pub struct DefendStep {
    pub claim: Text,
    pub cases: Vec<Case>,
    pub side: Player,
}

/// One of the two halves of a proof of who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    /// The sceptic moves, and the learner answers.
    Answer,
    /// The learner moves first.
    Reach,
}

/// One form that a check takes.
#[derive(Clone, Debug)]
pub struct Case {
    /// What the sceptic says.
    pub text: Text,
    pub check: Check,
    /// Why the learner can always meet it, among any reasons that only seem to say so.
    pub reasons: Vec<CaseReason>,
    /// At least two, so that a miss is followed by a fresh one.
    trials: Vec<CaseTrial>,
}

impl Case {
    /// The line that it adds to the proof.
    pub fn because(&self) -> Option<&Text> {
        let sound = self.reasons.iter().find(|reason| reason.flaw.is_none());
        sound.map(|reason| &reason.text)
    }
}

/// An answer to "why does that always work?".
#[derive(Clone, Debug)]
pub struct CaseReason {
    pub text: Text,
    /// What is wrong with it. `None` for the sound one.
    pub flaw: Option<Text>,
}

/// A position in which a case arises.
#[derive(Clone, Debug)]
struct CaseTrial {
    start: Position,
    /// Where the sceptic moves to, in the first check.
    attack: Option<Position>,
}

/// A trial with its moves worked out.
#[derive(Clone)]
struct Bout {
    start: Position,
    attack: Option<Move>,
    /// One of the learner's winning moves.
    defence: Move,
}

impl CaseTrial {
    /// A trial that does not go as the claim says is a `Halt::Rule`.
    fn bout(&self, step: &Step, side: Player, solver: &mut Solver) -> Result<Bout, Halt> {
        let start = self.start.viewed(step.view);
        start.prepare(solver.budget())?;
        let attack = match &self.attack {
            Some(target) => Some(sceptics_move(&start, target, side.opponent(), solver)?),
            None => None,
        };
        let faced = match &attack {
            Some(attack) => start.after(attack),
            None => start.clone(),
        };
        let Some(defence) = solver.winning_move(&faced, side)? else {
            let position = faced.to_string();
            return Err(Halt::rule(msg!("lesson-no-defence", position)));
        };
        Ok(Bout {
            start,
            attack,
            defence,
        })
    }
}

fn sceptics_move(
    start: &Position,
    target: &Position,
    sceptic: Player,
    solver: &mut Solver,
) -> Result<Move, Halt> {
    let from = start.to_string();
    if solver.outcome(start)?.winner(sceptic) != Some(sceptic.opponent()) {
        return Err(Halt::rule(msg!("lesson-sceptic-wins", from)));
    }
    move_to(start, target, sceptic, solver.budget())
}

impl DefendStep {
    /// For each case, its trials with their moves.
    fn bouts(&self, step: &Step, solver: &mut Solver) -> Result<Vec<Vec<Bout>>, Halt> {
        let mut of_cases = Vec::new();
        for case in &self.cases {
            let bouts = case.trials.iter();
            let bouts = bouts.map(|trial| trial.bout(step, self.side, solver));
            of_cases.push(bouts.collect::<Result<_, _>>()?);
        }
        Ok(of_cases)
    }

    fn is_impartial(&self) -> bool {
        let mut trials = self.cases.iter().flat_map(|case| &case.trials);
        trials.all(|trial| trial.start.is_impartial())
    }

    /// Where the first round starts.
    pub fn first_position(&self) -> Option<&Position> {
        Some(&self.cases.first()?.trials.first()?.start)
    }

    pub fn has_both_checks(&self) -> bool {
        let has = |check| self.cases.iter().any(|case| case.check == check);
        has(Check::Answer) && has(Check::Reach)
    }

    /// Why the two checks together prove the claim. `None` if the step has only one of them.
    pub fn conclusion(&self) -> Option<Msg> {
        (self.has_both_checks() && self.is_impartial()).then(|| msg!("checks-conclusion"))
    }

    /// What `check` asks, in words.
    pub fn statement_of(&self, check: Check) -> Msg {
        let is_impartial = self.is_impartial();
        match check {
            Check::Answer if is_impartial => msg!("check-answer-impartial"),
            Check::Reach if is_impartial => msg!("check-reach-impartial"),
            Check::Answer => msg!("check-answer-partizan"),
            Check::Reach => msg!("check-reach-partizan"),
        }
    }
}

impl StepKind for DefendStep {
    fn begin(&self, step: &Step, _: Guidance) -> KindState {
        KindState::Defend(DefendState::new(self, step))
    }

    /// The sceptic starts only from lost positions and makes only legal moves, and the learner
    /// always has a move that wins.
    fn check(&self, step: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        self.bouts(step, solver)?;
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Entries
    }

    fn side(&self) -> Player {
        self.side
    }
}
