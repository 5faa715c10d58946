//! Setting the steps of an explanation so that they are all seen at once.

use egui::Ui;

use super::row::{self, RowLead};
use super::{DETAIL_SMALLER_BY, diagram_scale};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::rules::explanation::Reason;
use crate::text::{Msg, msg};

const FONT_SIZES: [f32; 3] = [text::BODY, text::CONTROL, text::SMALL];

/// How the steps are set.
#[derive(Clone, Copy)]
pub struct StepsFormat {
    pub(super) font_size: f32,
    /// The lines of a list after so many wait for a click.
    longest_open_list: usize,
    /// So many of the first steps wait for a click.
    pub(super) skipped: usize,
}

impl StepsFormat {
    /// For where the steps may scroll.
    pub const USUAL: Self = Self {
        font_size: text::CONTROL,
        longest_open_list: usize::MAX,
        skipped: 0,
    };

    /// The largest type in which `steps` fit `height`, with all their lists open.
    pub fn fitting(ui: &Ui, cx: &mut Cx, steps: &[Reason], height: f32) -> Option<Self> {
        Self::USUAL.sized_to_fit(ui, cx, steps, height)
    }

    /// As `fitting`, with as many lines of each list as there is room for. The type gets small only
    /// to keep the first few.
    pub fn folding(ui: &Ui, cx: &mut Cx, steps: &[Reason], height: f32) -> Option<Self> {
        const FIRST_FEW: usize = 3;
        let longest = steps.iter().map(|step| step.details.len()).max()?;
        let folded = |font_size| {
            move |longest_open_list| Self {
                font_size,
                longest_open_list,
                skipped: 0,
            }
        };
        let in_usual_type = (FIRST_FEW..longest).rev().map(folded(text::CONTROL));
        let in_small_type = (0..longest).rev().map(folded(text::SMALL));
        let mut formats = in_usual_type.chain(in_small_type);
        formats.find(|format| format.fits(ui, cx, steps, height))
    }

    /// As `fitting`, with as few of the first steps folded into one line as will do. The last two
    /// always stay.
    pub fn skipping(ui: &Ui, cx: &mut Cx, steps: &[Reason], height: f32) -> Option<Self> {
        (2..steps.len().saturating_sub(1)).find_map(|skipped| {
            let shortened = Self {
                skipped,
                ..Self::USUAL
            };
            shortened.sized_to_fit(ui, cx, steps, height)
        })
    }

    /// The line that stands for the first steps, if they are folded.
    pub(super) fn offer_of_skipped(self) -> Option<Msg> {
        (self.skipped > 0).then(|| msg!("unfold-steps", n = self.skipped))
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

    fn sized_to_fit(self, ui: &Ui, cx: &mut Cx, steps: &[Reason], height: f32) -> Option<Self> {
        let mut formats = FONT_SIZES
            .into_iter()
            .map(|font_size| Self { font_size, ..self });
        formats.find(|format| format.fits(ui, cx, steps, height))
    }

    fn fits(self, ui: &Ui, cx: &mut Cx, steps: &[Reason], mut room: f32) -> bool {
        let size = self.font_size;
        let detail_size = size - DETAIL_SMALLER_BY;
        if let Some(offer) = self.offer_of_skipped() {
            room -= row::height(ui, cx, RowLead::Nothing, &offer, size);
        }
        for (index, step) in steps.iter().enumerate().skip(self.skipped) {
            room -= row::height(ui, cx, RowLead::Number(index + 1), &step.text, size);
            if let Some(diagram) = &step.diagram {
                room -= diagram.size.y * diagram_scale(ui, diagram, size) + gap::TINY;
            }
            let (details, offer) = self.fold(step);
            for detail in details {
                room -= row::height(ui, cx, RowLead::Detail(detail), &detail.text, detail_size);
            }
            if let Some(offer) = offer {
                room -= row::height(ui, cx, RowLead::Indent, &offer, detail_size);
            }
            if room < 0.0 {
                return false;
            }
        }
        true
    }
}
