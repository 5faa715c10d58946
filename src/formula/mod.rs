//! Formulas for a table's answers, as data: working one out, reading one from a guess, and writing
//! it as a guess or as a program in C++ or Python.

mod program;
mod read;
mod slope;
mod term;
#[cfg(test)]
mod tests;
mod variables;
mod write;

pub use program::{Solution, program};
pub use read::read_guess;
pub use slope::Slope;
pub use term::{Inputs, Term};
pub use variables::Variables;
pub use write::Language;

/// A term, and the few positions at which it does not hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub term: Term,
    pub exceptions: Vec<Exception>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exception {
    pub numbers: Vec<i64>,
    /// The true answer there: a value, or 1 or 0 for a condition.
    pub answer: i64,
}

impl From<Term> for Formula {
    fn from(term: Term) -> Self {
        Self {
            term,
            exceptions: Vec::new(),
        }
    }
}

impl Formula {
    /// A condition gives 1 or 0. `None` where it has no value.
    pub fn evaluate(&self, inputs: Inputs) -> Option<i64> {
        match self
            .exceptions
            .iter()
            .find(|exception| exception.numbers == inputs.numbers)
        {
            Some(exception) => Some(exception.answer),
            None => self.term.evaluate(inputs),
        }
    }

    /// An exception's answer, as a term of the formula's kind.
    fn answer_of(&self, exception: &Exception) -> Term {
        if self.term.is_condition() {
            Term::Truth(exception.answer != 0)
        } else {
            Term::Number(exception.answer)
        }
    }

    /// The formula as a guess.
    pub fn as_guess(&self, variables: &Variables) -> String {
        let written = |term: &Term| write::expression(term, variables, Language::Rhai);
        if self.exceptions.is_empty() {
            return written(&self.term);
        }
        let tuple = |items: Vec<String>| match &items[..] {
            [only] => only.clone(),
            _ => format!("[{}]", items.join(", ")),
        };
        let mut cases = String::new();
        for exception in &self.exceptions {
            let numbers = tuple(exception.numbers.iter().map(i64::to_string).collect());
            cases += &format!("{numbers} => {}, ", written(&self.answer_of(exception)));
        }
        let subject = tuple(
            (0..variables.count)
                .map(|index| variables.name(index))
                .collect(),
        );
        format!("switch {subject} {{ {cases}_ => {} }}", written(&self.term))
    }
}
