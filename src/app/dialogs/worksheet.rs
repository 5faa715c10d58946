//! The form that orders a worksheet.

use std::ops::{Range, RangeInclusive};

use egui::{Ui, Vec2};

use super::parts::{CONTROL_ROW, flexible};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, form_line, layout};
use crate::export::{MOST_EXERCISES, MOST_VARIANTS, Paper, Worksheet};
use crate::figure::Ink;
use crate::games::{HARDEST, REGISTRY, parse_number};
use crate::play::{Question, Topic};
use crate::rules::Convention;
use crate::text::{Lang, Msg, ToMsg, msg};

const FIELDS_HEIGHTS: RangeInclusive<f32> = 120.0..=500.0;
const SPACE_BETWEEN_STEPPERS: f32 = 40.0;
const TITLE_WIDTH: f32 = 420.0;
const SEED_WIDTH: f32 = 160.0;

const DEFAULT_EXERCISES: u32 = 8;
/// The form starts with one of these seeds, which are short enough to note down.
const SUGGESTED_SEEDS: Range<u32> = 1..10_000;

/// What the user has chosen so far, which need not yet make a worksheet.
pub struct WorksheetForm {
    /// For each game of the registry, whether it is on the sheet.
    games: Vec<bool>,
    convention: Convention,
    /// As it was typed.
    seed: String,
    /// The other choices. Its topics, seed and language are filled in only when it is saved.
    sheet: Worksheet,
}

impl Default for WorksheetForm {
    fn default() -> Self {
        let sheet = Worksheet {
            topics: Vec::new(),
            questions: vec![Question::Outcome, Question::Move],
            level: 1,
            count: DEFAULT_EXERCISES,
            variants: 1,
            seed: 0,
            title: String::new(),
            paper: Paper::A4,
            lang: Lang::default(),
        };
        Self {
            games: (0..REGISTRY.len()).map(|index| index == 0).collect(),
            convention: Convention::Normal,
            seed: fastrand::u32(SUGGESTED_SEEDS).to_string(),
            sheet,
        }
    }
}

