//! Drawing and editing a graph.

use std::sync::Arc;

use emath::{Pos2, Rect, vec2};

use super::Graph;
use super::digraph::{Digraph, Item};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, network, pieces, text_width};
use crate::games::common::drawing::{self, MOST_DRAWN, Places};
use crate::math::{Player, label_backwards};
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick, Sketchable};
use crate::text::{Msg, ToMsg, msg};

const RADIUS: f32 = 0.45;

impl Graph {
    /// The graph of `items`, with the tokens and places that its vertices have here.
    fn rebuilt(&self, items: &[Item], new_place: Pos2) -> Option<Part> {
        let digraph = Digraph::new(items);
        let number = |&token: &u32| {
            digraph
                .numbers
                .get(&self.digraph.names[token as usize])
                .copied()
        };
        let tokens: Vec<_> = self.tokens.iter().filter_map(number).collect();
        let place = |name| {
            self.digraph
                .numbers
                .get(name)
                .map_or(new_place, |&old| self.places.of(old))
        };
        let places = (0..).zip(digraph.names.iter().map(place)).collect();
        digraph.names.first()?;
        Some(Part::new(Self {
            tokens: if tokens.is_empty() { vec![0] } else { tokens },
            places,
            digraph: Arc::new(digraph),
        }))
    }

    fn toggled(&self, from: u32, to: u32) -> Option<Part> {
        let (names, mut items) = (&self.digraph.names, self.digraph.items());
        match self
            .digraph
            .arrows
            .iter()
            .position(|&arrow| arrow == (from, to))
        {
            Some(index) => drop(items.remove(index)),
            None => items.push((
                names[from as usize].clone(),
                Some(names[to as usize].clone()),
            )),
        }
        self.rebuilt(&items, Pos2::ZERO)
    }

    fn draw_arrows(&self, figure: &mut Figure, appearance: &Appearance) {
        let (shown, options) = (self.digraph.drawn(), &self.digraph.options);
        let others: Vec<_> = shown.clone().map(|vertex| self.places.of(vertex)).collect();
        for (index, &(from, to)) in (0..)
            .zip(&self.digraph.arrows)
            .take(MOST_DRAWN)
            .filter(|(_, (from, to))| shown.contains(from.max(to)))
        {
            let line = network::line_between_discs(
                self.places.of(from),
                self.places.of(to),
                RADIUS + 0.04,
                &others,
                options[to as usize].contains(&from),
            );
            let open = self.tokens.contains(&from);
            let arrow = pieces::curved_arrow(
                line.clone(),
                if open { 0.05 } else { 0.03 },
                if open { Ink::Stone } else { Ink::Shine },
            );
            figure
                .shapes
                .extend(arrow.into_iter().map(|shape| shape.on(Layer::Track)));
            let (from, to) = (self.name(from), self.name(to));
            figure.add_edge_target(
                Spot::Edge(index),
                line,
                if appearance.editing {
                    Some(msg!("edit-arrow", from, to))
                } else {
                    open.then(|| msg!("slide", from, to))
                },
            );
        }
    }
}

