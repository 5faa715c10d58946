//! Reading sums and their terms: signs, brackets, switches and tinies.

use super::Parser;
use crate::games::tree::Tree;
use crate::math::Dyadic;
use crate::math::partizan::{Canonical, NumberUpStar};
use crate::notation::{ErrorCode, Parsed, Reader};
use crate::text::msg;
use crate::work::Halt;

const LOWERED_DIGITS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// The sign of a tiny, or of its negative.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TinySign {
    Tiny,
    Miny,
}

/// Takes `tiny`, `⧾` or `+_`, or one of their negatives. If none is next, it takes nothing.
pub fn eat_tiny_sign(reader: &mut Reader) -> Option<TinySign> {
    let mut ahead = reader.clone();
    let sign = if ahead.eat_name("tiny") || ahead.eat('⧾') {
        TinySign::Tiny
    } else if ahead.eat_name("miny") || ahead.eat('⧿') {
        TinySign::Miny
    } else {
        eat_sign_with_subscript(&mut ahead)?
    };
    ahead.eat('_');
    reader.at = ahead.at;
    Some(sign)
}

/// Takes a plus or a minus, which is that of a tiny or a miny only if a subscript follows.
fn eat_sign_with_subscript(reader: &mut Reader) -> Option<TinySign> {
    let sign = if reader.eat('-') {
        TinySign::Miny
    } else if reader.eat('+') {
        TinySign::Tiny
    } else {
        return None;
    };
    match reader.peek() {
        Some('_' | '₀'..='₉') => Some(sign),
        _ => None,
    }
}

/// What follows the signs of a term.
enum TermKind {
    Tiny,
    Switch,
    Bracketed,
    Braces,
    Named,
}

/// What the start of a term says about it.
struct TermStart {
    kind: TermKind,
    is_negative: bool,
}

impl Parser<'_, '_, '_> {
    pub(super) fn sum(&mut self) -> Parsed<Tree> {
        let first = self.term()?;
        let at = self.reader.at;
        if !self.has_another_term() {
            return Ok(first);
        }
        // Canonical forms belong to normal play.
        if self.reader.convention.is_misere() {
            let cause = msg!("value-misere");
            return self.fail(self.reader.at, ErrorCode::MisereArithmetic, cause);
        }
        // Reading goes on if the arithmetic halts, so a mistake in a later term is reported first.
        let mut total = first.canonical_form(&mut self.store);
        while self.has_another_term() {
            let term = self.term()?;
            total = total.and_then(|total| self.add_term(total, &term));
        }
        let tree = total
            .and_then(|total| self.tree_of(total))
            .map_err(|_| self.too_large(at))?;
        self.within_limits(tree, at)
    }

    fn add_term(&mut self, total: Canonical, term: &Tree) -> Result<Canonical, Halt> {
        let term = term.canonical_form(&mut self.store)?;
        self.store.sum(total, term)
    }

    fn has_another_term(&mut self) -> bool {
        match self.peek_past_spaces() {
            Some('-' | '±' | '⧾' | '⧿') => true,
            Some('+') => !self.plus_starts_part(),
            _ => false,
        }
    }

    /// Whether the plus that comes next starts another part of the position, as it does outside
    /// all brackets if a game's name follows, or nothing. The letter v is a down, not a name.
    fn plus_starts_part(&self) -> bool {
        let mut ahead = self.reader.clone();
        ahead.advance();
        ahead.skip_spaces();
        let is_name = ahead
            .peek()
            .is_none_or(|letter| letter.is_alphabetic() && letter != 'v');
        self.depth == 0 && is_name && eat_tiny_sign(&mut ahead).is_none()
    }

    fn term(&mut self) -> Parsed<Tree> {
        let TermStart { kind, is_negative } = self.term_start();
        let at = self.reader.at;
        let tree = match kind {
            TermKind::Tiny => self.nested(Self::tiny)?,
            TermKind::Switch => self.nested(Self::switch)?,
            TermKind::Bracketed => self.nested(Self::bracketed)?,
            TermKind::Braces => self.nested(Self::braces)?,
            TermKind::Named => return self.named(is_negative),
        };
        let signed = if is_negative { tree.mirrored() } else { tree };
        self.within_limits(signed, at)
    }

    /// Takes a term's signs, up to and including that of a tiny or a switch.
    fn term_start(&mut self) -> TermStart {
        let mut is_negative = false;
        let kind = loop {
            let next = self.peek_past_spaces();
            if let Some(sign) = eat_tiny_sign(self.reader) {
                is_negative ^= sign == TinySign::Miny;
                break TermKind::Tiny;
            }
            match next {
                Some('-') => {
                    self.reader.advance();
                    is_negative = !is_negative;
                }
                Some('+') => {
                    self.reader.advance();
                    // With no space between them, a plus and a minus are a way to type ±.
                    if self.reader.peek() == Some('-') {
                        self.reader.advance();
                        break TermKind::Switch;
                    }
                }
                Some('±') => {
                    self.reader.advance();
                    break TermKind::Switch;
                }
                Some('(') => break TermKind::Bracketed,
                Some('{') => break TermKind::Braces,
                _ => break TermKind::Named,
            }
        };
        TermStart { kind, is_negative }
    }

    /// Tiny G is {0||0|-G}.
    fn tiny(&mut self) -> Parsed<Tree> {
        let subscript = match self.count_in(LOWERED_DIGITS)? {
            Some(number) => Tree::Named(Dyadic::new(number.into(), 0).into()),
            None => self.term()?,
        };
        let just_zero = || vec![Tree::Named(NumberUpStar::nimber(0))];
        let threat = Tree::of_options([just_zero(), vec![subscript.mirrored()]]);
        Ok(Tree::of_options([just_zero(), vec![threat]]))
    }

    /// ±G is {G|-G}, and ±{G,H} is {G,H|-G,-H}.
    fn switch(&mut self) -> Parsed<Tree> {
        let options = match self.peek_past_spaces() {
            Some(open @ ('{' | '(')) if self.is_at_bracketed_list() => {
                self.reader.advance();
                let list = self.list()?;
                self.reader.expect(if open == '{' { '}' } else { ')' })?;
                list
            }
            _ => vec![self.term()?],
        };
        let negatives = Tree::all_mirrored(&options);
        Ok(Tree::of_options([options, negatives]))
    }

    /// Whether the brackets that come next hold a comma of their own, and no bar of their own.
    fn is_at_bracketed_list(&self) -> bool {
        let mut ahead = self.reader.clone();
        let mut depth = 0;
        let mut has_comma = false;
        while let Some(next) = ahead.peek() {
            match next {
                '{' | '(' => depth += 1,
                '}' | ')' if depth == 1 => break,
                '}' | ')' => depth -= 1,
                '|' | '‖' if depth == 1 => return false,
                ',' if depth == 1 => has_comma = true,
                _ => {}
            }
            ahead.advance();
        }
        has_comma
    }

    fn bracketed(&mut self) -> Parsed<Tree> {
        self.reader.advance();
        let tree = self.sum()?;
        self.reader.expect(')')?;
        Ok(tree)
    }
}
