//! The period of a game's values, and whether a theorem proves it.

use super::{Extent, Family};
use crate::math::{Outcome, Period};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

const FIRST_LOOK: u32 = 1000;
/// How far a game is followed unasked, if a theorem could yet prove its period.
const LAST_LOOK: u32 = 128_000;

#[derive(Clone, Debug)]
pub struct Repeat {
    pub period: Option<Period>,
    pub proof: Option<Msg>,
    pub checked_to: u64,
    /// The outcomes were looked at, since the game has no values.
    pub of_outcomes: bool,
    /// What ended the search early.
    pub halt: Option<Halt>,
}

pub fn find_period(family: &Family, to: Option<u32>, budget: &Budget) -> Result<Repeat, Msg> {
    if family.is_square() {
        return Err(msg!("period-one-number"));
    }
    let theory = family
        .only_part()
        .filter(|_| family.has_grundy_values())
        .and_then(|part| part.abilities().periodic);
    let proof = |period| theory?.proof(period);
    let provable = theory.is_some();
    let extent = Extent::new(
        family.clone(),
        0,
        to.unwrap_or(if provable { LAST_LOOK } else { FIRST_LOOK }),
    )?;
    let prove = |values: &[u32]| {
        Period::proved(values, |period| Some(proof(period)?.values_needed)).filter(|_| provable)
    };
    let (mut values, mut look) = (Vec::new(), FIRST_LOOK);
    let flow = extent.tabulate(budget, |(n, _), entry| {
        budget.hold(12)?;
        values.push(entry.grundy.unwrap_or(if entry.outcome == Outcome::P {
            0
        } else {
            1 + entry.outcome as u32
        }));
        if provable && n == look {
            look = look.saturating_mul(2);
            return prove(&values).map_or(Ok(()), |_| Err(Halt::Enough));
        }
        Ok(())
    });
    let proved = provable.then(|| prove(&values)).flatten();
    let seen = || {
        Period::observed(&values).map(|period| Period {
            start: period.start + u64::from(family.first),
            ..period
        })
    };
    match flow {
        Err(Halt::Rule(cause)) => Err(*cause),
        flow => Ok(Repeat {
            period: proved.or_else(seen),
            proof: proved.and_then(proof).map(|proof| proof.statement),
            checked_to: (u64::from(family.first) + values.len() as u64).saturating_sub(1),
            of_outcomes: !family.has_grundy_values(),
            halt: flow.err().filter(|_| proved.is_none()),
        }),
    }
}

impl Repeat {
    /// What was found, and how sure that is.
    pub fn words(&self) -> [Msg; 2] {
        let n = self.checked_to;
        let Some(Period {
            length,
            start,
            saltus,
        }) = self.period
        else {
            return [msg!("period-none", n), msg!("period-maybe-later")];
        };
        let found = match () {
            () if self.of_outcomes => msg!("period-outcomes", length, start),
            () if saltus > 0 => msg!("period-saltus", length, start, saltus),
            () => msg!("period-found", length, start),
        };
        [
            found,
            self.proof.clone().map_or_else(
                || msg!("period-seen", n),
                |proof| msg!("period-proved").then(proof),
            ),
        ]
    }
}
