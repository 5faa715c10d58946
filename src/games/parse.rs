//! Reading a whole position: the convention, then parts joined by `+`.

use super::Sizes;
use super::{ALIASES, Game, REGISTRY, Scripts, custom, tree};
use crate::notation::ErrorCode;
use crate::notation::{LONGEST_TEXT, Parsed, ReadFailure, Reader};
use crate::rules::{Convention, Part, Position};
use crate::text::{msg, nearest};
use crate::work::Budget;

/// Finding a game by its name costs about this many moves.
const PART_WORK: u64 = 100;

/// Takes the longest of `names` that comes next, with any word for "game" after it.
fn eat_longest<'a, T>(reader: &mut Reader, names: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let ends = names.filter_map(|(name, found)| {
        let mut trial = reader.clone();
        trial.eat_name(name).then_some((trial.at, found))
    });
    let (end, found) = ends.max_by_key(|&(end, _)| end)?;
    reader.at = end;
    let _ = ["游戏", "博弈", "博奕", "'s game", "'s"]
        .iter()
        .any(|suffix| reader.eat_name(suffix));
    Some(found)
}

/// Takes the word for misère play, if it comes next.
pub fn eat_convention(reader: &mut Reader) -> Convention {
    if eat_misere(reader) {
        Convention::Misere
    } else {
        Convention::Normal
    }
}

fn eat_misere(reader: &mut Reader) -> bool {
    eat_longest(
        reader,
        ["misere", "反常", "反常的", "反常规则"]
            .into_iter()
            .map(|name| (name, ())),
    )
    .is_some()
}

fn names() -> impl Iterator<Item = (&'static str, &'static Game)> {
    REGISTRY
        .iter()
        .chain(ALIASES)
        .flat_map(|game| game.names.iter().map(move |&name| (name, *game)))
}

/// The S of `S(1,2)`, which is a name only before a bracket.
fn eat_subtraction_set(reader: &mut Reader) -> Option<&'static Game> {
    let mut ahead = reader.clone();
    let is_set = ahead.eat('s') && (ahead.eat('(') || ahead.eat('{'));
    (is_set && reader.eat('s')).then_some(&super::subtraction::SUBTRACT)
}

fn game(reader: &mut Reader) -> Parsed<&'static Game> {
    reader.skip_spaces();
    let start = reader.at;
    if eat_misere(reader) {
        return Err(reader.error(start, ErrorCode::Syntax, msg!("misere-comes-first")));
    }
    if let Some(game) = eat_longest(reader, names()).or_else(|| eat_subtraction_set(reader)) {
        return Ok(game);
    }
    let typed = reader.take_while(|character| character.is_alphabetic() || character == '-');
    if typed.is_empty() {
        return Err(reader.error(start, ErrorCode::MissingGame, msg!("game-missing")));
    }
    let name = crate::text::abridge(&typed, 30);
    let message = match nearest(
        &typed,
        names().map(|(name, _)| name).chain(["misere", "rule"]),
    ) {
        Some(nearest) => msg!("game-unknown-nearest", name, nearest),
        None => msg!(
            "game-unknown",
            name,
            known = crate::text::Msg::list(REGISTRY.iter().filter_map(|game| game.names.first()))
        ),
    };
    Err(reader.error(start, ErrorCode::UnknownGame, message))
}

/// A position without its numbers: the convention, the game, and its parameters as they were typed.
pub fn game_alone(text: &str) -> Parsed<(Convention, &'static Game, &str)> {
    let mut reader = Reader::new(text);
    let (convention, game) = (eat_convention(&mut reader), game(&mut reader)?);
    reader.skip_spaces();
    let rest = reader.rest().trim_end();
    if rest.is_empty()
        || matches!(reader.peek(), Some('(' | '{')) && rest.ends_with([')', '）', '}', '｝'])
    {
        return Ok((convention, game, rest));
    }
    Err(reader.error(reader.at, ErrorCode::Syntax, msg!("game-without-numbers")))
}

/// Splits a text after its convention, its game's name and any parameters. `None` if it starts with no game.
pub fn split_head(text: &str) -> Option<(&str, &str)> {
    let mut reader = Reader::new(text);
    eat_misere(&mut reader);
    if eat_rule(&mut reader) {
        custom::read_name(&mut reader).ok()?;
    } else {
        game(&mut reader).ok()?;
        if reader.eat('(') || reader.eat('{') {
            reader.take_while(|character| !matches!(character, ')' | '}'));
            reader.advance();
        }
    }
    Some(text.split_at(reader.at))
}

