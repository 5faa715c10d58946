//! The picture of a graph, and what clicks on it mean.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2};

use super::Graph;
use super::digraph::Arrow;
use super::labels::Badge;
use super::layout::VERTEX_RADIUS;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::common::drawing::{self, MOST_DRAWN};
use crate::math::Player;
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick};
use crate::text::{Msg, msg};

/// The room that the sheet leaves beside an arrow.
const ARROW_MARGIN: f32 = 0.1;
const MOST_TOKENS_DRAWN: usize = 100;

impl Graph {
    /// The picture, with a badge on each vertex that has one in `badges`.
    pub(super) fn draw_with(&self, badges: &[Option<Badge>], appearance: &Appearance) -> Figure {
        let lines = self.arrow_lines();
        let vertices = self.digraph.drawn_vertices();
        let sheet = if appearance.editing {
            self.places.editing_sheet(vertices)
        } else {
            drawing::grown_to_hold(self.places.sheet(vertices), &lines, ARROW_MARGIN)
        };

        let mut figure = Figure::default();
        self.draw_labels(&mut figure, &lines, sheet, badges);
        self.draw_arrows(&mut figure, lines, appearance);
        self.draw_vertices(&mut figure, appearance);
        self.draw_tokens(&mut figure);
        if appearance.editing {
            drawing::add_canvas(&mut figure, sheet);
        }
        drawing::cut_to_sheet(&mut figure, sheet);
        figure
    }

    /// `lines` are those of `arrow_lines`.
    fn draw_arrows(&self, figure: &mut Figure, lines: Vec<Vec<Pos2>>, appearance: &Appearance) {
        for ((index, arrow), line) in self.drawn_arrows().zip(lines) {
            let is_playable = self.tokens.contains(&arrow.from);
            let shapes = if is_playable {
                pieces::curved_arrow(line.clone(), 0.05, Ink::Stone)
            } else {
                pieces::curved_arrow(line.clone(), 0.03, Ink::Shine)
            };
            for shape in shapes {
                figure.add(shape.on(Layer::Track));
            }
            let name = if appearance.editing {
                let from = self.short_name(arrow.from);
                let to = self.short_name(arrow.to);
                Some(msg!("edit-arrow", from, to))
            } else {
                is_playable.then(|| self.slide_in_words(arrow))
            };
            figure.add_edge_target(Spot::Edge(index), line, name);
        }
    }

    fn draw_vertices(&self, figure: &mut Figure, appearance: &Appearance) {
        for vertex in self.digraph.drawn_vertices() {
            let centre = self.places.of(vertex);
            let disc = Shape::circle(centre, VERTEX_RADIUS).fill(Ink::Wash);
            figure.add(disc.stroke(0.025, Ink::Shine).on(Layer::Track));
            let name = appearance
                .editing
                .then(|| msg!("edit-tokens", name = self.short_name(vertex)));
            let rect = Rect::from_pos(centre).expand(VERTEX_RADIUS);
            figure.add_target(Spot::Vertex(vertex), rect, VERTEX_RADIUS, name);
        }
    }

    /// Tokens that share a vertex are smaller, and stand in a ring.
    fn draw_tokens(&self, figure: &mut Figure) {
        let tokens = &self.tokens[..self.tokens.len().min(MOST_TOKENS_DRAWN)];
        for (index, &vertex) in tokens.iter().enumerate() {
            if !self.digraph.drawn_vertices().contains(&vertex) {
                continue;
            }
            let count_here = |among: &[u32]| among.iter().filter(|&&at| at == vertex).count();
            let rank = count_here(&tokens[..index]);
            let count = count_here(tokens);
            let centre = self.places.of(vertex);
            let stone = if count > 1 {
                let direction = Vec2::angled(TAU * rank as f32 / count as f32);
                pieces::stone(centre + direction * 0.22, 0.18)
            } else {
                pieces::stone(centre, 0.29)
            };
            figure.add_piece(index, stone);
        }
    }

    fn slide_in_words(&self, arrow: Arrow) -> Msg {
        let from = self.short_name(arrow.from);
        let to = self.short_name(arrow.to);
        msg!("slide", from, to)
    }

    /// The arrow that a pick stands for. A vertex stands for the slide to it, if there is just one.
    fn picked_arrow(&self, pick: &Pick) -> Option<Arrow> {
        match *pick {
            Pick::Spot(Spot::Edge(index)) => self.digraph.arrows.get(index as usize).copied(),
            Pick::Spot(Spot::Vertex(vertex)) => {
                let mut arriving = self.slides().filter(|arrow| arrow.to == vertex);
                match (arriving.next(), arriving.next()) {
                    (Some(only), None) => Some(only),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The slide that leads to `after`. If no token has moved, it went round a loop.
    pub(super) fn slide_to(&self, after: &Self) -> Option<Arrow> {
        for (&from, &to) in self.tokens.iter().zip(&after.tokens) {
            if from != to {
                return Some(Arrow { from, to });
            }
        }
        self.slides().find(|arrow| arrow.is_loop())
    }
}

impl Board for Graph {
    fn draw(&self, appearance: &Appearance) -> Figure {
        self.draw_with(&self.badges(appearance), appearance)
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let arrow = self.picked_arrow(pick);
        match arrow.and_then(|arrow| self.after_slide(arrow)) {
            Some(after) => Ok(vec![Part::new(after)]),
            None => Err(msg!("illegal-graph")),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let slide = self.slide_to(after).unwrap_or_default();
        let mut drawn_arrows = self.digraph.arrows.iter().take(MOST_DRAWN);
        let spots = match drawn_arrows.position(|&arrow| arrow == slide) {
            Some(index) => vec![Spot::Edge(index as u32)],
            None => Vec::new(),
        };
        (self.slide_in_words(slide), spots)
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Edge(index) => self.with_arrow_toggled(*self.digraph.arrows.get(index as usize)?),
            Spot::Vertex(vertex) => Some(self.with_tokens_cycled(vertex)),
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
