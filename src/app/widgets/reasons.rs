//! The engine's explanation as a list. Pointing at a step lights up its places on the board.

use egui::{Align, Rect, Response, Role, Ui, vec2};

use super::paint;
use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::{style, widgets};
use crate::explanation::Reason;
use crate::figure::{Ink, Mark, pieces};
use crate::play::Ply;
use crate::rules::{Move, Position};
use crate::text::{Msg, msg};

#[derive(Default)]
pub struct Reasons {
    /// The position that the list was last shown for.
    about: Option<Position>,
    /// A click keeps a step lit, for touch screens.
    pinned: Option<Vec<Mark>>,
    pointed: Option<Vec<Mark>>,
}

/// What stands before a row's text.
pub enum Lead<'a> {
    Number(usize),
    Detail(&'a Reason),
    Nothing,
}

/// A row of text that lights up when it is pointed at.
pub fn row(
    ui: &mut Ui,
    cx: &mut Cx,
    lead: Lead,
    text: &Msg,
    size: f32,
    selected: bool,
) -> Response {
    let indent = size
        * match lead {
            Lead::Number(_) => 2.0,
            Lead::Detail(_) => 3.6,
            Lead::Nothing => 0.6,
        };
    let page = Words::of(cx, text).size(size).lay(
        ui,
        cx,
        (ui.available_width() - indent - 8.0).min(size * 38.0),
    );
    let padding = if matches!(lead, Lead::Detail(_)) {
        2.0
    } else {
        5.0
    };
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), page.size.y + 2.0 * padding));
    let response = widgets::touch(ui, cx, rect, id, Role::Button, text);
    if response.hovered() || response.has_focus() || selected {
        ui.painter()
            .rect_filled(rect, 8.0, cx.colour(Ink::LookSoft));
    }
    let first = rect.min + vec2(indent - size, padding + size * 0.78);
    match lead {
        Lead::Number(number) => drop(paint::text(
            ui.painter(),
            first,
            Align::Center,
            &number.to_string(),
            style::font(size * 0.88, false),
            cx.colour(Ink::Muted),
        )),
        Lead::Detail(Reason {
            badge: Some(outcome),
            ..
        }) => paint::shapes(ui.painter(), cx, pieces::badge(first, size * 0.6, *outcome)),
        Lead::Detail(_) => drop(
            ui.painter()
                .circle_filled(first, 2.5, cx.colour(Ink::Muted)),
        ),
        Lead::Nothing => {}
    }
    page.paint(ui.painter(), cx, rect.min + vec2(indent, padding));
    response
}

impl Reasons {
    /// What to light in `position`. Call once a frame, before the list is shown.
    pub fn lit(&mut self, position: &Position) -> Vec<Mark> {
        if self.about.as_ref() != Some(position) {
            *self = Self {
                about: Some(position.clone()),
                ..Self::default()
            };
        }
        self.pointed
            .take()
            .or_else(|| self.pinned.clone())
            .unwrap_or_default()
    }

    fn watch(&mut self, response: &Response, marks: &[Mark]) {
        if response.hovered() || response.has_focus() {
            self.pointed = Some(marks.to_vec());
        }
    }

