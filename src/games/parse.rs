//! Reading a whole position: the convention, then parts joined by `+`.

use num_bigint::BigUint;

use super::custom::{self, TypedName};
use super::subtraction::SUBTRACT;
use super::{ALIASES, Game, REGISTRY, Scripts, Sizes, tree};
use crate::notation::{
    ErrorCode, LONGEST_QUOTED, LONGEST_TEXT, NumberSize, Parsed, ReadFailure, Reader,
};
use crate::rules::{Convention, Part, Position};
use crate::script::Shape;
use crate::text::{Msg, abridge, msg, nearest};
use crate::work::Budget;

/// Finding a game by its name costs about this many moves.
const PART_WORK: u64 = 100;
/// How many numbers a script's list has in a table, unless the user says.
const USUAL_LIST: usize = 3;
const MISERE_NAMES: [&str; 4] = ["misere", "反常", "反常的", "反常规则"];
/// What may follow a name without changing it. The first that fits is taken.
const NAME_ENDINGS: [&str; 5] = ["游戏", "博弈", "博奕", "'s game", "'s"];

/// A position that names no script.
pub fn parse(text: &str) -> Parsed<Position> {
    parse_with(text, &Scripts::default())
}

/// A position that may name any of `scripts`.
pub fn parse_with(text: &str, scripts: &Scripts) -> Parsed<Position> {
    read_position(&mut Reader::new(text), scripts)
}

/// As `parse_with`, but the position's own time and memory are charged to `budget`.
pub fn parse_within(
    text: &str,
    scripts: &Scripts,
    budget: &Budget,
) -> Result<Position, ReadFailure> {
    let mut reader = Reader::new(text);
    reader.budget = Some(budget);
    let position = read_position(&mut reader, scripts);
    position.map_err(|error| match reader.halt {
        Some(halt) => ReadFailure::Halt(halt),
        None => ReadFailure::Notation(error),
    })
}

/// A position, or a bare value such as `1/2`.
pub fn parse_position_or_value(text: &str, scripts: &Scripts) -> Parsed<Position> {
    // The only letter that starts a value is `v`, for down.
    let is_value = text
        .trim_start()
        .starts_with(|first: char| !first.is_alphabetic() || first == 'v');
    if is_value {
        parse_with(&format!("game {text}"), scripts)
    } else {
        parse_with(text, scripts)
    }
}

/// A whole number on its own, as a position's numbers are written.
pub fn parse_number(text: &str) -> Parsed<BigUint> {
    let mut reader = Reader::new(text);
    let number = reader.number(NumberSize::Exact)?;
    reader.skip_spaces();
    if reader.peek().is_some() {
        let found = abridge(text, LONGEST_QUOTED);
        return Err(reader.error(0, ErrorCode::NotANumber, msg!("number-expected", found)));
    }
    Ok(number)
}

/// One or more whole numbers that fit in 32 bits, as the ends of a table's ranges are written.
pub fn parse_ends(text: &str) -> Result<Vec<u32>, Msg> {
    let mut reader = Reader::new(text);
    let numbers = reader
        .numbers(NumberSize::Exact)
        .map_err(|error| error.message)?;
    reader.skip_spaces();
    if reader.peek().is_some() {
        return Err(reader.unexpected().message);
    }
    let ends = numbers.into_iter().map(|(_, number)| u32::try_from(number));
    ends.collect::<Result<_, _>>()
        .map_err(|_| msg!("guess-value-range", most = u32::MAX))
}

/// A position without its numbers: the convention, the game, and its parameters as they were typed.
pub fn parse_game_alone(text: &str) -> Parsed<(Convention, &'static Game, &str)> {
    let mut reader = Reader::new(text);
    let convention = eat_convention(&mut reader);
    let game = read_game_name(&mut reader)?;
    reader.skip_spaces();
    let rest = reader.rest().trim_end();
    let is_in_brackets =
        matches!(reader.peek(), Some('(' | '{')) && rest.ends_with([')', '）', '}', '｝']);
    if rest.is_empty() || is_in_brackets {
        return Ok((convention, game, rest));
    }
    Err(reader.error(reader.at, ErrorCode::Syntax, msg!("game-without-numbers")))
}

/// Splits a text after its convention, its game's name and any parameters. `None` if it starts with
/// no game.
pub fn split_head(text: &str) -> Option<(&str, &str)> {
    let mut reader = Reader::new(text);
    eat_misere(&mut reader);
    if eat_rule(&mut reader) {
        custom::read_name(&mut reader).ok()?;
        custom::skip_settings(&mut reader);
    } else {
        read_game_name(&mut reader).ok()?;
        if reader.eat('(') || reader.eat('{') {
            reader.take_while(|character| !matches!(character, ')' | '}'));
            reader.advance();
        }
    }
    Some(text.split_at(reader.at))
}

/// The sizes of the game that `text` ends with, which lacks its numbers: as in `nim 3 + kayles`.
pub fn sizes_of_last_game(text: &str, scripts: &Scripts) -> Option<Sizes> {
    let mut reader = Reader::new(text);
    eat_convention(&mut reader);
    let mut at_last_game = reader.clone();
    while read_parts(&mut reader, scripts).is_ok() && reader.eat('+') {
        at_last_game = reader.clone();
    }
    if !eat_rule(&mut at_last_game) {
        return read_game_name(&mut at_last_game).ok()?.sizes;
    }
    let TypedName { name, .. } = custom::read_name(&mut at_last_game).ok()?;
    Some(match scripts.get(name).ok()?.shape() {
        Shape::Fixed(1) => Sizes::Numbers,
        Shape::Fixed(2) => Sizes::Pair,
        Shape::Fixed(count) => Sizes::Several(count),
        Shape::List => Sizes::Several(USUAL_LIST),
    })
}

