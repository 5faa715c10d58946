//! A sandbox as work: replacing its game without losing it, and what the store and its own file are given.

use std::path::Path;

use super::{GameBoard, SandboxScreen};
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

    /// Starts again from a changed position, with the same players. The change is part of the same work, unless moves
    /// have been made.
    pub fn edit(&mut self, position: Position) {
        self.restart_as(position, self.game.start().player, self.game.computer);
        self.origin = Origin::Made;
    }

    pub(super) fn restart_as(
        &mut self,
        position: Position,
        first: Player,
        computer: Option<Computer>,
    ) {
        self.has_replaced_work |= self.game.plies().len() > 1 && !self.is_saved();
        self.game = Match::new(position, first, computer);
    }

    /// Starts from another position. One keystroke does not set the last keystroke's position aside.
    pub(super) fn replace(&mut self, position: Position, origin: Origin) {
        let is_own =
            self.origin == Origin::Made || self.origin == Origin::Typed && origin != Origin::Typed;
        self.has_replaced_work |= is_own && !self.is_saved();
        self.edit(position);
        self.origin = origin;
    }

    /// For a position that has nothing to do with the one on the board, or with its file.
    pub fn open(&mut self, position: Position) {
        self.replace(position, Origin::Given);
        self.game_board = GameBoard::default();
        self.enlarged = false;
        self.file = None;
        self.graph = None;
    }

    fn is_saved(&self) -> bool {
        self.saved_revision == Some(self.game.revision())
    }

    pub fn take_replaced_work(&mut self) -> bool {
        std::mem::take(&mut self.has_replaced_work)
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame::of(&self.game, self.level, self.view)
    }

    pub fn save(&mut self, path: &Path) -> Result<(), Msg> {
        self.file = Some(store::export(&self.saved(), path)?);
        self.saved_revision = Some(self.game.revision());
        Ok(())
    }

    pub fn kept(&self) -> KeptSandbox {
        let file = self.file.clone().filter(Version::is_storable);
        KeptSandbox {
            game: self.saved(),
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
