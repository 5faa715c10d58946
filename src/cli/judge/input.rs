//! What a judged program is given to read.

use crate::tables::{Binding, Family, Source};
use crate::text::{Msg, abridge, msg};

const USUAL_TEMPLATE: &str = r"{numbers}\n";
const LONGEST_QUOTED_NAME: usize = 30;

enum TemplatePiece {
    Text(String),
    /// With spaces between them.
    Numbers(Vec<Source>),
}

/// The text of `--input`, with its places for a position's numbers.
pub struct InputTemplate(Vec<TemplatePiece>);

impl InputTemplate {
    /// Braces around a word must name something. Any others are plain text.
    pub fn read(text: Option<&str>, family: &Family) -> Result<Self, Msg> {
        let text = text.unwrap_or(USUAL_TEMPLATE).replace(r"\n", "\n");
        let mut sections = text.split('{');
        let mut pieces = vec![TemplatePiece::Text(
            sections.next().unwrap_or_default().to_owned(),
        )];
        for section in sections {
            let is_word = |name: &str| {
                name.starts_with(char::is_alphabetic) && !name.contains(char::is_whitespace)
            };
            match section.split_once('}').filter(|(name, _)| is_word(name)) {
                Some((name, rest)) => {
                    pieces.push(TemplatePiece::Numbers(sources_of(name, family)?));
                    pieces.push(TemplatePiece::Text(rest.to_owned()));
                }
                None => pieces.push(TemplatePiece::Text(format!("{{{section}"))),
            }
        }
        Ok(Self(pieces))
    }

    pub fn fill(&self, numbers: &[u32]) -> String {
        let mut input = String::new();
        for piece in &self.0 {
            match piece {
                TemplatePiece::Text(text) => input += text,
                TemplatePiece::Numbers(sources) => {
                    let texts: Vec<_> = sources
                        .iter()
                        .map(|source| source.at(numbers).to_string())
                        .collect();
                    input += &texts.join(" ");
                }
            }
        }
        input
    }
}

/// Besides `numbers` and `count`, a name may be any that a guess could use.
fn sources_of(name: &str, family: &Family) -> Result<Vec<Source>, Msg> {
    let count = family.names.list.as_ref().map_or(
        family.arity - family.names.parameters,
        ExactSizeIterator::len,
    );
    Ok(match (name, family.names.meaning(name)) {
        ("numbers", _) => (0..family.arity).map(Source::Blank).collect(),
        ("count", _) => vec![Source::Fixed(count as i64)],
        (_, Some(Binding::Number(source))) => vec![*source],
        (_, Some(Binding::List(sources))) => sources.clone(),
        (_, None) => {
            let columns = family.names.columns.iter().map(String::as_str);
            let known = ["numbers", "count"]
                .into_iter()
                .chain(columns)
                .map(|name| format!("{{{name}}}"));
            let name = format!("{{{}}}", abridge(name, LONGEST_QUOTED_NAME));
            return Err(msg!("judge-unknown-name", name, known = Msg::list(known)));
        }
    })
}
