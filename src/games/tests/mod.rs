//! Every registered game against a deliberately plain minimax.

mod known;
mod long_rows;
mod notation;

use std::collections::{HashMap, HashSet};

use emath::vec2;

use super::*;
use crate::explain::Step;
use crate::figure::{Figure, Spot};
use crate::math::partizan::{Value, Values};
use crate::math::{Budget, Limits, Outcome, Player};
use crate::rules::{Aids, Move, Pick, Scene, View};
use crate::solve::{Analysis, Solver, analyse};
use crate::text::Lang;

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn solved(text: &str) -> (Position, Analysis) {
    let position = parse(text).unwrap();
    let analysis = analyse(&position, &budget());
    (position, analysis)
}

fn expand(pattern: &str) -> Vec<String> {
    let pattern = pattern.replace('_', "[0-9]");
    let Some((before, rest)) = pattern.split_once('[') else {
        return vec![pattern];
    };
    let (class, after) = rest.split_once(']').unwrap();
    let choices: Vec<char> = match class.chars().collect::<Vec<_>>()[..] {
        [first, '-', last] => (first..=last).collect(),
        ref listed => listed.to_vec(),
    };
    choices
        .into_iter()
        .flat_map(|choice| expand(&format!("{before}{choice}{after}")))
        .collect()
}

fn small_positions(game: &Game) -> Vec<Position> {
    game.small
        .iter()
        .flat_map(|pattern| expand(pattern))
        .map(|text| parse(&text).unwrap_or_else(|_| panic!("{text}")))
        .collect()
}

/// A split may be played either way round.
pub fn is_same_move(a: &Move, b: &Move) -> bool {
    a == b || a.part == b.part && a.to.iter().rev().eq(&b.to)
}

/// The clicks that select `chosen`, in a game whose moves are confirmed.
pub fn selection_for(position: &Position, chosen: &Move) -> Option<Vec<Spot>> {
    let part = &position.parts[chosen.part];
    let click = |spot| {
        if let Spot::Stones { row, from, .. } = spot {
            Spot::Stone { row, index: from }
        } else {
            spot
        }
    };
    part.select(&[])
        .map(|_| part.describe(&chosen.to).1.into_iter().map(click).collect())
}

fn moves(position: &Position, player: Player) -> Vec<Move> {
    position.first_moves(player, usize::MAX, &budget()).unwrap()
}

/// Knows the options and nothing else.
#[derive(Default)]
struct Minimax {
    wins: HashMap<(Position, Player), bool>,
    values: HashMap<Position, u64>,
}

impl Minimax {
    fn wins(&mut self, position: &Position, player: Player) -> bool {
        if let Some(&wins) = self.wins.get(&(position.clone(), player)) {
            return wins;
        }
        let moves = moves(position, player);
        let wins = if moves.is_empty() {
            position.misere
        } else {
            moves
                .iter()
                .any(|play| !self.wins(&position.after(play), player.opponent()))
        };
        self.wins.insert((position.clone(), player), wins);
        wins
    }

    fn value(&mut self, position: &Position) -> u64 {
        if let Some(&value) = self.values.get(position) {
            return value;
        }
        let options: HashSet<_> = moves(position, Player::Left)
            .iter()
            .map(|play| self.value(&position.after(play)))
            .collect();
        let value = (0..).find(|value| !options.contains(value)).unwrap();
        self.values.insert(position.clone(), value);
        value
    }

    fn worth(
        &self,
        position: &Position,
        values: &mut Values,
        known: &mut HashMap<Position, Value>,
    ) -> String {
        fn of(
            position: &Position,
            values: &mut Values,
            known: &mut HashMap<Position, Value>,
        ) -> Value {
            if !known.contains_key(position) {
                let side = |player| {
                    moves(position, player)
                        .iter()
                        .map(|play| of(&position.after(play), values, known))
                        .collect()
                };
                let options = Player::BOTH.map(side);
                known.insert(position.clone(), values.of_options(options).unwrap());
            }
            known[position]
        }
        let value = of(position, values, known);
        values.notation(value, usize::MAX).unwrap().unwrap()
    }

    fn check(&mut self, position: &Position) {
        assert_eq!(parse(&position.to_string()).as_ref(), Ok(position));
        let analysis = analyse(position, &budget());
        let [left, right] = Player::BOTH.map(|player| self.wins(position, player));
        assert_eq!(
            analysis.outcome,
            Ok(Outcome::partizan(left, right)),
            "{position}"
        );
        if position.is_impartial() {
            assert_eq!(
                analysis.value,
                (!position.misere).then(|| self.value(position).into()),
                "{position}"
            );
        }
        assert!(analysis.complete, "{position}");
        if let Some(value) = analysis.value_text().filter(|_| !position.is_impartial()) {
            let (budget, claimed) = (budget(), parse(&format!("game {value}")).unwrap());
            let plain = self.worth(position, &mut Values::new(&budget), &mut HashMap::new());
            assert_eq!(canonical_text(&value).as_ref(), Ok(&value), "{position}");
            assert_eq!(plain, value, "{position}");
            for other in [&claimed, position] {
                assert_eq!(
                    Solver::new(&budget).outcome(&position.minus(other).unwrap()),
                    Ok(Outcome::P),
                    "{position}"
                );
            }
        }
        assert_eq!(
            analysis.value_text().is_some(),
            !position.misere,
            "{position}"
        );
        for player in Player::BOTH {
            let winning = moves(position, player)
                .into_iter()
                .filter(|play| !self.wins(&position.after(play), player.opponent()));
            let mut expected: Vec<_> = winning
                .map(|play| position.after(&play).to_string())
                .collect();
            let mut found: Vec<_> = analysis
                .moves_for(player)
                .map(|play| position.after(play).to_string())
                .collect();
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{position}, {player:?}");
        }
        check_explanation(position, &analysis);
    }
}

