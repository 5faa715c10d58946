//! "Is G at least H?", answered by the game G − H.

use std::sync::{Arc, OnceLock};

use egui::{Rect, Ui};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling};
use crate::games::parse_position_or_value;
use crate::math::Outcome;
use crate::rules::Position;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Job;

const RELATION_TEXT_SIZE: f32 = 22.0;

/// A field for a game H, and how the position on the board, G, compares with it.
#[derive(Default)]
pub struct ComparePanel {
    /// H, as it was typed.
    text: String,
    /// `None` while the field is blank.
    comparison: Option<Comparison>,
}

/// The search for the outcome of G − H, with the G and the text of H that it is for.
struct Comparison {
    g: Position,
    h: String,
    /// Known as soon as H has been read, so that it can be played even if its outcome is out of
    /// reach.
    difference: Arc<OnceLock<Position>>,
    job: Job<Result<Outcome, Msg>>,
}

impl ComparePanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, g: &Position) {
        widgets::scroll(ui, rect, "compare", |ui| {
            ui.spacing_mut().item_spacing.y = gap::SMALL;
            let width = ui.available_width();
            widgets::field(ui, cx, &mut self.text, &msg!("compare-with"), width);
            if self.text.trim().is_empty() {
                self.comparison = None;
                Words::of(cx, &msg!("compare-help")).aside().show(ui, cx);
            } else if !self.is_comparing(g) {
                self.comparison = Some(Comparison::start(g, &self.text, cx));
            }
            if let Some(comparison) = &self.comparison {
                comparison.show(ui, cx);
            }
        });
    }

    /// Whether the comparison is that of `g` with the text now in the field.
    fn is_comparing(&self, g: &Position) -> bool {
        self.comparison
            .as_ref()
            .is_some_and(|comparison| comparison.g == *g && comparison.h == self.text)
    }
}

impl Comparison {
    fn start(g: &Position, h: &str, cx: &Cx) -> Self {
        let difference = Arc::<OnceLock<Position>>::default();
        let minuend = g.clone();
        let text = h.to_owned();
        let scripts = cx.scripts(Some(g));
        let shared_difference = difference.clone();
        let job = Job::spawn(move |budget| {
            let subtrahend =
                parse_position_or_value(&text, &scripts).map_err(|error| error.message)?;
            let position = minuend
                .minus(&subtrahend)
                .ok_or_else(|| msg!("compare-normal-only"))?;
            Solver::new(budget)
                .outcome(shared_difference.get_or_init(|| position))
                .map_err(|halt| halt.cause())
        });
        Self {
            g: g.clone(),
            h: h.to_owned(),
            difference,
            job,
        }
    }

    fn show(&self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(status) = self.job.status() {
            keep_polling(ui.ctx(), true);
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
            return;
        }
        let (relation, reason) = match self.job.result() {
            None => return,
            Some(Ok(Outcome::L)) => ("G > H", msg!("compare-greater")),
            Some(Ok(Outcome::R)) => ("G < H", msg!("compare-less")),
            Some(Ok(Outcome::P)) => ("G = H", msg!("compare-equal")),
            Some(Ok(_)) => ("G ‖ H", msg!("compare-confused")),
            Some(Err(cause)) => ("G ? H", cause.clone()),
        };
        if let Some(difference) = self.difference.get() {
            ui.horizontal(|ui| {
                Words::plain(relation.to_owned())
                    .size(RELATION_TEXT_SIZE)
                    .bold()
                    .show(ui, cx);
                ui.add_space(gap::MEDIUM);
                if button(msg!("play-difference")).clicked(ui, cx) {
                    cx.emit(Command::Explore(difference.clone()));
                }
            });
        }
        Words::of(cx, &reason).size(text::CONTROL).show(ui, cx);
    }
}
