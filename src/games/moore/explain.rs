//! Moore's theorem in words: the heaps in binary, the counts of ones, and the repair.

use super::theory::{ColumnChange, ColumnRepair, Repair};
use super::{MOST_COLUMNS_DRAWN, Moore};
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::games::common::terms::{MOST_TERMS, first_few, in_binary};
use crate::math::Outcome;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::text::{Msg, msg};

/// The repair of at most this many columns is written out.
const MOST_COLUMNS_WORKED: usize = 6;

impl Moore {
    /// Why the heaps have their outcome in normal play.
    pub(super) fn explanation(&self, subject: Subject) -> Explanation {
        let base = self.k + 1;
        let hint = msg!("moore-hint", base);
        let mut steps = self.explain_columns();
        let Some(bit) = self.highest_unbalanced_bit() else {
            let text = msg!("moore-break", k = self.k, base);
            steps.push(step(subject.is(Outcome::P), text, [Spot::Whole]));
            let idea = ideas::loss(subject, Strategy::Rule, msg!("moore-lost", base));
            return Explanation {
                idea: idea.using(Concept::Xor),
                gist: msg!("moore-balanced", base),
                hint,
                steps,
            };
        };

        let repair = self.repair();
        let option = [self.with_heaps(repair.heaps.clone())];
        let idea = if repair.heaps.iter().all(|&size| size == 0) {
            steps.clear();
            ideas::win_at_once(subject, Strategy::Rule, &option)
        } else {
            steps.extend(self.explain_repair(subject, &repair));
            let words = |play: Msg| msg!("moore-won", play, base);
            ideas::win(subject, Strategy::Rule, &option, words).using(Concept::Xor)
        };
        let column = 1u64 << bit;
        Explanation {
            idea,
            gist: msg!("moore-unbalanced", column, ones = self.ones(bit), base),
            hint,
            steps,
        }
    }

    /// The spots of the columns that are drawn.
    fn column_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.column_count().min(MOST_COLUMNS_DRAWN)).map(Spot::Bit)
    }

    fn explain_columns(&self) -> Vec<Reason> {
        let highest_first = (0..self.column_count()).rev();
        let counts = Msg::between(", ", highest_first.map(|bit| self.ones(bit)));
        if self.column_count() == 1 {
            let text = msg!("moore-count-single", counts);
            return vec![step(Claim::Background, text, self.column_spots())];
        }
        let binary = in_binary(self.heaps.iter().map(|&size| u128::from(size)));
        [binary, msg!("moore-count", counts)]
            .into_iter()
            .map(|text| step(Claim::Background, text, self.column_spots()))
            .collect()
    }

    /// The method with its columns under it, and then what it leaves.
    fn explain_repair(&self, subject: Subject, repair: &Repair) -> [Reason; 2] {
        let worked = repair.columns.iter().take(MOST_COLUMNS_WORKED);
        let mut details: Vec<Reason> = worked.map(explain_column).collect();
        if repair.columns.len() > MOST_COLUMNS_WORKED {
            let n = repair.columns.len() - MOST_COLUMNS_WORKED;
            details.push(step(Claim::Background, msg!("why-more", n), [Spot::Whole]));
        }
        let method = msg!("moore-mend", k = self.k, base = self.k + 1);
        let method = step(subject.is(Outcome::N), method, self.column_spots());

        let heaps = Msg::between(", ", first_few(&repair.heaps, MOST_TERMS));
        let option = vec![self.with_heaps(repair.heaps.clone())];
        let claim = subject.is_won_by_moving_to(option);
        let result = step(claim, msg!("moore-result", heaps), [Spot::Whole]);
        [method.with_details(details), result]
    }
}

fn explain_column(repair: &ColumnRepair) -> Reason {
    let column = 1u64 << repair.bit;
    let ones = repair.ones;
    let n = repair.heaps.len();
    let numbers = repair.heaps.iter().map(|index| index + 1);
    let heaps = Msg::list(first_few(numbers, MOST_TERMS));
    let text = match repair.change {
        ColumnChange::Add => msg!("moore-column-add", column, n, heaps, ones),
        ColumnChange::Remove if n == 0 => msg!("moore-column-keep", column, ones),
        ColumnChange::Remove => msg!("moore-column-remove", column, n, heaps, ones),
    };
    let spot = if repair.bit < MOST_COLUMNS_DRAWN {
        Spot::Bit(repair.bit)
    } else {
        Spot::Whole
    };
    step(Claim::Background, text, [spot])
}

fn step(claim: Claim, text: Msg, spots: impl IntoIterator<Item = Spot>) -> Reason {
    Reason::at(claim, text, spots).using(Concept::Xor)
}
