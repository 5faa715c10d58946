//! The picture of a game graph: a card for each position, and an arrow for each move.
//!
//! Cards are opaque and are painted over all the arrows, so no arrow can cross what they hold.

use std::ops::Range;

use emath::{Pos2, Rect, TSTransform, Vec2};

use super::GameGraph;
use super::captions::Captions;
use super::card::{CORNER_RADIUS, DISC_RADIUS};
use super::lanes::Lanes;
use super::layout::{GraphLayout, MARGIN};
use crate::figure::network::{Obstacles, Outline};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::math::Outcome;
use crate::rules::Position;
use crate::text::ToMsg;

const ARROW_WIDTH: f32 = 0.025;
const LIT_ARROW_WIDTH: f32 = 0.06;
/// The widths of the rim of a card: at rest, when a lit arrow reaches it, and when they leave it.
const RIM_WIDTH: f32 = 0.025;
const REACHED_RIM_WIDTH: f32 = 0.055;
const LIT_RIM_WIDTH: f32 = 0.1;
/// Between a card and the ring that shows it to be the winning option.
const RING_GAP: f32 = 0.11;
/// How much is left of the arrows and cards that the card under the pointer has no part in.
const FADED_OPACITY: f32 = 0.3;

/// All that does not depend on the labels.
pub struct Drawing {
    figure: Figure,
    cards: Vec<Card>,
    /// The lines of each node's arrows. There are none if the graph is too large for lanes, and
    /// then only loops are here.
    lines: Vec<Vec<Vec<Pos2>>>,
    is_routed: bool,
}

/// Where a position is in a drawing.
struct Card {
    rect: Rect,
    /// The centre of its label.
    disc: Pos2,
    /// Among the figure's shapes: the index of its face, and those of its caption.
    face: usize,
    caption: Range<usize>,
}

fn outline(card: Rect) -> Outline {
    Outline::rounded(card, CORNER_RADIUS)
}

impl Drawing {
    pub fn of(positions: &[Position], options: &[Vec<u32>]) -> Self {
        let captions = Captions::of(positions);
        let lanes = Lanes::of(options);
        let layout = GraphLayout::best(&lanes, captions.size);
        let mut lines = arrow_lines(options, &lanes, &layout);

        let mut bounds = Rect::NOTHING;
        for (node, of_node) in lines.iter().enumerate() {
            bounds = bounds.union(layout.card_rect(node));
            for &point in of_node.iter().flatten() {
                bounds.extend_with(point);
            }
        }
        let bounds = bounds.expand(MARGIN);
        let shift = -bounds.min.to_vec2();
        for point in lines.iter_mut().flatten().flatten() {
            *point += shift;
        }

        let mut drawing = Self {
            figure: Figure::sized(bounds.size()),
            cards: Vec::new(),
            lines,
            is_routed: lanes.is_routed,
        };
        for (node, mut caption) in captions.shapes.into_iter().enumerate() {
            let rect = layout.card_rect(node).translate(shift);
            let centre = rect.center() + layout.card.to_caption;
            for shape in &mut caption {
                shape.transform(TSTransform::from_translation(centre.to_vec2()));
            }
            drawing.add_card(&positions[node], rect, layout.card.to_disc, caption);
        }
        drawing.add_arrows(&lanes);
        drawing
    }

    fn add_card(&mut self, position: &Position, rect: Rect, to_disc: Vec2, caption: Vec<Shape>) {
        let spot = Spot::Vertex(self.cards.len() as u32);
        self.figure
            .add_target(spot, rect, CORNER_RADIUS, position.to_msg());

        let face = self.figure.shapes.len();
        let paper = Shape::rect(rect, CORNER_RADIUS).fill(Ink::Paper);
        self.figure.add(paper.stroke(RIM_WIDTH, Ink::Shine));
        self.figure.shapes.extend(caption);
        self.cards.push(Card {
            rect,
            disc: rect.center() + to_disc,
            face,
            caption: face + 1..self.figure.shapes.len(),
        });
    }

    /// Without lanes, a move is only a straight line that passes behind the cards.
    fn add_arrows(&mut self, lanes: &Lanes) {
        let mut shapes = Vec::new();
        for line in self.lines.iter().flatten() {
            shapes.extend(pieces::curved_arrow(line.clone(), ARROW_WIDTH, Ink::Shine));
        }
        if !self.is_routed {
            for route in &lanes.routes {
                let line = self.outline(route.from).line_to(self.outline(route.to));
                shapes.push(Shape::line(line, ARROW_WIDTH, Ink::Shine));
            }
        }
        // The more arrows there are, the fainter each is.
        let strength: f32 = if self.is_routed { 6.0 } else { 4.0 };
        let opacity = (strength / (lanes.routes.len().max(1) as f32).sqrt()).min(0.8);
        for shape in shapes {
            self.figure.add(shape.faded(opacity).on(Layer::Ground));
        }
    }

    fn outline(&self, node: usize) -> Outline {
        outline(self.cards[node].rect)
    }

