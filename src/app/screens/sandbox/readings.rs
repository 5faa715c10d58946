//! The readings of a paste, each on a card with its picture, for the user to choose from.

use egui::{Align, Id, Painter, Rect, Role, Ui, Vec2, vec2};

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
const CARD_RADIUS: f32 = 10.0;
const CARD_GAP: f32 = gap::MEDIUM;
const PICTURE_SIZE: Vec2 = vec2(240.0, 100.0);
/// In points to a unit of the figure.
const LARGEST_PICTURE_SCALE: f32 = 30.0;
const NOTATION_HEIGHT: f32 = 26.0;
/// A longer notation is abridged.
const LONGEST_NOTATION: usize = 80;
/// The window's height that the cards leave for the dialog's title, help and margins.
const HEIGHT_AROUND_CARDS: f32 = 190.0;

/// One way to read a paste, ready to be drawn.
struct ReadingCard {
    /// How the text was understood.
    how: Msg,
    position: Position,
    notation: String,
    figure: Figure,
}

/// The contents of the dialog that asks what a paste meant.
pub struct ReadingChooser {
    /// The likeliest first.
    cards: Vec<ReadingCard>,
    /// How many more readings there were.
    omitted: usize,
}

impl ReadingChooser {
    /// The width of its dialog.
    pub const WIDTH: f32 = 860.0;

    /// Draws the pictures, so it belongs in a job.
    pub fn new(readings: Readings) -> Self {
        let cards = readings
            .offered
            .into_iter()
            .map(|reading| ReadingCard::new(reading.how, reading.position))
            .collect();
        Self {
            cards,
            omitted: readings.omitted,
        }
    }

    /// With nothing to choose, the user is only told how the text was read.
    pub fn accept_only_reading(&self, cx: &mut Cx) -> Option<Position> {
        let [card] = &self.cards[..] else { return None };
        cx.emit(Command::Tell(msg!("paste-read", how = card.how)));
        Some(card.position.clone())
    }

    /// Returns the position whose card was clicked.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> Option<Position> {
        let mut help = vec![msg!("paste-help")];
        if self.omitted > 0 {
            help.push(msg!("paste-omitted", n = self.omitted));
        }
        Words::of(cx, &Msg::Joined(help)).aside().show(ui, cx);

        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let rows = self.cards.len().div_ceil(columns);
        let full_height = rows as f32 * (CARD_HEIGHT + CARD_GAP);
        let height = full_height.min(ui.ctx().content_rect().height() - HEIGHT_AROUND_CARDS);
        let (_, frame) = ui.allocate_space(vec2(ui.available_width(), height));
        widgets::scroll(ui, frame, "readings", |ui| self.show_cards(ui, cx, columns))
    }

    fn show_cards(&self, ui: &mut Ui, cx: &mut Cx, columns: usize) -> Option<Position> {
        ui.spacing_mut().item_spacing.y = CARD_GAP;
        let pitch = (ui.available_width() + CARD_GAP) / columns as f32;
        let mut chosen = None;
        for cards in self.cards.chunks(columns) {
            let (row_id, row) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
            for (column, card) in cards.iter().enumerate() {
                let corner = row.min + vec2(pitch * column as f32, 0.0);
                let rect = Rect::from_min_size(corner, vec2(pitch - CARD_GAP, CARD_HEIGHT));
                if card.clicked(ui, cx, rect, row_id.with(column)) {
                    chosen = Some(card.position.clone());
                }
            }
        }
        chosen
    }
}

impl ReadingCard {
    fn new(how: Msg, position: Position) -> Self {
        Self {
            notation: abridge(&position.to_string(), LONGEST_NOTATION),
            figure: Scene::of(&position).draw(PICTURE_SIZE),
            how,
            position,
        }
    }

    /// Shows the card as a button.
    fn clicked(&self, ui: &Ui, cx: &mut Cx, rect: Rect, id: Id) -> bool {
        let name = msg!("in-part", part = self.notation.to_msg(), text = self.how);
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        if let Some(painter) = widgets::clickable_card(ui, cx, &response, rect, CARD_RADIUS) {
            self.paint(ui, cx, &painter, rect);
        }
        response.clicked()
    }

    fn paint(&self, ui: &Ui, cx: &mut Cx, painter: &Painter, rect: Rect) {
        let mut inner = rect.shrink(gap::MEDIUM);
        let frame = cut_top(&mut inner, PICTURE_SIZE.y);
        let figure = self.figure.clone();
        paint::picture(painter, cx, figure, frame, LARGEST_PICTURE_SCALE);
        self.paint_notation(painter, cx, cut_top(&mut inner, NOTATION_HEIGHT));
        let how = Words::of(cx, &self.how).aside().size(text::TINY);
        let page = how.lay_out(ui, cx, inner.width());
        page.paint(painter, cx, inner.min);
    }

    fn paint_notation(&self, painter: &Painter, cx: &Cx, line: Rect) {
        let font = style::bold(text::SMALL);
        let shown = paint::elided(painter, &self.notation, &font, line.width());
        let colour = cx.colour(Ink::Text);
        paint::text(
            painter,
            line.left_center(),
            Align::Min,
            &shown,
            font,
            colour,
        );
    }
}
