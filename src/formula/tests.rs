//! A guess must mean the same once it has been read as a term and written again, in any language.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use super::*;
use crate::pattern::tests::{extent, sheet};
use crate::pattern::{find_pattern, solution_from_guess};
use crate::tables::{Extent, Guess, GuessedAnswer, Predictor};
use crate::work::{Budget, Limits};

/// Between them they have every operator and every function. None need be true of its game.
const GUESSES: [(&str, &str); 12] = [
    (
        "nim _ _",
        "(a - b) % 3 + (b - 2 * a) / 4 - (a - (b - 1)) * -2",
    ),
    (
        "nim _ _",
        "((a ^ b) & (a | 5)) + (1 << (a + 33)) + (b >> 1) + a ** 2 ** 2",
    ),
    (
        "nim _ _",
        "gcd(a, b) + 2 * isqrt(a * b) + min(a, 3) * max(4, b) + abs(a - b)",
    ),
    (
        "nim _ _",
        "count_ones(a - b) + trailing_zeros(a) * trailing_ones(b) - bit_length(a * b)",
    ),
    (
        "nim _ _",
        "prime_factors(a * b) + 7 * fibonacci_floor(a + b) + power_floor(a * b, 3)",
    ),
    (
        "nim _ _",
        "(a < b) == (a % 2 == 0) || !(a >= 3 && b != 2) && (a <= 1 || b > 4)",
    ),
    (
        "nim _ _",
        "let d = a + b; if d % 5 in [0, 3] { [4, -1, 2][d % 3] % 3 } else if a > b { a } else { 1 }",
    ),
    ("nim _ _", "a % 4 !in [1, 2] && true"),
    (
        "nim _ _ _",
        "xor(h) + 9 * sum(h.map(|x| x % 3)) - min(h) * max(h.map(|y| y / 2)) + h[1]",
    ),
    (
        "nim _ _ _",
        "sorted(h)[1] + 8 * count(h, max(h)) + 64 * uneven_columns(h, 3)",
    ),
    (
        "nim _ _ _",
        "h.some(|x| x == 2) != (h.all(|x| x > 0) && h.filter(|x| x < 4).len() > 1)",
    ),
    ("rule(fraction) k=_ _", "n / (k + 1) + a"),
];

fn budget() -> Budget {
    Budget::new(Limits {
        time: None,
        ..Limits::default()
    })
}

/// The guess's answer at each position, with 1 and 0 for a condition.
fn answers(text: &str, extent: &Extent) -> Vec<i64> {
    let guess = Guess::read(text, &extent.family).unwrap();
    let budget = budget();
    let mut predictor = Predictor::new(&guess, extent, &budget);
    let answer = |index: u64| match predictor.predict(&extent.numbers(index)).unwrap() {
        GuessedAnswer::Value(value) => value,
        GuessedAnswer::MoverWins(wins) => wins.into(),
    };
    (0..extent.count()).map(answer).collect()
}

fn formula_of(text: &str, extent: &Extent) -> Formula {
    let guess = Guess::read(text, &extent.family).unwrap();
    read_guess(&guess, &extent.family)
        .unwrap_or_else(|| panic!("{text}"))
        .into()
}

#[test]
fn a_guess_keeps_its_meaning_as_a_term_and_as_text() {
    for (game, text) in GUESSES {
        let extent = extent(game, 0, &[6]);
        let variables = Variables::of(&extent.family);
        let formula = formula_of(text, &extent);
        let expected = answers(text, &extent);
        assert_eq!(
            answers(&formula.as_guess(&variables), &extent),
            expected,
            "{text}"
        );
        for (index, expected) in (0..).zip(expected) {
            let numbers: Vec<_> = extent.numbers(index).into_iter().map(i64::from).collect();
            let inputs = Inputs::of(&numbers, variables.names.len());
            assert_eq!(
                formula.evaluate(inputs),
                Some(expected),
                "{text} {numbers:?}"
            );
        }
    }
}

#[test]
fn only_a_plain_guess_that_holds_becomes_a_solution() {
    let sheet = sheet("bash(3)", 0, &[30]);
    for (text, is_solution) in [
        ("n % 4", true),
        ("let r = n % 4; r != 0", true),
        ("n % 5", false),
        ("let r = n; while r > 3 { r -= 4; } r", false),
        ("value(n)", false),
    ] {
        let guess = Guess::read(text, &sheet.extent.family).unwrap();
        assert_eq!(
            solution_from_guess(&guess, &sheet).is_some(),
            is_solution,
            "{text}"
        );
    }
}

