//! The scripts that a user is offered to start from.

use crate::text::{Msg, msg};

/// Scripts to start from, each after its name.
pub const EXAMPLES: [(&str, &str); 10] = [
    ("half", HALF),
    ("powers", POWERS),
    ("factors", FACTORS),
    ("knight", KNIGHT),
    ("fraction", FRACTION),
    ("shares", SHARES),
    ("skim", SKIM),
    ("two-sets", TWO_SETS),
    ("cutcake", CUTCAKE),
    ("toppling", TOPPLING),
];

/// What the example `name` is called in a menu.
pub fn example_title(name: &str) -> Option<Msg> {
    Some(match name {
        "half" => msg!("example-half"),
        "powers" => msg!("example-powers"),
        "factors" => msg!("example-factors"),
        "knight" => msg!("example-knight"),
        "fraction" => msg!("example-fraction"),
        "shares" => msg!("example-shares"),
        "skim" => msg!("example-skim"),
        "two-sets" => msg!("example-two-sets"),
        "cutcake" => msg!("example-cutcake"),
        "toppling" => msg!("example-toppling"),
        _ => return None,
    })
}

/// The rule in words, if `source` is an example, unchanged.
pub fn example_rule(source: &str) -> Option<Msg> {
    Some(match source {
        HALF => msg!("paper-rule-half"),
        POWERS => msg!("paper-rule-powers"),
        FACTORS => msg!("paper-rule-factors"),
        KNIGHT => msg!("paper-rule-knight"),
        FRACTION => msg!("paper-rule-fraction"),
        SHARES => msg!("paper-rule-shares"),
        SKIM => msg!("paper-rule-skim"),
        TWO_SETS => msg!("paper-rule-two-sets"),
        CUTCAKE => msg!("paper-rule-cutcake"),
        TOPPLING => msg!("paper-rule-toppling"),
        _ => return None,
    })
}

const HALF: &str = "\
fn moves(n) {
    for k in 1..=n / 2 {
        leave(n - k);
    }
}
";

const POWERS: &str = "\
fn moves(n) {
    let k = 1;
    while k <= n {
        leave(n - k);
        k *= 2;
    }
}
";

const FACTORS: &str = "\
fn moves(n) {
    for d in 2..=isqrt(n) {
        if n % d == 0 {
            split(d, n / d);
        }
    }
}
";

const KNIGHT: &str = "\
fn moves(a, b) {
    if a >= 2 && b >= 1 {
        leave(a - 2, b - 1);
    }
    if a >= 1 && b >= 2 {
        leave(a - 1, b - 2);
    }
}
";

const FRACTION: &str = "\
const k = 3;

fn moves(n) {
    for taken in 1..=n / k {
        leave(n - taken);
    }
}
";

const SHARES: &str = "\
fn moves(n) {
    for size in 2..n {
        if n % size == 0 {
            let heaps = [];
            heaps.pad(n / size, size);
            split(heaps);
        }
    }
}
";

const SKIM: &str = "\
fn list_moves(h) {
    for first in 0..h.len() {
        let next = h;
        for i in first..h.len() {
            if h[i] == 0 {
                break;
            }
            next[i] -= 1;
            leave(next);
        }
    }
}
";

const TWO_SETS: &str = "\
fn moves(n) {
    let amounts = [2, 3];
    if is_left() {
        amounts = [1, 4];
    }
    for k in amounts {
        if k <= n {
            leave(n - k);
        }
    }
}
";

const CUTCAKE: &str = "\
fn moves(rows, cols) {
    if is_left() {
        for k in 1..cols {
            let rest = cols - k;
            split([rows, k], [rows, rest]);
        }
        return;
    }
    for k in 1..rows {
        let rest = rows - k;
        split([k, cols], [rest, cols]);
    }
}
";

const TOPPLING: &str = "\
fn list_moves(row) {
    let colour = 2;
    if is_left() {
        colour = 1;
    }
    let before = [];
    for piece in row {
        let gone = before.len() + 1;
        if piece == colour {
            leave(before);
            leave(row.extract(gone));
        }
        before.push(piece);
    }
}
";
