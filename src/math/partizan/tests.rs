//! The laws of values, on seeded random games, against play on their plain trees.

use fastrand::Rng;

use super::{Canonical, CanonicalStore, NumberUpStar, OptionList};
use crate::math::{Dyadic, Outcome, Player};
use crate::work::{Budget, Halt, Limits};

/// A game as it is defined, with nothing simplified.
struct PlainGame {
    options: [Vec<PlainGame>; 2],
}

/// One game of a sum that is being played.
#[derive(Clone, Copy)]
struct Component<'a> {
    game: &'a PlainGame,
    /// Whether the players have changed places in it.
    is_negated: bool,
}

/// A random game with its value.
struct Sample {
    game: PlainGame,
    value: Canonical,
}

fn plus(game: &PlainGame) -> Component<'_> {
    Component {
        game,
        is_negated: false,
    }
}

fn minus(game: &PlainGame) -> Component<'_> {
    Component {
        game,
        is_negated: true,
    }
}

/// A game that lasts at most `depth` moves.
fn random_game(random: &mut Rng, depth: u32) -> PlainGame {
    let left = random_options(random, depth);
    let right = random_options(random, depth);
    PlainGame {
        options: [left, right],
    }
}

fn random_options(random: &mut Rng, depth: u32) -> Vec<PlainGame> {
    const OPTION_COUNTS: [usize; 6] = [0, 1, 1, 1, 2, 2];
    let mut options = Vec::new();
    if depth == 0 {
        return options;
    }
    let count = OPTION_COUNTS[random.usize(..OPTION_COUNTS.len())];
    for _ in 0..count {
        let skips_a_level = depth > 1 && random.bool();
        let option_depth = if skips_a_level { depth - 2 } else { depth - 1 };
        options.push(random_game(&mut random.fork(), option_depth));
    }
    options
}

fn wins_moving_first(sum: &[Component], player: Player) -> bool {
    for (index, component) in sum.iter().enumerate() {
        let side = if component.is_negated {
            player.opponent()
        } else {
            player
        };
        for option in &component.game.options[side as usize] {
            let mut after = sum.to_vec();
            after[index].game = option;
            if !wins_moving_first(&after, player.opponent()) {
                return true;
            }
        }
    }
    false
}

fn outcome_by_play(sum: &[Component]) -> Outcome {
    Outcome::partizan(
        wins_moving_first(sum, Player::Left),
        wins_moving_first(sum, Player::Right),
    )
}

fn value_of(store: &mut CanonicalStore, game: &PlainGame) -> Canonical {
    let mut options = [OptionList::new(), OptionList::new()];
    for player in Player::BOTH {
        for option in &game.options[player as usize] {
            options[player as usize].push(value_of(store, option));
        }
    }
    store.of_options(options).unwrap()
}

/// Calls `check` with three new games in each round. All the rounds share one store.
fn for_random_games(rounds: u32, mut check: impl FnMut(&mut CanonicalStore, [Sample; 3])) {
    let mut random = Rng::with_seed(6);
    let budget = Budget::new(Limits {
        time: None,
        ..Limits::default()
    });
    let mut store = CanonicalStore::new(&budget);
    for round in 0..rounds {
        let depth = 2 + round % 4;
        let samples = std::array::from_fn(|_| {
            let game = random_game(&mut random, depth);
            let value = value_of(&mut store, &game);
            Sample { game, value }
        });
        check(&mut store, samples);
    }
}

#[test]
fn outcomes_agree_with_play_and_equal_games_have_one_form() {
    for_random_games(3000, |store, [g, h, _]| {
        let sum = store.sum(g.value, h.value).unwrap();
        let sum_by_play = outcome_by_play(&[plus(&g.game), plus(&h.game)]);
        assert_eq!(store.outcome(sum), Ok(sum_by_play));

        let difference = outcome_by_play(&[plus(&g.game), minus(&h.game)]);
        assert_eq!(g.value == h.value, difference == Outcome::P);
        assert_eq!(
            store.at_most(g.value, h.value),
            Ok(!difference.wins_moving_first(Player::Left))
        );
    });
}

