//! The scripts that a user is offered to start from.

/// Scripts to start from, each after its name.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("half", HALF),
    ("powers", POWERS),
    ("factors", FACTORS),
    ("knight", KNIGHT),
];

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
