//! Random sums of different impartial games, whose parts are small enough for a person to find
//! their Grundy values.

use fastrand::Rng;

/// A typical sum, in the notation.
pub const EXAMPLE: &str = "nim 2 + bash(2) 7";
const FIRST_LEVEL_WITH_THREE_PARTS: u32 = 3;

/// Green trees on one trunk, of the values 1, 4, 3, 2 and 5.
const TREES: [&str; 5] = [
    "0-1G 1-2G 1-3G",
    "0-1G 1-2G 1-3G 3-4G",
    "0-1G 1-2G 1-3G 3-4G 4-5G",
    "0-1G 1-2G 2-3G 2-4G",
    "0-1G 1-2G 2-3G 2-4G 4-5G",
];

/// A game that can be a part of a sum.
struct Summand {
    first_level: u32,
    /// For a level, one part that has a move, in the notation. Its value is seldom above 3, so that
    /// the values of a sum often cancel.
    draw: fn(&mut Rng, u32) -> String,
}

/// The first three are those from which the lesson on sums makes its own.
static SUMMANDS: [Summand; 8] = [
    Summand {
        first_level: 0,
        draw: |random, level| format!("nim {}", random.u32(1..=3 + level / 2)),
    },
    Summand {
        first_level: 0,
        draw: bash_heap,
    },
    Summand {
        first_level: 0,
        draw: |random, level| format!("divisor {}", random.u32(2..=8 + 2 * level)),
    },
    Summand {
        first_level: 2,
        draw: |random, level| format!("subtract(1,3,4) {}", random.u32(3..=6 + level)),
    },
    Summand {
        first_level: 2,
        draw: |random, level| format!("kayles {}", random.u32(2..=2 + level)),
    },
    Summand {
        first_level: 4,
        draw: row_of_coins,
    },
    Summand {
        first_level: 4,
        draw: staircase,
    },
    Summand {
        first_level: 5,
        draw: |random, _| format!("hackenbush({})", TREES[random.usize(..TREES.len())]),
    },
];

/// A sum in the notation, for a level from 0 to `HARDEST`.
pub fn random_sum(random: &mut Rng, level: u32) -> String {
    let count = if level < FIRST_LEVEL_WITH_THREE_PARTS {
        2
    } else {
        3
    };
    let mut summands: Vec<&Summand> = SUMMANDS
        .iter()
        .filter(|summand| summand.first_level <= level)
        .collect();
    random.shuffle(&mut summands);
    let mut parts = Vec::new();
    for summand in summands.into_iter().take(count) {
        parts.push((summand.draw)(random, level));
    }
    parts.join(" + ")
}

fn bash_heap(random: &mut Rng, level: u32) -> String {
    let most = random.u32(2..=3 + level / 3);
    // A heap that one move can take would only be a Nim heap.
    let size = random.u32(most + 1..=8 + 2 * level);
    format!("bash({most}) {size}")
}

fn row_of_coins(random: &mut Rng, _level: u32) -> String {
    let mut row = String::new();
    for _ in 0..random.u32(2..=3) {
        row.push(if random.bool() { 'H' } else { 'T' });
    }
    format!("turtles {row}H")
}

fn staircase(random: &mut Rng, _level: u32) -> String {
    let stairs: Vec<String> = (0..3).map(|_| random.u32(1..=3).to_string()).collect();
    format!("staircase {}", stairs.join(" "))
}
