//! Clicks, keys, text and dropped files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Role, TouchPhase,
    vec2,
};
use egui_kittest::kittest::Queryable;

use super::Driver;
use crate::text::{Msg, msg};

impl Driver {
    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn shortcut(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Types into whatever has the keyboard, and presses Enter.
    pub fn type_line(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.key(Key::Enter);
    }

    /// Replaces the text of a field, and presses Enter.
    pub fn enter(&mut self, field: &Msg, text: &str) {
        if self.keyboard {
            self.reach(&self.say(field));
        } else {
            self.press(field);
        }
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.type_line(text);
    }

    /// Replaces the text in the editor of rules.
    pub fn write_script(&mut self, script: &str) {
        self.harness.get_by_role(Role::MultilineTextInput).click();
        self.settle();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(script.to_owned()));
        self.settle();
    }

    pub fn press(&mut self, name: &Msg) {
        self.press_named(&self.say(name));
    }

    /// Clicks the control or, with the keyboard alone, goes to it and presses Enter.
    pub fn press_named(&mut self, name: &str) {
        if self.keyboard {
            self.reach(name);
            self.key(Key::Enter);
        } else {
            self.control(name).scroll_to_me();
            self.settle();
            self.control(name).click();
            self.settle();
        }
    }

    /// Waits for a control whose name starts so, and presses the first.
    pub fn press_starting(&mut self, start: &str) {
        self.wait_for(|driver| driver.texts().lines().any(|name| name.starts_with(start)));
        let texts = self.texts();
        let name = texts.lines().find(|name| name.starts_with(start)).unwrap();
        self.press_named(name);
    }

    /// Presses `menu`, and then `item` in what that has brought up.
    pub fn choose(&mut self, menu: &Msg, item: &Msg) {
        self.press(menu);
        self.press(item);
    }

    /// Presses a tab, where something else on screen has the same name.
    pub fn press_tab(&mut self, name: &Msg) {
        let name = self.say(name);
        self.harness.get_by_role_and_label(Role::Tab, &name).click();
        self.settle();
    }

    /// Puts the pointer on one of the board's places, and returns where it is.
    pub fn point_at_board(&mut self) -> Pos2 {
        let board = self.canvas(&msg!("board"));
        let controls = self.all_controls();
        let mut places = controls.iter().map(|control| control.rect().center());
        let place = places.rfind(|&place| board.contains(place));
        let place = place.unwrap_or(board.center());
        self.harness.hover_at(place);
        self.settle();
        place
    }

    pub fn hover(&mut self, name: &Msg) {
        self.control(&self.say(name)).hover();
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        for event in [
            Event::PointerMoved(from),
            button_down(from),
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            button_up(to),
        ] {
            self.harness.event(event);
            self.harness.step();
        }
        self.settle();
    }

    /// Turns the wheel over the middle of the window. Returns whether anything has moved.
    pub fn scroll_down(&mut self) -> bool {
        let window = self.harness.ctx.content_rect();
        let last_place = |driver: &Self| driver.all_controls().last().map(|last| last.rect());
        let before = last_place(self);
        self.harness.hover_at(window.center());
        self.harness.event(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -0.7 * window.height()),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        });
        self.settle();
        last_place(self) != before
    }

    pub fn drop_file(&mut self, path: &Path) {
        let file = Arc::new(FileOnDisk(path.into()));
        self.harness.input_mut().dropped_files.push(file);
        self.settle();
    }
}

/// The pointer's main button is pressed at `pos`.
pub fn button_down(pos: Pos2) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    }
}

/// The pointer's main button is released at `pos`.
pub fn button_up(pos: Pos2) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: false,
        modifiers: Modifiers::NONE,
    }
}

/// A file as the desktop hands it over when it is dropped on the window.
#[derive(Debug)]
struct FileOnDisk(PathBuf);

impl egui::DroppedFile for FileOnDisk {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}
