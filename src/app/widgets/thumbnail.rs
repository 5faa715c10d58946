//! Positions as small pictures, which are drawn once and then kept.

use std::hash::{BuildHasher, Hash};
use std::mem;

use egui::emath::{GuiRounding, TSTransform};
use egui::{Id, Painter, Pos2, Rect, Vec2};
use rustc_hash::FxBuildHasher;

use super::paint;
use crate::app::cache::DrawnThumbnail;
use crate::app::context::Cx;
use crate::figure::Shape;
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
    let lengths = [size.x, size.y, painter.pixels_per_point()].map(f32::to_bits);
    let key = Id::unique(FxBuildHasher.hash_one((subject, lengths, cx.theme() as u8)));
    // The cache is taken out meanwhile, since drawing needs the rest of `cx`.
    let mut cache = mem::take(&mut cx.thumbnails);
    let drawn = cache.get_or_make(key, || draw(painter, cx, &scene(), size));
    cx.thumbnails = cache;

    let corner = frame
        .min
        .round_to_pixels(painter.pixels_per_point())
        .to_vec2();
    let mut mesh = drawn.mesh.clone();
    mesh.translate(corner);
    painter.add(mesh);
    let mut texts = drawn.texts.clone();
    texts.transform(TSTransform::from_translation(corner));
    paint::placed_figure(painter, cx, &texts);
}

fn draw(painter: &Painter, cx: &Cx, scene: &Scene, size: Vec2) -> DrawnThumbnail {
    let mut figure = scene.thumbnail(size);
    let frame = Rect::from_min_size(Pos2::ZERO, size);
    figure.transform(figure.transform_to_fit(frame, size.x / LEAST_UNITS_ACROSS));
    let mesh = paint::mesh(painter, cx, &figure);
    figure.shapes.retain(Shape::is_text);
    DrawnThumbnail {
        mesh,
        texts: figure,
    }
}
