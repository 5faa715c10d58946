//! Grundy values by the mex rule, on a stack of our own so that deep games cannot overflow the thread's.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Solver;
use super::tree::{Id, Options};
use crate::math::{Player, mex};
use crate::rules::Part;
use crate::work::{Flow, Halt};

struct Frame {
    id: Id,
    options: Options,
    /// The pieces before this one have values.
    next: usize,
}

impl Solver<'_> {
    /// The Grundy value of an impartial part.
    pub fn value(&mut self, part: &Part) -> Result<BigUint, Halt> {
        if let Some(value) = part.value(self.budget) {
            return value;
        }
        let mut pieces = Vec::new();
        self.tree.split(part, &mut pieces, self.budget)?;
        let mut sum = 0;
        for piece in pieces {
            let mut stack = Vec::new();
            let flow = self.evaluate(piece, &mut stack);
            for frame in stack {
                self.budget
                    .release(frame.options.bytes() + 2 * size_of::<Frame>());
                self.tree.node(frame.id).open = false;
            }
            flow?;
            sum ^= self.tree.node(piece).value.unwrap_or(0);
        }
        Ok(sum.into())
    }

    pub fn value_of_all(&mut self, parts: &[Part]) -> Result<BigUint, Halt> {
        parts
            .iter()
            .try_fold(BigUint::ZERO, |sum, part| Ok(sum ^ self.value(part)?))
    }

    fn evaluate(&mut self, root: Id, stack: &mut Vec<Frame>) -> Flow {
        self.open(root, stack)?;
        while let Some(frame) = stack.last_mut() {
            if let Some(&piece) = frame.options.pieces.get(frame.next) {
                frame.next += 1;
                self.open(piece, stack)?;
                continue;
            }
            let sum = |option: &[Id]| {
                option.iter().fold(0, |sum, &piece| {
                    sum ^ self.tree.node(piece).value.unwrap_or(0)
                })
            };
            let values: Vec<_> = frame.options.iter().map(sum).collect();
            self.tree.node(frame.id).value = Some(mex(&values));
            self.budget
                .release(frame.options.bytes() + 2 * size_of::<Frame>());
            stack.pop();
        }
        Ok(())
    }

    /// Gives the piece its value, or a frame in which to find it.
    fn open(&mut self, id: Id, stack: &mut Vec<Frame>) -> Flow {
        let node = self.tree.node(id);
        if node.value.is_none() {
            match node.part.value(self.budget) {
                Some(value) => node.value = Some(value?.to_u64().ok_or(Halt::Overflow)?),
                None if node.open => {
                    return Err(Halt::Rule(Box::new(crate::text::msg!(
                        "script-cycle",
                        position = node.part
                    ))));
                }
                None => {
                    self.budget.hold(2 * size_of::<Frame>())?;
                    stack.push(Frame {
                        id,
                        options: self.tree.expand(id, Player::Left, self.budget)?,
                        next: 0,
                    });
                    self.tree.node(id).open = true;
                }
            }
        }
        Ok(())
    }
}
