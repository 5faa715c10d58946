//! The toolbar's menus for the convention, the opponent, and who starts.

use egui::Ui;

use super::SandboxScreen;
use crate::app::context::Cx;
use crate::app::widgets::{button, turns};
use crate::math::Player;
use crate::play::{Computer, Match, Strength};
use crate::rules::Convention;
use crate::text::{Msg, msg};

const CONVENTION_MENU_WIDTH: f32 = 136.0;
const OPPONENT_MENU_WIDTH: f32 = 176.0;
const STARTER_MENU_WIDTH: f32 = 146.0;

/// The computer's strength, or `None` for another person.
const OPPONENTS: [Option<Strength>; 4] = [
    None,
    Some(Strength::Perfect),
    Some(Strength::Fallible),
    Some(Strength::Random),
];

/// Who moves first, and which side the computer has, if it plays.
#[derive(Clone, Copy)]
struct SandboxPlayers {
    first: Player,
    computer: Option<Computer>,
}

impl SandboxScreen {
    pub(super) fn show_player_controls(&mut self, ui: &mut Ui, cx: &Cx) {
        self.show_convention_menu(ui, cx);
        self.show_opponent_menu(ui, cx);
        self.show_starter_menu(ui, cx);
    }

    fn show_convention_menu(&mut self, ui: &mut Ui, cx: &Cx) {
        let current = button(self.game.now().position.convention.name())
            .named(msg!("choose-convention"))
            .width(CONVENTION_MENU_WIDTH);
        let items = || Vec::from(Convention::BOTH.map(|choice| (choice.name(), choice)));
        let Some(convention) = current.menu(ui, cx, items) else {
            return;
        };
        // A finished game leaves nothing to play, so it starts again.
        let ply = if self.game.now().is_over() {
            self.game.start()
        } else {
            self.game.now()
        };
        let position = ply.position.clone();
        self.edit(position.under(convention));
    }

    fn show_opponent_menu(&mut self, ui: &mut Ui, cx: &Cx) {
        let computer = self.game.computer;
        let current = button(opponent_name(computer.map(|computer| computer.strength)))
            .named(msg!("choose-opponent"))
            .width(OPPONENT_MENU_WIDTH);
        let items = || Vec::from(OPPONENTS.map(|choice| (opponent_name(choice), choice)));
        if let Some(opponent) = current.menu(ui, cx, items) {
            let side = computer.map_or(Player::Right, |computer| computer.side);
            self.game.computer = opponent.map(|strength| Computer { side, strength });
        }
    }

    fn show_starter_menu(&mut self, ui: &mut Ui, cx: &Cx) {
        let seating = SandboxPlayers {
            first: self.game.start().player,
            computer: self.game.computer,
        };
        let current = button(seating.who_starts(&self.game))
            .named(msg!("choose-starter"))
            .width(STARTER_MENU_WIDTH);
        if let Some(chosen) = current.menu(ui, cx, || starter_menu(&self.game)) {
            let start = self.game.start().position.clone();
            self.restart_as(start, chosen.first, chosen.computer);
        }
    }
}

impl SandboxPlayers {
    fn who_starts(self, game: &Match) -> Msg {
        match self.computer {
            Some(computer) if computer.side == self.first => msg!("computer-starts"),
            Some(_) => msg!("you-start"),
            None => msg!("starts", name = turns::name_of(game, self.first)),
        }
    }
}

fn opponent_name(strength: Option<Strength>) -> Msg {
    match strength {
        None => msg!("opponent-person"),
        Some(Strength::Perfect) => msg!("opponent-perfect"),
        Some(Strength::Fallible) => msg!("opponent-fallible"),
        Some(Strength::Random) => msg!("opponent-random"),
    }
}

/// Against the computer, a partizan game also has a side to choose.
fn starter_menu(game: &Match) -> Vec<(Msg, SandboxPlayers)> {
    if let Some(computer) = game.computer
        && !game.now().position.is_impartial()
    {
        return starter_and_side_menu(game, computer.strength);
    }
    let mut items = Vec::new();
    for first in Player::BOTH {
        let seating = SandboxPlayers {
            first,
            computer: game.computer,
        };
        items.push((seating.who_starts(game), seating));
    }
    items
}

fn starter_and_side_menu(game: &Match, strength: Strength) -> Vec<(Msg, SandboxPlayers)> {
    let mut items = Vec::new();
    for side in Player::BOTH {
        for first in Player::BOTH {
            let seating = SandboxPlayers {
                first,
                computer: Some(Computer { side, strength }),
            };
            let name = seating.who_starts(game);
            let detail = msg!("you-are", side = side.opponent());
            items.push((msg!("with-detail", name, detail), seating));
        }
    }
    items
}
