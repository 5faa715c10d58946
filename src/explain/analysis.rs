//! A position's verdict together with its explanation: what the window and the commands show.

use num_bigint::BigUint;

use super::CanonicalSummary;
use super::explainer::Explainer;
use crate::figure::{Figure, Mark};
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Concepts, Explanation, Reason};
use crate::rules::{Move, Position};
use crate::solve::{Decision, Method, Solver, WinningMove, nimber_notation};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt, JobResult};

/// The work allowed for an explanation's examples. They mostly look up what the verdict computed.
const EXPLANATION_WORK: u64 = 300_000;
/// In characters.
const LONGEST_NIMBER_SHOWN: usize = 40;

/// All that is known of a position, in a form that outlives the solver.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The outcome, or why it is unknown.
    pub outcome: Result<Outcome, Halt>,
    /// The Grundy value of an impartial position in normal play, if it was within reach.
    pub grundy: Option<BigUint>,
    /// Each part's Grundy value, if the verdict rests on them or they were within reach; else
    /// empty.
    pub grundy_of_parts: Vec<BigUint>,
    /// The value of a partizan position in normal play, if it was within reach.
    pub canonical: Option<CanonicalSummary>,
    pub winning: Vec<WinningMove>,
    /// Whether `winning` holds every winning move.
    pub complete: bool,
    /// In a drawn position, the moves that keep the draw.
    pub drawing: Vec<Move>,
    pub explanation: Explanation,
}

/// Solves `position` and explains the verdict.
pub fn analyse(position: &Position, budget: &Budget) -> Analysis {
    analyse_for(position, Concepts::ALL, budget)
}

/// As `analyse`, for a reader who has met nothing but `known`.
pub fn analyse_for(position: &Position, known: Concepts, budget: &Budget) -> Analysis {
    analyse_with(&mut Solver::new(budget), position, known)
}

/// As `analyse`, with what `solver` remembers.
pub fn analyse_with(solver: &mut Solver, position: &Position, known: Concepts) -> Analysis {
    match solver.decide(position) {
        Ok(decision) => analyse_decided(solver, position, decision, known),
        Err(halt) => Analysis::unknown(halt),
    }
}

/// The rest of an analysis, once `solver` has found the outcome.
pub fn analyse_decided(
    solver: &mut Solver,
    position: &Position,
    decision: Decision,
    known: Concepts,
) -> Analysis {
    let solution = solver.solve_decided(position, decision);
    let budget = solver.budget();
    let mut explainer = Explainer::new(solver, position, known);
    // An explanation comes before the canonical form, in case that takes all the time that is left.
    let mut explanation = budget.within(EXPLANATION_WORK, || explainer.explain(&solution, None));

    let mut canonical = None;
    if let Some(value) = explainer.solver.canonical_of_solved(position, &solution)
        && let Ok(summary) = budget.within_allowance_and_rework(|| explainer.summarise(value))
    {
        canonical = Some(summary);
        if matches!(solution.method, Method::Search) {
            // A value says more than a search does.
            explanation = budget.within(EXPLANATION_WORK, || {
                explainer.explain(&solution, Some(value))
            });
        }
    }
    Analysis {
        outcome: Ok(solution.outcome),
        grundy: solution.grundy,
        grundy_of_parts: solution.grundy_of_parts,
        canonical,
        winning: solution.winning.moves,
        complete: solution.winning.complete,
        drawing: solution.drawing,
        explanation,
    }
}

impl Analysis {
    /// The analysis of a position whose outcome could not be found. It explains only why not.
    pub fn unknown(halt: Halt) -> Self {
        Self {
            explanation: explain_halt(&halt),
            outcome: Err(halt),
            grundy: None,
            grundy_of_parts: Vec::new(),
            canonical: None,
            winning: Vec::new(),
            complete: false,
            drawing: Vec::new(),
        }
    }

    /// The outcome, if it is known.
    pub fn known(&self) -> Option<Outcome> {
        self.outcome.as_ref().ok().copied()
    }

    /// The value in the notation.
    pub fn value_text(&self) -> Option<String> {
        match &self.canonical {
            Some(canonical) => canonical.notation.clone(),
            None => self.grundy.as_ref().map(nimber_notation),
        }
    }

    /// The value for people to read, folded if it is long.
    pub fn value_shown(&self) -> Option<String> {
        match &self.canonical {
            Some(canonical) => Some(canonical.symbols.clone()),
            None => Some(abridge(&self.value_text()?, LONGEST_NIMBER_SHOWN)),
        }
    }

    /// The winning moves of `player`.
    pub fn moves_for(&self, player: Player) -> impl Iterator<Item = &Move> {
        self.winning
            .iter()
            .filter(move |win| win.is_for(player))
            .map(|win| &win.play)
    }

    /// The places of as many of those moves as a board can mark. `position` is the one analysed.
    pub fn marks_of_moves(&self, position: &Position, player: Player) -> Vec<Vec<Mark>> {
        let marked = self.moves_for(player).take(Figure::MOST_MARKED);
        marked.map(|play| position.describe(play).marks).collect()
    }
}

impl JobResult for Analysis {
    fn halted(halt: Halt) -> Self {
        Self::unknown(halt)
    }
}

/// Who wins, with the outcome's letter, or that this is unknown.
pub fn verdict_in_words(outcome: Option<Outcome>) -> Msg {
    match outcome {
        Some(outcome) => msg!(
            "cli-verdict",
            verdict = outcome.verdict(),
            letter = outcome.letter()
        ),
        None => msg!("why-unknown"),
    }
}

fn explain_halt(halt: &Halt) -> Explanation {
    let gist = match halt {
        Halt::Rule(_) => halt.cause(),
        _ => halt.cause().then(msg!("why-unknown")),
    };
    Explanation {
        idea: Reason::new(Claim::Background, gist.clone()),
        gist,
        hint: msg!("hint-search"),
        steps: Vec::new(),
    }
}
