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

#[derive(Default)]
pub struct Compare {
    text: String,
    asked: Option<Comparison>,
}

struct Comparison {
    g: Position,
    h: String,
    /// Known as soon as H has been read, so that it can be played even if its outcome is out of reach.
    difference: Arc<OnceLock<Position>>,
    job: Job<Result<Outcome, Msg>>,
}

impl Compare {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, g: &Position) {
        widgets::scroll(ui, rect, "compare", |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            widgets::field(
                ui,
                cx,
                &mut self.text,
                &msg!("compare-with"),
                ui.available_width(),
            );
            if self.text.trim().is_empty() {
                self.asked = None;
                Words::of(cx, &msg!("compare-help")).aside().show(ui, cx);
            } else if self
                .asked
                .as_ref()
                .is_none_or(|asked| (&asked.g, &asked.h) != (g, &self.text))
            {
                self.asked = Some(Comparison::start(g, &self.text, cx));
            }
            if let Some(asked) = &self.asked {
                asked.show(ui, cx);
            }
        });
    }
}

impl Comparison {
    fn start(g: &Position, h: &str, cx: &Cx) -> Self {
        let difference = Arc::<OnceLock<Position>>::default();
        let (minuend, text) = (g.clone(), h.to_owned());
        let scripts = cx.scripts(Some(g));
        let found = difference.clone();
        let job = Job::spawn(move |budget| {
            let subtrahend =
                parse_position_or_value(&text, &scripts).map_err(|error| error.message)?;
            let position = minuend
                .minus(&subtrahend)
                .ok_or_else(|| msg!("compare-normal-only"))?;
            Solver::new(budget)
                .outcome(found.get_or_init(|| position))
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
                    .size(22.0)
                    .bold()
                    .show(ui, cx);
                ui.add_space(gap::ROOMY);
                if button(msg!("play-difference")).clicked(ui, cx) {
                    cx.emit(Command::Explore(difference.clone()));
                }
            });
        }
        Words::of(cx, &reason).size(text::CONTROL).show(ui, cx);
    }
}
