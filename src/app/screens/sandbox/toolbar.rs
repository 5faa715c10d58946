//! Choosing the game, the position, the convention and the players.

use egui::{Align, Rect, Ui};

use super::SandboxScreen;
use crate::app::context::Cx;
use crate::app::sizes::CONTROL_HEIGHT;
use crate::app::widgets::{self, button, cut_top, turns};
use crate::games::REGISTRY;
use crate::math::Player;
use crate::play::{Computer, Strength};
use crate::rules::{Convention, Position};
use crate::text::{Msg, msg};

fn opponent_name(strength: Option<Strength>) -> Msg {
    match strength {
        None => msg!("opponent-person"),
        Some(Strength::Perfect) => msg!("opponent-perfect"),
        Some(Strength::Fallible) => msg!("opponent-fallible"),
        Some(Strength::Random) => msg!("opponent-random"),
    }
}

impl SandboxScreen {
    /// Takes its room from the top of `rect`.
    pub(super) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        let (first, two_rows) = (cut_top(rect, CONTROL_HEIGHT), rect.width() < 960.0);
        let second = if two_rows {
            cut_top(rect, CONTROL_HEIGHT + 8.0).with_min_y(first.bottom() + 8.0)
        } else {
            first.with_min_x(first.right() - 474.0)
        };
        let first = if two_rows {
            first
        } else {
            first.with_max_x(second.left() - 8.0)
        };
        widgets::row(ui, first, "position", Align::Min, |ui| {
            self.position_controls(ui, cx)
        });
        widgets::row(ui, second, "players", Align::Min, |ui| {
            self.player_controls(ui, cx)
        });
        self.field.remark(ui, cx, rect);
    }

    fn position_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let position = self.game.now().position.clone();
        let games = || {
            REGISTRY
                .iter()
                .map(|game| (game.title(), game.example()))
                .collect::<Vec<_>>()
        };
        if let Some(example) = button(position.title())
            .named(msg!("choose-game"))
            .width(176.0)
            .menu(ui, cx, games)
        {
            cx.emit(crate::app::command::Command::Explore(Position {
                convention: position.convention,
                ..example
            }));
        }

        if let Some((entered, origin)) =
            self.field
                .show(ui, cx, &position, ui.available_width() - 100.0)
        {
            self.replace(entered, origin);
        }

        let additions = || {
            let heap = position
                .parts
                .last()
                .filter(|part| part.is_heap())
                .map(|part| (msg!("add-heap"), part.clone()));
            heap.into_iter()
                .chain(
                    games()
                        .into_iter()
                        .filter_map(|(title, mut example)| Some((title, example.parts.pop()?))),
                )
                .collect()
        };
        if let Some(part) = button(msg!("add")).width(92.0).menu(ui, cx, additions) {
            match (Position {
                parts: [position.parts.clone(), vec![part]].concat(),
                ..position
            }) {
                sum if sum.is_sound() => self.edit(sum),
                _ => cx.emit(crate::app::command::Command::Tell(msg!("loopy-partizan"))),
            }
        }
    }

    fn player_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (position, computer) = (self.game.now().position.clone(), self.game.computer);
        let conventions = || {
            Convention::BOTH
                .map(|convention| (convention.name(), convention))
                .into()
        };
        if let Some(convention) = button(position.convention.name())
            .named(msg!("choose-convention"))
            .width(136.0)
            .menu(ui, cx, conventions)
        {
            let from = if self.game.now().over {
                self.game.start().position.clone()
            } else {
                position.clone()
            };
            self.edit(from.under(convention));
        }

        let strengths = || {
            [
                None,
                Some(Strength::Perfect),
                Some(Strength::Fallible),
                Some(Strength::Random),
            ]
            .map(|strength| (opponent_name(strength), strength))
            .into()
        };
        let opponent = button(opponent_name(computer.map(|computer| computer.strength)))
            .named(msg!("choose-opponent"))
            .width(176.0);
        if let Some(strength) = opponent.menu(ui, cx, strengths) {
            self.game.computer = strength.map(|strength| Computer {
                side: computer.map_or(Player::Right, |computer| computer.side),
                strength,
            });
        }

        // Against the computer, a partizan game also has a side to choose.
        let sides = if position.is_impartial() || computer.is_none() {
            vec![computer]
        } else {
            Player::BOTH
                .map(|side| computer.map(|computer| Computer { side, ..computer }))
                .into()
        };
        let starter = |first: Player, computer: Option<Computer>| match computer {
            Some(computer) if computer.side == first => msg!("computer-starts"),
            Some(_) => msg!("you-start"),
            None => msg!("starts", name = turns::name_of(&self.game, first)),
        };
        let seatings = || {
            let seating = |(computer, first): (Option<Computer>, Player)| match computer
                .filter(|_| sides.len() == 2)
            {
                Some(Computer { side, .. }) => (
                    msg!(
                        "with-detail",
                        name = starter(first, computer),
                        detail = msg!("you-are", side = side.opponent())
                    ),
                    (first, computer),
                ),
                None => (starter(first, computer), (first, computer)),
            };
            sides
                .iter()
                .flat_map(|&computer| Player::BOTH.map(|first| (computer, first)))
                .map(seating)
                .collect()
        };
        let current = button(starter(self.game.start().player, computer))
            .named(msg!("choose-starter"))
            .width(146.0);
        if let Some((first, computer)) = current.menu(ui, cx, seatings) {
            self.restart_as(self.game.start().position.clone(), first, computer);
        }
    }
}
