//! The buttons, the keys and the clock of an explanation that plays itself.

use std::time::Duration;

use egui::{FocusDirection, Key, Ui};

use super::ReasonList;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, Button, button, is_pressed, layout};
use crate::play::{Playback, Ply};
use crate::text::msg;

/// The button that starts a playback and the one that pauses it take turns to have this id, so
/// that the keyboard passes from one to the other.
const TOGGLE_ID: &str = "playback";

/// What a button or a key does to a playback.
#[derive(Clone, Copy)]
pub(super) enum PlaybackControl {
    Previous,
    Toggle,
    Next,
    Stop,
}

/// The button for [`ReasonList::start_playback`].
pub fn playback_button(list: &ReasonList) -> Button {
    let start = button(msg!("playback-start")).quiet();
    if list.is_playing() {
        start.enabled(false)
    } else {
        start.id(TOGGLE_ID)
    }
}

impl ReasonList {
    /// Whether a playback is on, paused or not. Its owner must then call `tick_playback` before it
    /// shows the board, and show its controls.
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn start_playback(&mut self) {
        self.playback = Some(Playback::start());
        self.pinned = None;
        self.scrolled_to = None;
    }

    pub fn stop_playback(&mut self) {
        self.playback = None;
    }

    /// Obeys the buttons and the keys, and goes on when it is time.
    pub fn tick_playback(&mut self, ui: &Ui, cx: &Cx, ply: &Ply) {
        self.follow(&ply.position);
        let pressed = self.pressed.take();
        let (Some(playback), Some(analysis)) = (&mut self.playback, ply.analysis()) else {
            self.stop_playback();
            return;
        };
        let explanation = &analysis.explanation;
        let target = match pressed.or_else(|| keyed_control(ui)) {
            Some(PlaybackControl::Previous) => playback.stop_before(explanation),
            Some(PlaybackControl::Next) => playback.stop_after(explanation),
            Some(PlaybackControl::Toggle) => {
                playback.toggle(explanation);
                None
            }
            Some(PlaybackControl::Stop) => {
                self.stop_playback();
                return;
            }
            None => None,
        };
        if let Some(place) = target {
            playback.go_to(place);
        }
        let now = ui.input(|input| input.time);
        if let Some(seconds) = playback.tick(explanation, cx.lang, now) {
            ui.ctx()
                .request_repaint_after(Duration::from_secs_f64(seconds));
        }
    }

    /// Fills a row with the buttons of the playback, and how far it has got.
    pub fn show_playback_controls(&mut self, ui: &mut Ui, cx: &Cx, ply: &Ply) {
        let (Some(playback), Some(analysis)) = (&self.playback, ply.analysis()) else {
            return;
        };
        let explanation = &analysis.explanation;
        let previous = button(msg!("playback-previous"))
            .id("playback previous")
            .enabled(playback.stop_before(explanation).is_some());
        let next = button(msg!("next"))
            .id("playback next")
            .enabled(playback.stop_after(explanation).is_some());
        let stop = button(msg!("stop")).id("playback stop");
        let controls = [
            (previous.quiet(), PlaybackControl::Previous),
            (toggle_button(ui, cx, playback), PlaybackControl::Toggle),
            (next.quiet(), PlaybackControl::Next),
            (stop.quiet(), PlaybackControl::Stop),
        ];
        let stops = Playback::stops(explanation);
        let reached = stops.partition_point(|&stop| stop <= playback.place());
        let progress = msg!("playback-progress", n = reached, total = stops.len());

        layout::from_left(ui, |ui| {
            ui.spacing_mut().item_spacing.x = gap::HAIR;
            for (shown, control) in controls {
                if shown.clicked(ui, cx) {
                    self.pressed = Some(control);
                    ui.ctx().request_repaint();
                }
            }
            layout::from_right(ui, |ui| widgets::aside(ui, cx, &progress));
        });
    }
}

/// It is as wide with either text, so that its neighbours stay under the pointer.
fn toggle_button(ui: &Ui, cx: &Cx, playback: &Playback) -> Button {
    let resume = button(msg!("playback-resume")).quiet();
    let pause = button(msg!("playback-pause")).quiet();
    let width = resume.measure(ui, cx).max(pause.measure(ui, cx));
    let shown = if playback.is_paused() { resume } else { pause };
    shown.width(width).id(TOGGLE_ID)
}

fn keyed_control(ui: &Ui) -> Option<PlaybackControl> {
    // Space presses whichever control has the keyboard.
    let is_space_free = ui.memory(|memory| memory.focused().is_none());
    let control = if is_pressed(ui, Key::ArrowLeft) {
        PlaybackControl::Previous
    } else if is_pressed(ui, Key::ArrowRight) {
        PlaybackControl::Next
    } else if is_pressed(ui, Key::Escape) {
        PlaybackControl::Stop
    } else if is_space_free && is_pressed(ui, Key::Space) {
        PlaybackControl::Toggle
    } else {
        return None;
    };
    // egui would move the focus at an arrow.
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(control)
}
