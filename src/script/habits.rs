//! What people who know C++ or Python type from habit, and how Rhai spells it.

use super::tokens::{TokenKind, code_tokens};
use crate::text::{Msg, msg};

const TYPES: [&str; 11] = [
    "void", "int", "long", "short", "unsigned", "bool", "auto", "ll", "size_t", "int64_t", "vector",
];

/// Names that Rhai lacks, each with what to write in its place.
const SPELLINGS: [(&[&str], &str); 20] = [
    (&["range"], "for i in 0..n"),
    (&["size", "length"], "h.len()"),
    (&["push_back", "emplace_back"], "h.push(x)"),
    (&["pop_back"], "h.pop()"),
    (&["back"], "h[h.len() - 1]"),
    (&["front"], "h[0]"),
    (&["empty"], "h.is_empty()"),
    (&["erase"], "h.remove(i)"),
    (&["begin", "end"], "h.sort()"),
    (&["swap"], "let t = a; a = b; b = t;"),
    (&["__gcd"], "gcd(a, b)"),
    (&["sqrt"], "isqrt(n)"),
    (&["pow"], "a ** b"),
    (&["log2", "__lg"], "bit_length(n) - 1"),
    (
        &["__builtin_popcount", "__builtin_popcountll", "popcount"],
        "count_ones(n)",
    ),
    (&["__builtin_ctz", "__builtin_ctzll"], "trailing_zeros(n)"),
    (&["lowbit"], "n & -n"),
    (&["True"], "true"),
    (&["False"], "false"),
    (&["is_right"], "!is_left()"),
];

/// What to write for a function or a variable that does not exist, if it is a known habit.
pub fn spelling_of(name: &str) -> Option<Msg> {
    // `vector<int> v` reads as two comparisons.
    if TYPES.contains(&name) {
        return Some(msg!("habit-let"));
    }
    let (_, right) = SPELLINGS
        .into_iter()
        .find(|(names, _)| names.contains(&name))?;
    Some(msg!("habit-spelling", wrong = name, right))
}

/// The first habit on a line of `source` that does not compile. Lines count from 1.
pub fn habit_on_line(source: &str, line: usize) -> Option<Msg> {
    let mut tokens = code_tokens(source);
    tokens.retain(|token| token.line == line);
    let words: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
    (0..words.len()).find_map(|index| {
        let next = tokens.get(index + 1);
        let is_before_name = next.is_some_and(|next| next.kind == TokenKind::Name);
        let is_declaration = is_before_name || words[index..].starts_with(&["vector", "<"]);
        if TYPES.contains(&words[index]) && is_declaration {
            return Some(declaration_habit(&words[..index], &words[index..]));
        }
        let touches_next = next.is_some_and(|next| next.place.start == tokens[index].place.end);
        other_habit(&words[index..], touches_next)
    })
}

/// `rest` starts with the name of a type.
fn declaration_habit(before: &[&str], rest: &[&str]) -> Msg {
    let after_name = rest
        .iter()
        .find(|word| matches!(**word, "(" | "=" | ";" | ")" | ","));
    match (before.last(), after_name) {
        (Some(&"const"), _) => msg!("habit-const"),
        (Some(&"(" | &","), _) => msg!("habit-function"),
        (_, Some(&"(")) => msg!("habit-function"),
        _ => msg!("habit-let"),
    }
}

fn other_habit(rest: &[&str], touches_next: bool) -> Option<Msg> {
    let spelling = |wrong: &str, right: &str| Some(msg!("habit-spelling", wrong, right));
    match rest {
        // Rhai has `for (item, index) in`.
        ["for", "(", _, ",", _, ")", ..] => None,
        ["for", "(", ..] => Some(msg!("habit-for")),
        ["?", ..] => Some(msg!("habit-conditional")),
        ["+", "+", ..] if touches_next => spelling("i++", "i += 1"),
        ["-", "-", ..] if touches_next => spelling("i--", "i -= 1"),
        ["=", "{", _, ",", ..] | ["(", "{", _, ",", ..] => spelling("{1, 2}", "[1, 2]"),
        ["#", "include" | "define", ..] | ["using", "namespace", ..] | ["std", ":", ":", ..] => {
            Some(msg!("habit-include"))
        }
        ["global", ":", ":", ..] => spelling("global::k", "k"),
        [word, ..] if is_scientific(word) => spelling("1e9", "10 ** 9"),
        ["def", ..] => Some(msg!("habit-function")),
        ["elif", ..] => spelling("elif", "else if"),
        ["and", ..] => spelling("and", "&&"),
        ["or", ..] => spelling("or", "||"),
        ["not", ..] => spelling("not", "!"),
        ["~", ..] => spelling("~x", "-x - 1"),
        _ => None,
    }
}

fn is_scientific(word: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    word.split_once('e')
        .is_some_and(|(digits, exponent)| is_number(digits) && is_number(exponent))
}
