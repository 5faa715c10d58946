//! The items of the File menu, and the window's shortcuts.

use egui::{Key, Modifiers, Ui};

use super::open_screens::OpenScreens;
use crate::app::command::{Command, ScreenId};
use crate::app::file_action::FileAction;
use crate::text::{Msg, msg};

/// What the user can save to a file.
enum Document {
    Game,
    Draft,
}

impl Document {
    fn in_front(screens: &OpenScreens) -> Option<Self> {
        match screens.current {
            ScreenId::Sandbox => Some(Self::Game),
            ScreenId::Teach if screens.teach.editor_in_front().is_some() => Some(Self::Draft),
            _ => None,
        }
    }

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

/// Removes a shortcut's keys from this frame's input, and returns its command.
pub(super) fn shortcut(ui: &Ui, screens: &OpenScreens) -> Option<Command> {
    let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    // egui lets a shortcut match with Shift held too, so the one with Shift is tried first.
    if take(Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
        Document::in_front(screens).map(Document::save_as)
    } else if take(Modifiers::COMMAND, Key::S) {
        Document::in_front(screens).map(Document::save)
    } else if take(Modifiers::COMMAND, Key::O) {
        Some(Command::ChooseFile(FileAction::Open))
    } else if take(Modifiers::NONE, Key::F5) {
        Some(Command::Present)
    } else {
        None
    }
}

/// The menu for the screen that is in front.
pub(super) fn items(screens: &OpenScreens) -> Vec<(Msg, Command)> {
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
    if screen == ScreenId::Lesson
        && let Some(open) = &screens.lesson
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
