//! Reading an author's words: Markdown, as one string or by language.

use std::collections::BTreeMap;

use super::LessonReader;
use crate::files::ron_reader::{LocatedFault, RonFields, RonNode, unknown_name};
use crate::lesson::Text;
use crate::lesson::claim::AuthorsClaim;
use crate::text::{markdown, msg};

/// In one text. Past this many, an author has seen the pattern.
const MOST_DOUBTS: usize = 20;
/// Other languages are kept as fall-backs, but these would silently hide a Chinese or English text.
const MISTAKEN_LANGUAGES: [&str; 6] = ["cn", "ch", "chinese", "中文", "eng", "english"];
/// After a line break ordinary letters may follow, so only these are taken for commands.
const COMMANDS_WITH_N: [&str; 11] = [
    "ne", "neq", "neg", "not", "notin", "nmid", "nu", "nabla", "nleq", "ngeq", "ni",
];

impl LessonReader {
    pub fn required_text(&mut self, fields: &mut RonFields, name: &'static str) -> Option<Text> {
        self.text(fields.required(name)?)
    }

    pub fn optional_text(&mut self, fields: &mut RonFields, name: &'static str) -> Option<Text> {
        self.text(fields.optional(name)?)
    }

    /// One string, or a map from languages to strings.
    pub fn text(&mut self, node: RonNode) -> Option<Text> {
        if node.is_string() {
            let words = self.markdown(node)?;
            return Some(Text(BTreeMap::from([(String::new(), words)])));
        }
        let entries = node.entries(msg!("want-text"))?;
        if entries.is_empty() {
            return node.fault(msg!("lesson-no-language"));
        }
        let mut by_language = BTreeMap::new();
        let mut is_sound = true;
        for (code, value) in entries {
            if let Some(words) = self.markdown_in(&code, value) {
                by_language.insert(code, words);
            } else {
                is_sound = false;
            }
        }
        is_sound.then_some(Text(by_language))
    }

    fn markdown_in(&mut self, language: &str, node: RonNode) -> Option<String> {
        if MISTAKEN_LANGUAGES.contains(&language.to_lowercase().as_str()) {
            return node.fault(unknown_name(msg!("ron-language"), language, &["en", "zh"]));
        }
        self.markdown(node)
    }

    fn markdown(&mut self, node: RonNode) -> Option<String> {
        if let Some(fault) = mangled_tex(node) {
            self.faults.push(fault);
            return None;
        }
        let text = markdown::dedent(&node.string()?);
        self.claim(node.offset(), AuthorsClaim::Markdown(text.clone()));
        self.warn_of_doubts(node, &text);
        Some(text)
    }

    /// A doubt is placed at its excerpt: after the doubt before it if possible, or else anywhere.
    /// If the excerpt is not found, it shares the place of the doubt before it.
    fn warn_of_doubts(&mut self, node: RonNode, text: &str) {
        let mut place = 0;
        for doubt in markdown::doubts(text).into_iter().take(MOST_DOUBTS) {
            place = find_excerpt(node.text, place + 1, &doubt.excerpt)
                .or_else(|| find_excerpt(node.text, 0, &doubt.excerpt))
                .unwrap_or(place);
            self.warnings.push(LocatedFault {
                at: node.offset() + place,
                cause: doubt.cause,
            });
        }
    }
}

/// Where `excerpt` next stands in a string as it was typed, which may have escapes.
fn find_excerpt(typed: &str, from: usize, excerpt: &str) -> Option<usize> {
    let escaped = excerpt.replace('\\', "\\\\").replace('"', "\\\"");
    let from = typed.ceil_char_boundary(from);
    let rest = &typed[from..];
    let found = rest.find(excerpt).or_else(|| rest.find(&escaped))?;
    Some(from + found)
}

/// The first TeX command whose first letter RON has read as an escape, as in `"$\text{a}$"`.
fn mangled_tex(node: RonNode) -> Option<LocatedFault> {
    let typed = node.text;
    // A raw string has no escapes.
    if !typed.starts_with('"') {
        return None;
    }
    let mut in_formula = false;
    let mut characters = typed.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        if character == '$' {
            // `$$` is one delimiter.
            characters.next_if(|&(_, next)| next == '$');
            in_formula = !in_formula;
        } else if character == '\\' {
            let (_, escaped) = characters.next()?;
            if in_formula
                && matches!(escaped, 't' | 'r' | 'n')
                && let Some(command) = leading_command(&typed[at + 1..])
            {
                return Some(LocatedFault {
                    at: node.offset() + at,
                    cause: msg!("lesson-mangled-tex", command),
                });
            }
        }
    }
    None
}

/// The letters after a backslash, if they look like a command in a formula that ends.
fn leading_command(rest: &str) -> Option<String> {
    let command: String = rest.chars().take_while(char::is_ascii_alphabetic).collect();
    let is_line_break = command.starts_with('n') && !COMMANDS_WITH_N.contains(&command.as_str());
    let is_command = !is_line_break && command.len() > 1 && rest.contains('$');
    is_command.then_some(command)
}
