//! The page from which a teacher starts: the three things to do, and the lessons to edit or copy.

use std::mem;
use std::sync::Arc;

use egui::{Align, Rect, Role, Ui, UiBuilder, Vec2, vec2};

use super::LessonFile;
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, paint, thumbnail};
use crate::figure::Ink;
use crate::lesson::draft::Draft;
use crate::lesson::{Lesson, course};
use crate::text::{Msg, msg};

const WIDEST_COLUMN: f32 = 1220.0;
const COLUMN_GAP: f32 = 2.0 * gap::WIDE;
const NARROWEST_CARD: f32 = 290.0;
const CARD_HEIGHT: f32 = 76.0;
const PICTURE_SIZE: Vec2 = vec2(64.0, 52.0);
const LINE_HEIGHT: f32 = 21.0;

/// A lesson as a card.
struct LessonCard<'a> {
    title: String,
    caption: Msg,
    /// What screen readers say.
    name: Msg,
    lesson: Option<&'a Arc<Lesson>>,
}

/// Returns whether the teacher wants to go on with `draft`.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, draft: Option<&Draft>, files: &[LessonFile]) -> bool {
    // The page scrolls under the top bar's line, and must not cover it.
    ui.add_space(1.0);
    layout::scroll(ui, "teach", |ui| {
        let room = layout::room(ui);
        let width = (room.x - 2.0 * gap::MARGIN).clamp(0.0, WIDEST_COLUMN);
        let corner = ui.cursor().min + vec2((room.x - width) / 2.0, gap::WIDE);
        let column = UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, room.y)));
        let shown = ui.scope_builder(column, |ui| {
            let goes_on = show_tasks(ui, cx, draft);
            show_own_lessons(ui, cx, files);
            show_built_in_lessons(ui, cx);
            ui.add_space(gap::MARGIN);
            goes_on
        });
        shown.inner
    })
}

/// The words and the buttons are two rows, so that the buttons stand level.
fn show_tasks(ui: &mut Ui, cx: &mut Cx, draft: Option<&Draft>) -> bool {
    columns_apart(ui, |[building, homework, paper]| {
        show_task(
            building,
            cx,
            &msg!("teach-build"),
            &msg!("teach-build-help"),
        );
        show_task(
            homework,
            cx,
            &msg!("teach-homework"),
            &msg!("teach-homework-help"),
        );
        show_task(paper, cx, &msg!("teach-paper"), &msg!("teach-paper-help"));
    });
    columns_apart(ui, |[building, homework, paper]| {
        let goes_on = building.horizontal_wrapped(|ui| show_ways_to_build(ui, cx, draft));
        homework.horizontal_wrapped(|ui| {
            if button(msg!("teach-set-exercises")).clicked(ui, cx) {
                cx.emit(Command::SetHomework(None));
            }
            if button(msg!("teach-see-results")).clicked(ui, cx) {
                cx.emit(Command::Go(ScreenId::Results));
            }
        });
        paper.horizontal_wrapped(|ui| {
            if button(msg!("make-worksheet")).clicked(ui, cx) {
                cx.emit(Command::ShowWorksheetForm);
            }
        });
        goes_on.inner
    })
}

/// The columns are further apart than the things in them, so that nobody reads across.
fn columns_apart<T>(ui: &mut Ui, show: impl FnOnce(&mut [Ui; 3]) -> T) -> T {
    let usual = mem::replace(&mut ui.spacing_mut().item_spacing.x, COLUMN_GAP);
    let shown = ui.columns_const(|columns| {
        for column in columns.iter_mut() {
            column.spacing_mut().item_spacing.x = usual;
        }
        show(columns)
    });
    ui.spacing_mut().item_spacing.x = usual;
    shown
}

fn show_task(ui: &mut Ui, cx: &mut Cx, title: &Msg, help: &Msg) {
    Words::of(cx, title).size(text::HEADING).bold().show(ui, cx);
    Words::of(cx, help).ink(Ink::Muted).show(ui, cx);
}

/// Returns whether the teacher wants to go on with `draft`.
fn show_ways_to_build(ui: &mut Ui, cx: &mut Cx, draft: Option<&Draft>) -> bool {
    let mut goes_on = false;
    if let Some(draft) = draft {
        let response = button(msg!("teach-go-on")).primary(true).show(ui, cx);
        goes_on = response.on_hover_text(draft.title(cx.lang)).clicked();
    }
    if button(msg!("draft-new"))
        .primary(draft.is_none())
        .clicked(ui, cx)
    {
        cx.emit(Command::NewDraft);
    }
    if button(msg!("draft-open")).clicked(ui, cx) {
        cx.emit(Command::ChooseFile(FileAction::OpenDraft));
    }
    goes_on
}

