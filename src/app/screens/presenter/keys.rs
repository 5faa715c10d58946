//! The presenter's controls, the keys that stand for them, and the list of those keys.

use egui::{Event, Key, RawInput, Ui};

use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets;
use crate::app::widgets::prose::Words;
use crate::lesson::Click;
use crate::lesson::steps::PickDirection;
use crate::text::{ToMsg, msg};

const HELP_WIDTH: f32 = 720.0;

/// What a key or a button asks of the presenter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Control {
    Click(Click),
    StartAfresh,
    Overview,
    /// Opens the teacher's window, or closes it.
    Notes,
    FullScreen,
    /// Turns the screen black.
    Blank,
    /// Begins a "what if?", or ends it.
    WhatIf,
    TakeBack,
    Players,
    Help,
    /// Ends the overview or a "what if?", or else the talk.
    Leave,
}

/// Removes this frame's keys that stand for controls from the input, and returns those controls.
pub(super) fn take_controls(ui: &Ui) -> Vec<Control> {
    ui.input_mut(|input| {
        let meant = input.events.iter().filter(|event| !is_held_switch(event));
        let controls: Vec<_> = meant.filter_map(control_of_event).collect();
        input
            .events
            .retain(|event| control_of_event(event).is_none());
        controls
    })
}

/// After a key that drives the talk, the pointer counts as gone until it moves. A mouse that was
/// left on the card would otherwise preview a move, or light a cell, on every slide.
pub fn put_pointer_aside(input: &mut RawInput) {
    let has_control = input.events.iter().find_map(control_of_event).is_some();
    if has_control {
        input.events.push(Event::PointerGone);
    }
}

/// A key that is held goes on stepping, but must not turn a thing on and off.
fn is_held_switch(event: &Event) -> bool {
    let steps = matches!(
        control_of_event(event),
        Some(Control::Click(_) | Control::TakeBack)
    );
    matches!(event, Event::Key { repeat: true, .. }) && !steps
}

fn control_of_event(event: &Event) -> Option<Control> {
    match event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.command && !modifiers.alt => control_of_key(*key),
        // A Chinese input method sends the question mark only as text.
        Event::Text(text) if text == "？" => Some(Control::Help),
        _ => None,
    }
}

fn control_of_key(key: Key) -> Option<Control> {
    Some(match key {
        Key::PageDown | Key::ArrowRight | Key::Space => Control::Click(Click::Forward),
        Key::PageUp | Key::ArrowLeft => Control::Click(Click::Back),
        Key::ArrowDown => Control::Click(Click::Pick(PickDirection::Down)),
        Key::ArrowUp => Control::Click(Click::Pick(PickDirection::Up)),
        Key::End => Control::Click(Click::RevealAll),
        Key::Home => Control::StartAfresh,
        Key::O | Key::G => Control::Overview,
        Key::N => Control::Notes,
        Key::F | Key::F11 => Control::FullScreen,
        Key::B | Key::Period => Control::Blank,
        Key::W => Control::WhatIf,
        Key::Backspace => Control::TakeBack,
        Key::T => Control::Players,
        Key::Questionmark => Control::Help,
        Key::Escape | Key::F5 => Control::Leave,
        _ => return None,
    })
}

/// The list of keys. Returns whether it should close, which a clicker can ask for too.
pub(super) fn show_help(ui: &Ui, cx: &mut Cx) -> bool {
    let is_dismissed = widgets::modal(ui.ctx(), cx, &msg!("keys"), HELP_WIDTH, |ui, cx| {
        ui.spacing_mut().item_spacing.y = gap::HAIR;
        for (keys, meaning) in [
            ("Page Down  →", msg!("key-forward")),
            ("Page Up  ←", msg!("key-back")),
            ("↑  ↓", msg!("key-pick")),
            ("End", msg!("key-all")),
            ("Home", msg!("talk-key-afresh")),
            ("O  G", msg!("talk-key-overview")),
            ("N", msg!("talk-key-notes")),
            ("F  F11", msg!("talk-key-full-screen")),
            ("B", msg!("key-blank")),
            ("W", msg!("key-what-if")),
            ("Backspace", msg!("take-back")),
            ("T", msg!("key-players")),
            ("Esc  F5", msg!("leave")),
        ] {
            widgets::form_line(ui, cx, &keys.to_msg(), |ui, cx| {
                Words::of(cx, &meaning).show(ui, cx);
            });
        }
    });
    let closing_keys = [Key::PageDown, Key::PageUp, Key::Questionmark];
    is_dismissed || ui.input(|input| closing_keys.iter().any(|&key| input.key_pressed(key)))
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

    use super::*;

    fn puts_pointer_aside(key: Key) -> bool {
        let mut input = RawInput::default();
        input.events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        put_pointer_aside(&mut input);
        input.events.contains(&Event::PointerGone)
    }

    #[test]
    fn only_a_key_of_the_talk_puts_the_pointer_aside() {
        assert!(puts_pointer_aside(Key::PageDown));
        assert!(!puts_pointer_aside(Key::Tab));
    }
}
