//! The File menu: opening, saving and exporting, and asking before work is lost.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::dialog::Errand;
use super::overlays::Overlay;
use super::pictures::{Picture, PictureForm};
use super::present::Presenter;
use super::sandbox::Sandbox;
use super::{App, Event, Screen};
use crate::export::{self, Worksheet};
use crate::files;
use crate::lesson::{Draft, check_all};
use crate::math::{Budget, Limits};
use crate::play::Job;
use crate::store::{self, Progress, SavedGame};
use crate::text::{Msg, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Open,
    OpenFolder,
    OpenGame(PathBuf),
    Explore(crate::rules::Position),
    SaveGame { ask: bool },
    Build,
    SaveDraft { ask: bool },
    OpenDraft,
    NewDraft,
    PresentDraft,
    Present,
    Picture,
    Worksheet,
    About,
    Quit,
}

impl App {
    pub(super) fn file_menu(&self) -> Vec<(Msg, Task)> {
        let mut items = vec![(msg!("open-file"), Task::Open), (msg!("open-folder"), Task::OpenFolder)];
        if self.screen == Screen::Sandbox {
            items.extend([
                (msg!("save-sandbox"), Task::SaveGame { ask: false }),
                (msg!("save-as"), Task::SaveGame { ask: true }),
                (msg!("add-to-lesson"), Task::Build),
            ]);
        }
        items.extend((self.screen != Screen::Home).then(|| (msg!("export-picture"), Task::Picture)));
        items.extend([(msg!("make-worksheet"), Task::Worksheet), (msg!("about"), Task::About)]);
        items
    }

    /// The task that would save what `task` would lose.
    fn at_risk(&self, task: &Task) -> Option<Task> {
        let draft = matches!(task, Task::Quit | Task::NewDraft | Task::OpenDraft) && self.builder.draft.is_unsaved();
        let game = matches!(task, Task::Quit | Task::OpenGame(_) | Task::Explore(_)) && self.sandbox.is_unsaved();
        draft.then_some(Task::SaveDraft { ask: false }).or(game.then_some(Task::SaveGame { ask: false }))
    }

