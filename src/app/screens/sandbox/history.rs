//! The row under the board: the game so far as a strip of small boards, between its buttons.

use egui::{
    Align, CursorIcon, Painter, Pos2, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::SandboxScreen;
use crate::app::context::Cx;
use crate::app::sizes::{gap, radius, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout, paint, thumbnail, turns};
use crate::figure::Ink;
use crate::play::{Level, Match, tutor};
use crate::text::{Msg, msg};

pub(super) const SMALL_BOARD: Vec2 = vec2(72.0, 42.0);
const FLAG_RADIUS: f32 = 8.0;

impl SandboxScreen {
    pub(super) fn show_history(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let text = if self.is_editing {
            msg!("edit-done")
        } else {
            msg!("edit")
        };
        let edit = button(text).id("edit").quiet().selected(self.is_editing);
        let restart = button(msg!("restart")).quiet();
        let after_strip = restart.measure(ui, cx) + edit.measure(ui, cx) + 2.0 * gap::HAIR;

        layout::from_left(ui, |ui| {
            turns::undo_and_redo(ui, cx, &mut self.game);
            ui.add_space(gap::TINY);
            let strip = HistoryStrip {
                game: &self.game,
                is_reviewing: self.level > Level::Hidden || is_played_out(&self.game),
            };
            let size = layout::room(ui) - vec2(after_strip, 0.0);
            if let Some(index) = layout::block(ui, size, |ui| strip.show(ui, cx)) {
                self.game.go_to(index);
            }
            if restart.clicked(ui, cx) {
                self.game.rewind(0);
            }
            if edit.clicked(ui, cx) {
                self.is_editing = !self.is_editing;
            }
        });
    }
}

/// Whether the last position ends the game, whichever is on the board.
fn is_played_out(game: &Match) -> bool {
    game.plies().last().is_some_and(|ply| ply.is_over())
}

/// The move that led to the ply at `index`, with its number and who made it.
pub(super) fn name_of_ply(game: &Match, index: usize) -> Msg {
    let ply = &game.plies()[index];
    let Some(description) = &ply.last_move else {
        return msg!("history-start");
    };
    let name = turns::name_of(game, ply.player.opponent());
    msg!("history-move", n = index, name, play = description.words)
}

/// A game's plies, a small board each. Ply 0 is the first position, and ply `n` follows the `n`th
/// move.
struct HistoryStrip<'a> {
    game: &'a Match,
    /// Whether it may tell who was winning.
    is_reviewing: bool,
}

impl HistoryStrip<'_> {
    /// Returns the ply that the user wants to go to.
    fn show(&self, ui: &mut Ui, cx: &mut Cx) -> Option<usize> {
        let has_moved = self.has_cursor_moved(ui);
        let mut target = None;
        ui.add_space(gap::TINY + gap::HAIR);
        let area = ScrollArea::horizontal()
            .id_salt("history")
            .auto_shrink(false);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = gap::TINY;
                for index in 0..self.game.plies().len() {
                    if self.clicked(ui, cx, index, has_moved) {
                        target = Some(index);
                    }
                }
                if self.game.plies().len() == 1 {
                    ui.add_space(gap::SMALL);
                    widgets::aside(ui, cx, &msg!("history-help"));
                }
            });
        });
        target
    }

    /// Whether another ply is on the board than in the last frame.
    fn has_cursor_moved(&self, ui: &Ui) -> bool {
        let id = ui.scope_id().with("history cursor");
        let before = ui.data(|data| data.get_temp::<usize>(id));
        ui.data_mut(|data| data.insert_temp(id, self.game.cursor()));
        before != Some(self.game.cursor())
    }

    /// Shows one ply as a button.
    fn clicked(&self, ui: &mut Ui, cx: &mut Cx, index: usize, follows_cursor: bool) -> bool {
        let (id, rect) = ui.allocate_space(SMALL_BOARD);
        // Tab passes over the strip, which may be long. The keyboard has Undo and Redo.
        let response = ui
            .interact(rect, id, Sense::CLICK)
            .on_hover_cursor(CursorIcon::PointingHand);
        let name = || cx.say(&name_of_ply(self.game, index));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        let is_on_board = index == self.game.cursor();
        widgets::mark_selected(&response, is_on_board);
        if is_on_board && follows_cursor {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }

        paint_small_board(ui, cx, &response, self.game, index, is_on_board);
        if self.is_mistake(index) {
            paint_flag(
                ui.painter(),
                cx,
                rect.right_top() + vec2(-FLAG_RADIUS, FLAG_RADIUS),
            );
        }
        response.on_hover_text(self.notes_on(cx, index)).clicked()
    }

    /// Whether the move that led to this ply is marked as having given the game away.
    fn is_mistake(&self, index: usize) -> bool {
        self.is_reviewing && tutor::gave_away(self.game, index)
    }

    /// The move and, in a review, what it did to the game.
    fn notes_on(&self, cx: &Cx, index: usize) -> String {
        let mut lines = vec![name_of_ply(self.game, index)];
        if self.is_mistake(index) {
            lines.push(msg!("gave-away"));
        }
        if self.is_reviewing
            && let Some(favourite) = self.game.plies()[index].winner_with_best_play()
        {
            lines.push(msg!("ahead", name = turns::name_of(self.game, favourite)));
        }
        let said: Vec<String> = lines.iter().map(|line| cx.say(line)).collect();
        said.join("\n")
    }
}

/// Paints `button` as the board of `game` at the ply with this index.
pub(super) fn paint_small_board(
    ui: &Ui,
    cx: &mut Cx,
    button: &Response,
    game: &Match,
    index: usize,
    is_on_board: bool,
) {
    let edge = if is_on_board {
        (2.0, cx.colour(Ink::Look))
    } else if button.hovered() {
        (1.0, cx.colour(Ink::Text))
    } else {
        (1.0, cx.colour(Ink::Line))
    };
    let painter = ui.painter();
    painter.rect_stroke(button.rect, radius::CONTROL, edge, StrokeKind::Inside);
    thumbnail::of_ply(painter, cx, button.rect.shrink(gap::TINY), game, index);
}

/// A question mark, as players of chess write after a bad move.
fn paint_flag(painter: &Painter, cx: &Cx, centre: Pos2) {
    painter.circle_filled(centre, FLAG_RADIUS, cx.colour(Ink::Text));
    let font = style::bold(text::TINY);
    paint::text(
        painter,
        centre,
        Align::Center,
        "?",
        font,
        cx.colour(Ink::Paper),
    );
}
