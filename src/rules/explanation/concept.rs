//! The ideas that an explanation may lean on, and that a learner may not have met yet.

use serde::{Deserialize, Serialize};

/// Something that the course teaches. Moves, copying, remainders, and P- and N-positions need no
/// introduction, and so are not among them. Lessons are stored with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Concept {
    /// Binary columns, and ⊕.
    Xor,
    /// φ.
    GoldenRatio,
    /// Grundy values, the mex, and the Sprague-Grundy theorem.
    Grundy,
    /// A period of Grundy values.
    Period,
    /// A number as a sum of Fibonacci numbers.
    Zeckendorf,
    /// The fusion and colon principles.
    Fusion,
    /// Tame and wild, fickle and firm.
    Tameness,
    /// Partizan values: numbers, stars, sums and comparisons of them.
    Value,
    /// Dominated and reversible options.
    CanonicalForm,
    /// Switches, stops, temperature and thermographs.
    Temperature,
}

impl Concept {
    pub const ALL: [Self; 10] = [
        Self::Xor,
        Self::GoldenRatio,
        Self::Grundy,
        Self::Period,
        Self::Zeckendorf,
        Self::Fusion,
        Self::Tameness,
        Self::Value,
        Self::CanonicalForm,
        Self::Temperature,
    ];
}

/// A set of concepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Concepts(u16);

impl Concepts {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Concept::ALL.len()) - 1);

    pub fn with(self, concept: Concept) -> Self {
        Self(self.0 | (1 << concept as u16))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, concept: Concept) -> bool {
        self.with(concept) == self
    }

    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }
}

impl FromIterator<Concept> for Concepts {
    fn from_iter<I: IntoIterator<Item = Concept>>(concepts: I) -> Self {
        concepts.into_iter().fold(Self::NONE, Self::with)
    }
}
