//! The readings of a paste, each on a card with its picture, for the user to choose from.

use egui::{Align, Rect, Role, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_top, paint};
use crate::figure::{Figure, Ink};
use crate::paste::Readings;
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::{Msg, ToMsg, abridge, msg};

const CARD_HEIGHT: f32 = 206.0;
const NARROWEST_CARD: f32 = 250.0;
const GAP: f32 = 10.0;
const PICTURE: Vec2 = vec2(240.0, 100.0);

struct Card {
    how: Msg,
    position: Position,
    notation: String,
    figure: Figure,
}

pub struct Chooser {
    cards: Vec<Card>,
    omitted: usize,
}

impl Chooser {
    pub const WIDTH: f32 = 860.0;

    /// Draws the pictures, so it belongs in a job.
    pub fn new(readings: Readings) -> Self {
        let cards = readings.offered.into_iter().map(|reading| Card {
            notation: abridge(&reading.position.to_string(), 80),
            figure: Scene::of(&reading.position).draw(PICTURE),
            how: reading.how,
            position: reading.position,
        });
        Self {
            cards: cards.collect(),
            omitted: readings.omitted,
        }
    }

    /// With nothing to choose, the user is only told how the text was read.
    pub fn only_reading(&self, cx: &mut Cx) -> Option<Position> {
        let [card] = &self.cards[..] else { return None };
        cx.emit(Command::Tell(msg!("paste-read", how = card.how)));
        Some(card.position.clone())
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> Option<Position> {
        let omitted = (self.omitted > 0).then(|| msg!("paste-omitted", n = self.omitted));
        Words::of(
            cx,
            &Msg::Joined([msg!("paste-help")].into_iter().chain(omitted).collect()),
        )
        .aside()
        .show(ui, cx);
        let across = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let needed = self.cards.len().div_ceil(across) as f32 * (CARD_HEIGHT + GAP);
        let height = needed.min(ui.ctx().content_rect().height() - 190.0);
        let frame = ui.allocate_space(vec2(ui.available_width(), height)).1;
        let mut chosen = None;
        widgets::scroll(ui, frame, "readings", |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            let pitch = (ui.available_width() + GAP) / across as f32;
            for cards in self.cards.chunks(across) {
                let (id, line) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
                for (column, card) in cards.iter().enumerate() {
                    let corner = line.min + vec2(pitch * column as f32, 0.0);
                    let rect = Rect::from_min_size(corner, vec2(pitch - GAP, CARD_HEIGHT));
                    let name = msg!("in-part", part = card.notation.to_msg(), text = card.how);
                    let response =
                        widgets::touch(ui, cx, rect, id.with(column), Role::Button, &name);
                    if ui.is_rect_visible(rect) {
                        card.paint(ui, cx, rect, response.hovered());
                    }
                    if response.clicked() {
                        chosen = Some(card.position.clone());
                    }
                }
            }
        });
        chosen
    }
}

impl Card {
    fn paint(&self, ui: &Ui, cx: &mut Cx, rect: Rect, hovered: bool) {
        let painter = ui.painter().with_clip_rect(rect);
        let line = Stroke::new(1.0, cx.colour(if hovered { Ink::Text } else { Ink::Line }));
        painter.rect(rect, 10.0, cx.colour(Ink::Paper), line, StrokeKind::Inside);
        let mut inner = rect.shrink(gap::MEDIUM);
        paint::picture(
            &painter,
            cx,
            self.figure.clone(),
            cut_top(&mut inner, PICTURE.y),
            30.0,
        );
        let font = style::font(text::COMPACT, true);
        let notation = paint::elided(&painter, &self.notation, &font, inner.width());
        let at = cut_top(&mut inner, 26.0).left_center();
        paint::text(
            &painter,
            at,
            Align::Min,
            &notation,
            font,
            cx.colour(Ink::Text),
        );
        Words::of(cx, &self.how)
            .aside()
            .size(text::CAPTION)
            .lay(ui, cx, inner.width())
            .paint(&painter, cx, inner.min);
    }
}
