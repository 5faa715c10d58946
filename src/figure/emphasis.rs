//! Lighting up named places, and showing a move on the board.

use emath::{Rect, Vec2};

use super::{Area, Figure, Ink, Layer, Mark, Shape, Spot, pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// What a step of an explanation speaks of.
    Look,
    /// The move under the pointer.
    Preview,
    /// A move that wins.
    Winning,
    /// The move just made.
    Last,
}

impl Emphasis {
    fn ink(self) -> Ink {
        match self {
            Self::Look | Self::Preview => Ink::Look,
            Self::Winning => Ink::P,
            Self::Last => Ink::Muted,
        }
    }
}

impl Figure {
    /// The areas that `mark` stands for in this figure.
    pub fn resolve(&self, mark: Mark) -> Vec<&Area> {
        let of = |spot: Spot| self.area(spot.of(mark.part));
        match mark.spot {
            Spot::Stones { row, from, to } => {
                let inside = |spot| matches!(spot, Spot::Stone { row: r, index } if r == row && (from..to).contains(&index));
                let stones: Vec<_> = self
                    .areas
                    .iter()
                    .filter(|area| area.mark.part == mark.part && inside(area.mark.spot))
                    .collect();
                if stones.is_empty() {
                    of(Spot::Row(row)).into_iter().collect()
                } else {
                    stones
                }
            }
            Spot::Path(from, to) => match [from, to].map(|(x, y)| of(Spot::Cell(x, y))) {
                [Some(from), Some(to)] => vec![from, to],
                _ => Vec::new(),
            },
            spot @ Spot::Run { .. } => of(spot).or_else(|| of(Spot::Row(0))).into_iter().collect(),
            spot => of(spot).into_iter().collect(),
        }
    }

    /// Marks may be given for several views of a part. Where this view has none of them, the whole part lights up.
    pub fn emphasise(&mut self, marks: &[Mark], emphasis: Emphasis) {
        let mut shapes: Vec<_> = marks
            .iter()
            .flat_map(|&mark| self.shapes_for(mark, emphasis))
            .collect();
        if shapes.is_empty() && emphasis == Emphasis::Look {
            shapes.extend(
                marks
                    .iter()
                    .take(1)
                    .flat_map(|mark| self.shapes_for(Spot::Whole.of(mark.part), emphasis)),
            );
        }
        self.shapes.append(&mut shapes);
    }

    fn shapes_for(&self, mark: Mark, emphasis: Emphasis) -> Vec<Shape> {
        let (areas, ink) = (self.resolve(mark), emphasis.ink());
        let Some(first) = areas.first() else {
            return Vec::new();
        };
        let outline =
            |rect: Rect, radius| Shape::rect(rect, radius).stroke(0.04, ink).on(Layer::Over);
        let glow = |rect: Rect, radius| {
            Shape::rect(rect, radius)
                .fill(Ink::LookSoft)
                .on(Layer::Light)
        };
        match (mark.spot, first.mark.spot, emphasis) {
            (Spot::Edge(_), ..) if emphasis == Emphasis::Last => {
                vec![
                    Shape::line(first.line.clone(), 0.04, ink)
                        .dashed()
                        .on(Layer::Track),
                ]
            }
            (Spot::Edge(_), ..) => vec![
                Shape::line(first.line.clone(), 0.3, ink)
                    .faded(0.35)
                    .on(Layer::Light),
            ],
            (Spot::Run { from, to }, ..) if from == to => {
                vec![
                    Shape::line(
                        [first.rect.center_top(), first.rect.center_bottom()],
                        0.07,
                        ink,
                    )
                    .on(Layer::Over),
                ]
            }
            (Spot::Run { .. }, _, Emphasis::Last) => Vec::new(),
            (Spot::Path(..), ..) => {
                let [from, to] = [0, 1].map(|end| areas[end].rect.center());
                // A short arrow would be hidden by the pieces at its ends.
                let (along, short) = ((to - from).normalized(), from.distance(to) < 2.2);
                let mut shapes = pieces::arrow(
                    from + along * if short { 0.27 } else { 0.0 },
                    to - along * if short { 0.2 } else { 0.3 },
                    0.09,
                    ink,
                );
                shapes[0].dashed = emphasis == Emphasis::Last && !short;
                if emphasis == Emphasis::Preview {
                    shapes.push(Shape::circle(to, 0.42).stroke(0.06, ink).dashed());
                }
                let layer = if short && emphasis != Emphasis::Last {
                    Layer::Over
                } else {
                    Layer::Track
                };
                shapes.into_iter().map(|shape| shape.on(layer)).collect()
            }
            (_, Spot::Stone { .. }, Emphasis::Preview | Emphasis::Last) => (areas.iter())
                .map(|area| {
                    Shape::circle(area.rect.center(), pieces::STONE + 0.005)
                        .stroke(0.03, ink)
                        .dashed()
                        .on(Layer::Over)
                })
                .map(|ghost| {
                    if emphasis == Emphasis::Preview {
                        ghost.fill(Ink::Wash)
                    } else {
                        ghost
                    }
                })
                .collect(),
            (_, Spot::Stone { .. }, _) => (areas.chunk_by(|a, b| a.rect.top() == b.rect.top()))
                .map(|line| {
                    line.iter()
                        .fold(Rect::NOTHING, |all, area| all.union(area.rect))
                        .shrink2(Vec2::splat(0.03))
                })
                .flat_map(|rect| {
                    [
                        (emphasis == Emphasis::Look).then(|| glow(rect, 0.47)),
                        Some(outline(rect, 0.47)),
                    ]
                })
                .flatten()
                .collect(),
            (_, Spot::Domino { .. }, Emphasis::Last) => {
                vec![outline(first.rect.shrink(0.035), 0.2)]
            }
            (_, Spot::Domino { .. }, Emphasis::Winning) => {
                let across = if first.rect.height() > first.rect.width() {
                    Vec2::new(0.42, 0.62)
                } else {
                    Vec2::new(0.62, 0.42)
                };
                vec![
                    Shape::rect(first.rect.shrink2(across), 0.08)
                        .fill(ink)
                        .on(Layer::Track),
                ]
            }
            (_, Spot::Domino { .. }, _) => {
                vec![
                    glow(first.rect.shrink(0.09), 0.16).on(Layer::Track),
                    outline(first.rect.shrink(0.09), 0.16).dashed(),
                ]
            }
            (_, Spot::Take(_), Emphasis::Last) => Vec::new(),
            (_, Spot::Whole | Spot::Row(_), Emphasis::Look) => {
                vec![glow(first.rect, first.radius).on(Layer::Backdrop)]
            }
            (_, Spot::Bit(_) | Spot::Value, Emphasis::Look) => {
                vec![glow(first.rect, first.radius)]
            }
            (_, Spot::Row(_), _) => Vec::new(),
            (_, _, Emphasis::Look) => vec![
                glow(first.rect, first.radius),
                outline(first.rect, first.radius),
            ],
            _ => vec![outline(first.rect, first.radius)],
        }
    }
}