/// A whole number on its own, as a position's numbers are written.
pub fn parse_number(text: &str) -> Parsed<num_bigint::BigUint> {
    let mut reader = Reader::new(text);
    let number = reader.number(crate::notation::NumberSize::Exact)?;
    reader.skip_spaces();
    if reader.peek().is_none() {
        Ok(number)
    } else {
        Err(reader.error(
            0,
            ErrorCode::NotANumber,
            msg!("number-expected", found = crate::text::abridge(text, 30)),
        ))
    }
}

/// Takes the word that starts a rule of the user's own.
pub fn eat_rule(reader: &mut Reader) -> bool {
    eat_longest(reader, custom::NAMES.into_iter().map(|name| (name, ()))).is_some()
}

pub fn parse(text: &str) -> Parsed<Position> {
    parse_with(text, &Scripts::default())
}

/// A position, or a bare value such as `1/2`.
pub fn parse_position_or_value(text: &str, scripts: &Scripts) -> Parsed<Position> {
    let is_value = text
        .trim_start()
        .starts_with(|first: char| !first.is_alphabetic() || first == 'v');
    parse_with(
        &format!("{}{text}", if is_value { "game " } else { "" }),
        scripts,
    )
}

pub fn parse_with(text: &str, scripts: &Scripts) -> Parsed<Position> {
    position(&mut Reader::new(text), scripts)
}

/// The position's own time and memory are charged to `budget`.
pub fn parse_within(
    text: &str,
    scripts: &Scripts,
    budget: &Budget,
) -> Result<Position, ReadFailure> {
    let mut reader = Reader::new(text);
    reader.budget = Some(budget);
    position(&mut reader, scripts).map_err(|mistake| {
        reader
            .halt
            .map_or(ReadFailure::Notation(mistake), ReadFailure::Halt)
    })
}

fn position(reader: &mut Reader, scripts: &Scripts) -> Parsed<Position> {
    if reader.rest().len() > LONGEST_TEXT {
        return Err(reader.error(0, ErrorCode::Limit, msg!("text-too-long")));
    }
    let mut position = Position {
        convention: eat_convention(reader),
        parts: Vec::new(),
    };
    let (mut loopy, mut partizan) = (false, false);
    reader.convention = position.convention;
    loop {
        reader.skip_spaces();
        let start = reader.at;
        let parts = read_parts(reader, scripts)?;
        reader.charge(PART_WORK, 0)?;
        loopy |= parts.iter().any(|part| part.is_loopy());
        partizan |= parts.iter().any(|part| !part.is_impartial());
        if loopy && partizan {
            return Err(reader.error(start, ErrorCode::LoopyPartizan, msg!("loopy-partizan")));
        }
        position.parts.extend(parts);
        if !reader.at_part_end() {
            return Err(reader.unexpected());
        }
        if !reader.eat('+') {
            return Ok(position);
        }
        if reader.at_part_end() {
            return Err(reader.error(
                reader.at,
                ErrorCode::MissingGame,
                msg!("nothing-after-plus"),
            ));
        }
    }
}

/// What stands between two plus signs: one part, or several heaps under one rule.
fn read_parts(reader: &mut Reader, scripts: &Scripts) -> Parsed<Vec<Part>> {
    if tree::starts_value(reader) {
        tree::read(reader)
    } else if eat_rule(reader) {
        custom::read(reader, scripts)
    } else {
        (game(reader)?.read)(reader)
    }
}

/// The sizes of the game that `text` ends with, which lacks its numbers: as in `nim 3 + kayles`.
pub fn sizes_of_last_game(text: &str, scripts: &Scripts) -> Option<Sizes> {
    let mut reader = Reader::new(text);
    eat_convention(&mut reader);
    let mut last = reader.clone();
    while read_parts(&mut reader, scripts).is_ok() && reader.eat('+') {
        last = reader.clone();
    }
    if !eat_rule(&mut last) {
        return game(&mut last).ok()?.sizes;
    }
    let (_, name) = custom::read_name(&mut last).ok()?;
    let is_pair = scripts.get(name).ok()?.arity == 2;
    Some(if is_pair { Sizes::Pair } else { Sizes::Numbers })
}
