//! The reason for a verdict: the idea, and then the steps, set so that the column need not scroll.

use egui::{Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{ReasonList, StepsFormat};
use crate::app::widgets::{self, Callout};
use crate::rules::explanation::Reason;
use crate::play::Ply;
use crate::text::{Lang, Msg, msg};

/// The way that the reason was last set. Finding it lays the steps out many times, so it is kept.
#[derive(Default)]
pub struct FittedReason {
    last: Option<(ReasonInRoom, ReasonFormat)>,
}

/// All that decides how a reason is set.
#[derive(PartialEq)]
struct ReasonInRoom {
    /// Of the steps and of their details.
    texts: Vec<Msg>,
    lang: Lang,
    room: Vec2,
    /// What the idea would take of that room.
    idea_height: f32,
    /// Whether its first steps only work out the value that the verdict shows.
    begins_with_value: bool,
}

/// How a reason is set.
#[derive(Clone, Copy)]
struct ReasonFormat {
    has_idea: bool,
    steps: StepsFormat,
}

impl FittedReason {
    /// `height` is the room that is left in view.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        list: &mut ReasonList,
        ply: &Ply,
        height: f32,
    ) {
        let Some(analysis) = ply.analysis() else {
            return;
        };
        let explanation = &analysis.explanation;
        // The idea is what the winner aims for.
        let can_win = ply.winner_with_best_play() == Some(ply.player) && !ply.is_over();
        let idea = can_win.then(|| {
            let words = Words::of(cx, &msg!("the-idea", idea = explanation.idea));
            let width = ui.available_width() - Callout::EXTRA_SIZE.x;
            words.size(text::CONTROL).tight().lay_out(ui, cx, width)
        });
        let steps = &explanation.steps;
        let lines = steps
            .iter()
            .flat_map(|step| [step].into_iter().chain(&step.details));
        let reason = ReasonInRoom {
            texts: lines.map(|line| line.text.clone()).collect(),
            lang: cx.lang,
            begins_with_value: analysis.canonical.is_some(),
            room: vec2(ui.available_width(), height),
            idea_height: idea
                .as_ref()
                .map_or(0.0, |page| page.size.y + Callout::EXTRA_SIZE.y + gap::SMALL),
        };
        let format = match &self.last {
            Some((before, format)) if *before == reason => *format,
            _ => reason.best_format(ui, cx, steps),
        };
        self.last = Some((reason, format));

        if let Some(idea) = idea.filter(|_| format.has_idea) {
            widgets::callout(ui, cx, Callout::Hint, |ui, cx| idea.place(ui, cx));
        }
        list.show_steps(ui, cx, steps, format.steps);
    }
}

impl ReasonInRoom {
    /// To make the steps fit, the type gets smaller first, then the idea goes, and then lists or the
    /// working of a value are folded. What cannot fit at all is shown whole, and scrolls.
    fn best_format(&self, ui: &Ui, cx: &mut Cx, steps: &[Reason]) -> ReasonFormat {
        let fold = if self.begins_with_value {
            StepsFormat::skipping
        } else {
            StepsFormat::folding
        };
        for fit in [StepsFormat::fitting, fold] {
            if let Some(steps) = fit(ui, cx, steps, self.room.y - self.idea_height) {
                return ReasonFormat {
                    has_idea: true,
                    steps,
                };
            }
            if let Some(steps) = fit(ui, cx, steps, self.room.y) {
                return ReasonFormat {
                    has_idea: false,
                    steps,
                };
            }
        }
        ReasonFormat {
            has_idea: true,
            steps: StepsFormat::USUAL,
        }
    }
}
