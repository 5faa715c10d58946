//! What surrounds every screen: the bar at the top, and notices.

use egui::{Align, Context, Id, Rect, Role, Ui, vec2};

use super::desk::Task;
use super::overlays::{Overlay, language_name};
use super::prose::Words;
use super::widgets::{self, button};
use super::{App, Cx, Event, Screen, paint, style};
use crate::figure::Ink;
use crate::text::{Msg, ToMsg, msg};
use egui::{Key, Modifiers};

pub const BAR: f32 = 54.0;

impl App {
    pub(super) fn bar(&mut self, ui: &mut Ui, rect: Rect) {
        let menu = self.file_menu();
        let keyed = self.shortcut(ui);
        let cx = &mut self.cx;
        ui.painter().rect_filled(rect, 0.0, cx.colour(Ink::Paper));
        widgets::divider(ui, cx, rect, rect.bottom());
        let inner = rect.shrink2(vec2(24.0, 0.0));
        widgets::row(ui, inner, "screens", Align::Min, |ui| {
            if rect.width() > 1000.0 {
                widgets::label(
                    ui,
                    cx,
                    &"Last Move".to_msg(),
                    style::font(20.0, true),
                    Ink::Text,
                );
                ui.add_space(if rect.width() > 1100.0 { 32.0 } else { 4.0 });
            }
            // From elsewhere, Course returns to the lesson that was open; from the lesson, to the list.
            let in_course = matches!(self.screen, Screen::Home | Screen::Lesson);
            let course = if in_course {
                Screen::Home
            } else {
                self.course_screen
            };
            for (text, screen, here) in [
                (msg!("course"), course, in_course),
                (
                    msg!("practice"),
                    Screen::Practice,
                    self.screen == Screen::Practice,
                ),
                (
                    msg!("sandbox"),
                    Screen::Sandbox,
                    self.screen == Screen::Sandbox,
                ),
                (
                    msg!("tables"),
                    Screen::Tables,
                    self.screen == Screen::Tables,
                ),
            ] {
                if tab(ui, cx, &text, here) {
                    cx.emit(Event::Go(screen));
                }
            }
        });
        widgets::row(
            ui,
            inner.translate(vec2(10.0, 0.0)),
            "tools",
            Align::Max,
            |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if button(msg!("settings")).quiet().clicked(ui, cx) {
                    self.overlay = Some(Overlay::Settings { resetting: false });
                }
                if button(language_name(cx.lang.other()))
                    .quiet()
                    .clicked(ui, cx)
                {
                    cx.set_lang(cx.lang.other());
                }
                if button(msg!("glossary")).quiet().clicked(ui, cx) {
                    cx.emit(Event::Define(None));
                }
                let present = button(msg!("present"))
                    .quiet()
                    .enabled(self.screen != Screen::Home)
                    .show(ui, cx)
                    .on_hover_text("F5")
                    .clicked();
                let chosen = button(msg!("file")).quiet().menu(ui, cx, || menu);
                cx.events.extend(
                    present
                        .then_some(Task::Present)
                        .or(chosen)
                        .or(keyed)
                        .map(Event::Do),
                );
            },
        );
    }

    fn shortcut(&self, ui: &Ui) -> Option<Task> {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let save = |ask| match self.overlay {
            Some(Overlay::Builder) => {
                (!self.builder.draft.steps.is_empty()).then_some(Task::SaveDraft { ask })
            }
            _ => (self.screen == Screen::Sandbox).then_some(Task::SaveGame { ask }),
        };
        // egui lets a shortcut match with Shift held too, so the one with Shift is tried first.
        let task = if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
            save(true)
        } else if pressed(Modifiers::COMMAND, Key::S) {
            save(false)
        } else if pressed(Modifiers::COMMAND, Key::O) {
            Some(Task::Open)
        } else {
            pressed(Modifiers::NONE, Key::F5).then_some(Task::Present)
        };
        task.filter(|_| !self.dialogs.is_open())
    }
}

fn tab(ui: &mut Ui, cx: &Cx, text: &Msg, here: bool) -> bool {
    let words = cx.say(text);
    let (id, rect) = ui.allocate_space(vec2(
        paint::width(ui.painter(), &words, style::font(style::BODY, true)) + 26.0,
        BAR,
    ));
    let response = widgets::touch(ui, cx, rect, id, Role::Tab, text);
    let ink = cx.colour(if here || response.hovered() {
        Ink::Text
    } else {
        Ink::Muted
    });
    paint::text(
        ui.painter(),
        rect.center(),
        Align::Center,
        &words,
        style::font(style::BODY, here),
        ink,
    );
    if here {
        ui.painter()
            .rect_filled(rect.with_min_y(rect.bottom() - 3.0), 0.0, ink);
    }
    response.clicked()
}

/// Messages at the foot of the window. Each stays until it is closed, unless it has a time to go.
#[derive(Default)]
pub struct Notices(Vec<(Msg, Option<f64>)>);

impl Notices {
    pub fn add(&mut self, text: Msg, until: Option<f64>) {
        self.0.retain(|(other, _)| *other != text);
        self.0.push((text, until));
    }

    #[cfg(test)]
    pub fn has(&self, key: &str) -> bool {
        self.0
            .iter()
            .any(|(text, _)| matches!(text, Msg::Key(own, _) if *own == key))
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) {
        let now = ctx.input(|input| input.time);
        self.0
            .retain(|(_, until)| until.is_none_or(|until| now < until));
        let Some((text, until)) = self.0.last() else {
            return;
        };
        until
            .iter()
            .for_each(|until| ctx.request_repaint_after_secs((until - now) as f32));
        let area = egui::Area::new(Id::unique("notice"))
            .order(egui::Order::Tooltip)
            .anchor(egui::Align2::CENTER_BOTTOM, vec2(0.0, -84.0));
        let closed = area.show(ctx, |ui| {
            let page = Words::of(cx, text)
                .size(16.0)
                .ink(Ink::Paper)
                .lay(ui, cx, 620.0);
            let rect = ui
                .allocate_space(
                    page.size
                        + vec2(
                            if until.is_some() { 36.0 } else { 130.0 },
                            if until.is_some() { 20.0 } else { 32.0 },
                        ),
                )
                .1;
            ui.painter().rect_filled(rect, 10.0, cx.colour(Ink::Text));
            page.show(ui, cx, rect.left_center() + vec2(18.0, -page.size.y / 2.0));
            until.is_none()
                && widgets::row(ui, rect.shrink(10.0), "dismiss", Align::Max, |ui| {
                    button(msg!("dismiss")).clicked(ui, cx)
                })
        });
        if closed.inner {
            self.0.pop();
        }
    }
}
