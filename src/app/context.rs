//! What every view shares: the settings, the progress, and a way to ask the app for something.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Color32;

use super::dialog::Errand;
use super::prose;
use crate::figure::{Ink, Theme};
use crate::lesson::Lesson;
use crate::rules::Position;
use crate::store::{Progress, Rulebook, Settings, StoredFile};
use crate::text::{Lang, Msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Lesson,
    Practice,
    Sandbox,
    Tables,
}

pub enum Event {
    Go(Screen),
    /// A lesson, with its file if it is the user's own.
    Study(Arc<Lesson>, Option<PathBuf>),
    Explore(Position),
    /// Opens the glossary, at a term if one is given.
    Define(Option<String>),
    Ask(Errand),
    Do(super::desk::Task),
    Tell(Msg),
}

pub struct Cx {
    pub lang: Lang,
    pub home: PathBuf,
    pub settings: StoredFile<Settings>,
    pub progress: StoredFile<Progress>,
    pub rulebook: StoredFile<Rulebook>,
    pub events: Vec<Event>,
    pub prose: prose::Cache,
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
            events: Vec::new(),
            prose: prose::Cache::default(),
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

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn work_folder(&self) -> PathBuf {
        self.home.join("work")
    }

    pub fn lessons_folder(&self) -> PathBuf {
        self.home.join("lessons")
    }
}
