//! What can be clicked on each game's board is what its rules allow.

use super::*;

#[test]
fn the_board_offers_exactly_the_legal_moves() {
    for position in small_positions_by_game().concat() {
        let analysis = analyse(&position, &budget());
        for player in Player::BOTH {
            let legal: HashSet<_> = moves(&position, player).into_iter().collect();
            for figure in views(&position, &analysis, player) {
                let named = || {
                    figure
                        .areas
                        .iter()
                        .filter(|area| area.touchable && area.name.is_some())
                };
                let offered = named().filter_map(|area| {
                    position
                        .choose(area.mark.part, &Pick::Spot(area.mark.spot), player)
                        .ok()
                });
                let mut offered: Vec<_> = offered.collect();
                for (play, spots) in legal
                    .iter()
                    .filter_map(|play| Some((play, selection_for(&position, play)?)))
                {
                    assert!(
                        spots
                            .iter()
                            .all(|spot| named().any(|area| area.mark == spot.of(play.part))),
                        "{position}"
                    );
                    let picks: Vec<_> = spots.into_iter().map(Pick::Spot).collect();
                    offered.push(Move {
                        part: play.part,
                        to: position.parts[play.part]
                            .select(&picks)
                            .unwrap()
                            .option
                            .unwrap(),
                    });
                }
                assert!(
                    offered
                        .iter()
                        .all(|play| legal.iter().any(|other| is_same_move(play, other))),
                    "{position}"
                );
                assert!(
                    legal
                        .iter()
                        .all(|play| offered.iter().any(|other| is_same_move(play, other))),
                    "{position}"
                );
                named().for_each(|area| {
                    assert_eq!(
                        figure.hit(area.rect.center(), None).unwrap().mark,
                        area.mark,
                        "{position}"
                    )
                });
            }
        }
    }
}

#[test]
fn examples_exercises_and_edits_are_valid_positions() {
    let mut random = fastrand::Rng::with_seed(2);
    for game in REGISTRY {
        let example = parse(game.example).unwrap();
        for area in (Scene {
            editing: true,
            ..Scene::of(&example)
        })
        .draw(vec2(4.0, 3.0))
        .areas
        {
            if let Some(edited) = example.parts[area.mark.part].edit(area.mark.spot) {
                assert_eq!(parse(&edited.to_string()).unwrap().parts, [edited]);
            }
        }
        for level in (0..=HARDEST).flat_map(|level| [level; 5]) {
            let text = (game.exercise)(&mut random, level);
            assert!(solved(&text).1.complete, "{text}");
        }
    }
}
