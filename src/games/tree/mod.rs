//! An abstract game: a tree of options, written as a value.

mod board;
mod named;
mod read;

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

pub use read::{canonical_answer, canonical_text, read, starts_value};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Game;
use crate::math::partizan::{Canonical, CanonicalStore, NumberUpStar, OptionList, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::rules::{Abilities, Part, PartizanTheory, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

pub static TREE: Game = Game {
    id: "game",
    names: &["game", "抽象博弈", "博弈树"],
    read,
    example: "game {0,{2|-1}|*,1/2}",
    sizes: None,
    exercise: |random, level| {
        let options = [
            "0", "1", "-1", "1/2", "-1/2", "2", "-2", "*", "^", "v", "{1|-1}", "{2|0}", "{0|-2}",
        ];
        let known = options[..(5 + 2 * level as usize).min(options.len())].to_vec();
        let mut side = |count| {
            random
                .choose_multiple(known.iter().copied(), count)
                .join(",")
        };
        format!("game {{{}|{}}}", side(2), side(1 + level as usize / 2 % 2))
    },
    #[cfg(test)]
    small: &[
        "game {[01*^],[v*]|[0*^]}",
        "game {[0-2]|{[0-2]|-[0-2]}}",
        "game -[13]/4[^v]*[0-3]",
        "game {|[0*]}",
        "game *[0-4]",
    ],
};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Tree {
    /// It has the options of its canonical form.
    Named(NumberUpStar),
    Braces(Arc<Braces>),
}

#[derive(Debug, PartialEq, Eq)]
struct Braces {
    fingerprint: u64,
    /// How deep the braces go, and how many values they hold.
    depth: usize,
    size: usize,
    options: [Vec<Tree>; 2],
}

impl Hash for Tree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Named(nus) => nus.hash(state),
            Self::Braces(braces) => braces.fingerprint.hash(state),
        }
    }
}

impl Tree {
    fn of(options: [Vec<Self>; 2]) -> Self {
        let (fingerprint, all) = (FxBuildHasher.hash_one(&options), || {
            options.iter().flatten()
        });
        let (depth, size) = (
            all().map(Self::depth).max().unwrap_or(0),
            all().map(Self::size).sum::<usize>(),
        );
        Self::Braces(Arc::new(Braces {
            fingerprint,
            depth: depth + 1,
            size: size + 1,
            options,
        }))
    }

    fn depth(&self) -> usize {
        if let Self::Braces(braces) = self {
            braces.depth
        } else {
            0
        }
    }

    fn size(&self) -> usize {
        if let Self::Braces(braces) = self {
            braces.size
        } else {
            1
        }
    }

    fn side(&self, player: Player) -> Box<dyn Iterator<Item = Self> + '_> {
        let mut seen = FxHashSet::default();
        match self {
            Self::Named(nus) => Box::new(nus.options(player).map(Self::Named)),
            Self::Braces(braces) => Box::new(
                braces.options[player as usize]
                    .iter()
                    .filter(move |option| seen.insert(*option))
                    .cloned(),
            ),
        }
    }

    fn mirrored(&self) -> Self {
        match self {
            Self::Named(nus) => Self::Named(nus.negative()),
            Self::Braces(braces) => Self::of(
                [1, 0].map(|side| braces.options[side].iter().map(Self::mirrored).collect()),
            ),
        }
    }

    fn text(&self, style: ValueStyle) -> String {
        match self {
            Self::Named(nus) => style.nus(nus),
            Self::Braces(braces) => style.braces(
                &braces
                    .options
                    .each_ref()
                    .map(|side| side.iter().map(|option| option.text(style)).collect()),
            ),
        }
    }

    fn worth(&self, values: &mut CanonicalStore) -> Result<Canonical, Halt> {
        let braces = match self {
            Self::Named(nus) => return values.of_nus(nus.clone()),
            Self::Braces(braces) => braces,
        };
        let mut side = |side: usize| {
            braces.options[side]
                .iter()
                .map(|option| option.worth(values))
                .collect::<Result<OptionList, _>>()
        };
        let options = [side(0)?, side(1)?];
        values.of_options(options)
    }
}

impl Rules for Tree {
    fn head(&self) -> String {
        "game".to_owned()
    }

    fn body(&self) -> String {
        self.text(ValueStyle::Notation)
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-tree")
    }

    fn rule(&self) -> Msg {
        msg!("rule-tree")
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        self.side(player)
            .try_for_each(|option| visitor.leave(option))
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn footprint(&self) -> usize {
        120 + if let Self::Named(nus) = self {
            nus.number.heap_bytes()
        } else {
            0
        }
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            partizan: Some(self),
            ..Abilities::NONE
        }
    }
}

impl PartizanTheory for Tree {
    fn negative(&self) -> Part {
        Part::new(self.mirrored())
    }

    fn longest_play(&self) -> Option<u32> {
        match self {
            Self::Named(NumberUpStar { number, ups, star }) => {
                let whole = u128::try_from(number.floor(0).lowest_terms().0.magnitude()).ok()?;
                (whole + ups.unsigned_abs() + u128::from(number.exponent()) + u128::from(*star) + 2)
                    .try_into()
                    .ok()
            }
            Self::Braces(braces) => braces
                .options
                .iter()
                .flatten()
                .try_fold(0, |most: u32, option| {
                    Some(most.max(option.longest_play()?.checked_add(1)?))
                }),
        }
    }

    fn canonical(&self, values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        Some(self.worth(values))
    }

    fn number_beside_heap(&self) -> Option<Dyadic> {
        match self {
            Self::Named(NumberUpStar {
                number,
                ups: 0,
                star: 1..,
            }) => Some(number.clone()),
            _ => None,
        }
    }

    fn option_with_heap(&self, size: u64) -> Option<Part> {
        let Self::Named(nus @ NumberUpStar { ups: 0, .. }) = self else {
            return None;
        };
        (size < nus.star).then(|| {
            Part::new(Self::Named(NumberUpStar {
                star: size,
                ..nus.clone()
            }))
        })
    }
}
