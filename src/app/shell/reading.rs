//! Reading a file of any kind into what the window can show. That can mean a search, so it is done
//! in a job.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::app::dialogs::import::{Import, ImportContents};
use crate::app::file_action::FileAction;
use crate::files::{self, FileKind, TextFile, Version};
use crate::homework::{Batch, Homework};
use crate::lesson::draft::Draft;
use crate::play::Match;
use crate::store::{self, KeptSandbox, KeptTables, Origin, RecentKind, ScreenWork, Work};
use crate::text::{Msg, msg};
use crate::work::Budget;

/// The time that the window gives to each position that a pupil's answer concerns.
const MARKING_TIME: Duration = Duration::from_secs(10);

/// What has been read, in a form that the window can take in without delay.
pub enum Opened {
    /// A file or a folder, to be listed among the user's own lessons, which checks and watches it.
    Lessons(PathBuf),
    Sandbox(Box<OpenedSandbox>),
    Tables(KeptTables),
    /// A lesson to edit.
    Draft(Draft),
    Import(Import),
    Homework(Arc<Homework>),
    Results {
        batch: Batch,
        /// The folder that they were in, if that is to be opened for its lessons too.
        lessons: Option<PathBuf>,
    },
    /// Files among which there are no results, to be opened one by one.
    Several(Vec<PathBuf>),
}

/// A sandbox as it was stored, and its game with the moves played again.
pub struct OpenedSandbox {
    pub kept: KeptSandbox,
    pub game: Match,
}

impl Opened {
    /// How `path`, from which this was read, is listed among the recent files, if it is. A lesson
    /// that is yet to be checked is not, and nor is kept work, whose own file is another.
    pub fn recent_kind(&self, path: &Path) -> Option<RecentKind> {
        let is_at_path = |file: Option<&Version>| {
            file.is_some_and(|file| path::absolute(path).is_ok_and(|full| full == file.path))
        };
        match self {
            Self::Lessons(_) => path.is_dir().then_some(RecentKind::Folder),
            Self::Sandbox(sandbox) => {
                is_at_path(sandbox.kept.file.as_ref()).then_some(RecentKind::Sandbox)
            }
            Self::Draft(draft) => is_at_path(draft.file.as_ref()).then_some(RecentKind::Lesson),
            Self::Results { .. } => path.is_dir().then_some(RecentKind::Folder),
            Self::Homework(_) | Self::Several(_) => None,
            Self::Tables(_) | Self::Import(_) => None,
        }
    }
}

/// What is done with a file goes by what it holds, whichever dialog it was chosen in.
pub fn read_path(path: &Path, action: &FileAction, budget: &Budget) -> Result<Opened, Msg> {
    if action.wants_results() {
        return read_results(path, budget);
    }
    if path.is_dir() {
        return read_folder(path, budget);
    }
    if files::is_export(path) {
        return Err(msg!("file-is-export", path));
    }
    let file = files::read(path, files::LARGEST_FILE)?;
    let offer = |contents| offer_import(path, contents, action);
    let opened = match (FileKind::of(&file.text), action) {
        // A text of no known kind counts as a lesson, but here it is more likely damaged progress.
        (FileKind::Progress, _) | (FileKind::Lesson, FileAction::ImportProgress) => {
            store::decode(&file.text)
                .map(ImportContents::Progress)
                .map(offer)
        }
        (FileKind::Settings, _) => store::decode(&file.text)
            .map(ImportContents::Settings)
            .map(offer),
        (FileKind::Rules, _) => store::decode(&file.text)
            .map(ImportContents::Rules)
            .map(offer),
        (FileKind::Lesson, FileAction::OpenDraft) => {
            Draft::open(&file.text, file.version).map(Opened::Draft)
        }
        (FileKind::Lesson, _) => Ok(Opened::Lessons(path.into())),
        (FileKind::Work, _) => read_work(&file.text, budget),
        (FileKind::Sandbox, _) => read_saved_game(file, budget),
        (FileKind::Homework, _) => Homework::read(&file.text)
            .map(Arc::new)
            .map(Opened::Homework),
        (FileKind::Results, _) => read_results(path, budget),
        (kind @ (FileKind::Recent | FileKind::Answers), _) => {
            Err(msg!("store-not-for-opening", contents = kind.contents()))
        }
    };
    opened.map_err(|cause| msg!("store-not-imported", path, cause))
}

/// If any of the files holds results, all are taken for a class's, and the others are listed.
pub fn read_paths(
    paths: Vec<PathBuf>,
    action: &FileAction,
    budget: &Budget,
) -> Result<Opened, Msg> {
    let batch = read_batch(&paths, budget)?;
    if batch.has_results() || action.wants_results() {
        return Ok(Opened::Results {
            batch,
            lessons: None,
        });
    }
    Ok(Opened::Several(paths))
}

fn read_folder(path: &Path, budget: &Budget) -> Result<Opened, Msg> {
    let batch = read_batch(&[path.into()], budget)?;
    if !batch.has_results() {
        return Ok(Opened::Lessons(path.into()));
    }
    let lessons = batch.has_lessons().then(|| path.into());
    Ok(Opened::Results { batch, lessons })
}

fn read_results(path: &Path, budget: &Budget) -> Result<Opened, Msg> {
    Ok(Opened::Results {
        batch: read_batch(&[path.into()], budget)?,
        lessons: None,
    })
}

fn read_batch(paths: &[PathBuf], budget: &Budget) -> Result<Batch, Msg> {
    let fresh_budget = || budget.sibling_with_time(MARKING_TIME);
    Batch::read(paths, &fresh_budget).map_err(|halt| halt.cause())
}

/// Rebuilds a piece of work from its stored form.
pub fn open_work(piece: ScreenWork, budget: &Budget) -> Result<Opened, Msg> {
    match piece {
        ScreenWork::Sandbox(kept) => {
            let game = kept.game.game(budget)?;
            Ok(Opened::Sandbox(Box::new(OpenedSandbox { kept, game })))
        }
        ScreenWork::Tables(kept) => Ok(Opened::Tables(kept)),
        ScreenWork::Lesson(kept) => Draft::restore(kept).map(Opened::Draft),
    }
}

fn offer_import(path: &Path, contents: ImportContents, action: &FileAction) -> Opened {
    let holds_progress = matches!(contents, ImportContents::Progress(_));
    let wants_progress = matches!(action, FileAction::ImportProgress);
    Opened::Import(Import {
        path: path.into(),
        contents,
        is_wanted: holds_progress && wants_progress,
    })
}

fn read_work(text: &str, budget: &Budget) -> Result<Opened, Msg> {
    let work: Work = store::decode(text)?;
    open_work(work.piece, budget)
}

fn read_saved_game(file: TextFile, budget: &Budget) -> Result<Opened, Msg> {
    let kept = KeptSandbox {
        game: store::decode(&file.text)?,
        origin: Origin::Made,
        file: file.version,
        is_saved: true,
    };
    open_work(ScreenWork::Sandbox(kept), budget)
}
