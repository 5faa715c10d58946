//! A `Sort` step of either kind: one card at a time, and the bins that it can go in. A card is
//! dragged to a bin, or the bin is pressed.

use egui::{
    Align, CursorIcon, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_bottom, cut_left, cut_top, paint};
use crate::figure::{Figure, Ink, pieces};
use crate::lesson::steps::sorting::{Bin, SortCard, SortState, Sorting};
use crate::rules::{Position, View};
use crate::scene::Scene;
use crate::text::msg;

/// The share of the height that the current card lies in.
const CARD_SHARE: f32 = 0.48;
const WIDEST_CARD: f32 = 440.0;
const CARD_RADIUS: u8 = 12;
/// The most points to a figure's unit: on the current card, and on one that lies in a bin.
const LARGEST_SCALE_ON_CARD: f32 = 52.0;
const LARGEST_SCALE_IN_BIN: f32 = 26.0;

const BIN_GAP: f32 = gap::MEDIUM;
const BIN_RADIUS: f32 = 12.0;
const BADGE_HEIGHT: f32 = 28.0;
const BADGE_RADIUS: f32 = 12.0;
const TALLEST_BIN_NAME: f32 = 56.0;
const TALLEST_SORTED_CARD: f32 = 96.0;
/// A sorted card that is lower than this shows its name, and not its position.
const LOWEST_WITH_PICTURE: f32 = 44.0;
const SORTED_CARD_RADIUS: f32 = 8.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, state: &mut SortState) {
    let Some(sorting) = state.sorting() else {
        return;
    };
    let mut rect = area.inside();
    show_progress(ui, cx, cut_top(&mut rect, CONTROL_HEIGHT), sorting);

    let current = sorting.current();
    let card_height = match current {
        Some(_) => rect.height() * CARD_SHARE,
        None => 0.0,
    };
    let face = card_face(cut_top(&mut rect, card_height));
    cut_bottom(&mut rect, gap::SMALL);

    // The card is sensed before the bins and painted after them, so that it is dragged over them.
    let drag = current.map(|_| sense_drag(ui, face));
    let chosen = show_bins(ui, cx, rect, sorting, drag.as_ref());
    if let Some(index) = current
        && let Some(drag) = drag
    {
        let face = face.translate(drag.total_drag_delta().unwrap_or_default());
        show_card(ui, cx, face, &sorting.cards[index]);
    }
    if let Some(bin) = chosen {
        state.place(bin, area.shared);
    }
}

fn show_progress(ui: &mut Ui, cx: &mut Cx, rect: Rect, sorting: &Sorting) {
    let progress = match sorting.current() {
        Some(index) => msg!("sort-progress", n = index + 1, total = sorting.cards.len()),
        None => msg!("sort-done"),
    };
    widgets::row(ui, rect, "progress", Align::Min, |ui| {
        widgets::label(ui, cx, &progress, style::bold(text::BODY), Ink::Text);
    });
}

/// Where the current card lies in `room`, until it is dragged.
fn card_face(room: Rect) -> Rect {
    let width = room.width().min(WIDEST_CARD);
    let height = (room.height() - gap::MARGIN).max(0.0);
    Rect::from_center_size(room.center(), vec2(width, height))
}

fn sense_drag(ui: &Ui, face: Rect) -> Response {
    ui.interact(face, ui.scope_id().with("card"), Sense::DRAG)
        .on_hover_and_drag_cursor(CursorIcon::Grab)
}

fn show_card(ui: &mut Ui, cx: &mut Cx, face: Rect, card: &SortCard) {
    let shadow = ui.visuals().popup_shadow.as_shape(face, CARD_RADIUS);
    ui.painter().add(shadow);
    widgets::card(ui, cx, face);
    let mut inner = face.shrink(gap::MEDIUM);
    let words = Words::text(cx, &card.text).centred();
    if let Some(position) = &card.position {
        let page = words.aside().lay_out(ui, cx, inner.width());
        let caption = cut_bottom(&mut inner, page.size.y);
        page.show(ui, cx, caption.center() - page.size / 2.0);
        let figure = small_figure(position, inner.size());
        paint::picture(ui.painter(), cx, figure, inner, LARGEST_SCALE_ON_CARD);
    } else {
        let page = words.size(text::HEADING).fit(ui, cx, inner.size());
        page.show(ui, cx, inner.center() - page.size / 2.0);
    }
}

/// A board's coordinates cannot be read on a card, so a game that can be heaps is drawn so.
fn small_figure(position: &Position, frame: Vec2) -> Figure {
    let scene = Scene {
        view: Some(View::Heaps),
        ..Scene::of(position)
    };
    scene.draw(frame)
}

