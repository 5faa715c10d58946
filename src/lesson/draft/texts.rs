//! An author's words in a draft, read and written a language at a time.

use std::collections::BTreeMap;

use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::lesson::Text;
use crate::text::{Lang, markdown};

/// A Chinese character says about as much as so many letters.
const LETTERS_TO_A_CHARACTER: usize = 3;
const INDENT: &str = "    ";

/// The words by language. One string is filed under the language that it is in, or else under "".
pub fn read(value: Option<&RonValue>) -> Text {
    let mut by_language = BTreeMap::new();
    let Some(value) = value else {
        return Text(by_language);
    };
    if let Some(words) = value.string() {
        let code = language_of(&words).map_or("", Lang::code);
        by_language.insert(code.to_owned(), markdown::dedent(&words));
    }
    for (code, words) in value.keys().zip(value.items()) {
        let words = words.string().unwrap_or_default();
        by_language.insert(code.to_owned(), markdown::dedent(&words));
    }
    Text(by_language)
}

/// The language that most of its words are in. `None` if it has only numbers and formulas.
fn language_of(markdown: &str) -> Option<Lang> {
    let words = || markdown.split('$').step_by(2).flat_map(str::chars);
    let chinese = words()
        .filter(|c| matches!(c, '\u{4e00}'..='\u{9fff}'))
        .count();
    let english = words().filter(char::is_ascii_alphabetic).count();
    if chinese * LETTERS_TO_A_CHARACTER > english {
        Some(Lang::Zh)
    } else {
        (english > 0).then_some(Lang::En)
    }
}

/// The code under which `text` has `lang`, which may be such as `zh-CN`.
fn code_in(text: &Text, lang: Lang) -> &str {
    let mut codes = text.0.keys().map(String::as_str);
    let written = codes.find(|code| code.is_empty() || Lang::from_code(code) == Some(lang));
    written.unwrap_or(lang.code())
}

/// What is written in `lang` itself, with no falling back.
pub fn words_in(text: &Text, lang: Lang) -> &str {
    text.0.get(code_in(text, lang)).map_or("", String::as_str)
}

/// Puts `words` at `path` as the text in `lang`, and leaves the other languages as they are.
pub fn write(tree: &mut RonTree, path: &RonPath, lang: Lang, words: &str) {
    let old = tree.root().get(path).cloned();
    let text = read(old.as_ref());
    let code = code_in(&text, lang);
    let is_only_language = text
        .0
        .iter()
        .all(|(other, words)| other == code || words.is_empty());
    let is_one_string = old.as_ref().is_none_or(|old| old.string().is_some());
    let is_blank = words.trim().is_empty();

    // One string is the plainest, as long as it will be taken for the right language.
    if is_only_language
        && (is_blank || (is_one_string && language_of(words).is_none_or(|own| own == lang)))
    {
        return tree.set(path, string_at(path, words));
    }
    if is_one_string {
        let other = old.filter(|_| !is_only_language);
        tree.set(
            path,
            RonValue::map(other.map(|old| (lang.other().code(), old))),
        );
    }
    if is_blank {
        tree.remove(&path.field(code));
    } else {
        let code = if code.is_empty() { lang.code() } else { code };
        tree.set_pair(path, code, string_at(&path.field(code), words));
    }
}

/// A new text, in one language.
pub(super) fn value(lang: Lang, words: &str) -> RonValue {
    if language_of(words).is_none_or(|own| own == lang) {
        RonValue::quoted(words)
    } else {
        RonValue::map([(lang.code(), RonValue::quoted(words))])
    }
}

/// Several lines are indented as deep as `path` is, which reading them undoes.
fn string_at(path: &RonPath, words: &str) -> RonValue {
    let words = words.trim().replace('\u{a0}', " ");
    if !words.contains('\n') {
        return RonValue::quoted(&words);
    }
    let margin = INDENT.repeat(path.segments().len());
    let mut block = String::new();
    for line in words.lines() {
        block.push('\n');
        if !line.is_empty() {
            block += &format!("{margin}{INDENT}{line}");
        }
    }
    RonValue::quoted(&format!("{block}\n{margin}"))
}

/// Source code keeps its own indentation only if it starts on a line of its own.
pub fn program(source: &str) -> RonValue {
    RonValue::quoted(&format!("\n{}\n", source.trim_end()))
}
