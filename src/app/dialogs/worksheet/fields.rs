//! The controls on each tab of the form.

use egui::Ui;

use super::choices::{Choices, TypedGrid};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, LONGEST_IN_FIELD, button, form_line, layout};
use crate::export::{GridLabels, MOST_EXERCISES, MOST_GRIDS, MOST_VARIANTS, Paper};
use crate::figure::Ink;
use crate::games::{HARDEST, REGISTRY};
use crate::play::Question;
use crate::rules::{Convention, Position};
use crate::text::{Msg, ToMsg, abridge, msg};

const WIDEST_FIELD: f32 = 420.0;
const SEED_WIDTH: f32 = 160.0;
const LARGEST_NUMBER_WIDTH: f32 = 64.0;
/// In characters.
const LONGEST_RULE_NAME: usize = 24;
/// It suits a strip and a grid alike.
const FIRST_LARGEST_NUMBER: u32 = 10;

impl Choices {
    /// The exercises that are drawn at random.
    pub fn show_games(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.horizontal_wrapped(|ui| self.choose_games(ui, cx));
        let names = self.rule_names(cx);
        form_line(ui, cx, &msg!("paper-own-rules"), |ui, cx| {
            for name in names {
                self.choose_rule(ui, cx, name);
            }
        });
        widgets::divider(ui, cx);
        ui.add_space(gap::TINY);
        form_line(ui, cx, &msg!("exercises"), |ui, cx| {
            stepper(ui, cx, &msg!("exercises"), &mut self.count, MOST_EXERCISES);
        });
        form_line(ui, cx, &msg!("difficulty"), |ui, cx| {
            let levels = (0..=HARDEST).map(|level| ((level + 1).to_msg(), level));
            widgets::choices(ui, cx, &mut self.level, levels);
        });
        self.show_questions(ui, cx);
        form_line(ui, cx, &msg!("convention"), |ui, cx| {
            let conventions = Convention::BOTH.map(|convention| (convention.name(), convention));
            widgets::choices(ui, cx, &mut self.convention, conventions);
        });
    }

    /// The teacher's own positions. `on_board` is the sandbox's.
    pub fn show_positions(&mut self, ui: &mut Ui, cx: &mut Cx, on_board: &Position) {
        Words::of(cx, &msg!("paper-positions-help"))
            .aside()
            .show(ui, cx);
        ui.horizontal_wrapped(|ui| {
            if button(msg!("paper-add-sandbox")).clicked(ui, cx) {
                self.add_if_short(cx, on_board);
            }
            self.offer_no_games(ui, cx);
        });
        widgets::code(ui, cx, &mut self.positions, &msg!("paper-positions-field"));
        self.show_questions(ui, cx);
    }

    pub fn show_grids(&mut self, ui: &mut Ui, cx: &mut Cx) {
        Words::of(cx, &msg!("paper-grids-help"))
            .aside()
            .show(ui, cx);
        let mut removed = None;
        for (index, grid) in self.grids.iter_mut().enumerate() {
            if ui.push_id(index, |ui| grid.show(ui, cx, index + 1)).inner {
                removed = Some(index);
            }
            ui.add_space(gap::SMALL);
        }
        if let Some(index) = removed {
            self.grids.remove(index);
        }
        ui.horizontal_wrapped(|ui| {
            let add = button(msg!("paper-add-grid")).id("add a grid");
            if add.enabled(self.grids.len() < MOST_GRIDS).clicked(ui, cx) {
                self.grids.push(TypedGrid {
                    // The first game's P-positions make a pattern that a beginner can find.
                    game: format!("{} _", REGISTRY[0].id),
                    largest: FIRST_LARGEST_NUMBER.to_string(),
                    labels: GridLabels::Outcomes,
                });
            }
            self.offer_no_games(ui, cx);
        });
    }

