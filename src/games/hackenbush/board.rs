//! Drawing and editing a Hackenbush picture.

use emath::{Pos2, Rect, pos2, vec2};

use super::forest::Forest;
use super::{Edge, GROUND, Hackenbush, theory};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, network, pieces};
use crate::games::common::drawing::{self, MOST_DRAWN, Places};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules, Sketchable};
use crate::text::{Msg, msg};

/// The level of the ground on the sheet.
const LEVEL: f32 = 5.5;
const RISE: f32 = 1.25;
const TALLEST_STALK: usize = 40;

/// Places each leaf in a column of its own, and each vertex under the middle of what it carries.
pub fn spread(edges: &[Edge]) -> Places {
    let nodes = Forest::of(&edges[..edges.len().min(MOST_DRAWN)]).nodes;
    let (mut width, mut left) = (vec![0.0f32; nodes.len()], vec![0.0; nodes.len()]);
    for (index, node) in nodes.iter().enumerate().skip(1).rev() {
        width[index] = width[index].max(1.0);
        width[node.parent] += width[index];
    }
    let place = |(index, node): (usize, &super::forest::Node)| {
        left[index] = left[node.parent];
        left[node.parent] += width[index];
        (
            node.vertex,
            pos2(
                0.8 + 1.4 * (left[index] + width[index] / 2.0),
                LEVEL - RISE * node.depth as f32,
            ),
        )
    };
    nodes.iter().enumerate().skip(1).map(place).collect()
}

impl Hackenbush {
    fn shown(&self) -> &[Edge] {
        &self.edges[..self.edges.len().min(if self.is_heap() {
            TALLEST_STALK
        } else {
            MOST_DRAWN
        })]
    }

    fn vertices(&self) -> Vec<u32> {
        let all: std::collections::BTreeSet<_> =
            self.shown().iter().flat_map(|edge| edge.ends).collect();
        all.into_iter().filter(|&vertex| vertex != GROUND).collect()
    }

    fn places(&self) -> Places {
        self.places.clone().unwrap_or_else(|| spread(self.shown()))
    }

    fn sheet(&self, editing: bool) -> Rect {
        let sheet = self
            .places()
            .sheet(self.vertices().into_iter(), editing && !self.is_heap());
        let sheet = if sheet.is_positive() {
            sheet
        } else {
            Rect::from_pos(pos2(1.5, LEVEL)).expand(0.9)
        };
        Rect::from_x_y_ranges(sheet.x_range(), sheet.top()..=LEVEL + 0.4)
    }

    /// The line of edge `index`. Parallel edges fan out.
    fn line(&self, index: usize, places: &Places) -> Vec<Pos2> {
        let ends = |edge: &Edge| {
            (
                edge.ends[0].min(edge.ends[1]),
                edge.ends[0].max(edge.ends[1]),
            )
        };
        let (low, high) = ends(&self.edges[index]);
        let parallel = |edges: &[Edge]| {
            edges
                .iter()
                .filter(|edge| ends(edge) == (low, high))
                .count() as f32
        };
        let (rank, count) = (parallel(&self.edges[..index]), parallel(self.shown()));
        let (fan, top) = (rank - (count - 1.0) / 2.0, places.of(high));
        let bottom = places.of(low);
        match () {
            () if high == GROUND => network::curve(pos2(0.6, LEVEL), pos2(0.6, LEVEL), 0.4 * rank),
            () if low == GROUND => network::curve(pos2(top.x + fan * 1.1, LEVEL), top, 0.0),
            () if low == high => network::curve(top, top, 0.4 * rank),
            () if count > 1.0 => network::curve(bottom, top, 0.6 * fan),
            () => {
                let straight = network::curve(bottom, top, 0.0);
                let blocked = places.0.values().take(60).any(|&other| {
                    other != bottom
                        && other != top
                        && straight.iter().any(|point| point.distance(other) < 0.2)
                });
                if blocked {
                    network::curve(bottom, top, 0.55)
                } else {
                    straight
                }
            }
        }
    }

