//! Opening files of every kind, and bringing back kept work. Reading one can mean a search, so it is a job.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::import::{Contents, Import};
use crate::app::dialog::Errand;
use crate::app::overlays::Overlay;
use crate::app::present::Presenter;
use crate::app::sandbox::Sandbox;
use crate::app::tables::Tables;
use crate::app::{App, Event, Screen, keep_polling, widgets};
use crate::files::{self, FileKind, TextFile};
use crate::lesson::{Draft, Lesson, check_file, read_sound};
use crate::play::Match;
use crate::store::{self, KeptSandbox, KeptTables, Origin, Piece, PieceKind, Slot, Work};
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Job};

/// A file that opens sooner than this needs no window to wait in.
const PATIENCE: Duration = Duration::from_millis(200);

enum Opened {
    /// A file or a folder, for the shelf to check and watch.
    Lessons(PathBuf),
    Sandbox(Box<(KeptSandbox, Match)>),
    Tables(KeptTables),
    Draft(Draft),
    Slides(Lesson),
    Import(Import),
}

pub struct Loading {
    job: Option<Job<Result<Opened, Msg>>>,
    /// Where the piece is kept, if it is this user's own work in hand.
    slot: Option<Arc<Slot>>,
    /// The kind of piece, if it is coming back unasked at the start. It then changes no screen.
    unasked: Option<PieceKind>,
}

fn revive(piece: Piece, budget: &Budget) -> Result<Opened, Msg> {
    Ok(match piece {
        Piece::Sandbox(kept) => {
            let game = kept.game.game(budget)?;
            Opened::Sandbox(Box::new((kept, game)))
        }
        Piece::Tables(kept) => Opened::Tables(kept),
        Piece::Lesson(kept) => Opened::Draft(Draft::restore(kept)?),
    })
}

fn draft_of(path: &Path, file: TextFile, lang: Lang, budget: &Budget) -> Result<Opened, Msg> {
    let report = check_file(path, &file, &mut Default::default(), budget);
    let draft = report
        .lesson
        .as_ref()
        .and_then(|lesson| Draft::open(lesson, file.version));
    draft
        .map(Opened::Draft)
        .ok_or_else(|| Msg::Raw(report.lines(lang).into_iter().next().unwrap_or_default()))
}

/// What is done with a file goes by what it holds, whichever dialog it was chosen in.
fn read(path: &Path, errand: &Errand, lang: Lang, budget: &Budget) -> Result<Opened, Msg> {
    if path.is_dir() {
        return Ok(Opened::Lessons(path.into()));
    }
    if files::is_export(path) {
        return Err(msg!("file-is-export", path));
    }
    let file = files::read(path, files::LARGEST_FILE)?;
    let refused = |cause| msg!("store-not-imported", path, cause);
    let contents = match (FileKind::of(&file.text), errand) {
        (FileKind::Progress, _) | (FileKind::Lesson, Errand::ImportProgress) => {
            store::decode(&file.text).map(Contents::Progress)
        }
        (FileKind::Settings, _) => store::decode(&file.text).map(Contents::Settings),
        (FileKind::Rules, _) => store::decode(&file.text).map(Contents::Rules),
        (FileKind::Lesson, Errand::OpenDraft) => return draft_of(path, file, lang, budget),
        (FileKind::Lesson, _) => return Ok(Opened::Lessons(path.into())),
        (FileKind::Work, _) => {
            return store::decode::<Work>(&file.text)
                .and_then(|work| revive(work.piece, budget))
                .map_err(refused);
        }
        (FileKind::Sandbox, _) => {
            let kept = |game| KeptSandbox {
                game,
                origin: Origin::Made,
                file: file.version,
                is_saved: true,
            };
            return store::decode(&file.text)
                .and_then(|game| revive(Piece::Sandbox(kept(game)), budget))
                .map_err(refused);
        }
    };
    let contents = contents.map_err(refused)?;
    let is_wanted = matches!(
        (errand, &contents),
        (Errand::ImportProgress, Contents::Progress(_))
    );
    Ok(Opened::Import(Import {
        path: path.into(),
        contents,
        is_wanted,
    }))
}

impl App {
    pub(in crate::app) fn open(&mut self, path: PathBuf, errand: Errand) {
        let lang = self.cx.lang;
        let job = Job::spawn(move |budget| read(&path, &errand, lang, budget));
        self.loading.push(Loading {
            job: Some(job),
            slot: None,
            unasked: None,
        });
    }

