//! Diagrams of partizan values: options, the number line, thermographs, and labels on a board.

use emath::{Align, Pos2, Rect, pos2, vec2};

use super::{Area, Figure, Ink, Layer, Shape, Spot, pieces, text_width};
use crate::math::partizan::Thermograph;
use crate::math::{Dyadic, Player};
use crate::text::{Msg, ToMsg, msg};

const WIDTH: f32 = 12.0;
const TYPE: f32 = 0.52;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Struck,
    New,
}

pub struct Chip {
    pub text: String,
    pub fate: Fate,
}

/// Left's options over Right's.
pub fn options(sides: &[Vec<Chip>; 2]) -> Figure {
    const MOST: usize = 12;
    let (mut figure, margin) = (Figure::default(), text_width(&msg!("right")) * TYPE + 0.3);
    for (player, chips) in Player::BOTH.into_iter().zip(sides) {
        let (ink, mut at) = (Ink::of_player(player), pos2(margin, figure.size.y + 0.55));
        figure.add(
            Shape::text(pos2(0.0, at.y), TYPE, player, ink)
                .bold()
                .align(Align::Min),
        );
        let more = (chips.len() > MOST || chips.is_empty()).then(|| Chip {
            text: if chips.is_empty() { "—" } else { "…" }.to_owned(),
            fate: Fate::Kept,
        });
        for Chip { text, fate } in chips.iter().take(MOST).chain(&more) {
            let width = (text_width(&text.to_msg()) * TYPE + 0.4).max(0.9);
            if at.x + width > WIDTH && at.x > margin {
                at = pos2(margin, at.y + 1.0);
            }
            let rect = Rect::from_min_size(at - vec2(0.0, 0.43), vec2(width, 0.86));
            let (tile, soft) = (
                Shape::rect(rect, 0.2),
                [Ink::LeftSoft, Ink::RightSoft][player as usize],
            );
            figure
                .shapes
                .extend((!chips.is_empty()).then(|| match fate {
                    Fate::Kept => tile.fill(soft),
                    Fate::Struck => tile.stroke(0.03, Ink::Line),
                    Fate::New => tile.fill(soft).stroke(0.07, Ink::Look),
                }));
            figure.add(Shape::text(
                rect.center(),
                TYPE,
                text,
                if *fate == Fate::Struck {
                    Ink::Muted
                } else {
                    ink
                },
            ));
            let stroke = [
                rect.left_bottom() + vec2(0.1, -0.1),
                rect.right_top() - vec2(0.1, -0.1),
            ];
            figure
                .shapes
                .extend((*fate == Fate::Struck).then(|| Shape::line(stroke, 0.05, ink).faded(0.8)));
            at.x += width + 0.15;
            figure.size = figure.size.max(vec2(at.x, at.y + 0.48));
        }
    }
    figure
}

/// The simplest number between Left's bound and Right's. The simpler a number, the taller its tick.
pub fn number_line(bounds: &[Option<Dyadic>; 2], number: &Dyadic) -> Option<Figure> {
    let (one, all) = (Dyadic::from(1), || bounds.iter().flatten().chain([number]));
    let first = &all().min()?.floor(0) - &Dyadic::from(i32::from(bounds[0].is_none()));
    let last = (&-&(-all().max()?).floor(0) + &Dyadic::from(i32::from(bounds[1].is_none())))
        .max(&first + &one);
    let span = (&last - &first).roughly() as f32;
    if span > 12.0 || first.roughly().abs() > 999.0 || all().any(|x| x.exponent() > 6) {
        return None;
    }
    let place = |x: &Dyadic| {
        pos2(
            1.2 + (WIDTH - 2.4) * (x - &first).roughly() as f32 / span,
            1.7,
        )
    };
    let mut figure = Figure::sized(vec2(WIDTH, 2.7));
    let ends = [0, 1].map(|end| {
        bounds[end]
            .as_ref()
            .map_or([0.5, WIDTH - 0.5][end], |bound| place(bound).x)
    });
    figure.add(
        Shape::rect(Rect::from_x_y_ranges(ends[0]..=ends[1], 1.4..=2.0), 0.0).fill(Ink::LookSoft),
    );
    figure.add(Shape::line(
        [pos2(0.5, 1.7), pos2(WIDTH - 0.5, 1.7)],
        0.04,
        Ink::Muted,
    ));
    let finest = all()
        .map(Dyadic::exponent)
        .max()?
        .min((32.0 / span).log2() as u64);
    for x in std::iter::successors(Some(first.clone()), |x| Some(x + &Dyadic::unit(finest)))
        .take_while(|x| *x <= last)
    {
        let reach = vec2(0.0, 0.3 / (1.0 + 0.6 * x.exponent() as f32));
        figure.add(Shape::line(
            [place(&x) - reach, place(&x) + reach],
            0.04,
            Ink::Muted,
        ));
        figure.shapes.extend(
            (x.exponent() == 0)
                .then(|| Shape::text(place(&x) + vec2(0.0, 0.7), 0.46, &x, Ink::Muted)),
        );
    }
    for (player, bound) in Player::BOTH.into_iter().zip(bounds) {
        let Some(bound) = bound else { continue };
        let (ink, side) = (
            Ink::of_player(player),
            [Align::Max, Align::Min][player as usize],
        );
        figure.add(
            Shape::circle(place(bound), 0.14)
                .fill(Ink::Paper)
                .stroke(0.07, ink),
        );
        figure.add(
            Shape::text(
                place(bound) + vec2(0.1 - 0.2 * side.to_factor(), -0.62),
                0.46,
                bound,
                ink,
            )
            .bold()
            .align(side),
        );
    }
    figure.shapes.extend(pieces::arrow(
        place(number) - vec2(0.0, 1.0),
        place(number) - vec2(0.0, 0.12),
        0.05,
        Ink::Look,
    ));
    figure.add(Shape::text(place(number) - vec2(0.0, 1.35), TYPE, number, Ink::Look).bold());
    Some(figure)
}

