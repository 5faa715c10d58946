//! Reading and writing a scripted game, as in `rule(half.rhai) 10` or `rule(fraction) k=3 10 12`.

use num_traits::ToPrimitive;

use super::script::{Script, Settings};
use super::{Custom, Scripts};
use crate::notation::{ErrorCode, LONGEST_QUOTED, NumberSize, Parsed, Reader};
use crate::rules::Part;
use crate::script::{Constant, LONGEST_LIST, Numbers, Shape, plain_character};
use crate::text::{Msg, abridge, msg};

/// The word after which Left has Right's moves, the printed one first.
const SWAPPED: [&str; 2] = ["swapped", "交换"];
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

/// The name with the settings.
pub(super) fn full_head(script: &Script) -> String {
    let mut text = head(&script.name);
    for Constant { name, number } in &script.settings.constants {
        text += &format!(" {name}={number}");
    }
    if script.settings.is_swapped {
        text += &format!(" {}", SWAPPED[0]);
    }
    text
}

pub(super) fn body(numbers: &[i64]) -> String {
    if numbers.is_empty() {
        return "[]".to_owned();
    }
    let texts: Vec<_> = numbers.iter().map(i64::to_string).collect();
    texts.join(" ")
}

/// Takes `NAME=`, if it comes next, and gives the name as it was typed.
pub fn eat_constant(reader: &mut Reader) -> Option<String> {
    let mut ahead = reader.clone();
    ahead.skip_spaces();
    let start = ahead.at;
    let rest = ahead.rest();
    ahead
        .peek()
        .filter(|first| first.is_alphabetic() || *first == '_')?;
    ahead.take_while(|next| next.is_alphanumeric() || next == '_');
    let name = rest[..ahead.at - start]
        .chars()
        .map(plain_character)
        .collect();
    if !ahead.eat('=') {
        return None;
    }
    *reader = ahead;
    Some(name)
}

/// Takes the settings that come next, for as long as they are well formed.
pub fn skip_settings(reader: &mut Reader) {
    let mut ahead = reader.clone();
    while eat_swapped(&mut ahead)
        || (eat_constant(&mut ahead).is_some() && read_setting(&mut ahead).is_ok())
    {
        *reader = ahead.clone();
    }
}

fn eat_swapped(reader: &mut Reader) -> bool {
    SWAPPED.iter().any(|name| reader.eat_name(name))
}

/// The number after `NAME=`.
fn read_setting(reader: &mut Reader) -> Parsed<i64> {
    let sign = if reader.eat('-') { -1 } else { 1 };
    let number = reader.number(NumberSize::Machine)?;
    reader.eat(',');
    Ok(sign * number.to_i64().unwrap_or(i64::MAX))
}

/// What follows the word `rule`: any number of heaps, or one part of several numbers.
pub fn read(reader: &mut Reader, scripts: &Scripts) -> Parsed<Vec<Part>> {
    let TypedName { start, name } = read_name(reader)?;
    let plain = scripts
        .get(name)
        .map_err(|error| reader.error(start, error.code, error.cause))?;
    let script = plain
        .with(read_settings(reader, &plain)?)
        .map_err(|cause| reader.error(start, ErrorCode::BadRule, cause))?;
    if eat_empty_list(reader) {
        return Ok(vec![Custom::part(&script, &[])]);
    }
    let numbers = read_numbers(reader, &script)?;
    let length = match script.shape() {
        Shape::Fixed(arity) => arity,
        Shape::List => numbers.len(),
    };
    Ok(numbers
        .chunks(length)
        .map(|part| Custom::part(&script, part))
        .collect())
}

fn read_settings(reader: &mut Reader, script: &Script) -> Parsed<Settings> {
    let mut settings = Settings::default();
    loop {
        reader.skip_spaces();
        let start = reader.at;
        let Some(typed) = eat_constant(reader) else {
            if !eat_swapped(reader) {
                return Ok(settings);
            }
            settings.is_swapped = script.program.is_partizan;
            continue;
        };
        let refuse = |cause: Msg| reader.error(start, ErrorCode::BadParameter, cause);
        let name = constant_called(script, &typed).map_err(refuse)?;
        if settings.constants.iter().any(|set| set.name == name) {
            return Err(refuse(msg!("script-set-twice", name)));
        }
        settings = script.settings_with(settings, name, read_setting(reader)?);
    }
}

/// The script's own spelling of a constant. Letter case counts only where it tells two apart.
fn constant_called<'a>(script: &'a Script, typed: &str) -> Result<&'a str, Msg> {
    let names: Vec<&str> = script
        .program
        .settable
        .iter()
        .map(|constant| constant.name.as_str())
        .collect();
    let mut alike = names.clone();
    alike.retain(|name| name.eq_ignore_ascii_case(typed));
    if alike.len() > 1 {
        alike.retain(|&name| name == typed);
    }
    let name = abridge(typed, LONGEST_QUOTED);
    match alike.first() {
        Some(found) => Ok(found),
        None if names.is_empty() => Err(msg!("script-no-constants", name)),
        None => Err(msg!(
            "script-unknown-constant",
            name,
            known = Msg::list(names)
        )),
    }
}

fn eat_empty_list(reader: &mut Reader) -> bool {
    let mut ahead = reader.clone();
    let is_empty = ahead.eat('[') && ahead.eat(']');
    if is_empty {
        *reader = ahead;
    }
    is_empty
}

/// At least one, and as many as suit the script.
fn read_numbers(reader: &mut Reader, script: &Script) -> Parsed<Numbers> {
    let mut ahead = reader.clone();
    ahead.take_while(|next| next.is_ascii_digit() || next == ' ');
    let after_numbers = ahead.at;
    if eat_constant(&mut ahead).is_some() {
        return Err(reader.error(
            after_numbers,
            ErrorCode::Syntax,
            msg!("script-constant-first"),
        ));
    }
    let typed = reader.numbers(NumberSize::Machine)?;
    if let Err(cause) = check_count(script, typed.len()) {
        let (most, code) = match script.shape() {
            Shape::Fixed(arity) => (arity, ErrorCode::WrongCount),
            Shape::List => (LONGEST_LIST, ErrorCode::Limit),
        };
        let first_extra = typed.get(most).map_or(reader.at, |&(at, _)| at);
        return Err(reader.error(first_extra, code, cause));
    }
    Ok(typed
        .iter()
        .filter_map(|(_, number)| number.to_i64())
        .collect())
}

/// Says why so many numbers cannot follow the script's name, if they cannot.
pub(super) fn check_count(script: &Script, found: usize) -> Result<(), Msg> {
    match script.shape() {
        Shape::Fixed(wanted) if wanted > 1 && found != wanted => {
            let name = abridge(&script.name, LONGEST_NAME_IN_EXAMPLE);
            let example = format!("{}{}", head(&name), " 5".repeat(wanted));
            Err(msg!("wrong-count", wanted, found, example))
        }
        Shape::List if found > LONGEST_LIST => Err(msg!("script-long-list", most = LONGEST_LIST)),
        _ => Ok(()),
    }
}
