//! Reading a value: numbers, ups and stars, braces with any run of bars, and arithmetic.

use super::Tree;

use crate::games::reader::{Read, Reader};
use crate::math::partizan::{Nus, Value, Values};
use crate::math::{Budget, Dyadic, Halt, Limits, Player};
use crate::rules::Part;
use crate::text::{Msg, msg};

const DEEPEST: usize = 100;
/// The values that one tree may hold. A sum of twenty switches is short to type, and has a million.
const LARGEST: usize = 200_000;
/// Reading has no Stop button, so its arithmetic gets a fixed allowance.
const WORK: u64 = 3_000_000;

struct Parser<'r, 'a, 'b> {
    reader: &'r mut Reader<'a>,
    values: Values<'b>,
    depth: usize,
    size: usize,
}

fn parse<T>(reader: &mut Reader, finish: impl FnOnce(&mut Parser, Tree) -> Read<T>) -> Read<T> {
    let budget = Budget::new(Limits { time: None, memory: 64 << 20, ..Limits::default() });
    let mut parser = Parser { reader, values: Values::new(&budget), depth: 0, size: 0 };
    let left = WORK.saturating_sub(parser.reader.work);
    let result = budget.within(left, || parser.sum().and_then(|tree| finish(&mut parser, tree)));
    parser.reader.work += budget.spent();
    result
}

pub fn read(reader: &mut Reader) -> Read<Vec<Part>> {
    parse(reader, |_, tree| Ok(vec![Part::new(tree)]))
}

/// The canonical form of a typed value, in the notation. Equal values give equal texts.
pub fn canonical_text(text: &str) -> Read<String> {
    parse(&mut Reader::new(text), |parser, tree| {
        if parser.peek().is_some() {
            return Err(parser.reader.unexpected());
        }
        let text = tree.worth(&mut parser.values).and_then(|value| parser.values.notation(value, 8 * LARGEST));
        text.ok().flatten().ok_or_else(|| parser.too_large(0))
    })
}

