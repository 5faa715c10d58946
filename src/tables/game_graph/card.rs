//! The card that stands for a position in a game graph. It holds a label disc and a caption.

use emath::{Vec2, vec2};

pub const DISC_RADIUS: f32 = 0.32;
pub const CORNER_RADIUS: f32 = 0.18;
/// Between a card's rim and what it holds.
const PADDING: f32 = 0.12;
/// Between the disc and the caption.
const GAP: f32 = 0.08;

/// The measurements that all the cards of one graph share.
#[derive(Clone, Copy)]
pub struct CardPlan {
    pub size: Vec2,
    /// From the card's centre to that of its disc.
    pub to_disc: Vec2,
    /// From the card's centre to that of its caption.
    pub to_caption: Vec2,
}

impl CardPlan {
    /// A narrow card, with the disc over a caption of the given size.
    pub fn upright(caption: Vec2) -> Self {
        let diameter = 2.0 * DISC_RADIUS;
        let contents = vec2(caption.x.max(diameter), diameter + GAP + caption.y);
        Self {
            size: contents + Vec2::splat(2.0 * PADDING),
            to_disc: vec2(0.0, (diameter - contents.y) / 2.0),
            to_caption: vec2(0.0, (contents.y - caption.y) / 2.0),
        }
    }

    /// A low card, with the disc to the left of a caption of the given size.
    pub fn flat(caption: Vec2) -> Self {
        let turned = Self::upright(caption.yx());
        Self {
            size: turned.size.yx(),
            to_disc: turned.to_disc.yx(),
            to_caption: turned.to_caption.yx(),
        }
    }
}
