//! "Add to lesson": building a lesson from the sandbox's positions.

use egui::{Align, Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::screens::sandbox::SandboxScreen;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::figure::Ink;
use crate::lesson::{Draft, Purpose};
use crate::text::{Msg, msg};

#[derive(Default)]
pub struct AddToLesson {
    pub draft: Draft,
    /// Whether the draft may have changed since this was last reset.
    pub was_shown: bool,
    caption: String,
    refusal: Option<Msg>,
}

impl AddToLesson {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, sandbox: &SandboxScreen) {
        self.was_shown = true;
        let now = sandbox.game.now();
        widgets::label(
            ui,
            cx,
            &msg!(
                "draft-position",
                position = crate::text::abridge(&now.position.to_string(), 60)
            ),
            style::font(text::CONTROL, false),
            Ink::Muted,
        );
        widgets::field(
            ui,
            cx,
            &mut self.caption,
            &msg!("caption"),
            ui.available_width(),
        );
        ui.horizontal(|ui| {
            widgets::label(
                ui,
                cx,
                &msg!("add-as"),
                style::font(text::CONTROL, false),
                Ink::Text,
            );
            for purpose in Purpose::ALL {
                if button(purpose.title()).clicked(ui, cx) {
                    self.refusal = self
                        .draft
                        .add(purpose, &self.caption, now, sandbox.level, sandbox.view)
                        .err();
                    self.caption.retain(|_| self.refusal.is_some());
                }
            }
        });
        if let Some(refusal) = &self.refusal {
            Words::of(cx, refusal).size(text::LIST).bold().show(ui, cx);
        }
        let list = ui
            .allocate_space(vec2(
                ui.available_width(),
                (ui.ctx().content_rect().height() - 400.0).clamp(90.0, 260.0),
            ))
            .1;
        ui.painter().rect_stroke(
            list,
            8.0,
            (1.0, cx.colour(Ink::Line)),
            egui::StrokeKind::Inside,
        );
        widgets::scroll(ui, list.shrink(gap::TIGHT), "steps", |ui| {
            self.steps(ui, cx)
        });
        if self.draft.has_own_title() {
            widgets::field(
                ui,
                cx,
                &mut self.draft.title,
                &msg!("draft-title"),
                ui.available_width(),
            );
        }
        ui.horizontal(|ui| {
            let any = !self.draft.steps.is_empty();
            if button(msg!("save"))
                .primary(true)
                .enabled(any)
                .clicked(ui, cx)
            {
                cx.emit(Command::SaveDraft);
            }
            for (text, command, enabled) in [
                (
                    msg!("save-as"),
                    Command::ChooseFile(FileAction::SaveDraft),
                    any,
                ),
                (msg!("present"), Command::PresentDraft, any),
                (
                    msg!("draft-open"),
                    Command::ChooseFile(FileAction::OpenDraft),
                    true,
                ),
                (msg!("draft-new"), Command::NewDraft, any),
            ] {
                if button(text).enabled(enabled).clicked(ui, cx) {
                    cx.emit(command);
                }
            }
        });
    }

    fn steps(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (steps, mut swapped, mut removed) = (&mut self.draft.steps, None, None);
        if steps.is_empty() {
            Words::of(cx, &msg!("draft-empty")).aside().show(ui, cx);
        }
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        for (index, (_, step)) in steps.iter().enumerate() {
            let (rect, n) = (
                ui.allocate_space(vec2(ui.available_width(), 36.0)).1,
                index + 1,
            );
            let room = widgets::row(ui, rect, &step.id, Align::Max, |ui| {
                removed = removed.or(button("×")
                    .quiet()
                    .named(msg!("step-remove", n))
                    .clicked(ui, cx)
                    .then_some(index));
                swapped = swapped.or(button("↓")
                    .quiet()
                    .named(msg!("step-down", n))
                    .enabled(n < steps.len())
                    .clicked(ui, cx)
                    .then_some(index));
                swapped = swapped.or(button("↑")
                    .quiet()
                    .named(msg!("step-up", n))
                    .enabled(n > 1)
                    .clicked(ui, cx)
                    .then(|| index - 1));
                ui.available_rect_before_wrap()
            });
            let parts = [
                Purpose::of(step).map(|purpose| cx.say(&purpose.title())),
                step.position.as_ref().map(ToString::to_string),
                Some(step.text.plain(cx.lang)),
            ];
            let text = Msg::Raw(format!(
                "  {n}.  {}",
                parts
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join("  ·  ")
            ));
            widgets::row(ui, room, &step.id, Align::Min, |ui| {
                widgets::label(ui, cx, &text, style::font(text::COMPACT, false), Ink::Text)
            });
        }
        swapped
            .into_iter()
            .for_each(|index| steps.swap(index, index + 1));
        removed
            .into_iter()
            .for_each(|index| drop(steps.remove(index)));
    }
}
