//! The searches on bitboards, against canonical forms and against published outcomes.

use fastrand::Rng;

use super::*;
use crate::fuzz::setting;
use crate::games::common::grid::GridSize;
use crate::solve::Wanted;

/// A table so small that it forgets nearly everything.
const NO_MEMORY: usize = 0;
const AMPLE_MEMORY: usize = 1 << 24;

/// A board of at most `most_cells` cells that are not `blank`, each drawn from `cells`.
fn random_board(random: &mut Rng, cells: &[char], blank: char, most_cells: u32) -> String {
    // The widest take two words.
    let size = GridSize {
        height: random.u32(1..=9),
        width: random.u32(1..=12),
    };
    let (x, y) = (random.u32(..size.width), random.u32(..size.height));
    let mut nearest: Vec<_> = size.cells().collect();
    nearest.sort_by_cached_key(|cell| cell.0.abs_diff(x) + cell.1.abs_diff(y) + random.u32(..4));
    nearest.truncate(random.u32(most_cells / 2..=most_cells) as usize);
    size.spell(|x, y| match nearest.contains(&(x, y)) {
        true => cells[random.usize(..cells.len())],
        false => blank,
    })
}

fn check_against_canonical_forms(text: &str, bytes: usize) {
    let position = parse(text).unwrap();
    let part = &position.parts[0];
    let budget = untimed_budget();
    let mut search = part
        .abilities()
        .partizan
        .unwrap()
        .board_search(bytes)
        .unwrap();
    let mut solver = Solver::new(&budget);
    let mut wins = |parts: &[Part], player| {
        let value = solver.canonical(parts).unwrap();
        solver
            .store()
            .outcome(value)
            .unwrap()
            .wins_moving_first(player)
    };
    for player in Player::BOTH {
        let option = search.winning_option(part, player, &budget).unwrap();
        assert_eq!(
            option.is_some(),
            wins(&position.parts, player),
            "{text}, {player:?}"
        );
        if let Some(option) = option {
            assert!(!wins(&option, player.opponent()), "{text}, {player:?}");
        }
    }
}

#[test]
fn domineering_is_searched_rightly() {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    for round in 0..setting("LASTMOVE_ROUNDS", 1500) {
        let board = random_board(&mut random, &['.'], '#', 24);
        let bytes = if round % 4 == 0 {
            NO_MEMORY
        } else {
            AMPLE_MEMORY
        };
        check_against_canonical_forms(&format!("domineering {board}"), bytes);
    }
}

#[test]
fn clobber_is_searched_rightly() {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    for round in 0..setting("LASTMOVE_ROUNDS", 600) {
        let board = random_board(&mut random, &['B', 'R'], '.', 11);
        let bytes = if round % 4 == 0 {
            NO_MEMORY
        } else {
            AMPLE_MEMORY
        };
        check_against_canonical_forms(&format!("clobber {board}"), bytes);
    }
}

/// Domineering's are from Breuker, Uiterwijk and van den Herik, "Solving 8×8 Domineering" (2000).
/// The larger ones are long enough for all threads to take part.
#[test]
fn large_boards_have_their_published_outcomes() {
    for (text, expected) in [
        ("domineering 5x5", Outcome::P),
        ("domineering 6x6", Outcome::N),
        ("domineering 7x7", Outcome::N),
        ("domineering 7x8", Outcome::R),
        ("domineering 8x7", Outcome::L),
        ("domineering 2x13", Outcome::P),
        ("domineering 4x8", Outcome::R),
        ("clobber 4x5", Outcome::N),
    ] {
        let position = parse(text).unwrap();
        let budget = untimed_budget();
        let solution = Solver::wanting(Wanted::Outcome, &budget)
            .solve(&position)
            .unwrap();
        assert_eq!(solution.outcome, expected, "{text}");
        for player in Player::BOTH {
            let count = solution.winning.moves_for(player).count();
            assert_eq!(
                count,
                usize::from(expected.wins_moving_first(player)),
                "{text}"
            );
        }
    }
}
