//! Rules that are built by ticking boxes.

use serde::{Deserialize, Serialize};

/// The boxes of a subtraction game and of an octal game. It is stored with these names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Form")]
pub struct RuleForm {
    /// Whether each amount from 1 up may be taken.
    pub amounts: [bool; 20],
    /// An octal code, from the digit before its point.
    pub digits: [u8; 6],
}

impl Default for RuleForm {
    /// `subtract(1,3,4)`, and Dawson's Kayles.
    fn default() -> Self {
        Self {
            amounts: std::array::from_fn(|index| [1, 3, 4].contains(&(index + 1))),
            digits: [0, 0, 7, 0, 0, 0],
        }
    }
}

impl RuleForm {
    /// The subtraction game's head in the notation, such as `subtract(1,3,4)`.
    pub fn subtraction(&self) -> String {
        let mut amounts = Vec::new();
        for (amount, is_ticked) in (1u32..).zip(self.amounts) {
            if is_ticked {
                amounts.push(amount.to_string());
            }
        }
        format!("subtract({})", amounts.join(","))
    }

    /// The octal game's head in the notation, such as `octal(0.07)`.
    pub fn octal(&self) -> String {
        let whole = self.digits[0];
        let all_places: String = self.digits[1..].iter().map(u8::to_string).collect();
        let places = match all_places.trim_end_matches('0') {
            "" => "0",
            places => places,
        };
        format!("octal({whole}.{places})")
    }
}
