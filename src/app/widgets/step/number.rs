//! A `Number` step: the question, over a field for the answer.

use egui::{Event, Key, Ui, vec2};

use super::{WorkArea, question};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::{self, button, layout};
use crate::lesson::SharedState;
use crate::lesson::steps::number::NumberStep;
use crate::text::msg;

const FIELD_WIDTH: f32 = 200.0;
const BUTTON_WIDTH: f32 = 100.0;
const ROW_WIDTH: f32 = FIELD_WIDTH + gap::SMALL + BUTTON_WIDTH;

/// The answer, as far as it has been typed.
#[derive(Default)]
pub(super) struct NumberView {
    typed: String,
}

impl NumberView {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        step: &NumberStep,
    ) {
        // A class calls out its numbers.
        if area.is_presented() {
            question::show_without_answers(ui, cx, area);
            return;
        }
        let row = vec2(ROW_WIDTH, CONTROL_HEIGHT + gap::SMALL);
        question::show(ui, cx, area, row.y);
        let is_submitted = layout::centred_row(ui, row, |ui| self.show_field(ui, cx, area.shared));
        if is_submitted && let Err(cause) = step.enter(&self.typed, area.shared) {
            cx.emit(Command::Tell(cause));
        }
    }

    /// Returns whether the answer was submitted.
    fn show_field(&mut self, ui: &mut Ui, cx: &mut Cx, shared: &SharedState) -> bool {
        let name = msg!("your-answer");
        if begins_typing(ui) {
            // What is there has been tried, and the next digit must not be added to it.
            self.typed.clear();
            ui.memory_mut(|memory| memory.request_focus(widgets::field_id(&name)));
        }
        let field = widgets::field(ui, cx, &mut self.typed, &name, FIELD_WIDTH);
        let check = button(msg!("check-answer"))
            .primary(!shared.solved)
            .enabled(!self.typed.trim().is_empty())
            .width(BUTTON_WIDTH);
        check.clicked(ui, cx) || widgets::submitted(ui, &field)
    }
}

/// Typing goes to the field without a click. A space does not, since it presses buttons.
fn begins_typing(ui: &Ui) -> bool {
    let is_text = |event: &Event| matches!(event, Event::Text(text) if text != " ");
    let types =
        ui.input(|input| input.events.iter().any(is_text) || input.key_pressed(Key::Backspace));
    types && !ui.ctx().text_edit_focused()
}
