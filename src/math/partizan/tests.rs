//! The laws of values, on seeded random games, against play on their plain trees.

use std::rc::Rc;

use fastrand::Rng;

use super::*;
use crate::work::Limits;

#[derive(Default)]
struct Tree([Vec<Rc<Tree>>; 2]);

fn random_tree(random: &mut Rng, depth: u32) -> Rc<Tree> {
    let mut side = || {
        let count = if depth == 0 {
            0
        } else {
            [0, 1, 1, 1, 2, 2][random.usize(..6)]
        };
        (0..count)
            .map(|_| {
                (
                    depth - 1 - u32::from(depth > 1 && random.bool()),
                    random.fork(),
                )
            })
            .collect::<Vec<_>>()
    };
    let grow = |side: Vec<(u32, Rng)>| {
        side.into_iter()
            .map(|(depth, mut random)| random_tree(&mut random, depth))
    };
    Rc::new(Tree([grow(side()).collect(), grow(side()).collect()]))
}

/// Whether `player` wins the sum by moving first. A flag marks a game in which the players have changed places.
fn wins(games: &[(&Tree, bool)], player: Player) -> bool {
    games.iter().enumerate().any(|(index, &(tree, negated))| {
        tree.0[player as usize ^ usize::from(negated)]
            .iter()
            .any(|option| {
                let mut after = games.to_vec();
                after[index].0 = option;
                !wins(&after, player.opponent())
            })
    })
}

fn played(games: &[(&Tree, bool)]) -> Outcome {
    Outcome::partizan(wins(games, Player::Left), wins(games, Player::Right))
}

fn value(values: &mut CanonicalStore, tree: &Tree) -> Canonical {
    let options = tree
        .0
        .each_ref()
        .map(|side| side.iter().map(|option| value(values, option)).collect());
    values.of_options(options).unwrap()
}

fn for_random_games(
    count: u32,
    mut check: impl FnMut(&mut CanonicalStore, [&Tree; 3], [Canonical; 3]),
) {
    let (mut random, budget) = (
        Rng::with_seed(6),
        Budget::new(Limits {
            time: None,
            ..Limits::default()
        }),
    );
    let mut values = CanonicalStore::new(&budget);
    for round in 0..count {
        let trees = [(); 3].map(|()| random_tree(&mut random, 2 + round % 4));
        let worths = trees.each_ref().map(|tree| value(&mut values, tree));
        check(&mut values, trees.each_ref().map(|tree| &**tree), worths);
    }
}

#[test]
fn outcomes_agree_with_play_and_equal_games_have_one_form() {
    for_random_games(3000, |values, [a, b, _], [g, h, _]| {
        let (sum, difference) = (values.sum(g, h).unwrap(), played(&[(a, false), (b, true)]));
        assert_eq!(values.outcome(sum), Ok(played(&[(a, false), (b, false)])));
        assert_eq!(g == h, difference == Outcome::P);
        assert_eq!(
            values.at_most(g, h),
            Ok(!difference.wins_moving_first(Player::Left))
        );
    });
}

#[test]
fn values_form_an_abelian_group() {
    for_random_games(1500, |values, _, [g, h, k]| {
        assert_eq!(values.difference(g, g), values.zero());
        let (gh, hk) = (values.sum(g, h).unwrap(), values.sum(h, k).unwrap());
        assert_eq!(values.sum(gh, k), values.sum(g, hk));
        assert_eq!(values.difference(gh, h), Ok(g));
    });
}

#[test]
fn sums_commute_whatever_was_computed_before() {
    for_random_games(500, |values, [a, b, _], [g, h, _]| {
        let mut fresh = CanonicalStore::new(values.budget);
        let (second, first) = (value(&mut fresh, b), value(&mut fresh, a));
        let (sum, other) = (values.sum(g, h).unwrap(), fresh.sum(second, first).unwrap());
        assert_eq!(
            values.notation(sum, 1 << 20),
            fresh.notation(other, 1 << 20)
        );
    });
}

#[test]
fn means_add_and_a_sum_is_no_hotter_than_its_hottest_part() {
    for_random_games(3000, |values, _, [g, h, _]| {
        let sum = values.sum(g, h).unwrap();
        let [a, b, both] = [g, h, sum].map(|value| values.thermograph(value).unwrap());
        assert_eq!(&a.mean + &b.mean, both.mean);
        assert!(both.temperature <= a.temperature.max(b.temperature));
        assert_eq!(&both.walls.map(|wall| wall[0].1.clone()), values.stops(sum));
    });
}

#[test]
fn a_named_value_is_recognised_from_its_options() {
    let budget = Budget::new(Limits::default());
    let mut values = CanonicalStore::new(&budget);
    for (quarters, ups, star) in
        (-9..9).flat_map(|n| (-3..=3).flat_map(move |ups| (0..5).map(move |s| (n, ups, s))))
    {
        let named = values
            .of_nus(Nus {
                number: Dyadic::from(quarters).halved(2),
                ups,
                star,
            })
            .unwrap();
        let options = Player::BOTH.map(|player| values.options(named, player).unwrap());
        assert_eq!(values.of_options(options), Ok(named));
    }
}

#[test]
fn a_value_too_deep_for_the_stack_is_refused() {
    let budget = Budget::new(Limits::default());
    let mut values = CanonicalStore::new(&budget);
    let [high, low] = [1, -1].map(|whole| values.of_nus(Dyadic::from(whole)).unwrap());
    let switch = values
        .of_options([[high][..].into(), [low][..].into()])
        .unwrap();
    let ups = values
        .of_nus(Nus {
            ups: 1 << 40,
            ..Nus::nimber(0)
        })
        .unwrap();
    assert_eq!(values.sum(switch, ups), Err(Halt::TooDeep));
}
