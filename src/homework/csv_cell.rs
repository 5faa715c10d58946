//! Text as a cell of CSV that a spreadsheet leaves as it is.

/// What starts a formula, in its plain, full-width and small forms.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠﹦﹢﹣﹫−";
/// What may stand among the digits of a number, an amount, a date or a time.
const NUMBER_SIGNS: &str = " /-+:.,%()$€£¥￥／：．年月日时分秒";
/// The words that may, whole or cut to three letters or more.
const NUMBER_WORDS: &str = "e a p am pm january february march april may june july august \
    september october november december";
/// Excel rounds a longer number, or shows it with an exponent.
const MOST_DIGITS: usize = 11;

/// `text` on one line, after an apostrophe if a spreadsheet would make something else of it.
pub(super) fn text_cell(text: &str) -> String {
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
