//! Setting the steps of an explanation so that they are all seen at once.

use std::ops::Range;

use egui::Ui;

use super::option::{OptionLine, OptionStyle};
use super::row::{self, RowLead};
use super::steps::{DETAIL_SMALLER_BY, diagram_scale};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::rules::explanation::{Concept, Reason};
use crate::text::{Msg, msg};

const FONT_SIZES: [f32; 3] = [text::BODY, text::CONTROL, text::SMALL];
/// The lines of a list that are worth smaller type.
const FIRST_FEW: usize = 3;

/// How the steps are set.
#[derive(Clone, Copy)]
pub struct StepsFormat {
    pub(super) font_size: f32,
    pub(super) options: OptionStyle,
    /// The lines of a list after so many wait for a click.
    pub(super) longest_open_list: usize,
    /// So many of the first steps wait for a click.
    pub(super) skipped: usize,
    /// So many of the last steps wait for a click.
    pub(super) postponed: usize,
}

impl StepsFormat {
    /// For where the steps may scroll.
    pub fn usual(options: OptionStyle) -> Self {
        Self {
            font_size: text::CONTROL,
            options,
            longest_open_list: usize::MAX,
            skipped: 0,
            postponed: 0,
        }
    }

    /// To make `steps` fit `height`, the type gets smaller first. Then the working of a value is
    /// folded, or the ends of the lists, or the later steps, and at last whole lists. Where not
    /// even the first step fits, all are shown, and scroll.
    pub fn fitted(self, ui: &Ui, cx: &mut Cx, steps: &[Reason], height: f32) -> Self {
        let mut formats = self.in_each_size();
        formats.extend(self.skipping(steps));
        formats.extend(self.folding(steps));
        formats.extend(self.postponing(steps, &[FIRST_FEW, 1]));
        formats.extend(self.postponing(steps, &[0]));
        formats
            .into_iter()
            .find(|format| format.fits(ui, cx, steps, height))
            .unwrap_or(self)
    }

    /// The same type, with nothing folded.
    pub(super) fn unfolded(self) -> Self {
        Self {
            font_size: self.font_size,
            ..Self::usual(self.options)
        }
    }

    /// The indices of the steps that are on show.
    pub(super) fn shown(self, steps: &[Reason]) -> Range<usize> {
        self.skipped..steps.len().saturating_sub(self.postponed)
    }

    /// The line that stands for the first steps, if they are folded.
    pub(super) fn offer_of_skipped(self) -> Option<Msg> {
        (self.skipped > 0).then(|| msg!("unfold-steps", n = self.skipped))
    }

    /// The line that stands for the last steps, if they are folded.
    pub(super) fn offer_of_postponed(self) -> Option<Msg> {
        (self.postponed > 0).then(|| msg!("unfold-later-steps", n = self.postponed))
    }

    /// The details of `step` that are on show, and the line that stands for any others.
    pub(super) fn fold(self, step: &Reason) -> (&[Reason], Option<Msg>) {
        match step.details.split_at_checked(self.longest_open_list) {
            Some((shown, rest)) if !rest.is_empty() => {
                (shown, Some(msg!("unfold-list", n = rest.len())))
            }
            _ => (&step.details, None),
        }
    }

    fn in_each_size(self) -> Vec<Self> {
        FONT_SIZES
            .map(|font_size| Self { font_size, ..self })
            .into()
    }

    /// With more and more of the first steps folded into one line, where they work out a canonical
    /// form. The last two always stay.
    fn skipping(self, steps: &[Reason]) -> Vec<Self> {
        let simplifies = |step: &Reason| step.concepts.has(Concept::CanonicalForm);
        if !steps.iter().any(simplifies) {
            return Vec::new();
        }
        (2..steps.len().saturating_sub(1))
            .flat_map(|skipped| Self { skipped, ..self }.in_each_size())
            .collect()
    }

    /// With fewer and fewer lines of each list. The type gets small only to keep the first few.
    fn folding(self, steps: &[Reason]) -> Vec<Self> {
        let lengths = steps.iter().map(|step| step.details.len());
        let longest = lengths.max().unwrap_or(0);
        let folded = |font_size| {
            move |longest_open_list| Self {
                font_size,
                longest_open_list,
                ..self
            }
        };
        let in_usual_type = (FIRST_FEW..longest).rev().map(folded(text::CONTROL));
        let in_small_type = (1..longest).rev().map(folded(text::SMALL));
        in_usual_type.chain(in_small_type).collect()
    }

    /// With more and more of the last steps folded into one line, and lists of each of these
    /// lengths. The first step always stays.
    fn postponing(self, steps: &[Reason], lengths: &[usize]) -> Vec<Self> {
        let mut formats = Vec::new();
        for postponed in 0..steps.len() {
            formats.extend(lengths.iter().map(|&longest_open_list| Self {
                font_size: text::SMALL,
                longest_open_list,
                postponed,
                ..self
            }));
        }
        formats
    }

    fn fits(self, ui: &Ui, cx: &mut Cx, steps: &[Reason], mut room: f32) -> bool {
        let offers = [self.offer_of_skipped(), self.offer_of_postponed()];
        for offer in offers.iter().flatten() {
            room -= row::height(ui, cx, RowLead::Nothing, offer, self.font_size);
        }
        for index in self.shown(steps) {
            room -= self.height_of_step(ui, cx, index + 1, &steps[index]);
            if room < 0.0 {
                return false;
            }
        }
        true
    }

    fn height_of_step(self, ui: &Ui, cx: &mut Cx, number: usize, step: &Reason) -> f32 {
        let size = self.font_size;
        let detail_size = size - DETAIL_SMALLER_BY;
        let mut height = row::height(ui, cx, RowLead::Number(number), &step.text, size);
        if let Some(diagram) = &step.diagram {
            height += diagram.size.y * diagram_scale(ui, diagram, size) + gap::TINY;
        }
        let (details, offer) = self.fold(step);
        for detail in details {
            height += match OptionLine::lay_out(ui, cx, detail, self.options, detail_size) {
                Some(line) => line.height(),
                None => row::height(ui, cx, RowLead::Detail(detail), &detail.text, detail_size),
            };
        }
        if let Some(offer) = offer {
            height += row::height(ui, cx, RowLead::Indent, &offer, detail_size);
        }
        height
    }
}