    /// The lines of the arrows from `node` to its `options`. Without lanes they are found only now,
    /// and bend round the cards if they can.
    fn lit_lines(&self, node: usize, options: &[u32]) -> Vec<Vec<Pos2>> {
        let mut lines = self.lines[node].clone();
        if self.is_routed {
            return lines;
        }
        let outlines = self.cards.iter().map(|card| outline(card.rect)).collect();
        let obstacles = Obstacles::new(outlines, options.len(), self.figure.bounds());
        let is_paired = false;
        for to in options
            .iter()
            .map(|&to| to as usize)
            .filter(|&to| to != node)
        {
            lines.push(obstacles.arrow(self.outline(node), self.outline(to), is_paired));
        }
        lines
    }
}

/// The lines that `Drawing` keeps for each node.
fn arrow_lines(options: &[Vec<u32>], lanes: &Lanes, layout: &GraphLayout) -> Vec<Vec<Vec<Pos2>>> {
    let mut lines = vec![Vec::new(); options.len()];
    for (node, targets) in options.iter().enumerate() {
        if targets.contains(&(node as u32)) {
            lines[node].push(outline(layout.card_rect(node)).loop_towards(layout.onwards(node)));
        }
    }
    if lanes.is_routed {
        for route in &lanes.routes {
            lines[route.from].push(layout.line(route));
        }
    }
    lines
}

impl GameGraph {
    /// The arrows and cards without labels, with an area for each node.
    pub fn unlabelled(&self) -> &Figure {
        &self.drawing.figure
    }

    /// With the first `known` labels, of which the latest has its card shaded and its moves lit. If
    /// a node is `pointed` at, its moves are lit instead, and all else is faded.
    pub fn figure(&self, known: usize, with_values: bool, pointed: Option<usize>) -> Figure {
        let pointed = pointed.filter(|&node| node < self.order.len());
        let latest = self.latest(known);
        let by_node = self.grundy.as_ref().filter(|_| with_values);
        let mut figure = self.drawing.figure.clone();
        if pointed.is_some() {
            for shape in &mut figure.shapes {
                if shape.layer == Layer::Ground {
                    shape.opacity *= FADED_OPACITY;
                }
            }
        }

        for (rank, &node) in self.order.iter().enumerate() {
            let card = &self.drawing.cards[node];
            let first_of_label = figure.shapes.len();
            let outcome = self.outcomes[node];
            if rank >= known {
                figure.add(blank_disc(card.disc));
            } else if let Some(by_node) = by_node {
                figure
                    .shapes
                    .extend(grundy_disc(card.disc, by_node[node], outcome));
            } else {
                figure
                    .shapes
                    .extend(pieces::badge(card.disc, DISC_RADIUS, outcome));
            }
            if pointed.is_some_and(|lit| lit != node && !self.options[lit].contains(&(node as u32)))
            {
                fade_card(&mut figure, card, first_of_label);
            }
        }

        if let Some(node) = latest {
            figure.shapes[self.drawing.cards[node].face].fill = Some(Ink::LookSoft);
            if by_node.is_none()
                && let Some(option) = self.winning_option(node, known)
            {
                let rect = self.drawing.cards[option].rect.expand(RING_GAP);
                let ring = Shape::rect(rect, CORNER_RADIUS + RING_GAP);
                figure.add(ring.stroke(REACHED_RIM_WIDTH, Ink::P).on(Layer::Glow));
            }
        }
        if let Some(node) = pointed.or(latest) {
            self.light_moves(&mut figure, node);
        }
        figure
    }

    /// Draws a node's arrows again more strongly, and the rims of the cards at their ends.
    fn light_moves(&self, figure: &mut Figure, node: usize) {
        let cards = &self.drawing.cards;
        for &to in &self.options[node] {
            figure.shapes[cards[to as usize].face].stroke = Some((REACHED_RIM_WIDTH, Ink::Look));
        }
        figure.shapes[cards[node].face].stroke = Some((LIT_RIM_WIDTH, Ink::Look));
        for line in self.drawing.lit_lines(node, &self.options[node]) {
            for shape in pieces::curved_arrow(line, LIT_ARROW_WIDTH, Ink::Look) {
                figure.add(shape.on(Layer::Track));
            }
        }
    }
}

/// Fades a card's rim and caption, and its label, which is the last of the shapes. The face stays
/// opaque, to hide the lines behind it.
fn fade_card(figure: &mut Figure, card: &Card, first_of_label: usize) {
    figure.shapes[card.face].stroke = Some((RIM_WIDTH, Ink::Line));
    for index in card
        .caption
        .clone()
        .chain(first_of_label..figure.shapes.len())
    {
        figure.shapes[index].opacity *= FADED_OPACITY;
    }
}

fn blank_disc(at: Pos2) -> Shape {
    Shape::circle(at, DISC_RADIUS).fill(Ink::Wash)
}

/// A Grundy value in the colours of its outcome. A 0 has a thicker rim.
fn grundy_disc(at: Pos2, grundy: u64, outcome: Outcome) -> [Shape; 2] {
    let (strong, soft) = Ink::of_outcome(outcome);
    let rim = if grundy == 0 { 0.06 } else { 0.02 };
    [
        Shape::circle(at, DISC_RADIUS)
            .fill(soft)
            .stroke(rim, strong),
        Shape::text(at, 0.4, grundy, strong).bold().fit(0.5),
    ]
}
