//! The picture of a graph, and what clicks on it mean.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, vec2};

use super::Graph;
use super::digraph::Arrow;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, network, pieces, text_width};
use crate::games::common::drawing::{self, MOST_DRAWN};
use crate::math::{Outcome, Player, label_backwards};
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick};
use crate::text::{Msg, ToMsg, msg};

const VERTEX_RADIUS: f32 = 0.45;
/// The gap between a vertex and the end of an arrow.
const ARROW_GAP: f32 = 0.04;
/// The room that the sheet leaves beside an arrow.
const ARROW_MARGIN: f32 = 0.1;
const MOST_TOKENS_DRAWN: usize = 100;
/// Outcomes are worked out for each picture, so a graph with more arrows than this goes without.
const MOST_ARROWS_FOR_OUTCOMES: usize = 4 * MOST_DRAWN;
/// With more arrows than this, names do not step aside for them.
const MOST_ARROWS_AVOIDED: usize = 60;

/// What is shown at the corner of each vertex, by the vertex's number.
enum VertexBadges<'a> {
    Hidden,
    Grundy(&'a [u64]),
    Outcomes(Vec<Outcome>),
}

impl VertexBadges<'_> {
    fn draw(&self, figure: &mut Figure, vertex: u32, centre: Pos2) {
        const RADIUS: f32 = 0.23;

        let corner = centre + vec2(0.4, -0.42);
        let shapes = match self {
            Self::Hidden => return,
            Self::Grundy(of_vertex) => {
                let disc = Shape::circle(corner, RADIUS).fill(Ink::Paper);
                let number = Shape::text(corner, 0.3, of_vertex[vertex as usize], Ink::Text);
                [disc.stroke(0.025, Ink::Text), number.bold().fit(0.4)]
            }
            Self::Outcomes(of_vertex) => pieces::badge(corner, RADIUS, of_vertex[vertex as usize]),
        };
        for shape in shapes {
            figure.add(shape.on(Layer::Over));
        }
    }
}

impl Graph {
    /// Outcomes are enough to explain one token, but several need Grundy values.
    fn badges(&self, appearance: &Appearance) -> VertexBadges<'_> {
        let wants_grundy = appearance.values || (appearance.groups && self.tokens.len() > 1);
        if wants_grundy
            && !appearance.convention.is_misere()
            && let Some(of_vertex) = &self.digraph.grundy
        {
            return VertexBadges::Grundy(of_vertex);
        }
        if appearance.groups && self.digraph.arrows.len() <= MOST_ARROWS_FOR_OUTCOMES {
            let terminal = appearance.convention.terminal_outcome();
            let labels = label_backwards(&self.digraph.options, terminal);
            let outcomes = labels.into_iter().map(|(outcome, _)| outcome);
            return VertexBadges::Outcomes(outcomes.collect());
        }
        VertexBadges::Hidden
    }

    fn draw_arrows(&self, figure: &mut Figure, appearance: &Appearance) {
        let drawn = self.digraph.drawn_vertices();
        let centres: Vec<Pos2> = drawn.clone().map(|vertex| self.places.of(vertex)).collect();
        for (index, &arrow) in (0..).zip(&self.digraph.arrows).take(MOST_DRAWN) {
            if !drawn.contains(&arrow.from) || !drawn.contains(&arrow.to) {
                continue;
            }
            let line = self.arrow_line(arrow, &centres);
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

    /// The line of `arrow`, which keeps clear of the vertices at `centres` and of its own reverse.
    fn arrow_line(&self, arrow: Arrow, centres: &[Pos2]) -> Vec<Pos2> {
        let has_reverse = self.digraph.options[arrow.to as usize].contains(&arrow.from);
        network::line_between_discs(
            self.places.of(arrow.from),
            self.places.of(arrow.to),
            VERTEX_RADIUS + ARROW_GAP,
            centres,
            has_reverse,
        )
    }

    fn draw_vertices(&self, figure: &mut Figure, appearance: &Appearance) {
        let badges = self.badges(appearance);
        for vertex in self.digraph.drawn_vertices() {
            let centre = self.places.of(vertex);
            let name = self.short_name(vertex).to_msg();
            let disc = Shape::circle(centre, VERTEX_RADIUS).fill(Ink::Wash);
            figure.add(disc.stroke(0.025, Ink::Shine).on(Layer::Track));
            self.draw_name(figure, &name, centre);
            badges.draw(figure, vertex, centre);
            figure.add_target(
                Spot::Vertex(vertex),
                Rect::from_pos(centre).expand(VERTEX_RADIUS),
                VERTEX_RADIUS,
                appearance.editing.then(|| msg!("edit-tokens", name)),
            );
        }
    }

    /// Writes `name` under the vertex at `centre`, or to the left if an arrow passes there.
    fn draw_name(&self, figure: &mut Figure, name: &Msg, centre: Pos2) {
        const TEXT_SIZE: f32 = 0.32;
        const WIDEST: f32 = 1.4;

        let width = (text_width(name) * TEXT_SIZE).min(WIDEST) + 0.08;
        let under = Rect::from_center_size(centre + vec2(0.0, 0.69), vec2(width, 0.34));
        let avoids_arrows = self.digraph.arrows.len() <= MOST_ARROWS_AVOIDED;
        let at = if avoids_arrows && is_crossed(under.expand(0.05), figure) {
            centre + vec2(-0.3 - under.width() / 2.0, 0.56)
        } else {
            under.center()
        };
        figure.add(Shape::text(at, TEXT_SIZE, name, Ink::Text).fit(WIDEST));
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
    fn slide_to(&self, after: &Self) -> Option<Arrow> {
        for (&from, &to) in self.tokens.iter().zip(&after.tokens) {
            if from != to {
                return Some(Arrow { from, to });
            }
        }
        self.slides().find(|arrow| arrow.is_loop())
    }
}

/// Whether an arrow of `figure` passes through `rect`.
fn is_crossed(rect: Rect, figure: &Figure) -> bool {
    let mut points = figure.areas.iter().flat_map(|area| &area.line);
    points.any(|&point| rect.contains(point))
}

impl Board for Graph {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut figure = Figure::default();
        self.draw_arrows(&mut figure, appearance);
        self.draw_vertices(&mut figure, appearance);
        self.draw_tokens(&mut figure);

        let vertices = self.digraph.drawn_vertices();
        let sheet = if appearance.editing {
            self.places.editing_sheet(vertices)
        } else {
            drawing::grown_to_hold_edges(self.places.sheet(vertices), &figure, ARROW_MARGIN)
        };
        if appearance.editing {
            drawing::add_canvas(&mut figure, sheet);
        }
        drawing::cut_to_sheet(&mut figure, sheet);
        figure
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
