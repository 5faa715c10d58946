//! The terms that prose can link to.

use std::sync::LazyLock;

use super::Text;
use super::read::LessonReader;
use crate::files::ron_reader::{RonNode, RonText};

/// One entry of `assets/glossary.ron`.
pub struct Term {
    /// The name by which prose links to it.
    pub id: String,
    pub name: Text,
    /// Its definition.
    pub text: Text,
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
    })
}
