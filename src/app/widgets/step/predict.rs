//! A `Predict` step: the board, over an option for each outcome.

use egui::Ui;

use super::WorkArea;
use super::options::{self, OptionButton, OptionState};
use crate::app::context::Cx;
use crate::lesson::Text;
use crate::lesson::steps::predict::{PredictState, Prediction};
use crate::math::{Outcome, Player};
use crate::text::msg;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, state: &mut PredictState) {
    let outcomes = PredictState::outcomes(area.shared);
    let buttons: Vec<_> = outcomes
        .iter()
        .map(|&outcome| option_for(outcome, state.prediction))
        .collect();
    if let Some(index) = options::ask(ui, cx, area, &buttons) {
        state.predict(outcomes[index], area.shared);
    }
}

fn option_for(outcome: Outcome, prediction: Option<Prediction>) -> OptionButton {
    let words = match outcome {
        Outcome::N => msg!("predict-n"),
        Outcome::P => msg!("predict-p"),
        Outcome::D => msg!("predict-d"),
        Outcome::L => msg!("verdict-side", player = Player::Left),
        Outcome::R => msg!("verdict-side", player = Player::Right),
    };
    let state = match prediction {
        None => OptionState::Open,
        Some(prediction) if prediction.truth == outcome => OptionState::Right,
        Some(prediction) if prediction.guess == outcome => OptionState::Wrong,
        Some(_) => OptionState::Closed,
    };
    OptionButton {
        text: Text::from(&words),
        state,
    }
}