    pub fn steps(&mut self, ui: &mut Ui, cx: &mut Cx, steps: &[Reason], size: f32) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, step) in steps.iter().enumerate() {
            self.step(ui, cx, Lead::Number(index + 1), step, size);
            if let Some(diagram) = &step.diagram {
                let scale = (size * 1.7).min((ui.available_width() - 2.0 * size) / diagram.size.x);
                let rect = ui
                    .allocate_space(diagram.size * scale + vec2(2.0 * size, 4.0))
                    .1;
                paint::picture(
                    ui.painter(),
                    cx,
                    diagram.clone(),
                    Rect::from_min_size(rect.min + vec2(2.0 * size, 0.0), diagram.size * scale),
                    scale,
                );
            }
            step.details
                .iter()
                .for_each(|detail| self.step(ui, cx, Lead::Detail(detail), detail, size - 1.0));
        }
    }

    fn step(&mut self, ui: &mut Ui, cx: &mut Cx, lead: Lead, step: &Reason, size: f32) {
        let pinned = !step.marks.is_empty() && self.pinned.as_ref() == Some(&step.marks);
        let response = row(ui, cx, lead, &step.text, size, pinned);
        self.watch(&response, &step.marks);
        if response.clicked() {
            self.pinned = (!pinned).then(|| step.marks.clone());
        }
    }

    /// The winning moves, each of which is played by a click.
    pub fn moves(&mut self, ui: &mut Ui, cx: &mut Cx, ply: &Ply, size: f32) -> Option<Move> {
        const MOST: usize = 60;
        let (analysis, mut chosen) = (ply.analysis()?, None);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, play) in analysis.moves_for(ply.player).take(MOST).enumerate() {
            let description = ply.position.describe(play);
            let text = msg!("sentence", text = ply.position.narrate(play)).capital();
            let response = row(ui, cx, Lead::Number(index + 1), &text, size, false);
            self.watch(&response, &description.marks);
            chosen = chosen.or(response.clicked().then(|| play.clone()));
        }
        let note = match analysis.moves_for(ply.player).count() {
            0 if ply.over || ply.favourite().is_none() => analysis.explanation.gist.clone(),
            0 => msg!("no-winning-move"),
            count if count > MOST => msg!("why-more", n = count - MOST),
            _ => msg!("click-to-play"),
        };
        ui.add_space(gap::TIGHT);
        Words::of(cx, &note)
            .size(size - 2.0)
            .ink(Ink::Muted)
            .show(ui, cx);
        chosen
    }
}

/// The verdict in large type, with the count of winning moves beside it.
pub fn verdict(ui: &mut Ui, cx: &mut Cx, ply: &Ply, with_count: bool) {
    let Some(analysis) = ply.analysis() else {
        return;
    };
    let Some(outcome) = analysis.known() else {
        Words::of(cx, &msg!("why-unknown"))
            .size(text::HEADING)
            .bold()
            .show(ui, cx);
        return;
    };
    let rect = ui.allocate_space(vec2(ui.available_width(), 40.0)).1;
    paint::shapes(
        ui.painter(),
        cx,
        pieces::badge(rect.left_center() + vec2(17.0, 0.0), 16.0, outcome),
    );
    widgets::row(
        ui,
        rect.with_min_x(rect.left() + 44.0),
        "verdict",
        Align::Min,
        |ui| {
            widgets::label(
                ui,
                cx,
                &outcome.verdict(),
                style::font(text::HEADING, true),
                Ink::of_outcome(outcome).0,
            );
        },
    );
    let n = analysis.moves_for(ply.player).count();
    let count = (with_count && n > 0).then(|| {
        if analysis.complete {
            msg!("winning-count", n)
        } else {
            msg!("winning-at-least", n)
        }
    });
    let value = analysis
        .value_text()
        .filter(|_| with_count && analysis.canonical.is_none())
        .map(|value| msg!("value-is", value = crate::text::abridge(&value, 24)));
    let facts: Vec<_> = [
        Some(msg!("class-name", letter = outcome.letter())),
        count,
        value,
    ]
    .into_iter()
    .flatten()
    .map(|fact| cx.say(&fact))
    .collect();
    ui.add_space(-8.0);
    ui.horizontal(|ui| {
        ui.add_space(44.0);
        Words::plain(facts.join("  ·  ")).aside().show(ui, cx);
    });
    if let Some(worth) = analysis.canonical.as_ref().filter(|_| with_count) {
        let room = ui.available_width() - 44.0;
        let width = crate::text::tex::typeset(&format!("G = {}", worth.tex), false)
            .map_or(1.0, |formula| formula.width);
        ui.horizontal(|ui| {
            ui.add_space(44.0);
            Words::formula(&format!("G = {}", worth.tex))
                .size((room / width / 1.15).min(20.0))
                .show(ui, cx);
            let name = Words::of(cx, &worth.name)
                .aside()
                .lay(ui, cx, ui.available_width());
            if name.size.y < 30.0 {
                let corner = ui.allocate_space(name.size).1.min;
                name.show(ui, cx, corner);
            }
        });
    }
}
