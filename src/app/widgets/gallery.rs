//! The dialog from which a game is chosen: a picture and a rule for each, in groups, with a field
//! to search them.

use egui::{Rect, Role, Ui, Vec2, vec2};

use super::prose::Words;
use super::{clickable, clickable_card, field, field_id, layout, modal, submitted, thumbnail};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::games::gallery::{GalleryEntry, gallery};
use crate::rules::{Part, Position};
use crate::text::{Msg, msg};

const WIDTH: f32 = 1040.0;
/// The window's height that the cards leave for the dialog's title, field and margins.
const HEIGHT_AROUND_CARDS: f32 = 190.0;
const NARROWEST_CARD: f32 = 300.0;
const PICTURE_SIZE: Vec2 = vec2(100.0, 72.0);
const CARD_PADDING: f32 = gap::MEDIUM;

/// A card of the gallery, and what choosing it gives.
pub struct GalleryCard<T> {
    pub title: Msg,
    pub rule: Msg,
    pub example: Position,
    pub choice: T,
}

/// Cards under a heading.
pub struct CardGroup<T> {
    pub title: Msg,
    pub cards: Vec<GalleryCard<T>>,
}

/// The dialog's state. It is closed at first.
#[derive(Default)]
pub struct Gallery {
    /// What is being searched for. `None` while it is closed.
    query: Option<String>,
    /// Whether the field is still to be given the keyboard.
    has_just_opened: bool,
}

impl Gallery {
    pub fn open(&mut self) {
        self.query = Some(String::new());
        self.has_just_opened = true;
    }

