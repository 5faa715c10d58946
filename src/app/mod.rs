//! The window. Views draw state and emit events; this file routes between them.

mod about;
mod board;
mod builder;
mod charts;
mod chrome;
mod context;
mod desk;
mod dialog;
mod home;
#[cfg(feature = "measure")]
mod measure;
mod overlays;
mod paint;
mod pictures;
mod points;
mod practice;
mod present;
mod prose;
mod reasons;
mod remark;
mod sandbox;
mod stage;
mod step;
mod study;
mod style;
mod tables;
#[cfg(test)]
mod tests;
mod turns;
mod watcher;
mod widgets;
mod window;
mod worksheet;

use std::path::PathBuf;
use std::time::Duration;

use context::{Cx, Event, Screen};
use dialog::{Dialogs, Errand, SystemDialog};
use egui::{Context, Ui, vec2};
use overlays::Overlay;
use practice::Practice;
use sandbox::Sandbox;
use study::Study;
use watcher::Watcher;

use crate::figure::{Ink, Theme};
use crate::games::{REGISTRY, first_position};
use crate::lesson::OwnLessons;
use crate::rules::Position;
use crate::store::PieceKind;
use crate::text::{Lang, Msg};
use crate::work::FrameGuard;

#[derive(Clone)]
pub enum Opening {
    Course,
    Path(PathBuf),
    Sandbox(Position),
}

#[derive(Clone)]
pub struct Launch {
    pub opening: Opening,
    /// Overrides the stored language for this run.
    pub lang: Option<Lang>,
    pub home: PathBuf,
    system_dialog: SystemDialog,
}

impl Launch {
    pub fn new(opening: Opening, lang: Option<Lang>, home: PathBuf) -> Self {
        Self {
            opening,
            lang,
            home,
            system_dialog: std::rc::Rc::new(dialog::ask_system),
        }
    }
}

pub fn run(launch: Launch) -> Result<(), Msg> {
    #[cfg(feature = "measure")]
    if let Ok(what) = std::env::var("LASTMOVE_MEASURE") {
        return measure::run(&what, &launch);
    }
    window::open(|ctx| Box::new(App::new(ctx, launch.clone())))
}

/// Looks again soon while a job runs or the computer thinks. Otherwise the window sleeps until there is input.
fn keep_polling(ctx: &Context, busy: bool) {
    if busy {
        ctx.request_repaint_after(Duration::from_millis(50));
    }
}

struct App {
    cx: Cx,
    screen: Screen,
    /// Where the Course tab was left.
    course_screen: Screen,
    study: Option<Study>,
    practice: Option<Practice>,
    sandbox: Sandbox,
    tables: Option<tables::Tables>,
    own_lessons: OwnLessons,
    watcher: Watcher,
    /// A file to go to once it is sound.
    awaited: Option<PathBuf>,
    overlay: Option<Overlay>,
    dialogs: Dialogs,
    notices: chrome::Notices,
    styled: Option<(Theme, bool)>,
    presenter: Option<present::Presenter>,
    builder: builder::Builder,
    worksheet: worksheet::WorksheetForm,
    /// Files being written, each with what to tell the user.
    writing: Vec<crate::work::Job<Result<Msg, Msg>>>,
    loading: Vec<desk::Loading>,
    keeping: desk::Keeping,
}

