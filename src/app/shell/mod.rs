//! The shell owns the screens and the dialogs, draws each frame, and carries out their commands.

mod autosave;
mod commands;
mod editing;
mod file_menu;
mod lesson_files;
mod lesson_watcher;
#[cfg(feature = "measure")]
mod measure;
mod notices;
mod open_screens;
mod opening;
mod presenting;
mod reading;
mod saving;
#[cfg(test)]
mod tests;
mod top_bar;

use std::mem;
use std::path::PathBuf;

use egui::{Context, Ui};

use super::command::Command;
use super::context::Cx;
use super::dialogs::Dialogs;
use super::dialogs::file_chooser::FileChooser;
use super::file_action::FileAction;
use super::launch::{Launch, Opening};
use super::screens::{HomeworkScreen, Screen, presenter};
use super::sizes::BAR_HEIGHT;
use super::widgets::{self, layout};
use super::{style, window};
use crate::figure::{Ink, Theme};
use crate::store::WorkKind;
use crate::text::Msg;
use crate::work::{FrameGuard, take_crashes};
use autosave::Autosave;
use lesson_watcher::LessonWatcher;
use notices::Notices;
use open_screens::OpenScreens;
use opening::Loading;
use presenting::LeftTalk;
use saving::Writing;

/// Opens the window, and returns when it has closed. An error says why it could not open.
pub fn run(launch: Launch) -> Result<(), Msg> {
    #[cfg(feature = "measure")]
    if let Ok(what) = std::env::var("LASTMOVE_MEASURE") {
        return measure::run(&what, &launch);
    }
    window::open(|ctx| Box::new(App::new(ctx, launch.clone())))
}

/// The whole state of the window.
struct App {
    cx: Cx,
    screens: OpenScreens,
    dialogs: Dialogs,
    file_chooser: FileChooser,
    notices: Notices,
    left_talk: Option<LeftTalk>,
    /// What egui's style was last built for, since building it costs too much for every frame.
    styled_for: Option<StyleSettings>,
    lesson_watcher: LessonWatcher,
    /// A lesson's file that was opened, to go to once it is sound.
    awaited_lesson: Option<PathBuf>,
    loading: Vec<Loading>,
    writing: Vec<Writing>,
    autosave: Autosave,
}

/// The settings that egui's style depends on.
#[derive(Clone, Copy, PartialEq)]
struct StyleSettings {
    theme: Theme,
    reduced_motion: bool,
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        style::limit_atlas(ctx, input);
        if self.screens.presenter.is_some() {
            presenter::put_pointer_aside(input);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if ui.ctx().cumulative_frame_nr() == 0 {
            window::maximise_if_cramped(ui.ctx());
        }
        self.frame(ui);
    }

    /// Everything is written as it changes, so this only waits for what is on its way.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.autosave.finish();
        // Closing homework keeps the time that was spent since its last answer.
        self.screens.homework = None;
        self.refresh_stored_files();
        self.cx.settings.refresh();
        self.finish_writing();
    }
}

impl App {
    fn new(ctx: &Context, launch: Launch) -> Self {
        let _frame = FrameGuard::begin();
        style::install_fonts(ctx);
        let cx = Cx::open(&launch.home, launch.lang);
        // The watcher starts before the folder is read, so that no change falls between the two.
        let lesson_watcher = LessonWatcher::new(ctx, vec![cx.lessons_folder()]);
        let screens = OpenScreens::new(&cx);
        let mut app = Self {
            autosave: Autosave::start(ctx, cx.work_folder(), &screens.sandbox),
            cx,
            screens,
            dialogs: Dialogs::default(),
            file_chooser: FileChooser::new(launch.system_dialog),
            notices: Notices::default(),
            left_talk: None,
            styled_for: None,
            lesson_watcher,
            awaited_lesson: None,
            loading: Vec::new(),
            writing: Vec::new(),
        };
        for kind in WorkKind::ALL {
            app.restore_latest(kind);
        }
        match launch.opening {
            Opening::Course => {}
            Opening::Path(path) => app.open(path, FileAction::Open),
            Opening::Sandbox(position) => app.carry_out(ctx, Command::Explore(position)),
        }
        app
    }

