//! Beside a table: its period, the test of a guess, and the position that is selected.

use egui::{Ui, vec2};

use super::run::Run;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::Reasons;
use crate::app::widgets::{self, button, keep_polling, paint};
use crate::explain::{analyse_with, explain_mex};
use crate::explanation::Reason;
use crate::figure::Ink;
use crate::rules::Position;
use crate::scene::Scene;
use crate::solve::Solver;
use crate::tables::{Extent, Finding, Guess, Place, Repeat, find_period};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, Job};

type Explained = Result<Vec<Reason>, Halt>;

#[derive(Default)]
pub struct Findings {
    period: Option<(Extent, Job<Result<Repeat, Msg>>)>,
    pub guess: String,
    test: Option<(Extent, Job<Result<Finding, Msg>>)>,
    /// Whether the test's counterexample has been selected.
    followed: bool,
    reason: Option<(Position, Job<Explained>)>,
    reasons: Reasons,
}

/// What the panel asks of the table.
#[derive(Default)]
pub struct Wish {
    pub width: Option<u32>,
    pub place: Option<Place>,
}

fn title(ui: &mut Ui, cx: &mut Cx, text: &Msg) -> egui::Rect {
    Words::of(cx, text).size(text::BODY).bold().show(ui, cx)
}

fn explain(position: &Position, budget: &Budget) -> Explained {
    position.prepare(budget)?;
    let mut solver = Solver::new(budget);
    Ok(
        match position
            .has_grundy_value()
            .then(|| solver.grundy_of_sum(&position.parts))
        {
            Some(Ok(value)) => vec![explain_mex(&mut solver, &position.parts, &value)],
            _ => vec![Reason::new(
                analyse_with(&mut solver, position).explanation.gist,
            )],
        },
    )
}

impl Findings {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        run: &Run,
        selected: Option<(&Extent, Place)>,
    ) -> Wish {
        ui.spacing_mut().item_spacing.y = 4.0;
        let wish = Wish {
            width: self.period(ui, cx, run),
            place: self.test(ui, cx, &run.extent),
        };
        ui.add_space(gap::MEDIUM);
        match selected.and_then(|(extent, place)| {
            Some((extent.name(place), extent.family.position(place).ok()?))
        }) {
            Some((name, position)) => self.position(ui, cx, &name, position),
            None => _ = Words::of(cx, &msg!("table-select")).aside().show(ui, cx),
        }
        wish
    }

    fn period(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<u32> {
        self.period.take_if(|(extent, _)| *extent != run.extent);
        let found = run.sheet().entries.len() as u32;
        if run.extent.family.is_square() || !run.has_ended() || found == 0 {
            return None;
        }
        let (family, to) = (
            run.extent.family.clone(),
            run.extent.numbers.start() + (found - 1),
        );
        let (_, job) = self.period.get_or_insert_with(|| {
            (
                run.extent.clone(),
                Job::spawn(move |budget| find_period(&family, Some(to), budget)),
            )
        });
        keep_polling(ui.ctx(), job.result().is_none());
        let repeat = job.result()?.as_ref().ok()?;
        let [found, standing] = repeat.words();
        title(ui, cx, &found);
        Words::of(cx, &standing).aside().show(ui, cx);
        let width = repeat
            .period
            .and_then(|period| u32::try_from(period.length).ok())
            .filter(|width| (2..=200).contains(width));
        let chosen = width.filter(|&width| {
            button(msg!("line-up", width))
                .quiet()
                .selected(true)
                .clicked(ui, cx)
        });
        ui.add_space(gap::MEDIUM);
        chosen
    }

    fn test(&mut self, ui: &mut Ui, cx: &mut Cx, extent: &Extent) -> Option<Place> {
        self.test.take_if(|(tested, ..)| tested != extent);
        title(ui, cx, &msg!("test-guess"));
        let asked = ui.horizontal(|ui| {
            let field = widgets::field(
                ui,
                cx,
                &mut self.guess,
                &msg!("your-formula"),
                ui.available_width() - 68.0,
            );
            let test = button(msg!("test"))
                .primary(true)
                .enabled(!self.guess.trim().is_empty())
                .width(60.0);
            test.clicked(ui, cx) || widgets::submitted(ui, &field)
        });
        if asked.inner {
            let (text, range) = (self.guess.clone(), extent.clone());
            self.test = Some((
                extent.clone(),
                Job::spawn(move |budget| {
                    Guess::read(&text)?
                        .test(&range, budget)
                        .map_err(|halt| halt.cause())
                }),
            ));
            self.followed = false;
        }
        let Some((_, job)) = &mut self.test else {
            Words::of(
                cx,
                &if extent.family.is_square() {
                    msg!("guess-help-two")
                } else {
                    msg!("guess-help")
                },
            )
            .aside()
            .show(ui, cx);
            return None;
        };
        if let Some(status) = job.status() {
            keep_polling(ui.ctx(), true);
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        }
        let result = job.result()?.as_ref();
        let (words, holds) = result.map_or_else(
            |cause| (cause.clone(), false),
            |finding| (finding.words(extent), finding.refutation.is_none()),
        );
        widgets::callout(
            ui,
            cx,
            if holds { Ink::Look } else { Ink::Muted },
            |ui, cx| Words::of(cx, &words).size(text::LIST).show(ui, cx),
        );
        result
            .ok()?
            .refutation
            .filter(|_| !std::mem::replace(&mut self.followed, true))
            .map(|(place, ..)| place)
    }

    fn position(&mut self, ui: &mut Ui, cx: &mut Cx, name: &Msg, position: Position) {
        let fresh = self
            .reason
            .as_ref()
            .is_none_or(|(known, _)| *known != position);
        if fresh {
            let task = position.clone();
            self.reason = Some((
                position.clone(),
                Job::spawn(move |budget| explain(&task, budget)),
            ));
        }
        let heading = ui.allocate_space(vec2(ui.available_width(), 34.0)).1;
        widgets::row(ui, heading, "name", egui::Align::Min, |ui| {
            widgets::label(
                ui,
                cx,
                name,
                crate::app::style::font(text::BODY, true),
                Ink::Text,
            )
        });
        if widgets::row(ui, heading, "open", egui::Align::Max, |ui| {
            button(msg!("open-position"))
                .quiet()
                .selected(true)
                .clicked(ui, cx)
        }) {
            cx.emit(Command::Explore(position.clone()));
        }
        let prepared = self
            .reason
            .as_ref()
            .map_or(&position, |(prepared, _)| prepared);
        let figure = Scene::of(prepared).draw(vec2(3.0, 1.0));
        let height = (figure.size.y * (ui.available_width() / figure.size.x).min(30.0)).min(150.0);
        let frame = ui.allocate_space(vec2(ui.available_width(), height)).1;
        paint::picture(ui.painter(), cx, figure, frame, 30.0);
        let steps = self.reason.as_ref().and_then(|(_, job)| job.result());
        keep_polling(ui.ctx(), steps.is_none());
        match steps {
            Some(Ok(steps)) => self.reasons.steps(ui, cx, steps, 15.0),
            Some(Err(halt)) => _ = Words::of(cx, &halt.cause()).aside().show(ui, cx),
            None => {}
        }
        if fresh {
            ui.scroll_to_cursor(None);
        }
    }
}
