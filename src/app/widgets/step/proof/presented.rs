//! A proof on the projector: the lines so far and, where they fit, the cards that are left, beside
//! the picture that the last line lights up.

use egui::Ui;

use super::{LINE_GAP, ProofView, blank_line, full_height, heading, lay_out_cards};
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::widgets::layout;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::WorkArea;
use crate::app::widgets::step::lines::{NUMBER_WIDTH, ProofLine};
use crate::lesson::Step;
use crate::lesson::steps::proof::ProofState;

/// The share of the width that the lines take, beside a picture.
const LINES_SHARE: f32 = 0.56;
/// The lines are set at the first of these sizes at which the whole proof will fit.
const SIZES: [f32; 4] = [text::HEADING, text::LARGE, text::BODY, text::CONTROL];
const SMALLEST_SIZE: f32 = text::SMALL;

impl ProofView {
    pub(super) fn show_presented(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        state: &mut ProofState,
    ) {
        if !state.has_pictures(&area.shared.step) {
            return self.show_lines(ui, cx, area, state);
        }
        layout::left(ui, "lines", layout::room(ui).x * LINES_SHARE, |ui| {
            self.show_lines(ui, cx, area, state);
        });
        layout::rest(ui, |ui| {
            let frame = layout::fill(ui, 0.0).shrink(gap::TINY);
            self.show_picture(ui, cx, area, state, frame);
        });
    }

    fn show_lines(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        state: &mut ProofState,
    ) {
        let step = area.shared.step.clone();
        ui.spacing_mut().item_spacing.y = LINE_GAP;
        ui.add_space(gap::SMALL);
        let room = layout::room(ui);
        let width = room.x - SCROLL_BAR_ROOM;
        let cards_fit = |&size: &f32| full_height(ui, cx, state, &step, size, width) <= room.y;
        let size_with_cards = SIZES.into_iter().chain([SMALLEST_SIZE]).find(cards_fit);
        let fits = |&size: &f32| whole_height(ui, cx, state, &step, size, width) <= room.y;
        let size = size_with_cards
            .or_else(|| SIZES.into_iter().find(fits))
            .unwrap_or(SMALLEST_SIZE);

        layout::scroll(ui, "proof", |ui| {
            ui.set_width(width);
            let statement = heading(cx, &step, size).lay_out(ui, cx, width);
            statement.place(ui, cx);
            let laid = state.lines().to_vec();
            for (number, &index) in (1..).zip(&laid) {
                let words = Words::text(cx, &state.cards[index].text);
                let line = ProofLine::lay_out(ui, cx, number, words, size, width);
                if line.clicked(ui, cx, state.pictured() == Some(index)) {
                    state.look_at(index, area.shared);
                }
            }
            if state.next_card().is_some() {
                blank_line(ui, cx, laid.len() + 1, size, width).show_blank(ui, cx);
                if size_with_cards.is_some() {
                    let hand = state.hand();
                    let cards = lay_out_cards(ui, cx, state, &hand, size, width);
                    if let Some(place) = cards.show(ui, cx, NUMBER_WIDTH) {
                        state.lay(hand[place], area.shared);
                    }
                }
            }
            if self.scrolled_to != laid.len() {
                self.scrolled_to = laid.len();
                ui.scroll_to_cursor(None);
            }
        });
    }
}

/// The height of the finished proof. Going by that, the size stays as the lines are laid.
fn whole_height(
    ui: &Ui,
    cx: &mut Cx,
    state: &ProofState,
    step: &Step,
    size: f32,
    width: f32,
) -> f32 {
    let mut height = heading(cx, step, size).lay_out(ui, cx, width).size.y;
    for card in state.cards.iter().filter(|card| !card.is_false) {
        let words = Words::text(cx, &card.text);
        height += LINE_GAP + ProofLine::lay_out(ui, cx, 1, words, size, width).height();
    }
    height
}
