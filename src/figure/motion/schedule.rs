//! The pieces that come or go in a change, and how long each waits for its turn.

use emath::{Pos2, Rect};

use super::Manner;
use crate::figure::Shape;

/// How fast a wave runs, in seconds.
#[derive(Clone, Copy)]
struct Pace {
    /// For each piece in turn, or for each unit of distance.
    per_step: f32,
    /// A wave that would take longer is hurried.
    longest: f32,
}

const TAKING: Pace = Pace {
    per_step: 0.05,
    longest: 0.2,
};
const GROWING: Pace = Pace {
    per_step: 0.11,
    longest: 0.7,
};
const FLIPPING: Pace = Pace {
    per_step: 0.16,
    longest: 0.5,
};
const RIPPLING: Pace = Pace {
    per_step: 0.08,
    longest: 0.7,
};

/// Whether a piece is only in the later figure, or only in the earlier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    In,
    Out,
}

/// The shapes of one piece that come or go.
pub(super) struct Piece<'a> {
    pub shapes: Vec<&'a Shape>,
    pub way: Way,
    pub manner: Manner,
    pub centre: Pos2,
    /// In seconds.
    pub delay: f32,
}

impl<'a> Piece<'a> {
    pub fn new(shapes: &[&'a Shape], way: Way) -> Self {
        let mut bounds = Rect::NOTHING;
        for shape in shapes {
            // Text is slow to measure, and is centred on its piece anyway.
            if shape.is_text() {
                bounds.extend_with(shape.anchor());
            } else {
                bounds = bounds.union(shape.bounds());
            }
        }
        Self {
            shapes: shapes.to_vec(),
            way,
            manner: shapes.first().map_or(Manner::Fade, |shape| shape.manner),
            centre: bounds.center(),
            delay: 0.0,
        }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        let own_inks = self.shapes.iter().map(|shape| shape.fill);
        self.manner == other.manner && own_inks.eq(other.shapes.iter().map(|shape| shape.fill))
    }

    pub fn is(&self, manner: Manner, way: Way) -> bool {
        self.manner == manner && self.way == way
    }
}

/// Gives each piece its delay. Pieces that are taken wait only if they `travel`.
pub(super) fn set_delays(pieces: &mut [Piece], travel: bool) {
    pieces.sort_by_key(|piece| piece.shapes.first().and_then(|shape| shape.reveal_order));
    if travel {
        // The last stone of a heap goes first.
        let is_taken = |piece: &Piece| piece.is(Manner::Taken, Way::Out);
        stagger(pieces, is_taken, TAKING, |index, _| -(index as f32));
    }
    let grows = |piece: &Piece| piece.is(Manner::Grow, Way::In);
    stagger(pieces, grows, GROWING, |index, _| index as f32);
    let flips = |piece: &Piece| piece.manner == Manner::Flip;
    stagger(pieces, flips, FLIPPING, |_, centre| centre.x);

    let is_source = |piece: &Piece| piece.is(Manner::Source, Way::In);
    let sources: Vec<Pos2> = pieces
        .iter()
        .filter(|piece| is_source(piece))
        .map(|piece| piece.centre)
        .collect();
    if !sources.is_empty() {
        let ripples = |piece: &Piece| is_source(piece) || piece.manner == Manner::Ripple;
        stagger(pieces, ripples, RIPPLING, |_, centre| {
            let distances = sources.iter().map(|source| source.distance(centre));
            distances.fold(f32::MAX, f32::min)
        });
    }
}

/// Delays the pieces of one wave. `steps` says how far along it a piece lies, given its index
/// among them and its centre.
fn stagger(
    pieces: &mut [Piece],
    is_in_wave: impl Fn(&Piece) -> bool,
    pace: Pace,
    steps: impl Fn(usize, Pos2) -> f32,
) {
    let wave: Vec<usize> = (0..pieces.len())
        .filter(|&index| is_in_wave(&pieces[index]))
        .collect();
    let places: Vec<f32> = wave
        .iter()
        .enumerate()
        .map(|(rank, &index)| steps(rank, pieces[index].centre))
        .collect();
    let first = places.iter().copied().fold(f32::MAX, f32::min);
    let last = places.iter().copied().fold(f32::MIN, f32::max);
    let per_step = pace.per_step.min(pace.longest / (last - first));
    for (index, place) in wave.into_iter().zip(places) {
        pieces[index].delay = (place - first) * per_step;
    }
}
