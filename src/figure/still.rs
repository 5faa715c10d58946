//! A figure that is only to be looked at: without live buttons, or pared down to a thumbnail.

use emath::{Pos2, Rect, TSTransform};

use super::{Figure, Ink, Role, Shape, Spot};

impl Figure {
    /// For a board that takes no moves. Buttons go, with their areas, except that one whose text
    /// says something of the position stays as muted text. What is left moves to the middle, and
    /// the size does not change.
    pub fn still_buttons(&mut self) {
        let count_before = self.shapes.len();
        self.shapes.retain(|shape| shape.role != Role::Control);
        let mut texts: Vec<Pos2> = Vec::new();
        for shape in &mut self.shapes {
            if shape.role == Role::Offer {
                shape.fill = Some(Ink::Muted);
                texts.push(shape.anchor());
            }
        }
        self.areas.retain(|area| match area.mark.spot {
            Spot::Take(_) => texts.iter().any(|&at| area.rect.contains(at)),
            Spot::Amount(_) | Spot::Adjust { .. } | Spot::Remove => false,
            _ => true,
        });
        if (1..count_before).contains(&self.shapes.len()) {
            let ink = self
                .shapes
                .iter()
                .map(Shape::bounds)
                .fold(Rect::NOTHING, Rect::union);
            self.transform(TSTransform::from_translation(
                self.size / 2.0 - ink.center().to_vec2(),
            ));
        }
    }

    /// Only the pieces and what they stand on, with no keys and no areas. Text stays if it belongs
    /// to a piece, as a heap's numeral or the letter on a coin does.
    pub fn into_bare_pieces(mut self) -> Self {
        self.shapes.retain(|shape| {
            let is_lettering = shape.is_text() && shape.key.is_none();
            shape.role == Role::Picture && !is_lettering
        });
        for shape in &mut self.shapes {
            shape.key = None;
        }
        self.areas.clear();
        self
    }

    /// The figure without the empty room around its shapes, among which text counts.
    pub fn trimmed(mut self) -> Self {
        let bounds = self.shapes.iter().map(Shape::bounds);
        let inked = bounds.fold(Rect::NOTHING, Rect::union);
        if inked.is_positive() {
            self.transform(TSTransform::from_translation(-inked.min.to_vec2()));
            self.size = inked.size();
        }
        self
    }
}