impl App {
    fn new(ctx: &Context, launch: Launch) -> Self {
        let _frame = FrameGuard::begin();
        style::install_fonts(ctx);
        let cx = Cx::open(&launch.home, launch.lang);
        let sandbox = Sandbox::new(first_position());
        let mut app = Self {
            screen: Screen::Home,
            course_screen: Screen::Home,
            study: None,
            practice: None,
            tables: None,
            keeping: desk::Keeping::start(ctx, cx.work_folder(), &sandbox),
            sandbox,
            watcher: Watcher::new(ctx, vec![cx.lessons_folder()]),
            own_lessons: OwnLessons::new(cx.lessons_folder()),
            awaited: None,
            overlay: None,
            dialogs: Dialogs::new(launch.system_dialog),
            notices: chrome::Notices::default(),
            styled: None,
            presenter: None,
            builder: Default::default(),
            worksheet: Default::default(),
            writing: Vec::new(),
            loading: Vec::new(),
            cx,
        };
        PieceKind::ALL
            .into_iter()
            .for_each(|kind| app.bring_back(kind));
        match launch.opening {
            Opening::Course => {}
            Opening::Path(path) => app.open(path, Errand::Open),
            Opening::Sandbox(position) => app.handle(ctx, Event::Explore(position)),
        }
        app
    }

    /// Lists and watches `path`. Returns the name that it has on the shelf.
    fn shelve(&mut self, ctx: &Context, path: PathBuf) -> PathBuf {
        let path = self.own_lessons.own_name(path);
        self.watcher = Watcher::new(
            ctx,
            [self.own_lessons.roots(), std::slice::from_ref(&path)].concat(),
        );
        self.own_lessons.add(path.clone());
        path
    }

    fn follow_files(&mut self, ctx: &Context) {
        let dropped: Vec<_> = ctx.input(|input| {
            input
                .raw
                .dropped_files
                .iter()
                .map(|file| file.path().to_owned())
                .collect()
        });
        dropped
            .into_iter()
            .for_each(|path| self.open(path, Errand::Open));
        if self.watcher.take_change() {
            self.own_lessons.reload();
        }
        keep_polling(ctx, self.own_lessons.is_loading());
        if !self.own_lessons.poll() {
            return;
        }
        let good = |path: &Option<PathBuf>| self.own_lessons.entry(path.as_ref()?)?.good.clone();
        if let Some(study) = &mut self.study
            && let Some(lesson) = good(&study.path)
        {
            study.reload(&mut self.cx, &lesson);
        }
        if let Some(lesson) = good(&self.awaited) {
            self.cx.emit(Event::Study(lesson, self.awaited.take()));
        }
    }

    fn handle(&mut self, ctx: &Context, event: Event) {
        match event {
            Event::Go(screen) => {
                (self.screen, self.awaited) = (screen, None);
                if matches!(screen, Screen::Home | Screen::Lesson) {
                    self.course_screen = screen;
                }
            }
            Event::Study(lesson, path) => {
                self.study = Some(Study::open(&mut self.cx, lesson, path));
                self.handle(ctx, Event::Go(Screen::Lesson));
            }
            Event::Explore(position) => {
                self.abandon_old_sandbox();
                self.sandbox.open(position);
                self.handle(ctx, Event::Go(Screen::Sandbox));
            }
            Event::Define(term) => self.overlay = Some(Overlay::glossary(term.as_deref())),
            Event::Ask(errand) => {
                self.overlay
                    .take_if(|_| !matches!(errand, Errand::SaveDraft | Errand::OpenDraft));
                self.dialogs.ask(ctx, &self.cx, errand);
            }
            Event::Do(task) => self.perform(ctx, task),
            Event::Tell(text) => {
                let reading_time = 2.5 + self.cx.say(&text).len() as f64 / 20.0;
                self.notices
                    .add(text, Some(ctx.input(|input| input.time) + reading_time));
            }
        }
    }

