//! Sums of unlike games against the oracle. A failing sum shrinks to the fewest and smallest parts.
//! `LASTMOVE_ROUNDS` sets how many are tried, and `LASTMOVE_SEED` which.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::plain::options;
use super::*;
use crate::fuzz::setting;
use crate::rules::Convention;

/// The oracle visits the product of the summands' game graphs, so both are kept small.
const LARGEST_SUMMAND: usize = 40;
const LARGEST_SUM: usize = 600;

/// A small position of one game, to be added to others.
#[derive(Clone)]
struct Summand {
    position: Position,
    /// How many positions can be reached from it.
    size: usize,
}

impl Summand {
    fn if_small(position: Position) -> Option<Self> {
        let mut reached = HashSet::from([position.clone()]);
        let mut waiting = vec![position.clone()];
        while let Some(next) = waiting.pop() {
            for option in Player::BOTH
                .into_iter()
                .flat_map(|player| options(&next, player))
            {
                if reached.insert(option.clone()) {
                    waiting.push(option);
                }
            }
            if reached.len() > LARGEST_SUMMAND {
                return None;
            }
        }
        Some(Self {
            position,
            size: reached.len(),
        })
    }
}

/// The summands of each game, the smallest first.
static POOLS: LazyLock<Vec<Vec<Summand>>> = LazyLock::new(|| {
    let pool = |positions: Vec<Position>| {
        let mut pool: Vec<_> = positions
            .into_iter()
            .filter_map(Summand::if_small)
            .collect();
        pool.sort_by_key(|summand| summand.size);
        pool
    };
    small_positions_by_game().into_iter().map(pool).collect()
});

/// Adds summands for as long as the sum stays small.
fn sum_of<'a>(summands: impl IntoIterator<Item = &'a Summand>, convention: Convention) -> Position {
    let mut sum = Position {
        convention,
        parts: Vec::new(),
    };
    let mut size = 1;
    for summand in summands {
        if size * summand.size <= LARGEST_SUM {
            size *= summand.size;
            sum.parts.extend(summand.position.parts.clone());
        }
    }
    sum
}

/// Checks sums of two to four summands from `pools`.
fn check_sums(pools: Vec<&[Summand]>) {
    let summand = any::<(Index, Index)>();
    let choices = (
        prop::collection::vec(summand, 2..=4),
        prop::sample::select(&Convention::BOTH[..]),
    );
    let sums = choices.prop_map(|(summands, convention)| {
        let summands = summands.iter().map(|(game, position)| {
            let pool = pools[game.index(pools.len())];
            position.get(pool)
        });
        sum_of(summands, convention).to_string()
    });
    let config = Config {
        cases: setting("LASTMOVE_ROUNDS", 4000) as u32,
        rng_seed: RngSeed::Fixed(setting("LASTMOVE_SEED", 1)),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&sums, |text| {
        Oracle::default().check(&parse_with(&text, &test_scripts()).unwrap());
        Ok(())
    });
    result.unwrap();
}

#[test]
fn sums_of_any_games_agree_with_the_oracle() {
    check_sums(POOLS.iter().map(Vec::as_slice).collect());
}

/// Most mixed sums have a partizan part, and so never meet the Nim-sum or tameness.
#[test]
fn sums_of_impartial_games_agree_with_the_oracle() {
    let is_impartial =
        |pool: &&Vec<Summand>| pool.iter().all(|summand| summand.position.is_impartial());
    check_sums(
        POOLS
            .iter()
            .filter(is_impartial)
            .map(Vec::as_slice)
            .collect(),
    );
}

#[test]
fn every_two_games_meet_under_each_convention() {
    let mut random = fastrand::Rng::with_seed(1);
    for first in POOLS.iter() {
        for second in POOLS.iter() {
            for convention in Convention::BOTH {
                let mut summand = |pool: &'static Vec<Summand>| {
                    let playable = pool.iter().filter(|summand| summand.size > 1);
                    let fitting = playable.filter(|summand| summand.size.pow(2) <= LARGEST_SUM);
                    random.choice(fitting.collect::<Vec<_>>()).unwrap()
                };
                let summands = [summand(first), summand(second)];
                Oracle::default().check(&sum_of(summands, convention));
            }
        }
    }
}

#[test]
fn a_finished_partizan_part_changes_nothing() {
    let finished = parse("domineering .").unwrap().parts;
    let mut random = fastrand::Rng::with_seed(4);
    let mut oracle = Oracle::default();
    oracle.check(&parse("domineering . + moore(1) 1 0 2").unwrap());
    for game in REGISTRY {
        for (index, position) in random
            .choose_multiple(small_positions(game), 12)
            .into_iter()
            .enumerate()
        {
            oracle.check(&Position {
                convention: if index % 3 == 0 {
                    Convention::Misere
                } else {
                    Convention::Normal
                },
                parts: [finished.clone(), position.parts].concat(),
            });
        }
    }
}

#[test]
fn whole_blocks_count_beside_a_partizan_part_in_misere_play() {
    Oracle::default().check(&parse("misere bash(1) 12 + domineering 3x3").unwrap());
}

#[test]
fn sums_with_cycles_agree_with_the_oracle() {
    let mut random = fastrand::Rng::with_seed(7);
    for round in 0..200 {
        let mut arrow = || format!("{}>{}", random.u8(..6), random.u8(..6));
        let arrows = [arrow(), arrow(), arrow(), arrow(), arrow()].join(" ");
        let rest = ["", "", " 2", " + nim 2", " + kayles 3"][round % 5];
        let position = parse(&format!("graph(0>1 1>2 2>1 {arrows}) 0{rest}")).unwrap();
        for convention in Convention::BOTH {
            Oracle::default().check(&position.clone().under(convention));
        }
    }
}
