//! Every registered game against a deliberately plain minimax.

mod board_explanations;
mod board_search;
mod boards;
mod claims;
mod guide;
mod heap_explanations;
mod known;
mod long_rows;
mod notation;
mod oracle;
mod plain;
mod strategies;
mod sums;
mod value_explanations;

use std::collections::HashSet;

use emath::vec2;

use self::oracle::Oracle;
use super::*;
use crate::explain::{Analysis, analyse};
use crate::figure::{Figure, Spot};
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Concept, Concepts, Subject};
use crate::rules::{Convention, Move, Part, Pick, View};
use crate::scene::{Aids, Scene};
use crate::solve::Solver;
use crate::text::Lang;
use crate::work::{Budget, Limits};

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn untimed_budget() -> Budget {
    Budget::new(Limits {
        time: None,
        ..Limits::default()
    })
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
    part.abilities().selectable?;
    let (_, spots) = part.describe(&chosen.to);
    Some(spots.into_iter().map(click).collect())
}

fn moves(position: &Position, player: Player) -> Vec<Move> {
    position.first_moves(player, usize::MAX, &budget()).unwrap()
}

/// The example scripts, and some that use what those do not.
fn test_scripts() -> Scripts {
    let others = [
        (
            "grows",
            "fn moves(n) { if n % 2 == 1 { leave(n + 1); } else if n > 2 { leave(n - 3); } }",
        ),
        (
            "repeats",
            "fn moves(n) { for k in [1, 2, 1] { if k <= n { leave(n - k); } } }",
        ),
        (
            "crumbles",
            "fn moves(n) { if n > 0 { split([]); } if n > 1 { split([n - 2, 1]); } }",
        ),
        (
            "parts",
            "fn list_moves(h) {
            if h.len() > 1 { split(h.map(|x| [x])); }
            if h.len() > 0 && h[0] > 0 { split([h[0] - 1], h.extract(1)); }
            if h == [2] { split([]); }
        }",
        ),
        (
            "cuts",
            "fn moves(a, b) {
                for k in 1..a { split([k, b], [a - k, b]); }
                if b > 1 { leave(a, b - 1); }
            }",
        ),
    ];
    let named = EXAMPLES.into_iter().chain(others);
    Scripts::carried(
        named
            .map(|(name, source)| (name.to_owned(), source.to_owned()))
            .collect(),
    )
}

const SMALL_SCRIPTED: &[&str] = &[
    "rule(half) _",
    "rule(half) [2-6] [1-5]",
    "rule(powers) 1_",
    "rule(factors) [12]_",
    "rule(knight) [0-6] [0-6]",
    "rule(grows) _",
    "rule(repeats) _",
    "rule(cuts) [1-4] [12]",
    "rule(fraction) k=[23] _",
    "rule(shares) [1-6]",
    "rule(skim) [0-2] [0-2] [0-2]",
    "rule(two-sets) _",
    "rule(cutcake) [1-3] [1-3]",
    "rule(cutcake) swapped 2 [1-3]",
    "rule(toppling) [12] [0-2] [12] [12]",
    "rule(crumbles) [0-5]",
    "rule(parts) [1-3] [0-2]",
    "rule(parts) []",
];

/// The small positions of each registered game, and then those of scripts.
fn small_positions_by_game() -> Vec<Vec<Position>> {
    let scripts = test_scripts();
    let scripted = SMALL_SCRIPTED
        .iter()
        .flat_map(|pattern| expand(pattern))
        .map(|text| parse_with(&text, &scripts).unwrap())
        .collect();
    REGISTRY
        .iter()
        .map(|game| small_positions(game))
        .chain([scripted])
        .collect()
}

fn views(position: &Position, analysis: &Analysis, player: Player) -> [Figure; 2] {
    let scene = Scene {
        grundy_of_parts: &analysis.grundy_of_parts,
        canonical: analysis.canonical.as_ref(),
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

#[test]
fn every_small_position_agrees_with_the_oracle() {
    for positions in small_positions_by_game() {
        let mut oracle = Oracle::default();
        for position in positions {
            oracle.check(&position);
            oracle.check(&Position {
                convention: Convention::Misere,
                ..position
            });
        }
    }
}

#[test]
fn a_reader_who_has_met_less_is_told_only_what_is_true() {
    let mut random = fastrand::Rng::with_seed(8);
    for positions in small_positions_by_game() {
        let mut oracle = Oracle::default();
        for position in random.choose_multiple(positions, 40) {
            let some = Concept::ALL.into_iter().filter(|_| random.bool()).collect();
            for convention in Convention::BOTH {
                let position = position.clone().under(convention);
                oracle.check_for_reader(&position, Concepts::NONE);
                oracle.check_for_reader(&position, some);
            }
        }
    }
}

#[test]
fn parts_have_the_same_rule_just_when_they_have_the_same_head() {
    let games = small_positions_by_game();
    let mut random = fastrand::Rng::with_seed(5);
    let sample = games
        .into_iter()
        .flat_map(|positions| random.choose_multiple(positions, 12));
    let parts: Vec<_> = sample.flat_map(|position| position.parts).collect();
    for part in &parts {
        for other in &parts {
            assert_eq!(
                part.has_rule_of(other),
                part.head() == other.head(),
                "{part}; {other}"
            );
        }
    }
}

#[test]
fn a_theorem_argues_for_just_the_rulings_that_it_gives() {
    for part in small_positions_by_game()
        .concat()
        .iter()
        .flat_map(|position| &position.parts)
    {
        let Some(theorem) = part.abilities().theorem else {
            continue;
        };
        for convention in Convention::BOTH {
            let has_ruling = theorem.ruling(convention).is_some();
            let subject = Subject {
                part,
                convention,
                known: Concepts::ALL,
            };
            assert_eq!(
                theorem.explain_ruling(subject).is_some(),
                has_ruling,
                "{part}"
            );
        }
    }
}
