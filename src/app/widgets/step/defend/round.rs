//! One round of a defence as pictures: the start, any move of the sceptic's, and the
//! learner's. The reason that is asked for speaks of them together.

use std::sync::Arc;

use egui::{Pos2, Rect, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::gap;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::WorkArea;
use crate::app::widgets::{layout, paint};
use crate::figure::{Emphasis, Figure};
use crate::lesson::steps::defend::Check;
use crate::play::Match;
use crate::scene::Scene;
use crate::text::{Msg, msg};

/// In less height than this, a picture with its caption cannot be read.
pub(super) const LEAST_HEIGHT: f32 = 100.0;
/// In points to a unit of a picture. A third picture is left out if it would shrink them all below
/// the first of these.
const SMALLEST_SCALE_OF_THREE: f32 = 22.0;
const LARGEST_SCALE: f32 = 56.0;
/// One row is easiest to read, so more are used only if the pictures grow by this factor.
const WORTH_ANOTHER_ROW: f32 = 1.1;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &WorkArea, check: Check) {
    let Some(game) = &area.shared.game else {
        return;
    };
    let mut captions = vec![msg!("round-start")];
    if check == Check::Answer {
        captions.push(msg!("round-attack"));
    }
    captions.push(msg!("round-own-move"));
    captions.truncate(game.plies().len());

    let room = layout::fill(ui, 0.0);
    let mut panels = Panels::roomiest(ui, cx, room, &captions, |frame| scale_in(game, area, frame));
    if captions.len() == 3 {
        let fewer = Panels::roomiest(ui, cx, room, &captions[..2], |frame| {
            scale_in(game, area, frame)
        });
        let enough = SMALLEST_SCALE_OF_THREE.min(scale_in(game, area, fewer.frame));
        if scale_in(game, area, panels.frame) < enough {
            panels = fewer;
        }
    }
    paint_panels(ui, cx, game, area, &panels);
}

/// The scale at which the first picture fits `frame`.
fn scale_in(game: &Match, area: &WorkArea, frame: Vec2) -> f32 {
    let size = draw(game, 0, area, frame).size;
    (frame / size).min_elem().min(LARGEST_SCALE)
}

fn paint_panels(ui: &mut Ui, cx: &mut Cx, game: &Match, area: &WorkArea, panels: &Panels) {
    let plies = 0..panels.captions.len();
    let figures: Vec<_> = plies
        .map(|ply| draw(game, ply, area, panels.frame))
        .collect();
    let largest = figures
        .iter()
        .fold(Vec2::ZERO, |size, figure| size.max(figure.size));
    let scale = (panels.frame / largest).min_elem().min(LARGEST_SCALE);
    let size = vec2(panels.width, panels.caption_height + largest.y * scale);
    for (index, (figure, caption)) in figures.into_iter().zip(&panels.captions).enumerate() {
        let corner = panels.corner(index, size);
        caption.show(ui, cx, corner);
        let below = Rect::from_min_size(corner, size).with_min_y(corner.y + panels.caption_height);
        paint::picture(ui.painter(), cx, figure, below, scale);
    }
}

/// The room shared out equally, with a caption at the top of each share.
struct Panels {
    room: Rect,
    columns: usize,
    width: f32,
    captions: Vec<Arc<Page>>,
    caption_height: f32,
    /// What is left for each picture.
    frame: Vec2,
}

impl Panels {
    /// In as many rows as give the pictures the largest scale. `scale_in` finds that for a frame.
    fn roomiest(
        ui: &Ui,
        cx: &mut Cx,
        room: Rect,
        captions: &[Msg],
        scale_in: impl Fn(Vec2) -> f32,
    ) -> Self {
        let mut best = Self::lay_out(ui, cx, room, captions, captions.len());
        for columns in (1..captions.len()).rev() {
            let other = Self::lay_out(ui, cx, room, captions, columns);
            let fits = other.frame.y + other.caption_height >= LEAST_HEIGHT;
            if fits && scale_in(other.frame) > WORTH_ANOTHER_ROW * scale_in(best.frame) {
                best = other;
            }
        }
        best
    }

    fn lay_out(ui: &Ui, cx: &mut Cx, room: Rect, captions: &[Msg], columns: usize) -> Self {
        let width = room.width() / columns as f32;
        let height = room.height() / captions.len().div_ceil(columns) as f32;
        let mut pages = Vec::new();
        for caption in captions {
            let words = Words::of(cx, caption).aside().bold().centred().tight();
            pages.push(words.lay_out(ui, cx, width));
        }
        let tallest = pages.iter().map(|page| page.size.y).fold(0.0, f32::max);
        let caption_height = tallest + gap::TINY;
        Self {
            room,
            columns,
            width,
            captions: pages,
            caption_height,
            frame: vec2(width - gap::MARGIN, height - caption_height - gap::SMALL),
        }
    }

    /// Where the panel with this index starts, if each has this `size`. The rows are centred.
    fn corner(&self, index: usize, size: Vec2) -> Pos2 {
        let row = index / self.columns;
        let rows = self.captions.len().div_ceil(self.columns);
        let in_row = self.columns.min(self.captions.len() - row * self.columns);
        let pitch = size + vec2(0.0, gap::SMALL);
        let extent = vec2(in_row as f32, rows as f32) * pitch - vec2(0.0, gap::SMALL);
        let place = vec2((index % self.columns) as f32, row as f32);
        self.room.center() - extent / 2.0 + place * pitch
    }
}

/// The board at the ply with this index, with the move that led to it.
fn draw(game: &Match, index: usize, area: &WorkArea, frame: Vec2) -> Figure {
    let scene = Scene {
        aids: area.aids,
        view: area.shared.step.view,
        ..game.scene_at(index)
    };
    let mut figure = scene.draw_still(frame);
    figure.emphasise(game.plies()[index].marks_of_last_move(), Emphasis::Last);
    figure
}
