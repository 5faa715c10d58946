//! A `Label` step: a strip or grid to fill in, and the labels to fill it with.

use egui::{Align, Event, Rect, Ui, vec2};

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::cells::CellLabel;
use crate::figure::{Emphasis, Ink, Mark};
use crate::lesson::steps::label::LabelState;
use crate::lesson::steps::labelling::{LabelMethod, Labelling};
use crate::math::Outcome;
use crate::tables::Place;
use crate::text::{Msg, msg};

const GRUNDY_BRUSH_WIDTH: f32 = 44.0;
const OUTCOME_BRUSH_WIDTH: f32 = 190.0;
const BRUSH_GAP: f32 = gap::SMALL;
const BRUSH_LINE_HEIGHT: f32 = CONTROL_HEIGHT + gap::MEDIUM;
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
        let mut rect = area.inside();
        let heading = cut_top(&mut rect, CONTROL_HEIGHT);
        let title = labelling.table.survey.title();
        widgets::row(ui, heading, "title", Align::Min, |ui| {
            widgets::label(ui, cx, &title, style::bold(text::BODY), Ink::Text);
        });
        let help = Words::of(cx, &help_for(labelling, area)).aside().centred();
        let help = help.lay_out(ui, cx, rect.width());
        help.show(ui, cx, cut_bottom(&mut rect, help.size.y).min);
        if !area.is_presented() {
            show_brushes(ui, cx, &mut rect, labelling);
        }

        let frame = rect.shrink2(vec2(0.0, gap::SMALL));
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
    let rule = labelling.table.survey.family.sample.rule();
    if area.is_presented() {
        rule
    } else if labelling.method == LabelMethod::Sieve {
        rule.then(msg!("sieve-help"))
    } else {
        rule.then(msg!("label-help"))
    }
}

/// Takes as many lines as they need from the bottom of `rect`.
fn show_brushes(ui: &mut Ui, cx: &mut Cx, rect: &mut Rect, labelling: &mut Labelling) {
    let brushes = labelling.brushes();
    let width = match labelling.method {
        LabelMethod::Values => GRUNDY_BRUSH_WIDTH,
        LabelMethod::Outcomes | LabelMethod::Sieve => OUTCOME_BRUSH_WIDTH,
    };
    let pitch = width + BRUSH_GAP;
    let per_line = (((rect.width() + BRUSH_GAP) / pitch) as usize).max(1);
    let lines = brushes.len().div_ceil(per_line);
    let mut palette = cut_bottom(rect, lines as f32 * BRUSH_LINE_HEIGHT);
    for (index, line) in brushes.chunks(per_line).enumerate() {
        let centre = cut_top(&mut palette, BRUSH_LINE_HEIGHT).center();
        let size = vec2(line.len() as f32 * pitch - BRUSH_GAP, CONTROL_HEIGHT);
        let room = Rect::from_center_size(centre, size);
        widgets::row(ui, room, &format!("brushes {index}"), Align::Min, |ui| {
            for &brush in line {
                show_brush(ui, cx, brush, width, &mut labelling.brush);
            }
        });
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
