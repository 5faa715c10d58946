//! What is added to a draft is sound, and what was opened is kept.

use super::*;
use crate::games::parse;
use crate::lesson::{Severity, check, course};
use crate::math::Player;
use crate::play::Match;
use crate::text::Lang;
use crate::work::{Budget, Limits};

/// Tries each purpose on `position`. Some do not suit it, and are refused.
fn add_every_purpose(draft: &mut Draft, position: &str, first: Player, words: &str) {
    let mut game = Match::new(parse(position).unwrap(), first, None);
    game.settle();
    for purpose in Purpose::ALL {
        let _ = draft.add(purpose, words, game.now(), Level::Moves, Some(View::Heaps));
    }
}

#[test]
fn whatever_is_added_passes_check_and_keeps_its_words() {
    let words = r#"<b>$5 & "more" \text *x* 两堆"#;
    let mut draft = Draft {
        title: words.to_owned(),
        ..Draft::default()
    };
    let positions = [
        "nim 1 2",
        "nim 2 2",
        "misere nim 0",
        "domineering 2x1",
        "wythoff 3 4",
    ];
    for position in positions {
        add_every_purpose(&mut draft, position, Player::Left, words);
        add_every_purpose(&mut draft, position, Player::Right, "");
    }

    let budget = Budget::new(Limits::default());
    let text = draft.text();
    assert!(text.contains("format: 1,"), "{text}");
    let report = check("a.ron".as_ref(), &text, &mut Default::default(), &budget);
    let lines = report.lines(Lang::En);
    assert_eq!(report.severity, Severity::Sound, "{lines:#?}");
    let lesson = report.lesson.unwrap();
    assert_eq!(lesson.steps.len(), 32);
    assert_eq!(lesson.title.plain(Lang::Zh), words);
    assert_eq!(lesson.steps[0].text.plain(Lang::En), words);
}

#[test]
fn reordered_steps_keep_their_comments() {
    let commented = r#"Lesson(format: 1, id: "a", title: "A", steps: [ // one
        Read(id: "1", text: "x") , /* two */ Read(id: "2", text: "y") // end
    ])"#;
    let mut draft = Draft::open(&read_sound(commented).unwrap(), None).unwrap();
    draft.steps.swap(0, 1);

    let text = draft.text();
    assert!(draft.is_unsaved());
    assert_eq!(read_sound(&text).unwrap().steps[0].id, "2");
    for comment in ["// one", "/* two */", "// end"] {
        assert!(text.contains(comment), "{comment}");
    }
    let restored = Draft::restore(draft.kept().unwrap()).unwrap();
    assert_eq!(restored.text(), text);
}

#[test]
fn an_opened_lesson_is_written_back_as_it_was() {
    for lesson in course() {
        assert_eq!(Draft::open(lesson, None).unwrap().text(), &*lesson.text);
    }
}
