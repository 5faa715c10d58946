//! The labels by which a class calls out moves, placed clear of the board's text and of each other.

use egui::emath::TSTransform;
use egui::{
    Align, CursorIcon, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::BoardSetup;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::paint;
use crate::figure::{Figure, Ink};
use crate::lesson::MoveLabel;
use crate::rules::{MOST_PARTS_DRAWN, Move};

/// The size of the text in the figure's units, as far as a room can read that.
const TEXT_SIZE: f32 = 0.4;
const SMALLEST_TEXT: f32 = text::TINY;
const LARGEST_TEXT: f32 = text::HEADING;
/// In ems.
const LABEL_HEIGHT: f32 = 1.3;
const EDGE_WIDTH: f32 = 1.5;
/// Between the labels of neighbouring cells, which must not touch.
const CELL_CLEARANCE: f32 = 0.5;
/// Where a label goes if the middle of its place will not do, the best first. At 1 it just touches
/// that place from outside.
const SIDES: [Vec2; 8] = [
    vec2(0.0, -0.65),
    vec2(0.0, 0.65),
    vec2(0.0, -1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 0.0),
    vec2(1.0, -1.0),
    vec2(-1.0, -1.0),
];

/// A label, and where on the screen it would stand if nothing were in its way.
struct WantedLabel<'a> {
    label: &'a MoveLabel,
    /// What it names.
    place: Rect,
    /// The label itself, in the middle of that.
    middle: Rect,
}

impl<'a> WantedLabel<'a> {
    /// `None` if what it names is not drawn.
    fn of(
        ui: &Ui,
        label: &'a MoveLabel,
        figure: &Figure,
        to_screen: TSTransform,
        font: &FontId,
    ) -> Option<Self> {
        let areas = label.anchors.iter().filter_map(|&mark| figure.area(mark));
        let place = to_screen * areas.map(|area| area.rect).reduce(Rect::union)?;
        let text_width = paint::width(ui.painter(), &label.text, font.clone());
        let mut width = text_width + gap::TINY + gap::HAIR;
        if is_on_cell(label) {
            // It gives up its margins to stay within a small cell.
            width = width.min(place.width() - CELL_CLEARANCE);
            width = width.max(text_width + EDGE_WIDTH);
        }
        let extent = vec2(width, font.size * LABEL_HEIGHT);
        Some(Self {
            label,
            place,
            middle: Rect::from_center_size(place.center(), extent),
        })
    }
}

fn is_on_cell(label: &MoveLabel) -> bool {
    label.chosen.is_some() && label.anchors[0].cell().is_some()
}

/// The labels for which there is room, each with its place on the screen.
pub(super) struct PlacedLabels<'a> {
    placed: Vec<(&'a MoveLabel, Rect)>,
    font: FontId,
}

impl<'a> PlacedLabels<'a> {
    pub(super) fn lay_out(
        ui: &Ui,
        figure: &Figure,
        frame: Rect,
        to_screen: TSTransform,
        setup: BoardSetup<'a>,
    ) -> Self {
        let size = (TEXT_SIZE * to_screen.scaling).clamp(SMALLEST_TEXT, LARGEST_TEXT);
        let mut labels = Self {
            placed: Vec::new(),
            font: style::bold(size.round()),
        };
        if setup.labels.is_empty() {
            return labels;
        }
        let texts = figure.shapes.iter().filter(|shape| shape.is_text());
        let texts: Vec<_> = texts.map(|shape| to_screen * shape.bounds()).collect();
        // Where a move is made of several clicks, the pieces must stay free for them.
        let mut parts = setup.position().parts.iter().take(MOST_PARTS_DRAWN);
        let keeps_off = parts.any(|part| part.abilities().selectable.is_some());

        let mut wanted: Vec<_> = setup
            .labels
            .iter()
            .filter_map(|label| WantedLabel::of(ui, label, figure, to_screen, &labels.font))
            .collect();
        // One that must step aside for the board's text comes last, so as to take no other's place.
        wanted.sort_by_key(|one| texts.iter().any(|text| text.intersects(one.middle)));

        for one in wanted {
            let middle = one.middle;
            // Beside its own cell, a label would name the next one.
            if is_on_cell(one.label) && !keeps_off && labels.covers(middle) {
                continue;
            }

            let reach = (one.place.size() + middle.size()) / 2.0;
            let beside = SIDES.map(|side| middle.translate(side * reach));
            let mut spots = (!keeps_off).then_some(middle).into_iter().chain(beside);
            let free = spots.find(|&rect| {
                frame.contains_rect(rect)
                    && !labels.covers(rect)
                    && !texts.iter().any(|text| text.intersects(rect))
            });
            labels.placed.extend(free.map(|rect| (one.label, rect)));
        }
        labels
    }

    fn covers(&self, rect: Rect) -> bool {
        self.placed.iter().any(|(_, other)| other.intersects(rect))
    }

    /// Paints them over the board. Returns the move of one that was clicked.
    pub(super) fn show(&self, ui: &Ui, cx: &Cx) -> Option<Move> {
        let mut clicked = None;
        for (index, &(label, rect)) in self.placed.iter().enumerate() {
            // The keyboard reaches the moves through the marker and the pieces.
            let (sense, role) = match label.chosen {
                Some(_) => (Sense::CLICK, Role::Button),
                None => (Sense::hover(), Role::Label),
            };
            let response = ui.interact(rect, ui.scope_id().with(("move label", index)), sense);
            response.widget_info(|| WidgetInfo::labeled(role, true, &label.text));
            if response.hovered() && label.chosen.is_some() {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            if response.clicked() {
                clicked = label.chosen.clone();
            }
            self.paint(ui, cx, label, rect);
        }
        clicked
    }

    fn paint(&self, ui: &Ui, cx: &Cx, label: &MoveLabel, rect: Rect) {
        let (fill, ink) = if label.is_marked {
            (Ink::Look, Ink::Paper)
        } else {
            (Ink::Paper, Ink::Text)
        };
        let painter = ui.painter();
        let edge = Stroke::new(EDGE_WIDTH, cx.colour(Ink::Look));
        painter.rect(rect, gap::TINY, cx.colour(fill), edge, StrokeKind::Inside);
        let font = self.font.clone();
        paint::text(
            painter,
            rect.center(),
            Align::Center,
            &label.text,
            font,
            cx.colour(ink),
        );
    }
}
