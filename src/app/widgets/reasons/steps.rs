//! The idea of an explanation, and its steps with their diagrams and lists.

use egui::{Rect, Role, StrokeKind, Ui, vec2};

use super::option::{OptionLine, OptionStyle};
use super::{ReasonList, RowLead, StepsFormat, row};
use crate::app::context::Cx;
use crate::app::sizes::{gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, layout, paint};
use crate::figure::{Figure, Ink};
use crate::play::ReasonPlace;
use crate::rules::explanation::{Explanation, Reason};
use crate::text::msg;

/// How much smaller than a step's text its details are.
pub(super) const DETAIL_SMALLER_BY: f32 = 1.0;
/// In ems.
const DIAGRAM_INDENT: f32 = 2.0;
/// In ems to one unit of the diagram.
const LARGEST_DIAGRAM_SCALE: f32 = 1.7;
/// Of the line round the idea while it is pinned or being played.
const SELECTED_EDGE_WIDTH: f32 = 2.0;

/// The idea, after the words that announce it.
pub fn idea_words(cx: &Cx, idea: &Reason) -> Words {
    let words = Words::led(cx, &msg!("heading-idea"), &idea.text);
    words.size(text::CONTROL).tight()
}

impl ReasonList {
    /// The whole explanation, for a column that scrolls.
    pub(super) fn show_whole(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        explanation: &Explanation,
        options: OptionStyle,
    ) {
        self.show_opening(ui, cx, explanation, options, |_, _| {});
        self.show_steps(ui, cx, &explanation.steps, StepsFormat::usual(options));
    }

    /// All that stands before the steps: the idea in its callout, which `add_buttons` ends, and
    /// their heading.
    ///
    /// The idea lights its places only when it is pointed at, since they would hide the signs of
    /// the winning moves.
    pub fn show_opening<T>(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        explanation: &Explanation,
        options: OptionStyle,
        add_buttons: impl FnOnce(&mut Ui, &mut Cx) -> T,
    ) -> T {
        let idea = &explanation.idea;
        let place = ReasonPlace::IDEA;
        let shown = widgets::callout(ui, cx, Callout::Hint, |ui, cx| {
            let page = idea_words(cx, idea).lay_out(ui, cx, ui.available_width());
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), page.size.y));
            let name = msg!("heading-idea").then(idea.text.clone());
            let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
            page.paint(ui.painter(), cx, rect.min);
            self.respond(&response, place, idea);
            add_buttons(ui, cx)
        });
        if self.is_selected(place) {
            let edge = (SELECTED_EDGE_WIDTH, cx.colour(Ink::Look));
            let callout = shown.response.rect;
            ui.painter()
                .rect_stroke(callout, radius::CONTROL, edge, StrokeKind::Inside);
        }

        ui.spacing_mut().item_spacing.y = 0.0;
        self.show_grounds(ui, cx, place, idea, StepsFormat::usual(options));
        if !explanation.steps.is_empty() {
            let words = Words::of(cx, &msg!("heading-steps")).size(text::CONTROL);
            let heading = words.bold().tight().lay_out(ui, cx, ui.available_width());
            layout::row(ui, heading.size.y, |ui| {
                ui.add_space(gap::SMALL);
                heading.place(ui, cx);
            });
        }
        shown.inner
    }

    /// The numbered steps of an explanation, each with its diagram and its details.
    pub fn show_steps(&mut self, ui: &mut Ui, cx: &mut Cx, steps: &[Reason], format: StepsFormat) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let format = self.as_opened(format);
        let font_size = format.font_size;
        if let Some(offer) = format.offer_of_skipped() {
            self.shows_all_steps =
                row(ui, cx, RowLead::Nothing, &offer, font_size, false).clicked();
        }
        for index in format.shown(steps) {
            let step = &steps[index];
            let place = ReasonPlace::of_step(index + 1);
            let lead = RowLead::Number(place.step);
            let response = row(ui, cx, lead, &step.text, font_size, self.is_selected(place));
            self.respond(&response, place, step);
            self.show_grounds(ui, cx, place, step, format);
        }
        if let Some(offer) = format.offer_of_postponed() {
            self.shows_all_steps =
                row(ui, cx, RowLead::Nothing, &offer, font_size, false).clicked();
        }
    }

    /// `format` without the folds of steps that the user has opened. A playback opens every fold.
    fn as_opened(&self, format: StepsFormat) -> StepsFormat {
        if self.is_playing() {
            format.unfolded()
        } else if self.shows_all_steps {
            StepsFormat {
                skipped: 0,
                postponed: 0,
                ..format
            }
        } else {
            format
        }
    }

    /// The diagram and the list under the reason at `place`.
    fn show_grounds(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        place: ReasonPlace,
        reason: &Reason,
        format: StepsFormat,
    ) {
        if let Some(diagram) = &reason.diagram {
            show_diagram(ui, cx, diagram, format.font_size);
        }
        let (details, offer) = if self.unfolded.contains(&place) {
            format.unfolded().fold(reason)
        } else {
            format.fold(reason)
        };
        for (index, detail) in details.iter().enumerate() {
            self.show_detail(ui, cx, place.with_detail(index), detail, format);
        }
        let font_size = format.font_size - DETAIL_SMALLER_BY;
        if let Some(offer) = offer
            && row(ui, cx, RowLead::Indent, &offer, font_size, false).clicked()
        {
            self.unfolded.push(place);
        }
    }

    fn show_detail(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        place: ReasonPlace,
        detail: &Reason,
        format: StepsFormat,
    ) {
        let font_size = format.font_size - DETAIL_SMALLER_BY;
        let is_selected = self.is_selected(place);
        let Some(line) = OptionLine::lay_out(ui, cx, detail, format.options, font_size) else {
            let lead = RowLead::Detail(detail);
            let response = row(ui, cx, lead, &detail.text, font_size, is_selected);
            self.respond(&response, place, detail);
            return;
        };
        let shown = line.show(ui, cx, is_selected);
        self.respond(&shown.line, place, detail);
        if let Some(why) = shown.why {
            self.light_if_pointed(&why, &detail.marks, detail.frame.as_ref());
            if why.clicked() {
                self.asked = detail.option.clone();
                why.ctx.request_repaint();
            }
        }
    }
}

pub(super) fn diagram_scale(ui: &Ui, diagram: &Figure, font_size: f32) -> f32 {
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