    /// One frame: take in what has happened, draw, and then do what the views have asked for.
    fn frame(&mut self, ui: &mut Ui) {
        let _frame = FrameGuard::begin();
        let ctx = &ui.ctx().clone();
        self.apply_style(ctx);
        self.follow_outside_changes(ctx);
        ui.painter()
            .rect_filled(ui.max_rect(), 0.0, self.cx.colour(Ink::Page));
        if !style::has_room(ctx) {
            return;
        }

        self.show_screen(ui);
        self.dialogs.show(ctx, &mut self.cx, &self.screens.sandbox);
        if let Some((action, path)) = self.file_chooser.show(ctx, &mut self.cx) {
            self.use_file(ctx, action, path);
            ctx.request_repaint();
        }
        self.show_loading(ctx);
        self.show_notices(ctx);

        // Before the commands too, since one of them may replace what has just changed.
        self.keep_work();
        for command in mem::take(&mut self.cx.commands) {
            self.carry_out(ctx, command);
            self.keep_work();
            ctx.request_repaint();
        }
    }

    fn apply_style(&mut self, ctx: &Context) {
        const FULL_SIZE: u32 = 100;
        let settings = self.cx.settings.get();
        let wanted = StyleSettings {
            theme: settings.theme,
            reduced_motion: settings.reduced_motion,
        };
        if self.styled_for != Some(wanted) {
            style::apply(ctx, wanted.theme, wanted.reduced_motion);
            self.styled_for = Some(wanted);
        }
        if self.screens.presenter.is_some() {
            style::scale(ctx, presenter::DESIGNED, FULL_SIZE);
        } else {
            style::scale(ctx, style::DESIGNED, settings.text_size);
        }
    }

    /// Takes in what jobs, files and other windows have done since the last frame.
    fn follow_outside_changes(&mut self, ctx: &Context) {
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            // Another window may have moved on meanwhile.
            self.refresh_stored_files();
        }
        self.follow_loading(ctx);
        self.open_dropped_files(ctx);
        self.follow_lesson_files(ctx);
        self.follow_writing(ctx);
        widgets::refuse_long_paste(ctx, &mut self.cx);
    }

    fn refresh_stored_files(&mut self) {
        self.cx.progress.refresh();
        self.cx.rulebook.refresh();
        self.cx.recent.refresh();
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        if let Some(presenter) = &mut self.screens.presenter {
            presenter.show(ui, &mut self.cx);
            return;
        }
        layout::top(ui, "top bar", BAR_HEIGHT, |ui| self.show_top_bar(ui));
        widgets::divider(ui, &self.cx);
        ui.push_id(self.screens.current as u8, |ui| {
            self.screens.in_front(&self.cx).show(ui, &mut self.cx);
        });
    }

    fn show_notices(&mut self, ctx: &Context) {
        let homework = self.screens.homework.as_mut();
        let troubles = [
            homework.map_or_else(Vec::new, HomeworkScreen::take_notices),
            self.cx.progress.take_notices(),
            self.cx.settings.take_notices(),
            self.cx.rulebook.take_notices(),
            self.cx.recent.take_notices(),
            self.autosave.take_notices(),
            take_crashes(),
        ];
        for text in troubles.concat() {
            self.notices.add(text, None);
        }
        self.notices.show(ctx, &mut self.cx);
    }

    fn keep_work(&mut self) {
        self.autosave.keep_sandbox(&mut self.screens.sandbox);
        if let Some(tables) = &self.screens.tables
            && tables.is_touched()
        {
            self.autosave.keep_tables(tables.kept());
        }
        if let Some(draft) = self.screens.teach.draft() {
            self.autosave.keep_draft(draft, self.cx.lang);
        }
    }
}
