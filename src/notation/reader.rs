//! The tokens of the notation, read as forgivingly as can be done without guessing.

use num_bigint::BigUint;
use num_traits::{Pow, ToPrimitive, Zero};

use super::{ErrorCode, NotationError, Parsed};
use crate::rules::Convention;
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

pub const MOST_DIGITS: usize = 1000;
pub const MOST_HEAPS: usize = 1_000_000;
/// What a heap takes while it is read and solved.
const HEAP_BYTES: usize = 160;
pub const LONGEST_TEXT: usize = 32 << 20;

/// How large a game's numbers may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberSize {
    Exact,
    Machine,
}

/// What a character typed through an input method, or mended by a word processor, stands for.
fn fold(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0)
            .unwrap_or(character)
            .to_ascii_lowercase(),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '【' | '〔' | '「' => '[',
        '】' | '〕' | '」' => ']',
        '》' | '〉' => '>',
        '×' | '✕' => 'x',
        '⁄' => '/',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        'è' | 'é' | 'È' | 'É' => 'e',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{300}' | '\u{301}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_lowercase(),
    }
}

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// In bytes.
    pub at: usize,
    /// The heaps and digits read so far, since `1e999` is short to type and long to hold.
    heaps: usize,
    digits: usize,
    /// The arithmetic done so far in values, which misère play forbids.
    pub work: u64,
    pub convention: Convention,
    pub budget: Option<&'a Budget>,
    /// Why the budget ended the reading, if it did.
    pub halt: Option<Halt>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            heaps: 0,
            digits: 0,
            work: 0,
            convention: Convention::Normal,
            budget: None,
            halt: None,
        }
    }

    /// Charges the budget, if there is one, for work done and for memory that the position will need.
    pub fn charge(&mut self, work: u64, bytes: usize) -> Parsed<()> {
        let flow = self.budget.map_or(Ok(()), |budget| {
            budget.spend(work).and_then(|()| budget.hold(bytes))
        });
        self.within_budget(flow)
    }

    pub fn within_budget(&mut self, flow: Flow) -> Parsed<()> {
        flow.map_err(|halt| {
            NotationError::general(ErrorCode::Limit, self.halt.insert(halt).cause())
        })
    }

    pub fn error(&self, at: usize, code: ErrorCode, message: Msg) -> NotationError {
        NotationError {
            code,
            at: self.text[..at].chars().count(),
            message,
        }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn ahead(&self) -> impl Iterator<Item = char> + 'a {
        self.rest().chars().map(fold)
    }

    pub fn peek(&self) -> Option<char> {
        self.ahead().next()
    }

    pub fn advance(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while let Some(character) = self.peek().filter(|&character| wanted(character)) {
            taken.push(character);
            self.advance();
        }
        taken
    }

    pub fn skip_spaces(&mut self) {
        while self.peek() == Some(' ') {
            self.advance();
        }
    }

    /// Takes the spaces that come next if a line ends among them.
    pub fn eat_line_end(&mut self) -> bool {
        let start = self.at;
        self.skip_spaces();
        let found = self.text[start..self.at].contains(['\n', '\r']);
        if !found {
            self.at = start;
        }
        found
    }

    /// Takes `symbol` if it comes next after any spaces.
    pub fn eat(&mut self, symbol: char) -> bool {
        let before = self.at;
        self.skip_spaces();
        let found = self.peek() == Some(symbol);
        if found {
            self.advance()
        } else {
            self.at = before
        }
        found
    }

    pub fn expect(&mut self, symbol: char) -> Parsed<()> {
        self.skip_spaces();
        if self.eat(symbol) {
            Ok(())
        } else {
            Err(self.error(self.at, ErrorCode::Syntax, msg!("expected-symbol", symbol)))
        }
    }

    /// Takes `name`, whatever its case and however it is spaced or hyphenated.
    pub fn eat_name(&mut self, name: &str) -> bool {
        let (before, gap) = (self.at, |character| matches!(character, ' ' | '-' | '_'));
        let matched = name
            .chars()
            .map(fold)
            .filter(|&character| !gap(character))
            .all(|wanted| {
                self.take_while(|character| character == ' ');
                if self.at > before && self.peek().is_some_and(gap) {
                    self.advance();
                }
                self.eat(wanted)
            });
        let runs_on = name.ends_with(|last: char| last.is_ascii_alphabetic())
            && self.peek().is_some_and(|next| next.is_ascii_alphabetic());
        if !matched || runs_on {
            self.at = before;
        }
        self.at > before
    }

    pub fn at_part_end(&mut self) -> bool {
        self.skip_spaces();
        matches!(self.peek(), None | Some('+'))
    }

    /// The word that starts at `at`, as it was typed.
    pub fn word_at(&self, at: usize) -> String {
        let word: String = self.text[at..]
            .chars()
            .take_while(|&character| !matches!(fold(character), ' ' | ','))
            .take(200)
            .collect();
        abridge(
            if word.is_empty() {
                &self.text[at..self.text.ceil_char_boundary(at + 1)]
            } else {
                &word
            },
            30,
        )
    }

    pub fn unexpected(&self) -> NotationError {
        self.error(
            self.at,
            ErrorCode::Syntax,
            msg!("unexpected", found = self.word_at(self.at)),
        )
    }

    pub fn at_number(&self) -> bool {
        self.peek().is_some_and(|next| next.is_ascii_digit())
    }

    fn digits(&mut self) -> String {
        self.take_while(|character| character.is_ascii_digit())
    }

    /// `12`, `10^18` or `1e18`.
    pub fn number(&mut self, size: NumberSize) -> Parsed<BigUint> {
        self.skip_spaces();
        let start = self.at;
        let found = |reader: &Self| reader.word_at(start);
        if !self.at_number() {
            return Err(match (self.peek(), self.ahead().nth(1)) {
                (Some('-'), Some('0'..='9')) => self.error(
                    start,
                    ErrorCode::NegativeNumber,
                    msg!("number-negative", found = found(self)),
                ),
                (Some('.'), Some('0'..='9')) => self.error(
                    start,
                    ErrorCode::NotWhole,
                    msg!("number-not-whole", found = found(self)),
                ),
                (None | Some('+'), _) => {
                    self.error(start, ErrorCode::MissingNumber, msg!("number-missing"))
                }
                _ => self.error(
                    start,
                    ErrorCode::NotANumber,
                    msg!("number-expected", found = found(self)),
                ),
            });
        }
        let too_large = |reader: &Self| {
            let message = if size == NumberSize::Exact {
                msg!("number-past-digits", found = found(reader))
            } else {
                msg!("number-past-machine", found = found(reader))
            };
            reader.error(start, ErrorCode::Limit, message)
        };
        if let Some(number) = self.plain_number() {
            return self.counted(number.into(), start);
        }
        let mut tower = vec![self.scientific(start)?.ok_or_else(|| too_large(self))?];
        // An input method types the caret as an ellipsis.
        while self.eat('^') || !self.take_while(|character| character == '…').is_empty() {
            self.skip_spaces();
            if self.peek() == Some('-') {
                return Err(self.error(
                    start,
                    ErrorCode::NotWhole,
                    msg!("number-not-whole", found = found(self)),
                ));
            }
            if !self.at_number() {
                return Err(self.error(self.at, ErrorCode::MissingNumber, msg!("number-missing")));
            }
            tower.push(
                self.scientific(start)?
                    .filter(|_| tower.len() < 100)
                    .ok_or_else(|| too_large(self))?,
            );
        }
        let top = tower.pop();
        let number = tower
            .into_iter()
            .rev()
            .fold(top, |exponent, base| power(base, &exponent?));
        let fits = |number: &BigUint| match size {
            NumberSize::Exact => {
                number.bits() < 3300 || *number < BigUint::from(10u8).pow(MOST_DIGITS)
            }
            NumberSize::Machine => number.bits() < 64,
        };
        let number = number.filter(fits).ok_or_else(|| too_large(self))?;
        // Its digits will be printed, and copied a few times on their way out.
        self.charge(number.bits() / 8, number.bits() as usize * 3 / 2)?;
        self.counted(number, start)
    }

    /// A short cut for long lists: a few plain digits, then a space and the next number.
    fn plain_number(&mut self) -> Option<u32> {
        let (digits, rest) = self
            .rest()
            .split_at(self.rest().bytes().take_while(u8::is_ascii_digit).count());
        let number = digits
            .parse()
            .ok()
            .filter(|_| matches!(rest.as_bytes(), [b' ', b'0'..=b'9', ..]))?;
        self.at += digits.len();
        Some(number)
    }

    fn counted(&mut self, number: BigUint, start: usize) -> Parsed<BigUint> {
        self.digits += number.bits() as usize * 30_103 / 100_000 + 2;
        if self.digits > LONGEST_TEXT {
            return Err(self.error(start, ErrorCode::Limit, msg!("text-too-long")));
        }
        Ok(number)
    }

    pub fn machine_number(&mut self) -> Parsed<u64> {
        Ok(self
            .number(NumberSize::Machine)?
            .to_u64()
            .unwrap_or(u64::MAX))
    }

    /// Digits, perhaps with a point and a power of ten; `None` if that is far past every limit.
    fn scientific(&mut self, start: usize) -> Parsed<Option<BigUint>> {
        let (mut digits, mut shift) = (self.digits(), 0i64);
        let next: Vec<_> = self.ahead().take(2).collect();
        let has_point = matches!(next[..], ['.', '0'..='9']);
        if has_point {
            self.advance();
            let fraction = self.digits();
            shift -= fraction.len() as i64;
            digits += &fraction;
        }
        let next: Vec<_> = self.ahead().take(3).collect();
        let has_power = matches!(next[..], ['e', '0'..='9', ..] | ['e', '+' | '-', '0'..='9']);
        if has_power {
            self.advance();
            let sign = if self.take_while(|sign| matches!(sign, '+' | '-')) == "-" {
                -1
            } else {
                1
            };
            shift += sign
                * self
                    .digits()
                    .parse::<i32>()
                    .map_or(i64::from(i32::MAX), i64::from);
        }
        let significant = digits.trim_matches('0');
        shift += (digits.len() - digits.trim_end_matches('0').len()) as i64;
        // `1.000` is a thousand in some countries, so a point needs a power of ten after it.
        if has_point && !has_power || shift < 0 && !significant.is_empty() {
            return Err(self.error(
                start,
                ErrorCode::NotWhole,
                msg!("number-not-whole", found = self.word_at(start)),
            ));
        }
        Ok(match significant.len() as i64 {
            0 => Some(BigUint::ZERO),
            length if length + shift > MOST_DIGITS as i64 => None,
            _ => significant
                .parse::<BigUint>()
                .ok()
                .map(|number| number * BigUint::from(10u8).pow(shift.unsigned_abs())),
        })
    }

    /// One or more numbers, each with where it starts; commas between them and brackets around them are optional.
    pub fn numbers(&mut self, size: NumberSize) -> Parsed<Vec<(usize, BigUint)>> {
        self.eat(':');
        let closing = [('(', ')'), ('[', ']'), ('{', '}')]
            .into_iter()
            .find(|&(open, _)| self.eat(open))
            .map(|(_, close)| close);
        let mut numbers = Vec::new();
        loop {
            self.skip_spaces();
            let start = self.at;
            numbers.push((start, self.number(size)?));
            self.heaps += 1;
            if self.heaps > MOST_HEAPS {
                return Err(self.error(start, ErrorCode::Limit, msg!("too-many-heaps")));
            }
            self.charge(1, HEAP_BYTES)?;
            let end = self.at;
            if self.eat(',') {
                self.skip_spaces();
                if matches!(
                    self.ahead().take(2).collect::<Vec<_>>()[..],
                    ['0', '0'..='9']
                ) {
                    let (first, second) = (
                        abridge(&self.text[start..end], 20),
                        abridge(&self.digits(), 20),
                    );
                    let alone = second
                        .parse::<BigUint>()
                        .map_or(second.clone(), |number| number.to_string());
                    return Err(self.error(
                        end,
                        ErrorCode::AmbiguousComma,
                        msg!("ambiguous-comma", first, second, alone),
                    ));
                }
            }
            if self.at_part_end() || matches!(self.peek(), Some(')' | ']' | '}')) {
                closing.map_or(Ok(()), |close| self.expect(close))?;
                self.eat(',');
                return Ok(numbers);
            }
            if self.at == end || self.peek().is_some_and(char::is_alphabetic) {
                return Err(self.unexpected());
            }
        }
    }

    /// The numbers of a game that takes exactly `N`.
    pub fn exactly<const N: usize>(
        &mut self,
        size: NumberSize,
        example: &str,
    ) -> Parsed<[BigUint; N]> {
        let numbers = self.numbers(size)?;
        let (at, found) = (numbers.get(N).map_or(self.at, |&(at, _)| at), numbers.len());
        let numbers: Vec<_> = numbers.into_iter().map(|(_, number)| number).collect();
        numbers.try_into().map_err(|_| {
            self.error(
                at,
                ErrorCode::WrongCount,
                msg!("wrong-count", wanted = N, found, example),
            )
        })
    }

    /// A parameter of at least 1 in brackets, as in `bash(4)`.
    pub fn parameter(&mut self, size: NumberSize, example: &str) -> Parsed<BigUint> {
        self.open_parameters(example)?;
        let (at, number) = (self.at, self.number(size)?);
        self.expect(')')?;
        if number.is_zero() {
            Err(self.error(at, ErrorCode::BadParameter, msg!("parameter-zero", example)))
        } else {
            Ok(number)
        }
    }

    pub fn open_parameters(&mut self, example: &str) -> Parsed<()> {
        if self.eat('(') {
            Ok(())
        } else {
            Err(self.error(
                self.at,
                ErrorCode::MissingParameter,
                msg!("parameter-missing", example),
            ))
        }
    }
}

fn power(base: BigUint, exponent: &BigUint) -> Option<BigUint> {
    if base.bits() <= 1 && !exponent.is_zero() {
        return Some(base);
    }
    let exponent = exponent
        .to_u32()
        .filter(|&exponent| u64::from(exponent) * base.bits().saturating_sub(1) < 3400)?;
    Some(base.pow(exponent))
}