fn show_own_lessons(ui: &mut Ui, cx: &mut Cx, files: &[LessonFile]) {
    let mut cards = Vec::new();
    for file in files {
        let file_name = file
            .path
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        let lesson = file.lesson.as_ref();
        let title = lesson.map_or_else(|| file_name.clone(), |lesson| lesson.title.plain(cx.lang));
        cards.push(LessonCard {
            name: msg!("teach-edit", title),
            title,
            caption: match lesson {
                Some(_) => Msg::Raw(file_name),
                None => msg!("teach-has-faults"),
            },
            lesson,
        });
    }
    if let Some(index) = show_cards(ui, cx, &msg!("teach-own-lessons"), &cards) {
        cx.emit(Command::EditLesson(files[index].path.clone()));
    }
}

fn show_built_in_lessons(ui: &mut Ui, cx: &mut Cx) {
    let (classes, others): (Vec<_>, Vec<_>) = course().iter().partition(|lesson| lesson.is_class());
    let lessons = [classes, others].concat();
    let mut cards = Vec::new();
    for &lesson in &lessons {
        let title = lesson.title.plain(cx.lang);
        let n = lesson.steps.len();
        cards.push(LessonCard {
            name: msg!("teach-copy", title),
            title,
            caption: if lesson.is_class() {
                msg!("teach-class-steps", n)
            } else {
                msg!("teach-lesson-steps", n)
            },
            lesson: Some(lesson),
        });
    }
    if let Some(index) = show_cards(ui, cx, &msg!("teach-built-in"), &cards) {
        cx.emit(Command::CopyLesson(lessons[index].clone()));
    }
}

/// Returns the index of the card that was pressed.
fn show_cards(ui: &mut Ui, cx: &mut Cx, heading: &Msg, cards: &[LessonCard]) -> Option<usize> {
    if cards.is_empty() {
        return None;
    }
    ui.add_space(gap::WIDE);
    Words::of(cx, heading).size(text::LARGE).bold().show(ui, cx);
    let width = ui.available_width();
    let columns = ((width / NARROWEST_CARD) as usize).max(1);
    let size = vec2(
        (width + gap::SMALL) / columns as f32 - gap::SMALL,
        CARD_HEIGHT,
    );
    let mut pressed = None;
    for (row, cards) in cards.chunks(columns).enumerate() {
        layout::row(ui, CARD_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.x = gap::SMALL;
            for (column, card) in cards.iter().enumerate() {
                if card.clicked(ui, cx, size) {
                    pressed = Some(row * columns + column);
                }
            }
        });
    }
    pressed
}

impl LessonCard<'_> {
    fn clicked(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2) -> bool {
        let (id, rect) = ui.allocate_space(size);
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &self.name);
        widgets::describe(
            &response,
            &format!("{}\n{}", self.title, cx.say(&self.caption)),
        );
        let Some(painter) = widgets::clickable_card(ui, cx, &response) else {
            return response.clicked();
        };
        let middle = rect.left_center() + vec2(gap::MEDIUM + PICTURE_SIZE.x / 2.0, 0.0);
        let frame = Rect::from_center_size(middle, PICTURE_SIZE);
        if let Some(cover) = self.lesson.and_then(|lesson| lesson.cover_position()) {
            thumbnail::of_position(&painter, cx, frame, cover);
        }
        let start = frame.right_center() + vec2(gap::MEDIUM, 0.0);
        let room = rect.right() - gap::SMALL - start.x;
        let bold = style::bold(text::CONTROL);
        let title = paint::two_lines(&painter, &self.title, bold.clone(), room);
        let mut at = start - vec2(0.0, title.len() as f32 * LINE_HEIGHT / 2.0);
        for line in &title {
            paint::text(
                &painter,
                at,
                Align::Min,
                line,
                bold.clone(),
                cx.colour(Ink::Text),
            );
            at.y += LINE_HEIGHT;
        }
        let font = style::regular(text::SMALL);
        let caption = paint::elided(&painter, &cx.say(&self.caption), &font, room);
        paint::text(
            &painter,
            at,
            Align::Min,
            &caption,
            font,
            cx.colour(Ink::Muted),
        );
        response.clicked()
    }
}
