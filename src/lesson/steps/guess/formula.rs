//! A claim that is typed, as at school (`n mod 4 = 0`) or as in a program (`n % 4 == 0`). It is
//! rewritten as Rhai, which works it out.

use crate::script::{
    Evaluation, Expression, KnownValues, ScriptFailure, Variable, plain_character,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// In characters.
const LONGEST_FORMULA: usize = 200;
/// The most brackets that may be open at once.
const DEEPEST: usize = 8;
const FUNCTIONS: [&str; 6] = ["abs", "min", "max", "gcd", "isqrt", "count_ones"];

/// What each sign or word becomes. Where one begins another, the longer comes first.
///
/// Rhai compares before it takes an XOR, so `a ^ b == 0` would not mean what it says. Each side of
/// a comparison therefore gets brackets: the signs close one and open the next, and every typed
/// bracket is doubled to match.
const SPELLINGS: [(&[&str], &str); 21] = [
    (&["==", "="], ")==("),
    (&["!=", "<>", "≠"], ")!=("),
    (&["<=", "≤"], ")<=("),
    (&[">=", "≥"], ")>=("),
    (&["<"], ")<("),
    (&[">"], ")>("),
    (&["&&", "and", "并且", "且"], ")&&("),
    (&["^", "⊕", "xor", "异或"], "^"),
    (&["||", "or", "或者", "或"], ")||("),
    (&["("], "(("),
    (&[")"], "))"),
    (&[","], "),("),
    (&["%", "mod"], "%"),
    (&["**"], "**"),
    (&["²"], "**2"),
    (&["*", "×", "·"], "*"),
    (&["/", "÷"], "/"),
    (&["+"], "+"),
    (&["-", "−"], "-"),
    (&["&"], "&"),
    (&[" "], " "),
];

/// A formula that says whether the player to move loses.
pub(super) struct Formula {
    expression: Expression,
    names: Vec<String>,
}

impl Formula {
    /// `names` are the letters that it may use.
    pub fn read(typed: &str, names: &[String]) -> Result<Self, Msg> {
        if typed.chars().count() > LONGEST_FORMULA {
            return Err(msg!("formula-too-long", most = LONGEST_FORMULA));
        }
        let plain: String = typed.chars().map(plain_character).collect();
        let plain = without_bars(&plain.to_lowercase());
        check_brackets(&plain)?;
        let source = format!("({})", rewrite(&plain, names)?);
        Ok(Self {
            // Rhai's own message would speak of the rewritten text.
            expression: Expression::compile(&source, None).map_err(|_| unreadable(names))?,
            names: names.to_vec(),
        })
    }

    /// A formula that fails, or is neither true nor false, is a `Halt::Guess`.
    pub fn holds_of(&self, numbers: &[u32], budget: &Budget) -> Result<bool, Halt> {
        let names = self.names.iter().map(String::as_str);
        let variables: Vec<_> = names
            .zip(numbers.iter().map(|&n| Variable::Number(n.into())))
            .collect();
        let no_values = &mut KnownValues::default();
        let cause = match self
            .expression
            .evaluate(&variables, None, no_values, budget)
        {
            Ok(Evaluation::Truth(holds)) => return Ok(holds),
            Ok(_) => msg!("formula-no-comparison", name = &self.names[0]),
            Err(ScriptFailure::Halt(halt)) => return Err(halt),
            Err(ScriptFailure::Fault(_)) => {
                let place = self
                    .names
                    .iter()
                    .zip(numbers)
                    .map(|(name, n)| format!("{name} = {n}"));
                msg!("formula-fails", place = Msg::between(", ", place))
            }
        };
        Err(Halt::Guess(Box::new(cause)))
    }
}

fn unreadable(names: &[String]) -> Msg {
    msg!("formula-unreadable", name = &names[0])
}

/// `|a - b|` becomes `abs(a - b)`. A double bar means "or".
fn without_bars(formula: &str) -> String {
    let mut plain = String::new();
    for (index, piece) in formula.replace("||", " or ").split('|').enumerate() {
        if index % 2 == 1 {
            plain += " abs(";
        } else if index > 0 {
            plain += ")";
        }
        plain += piece;
    }
    plain
}

fn check_brackets(formula: &str) -> Result<(), Msg> {
    let mut depth = 0_usize;
    for character in formula.chars() {
        match character {
            '(' if depth == DEEPEST => return Err(msg!("formula-too-deep", most = DEEPEST)),
            '(' => depth += 1,
            ')' => depth = depth.checked_sub(1).ok_or(msg!("formula-brackets"))?,
            _ => {}
        }
    }
    if depth > 0 {
        return Err(msg!("formula-brackets"));
    }
    Ok(())
}

fn rewrite(formula: &str, names: &[String]) -> Result<String, Msg> {
    let mut source = String::new();
    let mut rest = formula;
    let mut follows_value = false;
    // For each open bracket, where the side after its last comparison begins in `source`.
    let mut compared: Vec<Option<usize>> = vec![None];
    while !rest.is_empty() {
        let (token, meaning) = next_token(rest, names)?;
        rest = &rest[token.len()..];
        if token == " " {
            continue;
        }
        let is_number = token.starts_with(|first: char| first.is_ascii_digit());
        let is_name = names.iter().any(|name| name == token);
        // As in "2n" and "4(m + 1)".
        if follows_value && (is_name || token == "(" || FUNCTIONS.contains(&token)) {
            source += "* ";
        }
        follows_value = is_number || is_name || token == ")";
        write_token(&mut source, meaning, &mut compared);
    }
    Ok(source)
}

/// Rhai would read `a = b = c` as a comparison of "true" with a number, so the middle of such a
/// chain is written twice: `a = b and b = c`.
fn write_token(source: &mut String, meaning: &str, compared: &mut Vec<Option<usize>>) {
    let is_comparison = meaning.contains(['=', '<', '>']);
    if is_comparison && let Some(&Some(start)) = compared.last() {
        let middle = source[start..].to_owned();
        *source += ")&&(";
        *source += &middle;
    }
    *source += meaning;
    *source += " ";
    if meaning == "((" {
        compared.push(None);
    } else if meaning == "))" {
        compared.pop();
    } else if meaning.starts_with(')')
        && let Some(last) = compared.last_mut()
    {
        *last = is_comparison.then_some(source.len());
    }
}

/// The token with which `rest` starts, and what it is in Rhai.
fn next_token<'a>(rest: &'a str, names: &[String]) -> Result<(&'a str, &'a str), Msg> {
    let leading = |belongs: fn(char) -> bool| {
        let after = rest.trim_start_matches(belongs);
        &rest[..rest.len() - after.len()]
    };
    let number = leading(|character| character.is_ascii_digit());
    if !number.is_empty() {
        return Ok((number, number));
    }
    let word = leading(|character| character.is_ascii_alphabetic() || character == '_');
    if FUNCTIONS.contains(&word) || names.iter().any(|name| name == word) {
        return Ok((word, word));
    }
    let mut spellings = SPELLINGS
        .iter()
        .flat_map(|&(signs, meaning)| signs.iter().map(move |&sign| (sign, meaning)));
    let found = spellings.find(|&(sign, _)| match word {
        "" => rest.starts_with(sign),
        _ => sign == word,
    });
    found.ok_or_else(|| {
        let unknown = match word {
            "" => rest.chars().take(1).collect(),
            _ => word.to_owned(),
        };
        msg!("formula-unknown", unknown, names = Msg::list(names))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;
    use crate::work::Limits;

    fn holds(typed: &str, numbers: [u32; 2]) -> Result<bool, String> {
        let names = ["a", "b"].map(str::to_owned);
        let formula = Formula::read(typed, &names).map_err(|cause| cause.say(Lang::En))?;
        let holds = formula.holds_of(&numbers, &Budget::new(Limits::default()));
        holds.map_err(|halt| halt.cause().say(Lang::En))
    }

    #[test]
    fn a_formula_is_read_as_people_type_it() {
        for typed in [
            "a mod 4 = 2",
            "A % 4 == 2",
            "ａ　ｍｏｄ　４＝２",
            "a ^ b == 5",
            "a xor b = 5",
            "a 异或 b = 5 且 a ≠ b",
            "a = 2b",
            "a = 2(b + 1) − 2",
            "|b - a| = 3",
            "a < b || a ≥ 6",
            "(a = 1 or a = 6) and min(a, b) <= 3",
            "b < a < 3b",
            "a = 2b = (b + 3) = 6 or 1 = 2",
            "b² = 9 && a <> 7",
        ] {
            assert_eq!(holds(typed, [6, 3]), Ok(true), "{typed}");
            assert_eq!(holds(typed, [5, 5]), Ok(false), "{typed}");
        }
    }

    #[test]
    fn a_bad_formula_gets_its_cause() {
        for (typed, cause) in [
            ("x = 1", "“x”"),
            ("a = 1.5", "“.”"),
            ("loop {}", "“loop”"),
            ("(a = 1", "bracket"),
            ("a = = 1", "cannot be read"),
            ("a mod 4", "true or false"),
            ("a mod b = 0", "a = 6, b = 0"),
            (&"(".repeat(50), "deep"),
            (&"1".repeat(500), "200"),
        ] {
            let said = holds(typed, [6, 0]).unwrap_err();
            assert!(said.contains(cause), "{typed}: {said}");
        }
    }
}
