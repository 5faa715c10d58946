//! `Guess`: the learner says which positions lose, from parts or as a formula. Any claim that fits
//! the evidence is accepted, and any other is answered with its smallest counterexample.

mod claim;
mod draft;
mod evidence;
mod formula;
mod quantity;
mod read;
mod recording;
mod state;

pub use claim::Joiner;
pub use draft::{ClaimDraft, ClauseDraft, TestKind};
pub use quantity::Quantity;
pub use recording::RecordedClaim;
pub use state::{GuessState, Wording};

use super::{BoardFields, KindState, StepFormat, StepKind};
use crate::lesson::attempt::Guidance;
use crate::lesson::{Step, Text};
use crate::solve::Solver;
use crate::tables::Family;
use crate::text::{Msg, msg};
use crate::work::Halt;
use claim::PartsClaim;
use evidence::Evidence;

pub const FORMAT: StepFormat = StepFormat {
    name: "Guess",
    board: BoardFields::Absent,
    read: read::read,
};

/// The numbers that a claim can be compared with.
const LARGEST_OFFERED_NUMBER: u32 = 12;

/// A family of positions, whose losing members the learner is to describe.
#[derive(Clone, Debug)]
pub struct GuessStep {
    family: Family,
    /// The family as the author wrote it, for homework to hand in.
    pattern: String,
    /// A letter for each of the family's numbers.
    pub names: Vec<String>,
    /// The smallest and the largest number that a claim is tested on.
    from: u32,
    up_to: u32,
    /// What is shown to guess from.
    pub clue: Clue,
    /// What a claim can speak of.
    pub quantities: Vec<Quantity>,
    /// A true claim, for the last hint and for the presenter.
    answer: PartsClaim,
}

/// What a guess starts from.
#[derive(Clone, Debug)]
pub enum Clue {
    /// The outcomes of the positions whose numbers are at most this.
    Table(u32),
    Card(Text),
}

impl GuessStep {
    /// What a quantity can be compared with.
    pub fn operands(&self) -> Vec<Quantity> {
        let numbers = (0..=LARGEST_OFFERED_NUMBER).map(Quantity::Number);
        numbers.chain(self.quantities.iter().cloned()).collect()
    }

    /// What each letter stands for. `None` where only the author can put that in words.
    pub fn legend(&self) -> Option<Msg> {
        let axes = self.names.iter().zip(self.family.axis_names());
        let letters = axes.map(|(variable, name)| msg!("guess-letter", variable, name));
        let legend = Msg::Joined(letters.collect());
        let says_something = self.family.is_resized() && self.family.names_its_numbers();
        says_something.then_some(legend)
    }

    /// The game's name, with the numbers of its rule unless one of them is a blank.
    pub fn title(&self) -> Msg {
        let sample = &self.family.sample;
        sample.convention.mark(if self.family.is_resized() {
            sample.full_title()
        } else {
            sample.title()
        })
    }

    /// The author's answer, as the menus would hold it.
    pub fn answer(&self) -> ClaimDraft {
        ClaimDraft::of(&self.answer)
    }

    /// "n = 5", or "a = 1, b = 2".
    fn name_of(&self, numbers: &[u32]) -> Msg {
        let named = self.names.iter().zip(numbers);
        Msg::between(
            ", ",
            named.map(|(name, number)| format!("{name} = {number}")),
        )
    }
}

impl StepKind for GuessStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Guess(Box::new(GuessState::new(self)))
    }

    /// The author's answer is true, and the menus can say it.
    fn check(&self, _: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        let evidence = Evidence::gather(self, solver)?;
        if let Some(sample) = evidence.refute(|numbers| Ok(self.answer.holds_of(numbers)))? {
            let place = self.name_of(&sample.numbers);
            return Ok(Some(msg!("lesson-false-answer", place)));
        }
        if !evidence.has_both_outcomes() {
            return Ok(Some(msg!("lesson-nothing-to-find")));
        }
        let operands = self.operands();
        let is_offered = |clause: &ClauseDraft| {
            let mut quantity = clause.quantity.iter();
            quantity.all(|quantity| self.quantities.contains(quantity))
                && clause
                    .operand
                    .iter()
                    .all(|operand| operands.contains(operand))
                && clause.remainder <= LARGEST_OFFERED_NUMBER
        };
        if !self.answer().clauses.iter().all(is_offered) {
            let most = LARGEST_OFFERED_NUMBER;
            return Ok(Some(msg!("lesson-answer-not-offered", most)));
        }
        Ok(None)
    }
}
