//! Changes between the figures of real positions, frame by frame.

use emath::{Pos2, Rect, pos2, vec2};

use super::{Animation, Manner, Motion};
use crate::figure::cells::{self, CellLabel};
use crate::figure::{Figure, Shape, Spot, order_in_piece};
use crate::games::parse;
use crate::math::Outcome;
use crate::scene::{Aid, Aids, Scene};

const TAKER: Pos2 = pos2(40.0, 40.0);
const MOVE: Motion = Motion {
    seconds: 0.2,
    taker: Some(TAKER),
};

/// The board of the last of `game`, a list of positions.
fn board(game: &[&str], aids: Aids) -> Figure {
    let positions: Vec<_> = game.iter().map(|text| parse(text).unwrap()).collect();
    let (now, past) = positions.split_last().unwrap();
    let grundies: Vec<_> = now.parts.iter().flat_map(|part| part.numbers()).collect();
    let scene = Scene {
        past: past.iter().collect(),
        grundy_of_parts: &grundies,
        aids,
        ..Scene::of(now)
    };
    scene.draw(vec2(4.0, 3.0))
}

/// Every frame of the change, at 100 a second, up to the first that is still.
fn frames(before: &Figure, after: &Figure, motion: Motion) -> Vec<Figure> {
    let mut animation = Animation::default();
    animation.advance(&mut before.clone(), motion, 0.0);
    assert!(!animation.is_moving());
    let mut frames = Vec::new();
    for step in 0..=100 {
        let mut frame = after.clone();
        animation.advance(&mut frame, motion, 1.0 + f64::from(step) / 100.0);
        frames.push(frame);
        if !animation.is_moving() {
            assert_eq!(frames[frames.len() - 1].shapes, after.shapes);
            return frames;
        }
    }
    panic!("it still moves after a second");
}

/// The manners of the pieces that come near the taker.
fn travellers(frames: &[Figure]) -> Vec<Manner> {
    let mut found: Vec<&Shape> = Vec::new();
    for shape in frames.iter().flat_map(|frame| &frame.shapes) {
        let is_first_of_piece = shape.key.is_some_and(|key| order_in_piece(key) == 0);
        let is_new = found.iter().all(|other| other.key != shape.key);
        if is_first_of_piece && is_new && shape.anchor().distance(TAKER) < 5.0 {
            found.push(shape);
        }
    }
    found.iter().map(|shape| shape.manner).collect()
}

/// The first frame with a shape of this manner whose anchor lies in `rect`.
fn first_frame_with(frames: &[Figure], manner: Manner, rect: Rect) -> usize {
    let is_wanted =
        |shape: &Shape| shape.is_text() && shape.manner == manner && rect.contains(shape.anchor());
    let has_it = |frame: &Figure| frame.shapes.iter().any(is_wanted);
    frames.iter().position(has_it).unwrap()
}

fn rect_of(figure: &Figure, spot: Spot) -> Rect {
    figure.area(spot.of(0)).unwrap().rect
}

#[test]
fn just_the_pieces_that_a_move_takes_travel_to_the_player() {
    let theory = Aids::default().with(Aid::Groups).with(Aid::Xor);
    for (before, after, taken) in [
        ("nim 3 4 5", "nim 1 4 5", 2),
        ("nim 20", "nim 0", 20),
        ("kayles 7", "kayles 3 3", 1),
        ("kayles 9 5 2", "kayles 2 5 5 2", 2),
        ("lasker 7 2", "lasker 3 4 2", 0),
        ("staircase 2 3", "staircase 4 1", 0),
        ("staircase 2 3", "staircase 1 3", 1),
        ("staircase 14 3", "staircase 16 1", 0),
        ("clobber BRB", "clobber .BB", 1),
        ("chomp 3x3", "chomp 3x2", 3),
        ("turtles THH", "turtles HHT", 0),
        ("divisor 12", "divisor 9", 0),
        ("nim 1000", "nim 900", 0),
    ] {
        let is_nim = before.starts_with("nim");
        let aids = if is_nim { theory } else { Aids::default() };
        let from = board(&[before], aids);
        let to = board(&[before, after], aids);
        let shown = frames(&from, &to, MOVE);
        assert_eq!(travellers(&shown), vec![Manner::Taken; taken], "{before}");

        let unseated = Motion {
            taker: None,
            ..MOVE
        };
        assert!(travellers(&frames(&from, &to, unseated)).is_empty());
    }
}

#[test]
fn an_unchanged_figure_asks_for_no_more_frames() {
    let figure = board(&["kayles 7"], Aids::default());
    assert_eq!(frames(&figure, &figure, MOVE).len(), 1);
}

#[test]
fn bundles_form_and_columns_flip_in_turn() {
    let theory = board(
        &["nim 3 4 5"],
        Aids::default().with(Aid::Groups).with(Aid::Xor),
    );
    let shown = frames(&board(&["nim 3 4 5"], Aids::default()), &theory, MOVE);
    let starts = [2, 1, 0]
        .map(|bit| first_frame_with(&shown, Manner::Flip, rect_of(&theory, Spot::Bit(bit))));
    assert!(starts[0] < starts[1] && starts[1] < starts[2]);

    let count_trays = |frame: &Figure| {
        let shapes = frame.shapes.iter();
        shapes.filter(|shape| shape.manner == Manner::Grow).count()
    };
    let mut trays: Vec<usize> = shown.iter().map(count_trays).collect();
    trays.dedup();
    assert_eq!(trays, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn the_queens_badges_spread_from_the_corner() {
    let theory = board(&["wythoff 9 7"], Aids::default().with(Aid::Groups));
    let shown = frames(&board(&["wythoff 9 7"], Aids::default()), &theory, MOVE);
    let starts = [(0, 0), (1, 2), (3, 5), (4, 7)]
        .map(|(x, y)| first_frame_with(&shown, Manner::Grow, rect_of(&theory, Spot::Cell(x, y))));
    assert!(starts.windows(2).all(|pair| pair[0] < pair[1]));
}

#[test]
fn the_sieve_spreads_from_its_p_position() {
    let mut labels = [Some(CellLabel::Outcome(Outcome::N)); 30];
    labels[0] = Some(CellLabel::Outcome(Outcome::P));
    let sieved = cells::strip(0, &labels, 30);
    let shown = frames(&cells::strip(0, &[None; 30], 30), &sieved, MOVE);
    let starts = [1, 5, 29]
        .map(|n| first_frame_with(&shown, Manner::Ripple, rect_of(&sieved, Spot::Cell(n, 0))));
    assert!(starts[0] < starts[1] && starts[1] < starts[2]);
}

#[test]
fn a_second_change_does_not_cut_a_journey_short() {
    let game = ["nim 5", "nim 3"];
    let mut animation = Animation::default();
    animation.advance(&mut board(&game[..1], Aids::default()), MOVE, 0.0);
    animation.advance(&mut board(&game, Aids::default()), MOVE, 1.0);
    let mut frame = board(&game, Aids::default().with(Aid::Groups));
    animation.advance(&mut frame, MOVE, 1.27);
    assert!(!travellers(&[frame]).is_empty());
}
