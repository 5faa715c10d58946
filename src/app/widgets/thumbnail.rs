//! Positions as small pictures, which are drawn once and then kept.

use std::hash::{BuildHasher, Hash};

use egui::{Id, Painter, Rect};
use rustc_hash::FxBuildHasher;

use super::paint;
use crate::app::context::Cx;
use crate::play::Match;
use crate::rules::Position;
use crate::scene::Scene;

/// A frame is at least this many units of the figure wide, so that a lone stone does not fill it.
const LEAST_UNITS_ACROSS: f32 = 3.6;

/// Paints `position` as large as fits `frame`.
pub fn of_position(painter: &Painter, cx: &mut Cx, frame: Rect, position: &Position) {
    paint_kept(painter, cx, frame, position, || Scene::of(position));
}

/// Paints the board of `game` at the ply with this index, with the gaps that its moves have left.
pub fn of_ply(painter: &Painter, cx: &mut Cx, frame: Rect, game: &Match, index: usize) {
    let view = game.view();
    let subject = (game.revision(), index, view.map(|view| view as u8));
    paint_kept(painter, cx, frame, subject, || Scene {
        view,
        ..game.scene_at(index)
    });
}

fn paint_kept<'a>(
    painter: &Painter,
    cx: &mut Cx,
    frame: Rect,
    subject: impl Hash,
    scene: impl FnOnce() -> Scene<'a>,
) {
    if !painter.clip_rect().intersects(frame) {
        return;
    }
    let size = frame.size().round();
    let key = FxBuildHasher.hash_one((subject, size.x.to_bits(), size.y.to_bits()));
    let figure = cx
        .thumbnails
        .get_or_make(Id::unique(key), || scene().thumbnail(size));
    let largest_scale = size.x / LEAST_UNITS_ACROSS;
    paint::picture(painter, cx, (*figure).clone(), frame, largest_scale);
}