    /// Shows it if it is open, and closes it when a card is chosen. The groups of `leading` come
    /// before the games. `choice_of` leaves a game out by giving `None`.
    pub fn show<T>(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        title: &Msg,
        leading: impl FnOnce() -> Vec<CardGroup<T>>,
        choice_of: impl Fn(&'static GalleryEntry) -> Option<T>,
    ) -> Option<T> {
        let query = self.query.as_mut()?;
        let mut chosen = None;
        let closes = modal(ui.ctx(), cx, title, WIDTH, |ui, cx| {
            let name = msg!("search-games");
            // A dialog is measured, unseen, before it can take the keyboard, and the click that
            // opened it would take that away again.
            let is_clicking = ui.input(|input| input.pointer.any_click());
            if self.has_just_opened && is_clicking {
                ui.ctx().request_repaint();
            } else if self.has_just_opened && !ui.is_sizing_pass() {
                ui.memory_mut(|memory| memory.request_focus(field_id(&name)));
                self.has_just_opened = false;
            }
            let search = field(ui, cx, query, &name, ui.available_width());
            let mut groups = matching(leading(), query, cx);
            groups.extend(matching_games(query, choice_of));
            groups.retain(|group| !group.cards.is_empty());

            let takes_first = submitted(ui, &search) && !query.trim().is_empty();
            let height = ui.ctx().content_rect().height() - HEIGHT_AROUND_CARDS;
            chosen = layout::block(ui, vec2(ui.available_width(), height), |ui| {
                layout::scroll(ui, "gallery", |ui| show_groups(ui, cx, groups, takes_first))
            });
        });
        if closes || chosen.is_some() {
            self.query = None;
            ui.ctx().request_repaint();
        }
        chosen
    }
}

/// A copy of the last part of `position`, if that is a heap.
pub fn another_heap(position: &Position) -> Option<CardGroup<Part>> {
    let last = position.parts.last().filter(|part| part.is_heap())?;
    let card = GalleryCard {
        title: msg!("add-heap"),
        rule: last.rule(),
        example: Position::normal(vec![last.clone()]),
        choice: last.clone(),
    };
    Some(CardGroup {
        title: msg!("gallery-this-game"),
        cards: vec![card],
    })
}

fn matching<T>(mut groups: Vec<CardGroup<T>>, query: &str, cx: &Cx) -> Vec<CardGroup<T>> {
    let query = query.trim().to_lowercase();
    for group in &mut groups {
        let cards = &mut group.cards;
        cards.retain(|card| cx.say(&card.title).to_lowercase().contains(&query));
    }
    groups
}

fn matching_games<T>(
    query: &str,
    choice_of: impl Fn(&'static GalleryEntry) -> Option<T>,
) -> Vec<CardGroup<T>> {
    let mut groups = Vec::new();
    for group in gallery() {
        let mut cards = Vec::new();
        for entry in &group.games {
            if entry.matches(query)
                && let Some(choice) = choice_of(entry)
            {
                cards.push(GalleryCard {
                    title: entry.example.title(),
                    rule: entry.rule.clone(),
                    example: entry.example.clone(),
                    choice,
                });
            }
        }
        let title = group.title.clone();
        groups.push(CardGroup { title, cards });
    }
    groups
}

fn show_groups<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    groups: Vec<CardGroup<T>>,
    takes_first: bool,
) -> Option<T> {
    if groups.is_empty() {
        Words::of(cx, &msg!("no-game-found")).aside().show(ui, cx);
    }
    let width = ui.available_width() - gap::SMALL;
    let columns = ((width / NARROWEST_CARD) as usize).max(1);
    let card_width = (width + gap::SMALL) / columns as f32 - gap::SMALL;
    let mut chosen = None;
    for mut group in groups {
        Words::of(cx, &group.title).bold().show(ui, cx);
        let mut pressed = None;
        for (index, cards) in group.cards.chunks(columns).enumerate() {
            if let Some(column) = show_row(ui, cx, cards, card_width) {
                pressed = Some(index * columns + column);
            }
        }
        if takes_first && chosen.is_none() {
            pressed = Some(0);
        }
        if let Some(index) = pressed {
            chosen = Some(group.cards.swap_remove(index).choice);
        }
        ui.add_space(gap::TINY);
    }
    chosen
}

/// The cards of a row are as high as the highest needs to be. Returns the one that was pressed.
fn show_row<T>(ui: &mut Ui, cx: &mut Cx, cards: &[GalleryCard<T>], width: f32) -> Option<usize> {
    let text_width = width - PICTURE_SIZE.x - 3.0 * CARD_PADDING;
    let mut texts = Vec::new();
    let mut height = PICTURE_SIZE.y;
    for card in cards {
        let title = Words::of(cx, &card.title).size(text::CONTROL).bold();
        let title = title.lay_out(ui, cx, text_width);
        let rule = Words::of(cx, &card.rule).aside();
        let rule = rule.lay_out(ui, cx, text_width);
        height = height.max(title.size.y + rule.size.y);
        texts.push((title, rule));
    }
    height += 2.0 * gap::SMALL;

    layout::row(ui, height, |ui| {
        let mut pressed = None;
        for (index, (card, (title, rule))) in cards.iter().zip(texts).enumerate() {
            let (id, rect) = ui.allocate_space(vec2(width, height));
            let response = clickable(ui, cx, rect, id, Role::Button, &card.title);
            ui.ctx()
                .accesskit_node_builder(id, |node| node.set_description(rule.spoken()));
            if response.clicked() {
                pressed = Some(index);
            }
            let Some(painter) = clickable_card(ui, cx, &response) else {
                continue;
            };
            let middle = rect.left_center() + vec2(CARD_PADDING + PICTURE_SIZE.x / 2.0, 0.0);
            let frame = Rect::from_center_size(middle, PICTURE_SIZE);
            thumbnail::of_position(&painter, cx, frame, &card.example);
            let text_height = title.size.y + rule.size.y;
            let corner = frame.right_center() + vec2(CARD_PADDING, -text_height / 2.0);
            title.paint(&painter, cx, corner);
            rule.paint(&painter, cx, corner + vec2(0.0, title.size.y));
        }
        pressed
    })
}
