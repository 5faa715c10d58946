//! The File menu: opening, saving and exporting. Nothing here asks before work is replaced, since it is all kept.

mod earlier;
mod import;
mod keeping;
mod opening;
mod saving;

pub use earlier::Earlier;
use egui::{Context, ViewportCommand};
pub use import::Import;
pub use keeping::Keeping;
pub use opening::Loading;

use super::dialog::Errand;
use super::overlays::Overlay;
use super::pictures::{Picture, PictureForm};
use super::present::Presenter;
use super::{App, Event, Screen};
use crate::lesson::Draft;
use crate::text::{Msg, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Open,
    OpenFolder,
    ListEarlier,
    /// A file of earlier work.
    Resume(std::path::PathBuf),
    SaveGame {
        ask: bool,
    },
    Build,
    SaveDraft {
        ask: bool,
    },
    OpenDraft,
    NewDraft,
    PresentDraft,
    Present,
    Picture,
    Worksheet,
    About,
}

impl App {
    pub(super) fn file_menu(&self) -> Vec<(Msg, Task)> {
        let mut items = vec![
            (msg!("open-file"), Task::Open),
            (msg!("open-folder"), Task::OpenFolder),
            (msg!("earlier-work"), Task::ListEarlier),
        ];
        if self.screen == Screen::Sandbox {
            items.extend([
                (msg!("save-sandbox"), Task::SaveGame { ask: false }),
                (msg!("save-as"), Task::SaveGame { ask: true }),
                (msg!("add-to-lesson"), Task::Build),
            ]);
        }
        items
            .extend((self.screen != Screen::Home).then(|| (msg!("export-picture"), Task::Picture)));
        items.extend([
            (msg!("make-worksheet"), Task::Worksheet),
            (msg!("about"), Task::About),
        ]);
        items
    }

    pub(super) fn perform(&mut self, ctx: &Context, task: Task) {
        match task {
            Task::Open => self.cx.emit(Event::Ask(Errand::Open)),
            Task::OpenFolder => self.cx.emit(Event::Ask(Errand::OpenFolder)),
            Task::OpenDraft => self.cx.emit(Event::Ask(Errand::OpenDraft)),
            Task::ListEarlier => {
                self.overlay = Some(Overlay::Earlier(Earlier::new(self.cx.work_folder())))
            }
            Task::Resume(path) => self.resume(&path),
            Task::SaveGame { ask } => self.save(
                ctx,
                Errand::SaveGame,
                self.sandbox.file.clone().filter(|_| !ask),
            ),
            Task::SaveDraft { ask } => self.save(
                ctx,
                Errand::SaveDraft,
                self.builder.draft.file.clone().filter(|_| !ask),
            ),
            Task::Build => self.overlay = Some(Overlay::Builder),
            Task::NewDraft => self.replace_draft(Draft::default(), None),
            Task::PresentDraft => self.present_draft(),
            Task::Present => self.present(ctx, self.presentable()),
            Task::Picture => match self.pictures() {
                none if none.is_empty() => self.cx.emit(Event::Tell(msg!("nothing-to-export"))),
                pictures => self.overlay = Some(Overlay::Picture(PictureForm::new(pictures))),
            },
            Task::Worksheet => self.overlay = Some(Overlay::Worksheet),
            Task::About => self.overlay = Some(Overlay::About(super::about::Licences::Program)),
        }
    }

    fn presentable(&self) -> Option<Presenter> {
        match self.screen {
            Screen::Home => None,
            Screen::Lesson => self
                .study
                .as_ref()
                .map(|study| Presenter::of_lesson(study.lesson.clone(), study.index)),
            Screen::Practice => Some(Presenter::of_game(
                self.practice
                    .as_ref()?
                    .drill
                    .current
                    .as_ref()?
                    .1
                    .game
                    .as_ref()?,
                None,
            )),
            Screen::Tables => Some(self.tables.as_ref()?.surveys())
                .filter(|surveys| !surveys.is_empty())
                .map(Presenter::of_plots),
            Screen::Sandbox if self.sandbox.enlarged => {
                Some(Presenter::of_plots(self.sandbox.plotted()))
            }
            Screen::Sandbox => Some(Presenter::of_game(&self.sandbox.game, self.sandbox.view)),
        }
    }

    /// Starts presenting, or stops if there is no presenter.
    pub(super) fn present(&mut self, ctx: &Context, presenter: Option<Presenter>) {
        if presenter.is_some() != self.presenter.is_some() {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(presenter.is_some()));
        }
        (self.presenter, self.overlay) = (presenter, None);
    }

    fn pictures(&self) -> Vec<Picture> {
        match self.screen {
            Screen::Home => Vec::new(),
            Screen::Lesson => self
                .study
                .iter()
                .filter_map(|study| study.view.picture(&study.attempt))
                .collect(),
            Screen::Practice => self
                .practice
                .iter()
                .filter_map(|practice| practice.view.picture(&practice.drill.current.as_ref()?.1))
                .collect(),
            Screen::Tables => self
                .tables
                .iter()
                .flat_map(|tables| tables.pictures())
                .collect(),
            Screen::Sandbox if let Some(graph) = &self.sandbox.graph => {
                graph.picture().into_iter().collect()
            }
            Screen::Sandbox => {
                let plot = self
                    .sandbox
                    .charts
                    .picture()
                    .filter(|_| self.sandbox.charts.is_showing(&self.sandbox.plotted()));
                (!self.sandbox.enlarged)
                    .then(|| Picture::of_game(&self.sandbox.game, self.sandbox.view))
                    .into_iter()
                    .chain(plot.or_else(|| self.sandbox.thermograph().map(Picture::of_figure)))
                    .collect()
            }
        }
    }
}
