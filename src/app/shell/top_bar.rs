//! The bar at the top of the window, with the File menu and the shortcuts that stand for its items.

use egui::{Align, Key, Modifiers, Role, Ui, vec2};

use super::App;
use super::open_screens::OpenScreens;
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::dialogs::language_name;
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
const NARROWEST_WITH_LOOSE_TABS: f32 = 920.0;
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
            .menu(ui, cx, || file_menu(&self.screens))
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
        match self.screens.current {
            ScreenId::Sandbox => Some(Document::Game),
            ScreenId::Teach if self.screens.teach.editor_in_front().is_some() => {
                Some(Document::Draft)
            }
            _ => None,
        }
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

fn file_menu(screens: &OpenScreens) -> Vec<(Msg, Command)> {
    let screen = screens.current;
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
    }
    if screen == ScreenId::Teach && screens.teach.editor_in_front().is_some() {
        items.push((msg!("save"), Document::Draft.save()));
        items.push((msg!("save-as"), Document::Draft.save_as()));
    }
    if let Some(open) = screens
        .lesson
        .as_ref()
        .filter(|_| screen == ScreenId::Lesson)
    {
        items.push(match &open.path {
            Some(path) => (msg!("teach-edit-this"), Command::EditLesson(path.clone())),
            None => (
                msg!("teach-copy-this"),
                Command::CopyLesson(open.lesson.clone()),
            ),
        });
    }
    if matches!(
        screen,
        ScreenId::Practice | ScreenId::Sandbox | ScreenId::Tables
    ) {
        items.push((msg!("add-to-lesson"), Command::AddToLesson));
    }
    if !matches!(
        screen,
        ScreenId::Home | ScreenId::Homework | ScreenId::Results | ScreenId::Teach
    ) {
        items.push((msg!("export-picture"), Command::ExportPicture));
    }
    items.push((msg!("make-worksheet"), Command::ShowWorksheetForm));
    items.extend(homework_items(screens));
    items.push((msg!("about"), Command::ShowAbout));
    items
}

fn homework_items(screens: &OpenScreens) -> Vec<(Msg, Command)> {
    let mut items = Vec::new();
    if screens.current == ScreenId::Lesson
        && let Some(open) = &screens.lesson
    {
        let command = Command::SetHomework(Some(open.lesson.clone()));
        items.push((msg!("homework-set-lesson"), command));
    }
    items.push((msg!("homework-set-exercises"), Command::SetHomework(None)));
    items.push((msg!("results"), Command::Go(ScreenId::Results)));
    if screens.homework.is_some() && screens.current != ScreenId::Homework {
        items.push((msg!("homework-return"), Command::Go(ScreenId::Homework)));
    }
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
