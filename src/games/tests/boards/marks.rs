//! Winning moves can be told apart on every board.

use super::*;
use crate::figure::Mark;

/// Only the shapes that marking `moves` adds to `board`.
fn marks_alone(board: &Figure, moves: &[Vec<Mark>]) -> Figure {
    let mut figure = board.clone();
    figure.mark_winning(moves);
    assert_eq!(figure.size, board.size);
    figure.shapes.drain(..board.shapes.len());
    figure
}

fn winning_marks(position: &Position, analysis: &Analysis) -> Vec<Vec<Mark>> {
    let winning = analysis.moves_for(Player::Left);
    winning.map(|play| position.describe(play).marks).collect()
}

#[test]
fn marks_keep_to_the_board_and_their_numbers_cover_no_text() {
    const SAMPLE: usize = 25;

    let mut random = fastrand::Rng::with_seed(7);
    for positions in small_positions_by_game() {
        for position in random.choose_multiple(positions, SAMPLE) {
            let analysis = analyse(&position, &budget());
            let moves = winning_marks(&position, &analysis);
            for board in views(&position, &analysis, Player::Left) {
                let own_texts = board.shapes.iter().filter(|shape| shape.is_text());
                let mut taken: Vec<_> = own_texts.map(Shape::bounds).collect();
                let limits = board.bounds().expand(0.35);
                for shape in marks_alone(&board, &moves).shapes {
                    let bounds = shape.bounds();
                    assert!(limits.contains_rect(bounds), "{position}");
                    if shape.is_text() {
                        let covers_text = taken.iter().any(|text| text.intersects(bounds));
                        assert!(!covers_text, "{position}");
                        taken.push(bounds);
                    }
                }
            }
        }
    }
}

#[test]
fn each_of_the_first_few_moves_has_its_number() {
    for text in [
        "nim 3 5 7",
        "nim 21 22 23",
        "nim 1001 1002 1003",
        "kayles 7",
        "kayles 3 3 3",
        "ruler HHH",
        "turtles HHHHHH",
        "cram 2x3",
        "wythoff 2 2",
        "divisor 30",
        "fibonacci 17",
        "moore(2) 1 1 1 1",
    ] {
        let (position, analysis) = solved(text);
        let moves = winning_marks(&position, &analysis);
        for board in views(&position, &analysis, Player::Left) {
            let marks = marks_alone(&board, &moves);
            assert_eq!(marks.shapes.is_empty(), moves.is_empty(), "{text}");
            let numbers = texts(&marks);
            if moves.len() == 1 {
                assert!(numbers.is_empty(), "{text}");
                continue;
            }
            for number in 1..=moves.len().min(3) {
                assert!(numbers.contains(&number.to_string()), "{text}: {number}");
            }
        }
    }
}

#[test]
fn brackets_under_the_same_stones_do_not_touch() {
    let position = parse("nim 9").unwrap();
    let board = Scene::of(&position).draw(vec2(4.0, 3.0));
    let row = 0;
    let moves = [(0, 9), (4, 9)].map(|(from, to)| vec![Spot::Stones { row, from, to }.of(0)]);
    let marks = marks_alone(&board, &moves);
    let mut feet = Vec::new();
    for shape in &marks.shapes {
        if matches!(shape.geometry, Geometry::Line(_)) {
            feet.push(shape.bounds().bottom());
        }
    }
    assert_eq!(feet.len(), 2);
    assert!(feet[1] - feet[0] > 0.1);
}

#[test]
fn moves_in_one_numeral_share_a_ring_with_no_numbers() {
    let (position, analysis) = solved("kayles 9000");
    let moves = winning_marks(&position, &analysis);
    assert!(moves.len() > 1);
    for board in views(&position, &analysis, Player::Left) {
        assert_eq!(marks_alone(&board, &moves).shapes.len(), 1);
    }
}
