//! One step on screen: the prose beside it, and the work on the board. Lessons and practice both show steps.

mod answers;
mod code;
mod labelling;
mod sorting;

use egui::{Align, Rect, Ui, vec2};

use super::board::Board;
use super::charts::Charts;
use super::prose::Words;
use super::reasons::Reasons;
use super::stage::{self, Action, Setting, Stage};
use super::widgets::{self, button, cut_bottom, cut_top};
use super::{Cx, Event, style};
use crate::figure::{Ink, Mark};
use crate::lesson::{Attempt, Kind, Task, Text};
use crate::rules::Aid;
use crate::survey::Survey;
use crate::text::msg;

#[derive(Default)]
pub struct StepView {
    stage: Stage,
    reasons: Reasons,
    charts: Charts,
    board: Board,
    number: String,
    python: bool,
    /// The prose's height when it was last shown; what makes it grow is scrolled into view.
    height: Option<f32>,
}

/// The room for prose, and the card beside it.
pub fn columns(mut rect: Rect) -> (Rect, Rect) {
    let width = (rect.width() * 0.33).clamp(300.0, 470.0);
    let prose = widgets::cut_left(&mut rect, width);
    (prose.with_min_x(prose.left() + 8.0).with_max_x(prose.right() - 18.0), rect)
}

impl StepView {
    pub fn prose(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, attempt: &mut Attempt) {
        let step = attempt.step.clone();
        widgets::scroll(ui, rect, &format!("prose {}", step.id), |ui| {
            ui.set_width(rect.width() - 12.0);
            if let Some(title) = &step.title {
                Words::text(cx, title).size(21.0).bold().show(ui, cx);
                ui.add_space(-4.0);
            }
            Words::text(cx, &step.text).show(ui, cx);
            ui.add_space(6.0);
            let latest = responses(ui, cx, attempt);
            let height = ui.min_rect().height();
            if let Some(latest) = latest.filter(|_| self.height.is_some_and(|before| (before - height).abs() > 1.0)) {
                ui.scroll_to_rect(latest.with_max_y(latest.bottom().min(latest.top() + rect.height() - 16.0)), None);
            }
            self.height = Some(height);
            if let Some(notes) = &step.notes {
                widgets::callout(ui, cx, Ink::Muted, |ui, cx| {
                    Words::of(cx, &msg!("teachers-notes")).aside().bold().show(ui, cx);
                    Words::text(cx, notes).size(15.5).show(ui, cx);
                });
            }
            let analysis = attempt.game.as_ref().and_then(|game| game.now().analysis());
            if let Some(analysis) = analysis.filter(|_| attempt.aids().has(Aid::Reason)) {
                Words::of(cx, &msg!("engine-says")).aside().bold().show(ui, cx);
                self.reasons.steps(ui, cx, &analysis.explanation.steps, 16.0);
            }
        });
    }

