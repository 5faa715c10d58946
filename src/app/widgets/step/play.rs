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
        question::show_without_answers(ui, cx, area);
    } else if let Some(index) = options::ask(ui, cx, area, &STARTERS.map(option_for)) {
        state.choose_starter(STARTERS[index], area.shared);
    }
}

fn option_for(starter: Starter) -> OptionButton {
    let words = match starter {
        Starter::Learner => msg!("i-start"),
        Starter::Opponent => msg!("opponent-starts"),
    };
    OptionButton {
        text: Text::from(&words),
        state: OptionState::Open,
    }
}
