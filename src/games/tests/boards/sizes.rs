//! Boards fill the room that they are given, from a projector to a thumbnail.

use super::*;
use crate::scene::Aid;

const THUMBNAIL: emath::Vec2 = vec2(120.0, 60.0);

#[test]
fn long_rows_wrap_to_fill_their_frame() {
    for text in [
        "bash(3) 45",
        "nim 30 25 18",
        "kayles 30",
        "moore(2) 30 40",
        "ruler HTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHT",
    ] {
        let position = parse(text).unwrap();
        for frame in [vec2(1.0, 1.0), vec2(4.0, 3.0), vec2(5.0, 2.0)] {
            let scales = frame / Scene::of(&position).draw(frame).size;
            let filled = scales.min_elem() / scales.max_elem();
            assert!(filled > 0.5, "{text} fills {filled} of {frame:?}");
        }
    }
}

#[test]
fn a_board_keeps_its_size_as_pieces_are_taken() {
    for (start, later) in [
        ("nim 30 25 3", "nim 2 25 0"),
        ("bash(4) 21", "bash(4) 3"),
        ("kayles 20", "kayles 9"),
        ("wythoff 14 20 + nim 1", "wythoff 1 2 + nim 1"),
    ] {
        let start = parse(start).unwrap();
        let later = parse(later).unwrap();
        let scene = Scene {
            past: vec![&start],
            ..Scene::of(&later)
        };
        let frame = vec2(4.0, 3.0);
        assert_eq!(scene.draw(frame).size, Scene::of(&start).draw(frame).size);
        let drift = scene.thumbnail(THUMBNAIL).size - Scene::of(&start).thumbnail(THUMBNAIL).size;
        assert!(drift.length() < 0.3, "{later}");
    }
}

#[test]
fn no_block_of_stones_is_broken_over_two_lines() {
    for convention in Convention::BOTH {
        for most in 2..12u32 {
            let position = parse(&format!("bash({most}) 50")).unwrap();
            let position = position.under(convention);
            let scene = Scene {
                aids: Aids::default().with(Aid::Groups),
                ..Scene::of(&position)
            };
            let figure = scene.draw(vec2(4.0, 3.0));
            let top_of = |index: u32| {
                let stone = Spot::Stone { row: 0, index };
                figure.area(stone.of(0)).unwrap().rect.top()
            };
            let spare = u32::from(convention.is_misere());
            for first in (spare..50 - most).step_by(most as usize + 1) {
                assert_eq!(top_of(first), top_of(first + most), "{position}");
            }
        }
    }
}

#[test]
fn every_position_of_a_game_has_a_thumbnail() {
    for game in REGISTRY {
        let mut line = vec![parse(game.example).unwrap()];
        for player in Player::BOTH.into_iter().cycle().take(60) {
            let now = &line[line.len() - 1];
            let Some(play) = moves(now, player).pop() else {
                break;
            };
            let next = now.after(&play);
            line.push(next);
        }
        for (index, position) in line.iter().enumerate() {
            for past in [line[..index].iter().collect(), Vec::new()] {
                let scene = Scene {
                    past,
                    ..Scene::of(position)
                };
                let figure = scene.thumbnail(THUMBNAIL);
                let is_seen = |shape: &Shape| shape.fill.is_some() || shape.stroke.is_some();
                assert!(figure.shapes.iter().any(is_seen), "{position}");
                assert!(figure.areas.is_empty());
                for shape in &figure.shapes {
                    assert!(shape.key.is_none());
                    assert!(figure.bounds().expand(0.01).contains_rect(shape.bounds()));
                }
            }
        }
    }
}

#[test]
fn a_thumbnail_writes_only_the_position_itself() {
    for (text, written) in [
        ("nim 3 4 5", ""),
        ("cram 3x4 + kayles 5", ""),
        ("wythoff 9 7", ""),
        ("nim 1000 2", "1000"),
        ("divisor 12", "12"),
        ("euclid 34 12", "34 12"),
    ] {
        let position = parse(text).unwrap();
        let figure = Scene::of(&position).thumbnail(THUMBNAIL);
        assert_eq!(texts(&figure).join(" "), written);
    }
    let tree = parse("game {0,{2|-1}|*,1/2}").unwrap();
    assert_eq!(texts(&Scene::of(&tree).thumbnail(THUMBNAIL)).len(), 1);
}