impl Board for Graph {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (mut figure, digraph) = (Figure::default(), &self.digraph);
        self.draw_arrows(&mut figure, appearance);
        let values = digraph.values.as_ref().filter(|_| {
            !appearance.convention.is_misere()
                && (appearance.values || appearance.groups && self.tokens.len() > 1)
        });
        let labels = (appearance.groups
            && values.is_none()
            && digraph.arrows.len() <= 4 * MOST_DRAWN)
            .then(|| label_backwards(&digraph.options, appearance.convention.terminal_outcome()));
        for vertex in digraph.drawn() {
            let (at, name) = (self.places.of(vertex), self.name(vertex));
            figure.add(
                Shape::circle(at, RADIUS)
                    .fill(Ink::Wash)
                    .stroke(0.025, Ink::Shine)
                    .on(Layer::Track),
            );
            let under = Rect::from_center_size(
                at + vec2(0.0, 0.69),
                vec2((text_width(&name.to_msg()) * 0.32).min(1.4) + 0.08, 0.34),
            );
            let crossed = digraph.arrows.len() <= 60
                && figure
                    .areas
                    .iter()
                    .flat_map(|area| &area.line)
                    .any(|&point| under.expand(0.05).contains(point));
            let label = if crossed {
                at + vec2(-0.3 - under.width() / 2.0, 0.56)
            } else {
                under.center()
            };
            figure.add(Shape::text(label, 0.32, &name, Ink::Text).fit(1.4));
            let corner = at + vec2(0.4, -0.42);
            if let Some(values) = values {
                figure.add(
                    Shape::circle(corner, 0.23)
                        .fill(Ink::Paper)
                        .stroke(0.025, Ink::Text)
                        .on(Layer::Over),
                );
                figure.add(
                    Shape::text(corner, 0.3, values[vertex as usize], Ink::Text)
                        .bold()
                        .fit(0.4)
                        .on(Layer::Over),
                );
            }
            figure.shapes.extend(
                labels
                    .iter()
                    .flat_map(|labels| pieces::badge(corner, 0.23, labels[vertex as usize].0))
                    .map(|shape| shape.on(Layer::Over)),
            );
            figure.add_target(
                Spot::Vertex(vertex),
                Rect::from_pos(at).expand(RADIUS),
                RADIUS,
                appearance.editing.then(|| msg!("edit-tokens", name)),
            );
        }
        for (index, &token) in self
            .tokens
            .iter()
            .enumerate()
            .take(100)
            .filter(|(_, token)| digraph.drawn().contains(token))
        {
            let sharing = |tokens: &[u32]| {
                tokens
                    .iter()
                    .take(100)
                    .filter(|&&other| other == token)
                    .count() as f32
            };
            let (rank, count) = (sharing(&self.tokens[..index]), sharing(&self.tokens));
            let (offset, radius) = if count > 1.0 {
                (0.22, 0.18)
            } else {
                (0.0, 0.29)
            };
            figure.add_piece(
                index,
                pieces::stone(
                    self.places.of(token)
                        + emath::Vec2::angled(std::f32::consts::TAU * rank / count) * offset,
                    radius,
                ),
            );
        }
        let lines = figure
            .areas
            .iter()
            .flat_map(|area| &area.line)
            .filter(|_| !appearance.editing);
        let sheet = lines.fold(
            self.places.sheet(digraph.drawn(), appearance.editing),
            |all, &point| all.union(Rect::from_pos(point).expand(0.1)),
        );
        drawing::framed(figure, sheet, appearance.editing)
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let slides: Vec<_> = match *pick {
            Pick::Spot(Spot::Edge(index)) => self
                .digraph
                .arrows
                .get(index as usize)
                .copied()
                .into_iter()
                .collect(),
            Pick::Spot(Spot::Vertex(vertex)) => {
                self.slides().filter(|&(_, to)| to == vertex).collect()
            }
            _ => Vec::new(),
        };
        let after = if let [(from, to)] = slides[..] {
            self.slid(from, to)
        } else {
            None
        };
        after
            .map(|after| vec![Part::new(after)])
            .ok_or_else(|| msg!("illegal-graph"))
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let moved = self
            .tokens
            .iter()
            .copied()
            .zip(after.tokens.iter().copied())
            .find(|(from, to)| from != to);
        let (from, to) = moved
            .or_else(|| self.slides().find(|(from, to)| from == to))
            .unwrap_or_default();
        let arrow = (0..)
            .zip(&self.digraph.arrows)
            .take(MOST_DRAWN)
            .find(|(_, arrow)| **arrow == (from, to));
        (
            msg!("slide", from = self.name(from), to = self.name(to)),
            arrow
                .map(|(index, _)| Spot::Edge(index))
                .into_iter()
                .collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Edge(index) => self
                .digraph
                .arrows
                .get(index as usize)
                .and_then(|&(from, to)| self.toggled(from, to)),
            Spot::Vertex(vertex) => {
                let (here, mut tokens): (Vec<_>, Vec<_>) =
                    self.tokens.iter().partition(|&&token| token == vertex);
                let count = if here.len() >= 2 {
                    usize::from(tokens.is_empty())
                } else {
                    here.len() + 1
                };
                tokens.extend(vec![vertex; count]);
                Some(Part::new(Self {
                    tokens,
                    ..self.clone()
                }))
            }
            _ => None,
        }
    }

    fn style(&self) -> BoardStyle {
        BoardStyle {
            is_labelled_by_values: true,
            ..BoardStyle::default()
        }
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(msg!("editing-graph"))
    }
}

impl Sketchable for Graph {
    fn sketch(&self, from: Pos2, to: Pos2) -> Option<Part> {
        let (sheet, mut items) = (
            self.places.sheet(self.digraph.drawn(), true),
            self.digraph.items(),
        );
        let [from, to] = [from, to].map(|point| point + sheet.min.to_vec2());
        match [from, to].map(|point| self.places.near(point, self.digraph.drawn())) {
            [Some(source), Some(target)] if source != target => self.toggled(source, target),
            [Some(vertex), _] if sheet.contains(to) => Some(Part::new(Self {
                places: self.places.with(vertex, to),
                ..self.clone()
            })),
            [Some(vertex), _] => {
                let name = &self.digraph.names[vertex as usize];
                items.retain(|(from, to)| from != name && to.as_ref() != Some(name));
                self.rebuilt(&items, to)
            }
            [None, None] if sheet.contains(to) => {
                let names = ('a'..='z')
                    .map(String::from)
                    .chain((1..).map(|n| format!("v{n}")));
                items.extend(
                    names
                        .filter(|name| !self.digraph.numbers.contains_key(name))
                        .take(1)
                        .map(|name| (name, None)),
                );
                self.rebuilt(&items, to)
            }
            _ => None,
        }
    }

    fn layout(&self) -> Vec<(f32, f32)> {
        self.digraph
            .drawn()
            .map(|vertex| self.places.of(vertex).into())
            .collect()
    }

    fn with_layout(&self, places: &[(f32, f32)]) -> Option<Part> {
        Some(Part::new(Self {
            places: Places::restored(&self.digraph.drawn().collect::<Vec<_>>(), places)?,
            ..self.clone()
        }))
    }
}