#[test]
fn a_rules_name_stays_within_its_comment() {
    let extent = extent("nim", 0, &[3]);
    let solution = Solution {
        variables: Variables::of(&extent.family),
        wins: None,
        value: Some(formula_of("n", &extent)),
        is_impartial: true,
    };
    let source = program(&solution, Language::Cpp, "a\nint b; \\");
    assert!(source.starts_with("// a int b;\n#include"), "{source}");
}

/// What the C++ and the Python each print for some positions of `extent`, which must be `expected`.
fn check_programs(solution: &Solution, extent: &Extent, expected: impl Fn(u64) -> String) {
    let source = |language: Language| {
        let text = program(solution, language, "Test");
        if expected(0).parse::<i64>().is_ok() {
            printing_the_value(&text)
        } else {
            text
        }
    };
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("a.cpp"), source(Language::Cpp)).unwrap();
    fs::write(path("a.py"), source(Language::Python)).unwrap();
    let mut compiler = Command::new("g++");
    compiler.args([
        "-std=c++17",
        "-Wall",
        "-Werror",
        "-fsanitize=undefined",
        "-o",
    ]);
    printed(compiler.arg(path("a")).arg(path("a.cpp")), &path("a.cpp"));

    // Python is slow to start, so it gets fewer positions.
    let mut python = Command::new("python3");
    python.arg(path("a.py"));
    for (mut command, most) in [(Command::new(path("a")), 200), (python, 25)] {
        let mut random = fastrand::Rng::with_seed(1);
        for index in (0..5).chain(random.choose_multiple(0..extent.count(), most)) {
            let numbers: Vec<_> = extent.numbers(index).iter().map(u32::to_string).collect();
            fs::write(path("input"), numbers.join(" ")).unwrap();
            let answer = printed(&mut command, &path("input"));
            assert_eq!(
                answer.trim(),
                expected(index),
                "{numbers:?} {command:?} {solution:?}"
            );
        }
    }
}

/// For a solution that has only a value.
fn printing_the_value(source: &str) -> String {
    let removed = [
        " != 0 ? \"first\" : \"second\"",
        "\"first\" if ",
        " != 0 else \"second\"",
    ];
    removed
        .iter()
        .fold(source.to_owned(), |source, part| source.replace(part, ""))
}

fn printed(command: &mut Command, input: &Path) -> String {
    let output = command.stdin(File::open(input).unwrap()).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && complaints.is_empty(),
        "{command:?}: {complaints}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn winner(mover_wins: bool) -> String {
    if mover_wins { "first" } else { "second" }.to_owned()
}

#[test]
#[ignore = "needs g++ and python3"]
fn compiled_guesses_give_what_the_guesses_give() {
    for (game, text) in GUESSES {
        let extent = extent(game, 0, &[6]);
        let formula = formula_of(text, &extent);
        let is_condition = formula.term.is_condition();
        let solution = Solution {
            variables: Variables::of(&extent.family),
            wins: is_condition.then(|| formula.clone()),
            value: (!is_condition).then_some(formula),
            is_impartial: true,
        };
        let answers = answers(text, &extent);
        check_programs(&solution, &extent, |index| match answers[index as usize] {
            answer if is_condition => winner(answer == 1),
            answer => answer.to_string(),
        });
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn compiled_patterns_agree_with_the_engine_beyond_their_tables() {
    for (game, from, to, further) in [
        ("wythoff", 0, &[24][..], &[40][..]),
        ("kayles", 0, &[200], &[300]),
        ("dawson", 0, &[200], &[300]),
        ("lasker", 0, &[40], &[90]),
        ("misere nim _ _ _", 0, &[7], &[8]),
        ("rule(subsets)", 0, &[4], &[6]),
        ("rule(fraction) k=_", 1, &[6, 60], &[9, 120]),
    ] {
        let solution = find_pattern(&sheet(game, from, to), &budget())
            .unwrap()
            .solution()
            .unwrap();
        let truth = sheet(game, from, further);
        let entry = |index: u64| truth.entry(index).unwrap();
        check_programs(&solution, &truth.extent, |index| {
            winner(entry(index).mover_wins())
        });
        if solution.value.is_some() {
            let of_values = Solution {
                wins: None,
                ..solution
            };
            check_programs(&of_values, &truth.extent, |index| {
                entry(index).value().unwrap().to_string()
            });
        }
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_compiled_partizan_program_takes_left_for_the_first_player() {
    let sheet = sheet("rule(own-heaps)", 0, &[12]);
    let solution = find_pattern(&sheet, &budget()).unwrap().solution().unwrap();
    check_programs(&solution, &sheet.extent, |index| {
        winner(
            sheet
                .entry(index)
                .unwrap()
                .outcome
                .wins_moving_first(crate::math::Player::Left),
        )
    });
}
