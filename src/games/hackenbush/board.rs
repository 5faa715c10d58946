//! The picture of a Hackenbush drawing, and what clicks on it mean.
//!
//! The picture is laid out as it was when play began, so that nothing moves when an edge is cut.

use emath::{Pos2, Rect};

use super::green::GreenValues;
use super::layout::GROUND_Y;
use super::tracing::{NUMBER_PADDING, NUMBER_SIZE, Tracing, VERTEX_RADIUS, VertexDisc};
use super::{Edge, Hackenbush};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::common::drawing;
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

/// The room that the sheet leaves beside an edge.
pub const EDGE_MARGIN: f32 = 0.25;
pub const EDGE_WIDTH: f32 = 0.12;

/// What is written on each edge.
enum EdgeLabels {
    Hidden,
    /// The letter of its colour.
    Colours,
    Grundy(GreenValues),
}

impl EdgeLabels {
    fn text(&self, index: usize, edge: &Edge) -> Option<String> {
        match self {
            Self::Hidden => None,
            Self::Colours => Some(edge.letter().to_string()),
            Self::Grundy(values) => Some(values.of_edge(index).to_string()),
        }
    }
}

pub fn draw_ground(figure: &mut Figure, sheet: Rect) {
    let strip = Rect::from_x_y_ranges(sheet.x_range(), GROUND_Y..=GROUND_Y + 0.22);
    let ground = Shape::rect(strip, 0.08).fill(Ink::Brown).faded(0.55);
    figure.add(ground.on(Layer::Ground));
}

fn vertex_face(outline: Shape) -> Shape {
    let face = outline.fill(Ink::Paper).stroke(0.04, Ink::Stone);
    face.on(Layer::Over)
}

/// A vertex without a number.
pub fn vertex_dot(centre: Pos2) -> Shape {
    vertex_face(Shape::circle(centre, 0.11))
}

/// A vertex with room for its number.
pub fn vertex_disc(disc: &VertexDisc) -> Shape {
    vertex_face(Shape::rect(disc.rect, VERTEX_RADIUS))
}

pub fn vertex_number(disc: &VertexDisc) -> Shape {
    let number = Shape::text(disc.rect.center(), NUMBER_SIZE, disc.vertex, Ink::Text);
    let room = disc.rect.width() - NUMBER_PADDING;
    number.fit(room).on(Layer::Over)
}

/// An edge's label in a disc, which no other edge can cover.
fn tag_shapes(at: Pos2, label: String, ink: Ink) -> [Shape; 2] {
    let disc = Shape::circle(at, 0.2).fill(Ink::Paper).stroke(0.035, ink);
    let text = Shape::text(at, 0.24, label, ink).bold().fit(0.3);
    [disc.on(Layer::Over), text.on(Layer::Over)]
}

impl Hackenbush {
    fn edge_labels(&self, appearance: &Appearance) -> EdgeLabels {
        if appearance.groups && !appearance.convention.is_misere() && self.is_impartial() {
            EdgeLabels::Grundy(GreenValues::of(self.drawn_edges()))
        } else if appearance.start(self).is_impartial() {
            EdgeLabels::Hidden
        } else {
            EdgeLabels::Colours
        }
    }

