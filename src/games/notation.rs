//! Reading a whole position: the convention, then parts joined by `+`.

use super::reader::{LONGEST_TEXT, Read, Reader};
use super::{Game, REGISTRY, Scripts, custom};
use crate::rules::Position;
use crate::text::{msg, nearest};

/// Takes the longest of `names` that comes next, with any word for "game" after it.
fn eat_longest<'a, T>(reader: &mut Reader, names: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let ends = names.filter_map(|(name, found)| {
        let mut trial = reader.clone();
        trial.eat_name(name).then_some((trial.at, found))
    });
    let (end, found) = ends.max_by_key(|&(end, _)| end)?;
    reader.at = end;
    let _ = ["游戏", "博弈", "博奕", "'s game", "'s"].iter().any(|suffix| reader.eat_name(suffix));
    Some(found)
}

pub fn eat_misere(reader: &mut Reader) -> bool {
    eat_longest(reader, ["misere", "反常", "反常的", "反常规则"].into_iter().map(|name| (name, ()))).is_some()
}

fn names() -> impl Iterator<Item = (&'static str, &'static Game)> {
    REGISTRY.iter().flat_map(|game| game.names.iter().map(move |&name| (name, *game)))
}

fn game(reader: &mut Reader) -> Read<&'static Game> {
    reader.skip_spaces();
    let start = reader.at;
    if eat_misere(reader) {
        return Err(reader.mistake(start, "syntax", msg!("misere-comes-first")));
    }
    if let Some(game) = eat_longest(reader, names()) {
        return Ok(game);
    }
    let typed = reader.take_while(|character| character.is_alphabetic() || character == '-');
    if typed.is_empty() {
        return Err(reader.mistake(start, "missing-game", msg!("game-missing")));
    }
    let name = crate::text::abridge(&typed, 30);
    let message = match nearest(&typed, names().map(|(name, _)| name).chain(["misere", "rule"])) {
        Some(nearest) => msg!("game-unknown-nearest", name, nearest),
        None => msg!(
            "game-unknown",
            name,
            known = crate::text::Msg::list(REGISTRY.iter().filter_map(|game| game.names.first()))
        ),
    };
    Err(reader.mistake(start, "unknown-game", message))
}

/// A position without its numbers: the convention, the game, and its parameters as they were typed.
pub fn game_alone(text: &str) -> Read<(bool, &'static Game, &str)> {
    let mut reader = Reader::new(text);
    let (misere, game) = (eat_misere(&mut reader), game(&mut reader)?);
    reader.skip_spaces();
    let rest = reader.rest().trim_end();
    if rest.is_empty() || reader.peek() == Some('(') && rest.ends_with([')', '）']) {
        return Ok((misere, game, rest));
    }
    Err(reader.mistake(reader.at, "syntax", msg!("game-without-numbers")))
}

/// A whole number on its own, as a position's numbers are written.
pub fn parse_number(text: &str) -> Read<num_bigint::BigUint> {
    let mut reader = Reader::new(text);
    let number = reader.number(super::reader::Size::Exact)?;
    reader.skip_spaces();
    if reader.peek().is_none() {
        Ok(number)
    } else {
        Err(reader.mistake(0, "not-a-number", msg!("number-expected", found = crate::text::abridge(text, 30))))
    }
}

/// Takes the word that starts a rule of the user's own.
pub fn eat_rule(reader: &mut Reader) -> bool {
    eat_longest(reader, custom::NAMES.into_iter().map(|name| (name, ()))).is_some()
}

pub fn parse(text: &str) -> Read<Position> {
    parse_with(text, &Scripts::default())
}

/// A position, or a bare value such as `1/2`.
pub fn parse_position_or_value(text: &str, scripts: &Scripts) -> Read<Position> {
    let is_value = text.trim_start().starts_with(|first: char| !first.is_alphabetic() || first == 'v');
    parse_with(&format!("{}{text}", if is_value { "game " } else { "" }), scripts)
}