/// As in the textbooks, greater values lie to the left.
pub fn thermograph(graph: &Thermograph) -> Figure {
    let (frame, mut figure) = (
        Rect::from_min_max(pos2(1.9, 0.9), pos2(11.4, 5.6)),
        Figure::sized(vec2(WIDTH, 7.2)),
    );
    let [high, low] = graph.walls.each_ref().map(|wall| {
        wall.first()
            .map_or(0.0, |(_, x)| (x - &graph.mean).roughly())
    });
    let heat = graph.temperature.roughly();
    let place = |(tax, x): &(Dyadic, Dyadic)| {
        let across = if high > low {
            (high - (x - &graph.mean).roughly()) / (high - low)
        } else {
            0.5
        };
        let up = if heat > 0.0 {
            tax.roughly() / heat
        } else {
            0.0
        };
        frame.lerp_inside(vec2(0.1 + 0.8 * across as f32, 1.0 - 0.72 * up as f32))
    };
    let walls = graph
        .walls
        .each_ref()
        .map(|wall| wall.iter().map(place).collect::<Vec<_>>());
    let foot = walls[0].last().copied().unwrap_or(frame.center_bottom());
    for (player, wall) in Player::BOTH.into_iter().zip(&walls) {
        for pair in wall.windows(2) {
            let strip = [
                pair[0],
                pair[1],
                pos2(foot.x, pair[1].y),
                pos2(foot.x, pair[0].y),
            ];
            let distinct: Vec<_> = (0..4)
                .filter(|&n| strip[n] != strip[(n + 1) % 4])
                .map(|n| strip[n])
                .collect();
            figure.shapes.extend((distinct.len() > 2).then(|| {
                Shape::polygon(distinct)
                    .fill([Ink::LeftSoft, Ink::RightSoft][player as usize])
                    .on(Layer::Ground)
            }));
        }
        figure.shapes.extend(
            (wall.len() > 1).then(|| Shape::line(wall.clone(), 0.09, Ink::of_player(player))),
        );
    }
    figure.add(Shape::line(
        [frame.left_top(), frame.left_bottom(), frame.right_bottom()],
        0.035,
        Ink::Muted,
    ));
    figure.shapes.extend(pieces::arrow(
        foot,
        pos2(foot.x, frame.top()),
        0.09,
        Ink::Text,
    ));
    figure.add(Shape::text(
        frame.left_top() - vec2(0.0, 0.5),
        0.46,
        msg!("axis-tax"),
        Ink::Muted,
    ));
    figure.add(Shape::text(
        frame.center_bottom() + vec2(0.0, 1.2),
        0.46,
        msg!("axis-stop"),
        Ink::Muted,
    ));
    figure.add(
        Shape::text(
            pos2(foot.x + 0.3, frame.top() + 0.2),
            0.46,
            msg!("mean-is", mean = graph.mean),
            Ink::Text,
        )
        .align(Align::Min)
        .fit(WIDTH - foot.x - 0.3),
    );
    let heat = Shape::text(
        pos2(foot.x + 0.3, frame.top() + 0.85),
        0.46,
        msg!("temperature-is", temperature = graph.temperature),
        Ink::Text,
    );
    figure.add(heat.align(Align::Min).fit(WIDTH - foot.x - 0.3));
    let mut levels: Vec<f32> = Vec::new();
    for corner in graph.walls.iter().flat_map(|wall| wall.iter().rev()) {
        let at = place(corner);
        if levels.iter().all(|level| (level - at.y).abs() > 0.5) {
            let ink = if levels.is_empty() {
                Ink::Text
            } else {
                Ink::Muted
            };
            figure.add(
                Shape::text(pos2(frame.left() - 0.2, at.y), 0.46, &corner.0, ink)
                    .align(Align::Max)
                    .fit(1.6),
            );
            figure.add(
                Shape::line([pos2(frame.left(), at.y), at], 0.025, Ink::Shine)
                    .dashed()
                    .on(Layer::Track),
            );
            levels.push(at.y);
        }
    }
    for (player, wall) in Player::BOTH
        .into_iter()
        .zip(&graph.walls)
        .take(if high > low { 2 } else { 1 })
    {
        let ink = if high > low {
            Ink::of_player(player)
        } else {
            Ink::Text
        };
        let stops = wall.first().map(|stop| {
            Shape::text(place(stop) + vec2(0.0, 0.5), TYPE, &stop.1, ink)
                .bold()
                .fit(3.0)
        });
        figure.shapes.extend(stops);
    }
    figure
}

