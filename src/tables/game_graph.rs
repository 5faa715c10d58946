//! Every position that can arise from one, in layers, to be labelled from the ends a step at a time.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rustc_hash::FxHashMap;

use crate::figure::{Figure, Ink, Layer, Shape, Spot, network, pieces};
use crate::math::{Outcome, Player, ends_first, grundy_values, label_backwards};
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::{Budget, Halt};

const RADIUS: f32 = 0.42;
/// With more positions than this, arrows run straight and boards are not drawn.
const ROOMY: usize = 40;

pub struct GameGraph {
    pub positions: Vec<Position>,
    options: Vec<Vec<u32>>,
    labels: Vec<(Outcome, u32)>,
    pub values: Option<Vec<u64>>,
    /// The order in which labels can be worked out.
    order: Vec<usize>,
    places: Vec<Pos2>,
    /// The arrows and names, which never change.
    ground: Figure,
}

/// The order of heaps makes no difference, and nor do empty ones.
fn standard(position: &Position) -> Vec<String> {
    let mut parts: Vec<_> = position
        .parts
        .iter()
        .filter(|part| !(part.is_empty_heap() && !part.is_scripted()))
        .map(ToString::to_string)
        .collect();
    parts.sort();
    parts
}

impl GameGraph {
    pub const MOST: usize = 200;

    /// `None` if there are too many positions.
    pub fn of(start: &Position, budget: &Budget) -> Result<Option<Self>, Halt> {
        let (mut positions, mut options) = (vec![start.clone()], Vec::<Vec<u32>>::new());
        let mut numbers = FxHashMap::from_iter([(standard(start), 0)]);
        while let Some(position) = positions.get(options.len()).cloned() {
            let (moves, mut targets) = (
                position.first_moves(Player::Left, 10 * Self::MOST, budget)?,
                Vec::new(),
            );
            for after in moves.iter().map(|play| position.after(play)) {
                targets.push(*numbers.entry(standard(&after)).or_insert_with(|| {
                    positions.push(after);
                    positions.len() as u32 - 1
                }));
                if positions.len() > Self::MOST || moves.len() == 10 * Self::MOST {
                    return Ok(None);
                }
            }
            targets.sort_unstable();
            targets.dedup();
            options.push(targets);
        }
        let (labels, mut order) = (
            label_backwards(&options, start.convention.terminal_outcome()),
            ends_first(&options),
        );
        if order.len() < positions.len() {
            order = (0..positions.len()).collect();
            order.sort_by_key(|&node| (labels[node].0 == Outcome::D, labels[node].1));
        }
        let arrows: Vec<_> = options
            .iter()
            .enumerate()
            .flat_map(|(from, targets)| targets.iter().map(move |&to| (from, to as usize)))
            .collect();
        let slots = network::places_in_layers(&network::layers(&options), &arrows);
        let thin = slots.iter().all(|slot| slot.y == 0.0);
        let place = |slot: &Pos2| {
            if thin {
                pos2(1.3 * slot.x, 2.0 * (slot.x % 2.0))
            } else {
                pos2(2.2 * slot.x, 1.9 * slot.y)
            }
        };
        let places: Vec<_> = slots.iter().map(place).collect();
        let values = grundy_values(&options).filter(|_| start.has_grundy_value());
        let mut graph = Self {
            positions,
            options,
            labels,
            values,
            order,
            places,
            ground: Figure::default(),
        };
        graph.draw_ground(&arrows);
        Ok(Some(graph))
    }

    fn line(&self, from: usize, to: usize) -> Vec<Pos2> {
        let [start, end] = [from, to].map(|node| self.places[node]);
        let (along, paired) = (
            (end - start).normalized() * RADIUS,
            self.options[to].contains(&(from as u32)),
        );
        if self.places.len() > ROOMY && !paired {
            vec![start + along, end - along]
        } else {
            network::line_between_discs(start, end, RADIUS, &self.places, paired)
        }
    }

