//! Explaining a heap's Grundy value, and the winning move, by a proved period.

use num_traits::ToPrimitive;

use super::GrundySequence;
use crate::figure::Spot;
use crate::figure::cells::{self, CellLabel};
use crate::games::common::ideas;
use crate::math::Period;
use crate::rules::Part;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::text::{Msg, msg};

/// The values of a longer repeat are not written out.
const LONGEST_REPEAT_SHOWN: u64 = 36;
const CELLS_PER_LINE: u32 = 12;

/// A heap that lies beyond the first repeat of its game's values.
pub struct PeriodicHeap<'a> {
    subject: Subject<'a>,
    sequence: &'a GrundySequence,
    period: Period,
    size: u64,
    grundy: u64,
}

impl<'a> PeriodicHeap<'a> {
    /// `subject` is one heap of `sequence`. `None` if the period says nothing of it, or if the
    /// reader has not met periods.
    pub fn new(subject: Subject<'a>, sequence: &'a GrundySequence) -> Option<Self> {
        if !subject.known.has(Concept::Period) {
            return None;
        }
        let size = heap_size(subject.part)?;
        let period = sequence.period_to_quote(size)?;
        if period.reduce(size) == size {
            return None;
        }
        Some(Self {
            subject,
            sequence,
            period,
            size,
            grundy: sequence.known_grundy(size)?,
        })
    }

    /// Why the heap has its value, in one line.
    pub fn explain_grundy(&self) -> Option<Reason> {
        let claim = self.subject.is_worth(self.grundy);
        let like = self.worth(self.period.reduce(self.size))?;
        Some(step(claim, self.division()).and(like))
    }

    /// The whole explanation. `winning` is an option of value 0, if there is one.
    pub fn explain_alone(&self, winning: Option<&[Part]>) -> Option<Explanation> {
        let subject = self.subject;
        let idea = match winning {
            Some(option) => ideas::win(subject, Strategy::NimSum, option, |play| {
                self.division().then(msg!("repeat-won", play))
            }),
            None => {
                let text = self.division().then(msg!("repeat-lost"));
                ideas::loss(subject, Strategy::NimSum, text)
            }
        };
        let idea = idea
            .and(subject.is_worth(self.grundy))
            .and(self.worth(self.period.reduce(self.size))?);

        let mut steps = Vec::new();
        steps.extend(self.explain_repeat());
        let proof = self.sequence.takes().proof(self.period)?;
        steps.push(step(Claim::Background, proof.statement));
        steps.extend(winning.and_then(|option| self.explain_move(option)));
        Some(Explanation {
            idea: idea.using(Concept::Grundy).using(Concept::Period),
            gist: self.division(),
            hint: msg!("repeat-hint"),
            steps,
        })
    }

    /// The period, and the division that finds the heap's place in the first repeat.
    fn division(&self) -> Msg {
        let Period { length, start, .. } = self.period;
        let n = self.size;
        let value = self.grundy;
        let q = (n - start) / length;
        let r = (n - start) % length;
        if length == 1 {
            msg!("repeat-constant", start, n, value)
        } else if start == 0 {
            msg!("repeat-divide", length, n, q, r, value)
        } else {
            let like = start + r;
            msg!("repeat-divide-late", start, length, n, q, r, like, value)
        }
    }

    /// The values of the first repeat. `None` if they are too many, or only one.
    fn explain_repeat(&self) -> Option<Reason> {
        let Period { length, start, .. } = self.period;
        if !(2..=LONGEST_REPEAT_SHOWN).contains(&length) {
            return None;
        }
        let last = start + length - 1;
        let mut grundies = Vec::new();
        let mut labels = Vec::new();
        let mut claims = Vec::new();
        for size in start..=last {
            let grundy = self.sequence.known_grundy(size)?;
            grundies.push(grundy);
            labels.push(Some(CellLabel::Grundy(grundy)));
            claims.push(self.worth(size)?);
        }
        let values = Msg::between(", ", grundies);
        let text = msg!("repeat-values", start, last, values);
        let strip = cells::strip(start.to_u32()?, &labels, CELLS_PER_LINE);
        let reason = step(Claim::Background, text).with_diagram(strip);
        Some(claims.into_iter().fold(reason, Reason::and))
    }

    /// Looks up in the table each heap that the winning move leaves.
    fn explain_move(&self, option: &[Part]) -> Option<Reason> {
        let mut entries = Vec::new();
        let mut claims = Vec::new();
        for part in option {
            let n = heap_size(part)?;
            let like = self.period.reduce(n);
            let value = self.sequence.known_grundy(n)?;
            entries.push(if like == n {
                msg!("repeat-entry", n, value)
            } else {
                msg!("repeat-entry-like", n, like, value)
            });
            claims.push(self.worth(like)?);
            claims.push(Claim::Grundy {
                parts: vec![part.clone()],
                value: value.into(),
            });
        }
        let text = match &entries[..] {
            [left] => msg!("repeat-find", left),
            [left, right] => msg!("repeat-find-split", left, right),
            _ => return None,
        };
        let reason = step(self.subject.is_won_by_moving_to(option.to_vec()), text);
        Some(claims.into_iter().fold(reason, Reason::and))
    }

    /// The claim that a heap in the table has the value that stands there.
    fn worth(&self, size: u64) -> Option<Claim> {
        let resizable = self.subject.part.abilities().resizable?;
        Some(Claim::Grundy {
            parts: vec![resizable.resized(&[size.to_u32()?]).ok()?],
            value: self.sequence.known_grundy(size)?.into(),
        })
    }
}

fn heap_size(heap: &Part) -> Option<u64> {
    heap.numbers().first()?.to_u64()
}

fn step(claim: Claim, text: Msg) -> Reason {
    Reason::at(claim, text, [Spot::Row(0)])
        .using(Concept::Grundy)
        .using(Concept::Period)
}
