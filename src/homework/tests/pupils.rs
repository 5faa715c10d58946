//! Pupils' names, and what is recorded of their work.

use super::*;

#[test]
fn exercises_differ_between_pupils_and_not_between_sittings() {
    let homework = Homework::read(EXERCISES).unwrap();
    let positions = |name: &str| {
        let name = PupilName::new(name).unwrap();
        let steps = homework.steps_for(&name, &budget()).unwrap();
        Vec::from_iter(steps.iter().map(|set| set.step.position.clone()))
    };
    assert_eq!(positions("Ada King"), positions(" ada\u{3000} KING"));
    assert_ne!(positions("Ada King"), positions("李明"));
}

#[test]
fn a_first_answer_outlives_restart_and_closing_and_is_one_pupils_own() {
    let home = tempfile::tempdir().unwrap();
    let homework = homework_of(
        r#"Move(id: "m", text: "Win.", position: "nim 1 3", hints: ["Copy."], notes: "Secret")"#,
    );
    let mut sitting = sit(&home, &homework, "Ada");
    assert!(sitting.attempt().step().notes.is_none());
    act(&mut sitting, Attempt::ask_hint);
    play(&mut sitting, "nim 1 2");
    act(&mut sitting, Attempt::restart);
    sitting.spend(Duration::from_secs(7));
    drop(sitting);

    let unanswered = marked(&mut sit(&home, &homework, "Bo"));
    assert_eq!(unanswered[0].grade, Grade::Unanswered);
    let mut sitting = sit(&home, &homework, "ada");
    play(&mut sitting, "nim 1 1");
    // What follows the solution is only looking around.
    act(&mut sitting, Attempt::restart);
    play(&mut sitting, "nim 1 0");
    let step = marked(&mut sitting).remove(0);
    assert_eq!(step.grade, Grade::RightLater);
    assert_eq!(
        [step.record.tries, step.record.hints, step.record.seconds],
        [2, 1, 7]
    );
}

#[test]
fn a_game_is_one_try_and_the_choice_of_who_starts_counts() {
    let home = tempfile::tempdir().unwrap();
    let homework =
        homework_of(r#"Play(id: "p", text: "Win.", position: "nim 1 2", first: Choose)"#);
    let mut sitting = sit(&home, &homework, "Ada");
    for starter in [Starter::Opponent, Starter::Learner] {
        act(&mut sitting, |attempt| {
            attempt.restart();
            if let KindState::Play(state) = &mut attempt.state {
                state.choose_starter(starter, &mut attempt.shared);
            }
        });
    }
    play(&mut sitting, "nim 1 1");
    play(&mut sitting, "nim 0 0");
    let step = marked(&mut sitting).remove(0);
    assert_eq!(step.grade, Grade::RightLater);
    assert_eq!(step.record.tries, 2);
    assert_eq!(step.markings[0].said.say(Lang::En), "Go second");
}

#[test]
fn a_half_filled_table_comes_back_and_lists_only_its_wrong_entries() {
    let label = |sitting: &mut Sitting, heap, outcome| {
        act(sitting, |attempt| {
            if let KindState::Label(state) = &mut attempt.state {
                state.labelling_mut().unwrap().brush = CellLabel::Outcome(outcome);
                state.label((heap, 0), &mut attempt.shared);
            }
        });
    };
    let home = tempfile::tempdir().unwrap();
    let homework = homework_of(r#"Label(id: "l", text: "Fill.", game: "simple-nim _", to: 2)"#);
    let mut sitting = sit(&home, &homework, "Ada");
    label(&mut sitting, 0, Outcome::P);
    label(&mut sitting, 1, Outcome::P);
    assert_eq!(marked(&mut sitting)[0].grade, Grade::Wrong);
    drop(sitting);

    let mut sitting = sit(&home, &homework, "Ada");
    label(&mut sitting, 1, Outcome::N);
    label(&mut sitting, 2, Outcome::N);
    let step = marked(&mut sitting).remove(0);
    assert_eq!(step.grade, Grade::RightLater);
    assert_eq!(step.markings.len(), 1);
    assert_eq!(position_shown(&step.markings[0]), "simple-nim 1");
}

#[test]
fn only_the_game_that_opens_a_lesson_is_a_warm_up() {
    let home = tempfile::tempdir().unwrap();
    let homework = homework_of(
        r#"
        Play(id: "a", text: "Win.", position: "nim 1 2"),
        Play(id: "b", text: "Win.", position: "nim 1 3"),
        "#,
    );
    let steps = marked(&mut sit(&home, &homework, "Ada"));
    assert!(steps[0].record.warm_up);
    assert!(!steps[1].record.warm_up);
}

#[test]
fn padding_and_invisible_characters_make_no_other_pupil() {
    let key = |name: &str| PupilName::new(name).unwrap().key();
    assert_eq!(key("王\u{3000}芳"), key("王芳"));
    assert_eq!(key("\u{202e}Ada\u{200b} King"), key("ada king"));
    assert_ne!(key("Ann A"), key("Anna"));
}

#[test]
fn a_files_name_is_safe_on_windows() {
    let stem = name::file_stem("..con.a/b?", "Nim: \"1\"*. ");
    assert_eq!(stem, "con a b - Nim 1");
    assert_eq!(name::file_stem("???", "x"), "_ - x");
    assert!(PupilName::new(" \t").is_err());
}
