//! Seeded mutations of sound input, for each parser. `LASTMOVE_ROUNDS` sets how many, and
//! `LASTMOVE_SEED` which.

mod lessons;
mod notation;
mod scripts;
mod stored;

use std::panic::{RefUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use fastrand::Rng;

use crate::games::REGISTRY;

const DEFAULT_ROUNDS: u64 = 6000;
const MOST_FAILURES: usize = 8;

/// What a mutation may insert, with a space between each and the next.
const PIECES: &str = "0 1 2 7 32 33 1000 4294967296 9223372036854775807 10^18 1e99 \
    ( ) [ ] { } | || , + - +- * ^ v / . # > : \" \\ $ _ x B R G T F H misere max \
    é 尼 、 … \u{301} \u{1f600} \0 \n \t /* // r#\" Some( None true";
/// How many characters a mutation may replace. One that stands twice is twice as likely.
const SPAN_LENGTHS: [usize; 6] = [0, 0, 1, 1, 3, 12];
/// How often it may repeat them.
const REPEATS: [usize; 3] = [2, 3, 150];
/// The most characters that it takes from within another text.
const LONGEST_EXCERPT: usize = 60;
/// A text of fewer bytes may be added whole, as a summand.
const SUMMAND_LIMIT: usize = 100;

/// The number in the environment variable `name`, if it is set.
pub fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// Sound positions: one of each game, and a few that use more of the notation.
pub fn positions() -> Vec<String> {
    let others = [
        "game {3/2+*|1/2||{0|-3},+-(^2*3)}",
        "graph(a>b b>a b>c) a a",
        "misere hackenbush BRG + nim 1",
        "rule(half) 9",
        "rule(fraction) k=3 9 4",
        "rule(cutcake) swapped 2 3 + rule(skim) []",
    ];
    let examples = REGISTRY
        .iter()
        .map(|game| game.example().unwrap().to_string());
    examples.chain(others.map(str::to_owned)).collect()
}

/// `text` after one to three random changes, some of which borrow from `others`.
pub fn mutated(text: &str, others: &[String], random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.u8(1..4) {
        mutate_once(&mut characters, others, random);
    }
    characters.into_iter().collect()
}

/// Replaces a span, which may be empty, or adds a summand at the end.
fn mutate_once(characters: &mut Vec<char>, others: &[String], random: &mut Rng) {
    let from = random.usize(..=characters.len());
    let length = random.choice(SPAN_LENGTHS).unwrap();
    let to = characters.len().min(from + length);
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let piece = random.choice(pieces).unwrap();
    let other = random.choice(others).unwrap();
    let replacement: String = match random.u8(..10) {
        0 => String::new(),
        1 => " ".to_owned(),
        2 => {
            let span: String = characters[from..to].iter().collect();
            span.repeat(random.choice(REPEATS).unwrap())
        }
        3 => {
            let start = random.usize(..=other.chars().count());
            other.chars().skip(start).take(LONGEST_EXCERPT).collect()
        }
        4 if other.len() < SUMMAND_LIMIT => {
            characters.extend(format!(" + {other}").chars());
            return;
        }
        _ => piece.to_owned(),
    };
    characters.splice(from..to, replacement.chars());
}

/// Runs `check` on mutations of `seeds`. The rounds are divided by `cost`, so that a slow check
/// gets fewer. It goes on after a failure, and then names the first few inputs that failed.
pub fn fuzz(seeds: &[String], cost: u64, check: impl Fn(&str) + RefUnwindSafe) {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    let rounds = setting("LASTMOVE_ROUNDS", DEFAULT_ROUNDS) / cost;
    let mut failures = Vec::new();
    for _ in 0..rounds {
        let seed = random.choice(seeds).unwrap();
        let text = mutated(seed, seeds, &mut random);
        if catch_unwind(|| check(&text)).is_err() {
            failures.push(text);
        }
        if failures.len() == MOST_FAILURES {
            break;
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}

fn read_project_file(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}
