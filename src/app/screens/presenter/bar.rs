//! The bar under a slide: what the two keys do now, the keys again for a touch screen, and the
//! place in the lesson.

use egui::Ui;

use super::Presenter;
use super::keys::Control;
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::{Click, Talk};
use crate::text::{Msg, ToMsg, msg};

const KEY_LINE_HEIGHT: f32 = 24.0;
pub(super) const HEIGHT: f32 = KEY_LINE_HEIGHT + QUIET_HEIGHT + gap::HAIR;
const ARROW_WIDTH: f32 = 52.0;

/// What `click`, which is forward or back, does now.
pub(super) fn key_words(talk: &Talk, click: Click) -> Option<Msg> {
    let words = talk.words_for(click)?;
    Some(match click {
        Click::Back => msg!("talk-back-does", words),
        _ => msg!("talk-forward-does", words),
    })
}

impl Presenter {
    /// Returns a control that was pressed.
    pub(super) fn show_bar(&self, ui: &mut Ui, cx: &mut Cx) -> Option<Control> {
        ui.spacing_mut().item_spacing.y = 0.0;
        layout::row(ui, KEY_LINE_HEIGHT, |ui| self.show_key_line(ui, cx));
        layout::from_right(ui, |ui| {
            let pressed = self.show_buttons(ui, cx);
            layout::from_left(ui, |ui| self.show_place(ui, cx));
            pressed
        })
    }

    fn show_key_line(&self, ui: &mut Ui, cx: &Cx) {
        if let Some(words) = key_words(&self.talk, Click::Back) {
            widgets::label(ui, cx, &words, style::regular(text::CONTROL), Ink::Muted);
        }
        if let Some(words) = key_words(&self.talk, Click::Forward) {
            layout::from_right(ui, |ui| {
                widgets::label(ui, cx, &words, style::bold(text::CONTROL), Ink::Text)
            });
        }
    }

    fn show_place(&self, ui: &mut Ui, cx: &Cx) {
        if let Some(lesson) = self.talk.lesson()
            && !self.talk.is_at_end()
        {
            let number = format!("{} / {}", self.talk.index() + 1, lesson.steps.len());
            widgets::aside(ui, cx, &number.to_msg());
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
            (arrow("›", msg!("next")), Control::Click(Click::Forward)),
            (arrow("‹", msg!("back")), Control::Click(Click::Back)),
            (worded(msg!("leave")), Control::Leave),
            (button("?").named(msg!("keys")).quiet(), Control::Help),
            (worded(msg!("talk-notes")), Control::Notes),
        ];
        if self.talk.lesson().is_some() {
            buttons.push((worded(msg!("talk-overview")), Control::Overview));
        }
        if self.slide().attempt.game().is_some() && !self.talk.is_at_end() {
            let what_if = if self.talk.is_in_what_if() {
                msg!("come-back")
            } else {
                msg!("what-if")
            };
            buttons.push((worded(msg!("players")), Control::Players));
            buttons.push((worded(what_if), Control::WhatIf));
            if self.slide().can_take_back() {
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
