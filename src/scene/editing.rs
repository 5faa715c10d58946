//! Changing a position by hand, and keeping the places of a drawing's vertices.

use crate::figure::{Mark, Spot};
use crate::rules::{Part, Position};

/// For each part, where its vertices are drawn. It is empty if no part is a drawing.
pub type Layout = Vec<Vec<(f32, f32)>>;

impl Position {
    /// The position after a click on `mark` while editing. `None` if the click changes nothing, or
    /// would leave what the notation cannot write.
    pub fn edited(&self, mark: Mark) -> Option<Self> {
        let old = self.parts.get(mark.part)?;
        let mut edited = self.clone();
        if mark.spot == Spot::Remove {
            edited.parts.remove(mark.part);
        } else {
            let new = old.edit(mark.spot)?;
            if old.is_heap() && !new.has_rule_of(old) {
                // A change of rule goes for every heap that shares the rule.
                for heap in edited.parts.iter_mut().filter(|part| part.has_rule_of(old)) {
                    *heap = heap.edit(mark.spot)?;
                }
            } else {
                edited.parts[mark.part] = new;
            }
        }
        edited.is_sound().then_some(edited)
    }

    pub fn layout(&self) -> Layout {
        let places_of = |part: &Part| match part.abilities().sketchable {
            Some(drawing) => drawing.layout(),
            None => Vec::new(),
        };
        let layout: Layout = self.parts.iter().map(places_of).collect();
        if layout.iter().all(Vec::is_empty) {
            Vec::new()
        } else {
            layout
        }
    }

    /// The position with its drawings laid out so. A part that its places do not suit stays as it
    /// is.
    pub fn with_layout(mut self, layout: &Layout) -> Self {
        for (part, places) in self.parts.iter_mut().zip(layout) {
            let drawing = part.abilities().sketchable;
            if let Some(laid_out) = drawing.and_then(|drawing| drawing.with_layout(places)) {
                *part = laid_out;
            }
        }
        self
    }
}
