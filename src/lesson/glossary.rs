//! The terms that prose can link to.

use std::sync::LazyLock;

use super::Text;
use super::read::LessonReader;
use crate::files::ron_reader::{RonNode, RonText};
use crate::rules::explanation::Concept;

/// One entry of `assets/glossary.ron`.
pub struct Term {
    /// The name by which prose links to it.
    pub id: String,
    pub name: Text,
    /// Its definition.
    pub text: Text,
    /// What a learner has met, once a lesson has used the term.
    pub(super) concept: Option<Concept>,
    /// The words and symbols that use it without a link, in lower case.
    signs: Vec<String>,
}

impl Term {
    /// Whether `markdown`, which is in lower case, links to the term or has one of its signs.
    pub(super) fn is_used_in(&self, markdown: &str) -> bool {
        markdown.contains(&format!("](#{})", self.id))
            || self.signs.iter().any(|sign| has_word(markdown, sign))
    }
}

/// Whether `word` is in `text`, other than inside a longer word of Latin letters.
fn has_word(text: &str, word: &str) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let runs_on =
        |left: &str, right: &str| left.ends_with(is_letter) && right.starts_with(is_letter);
    text.match_indices(word)
        .any(|(at, _)| !runs_on(&text[..at], word) && !runs_on(word, &text[at + word.len()..]))
}

/// Every term, in the order of the file.
pub fn glossary() -> &'static [Term] {
    static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| read_terms().unwrap_or_default());
    &TERMS
}

fn read_terms() -> Option<Vec<Term>> {
    let source = RonText::new(include_str!("../../assets/glossary.ron"));
    let mut reader = LessonReader::default();
    source.root()?.list(|node| read_term(&mut reader, node))
}

fn read_term(reader: &mut LessonReader, node: RonNode) -> Option<Term> {
    let mut fields = node.fields()?;
    Some(Term {
        id: fields.required("id")?.string()?,
        name: reader.text(fields.required("term")?)?,
        text: reader.text(fields.required("text")?)?,
        concept: fields.optional("concept").and_then(RonNode::choice),
        signs: fields.or_default("signs", |list| list.list(RonNode::string)),
    })
}
