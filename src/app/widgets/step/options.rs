//! A question that is answered by pressing one of several options.

use std::sync::Arc;

use egui::{Align, Painter, Rect, Role, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{WorkArea, question};
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, paint};
use crate::figure::Ink;
use crate::lesson::Text;
use crate::text::Msg;

const GAP: f32 = gap::SMALL;
/// The room before an option's text, for its mark.
const MARK_WIDTH: f32 = 42.0;
const WIDEST_ONE_COLUMN: f32 = 560.0;
const WIDEST_TWO_COLUMNS: f32 = 760.0;
/// The height that an option adds to its text: under a board or card text, and on its own.
const TIGHT_PADDING: f32 = gap::WIDE;
const LOOSE_PADDING: f32 = 28.0;
const CORNER_RADIUS: f32 = 10.0;
/// The ring that stands where an option has no mark yet.
const RING_RADIUS: f32 = 7.0;
const RING_WIDTH: f32 = 1.5;

/// How an option stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OptionState {
    Open,
    Right,
    Wrong,
    /// It was not chosen, and no longer can be.
    Closed,
}

/// One option, as a kind's view offers it.
pub(super) struct OptionButton {
    pub text: Text,
    pub state: OptionState,
}

/// An option's text, and its place from the corner of the room for answers.
struct PlacedOption {
    page: Arc<Page>,
    rect: Rect,
    state: OptionState,
}

/// Shows the question over `options`. Returns the index of one that was pressed.
pub(super) fn ask(
    ui: &mut Ui,
    cx: &mut Cx,
    area: &mut WorkArea,
    options: &[OptionButton],
) -> Option<usize> {
    let measured = lay_out(ui, cx, question::answers_width(area), area, options);
    let height = measured
        .last()
        .map_or(0.0, |last| last.rect.bottom() + GAP / 2.0);
    let room = question::show(ui, cx, area, height);

    let mut pressed = None;
    let placed = lay_out(ui, cx, room.width(), area, options);
    for (index, mut option) in placed.into_iter().enumerate() {
        option.rect = option.rect.translate(room.min.to_vec2());
        let id = ui.scope_id().with(("option", index));
        let name = Msg::Raw(option.page.spoken().to_owned());
        let response = widgets::clickable(ui, cx, option.rect, id, Role::Button, &name);
        option.paint(ui.painter(), cx, response.hovered());
        if response.clicked() {
            pressed = Some(index);
        }
    }
    pressed
}

/// Options that share the card go two to a line, unless that would leave the third of three alone.
fn lay_out(
    ui: &Ui,
    cx: &mut Cx,
    width: f32,
    area: &WorkArea,
    options: &[OptionButton],
) -> Vec<PlacedOption> {
    let step = &area.shared.step;
    let shares_card = step.position.is_some() || step.card.is_some();
    let is_paired = shares_card && options.len() != 3;
    let columns: usize = if is_paired { 2 } else { 1 };
    let total_width = width.min(if is_paired {
        WIDEST_TWO_COLUMNS
    } else {
        WIDEST_ONE_COLUMN
    });
    let option_width = (total_width + GAP) / columns as f32 - GAP;
    let padding = if shares_card {
        TIGHT_PADDING
    } else {
        LOOSE_PADDING
    };

    let mut placed = Vec::new();
    let mut y = GAP;
    for line in options.chunks(columns) {
        let pages: Vec<_> = line
            .iter()
            .map(|option| option.lay(ui, cx, option_width, area))
            .collect();
        let height = pages.iter().map(|page| page.size.y).fold(0.0, f32::max) + padding;
        for (column, page) in pages.into_iter().enumerate() {
            let x = (width - total_width) / 2.0 + column as f32 * (option_width + GAP);
            placed.push(PlacedOption {
                page,
                rect: Rect::from_min_size(pos2(x, y), vec2(option_width, height)),
                state: line[column].state,
            });
        }
        y += height + GAP;
    }
    placed
}

impl OptionButton {
    /// The text of an option that is `width` wide.
    fn lay(&self, ui: &Ui, cx: &mut Cx, width: f32, area: &WorkArea) -> Arc<Page> {
        let size = if area.is_presented() {
            text::LARGE
        } else {
            text::BODY
        };
        let words = Words::text(cx, &self.text).size(size);
        words.lay_out(ui, cx, width - MARK_WIDTH - gap::MEDIUM)
    }
}

impl PlacedOption {
    fn paint(&self, painter: &Painter, cx: &Cx, is_hovered: bool) {
        let (fill, line, mark) = match self.state {
            OptionState::Right => (Ink::LookSoft, Ink::Look, "✓"),
            OptionState::Wrong => (Ink::Wash, Ink::Line, "×"),
            OptionState::Open if is_hovered => (Ink::Wash, Ink::Text, ""),
            OptionState::Open => (Ink::Paper, Ink::Muted, ""),
            OptionState::Closed => (Ink::Paper, Ink::Line, ""),
        };
        painter.rect(
            self.rect,
            CORNER_RADIUS,
            cx.colour(fill),
            Stroke::new(1.0, cx.colour(line)),
            StrokeKind::Inside,
        );

        let left = self.rect.left_center();
        let centre = left + vec2(MARK_WIDTH / 2.0 + 1.0, 0.0);
        if mark.is_empty() {
            painter.circle_stroke(centre, RING_RADIUS, (RING_WIDTH, cx.colour(line)));
        }
        let ink = match self.state {
            OptionState::Right => Ink::Look,
            _ => Ink::Text,
        };
        let font = style::bold(text::LARGE);
        paint::text(painter, centre, Align::Center, mark, font, cx.colour(ink));

        let corner = left + vec2(MARK_WIDTH, -self.page.size.y / 2.0);
        self.page.paint(painter, cx, corner);
    }
}