impl Parser<'_, '_, '_> {
    fn peek(&mut self) -> Option<char> {
        self.reader.skip_spaces();
        self.reader.peek()
    }

    fn fault<T>(&self, at: usize, code: &'static str, cause: Msg) -> Read<T> {
        Err(self.reader.mistake(at, code, cause))
    }

    fn too_large(&self, at: usize) -> crate::games::Mistake {
        self.reader.mistake(at, "limit", msg!("value-too-large"))
    }

    fn not_dyadic(&self, start: usize) -> crate::games::Mistake {
        let mut back = self.reader.clone();
        back.at = start;
        let found = crate::text::abridge(&back.rest()[..self.reader.at - start], 40);
        self.reader.mistake(start, "not-dyadic", msg!("value-not-dyadic", found))
    }

    fn checked(&self, tree: Tree, at: usize) -> Read<Tree> {
        match () {
            () if tree.depth() > DEEPEST => self.fault(at, "limit", msg!("value-too-deep", most = DEEPEST)),
            () if tree.size() > LARGEST => Err(self.too_large(at)),
            () => Ok(tree),
        }
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Read<Tree>) -> Read<Tree> {
        let at = self.reader.at;
        self.depth += 1;
        if self.depth > DEEPEST {
            return self.fault(at, "limit", msg!("value-too-deep", most = DEEPEST));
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
        let starts_part = self.depth == 0 && ahead.peek().is_none_or(|letter| letter.is_alphabetic() && letter != 'v');
        matches!(next, Some('-' | '±')) || next == Some('+') && !starts_part
    }

    fn sum(&mut self) -> Read<Tree> {
        let (first, at) = (self.term()?, self.reader.at);
        if !self.has_term() {
            return Ok(first);
        }
        if self.reader.misere {
            return self.fault(self.reader.at, "misere-arithmetic", msg!("value-misere"));
        }
        let mut total = first.worth(&mut self.values);
        while self.has_term() {
            let term = self.term()?;
            total = total.and_then(|total| term.worth(&mut self.values).and_then(|term| self.values.sum(total, term)));
        }
        let tree = total.and_then(|total| self.tree_of(total, &mut 0)).map_err(|_| self.too_large(at))?;
        self.checked(tree, at)
    }

    fn tree_of(&mut self, value: Value, size: &mut usize) -> Result<Tree, Halt> {
        self.values.budget.descend()?;
        *size += 1;
        match self.values.nus(value) {
            // What is printed must read back.
            Some(nus) if nus.number.terms().0.bits() > 63 || nus.ups.unsigned_abs() >> 63 > 0 => Err(Halt::Memory),
            Some(nus) => Ok(Tree::Named(nus.clone())),
            None if *size > LARGEST => Err(Halt::Memory),
            None => {
                let mut side = |player| -> Result<Vec<_>, _> {
                    self.values.options(value, player)?.into_iter().map(|option| self.tree_of(option, size)).collect()
                };
                Ok(Tree::of([side(Player::Left)?, side(Player::Right)?]))
            }
        }
    }

    fn term(&mut self) -> Read<Tree> {
        let (mut negative, mut switch) = (false, false);
        while let Some(sign @ ('+' | '-' | '±')) = self.peek() {
            self.reader.advance();
            if sign == '±' || sign == '+' && self.reader.peek() == Some('-') {
                let _ = sign == '+' && self.reader.eat('-');
                switch = true;
                break;
            }
            negative ^= sign == '-';
        }
        let (at, tree) = (
            self.reader.at,
            match self.peek() {
                _ if switch => {
                    self.nested(|parser| parser.term().map(|x| Tree::of([vec![x.clone()], vec![x.mirrored()]])))?
                }
                Some('(') => self.nested(Self::bracketed)?,
                Some('{') => self.nested(Self::braces)?,
                _ => return self.named(negative).map(Tree::Named),
            },
        );
        self.checked(if negative { tree.mirrored() } else { tree }, at)
    }

    fn bracketed(&mut self) -> Read<Tree> {
        self.reader.advance();
        let tree = self.sum()?;
        self.reader.expect(')').map(|()| tree)
    }

    fn count(&mut self) -> Read<Option<u64>> {
        if !self.reader.at_number() {
            return Ok(None);
        }
        let (at, digits) = (self.reader.at, self.reader.take_while(|digit| digit.is_ascii_digit()));
        let found = crate::text::abridge(&digits, 30);
        digits
            .parse::<i64>()
            .map(|count| Some(count.unsigned_abs()))
            .or_else(|_| self.fault(at, "limit", msg!("number-past-machine", found)))
    }

    /// A number, then ups or downs, then a star. A minus belongs to the number, if there is one.
    fn named(&mut self, negative: bool) -> Read<Nus> {
        let (start, mut nus) = (self.reader.at, Nus::nimber(0));
        self.size += 1;
        if self.size > LARGEST {
            return Err(self.too_large(start));
        }
        let numerator = self.count()?;
        if let Some(mut numerator) = numerator {
            let denominator = if self.reader.peek() == Some('.') {
                self.reader.advance();
                let places = self.reader.take_while(|digit| digit.is_ascii_digit());
                let whole = format!("{numerator}{places}").parse().ok().filter(|_| (1..19).contains(&places.len()));
                numerator = whole.ok_or_else(|| self.not_dyadic(start))?;
                10u64.pow(places.len() as u32)
            } else if self.reader.eat('/') {
                self.reader.skip_spaces();
                self.count()?
                    .map_or_else(|| self.fault(self.reader.at, "missing-number", msg!("number-missing")), Ok)?
            } else {
                1
            };
            let common = num_integer::gcd(numerator, denominator).max(1);
            if !(denominator / common).is_power_of_two() || (numerator / common) >> 63 > 0 {
                return Err(self.not_dyadic(start));
            }
            nus.number = Dyadic::new((numerator / common).into(), (denominator / common).ilog2().into());
        }
        // An input method types the caret as two ellipses.
        for (arrows, sign) in [("^↑…", 1), ("v↓", -1)] {
            let run = self.reader.take_while(|arrow| nus.ups == 0 && arrows.contains(arrow)).replace("……", "^");
            let run = run.chars().count() as u64;
            nus.ups += sign * i128::from(if run == 1 { self.count()?.unwrap_or(1) } else { run });
        }
        if matches!(self.reader.peek(), Some('*' | '∗')) {
            self.reader.advance();
            nus.star = self.count()?.unwrap_or(1);
        }
        match (self.reader.at == start, negative, numerator) {
            (true, ..) => self.fault(start, "missing-value", msg!("value-missing")),
            (_, true, Some(_)) => Ok(Nus { number: -&nus.number, ..nus }),
            (_, true, None) => Ok(nus.negative()),
            (_, false, _) => Ok(nus),
        }
    }

    fn braces(&mut self) -> Read<Tree> {
        self.reader.advance();
        let (start, mut lists, mut bars) = (self.reader.at, Vec::new(), Vec::new());
        loop {
            let mut list = Vec::new();
            while !matches!(self.peek(), None | Some('|' | '}')) && (list.is_empty() || self.reader.eat(',')) {
                list.push(self.sum()?);
            }
            lists.push(list);
            match (self.reader.at, self.reader.take_while(|bar| bar == '|').len()) {
                (_, 0) => break,
                (at, _) if bars.len() >= 10 * DEEPEST => return Err(self.too_large(at)),
                bar => bars.push(bar),
            }
        }
        self.reader.expect('}')?;
        self.size += 1;
        if bars.is_empty() {
            self.fault(start, "syntax", msg!("value-no-bar"))
        } else {
            self.divided(&mut lists, &bars)
        }
    }

    /// The longest run of bars divides Left from Right, and shorter runs make a game on either side of it.
    fn divided(&self, lists: &mut [Vec<Tree>], bars: &[(usize, usize)]) -> Read<Tree> {
        let main = (0..bars.len()).max_by_key(|&index| bars[index].1).unwrap_or(0);
        if bars[..main].iter().any(|bar| bar.1 == bars[main].1) {
            return self.fault(bars[main].0, "syntax", msg!("value-ambiguous-bars"));
        }
        if bars[main].1 > DEEPEST {
            return self.fault(bars[main].0, "limit", msg!("value-too-deep", most = DEEPEST));
        }
        let (left, right) = lists.split_at_mut(main + 1);
        let side = |lists: &mut [Vec<Tree>], bars: &[_]| match bars {
            [] => Ok(std::mem::take(&mut lists[0])),
            _ => self.divided(lists, bars).map(|tree| vec![tree]),
        };
        Ok(Tree::of([side(left, &bars[..main])?, side(right, &bars[main + 1..])?]))
    }
}
