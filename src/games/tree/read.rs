//! Reading a value: numbers, ups and stars, braces with any run of bars, and arithmetic.

use super::Tree;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore, NumberUpStar};
use crate::notation::ErrorCode;
use crate::notation::{Parsed, Reader};
use crate::rules::Part;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, Limits};

pub(super) const DEEPEST: usize = 100;
/// The values that one tree may hold. A sum of twenty switches is short to type, and has a million.
pub(super) const LARGEST: usize = 200_000;
/// Reading has no Stop button, so its arithmetic gets a fixed allowance.
const WORK: u64 = 3_000_000;
/// For an answer, which is read while the window waits.
const ANSWER_WORK: u64 = 20_000;

pub(super) struct Parser<'r, 'a, 'b> {
    pub reader: &'r mut Reader<'a>,
    pub values: CanonicalStore<'b>,
    depth: usize,
    pub size: usize,
}

fn parse<T>(reader: &mut Reader, finish: impl FnOnce(&mut Parser, Tree) -> Parsed<T>) -> Parsed<T> {
    let budget = Budget::new(Limits {
        time: None,
        memory: 64 << 20,
        ..Limits::default()
    });
    let mut parser = Parser {
        reader,
        values: CanonicalStore::new(&budget),
        depth: 0,
        size: 0,
    };
    let left = WORK.saturating_sub(parser.reader.work);
    let result = budget.within(left, || {
        parser.sum().and_then(|tree| finish(&mut parser, tree))
    });
    parser.reader.work += budget.spent();
    parser.reader.charge(budget.spent(), 0)?;
    result
}

/// Whether a value comes next that needs no `game` before it. Bare numbers do, since they may be meant as heaps.
pub fn starts_value(reader: &Reader) -> bool {
    let mut ahead = reader.clone();
    let sign = ahead.take_while(|sign| "+- ".contains(sign));
    if !ahead.take_while(|digit| digit.is_ascii_digit()).is_empty() {
        return ahead.peek().is_some_and(|next| {
            next == '/' || "↑↓⇑⇓".contains(next) || super::named::is_fraction(next)
        }) || sign.contains("+-");
    }
    match ahead.peek() {
        Some('{') => ahead.rest().contains(['|', '｜', '‖']) || sign.contains("+-"),
        Some(next) if "±*∗^↑↓⇑⇓".contains(next) || super::named::is_fraction(next) => {
            true
        }
        _ => tiny_sign(&mut reader.clone()).is_some(),
    }
}

/// Takes `tiny`, `⧾` or `+_`, or one of their negatives. Returns whether it is negative.
fn tiny_sign(reader: &mut Reader) -> Option<bool> {
    let mut ahead = reader.clone();
    let is_miny = if ahead.eat_name("tiny") || ahead.eat('⧾') {
        false
    } else if ahead.eat_name("miny") || ahead.eat('⧿') {
        true
    } else {
        let is_miny = ahead.eat('-');
        let has_sign = is_miny || ahead.eat('+');
        ahead
            .peek()
            .filter(|next| has_sign && matches!(next, '_' | '₀'..='₉'))?;
        is_miny
    };
    ahead.eat('_');
    reader.at = ahead.at;
    Some(is_miny)
}

pub fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    parse(reader, |_, tree| Ok(vec![Part::new(tree)]))
}

/// The canonical form of a typed value, in the notation. Equal values give equal texts.
pub fn canonical_text(text: &str) -> Parsed<String> {
    canonical(&mut Reader::new(text))
}

/// As `canonical_text`, with little time for arithmetic.
pub fn canonical_answer(text: &str) -> Parsed<String> {
    let mut reader = Reader::new(text);
    reader.work = WORK - ANSWER_WORK;
    canonical(&mut reader)
}

fn canonical(reader: &mut Reader) -> Parsed<String> {
    parse(reader, |parser, tree| {
        if parser.peek().is_some() {
            return Err(parser.reader.unexpected());
        }
        let text = tree
            .worth(&mut parser.values)
            .and_then(|value| parser.values.notation(value, 8 * LARGEST));
        text.ok().flatten().ok_or_else(|| parser.too_large(0))
    })
}

