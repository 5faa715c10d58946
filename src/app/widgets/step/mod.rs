//! One step on screen: the prose beside it, and the work on the board. Lessons and practice both show steps.

mod answers;
mod code;
mod labelling;
mod sorting;

use egui::{Align, Rect, Ui, vec2};

use super::board::Board;
use super::charts::Charts;
use super::game_board::{Action, BoardSetup, GameBoard};
use super::prose::Words;
use super::reasons::Reasons;
use super::{button, cut_bottom, cut_top, turns};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::{style, widgets};
use crate::figure::{Ink, Mark};
use crate::lesson::{Attempt, Kind, Task, Text};
use crate::rules::{Move, Position};
use crate::scene::{Aid, Aids};
use crate::tables::Survey;
use crate::text::{Msg, msg};

/// What a presenter decides in place of the attempt.
pub struct Framing {
    pub aids: Aids,
    pub lit: Vec<Mark>,
    /// How many of the figure's secrets are on show.
    pub cells: usize,
    pub names: [Msg; 2],
    pub picked: Option<Move>,
}

#[derive(Default)]
pub struct StepView {
    pub framing: Option<Framing>,
    /// How many secrets the figure had when it was last presented.
    pub secrets: usize,
    game_board: GameBoard,
    reasons: Reasons,
    charts: Charts,
    board: Board,
    number: String,
    python: bool,
    notes_open: bool,
    /// The prose's height when it was last shown; what makes it grow is scrolled into view.
    height: Option<f32>,
}

/// The room for prose, and the card beside it.
pub fn columns(mut rect: Rect) -> (Rect, Rect) {
    let width = (rect.width() * 0.33).clamp(300.0, 470.0);
    let prose = widgets::cut_left(&mut rect, width);
    (
        prose
            .with_min_x(prose.left() + 8.0)
            .with_max_x(prose.right() - 18.0),
        rect,
    )
}

impl StepView {
    pub fn prose(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, attempt: &mut Attempt) {
        let step = attempt.step.clone();
        widgets::scroll(ui, rect, &format!("prose {}", step.id), |ui| {
            ui.set_width(rect.width() - 12.0);
            if let Some(title) = &step.title {
                Words::text(cx, title)
                    .size(text::HEADING)
                    .bold()
                    .show(ui, cx);
                ui.add_space(-4.0);
            }
            Words::text(cx, &step.text).show(ui, cx);
            ui.add_space(gap::TIGHT);
            let latest = responses(ui, cx, attempt);
            let height = ui.min_rect().height();
            if let Some(latest) = latest.filter(|_| {
                self.height
                    .is_some_and(|before| (before - height).abs() > 1.0)
            }) {
                ui.scroll_to_rect(
                    latest.with_max_y(latest.bottom().min(latest.top() + rect.height() - 16.0)),
                    None,
                );
            }
            self.height = Some(height);
            if let Some(notes) = &step.notes {
                // Notes may hold the answers.
                self.notes_open ^= button(msg!("teachers-notes"))
                    .selected(self.notes_open)
                    .clicked(ui, cx);
                if self.notes_open {
                    widgets::callout(ui, cx, Ink::Muted, |ui, cx| {
                        Words::text(cx, notes).size(text::LIST).show(ui, cx)
                    });
                }
            }
            let analysis = attempt.game.as_ref().and_then(|game| game.now().analysis());
            if let Some(analysis) = analysis.filter(|_| attempt.aids().has(Aid::Reason)) {
                Words::of(cx, &msg!("engine-says"))
                    .aside()
                    .bold()
                    .show(ui, cx);
                self.reasons
                    .steps(ui, cx, &analysis.explanation.steps, 16.0);
            }
        });
    }

    /// What is on the card, for export.
    pub fn picture(&self, attempt: &Attempt) -> Option<super::picture::Picture> {
        match (&attempt.task, &attempt.game) {
            (Task::Labelling(labelling), _) => {
                let [plain, solved] = [false, true].map(|all| {
                    labelling
                        .table
                        .figure(|index| all || labelling.filled[index], 2.0)
                });
                Some(super::picture::Picture::of_table(plain, solved))
            }
            (_, Some(game)) => Some(super::picture::Picture::of_game(game, attempt.step.view)),
            _ => self.charts.picture(),
        }
    }

