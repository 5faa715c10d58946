//! The winning moves as a list.

use egui::Ui;

use super::{ReasonList, RowLead, row};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::prose::Words;
use crate::explain::Analysis;
use crate::figure::Ink;
use crate::play::Ply;
use crate::rules::Move;
use crate::text::{Msg, msg};

const MOST_MOVES_LISTED: usize = 60;
/// How much smaller than the moves the note under them is.
const NOTE_SMALLER_BY: f32 = 2.0;

impl ReasonList {
    /// The winning moves. Returns the one that was clicked, for the caller to play.
    pub fn show_winning_moves(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        ply: &Ply,
        font_size: f32,
    ) -> Option<Move> {
        let analysis = ply.analysis()?;
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut chosen = None;
        let listed = analysis.moves_for(ply.player).take(MOST_MOVES_LISTED);
        for (index, play) in listed.enumerate() {
            let description = ply.position.describe(play);
            let text = msg!("sentence", text = ply.position.narrate(play)).capital();
            let response = row(ui, cx, RowLead::Number(index + 1), &text, font_size, false);
            self.light_if_pointed(&response, &description.marks, None);
            if chosen.is_none() && response.clicked() {
                chosen = Some(play.clone());
            }
        }
        ui.add_space(gap::SMALL);
        Words::of(cx, &note_under_moves(ply, analysis))
            .size(font_size - NOTE_SMALLER_BY)
            .ink(Ink::Muted)
            .show(ui, cx);
        chosen
    }
}

fn note_under_moves(ply: &Ply, analysis: &Analysis) -> Msg {
    match analysis.moves_for(ply.player).count() {
        0 if ply.is_over() || ply.winner_with_best_play().is_none() => {
            analysis.explanation.gist.clone()
        }
        0 => msg!("no-winning-move"),
        count if count > MOST_MOVES_LISTED => msg!("why-more", n = count - MOST_MOVES_LISTED),
        _ => msg!("click-to-play"),
    }
}