impl Parser<'_, '_, '_> {
    fn peek(&mut self) -> Option<char> {
        self.reader.skip_spaces();
        self.reader.peek()
    }

    pub(super) fn fault<T>(&self, at: usize, code: ErrorCode, cause: Msg) -> Parsed<T> {
        Err(self.reader.error(at, code, cause))
    }

    pub(super) fn too_large(&self, at: usize) -> crate::notation::NotationError {
        self.reader
            .error(at, ErrorCode::Limit, msg!("value-too-large"))
    }

    fn checked(&self, tree: Tree, at: usize) -> Parsed<Tree> {
        match () {
            () if tree.depth() > DEEPEST => {
                self.fault(at, ErrorCode::Limit, msg!("value-too-deep", most = DEEPEST))
            }
            () if tree.size() > LARGEST => Err(self.too_large(at)),
            () => Ok(tree),
        }
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed<Tree>) -> Parsed<Tree> {
        let at = self.reader.at;
        self.depth += 1;
        if self.depth > DEEPEST {
            return self.fault(at, ErrorCode::Limit, msg!("value-too-deep", most = DEEPEST));
        }
        let tree = read(self)?;
        self.depth -= 1;
        self.checked(tree, at)
    }

    /// Whether a term follows. A plus before a game's name starts another part instead.
    fn has_term(&mut self) -> bool {
        let (next, mut ahead) = (self.peek(), self.reader.clone());
        ahead.advance();
        ahead.skip_spaces();
        let is_name = ahead
            .peek()
            .is_none_or(|letter| letter.is_alphabetic() && letter != 'v');
        let starts_part = self.depth == 0 && is_name && tiny_sign(&mut ahead).is_none();
        matches!(next, Some('-' | '±' | '⧾' | '⧿')) || next == Some('+') && !starts_part
    }

    fn sum(&mut self) -> Parsed<Tree> {
        let (first, at) = (self.term()?, self.reader.at);
        if !self.has_term() {
            return Ok(first);
        }
        if self.reader.convention.is_misere() {
            return self.fault(
                self.reader.at,
                ErrorCode::MisereArithmetic,
                msg!("value-misere"),
            );
        }
        let mut total = first.worth(&mut self.values);
        while self.has_term() {
            let term = self.term()?;
            total = total.and_then(|total| {
                term.worth(&mut self.values)
                    .and_then(|term| self.values.sum(total, term))
            });
        }
        let tree = total
            .and_then(|total| self.tree_of(total, &mut 0))
            .map_err(|_| self.too_large(at))?;
        self.checked(tree, at)
    }

    pub(super) fn tree_of(&mut self, value: Canonical, size: &mut usize) -> Result<Tree, Halt> {
        self.values.budget.descend()?;
        *size += 1;
        match self.values.nus(value) {
            // What is printed must read back.
            Some(nus)
                if nus.number.lowest_terms().0.bits() > 63 || nus.ups.unsigned_abs() >> 63 > 0 =>
            {
                Err(Halt::Overflow)
            }
            Some(nus) => Ok(Tree::Named(nus.clone())),
            None if *size > LARGEST => Err(Halt::Memory),
            None => {
                let mut side = |player| -> Result<Vec<_>, _> {
                    self.values
                        .options(value, player)?
                        .into_iter()
                        .map(|option| self.tree_of(option, size))
                        .collect()
                };
                Ok(Tree::of([side(Player::Left)?, side(Player::Right)?]))
            }
        }
    }

    fn term(&mut self) -> Parsed<Tree> {
        let mut negative = false;
        let (at, tree) = loop {
            let next = self.peek();
            if let Some(is_miny) = tiny_sign(self.reader) {
                negative ^= is_miny;
                break (self.reader.at, self.nested(Self::tiny)?);
            }
            let at = self.reader.at;
            match next {
                Some(sign @ ('+' | '-' | '±')) => {
                    self.reader.advance();
                    if sign == '±'
                        || sign == '+' && self.reader.peek() == Some('-') && self.reader.eat('-')
                    {
                        break (self.reader.at, self.nested(Self::switch)?);
                    }
                    negative ^= sign == '-';
                }
                Some('(') => break (at, self.nested(Self::bracketed)?),
                Some('{') => break (at, self.nested(Self::braces)?),
                _ => return self.named(negative),
            }
        };
        self.checked(if negative { tree.mirrored() } else { tree }, at)
    }

    /// Tiny G is {0||0|-G}.
    fn tiny(&mut self) -> Parsed<Tree> {
        let index = match self.small_number("₀₁₂₃₄₅₆₇₈₉")? {
            Some(number) => Tree::Named(crate::math::Dyadic::new(number.into(), 0).into()),
            None => self.term()?,
        };
        let zero = || vec![Tree::Named(NumberUpStar::nimber(0))];
        Ok(Tree::of([
            zero(),
            vec![Tree::of([zero(), vec![index.mirrored()]])],
        ]))
    }

    /// ±G is {G|-G}, and ±{G,H} is {G,H|-G,-H}.
    fn switch(&mut self) -> Parsed<Tree> {
        let options = match self.peek() {
            Some(open @ ('{' | '(')) if self.is_list() => {
                self.reader.advance();
                let list = self.list()?;
                self.reader.expect(if open == '{' { '}' } else { ')' })?;
                list
            }
            _ => vec![self.term()?],
        };
        let negatives = options.iter().map(Tree::mirrored).collect();
        Ok(Tree::of([options, negatives]))
    }

    /// Whether the brackets that come next hold a comma of their own, and no bar of their own.
    fn is_list(&self) -> bool {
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

    fn list(&mut self) -> Parsed<Vec<Tree>> {
        let mut list = Vec::new();
        while !matches!(self.peek(), None | Some('|' | '‖' | '}'))
            && (list.is_empty() || self.reader.eat(','))
        {
            list.push(self.sum()?);
        }
        Ok(list)
    }

    fn bracketed(&mut self) -> Parsed<Tree> {
        self.reader.advance();
        let tree = self.sum()?;
        self.reader.expect(')').map(|()| tree)
    }

    fn braces(&mut self) -> Parsed<Tree> {
        self.reader.advance();
        let (start, mut lists, mut bars) = (self.reader.at, Vec::new(), Vec::new());
        loop {
            lists.push(self.list()?);
            match (
                self.reader.at,
                self.reader
                    .take_while(|bar| "|‖".contains(bar))
                    .replace('‖', "||")
                    .len(),
            ) {
                (_, 0) => break,
                (at, _) if bars.len() >= 10 * DEEPEST => return Err(self.too_large(at)),
                bar => bars.push(bar),
            }
        }
        self.reader.expect('}')?;
        self.size += 1;
        if bars.is_empty() {
            self.fault(start, ErrorCode::Syntax, msg!("value-no-bar"))
        } else {
            self.divided(&mut lists, &bars)
        }
    }

    /// The longest run of bars divides Left from Right, and shorter runs make a game on either side of it.
    fn divided(&self, lists: &mut [Vec<Tree>], bars: &[(usize, usize)]) -> Parsed<Tree> {
        let main = (0..bars.len())
            .max_by_key(|&index| bars[index].1)
            .unwrap_or(0);
        if bars[..main].iter().any(|bar| bar.1 == bars[main].1) {
            return self.fault(
                bars[main].0,
                ErrorCode::Syntax,
                msg!("value-ambiguous-bars"),
            );
        }
        if bars[main].1 > DEEPEST {
            return self.fault(
                bars[main].0,
                ErrorCode::Limit,
                msg!("value-too-deep", most = DEEPEST),
            );
        }
        let (left, right) = lists.split_at_mut(main + 1);
        let side = |lists: &mut [Vec<Tree>], bars: &[_]| match bars {
            [] => Ok(std::mem::take(&mut lists[0])),
            _ => self.divided(lists, bars).map(|tree| vec![tree]),
        };
        Ok(Tree::of([
            side(left, &bars[..main])?,
            side(right, &bars[main + 1..])?,
        ]))
    }
}