    /// Does `task`, after asking if it would lose something.
    pub(super) fn begin(&mut self, ctx: &Context, task: Task) {
        match self.at_risk(&task) {
            Some(save) => self.overlay = Some(Overlay::Unsaved { save, then: task }),
            None => self.perform(ctx, task),
        }
    }

    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && !self.quitting
            && self.at_risk(&Task::Quit).is_some()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.begin(ctx, Task::Quit);
        }
    }

    pub(super) fn perform(&mut self, ctx: &Context, task: Task) {
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Unsaved { .. }));
        let mut ask = |errand| self.cx.emit(Event::Ask(errand));
        match task {
            Task::Open => ask(Errand::Open),
            Task::OpenFolder => ask(Errand::OpenFolder),
            Task::OpenDraft => ask(Errand::OpenDraft),
            Task::SaveGame { ask: false } if let Some((path, _)) = &self.sandbox.file => {
                self.run_errand(ctx, Errand::SaveGame, path.clone())
            }
            Task::SaveGame { .. } => ask(Errand::SaveGame),
            Task::SaveDraft { ask: false } if let Some(path) = &self.builder.draft.path => {
                self.run_errand(ctx, Errand::SaveDraft, path.clone())
            }
            Task::SaveDraft { .. } => ask(Errand::SaveDraft),
            Task::OpenGame(path) => self.open_game(&path).unwrap_or_else(|cause| self.notices.add(cause, None)),
            Task::Explore(position) => {
                self.sandbox.file = None;
                self.handle(ctx, Event::Explore(position));
            }
            Task::Build => self.overlay = Some(Overlay::Builder),
            Task::NewDraft => (self.builder.draft, self.overlay) = (Draft::default(), Some(Overlay::Builder)),
            Task::PresentDraft => {
                self.present(ctx, self.builder.draft.lesson().map(|lesson| Presenter::of_lesson(lesson.into(), 0)))
            }
            Task::Present => self.present(ctx, self.presentable()),
            Task::Picture => match self.pictures() {
                none if none.is_empty() => self.cx.emit(Event::Tell(msg!("nothing-to-export"))),
                pictures => self.overlay = Some(Overlay::Picture(PictureForm::new(pictures))),
            },
            Task::Worksheet => self.overlay = Some(Overlay::Worksheet),
            Task::About => self.overlay = Some(Overlay::About(super::about::Licences::Program)),
            Task::Quit => {
                self.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn presentable(&self) -> Option<Presenter> {
        match self.screen {
            Screen::Home => None,
            Screen::Lesson => self.study.as_ref().map(|study| Presenter::of_lesson(study.lesson.clone(), study.index)),
            Screen::Practice => {
                Some(Presenter::of_game(self.practice.as_ref()?.drill.current.as_ref()?.1.game.as_ref()?, None))
            }
            Screen::Tables => {
                Some(self.tables.as_ref()?.surveys()).filter(|surveys| !surveys.is_empty()).map(Presenter::of_plots)
            }
            Screen::Sandbox if self.sandbox.enlarged => Some(Presenter::of_plots(self.sandbox.plotted())),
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
            Screen::Lesson => self.study.iter().filter_map(|study| study.view.picture(&study.attempt)).collect(),
            Screen::Practice => self
                .practice
                .iter()
                .filter_map(|practice| practice.view.picture(&practice.drill.current.as_ref()?.1))
                .collect(),
            Screen::Tables => self.tables.iter().flat_map(|tables| tables.pictures()).collect(),
            Screen::Sandbox if let Some(graph) = &self.sandbox.graph => graph.picture().into_iter().collect(),
            Screen::Sandbox => {
                let plot =
                    self.sandbox.charts.picture().filter(|_| self.sandbox.charts.is_showing(&self.sandbox.plotted()));
                (!self.sandbox.enlarged)
                    .then(|| Picture::of_game(&self.sandbox.game, self.sandbox.view))
                    .into_iter()
                    .chain(plot.or_else(|| self.sandbox.thermograph().map(Picture::of_figure)))
                    .collect()
            }
        }
    }

    fn open_game(&mut self, path: &Path) -> Result<(), Msg> {
        let saved: SavedGame = store::import(path)?;
        let game = saved.game().map_err(|cause| msg!("store-not-imported", path, cause))?;
        self.sandbox = Sandbox::new(game.now().position.clone());
        (self.sandbox.game, self.sandbox.level, self.sandbox.view) = (game, saved.analysis, saved.view);
        self.sandbox.file = Some((path.into(), self.sandbox.saved()));
        self.cx.emit(Event::Go(Screen::Sandbox));
        Ok(())
    }

    fn open_draft(&mut self, path: PathBuf) -> Result<Msg, Msg> {
        let budget = || Budget::new(Limits { time: Some(std::time::Duration::from_secs(3)), ..Limits::default() });
        let report = check_all(std::slice::from_ref(&path), &budget).pop().unwrap_or_default();
        let draft = report.lesson.as_ref().and_then(|lesson| Draft::open(lesson, Some(report.path.clone())));
        self.builder.draft =
            draft.ok_or_else(|| Msg::Raw(report.lines(self.cx.lang).into_iter().next().unwrap_or_default()))?;
        self.overlay = Some(Overlay::Builder);
        Ok(msg!("opened", path))
    }

    /// Does what a file dialog was opened for.
    pub(super) fn run_errand(&mut self, ctx: &Context, errand: Errand, path: PathBuf) {
        let (saved, lang) = (msg!("saved", path), self.cx.lang);
        let with_warning =
            |done: Msg| move |warning: Option<Msg>| Msg::Joined([done].into_iter().chain(warning).collect());
        let result = match errand {
            Errand::Open | Errand::OpenFolder => return self.open(ctx, path),
            Errand::Picture(figure, _) => {
                return self
                    .writing
                    .push(Job::spawn(move |_| export::write_picture(&figure, lang, &path).map(with_warning(saved))));
            }
            Errand::Worksheet(sheet) => {
                let saved = msg!("sheet-saved", path, key = Worksheet::key_path(&path));
                return self.writing.push(Job::spawn(move |budget| {
                    sheet.write(&path, budget).map_err(|halt| halt.cause())?.map(with_warning(saved))
                }));
            }

            Errand::Csv(text) => files::write(&path, text.as_bytes()).map(|()| saved),
            Errand::OpenDraft => self.open_draft(path),
            Errand::SaveGame => store::export(&self.sandbox.saved(), &path).map(|()| {
                self.sandbox.file = Some((path, self.sandbox.saved()));
                saved
            }),
            Errand::SaveDraft => files::write(&path, self.builder.draft.text().as_bytes()).map(|()| {
                self.builder.draft.mark_saved();
                self.builder.draft.path = Some(path.clone());
                self.shelve(ctx, path);
                saved
            }),
            Errand::ExportProgress => store::export(self.cx.progress.get(), &path).map(|()| saved),
            Errand::ImportProgress => store::import::<Progress>(&path).map(|imported| {
                self.cx.progress.change(move |progress| progress.merge(&imported));
                msg!("imported")
            }),
        };
        if let Some(next) = self.after_saving.take().filter(|_| result.is_ok()) {
            self.cx.emit(Event::Do(next));
        }
        self.report(result);
    }

    /// Says how the files being written in the background have fared.
    pub(super) fn follow_writing(&mut self, ctx: &Context) {
        let ended: Vec<_> = self.writing.extract_if(.., |job| job.result().is_some()).collect();
        ended.iter().filter_map(Job::result).for_each(|result| self.report(result.clone()));
        super::keep_polling(ctx, !self.writing.is_empty());
    }

    fn report(&mut self, result: Result<Msg, Msg>) {
        match result {
            Ok(done) => self.cx.emit(Event::Tell(done)),
            Err(cause) => self.notices.add(cause, None),
        }
    }
}
