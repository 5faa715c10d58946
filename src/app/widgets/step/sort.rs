//! A `Sort` step of either kind: one card at a time, and the bins that it can go in. A card is
//! dragged to a bin, or the bin is pressed.

use egui::{
    Align, CursorIcon, Layout, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, vec2,
};

use super::{HEADING_HEIGHT, WorkArea};
use crate::app::context::Cx;
use crate::app::sizes::{gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint, thumbnail};
use crate::figure::{Figure, Ink, pieces};
use crate::lesson::steps::sorting::{Bin, SortCard, SortState, Sorting};
use crate::rules::{Position, View};
use crate::scene::Scene;
use crate::text::msg;

/// The share of the height that the current card lies in.
const CARD_SHARE: f32 = 0.48;
const WIDEST_CARD: f32 = 440.0;
/// The most points to a figure's unit on the current card.
const LARGEST_SCALE_ON_CARD: f32 = 52.0;

const BIN_GAP: f32 = gap::MEDIUM;
const BADGE_HEIGHT: f32 = 28.0;
const BADGE_RADIUS: f32 = 12.0;
const TALLEST_BIN_NAME: f32 = 56.0;
const TALLEST_SORTED_CARD: f32 = 96.0;
/// The room for the count of the cards that a bin cannot show.
const COUNT_HEIGHT: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, state: &mut SortState) {
    let Some(sorting) = state.sorting() else {
        return;
    };
    ui.spacing_mut().item_spacing = vec2(BIN_GAP, 0.0);
    layout::row(ui, HEADING_HEIGHT, |ui| show_progress(ui, cx, sorting));
    let current = sorting.current();
    let card_height = match current {
        Some(_) => layout::room(ui).y * CARD_SHARE,
        None => 0.0,
    };
    let face = card_face(layout::strip(ui, card_height));

    // The card is sensed before the bins and painted after them, so that it is dragged over them.
    let drag = current.map(|_| sense_drag(ui, face));
    let chosen = layout::row(ui, layout::room(ui).y - gap::SMALL, |ui| {
        show_bins(ui, cx, sorting, drag.as_ref())
    });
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

fn show_progress(ui: &mut Ui, cx: &mut Cx, sorting: &Sorting) {
    let progress = match sorting.current() {
        Some(index) => msg!("sort-progress", n = index + 1, total = sorting.cards.len()),
        None => msg!("sort-done"),
    };
    widgets::title(ui, cx, &progress);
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
    let shadow = ui.visuals().popup_shadow.as_shape(face, radius::CARD);
    ui.painter().add(shadow);
    widgets::paint_card(ui, cx, face);
    let inner = face.shrink(gap::MEDIUM);
    let words = Words::text(cx, &card.text).centred();
    if let Some(position) = &card.position {
        let page = words.aside().lay_out(ui, cx, inner.width());
        let frame = inner.with_max_y(inner.bottom() - page.size.y);
        page.show(ui, cx, frame.left_bottom());
        let figure = small_figure(position, frame.size());
        paint::picture(ui.painter(), cx, figure, frame, LARGEST_SCALE_ON_CARD);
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
    scene.draw_still(frame)
}

/// Returns the index of a bin that was pressed, or that the card was dropped in.
fn show_bins(
    ui: &mut Ui,
    cx: &mut Cx,
    sorting: &Sorting,
    drag: Option<&Response>,
) -> Option<usize> {
    let is_dropped = drag.is_some_and(Response::drag_stopped);
    let carried_to = match drag {
        Some(drag) if drag.dragged() || is_dropped => drag.interact_pointer_pos(),
        _ => None,
    };
    let width = (ui.available_width() + BIN_GAP) / sorting.bins.len() as f32 - BIN_GAP;
    let size = vec2(width, ui.available_height());
    let mut chosen = None;
    for (index, bin) in sorting.bins.iter().enumerate() {
        let (_, room) = ui.allocate_space(size);
        let id = ui.scope_id().with(("bin", index));
        let name = msg!("sort-into", kind = bin.name.plain(cx.lang));
        let response = widgets::clickable(ui, cx, room, id, Role::Button, &name);
        let is_aimed_at = carried_to.is_some_and(|point| room.contains(point));
        let is_lit = (response.hovered() || is_aimed_at) && sorting.current().is_some();
        paint_bin(ui, cx, room, is_lit);
        let inside = UiBuilder::new().max_rect(room.shrink(gap::SMALL));
        let contents = &mut ui.new_child(inside.layout(Layout::top_down(Align::Min)));
        paint_name(contents, cx, bin);
        paint_sorted_cards(contents, cx, sorting, index);
        if response.clicked() || (is_aimed_at && is_dropped) {
            chosen = Some(index);
        }
    }
    chosen
}

fn paint_bin(ui: &Ui, cx: &Cx, rect: Rect, is_lit: bool) {
    let fill = if is_lit { Ink::Wash } else { Ink::Page };
    let line = if is_lit { Ink::Text } else { Ink::Muted };
    ui.painter().rect(
        rect,
        radius::CARD,
        cx.colour(fill),
        Stroke::new(1.0, cx.colour(line)),
        StrokeKind::Inside,
    );
}

fn paint_name(ui: &mut Ui, cx: &mut Cx, bin: &Bin) {
    if let Some(outcome) = bin.outcome {
        let centre = layout::strip(ui, BADGE_HEIGHT).center();
        let badge = pieces::badge(centre, BADGE_RADIUS, outcome);
        paint::shapes(ui.painter(), cx, badge);
    }
    let name = Words::text(cx, &bin.name).bold().centred();
    let name = name.fit(ui, cx, vec2(ui.available_width(), TALLEST_BIN_NAME));
    let heading = layout::strip(ui, name.size.y + gap::TINY);
    name.paint(ui.painter(), cx, heading.min);
}

/// The cards that lie in the bin with the index `bin`: as many as fit, and then how many more.
fn paint_sorted_cards(ui: &mut Ui, cx: &mut Cx, sorting: &Sorting, bin: usize) {
    let cards: Vec<_> = sorting
        .cards
        .iter()
        .filter(|card| card.placed == Some(bin))
        .collect();
    let pitch = (layout::room(ui).y / cards.len().max(1) as f32).min(TALLEST_SORTED_CARD);
    for (index, card) in cards.iter().enumerate() {
        if let Some(position) = &card.position {
            let face = layout::strip(ui, pitch);
            let face = paint_sorted_face(ui.painter(), cx, face);
            thumbnail::of_position(ui.painter(), cx, face.shrink(gap::TINY), position);
            continue;
        }
        let words = Words::text(cx, &card.text).size(text::SMALL).centred();
        let page = words.lay_out(ui, cx, ui.available_width() - gap::SMALL);
        let height = page.size.y + gap::SMALL;
        let is_last = index + 1 == cards.len();
        let room_for_count = if is_last { 0.0 } else { COUNT_HEIGHT };
        if height + room_for_count > layout::room(ui).y {
            let count = Words::plain(format!("+{}", cards.len() - index));
            let count = count
                .aside()
                .centred()
                .lay_out(ui, cx, ui.available_width());
            count.paint(ui.painter(), cx, ui.cursor().min);
            return;
        }
        let face = layout::strip(ui, height);
        let face = paint_sorted_face(ui.painter(), cx, face);
        page.paint(ui.painter(), cx, face.center() - page.size / 2.0);
    }
}

/// Paints a blank card in `room`, and returns where it lies.
fn paint_sorted_face(painter: &Painter, cx: &Cx, room: Rect) -> Rect {
    let face = room.shrink2(vec2(0.0, gap::HAIR));
    painter.rect(
        face,
        radius::CONTROL,
        cx.colour(Ink::Paper),
        Stroke::new(1.0, cx.colour(Ink::Line)),
        StrokeKind::Inside,
    );
    face
}