    /// Draws every edge with which play began. One that has gone leaves a faint trace.
    fn draw_edges(&self, figure: &mut Figure, tracing: &Tracing, appearance: &Appearance) {
        let start = appearance.start(self);
        let labels = self.edge_labels(appearance);
        // Cuts keep the order of the edges, so one pass pairs those that stand with the originals.
        let mut standing = self.drawn_edges().iter().enumerate().peekable();
        for (start_index, edge) in start.drawn_edges().iter().enumerate() {
            let line = tracing.lines[start_index].clone();
            let Some((index, _)) = standing.next_if(|(_, other)| *other == edge) else {
                let trace = Shape::line(line, 0.025, Ink::Shine).dashed().faded(0.5);
                figure.add(trace.on(Layer::Ground));
                continue;
            };
            let ink = edge.owner.map_or(Ink::Green, Ink::of_player);
            let tag = tracing.tags[start_index];
            let mut shapes = vec![Shape::line(line.clone(), EDGE_WIDTH, ink)];
            if let Some(at) = tag
                && let Some(label) = labels.text(index, edge)
            {
                shapes.extend(tag_shapes(at, label, ink));
            }
            figure.add_piece((start_index, edge), shapes);
            let name = if appearance.editing {
                Some(msg!("edit-edge", n = index + 1))
            } else if edge.can_be_cut_by(appearance.player) {
                Some(self.cut_in_words(index))
            } else {
                None
            };
            figure.add_edge_target(Spot::Edge(index as u32), line, name);
            // Edges often cross at their middles, where a click could mean either.
            if let Some(at) = tag
                && let Some(area) = figure.areas.last_mut()
            {
                area.rect.set_center(at);
            }
        }
    }

    /// A vertex is a disc that hides the ends of its edges and holds its number. In a stalk it is
    /// only a dot.
    fn draw_vertices(&self, figure: &mut Figure, tracing: &Tracing) {
        let standing = self.drawn_vertices();
        let mut numbers = Vec::new();
        for disc in &tracing.discs {
            if standing.binary_search(&disc.vertex).is_err() {
                continue;
            }
            if self.is_stalk() {
                figure.add(vertex_dot(disc.rect.center()));
                continue;
            }
            figure.add(vertex_disc(disc));
            if disc.has_room {
                numbers.push(vertex_number(disc));
            }
        }
        figure.shapes.append(&mut numbers);
    }

    fn cut_in_words(&self, index: usize) -> Msg {
        let edge = self.edges[index];
        let [from, to] = edge.ends;
        let colour = match edge.owner {
            Some(Player::Left) => msg!("blue"),
            Some(Player::Right) => msg!("red"),
            None => msg!("green"),
        };
        if self.is_stalk() {
            msg!("cut-stalk", colour, n = to)
        } else {
            msg!("cut-edge", colour, from, to)
        }
    }
}

impl Board for Hackenbush {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let start = appearance.start(self);
        let tracing = Tracing::of(start);
        let sheet = if appearance.editing {
            start.editing_sheet()
        } else {
            drawing::grown_to_hold(start.sheet(), &tracing.lines, EDGE_MARGIN)
        };
        let mut figure = Figure {
            standing: true,
            ..Figure::default()
        };
        draw_ground(&mut figure, sheet);
        self.draw_edges(&mut figure, &tracing, appearance);
        self.draw_vertices(&mut figure, &tracing);

        if appearance.editing && !self.is_stalk() {
            drawing::add_canvas(&mut figure, sheet);
        }
        drawing::cut_to_sheet(&mut figure, sheet);
        if appearance.editing && self.is_stalk() {
            pieces::add_dials(&mut figure, &[msg!("dial-edges")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let Pick::Spot(Spot::Edge(index)) = *pick else {
            return Err(self.rule());
        };
        let index = index as usize;
        let edge = self.edges.get(index);
        if !edge.is_some_and(|edge| edge.can_be_cut_by(player)) {
            return Err(msg!("rule-colours"));
        }
        Ok(vec![Part::new(self.after_cut(self.first_like(index)))])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let gone = self.edges_lost_in(after);
        let words = match gone.first() {
            Some(&cut) => self.cut_in_words(cut),
            None => {
                let alone = true;
                self.title(alone)
            }
        };
        let spots = gone
            .into_iter()
            .filter(|&index| index < self.drawn_edges().len())
            .map(|index| Spot::Edge(index as u32))
            .collect();
        (words, spots)
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let edited = match spot {
            Spot::Edge(index) => self.with_colour_cycled(index as usize)?,
            Spot::Adjust { up: true, .. } => self.lengthened(),
            Spot::Adjust { up: false, .. } => self.shortened()?,
            _ => return None,
        };
        Some(Part::new(edited))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(if self.is_stalk() {
            msg!("editing-stalk")
        } else {
            msg!("editing-hackenbush")
        })
    }
}
