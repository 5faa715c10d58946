//! A row with a marker for each step of a lesson or of homework, which leads to that step.

use std::sync::Arc;

use egui::{Align, Painter, Rect, Role, Ui, vec2};

use super::{clickable, layout, paint};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::figure::Ink;
use crate::lesson::Step;
use crate::text::{Msg, msg};

const MARKERS_HEIGHT: f32 = 24.0;
const WIDEST_MARKER: f32 = 32.0;

const STAR_RADIUS: f32 = 7.0;
const CURRENT_STAR_RADIUS: f32 = 9.0;
const BAR_THICKNESS: f32 = 6.0;
const CURRENT_BAR_THICKNESS: f32 = 9.0;
const BAR_RADIUS: f32 = 4.0;

/// How far the learner has come with a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepMark {
    Open,
    Done,
    /// A challenge whose star is filled.
    Starred,
}

/// "Step 3: its title".
pub fn name_of_step(cx: &Cx, step: &Step, index: usize) -> Msg {
    let title = match &step.title {
        Some(title) => title.plain(cx.lang),
        None => step.id.clone(),
    };
    msg!("go-to-step", n = index + 1, title)
}

/// Takes a row. There is one of `marks` for each step. Returns the index of a step that was
/// clicked.
pub fn show(
    ui: &mut Ui,
    cx: &Cx,
    steps: &[Arc<Step>],
    marks: &[StepMark],
    current: usize,
) -> Option<usize> {
    layout::row(ui, MARKERS_HEIGHT, |ui| {
        let width = (ui.available_width() / steps.len() as f32).min(WIDEST_MARKER);
        let mut clicked = None;
        for (index, (step, &mark)) in steps.iter().zip(marks).enumerate() {
            let (_, room) = ui.allocate_space(vec2(width, MARKERS_HEIGHT));
            let name = name_of_step(cx, step, index);
            let id = ui.scope_id().with(("step", index));
            let response = clickable(ui, cx, room, id, Role::Button, &name);
            let response = response.on_hover_text(cx.say(&name));
            let marker = StepMarker {
                room,
                width,
                is_current: index == current,
                is_hovered: response.hovered(),
                mark,
            };
            marker.paint(ui.painter(), cx, step);
            if response.clicked() {
                clicked = clicked.or(Some(index));
            }
        }
        clicked
    })
}

/// What stands for one step: a star for a challenge, its kind's symbol, or else a bar.
struct StepMarker {
    room: Rect,
    /// The width that all markers have.
    width: f32,
    is_current: bool,
    is_hovered: bool,
    mark: StepMark,
}

impl StepMarker {
    fn paint(&self, painter: &Painter, cx: &Cx, step: &Step) {
        let centre = self.room.center();
        let colour = cx.colour(if self.is_current {
            Ink::Text
        } else {
            Ink::Muted
        });
        if step.challenge {
            let radius = if self.is_current {
                CURRENT_STAR_RADIUS
            } else {
                STAR_RADIUS
            };
            let fill = (self.mark == StepMark::Starred).then_some(colour);
            paint::star(painter, centre, radius, fill, colour);
        } else if let Some(symbol) = step.kind.as_dyn().symbol() {
            let font = style::bold_if(text::TINY, self.is_current);
            paint::text(painter, centre, Align::Center, symbol, font, colour);
        } else {
            self.paint_bar(painter, cx);
        }
    }

    fn paint_bar(&self, painter: &Painter, cx: &Cx) {
        let ink = if self.is_current || self.is_hovered {
            Ink::Text
        } else if self.mark != StepMark::Open {
            Ink::Shine
        } else {
            Ink::Line
        };
        let thickness = if self.is_current {
            CURRENT_BAR_THICKNESS
        } else {
            BAR_THICKNESS
        };
        let size = vec2((self.width - gap::TINY).max(1.0), thickness);
        let bar = Rect::from_center_size(self.room.center(), size);
        painter.rect_filled(bar, BAR_RADIUS, cx.colour(ink));
    }
}