    /// Returns a position that was clicked in a plot.
    pub fn work(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        card: Rect,
        attempt: &mut Attempt,
    ) -> Option<Position> {
        widgets::card(ui, cx, card);
        let (step, mut rect) = (attempt.step.clone(), card.shrink2(vec2(24.0, 14.0)));
        let lit = attempt.hints().1;
        match (&step.kind, &attempt.task) {
            (Kind::Code(sample), _) => code::show(ui, cx, rect, sample, &mut self.python),
            (
                Kind::Plot {
                    families,
                    chart,
                    to,
                },
                _,
            ) => {
                let surveys: Vec<_> = families
                    .iter()
                    .map(|family| Survey {
                        family: family.clone(),
                        chart: *chart,
                        to: *to,
                        slice: 0,
                    })
                    .collect();
                if self.framing.is_none() {
                    widgets::within(ui, cut_bottom(&mut rect, 24.0), "help", |ui| {
                        Words::of(cx, &msg!("plot-help")).aside().show(ui, cx)
                    });
                }
                self.charts.limit = self.framing.as_ref().map(|framing| framing.cells);
                let clicked = self.charts.show(ui, cx, rect, &surveys, None);
                self.secrets = self.charts.secrets();
                return clicked;
            }
            (_, Task::Labelling(_)) => labelling::show(
                ui,
                cx,
                rect,
                attempt,
                &mut self.board,
                &lit,
                self.framing.is_some(),
            ),
            (_, Task::Sorting(_)) => sorting::show(ui, cx, rect, attempt),
            (_, Task::Preparing(_)) => {
                if let Some(status) = attempt.status() {
                    widgets::row(ui, cut_top(&mut rect, 40.0), "status", Align::Min, |ui| {
                        widgets::searching(ui, cx, &status)
                    });
                }
            }
            _ => self.question(ui, cx, card, attempt, lit),
        }
        None
    }

    /// A board, a card or both, over the buttons that answer.
    fn question(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        card: Rect,
        attempt: &mut Attempt,
        mut lit: Vec<Mark>,
    ) {
        let (step, mut rect) = (attempt.step.clone(), card);
        let (framing, text_size) = (
            self.framing.as_ref(),
            if self.framing.is_some() {
                20.0
            } else {
                text::BODY
            },
        );
        let footer =
            (attempt.game.is_some() && framing.is_none()).then(|| cut_bottom(&mut rect, 54.0));
        rect = rect.shrink2(vec2(24.0, 10.0));
        let heading = attempt.game.is_some().then(|| cut_top(&mut rect, 44.0));
        let bare = attempt.game.is_none() && step.card.is_none();
        // A class calls out its numbers.
        let answerable = framing.is_none() || !matches!(step.kind, Kind::Number(_));
        let height = if answerable {
            answers::height(ui, cx, rect.width(), attempt, text_size)
        } else {
            0.0
        };
        let answers = if bare {
            Rect::from_center_size(rect.center(), vec2(rect.width(), height))
        } else {
            cut_bottom(&mut rect, height)
        };
        if let Some(text) = &step.card {
            let room = if step.position.is_some() {
                vec2(rect.width(), rect.height() * 0.38)
            } else {
                rect.size()
            };
            let page = Words::text(cx, text)
                .size(if step.position.is_some() { 20.0 } else { 25.0 })
                .centred()
                .fit(ui, cx, room.min(vec2(720.0, f32::MAX)));
            let place = if step.position.is_some() {
                cut_top(&mut rect, page.size.y + 10.0)
            } else {
                rect
            };
            page.show(ui, cx, place.center() - page.size / 2.0);
        }
        if let (Some(game), Some(heading)) = (&attempt.game, heading) {
            let aids = framing.map_or_else(|| attempt.aids(), |framing| framing.aids);
            let room = turns::standing(ui, cx, heading, game, aids.has(Aid::Verdict));
            let playing = matches!(step.kind, Kind::Move { .. } | Kind::Play { .. })
                && !matches!(attempt.task, Task::ChooseFirst);
            widgets::row(ui, room, "turn", Align::Min, |ui| match () {
                () if playing || game.cursor() > 0 => {
                    turns::turn(ui, cx, game, framing.map(|framing| &framing.names))
                }
                () => {
                    widgets::label(
                        ui,
                        cx,
                        &game.now().position.full_title(),
                        style::font(text::BODY, true),
                        Ink::Text,
                    );
                    if attempt.may_move() && framing.is_none() && ui.available_width() > 130.0 {
                        widgets::label(
                            ui,
                            cx,
                            &msg!("try-a-move"),
                            style::font(text::SMALL, false),
                            Ink::Muted,
                        );
                    }
                }
            });
            lit.extend(self.reasons.lit(&game.now().position));
            lit.extend(framing.iter().flat_map(|framing| &framing.lit));
            let live = if framing.is_some() {
                game.awaits_human() && !matches!(attempt.task, Task::ChooseFirst)
            } else {
                attempt.may_move()
            };
            let (cells, picked) = (
                framing.map(|framing| framing.cells),
                framing.and_then(|framing| framing.picked.as_ref()),
            );
            let setting = BoardSetup {
                aids,
                view: step.view,
                live,
                lit: &lit,
                cells,
                picked,
                ..BoardSetup::of(game)
            };
            if framing.is_some() {
                self.secrets = BoardSetup {
                    aids: aids.with(Aid::Groups),
                    cells: None,
                    ..setting
                }
                .figure(rect.size())
                .keep_reveals(0);
            }
            match (
                self.game_board.show(ui, cx, rect, setting),
                &mut attempt.game,
            ) {
                (Some(Action::Play(chosen)), Some(game)) if framing.is_some() => game.play(&chosen),
                (Some(Action::Play(chosen)), _) => attempt.play(&chosen),
                _ => {}
            }
        }
        if answerable {
            answers::show(ui, cx, answers, attempt, &mut self.number, text_size);
        }
        if let Some(footer) = footer {
            self::footer(ui, cx, footer, attempt);
        }
    }
}

