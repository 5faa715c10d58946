//! Rhai's commonest functions on arrays, in their ordinary cases. `None` gives up.

use crate::script::Fold;
use crate::script::engine::MOST_ARRAY_ITEMS;
use crate::script::offers::LONGEST_LIST;
use crate::script::value::Value;

/// With this many items, of which this many are lists, an array is still within Rhai's limit, which
/// counts their items too.
const MOST_ITEMS: usize = MOST_ARRAY_ITEMS / 4 * 3;
const MOST_INNER_ARRAYS: usize = MOST_ARRAY_ITEMS / 4 / LONGEST_LIST;

/// A function that only reads an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Item,
    Length,
    IsEmpty,
    Contains,
    Extract,
    Sorted,
    Fold(Fold),
}

impl Query {
    /// `arity` counts the array too.
    pub fn named(name: &str, arity: usize) -> Option<Self> {
        Some(match (name, arity) {
            ("len", 1) => Self::Length,
            ("is_empty", 1) => Self::IsEmpty,
            ("contains", 2) => Self::Contains,
            ("extract", 2 | 3) => Self::Extract,
            ("sorted", 1) => Self::Sorted,
            (_, 1) => Self::Fold(Fold::named(name)?),
            _ => return None,
        })
    }

    /// Whether its time grows with the array.
    pub fn is_linear(self) -> bool {
        !matches!(self, Self::Item | Self::Length | Self::IsEmpty)
    }

    pub fn apply(self, items: &[Value], arguments: &[i64]) -> Option<Value> {
        let argument = |index: usize| usize::try_from(*arguments.get(index)?).ok();
        Some(match self {
            Self::Item => items.get(argument(0)?)?.clone(),
            Self::Length => Value::Int(items.len() as i64),
            Self::IsEmpty => Value::Bool(items.is_empty()),
            Self::Contains => Value::Bool(numbers_of(items)?.contains(arguments.first()?)),
            Self::Extract => {
                let length = if arguments.len() == 2 {
                    argument(1)?
                } else {
                    items.len()
                };
                let extracted = items.iter().skip(argument(0)?).take(length);
                Value::array(extracted.cloned().collect())
            }
            Self::Sorted => Value::array(sorted(items)?),
            Self::Fold(fold) => Value::Int(fold.apply(&numbers_of(items)?)?),
        })
    }
}

/// A method that changes an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Push,
    Pop,
    Insert,
    Remove,
    Pad,
    Sort,
    Reverse,
}

impl Change {
    /// `arity` does not count the array.
    pub fn named(name: &str, arity: usize) -> Option<Self> {
        Some(match (name, arity) {
            ("push", 1) => Self::Push,
            ("pop", 0) => Self::Pop,
            ("insert", 2) => Self::Insert,
            ("remove", 1) => Self::Remove,
            ("pad", 2) => Self::Pad,
            ("sort", 0) => Self::Sort,
            ("reverse", 0) => Self::Reverse,
            _ => return None,
        })
    }

    /// Whether its time grows with the array.
    pub fn is_linear(self) -> bool {
        !matches!(self, Self::Push | Self::Pop)
    }

    pub fn apply(self, items: &mut Vec<Value>, arguments: &[Value]) -> Option<Value> {
        let place = || usize::try_from(arguments.first()?.as_int()?).ok();
        let new_item = |length: usize| {
            arguments
                .last()
                .filter(|item| may_hold(length, item))
                .cloned()
        };
        match self {
            Self::Push => items.push(new_item(items.len() + 1)?),
            Self::Pop => return items.pop(),
            Self::Insert => items.insert(place()?.min(items.len()), new_item(items.len() + 1)?),
            Self::Remove => {
                let index = place().filter(|&index| index < items.len())?;
                return Some(items.remove(index));
            }
            Self::Pad => {
                let length = place()?.max(items.len());
                items.resize(length, new_item(length)?);
            }
            Self::Sort => *items = sorted(items)?,
            Self::Reverse => items.reverse(),
        }
        Some(Value::Unit)
    }
}

/// Whether an array of `length` may have `item` in it. An array within an array must be a short
/// one of plain values, so that no value is too large for Rhai or too deep to drop.
pub fn may_hold(length: usize, item: &Value) -> bool {
    let Some(inner) = item.as_array() else {
        return length <= MOST_ITEMS;
    };
    length <= MOST_INNER_ARRAYS
        && inner.len() <= LONGEST_LIST
        && inner.iter().all(|value| value.as_array().is_none())
}

fn numbers_of(items: &[Value]) -> Option<Vec<i64>> {
    items.iter().map(Value::as_int).collect()
}

fn sorted(items: &[Value]) -> Option<Vec<Value>> {
    let mut numbers = numbers_of(items)?;
    numbers.sort_unstable();
    Some(numbers.into_iter().map(Value::Int).collect())
}
