//! A `Choice` step: the author's options, each marked once it has been tried.

use egui::Ui;

use super::WorkArea;
use super::options::{self, OptionButton, OptionState};
use crate::app::context::Cx;
use crate::lesson::steps::choice::ChoiceState;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, choice: &mut ChoiceState) {
    let mut buttons = Vec::new();
    for (option, &is_tried) in choice.options.iter().zip(&choice.tried) {
        let state = if !is_tried {
            OptionState::Open
        } else if option.right {
            OptionState::Right
        } else {
            OptionState::Wrong
        };
        buttons.push(OptionButton {
            text: option.text.clone(),
            state,
        });
    }
    if let Some(index) = options::ask(ui, cx, area, &buttons) {
        choice.choose(index, area.shared);
    }
}
