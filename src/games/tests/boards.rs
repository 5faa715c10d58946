//! What can be clicked on each game's board is what its rules allow.

use super::*;
use crate::figure::Area;
use crate::rules::Appearance;

/// The areas that a mouse, a keyboard and a screen reader can all reach.
fn named_areas(figure: &Figure) -> impl Iterator<Item = &Area> {
    figure
        .areas
        .iter()
        .filter(|area| area.touchable && area.name.is_some())
}

/// The moves that a single click makes.
fn clicked_moves(position: &Position, figure: &Figure, player: Player) -> Vec<Move> {
    let mut clicked = Vec::new();
    for area in named_areas(figure) {
        let pick = Pick::Spot(area.mark.spot);
        if let Ok(chosen) = position.choose(area.mark.part, &pick, player) {
            clicked.push(chosen);
        }
    }
    clicked
}

/// The move that the clicks for `wanted` select, on a board whose moves are confirmed. Each of
/// those clicks must be on a named area.
fn selected_move(position: &Position, figure: &Figure, wanted: &Move) -> Option<Move> {
    let spots = selection_for(position, wanted)?;
    for spot in &spots {
        let mark = spot.of(wanted.part);
        assert!(
            named_areas(figure).any(|area| area.mark == mark),
            "{position}"
        );
    }
    let picks: Vec<_> = spots.into_iter().map(Pick::Spot).collect();
    let selection = position.parts[wanted.part].select(&picks).unwrap();
    Some(Move {
        part: wanted.part,
        to: selection.option.unwrap(),
    })
}

fn is_among(wanted: &Move, others: &[Move]) -> bool {
    others.iter().any(|other| is_same_move(wanted, other))
}

fn check_board(position: &Position, figure: &Figure, player: Player, legal: &[Move]) {
    let mut offered = clicked_moves(position, figure, player);
    for wanted in legal {
        if let Some(selected) = selected_move(position, figure, wanted) {
            offered.push(selected);
        }
    }
    for chosen in &offered {
        assert!(is_among(chosen, legal), "{position} offers {chosen:?}");
    }
    for wanted in legal {
        assert!(is_among(wanted, &offered), "{position} lacks {wanted:?}");
    }
    for area in named_areas(figure) {
        let hit = figure.hit(area.rect.center(), None).unwrap();
        assert_eq!(hit.mark, area.mark, "{position}");
    }
}

#[test]
fn the_board_offers_exactly_the_legal_moves() {
    for position in small_positions_by_game().concat() {
        let analysis = analyse(&position, &budget());
        for player in Player::BOTH {
            let legal = moves(&position, player);
            for figure in views(&position, &analysis, player) {
                check_board(&position, &figure, player, &legal);
            }
        }
    }
}

#[test]
fn a_large_position_has_a_picture_of_bounded_size() {
    const MOST_SHAPES: usize = 10_000;
    for game in REGISTRY {
        let sizes: &[u32] = match game.sizes {
            Some(Sizes::Numbers) => &[100_000],
            Some(Sizes::Pair) => &[500, 400],
            _ => continue,
        };
        let example = parse(game.example).unwrap();
        let resizable = example.parts[0].abilities().resizable.unwrap();
        let large = resizable.resized(sizes).unwrap();
        let shapes = large.draw(&Appearance::default()).shapes.len();
        assert!(shapes <= MOST_SHAPES, "{large}: {shapes} shapes");
    }
}

#[test]
fn examples_and_their_edits_are_valid_positions() {
    for game in REGISTRY {
        let example = parse(game.example).unwrap();
        let scene = Scene {
            editing: true,
            ..Scene::of(&example)
        };
        for area in scene.draw(vec2(4.0, 3.0)).areas {
            if let Some(edited) = example.parts[area.mark.part].edit(area.mark.spot) {
                assert_eq!(parse(&edited.to_string()).unwrap().parts, [edited]);
            }
        }
    }
}

#[test]
fn exercises_are_solved_in_full() {
    let mut random = fastrand::Rng::with_seed(2);
    for game in REGISTRY {
        for level in (0..=HARDEST).flat_map(|level| [level; 5]) {
            let text = (game.exercise)(&mut random, level);
            let (_, analysis) = solved(&text);
            assert!(analysis.complete, "{text}");
        }
    }
}