pub fn parse_with(text: &str, scripts: &Scripts) -> Read<Position> {
    let mut reader = Reader::new(text);
    if text.len() > LONGEST_TEXT {
        return Err(reader.mistake(0, "limit", msg!("text-too-long")));
    }
    let mut position = Position { misere: eat_misere(&mut reader), parts: Vec::new() };
    let (mut loopy, mut partizan) = (false, false);
    reader.misere = position.misere;
    loop {
        reader.skip_spaces();
        let start = reader.at;
        let parts = if eat_rule(&mut reader) {
            custom::read(&mut reader, scripts)?
        } else {
            (game(&mut reader)?.read)(&mut reader)?
        };
        loopy |= parts.iter().any(|part| part.is_loopy());
        partizan |= parts.iter().any(|part| !part.is_impartial());
        if loopy && partizan {
            return Err(reader.mistake(start, "loopy-partizan", msg!("loopy-partizan")));
        }
        position.parts.extend(parts);
        if !reader.at_part_end() {
            return Err(reader.unexpected());
        }
        if !reader.eat('+') {
            return Ok(position);
        }
        if reader.at_part_end() {
            return Err(reader.mistake(reader.at, "missing-game", msg!("nothing-after-plus")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn typed_input_reads_as_the_plain_form() {
        for (typed, plain) in [
            ("\u{feff}  NIM\u{a0}3\t4\u{3000}5 ", "nim 3 4 5"),
            ("ｎｉｍ　【３，４、５，】", "nim 3 4 5"),
            ("Nim 游戏 (3, 4), + 尼姆5", "nim 3 4 5"),
            ("nim 1,0,500", "nim 1 0 500"),
            ("反常 简化的 Nim 博弈 7", "misere simple-nim 7"),
            ("反常尼姆游戏：1、2", "misere nim 1 2"),
            ("Mise\u{300}re Simple Nim 7", "misere simple-nim 7"),
            ("巴什博奕（３） ７", "bash(3) 7"),
            ("Wythoff’s game 2^3^2 1.5e3", "wythoff 512 1500"),
            ("nim 10……3 1E+2 0e5000", "nim 1000 100 0"),
            ("cram 2 × 3+domineering 。。＃、。。。", "cram 2x3 + domineering ..#/..."),
            ("cram …/.#.", "cram .../.#."),
            ("蟾蜍与青蛙 ｔｔ。。ff + Clobber 2x3", "toads TT..FF + clobber BRB/RBR"),
            ("game {2||1|0} + game ±1 + game ↑↑∗ + nim 1", "game {2|{1|0}} + game {1|-1} + game ^2* + nim 1"),
            ("game {0,-1,0|6/8} + game 10^18", "game {0,-1,0|3/4} + game 10^18"),
            ("game 3+-1 + game 3 + -1 + v + game -1^ + game -^*", "game {4|2} + game 2v + game -1^ + game v*"),
            ("game -1.25*", "game -5/4*"),
            ("misere game -{^|*}", "misere game {*|v}"),
        ] {
            assert_eq!(parse(typed).map(|position| position.to_string()), Ok(plain.to_owned()), "{typed}");
        }
    }

    #[test]
    fn a_mistake_has_a_code_a_place_and_a_cause() {
        for (typed, code, at, cause) in [
            ("", "missing-game", 0, "name"),
            ("尼姆 3 + nmi 3", "unknown-game", 7, "“nim”"),
            ("nim 3 -1", "negative-number", 6, "-1"),
            ("nim 2.5", "not-whole", 4, "2.5"),
            ("nim 1.000", "not-whole", 4, "1.000"),
            ("nim 1e-3", "not-whole", 4, "whole"),
            ("nim 10²", "syntax", 6, "²"),
            ("nim 1,000", "ambiguous-comma", 5, "1000"),
            ("nim (3 4", "syntax", 8, ")"),
            ("nim 3 +", "missing-game", 7, "+"),
            ("nim 1 + misere nim 1", "syntax", 8, "whole sum"),
            ("nim 1e1000", "limit", 4, "1,000"),
            ("nim 10^10^10", "limit", 4, "1,000"),
            ("divisor 2^63", "limit", 8, "2^63"),
            ("staircase 1 2^63", "limit", 12, "2^63"),
            ("divisor 4 0", "too-small", 10, "1"),
            ("bash 7", "missing-parameter", 4, "bash(4) 21"),
            ("bash(0) 7", "bad-parameter", 5, "1"),
            ("wythoff 1 2 3", "wrong-count", 12, "2"),
            ("cram 33x2", "limit", 5, "32"),
            ("game {0|1/3}", "not-dyadic", 8, "1/3"),
            ("game 1/0", "not-dyadic", 5, "1/0"),
            ("game 0.3", "not-dyadic", 5, "0.3"),
            ("game {1|2|3}", "syntax", 9, "||"),
            ("game {1}", "syntax", 6, "|"),
            ("game {1,|}", "missing-value", 8, "value"),
            ("misere game *+*", "misere-arithmetic", 13, "misère"),
            ("toads TXF", "bad-grid", 7, "T"),
            (&format!("game {}", "{".repeat(5000)), "limit", 105, "100"),
            (&format!("game {}1", "±".repeat(99)), "limit", 88, "large"),
            ("cram ../...", "ragged-grid", 8, "row 2"),
        ] {
            let mistake = parse(typed).unwrap_err();
            assert_eq!((mistake.code, mistake.at), (code, at), "{typed}");
            assert!(mistake.message.say(Lang::En).contains(cause), "{typed}: {}", mistake.message.say(Lang::En));
            assert!(!mistake.message.say(Lang::Zh).is_ascii());
        }
    }

    #[test]
    fn the_limits_themselves_are_allowed() {
        assert_eq!(parse("nim 1e999").unwrap().to_string().len(), 1004);
        assert!(parse(&format!("nim {}", "9".repeat(1000))).is_ok());
        assert!(parse("divisor 9223372036854775807 + cram 32x32").is_ok());
    }
}
