//! The table's fast methods against the plain mex rule.

use fastrand::Rng;

use super::TakeAndBreak;
use super::table::HeapTable;
use crate::math::mex;
use crate::work::{Budget, Limits};

/// The value of the heap that comes after `values`, from a list of all its options.
fn plain_mex(takes: &TakeAndBreak, values: &[u64]) -> u64 {
    let heap = values.len() as u64;
    let mut options: Vec<u64> = Vec::new();
    if takes.to_nothing.contains(&heap) {
        options.push(0);
    }
    for &amount in takes.to_one.iter().filter(|&&amount| amount < heap) {
        options.push(values[(heap - amount) as usize]);
    }
    for &amount in takes.to_two.iter().filter(|&&amount| amount <= heap) {
        let rest = (heap - amount) as usize;
        let smaller_sides = (1..=rest / 2).filter(|&side| !takes.unequal || 2 * side != rest);
        options.extend(smaller_sides.map(|side| values[side] ^ values[rest - side]));
    }
    mex(&options)
}

fn assert_agrees_with_plain_mex(takes: &TakeAndBreak, count: usize) {
    let budget = Budget::new(Limits {
        time: None,
        ..Limits::default()
    });
    let mut table = HeapTable::default();
    let mut plain = Vec::new();
    for heap in 0..count {
        let expected = plain_mex(takes, &plain);
        plain.push(expected);
        table.push(takes, &budget).unwrap();
        let found = u64::from(table.values()[heap]);
        assert_eq!(found, expected, "{takes:?} at {heap}");
    }
}

/// Some of the amounts from `least` to 3.
fn random_amounts(random: &mut Rng, least: u64) -> Vec<u64> {
    (least..4).filter(|_| random.u8(..5) < 2).collect()
}

#[test]
fn grundys_game_agrees_with_the_plain_mex_rule() {
    let takes = TakeAndBreak {
        to_two: vec![0],
        unequal: true,
        ..TakeAndBreak::default()
    };
    assert_agrees_with_plain_mex(&takes, 6000);
}

/// Officers, or 0.6, has few rare values.
#[test]
fn officers_agrees_with_the_plain_mex_rule() {
    let takes = TakeAndBreak {
        to_one: vec![1],
        to_two: vec![1],
        ..TakeAndBreak::default()
    };
    assert_agrees_with_plain_mex(&takes, 36_000);
}

/// Treblecross, or 0.007, has many rare values.
#[test]
fn treblecross_agrees_with_the_plain_mex_rule() {
    let takes = TakeAndBreak {
        to_nothing: vec![3],
        to_one: vec![3],
        to_two: vec![3],
        unequal: false,
    };
    assert_agrees_with_plain_mex(&takes, 9000);
}

#[test]
fn random_games_agree_with_the_plain_mex_rule() {
    let mut random = Rng::with_seed(4);
    for _ in 0..24 {
        let takes = TakeAndBreak {
            to_nothing: random_amounts(&mut random, 1),
            to_one: random_amounts(&mut random, 1),
            to_two: random_amounts(&mut random, 0),
            unequal: false,
        };
        assert_agrees_with_plain_mex(&takes, 1500);
    }
}
