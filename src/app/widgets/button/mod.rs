//! Buttons, menus and rows of choices.

mod look;
mod menu;

use egui::{Align, CursorIcon, Id, Response, Role, Sense, Ui, WidgetInfo};

pub use menu::MenuGroup;

use super::{mark_selected, show_focus};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::text::{Msg, ToMsg};

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    /// It is filled, as the thing to do next.
    Primary,
    Outlined,
    /// It is only text until it is pointed at or selected.
    Quiet,
}

/// A button that is yet to be shown. It is made by [`button`], and styled by chained methods.
pub struct Button {
    text: Msg,
    /// What a screen reader says, if not the text.
    name: Option<Msg>,
    tone: Tone,
    enabled: bool,
    /// `None` if it is not one of several choices.
    selected: Option<bool>,
    /// `None` fits it to its text.
    width: Option<f32>,
    opens_menu: bool,
    /// The text is centred, except in the entries of a menu.
    align: Align,
    id: Option<Id>,
    role: Role,
}

/// An outlined button, as wide as its text needs.
pub fn button(text: impl ToMsg) -> Button {
    Button {
        text: text.to_msg(),
        name: None,
        tone: Tone::Outlined,
        enabled: true,
        selected: None,
        width: None,
        opens_menu: false,
        align: Align::Center,
        id: None,
        role: Role::Button,
    }
}

impl Button {
    /// If `primary`, fills it, as the thing to do next.
    pub fn primary(self, primary: bool) -> Self {
        let tone = if primary { Tone::Primary } else { self.tone };
        Self { tone, ..self }
    }

    /// Makes it smaller, and takes away its edge.
    pub fn quiet(self) -> Self {
        Self {
            tone: Tone::Quiet,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it one of several choices, and says whether it is the one chosen.
    pub fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            ..self
        }
    }

    /// Fixes its width. Text that does not fit is cut short.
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

    /// Gives it the arrow of a button that opens something to choose from.
    pub fn opener(self) -> Self {
        Self {
            opens_menu: true,
            ..self
        }
    }

    /// The room that it will take in a row.
    pub fn measure(&self, ui: &Ui, cx: &Cx) -> f32 {
        self.size(ui.painter(), &cx.say(&self.text)).x
    }

    pub fn show(mut self, ui: &mut Ui, cx: &Cx) -> Response {
        let words = cx.say(&self.text);
        let (auto_id, rect) = ui.allocate_space(self.size(ui.painter(), &words));
        self.enabled = self.enabled && ui.is_enabled();
        let sense = if self.enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = ui.interact(rect, self.id.unwrap_or(auto_id), sense);
        response.widget_info(|| self.widget_info(cx));

        let hovered = self.enabled && response.hovered();
        self.paint(ui.painter(), cx, rect, &words, hovered);
        show_focus(ui, cx, &response);
        if self.enabled {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        }
    }

    /// Shows it, and returns whether it was pressed.
    pub fn clicked(self, ui: &mut Ui, cx: &Cx) -> bool {
        self.show(ui, cx).clicked()
    }

    fn widget_info(&self, cx: &Cx) -> WidgetInfo {
        let name = self.name.as_ref().unwrap_or(&self.text);
        WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(self.role, self.enabled, cx.say(name))
        }
    }
}

/// Buttons of which one is selected. Returns whether the choice changed.
pub fn choices<T: PartialEq>(
    ui: &mut Ui,
    cx: &Cx,
    current: &mut T,
    options: impl IntoIterator<Item = (Msg, T)>,
) -> bool {
    choose_among(ui, cx, Role::Button, current, options)
}

/// As [`choices`], where the choice is of what a card shows.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    cx: &Cx,
    current: &mut T,
    options: impl IntoIterator<Item = (Msg, T)>,
) -> bool {
    choose_among(ui, cx, Role::Tab, current, options)
}

fn choose_among<T: PartialEq>(
    ui: &mut Ui,
    cx: &Cx,
    role: Role,
    current: &mut T,
    options: impl IntoIterator<Item = (Msg, T)>,
) -> bool {
    let usual_spacing = ui.spacing().item_spacing.x;
    ui.spacing_mut().item_spacing.x = gap::HAIR;
    let mut chosen = None;
    for (text, option) in options {
        let is_current = *current == option;
        let control = Button {
            role,
            ..button(text)
        };
        let response = control.quiet().selected(is_current).show(ui, cx);
        if role == Role::Tab {
            mark_selected(&response, is_current);
        }
        if response.clicked() && !is_current {
            chosen = Some(option);
        }
    }
    ui.spacing_mut().item_spacing.x = usual_spacing;
    let Some(chosen) = chosen else {
        return false;
    };
    *current = chosen;
    ui.ctx().request_repaint();
    true
}
