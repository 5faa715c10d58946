//! Choosing the game, the position, the convention and the players.

use egui::{Align, Rect, Ui};

use super::Sandbox;
use crate::app::Cx;
use crate::app::prose::Words;
use crate::app::turns;
use crate::app::widgets::{self, button, cut_top};
use crate::games::{REGISTRY, from_edge_list, parse_with};
use crate::math::Player;
use crate::play::{Computer, Match, Strength};
use crate::rules::Position;
use crate::text::{Msg, msg};

fn opponent_name(strength: Option<Strength>) -> Msg {
    match strength {
        None => msg!("opponent-person"),
        Some(Strength::Perfect) => msg!("opponent-perfect"),
        Some(Strength::Fallible) => msg!("opponent-fallible"),
        Some(Strength::Random) => msg!("opponent-random"),
    }
}

impl Sandbox {
    /// Takes its room from the top of `rect`.
    pub(super) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        let (first, two_rows) = (cut_top(rect, widgets::HEIGHT), rect.width() < 960.0);
        let second = if two_rows {
            cut_top(rect, widgets::HEIGHT + 8.0).with_min_y(first.bottom() + 8.0)
        } else {
            first.with_min_x(first.right() - 474.0)
        };
        let first = if two_rows { first } else { first.with_max_x(second.left() - 8.0) };
        widgets::row(ui, first, "position", Align::Min, |ui| self.position_controls(ui, cx));
        widgets::row(ui, second, "players", Align::Min, |ui| self.player_controls(ui, cx));
        if let Some(mistake) = &self.mistake {
            // The text up to the spot says where, in any font.
            let before: String = self.text.0.chars().take(mistake.at).skip(mistake.at.saturating_sub(24)).collect();
            let after: String = self.text.0.chars().skip(mistake.at).take(24).collect();
            let page = Words::plain(format!("{before}▸{after}     {}", cx.say(&mistake.message)))
                .size(15.5)
                .bold()
                .lay(ui, cx, rect.width());
            page.show(ui, cx, cut_top(rect, page.size.y + 6.0).min + egui::vec2(4.0, 10.0));
        }
    }

    fn position_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let position = self.game.now().position.clone();
        let games = || REGISTRY.iter().map(|game| (game.title(), game.example())).collect::<Vec<_>>();
        if let Some(example) = button(position.title()).named(msg!("choose-game")).width(176.0).menu(ui, cx, games) {
            cx.emit(crate::app::Event::Explore(Position { misere: position.misere, ..example }));
        }

        // The field would join a pasted list's lines, so the list is taken before it is.
        let pasted =
            |event: &egui::Event| if let egui::Event::Paste(text) = event { from_edge_list(text) } else { None };
        let graph = ui.input_mut(|input| {
            let graph = input.events.iter().find_map(pasted)?;
            input.events.retain(|event| !matches!(event, egui::Event::Paste(_)));
            Some(graph)
        });
        let field = widgets::field(ui, cx, &mut self.text.0, &msg!("position"), ui.available_width() - 100.0);
        if graph.map(|graph| self.text.0 = graph).is_some() || field.changed() {
            self.mistake = parse_with(&self.text.0, &cx.scripts(Some(&position))).map(|typed| self.set(typed)).err();
            self.text.1 = self.game.now().position.clone();
        }
        let now = &self.game.now().position;
        if self.text.1 != *now || field.lost_focus() && self.mistake.is_none() {
            (self.text, self.mistake) = ((now.to_string(), now.clone()), None);
        }

        let additions = || {
            let heap = position.parts.last().filter(|part| part.is_heap()).map(|part| (msg!("add-heap"), part.clone()));
            heap.into_iter()
                .chain(games().into_iter().filter_map(|(title, mut example)| Some((title, example.parts.pop()?))))
                .collect()
        };
        if let Some(part) = button(msg!("add")).width(92.0).menu(ui, cx, additions) {
            match (Position { parts: [position.parts.clone(), vec![part]].concat(), ..position }) {
                sum if sum.is_sound() => self.set(sum),
                _ => cx.emit(crate::app::Event::Tell(msg!("loopy-partizan"))),
            }
        }
    }

    fn player_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (position, computer) = (self.game.now().position.clone(), self.game.computer);
        let convention = |misere| if misere { msg!("misere-play") } else { msg!("normal-play") };
        let conventions = || [false, true].map(|misere| (convention(misere), misere)).into();
        if let Some(misere) =
            button(convention(position.misere)).named(msg!("choose-convention")).width(136.0).menu(ui, cx, conventions)
        {
            let from = if self.game.now().over { self.game.start().position.clone() } else { position.clone() };
            self.set(Position { misere, ..from });
        }

        let strengths = || {
            [None, Some(Strength::Perfect), Some(Strength::Fallible), Some(Strength::Random)]
                .map(|strength| (opponent_name(strength), strength))
                .into()
        };
        let opponent = button(opponent_name(computer.map(|computer| computer.strength)))
            .named(msg!("choose-opponent"))
            .width(176.0);
        if let Some(strength) = opponent.menu(ui, cx, strengths) {
            self.game.computer = strength
                .map(|strength| Computer { side: computer.map_or(Player::Right, |computer| computer.side), strength });
        }

        // Against the computer, a partizan game also has a side to choose.
        let sides = if position.is_impartial() || computer.is_none() {
            vec![computer]
        } else {
            Player::BOTH.map(|side| computer.map(|computer| Computer { side, ..computer })).into()
        };
        let starter = |first: Player, computer: Option<Computer>| match computer {
            Some(computer) if computer.side == first => msg!("computer-starts"),
            Some(_) => msg!("you-start"),
            None => msg!("starts", name = turns::name_of(&self.game, first)),
        };
        let seatings = || {
            let seating = |(computer, first): (Option<Computer>, Player)| match computer.filter(|_| sides.len() == 2) {
                Some(Computer { side, .. }) => (
                    msg!(
                        "with-detail",
                        name = starter(first, computer),
                        detail = msg!("you-are", side = side.opponent())
                    ),
                    (first, computer),
                ),
                None => (starter(first, computer), (first, computer)),
            };
            sides.iter().flat_map(|&computer| Player::BOTH.map(|first| (computer, first))).map(seating).collect()
        };
        let current = button(starter(self.game.start().player, computer)).named(msg!("choose-starter")).width(146.0);
        if let Some((first, computer)) = current.menu(ui, cx, seatings) {
            self.game = Match::new(self.game.start().position.clone(), first, computer);
        }
    }
}