    pub(super) fn present_draft(&mut self) {
        let text = self.builder.draft.text();
        let job = Job::spawn(move |_| read_sound(&text).map(Opened::Slides));
        self.loading.push(Loading {
            job: Some(job),
            slot: None,
            unasked: None,
        });
    }

    /// Brings back the latest work of this kind that no other window is using.
    pub(in crate::app) fn bring_back(&mut self, kind: PieceKind) {
        if let Some(slot) = Slot::claim_latest(&self.cx.work_folder(), kind) {
            self.load_piece(slot, Some(kind));
        }
    }

    /// What the user has asked for must not be replaced by a sandbox that is still coming back.
    pub(in crate::app) fn abandon_old_sandbox(&mut self) {
        self.loading
            .retain(|loading| loading.unasked != Some(PieceKind::Sandbox));
    }

    pub(super) fn resume(&mut self, path: &Path) {
        self.overlay = None;
        match Slot::claim(path) {
            Some(slot) => self.load_piece(slot, None),
            None => self.cx.emit(Event::Tell(msg!("earlier-taken"))),
        }
    }

    fn load_piece(&mut self, slot: Slot, unasked: Option<PieceKind>) {
        let slot = Arc::new(slot);
        let source = slot.clone();
        let job = Job::spawn_without_waiting(move |budget| {
            let refused = |cause| msg!("store-not-imported", path = source.path(), cause);
            revive(source.read()?, budget).map_err(refused)
        });
        self.loading.push(Loading {
            job: Some(job),
            slot: Some(slot),
            unasked,
        });
    }

    pub(in crate::app) fn follow_loading(&mut self, ctx: &Context) {
        for mut loading in std::mem::take(&mut self.loading) {
            match Job::finish(&mut loading.job) {
                None => self.loading.push(loading),
                Some(Ok(opened)) => self.take_in(ctx, opened, loading),
                Some(Err(cause)) => self.notices.add(cause, None),
            }
        }
        keep_polling(ctx, !self.loading.is_empty());
    }

    /// Offers to stop a slow file. Work that is coming back is waited for only where it would be seen.
    pub(in crate::app) fn show_loading(&mut self, ctx: &Context) {
        let is_awaited =
            |loading: &&Loading| loading.unasked.is_none() || self.screen == Screen::Sandbox;
        let status = self
            .loading
            .iter()
            .filter(is_awaited)
            .find_map(|loading| loading.job.as_ref()?.status());
        let Some(status) = status.filter(|status| status.elapsed > PATIENCE) else {
            return;
        };
        let closed = widgets::modal(ctx, &mut self.cx, &msg!("opening"), 460.0, |ui, cx| {
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        });
        if closed {
            self.loading.clear();
        }
    }

    pub(super) fn replace_draft(&mut self, draft: Draft, slot: Option<Arc<Slot>>) {
        self.builder.draft = draft;
        self.keeping.move_on(PieceKind::Lesson, slot);
        self.keeping.keep_draft(&self.builder.draft);
    }

    fn take_in(&mut self, ctx: &Context, opened: Opened, Loading { slot, unasked, .. }: Loading) {
        let mut screen = None;
        match opened {
            Opened::Lessons(path) => {
                self.handle(ctx, Event::Go(Screen::Home));
                self.awaited = Some(self.shelve(ctx, path));
            }
            Opened::Sandbox(opened) => {
                let (kept, game) = *opened;
                self.abandon_old_sandbox();
                self.sandbox = Sandbox::resume(kept, game);
                // A long search must not start again with every window, behind a lesson.
                if unasked.is_some() {
                    self.sandbox.game.pause();
                }
                self.keeping.move_on(PieceKind::Sandbox, slot);
                screen = Some(Screen::Sandbox);
            }
            Opened::Tables(kept) => {
                self.tables = Some(Tables::resume(&self.cx, kept));
                self.keeping.move_on(PieceKind::Tables, slot);
                screen = Some(Screen::Tables);
            }
            Opened::Draft(draft) => {
                self.replace_draft(draft, slot);
                match unasked {
                    Some(_) => self.cx.emit(Event::Tell(msg!("draft-back"))),
                    None => self.overlay = Some(Overlay::Builder),
                }
                screen = Some(Screen::Sandbox);
            }
            Opened::Slides(lesson) => {
                self.present(ctx, Some(Presenter::of_lesson(lesson.into(), 0)))
            }
            Opened::Import(import) if import.is_wanted => import.apply(&mut self.cx),
            Opened::Import(import) => self.overlay = Some(Overlay::Import(import)),
        }
        if let Some(screen) = screen.filter(|_| unasked.is_none()) {
            self.handle(ctx, Event::Go(screen));
        }
    }
}
