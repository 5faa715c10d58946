//! The toolbar's menus for the convention, the opponent, and who starts.

use egui::Ui;

use super::SandboxScreen;
use crate::app::context::Cx;
use crate::app::widgets::{Button, MenuGroup, button, turns};
use crate::math::Player;
use crate::play::{Computer, Match, Strength};
use crate::rules::Convention;
use crate::text::{Msg, msg};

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

/// An item of the menu of players.
enum PlayersChoice {
    /// As in `OPPONENTS`.
    Opponent(Option<Strength>),
    Seating(SandboxPlayers),
}

impl SandboxScreen {
    pub(super) fn convention_button(&self) -> Button {
        let name = self.game.now().position.convention.name();
        button(name).named(msg!("choose-convention")).opener()
    }

    /// It names the opponent and, `in_full`, who starts.
    pub(super) fn players_button(&self, in_full: bool) -> Button {
        let mut text = self.opponent();
        if in_full {
            text = msg!(
                "players-summary",
                starter = self.seating().who_starts(&self.game),
                opponent = text
            );
        }
        button(text).named(msg!("players")).opener()
    }

    pub(super) fn show_convention_menu(&mut self, ui: &mut Ui, cx: &Cx, current: Button) {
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

    pub(super) fn show_players_menu(&mut self, ui: &mut Ui, cx: &Cx, current: Button) {
        match current.grouped_menu(ui, cx, || self.players_menu()) {
            Some(PlayersChoice::Opponent(opponent)) => {
                let side = self
                    .game
                    .computer
                    .map_or(Player::Right, |computer| computer.side);
                self.game.computer = opponent.map(|strength| Computer { side, strength });
            }
            Some(PlayersChoice::Seating(chosen)) => {
                let start = self.game.start().position.clone();
                self.restart_as(start, chosen.first, chosen.computer);
            }
            None => {}
        }
    }

    fn players_menu(&self) -> Vec<MenuGroup<PlayersChoice>> {
        let opponents = MenuGroup {
            title: msg!("choose-opponent"),
            items: Vec::from(
                OPPONENTS.map(|choice| (opponent_name(choice), PlayersChoice::Opponent(choice))),
            ),
            current: self.opponent(),
        };
        let item =
            |seating: SandboxPlayers| (seating.name(&self.game), PlayersChoice::Seating(seating));
        let starters = MenuGroup {
            title: msg!("choose-starter"),
            items: seatings(&self.game).into_iter().map(item).collect(),
            current: self.seating().name(&self.game),
        };
        vec![opponents, starters]
    }

    fn opponent(&self) -> Msg {
        opponent_name(self.game.computer.map(|computer| computer.strength))
    }

    fn seating(&self) -> SandboxPlayers {
        SandboxPlayers {
            first: self.game.start().player,
            computer: self.game.computer,
        }
    }
}

impl SandboxPlayers {
    /// Who starts and, where that is to be chosen too, the user's side.
    fn name(self, game: &Match) -> Msg {
        let name = self.who_starts(game);
        match self.computer {
            Some(computer) if !game.now().position.is_impartial() => {
                let detail = msg!("you-are", side = computer.side.opponent());
                msg!("with-detail", name, detail)
            }
            _ => name,
        }
    }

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
fn seatings(game: &Match) -> Vec<SandboxPlayers> {
    let computers = match game.computer {
        Some(Computer { strength, .. }) if !game.now().position.is_impartial() => {
            Vec::from(Player::BOTH.map(|side| Some(Computer { side, strength })))
        }
        current => vec![current],
    };
    let mut seatings = Vec::new();
    for computer in computers {
        seatings.extend(Player::BOTH.map(|first| SandboxPlayers { first, computer }));
    }
    seatings
}
