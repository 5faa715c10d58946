//! Whether the first release could run a script. A file that carries one which it could not run
//! declares a later format, so that the old program asks for a newer one, and does not blame the
//! script.

use super::tokens::{Token, code_tokens};

const LATER_NAMES: [&str; 12] = [
    "list_moves",
    "is_left",
    "const",
    "sum",
    "xor",
    "sorted",
    "count",
    "uneven_columns",
    "bit_length",
    "prime_factors",
    "power_floor",
    "fibonacci_floor",
];
/// With one argument, these are later too.
const LATER_WITH_AN_ARRAY: [&str; 3] = ["split", "min", "max"];

/// It goes by the words alone, and so errs towards yes.
pub fn needs_later_release(source: &str) -> bool {
    let tokens = code_tokens(source);
    tokens.iter().enumerate().any(|(index, token)| {
        let name = token.text.as_str();
        LATER_NAMES.contains(&name)
            || (LATER_WITH_AN_ARRAY.contains(&name) && has_one_argument(&tokens[index + 1..]))
    })
}

/// `rest` follows the name of a function.
fn has_one_argument(rest: &[Token]) -> bool {
    let mut depth = 0;
    for token in rest {
        depth += token.nesting();
        if depth <= 0 || (depth == 1 && token.text == ",") {
            return token.text == ")";
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::EXAMPLES;

    #[test]
    fn only_the_first_four_examples_suit_the_first_release() {
        for (index, (name, source)) in EXAMPLES.into_iter().enumerate() {
            assert_eq!(needs_later_release(source), index >= 4, "{name}");
        }
    }
}