impl WorksheetForm {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        flexible(ui, FIELDS_HEIGHTS, CONTROL_ROW, |ui| {
            layout::scroll(ui, "form", |ui| self.show_fields(ui, cx));
        });
        ui.horizontal(|ui| self.show_save_button(ui, cx));
    }

    fn show_fields(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing = Vec2::splat(gap::TINY);
        ui.horizontal_wrapped(|ui| self.choose_games(ui, cx));
        widgets::divider(ui, cx);
        ui.add_space(gap::TINY);
        form_line(ui, cx, &msg!("choose-question"), |ui, cx| {
            self.choose_questions(ui, cx);
        });
        form_line(ui, cx, &msg!("convention"), |ui, cx| {
            let conventions = Convention::BOTH.map(|convention| (convention.name(), convention));
            widgets::choices(ui, cx, &mut self.convention, conventions);
        });
        form_line(ui, cx, &msg!("difficulty"), |ui, cx| {
            let levels = (0..=HARDEST).map(|level| ((level + 1).to_msg(), level));
            widgets::choices(ui, cx, &mut self.sheet.level, levels);
        });
        form_line(ui, cx, &msg!("exercises"), |ui, cx| {
            self.choose_counts(ui, cx);
        });
        form_line(ui, cx, &msg!("paper"), |ui, cx| {
            let papers = [
                ("A4".to_msg(), Paper::A4),
                ("Letter".to_msg(), Paper::Letter),
            ];
            widgets::choices(ui, cx, &mut self.sheet.paper, papers);
        });
        let title_name = msg!("sheet-title-field");
        form_line(ui, cx, &title_name, |ui, cx| {
            widgets::field(ui, cx, &mut self.sheet.title, &title_name, TITLE_WIDTH);
        });
        let seed_name = msg!("seed");
        form_line(ui, cx, &seed_name, |ui, cx| {
            widgets::field(ui, cx, &mut self.seed, &seed_name, SEED_WIDTH);
        });
    }

    fn choose_games(&mut self, ui: &mut Ui, cx: &Cx) {
        for (game, is_chosen) in REGISTRY.iter().zip(&mut self.games) {
            let toggle = button(game.title()).quiet().selected(*is_chosen);
            if toggle.clicked(ui, cx) {
                *is_chosen = !*is_chosen;
            }
        }
    }

    fn choose_questions(&mut self, ui: &mut Ui, cx: &Cx) {
        for question in Question::ALL {
            let is_chosen = self.sheet.questions.contains(&question);
            let toggle = button(question.title()).quiet().selected(is_chosen);
            if toggle.clicked(ui, cx) {
                self.toggle_question(question);
            }
        }
    }

    /// The questions stay in the order of `Question::ALL`, so that the sheet does not depend on
    /// the order of the clicks.
    fn toggle_question(&mut self, toggled: Question) {
        let is_chosen_now = |question: &Question| {
            let was_chosen = self.sheet.questions.contains(question);
            if *question == toggled {
                !was_chosen
            } else {
                was_chosen
            }
        };
        self.sheet.questions = Question::ALL.into_iter().filter(is_chosen_now).collect();
    }

    /// How many exercises a sheet has, and how many variants of it are made.
    fn choose_counts(&mut self, ui: &mut Ui, cx: &Cx) {
        let sheet = &mut self.sheet;
        stepper(ui, cx, &msg!("exercises"), &mut sheet.count, MOST_EXERCISES);
        ui.add_space(SPACE_BETWEEN_STEPPERS);
        let name = msg!("variants");
        widgets::label(ui, cx, &name, style::regular(text::CONTROL), Ink::Text);
        ui.add_space(gap::MEDIUM);
        stepper(ui, cx, &name, &mut sheet.variants, MOST_VARIANTS);
    }

    fn show_save_button(&self, ui: &mut Ui, cx: &mut Cx) {
        let seed = self.parsed_seed();
        let is_complete =
            seed.is_some() && self.games.contains(&true) && !self.sheet.questions.is_empty();
        let save = button(msg!("save")).primary(true).enabled(is_complete);
        if save.clicked(ui, cx) {
            let sheet = Worksheet {
                topics: self.topics(),
                seed: seed.unwrap_or(0),
                lang: cx.lang,
                ..self.sheet.clone()
            };
            cx.emit(Command::ChooseFile(FileAction::Worksheet(sheet)));
        }
        let help = if is_complete {
            msg!("sheet-help")
        } else {
            msg!("sheet-incomplete")
        };
        widgets::label(ui, cx, &help, style::regular(text::SMALL), Ink::Muted);
    }

    /// `None` if what was typed is not a number, or is too large.
    fn parsed_seed(&self) -> Option<u64> {
        let number = parse_number(&self.seed).ok()?;
        u64::try_from(number).ok()
    }

    fn topics(&self) -> Vec<Topic> {
        let mut topics = Vec::new();
        for (game, is_chosen) in REGISTRY.iter().zip(&self.games) {
            if *is_chosen {
                topics.push(Topic::of(game).under(self.convention));
            }
        }
        topics
    }
}

/// A number from 1 to `most`, between − and +.
fn stepper(ui: &mut Ui, cx: &Cx, name: &Msg, value: &mut u32, most: u32) {
    let step_button = |sign: &str| button(sign).quiet().selected(true);
    let less = step_button("−").named(msg!("edit-less", name));
    if less.enabled(*value > 1).clicked(ui, cx) {
        *value -= 1;
    }
    let font = style::bold(text::CONTROL);
    widgets::label(ui, cx, &value.to_msg(), font, Ink::Text);
    let more = step_button("+").named(msg!("edit-more", name));
    if more.enabled(*value < most).clicked(ui, cx) {
        *value += 1;
    }
}
