//! What every view shares: the settings, the progress, and a way to ask the app for something.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use egui::Color32;

use super::cache::{Cache, DrawnThumbnail};
use super::command::Command;
use super::page::Page;
use super::style;
use crate::figure::{Ink, Theme};
use crate::games::{EXAMPLES, Scripts};
use crate::rules::Position;
use crate::store::{Progress, Recent, Rulebook, Settings, StoredFile};
use crate::tables::SurveyTable;
use crate::text::{Lang, Msg};
use crate::work::Job;

/// The context that is passed to every view. The shell owns the only one.
pub struct Cx {
    pub lang: Lang,
    /// The folder that holds the user's settings, progress, work and lessons.
    pub home: PathBuf,
    pub settings: StoredFile<Settings>,
    pub progress: StoredFile<Progress>,
    /// The user's own rules.
    pub rulebook: StoredFile<Rulebook>,
    /// The files that were opened or saved last.
    pub recent: StoredFile<Recent>,
    /// What the views have asked for in this frame.
    pub commands: Vec<Command>,
    pub pages: Cache<Page>,
    pub thumbnails: Cache<DrawnThumbnail>,
    /// How many times as wide as it is high each board is, in a thumbnail.
    pub proportions: Cache<f32>,
    /// The outcomes behind the thumbnails of tables and plots.
    pub small_tables: Cache<Job<Option<SurveyTable>>>,
}

impl Cx {
    /// Reads the stored files in `home`. With no `lang`, the language is that of the settings, or
    /// else the system's.
    pub fn open(home: &Path, lang: Option<Lang>) -> Self {
        let settings = StoredFile::<Settings>::open(home);
        let lang = lang.or(settings.get().lang).unwrap_or_else(Lang::of_system);
        Self {
            lang,
            home: home.into(),
            settings,
            progress: StoredFile::open(home),
            rulebook: StoredFile::open(home),
            recent: StoredFile::open(home),
            commands: Vec::new(),
            pages: Cache::default(),
            thumbnails: Cache::default(),
            proportions: Cache::default(),
            small_tables: Cache::default(),
        }
    }

    /// `text` in the current language.
    pub fn say(&self, text: &Msg) -> String {
        text.say(self.lang)
    }

    /// The rules that typed text can name: those of `position`, the user's own, the examples, and
    /// files. Where two share a name, the earlier in that list is meant.
    pub fn scripts(&self, position: Option<&Position>) -> Scripts {
        let mut sources = BTreeMap::new();
        for (name, source) in EXAMPLES {
            sources.insert(name.to_owned(), source.to_owned());
        }
        sources.extend(self.rulebook.get().rules.clone());
        if let Some(position) = position {
            sources.extend(position.scripts());
        }
        Scripts::carried(sources).or_from_disk()
    }

    pub fn theme(&self) -> Theme {
        self.settings.get().theme
    }

    pub fn colour(&self, ink: Ink) -> Color32 {
        style::colour(ink, self.theme())
    }

    /// Changes the language, and stores the choice.
    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.settings
            .change(move |settings| settings.lang = Some(lang));
    }

    /// Asks the shell to carry out `command` when the frame has been drawn.
    pub fn emit(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Where work is saved as it changes.
    pub fn work_folder(&self) -> PathBuf {
        self.home.join("work")
    }

    /// Where the user's own lessons are.
    pub fn lessons_folder(&self) -> PathBuf {
        self.home.join("lessons")
    }
}
