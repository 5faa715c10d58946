//! Reflections and turns of a grid.

use super::{Grid, WORD};

impl Grid {
    /// With left and right exchanged.
    fn mirrored(&self) -> Self {
        if self.is_long_row() {
            return self.transposed().flipped().transposed();
        }
        let reversed = |row: &u32| row.reverse_bits() >> (WORD - self.width);
        Self {
            width: self.width,
            rows: self.rows.iter().map(reversed).collect(),
        }
    }

    /// With top and bottom exchanged.
    fn flipped(&self) -> Self {
        if self.is_long_row() {
            return self.clone();
        }
        Self {
            width: self.width,
            rows: self.rows.iter().rev().copied().collect(),
        }
    }

    pub fn half_turned(&self) -> Self {
        self.mirrored().flipped()
    }

    /// With rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.size().transposed(), |x, y| self.contains(y, x))
    }

    /// Its two mirror images and its half turn.
    pub fn reflections(&self) -> [Self; 3] {
        let mirrored = self.mirrored();
        let half_turned = mirrored.flipped();
        [mirrored, self.flipped(), half_turned]
    }

    /// The least of the grid and its reflections. It is the same whichever of the four is given,
    /// and so is a standard form.
    pub fn least_reflection(self) -> Self {
        self.reflections().into_iter().fold(self, Ord::min)
    }
}
