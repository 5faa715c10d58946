//! What a right first answer earns, and the way on from a miss or from a test.

use egui::{Key, Ui};

use super::LessonRequest;
use crate::app::context::Cx;
use crate::app::sizes::CONTROL_HEIGHT;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, is_pressed, layout};
use crate::lesson::{Stake, Standing};
use crate::text::{Msg, msg};

/// A line under the heading, if anything is at stake. Returns whether a fresh position is wanted.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, stake: Stake, standing: Standing) -> bool {
    let words = match (stake, standing) {
        (Stake::Nothing, _) => return false,
        (Stake::Star, Standing::Open) => msg!("star-rule"),
        (Stake::Star, Standing::Missed) => msg!("star-missed"),
        (Stake::Star, Standing::Won) => msg!("star-won"),
        (Stake::Lesson, Standing::Open) => msg!("duel-rule"),
        (Stake::Lesson, Standing::Missed) => msg!("duel-missed"),
        (Stake::Lesson, Standing::Won) => msg!("duel-won"),
    };
    if standing == Standing::Missed {
        return show_offer(ui, cx, &words);
    }
    Words::of(cx, &words).aside().show(ui, cx);
    false
}

/// The words stand beside the button, so that the step's own text keeps its room.
fn show_offer(ui: &mut Ui, cx: &mut Cx, words: &Msg) -> bool {
    layout::row(ui, CONTROL_HEIGHT, |ui| {
        layout::from_right(ui, |ui| {
            let is_wanted = button(msg!("try-fresh")).clicked(ui, cx);
            layout::from_left(ui, |ui| {
                let words = Words::of(cx, words).aside().tight();
                widgets::announced(ui, |ui| words.show(ui, cx));
            });
            is_wanted
        })
    })
}

/// Fills the row under the prose of a test, which leads back to the lesson until it is passed.
pub(super) fn show_way_out(ui: &mut Ui, cx: &mut Cx, standing: Standing) -> Option<LessonRequest> {
    if standing != Standing::Won {
        let back = button(msg!("back-to-lesson")).id("back");
        let goes_back = back.clicked(ui, cx) || is_pressed(ui, Key::PageUp);
        return goes_back.then_some(LessonRequest::Step(0));
    }
    let onward = button(msg!("finish")).id("onward").primary(true);
    let goes_on = layout::from_right(ui, |ui| {
        onward.clicked(ui, cx) || is_pressed(ui, Key::PageDown)
    });
    goes_on.then_some(LessonRequest::Summary)
}