#[test]
fn values_form_an_abelian_group() {
    for_random_games(1500, |store, [g, h, k]| {
        assert_eq!(store.difference(g.value, g.value), store.zero());
        let g_plus_h = store.sum(g.value, h.value).unwrap();
        let h_plus_k = store.sum(h.value, k.value).unwrap();
        assert_eq!(store.sum(g_plus_h, k.value), store.sum(g.value, h_plus_k));
        assert_eq!(store.difference(g_plus_h, h.value), Ok(g.value));
    });
}

#[test]
fn sums_commute_whatever_was_computed_before() {
    const MOST_BYTES: usize = 1 << 20;
    for_random_games(500, |store, [g, h, _]| {
        let mut new_store = CanonicalStore::new(store.budget);
        let new_h = value_of(&mut new_store, &h.game);
        let new_g = value_of(&mut new_store, &g.game);
        let g_plus_h = store.sum(g.value, h.value).unwrap();
        let h_plus_g = new_store.sum(new_h, new_g).unwrap();
        assert_eq!(
            store.notation(g_plus_h, MOST_BYTES),
            new_store.notation(h_plus_g, MOST_BYTES)
        );
    });
}

#[test]
fn means_add_and_a_sum_is_no_hotter_than_its_hottest_part() {
    for_random_games(3000, |store, [g, h, _]| {
        let sum = store.sum(g.value, h.value).unwrap();
        let of_g = store.thermograph(g.value).unwrap();
        let of_h = store.thermograph(h.value).unwrap();
        let of_sum = store.thermograph(sum).unwrap();
        assert_eq!(&of_g.mean + &of_h.mean, of_sum.mean);
        assert!(of_sum.temperature <= of_g.temperature.max(of_h.temperature));
        let untaxed_stops = of_sum.walls.map(|wall| wall[0].1.clone());
        assert_eq!(&untaxed_stops, store.stops(sum));
    });
}

#[test]
fn the_scaffolds_start_at_the_stops_and_have_crossed_above_the_temperature() {
    for_random_games(1000, |store, [g, _, _]| {
        let Some(construction) = store.construction(g.value).unwrap() else {
            return;
        };
        let [left, right] = construction.scaffolds.map(|scaffold| scaffold.taxed);
        assert_eq!(
            &[left[0].1.clone(), right[0].1.clone()],
            store.stops(g.value)
        );
        assert!(left.last().unwrap().1 <= right.last().unwrap().1);
    });
}

#[test]
fn a_number_with_ups_and_a_star_is_recognised_from_its_options() {
    let budget = Budget::new(Limits::default());
    let mut store = CanonicalStore::new(&budget);
    for quarters in -9..9 {
        for ups in -3..=3 {
            for star in 0..5 {
                let number = Dyadic::from(quarters).halved(2);
                let value = store.of_nus(NumberUpStar { number, ups, star }).unwrap();
                let options = Player::BOTH.map(|player| store.options(value, player).unwrap());
                assert_eq!(store.of_options(options), Ok(value));
            }
        }
    }
}

#[test]
fn a_value_too_deep_for_the_stack_is_refused() {
    let budget = Budget::new(Limits::default());
    let mut store = CanonicalStore::new(&budget);
    let high = store.of_nus(Dyadic::from(1)).unwrap();
    let low = store.of_nus(Dyadic::from(-1)).unwrap();
    let options = [
        OptionList::from_slice(&[high]),
        OptionList::from_slice(&[low]),
    ];
    let switch = store.of_options(options).unwrap();
    let many_ups = NumberUpStar {
        number: Dyadic::ZERO,
        ups: 1 << 40,
        star: 0,
    };
    let many_ups = store.of_nus(many_ups).unwrap();
    assert_eq!(store.sum(switch, many_ups), Err(Halt::TooDeep));
}