/// `text` in a rounded box around `centre`, over everything else.
pub fn label(centre: Pos2, size: f32, text: &Msg) -> (Rect, [Shape; 2]) {
    let rect = Rect::from_center_size(centre, vec2((text_width(text) + 0.8) * size, 1.6 * size));
    let tile = Shape::rect(rect, 0.5 * size)
        .fill(Ink::Paper)
        .stroke(0.025, Ink::Look);
    (
        rect,
        [tile, Shape::text(centre, size, text, Ink::Text).bold()]
            .map(|shape| shape.on(Layer::Over)),
    )
}

/// Outlines a region of cells, and labels it, or a plant of edges, at its foot.
pub fn tag_region(figure: &mut Figure, spots: &[Spot], text: &str) {
    let areas: Vec<&Area> = figure
        .areas
        .iter()
        .filter(|area| spots.contains(&area.mark.spot))
        .collect();
    let cells: Vec<_> = areas
        .iter()
        .filter(|area| area.line.is_empty())
        .map(|area| area.rect)
        .collect();
    let mut shapes = Vec::new();
    for cell in &cells {
        let corners = [
            cell.left_top(),
            cell.right_top(),
            cell.right_bottom(),
            cell.left_bottom(),
            cell.left_top(),
        ];
        let is_outer = |side: &&[Pos2]| {
            !cells
                .iter()
                .any(|other| other.contains(side[0] + (side[1] - cell.center())))
        };
        shapes.extend(
            corners
                .windows(2)
                .filter(is_outer)
                .map(|side| Shape::line(side, 0.05, Ink::Look).on(Layer::Track)),
        );
    }
    let feet = cells
        .iter()
        .map(Rect::center_bottom)
        .chain(areas.iter().flat_map(|area| area.line.iter().copied()));
    let lowest = feet.clone().map(|foot| foot.y).fold(f32::MIN, f32::max);
    let mut feet: Vec<_> = feet.filter(|foot| foot.y > lowest - 0.01).collect();
    feet.sort_by(|a, b| a.x.total_cmp(&b.x));
    let Some(&foot) = feet.get(feet.len().saturating_sub(1) / 2) else {
        return;
    };
    let mut at = foot + vec2(0.0, if cells.is_empty() { 0.5 } else { 0.06 });
    let taken = |rect: Rect| {
        figure
            .areas
            .iter()
            .any(|area| area.mark.spot == Spot::Value && area.rect.intersects(rect))
    };
    while taken(label(at, 0.24, &text.to_msg()).0) {
        at.y += 0.42;
    }
    let (rect, tag) = label(at, 0.24, &text.to_msg());
    figure.shapes.extend(shapes.into_iter().chain(tag));
    figure.place(Spot::Value, rect, 0.12);
    figure.size = figure.size.max(rect.max.to_vec2() + vec2(0.05, 0.05));
}