/// Returns the index of a bin that was pressed, or that the card was dropped in.
fn show_bins(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    sorting: &Sorting,
    drag: Option<&Response>,
) -> Option<usize> {
    let is_dropped = drag.is_some_and(Response::drag_stopped);
    let carried_to = match drag {
        Some(drag) if drag.dragged() || is_dropped => drag.interact_pointer_pos(),
        _ => None,
    };
    let count = sorting.bins.len();
    let pitch = (rect.width() + BIN_GAP) / count as f32;
    let mut chosen = None;
    for (index, bin) in sorting.bins.iter().enumerate() {
        let mut room = cut_left(&mut rect, pitch);
        if index + 1 < count {
            room.max.x -= BIN_GAP;
        }
        let id = ui.scope_id().with(("bin", index));
        let name = msg!("sort-into", kind = bin.name.plain(cx.lang));
        let response = widgets::clickable(ui, cx, room, id, Role::Button, &name);
        let is_aimed_at = carried_to.is_some_and(|point| room.contains(point));
        let is_lit = (response.hovered() || is_aimed_at) && sorting.current().is_some();
        let inside = paint_bin(ui, cx, room, bin, is_lit);
        paint_sorted_cards(ui, cx, inside, sorting, index);
        if response.clicked() || (is_aimed_at && is_dropped) {
            chosen = Some(index);
        }
    }
    chosen
}

/// Returns the room under its name.
fn paint_bin(ui: &Ui, cx: &mut Cx, rect: Rect, bin: &Bin, is_lit: bool) -> Rect {
    let fill = if is_lit { Ink::Wash } else { Ink::Page };
    let line = if is_lit { Ink::Text } else { Ink::Muted };
    ui.painter().rect(
        rect,
        BIN_RADIUS,
        cx.colour(fill),
        Stroke::new(1.0, cx.colour(line)),
        StrokeKind::Inside,
    );
    let mut inner = rect.shrink(gap::MEDIUM);
    if let Some(outcome) = bin.outcome {
        let centre = cut_top(&mut inner, BADGE_HEIGHT).center();
        let badge = pieces::badge(centre, BADGE_RADIUS, outcome);
        paint::shapes(ui.painter(), cx, badge);
    }
    let name = Words::text(cx, &bin.name).bold().centred();
    let name = name.fit(ui, cx, vec2(inner.width(), TALLEST_BIN_NAME));
    let heading = cut_top(&mut inner, name.size.y + gap::SMALL);
    name.paint(ui.painter(), cx, heading.min);
    inner
}

/// The cards that lie in the bin with the index `bin`, from the top of `rect`.
fn paint_sorted_cards(ui: &Ui, cx: &mut Cx, mut rect: Rect, sorting: &Sorting, bin: usize) {
    let cards: Vec<_> = sorting
        .cards
        .iter()
        .filter(|card| card.placed == Some(bin))
        .collect();
    let pitch = (rect.height() / cards.len().max(1) as f32).min(TALLEST_SORTED_CARD);
    let painter = ui.painter().with_clip_rect(rect);
    for card in cards {
        if let Some(position) = &card.position
            && pitch >= LOWEST_WITH_PICTURE
        {
            let face = paint_sorted_face(&painter, cx, cut_top(&mut rect, pitch));
            let figure = small_figure(position, face.size());
            let frame = face.shrink(gap::TINY);
            paint::picture(&painter, cx, figure, frame, LARGEST_SCALE_IN_BIN);
        } else {
            let words = Words::text(cx, &card.text).size(text::SMALL).centred();
            let page = words.lay_out(ui, cx, rect.width() - gap::SMALL);
            let height = pitch.min(page.size.y + gap::MEDIUM);
            let face = paint_sorted_face(&painter, cx, cut_top(&mut rect, height));
            // Text that is too long shows its start.
            let shown = vec2(page.size.x, page.size.y.min(face.height() + gap::TINY));
            let corner = face.center() - shown / 2.0;
            page.paint(&painter.with_clip_rect(face), cx, corner);
        }
    }
}

/// Paints a blank card in `room`, and returns where it lies.
fn paint_sorted_face(painter: &Painter, cx: &Cx, room: Rect) -> Rect {
    let face = room.shrink2(vec2(0.0, gap::HAIR));
    painter.rect(
        face,
        SORTED_CARD_RADIUS,
        cx.colour(Ink::Paper),
        Stroke::new(1.0, cx.colour(Ink::Line)),
        StrokeKind::Inside,
    );
    face
}
