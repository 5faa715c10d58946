//! The buttons under the prose: Back, Hint, and the one that goes on.

use egui::{Key, Ui};

use crate::app::context::Cx;
use crate::app::widgets::{button, is_pressed, layout};
use crate::lesson::Attempt;
use crate::text::{Msg, msg};

/// The width of the button that goes on from a solved step, if there is room.
const ONWARD_WIDTH: f32 = 150.0;

/// Whether there is a way back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BackButton {
    Absent,
    Disabled,
    Enabled,
}

/// Where the learner wants to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Navigation {
    Back,
    Onward,
}

/// Where the learner wants to go among steps that stand in order.
#[derive(Clone, Copy)]
pub enum Destination {
    Step(usize),
    /// Past the last step.
    End,
}

/// Fills a row for the step at `index`, which is one of `count`.
pub fn navigation_among_steps(
    ui: &mut Ui,
    cx: &mut Cx,
    attempt: &mut Attempt,
    index: usize,
    count: usize,
) -> Option<Destination> {
    let is_last = index + 1 == count;
    let onward = if is_last {
        msg!("finish")
    } else {
        msg!("next")
    };
    let back = if index > 0 {
        BackButton::Enabled
    } else {
        BackButton::Disabled
    };
    Some(match navigation(ui, cx, attempt, back, onward)? {
        Navigation::Back => Destination::Step(index - 1),
        Navigation::Onward if is_last => Destination::End,
        Navigation::Onward => Destination::Step(index + 1),
    })
}

/// Fills a row. `onward` names the button that goes on from a solved step. From any other it says
/// Skip, so that no step is a dead end.
pub fn navigation(
    ui: &mut Ui,
    cx: &mut Cx,
    attempt: &mut Attempt,
    back: BackButton,
    onward: Msg,
) -> Option<Navigation> {
    let goes_back = show_back(ui, cx, back);
    if attempt.has_hint() && button(msg!("hint")).id("hint").clicked(ui, cx) {
        attempt.ask_hint();
    }
    let onward = if attempt.shared.solved {
        let width = ui.available_width().min(ONWARD_WIDTH);
        button(onward).primary(true).width(width)
    } else {
        button(msg!("skip"))
    };
    let goes_on = layout::from_right(ui, |ui| {
        onward.id("onward").clicked(ui, cx) || is_pressed(ui, Key::PageDown)
    });
    if goes_back {
        Some(Navigation::Back)
    } else if goes_on {
        Some(Navigation::Onward)
    } else {
        None
    }
}

fn show_back(ui: &mut Ui, cx: &mut Cx, back: BackButton) -> bool {
    if back == BackButton::Absent {
        return false;
    }
    let is_enabled = back == BackButton::Enabled;
    let control = button(msg!("back")).id("back").enabled(is_enabled);
    control.clicked(ui, cx) || (is_enabled && is_pressed(ui, Key::PageUp))
}
