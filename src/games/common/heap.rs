//! What all games on a heap of stones share.
//!
//! A game that only ever takes from a heap implements [`HeapRule`]. In return [`Heap`] gives it its
//! notation, its options and its board.

use std::fmt::Debug;
use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use crate::figure::stones::{self, Grouping, RowOfStones};
use crate::figure::{Figure, Spot, pieces};
use crate::math::Player;
use crate::notation::{LARGEST_MACHINE_NUMBER, NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Appearance, Board, Numbered, Part, Pick, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

/// The dial that changes a heap's size comes first, before any for a parameter.
pub const SIZE_DIAL: u32 = 0;

/// The bytes that a heap occupies, without the digits of its size.
const BASE_FOOTPRINT: usize = 128;

/// Which amounts may be taken from a heap. A value holds the game's parameters, if it has any, and
/// is cloned into every position, so it should be cheap to clone.
pub trait HeapRule: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// How large a heap the notation accepts.
    const SIZE: NumberSize;

    /// The game's name and parameters in the notation, such as `bash(4)`.
    fn head(&self) -> String;

    /// The game's name for people; `alone` is false when several heaps share the rule.
    fn title(&self, alone: bool) -> Msg;

    /// One sentence that says what a move is.
    fn rule(&self) -> Msg;

    /// Calls `take` with each legal amount, the smallest first, and passes on a halt at once.
    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow;

    /// Why `amount`, which is from 1 to the heap's size, may not be taken. `None` if it may.
    fn forbids(&self, amount: &BigUint) -> Option<Msg>;

    /// How the stones are grouped while the theory is shown. `None` leaves them in a plain row.
    fn grouping(&self, appearance: &Appearance) -> Option<Grouping>;

    /// The theories that hold under this rule. Every heap is `Numbered` and `Resizable` anyway.
    fn theories(part: &Heap<Self>) -> Abilities<'_>;

    /// The rule's parameters in a few words, such as "at most 4".
    fn detail(&self) -> Option<Msg> {
        None
    }

    /// The name of a parameter that the editor can change.
    fn dial(&self) -> Option<Msg> {
        None
    }

    /// The rule with that parameter one up or one down. `None` if it can go no further.
    fn adjusted(&self, _up: bool) -> Option<Self> {
        None
    }
}

/// One heap of stones under the rule `R`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heap<R> {
    pub rule: R,
    pub size: BigUint,
}

impl<R: HeapRule> Heap<R> {
    /// Reads one or more sizes, as a heap each.
    pub fn read(reader: &mut Reader, rule: &R) -> Parsed<Vec<Part>> {
        let sizes = reader.numbers(R::SIZE)?;
        let heaps = sizes.into_iter().map(|(_, size)| Self {
            rule: rule.clone(),
            size,
        });
        Ok(heaps.map(Part::new).collect())
    }

    /// A heap of `size` under the same rule.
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

    /// In a sum, a heap whose rule has no dial gets none for its size either.
    fn add_dials(&self, figure: &mut Figure, appearance: &Appearance) {
        if let Some(parameter) = self.rule.dial() {
            pieces::add_dials(figure, &[msg!("dial-stones"), parameter]);
        } else if !appearance.crowded {
            pieces::add_dials(figure, &[msg!("dial-stones")]);
        }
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
        let mut take = |amount: BigUint| visitor.offer(&[self.with(&self.size - amount)]);
        self.rule.amounts(&self.size, &mut take)
    }

    fn detail(&self) -> Option<Msg> {
        self.rule.detail()
    }

    fn is_heap(&self) -> bool {
        true
    }

    /// The size is charged at twice the bytes of its digits.
    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + self.size.bits() as usize / 4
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
        let row = RowOfStones {
            grouping: self.rule.grouping(appearance),
            ..appearance.row_of_stones(0, &self.size, &appearance.start(self).size)
        };
        let mut figure = row.draw();
        if appearance.editing {
            self.add_dials(&mut figure, appearance);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let amount = picked_amount(pick, &self.size)?;
        match self.rule.forbids(&amount) {
            Some(reason) => Err(reason),
            None => Ok(vec![self.with(&self.size - amount)]),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let heaps = option.iter().filter_map(Part::downcast::<Self>);
        let left: BigUint = heaps.map(|heap| &heap.size).sum();
        let amount = self.size.checked_sub(&left).unwrap_or_default();
        (msg!("take", n = amount), vec![self.stones_from(&left)])
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Stone { index, .. } => {
                let size = stones::size_after_edit(self.size.to_u32()?, index);
                Some(self.with(size.into()))
            }
            Spot::Adjust {
                dial: SIZE_DIAL,
                up,
            } => Some(self.with(adjusted(&self.size, up, 0)?)),
            Spot::Adjust { up, .. } => Some(Part::new(Self {
                rule: self.rule.adjusted(up)?,
                size: self.size.clone(),
            })),
            _ => None,
        }
    }
}

/// Calls `take` with each number from 1 to `most`.
pub fn up_to(most: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
    // No budget lasts for 2^64 options.
    let most = most.to_u64().unwrap_or(u64::MAX);
    (1..=most).try_for_each(|amount| take(amount.into()))
}

/// The amount that a pick takes from a row of `size` stones, which is from 1 to `size`. A click on
/// a stone takes it with all those after it.
pub fn picked_amount(pick: &Pick, size: &BigUint) -> Result<BigUint, Msg> {
    let amount = match pick {
        Pick::Spot(Spot::Stone { index, .. }) => {
            size.checked_sub(&BigUint::from(*index)).unwrap_or_default()
        }
        Pick::Spot(Spot::Take(amount)) => BigUint::from(*amount),
        Pick::Amount(_, amount) => amount.clone(),
        Pick::Spot(_) => return Err(msg!("illegal-here")),
    };
    if amount.is_zero() {
        Err(msg!("illegal-nothing"))
    } else if amount > *size {
        Err(msg!("illegal-too-many", size))
    } else {
        Ok(amount)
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

/// `number` one up or one down, but no further than 0 and `LARGEST_MACHINE_NUMBER`.
pub fn saturating_adjusted(number: u64, up: bool) -> u64 {
    let step = if up { 1 } else { -1 };
    let number = number.saturating_add_signed(step);
    number.min(LARGEST_MACHINE_NUMBER)
}
