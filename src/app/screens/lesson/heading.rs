//! Over a step's prose: the learner's place, the lesson's title, and a marker for each step.

use std::sync::Arc;

use egui::{Align, Role, Ui, Vec2, vec2};

use super::LessonRequest;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step_markers::{self, StepMark};
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::lesson::{Lesson, Stake, Step, course};
use crate::text::{Msg, msg};

const TRAIL_HEIGHT: f32 = 24.0;
/// From the middle of a link's text down to its line.
const UNDERLINE_DROP: f32 = 9.0;
/// A title is made smaller to fit this height, as far as it can be.
const TITLE_HEIGHT: f32 = 48.0;

/// Returns where a click in it leads.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    lesson: &Arc<Lesson>,
    current: usize,
    stake: Stake,
) -> Option<LessonRequest> {
    let heading = ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let test = layout::row(ui, TRAIL_HEIGHT, |ui| {
            show_trail(ui, cx, lesson, current, stake)
        });
        let title = Words::text(cx, &lesson.title).size(text::TITLE).bold();
        let room = vec2(ui.available_width(), TITLE_HEIGHT);
        title.fit(ui, cx, room).place(ui, cx);
        let marked = show_markers(ui, cx, lesson, current);
        test.or(marked.map(LessonRequest::Step))
    });
    heading.inner
}

/// The learner's place. On the first step, the way to the duel takes the end of the row, where it
/// costs the prose no height.
fn show_trail(
    ui: &mut Ui,
    cx: &Cx,
    lesson: &Arc<Lesson>,
    current: usize,
    stake: Stake,
) -> Option<LessonRequest> {
    let in_course = place_in_course(lesson);
    let duel = cx.progress.get().test_in(lesson);
    if let Some(duel) = duel.filter(|&duel| current == 0 && duel > 0) {
        return layout::from_right(ui, |ui| {
            let is_clicked = show_link(ui, cx, &msg!("go-to-duel"));
            layout::from_left(ui, |ui| widgets::aside(ui, cx, &in_course));
            is_clicked.then_some(LessonRequest::Test(duel))
        });
    }
    let in_lesson = match stake {
        Stake::Lesson => msg!("duel"),
        Stake::Nothing | Stake::Star => place_in_lesson(lesson, current),
    };
    let trail = Msg::Raw(format!("{}  ›  {}", cx.say(&in_course), cx.say(&in_lesson)));
    widgets::label(ui, cx, &trail, style::regular(text::SMALL), Ink::Muted);
    None
}

/// A button as low as the trail, in the form of underlined text. Returns whether it was pressed.
fn show_link(ui: &mut Ui, cx: &Cx, name: &Msg) -> bool {
    let words = cx.say(name);
    let font = style::regular(text::SMALL);
    let width = paint::width(ui.painter(), &words, font.clone());
    let (id, room) = ui.allocate_space(vec2(width + 2.0 * gap::SMALL, TRAIL_HEIGHT));
    let response = widgets::clickable(ui, cx, room, id, Role::Button, name);
    let colour = cx.colour(if response.hovered() {
        Ink::Text
    } else {
        Ink::Muted
    });
    let painter = ui.painter();
    paint::text(painter, room.center(), Align::Center, &words, font, colour);
    let ends = room.x_range().shrink(gap::SMALL);
    painter.hline(ends, room.center().y + UNDERLINE_DROP, (1.0, colour));
    response.clicked()
}

pub(super) fn place_in_course(lesson: &Arc<Lesson>) -> Msg {
    match course().iter().position(|ours| Arc::ptr_eq(ours, lesson)) {
        Some(index) => msg!("lesson-number", n = index + 1),
        None => msg!("your-lessons"),
    }
}

fn place_in_lesson(lesson: &Lesson, index: usize) -> Msg {
    let step = &lesson.steps[index];
    if step.challenge {
        return msg!("challenge");
    }
    if !step.is_required() {
        return msg!("optional");
    }
    let required = lesson.steps.iter().filter(|step| step.is_required());
    let total = required.count();
    let so_far = lesson.steps[..=index].iter();
    let n = so_far.filter(|step| step.is_required()).count();
    msg!("step-of", n, total)
}

fn show_markers(ui: &mut Ui, cx: &Cx, lesson: &Lesson, current: usize) -> Option<usize> {
    let progress = cx.progress.get();
    let mark = |step: &Arc<Step>| {
        if step.challenge && progress.has_star(&lesson.id, &step.id) {
            StepMark::Starred
        } else if progress.is_done(&lesson.id, &step.id) {
            StepMark::Done
        } else {
            StepMark::Open
        }
    };
    let marks: Vec<StepMark> = lesson.steps.iter().map(mark).collect();
    step_markers::show(ui, cx, &lesson.steps, &marks, current)
}
