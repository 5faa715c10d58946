//! Grundy values by the mex rule.
//!
//! A piece's value is the least number that is not the value of an option, and an option's value is
//! the XOR of its pieces' (Sprague and Grundy). The search is depth first, on a stack of its own so
//! that a long game cannot overflow the thread's.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Solver;
use super::pieces::{PieceId, PieceOptions};
use crate::math::{Player, mex};
use crate::rules::{Part, Scripted};
use crate::work::{Budget, Flow, Halt};

/// A piece whose value waits for those of its options.
struct MexFrame {
    id: PieceId,
    options: PieceOptions,
    /// The options' pieces before this index have their values.
    next: usize,
}

/// A frame, with the room that the stack's doubling needs.
const FRAME_BYTES: usize = 2 * size_of::<MexFrame>();

/// The value by the game's own theory, if that covers `part`.
fn by_theory(part: &Part, budget: &Budget) -> Option<Result<BigUint, Halt>> {
    part.abilities().impartial?.grundy(budget)
}

impl Solver<'_> {
    /// The Grundy value of an impartial part.
    pub fn grundy(&mut self, part: &Part) -> Result<BigUint, Halt> {
        if let Some(value) = by_theory(part, self.budget) {
            return value;
        }
        if let Some(scripted) = part.abilities().scripted {
            let value = self.search_script(scripted)?;
            return Ok(value.into());
        }
        let mut pieces = Vec::new();
        self.pieces.split(part, &mut pieces, self.budget)?;
        for &piece in &pieces {
            let mut stack = Vec::new();
            let flow = self.evaluate(piece, &mut stack);

            for frame in stack {
                self.budget.release(frame.options.bytes() + FRAME_BYTES);
            }
            flow?;
        }
        Ok(self.xor_of_evaluated(&pieces)?.into())
    }

    /// Fails if the part is scripted, and its script has a fault or a cycle that play can reach. Any
    /// other search would follow a cycle for ever, and might miss a fault.
    pub(super) fn check_script(&mut self, part: &Part) -> Flow {
        match part.abilities().scripted {
            Some(scripted) => self.search_script(scripted).map(drop),
            None => Ok(()),
        }
    }

    fn search_script(&mut self, part: &dyn Scripted) -> Result<u64, Halt> {
        let search = self.script_searches.entry(part.rule_key());
        search
            .or_insert_with(|| part.new_search())
            .grundy(part.arguments(), self.budget)
    }

    /// The Grundy value of the sum of `parts`.
    pub fn grundy_of_sum(&mut self, parts: &[Part]) -> Result<BigUint, Halt> {
        let mut sum = BigUint::ZERO;
        for part in parts {
            sum ^= self.grundy(part)?;
        }
        Ok(sum)
    }

    pub(super) fn grundy_of_each(&mut self, parts: &[Part]) -> Result<Vec<BigUint>, Halt> {
        parts.iter().map(|part| self.grundy(part)).collect()
    }

    pub(super) fn xor_of_evaluated(&mut self, pieces: &[PieceId]) -> Result<u64, Halt> {
        let mut sum = 0;
        for &piece in pieces {
            let Some(value) = self.pieces.entry(piece).grundy else {
                return Err(Halt::Crashed);
            };
            sum ^= value;
        }
        Ok(sum)
    }

    /// Gives `root` its value. After a halt, `stack` holds the frames that were left unfinished.
    fn evaluate(&mut self, root: PieceId, stack: &mut Vec<MexFrame>) -> Flow {
        self.open(root, stack)?;
        while let Some(frame) = stack.last_mut() {
            if let Some(&piece) = frame.options.pieces.get(frame.next) {
                frame.next += 1;
                self.open(piece, stack)?;
                continue;
            }
            let mut values = Vec::new();
            for option in frame.options.iter() {
                values.push(self.xor_of_evaluated(option)?);
            }
            self.pieces.entry(frame.id).grundy = Some(mex(&values));
            self.budget.release(frame.options.bytes() + FRAME_BYTES);
            stack.pop();
        }
        Ok(())
    }

    /// Gives the piece its value, or a frame in which to find it.
    fn open(&mut self, id: PieceId, stack: &mut Vec<MexFrame>) -> Flow {
        let entry = self.pieces.entry(id);
        if entry.grundy.is_some() {
            return Ok(());
        }
        if let Some(value) = by_theory(&entry.part, self.budget) {
            entry.grundy = Some(value?.to_u64().ok_or(Halt::Overflow)?);
            return Ok(());
        }
        self.budget.hold(FRAME_BYTES)?;
        let options = self.pieces.options(id, Player::Left, self.budget)?;
        stack.push(MexFrame {
            id,
            options,
            next: 0,
        });
        Ok(())
    }
}
