//! The values that plain rules work with.

use std::sync::Arc;

use rhai::Dynamic;

/// A value of a script. An array is shared until one of its holders changes it, and nests at most
/// two deep.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Unit,
    Bool(bool),
    Int(i64),
    Array(Arc<Vec<Value>>),
}

impl Value {
    pub fn array(items: Vec<Self>) -> Self {
        Self::Array(Arc::new(items))
    }

    /// `None` for what a `Value` cannot be, such as a string.
    pub fn of(dynamic: &Dynamic) -> Option<Self> {
        Self::nested_at_most(2, dynamic)
    }

    fn nested_at_most(depth: u32, dynamic: &Dynamic) -> Option<Self> {
        if let Ok(number) = dynamic.as_int() {
            return Some(Self::Int(number));
        }
        if let Ok(truth) = dynamic.as_bool() {
            return Some(Self::Bool(truth));
        }
        let inner_depth = depth.checked_sub(1)?;
        let array = dynamic.as_array_ref().ok()?;
        let items = array
            .iter()
            .map(|item| Self::nested_at_most(inner_depth, item));
        Some(Self::array(items.collect::<Option<_>>()?))
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_array(&self) -> Option<&[Self]> {
        match self {
            Self::Array(items) => Some(items),
            _ => None,
        }
    }
}
