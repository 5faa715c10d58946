//! The page after a lesson's last step: what was learnt, what is left, and what to do next.

use std::sync::Arc;

use egui::{Key, Ui, Vec2, vec2};

use super::heading::place_in_course;
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::sizes::{BAR_HEIGHT, QUIET_HEIGHT, gap, text};
use crate::app::widgets::is_pressed;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step_markers::name_of_step;
use crate::app::widgets::{self, Callout, Ending, button, layout, paint};
use crate::figure::Ink;
use crate::games::gallery;
use crate::lesson::{Chance, Lesson, Text, course};
use crate::store::LessonProgress;
use crate::text::msg;

const LARGEST_CARD: Vec2 = vec2(760.0, 600.0);
const PADDING: Vec2 = vec2(gap::MARGIN, gap::MEDIUM);
const BULLET_ROOM: f32 = 20.0;
const BULLET_RADIUS: f32 = 4.0;
/// From the top of a line of body text to its middle.
const HALF_LINE: f32 = 13.0;
const STAR_RADIUS: f32 = 10.0;

/// `last` is the chance that led here. Returns the index of a step to go back to.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, lesson: &Arc<Lesson>, last: &Chance) -> Option<usize> {
    let room = layout::room(ui);
    let size = room.min(LARGEST_CARD);
    ui.add_space((room.y - size.y) / 2.0);
    layout::centred_row(ui, size, |ui| {
        layout::block(ui, size, |ui| {
            widgets::card(ui, cx, PADDING, |ui, cx| {
                show_contents(ui, cx, lesson, last)
            })
        })
    })
}

fn show_contents(ui: &mut Ui, cx: &mut Cx, lesson: &Arc<Lesson>, last: &Chance) -> Option<usize> {
    let progress = cx.progress.get().of_lesson(lesson);
    let unfinished = layout::above(ui, "summary", BAR_HEIGHT, |ui| {
        layout::scroll(ui, "summary", |ui| {
            show_heading(ui, cx, lesson, progress);
            if last.has_passed_test() {
                Words::of(cx, &msg!("finished-by-duel")).show(ui, cx);
            }
            if progress.is_finished() && progress.done < progress.required {
                let open = msg!("steps-open", n = progress.required - progress.done);
                Words::of(cx, &open).aside().show(ui, cx);
            }
            let unfinished = show_unfinished(ui, cx, lesson);
            show_learnt(ui, cx, lesson);
            show_stars(ui, cx, progress);
            show_next_lesson(ui, cx, lesson);
            unfinished
        })
    });
    let goes_back = layout::from_left(ui, |ui| show_buttons(ui, cx, lesson));
    unfinished.or(goes_back.then(|| lesson.steps.len() - 1))
}

fn show_heading(ui: &mut Ui, cx: &mut Cx, lesson: &Arc<Lesson>, progress: LessonProgress) {
    let place = cx.say(&place_in_course(lesson));
    let trail = format!("{place}  ›  {}", lesson.title.plain(cx.lang));
    Words::plain(trail).aside().show(ui, cx);
    widgets::announced(ui, |ui| {
        if progress.is_finished() {
            widgets::moment(
                ui,
                cx,
                Ending::Success,
                &msg!("lesson-finished"),
                text::TITLE,
            );
        } else {
            let left = msg!("steps-left", n = progress.required - progress.done);
            Words::of(cx, &left).size(text::HEADING).bold().show(ui, cx);
        }
    });
}

