//! Talks driven as a clicker drives them, without a window.

mod games;

use std::sync::Arc;

use super::plan::Disclosure::{Aids, Answer, Moves, Reason, Reveal, Then, Verdict};
use super::plan::WHOLE;
use super::{Click, Slide, Talk};
use crate::games::parse;
use crate::lesson::steps::{Goal, KindState};
use crate::lesson::{Prose, course, read_sound};
use crate::math::Player;
use crate::play::{Computer, Match};
use crate::scene::{self, Aid};
use crate::text::{Msg, msg};

/// The most presses that a built-in lesson may take.
const MOST_PRESSES: usize = 60;

impl Talk {
    /// Runs the clock until nothing more happens. It stands still while a search runs.
    fn settle(&mut self) {
        let mut now = 0.0;
        while self.tick(now) {
            if !self.slide().attempt.game().is_some_and(Match::is_thinking) {
                now += 1.0;
            }
            std::thread::yield_now();
        }
    }

    fn click(&mut self, click: Click) {
        self.press(click);
        self.settle();
    }

    fn forward(&mut self) {
        self.click(Click::Forward);
    }

    fn back(&mut self) {
        self.click(Click::Back);
    }

    fn offers(&self, words: &Msg) -> bool {
        self.words_for(Click::Forward).as_ref() == Some(words)
    }
}

fn talk_of_game(text: &str, computer: Option<Computer>) -> Talk {
    fastrand::seed(7);
    let game = Match::new(parse(text).unwrap(), Player::Left, computer);
    let mut talk = Talk::of_slide(Slide::of_game(game, None));
    talk.settle();
    talk
}

