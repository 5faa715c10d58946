//! The bar at the top of the window, with the File menu and the shortcuts that stand for its items.

use egui::{Align, Key, Modifiers, Role, Ui, vec2};

use super::App;
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::dialogs::{Dialog, language_name};
use crate::app::file_action::FileAction;
use crate::app::sizes::{BAR_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout, paint};
use crate::figure::Ink;
use crate::text::{Msg, ToMsg, msg};

/// A narrower bar has no room for the program's name.
const NARROWEST_WITH_NAME: f32 = 1000.0;
/// A narrower bar has the tabs close after that name.
const NARROWEST_WITH_SPACE: f32 = 1100.0;
const SPACE_AFTER_NAME: f32 = 32.0;

impl App {
    pub(super) fn show_top_bar(&mut self, ui: &mut Ui) {
        // A shortcut is taken before any control can see its keys.
        let shortcut = self.shortcut(ui);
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
        let in_course = matches!(current, ScreenId::Home | ScreenId::Lesson);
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
        ] {
            if tab(ui, &self.cx, &name, current == screen) {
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
            .enabled(screen != ScreenId::Home);
        if present.show(ui, cx).on_hover_text("F5").clicked() {
            cx.emit(Command::Present);
        }
        if let Some(command) = button(msg!("file"))
            .quiet()
            .menu(ui, cx, || file_menu(screen))
        {
            cx.emit(command);
        }
    }

    fn shortcut(&self, ui: &Ui) -> Option<Command> {
        let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        // egui lets a shortcut match with Shift held too, so the one with Shift is tried first.
        if take(Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
            self.document_in_front().map(Document::save_as)
        } else if take(Modifiers::COMMAND, Key::S) {
            self.document_in_front().map(Document::save)
        } else if take(Modifiers::COMMAND, Key::O) {
            Some(Command::ChooseFile(FileAction::Open))
        } else if take(Modifiers::NONE, Key::F5) {
            Some(Command::Present)
        } else {
            None
        }
    }

    fn document_in_front(&self) -> Option<Document> {
        if let Some(Dialog::AddToLesson) = self.dialogs.open {
            let has_steps = !self.dialogs.add_to_lesson.draft.steps.is_empty();
            return has_steps.then_some(Document::Draft);
        }
        (self.screens.current == ScreenId::Sandbox).then_some(Document::Game)
    }
}

/// What the user can save to a file.
enum Document {
    Game,
    Draft,
}

impl Document {
    fn save(self) -> Command {
        match self {
            Self::Game => Command::SaveGame,
            Self::Draft => Command::SaveDraft,
        }
    }

    fn save_as(self) -> Command {
        Command::ChooseFile(match self {
            Self::Game => FileAction::SaveGame,
            Self::Draft => FileAction::SaveDraft,
        })
    }
}

fn file_menu(screen: ScreenId) -> Vec<(Msg, Command)> {
    let mut items = vec![
        (msg!("open-file"), Command::ChooseFile(FileAction::Open)),
        (
            msg!("open-folder"),
            Command::ChooseFile(FileAction::OpenFolder),
        ),
        (msg!("earlier-work"), Command::ShowEarlierWork),
    ];
    if screen == ScreenId::Sandbox {
        items.push((msg!("save-sandbox"), Document::Game.save()));
        items.push((msg!("save-as"), Document::Game.save_as()));
        items.push((msg!("add-to-lesson"), Command::ShowAddToLesson));
    }
    if screen != ScreenId::Home {
        items.push((msg!("export-picture"), Command::ExportPicture));
    }
    items.push((msg!("make-worksheet"), Command::ShowWorksheetForm));
    items.push((msg!("about"), Command::ShowAbout));
    items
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
    const UNDERLINE_THICKNESS: f32 = 3.0;
    let words = cx.say(name);
    // Every tab has the room of its bold text, so that none moves when another is chosen.
    let bold_width = paint::width(ui.painter(), &words, style::bold(text::BODY));
    let (id, rect) = ui.allocate_space(vec2(bold_width + PADDING, BAR_HEIGHT));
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
