//! From a formula that was found, or from the user's own guess, to a program in C++ or Python.

use super::examples::{Examples, Sought};
use crate::formula::{Formula, Language, Solution, Variables, program, read_guess};
use crate::tables::{Extent, Guess, Sheet};
use crate::text::{Lang, msg};

/// The source of a program for `solution`, whose first line says how far that is known to hold.
pub fn program_for(solution: &Solution, extent: &Extent, language: Language, lang: Lang) -> String {
    let comment = msg!(
        "program-comment",
        game = extent.family.title(),
        ranges = extent.ranges_in_words()
    );
    program(solution, language, &comment.say(lang))
}

/// The user's guess as a solution, if it can be written in other languages and holds on `sheet` as
/// it is written there.
pub fn solution_from_guess(guess: &Guess, sheet: &Sheet) -> Option<Solution> {
    let family = &sheet.extent.family;
    let formula = Formula::from(read_guess(guess, family)?);
    let is_condition = formula.term.is_condition();
    if is_condition && !family.sample.is_impartial() {
        return None;
    }
    let sought = if is_condition {
        Sought::Wins
    } else {
        Sought::Value
    };
    let examples = Examples::of(sheet, sought)?;
    if !(0..examples.count()).all(|example| examples.agrees(&formula, example)) {
        return None;
    }
    Some(Solution {
        variables: Variables::of(family),
        wins: is_condition.then(|| formula.clone()),
        value: (!is_condition).then_some(formula),
        is_impartial: family.sample.is_impartial(),
    })
}
