//! The lessons that come with the program: the course, its glossary and the guide's examples.

use std::collections::HashSet;
use std::mem;

use super::exhibits::FIXTURE;
use super::{budget, report_on, with_steps};
use crate::lesson::claim::{AuthorsClaim, LocatedClaim, markdown_fault};
use crate::lesson::library::built_in;
use crate::lesson::read::read;
use crate::lesson::steps::FORMATS;
use crate::lesson::{Report, Severity, check_built_in, course, glossary};
use crate::rules::Position;
use crate::rules::explanation::Concept;
use crate::text::markdown::{self, Span};
use crate::text::{Lang, fonts};

/// How a text in each of the two languages is introduced.
const ENGLISH_KEY: &str = "\"en\":";
const CHINESE_KEY: &str = "\"zh\":";
/// The lessons that assume nothing.
const STARTING_POINTS: [&str; 4] = ["take-1-to-3", "class-bash", "class-nim", "class-wythoff"];
/// In characters of Markdown, so that formulas count for more than they show.
const LONGEST_POINT: usize = 115;

fn assert_sound(report: &Report) {
    let lines = report.lines(Lang::En);
    assert_eq!(report.severity, Severity::Sound, "{lines:#?}");
}

/// Each piece of Markdown in a lesson's text, with the byte at which it stands.
fn prose_of(text: &str) -> Vec<(usize, String)> {
    let mut pieces = Vec::new();
    for LocatedClaim { at, claim } in read(text).claims {
        if let AuthorsClaim::Markdown(prose) = claim {
            pieces.push((at, prose));
        }
    }
    pieces
}

/// Whether there are letters outside the formulas and the code.
fn has_words(prose: &str) -> bool {
    let marked = prose.replace("$$", "$").replace("```", "`");
    let mut outside = marked.split(['$', '`']).step_by(2);
    outside.any(|words| words.contains(char::is_alphabetic))
}

fn leaks_markup(span: &Span) -> bool {
    match span {
        Span::Words(words, style) if !style.code => {
            words.contains(['$', '\\']) || words.contains("**")
        }
        _ => false,
    }
}

#[test]
fn the_course_is_sound() {
    for report in check_built_in(&budget) {
        assert_sound(&report);
        assert_eq!(report.warning_lines(Lang::En), [""; 0]);
    }
    assert_eq!(course().len(), built_in().count());
}

/// The window and the presenter are tested on the course and on the lesson of exhibits, so they
/// would miss any other kind.
#[test]
fn the_course_has_every_kind_of_step() {
    for format in FORMATS {
        let opening = format!(" {}(", format.name);
        let is_used = built_in().any(|(_, text)| text.contains(&opening));
        let is_used = is_used || FIXTURE.contains(&opening);
        assert!(is_used, "no lesson has a {} step", format.name);
    }
}

#[test]
fn the_course_is_in_both_languages() {
    for (path, text) in built_in() {
        let english = text.matches(ENGLISH_KEY).count();
        let chinese = text.matches(CHINESE_KEY).count();
        assert_eq!(english, chinese, "{path:?}");
        for (at, prose) in prose_of(text) {
            let before = text[..at].trim_end();
            let has_language = before.ends_with(ENGLISH_KEY) || before.ends_with(CHINESE_KEY);
            // One text can serve both languages only if it has no words.
            assert!(has_language || !has_words(&prose), "{path:?}: {prose}");
        }
        assert_eq!(fonts::missing_characters(text), "", "{path:?}");
    }
}

#[test]
fn no_two_lessons_of_the_course_share_a_cover_or_an_emblem() {
    let mut covers = HashSet::new();
    for lesson in course() {
        // The picture does not show the convention.
        let parts = &lesson.cover.as_ref().unwrap().parts;
        let picture = Position::normal(parts.clone()).to_string();
        assert!(covers.insert(picture), "{}", lesson.id);
    }
    for lang in Lang::ALL {
        let mut emblems = HashSet::new();
        for lesson in course() {
            let emblem = lesson.emblem.as_ref().unwrap().say(lang);
            assert!(emblems.insert(emblem), "{}", lesson.id);
        }
    }
}

