//! Animating the change from one figure to the next. Shapes are matched by their keys: one that
//! has moved glides, a new one fades in, and one that has gone rises and fades out.

use egui::emath::{TSTransform, easing};
use egui::{Ui, Vec2, vec2};
use rustc_hash::FxHashMap;

use crate::figure::{Figure, Layer, Shape, order_in_piece};

/// How far a piece that has gone moves while it fades, in the figure's units.
const RISE: Vec2 = vec2(0.0, -0.35);

/// The shapes of a figure that belong to pieces, by their keys.
type KeyedShapes = FxHashMap<u64, Shape>;

/// What a board remembers of earlier figures.
#[derive(Default)]
pub(super) struct PieceAnimation {
    /// The pieces of the last frame. `None` before the first, which is not animated.
    latest: Option<KeyedShapes>,
    change: Option<PieceChange>,
}

/// A change that is still being shown.
struct PieceChange {
    before: KeyedShapes,
    /// When it happened, in seconds on egui's clock.
    since: f64,
}

impl PieceAnimation {
    /// Alters `figure` to show how far the last change has got, given that it takes `seconds`.
    pub(super) fn apply(&mut self, ui: &Ui, figure: &mut Figure, seconds: f32) {
        let now = ui.input(|input| input.time);
        let pieces = keyed_shapes(figure);
        if let Some(before) = self.latest.take()
            && before != pieces
        {
            self.change = Some(PieceChange { before, since: now });
        }
        let after = self.latest.insert(pieces);

        let Some(change) = &self.change else {
            return;
        };
        let elapsed = now - change.since;
        if elapsed >= f64::from(seconds) {
            self.change = None;
            return;
        }
        let remaining = 1.0 - easing::cubic_in_out(elapsed as f32 / seconds);
        glide_and_fade_in(figure, &change.before, remaining);
        fade_out(figure, &change.before, after, remaining);
        ui.ctx().request_repaint();
    }
}

fn keyed_shapes(figure: &Figure) -> KeyedShapes {
    figure
        .shapes
        .iter()
        .filter_map(|shape| Some((shape.key?, shape.clone())))
        .collect()
}

/// `remaining` is the share of the change that is yet to be shown, from 1 down to 0.
fn glide_and_fade_in(figure: &mut Figure, before: &KeyedShapes, remaining: f32) {
    for shape in &mut figure.shapes {
        let Some(key) = shape.key else {
            continue;
        };
        match before.get(&key) {
            Some(old) => {
                let way_back = old.anchor() - shape.anchor();
                shape.transform(TSTransform::from_translation(way_back * remaining));
            }
            None => shape.opacity *= 1.0 - remaining,
        }
    }
}

fn fade_out(figure: &mut Figure, before: &KeyedShapes, after: &KeyedShapes, remaining: f32) {
    let mut gone: Vec<Shape> = before
        .iter()
        .filter(|(key, _)| !after.contains_key(key))
        .map(|(_, shape)| shape.clone())
        .collect();
    // The map has lost the order in which the shapes of a piece are painted.
    gone.sort_by_key(|shape| shape.key.map(order_in_piece));
    for mut shape in gone {
        shape.transform(TSTransform::from_translation(RISE * (1.0 - remaining)));
        shape.opacity *= remaining;
        figure.add(shape.on(Layer::Over));
    }
}
