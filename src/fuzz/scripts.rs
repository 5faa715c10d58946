//! Rules as scripts, and guesses.

use std::panic::AssertUnwindSafe;

use super::fuzz;
use crate::explain::analyse;
use crate::formula::{Formula, Language, Variables};
use crate::games::{EXAMPLES, Scripts, parse_with};
use crate::pattern::tests::sheet;
use crate::pattern::{program_for, solution_from_guess};
use crate::tables::{Guess, Sheet, Wanted};
use crate::text::Lang;
use crate::work::{Budget, Limits};

#[test]
fn a_script_is_refused_or_its_positions_are_analysed() {
    let seeds = EXAMPLES.map(|(_, source)| source.to_owned());
    fuzz(&seeds, 4, check_script);
}

fn check_script(source: &str) {
    let scripts = Scripts::carried([("a".to_owned(), source.to_owned())].into());
    for text in ["rule(a) 5", "rule(a) 3 2", "misere rule(a) [2, 1, 2]"] {
        match parse_with(text, &scripts) {
            Ok(position) => {
                let analysis = analyse(&position, &Budget::brief());
                assert!(!analysis.explanation.lines(Lang::Zh).is_empty());
            }
            Err(error) => assert!(!error.message.say(Lang::Zh).is_ascii()),
        }
    }
}

#[test]
fn a_guess_is_refused_or_tested_and_what_is_copied_from_it_holds() {
    // Each is true of Nim, so that some mutations are too.
    let seeds = [
        "a ^ b",
        "a != b",
        "(a | b) - (a & b) + 0 * gcd(a, 7)",
        "let d = a - b; if d in [0] { false } else { abs(d) >= 1 }",
        "xor(h.map(|x| x % 32)) + min(h) / 33",
        "value(b, a)",
    ];
    let nim = AssertUnwindSafe(sheet("nim _ _", 0, &[4]));
    fuzz(&seeds.map(str::to_owned), 2, |text| check_guess(text, &nim));
}

fn check_guess(text: &str, sheet: &Sheet) {
    let extent = &sheet.extent;
    let Ok(guess) = Guess::read(text, &extent.family) else {
        return;
    };
    // As in the window, only a guess that has passed its test is copied.
    let report = guess.test(extent, Wanted::Smallest, &Budget::brief());
    if !report.is_ok_and(|report| report.counterexample.is_none()) {
        return;
    }
    let Some(solution) = solution_from_guess(&guess, sheet) else {
        return;
    };
    assert!(program_for(&solution, extent, Language::Python, Lang::En).contains("def "));
    for formula in solution.wins.iter().chain(&solution.value) {
        check_holds(formula, sheet);
    }
}

fn check_holds(formula: &Formula, sheet: &Sheet) {
    let extent = &sheet.extent;
    let written = formula.as_guess(&Variables::of(&extent.family));
    let guess = Guess::read(&written, &extent.family).unwrap();
    let budget = Budget::new(Limits::default());
    let report = guess.test(extent, Wanted::Smallest, &budget).unwrap();
    assert!(report.counterexample.is_none(), "{written}");
}