#[test]
fn a_lesson_of_the_course_needs_only_earlier_ones_that_are_not_optional() {
    let mut earlier = HashSet::new();
    for lesson in course() {
        let is_start = STARTING_POINTS.contains(&lesson.id.as_str());
        let allowed = if is_start { 0..=0 } else { 1..=3 };
        assert!(allowed.contains(&lesson.needs.len()), "{}", lesson.id);
        for need in &lesson.needs {
            assert!(earlier.contains(need), "{} needs {need}", lesson.id);
        }
        if !lesson.optional {
            earlier.insert(lesson.id.clone());
        }
    }
}

#[test]
fn every_lesson_of_the_course_says_briefly_what_was_learnt() {
    for lesson in course() {
        assert!((2..=4).contains(&lesson.learnt.len()), "{}", lesson.id);
        for point in &lesson.learnt {
            let english = point.say(Lang::En);
            assert!(english.chars().count() <= LONGEST_POINT, "{english}");
        }
    }
}

#[test]
fn the_glossary_is_sound_and_in_both_languages() {
    for term in glossary() {
        for lang in Lang::ALL {
            let text = term.text.say(lang);
            assert_eq!(markdown_fault(text), None);
            assert_eq!(fonts::missing_characters(text), "");
        }
        assert_ne!(term.text.say(Lang::En), term.text.say(Lang::Zh));
    }
}

#[test]
fn the_glossary_has_a_term_for_every_concept() {
    for concept in Concept::ALL {
        let has_term = glossary().iter().any(|term| term.concept == Some(concept));
        assert!(has_term, "{concept:?}");
    }
}

#[test]
fn no_markup_leaks_into_the_courses_prose() {
    for (path, text) in built_in() {
        for (_, prose) in prose_of(text) {
            let blocks = markdown::parse(&prose);
            let mut spans = blocks.iter().flat_map(|block| block.spans());
            assert!(!spans.any(leaks_markup), "{path:?}: {prose}");
        }
    }
}

#[test]
fn the_guides_examples_are_sound() {
    let guide = include_str!("../../../docs/writing-lessons.md");
    let examples: Vec<_> = guide
        .split("```ron")
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert!(examples.len() > 10);
    for example in examples {
        if example.trim().starts_with("Lesson") {
            assert_sound(&report_on(example));
        } else {
            assert_sound(&report_on(&with_steps(example)));
        }
    }
}

#[test]
fn a_lesson_of_format_1_opens_whole() {
    let text = include_str!("../../../tests/fixtures/lesson-1.ron");
    let lesson = report_on(text).lesson.unwrap();
    let kinds: HashSet<_> = lesson
        .steps
        .iter()
        .map(|step| mem::discriminant(&step.kind))
        .collect();
    assert_eq!(lesson.steps.len(), 11);
    assert_eq!(kinds.len(), 11);
    assert_eq!(lesson.title.say(Lang::Zh), "每种步骤");
    assert_eq!(lesson.steps[1].text.say(Lang::En), "只有中文。");
    assert_eq!(lesson.emblem, None);
    assert!(lesson.needs.is_empty());
    assert!(lesson.learnt.is_empty());
}

#[test]
fn a_lesson_of_format_2_opens_whole() {
    let text = include_str!("../../../tests/fixtures/lesson-2.ron");
    let lesson = report_on(text).lesson.unwrap();
    assert_eq!(lesson.emblem.as_ref().unwrap().say(Lang::Zh), r"$a \ne b$");
    assert_eq!(lesson.needs, ["take-1-to-3", "p-and-n"]);
    assert_eq!(lesson.learnt.len(), 2);
    assert_eq!(lesson.learnt[0].say(Lang::Zh), "相等的两堆是必败态。");
}