fn footer(ui: &mut Ui, cx: &mut Cx, rect: Rect, attempt: &mut Attempt) {
    let Some(game) = &mut attempt.game else {
        return;
    };
    widgets::divider(ui, cx, rect, rect.top());
    let (inner, position) = (rect.shrink2(vec2(14.0, 0.0)), game.now().position.clone());
    if widgets::row(ui, inner, "history", Align::Min, |ui| {
        turns::history_buttons(ui, cx, game)
    }) {
        attempt.restart();
    }
    if widgets::row(ui, inner, "sandbox", Align::Max, |ui| {
        button(msg!("open-in-sandbox")).quiet().clicked(ui, cx)
    }) {
        cx.emit(Command::Explore(position));
    }
}

/// Hints, the tutor's remark, the verdict on an answer, and the author's last word. Returns where the latest stands.
fn responses(ui: &mut Ui, cx: &mut Cx, attempt: &mut Attempt) -> Option<Rect> {
    let (mut latest, hints) = (None, attempt.hints().0);
    if let Some(remark) = attempt.remark() {
        let shown = super::remark::show(ui, cx, &remark);
        latest = Some(shown.response.rect);
        if shown.inner
            && let Some(game) = &mut attempt.game
        {
            game.rewind(remark.retry);
        }
    }
    let then: Option<&Text> = attempt.step.then.as_ref().filter(|_| attempt.solved);
    if attempt.feedback.is_some() || then.is_some() {
        let right = attempt
            .feedback
            .as_ref()
            .is_none_or(|feedback| feedback.right);
        let shown = widgets::callout(
            ui,
            cx,
            if right { Ink::Look } else { Ink::Text },
            |ui, cx| {
                if let Some(feedback) = &attempt.feedback {
                    let heading = cx.say(&feedback.heading);
                    Words::plain(if right {
                        format!("✓ {heading}")
                    } else {
                        heading
                    })
                    .bold()
                    .show(ui, cx);
                    feedback
                        .lines
                        .iter()
                        .for_each(|line| _ = Words::prose(cx, line).show(ui, cx));
                }
                then.into_iter()
                    .for_each(|then| _ = Words::text(cx, then).show(ui, cx));
            },
        );
        latest = Some(shown.response.rect);
    }
    if !hints.is_empty() {
        let shown = widgets::callout(ui, cx, Ink::Look, |ui, cx| {
            Words::of(cx, &msg!("hint")).aside().bold().show(ui, cx);
            hints
                .iter()
                .map(|hint| Words::prose(cx, hint).show(ui, cx))
                .fold(None, |_, last| Some(last))
        });
        latest = latest.or(shown.inner.map(|last| last.expand(12.0)));
    }
    latest
}

/// Back, Hint, and the button that goes on. Returns whether Back, and whether that one, was pressed.
pub fn navigation(
    ui: &mut Ui,
    cx: &mut Cx,
    rect: Rect,
    attempt: &mut Attempt,
    back: Option<bool>,
    onward: Msg,
) -> (bool, bool) {
    let key = |ui: &Ui, key| {
        !ui.ctx().text_edit_focused()
            && ui.memory(|memory| memory.top_modal_layer().is_none())
            && ui.input(|input| input.key_pressed(key))
    };
    let (went_back, room) = widgets::row(ui, rect, "back", Align::Min, |ui| {
        let went_back = back.is_some_and(|possible| {
            button(msg!("back"))
                .id("back")
                .enabled(possible)
                .clicked(ui, cx)
                || possible && key(ui, egui::Key::PageUp)
        });
        if attempt.has_hint() && button(msg!("hint")).id("hint").clicked(ui, cx) {
            attempt.ask_hint();
        }
        (went_back, ui.available_rect_before_wrap())
    });
    let onward = button(if attempt.solved { onward } else { msg!("skip") })
        .id("onward")
        .primary(attempt.solved);
    let onward = if attempt.solved {
        onward.width(room.width().min(150.0))
    } else {
        onward
    };
    (
        went_back,
        widgets::row(ui, room, "onward", Align::Max, |ui| {
            onward.clicked(ui, cx) || key(ui, egui::Key::PageDown)
        }),
    )
}
