//! One change between two figures: what each shape does, and where it is at a given time.

use emath::{Pos2, TSTransform, Vec2, easing, vec2};
use rustc_hash::FxHashMap;

use super::schedule::{self, Piece, Way};
use super::{Manner, Motion};
use crate::figure::{Figure, Layer, Shape, piece_of};

/// How far a piece that has gone moves while it fades.
const RISE: Vec2 = vec2(0.0, -0.35);
/// A shape that has moved less than this has only been rounded differently.
const LEAST_GLIDE: f32 = 1e-3;
/// The journey to a player is longer than a glide, and takes this many seconds more.
const EXTRA_TRAVEL_TIME: f32 = 0.1;
/// How far the journey bows, as a share of its length.
const BOW: f32 = 0.25;
/// The last share of the journey, in which the piece shrinks and fades.
const LANDING: f32 = 0.35;
/// The scale from which a piece grows, and to which a travelling one shrinks.
const SMALL_SCALE: f32 = 0.4;

/// All that moves between two figures.
pub(super) struct Transition {
    /// How long one piece takes.
    seconds: f32,
    /// For each shape that has moved, by its key, the way back to where it was.
    glides: FxHashMap<u64, Vec2>,
    entrances: FxHashMap<u64, Cue>,
    /// In the order in which they are painted.
    exits: Vec<Exit>,
}

/// When and how one shape comes or goes.
#[derive(Clone, Copy)]
struct Cue {
    manner: Manner,
    delay: f32,
    seconds: f32,
    /// From the shape's anchor to the middle of its piece.
    to_centre: Vec2,
}

/// A shape that is no longer in the figure.
struct Exit {
    shape: Shape,
    cue: Cue,
    /// Where it travels to, if it does.
    taker: Option<Pos2>,
}

impl Transition {
    /// `before` and `after` are the shapes that have keys.
    pub fn between(before: &[Shape], after: &[Shape], motion: Motion) -> Self {
        let mut transition = Self {
            seconds: motion.seconds,
            glides: FxHashMap::default(),
            entrances: FxHashMap::default(),
            exits: Vec::new(),
        };
        let old_anchors = anchors(before);
        for shape in after {
            if let Some(&old) = shape.key.and_then(|key| old_anchors.get(&key)) {
                transition.add_glide(shape, old);
            }
        }

        let gone = pieces_missing_from(&anchors(after), before, Way::Out);
        let come = pieces_missing_from(&old_anchors, after, Way::In);
        let mut pieces = transition.glide_like_to_like(gone, come);
        // Stones that give way to a numeral, or to another view, have not been taken.
        let is_redrawn = pieces.iter().any(|piece| piece.is(Manner::Fade, Way::In));
        let taker = motion.taker.filter(|_| !is_redrawn);
        schedule::set_delays(&mut pieces, taker.is_some());
        for piece in &pieces {
            transition.add_cues(piece, taker);
        }
        transition
    }

    fn add_glide(&mut self, shape: &Shape, from: Pos2) {
        let way_back = from - shape.anchor();
        if let Some(key) = shape.key
            && way_back.length() > LEAST_GLIDE
        {
            self.glides.insert(key, way_back);
        }
    }

    /// A stone that goes into the second half of a split heap, or down a stair, has a new key.
    /// Such stones are the last of those that have gone, so pieces are paired from the end.
    /// Returns the pieces that are left without a partner.
    fn glide_like_to_like<'a>(
        &mut self,
        mut gone: Vec<Piece<'a>>,
        come: Vec<Piece<'a>>,
    ) -> Vec<Piece<'a>> {
        let mut unpaired = Vec::new();
        for new in come.into_iter().rev() {
            if new.manner == Manner::Taken
                && let Some(index) = gone.iter().rposition(|old| old.looks_like(&new))
            {
                let old = gone.remove(index);
                for (shape, old_shape) in new.shapes.iter().zip(old.shapes) {
                    self.add_glide(shape, old_shape.anchor());
                }
            } else {
                unpaired.push(new);
            }
        }
        gone.extend(unpaired.into_iter().rev());
        gone
    }

    fn add_cues(&mut self, piece: &Piece, taker: Option<Pos2>) {
        let taker = taker.filter(|_| piece.is(Manner::Taken, Way::Out));
        let extra = taker.map_or(0.0, |_| EXTRA_TRAVEL_TIME);
        for &shape in &piece.shapes {
            let cue = Cue {
                manner: piece.manner,
                delay: piece.delay,
                seconds: self.seconds + extra,
                to_centre: piece.centre - shape.anchor(),
            };
            if piece.way == Way::Out {
                let shape = shape.clone();
                self.exits.push(Exit { shape, cue, taker });
            } else if let Some(key) = shape.key {
                self.entrances.insert(key, cue);
            }
        }
    }

    /// Ends the exits of `earlier` whose shapes are back. Those shapes make no new entrance, so
    /// that columns which are missing for a frame, while a move is analysed, do not flip again.
    pub fn take_over_from(&mut self, earlier: &mut Self) {
        let mut exits = Vec::new();
        for exit in earlier.exits.drain(..) {
            let entrance = exit.shape.key.and_then(|key| self.entrances.remove(&key));
            if entrance.is_none() {
                exits.push(exit);
            }
        }
        earlier.exits = exits;
    }

    /// In seconds. It is 0 if nothing moves.
    pub fn duration(&self) -> f32 {
        let gliding = if self.glides.is_empty() {
            0.0
        } else {
            self.seconds
        };
        let exits = self.exits.iter().map(|exit| &exit.cue);
        let cues = self.entrances.values().chain(exits);
        cues.map(|cue| cue.delay + cue.seconds)
            .fold(gliding, f32::max)
    }

    /// Alters the later figure to show the change `elapsed` seconds after it began.
    pub fn show(&self, figure: &mut Figure, elapsed: f32) {
        let remaining = 1.0 - easing::cubic_in_out(share(elapsed / self.seconds));
        for shape in &mut figure.shapes {
            let Some(key) = shape.key else {
                continue;
            };
            if let Some(&way_back) = self.glides.get(&key) {
                shape.transform(TSTransform::from_translation(way_back * remaining));
            }
            if let Some(cue) = self.entrances.get(&key) {
                cue.enter(shape, elapsed);
            }
        }
        for exit in &self.exits {
            figure.add(exit.shape_at(elapsed));
        }
        figure.shapes.retain(|shape| shape.opacity > 0.0);
    }
}