    /// What holds for the whole sheet.
    pub fn show_page(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let title_name = msg!("sheet-title-field");
        form_line(ui, cx, &title_name, |ui, cx| {
            let width = (layout::room(ui).x - SCROLL_BAR_ROOM).min(WIDEST_FIELD);
            widgets::field(ui, cx, &mut self.title, &title_name, width);
        });
        form_line(ui, cx, &msg!("paper"), |ui, cx| {
            let papers = [
                ("A4".to_msg(), Paper::A4),
                ("Letter".to_msg(), Paper::Letter),
            ];
            widgets::choices(ui, cx, &mut self.paper, papers);
        });
        form_line(ui, cx, &msg!("variants"), |ui, cx| {
            stepper(ui, cx, &msg!("variants"), &mut self.variants, MOST_VARIANTS);
        });
        let seed_name = msg!("seed");
        form_line(ui, cx, &seed_name, |ui, cx| {
            widgets::field(ui, cx, &mut self.seed, &seed_name, SEED_WIDTH);
        });
        Words::of(cx, &msg!("paper-page-help")).aside().show(ui, cx);
    }

    fn choose_games(&mut self, ui: &mut Ui, cx: &Cx) {
        let none = button(msg!("paper-no-game")).quiet();
        if none.selected(!self.has_topics()).clicked(ui, cx) {
            self.clear_topics();
        }
        for (game, is_chosen) in REGISTRY.iter().zip(&mut self.games) {
            let toggle = button(game.title()).quiet().selected(*is_chosen);
            if toggle.clicked(ui, cx) {
                *is_chosen = !*is_chosen;
            }
        }
    }

    fn choose_rule(&mut self, ui: &mut Ui, cx: &Cx, name: String) {
        let is_chosen = self.rules.contains(&name);
        let toggle = button(abridge(&name, LONGEST_RULE_NAME)).quiet();
        if !toggle.selected(is_chosen).clicked(ui, cx) {
            return;
        }
        if is_chosen {
            self.rules.remove(&name);
        } else {
            self.rules.insert(name);
        }
    }

    /// Saves a visit to the first tab, for a sheet that is to be all the teacher's own.
    fn offer_no_games(&mut self, ui: &mut Ui, cx: &Cx) {
        let leave_out = button(msg!("paper-only-own")).quiet();
        if self.has_topics() && leave_out.clicked(ui, cx) {
            self.clear_topics();
        }
    }

    /// A position that would make the field slow is refused, as such a paste is.
    fn add_if_short(&mut self, cx: &mut Cx, position: &Position) {
        let fits = position.parts.len() < LONGEST_IN_FIELD
            && self.positions.len() + position.to_string().len() < LONGEST_IN_FIELD;
        if fits {
            self.add_position(position);
        } else {
            cx.emit(Command::Tell(msg!("paper-position-too-long")));
        }
    }

    fn show_questions(&mut self, ui: &mut Ui, cx: &mut Cx) {
        form_line(ui, cx, &msg!("choose-question"), |ui, cx| {
            for question in Question::ALL {
                let is_chosen = self.questions.contains(&question);
                let toggle = button(question.title()).quiet().selected(is_chosen);
                if toggle.clicked(ui, cx) {
                    self.toggle_question(question);
                }
            }
        });
    }

    /// The questions stay in order, so that the sheet does not depend on the order of the clicks.
    fn toggle_question(&mut self, toggled: Question) {
        if self.questions.contains(&toggled) {
            self.questions.retain(|&question| question != toggled);
        } else {
            self.questions.push(toggled);
            self.questions.sort();
        }
    }
}

impl TypedGrid {
    /// Returns whether it is to be removed.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, number: usize) -> bool {
        let mut is_removed = false;
        let name = msg!("paper-grid", n = number);
        form_line(ui, cx, &name, |ui, cx| {
            let remove = button("×")
                .quiet()
                .named(msg!("paper-remove-grid", n = number));
            let beside = remove.measure(ui, cx) + gap::SMALL + SCROLL_BAR_ROOM;
            let width = (layout::room(ui).x - beside).min(WIDEST_FIELD);
            widgets::field(ui, cx, &mut self.game, &name, width);
            is_removed = remove.clicked(ui, cx);
        });
        form_line(ui, cx, &msg!("paper-up-to"), |ui, cx| {
            let name = msg!("paper-grid-largest", n = number);
            widgets::field(ui, cx, &mut self.largest, &name, LARGEST_NUMBER_WIDTH);
            ui.add_space(gap::MEDIUM);
            let labels = [
                (msg!("paper-outcomes"), GridLabels::Outcomes),
                (msg!("paper-values"), GridLabels::Values),
            ];
            widgets::choices(ui, cx, &mut self.labels, labels);
        });
        is_removed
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