/// A button for each required step that is not done. Returns the index of one that was pressed.
fn show_unfinished(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) -> Option<usize> {
    let is_left = |index: &usize| {
        let step = &lesson.steps[*index];
        step.is_required() && !cx.progress.get().is_done(&lesson.id, &step.id)
    };
    let left: Vec<usize> = (0..lesson.steps.len()).filter(is_left).collect();
    if left.is_empty() {
        return None;
    }
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for index in left {
            let name = name_of_step(cx, &lesson.steps[index], index);
            let control = button(msg!("step-number", n = index + 1)).named(name.clone());
            if control.show(ui, cx).on_hover_text(cx.say(&name)).clicked() {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// A lesson that does not say what it teaches is summed up by the titles of its steps.
fn show_learnt(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) {
    let mut points: Vec<&Text> = lesson.learnt.iter().collect();
    let mut heading = msg!("what-you-learnt");
    if points.is_empty() {
        points.extend(&lesson.summary);
        points.extend(lesson.steps.iter().filter_map(|step| step.title.as_ref()));
        heading = msg!("what-was-covered");
    }
    if points.is_empty() {
        return;
    }
    Words::of(cx, &heading)
        .size(text::LARGE)
        .bold()
        .show(ui, cx);
    for point in points {
        let width = ui.available_width() - BULLET_ROOM - gap::MEDIUM;
        let page = Words::text(cx, point).lay_out(ui, cx, width);
        layout::row(ui, page.size.y, |ui| {
            let centre = ui.max_rect().min + vec2(BULLET_RADIUS, HALF_LINE);
            ui.painter()
                .circle_filled(centre, BULLET_RADIUS, cx.colour(Ink::P));
            ui.add_space(BULLET_ROOM);
            page.place(ui, cx);
        });
    }
}

fn show_stars(ui: &mut Ui, cx: &Cx, progress: LessonProgress) {
    if progress.challenges == 0 {
        return;
    }
    layout::row(ui, QUIET_HEIGHT, |ui| {
        let earned = msg!(
            "stars-earned",
            n = progress.stars,
            total = progress.challenges
        );
        widgets::aside(ui, cx, &earned);
        let colour = cx.colour(Ink::Text);
        for index in 0..progress.challenges {
            let (_, room) = ui.allocate_space(Vec2::splat(2.0 * STAR_RADIUS));
            let fill = (index < progress.stars).then_some(colour);
            paint::star(ui.painter(), room.center(), STAR_RADIUS, fill, colour);
        }
    });
}

fn show_next_lesson(ui: &mut Ui, cx: &mut Cx, lesson: &Arc<Lesson>) {
    let Some(next) = next_in_course(lesson) else {
        return;
    };
    widgets::callout(ui, cx, Callout::Hint, |ui, cx| {
        let heading = msg!("coming-next", title = next.title.plain(cx.lang));
        Words::of(cx, &heading).bold().show(ui, cx);
        if let Some(summary) = &next.summary {
            Words::text(cx, summary).size(text::CONTROL).show(ui, cx);
        }
    });
}

/// Returns whether the learner wants the last step again.
fn show_buttons(ui: &mut Ui, cx: &mut Cx, lesson: &Arc<Lesson>) -> bool {
    let goes_back = button(msg!("back")).id("back").clicked(ui, cx) || is_pressed(ui, Key::PageUp);
    if let Some(game) = lesson.cover.as_ref().and_then(gallery::game_of)
        && button(msg!("practise-this")).clicked(ui, cx)
    {
        cx.emit(Command::Practise(game));
    }
    let (name, onward) = match next_in_course(lesson) {
        Some(next) => {
            if button(msg!("back-to-course")).clicked(ui, cx) {
                cx.emit(Command::Go(ScreenId::Home));
            }
            let lesson = next.clone();
            (msg!("next-lesson"), Command::Study { lesson, path: None })
        }
        None => (msg!("back-to-course"), Command::Go(ScreenId::Home)),
    };
    layout::from_right(ui, |ui| {
        let control = button(name).id("onward").primary(true);
        if control.clicked(ui, cx) || is_pressed(ui, Key::PageDown) {
            cx.emit(onward);
        }
    });
    goes_back
}

/// `None` after the last lesson, and for one of the user's own.
fn next_in_course(lesson: &Arc<Lesson>) -> Option<&'static Arc<Lesson>> {
    let index = course().iter().position(|ours| Arc::ptr_eq(ours, lesson))?;
    course().get(index + 1)
}
