//! What every view shares: the settings, the progress, and a way to ask the app for something.

use std::path::{Path, PathBuf};

use egui::Color32;

use super::command::Command;
use super::page::PageCache;
use crate::figure::{Ink, Theme};
use crate::rules::Position;
use crate::store::{Progress, Rulebook, Settings, StoredFile};
use crate::text::{Lang, Msg};

pub struct Cx {
    pub lang: Lang,
    pub home: PathBuf,
    pub settings: StoredFile<Settings>,
    pub progress: StoredFile<Progress>,
    pub rulebook: StoredFile<Rulebook>,
    /// What the views have asked for in this frame.
    pub commands: Vec<Command>,
    pub pages: PageCache,
}

impl Cx {
    pub fn open(home: &Path, lang: Option<Lang>) -> Self {
        let settings = StoredFile::<Settings>::open(home);
        let lang = lang.or(settings.get().lang).unwrap_or_else(Lang::of_system);
        Self {
            lang,
            home: home.into(),
            settings,
            progress: StoredFile::open(home),
            rulebook: StoredFile::open(home),
            commands: Vec::new(),
            pages: PageCache::default(),
        }
    }

    pub fn say(&self, text: &Msg) -> String {
        text.say(self.lang)
    }

    /// The rules that typed text can name: those of `position`, the user's own, the examples, and files.
    pub fn scripts(&self, position: Option<&Position>) -> crate::games::Scripts {
        let examples =
            crate::games::EXAMPLES.map(|(name, source)| (name.to_owned(), source.to_owned()));
        let all = examples
            .into_iter()
            .chain(self.rulebook.get().rules.clone())
            .chain(position.into_iter().flat_map(Position::scripts));
        crate::games::Scripts::carried(all.collect()).or_from_disk()
    }

    pub fn theme(&self) -> Theme {
        self.settings.get().theme
    }

    pub fn colour(&self, ink: Ink) -> Color32 {
        super::style::colour(ink, self.theme())
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.settings
            .change(move |settings| settings.lang = Some(lang));
    }

    pub fn emit(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn work_folder(&self) -> PathBuf {
        self.home.join("work")
    }

    pub fn lessons_folder(&self) -> PathBuf {
        self.home.join("lessons")
    }
}