    fn prepare(&mut self, ctx: &Context) {
        let settings = self.cx.settings.get();
        let look = (settings.theme, settings.reduced_motion);
        if self.styled.replace(look) != Some(look) {
            style::apply(ctx, look.0, look.1);
        }
        let (designed, percent) = if self.presenter.is_some() {
            (present::DESIGNED, 100)
        } else {
            (style::DESIGNED, settings.text_size)
        };
        style::scale(ctx, designed, percent);
        // Another window may have moved on meanwhile.
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.cx.progress.refresh();
            self.cx.rulebook.refresh();
        }
        self.follow_loading(ctx);
        self.follow_files(ctx);
        self.follow_writing(ctx);
        widgets::refuse_long_paste(ctx, &mut self.cx);
    }

    fn screen(&mut self, ui: &mut Ui) {
        let mut rect = ui.max_rect();
        ui.painter()
            .rect_filled(rect, 0.0, self.cx.colour(Ink::Page));
        if let Some(presenter) = &mut self.presenter {
            if !presenter.show(ui, &mut self.cx, rect) {
                self.present(ui.ctx(), None);
            }
            return;
        }
        self.bar(ui, widgets::cut_top(&mut rect, chrome::BAR));
        let (cx, inner) = (
            &mut self.cx,
            rect.shrink2(vec2(24.0, if rect.height() < 640.0 { 14.0 } else { 22.0 })),
        );
        ui.push_id(self.screen as u8, |ui| {
            match (self.screen, &mut self.study) {
                (Screen::Lesson, Some(study)) => {
                    let report = study
                        .path
                        .as_ref()
                        .and_then(|path| self.own_lessons.entry(path))
                        .map(|entry| &entry.report);
                    study.show(
                        ui,
                        cx,
                        inner,
                        report.filter(|report| !report.faults.is_empty()),
                    );
                }
                (Screen::Home | Screen::Lesson, _) => {
                    home::show(ui, cx, rect.with_min_y(rect.top() + 1.0), &self.own_lessons)
                }
                (Screen::Practice, _) => self
                    .practice
                    .get_or_insert_with(|| Practice::new(cx, REGISTRY[0], None))
                    .show(ui, cx, inner),
                (Screen::Tables, _) => self
                    .tables
                    .get_or_insert_with(|| tables::Tables::new(cx))
                    .show(ui, cx, inner),
                (Screen::Sandbox, _) => self.sandbox.show(ui, cx, inner),
            }
        });
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        style::limit_atlas(ctx, input);
    }
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    /// Everything is written as it changes, so this only waits for what is on its way.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        const LONGEST_WAIT: Duration = Duration::from_secs(10);
        self.keeping.finish();
        self.cx.progress.refresh();
        self.cx.rulebook.refresh();
        while self
            .writing
            .iter()
            .filter_map(|job| job.status())
            .any(|status| status.elapsed < LONGEST_WAIT)
        {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl App {
    fn frame(&mut self, ui: &mut Ui) {
        let _frame = FrameGuard::begin();
        let ctx = &ui.ctx().clone();
        self.prepare(ctx);
        if !style::has_room(ctx) {
            ui.painter()
                .rect_filled(ui.max_rect(), 0.0, self.cx.colour(Ink::Page));
            return;
        }
        self.screen(ui);
        self.show_overlay(ctx);
        if let Some((errand, path)) = self.dialogs.show(ctx, &mut self.cx) {
            self.run_errand(ctx, errand, path);
            ctx.request_repaint();
        }
        self.show_loading(ctx);
        self.show_notices(ctx);
        // Before the events too, since one of them may replace what has just changed.
        self.keep_work();
        for event in std::mem::take(&mut self.cx.events) {
            self.handle(ctx, event);
            self.keep_work();
            ctx.request_repaint();
        }
    }

    fn show_notices(&mut self, ctx: &Context) {
        let notices = [
            self.cx.progress.take_notices(),
            self.cx.settings.take_notices(),
            self.cx.rulebook.take_notices(),
            self.keeping.take_notices(),
            crate::work::take_crashes(),
        ];
        for text in notices.concat() {
            self.notices.add(text, None);
        }
        self.notices.show(ctx, &mut self.cx);
    }

    fn keep_work(&mut self) {
        self.keeping.keep_sandbox(&mut self.sandbox);
        if let Some(tables) = self.tables.as_ref().filter(|tables| tables.is_touched()) {
            self.keeping.keep_tables(tables.kept());
        }
        if std::mem::take(&mut self.builder.was_shown) {
            self.keeping.keep_draft(&self.builder.draft);
        }
    }
}
