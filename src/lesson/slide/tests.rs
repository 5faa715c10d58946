//! Slides driven as a clicker drives them, without a window.

use super::Slide;
use super::plan::Disclosure::{Moves, Reason, Reveal, Then, Verdict};
use crate::games::parse;
use crate::lesson::steps::{Goal, KindState, PickDirection};
use crate::lesson::{Prose, course, read_sound};
use crate::math::Player;
use crate::play::Match;
use crate::scene::{Aid, Aids};

fn slide_of_game(text: &str) -> Slide {
    fastrand::seed(7);
    let mut game = Match::new(parse(text).unwrap(), Player::Left, None);
    game.settle();
    Slide::of_game(game, None)
}

fn slide_of_step(step: &str) -> Slide {
    fastrand::seed(7);
    let text = format!(r#"Lesson(format: 1, id: "a", title: "A", steps: [{step}])"#);
    let mut slide = Slide::of_step(&read_sound(&text).unwrap(), 0);
    while slide.tick(0.0) {}
    slide
}

fn filled_cells(slide: &Slide) -> usize {
    let KindState::Label(state) = &slide.attempt.state else {
        panic!("the slide has no table");
    };
    let filled = &state.labelling().unwrap().filled;
    filled.iter().filter(|&&filled| filled).count()
}

#[test]
fn the_verdict_comes_first_then_the_moves_then_the_reason_a_step_at_a_time() {
    let mut slide = slide_of_game("nim 3 4 5");
    assert_eq!(slide.aids(), Aids::default());
    assert!(slide.commentary().lines.is_empty());

    let mut seen = Vec::new();
    while slide.forward() {
        seen.push([Aid::Verdict, Aid::Moves, Aid::Xor].map(|aid| slide.aids().has(aid)));
    }
    let explanation = slide.analysis().unwrap().explanation.clone();
    let mut expected = vec![Verdict, Moves];
    expected.extend((0..=explanation.steps.len()).map(Reason));
    assert_eq!(slide.disclosed(), expected);
    assert_eq!(
        seen[..3],
        [[true, false, false], [true, true, false], [true; 3]]
    );

    let mut steps_back = 0;
    while slide.back() {
        steps_back += 1;
    }
    assert_eq!(steps_back, expected.len());
    assert_eq!(slide.aids(), Aids::default());
}

#[test]
fn the_first_reason_is_the_idea() {
    let mut slide = slide_of_game("nim 3 4 5");
    while slide.disclosed().last() != Some(&Reason(0)) {
        assert!(slide.forward());
    }
    let idea = slide.analysis().unwrap().explanation.idea.text.clone();
    assert_eq!(slide.commentary().lines[0], Prose::Engine(idea));
}

#[test]
fn a_move_hides_the_analysis_and_can_be_taken_back() {
    let mut slide = slide_of_game("nim 3 4 5");
    assert!(slide.forward());
    assert!(slide.pick(PickDirection::Down));
    assert!(slide.pick(PickDirection::Down));
    assert!(slide.forward());
    slide.tick(0.0);
    assert_eq!(slide.about.as_ref().unwrap().to_string(), "nim 1 4 5");
    assert!(slide.disclosed().is_empty());
    assert!(slide.back());
    assert!(!slide.back());
}

#[test]
fn every_question_of_the_course_has_an_answer_to_present() {
    for lesson in course() {
        for (index, step) in lesson.steps.iter().enumerate() {
            if step.goal() != Goal::Answer {
                continue;
            }
            let mut slide = Slide::of_step(lesson, index);
            while slide.tick(0.0) {}
            slide.forward();
            let shared = &slide.attempt.shared;
            let words = slide.attempt.state.as_dyn().answer_in_words(shared);
            let is_shown = shared.solved || words.is_some();
            assert!(is_shown, "{}: {}", lesson.id, step.id);
        }
    }
}

#[test]
fn tables_fill_a_cell_at_a_time() {
    let step = r#"Label(id: "l", text: "x", game: "nim _ _", to: 2, with: Values, then: "y")"#;
    let mut slide = slide_of_step(step);
    for count in 0..=9 {
        assert_eq!(filled_cells(&slide), count);
        assert!(slide.disclosed().is_empty());
        assert!(slide.forward());
    }
    assert_eq!(slide.disclosed(), [Then]);
    assert!(slide.back());
    assert!(slide.back());
    assert_eq!(filled_cells(&slide), 8);
}

#[test]
fn a_slide_counts_the_reveals_of_its_board() {
    let step = r#"Read(id: "r", text: "x", position: "wythoff 3 4", view: Board, show: [Groups])"#;
    let mut slide = slide_of_step(step);
    while slide.forward() {}
    // The board runs from 0 to 5, so it has (0, 0), (1, 2), (2, 1), (3, 5) and (5, 3).
    assert_eq!(slide.disclosed(), [Reveal; 5]);
}

#[test]
fn a_slide_counts_the_reveals_of_its_plot() {
    let mut slide = slide_of_step(r#"Plot(id: "p", text: "x", games: ["simple-nim _"], to: 6)"#);
    let KindState::Plot(state) = &slide.attempt.state else {
        panic!("the slide has no plot");
    };
    while state.surveys.jobs()[0].job.result().is_none() {
        std::thread::yield_now();
    }
    while slide.forward() {}
    assert_eq!(slide.reveals_shown(), 7);
}
