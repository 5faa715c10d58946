//! A lesson's cover: its picture in a ring that fills as the lesson is done, with its number on the
//! rim and its emblem on a slate at the foot.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use egui::{Align, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::itinerary::Stop;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, radius, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{paint, thumbnail};
use crate::figure::Ink;
use crate::lesson::Text;

pub const RADIUS: f32 = 66.0;
/// How far below its centre a cover ends.
pub const REACH_BELOW: f32 = SLATE_OFFSET.y + SLATE_HEIGHT / 2.0;

const RING_WIDTH: f32 = 5.0;
/// The number of straight pieces in the part of the ring that is filled.
const ARC_PIECES: u8 = 48;
/// Its corners are just inside the ring.
const PICTURE_SIZE: Vec2 = vec2(96.0, 72.0);
const INITIAL_SIZE: f32 = 48.0;

const BADGE_OFFSET: Vec2 = vec2(-64.0, -40.0);
const BADGE_RADIUS: f32 = 16.0;

const SLATE_OFFSET: Vec2 = vec2(0.0, 59.0);
const SLATE_HEIGHT: f32 = 36.0;
const EMBLEM_ROOM: Vec2 = vec2(112.0, SLATE_HEIGHT);
const SMALLEST_EMBLEM: f32 = 9.0;
/// An emblem is laid out at this width, so that it stays on one line.
const UNWRAPPED: f32 = 10_000.0;

pub fn paint(ui: &Ui, cx: &mut Cx, centre: Pos2, stop: &Stop) {
    let painter = ui.painter();
    paint_ring(painter, cx, centre, stop);
    if let Some(position) = stop.lesson.cover_position() {
        let frame = Rect::from_center_size(centre, PICTURE_SIZE);
        thumbnail::of_position(painter, cx, frame, position);
    } else {
        let initial: String = stop.title.chars().take(1).collect();
        let font = style::bold(INITIAL_SIZE);
        let colour = cx.colour(Ink::Stone);
        paint::text(painter, centre, Align::Center, &initial, font, colour);
    }
    if let Some(emblem) = &stop.lesson.emblem
        && let Some(page) = fitted(ui, cx, emblem)
    {
        paint_slate(painter, cx, centre + SLATE_OFFSET, &page);
    }
    paint_badge(painter, cx, centre + BADGE_OFFSET, stop);
}

/// It fills clockwise from the top.
fn paint_ring(painter: &Painter, cx: &Cx, centre: Pos2, stop: &Stop) {
    let track = if stop.is_finished() {
        Ink::P
    } else {
        Ink::Line
    };
    painter.circle_filled(centre, RADIUS, cx.colour(track));
    painter.circle_filled(centre, RADIUS - RING_WIDTH, cx.colour(Ink::Paper));
    let progress = stop.progress;
    if progress.done == 0 || progress.is_finished() {
        return;
    }
    let sweep = TAU * progress.done as f32 / progress.required as f32;
    let arc = (0..=ARC_PIECES).map(|piece| {
        let angle = sweep * f32::from(piece) / f32::from(ARC_PIECES) - FRAC_PI_2;
        centre + Vec2::angled(angle) * (RADIUS - RING_WIDTH / 2.0)
    });
    painter.line(arc.collect(), (RING_WIDTH, cx.colour(Ink::P)));
}

/// The emblem as large as fits its slate. `None` if it would then be too small to read.
fn fitted(ui: &Ui, cx: &mut Cx, emblem: &Text) -> Option<Arc<Page>> {
    let words = Words::text(cx, emblem).size(text::LARGE).ink(Ink::Chalk);
    let full = words.lay_out(ui, cx, UNWRAPPED);
    let scale = (EMBLEM_ROOM / full.size.max(Vec2::splat(1.0))).min_elem();
    let size = (text::LARGE * scale.min(1.0)).floor();
    (size >= SMALLEST_EMBLEM).then(|| words.size(size).lay_out(ui, cx, UNWRAPPED))
}

fn paint_slate(painter: &Painter, cx: &Cx, centre: Pos2, emblem: &Page) {
    let size = vec2(emblem.size.x + 2.0 * gap::MEDIUM, SLATE_HEIGHT);
    let slate = Rect::from_center_size(centre, size);
    let fill = cx.colour(Ink::Slate);
    let edge = (1.0, cx.colour(Ink::Line));
    painter.rect(slate, radius::CONTROL, fill, edge, StrokeKind::Outside);
    emblem.paint(painter, cx, centre - emblem.size / 2.0);
}

fn paint_badge(painter: &Painter, cx: &Cx, centre: Pos2, stop: &Stop) {
    let Some(number) = stop.number() else {
        return;
    };
    let fill = if stop.is_finished() {
        Ink::P
    } else {
        Ink::Stone
    };
    let paper = cx.colour(Ink::Paper);
    painter.circle(centre, BADGE_RADIUS, cx.colour(fill), (gap::HAIR, paper));
    let font = style::bold(text::SMALL);
    let digits = number.to_string();
    paint::text(painter, centre, Align::Center, &digits, font, paper);
}
