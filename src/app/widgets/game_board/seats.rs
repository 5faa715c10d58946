//! The row under a board: the two players at its ends, and a caption between them.

use std::sync::Arc;

use egui::{Pos2, Ui, vec2};

use super::BoardSetup;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, turns};
use crate::figure::Ink;
use crate::math::Player;

const LOWEST_ROW: f32 = 28.0;
const SEAT_WITH_NAME: f32 = 104.0;
const SEAT_WITHOUT_NAME: f32 = 28.0;
/// A narrower row shows the players by their markers alone.
const NARROWEST_WITH_NAMES: f32 = 530.0;

/// The row, laid out so that its height is known before the board takes the rest.
pub(super) struct SeatRow {
    caption: Arc<Page>,
    seat_width: f32,
    least_height: f32,
}

impl SeatRow {
    pub(super) fn lay_out(ui: &Ui, cx: &mut Cx, caption: Words) -> Self {
        let width = ui.available_width();
        let seat_width = if width < NARROWEST_WITH_NAMES {
            SEAT_WITHOUT_NAME
        } else {
            SEAT_WITH_NAME
        };
        Self {
            caption: caption.centred().lay_out(ui, cx, width - 2.0 * seat_width),
            seat_width,
            least_height: LOWEST_ROW,
        }
    }

    /// Shows other words for a while. The row gets no lower, or the board would jump.
    pub(super) fn replace_caption(&mut self, ui: &Ui, cx: &mut Cx, caption: Words) {
        *self = Self {
            least_height: self.height(),
            ..Self::lay_out(ui, cx, caption)
        };
    }

    pub(super) fn height(&self) -> f32 {
        self.caption.size.y.max(self.least_height)
    }

    /// Returns where Left and Right sit. Nobody does at a board that is only looked at or edited.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx, setup: BoardSetup) -> Option<[Pos2; 2]> {
        let has_seats = setup.is_played();
        let seat = vec2(self.seat_width, self.height());
        layout::row(ui, seat.y, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let left = layout::block(ui, seat, |ui| {
                layout::from_left(ui, |ui| {
                    has_seats.then(|| self.show_seat(ui, cx, setup, Player::Left))
                })
            });
            self.caption.place(ui, cx);
            let right = layout::from_right(ui, |ui| {
                has_seats.then(|| self.show_seat(ui, cx, setup, Player::Right))
            });
            Some([left?, right?])
        })
    }

    /// The player to move stands out.
    fn show_seat(&self, ui: &mut Ui, cx: &Cx, setup: BoardSetup, player: Player) -> Pos2 {
        const WAITING_OPACITY: f32 = 0.45;
        let game = setup.game;
        let is_to_move = game.now().player == player && !game.now().is_over();
        ui.spacing_mut().item_spacing.x = gap::TINY;
        let marker = ui.scope(|ui| {
            if !is_to_move {
                ui.multiply_opacity(WAITING_OPACITY);
            }
            turns::show_marker(ui, cx, player, turns::ink_of(game, player))
        });
        let name = turns::shown_name(game, setup.names, player);
        if widgets::fits(ui, cx, &name, style::bold(text::SMALL)) {
            let ink = if is_to_move { Ink::Text } else { Ink::Muted };
            widgets::label(ui, cx, &name, style::bold_if(text::SMALL, is_to_move), ink);
        }
        marker.inner
    }
}
