//! Coin-turning games: Turning Turtles, Mock Turtles and Ruler.
//!
//! A move turns some coins of a row, and the rightmost of them goes from heads to tails. So each
//! head is a game of its own, and a formula gives its Grundy value.

mod board;
mod explain;
mod moves;
mod theory;

use fastrand::Rng;

use super::{Game, Sizes};
use crate::figure::Spot;
use crate::math::Player;
use crate::notation::{ErrorCode, MOST_HEAPS, Parsed, Reader};
use crate::rules::{Abilities, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static TURTLES: Game = Game {
    id: "turtles",
    names: &["turtles", "turning turtles", "翻乌龟", "翻硬币"],
    read: |reader| read(reader, CoinRule::Turtles),
    example: "turtles THHTH",
    sizes: Some(Sizes::Coins),
    exercise: |random, level| format!("turtles {}", random_row(random, level)),
    #[cfg(test)]
    small: &["turtles [HT][HT][HT][HT][HT]"],
};

pub static MOCK_TURTLES: Game = Game {
    id: "mock-turtles",
    names: &["mock-turtles", "假乌龟"],
    read: |reader| read(reader, CoinRule::MockTurtles),
    example: "mock-turtles HTHTTH",
    sizes: Some(Sizes::Coins),
    exercise: |random, level| format!("mock-turtles {}", random_row(random, level)),
    #[cfg(test)]
    small: &["mock-turtles [HT][HT][HT][HT][HT]"],
};

pub static RULER: Game = Game {
    id: "ruler",
    names: &["ruler", "尺子"],
    read: |reader| read(reader, CoinRule::Ruler),
    example: "ruler HTTHTH",
    sizes: Some(Sizes::Coins),
    exercise: |random, level| format!("ruler {}", random_row(random, level)),
    #[cfg(test)]
    small: &["ruler [HT][HT][HT][HT][HT]"],
};

/// Random coins and then a head, since tails at the end of a row take no part in the game.
fn random_row(random: &mut Rng, level: u32) -> String {
    let mut row: String = (0..3 + level).map(|_| letter(random.bool())).collect();
    row.push('H');
    row
}

const MOST_COINS_DRAWN: usize = 64;
/// The bytes of a part without its coins.
const BASE_FOOTPRINT: usize = 80;

/// Which coins one move may turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum CoinRule {
    /// One or two.
    Turtles,
    /// One, two or three.
    MockTurtles,
    /// Any unbroken run.
    Ruler,
}

/// A row of coins. A coin's place is counted from 0, at the left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Coins {
    rule: CoinRule,
    /// Whether each coin shows heads.
    heads: Vec<bool>,
}

fn letter(is_head: bool) -> char {
    if is_head { 'H' } else { 'T' }
}

fn coin_spot(place: usize) -> Spot {
    Spot::Cell(place as u32, 0)
}

fn read(reader: &mut Reader, rule: CoinRule) -> Parsed<Vec<Part>> {
    let typed = reader.take_while(|character| "ht正反 ,".contains(character));
    let heads: Vec<bool> = typed
        .chars()
        .filter(|character| !matches!(character, ' ' | ','))
        .map(|coin| matches!(coin, 'h' | '正'))
        .collect();
    if heads.len() > MOST_HEAPS {
        return Err(reader.error(reader.at, ErrorCode::Limit, msg!("too-many-coins")));
    }
    reader.charge(heads.len() as u64, heads.len())?;
    if heads.is_empty() || !reader.at_part_end() {
        return Err(reader.error(reader.at, ErrorCode::Syntax, msg!("coins-expected")));
    }
    Ok(vec![Part::new(Coins { rule, heads })])
}

impl Coins {
    /// The places of the coins that show heads, from the left.
    fn head_places(&self) -> impl Iterator<Item = usize> {
        (0..self.heads.len()).filter(|&place| self.heads[place])
    }

    /// The places of the coins that the move to `option` turns, from the left.
    fn turned_to_reach(&self, option: &Self) -> Vec<usize> {
        (0..self.heads.len())
            .filter(|&place| self.heads[place] != option.heads[place])
            .collect()
    }

    fn after_turning(&self, places: impl IntoIterator<Item = usize>) -> Part {
        let mut after = self.clone();
        for place in places {
            after.heads[place] ^= true;
        }
        Part::new(after)
    }
}

impl Rules for Coins {
    fn head(&self) -> String {
        let name = match self.rule {
            CoinRule::Turtles => "turtles",
            CoinRule::MockTurtles => "mock-turtles",
            CoinRule::Ruler => "ruler",
        };
        name.to_owned()
    }

    fn body(&self) -> String {
        self.heads.iter().copied().map(letter).collect()
    }

    fn title(&self, _: bool) -> Msg {
        match self.rule {
            CoinRule::Turtles => msg!("game-turtles"),
            CoinRule::MockTurtles => msg!("game-mock-turtles"),
            CoinRule::Ruler => msg!("game-ruler"),
        }
    }

    fn rule(&self) -> Msg {
        let which_coins = match self.rule {
            CoinRule::Turtles => msg!("rule-turtles"),
            CoinRule::MockTurtles => msg!("rule-mock-turtles"),
            CoinRule::Ruler => msg!("rule-ruler"),
        };
        which_coins.then(msg!("rule-coins"))
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        moves::offer_all(self, visitor)
    }

    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + self.heads.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            selectable: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.rule == other.rule
    }
}

impl Resizable for Coins {
    /// A row of the given length in which only the last coin shows heads.
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let length = sizes[0] as usize;
        if !(1..=MOST_HEAPS).contains(&length) {
            return Err(msg!("too-many-heaps"));
        }
        let mut heads = vec![false; length];
        heads[length - 1] = true;
        Ok(Part::new(Self {
            rule: self.rule,
            heads,
        }))
    }
}
