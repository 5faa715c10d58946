//! Buttons, menus and rows of choices.

use egui::{
    Align, CursorIcon, Id, Popup, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
    vec2,
};

use super::{paint, show_focus};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::figure::Ink;
use crate::text::{Msg, ToMsg};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Primary,
    Outlined,
    Quiet,
}

pub struct Button {
    text: Msg,
    name: Option<Msg>,
    tone: Tone,
    enabled: bool,
    selected: Option<bool>,
    width: Option<f32>,
    opens_menu: bool,
    align: Align,
    id: Option<Id>,
}

pub fn button(text: impl ToMsg) -> Button {
    let text = text.to_msg();
    Button {
        text,
        name: None,
        tone: Tone::Outlined,
        enabled: true,
        selected: None,
        width: None,
        opens_menu: false,
        align: Align::Center,
        id: None,
    }
}

impl Button {
    pub fn primary(self, primary: bool) -> Self {
        Self {
            tone: if primary { Tone::Primary } else { self.tone },
            ..self
        }
    }

    pub fn quiet(self) -> Self {
        Self {
            tone: Tone::Quiet,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            ..self
        }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    /// What a screen reader says, where the text alone would not do.
    pub fn named(self, name: Msg) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    /// Keeps the keyboard on the button while its text or its neighbours change.
    pub fn id(self, name: &str) -> Self {
        Self {
            id: Some(Id::unique(name)),
            ..self
        }
    }

    pub fn show(self, ui: &mut Ui, cx: &Cx) -> Response {
        let (text, chosen, quiet) = (
            cx.say(&self.text),
            self.selected == Some(true),
            self.tone == Tone::Quiet,
        );
        let (padding, chevron) = (
            if quiet { 10.0 } else { 14.0 },
            if self.opens_menu { 16.0 } else { 0.0 },
        );
        // A button that can be selected keeps the room of its bold text.
        let natural = paint::width(
            ui.painter(),
            &text,
            style::font(
                text::CONTROL,
                self.tone == Tone::Primary || self.selected.is_some(),
            ),
        ) + 2.0 * padding
            + chevron;
        let (auto, rect) = ui.allocate_space(vec2(
            self.width
                .unwrap_or(natural.max(if quiet { 34.0 } else { CONTROL_HEIGHT })),
            if quiet { 34.0 } else { CONTROL_HEIGHT },
        ));
        let enabled = self.enabled && ui.is_enabled();
        let response = ui.interact(
            rect,
            self.id.unwrap_or(auto),
            if enabled {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        let name = || {
            self.name
                .as_ref()
                .map_or_else(|| text.clone(), |name| cx.say(name))
        };
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, enabled, name())
        });
        let hovered = enabled && response.hovered();
        let (fill, line, ink) = match self.tone {
            Tone::Primary => (
                Some(if hovered { Ink::Stone } else { Ink::Text }),
                None,
                Ink::Paper,
            ),
            Tone::Outlined => (
                Some(if hovered || chosen {
                    Ink::Wash
                } else {
                    Ink::Paper
                }),
                Some(if chosen { Ink::Text } else { Ink::Line }),
                Ink::Text,
            ),
            Tone::Quiet if hovered || chosen => (Some(Ink::Wash), None, Ink::Text),
            Tone::Quiet => (
                None,
                None,
                if self.align == Align::Min {
                    Ink::Text
                } else {
                    Ink::Muted
                },
            ),
        };
        let colour = |ink| {
            cx.colour(ink)
                .gamma_multiply(if enabled { 1.0 } else { 0.4 })
        };
        let stroke = line.map_or(Stroke::NONE, |ink| Stroke::new(1.0, colour(ink)));
        ui.painter().rect(
            rect,
            8.0,
            fill.map_or(egui::Color32::TRANSPARENT, colour),
            stroke,
            StrokeKind::Inside,
        );
        let (font, room) = (
            style::font(text::CONTROL, self.tone == Tone::Primary || chosen),
            rect.shrink2(vec2(padding - 4.0, 0.0)),
        );
        let (shown, room) = (
            paint::elided(ui.painter(), &text, &font, room.width() - chevron),
            room.with_max_x(room.right() - chevron),
        );
        paint::text(
            ui.painter(),
            if self.align == Align::Min {
                room.left_center() + vec2(4.0, 0.0)
            } else {
                room.center()
            },
            self.align,
            &shown,
            font,
            colour(ink),
        );
        if self.opens_menu {
            let tip = pos2(rect.right() - padding - 3.0, rect.center().y + 3.0);
            ui.painter().line(
                vec![tip + vec2(-4.5, -4.5), tip, tip + vec2(4.5, -4.5)],
                (1.6, colour(ink)),
            );
        }
        show_focus(ui, cx, &response);
        if enabled {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        }
    }

    pub fn clicked(self, ui: &mut Ui, cx: &Cx) -> bool {
        self.show(ui, cx).clicked()
    }

    /// Opens a list of `items`, and returns the one chosen.
    pub fn menu<T>(self, ui: &mut Ui, cx: &Cx, items: impl FnOnce() -> Vec<(Msg, T)>) -> Option<T> {
        let current = self.text.clone();
        let response = Self {
            opens_menu: true,
            ..self
        }
        .show(ui, cx);
        let chosen = Popup::menu(&response).gap(4.0).show(|ui| {
            let (items, mut chosen) = (items(), None);
            let widest = items
                .iter()
                .map(|(text, _)| {
                    paint::width(
                        ui.painter(),
                        &cx.say(text),
                        style::font(text::CONTROL, true),
                    ) + 28.0
                })
                .fold(120.0, f32::max);
            let tall = ((ui.ctx().content_rect().height() - 150.0) / 36.0).max(4.0) as usize;
            let per_column = items.len().div_ceil(items.len().div_ceil(tall).max(1));
            let mut items = items.into_iter().peekable();
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            ui.horizontal_top(|ui| {
                while items.peek().is_some() {
                    ui.vertical(|ui| {
                        for (text, item) in items.by_ref().take(per_column) {
                            let entry = Self {
                                align: Align::Min,
                                ..button(&text)
                                    .quiet()
                                    .selected(text == current)
                                    .width(widest)
                            };
                            if entry.clicked(ui, cx) {
                                chosen = Some(item);
                                ui.close();
                            }
                        }
                    });
                }
            });
            chosen
        });
        let chosen = chosen.and_then(|shown| shown.inner);
        if chosen.is_some() && ui.input(|input| !input.pointer.any_click()) {
            response.request_focus();
        }
        chosen
    }
}

/// Buttons of which one is selected. Returns whether the choice changed.
pub fn choices<T: PartialEq>(
    ui: &mut Ui,
    cx: &Cx,
    current: &mut T,
    options: impl IntoIterator<Item = (Msg, T)>,
) -> bool {
    let (spacing, mut changed) = (
        std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0),
        false,
    );
    for (text, option) in options {
        if button(text)
            .quiet()
            .selected(*current == option)
            .clicked(ui, cx)
            && *current != option
        {
            (*current, changed) = (option, true);
        }
    }
    ui.spacing_mut().item_spacing.x = spacing;
    changed
}
