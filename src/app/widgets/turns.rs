//! Around a board: whose turn it is, who is winning, and Undo.

use egui::{Align, Rect, Ui, vec2};

use super::button;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::{style, widgets};
use crate::figure::Ink;
use crate::math::Player;
use crate::play::Match;
use crate::text::{Msg, ToMsg, msg};

/// What people call the two sides.
pub fn name_of(game: &Match, player: Player) -> Msg {
    match (game.computer, game.start().position.is_impartial()) {
        (Some(_), _) if game.is_human(player) => msg!("you"),
        (Some(_), _) => msg!("computer"),
        (None, true) => msg!("player", n = player as u8 + 1),
        (None, false) => player.to_msg(),
    }
}

/// Whose turn it is, or who has won, and the move just made. `names` replaces the usual ones.
pub fn turn(ui: &mut Ui, cx: &Cx, game: &Match, names: Option<&[Msg; 2]>) {
    let (now, name) = (game.now(), |player: Player| {
        names.map_or_else(
            || name_of(game, player),
            |names| names[player as usize].clone(),
        )
    });
    let (player, alone) = (
        now.winner().unwrap_or(now.player),
        game.computer.is_some() && names.is_none(),
    );
    let mut text = match (now.over, alone && game.is_human(player)) {
        (false, true) => msg!("your-move"),
        (true, true) => msg!("you-win"),
        (false, false) => msg!("to-move", name = name(player)),
        (true, false) => msg!("wins", name = name(player)),
    };
    let partizan = !game.start().position.is_impartial();
    if partizan && name(player) != player.to_msg() {
        text = msg!("with-detail", name = text, detail = player);
    }
    let (dot, ink) = (
        ui.allocate_space(vec2(18.0, 18.0)).1,
        if partizan {
            Ink::of_player(player)
        } else {
            Ink::Text
        },
    );
    match player {
        Player::Left => ui
            .painter()
            .circle_filled(dot.center(), 8.0, cx.colour(ink)),
        Player::Right => ui
            .painter()
            .rect_filled(dot.shrink(gap::HAIR), 3.0, cx.colour(ink)),
    };
    widgets::label(ui, cx, &text, style::font(text::BODY, true), Ink::Text);
    if let Some(description) = now
        .description
        .as_ref()
        .filter(|_| ui.available_width() > 90.0)
    {
        let (name, play) = (name(now.player.opponent()), &description.words);
        let last = if now.guessed {
            msg!("last-guess", name, play)
        } else {
            msg!("in-part", part = name, text = play)
        };
        ui.add_space(gap::TINY);
        widgets::label(ui, cx, &last, style::font(text::SMALL, false), Ink::Muted);
    }
}

/// The right end of a board's heading: the search, the verdict, and a reminder of misère play. Returns the room left.
pub fn standing(ui: &mut Ui, cx: &mut Cx, heading: Rect, game: &Match, verdict: bool) -> Rect {
    widgets::row(ui, heading, "standing", Align::Max, |ui| {
        match (
            game.status(),
            game.now().analysis().and_then(|analysis| analysis.known()),
        ) {
            (Some(status), _) if verdict => widgets::searching(ui, cx, &status),
            (_, Some(outcome)) if verdict && !game.now().over => {
                widgets::verdict_pill(ui, cx, outcome)
            }
            _ => {}
        }
        if game.now().position.is_misere() {
            ui.add_space(gap::SMALL);
            let badge = widgets::label(
                ui,
                cx,
                &msg!("misere").capital(),
                style::font(text::SMALL, true),
                Ink::Text,
            )
            .expand2(vec2(9.0, 3.0));
            ui.painter().rect_stroke(
                badge,
                14.0,
                (1.5, cx.colour(Ink::Text)),
                egui::StrokeKind::Inside,
            );
            ui.add_space(gap::SMALL);
        }
        ui.available_rect_before_wrap()
    })
}

/// Undo and Redo, with their keys. Returns whether Restart was pressed.
pub fn history_buttons(ui: &mut Ui, cx: &Cx, game: &mut Match) -> bool {
    use egui::{Key, Modifiers};
    let typing = ui.ctx().text_edit_focused();
    let key = |modifiers, key| !typing && ui.input_mut(|input| input.consume_key(modifiers, key));
    let redo_key =
        key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || key(Modifiers::COMMAND, Key::Y);
    let undo_key = key(Modifiers::COMMAND, Key::Z);
    ui.spacing_mut().item_spacing.x = 2.0;
    for (text, target, pressed) in [
        (msg!("undo"), game.undo_target(), undo_key),
        (msg!("redo"), game.redo_target(), redo_key),
    ] {
        if (button(text)
            .quiet()
            .enabled(target.is_some())
            .clicked(ui, cx)
            || pressed)
            && let Some(ply) = target
        {
            game.go_to(ply);
        }
    }
    button(msg!("restart")).quiet().clicked(ui, cx)
}
