//! Reading and writing a scripted game, as in `rule(half.rhai) 10`.

use num_traits::ToPrimitive;

use super::script::{Numbers, Script};
use super::{Scripts, parts_under};
use crate::notation::{ErrorCode, NumberSize, Parsed, Reader};
use crate::rules::Part;
use crate::text::{Msg, abridge, msg};

/// The words that start a rule of the user's own, the printed one first.
pub const NAMES: [&str; 3] = ["rule", "规则", "自定义规则"];
/// In characters: how much of a script's name goes into an example.
const LONGEST_NAME_IN_EXAMPLE: usize = 30;

/// A script's name as it was typed, without its brackets or quotes.
pub struct TypedName<'a> {
    /// The byte just after the opening bracket or quote.
    pub start: usize,
    pub name: &'a str,
}

/// `rule(name)`, with the name in quotes where it needs them.
pub fn head(name: &str) -> String {
    let needs_quotes = name.contains([')', '）'])
        || name.trim() != name
        || name.starts_with(['"', '\'', '“', '‘']);
    if !needs_quotes {
        return format!("rule({name})");
    }
    let quote = if name.contains('"') { '\'' } else { '"' };
    format!("rule({quote}{name}{quote})")
}

/// Takes the name in brackets. It may be a path, so its characters are not folded.
pub fn read_name<'a>(reader: &mut Reader<'a>) -> Parsed<TypedName<'a>> {
    reader.open_parameters("rule(half.rhai) 10")?;
    let quote = open_quote(reader);
    let start = reader.at;
    let rest = reader.rest();
    reader.take_while(|character| character != quote.unwrap_or(')'));
    let mut name = &rest[..reader.at - start];
    match quote {
        Some(quote) => reader.expect(quote)?,
        None => name = name.trim(),
    }
    reader.expect(')')?;
    Ok(TypedName { start, name })
}

/// Takes a quotation mark, if one comes next.
fn open_quote(reader: &mut Reader) -> Option<char> {
    if reader.eat('"') {
        Some('"')
    } else if reader.eat('\'') {
        Some('\'')
    } else {
        None
    }
}

/// What follows the word `rule`: any number of heaps, or one part of several numbers.
pub fn read(reader: &mut Reader, scripts: &Scripts) -> Parsed<Vec<Part>> {
    let TypedName { start, name } = read_name(reader)?;
    let script = scripts
        .get(name)
        .map_err(|error| reader.error(start, error.code, error.cause))?;
    let typed = reader.numbers(NumberSize::Machine)?;
    if script.arity > 1 && typed.len() != script.arity {
        let first_extra = typed.get(script.arity).map_or(reader.at, |&(at, _)| at);
        let message = wrong_count(&script, typed.len());
        return Err(reader.error(first_extra, ErrorCode::WrongCount, message));
    }
    let numbers: Numbers = typed
        .iter()
        .filter_map(|(_, number)| number.to_i64())
        .collect();
    Ok(parts_under(&script, &numbers).collect())
}

fn wrong_count(script: &Script, found: usize) -> Msg {
    let name = abridge(&script.name, LONGEST_NAME_IN_EXAMPLE);
    let example = format!("{}{}", head(&name), " 5".repeat(script.arity));
    msg!("wrong-count", wanted = script.arity, found, example)
}
