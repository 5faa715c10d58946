//! "Find the pattern": what a table shows, one hint at a time, and at last its formulas. The Tables
//! screen and a lesson's `Table` step both show this.

use egui::{FontId, Label, Rect, RichText, Ui};

use super::prose::Words;
use super::table::TableRun;
use super::{Callout, announced, button, callout, keep_polling, layout, searching};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::figure::Ink;
use crate::formula::{Language, Solution};
use crate::pattern::{Conclusion, Pattern, SEARCH_TIME, find_pattern, program_for};
use crate::tables::Extent;
use crate::text::{Msg, msg};
use crate::work::{Halt, Job};

const SPARE_HEIGHT: f32 = 80.0;

/// It starts again when its table changes.
#[derive(Default)]
pub struct Ladder {
    hints: Option<Hints>,
}

/// The hints on one table, once the first has been asked for.
struct Hints {
    extent: Extent,
    /// `None` until the table has ended.
    job: Option<Job<Result<Pattern, Halt>>>,
    /// How many rungs are shown, at least 1. The one after the last hint has the formulas.
    rungs: usize,
    /// How many there were when the latest was last scrolled to.
    rungs_scrolled_to: usize,
}

impl Ladder {
    /// Whether a hint has been asked for.
    pub fn has_begun(&self) -> bool {
        self.hints.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &TableRun) {
        if self
            .hints
            .as_ref()
            .is_some_and(|hints| hints.extent != run.extent)
        {
            self.hints = None;
        }
        let is_stopped = match &mut self.hints {
            Some(hints) => hints.show(ui, cx, run).is_err(),
            None => {
                self.show_start(ui, cx, run);
                false
            }
        };
        if is_stopped {
            self.hints = None;
        }
    }

    fn show_start(&mut self, ui: &mut Ui, cx: &mut Cx, run: &TableRun) {
        if let Some(rungs) = ui
            .horizontal_wrapped(|ui| show_buttons(ui, cx, 0, None))
            .inner
        {
            self.hints = Some(Hints {
                extent: run.extent.clone(),
                job: None,
                rungs,
                rungs_scrolled_to: 0,
            });
            ui.ctx().request_repaint();
        }
    }
}

impl Hints {
    /// It fails if the search was stopped.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &TableRun) -> Result<(), Halt> {
        if self.job.is_none() {
            self.job = run.study(Some(SEARCH_TIME), find_pattern);
        }
        let Some(job) = &self.job else {
            Words::of(cx, &msg!("ladder-waiting")).aside().show(ui, cx);
            return Ok(());
        };
        if let Some(status) = job.status() {
            keep_polling(ui.ctx(), true);
            ui.horizontal(|ui| searching(ui, cx, &status));
        }
        let pattern = match job.result() {
            Some(result) => result.as_ref().map_err(Clone::clone)?,
            None => return Ok(()),
        };
        let hints = &pattern.remarks;
        let newest = self.rungs.min(hints.len() + 1) - 1;
        for hint in &hints[..newest] {
            show_hint(ui, cx, hint);
        }
        let mut latest = announced(ui, |ui| match hints.get(newest) {
            Some(hint) => show_hint(ui, cx, hint),
            None => show_conclusions(ui, cx, pattern, &self.extent),
        });
        let is_new = self.rungs_scrolled_to != self.rungs;
        self.rungs_scrolled_to = self.rungs;
        if self.rungs <= hints.len() {
            let buttons =
                ui.horizontal_wrapped(|ui| show_buttons(ui, cx, self.rungs, Some(hints.len())));
            latest = latest.union(buttons.response.rect);
            self.rungs = buttons.inner.unwrap_or(self.rungs);
        }
        if is_new {
            // A scroll bar may come with it, and make the text longer.
            let rect = latest.with_max_y(latest.bottom() + SPARE_HEIGHT);
            layout::scroll_to_start_of(ui, rect, rect.height());
        }
        Ok(())
    }
}

/// Returns where it is.
fn show_hint(ui: &mut Ui, cx: &mut Cx, hint: &Msg) -> Rect {
    let words = Words::of(cx, hint).size(text::CONTROL);
    callout(ui, cx, Callout::Hint, |ui, cx| words.show(ui, cx))
        .response
        .rect
}

/// Returns how many rungs the user asks for. `hints` is how many there are, once that is known.
fn show_buttons(ui: &mut Ui, cx: &Cx, shown: usize, hints: Option<usize>) -> Option<usize> {
    let next = match hints {
        None => Some(msg!("ladder-first")),
        Some(hints) if shown < hints => Some(msg!("ladder-next", n = hints - shown)),
        Some(_) => None,
    };
    let wants_next = next.is_some_and(|next| button(next).quiet().selected(true).clicked(ui, cx));
    let wants_all = button(msg!("ladder-formula")).quiet().clicked(ui, cx);
    if wants_all {
        Some(usize::MAX)
    } else {
        wants_next.then_some(shown + 1)
    }
}

/// Returns where they are.
fn show_conclusions(ui: &mut Ui, cx: &mut Cx, pattern: &Pattern, extent: &Extent) -> Rect {
    let solution = pattern.solution();
    let kind = if solution.is_some() {
        Callout::Success
    } else {
        Callout::Aside
    };
    let shown = callout(ui, cx, kind, |ui, cx| {
        for conclusion in pattern.conclusions() {
            show_conclusion(ui, cx, &conclusion);
        }
        Words::of(cx, &pattern.caveat())
            .size(text::CONTROL)
            .bold()
            .show(ui, cx);
        if let Some(solution) = &solution {
            offer_programs(ui, cx, solution, extent);
        }
    });
    shown.response.rect
}

fn show_conclusion(ui: &mut Ui, cx: &mut Cx, conclusion: &Conclusion) {
    Words::of(cx, &conclusion.lead)
        .size(text::CONTROL)
        .show(ui, cx);
    if let Some(found) = conclusion.found {
        let formula = RichText::new(&found.text).font(FontId::monospace(text::SMALL));
        ui.add(
            Label::new(formula.color(cx.colour(Ink::Text)))
                .wrap()
                .selectable(true),
        );
        Words::of(cx, &found.evidence()).aside().show(ui, cx);
    }
    ui.add_space(gap::TINY);
}

/// Buttons that put a program for `solution` on the clipboard.
pub fn offer_programs(ui: &mut Ui, cx: &mut Cx, solution: &Solution, extent: &Extent) {
    ui.horizontal_wrapped(|ui| {
        for (language, name) in [(Language::Cpp, "C++"), (Language::Python, "Python")] {
            if button(msg!("copy-program", language = Msg::Raw(name.to_owned())))
                .quiet()
                .selected(true)
                .clicked(ui, cx)
            {
                ui.ctx()
                    .copy_text(program_for(solution, extent, language, cx.lang));
                cx.emit(Command::Tell(msg!("program-copied")));
            }
        }
    });
}
