//! The terms that prose can link to.

use std::sync::LazyLock;

use super::Text;
use super::read::LessonReader;
use crate::files::ron_reader::{RonNode, RonText};

pub struct Term {
    pub id: String,
    pub name: Text,
    pub text: Text,
}

pub fn glossary() -> &'static [Term] {
    static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
        let (source, mut reading) = (
            RonText::new(include_str!("../../assets/glossary.ron")),
            LessonReader::default(),
        );
        let term = |node: RonNode| {
            let mut fields = node.fields()?;
            let id = fields.required("id")?.string()?;
            Some(Term {
                id,
                name: reading.text(fields.required("term")?)?,
                text: reading.text(fields.required("text")?)?,
            })
        };
        source
            .root()
            .and_then(|root| root.list(term))
            .unwrap_or_default()
    });
    &TERMS
}
