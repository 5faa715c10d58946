//! Who plays the games of a talk, and what they are called.

use egui::Ui;

use crate::app::context::Cx;
use crate::app::widgets;
use crate::lesson::{Seating, Talk};
use crate::math::Player;
use crate::play::Match;
use crate::text::{Msg, ToMsg, msg};

const FORM_WIDTH: f32 = 520.0;

/// The teams' names, which hold from one slide to the next.
#[derive(Default)]
pub(super) struct Players {
    /// Left's and Right's, as they were typed.
    team_names: [String; 2],
}

impl Players {
    /// What Left and Right are called in `game`.
    pub(super) fn names(&self, game: Option<&Match>) -> [Msg; 2] {
        let computer = game.and_then(|game| game.computer);
        Player::BOTH.map(|player| match computer {
            Some(computer) if computer.side == player => msg!("computer"),
            Some(_) => msg!("the-class"),
            None => self.team_name(player as usize),
        })
    }

    fn team_name(&self, index: usize) -> Msg {
        match self.team_names[index].trim() {
            "" => msg!("team", n = index + 1),
            typed => typed.to_msg(),
        }
    }

    /// A change of seating applies at once. Returns whether the form should close.
    pub(super) fn show_form(&mut self, ui: &Ui, cx: &mut Cx, talk: &mut Talk) -> bool {
        widgets::modal(ui.ctx(), cx, &msg!("players"), FORM_WIDTH, |ui, cx| {
            let seatings = [
                (msg!("class-and-computer"), Seating::ClassAndComputer),
                (msg!("two-teams"), Seating::TwoTeams),
            ];
            let mut seating = talk.seating();
            let changed = ui.horizontal(|ui| widgets::choices(ui, cx, &mut seating, seatings));
            if changed.inner {
                talk.seat(seating);
            }
            if seating == Seating::TwoTeams {
                for (index, name) in self.team_names.iter_mut().enumerate() {
                    let width = ui.available_width();
                    widgets::field(ui, cx, name, &msg!("team", n = index + 1), width);
                }
            }
        })
    }
}
