//! A `Label` step: a strip or grid to fill in, and the labels to fill it with.

use egui::{Event, Rect, Ui, vec2};

use super::{HEADING_HEIGHT, WorkArea};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::figure::cells::CellLabel;
use crate::figure::{Emphasis, Mark};
use crate::lesson::steps::label::LabelState;
use crate::lesson::steps::labelling::{LabelMethod, Labelling};
use crate::math::Outcome;
use crate::tables::Place;
use crate::text::{Msg, msg};

const GRUNDY_BRUSH_WIDTH: f32 = 44.0;
const OUTCOME_BRUSH_WIDTH: f32 = 190.0;
const BRUSH_GAP: f32 = gap::SMALL;
const BRUSH_LINE_HEIGHT: f32 = CONTROL_HEIGHT + gap::SMALL;
const ANIMATION_SECONDS: f32 = 0.2;
/// An exported table is laid out for a space that is this many times as wide as it is high.
const EXPORT_ASPECT: f32 = 2.0;

/// The board that the table is on.
#[derive(Default)]
pub(super) struct LabelView {
    board: BoardWidget,
}

impl LabelView {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &mut WorkArea,
        state: &mut LabelState,
    ) {
        let Some(labelling) = state.labelling_mut() else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = labelling.table.survey.title();
        layout::row(ui, HEADING_HEIGHT, |ui| widgets::title(ui, cx, &title));
        let help = Words::of(cx, &help_for(labelling, area)).aside().centred();
        let help = help.lay_out(ui, cx, ui.available_width());
        let palette = Palette::of(labelling, area, ui.available_width());
        let frame = layout::fill(ui, palette.height() + help.size.y).shrink(gap::TINY);
        palette.show(ui, cx, &mut labelling.brush);
        help.place(ui, cx);

        let Some(at) = self.show_table(ui, cx, frame, labelling, &area.hinted) else {
            return;
        };
        // A presenter has no brush, so a click shows the true label.
        if !area.is_presented() {
            state.label(at, area.shared);
        } else if let Some(index) = labelling.table.index_of(at) {
            labelling.fill(index);
        }
    }

    /// Returns a cell that was clicked.
    fn show_table(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: Rect,
        labelling: &Labelling,
        hinted: &[Mark],
    ) -> Option<Place> {
        let table = &labelling.table;
        let mut figure = table.figure(|index| labelling.filled[index], frame.aspect_ratio());
        let touch = self.board.sense(ui, cx, frame, &figure, true);
        if let Some(at) = touch.pointed.and_then(Mark::cell) {
            table.show_options(&mut figure, at);
        }
        figure.emphasise(hinted, Emphasis::Look);
        self.board.paint(ui, cx, figure, &touch, ANIMATION_SECONDS);
        touch.picked?.cell()
    }
}

/// The table as the learner has it, and with every label.
pub(super) fn picture(state: &LabelState) -> Option<Picture> {
    let labelling = state.labelling()?;
    let table = &labelling.table;
    let plain = table.figure(|index| labelling.filled[index], EXPORT_ASPECT);
    let solved = table.figure(|_| true, EXPORT_ASPECT);
    Some(Picture::of_table(plain, solved))
}

/// The game's rule and, for a learner, how to fill the table in.
fn help_for(labelling: &Labelling, area: &WorkArea) -> Msg {
    // A game with two views gives its rule for the one that looks like the grid.
    let rule = labelling.table.survey.family.sample.viewed(None).rule();
    if area.is_presented() {
        rule
    } else if labelling.method == LabelMethod::Sieve {
        rule.then(msg!("sieve-help"))
    } else {
        rule.then(msg!("label-help"))
    }
}

/// The labels to choose from, in as many lines as they need.
struct Palette {
    brushes: Vec<CellLabel>,
    brush_width: f32,
    per_line: usize,
}

impl Palette {
    /// A presenter's is empty.
    fn of(labelling: &Labelling, area: &WorkArea, width: f32) -> Self {
        let brush_width = match labelling.method {
            LabelMethod::Values => GRUNDY_BRUSH_WIDTH,
            LabelMethod::Outcomes | LabelMethod::Sieve => OUTCOME_BRUSH_WIDTH,
        };
        let mut brushes = labelling.brushes();
        if area.is_presented() {
            brushes.clear();
        }
        Self {
            brushes,
            brush_width,
            per_line: (((width + BRUSH_GAP) / (brush_width + BRUSH_GAP)) as usize).max(1),
        }
    }

    fn height(&self) -> f32 {
        self.brushes.len().div_ceil(self.per_line) as f32 * BRUSH_LINE_HEIGHT
    }

    fn show(&self, ui: &mut Ui, cx: &mut Cx, chosen: &mut CellLabel) {
        for line in self.brushes.chunks(self.per_line) {
            let width = line.len() as f32 * (self.brush_width + BRUSH_GAP) - BRUSH_GAP;
            layout::centred_row(ui, vec2(width, BRUSH_LINE_HEIGHT), |ui| {
                for &brush in line {
                    show_brush(ui, cx, brush, self.brush_width, chosen);
                }
            });
        }
    }
}

/// A brush is chosen by its button, or by typing its label.
fn show_brush(ui: &mut Ui, cx: &mut Cx, brush: CellLabel, width: f32, chosen: &mut CellLabel) {
    let label = brush.text();
    let words = match brush {
        CellLabel::Outcome(Outcome::P) => msg!("brush-p"),
        CellLabel::Outcome(_) => msg!("brush-n"),
        CellLabel::Grundy(_) => Msg::Raw(label.clone()),
    };
    let types_label =
        |event: &Event| matches!(event, Event::Text(key) if key.eq_ignore_ascii_case(&label));
    let is_typed = ui.input(|input| input.events.iter().any(types_label));
    let control = button(words)
        .named(msg!("brush", label))
        .selected(*chosen == brush)
        .width(width);
    if control.clicked(ui, cx) || is_typed {
        *chosen = brush;
    }
}
