//! Positions as small pictures, which are drawn once and then kept.

use std::hash::{BuildHasher, Hash};
use std::mem;

use egui::emath::{GuiRounding, TSTransform};
use egui::{Id, Painter, Pos2, Rect, Vec2, vec2};
use rustc_hash::FxBuildHasher;

use super::paint;
use crate::app::cache::DrawnThumbnail;
use crate::app::context::Cx;
use crate::figure::Shape;
use crate::play::Match;
use crate::rules::explanation::OptionRow;
use crate::rules::{MOST_PARTS_DRAWN, Part, Position, View};
use crate::scene::Scene;

/// A frame is at least this many units of the figure wide, so that a lone stone does not fill it.
const LEAST_UNITS_ACROSS: f32 = 3.6;
/// The shape of the room in which a board is arranged, to learn its own proportions.
const WIDE_ROOM: Vec2 = vec2(3.0, 1.0);

/// Paints `position` as large as fits `frame`.
pub fn of_position(painter: &Painter, cx: &mut Cx, frame: Rect, position: &Position) {
    paint_kept(painter, cx, frame, position, || Scene::of(position));
}

/// As [`of_position`], in one of its game's views.
pub fn of_view(
    painter: &Painter,
    cx: &mut Cx,
    frame: Rect,
    position: &Position,
    view: Option<View>,
) {
    paint_kept(painter, cx, frame, (position, view), || Scene {
        view,
        ..Scene::of(position)
    });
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

/// Paints what an option leaves, with the gaps that its move has made.
pub fn of_option(
    painter: &Painter,
    cx: &mut Cx,
    frame: Rect,
    option: &OptionRow,
    view: Option<View>,
) {
    let boards = [&option.before, &option.after].map(drawn_parts);
    let subject = (boards, view);
    paint_kept(painter, cx, frame, subject, || Scene {
        view,
        past: vec![&option.before],
        ..Scene::of(&option.after)
    });
}

/// How many times as wide as it is high the thumbnail of `position` is, where it has room.
pub fn proportions(cx: &mut Cx, position: &Position, view: Option<View>) -> f32 {
    let subject = (drawn_parts(position), view);
    let key = Id::unique(FxBuildHasher.hash_one(subject));
    *cx.proportions.get_or_make(key, || {
        let scene = Scene {
            view,
            ..Scene::of(position)
        };
        let size = scene.thumbnail(WIDE_ROOM).size;
        size.x / size.y.max(f32::EPSILON)
    })
}

fn drawn_parts(position: &Position) -> &[Part] {
    &position.parts[..position.parts.len().min(MOST_PARTS_DRAWN)]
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
