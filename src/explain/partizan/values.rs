//! Values as they stand in sentences, and the claims that go with them.

use crate::explain::explainer::Explainer;
use crate::math::partizan::{Canonical, Naming, ValueStyle, WrittenValue};
use crate::math::{Outcome, Player};
use crate::rules::Part;
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::{Lang, Msg, ToMsg, msg};
use crate::work::Halt;

/// In characters.
const LONGEST_IN_A_SENTENCE: usize = 30;
/// In bytes. A value with a longer notation is not written into a claim.
const LONGEST_CLAIMED: usize = 400;

impl Explainer<'_, '_> {
    /// A value whole if it takes at most `longest` characters, and otherwise by its stops.
    pub(super) fn written_value(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        longest: usize,
    ) -> WrittenValue {
        // 1 ± 2 is a mean and a temperature, and the other names come later still.
        let naming = if self.known.has(Concept::Temperature) {
            Naming::Usual
        } else {
            Naming::Braces
        };
        self.solver.store().written(value, style, naming, longest)
    }

    /// A value that is short enough for a sentence.
    pub(super) fn quoted(&mut self, value: Canonical) -> WrittenValue {
        self.written_value(value, ValueStyle::Symbols, LONGEST_IN_A_SENTENCE)
    }

    /// It halts if the notation is too long for a claim.
    pub(super) fn short_notation(&mut self, value: Canonical) -> Result<String, Halt> {
        let notation = self.solver.store().notation(value, LONGEST_CLAIMED)?;
        notation.ok_or(Halt::Allowance)
    }

    /// That the sum of `parts` is worth `value`; or, if that is long, that it has its stops.
    pub(super) fn claim_of_value(&mut self, parts: Vec<Part>, value: Canonical) -> Claim {
        match self.short_notation(value) {
            Ok(notation) => Claim::Value { parts, notation },
            Err(_) => self.claim_of_stops(parts, value),
        }
    }

    pub(super) fn claim_of_stops(&mut self, parts: Vec<Part>, value: Canonical) -> Claim {
        let stops = self.solver.store().stops(value).clone();
        Claim::Stops { parts, stops }
    }

    /// Whether the part is a tree that is drawn as the canonical form of `value`. To say what such
    /// a part is worth says nothing.
    pub(super) fn is_drawn_as(&mut self, part: &Part, value: Canonical) -> bool {
        part.style().is_redrawn_by_moves
            && self
                .short_notation(value)
                .is_ok_and(|notation| notation == part.body())
    }
}

/// Whether the reason shows a value by its stops, with a sign that then needs explaining.
pub fn is_given_by_stops(reason: &Reason) -> bool {
    reason.text.has_symbol(WrittenValue::SIGN_OF_STOPS)
}

/// "at least 0", for Left.
pub fn aim_of(player: Player) -> Msg {
    match player {
        Player::Left => msg!("aim-left"),
        Player::Right => msg!("aim-right"),
    }
}

/// "So Left wins, whoever starts."
pub fn conclusion(outcome: Outcome) -> Msg {
    match outcome {
        Outcome::L => msg!("why-so-side-wins", player = Player::Left),
        Outcome::R => msg!("why-so-side-wins", player = Player::Right),
        Outcome::P => msg!("why-so-starter-loses"),
        Outcome::N | Outcome::D => msg!("why-so-starter-wins"),
    }
}

/// Terms with plus signs between them, each in brackets if it has a sign of its own.
pub fn sum_of_terms<T: ToMsg>(terms: &[T]) -> Msg {
    let bracketed = terms.iter().map(|term| {
        let text = term.to_msg().say(Lang::En);
        if !text.starts_with('{') && text.contains(['−', '±', '+']) {
            format!("({text})")
        } else {
            text
        }
    });
    Msg::between(" + ", bracketed)
}

/// A reason with one more sentence.
pub fn continued(reason: Reason, sentence: Msg) -> Reason {
    Reason {
        text: reason.text.then(sentence),
        ..reason
    }
}