fn talk_of_steps(steps: &[&str]) -> Talk {
    fastrand::seed(7);
    let steps = steps.join(", ");
    let text = format!(r#"Lesson(format: 5, id: "a", title: "A", steps: [{steps}])"#);
    let mut talk = Talk::of_lesson(Arc::new(read_sound(&text).unwrap()), 0);
    talk.settle();
    talk
}

fn filled_cells(talk: &Talk) -> usize {
    let KindState::Label(state) = &talk.slide().attempt.state else {
        panic!("the slide has no table");
    };
    let filled = &state.labelling().unwrap().filled;
    filled.iter().filter(|&&filled| filled).count()
}

#[test]
fn forward_alone_gives_every_lesson_in_sixty_presses() {
    let mut longest = 0;
    for lesson in course() {
        fastrand::seed(7);
        let mut talk = Talk::of_lesson(lesson.clone(), 0);
        talk.settle();
        let mut presses = vec![0; lesson.steps.len()];
        while !talk.is_at_end() && presses[talk.index()] <= MOST_PRESSES {
            presses[talk.index()] += 1;
            talk.forward();
        }
        let total: usize = presses.iter().sum();
        println!("{}: {total} {presses:?}", lesson.id);
        longest = longest.max(total);
    }
    assert!(longest <= MOST_PRESSES, "a lesson takes {longest} presses");
}

#[test]
fn every_question_of_the_course_has_an_answer_to_present() {
    for lesson in course() {
        for (index, step) in lesson.steps.iter().enumerate() {
            if step.goal() != Goal::Answer {
                continue;
            }
            let mut talk = Talk::of_lesson(lesson.clone(), index);
            talk.forward();
            let attempt = &talk.slide().attempt;
            let words = attempt.state.as_dyn().answer_in_words(&attempt.shared);
            let is_shown = attempt.shared.solved || words.is_some();
            assert!(is_shown, "{}: {}", lesson.id, step.id);
        }
    }
}

#[test]
fn a_lone_game_gives_its_verdict_its_moves_and_then_its_reason_a_step_at_a_time() {
    let mut talk = talk_of_game("nim 3 4 5", None);
    let shown = |talk: &Talk| {
        let aids = talk.slide().aids();
        [Aid::Verdict, Aid::Moves, Aid::Xor].map(|aid| aids.has(aid))
    };
    assert_eq!(shown(&talk), [false; 3]);
    talk.back();
    assert_eq!(shown(&talk), [true, false, false]);
    talk.forward();
    assert_eq!(shown(&talk), [true, true, false]);
    talk.forward();
    assert_eq!(shown(&talk), [true; 3]);
    let explanation = talk.slide().analysis().unwrap().explanation.clone();
    let idea = Prose::Engine(explanation.idea.text.clone());
    assert_eq!(talk.slide().commentary().lines[0], idea);

    talk.click(Click::RevealAll);
    let mut expected = vec![Verdict, Moves];
    expected.extend((0..=explanation.steps.len()).map(Reason));
    assert_eq!(talk.slide().disclosed(), expected);
    for _ in &expected {
        talk.back();
    }
    assert_eq!(shown(&talk), [false; 3]);
}

#[test]
fn a_table_gives_two_cells_and_then_the_rest_and_comes_back_whole() {
    let mut talk = talk_of_steps(&[
        r#"Label(id: "l", text: "x", game: "nim _ _", to: 2, with: Values, then: "y")"#,
        r#"Plot(id: "p", text: "x", games: ["nim _ _"], to: 2, chart: Values, then: "y")"#,
    ]);
    for count in [0, 1, 2, 9] {
        assert_eq!(filled_cells(&talk), count);
        assert!(talk.slide().disclosed().is_empty());
        talk.forward();
    }
    assert_eq!(talk.slide().disclosed(), [Then]);
    talk.back();
    talk.back();
    assert_eq!(filled_cells(&talk), 2);
    talk.click(Click::RevealAll);
    talk.forward();
    assert_eq!(talk.index(), 1);
    assert_eq!(talk.slide().reveals_shown(), WHOLE);
}

#[test]
fn a_plot_comes_in_one_press_and_is_a_secret_until_then() {
    let mut talk = talk_of_steps(&[
        r#"Plot(id: "a", text: "x", games: ["wythoff _ _"], to: 20, then: "y")"#,
        r#"Plot(id: "b", text: "x", games: ["nim _ _"], to: 20)"#,
    ]);
    assert!(!talk.has_shown_whole(0));
    assert!(talk.offers(&msg!("talk-points")));
    talk.forward();
    assert_eq!(talk.slide().disclosed(), [Reveal(WHOLE)]);
    assert!(!talk.has_shown_whole(1));
    talk.go_to(1);
    assert!(talk.has_shown_whole(0));
}

#[test]
fn p_squares_come_in_three_presses_and_only_once() {
    let fields = r#"text: "x", position: "wythoff 3 4", view: Board, show: [Groups], then: "y""#;
    let mut talk = talk_of_steps(&[
        &format!(r#"Read(id: "a", {fields})"#),
        &format!(r#"Read(id: "b", {fields})"#),
    ]);
    assert_eq!(talk.slide().reveals_shown(), 0);
    talk.click(Click::RevealAll);
    let expected = [Reveal(1), Reveal(2), Reveal(WHOLE), Then];
    assert_eq!(talk.slide().disclosed(), expected);
    talk.forward();
    assert_eq!(talk.slide().reveals_shown(), WHOLE);
}

#[test]
fn a_picture_whose_text_says_all_is_whole_from_the_start() {
    for step in [
        r#"Plot(id: "p", text: "x", games: ["simple-nim _"], to: 6)"#,
        r#"Read(id: "r", text: "x", position: "wythoff 3 4", view: Board, show: [Groups])"#,
    ] {
        let mut talk = talk_of_steps(&[step]);
        assert_eq!(talk.slide().reveals_shown(), WHOLE);
        talk.forward();
        assert!(talk.is_at_end());
    }
}

#[test]
fn an_answer_is_followed_by_just_what_the_author_has_chosen() {
    let after = |aids: &str| {
        let fields = r#"id: "p", text: "x", position: "nim 3 4 5", then: "y""#;
        let mut talk = talk_of_steps(&[&format!("Predict({fields}, afterwards: {aids})")]);
        assert!(!talk.slide().aids().has(Aid::Xor));
        talk.click(Click::RevealAll);
        talk
    };
    let verdict_alone = scene::Aids::default().with(Aid::Verdict);
    let talk = after("[]");
    assert_eq!(talk.slide().disclosed(), [Verdict, Then]);
    assert_eq!(talk.slide().aids(), verdict_alone);

    let talk = after("[Xor]");
    assert_eq!(talk.slide().disclosed(), [Verdict, Aids, Then]);
    assert_eq!(talk.slide().aids(), verdict_alone.with(Aid::Xor));

    assert!(after("[Reason]").slide().disclosed().contains(&Reason(1)));
}

#[test]
fn challenges_are_skipped_and_a_slide_comes_back_as_it_was_left() {
    let mut talk = talk_of_steps(&[
        r#"Read(id: "a", text: "x", card: "x")"#,
        r#"Point(id: "b", text: "x", position: "nim 1 2", then: "y",
            among: Heaps, answer: Winning)"#,
        r#"Predict(id: "c", text: "x", position: "nim 1 2", challenge: true)"#,
        r#"Read(id: "d", text: "x", card: "x")"#,
    ]);
    for _ in 0..3 {
        talk.forward();
    }
    assert_eq!(talk.index(), 3);
    talk.back();
    assert_eq!(talk.slide().disclosed(), [Answer, Then]);
    talk.back();
    assert_eq!(talk.index(), 0);

    talk.includes_extras = true;
    talk.forward();
    talk.forward();
    assert_eq!(talk.index(), 2);
}
