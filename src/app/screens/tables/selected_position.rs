//! The position of the selected cell: its picture, and why it has its value.

use egui::{Ui, Vec2, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::QUIET_HEIGHT;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{OptionStyle, ReasonList, StepsFormat};
use crate::app::widgets::{button, keep_polling, layout, paint};
use crate::explain::{analyse_with, explain_mex};
use crate::rules::Position;
use crate::rules::explanation::{Concepts, Reason};
use crate::scene::Scene;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, Job};

/// The shape of the room in which the position's parts are arranged.
const PICTURE_SHAPE: Vec2 = vec2(3.0, 1.0);
/// In points to a unit of the figure.
const LARGEST_PICTURE_SCALE: f32 = 30.0;
const HIGHEST_PICTURE: f32 = 150.0;
/// The card is too small to argue in. Its button leads to the sandbox for that.
const OPTIONS: OptionStyle = OptionStyle {
    view: None,
    offers_why: false,
};

/// Explains whichever position it is shown with, and keeps the explanation of the last.
#[derive(Default)]
pub struct SelectedPosition {
    explanation: Option<ExplanationJob>,
    reasons: ReasonList,
}

/// The search for the reasons for one position.
struct ExplanationJob {
    /// It shares what the job prepares, so it is the copy to draw.
    position: Position,
    job: Job<Result<Vec<Reason>, Halt>>,
}

impl SelectedPosition {
    /// `name` gives the position's numbers. Returns whether the position is a new one.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, name: &Msg, position: Position) -> bool {
        if let Some(explanation) = &self.explanation
            && explanation.position != position
        {
            self.explanation = None;
        }
        let is_new = self.explanation.is_none();
        let explanation = self
            .explanation
            .get_or_insert_with(|| ExplanationJob::start(&position));

        show_heading(ui, cx, name, position);
        show_picture(ui, cx, &explanation.position);
        let result = explanation.job.result();
        keep_polling(ui.ctx(), result.is_none());
        match result {
            Some(Ok(steps)) => {
                self.reasons.follow(&explanation.position);
                self.reasons
                    .show_steps(ui, cx, steps, StepsFormat::usual(OPTIONS));
            }
            Some(Err(halt)) => {
                Words::of(cx, &halt.cause()).aside().show(ui, cx);
            }
            None => {}
        }
        is_new
    }
}

impl ExplanationJob {
    fn start(position: &Position) -> Self {
        let explained = position.clone();
        Self {
            position: position.clone(),
            job: Job::spawn(move |budget| explain(&explained, budget)),
        }
    }
}

/// The mex that gives the Grundy value or, if none is to be had, the idea of the analysis.
fn explain(position: &Position, budget: &Budget) -> Result<Vec<Reason>, Halt> {
    position.prepare(budget)?;
    let mut solver = Solver::new(budget);
    if position.has_grundy_value()
        && let Ok(grundy) = solver.grundy_of_sum(&position.parts)
    {
        return Ok(vec![explain_mex(&mut solver, &position.parts, &grundy)]);
    }
    let analysis = analyse_with(&mut solver, position, Concepts::ALL);
    Ok(vec![analysis.explanation.idea])
}

/// The position's name, and a button that opens it in the sandbox.
fn show_heading(ui: &mut Ui, cx: &mut Cx, name: &Msg, position: Position) {
    let open = button(msg!("open-position")).quiet().selected(true);
    let words = Words::of(cx, name).bold();
    let page = words.lay_out(ui, cx, ui.available_width());
    let line = ui.horizontal_wrapped(|ui| {
        ui.set_row_height(QUIET_HEIGHT);
        page.place(ui, cx);
        open.clicked(ui, cx)
    });
    if line.inner {
        cx.emit(Command::Explore(position));
    }
}

fn show_picture(ui: &mut Ui, cx: &Cx, position: &Position) {
    let figure = Scene::of(position).draw(PICTURE_SHAPE);
    let width = ui.available_width();
    let scale = (width / figure.size.x).min(LARGEST_PICTURE_SCALE);
    let height = (figure.size.y * scale).min(HIGHEST_PICTURE);
    let frame = layout::strip(ui, height);
    paint::picture(ui.painter(), cx, figure, frame, LARGEST_PICTURE_SCALE);
}
