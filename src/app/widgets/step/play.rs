//! A `Play` step: the board and, until it is answered, the question of who starts.

use egui::Ui;

use super::options::{self, OptionButton, OptionState};
use super::{WorkArea, question};
use crate::app::context::Cx;
use crate::lesson::Text;
use crate::lesson::steps::play::{PlayState, Starter};
use crate::text::msg;

const STARTERS: [Starter; 2] = [Starter::Learner, Starter::Opponent];

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, state: &mut PlayState) {
    if !area.awaits_starter {
        return question::show_without_answers(ui, cx, area);
    }
    let buttons = STARTERS.map(|starter| option_for(starter, area));
    if let Some(index) = options::ask(ui, cx, area, &buttons) {
        state.choose_starter(STARTERS[index], area.shared);
    }
}

fn option_for(starter: Starter, area: &WorkArea) -> OptionButton {
    let words = match starter {
        Starter::Learner if area.is_presented() => msg!("talk-go-first"),
        Starter::Opponent if area.is_presented() => msg!("talk-go-second"),
        Starter::Learner => msg!("i-start"),
        Starter::Opponent => msg!("opponent-starts"),
    };
    let marked = area.projection.and_then(|projection| projection.starter);
    let state = match (marked, starter) {
        (Some(Starter::Learner), Starter::Learner)
        | (Some(Starter::Opponent), Starter::Opponent) => OptionState::Marked,
        _ => OptionState::Open,
    };
    OptionButton {
        text: Text::from(&words),
        state,
    }
}
