//! A strip or grid to fill in, and the labels to fill it with.

use egui::{Align, Rect, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::board::Board;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::cells::CellLabel;
use crate::figure::{Emphasis, Ink, Mark};
use crate::lesson::{Attempt, LabelMethod, Task};
use crate::math::Outcome;
use crate::text::{Msg, msg};

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    attempt: &mut Attempt,
    board: &mut Board,
    lit: &[Mark],
    presenting: bool,
) {
    let Task::Labelling(labelling) = &mut attempt.task else {
        return;
    };
    let (heading, survey, brushes) = (
        cut_top(&mut rect, 40.0),
        &labelling.table.survey,
        if presenting {
            Vec::new()
        } else {
            labelling.brushes()
        },
    );
    widgets::row(ui, heading, "title", Align::Min, |ui| {
        widgets::label(
            ui,
            cx,
            &survey.title(),
            style::font(text::BODY, true),
            Ink::Text,
        )
    });
    let help = survey
        .family
        .sample
        .rule()
        .then(if labelling.method == LabelMethod::Sieve {
            msg!("sieve-help")
        } else {
            msg!("label-help")
        });
    let help = Words::of(
        cx,
        &if presenting {
            survey.family.sample.rule()
        } else {
            help
        },
    )
    .aside()
    .centred()
    .lay(ui, cx, rect.width());
    help.show(ui, cx, cut_bottom(&mut rect, help.size.y).min);

    let each = if labelling.method == LabelMethod::Values {
        44.0
    } else {
        190.0
    };
    let across = (((rect.width() + 8.0) / (each + 8.0)) as usize).max(1);
    let mut palette = cut_bottom(&mut rect, brushes.len().div_ceil(across) as f32 * 50.0);
    for (index, line) in brushes.chunks(across).enumerate() {
        let room = Rect::from_center_size(
            cut_top(&mut palette, 50.0).center(),
            vec2(line.len() as f32 * (each + 8.0) - 8.0, 40.0),
        );
        widgets::row(ui, room, &format!("brushes {index}"), Align::Min, |ui| {
            for &brush in line {
                let text = match brush {
                    CellLabel::Outcome(Outcome::P) => msg!("brush-p"),
                    CellLabel::Outcome(_) => msg!("brush-n"),
                    CellLabel::Grundy(_) => Msg::Raw(brush.text()),
                };
                let typed = ui.input(|input| {
                    input
                        .events
                        .iter()
                        .any(|event| matches!(event, egui::Event::Text(key) if key.eq_ignore_ascii_case(&brush.text())))
                });
                if button(text)
                    .named(msg!("brush", label = brush.text()))
                    .selected(labelling.brush == brush)
                    .width(each)
                    .clicked(ui, cx)
                    || typed
                {
                    labelling.brush = brush;
                }
            }
        });
    }

    let frame = rect.shrink2(vec2(0.0, 8.0));
    let mut figure = labelling
        .table
        .figure(|index| labelling.filled[index], frame.aspect_ratio());
    let touch = board.sense(ui, cx, frame, &figure, true);
    touch
        .pointed
        .and_then(Mark::cell)
        .into_iter()
        .for_each(|at| labelling.table.show_options(&mut figure, at));
    figure.emphasise(lit, Emphasis::Look);
    board.paint(ui, cx, figure, &touch, 0.2);
    match touch.picked.and_then(Mark::cell) {
        Some(at) if presenting => labelling
            .table
            .index_of(at)
            .into_iter()
            .for_each(|index| labelling.fill(index)),
        Some(at) => attempt.label(at),
        None => {}
    }
}
