//! The readings of a paste, each on a card with its picture, for the user to choose from.

use std::sync::Arc;

use egui::{Rect, Role, ScrollArea, Ui, Vec2, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Figure;
use crate::paste::Readings;
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::{Msg, ToMsg, abridge, msg};

const NARROWEST_CARD: f32 = 250.0;
const CARD_GAP: f32 = gap::MEDIUM;
const PICTURE_SIZE: Vec2 = vec2(240.0, 100.0);
/// In points to a unit of the figure.
const LARGEST_PICTURE_SCALE: f32 = 30.0;
/// A longer notation is abridged.
const LONGEST_NOTATION: usize = 50;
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

        let width = ui.available_width() - gap::MEDIUM;
        let columns = ((width / NARROWEST_CARD) as usize).max(1);
        let card_width = (width + CARD_GAP) / columns as f32 - CARD_GAP;
        let area = ScrollArea::vertical()
            .max_height(ui.ctx().content_rect().height() - HEIGHT_AROUND_CARDS)
            .auto_shrink([false, true]);
        let mut chosen = None;
        area.show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(CARD_GAP);
            for cards in self.cards.chunks(columns) {
                if let Some(card) = show_row(ui, cx, cards, card_width) {
                    chosen = Some(card.position.clone());
                }
            }
        });
        chosen
    }
}

/// The cards of a row are as high as the highest needs to be. Returns the one that was clicked.
fn show_row<'a>(
    ui: &mut Ui,
    cx: &mut Cx,
    cards: &'a [ReadingCard],
    width: f32,
) -> Option<&'a ReadingCard> {
    let mut height: f32 = 0.0;
    for card in cards {
        let [notation, how] = card.texts(ui, cx, width);
        height = height.max(PICTURE_SIZE.y + notation.size.y + how.size.y + 2.0 * gap::MEDIUM);
    }
    let mut clicked = None;
    layout::row(ui, height, |ui| {
        for card in cards {
            if card.clicked(ui, cx, vec2(width, height)) {
                clicked = Some(card);
            }
        }
    });
    clicked
}

impl ReadingCard {
    fn new(how: Msg, position: Position) -> Self {
        Self {
            notation: abridge(&position.to_string(), LONGEST_NOTATION),
            figure: Scene::of(&position).draw_still(PICTURE_SIZE),
            how,
            position,
        }
    }

    /// The notation and how the text was understood, for a card that is `width` wide.
    fn texts(&self, ui: &Ui, cx: &mut Cx, width: f32) -> [Arc<Page>; 2] {
        let notation = Words::plain(self.notation.clone()).size(text::SMALL).bold();
        let how = Words::of(cx, &self.how).aside().size(text::TINY);
        [notation, how].map(|words| words.lay_out(ui, cx, width - 2.0 * gap::MEDIUM))
    }

    /// Shows the card as a button.
    fn clicked(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2) -> bool {
        let (id, rect) = ui.allocate_space(size);
        let name = msg!("in-part", part = self.notation.to_msg(), text = self.how);
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        if let Some(painter) = widgets::clickable_card(ui, cx, &response) {
            let inner = rect.shrink(gap::MEDIUM);
            let frame = Rect::from_min_size(inner.min, vec2(inner.width(), PICTURE_SIZE.y));
            paint::picture(
                &painter,
                cx,
                self.figure.clone(),
                frame,
                LARGEST_PICTURE_SCALE,
            );
            let [notation, how] = self.texts(ui, cx, size.x);
            notation.paint(&painter, cx, frame.left_bottom());
            how.paint(
                &painter,
                cx,
                frame.left_bottom() + vec2(0.0, notation.size.y),
            );
        }
        response.clicked()
    }
}
