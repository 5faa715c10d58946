//! Rules that are built by ticking boxes.

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename = "Form")]
pub struct RuleForm {
    /// Whether each amount from 1 up may be taken.
    pub amounts: [bool; 20],
    /// An octal code, from the digit before its point.
    pub digits: [u8; 6],
}

impl Default for RuleForm {
    fn default() -> Self {
        Self {
            amounts: std::array::from_fn(|index| [1, 3, 4].contains(&(index + 1))),
            digits: [0, 0, 7, 0, 0, 0],
        }
    }
}

impl RuleForm {
    pub fn subtraction(&self) -> String {
        let amounts: Vec<_> = (1u32..)
            .zip(self.amounts)
            .filter(|(_, chosen)| *chosen)
            .map(|(amount, _)| amount.to_string())
            .collect();
        format!("subtract({})", amounts.join(","))
    }

    pub fn octal(&self) -> String {
        let fraction: String = self.digits[1..].iter().map(u8::to_string).collect();
        format!(
            "octal({}.{:0<1})",
            self.digits[0],
            fraction.trim_end_matches('0')
        )
    }
}
