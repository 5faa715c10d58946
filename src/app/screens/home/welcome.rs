//! The top of the home page: how far the learner has come, and the lesson to go on with.

use egui::{Align, Ui, vec2};

use super::ListedLesson;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::{self, button, cut_left};
use crate::figure::Ink;
use crate::store::Progress;
use crate::text::{Msg, msg};

const HEIGHT: f32 = 84.0;
const TITLE_SIZE: f32 = 32.0;
const BUTTON_WIDTH: f32 = 300.0;
/// The button, with the space before it.
const BUTTON_ROOM: f32 = 330.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, built_in: &[ListedLesson], own: &[ListedLesson]) {
    let progress = cx.progress.get();
    let has_started = progress.last.is_some();
    let next = next_lesson(progress, built_in, own);
    let subtitle = if has_started {
        course_progress(progress, built_in)
    } else {
        msg!("home-tagline")
    };

    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let titles_width = rect.width() - BUTTON_ROOM;
    widgets::within(ui, cut_left(&mut rect, titles_width), "welcome", |ui| {
        show_titles(ui, cx, &subtitle);
    });
    widgets::row(ui, rect, "continue", Align::Max, |ui| {
        let Some(next) = next else { return };
        let title = next.lesson.title.plain(cx.lang);
        let words = if has_started {
            msg!("continue", title)
        } else {
            msg!("begin", title)
        };
        let go_on = button(words).primary(true).width(BUTTON_WIDTH);
        if go_on.clicked(ui, cx) {
            cx.emit(next.study());
        }
    });
}

fn show_titles(ui: &mut Ui, cx: &Cx, subtitle: &Msg) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let title = msg!("home-title");
    widgets::label(ui, cx, &title, style::bold(TITLE_SIZE), Ink::Text);
    widgets::label(ui, cx, subtitle, style::regular(text::BODY), Ink::Muted);
}

/// The lesson that was last open, unless it is finished; or else the next unfinished one in the
/// course, going round to its start. `None` if there is no such lesson.
fn next_lesson<'a>(
    progress: &Progress,
    built_in: &'a [ListedLesson],
    own: &'a [ListedLesson],
) -> Option<&'a ListedLesson> {
    let was_last = |listed: &ListedLesson| progress.last.as_ref() == Some(&listed.lesson.id);
    let own_last = own.iter().filter(|listed| was_last(listed));
    let course_from_last = built_in.iter().skip_while(|listed| !was_last(listed));
    own_last
        .chain(course_from_last)
        .chain(built_in)
        .find(|listed| !progress.of_lesson(&listed.lesson).is_finished())
}

/// Optional lessons do not count.
fn course_progress(progress: &Progress, built_in: &[ListedLesson]) -> Msg {
    let required = built_in.iter().filter(|listed| !listed.lesson.optional);
    let total = required.clone().count();
    let finished = required
        .filter(|listed| progress.of_lesson(&listed.lesson).is_finished())
        .count();
    msg!("home-progress", finished, total)
}
