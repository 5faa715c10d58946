//! A term as an expression of Rhai, C++ or Python.
//!
//! The three disagree on how tightly the operators on bits bind, so those always get brackets.

use super::{Term, Variables};
use crate::script::{Fold, Function, Operator};
use crate::tables::LIST;

/// The name of `Term::Item`.
const ITEM: &str = "x";
/// The name of the function that gives the value, in a program.
pub(super) const VALUE_FUNCTION: &str = "value";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rhai,
    Cpp,
    Python,
}

/// How tightly the outermost operator of a text binds, the loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Loose,
    Bits,
    Comparison,
    Sum,
    Product,
    Power,
    Atom,
}

struct Written {
    text: String,
    precedence: Precedence,
}

impl Written {
    fn atom(text: String) -> Self {
        Self {
            text,
            precedence: Precedence::Atom,
        }
    }

    /// The text, in brackets unless it binds at least so tightly.
    fn at_least(self, precedence: Precedence) -> String {
        if self.precedence >= precedence {
            self.text
        } else {
            format!("({})", self.text)
        }
    }
}

pub(super) fn expression(term: &Term, variables: &Variables, language: Language) -> String {
    Writer {
        variables,
        language,
    }
    .write(term)
    .text
}

struct Writer<'a> {
    variables: &'a Variables,
    language: Language,
}

