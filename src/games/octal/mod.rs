//! Octal games, Kayles and Dawson's chess among them, and Grundy's game.
//!
//! In an octal game a move takes some pins that stand together in a row, as the game's code allows.
//! In Grundy's game it splits a heap into two unequal heaps. Grundy values are worked out heap by
//! heap, until a period is proved; no theorem could prove one for Grundy's game.

mod code;
mod theory;

use fastrand::Rng;

use super::common::row::{Cut, Row, RowRule};
use super::common::sequence::{GrundySequence, TakeAndBreak};
use super::{Game, Sizes, random_heaps};
use crate::notation::{Parsed, Reader};
use crate::rules::{Abilities, Part};
use crate::text::{Msg, abridge, msg};

pub static KAYLES: Game = Game {
    id: "kayles",
    names: &["kayles", "保龄球", "开勒斯"],
    read: |reader| Row::read(reader, Octal::new(OctalName::Kayles, &[0, 7, 7])),
    example: "kayles 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("kayles {}", random_rows(random, level)),
    #[cfg(test)]
    small: &["kayles _", "kayles [1-5] [1-5]"],
};

pub static DAWSON: Game = Game {
    id: "dawson",
    names: &["dawson", "dawson's chess", "道森"],
    read: |reader| Row::read(reader, Octal::new(OctalName::Dawson, &[0, 1, 3, 7])),
    example: "dawson 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("dawson {}", random_rows(random, level)),
    #[cfg(test)]
    small: &["dawson _", "dawson 1[0-2]"],
};

pub static DAWSONS_KAYLES: Game = Game {
    id: "dawsons-kayles",
    names: &[
        "dawson's kayles",
        "dawsons kayles",
        "dawson kayles",
        "道森保龄球",
    ],
    read: |reader| Row::read(reader, Octal::new(OctalName::Code, &[0, 0, 7])),
    example: "octal(0.07) 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("octal(0.07) {}", random_rows(random, level)),
    #[cfg(test)]
    small: &[],
};

pub static OCTAL: Game = Game {
    id: "octal",
    names: &["octal", "八进制"],
    read: read_octal,
    example: "octal(0.07) 12",
    sizes: Some(Sizes::Numbers),
    exercise: octal_exercise,
    #[cfg(test)]
    small: &["octal([04].[0-7][156]) [1258]", "octal(0.707) _"],
};

pub static GRUNDY: Game = Game {
    id: "grundy",
    names: &["grundy", "格兰迪"],
    read: |reader| Row::read(reader, Octal::grundys_game()),
    example: "grundy 11",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("grundy {}", random_rows(random, level)),
    #[cfg(test)]
    small: &["grundy _", "grundy [3-6] [3-6]"],
};

fn octal_exercise(random: &mut Rng, level: u32) -> String {
    let code = ["0.07", "0.6", "0.37"][usize::from(random.u8(..3))];
    format!("octal({code}) {}", random_rows(random, level))
}

fn random_rows(random: &mut Rng, level: u32) -> String {
    random_heaps(random, 1 + level.div_ceil(3), 9 + level)
}

/// In characters: how much of a code stands beside the game's title.
const LONGEST_DETAIL: usize = 20;

/// The rule of one octal game, or of Grundy's game. A part of the game is a `Row<Octal>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Octal {
    name: OctalName,
    /// The Grundy values found so far, which all the rule's rows share. It holds the amounts too.
    sequence: GrundySequence,
}

/// What a rule is called, in the notation and in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum OctalName {
    /// It goes by its code, as in `octal(0.07)`.
    Code,
    Kayles,
    Dawson,
    Grundy,
}

impl Octal {
    /// The first of `digits` is the one before the point.
    fn new(name: OctalName, digits: &[u32]) -> Self {
        Self {
            name,
            sequence: GrundySequence::new(code::takes_of(digits)),
        }
    }

    fn grundys_game() -> Self {
        let takes = TakeAndBreak {
            to_two: vec![0],
            unequal: true,
            ..TakeAndBreak::default()
        };
        Self {
            name: OctalName::Grundy,
            sequence: GrundySequence::new(takes),
        }
    }

    fn takes(&self) -> &TakeAndBreak {
        self.sequence.takes()
    }
}

/// Reads a code in brackets, and then the rows.
fn read_octal(reader: &mut Reader) -> Parsed<Vec<Part>> {
    reader.open_parameters(OCTAL.example)?;
    let digits = code::read_digits(reader)?;
    reader.expect(')')?;
    Row::read(reader, Octal::new(OctalName::Code, &digits))
}

impl RowRule for Octal {
    fn head(&self) -> String {
        match self.name {
            OctalName::Code => format!("octal({})", code::text(self.takes())),
            OctalName::Kayles => "kayles".to_owned(),
            OctalName::Dawson => "dawson".to_owned(),
            OctalName::Grundy => "grundy".to_owned(),
        }
    }

    fn title(&self) -> Msg {
        match self.name {
            OctalName::Code => msg!("game-octal"),
            OctalName::Kayles => msg!("game-kayles"),
            OctalName::Dawson => msg!("game-dawson"),
            OctalName::Grundy => msg!("game-grundy"),
        }
    }

    fn detail(&self) -> Option<Msg> {
        if self.name != OctalName::Code {
            return None;
        }
        Some(Msg::Raw(abridge(&code::text(self.takes()), LONGEST_DETAIL)))
    }

    fn rule(&self) -> Msg {
        match self.name {
            OctalName::Code => code::rule_in_words(self.takes()),
            OctalName::Kayles => msg!("rule-kayles"),
            OctalName::Dawson => msg!("rule-dawson"),
            OctalName::Grundy => msg!("rule-grundy"),
        }
    }

    fn amounts(&self, size: u64) -> impl Iterator<Item = u64> {
        code::amounts(self.takes(), size)
    }

    fn allows(&self, cut: Cut) -> bool {
        let takes = self.takes();
        if takes.unequal && cut.left == cut.right {
            return false;
        }
        let amounts = match cut.heaps_left() {
            0 => &takes.to_nothing,
            1 => &takes.to_one,
            _ => &takes.to_two,
        };
        amounts.contains(&cut.amount)
    }

    fn splitting_amounts(&self) -> &[u64] {
        &self.takes().to_two
    }

    fn has_pins(&self) -> bool {
        self.name != OctalName::Grundy
    }

    fn theories(part: &Row<Self>) -> Abilities<'_> {
        Abilities {
            impartial: Some(part),
            periodic: (part.rule.name != OctalName::Grundy).then_some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}
