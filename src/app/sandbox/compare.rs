//! "Is G at least H?", answered by the game G − H.

use egui::{Rect, Ui};

use crate::app::prose::Words;
use crate::app::widgets::{self, button};
use crate::app::{Cx, Event, keep_polling};
use crate::games::parse_position_or_value;
use crate::math::{Halt, Outcome};
use crate::play::Job;
use crate::rules::Position;
use crate::solve::Solver;
use crate::text::{Msg, msg};

#[derive(Default)]
pub struct Compare {
    text: String,
    /// G, the text of H, and what came of them.
    asked: Option<(Position, String, Result<Difference, Msg>)>,
}

struct Difference {
    position: Position,
    job: Job<Result<Outcome, Halt>>,
}

fn difference(g: &Position, text: &str, cx: &Cx) -> Result<Difference, Msg> {
    let h = parse_position_or_value(text, &cx.scripts(Some(g)));
    let position = g.minus(&h.map_err(|mistake| mistake.message)?).ok_or_else(|| msg!("compare-normal-only"))?;
    let task = position.clone();
    Ok(Difference { position, job: Job::spawn(move |budget| Solver::new(budget).outcome(&task)) })
}

impl Compare {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, g: &Position) {
        widgets::scroll(ui, rect, "compare", |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            widgets::field(ui, cx, &mut self.text, &msg!("compare-with"), ui.available_width());
            if self.text.trim().is_empty() {
                self.asked = None;
                Words::of(cx, &msg!("compare-help")).aside().show(ui, cx);
            } else if self.asked.as_ref().is_none_or(|(position, text, _)| (position, text) != (g, &self.text)) {
                self.asked = Some((g.clone(), self.text.clone(), difference(g, &self.text, cx)));
            }
            match &self.asked {
                Some((.., Ok(difference))) => difference.show(ui, cx),
                Some((.., Err(cause))) => _ = Words::of(cx, cause).size(15.5).show(ui, cx),
                None => {}
            }
        });
    }
}

impl Difference {
    fn show(&self, ui: &mut Ui, cx: &mut Cx) {
        keep_polling(ui.ctx(), self.job.result().is_none());
        self.job.status().map(|status| ui.horizontal(|ui| widgets::searching(ui, cx, &status)));
        let (relation, reason) = match self.job.result() {
            None => return,
            Some(Ok(Outcome::L)) => ("G > H", msg!("compare-greater")),
            Some(Ok(Outcome::R)) => ("G < H", msg!("compare-less")),
            Some(Ok(Outcome::P)) => ("G = H", msg!("compare-equal")),
            Some(Ok(_)) => ("G ‖ H", msg!("compare-confused")),
            Some(Err(halt)) => ("G ? H", halt.cause()),
        };
        ui.horizontal(|ui| {
            Words::plain(relation.to_owned()).size(22.0).bold().show(ui, cx);
            ui.add_space(12.0);
            if button(msg!("play-difference")).clicked(ui, cx) {
                cx.emit(Event::Explore(self.position.clone()));
            }
        });
        Words::of(cx, &reason).size(16.0).show(ui, cx);
    }
}
