//! The form that orders a worksheet.

use egui::{Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, form_line};
use crate::export::{MOST_EXERCISES, MOST_VARIANTS, Paper, Worksheet};
use crate::figure::Ink;
use crate::games::{HARDEST, REGISTRY, parse_number};
use crate::play::{Question, Topic};
use crate::rules::Convention;
use crate::text::{Msg, ToMsg, msg};

pub struct WorksheetForm {
    games: Vec<bool>,
    convention: Convention,
    seed: String,
    sheet: Worksheet,
}

impl Default for WorksheetForm {
    fn default() -> Self {
        let questions = vec![Question::Outcome, Question::Move];
        let sheet = Worksheet {
            topics: Vec::new(),
            questions,
            level: 1,
            count: 8,
            variants: 1,
            seed: 0,
            title: String::new(),
            paper: Paper::A4,
            lang: Default::default(),
        };
        Self {
            games: (0..REGISTRY.len()).map(|index| index == 0).collect(),
            convention: Convention::Normal,
            seed: fastrand::u32(1..10_000).to_string(),
            sheet,
        }
    }
}

/// A number between − and +.
fn stepper(ui: &mut Ui, cx: &Cx, name: &Msg, value: &mut u32, most: u32) {
    *value -= u32::from(
        button("−")
            .quiet()
            .selected(true)
            .named(msg!("edit-less", name))
            .enabled(*value > 1)
            .clicked(ui, cx),
    );
    widgets::label(
        ui,
        cx,
        &value.to_msg(),
        style::font(text::CONTROL, true),
        Ink::Text,
    );
    *value += u32::from(
        button("+")
            .quiet()
            .selected(true)
            .named(msg!("edit-more", name))
            .enabled(*value < most)
            .clicked(ui, cx),
    );
}

impl WorksheetForm {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let rect = ui
            .allocate_space(vec2(
                ui.available_width(),
                (ui.ctx().content_rect().height() - 190.0).min(500.0),
            ))
            .1;
        widgets::scroll(ui, rect, "form", |ui| self.fields(ui, cx));
        let seed = parse_number(&self.seed)
            .ok()
            .and_then(|seed| u64::try_from(seed).ok());
        let chosen = REGISTRY
            .iter()
            .zip(&self.games)
            .filter(|(_, chosen)| **chosen);
        let topics: Vec<_> = chosen
            .map(|(game, _)| Topic::of(game).under(self.convention))
            .collect();
        ui.horizontal(|ui| {
            let ready = seed.is_some() && !topics.is_empty() && !self.sheet.questions.is_empty();
            if button(msg!("save"))
                .primary(true)
                .enabled(ready)
                .clicked(ui, cx)
            {
                cx.emit(Command::ChooseFile(FileAction::Worksheet(Worksheet {
                    topics,
                    seed: seed.unwrap_or(0),
                    lang: cx.lang,
                    ..self.sheet.clone()
                })));
            }
            widgets::label(
                ui,
                cx,
                &if ready {
                    msg!("sheet-help")
                } else {
                    msg!("sheet-incomplete")
                },
                style::font(text::SMALL, false),
                Ink::Muted,
            );
        });
    }

    fn fields(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let sheet = &mut self.sheet;
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.horizontal_wrapped(|ui| {
            for (game, chosen) in REGISTRY.iter().zip(&mut self.games) {
                *chosen ^= button(game.title())
                    .quiet()
                    .selected(*chosen)
                    .clicked(ui, cx);
            }
        });
        widgets::divider(ui, cx, ui.max_rect(), ui.cursor().top());
        form_line(ui, cx, &msg!("choose-question"), |ui, cx| {
            for question in Question::ALL {
                let chosen = sheet.questions.contains(&question);
                if button(question.title())
                    .quiet()
                    .selected(chosen)
                    .clicked(ui, cx)
                {
                    sheet.questions = Question::ALL
                        .into_iter()
                        .filter(|other| sheet.questions.contains(other) != (*other == question))
                        .collect();
                }
            }
        });
        form_line(ui, cx, &msg!("convention"), |ui, cx| {
            _ = widgets::choices(
                ui,
                cx,
                &mut self.convention,
                Convention::BOTH.map(|convention| (convention.name(), convention)),
            )
        });
        form_line(ui, cx, &msg!("difficulty"), |ui, cx| {
            _ = widgets::choices(
                ui,
                cx,
                &mut sheet.level,
                (0..=HARDEST).map(|level| ((level + 1).to_msg(), level)),
            )
        });
        form_line(ui, cx, &msg!("exercises"), |ui, cx| {
            stepper(ui, cx, &msg!("exercises"), &mut sheet.count, MOST_EXERCISES);
            ui.add_space(40.0);
            widgets::label(
                ui,
                cx,
                &msg!("variants"),
                style::font(text::CONTROL, false),
                Ink::Text,
            );
            ui.add_space(gap::ROOMY);
            stepper(
                ui,
                cx,
                &msg!("variants"),
                &mut sheet.variants,
                MOST_VARIANTS,
            );
        });
        form_line(ui, cx, &msg!("paper"), |ui, cx| {
            _ = widgets::choices(
                ui,
                cx,
                &mut sheet.paper,
                [
                    ("A4".to_msg(), Paper::A4),
                    ("Letter".to_msg(), Paper::Letter),
                ],
            )
        });
        form_line(ui, cx, &msg!("sheet-title-field"), |ui, cx| {
            _ = widgets::field(ui, cx, &mut sheet.title, &msg!("sheet-title-field"), 420.0)
        });
        form_line(ui, cx, &msg!("seed"), |ui, cx| {
            _ = widgets::field(ui, cx, &mut self.seed, &msg!("seed"), 160.0)
        });
    }
}
