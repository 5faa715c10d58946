//! Around a board: whose turn it is, who is winning, and Undo.

use egui::{Key, Modifiers, Pos2, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{announced, aside, button, label, layout, searching, title, verdict_pill};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::figure::Ink;
use crate::math::Player;
use crate::play::Match;
use crate::text::{Msg, ToMsg, msg};

/// The side of the room for the marker of the player whose turn it is.
const MARKER_SIDE: f32 = 18.0;
const LEFT_MARKER_RADIUS: f32 = 8.0;
const RIGHT_MARKER_CORNER_RADIUS: f32 = 3.0;
/// What the verdict leaves of a heading, if it can, for whose turn it is.
const ROOM_BESIDE_VERDICT: f32 = 230.0;

const MISERE_PADDING: Vec2 = vec2(9.0, 3.0);
const MISERE_RADIUS: f32 = 14.0;
const MISERE_EDGE_WIDTH: f32 = 1.5;

/// What people call the two sides.
pub fn name_of(game: &Match, player: Player) -> Msg {
    let against_computer = game.computer.is_some();
    if against_computer && game.is_human(player) {
        msg!("you")
    } else if against_computer {
        msg!("computer")
    } else if game.start().position.is_impartial() {
        msg!("player", n = player as u8 + 1)
    } else {
        player.to_msg()
    }
}

/// Whose turn it is, or who has won, and the move just made. `names` replaces the usual ones.
pub fn show_turn(ui: &mut Ui, cx: &Cx, game: &Match, names: Option<&[Msg; 2]>) {
    let now = game.now();
    let player = now.winner().unwrap_or(now.player);
    show_marker(ui, cx, player, ink_of(game, player));
    announced(ui, |ui| {
        title(ui, cx, &headline(game, names, player));
        if let Some(last) = last_move(game, names) {
            aside(ui, cx, &last);
        }
    });
}

/// The players have colours only where their moves differ.
pub fn ink_of(game: &Match, player: Player) -> Ink {
    if game.start().position.is_impartial() {
        Ink::Text
    } else {
        Ink::of_player(player)
    }
}

/// What `player` is called. `names` replaces the usual ones.
pub fn shown_name(game: &Match, names: Option<&[Msg; 2]>, player: Player) -> Msg {
    match names {
        Some(names) => names[player as usize].clone(),
        None => name_of(game, player),
    }
}

/// Says that `player` is to move or has won.
pub fn headline(game: &Match, names: Option<&[Msg; 2]>, player: Player) -> Msg {
    let name = shown_name(game, names, player);
    let is_you = game.computer.is_some() && names.is_none() && game.is_human(player);
    let over = game.now().is_over();
    let headline = if is_you && over {
        msg!("you-win")
    } else if is_you {
        msg!("your-move")
    } else if over {
        msg!("wins", name)
    } else {
        msg!("to-move", name)
    };
    // In a partizan game the side matters, so it is added where the name does not give it.
    let partizan = !game.start().position.is_impartial();
    if partizan && name != player.to_msg() {
        msg!("with-detail", name = headline, detail = player)
    } else {
        headline
    }
}

/// The move just made and who made it, if there was one.
fn last_move(game: &Match, names: Option<&[Msg; 2]>) -> Option<Msg> {
    let now = game.now();
    let play = &now.last_move.as_ref()?.words;
    let name = shown_name(game, names, now.player.opponent());
    if now.guessed {
        Some(msg!("last-guess", name, play))
    } else {
        Some(msg!("in-part", part = name, text = play))
    }
}

/// A disc for Left and a square for Right, so that they differ without colour.
/// Returns its centre.
pub fn show_marker(ui: &mut Ui, cx: &Cx, player: Player, ink: Ink) -> Pos2 {
    let (_, rect) = ui.allocate_space(Vec2::splat(MARKER_SIDE));
    let painter = ui.painter();
    let colour = cx.colour(ink);
    match player {
        Player::Left => {
            painter.circle_filled(rect.center(), LEFT_MARKER_RADIUS, colour);
        }
        Player::Right => {
            painter.rect_filled(rect.shrink(gap::HAIR), RIGHT_MARKER_CORNER_RADIUS, colour);
        }
    }
    rect.center()
}

/// Fills the row over a board. At its right end are the search or the verdict, if they are wanted,
/// and a reminder of misère play; `add_left` has the rest.
pub fn show_heading(
    ui: &mut Ui,
    cx: &mut Cx,
    game: &Match,
    with_verdict: bool,
    add_left: impl FnOnce(&mut Ui, &mut Cx),
) {
    let now = game.now();
    layout::from_right(ui, |ui| {
        if now.position.is_misere() {
            show_misere_reminder(ui, cx);
        }
        let room = ui.available_width() - ROOM_BESIDE_VERDICT;
        match (game.status(), now.outcome()) {
            _ if !with_verdict => {}
            (Some(status), _) => searching(ui, cx, &status),
            (None, Some(outcome)) if !now.is_over() => verdict_pill(ui, cx, outcome, room),
            _ => {}
        }
        ui.push_id("left", |ui| layout::from_left(ui, |ui| add_left(ui, cx)));
    });
}

fn show_misere_reminder(ui: &mut Ui, cx: &Cx) {
    ui.add_space(gap::MEDIUM);
    let font = style::bold(text::SMALL);
    let words = label(ui, cx, &msg!("misere").capital(), font, Ink::Text);
    let outline = words.expand2(MISERE_PADDING);
    let edge = Stroke::new(MISERE_EDGE_WIDTH, cx.colour(Ink::Text));
    ui.painter()
        .rect_stroke(outline, MISERE_RADIUS, edge, StrokeKind::Inside);
    ui.add_space(gap::SMALL);
}

/// The keys for Undo and Redo.
pub fn obey_undo_keys(ui: &Ui, game: &mut Match) {
    // egui lets a shortcut match with Shift held too, so the one with Shift is tried first.
    let is_redo = take_shortcut(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
        || take_shortcut(ui, Modifiers::COMMAND, Key::Y);
    let target = if is_redo {
        game.redo_target()
    } else if take_shortcut(ui, Modifiers::COMMAND, Key::Z) {
        game.undo_target()
    } else {
        None
    };
    if let Some(ply) = target {
        game.go_to(ply);
    }
}

/// The buttons for Undo and Redo.
pub fn undo_and_redo(ui: &mut Ui, cx: &Cx, game: &mut Match) {
    ui.spacing_mut().item_spacing.x = gap::HAIR;
    for (name, target) in [
        (msg!("undo"), game.undo_target()),
        (msg!("redo"), game.redo_target()),
    ] {
        let is_pressed = button(name)
            .quiet()
            .enabled(target.is_some())
            .clicked(ui, cx);
        if is_pressed && let Some(ply) = target {
            game.go_to(ply);
        }
    }
}

/// A field that has the keyboard keeps these keys for its own text.
fn take_shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
}
