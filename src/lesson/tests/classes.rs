//! The ready classes: each fits its forty minutes, and can be read from the back of a room.

use std::ops::RangeInclusive;

use crate::lesson::concepts::known_at;
use crate::lesson::{Lesson, Step, course};
use crate::rules::explanation::Concept;
use crate::scene::Aid;
use crate::text::Lang;

/// In the order of the home page. They are plans for a teacher, and are not followed alone.
pub(super) const CLASSES: [&str; 3] = ["class-bash", "class-nim", "class-wythoff"];

/// The rest of the forty minutes is slack.
const PLANNED_MINUTES: RangeInclusive<u32> = 32..=35;
const FEWEST_IN_RESERVE: usize = 2;
const MOST_WORDS: usize = 35;

fn class(id: &str) -> &'static Lesson {
    course().iter().find(|lesson| lesson.id == id).unwrap()
}

/// A step's notes start with its minutes.
fn minutes(step: &Step, lang: Lang) -> u32 {
    let notes = step.notes.as_ref().unwrap().say(lang);
    let mut numbers = notes.split(|letter: char| !letter.is_ascii_digit());
    numbers.find_map(|digits| digits.parse().ok()).unwrap()
}

#[test]
fn the_classes_are_the_last_section_of_the_course() {
    let start = course().iter().rposition(|lesson| lesson.section.is_some());
    let section = &course()[start.unwrap()..];
    let ids: Vec<_> = section.iter().map(|lesson| lesson.id.as_str()).collect();
    assert_eq!(ids, CLASSES);
    assert!(section.iter().all(|lesson| lesson.optional));
}

#[test]
fn a_class_has_slack_and_a_reserve() {
    for id in CLASSES {
        let steps = &class(id).steps;
        for step in steps {
            let english = minutes(step, Lang::En);
            assert_eq!(english, minutes(step, Lang::Zh), "{id} {}", step.id);
        }
        let planned = steps.iter().filter(|step| !step.challenge);
        let total: u32 = planned.map(|step| minutes(step, Lang::En)).sum();
        assert!(PLANNED_MINUTES.contains(&total), "{id}: {total}");
        let reserve = steps.iter().filter(|step| step.challenge);
        assert!(reserve.count() >= FEWEST_IN_RESERVE, "{id}");
    }
}

#[test]
fn a_slide_has_few_words() {
    for step in CLASSES.into_iter().flat_map(|id| &class(id).steps) {
        for text in step.then.iter().chain([&step.text]) {
            let english = text.say(Lang::En);
            let words = english.split_whitespace().count();
            assert!(words <= MOST_WORDS, "{english}");
        }
    }
}

#[test]
fn the_class_on_wythoff_finds_the_squares_and_the_ratio_for_itself() {
    let lesson = class("class-wythoff");
    for step in &lesson.steps[..lesson.index_of("sieve").unwrap()] {
        assert!(!step.show.has(Aid::Groups), "{}", step.id);
    }
    for index in 0..lesson.index_of("golden").unwrap() {
        assert!(!known_at(lesson, index).has(Concept::GoldenRatio));
        let text = lesson.steps[index].text.say(Lang::En);
        for giveaway in ["golden", r"\varphi", "1.618"] {
            assert!(!text.contains(giveaway), "{text}");
        }
    }
}
