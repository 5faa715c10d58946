//! One card at a time, and the bins that it can go in.

use egui::{Align, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_bottom, cut_left, cut_top, paint};
use crate::figure::{Ink, pieces};
use crate::lesson::{Attempt, Sorting, Task};
use crate::rules::{Position, View};
use crate::scene::Scene;
use crate::text::msg;

pub fn show(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, attempt: &mut Attempt) {
    let Task::Sorting(sorting) = &attempt.task else {
        return;
    };
    let (total, current) = (sorting.cards.len(), sorting.current());
    let progress = current.map_or_else(
        || msg!("sort-done"),
        |index| msg!("sort-progress", n = index + 1, total),
    );
    widgets::row(ui, cut_top(&mut rect, 40.0), "progress", Align::Min, |ui| {
        widgets::label(ui, cx, &progress, style::font(text::BODY, true), Ink::Text)
    });
    let height = rect.height() * 0.48;
    let table = cut_top(&mut rect, if current.is_some() { height } else { 0.0 });
    cut_bottom(&mut rect, 8.0);

    let mut dropped = None;
    let face = Rect::from_center_size(
        table.center(),
        vec2(table.width().min(440.0), (table.height() - 24.0).max(0.0)),
    );
    let held = current.map(|_| {
        ui.interact(face, ui.scope_id().with("card"), egui::Sense::DRAG)
            .on_hover_and_drag_cursor(egui::CursorIcon::Grab)
    });
    let carried_to = held
        .as_ref()
        .filter(|held| held.dragged() || held.drag_stopped())
        .and_then(|held| held.interact_pointer_pos());
    let each = (rect.width() + 12.0) / sorting.kinds.len() as f32;
    for kind in 0..sorting.kinds.len() {
        let room = cut_left(&mut rect, each).with_max_x(
            rect.left()
                - if kind + 1 == sorting.kinds.len() {
                    0.0
                } else {
                    12.0
                },
        );
        let aimed = carried_to.is_some_and(|point| room.contains(point));
        if bin(ui, cx, room, sorting, kind, aimed)
            || aimed && held.as_ref().is_some_and(|held| held.drag_stopped())
        {
            dropped = Some(kind);
        }
    }
    if let Some((card, held)) = current.map(|index| &sorting.cards[index]).zip(held) {
        let mut face = face.translate(held.total_drag_delta().unwrap_or_default());
        ui.painter()
            .add(ui.visuals().popup_shadow.as_shape(face, 12));
        widgets::card(ui, cx, face);
        face = face.shrink(gap::ROOMY);
        let words = Words::text(cx, &card.text).centred();
        let page = if card.position.is_some() {
            words.aside().lay(ui, cx, face.width())
        } else {
            words.size(text::LARGE_HEADING).fit(ui, cx, face.size())
        };
        let place = if card.position.is_some() {
            cut_bottom(&mut face, page.size.y)
        } else {
            face
        };
        page.show(ui, cx, place.center() - page.size / 2.0);
        if let Some(position) = &card.position {
            paint::picture(
                ui.painter(),
                cx,
                small(position).draw(face.size()),
                face,
                52.0,
            );
        }
    }
    dropped.into_iter().for_each(|kind| attempt.place(kind));
}

/// A board's coordinates cannot be read on a card.
fn small(position: &Position) -> Scene<'_> {
    Scene {
        view: Some(View::Heaps),
        ..Scene::of(position)
    }
}

fn bin(ui: &mut Ui, cx: &mut Cx, rect: Rect, sorting: &Sorting, kind: usize, aimed: bool) -> bool {
    let (name, outcome) = &sorting.kinds[kind];
    let response = widgets::touch(
        ui,
        cx,
        rect,
        ui.scope_id().with(("bin", kind)),
        Role::Button,
        &msg!("sort-into", kind = name.plain(cx.lang)),
    );
    let lit = (response.hovered() || aimed) && sorting.current().is_some();
    let (fill, line) = if lit {
        (Ink::Wash, Ink::Text)
    } else {
        (Ink::Page, Ink::Muted)
    };
    ui.painter().rect(
        rect,
        12.0,
        cx.colour(fill),
        Stroke::new(1.0, cx.colour(line)),
        StrokeKind::Inside,
    );
    let mut inner = rect.shrink(gap::MEDIUM);
    if let Some(outcome) = outcome {
        paint::shapes(
            ui.painter(),
            cx,
            pieces::badge(cut_top(&mut inner, 28.0).center(), 12.0, *outcome),
        );
    }
    let title = Words::text(cx, name)
        .bold()
        .centred()
        .fit(ui, cx, vec2(inner.width(), 56.0));
    title.paint(
        ui.painter(),
        cx,
        cut_top(&mut inner, title.size.y + 8.0).min,
    );
    let cards: Vec<_> = sorting
        .cards
        .iter()
        .filter(|card| card.placed == Some(kind))
        .collect();
    let (pitch, painter) = (
        (inner.height() / cards.len().max(1) as f32).min(96.0),
        ui.painter().with_clip_rect(inner),
    );
    for card in cards {
        let page = Words::text(cx, &card.text)
            .size(text::COMPACT)
            .centred()
            .lay(ui, cx, inner.width() - 8.0);
        let drawn = card.position.as_ref().filter(|_| pitch >= 44.0);
        let chip = cut_top(
            &mut inner,
            if drawn.is_some() {
                pitch
            } else {
                pitch.min(page.size.y + 14.0)
            },
        )
        .shrink2(vec2(0.0, 2.0));
        painter.rect(
            chip,
            8.0,
            cx.colour(Ink::Paper),
            Stroke::new(1.0, cx.colour(Ink::Line)),
            StrokeKind::Inside,
        );
        match drawn {
            Some(position) => paint::picture(
                &painter,
                cx,
                small(position).draw(chip.size()),
                chip.shrink(gap::TINY),
                26.0,
            ),
            None => {
                _ = page.paint(
                    &painter.with_clip_rect(chip),
                    cx,
                    chip.center() - vec2(page.size.x, page.size.y.min(chip.height() + 4.0)) / 2.0,
                )
            }
        }
    }
    response.clicked()
}
