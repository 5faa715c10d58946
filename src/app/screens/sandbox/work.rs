//! A sandbox as work: replacing its game without losing it, and what the store and its own file
//! are given.

use std::mem;
use std::path::Path;

use super::{SandboxScreen, SandboxTab};
use crate::app::widgets::game_board::GameBoard;
use crate::files::Version;
use crate::math::Player;
use crate::play::{Computer, Level, Match};
use crate::rules::{Position, View};
use crate::store::{self, KeptSandbox, Origin, SavedGame};
use crate::text::Msg;

/// Differs whenever what would be kept does, and is cheap enough for every frame.
#[derive(PartialEq)]
pub struct Fingerprint {
    revision: u64,
    cursor: usize,
    computer: Option<Computer>,
    level: Level,
    view: Option<View>,
    file: Option<Version>,
    is_saved: bool,
}

impl SandboxScreen {
    /// `game` is `kept`'s, with its moves found again.
    pub fn resume(kept: KeptSandbox, game: Match) -> Self {
        Self {
            level: kept.game.analysis,
            view: kept.game.view,
            origin: kept.origin,
            file: kept.file,
            saved_revision: kept.is_saved.then(|| game.revision()),
            ..Self::of(game)
        }
    }

    /// Starts again from a changed position, with the same players. The change is part of the same
    /// work, unless moves have been made.
    pub fn edit(&mut self, position: Position) {
        self.restart_as(position, self.game.start().player, self.game.computer);
        self.origin = Origin::Made;
    }

    /// Starts a new game. The old one is set aside if it has moves that are not in its file.
    pub(super) fn restart_as(
        &mut self,
        position: Position,
        first: Player,
        computer: Option<Computer>,
    ) {
        let has_moves = self.game.plies().len() > 1;
        if has_moves && !self.is_saved() {
            self.has_replaced_work = true;
        }
        self.game = Match::new(position.viewed(self.view), first, computer);
        self.inquiry = None;
        self.challenge = None;
        self.reasons.stop_playback();
    }

    /// Starts from another position, and sets aside an unsaved one of the user's own making.
    pub(super) fn replace(&mut self, position: Position, origin: Origin) {
        let is_own_work = match self.origin {
            Origin::Given => false,
            // One keystroke does not set the last keystroke's position aside.
            Origin::Typed => origin != Origin::Typed,
            Origin::Made => true,
        };
        if is_own_work && !self.is_saved() {
            self.has_replaced_work = true;
        }
        self.edit(position);
        self.origin = origin;
    }

    /// For a position that has nothing to do with the one on the board, or with its file.
    pub fn open(&mut self, position: Position) {
        self.replace(position, Origin::Given);
        self.game_board = GameBoard::default();
        self.tab = SandboxTab::Board;
        self.is_enlarged = false;
        self.file = None;
        self.graph = None;
    }

    fn is_saved(&self) -> bool {
        self.saved_revision == Some(self.game.revision())
    }

    /// Whether work has been replaced since the last call. If so, the store must leave it as it
    /// was last kept, and keep the new game elsewhere.
    pub fn take_replaced_work(&mut self) -> bool {
        mem::take(&mut self.has_replaced_work)
    }

    /// What a file of this game holds.
    pub fn to_saved_game(&self) -> SavedGame {
        SavedGame::of(&self.game, self.level, self.view)
    }

    /// Writes the game to `path`, which becomes its file.
    pub fn save(&mut self, path: &Path) -> Result<(), Msg> {
        self.file = Some(store::export(&self.to_saved_game(), path)?);
        self.saved_revision = Some(self.game.revision());
        Ok(())
    }

    /// What the store keeps, for `resume` to take up.
    pub fn kept(&self) -> KeptSandbox {
        let file = self.file.clone().filter(Version::is_storable);
        KeptSandbox {
            game: self.to_saved_game(),
            origin: self.origin,
            file,
            is_saved: self.is_saved(),
        }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint {
            revision: self.game.revision(),
            cursor: self.game.cursor(),
            computer: self.game.computer,
            level: self.level,
            view: self.view,
            file: self.file.clone(),
            is_saved: self.is_saved(),
        }
    }
}