impl Writer<'_> {
    fn write(&self, term: &Term) -> Written {
        let loose = |text: String| Written {
            text,
            precedence: Precedence::Loose,
        };
        let is_python = self.language == Language::Python;
        match term {
            Term::Number(number) if *number < 0 => loose(number.to_string()),
            Term::Number(number) => Written::atom(number.to_string()),
            Term::Truth(truth) if is_python => {
                Written::atom(if *truth { "True" } else { "False" }.to_owned())
            }
            Term::Truth(truth) => Written::atom(truth.to_string()),
            Term::Variable(index) => Written::atom(self.variables.name(*index)),
            Term::Item => Written::atom(ITEM.to_owned()),
            Term::Operation(operator, sides) => self.operation(*operator, sides),
            Term::Function(function, arguments) => self.function(*function, arguments),
            Term::Floor(slope, x) if self.language == Language::Rhai => {
                self.write(&slope.spelt_out(x))
            }
            Term::Floor(slope, x) => {
                let constants = [slope.whole, slope.radicand, slope.divisor].map(Term::Number);
                self.call("floor_times", [&**x].into_iter().chain(&constants))
            }
            Term::Not(condition) => self.negation(condition),
            Term::And(sides) => self.junction(term, if is_python { "and" } else { "&&" }, sides),
            Term::Or(sides) => self.junction(term, if is_python { "or" } else { "||" }, sides),
            Term::If(parts) => loose(self.conditional(parts)),
            Term::Lookup(table, index) => {
                let kind = if self.language == Language::Cpp {
                    "vector<ll>"
                } else {
                    ""
                };
                Written::atom(format!(
                    "{kind}{}[{}]",
                    self.numbers(table),
                    self.write(index).text
                ))
            }
            Term::Among(term, numbers) => self.membership(term, "in", numbers),
            Term::Fold(fold, item) => self.fold(*fold, item),
            Term::Count(condition) if self.language == Language::Rhai => Written::atom(format!(
                "{LIST}.filter(|{ITEM}| {}).len()",
                self.write(condition).text
            )),
            Term::Count(condition) => self.fold(Fold::Sum, condition),
            Term::CountOf(wanted) => Written::atom(self.count_of(&self.write(wanted).text)),
            Term::Columns(modulus) => Written::atom(format!("uneven_columns({LIST}, {modulus})")),
            Term::Sorted(index) => Written::atom(format!("sorted({LIST})[{index}]")),
            Term::ValueAt(last) => {
                let others: Vec<_> = (0..self.variables.count - 1).map(Term::Variable).collect();
                self.call(VALUE_FUNCTION, others.iter().chain([&**last]))
            }
        }
    }

    fn call<'t>(&self, name: &str, arguments: impl IntoIterator<Item = &'t Term>) -> Written {
        let arguments: Vec<_> = arguments
            .into_iter()
            .map(|term| self.write(term).text)
            .collect();
        Written::atom(format!("{name}({})", arguments.join(", ")))
    }

    fn function(&self, function: Function, arguments: &[Term]) -> Written {
        match (self.language, function) {
            // A literal is an `int`, which these would not take beside a `long long`.
            (Language::Cpp, Function::Min | Function::Max) => {
                self.call(&format!("{}<ll>", function.name()), arguments)
            }
            _ => self.call(function.name(), arguments),
        }
    }

    fn operation(&self, operator: Operator, sides: &[Term; 2]) -> Written {
        if let Some(special) = self.special_operation(operator, sides) {
            return special;
        }
        let (precedence, left, right) = match operator {
            Operator::Add | Operator::Subtract => {
                (Precedence::Sum, Precedence::Sum, Precedence::Product)
            }
            Operator::Multiply | Operator::Divide | Operator::Remainder => {
                (Precedence::Product, Precedence::Product, Precedence::Power)
            }
            Operator::Power => (Precedence::Power, Precedence::Atom, Precedence::Atom),
            _ if operator.is_comparison() => {
                (Precedence::Comparison, Precedence::Sum, Precedence::Sum)
            }
            _ => (Precedence::Bits, Precedence::Atom, Precedence::Atom),
        };
        let continues_chain = matches!(&sides[0], Term::Operation(inner, _) if *inner == operator);
        let left = if continues_chain && precedence == Precedence::Bits {
            precedence
        } else {
            left
        };
        let mut left = self.write(&sides[0]).at_least(left);
        let may_outgrow_int = matches!(operator, Operator::ShiftLeft | Operator::Multiply);
        if self.language == Language::Cpp
            && may_outgrow_int
            && matches!(sides[0], Term::Number(0..))
        {
            left += "LL";
        }
        let symbol = match (self.language, operator) {
            (Language::Python, Operator::Divide) => "//",
            _ => operator.symbol(),
        };
        Written {
            text: format!("{left} {symbol} {}", self.write(&sides[1]).at_least(right)),
            precedence,
        }
    }

    /// Where a language lacks the operator, means something else by it, or has a plainer way.
    fn special_operation(&self, operator: Operator, sides: &[Term; 2]) -> Option<Written> {
        // Python rounds down where the others round towards zero.
        let has_sign = self.language == Language::Python && sides.iter().any(may_be_negative);
        Some(match (operator, sides) {
            (Operator::Power, _) if self.language == Language::Cpp => self.call("power", sides),
            (Operator::Divide, _) if has_sign => self.call("quotient", sides),
            (Operator::Remainder, _) if has_sign => self.call("remainder", sides),
            (Operator::Greater | Operator::Unequal, [Term::Count(condition), Term::Number(0)])
                if self.language == Language::Rhai =>
            {
                Written::atom(format!(
                    "{LIST}.some(|{ITEM}| {})",
                    self.write(condition).text
                ))
            }
            _ => return None,
        })
    }

    fn negation(&self, condition: &Term) -> Written {
        match (self.language, condition) {
            (Language::Rhai, Term::Among(term, numbers)) => self.membership(term, "!in", numbers),
            (Language::Python, Term::Among(term, numbers)) => {
                self.membership(term, "not in", numbers)
            }
            (language, _) => {
                let sign = if language == Language::Python {
                    "not "
                } else {
                    "!"
                };
                let text = format!("{sign}{}", self.write(condition).at_least(Precedence::Atom));
                Written {
                    text,
                    precedence: Precedence::Comparison,
                }
            }
        }
    }

    /// `whole` is the conjunction or the disjunction of `sides`.
    fn junction(&self, whole: &Term, word: &str, sides: &[Term; 2]) -> Written {
        let [left, right] = sides.each_ref().map(|side| {
            let is_alike = std::mem::discriminant(side) == std::mem::discriminant(whole);
            self.write(side).at_least(if is_alike {
                Precedence::Loose
            } else {
                Precedence::Comparison
            })
        });
        Written {
            text: format!("{left} {word} {right}"),
            precedence: Precedence::Loose,
        }
    }

    fn conditional(&self, parts: &[Term; 3]) -> String {
        if self.language == Language::Rhai {
            let [condition, then, otherwise] = parts.each_ref().map(|part| self.write(part).text);
            return format!("if {condition} {{ {then} }} else {{ {otherwise} }}");
        }
        let [condition, then, otherwise] = parts
            .each_ref()
            .map(|part| self.write(part).at_least(Precedence::Comparison));
        match self.language {
            Language::Python => format!("{then} if {condition} else {otherwise}"),
            _ => format!("{condition} ? {then} : {otherwise}"),
        }
    }

    fn numbers(&self, numbers: &[i64]) -> String {
        let texts: Vec<_> = numbers.iter().map(i64::to_string).collect();
        match self.language {
            Language::Cpp => format!("{{{}}}", texts.join(", ")),
            _ => format!("[{}]", texts.join(", ")),
        }
    }

    fn membership(&self, term: &Term, word: &str, numbers: &[i64]) -> Written {
        let numbers = self.numbers(numbers);
        if self.language == Language::Cpp {
            return Written::atom(format!("among({}, {numbers})", self.write(term).text));
        }
        let text = format!(
            "{} {word} {numbers}",
            self.write(term).at_least(Precedence::Sum)
        );
        Written {
            text,
            precedence: Precedence::Comparison,
        }
    }

    fn fold(&self, fold: Fold, item: &Term) -> Written {
        let mapped = self.write(item).text;
        let list = match self.language {
            _ if *item == Term::Item => LIST.to_owned(),
            Language::Rhai => format!("{LIST}.map(|{ITEM}| {mapped})"),
            Language::Cpp => format!("each({LIST}, [](ll {ITEM}) -> ll {{ return {mapped}; }})"),
            Language::Python => format!("[{mapped} for {ITEM} in {LIST}]"),
        };
        let suffix = if self.language == Language::Cpp {
            "_of"
        } else {
            ""
        };
        Written::atom(format!("{}{suffix}({list})", fold.name()))
    }

    fn count_of(&self, wanted: &str) -> String {
        match self.language {
            Language::Rhai => format!("count({LIST}, {wanted})"),
            Language::Cpp => format!("count_of({LIST}, {wanted})"),
            Language::Python => format!("{LIST}.count({wanted})"),
        }
    }
}

/// It errs towards yes. A position's numbers are never negative.
fn may_be_negative(term: &Term) -> bool {
    match term {
        Term::Function(Function::Abs, _) => false,
        Term::Number(number) => *number < 0,
        Term::Operation(Operator::Subtract, _) => true,
        Term::Lookup(table, _) => table.iter().any(|&entry| entry < 0),
        _ => term.children().iter().any(may_be_negative),
    }
}
