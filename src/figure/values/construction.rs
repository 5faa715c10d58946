//! A thermograph as it is built from its options' walls: a frame for each stage, all on the axes of
//! the finished picture.

use emath::Pos2;

use super::thermograph::{
    FRAME, ThermographScale, WALL_WIDTH, add_mast, add_stop_labels, add_tax_labels, add_wall, axes,
};
use crate::figure::{Figure, Ink, Layer, Shape};
use crate::math::Player;
use crate::math::partizan::{Construction, Scaffold};

const OPTION_WALL_WIDTH: f32 = 0.05;
const MEETING_RADIUS: f32 = 0.16;

/// How far the building has come, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ConstructionStage {
    LeftScaffold,
    RightScaffold,
    Meeting,
    Mast,
}

/// The things that come and go from one frame to the next.
#[derive(Hash)]
enum Piece {
    OptionWall { owner: Player, index: usize },
    Scaffold(Player),
    Meeting,
    Wall(Player),
    Mast,
}

pub fn construction(construction: &Construction, stage: ConstructionStage) -> Figure {
    let graph = &construction.thermograph;
    let scale = ThermographScale::new(graph);
    let mast_foot = scale.point(&(graph.temperature.clone(), graph.mean.clone()));
    let mut figure = axes();
    add_stop_labels(&mut figure, graph, &scale);

    let scaffolded: &[Player] = match stage {
        ConstructionStage::LeftScaffold => &[Player::Left],
        ConstructionStage::RightScaffold | ConstructionStage::Meeting => &Player::BOTH,
        ConstructionStage::Mast => &[],
    };
    for &player in scaffolded {
        add_scaffold(
            &mut figure,
            player,
            &construction.scaffolds[player as usize],
            &scale,
        );
    }
    if stage >= ConstructionStage::Meeting {
        add_as_piece(&mut figure, Piece::Meeting, |piece| {
            let dot = Shape::circle(mast_foot, MEETING_RADIUS).fill(Ink::Text);
            piece.add(dot.on(Layer::Over));
            add_tax_labels(piece, graph, &scale);
        });
    }
    if stage == ConstructionStage::Mast {
        for player in Player::BOTH {
            let wall = scale.points(&graph.walls[player as usize]);
            add_as_piece(&mut figure, Piece::Wall(player), |piece| {
                add_wall(piece, player, wall, mast_foot.x);
            });
        }
        add_as_piece(&mut figure, Piece::Mast, |piece| {
            add_mast(piece, graph, mast_foot)
        });
    }
    figure
}

fn add_as_piece(figure: &mut Figure, identity: Piece, draw: impl FnOnce(&mut Figure)) {
    let mut piece = Figure::default();
    draw(&mut piece);
    figure.add_piece(identity, piece.shapes);
}

/// The options' walls dashed, and the taxed line over them.
fn add_scaffold(
    figure: &mut Figure,
    owner: Player,
    scaffold: &Scaffold,
    scale: &ThermographScale<'_>,
) {
    let ink = Ink::of_player(owner);
    for (index, wall) in scaffold.option_walls.iter().enumerate() {
        let line = line_in_frame(&scale.points(wall), OPTION_WALL_WIDTH, ink);
        figure.add_piece(Piece::OptionWall { owner, index }, line.map(Shape::dashed));
    }
    let line = line_in_frame(&scale.points(&scaffold.taxed), WALL_WIDTH, ink);
    figure.add_piece(Piece::Scaffold(owner), line);
}

/// As much of a wall as lies between the frame's sides. A wall leans only one way, so that is all
/// of a piece.
fn line_in_frame(wall: &[Pos2], width: f32, ink: Ink) -> Option<Shape> {
    let mut points: Vec<Pos2> = wall
        .windows(2)
        .filter_map(|stretch| stretch_in_frame(stretch[0], stretch[1]))
        .flatten()
        .collect();
    points.dedup();
    (points.len() > 1).then(|| Shape::line(points, width, ink))
}

fn stretch_in_frame(from: Pos2, to: Pos2) -> Option<[Pos2; 2]> {
    let meets_frame = from.x.max(to.x) >= FRAME.left() && from.x.min(to.x) <= FRAME.right();
    if !meets_frame || !from.is_finite() || !to.is_finite() {
        return None;
    }
    Some([from, to].map(|end| {
        let x = end.x.clamp(FRAME.left(), FRAME.right());
        if x == end.x {
            end
        } else {
            let share = (x - from.x) / (to.x - from.x);
            Pos2::new(x, from.y + share * (to.y - from.y))
        }
    }))
}
