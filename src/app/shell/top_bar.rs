//! The bar at the top of the window: a tab for each screen, and the tools beside them.

use egui::{Align, Role, Ui, vec2};

use super::{App, file_menu};
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::dialogs::language_name;
use crate::app::sizes::{BAR_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout, paint};
use crate::figure::Ink;
use crate::text::{Msg, ToMsg, msg};

/// A narrower bar has no room for the program's name.
const NARROWEST_WITH_NAME: f32 = 1000.0;
/// A narrower bar has the tabs close after that name.
const NARROWEST_WITH_SPACE: f32 = 1100.0;
const NARROWEST_WITH_LOOSE_TABS: f32 = 920.0;
const SPACE_AFTER_NAME: f32 = 32.0;

impl App {
    pub(super) fn show_top_bar(&mut self, ui: &mut Ui) {
        // A shortcut is taken before any control can see its keys.
        let shortcut = file_menu::shortcut(ui, &self.screens);
        let paper = self.cx.colour(Ink::Paper);
        ui.painter().rect_filled(ui.max_rect(), 0.0, paper);
        let width = ui.available_width();
        layout::row(ui, BAR_HEIGHT, |ui| {
            ui.add_space(gap::MARGIN);
            show_name(ui, &mut self.cx, width);
            self.show_tabs(ui);
            layout::from_right(ui, |ui| {
                // Quiet buttons have no edge, so it is their text that lines up with the margin.
                ui.add_space(gap::WIDE);
                self.show_tools(ui);
            });
        });
        if let Some(command) = shortcut
            && !self.file_chooser.is_open()
        {
            self.cx.emit(command);
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui) {
        let current = self.screens.current;
        // From elsewhere, Course returns to the lesson that was open; from the lesson, to the list.
        let in_course = current.is_in_course();
        let course = if in_course {
            ScreenId::Home
        } else {
            self.screens.last_in_course
        };
        if tab(ui, &self.cx, &msg!("course"), in_course) {
            self.cx.emit(Command::Go(course));
        }
        for (name, screen) in [
            (msg!("practice"), ScreenId::Practice),
            (msg!("sandbox"), ScreenId::Sandbox),
            (msg!("tables"), ScreenId::Tables),
            (msg!("teach"), ScreenId::Teach),
        ] {
            let is_under_it = screen == ScreenId::Teach && current == ScreenId::Results;
            if tab(ui, &self.cx, &name, current == screen || is_under_it) {
                self.cx.emit(Command::Go(screen));
            }
        }
    }

    /// From right to left.
    fn show_tools(&mut self, ui: &mut Ui) {
        let screen = self.screens.current;
        let cx = &mut self.cx;
        ui.spacing_mut().item_spacing.x = gap::TINY;
        if button(msg!("settings")).quiet().clicked(ui, cx) {
            cx.emit(Command::ShowSettings);
        }
        if button(language_name(cx.lang.other()))
            .quiet()
            .clicked(ui, cx)
        {
            cx.set_lang(cx.lang.other());
        }
        if button(msg!("glossary")).quiet().clicked(ui, cx) {
            cx.emit(Command::ShowGlossary(None));
        }
        let present = button(msg!("present"))
            .quiet()
            .enabled(!matches!(screen, ScreenId::Home | ScreenId::Homework));
        if present.show(ui, cx).on_hover_text("F5").clicked() {
            cx.emit(Command::Present);
        }
        if let Some(command) = button(msg!("file"))
            .quiet()
            .menu(ui, cx, || file_menu::items(&self.screens))
        {
            cx.emit(command);
        }
    }
}

fn show_name(ui: &mut Ui, cx: &mut Cx, bar_width: f32) {
    if bar_width > NARROWEST_WITH_NAME {
        widgets::label(
            ui,
            cx,
            &"Last Move".to_msg(),
            style::bold(text::LARGE),
            Ink::Text,
        );
        ui.add_space(if bar_width > NARROWEST_WITH_SPACE {
            SPACE_AFTER_NAME
        } else {
            gap::TINY
        });
    }
}

/// The name of a screen, underlined if that is the current one. Returns whether it was clicked.
fn tab(ui: &mut Ui, cx: &Cx, name: &Msg, is_current: bool) -> bool {
    const PADDING: f32 = 26.0;
    const TIGHT_PADDING: f32 = 16.0;
    const UNDERLINE_THICKNESS: f32 = 3.0;
    let words = cx.say(name);
    // Every tab has the room of its bold text, so that none moves when another is chosen.
    let bold_width = paint::width(ui.painter(), &words, style::bold(text::BODY));
    let is_tight = ui.max_rect().width() < NARROWEST_WITH_LOOSE_TABS;
    let padding = if is_tight { TIGHT_PADDING } else { PADDING };
    let (id, rect) = ui.allocate_space(vec2(bold_width + padding, BAR_HEIGHT));
    let response = widgets::clickable(ui, cx, rect, id, Role::Tab, name);
    widgets::mark_selected(&response, is_current);
    let colour = if is_current || response.hovered() {
        cx.colour(Ink::Text)
    } else {
        cx.colour(Ink::Muted)
    };
    let painter = ui.painter();
    let font = style::bold_if(text::BODY, is_current);
    paint::text(painter, rect.center(), Align::Center, &words, font, colour);
    if is_current {
        let underline = rect.with_min_y(rect.bottom() - UNDERLINE_THICKNESS);
        painter.rect_filled(underline, 0.0, colour);
    }
    response.clicked()
}