    pub fn work(&mut self, ui: &mut Ui, cx: &mut Cx, card: Rect, attempt: &mut Attempt) {
        widgets::card(ui, cx, card);
        let (step, mut rect) = (attempt.step.clone(), card.shrink2(vec2(24.0, 14.0)));
        let lit = attempt.hints().1;
        match (&step.kind, &attempt.task) {
            (Kind::Code(sample), _) => code::show(ui, cx, rect, sample, &mut self.python),
            (Kind::Plot { patterns, chart, to }, _) => {
                let surveys: Vec<_> = patterns
                    .iter()
                    .map(|pattern| Survey { pattern: pattern.clone(), chart: *chart, to: *to, slice: 0 })
                    .collect();
                widgets::within(ui, cut_bottom(&mut rect, 24.0), "help", |ui| {
                    Words::of(cx, &msg!("plot-help")).aside().show(ui, cx)
                });
                if let Some(position) = self.charts.show(ui, cx, rect, &surveys, None) {
                    cx.emit(Event::Explore(position));
                }
            }
            (_, Task::Labelling(_)) => labelling::show(ui, cx, rect, attempt, &mut self.board, &lit),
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
    }

    /// A board, a card or both, over the buttons that answer.
    fn question(&mut self, ui: &mut Ui, cx: &mut Cx, card: Rect, attempt: &mut Attempt, mut lit: Vec<Mark>) {
        let (step, mut rect) = (attempt.step.clone(), card);
        let footer = attempt.game.is_some().then(|| cut_bottom(&mut rect, 54.0));
        rect = rect.shrink2(vec2(24.0, 10.0));
        let heading = attempt.game.is_some().then(|| cut_top(&mut rect, 44.0));
        let bare = step.position.is_none() && step.card.is_none();
        let height = answers::height(ui, cx, rect.width(), attempt);
        let answers = if bare {
            Rect::from_center_size(rect.center(), vec2(rect.width(), height))
        } else {
            cut_bottom(&mut rect, height)
        };
        if let Some(text) = &step.card {
            let room = if step.position.is_some() { vec2(rect.width(), rect.height() * 0.38) } else { rect.size() };
            let page = Words::text(cx, text).size(if step.position.is_some() { 20.0 } else { 25.0 }).centred().fit(
                ui,
                cx,
                room.min(vec2(720.0, f32::MAX)),
            );
            let place = if step.position.is_some() { cut_top(&mut rect, page.size.y + 10.0) } else { rect };
            page.show(ui, cx, place.center() - page.size / 2.0);
        }
        if let (Some(game), Some(heading)) = (&attempt.game, heading) {
            let aids = attempt.aids();
            let room = stage::standing(ui, cx, heading, game, aids.has(Aid::Verdict));
            let playing = matches!(step.kind, Kind::Move { .. } | Kind::Play { .. })
                && !matches!(attempt.task, Task::ChooseFirst);
            widgets::row(ui, room, "turn", Align::Min, |ui| match () {
                () if playing || game.cursor() > 0 => stage::turn(ui, cx, game, None),
                () => {
                    widgets::label(ui, cx, &game.now().position.title(), style::font(style::BODY, true), Ink::Text);
                    if attempt.may_move() && ui.available_width() > 130.0 {
                        widgets::label(ui, cx, &msg!("try-a-move"), style::font(style::SMALL, false), Ink::Muted);
                    }
                }
            });
            lit.extend(self.reasons.lit(&game.now().position));
            let setting = Setting { game, aids, view: step.view, live: attempt.may_move(), editing: false, lit: &lit };
            if let Some(Action::Play(chosen)) = self.stage.show(ui, cx, rect, setting) {
                attempt.play(&chosen);
            }
        }
        answers::show(ui, cx, answers, attempt, &mut self.number);
        if let Some(footer) = footer {
            self::footer(ui, cx, footer, attempt);
        }
    }
}

fn footer(ui: &mut Ui, cx: &mut Cx, rect: Rect, attempt: &mut Attempt) {
    let Some(game) = &mut attempt.game else { return };
    widgets::divider(ui, cx, rect, rect.top());
    let (inner, position) = (rect.shrink2(vec2(14.0, 0.0)), game.now().position.clone());
    if widgets::row(ui, inner, "history", Align::Min, |ui| stage::history_buttons(ui, cx, game)) {
        attempt.restart();
    }
    if widgets::row(ui, inner, "sandbox", Align::Max, |ui| button(msg!("open-in-sandbox")).quiet().clicked(ui, cx)) {
        cx.emit(Event::Explore(position));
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
        let right = attempt.feedback.as_ref().is_none_or(|feedback| feedback.right);
        let shown = widgets::callout(ui, cx, if right { Ink::Look } else { Ink::Text }, |ui, cx| {
            if let Some(feedback) = &attempt.feedback {
                let heading = cx.say(&feedback.heading);
                Words::plain(if right { format!("✓ {heading}") } else { heading }).bold().show(ui, cx);
                feedback.lines.iter().for_each(|line| _ = Words::prose(cx, line).show(ui, cx));
            }
            then.into_iter().for_each(|then| _ = Words::text(cx, then).show(ui, cx));
        });
        latest = Some(shown.response.rect);
    }
    if !hints.is_empty() {
        let shown = widgets::callout(ui, cx, Ink::Look, |ui, cx| {
            Words::of(cx, &msg!("hint")).aside().bold().show(ui, cx);
            hints.iter().map(|hint| Words::prose(cx, hint).show(ui, cx)).fold(None, |_, last| Some(last))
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
    onward: crate::text::Msg,
) -> (bool, bool) {
    let key = |ui: &Ui, key| {
        !ui.ctx().text_edit_focused()
            && ui.memory(|memory| memory.top_modal_layer().is_none())
            && ui.input(|input| input.key_pressed(key))
    };
    let (went_back, room) = widgets::row(ui, rect, "back", Align::Min, |ui| {
        let went_back = back.is_some_and(|possible| {
            button(msg!("back")).id("back").enabled(possible).clicked(ui, cx) || possible && key(ui, egui::Key::PageUp)
        });
        if attempt.has_hint() && button(msg!("hint")).id("hint").clicked(ui, cx) {
            attempt.ask_hint();
        }
        (went_back, ui.available_rect_before_wrap())
    });
    let onward = button(if attempt.solved { onward } else { msg!("skip") }).id("onward").primary(attempt.solved);
    let onward = if attempt.solved { onward.width(room.width().min(150.0)) } else { onward };
    (
        went_back,
        widgets::row(ui, room, "onward", Align::Max, |ui| onward.clicked(ui, cx) || key(ui, egui::Key::PageDown)),
    )
}