fn views(position: &Position, analysis: &Analysis, player: Player) -> [Figure; 2] {
    let scene = Scene {
        values: &analysis.values,
        worth: analysis.worth.as_ref(),
        aids: Aids::default().explaining(position),
        player,
        ..Scene::of(position)
    };
    [View::Heaps, View::Board].map(|view| {
        Scene {
            view: Some(view),
            ..scene.clone()
        }
        .draw(vec2(4.0, 3.0))
    })
}

fn check_explanation(position: &Position, analysis: &Analysis) {
    let (explanation, figures) = (
        &analysis.explanation,
        views(position, analysis, Player::Left),
    );
    assert!(!explanation.steps.is_empty(), "{position}");
    for lang in Lang::ALL {
        let lines = explanation
            .lines(lang)
            .into_iter()
            .map(|(_, line)| line)
            .chain([&explanation.gist, &explanation.idea].map(|text| text.say(lang)));
        lines.for_each(|line| {
            assert!(
                !line.is_empty() && (lang == Lang::En || !line.is_ascii()),
                "{position}: {line}"
            )
        });
    }
    let steps = explanation
        .steps
        .iter()
        .flat_map(|step| step.details.iter().chain([step]));
    for mark in steps.flat_map(|step: &Step| &step.marks) {
        // A square far off the board is simply not lit.
        let drawn = figures
            .iter()
            .any(|figure| !figure.resolve(*mark).is_empty());
        assert!(
            drawn || matches!(mark.spot, Spot::Cell(x, y) if x.max(y) > 5),
            "{position}: {mark:?}"
        );
    }
}

#[test]
fn the_solver_agrees_with_minimax_on_every_small_position() {
    for game in REGISTRY {
        let mut minimax = Minimax::default();
        for position in small_positions(game) {
            minimax.check(&position);
            minimax.check(&Position {
                misere: true,
                ..position
            });
        }
    }
}

#[test]
fn the_solver_agrees_with_minimax_on_sums_of_every_two_games() {
    let mut random = fastrand::Rng::with_seed(1);
    let few_moves = |position: &Position| {
        (1..=7).contains(
            &Player::BOTH
                .map(|player| moves(position, player).len())
                .into_iter()
                .max()
                .unwrap(),
        )
    };
    let pools: Vec<Vec<_>> = REGISTRY
        .iter()
        .map(|game| {
            small_positions(game)
                .into_iter()
                .filter(few_moves)
                .collect()
        })
        .collect();
    let rounds = 2400 / pools.len().pow(2);
    for (first, second) in pools
        .iter()
        .flat_map(|first| pools.iter().map(move |second| (first, second)))
    {
        let mut minimax = Minimax::default();
        for round in 0..rounds.max(2) {
            let parts = [first, second]
                .into_iter()
                .flat_map(|pool| random.choice(pool).unwrap().parts.clone())
                .collect();
            minimax.check(&Position {
                misere: round % 2 == 1,
                parts,
            });
        }
    }
}

#[test]
fn a_finished_partizan_part_changes_nothing() {
    let finished = parse("domineering .").unwrap().parts;
    let mut random = fastrand::Rng::with_seed(4);
    let mut minimax = Minimax::default();
    minimax.check(&parse("domineering . + moore(1) 1 0 2").unwrap());
    for game in REGISTRY {
        for (index, position) in random
            .choose_multiple(small_positions(game), 12)
            .into_iter()
            .enumerate()
        {
            minimax.check(&Position {
                misere: index % 3 == 0,
                parts: [finished.clone(), position.parts].concat(),
            });
        }
    }
}

#[test]
fn a_huge_nimber_has_its_value_and_its_moves() {
    for (text, value, left) in [
        ("game *100000000", "*100000000", "game 0"),
        (
            "game 1/2*100000000 + game -1/2*5",
            "*100000005",
            "game 1/2*5 + game -1/2*5",
        ),
    ] {
        let (position, analysis) = solved(text);
        let moves: Vec<_> = analysis
            .winning
            .iter()
            .map(|win| position.after(&win.play).to_string())
            .collect();
        assert_eq!(
            (analysis.value_text().as_deref(), analysis.complete),
            (Some(value), true)
        );
        assert_eq!(moves, [left]);
    }
}

#[test]
fn one_heap_is_not_called_heaps() {
    let lines = solved("moore(1) 1 0 2").1.explanation.lines(Lang::En);
    assert!(
        lines
            .iter()
            .any(|(_, line)| line.contains("at most 1 heap makes")),
        "{lines:?}"
    );
}

#[test]
fn whole_blocks_count_beside_a_partizan_part_in_misere_play() {
    Minimax::default().check(&parse("misere bash(1) 12 + domineering 3x3").unwrap());
}

#[test]
fn the_board_offers_exactly_the_legal_moves() {
    for position in REGISTRY.iter().flat_map(|game| small_positions(game)) {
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
                        to: position.parts[play.part].select(&picks).unwrap().1.unwrap(),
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
