//! The lesson's steps as a column of thumbnails, which can be dragged into another order.

use egui::{Align, Id, Rect, Response, Role, Sense, Stroke, Ui, Vec2, pos2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, radius, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, paint, step_thumbnail};
use crate::figure::Ink;
use crate::files::ron_tree::RonValue;
use crate::lesson::Step;
use crate::lesson::draft::{Draft, Review, schema, step_path, texts};
use crate::text::{Lang, Msg, msg};

const ROW_HEIGHT: f32 = 62.0;
const NUMBER_WIDTH: f32 = 26.0;
const PICTURE_SIZE: Vec2 = Vec2::splat(50.0);
/// Words that would have less room than this are left out.
const LEAST_ROOM_FOR_WORDS: f32 = 60.0;
const LINE_HEIGHT: f32 = 17.0;
const DROP_LINE_WIDTH: f32 = 3.0;
const FAULT_BADGE_RADIUS: f32 = 9.0;
const HIDDEN_OPACITY: f32 = 0.35;
/// A step that is dragged this near to the list's edge scrolls it, by so many points a frame.
const SCROLLING_MARGIN: f32 = 28.0;
const SCROLLING_SPEED: f32 = 8.0;

/// What the list remembers between frames.
#[derive(Default)]
pub(super) struct StepList {
    /// The selected step when the list was last shown. Another is scrolled into view.
    shown_selection: Option<usize>,
}

/// What one row says.
struct StepRow {
    index: usize,
    title: String,
    kind: Msg,
    is_hidden: bool,
    is_challenge: bool,
    has_fault: bool,
}

impl StepList {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        draft: &mut Draft,
        review: &Review,
        lang: Lang,
    ) {
        widgets::card(ui, cx, Vec2::splat(gap::SMALL), |ui, cx| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let width = layout::room(ui).x;
            let lesson = button(msg!("teach-lesson"))
                .named(msg!("teach-lesson-fields"))
                .quiet();
            if lesson
                .selected(draft.selected().is_none())
                .width(width)
                .clicked(ui, cx)
            {
                draft.select(None);
            }
            ui.add_space(gap::TINY);
            layout::above(ui, "rows", CONTROL_HEIGHT + gap::SMALL, |ui| {
                layout::scroll(ui, "rows", |ui| self.show_rows(ui, cx, draft, review, lang));
            });
            ui.add_space(gap::SMALL);
            show_add_menu(ui, cx, draft, lang);
        });
    }

    fn show_rows(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        draft: &mut Draft,
        review: &Review,
        lang: Lang,
    ) {
        let steps: Vec<_> = draft.steps().cloned().collect();
        if steps.is_empty() {
            Words::of(cx, &msg!("teach-no-steps")).aside().show(ui, cx);
        }
        let has_moved = self.shown_selection != draft.selected();
        self.shown_selection = draft.selected();
        let top = ui.cursor().top();
        for (index, written) in steps.iter().enumerate() {
            let rect = layout::strip(ui, ROW_HEIGHT);
            let is_selected = self.shown_selection == Some(index);
            let response = sense_row(ui, cx, rect, index);
            widgets::mark_selected(&response, is_selected);
            if is_selected && has_moved {
                ui.scroll_to_rect(rect, None);
            }
            if ui.is_rect_visible(rect) {
                let row = StepRow::of(index, written, review, lang);
                widgets::describe(
                    &response,
                    &format!("{}\n{}", row.title, cx.say(&row.caption())),
                );
                row.paint(ui, cx, &response, is_selected);
                if let Some(step) = review.step(written) {
                    row.paint_picture(ui, cx, rect, step);
                }
                row.paint_fault(ui, cx, rect);
            }
            if response.clicked() {
                draft.select(Some(index));
            }
            if let Some(gap) = follow_drag(ui, cx, &response, top, steps.len()) {
                draft.move_step(index, if gap > index { gap - 1 } else { gap });
            }
        }
    }
}

fn sense_row(ui: &Ui, cx: &Cx, rect: Rect, index: usize) -> Response {
    let id = Id::unique(("step of the draft", index));
    let name = msg!("teach-step", n = index + 1);
    widgets::clickable(ui, cx, rect, id, Role::Tab, &name).interact(Sense::drag())
}

fn show_add_menu(ui: &mut Ui, cx: &Cx, draft: &mut Draft, lang: Lang) {
    let name = msg!("teach-add-step");
    let width = layout::room(ui).x;
    let in_full = button(&name).opener();
    let control = if in_full.measure(ui, cx) <= width {
        in_full
    } else {
        button("+").named(name)
    };
    let kinds = || {
        let forms = schema::step_forms().iter();
        forms.map(|form| (form.label.clone(), form)).collect()
    };
    if let Some(form) = control.width(width).menu(ui, cx, kinds) {
        draft.add_step(form, lang);
    }
}

