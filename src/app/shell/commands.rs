//! Carrying out a command. Nothing here asks before work is replaced, since it is all kept.

use egui::Context;

use super::App;
use crate::app::command::{Command, ScreenId};
use crate::app::dialogs::about::Licences;
use crate::app::dialogs::{Dialog, EarlierWork, HomeworkForm, PictureForm, glossary};
use crate::app::file_action::FileAction;
use crate::app::screens::{LessonScreen, PracticeScreen, Presentation, Presenter};
use crate::lesson::Subject;
use crate::lesson::draft::Draft;
use crate::text::{Msg, msg};

/// A notice stays for this many seconds, and for as long again as its text takes to read.
const SECONDS_TO_NOTICE: f64 = 2.5;
const BYTES_READ_IN_A_SECOND: f64 = 20.0;

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::Go(screen) => self.go(screen),
            Command::Study { lesson, path } => {
                if let Some(path) = &path {
                    self.note_studied(path);
                }
                self.screens.lesson = Some(LessonScreen::open(&mut self.cx, lesson, path));
                self.update_lesson_faults();
                self.go(ScreenId::Lesson);
            }
            Command::Practise(game) => {
                let subject = Subject::Game(game);
                self.screens.practice = Some(PracticeScreen::new(&self.cx, subject, None));
                self.go(ScreenId::Practice);
            }
            Command::Explore(position) => {
                self.stop_restoring_sandbox();
                self.screens.sandbox.open(position);
                self.go(ScreenId::Sandbox);
            }
            Command::Tell(text) => self.tell(ctx, text),

            Command::Present => self.present(ctx),
            Command::PresentLesson(lesson) => {
                let presenter = Presenter::of(Presentation::Lesson { lesson, step: 0 });
                self.set_presenter(ctx, Some(presenter));
            }
            Command::StopPresenting => self.stop_presenting(ctx),

            Command::ShowAbout => self.open_dialog(Dialog::About(Licences::Program)),
            Command::ShowEarlierWork => {
                let list = EarlierWork::new(self.cx.work_folder());
                self.open_dialog(Dialog::EarlierWork(list));
            }
            Command::ShowGlossary(id) => {
                let term = glossary::index_of(id.as_deref());
                self.open_dialog(Dialog::Glossary { term });
            }
            Command::ShowSettings => self.open_dialog(Dialog::Settings { resetting: false }),
            Command::MakeWorksheetOf(lesson) => {
                self.dialogs.worksheet.take_lesson(&lesson, self.cx.lang);
                self.open_dialog(Dialog::Worksheet);
            }
            Command::ShowWorksheetForm => self.open_dialog(Dialog::Worksheet),
            Command::SetHomework(lesson) => {
                let form = HomeworkForm::new(lesson, self.cx.lang);
                self.open_dialog(Dialog::SetHomework(form));
            }
            Command::ExportPicture => self.offer_pictures(ctx),

            Command::Open(path) => self.open(path, FileAction::Open),
            Command::OpenSeveral(paths, action) => self.open_several(paths, action),
            Command::ChooseFile(action) => self.choose_file(ctx, action),
            Command::SaveGame => {
                let file = self.screens.sandbox.file.clone();
                self.save(ctx, FileAction::SaveGame, file);
            }
            Command::SaveDraft => self.save_draft(ctx),
            Command::NewDraft => self.begin_editing(Draft::new(self.cx.lang)),
            Command::EditLesson(path) => self.edit_lesson(path),
            Command::CopyLesson(lesson) => self.begin_editing(Draft::copy_of(&lesson)),
            Command::AddToLesson => self.add_to_lesson(),
            Command::Resume(path) => self.resume(&path),
        }
    }

    pub(super) fn go(&mut self, screen: ScreenId) {
        self.screens.go(screen);
        // Whoever has gone elsewhere is no longer waiting for a lesson to be mended.
        self.awaited_lesson = None;
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.dialogs.open = Some(dialog);
    }

    pub(super) fn choose_file(&mut self, ctx: &Context, action: FileAction) {
        self.dialogs.open = None;
        self.file_chooser.ask(ctx, &self.cx, action);
    }

    pub(super) fn tell(&mut self, ctx: &Context, text: Msg) {
        let seconds = SECONDS_TO_NOTICE + self.cx.say(&text).len() as f64 / BYTES_READ_IN_A_SECOND;
        let now = ctx.input(|input| input.time);
        self.notices.add(text, Some(now + seconds));
    }

    fn offer_pictures(&mut self, ctx: &Context) {
        let pictures = self.screens.in_front(&self.cx).pictures();
        if pictures.is_empty() {
            self.tell(ctx, msg!("nothing-to-export"));
        } else {
            self.open_dialog(Dialog::ExportPicture(PictureForm::new(pictures)));
        }
    }
}
