//! The engine's explanation as a list. Pointing at a step lights up its places on the board.

mod fitting;
mod row;
mod verdict;

use egui::{Rect, Response, Ui, vec2};

pub use fitting::StepsFormat;
pub use row::{RowLead, row};
pub use verdict::{VerdictStyle, verdict};

use super::paint;
use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::explain::Analysis;
use crate::rules::explanation::Reason;
use crate::figure::{Figure, Ink, Mark};
use crate::play::Ply;
use crate::rules::{Move, Position};
use crate::text::{Msg, msg};

const MOST_MOVES_LISTED: usize = 60;
/// How much smaller than a step's text its details are.
const DETAIL_SMALLER_BY: f32 = 1.0;
/// How much smaller than the moves the note under them is.
const NOTE_SMALLER_BY: f32 = 2.0;
/// In ems.
const DIAGRAM_INDENT: f32 = 2.0;
/// In ems to one unit of the diagram.
const LARGEST_DIAGRAM_SCALE: f32 = 1.7;

/// What a list of reasons or of moves remembers between frames: which places it lights.
#[derive(Default)]
pub struct ReasonList {
    /// The position that the list was last shown for.
    about: Option<Position>,
    /// A click keeps a step lit, for touch screens.
    pinned: Option<Vec<Mark>>,
    /// The places of the row that had the pointer or the keyboard when the list was last shown.
    pointed: Option<Vec<Mark>>,
    /// The indices of the steps whose folded details the user has opened.
    unfolded: Vec<usize>,
    /// Whether the user has opened the first steps, where they were folded.
    shows_skipped: bool,
}

impl ReasonList {
    /// Forgets what was pinned and unfolded if the list is now about another position.
    pub fn follow(&mut self, position: &Position) {
        if self.about.as_ref() != Some(position) {
            *self = Self {
                about: Some(position.clone()),
                ..Self::default()
            };
        }
    }

    /// What to light in `position`. Call it before the list is shown.
    pub fn lit(&mut self, position: &Position) -> Vec<Mark> {
        self.follow(position);
        match self.pointed.take() {
            Some(marks) => marks,
            None => self.pinned.clone().unwrap_or_default(),
        }
    }

    /// The numbered steps of an explanation, each with its diagram and its details.
    pub fn show_steps(&mut self, ui: &mut Ui, cx: &mut Cx, steps: &[Reason], format: StepsFormat) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let font_size = format.font_size;
        let detail_size = font_size - DETAIL_SMALLER_BY;
        let mut skipped = 0;
        if let Some(offer) = format.offer_of_skipped()
            && !self.shows_skipped
        {
            skipped = format.skipped;
            self.shows_skipped = row(ui, cx, RowLead::Nothing, &offer, font_size, false).clicked();
        }
        for (index, step) in steps.iter().enumerate().skip(skipped) {
            self.show_reason(ui, cx, RowLead::Number(index + 1), step, font_size);
            if let Some(diagram) = &step.diagram {
                show_diagram(ui, cx, diagram, font_size);
            }
            let (details, offer) = if self.unfolded.contains(&index) {
                StepsFormat::USUAL.fold(step)
            } else {
                format.fold(step)
            };
            for detail in details {
                self.show_reason(ui, cx, RowLead::Detail(detail), detail, detail_size);
            }
            if let Some(offer) = offer
                && row(ui, cx, RowLead::Indent, &offer, detail_size, false).clicked()
            {
                self.unfolded.push(index);
            }
        }
    }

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
            self.light_if_pointed(&response, &description.marks);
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

    fn show_reason(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        lead: RowLead,
        reason: &Reason,
        font_size: f32,
    ) {
        let is_pinned = !reason.marks.is_empty() && self.pinned.as_ref() == Some(&reason.marks);
        let response = row(ui, cx, lead, &reason.text, font_size, is_pinned);
        self.light_if_pointed(&response, &reason.marks);
        if response.clicked() {
            self.pinned = if is_pinned {
                None
            } else {
                Some(reason.marks.clone())
            };
        }
    }

    fn light_if_pointed(&mut self, response: &Response, marks: &[Mark]) {
        if response.hovered() || response.has_focus() {
            self.pointed = Some(marks.to_vec());
        }
    }
}

fn diagram_scale(ui: &Ui, diagram: &Figure, font_size: f32) -> f32 {
    let fitting_scale = (ui.available_width() - DIAGRAM_INDENT * font_size) / diagram.size.x;
    (font_size * LARGEST_DIAGRAM_SCALE).min(fitting_scale)
}

fn show_diagram(ui: &mut Ui, cx: &Cx, diagram: &Figure, font_size: f32) {
    let indent = DIAGRAM_INDENT * font_size;
    let scale = diagram_scale(ui, diagram, font_size);
    let size = diagram.size * scale;
    let (_, rect) = ui.allocate_space(size + vec2(indent, gap::TINY));
    let frame = Rect::from_min_size(rect.min + vec2(indent, 0.0), size);
    paint::picture(ui.painter(), cx, diagram.clone(), frame, scale);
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
