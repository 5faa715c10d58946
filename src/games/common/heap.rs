//! What all games on a heap of stones share.

use std::fmt::Debug;
use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use crate::figure::stones::{self, Grouping, RowOfStones};
use crate::figure::{Figure, Spot, pieces};
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Appearance, Board, Numbered, Part, Pick, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub trait HeapRule: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    const SIZE: NumberSize;

    fn head(&self) -> String;
    fn title(&self, alone: bool) -> Msg;
    fn rule(&self) -> Msg;
    /// The theories that hold under this rule.
    fn theories(part: &Heap<Self>) -> Abilities<'_>;
    /// Calls `take` with each legal amount, the smallest first.
    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow;
    /// Why `amount`, which is from 1 to the heap's size, may not be taken.
    fn forbids(&self, amount: &BigUint) -> Option<Msg>;
    fn grouping(&self, appearance: &Appearance) -> Option<Grouping>;

    fn detail(&self) -> Option<Msg> {
        None
    }

    /// The name of a parameter that the editor can change.
    fn dial(&self) -> Option<Msg> {
        None
    }

    fn adjusted(&self, _up: bool) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heap<R> {
    pub rule: R,
    pub size: BigUint,
}

/// Calls `take` with each number from 1 to `most`.
pub fn up_to(most: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
    // No budget lasts for 2^64 options.
    (1..=most.to_u64().unwrap_or(u64::MAX)).try_for_each(|amount| take(amount.into()))
}

/// The amount that a pick takes from a row of `size` stones.
pub fn picked_amount(pick: &Pick, size: &BigUint) -> Result<BigUint, Msg> {
    let amount = match pick {
        Pick::Spot(Spot::Stone { index, .. }) => {
            size.checked_sub(&BigUint::from(*index)).unwrap_or_default()
        }
        Pick::Spot(Spot::Take(amount)) => BigUint::from(*amount),
        Pick::Amount(_, amount) => amount.clone(),
        Pick::Spot(_) => return Err(msg!("illegal-here")),
    };
    match () {
        () if amount.is_zero() => Err(msg!("illegal-nothing")),
        () if amount > *size => Err(msg!("illegal-too-many", size)),
        () => Ok(amount),
    }
}

/// `number` one up or one down, if it stays at `least` or above.
pub fn adjusted(number: &BigUint, up: bool, least: u8) -> Option<BigUint> {
    if up {
        Some(number + 1u8)
    } else {
        (*number > BigUint::from(least)).then(|| number - 1u8)
    }
}

impl<R: HeapRule> Heap<R> {
    pub fn read(reader: &mut Reader, rule: &R) -> Parsed<Vec<Part>> {
        Ok(reader
            .numbers(R::SIZE)?
            .into_iter()
            .map(|(_, size)| {
                Part::new(Self {
                    rule: rule.clone(),
                    size,
                })
            })
            .collect())
    }

    pub fn with(&self, size: BigUint) -> Part {
        Part::new(Self {
            rule: self.rule.clone(),
            size,
        })
    }

    /// The stones from `from` to the end.
    pub fn stones_from(&self, from: &BigUint) -> Spot {
        stones::spot_for_range(0, from, &self.size)
    }
}

impl<R: HeapRule> Rules for Heap<R> {
    fn head(&self) -> String {
        self.rule.head()
    }

    fn body(&self) -> String {
        self.size.to_string()
    }

    fn title(&self, alone: bool) -> Msg {
        self.rule.title(alone)
    }

    fn rule(&self) -> Msg {
        self.rule.rule()
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        self.rule.amounts(&self.size, &mut |amount| {
            visitor.offer(&[self.with(&self.size - amount)])
        })
    }

    fn detail(&self) -> Option<Msg> {
        self.rule.detail()
    }

    fn is_heap(&self) -> bool {
        true
    }

    fn footprint(&self) -> usize {
        128 + self.size.bits() as usize / 4
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            numbered: Some(self),
            resizable: Some(self),
            ..R::theories(self)
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.rule == other.rule
    }
}

impl<R: HeapRule> Numbered for Heap<R> {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.size.clone()]
    }
}

impl<R: HeapRule> Resizable for Heap<R> {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(self.with(sizes[0].into()))
    }
}

impl<R: HeapRule> Board for Heap<R> {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (start, grouping) = (
            &appearance.start(self).size,
            self.rule.grouping(appearance).filter(|_| appearance.groups),
        );
        let mut figure = RowOfStones {
            row: 0,
            size: &self.size,
            start_size: start,
            grouping,
            crowded: appearance.crowded,
            editing: appearance.editing,
        }
        .draw();
        if appearance.editing && (!appearance.crowded || self.rule.dial().is_some()) {
            pieces::add_dials(
                &mut figure,
                &[msg!("dial-stones")]
                    .into_iter()
                    .chain(self.rule.dial())
                    .collect::<Vec<_>>(),
            );
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let amount = picked_amount(pick, &self.size)?;
        self.rule
            .forbids(&amount)
            .map_or_else(|| Ok(vec![self.with(&self.size - amount)]), Err)
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let left: BigUint = option
            .iter()
            .filter_map(Part::downcast::<Self>)
            .map(|heap| &heap.size)
            .sum();
        (
            msg!("take", n = self.size.checked_sub(&left).unwrap_or_default()),
            vec![self.stones_from(&left)],
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Stone { index, .. } => {
                Some(self.with(stones::size_after_edit(self.size.to_u32()?, index).into()))
            }
            Spot::Adjust { dial: 0, up } => Some(self.with(adjusted(&self.size, up, 0)?)),
            Spot::Adjust { up, .. } => Some(Part::new(Self {
                rule: self.rule.adjusted(up)?,
                size: self.size.clone(),
            })),
            _ => None,
        }
    }
}
