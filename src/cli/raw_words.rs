//! What must be found in the command line, or done to it, before the parser sees it.

use std::ffi::OsString;

use crate::text::Lang;

/// Put before a word to keep the parser from taking it for an option. No real argument can hold it.
const SHIELD: char = '\0';

const COMMANDS_WITH_POSITION: [&str; 3] = ["solve", "play", "figure"];
/// Of the options that go with a position, those that take the next word as their value.
const OPTIONS_WITH_VALUE: [&str; 5] = ["--lang", "--max-seconds", "--max-memory", "--output", "-o"];
/// What follows the first `-` in the options that go with a position.
const OPTION_STARTS: [char; 3] = ['-', 'h', 'o'];

/// What the last `--lang` asks for. The parser's own words depend on it.
pub fn language(words: &[OsString]) -> Option<Lang> {
    // What follows `--` is no option of ours: it may be a judged program's.
    let own_words = words.iter().take_while(|word| *word != "--");
    let words: Vec<_> = own_words.map(|word| word.to_string_lossy()).collect();
    for (index, word) in words.iter().enumerate().rev() {
        if let Some(code) = word.strip_prefix("--lang=") {
            return Lang::from_code(code);
        }
        if *word == "--lang"
            && let Some(code) = words.get(index + 1)
        {
            return Lang::from_code(code);
        }
    }
    None
}

/// The index of the word that names the command, or what to open.
pub fn first_operand(words: &[OsString]) -> Option<usize> {
    (1..words.len()).find(|&index| {
        let is_option = words[index].to_string_lossy().starts_with('-');
        !is_option && !is_value_of_option(words, index)
    })
}

/// Lets a position have words such as `-1/2` and `-{1|0}`, with options still allowed after them.
pub fn shield_values(words: &[OsString]) -> Vec<OsString> {
    let mut shielded = words.to_vec();
    let Some(command) = first_operand(words) else {
        return shielded;
    };
    if !is_one_of(&words[command], &COMMANDS_WITH_POSITION) {
        return shielded;
    }
    for (index, word) in words.iter().enumerate().skip(command + 1) {
        if let Some(word) = word.to_str()
            && let Some(after_minus) = word.strip_prefix('-')
            && !after_minus.starts_with(OPTION_STARTS)
            && !is_value_of_option(words, index)
        {
            shielded[index] = format!("{SHIELD}{word}").into();
        }
    }
    shielded
}

/// A word as it was before `shield_values`.
pub fn unshielded(word: &str) -> &str {
    word.trim_start_matches(SHIELD)
}

/// `index` must be at least 1.
fn is_value_of_option(words: &[OsString], index: usize) -> bool {
    is_one_of(&words[index - 1], &OPTIONS_WITH_VALUE)
}

fn is_one_of(word: &OsString, names: &[&str]) -> bool {
    names.iter().any(|name| word == name)
}
