//! The bar under a slide: the keys again, for a touch screen, and the place in the lesson.

use egui::Ui;

use super::Presenter;
use super::keys::Control;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, button, layout};
use crate::text::{Msg, ToMsg, msg};

const ARROW_WIDTH: f32 = 52.0;

impl Presenter {
    /// Returns a control that was pressed.
    pub(super) fn show_bar(&self, ui: &mut Ui, cx: &mut Cx) -> Option<Control> {
        layout::from_right(ui, |ui| {
            let pressed = self.show_buttons(ui, cx);
            layout::from_left(ui, |ui| self.show_notes(ui, cx));
            pressed
        })
    }

    fn show_notes(&self, ui: &mut Ui, cx: &Cx) {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        if let Some(place) = &self.place {
            let number = format!("{} / {}", place.index + 1, place.lesson.steps.len());
            widgets::aside(ui, cx, &number.to_msg());
        }
        if self.slide().attempt.awaits_starter() {
            widgets::aside(ui, cx, &msg!("pick-first"));
        }
    }

    /// From right to left.
    fn show_buttons(&self, ui: &mut Ui, cx: &Cx) -> Option<Control> {
        let arrow = |sign: &str, name: Msg| {
            let quiet = button(sign).named(name).quiet();
            quiet.selected(true).width(ARROW_WIDTH)
        };
        let worded = |words: Msg| button(words.clone()).named(words).quiet();
        let mut buttons = vec![
            (arrow("›", msg!("next")), Control::Forward),
            (arrow("‹", msg!("back")), Control::Back),
            (worded(msg!("leave")), Control::Leave),
            (button("?").named(msg!("keys")).quiet(), Control::Help),
        ];
        if let Some(game) = self.slide().attempt.game() {
            let what_if = if self.is_in_what_if() {
                msg!("come-back")
            } else {
                msg!("what-if")
            };
            buttons.push((worded(msg!("players")), Control::Players));
            buttons.push((worded(what_if), Control::WhatIf));
            if game.undo_target().is_some() {
                buttons.push((worded(msg!("take-back")), Control::TakeBack));
            }
        }

        ui.spacing_mut().item_spacing.x = gap::HAIR;
        let mut pressed = None;
        for (widget, control) in buttons {
            if widget.clicked(ui, cx) {
                pressed = pressed.or(Some(control));
            }
        }
        pressed
    }
}
