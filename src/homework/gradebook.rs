//! The files that a teacher has opened, sorted into a sheet of pupils by steps for each homework.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::batch::{MarkedHandIn, Refusal};
use super::{Batch, Grade, MarkedStep, Marking, Verdict};
use crate::text::{Msg, msg};

/// Every hand-in once, and the files that could not be used.
#[derive(Default)]
pub struct Gradebook {
    /// In the order in which they were first met.
    pub sheets: Vec<MarkSheet>,
    pub refusals: Vec<Refusal>,
    digests: HashSet<u64>,
}

/// The hand-ins for one homework. There is at least one, and all have the same steps.
pub struct MarkSheet {
    /// By name, and one pupil's by time.
    pub rows: Vec<SheetRow>,
    /// The commonest first, and those of warm-ups last.
    pub mistakes: Vec<Mistake>,
    /// For each step, how many rows have it right at first.
    pub right_by_step: Vec<usize>,
}

/// One hand-in on its sheet.
pub struct SheetRow {
    pub hand_in: MarkedHandIn,
    /// Which of those under its name it is, from 1.
    pub number: usize,
}

/// One wrong answer to one step, and who gave it.
pub struct Mistake {
    /// The index of the step.
    pub column: usize,
    pub marking: Arc<Marking>,
    /// The indices of the rows, one for each pupil.
    pub rows: Vec<usize>,
}

/// What came of adding a batch.
pub struct Addition {
    pub added: usize,
    /// How many files were there already.
    pub repeated: usize,
    pub refused: usize,
    /// The index of the sheet that the last new file went to.
    pub sheet: Option<usize>,
}

impl Gradebook {
    pub fn add(&mut self, batch: Batch) -> Addition {
        let read = batch.hand_ins.iter().map(|hand_in| &hand_in.path);
        let refused = batch.refusals.iter().map(|refusal| &refusal.path);
        let paths: HashSet<_> = read.chain(refused).collect();
        self.refusals.retain(|old| !paths.contains(&old.path));

        let mut addition = Addition {
            added: 0,
            repeated: 0,
            refused: 0,
            sheet: None,
        };
        let mut listed = HashSet::new();
        for refusal in batch.refusals {
            if listed.insert(refusal.path.clone()) {
                addition.refused += 1;
                self.refusals.push(refusal);
            }
        }
        for hand_in in batch.hand_ins {
            if self.digests.insert(hand_in.digest) {
                addition.added += 1;
                addition.sheet = Some(self.put_on_sheet(hand_in));
            } else {
                addition.repeated += 1;
            }
        }
        for sheet in &mut self.sheets {
            sheet.tally();
        }
        addition
    }

    /// Returns the index of the sheet that it goes on.
    fn put_on_sheet(&mut self, hand_in: MarkedHandIn) -> usize {
        let found = self.sheets.iter().position(|sheet| sheet.takes(&hand_in));
        let index = found.unwrap_or(self.sheets.len());
        if found.is_none() {
            self.sheets.push(MarkSheet {
                rows: Vec::new(),
                mistakes: Vec::new(),
                right_by_step: Vec::new(),
            });
        }
        let row = SheetRow { hand_in, number: 1 };
        self.sheets[index].rows.push(row);
        index
    }
}

impl MarkSheet {
    pub fn title(&self) -> &str {
        &self.rows[0].hand_in.title
    }

    /// The steps of one row, whose numbers and titles head the columns.
    pub fn columns(&self) -> &[MarkedStep] {
        &self.rows[0].hand_in.steps
    }

    /// Homework that was edited after some pupils had begun gets a second sheet.
    fn takes(&self, hand_in: &MarkedHandIn) -> bool {
        let own_ids = self.columns().iter().map(|step| &step.record.id);
        self.rows[0].hand_in.homework == hand_in.homework
            && own_ids.eq(hand_in.steps.iter().map(|step| &step.record.id))
    }

    fn tally(&mut self) {
        self.rows
            .sort_by_cached_key(|row| (row.hand_in.name.key(), row.hand_in.handed_in));
        let mut counts = HashMap::new();
        for row in &mut self.rows {
            let count = counts.entry(row.hand_in.name.key()).or_insert(0);
            *count += 1;
            row.number = *count;
        }
        let columns = 0..self.columns().len();
        let right_in =
            |column: usize| count_right(self.rows.iter().map(|row| &row.hand_in.steps[column]));
        self.right_by_step = columns.clone().map(right_in).collect();
        let mistakes = columns.flat_map(|column| self.mistakes_in(column));
        let mut mistakes: Vec<Mistake> = mistakes.collect();
        mistakes.sort_by_key(|mistake| {
            let is_warm_up = self.columns()[mistake.column].record.warm_up;
            (is_warm_up, Reverse(mistake.rows.len()))
        });
        self.mistakes = mistakes;
    }

    /// Two answers are one mistake if they say the same of the same position, whatever led there.
    fn mistakes_in(&self, column: usize) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = Vec::new();
        let mut indices = HashMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            let markings = row.hand_in.steps[column].markings.iter();
            for marking in markings.filter(|marking| marking.verdict == Verdict::Wrong) {
                let board = marking.board.as_ref();
                let key = (board.map(|board| board.position.to_string()), &marking.said);
                let place = *indices.entry(key).or_insert(mistakes.len());
                if place == mistakes.len() {
                    mistakes.push(Mistake {
                        column,
                        marking: marking.clone(),
                        rows: Vec::new(),
                    });
                }
                // One pupil's rows stand together, and count once.
                let pupils_first_row = index + 1 - row.number;
                let rows = &mut mistakes[place].rows;
                if rows.last().is_none_or(|&last| last < pupils_first_row) {
                    rows.push(index);
                }
            }
        }
        mistakes
    }
}

impl SheetRow {
    /// The pupil's name, numbered from the second hand-in on.
    pub fn name(&self) -> Msg {
        let name = self.hand_in.name.as_str();
        if self.number == 1 {
            return Msg::Raw(name.to_owned());
        }
        msg!("results-numbered", name, n = self.number)
    }

    /// "7/9": how many steps were right at first, of those that are no warm-ups.
    pub fn total(&self) -> String {
        let steps = self.hand_in.steps.iter();
        let counted = steps.filter(|step| !step.record.warm_up);
        let right = count_right(counted.clone());
        format!("{right}/{}", counted.count())
    }
}

fn count_right<'a>(steps: impl Iterator<Item = &'a MarkedStep>) -> usize {
    steps
        .filter(|step| step.grade == Grade::RightAtFirst)
        .count()
}