fn read_position(reader: &mut Reader, scripts: &Scripts) -> Parsed<Position> {
    if reader.rest().len() > LONGEST_TEXT {
        return Err(reader.error(0, ErrorCode::Limit, msg!("text-too-long")));
    }
    let convention = eat_convention(reader);
    reader.convention = convention;
    let mut parts = Vec::new();
    let mut has_loopy = false;
    let mut has_partizan = false;
    loop {
        reader.skip_spaces();
        let start = reader.at;
        let new_parts = read_parts(reader, scripts)?;
        reader.charge(PART_WORK, 0)?;
        has_loopy |= new_parts.iter().any(|part| part.is_loopy());
        has_partizan |= new_parts.iter().any(|part| !part.is_impartial());
        if has_loopy && has_partizan {
            return Err(reader.error(start, ErrorCode::LoopyPartizan, msg!("loopy-partizan")));
        }
        parts.extend(new_parts);
        if !read_plus(reader)? {
            return Ok(Position { convention, parts });
        }
    }
}

/// Takes the plus sign after a part. It gives `false` at the end of the text, and an error at
/// anything else, or if no part follows the sign.
fn read_plus(reader: &mut Reader) -> Parsed<bool> {
    if !reader.at_part_end() {
        return Err(reader.unexpected());
    }
    if !reader.eat('+') {
        return Ok(false);
    }
    if reader.at_part_end() {
        let message = msg!("nothing-after-plus");
        return Err(reader.error(reader.at, ErrorCode::MissingGame, message));
    }
    Ok(true)
}

/// What stands between two plus signs: one part, or several heaps under one rule.
fn read_parts(reader: &mut Reader, scripts: &Scripts) -> Parsed<Vec<Part>> {
    if tree::starts_value(reader) {
        tree::read(reader)
    } else if eat_rule(reader) {
        custom::read(reader, scripts)
    } else {
        let game = read_game_name(reader)?;
        (game.read)(reader)
    }
}

fn read_game_name(reader: &mut Reader) -> Parsed<&'static Game> {
    reader.skip_spaces();
    let start = reader.at;
    if eat_misere(reader) {
        return Err(reader.error(start, ErrorCode::Syntax, msg!("misere-comes-first")));
    }
    if let Some(game) = eat_longest(reader, games_by_name()) {
        return Ok(game);
    }
    if eat_subtraction_set(reader) {
        return Ok(&SUBTRACT);
    }
    let typed = reader.take_while(|character| character.is_alphabetic() || character == '-');
    if typed.is_empty() {
        return Err(reader.error(start, ErrorCode::MissingGame, msg!("game-missing")));
    }
    Err(reader.error(start, ErrorCode::UnknownGame, unknown_game(&typed)))
}

/// Suggests the nearest name or, if none is near, lists the games.
fn unknown_game(typed: &str) -> Msg {
    let name = abridge(typed, LONGEST_QUOTED);
    let names = games_by_name().map(|(name, _)| name);
    if let Some(nearest) = nearest(typed, names.chain(["misere", "rule"])) {
        return msg!("game-unknown-nearest", name, nearest);
    }
    let known = Msg::list(REGISTRY.iter().filter_map(|game| game.names.first()));
    msg!("game-unknown", name, known)
}

/// Every name that the notation accepts, with its game.
fn games_by_name() -> impl Iterator<Item = (&'static str, &'static Game)> {
    REGISTRY
        .iter()
        .chain(ALIASES)
        .flat_map(|game| game.names.iter().map(move |&name| (name, *game)))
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
    eat_any(reader, &MISERE_NAMES)
}

/// Takes the word that starts a rule of the user's own.
pub fn eat_rule(reader: &mut Reader) -> bool {
    eat_any(reader, &custom::NAMES)
}

/// Takes the S of `S(1,2)`, which is a name only before a bracket.
fn eat_subtraction_set(reader: &mut Reader) -> bool {
    let mut ahead = reader.clone();
    let is_set = ahead.eat('s') && (ahead.eat('(') || ahead.eat('{'));
    is_set && reader.eat('s')
}

/// As `eat_longest`, for names that all mean the same.
fn eat_any(reader: &mut Reader, names: &[&str]) -> bool {
    eat_longest(reader, names.iter().map(|&name| (name, ()))).is_some()
}

/// Takes the longest of `names` that comes next, with any word for "game" after it, and gives what
/// that name means.
fn eat_longest<'a, T>(reader: &mut Reader, names: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let matches = names.filter_map(|(name, meaning)| {
        let mut ahead = reader.clone();
        let is_next = ahead.eat_name(name);
        is_next.then_some((ahead.at, meaning))
    });
    let (end, meaning) = matches.max_by_key(|&(end, _)| end)?;
    reader.at = end;
    for ending in NAME_ENDINGS {
        if reader.eat_name(ending) {
            break;
        }
    }
    Some(meaning)
}
