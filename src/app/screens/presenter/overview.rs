//! All the slides of a lesson as a grid of thumbnails, to go straight to any of them.

use std::sync::Arc;

use egui::{Align, Key, Painter, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use super::keys::Control;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{CONTROL_HEIGHT, SCROLL_BAR_ROOM, gap, radius, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, paint, step_thumbnail};
use crate::figure::Ink;
use crate::lesson::steps::PickDirection;
use crate::lesson::{Click, Step, Talk};
use crate::text::msg;

const COLUMNS: usize = 5;
const CARD_HEIGHT: f32 = 122.0;
/// Enough for two lines.
const CAPTION_HEIGHT: f32 = 40.0;
/// A long title is cut to the first of these numbers of characters that fits.
const CAPTION_LENGTHS: [usize; 4] = [48, 38, 28, 18];
const SKIPPED_HEIGHT: f32 = 16.0;
const CURSOR_WIDTH: f32 = 3.0;
const SKIPPED_OPACITY: f32 = 0.35;

/// The grid, with the cursor that the keys move.
pub(super) struct Overview {
    cursor: usize,
    count: usize,
    /// Where the cursor was when it was last brought into view.
    scrolled_to: Option<usize>,
}

impl Overview {
    /// `None` for a slide on its own.
    pub(super) fn of(talk: &Talk) -> Option<Self> {
        Some(Self {
            cursor: talk.index(),
            count: talk.lesson()?.steps.len(),
            scrolled_to: None,
        })
    }

    /// The index of the slide that is marked.
    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn move_cursor(&mut self, click: Click) {
        let last = self.count.saturating_sub(1);
        let target = match click {
            Click::Forward => self.cursor + 1,
            Click::Back => self.cursor.saturating_sub(1),
            Click::Pick(PickDirection::Down) => self.cursor + COLUMNS,
            Click::Pick(PickDirection::Up) => self.cursor.saturating_sub(COLUMNS),
            Click::RevealAll => last,
        };
        self.cursor = target.min(last);
    }

    /// Returns `Control::Overview` once a slide has been chosen, which is then the marked one.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, talk: &mut Talk) -> Option<Control> {
        let lesson = talk.lesson()?.clone();
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        let mut is_chosen = !has_focus && ui.input(|input| input.key_pressed(Key::Enter));
        let is_closed = layout::row(ui, CONTROL_HEIGHT, |ui| show_heading(ui, cx, talk));

        let width = (layout::room(ui).x - SCROLL_BAR_ROOM) / COLUMNS as f32;
        let size = vec2(width - gap::SMALL, CARD_HEIGHT);
        layout::scroll(ui, "overview", |ui| {
            ui.spacing_mut().item_spacing.y = gap::SMALL;
            for (row, steps) in lesson.steps.chunks(COLUMNS).enumerate() {
                let corner = layout::strip(ui, CARD_HEIGHT).min;
                for (column, step) in steps.iter().enumerate() {
                    let card = SlideCard {
                        step,
                        index: row * COLUMNS + column,
                        rect: Rect::from_min_size(corner + vec2(column as f32 * width, 0.0), size),
                    };
                    if card.clicked(ui, cx, talk) {
                        self.cursor = card.index;
                        is_chosen = true;
                    }
                    if card.index == self.cursor {
                        self.show_cursor(ui, cx, card.rect);
                    }
                }
            }
        });
        if is_closed {
            return Some(Control::Leave);
        }
        is_chosen.then_some(Control::Overview)
    }

    fn show_cursor(&mut self, ui: &Ui, cx: &Cx, rect: Rect) {
        let stroke = Stroke::new(CURSOR_WIDTH, cx.colour(Ink::Look));
        ui.painter()
            .rect_stroke(rect, radius::CARD, stroke, StrokeKind::Inside);
        if self.scrolled_to != Some(self.cursor) {
            self.scrolled_to = Some(self.cursor);
            ui.scroll_to_rect(rect, None);
        }
    }
}

/// Returns whether the overview should close.
fn show_heading(ui: &mut Ui, cx: &Cx, talk: &mut Talk) -> bool {
    widgets::title(ui, cx, &msg!("talk-overview"));
    layout::from_right(ui, |ui| {
        let is_closed = button(msg!("close")).quiet().clicked(ui, cx);
        let switch = button(msg!("talk-extras")).selected(talk.includes_extras);
        if switch.clicked(ui, cx) {
            talk.includes_extras = !talk.includes_extras;
        }
        layout::from_left(ui, |ui| widgets::aside(ui, cx, &msg!("talk-overview-help")));
        is_closed
    })
}

/// One slide of the grid.
struct SlideCard<'a> {
    step: &'a Step,
    index: usize,
    rect: Rect,
}

impl SlideCard<'_> {
    fn clicked(&self, ui: &Ui, cx: &mut Cx, talk: &Talk) -> bool {
        let is_skipped = talk.skips(self.index);
        let caption = self.caption(ui, cx);
        let name = if is_skipped {
            msg!("talk-slide-skipped", slide = caption.spoken())
        } else {
            msg!("talk-slide", slide = caption.spoken())
        };
        let id = ui.scope_id().with(("slide", self.index));
        let response = widgets::clickable(ui, cx, self.rect, id, Role::Button, &name);
        if let Some(painter) = widgets::clickable_card(ui, cx, &response) {
            self.paint(&painter, cx, &caption, talk);
        }
        response.clicked()
    }

    /// The slide's number, and its title or else the start of its text.
    fn caption(&self, ui: &Ui, cx: &mut Cx) -> Arc<Page> {
        let title = self.step.title.as_ref().unwrap_or(&self.step.text);
        let whole = format!("{}. {}", self.index + 1, title.plain(cx.lang)).replace('\n', " ");
        let mut lay_out = |length: usize| {
            let mut kept: String = whole.chars().take(length).collect();
            if kept.len() < whole.len() {
                kept.push('…');
            }
            let words = Words::plain(kept).size(text::TINY).tight();
            words.lay_out(ui, cx, self.rect.width() - 2.0 * gap::SMALL)
        };
        let [.., shortest] = CAPTION_LENGTHS;
        let mut lengths = CAPTION_LENGTHS.into_iter();
        let fitting = lengths.find(|&length| lay_out(length).size.y <= CAPTION_HEIGHT);
        lay_out(fitting.unwrap_or(shortest))
    }

    fn paint(&self, painter: &Painter, cx: &mut Cx, caption: &Page, talk: &Talk) {
        let inner = self.rect.shrink(gap::SMALL);
        let (mut picture, below) = inner.split_top_bottom_at_y(inner.bottom() - CAPTION_HEIGHT);
        let colour = cx.colour(Ink::Text);
        caption.paint(painter, cx, below.min);

        let mut faded = painter.clone();
        if talk.skips(self.index) {
            let at = picture.left_top() + vec2(0.0, SKIPPED_HEIGHT / 2.0);
            let words = cx.say(&msg!("talk-skipped"));
            paint::text(
                painter,
                at,
                Align::Min,
                &words,
                style::bold(text::TINY),
                colour,
            );
            picture.min.y += SKIPPED_HEIGHT;
            faded.multiply_opacity(SKIPPED_OPACITY);
        }
        let frame = picture.shrink(gap::HAIR);
        if talk.has_shown_whole(self.index) {
            step_thumbnail::paint(&faded, cx, frame, self.step);
        } else {
            step_thumbnail::paint_without_answers(&faded, cx, frame, self.step);
        }
    }
}
