//! The results as a row for each hand-in and step, and those as CSV that a spreadsheet leaves as
//! it is.

use serde::Serialize;

use super::{Grade, Gradebook, MarkedStep, SheetRow};
use crate::text::Lang;

/// Without it, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LINE_END: &str = "\r\n";
const CSV_HEAD: &str = "homework,homework_id,name,hand_in,step,step_id,title,mark,position,\
    answer,correction,solved,tries,hints,seconds,warm_up,file";

/// What starts a formula, in its plain, full-width and small forms.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠﹦﹢﹣﹫−";
/// What may stand among the digits of a number, an amount, a date or a time.
const NUMBER_SIGNS: &str = " /-+:.,%()$€£¥￥／：．年月日时分秒";
/// The words that may, whole or cut to three letters or more.
const NUMBER_WORDS: &str = "e a p am pm january february march april may june july august \
    september october november december";
/// Excel rounds a longer number, or shows it with an exponent.
const MOST_DIGITS: usize = 11;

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

/// `text` on one line, after an apostrophe if a spreadsheet would make something else of it.
fn text_cell(text: &str) -> String {
    let mut cell = text.replace(char::is_control, " ");
    let start = cell.trim_start();
    if start.starts_with(|first: char| FORMULA_SIGNS.contains(first)) || would_be_converted(start) {
        cell.insert(0, '\'');
    }
    // In some countries a spreadsheet splits at semicolons.
    if cell.contains([',', ';', '"']) {
        return format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}

/// Whether it may be read as a date, a truth value, or a number that is shown differently.
fn would_be_converted(text: &str) -> bool {
    let text = text.trim_end().to_lowercase();
    if text.chars().all(|character| character.is_ascii_digit()) {
        return text.len() > MOST_DIGITS || (text.len() > 1 && text.starts_with('0'));
    }
    let is_figure = |character: char| character.is_numeric() || NUMBER_SIGNS.contains(character);
    let is_number_word = |word: &str| {
        let stands_for =
            |known: &str| known == word || (word.len() >= 3 && known.starts_with(word));
        word.is_empty() || NUMBER_WORDS.split(' ').any(stands_for)
    };
    let is_number = text.contains(char::is_numeric) && text.split(is_figure).all(is_number_word);
    is_number || text == "true" || text == "false"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_dates_and_odd_numbers_stay_text() {
        let texts = "=1+1|+x|-1|@me|＝1|－1| =1|3/4|1-2|007|1e5|May 3|3月4日|TRUE|202612345678";
        for text in texts.split('|') {
            assert_eq!(text_cell(text), format!("'{text}"));
        }
        assert_eq!(text_cell("\t=1"), "' =1");
        assert_eq!(text_cell("=A(\"x\",1)"), "\"'=A(\"\"x\"\",1)\"");
    }

    #[test]
    fn other_text_is_left_alone() {
        for text in ["", "0", "12", "李明", "3班李明", "May", "nim 3 4 5", "*2"] {
            assert_eq!(text_cell(text), text);
        }
    }
}
