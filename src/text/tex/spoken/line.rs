//! Terms joined into one line, with the spaces and brackets that keep their meaning.

/// How a term stands to its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Operand,
    /// An operand that a letter or digit after it would seem to continue: "a_i", "√5" or "log".
    OpenEnded,
    /// "a/b", which needs brackets where it is a factor.
    Fraction,
    /// Such as +. With no operand before it, it is a sign.
    Operation,
    Relation,
    /// An opening bracket.
    Opening,
    Punctuation,
    Space,
    /// A wide space or a new line, which parts two statements.
    Pause,
}

/// A symbol or a whole subformula, in plain text.
pub struct Term {
    role: Role,
    text: String,
}

impl Role {
    pub fn of(self, text: impl Into<String>) -> Term {
        Term {
            role: self,
            text: text.into(),
        }
    }

    fn is_operand(self) -> bool {
        matches!(self, Self::Operand | Self::OpenEnded | Self::Fraction)
    }
}

impl Term {
    /// Whether it multiplies an operand that stands just before it.
    fn is_factor(&self) -> bool {
        let starts_factor = |first: char| first.is_alphanumeric() || "(√⌊⌈".contains(first);
        self.role != Role::Operation && self.text.starts_with(starts_factor)
    }
}

/// The terms side by side. Spaces may be doubled, and may stand at either end.
pub fn join(terms: &[Term]) -> String {
    let mut line = String::new();
    let mut follows_operand = false;
    for (index, term) in terms.iter().enumerate() {
        let next = terms.get(index + 1);
        let is_factor_next = next.is_some_and(Term::is_factor);
        let text = term.text.as_str();
        match term.role {
            Role::Operation if follows_operand && next.is_some() => push_spaced(&mut line, text),
            Role::Relation => push_spaced(&mut line, text),
            Role::Fraction => {
                let is_divided = next.is_some_and(|next| next.text == "/");
                if is_factor_next || is_divided || line.ends_with('/') {
                    line.extend(["(", text, ")"]);
                } else if line.ends_with(|last: char| last.is_alphanumeric() || last == ')') {
                    line.extend([" ", text]);
                } else {
                    line.push_str(text);
                }
            }
            Role::OpenEnded if is_factor_next && !starts_with_bracket(next) => {
                line.extend([text, " "]);
            }
            Role::Punctuation if next.is_some() => line.extend([text, " "]),
            Role::Pause if follows_operand && next.is_some() => line.push_str("; "),
            Role::Pause => line.push(' '),
            _ => line.push_str(text),
        }
        if term.role != Role::Space {
            follows_operand = term.role.is_operand();
        }
    }
    line
}

fn push_spaced(line: &mut String, text: &str) {
    line.extend([" ", text, " "]);
}

fn starts_with_bracket(term: Option<&Term>) -> bool {
    term.is_some_and(|term| term.text.starts_with('('))
}

/// `text`, in brackets unless it reads as one thing without them.
pub fn bracketed(text: &str) -> String {
    if is_one_thing(text.trim_start_matches('√')) {
        text.to_owned()
    } else {
        format!("({text})")
    }
}

/// A number, a single symbol, or something in brackets; perhaps with a raised exponent.
fn is_one_thing(text: &str) -> bool {
    let base = text.trim_end_matches(['¹', '²', '³', '′']);
    let is_of_number = |character: char| character.is_ascii_digit() || ".…".contains(character);
    let base = base
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .unwrap_or(base);
    base.chars().count() <= 1 || base.chars().all(is_of_number) || is_in_brackets(base)
}

/// True of "(a + b)", and not of "(a) + (b)".
fn is_in_brackets(text: &str) -> bool {
    let Some(inside) = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
    else {
        return false;
    };
    let mut depth = 0usize;
    for character in inside.chars() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => return false,
            ')' => depth -= 1,
            _ => {}
        }
    }
    true
}