    fn draw_ground(&mut self, arrows: &[(usize, usize)]) {
        let inked = Rect::from_points(&self.places).expand2(vec2(1.0, 1.4));
        self.places
            .iter_mut()
            .for_each(|place| *place -= inked.min.to_vec2());
        let (mut figure, opacity) = (
            Figure::sized(inked.size()),
            (6.0 / (arrows.len() as f32).sqrt()).min(0.8),
        );
        for &(from, to) in arrows {
            let line = self.line(from, to);
            let shapes = if self.places.len() > ROOMY {
                vec![Shape::line(line, 0.025, Ink::Shine)]
            } else {
                pieces::curved_arrow(line, 0.025, Ink::Shine)
            };
            figure.shapes.extend(
                shapes
                    .into_iter()
                    .map(|shape| shape.faded(opacity).on(Layer::Ground)),
            );
        }
        for (node, (position, &at)) in self.positions.iter().zip(&self.places).enumerate() {
            if self.places.len() <= ROOMY
                && position.to_msg().say(Default::default()).chars().count() > 22
            {
                let mut board = Scene::of(position).draw(vec2(2.0, 1.0));
                board.transform(board.transform_to_fit(
                    Rect::from_center_size(at + vec2(0.0, 0.92), vec2(1.9, 0.9)),
                    1.0,
                ));
                figure.shapes.extend(
                    board
                        .shapes
                        .into_iter()
                        .map(|shape| Shape { key: None, ..shape }),
                );
            } else {
                figure.add(
                    Shape::text(at + vec2(0.0, 0.68), 0.34, self.name(node), Ink::Text).fit(2.0),
                );
            }
            figure.add_target(
                Spot::Vertex(node as u32),
                Rect::from_center_size(at, Vec2::splat(2.0 * RADIUS)),
                RADIUS,
                self.name(node),
            );
        }

        self.ground = figure;
    }

    fn name(&self, node: usize) -> Msg {
        let position = &self.positions[node];
        match &position.parts[..] {
            [part] if !part.body().is_empty() && part.numbers().is_empty() => {
                Msg::Raw(abridge(&part.body(), 24))
            }
            _ => position.to_msg(),
        }
    }

    pub fn unlabelled(&self) -> &Figure {
        &self.ground
    }

    /// With the first `known` labels, and the moves from the latest of them, or from `pointed`, lit.
    pub fn figure(&self, known: usize, with_values: bool, pointed: Option<usize>) -> Figure {
        let mut figure = self.ground.clone();
        for (rank, &node) in self.order.iter().enumerate() {
            let at = self.places[node];
            match self
                .values
                .as_ref()
                .filter(|_| with_values)
                .map(|values| values[node])
            {
                _ if rank >= known => figure.add(
                    Shape::circle(at, RADIUS)
                        .fill(Ink::Paper)
                        .stroke(0.03, Ink::Shine),
                ),
                Some(value) => {
                    let (strong, soft) = Ink::of_outcome(self.labels[node].0);
                    let disc = Shape::circle(at, RADIUS)
                        .fill(soft)
                        .stroke(if value == 0 { 0.07 } else { 0.02 }, strong);
                    figure
                        .shapes
                        .extend([disc, Shape::text(at, 0.46, value, strong).bold().fit(0.7)]);
                }
                None => figure
                    .shapes
                    .extend(pieces::badge(at, RADIUS, self.labels[node].0)),
            }
        }
        if let Some(node) = pointed
            .filter(|&node| node < self.order.len())
            .or(self.latest(known))
        {
            figure.add(Shape::circle(self.places[node], RADIUS + 0.1).stroke(0.06, Ink::Look));
            let arrows = self.options[node].iter().flat_map(|&to| {
                pieces::curved_arrow(self.line(node, to as usize), 0.05, Ink::Look)
            });
            figure
                .shapes
                .extend(arrows.map(|shape| shape.on(Layer::Track)));
        }
        figure
    }

    fn latest(&self, known: usize) -> Option<usize> {
        self.order.get(known.checked_sub(1)?).copied()
    }

    /// Why the latest of the first `known` labels is what it is.
    pub fn reason(&self, known: usize, with_values: bool) -> Msg {
        let Some(node) = self.latest(known) else {
            return msg!("graph-begin");
        };
        let (name, options, outcome) = (self.name(node), &self.options[node], self.labels[node].0);
        let labelled = |option: &&u32| self.order[..known].contains(&(**option as usize));
        match (
            self.values.as_ref().filter(|_| with_values),
            options
                .iter()
                .filter(labelled)
                .find(|&&option| self.labels[option as usize].0 == Outcome::P),
        ) {
            (Some(_), _) if options.is_empty() => msg!("graph-end", name, label = 0),
            (Some(values), _) => {
                let seen: std::collections::BTreeSet<_> = options
                    .iter()
                    .map(|&option| values[option as usize])
                    .collect();
                msg!(
                    "graph-mex",
                    name,
                    values = abridge(&Msg::between(", ", seen).say(Default::default()), 50),
                    value = values[node]
                )
            }
            _ if options.is_empty() => msg!("graph-end", name, label = outcome.letter()),
            (_, Some(&option)) => msg!("graph-n", name, option = self.name(option as usize)),
            _ if outcome == Outcome::P => msg!("graph-p", name),
            _ => msg!("graph-d", name),
        }
    }
}
