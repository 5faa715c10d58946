//! The results as a row for each hand-in and step, and those as CSV.

use serde::Serialize;

use super::csv_cell::text_cell;
use super::{Grade, Gradebook, MarkedStep, SheetRow};
use crate::text::Lang;

/// Without it, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LINE_END: &str = "\r\n";
const CSV_HEAD: &str = "homework,homework_id,name,hand_in,step,step_id,title,mark,position,\
    answer,correction,solved,tries,hints,seconds,warm_up,file";

/// One pupil's step. Scripts rely on the names of the fields and on their order.
#[derive(Serialize)]
pub struct ResultRow<'a> {
    homework: &'a str,
    homework_id: &'a str,
    name: &'a str,
    hand_in: usize,
    pub step: usize,
    step_id: &'a str,
    title: &'a str,
    mark: &'static str,
    pub position: Option<String>,
    pub answer: Option<String>,
    correction: Option<&'a str>,
    /// `None` where the mark is unknown.
    solved: Option<bool>,
    pub tries: u32,
    pub hints: u32,
    pub seconds: u32,
    warm_up: bool,
    file: String,
}

impl<'a> ResultRow<'a> {
    /// Titles and answers are in `lang`.
    pub fn new(row: &'a SheetRow, step: &'a MarkedStep, lang: Lang) -> Self {
        let hand_in = &row.hand_in;
        let record = &step.record;
        let marking = step.telling_answer().map(|index| &step.markings[index]);
        let board = marking.and_then(|marking| marking.board.as_ref());
        let correction = marking.and_then(|marking| marking.correction.as_ref());
        let answer = match marking {
            Some(marking) => Some(marking.said.say(lang).to_owned()),
            None => step.entries_in_words().map(|words| words.say(lang)),
        };
        Self {
            homework: &hand_in.title,
            homework_id: &hand_in.homework,
            name: hand_in.name.as_str(),
            hand_in: row.number,
            step: record.number,
            step_id: &record.id,
            title: record.title.say(lang),
            mark: step.grade.code(),
            position: board.map(|board| board.position.to_string()),
            answer,
            correction: correction.map(|words| words.say(lang)),
            solved: match step.grade {
                Grade::RightAtFirst | Grade::RightLater => Some(true),
                Grade::Wrong | Grade::Unanswered => Some(false),
                Grade::Unknown => None,
            },
            tries: record.tries,
            hints: record.hints,
            seconds: record.seconds,
            warm_up: record.warm_up,
            file: hand_in.path.display().to_string(),
        }
    }

    fn csv_line(&self) -> String {
        let solved = self.solved.map(|solved| solved.to_string());
        let cells = [
            text_cell(self.homework),
            text_cell(self.homework_id),
            text_cell(self.name),
            self.hand_in.to_string(),
            self.step.to_string(),
            text_cell(self.step_id),
            text_cell(self.title),
            self.mark.to_owned(),
            text_cell(self.position.as_deref().unwrap_or_default()),
            text_cell(self.answer.as_deref().unwrap_or_default()),
            text_cell(self.correction.unwrap_or_default()),
            solved.unwrap_or_default(),
            self.tries.to_string(),
            self.hints.to_string(),
            self.seconds.to_string(),
            self.warm_up.to_string(),
            text_cell(&self.file),
        ];
        cells.join(",")
    }
}

/// The whole file, for every homework in the book.
pub fn to_csv(book: &Gradebook, lang: Lang) -> String {
    let mut csv = [BYTE_ORDER_MARK, CSV_HEAD, LINE_END].concat();
    for row in book.sheets.iter().flat_map(|sheet| &sheet.rows) {
        for step in &row.hand_in.steps {
            csv += &ResultRow::new(row, step, lang).csv_line();
            csv += LINE_END;
        }
    }
    csv
}
