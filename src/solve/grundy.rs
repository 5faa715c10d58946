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
use crate::rules::Part;
use crate::text::msg;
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
        let mut pieces = Vec::new();
        self.pieces.split(part, &mut pieces, self.budget)?;
        for &piece in &pieces {
            let mut stack = Vec::new();
            let flow = self.evaluate(piece, &mut stack);
            // After a halt the solver may be asked again, so nothing stays open.
            for frame in stack {
                self.budget.release(frame.options.bytes() + FRAME_BYTES);
                self.pieces.entry(frame.id).is_open = false;
            }
            flow?;
        }
        Ok(self.xor_of_evaluated(&pieces)?.into())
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
        if entry.is_open {
            // Only a script can have a cycle without saying that it is loopy.
            let cause = msg!("script-cycle", position = entry.part);
            return Err(Halt::Rule(Box::new(cause)));
        }
        self.budget.hold(FRAME_BYTES)?;
        let options = self.pieces.options(id, Player::Left, self.budget)?;
        stack.push(MexFrame {
            id,
            options,
            next: 0,
        });
        self.pieces.entry(id).is_open = true;
        Ok(())
    }
}