/// While a row is dragged, marks the gap that it is over. Returns the gap in which it is dropped.
fn follow_drag(ui: &Ui, cx: &Cx, row: &Response, top: f32, count: usize) -> Option<usize> {
    if !row.dragged() && !row.drag_stopped() {
        return None;
    }
    let pointer = row.interact_pointer_pos()?;
    let gap = (((pointer.y - top) / ROW_HEIGHT).round() as usize).min(count);
    if row.drag_stopped() {
        return Some(gap);
    }
    let y = (top + gap as f32 * ROW_HEIGHT).max(top + DROP_LINE_WIDTH / 2.0);
    let stroke = Stroke::new(DROP_LINE_WIDTH, cx.colour(Ink::Look));
    ui.painter().hline(row.rect.x_range(), y, stroke);

    let calm = ui.clip_rect().y_range().shrink(SCROLLING_MARGIN);
    if !calm.contains(pointer.y) {
        let direction = (calm.center() - pointer.y).signum();
        let delta = vec2(0.0, direction * SCROLLING_SPEED);
        ui.scroll_with_delta_animation(delta, egui::style::ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
    None
}

impl StepRow {
    fn of(index: usize, written: &RonValue, review: &Review, lang: Lang) -> Self {
        let words = written.field("title").or(written.field("text"));
        let path = step_path(index);
        Self {
            index,
            title: texts::read(words).plain(lang),
            kind: match schema::form_of(written) {
                Some(form) => form.label.clone(),
                None => Msg::Raw(written.name().to_owned()),
            },
            is_hidden: written.has_flag("hidden"),
            is_challenge: written.has_flag("challenge"),
            has_fault: review.faults().any(|fault| fault.path.is_within(&path)),
        }
    }

    fn caption(&self) -> Msg {
        if self.is_hidden {
            msg!("form-hidden")
        } else if self.is_challenge {
            msg!("teach-challenge", kind = self.kind.clone())
        } else {
            self.kind.clone()
        }
    }

    fn picture_frame(rect: Rect) -> Rect {
        let corner = rect.left_center() + vec2(NUMBER_WIDTH, -PICTURE_SIZE.y / 2.0);
        Rect::from_min_size(corner, PICTURE_SIZE)
    }

    fn paint(&self, ui: &Ui, cx: &Cx, response: &Response, is_selected: bool) {
        let rect = response.rect;
        let painter = ui.painter();
        if is_selected || response.dragged() {
            painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::LookSoft));
        } else if response.hovered() {
            painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::Wash));
        }
        let muted = cx.colour(Ink::Muted);
        let middle = rect.left_center() + vec2(NUMBER_WIDTH / 2.0, 0.0);
        let number = (self.index + 1).to_string();
        let font = style::bold_if(text::TINY, is_selected);
        paint::text(painter, middle, Align::Center, &number, font, muted);

        let left = Self::picture_frame(rect).right() + gap::SMALL;
        let room = rect.right() - gap::TINY - left;
        if room < LEAST_ROOM_FOR_WORDS {
            return;
        }
        let ink = if self.is_hidden {
            Ink::Muted
        } else {
            Ink::Text
        };
        let title = paint::two_lines(
            painter,
            &self.title,
            style::bold_if(text::TINY, !self.is_hidden),
            room,
        );
        let font = style::regular(text::TINY);
        let caption = paint::elided(painter, &cx.say(&self.caption()), &font, room);
        let mut y = rect.center().y - title.len() as f32 * LINE_HEIGHT / 2.0;
        for line in &title {
            let bold = style::bold_if(text::TINY, !self.is_hidden);
            paint::text(
                painter,
                pos2(left, y),
                Align::Min,
                line,
                bold,
                cx.colour(ink),
            );
            y += LINE_HEIGHT;
        }
        paint::text(painter, pos2(left, y), Align::Min, &caption, font, muted);
    }

    fn paint_picture(&self, ui: &Ui, cx: &mut Cx, rect: Rect, step: &Step) {
        let mut painter = ui.painter().clone();
        if self.is_hidden {
            painter.set_opacity(HIDDEN_OPACITY);
        }
        let frame = Self::picture_frame(rect);
        painter.rect_filled(frame.expand(gap::HAIR), gap::TINY, cx.colour(Ink::Paper));
        step_thumbnail::paint(&painter, cx, frame, step);
    }

    fn paint_fault(&self, ui: &Ui, cx: &Cx, rect: Rect) {
        if !self.has_fault {
            return;
        }
        let centre = rect.left_top() + vec2(NUMBER_WIDTH / 2.0, FAULT_BADGE_RADIUS + gap::HAIR);
        let painter = ui.painter();
        painter.circle_filled(centre, FAULT_BADGE_RADIUS, cx.colour(Ink::Text));
        let font = style::bold(text::TINY);
        paint::text(
            painter,
            centre,
            Align::Center,
            "!",
            font,
            cx.colour(Ink::Paper),
        );
    }
}
