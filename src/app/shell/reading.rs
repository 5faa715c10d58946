//! Reading a file of any kind into what the window can show. That can mean a search, so it is done
//! in a job.

use std::path::{Path, PathBuf};

use crate::app::dialogs::import::{Contents, Import};
use crate::app::file_action::FileAction;
use crate::files::{self, FileKind, TextFile};
use crate::lesson::{Draft, Lesson, check_file};
use crate::play::Match;
use crate::store::{self, KeptSandbox, KeptTables, Origin, Piece, Work};
use crate::text::{Lang, Msg, msg};
use crate::work::Budget;

pub enum Opened {
    /// A file or a folder, for the shelf to check and watch.
    Lessons(PathBuf),
    Sandbox(Box<(KeptSandbox, Match)>),
    Tables(KeptTables),
    Draft(Draft),
    Slides(Lesson),
    Import(Import),
}

pub fn revive(piece: Piece, budget: &Budget) -> Result<Opened, Msg> {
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
pub fn read(path: &Path, action: &FileAction, lang: Lang, budget: &Budget) -> Result<Opened, Msg> {
    if path.is_dir() {
        return Ok(Opened::Lessons(path.into()));
    }
    if files::is_export(path) {
        return Err(msg!("file-is-export", path));
    }
    let file = files::read(path, files::LARGEST_FILE)?;
    let refused = |cause| msg!("store-not-imported", path, cause);
    let contents = match (FileKind::of(&file.text), action) {
        (FileKind::Progress, _) | (FileKind::Lesson, FileAction::ImportProgress) => {
            store::decode(&file.text).map(Contents::Progress)
        }
        (FileKind::Settings, _) => store::decode(&file.text).map(Contents::Settings),
        (FileKind::Rules, _) => store::decode(&file.text).map(Contents::Rules),
        (FileKind::Lesson, FileAction::OpenDraft) => return draft_of(path, file, lang, budget),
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
        (action, &contents),
        (FileAction::ImportProgress, Contents::Progress(_))
    );
    Ok(Opened::Import(Import {
        path: path.into(),
        contents,
        is_wanted,
    }))
}
