//! Octal codes, such as 0.77: reading them, writing them and putting them into words.
//!
//! Digit k after the point says what taking k may leave of a row, with a bit for each possibility.
//! The digit before the point is that of taking nothing, which can only split: it is 0 or 4.

use crate::games::common::sequence::TakeAndBreak;
use crate::notation::{ErrorCode, Parsed, Reader};
use crate::text::{Msg, msg};

/// In digits after the point. No move takes more than this.
pub const LONGEST_CODE: usize = 64;

const LEAVES_NOTHING: u32 = 1;
const LEAVES_ONE: u32 = 2;
const LEAVES_TWO: u32 = 4;

/// Reads a code as its digits, of which the first is the one before the point.
pub fn read_digits(reader: &mut Reader) -> Parsed<Vec<u32>> {
    reader.skip_spaces();
    let start = reader.at;
    let code = reader.take_while(|character| character.is_ascii_digit() || character == '.');
    parse_digits(&code).ok_or_else(|| {
        let message = msg!("octal-bad-code", most = LONGEST_CODE);
        reader.error(start, ErrorCode::BadParameter, message)
    })
}

fn parse_digits(code: &str) -> Option<Vec<u32>> {
    let (whole, fraction) = code.split_once('.')?;
    if code == "." || fraction.len() > LONGEST_CODE {
        return None;
    }
    let before_point = match whole {
        "" | "0" => 0,
        "4" => LEAVES_TWO,
        _ => return None,
    };
    let mut digits = vec![before_point];
    for character in fraction.chars() {
        digits.push(character.to_digit(8)?);
    }
    Some(digits)
}

/// The moves that a code allows.
pub fn takes_of(digits: &[u32]) -> TakeAndBreak {
    TakeAndBreak {
        to_nothing: amounts_with_bit(digits, LEAVES_NOTHING),
        to_one: amounts_with_bit(digits, LEAVES_ONE),
        to_two: amounts_with_bit(digits, LEAVES_TWO),
        unequal: false,
    }
}

fn amounts_with_bit(digits: &[u32], bit: u32) -> Vec<u64> {
    let mut amounts = Vec::new();
    for (amount, &digit) in (0..).zip(digits) {
        if digit & bit != 0 {
            amounts.push(amount);
        }
    }
    amounts
}

/// The code's digit for taking `amount`.
fn digit_for(takes: &TakeAndBreak, amount: u64) -> u32 {
    let mut digit = 0;
    if takes.to_nothing.contains(&amount) {
        digit |= LEAVES_NOTHING;
    }
    if takes.to_one.contains(&amount) {
        digit |= LEAVES_ONE;
    }
    if takes.to_two.contains(&amount) {
        digit |= LEAVES_TWO;
    }
    digit
}

/// The amounts up to `most` whose digit is not 0, in order.
pub fn amounts(takes: &TakeAndBreak, most: u64) -> impl Iterator<Item = u64> {
    (0..=takes.most().min(most)).filter(move |&amount| digit_for(takes, amount) != 0)
}

/// The code at its shortest, but with at least one digit after the point.
pub fn text(takes: &TakeAndBreak) -> String {
    let fraction: String = (1..=takes.most().max(1))
        .map(|amount| digit_for(takes, amount).to_string())
        .collect();
    format!("{}.{fraction}", digit_for(takes, 0))
}

/// One sentence, with a clause for each amount.
pub fn rule_in_words(takes: &TakeAndBreak) -> Msg {
    let clauses = amounts(takes, u64::MAX).map(|amount| clause(takes, amount));
    match clauses.reduce(|first, second| msg!("either-clause", first, second)) {
        Some(text) => msg!("sentence", text).capital(),
        None => msg!("octal-nothing"),
    }
}

/// What taking `n` may leave, in words.
fn clause(takes: &TakeAndBreak, n: u64) -> Msg {
    if n == 0 {
        return msg!("octal-split");
    }
    match digit_for(takes, n) {
        1 => msg!("octal-1", n),
        2 => msg!("octal-2", n),
        3 => msg!("octal-3", n),
        4 => msg!("octal-4", n),
        5 => msg!("octal-5", n),
        6 => msg!("octal-6", n),
        _ => msg!("octal-7", n),
    }
}
