//! The picture of a game graph: a disc for each position, and an arrow for each move.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::GameGraph;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, network, pieces};
use crate::math::Outcome;
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::{Lang, ToMsg};

/// Of a node's disc.
const RADIUS: f32 = 0.42;
/// With more positions than this, arrows run straight and boards are not drawn.
const MOST_IN_DETAIL: usize = 40;
/// In characters. A position with a longer name is shown by its board.
const LONGEST_CAPTION: usize = 22;
/// From one layer to the next, and from one node of a layer to the next.
const SPACING: Vec2 = vec2(2.2, 1.9);
/// The same for a graph with one node in each layer, which goes up and down by turns.
const ZIGZAG_SPACING: Vec2 = vec2(1.3, 2.0);
/// Around the centres of the outermost nodes.
const MARGIN: Vec2 = vec2(1.0, 1.4);
const ARROW_WIDTH: f32 = 0.025;
const LIT_ARROW_WIDTH: f32 = 0.05;

impl GameGraph {
    /// The arrows and names alone, with an area for each node.
    pub fn unlabelled(&self) -> &Figure {
        &self.unlabelled
    }

    /// With the first `known` labels, and the moves from the latest of them, or from `pointed`,
    /// lit.
    pub fn figure(&self, known: usize, with_values: bool, pointed: Option<usize>) -> Figure {
        let mut figure = self.unlabelled.clone();
        for (rank, &node) in self.order.iter().enumerate() {
            let at = self.places[node];
            let outcome = self.outcomes[node];
            if rank >= known {
                figure.add(blank_disc(at));
            } else if with_values && let Some(by_node) = &self.grundy {
                figure
                    .shapes
                    .extend(grundy_disc(at, by_node[node], outcome));
            } else {
                figure.shapes.extend(pieces::badge(at, RADIUS, outcome));
            }
        }
        let pointed = pointed.filter(|&node| node < self.order.len());
        if let Some(node) = pointed.or(self.latest(known)) {
            self.light_moves(&mut figure, node);
        }
        figure
    }

    /// Places the nodes, and draws all that does not depend on the labels.
    pub(super) fn lay_out(&mut self) {
        let mut arrows = Vec::new();
        for (from, targets) in self.options.iter().enumerate() {
            arrows.extend(targets.iter().map(|&to| (from, to as usize)));
        }
        let slots = network::places_in_layers(&network::layers(&self.options), &arrows);
        self.places = spread_out(&slots);
        let bounds = Rect::from_points(&self.places).expand2(MARGIN);
        for place in &mut self.places {
            *place -= bounds.min.to_vec2();
        }

        let mut figure = Figure::sized(bounds.size());
        self.add_arrows(&mut figure, &arrows);
        for node in 0..self.positions.len() {
            self.add_node(&mut figure, node);
        }
        self.unlabelled = figure;
    }

    fn is_detailed(&self) -> bool {
        self.positions.len() <= MOST_IN_DETAIL
    }

    /// The line of an arrow, from rim to rim.
    fn arrow_line(&self, from: usize, to: usize) -> Vec<Pos2> {
        let start = self.places[from];
        let end = self.places[to];
        let is_paired = self.options[to].contains(&(from as u32));
        if self.is_detailed() || is_paired {
            return network::line_between_discs(start, end, RADIUS, &self.places, is_paired);
        }
        let to_rim = (end - start).normalized() * RADIUS;
        vec![start + to_rim, end - to_rim]
    }

    fn add_arrows(&self, figure: &mut Figure, arrows: &[(usize, usize)]) {
        // The more arrows there are, the fainter each is.
        let opacity = (6.0 / (arrows.len() as f32).sqrt()).min(0.8);
        for &(from, to) in arrows {
            let line = self.arrow_line(from, to);
            let shapes = if self.is_detailed() {
                pieces::curved_arrow(line, ARROW_WIDTH, Ink::Shine)
            } else {
                vec![Shape::line(line, ARROW_WIDTH, Ink::Shine)]
            };
            for shape in shapes {
                figure.add(shape.faded(opacity).on(Layer::Ground));
            }
        }
    }

    /// Adds a node's area, and its name or its board under it.
    fn add_node(&self, figure: &mut Figure, node: usize) {
        let position = &self.positions[node];
        let at = self.places[node];
        if self.is_detailed() && has_long_name(position) {
            add_board_under(figure, position, at);
        } else {
            let caption = Shape::text(at + vec2(0.0, 0.68), 0.34, self.name(node), Ink::Text);
            figure.add(caption.fit(2.0));
        }
        let disc = Rect::from_center_size(at, Vec2::splat(2.0 * RADIUS));
        figure.add_target(Spot::Vertex(node as u32), disc, RADIUS, self.name(node));
    }

    /// Rings a node, and draws its arrows again more strongly.
    fn light_moves(&self, figure: &mut Figure, node: usize) {
        figure.add(Shape::circle(self.places[node], RADIUS + 0.1).stroke(0.06, Ink::Look));
        for &to in &self.options[node] {
            let line = self.arrow_line(node, to as usize);
            for shape in pieces::curved_arrow(line, LIT_ARROW_WIDTH, Ink::Look) {
                figure.add(shape.on(Layer::Track));
            }
        }
    }
}

/// A place for each slot, whose x is its layer and whose y is its offset in that layer.
fn spread_out(slots: &[Pos2]) -> Vec<Pos2> {
    let is_single_file = slots.iter().all(|slot| slot.y == 0.0);
    let place = |slot: &Pos2| {
        if is_single_file {
            pos2(ZIGZAG_SPACING.x * slot.x, ZIGZAG_SPACING.y * (slot.x % 2.0))
        } else {
            pos2(SPACING.x * slot.x, SPACING.y * slot.y)
        }
    };
    slots.iter().map(place).collect()
}

fn has_long_name(position: &Position) -> bool {
    position.to_msg().say(Lang::En).chars().count() > LONGEST_CAPTION
}

fn add_board_under(figure: &mut Figure, position: &Position, at: Pos2) {
    let frame = Rect::from_center_size(at + vec2(0.0, 0.92), vec2(1.9, 0.9));
    let mut board = Scene::of(position).draw(vec2(2.0, 1.0));
    board.transform(board.transform_to_fit(frame, 1.0));
    // The boards share their keys, so the pieces of one would be taken for those of another.
    for shape in board.shapes {
        figure.add(Shape { key: None, ..shape });
    }
}

fn blank_disc(at: Pos2) -> Shape {
    Shape::circle(at, RADIUS)
        .fill(Ink::Paper)
        .stroke(0.03, Ink::Shine)
}

/// A Grundy value in the colours of its outcome. A 0 has a thicker rim.
fn grundy_disc(at: Pos2, grundy: u64, outcome: Outcome) -> [Shape; 2] {
    let (strong, soft) = Ink::of_outcome(outcome);
    let rim = if grundy == 0 { 0.07 } else { 0.02 };
    [
        Shape::circle(at, RADIUS).fill(soft).stroke(rim, strong),
        Shape::text(at, 0.46, grundy, strong).bold().fit(0.7),
    ]
}
