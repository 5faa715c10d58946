//! A `Proof` step: its picture, over the lines so far and the cards that are left.

mod presented;

use std::sync::Arc;

use egui::{Rect, Ui};

use super::WorkArea;
use super::lines::{NUMBER_WIDTH, ProofLine};
use super::options::{OptionButton, OptionStack, OptionState};
use super::still::{self, StillView};
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout};
use crate::figure::Ink;
use crate::lesson::Step;
use crate::lesson::steps::proof::{CardStanding, ProofState};
use crate::text::msg;

/// The picture keeps at least this share of the height, and the proof scrolls if it must.
const LEAST_PICTURE_SHARE: f32 = 0.3;
/// On a lower card, what is to be proved scrolls with the proof.
const LOWEST_WITH_FIXED_HEADING: f32 = 420.0;
const LINE_GAP: f32 = gap::TINY;
/// The cards are set at the first of these sizes at which all can be seen, or else at the last.
const SIZES: [f32; 3] = [text::BODY, text::CONTROL, text::SMALL];

/// What the view remembers between frames.
#[derive(Default)]
pub(super) struct ProofView {
    board: StillView,
    /// How many lines there were when the next was last brought into view.
    scrolled_to: usize,
}

/// The proof under the picture, laid out.
struct Sheet {
    heading: Arc<Page>,
    lines: Vec<ProofLine>,
    /// The place of the next line, and the cards for it. `None` once the proof is whole.
    next: Option<(ProofLine, OptionStack)>,
}

impl ProofView {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        state: &mut ProofState,
    ) {
        if area.is_presented() {
            return self.show_presented(ui, cx, area, state);
        }
        let step = area.shared.step.clone();
        let room = layout::room(ui);
        let width = room.x - SCROLL_BAR_ROOM;
        let has_picture = state.has_pictures(&step);
        let least_picture = if has_picture {
            still::lowest_picture(ui).max(room.y * LEAST_PICTURE_SHARE) + gap::SMALL
        } else {
            0.0
        };

        // The picture's size follows from all the cards, so that it stays as they are laid.
        let mut size = text::SMALL;
        let mut height = 0.0;
        for candidate in SIZES {
            size = candidate;
            height = full_height(ui, cx, state, &step, size, width);
            if height <= room.y - least_picture {
                break;
            }
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        if has_picture {
            let frame = layout::fill(ui, height.min(room.y - least_picture));
            self.show_picture(ui, cx, area, state, frame.shrink(gap::TINY));
            widgets::divider(ui, cx);
        }
        let sheet = Sheet::lay_out(ui, cx, state, &step, size, width);
        let is_heading_fixed = room.y >= LOWEST_WITH_FIXED_HEADING;
        ui.add_space(gap::SMALL);
        ui.spacing_mut().item_spacing.y = LINE_GAP;
        if is_heading_fixed {
            sheet.heading.place(ui, cx);
        }
        layout::scroll(ui, "proof", |ui| {
            ui.set_width(width);
            if !is_heading_fixed {
                sheet.heading.place(ui, cx);
            }
            self.show_sheet(ui, cx, area, state, &sheet);
        });
    }

    fn show_picture(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        state: &ProofState,
        frame: Rect,
    ) {
        if let Some(board) = state.board() {
            self.board.show(ui, cx, frame, board);
        } else if let Some(diagram) = &mut area.shared.diagram {
            area.diagram.show(ui, cx, frame, diagram);
        }
    }

    fn show_sheet(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        state: &mut ProofState,
        sheet: &Sheet,
    ) {
        let laid = state.lines().to_vec();
        for (line, index) in sheet.lines.iter().zip(laid) {
            if line.clicked(ui, cx, state.pictured() == Some(index)) {
                state.look_at(index, area.shared);
            }
        }
        let mut next_line = ui.cursor().top();
        if let Some((blank, cards)) = &sheet.next {
            next_line = blank.show_blank(ui, cx).top();
            if let Some(place) = cards.show(ui, cx, NUMBER_WIDTH) {
                state.lay(state.hand()[place], area.shared);
            }
        }
        // The cards that are left come into view, as far as they fit under the place for the next.
        if self.scrolled_to != sheet.lines.len() {
            self.scrolled_to = sheet.lines.len();
            let rest = ui.min_rect().with_min_y(next_line - LINE_GAP);
            layout::scroll_to_start_of(ui, rest, ui.clip_rect().height());
        }
    }
}

/// The height of the sheet before any card is laid.
fn full_height(
    ui: &Ui,
    cx: &mut Cx,
    state: &ProofState,
    step: &Step,
    size: f32,
    width: f32,
) -> f32 {
    let every_card: Vec<_> = (0..state.cards.len()).collect();
    let cards = lay_out_cards(ui, cx, state, &every_card, size, width);
    let blank = blank_line(ui, cx, 1, size, width);
    let heading = heading(cx, step, size).lay_out(ui, cx, width);
    heading.size.y + blank.height() + cards.height(LINE_GAP) + 2.0 * LINE_GAP + gap::MEDIUM
}

/// What is to be proved, if the author says.
fn heading(cx: &Cx, step: &Step, size: f32) -> Words {
    let words = match &step.card {
        Some(statement) => Words::text(cx, statement),
        None => Words::of(cx, &msg!("your-proof")),
    };
    words.size(size).bold().tight()
}

fn blank_line(ui: &Ui, cx: &mut Cx, number: usize, size: f32, width: f32) -> ProofLine {
    let question = match number {
        1 => msg!("proof-first"),
        _ => msg!("proof-next"),
    };
    let words = Words::of(cx, &question).ink(Ink::Muted);
    ProofLine::lay_out(ui, cx, number, words, size, width)
}

fn lay_out_cards(
    ui: &Ui,
    cx: &mut Cx,
    state: &ProofState,
    indices: &[usize],
    size: f32,
    width: f32,
) -> OptionStack {
    let button = |&index: &usize| OptionButton {
        text: state.cards[index].text.clone(),
        state: match state.standing(index) {
            CardStanding::Refuted => OptionState::Wrong,
            CardStanding::InHand | CardStanding::Laid => OptionState::Open,
        },
    };
    let buttons: Vec<_> = indices.iter().map(button).collect();
    OptionStack::lay_out(ui, cx, &buttons, size, width - NUMBER_WIDTH)
}

impl Sheet {
    fn lay_out(
        ui: &Ui,
        cx: &mut Cx,
        state: &ProofState,
        step: &Step,
        size: f32,
        width: f32,
    ) -> Self {
        let mut lines = Vec::new();
        for (number, &index) in (1..).zip(state.lines()) {
            let words = Words::text(cx, &state.cards[index].text);
            lines.push(ProofLine::lay_out(ui, cx, number, words, size, width));
        }
        let next = state.next_card().map(|_| {
            let blank = blank_line(ui, cx, lines.len() + 1, size, width);
            (
                blank,
                lay_out_cards(ui, cx, state, &state.hand(), size, width),
            )
        });
        Self {
            heading: heading(cx, step, size).lay_out(ui, cx, width),
            lines,
            next,
        }
    }
}