    fn words(&self, index: usize) -> Msg {
        let Edge {
            ends: [from, to],
            owner,
        } = self.edges[index];
        let colour = owner.map_or_else(
            || msg!("green"),
            |owner| {
                if owner == Player::Left {
                    msg!("blue")
                } else {
                    msg!("red")
                }
            },
        );
        if self.is_heap() {
            msg!("cut-stalk", colour, n = to)
        } else {
            msg!("cut-edge", colour, from, to)
        }
    }
}

impl Board for Hackenbush {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (mut figure, start) = (Figure::default(), appearance.start(self));
        let (places, sheet) = (start.places(), start.sheet(appearance.editing));
        figure.add(
            Shape::rect(
                Rect::from_x_y_ranges(sheet.x_range(), LEVEL..=LEVEL + 0.22),
                0.08,
            )
            .fill(Ink::Brown)
            .faded(0.55)
            .on(Layer::Ground),
        );
        let worth =
            (appearance.groups && !appearance.convention.is_misere() && self.is_impartial())
                .then(|| theory::green_values(self.shown()).1);
        let mut remaining = self.shown().iter().enumerate().peekable();
        for (original, edge) in start.shown().iter().enumerate() {
            let line = start.line(original, &places);
            let Some((index, _)) = remaining.next_if(|(_, other)| *other == edge) else {
                figure.add(
                    Shape::line(line, 0.025, Ink::Shine)
                        .dashed()
                        .faded(0.5)
                        .on(Layer::Ground),
                );
                continue;
            };
            let (middle, ink) = (
                line[line.len() / 2],
                edge.owner.map_or(Ink::Green, Ink::of_player),
            );
            let label = worth.as_ref().map_or_else(
                || (!start.is_impartial()).then(|| edge.letter().to_string()),
                |worth| Some(worth[index].unwrap_or(1).to_string()),
            );
            let tag = label.into_iter().flat_map(|label| {
                [
                    Shape::circle(middle, 0.2)
                        .fill(Ink::Paper)
                        .stroke(0.035, ink),
                    Shape::text(middle, 0.24, label, ink).bold().fit(0.33),
                ]
            });
            figure.add_piece(
                (original, edge),
                [Shape::line(line.clone(), 0.12, ink)]
                    .into_iter()
                    .chain(tag),
            );
            let open = edge.owner != Some(appearance.player.opponent());
            figure.add_edge_target(
                Spot::Edge(index as u32),
                line,
                if appearance.editing {
                    Some(msg!("edit-edge", n = index + 1))
                } else {
                    open.then(|| self.words(index))
                },
            );
        }
        for vertex in self.vertices() {
            figure.add(
                Shape::circle(places.of(vertex), 0.11)
                    .fill(Ink::Paper)
                    .stroke(0.04, Ink::Stone)
                    .on(Layer::Over),
            );
            figure.shapes.extend(
                (!self.is_heap())
                    .then(|| {
                        Shape::text(
                            places.of(vertex) + vec2(0.0, -0.3),
                            0.22,
                            vertex,
                            Ink::Muted,
                        )
                        .on(Layer::Over)
                    })
                    .map(|mut label| {
                        let carries = self.shown().iter().any(|edge| {
                            edge.ends.contains(&vertex)
                                && edge.ends.iter().any(|&end| {
                                    end != GROUND && places.of(end).y < places.of(vertex).y
                                })
                        });
                        label.transform(emath::TSTransform::from_translation(if carries {
                            vec2(0.3, 0.42)
                        } else {
                            vec2(0.0, 0.0)
                        }));
                        label
                    }),
            );
        }
        let loops = figure
            .areas
            .iter()
            .flat_map(|area| &area.line)
            .filter(|_| !appearance.editing);
        let sheet = loops.fold(sheet, |all, &point| {
            all.union(Rect::from_pos(point).expand(0.25))
        });
        let mut figure = Figure {
            standing: true,
            ..drawing::framed(figure, sheet, appearance.editing && !self.is_heap())
        };
        if appearance.editing && self.is_heap() {
            pieces::add_dials(&mut figure, &[msg!("dial-edges")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let Pick::Spot(Spot::Edge(index)) = *pick else {
            return Err(self.rule());
        };
        self.edges
            .get(index as usize)
            .filter(|edge| edge.owner != Some(player.opponent()))
            .ok_or_else(|| msg!("rule-colours"))?;
        Ok(vec![Part::new(self.cut(self.first_like(index as usize)))])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let (mut kept, forest) = (after.edges.iter().peekable(), Forest::of(&after.edges));
        let gone: Vec<_> = (0..self.edges.len())
            .filter(|&index| kept.next_if_eq(&&self.edges[index]).is_none())
            .collect();
        // Only the edge that was cut still touches what stands.
        let cut = gone
            .iter()
            .copied()
            .find(|&index| self.edges[index].ends.iter().any(|&end| forest.holds(end)));
        let spots = gone
            .iter()
            .filter(|&&index| index < self.shown().len())
            .map(|&index| Spot::Edge(index as u32));
        (
            cut.map_or_else(|| self.title(true), |index| self.words(index)),
            spots.collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let (mut edited, top) = (self.clone(), self.edges.len() as u32);
        match spot {
            Spot::Edge(index) => match &mut edited.edges.get_mut(index as usize)?.owner {
                Some(Player::Right) if !self.is_heap() => edited = self.cut(index as usize),
                owner => {
                    *owner = owner.map_or(Some(Player::Left), |owner| {
                        (owner == Player::Left).then_some(Player::Right)
                    })
                }
            },
            Spot::Adjust { up: true, .. } => edited.edges.push(Edge {
                ends: [top, top + 1],
                owner: self.edges.last().and_then(|edge| edge.owner),
            }),
            Spot::Adjust { .. } => _ = edited.edges.pop()?,
            _ => return None,
        }
        Some(Part::new(edited))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(if self.is_heap() {
            msg!("editing-stalk")
        } else {
            msg!("editing-hackenbush")
        })
    }
}

impl Sketchable for Hackenbush {
    fn sketch(&self, from: Pos2, to: Pos2) -> Option<Part> {
        let (sheet, vertices, mut places) =
            (self.sheet(true), self.vertices(), self.places.clone()?);
        let [from, to] = [from, to].map(|point| point + sheet.min.to_vec2());
        let touched = |point: Pos2| {
            places
                .near(point, vertices.iter().copied())
                .or((point.y > LEVEL - 0.4).then_some(GROUND))
        };
        let fresh =
            (1..).find(|vertex| !self.edges.iter().any(|edge| edge.ends.contains(vertex)))?;
        let ends = match [touched(from), touched(to)] {
            [Some(GROUND), Some(GROUND)] | [None, None] => return None,
            [Some(a), Some(b)] => [a, b],
            [held, other] => {
                places = places.with(
                    fresh,
                    sheet
                        .expand(1.0)
                        .clamp(if held.is_some() { to } else { from }),
                );
                [held.or(other)?, fresh]
            }
        };
        let edge = Edge {
            ends,
            owner: self.edges.last().and_then(|edge| edge.owner),
        };
        Some(Part::new(Self {
            edges: [&self.edges[..], &[edge]].concat(),
            places: Some(places),
        }))
    }

    fn layout(&self) -> Vec<(f32, f32)> {
        self.places
            .iter()
            .flat_map(|places| {
                self.vertices()
                    .into_iter()
                    .map(|vertex| places.of(vertex).into())
            })
            .collect()
    }

    fn with_layout(&self, places: &[(f32, f32)]) -> Option<Part> {
        let places = Places::restored(&self.vertices(), places).filter(|_| !self.is_heap())?;
        Some(Part::new(Self {
            edges: self.edges.clone(),
            places: Some(places),
        }))
    }
}