impl Cue {
    /// It runs from 0 to 1.
    fn progress(self, elapsed: f32) -> f32 {
        share((elapsed - self.delay) / self.seconds)
    }

    fn enter(self, shape: &mut Shape, elapsed: f32) {
        let progress = self.progress(elapsed);
        match self.manner {
            Manner::Fade | Manner::Taken => shape.opacity *= easing::cubic_in_out(progress),
            Manner::Flip => self.scale(shape, share(2.0 * progress - 1.0)),
            Manner::Grow | Manner::Source | Manner::Ripple => {
                let grown = easing::cubic_out(progress);
                self.scale(shape, SMALL_SCALE + (1.0 - SMALL_SCALE) * grown);
                shape.opacity *= grown;
            }
        }
    }

    /// Scales the shape about the middle of its piece. At 0 it is unseen.
    fn scale(self, shape: &mut Shape, factor: f32) {
        if factor <= 0.0 {
            shape.opacity = 0.0;
            return;
        }
        let centre = shape.anchor().to_vec2() + self.to_centre;
        shape.transform(TSTransform::new(centre * (1.0 - factor), factor));
    }
}

impl Exit {
    fn shape_at(&self, elapsed: f32) -> Shape {
        let mut shape = self.shape.clone();
        let progress = self.cue.progress(elapsed);
        if let Some(taker) = self.taker {
            self.travel(&mut shape, taker, progress);
            return shape.on(Layer::Over);
        }
        let faded = easing::cubic_in_out(progress);
        match self.cue.manner {
            Manner::Fade | Manner::Taken => {
                shape.transform(TSTransform::from_translation(RISE * faded));
                shape.opacity *= 1.0 - faded;
                shape.layer = Layer::Over;
            }
            Manner::Flip => self.cue.scale(&mut shape, 1.0 - 2.0 * progress),
            Manner::Grow | Manner::Source | Manner::Ripple => shape.opacity *= 1.0 - faded,
        }
        shape
    }

    /// Along a parabola that bows upwards, as a thing that is tossed does.
    fn travel(&self, shape: &mut Shape, taker: Pos2, progress: f32) {
        let way = taker - (shape.anchor() + self.cue.to_centre);
        let across = way.rot90() * BOW;
        let bow = if across.y > 0.0 { -across } else { across };
        let along = easing::quadratic_in_out(progress);
        let offset = way * along + bow * (2.0 * along * (1.0 - along));

        let left = share((1.0 - progress) / LANDING);
        let scale = SMALL_SCALE + (1.0 - SMALL_SCALE) * left;
        self.cue.scale(shape, scale);
        shape.transform(TSTransform::from_translation(offset));
        shape.opacity *= left;
    }
}

fn share(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

fn anchors(shapes: &[Shape]) -> FxHashMap<u64, Pos2> {
    shapes
        .iter()
        .filter_map(|shape| Some((shape.key?, shape.anchor())))
        .collect()
}

/// Those of `shapes` whose keys the `other` figure lacks, piece by piece.
fn pieces_missing_from<'a>(
    other: &FxHashMap<u64, Pos2>,
    shapes: &'a [Shape],
    way: Way,
) -> Vec<Piece<'a>> {
    let missing: Vec<&Shape> = shapes
        .iter()
        .filter(|shape| shape.key.is_some_and(|key| !other.contains_key(&key)))
        .collect();
    missing
        .chunk_by(|a, b| a.key.map(piece_of) == b.key.map(piece_of))
        .map(|shapes| Piece::new(shapes, way))
        .collect()
}
