//! What the pupil's screen calls right, the teacher's engine does too.

use super::*;

/// Gives one right answer, or the next right entry.
fn answer_rightly(attempt: &mut Attempt) {
    let shared = &mut attempt.shared;
    match &mut attempt.state {
        KindState::Predict(state) => state.predict(shared.outcome().unwrap(), shared),
        KindState::Choice(state) => {
            let right = state.options.iter().position(|option| option.right);
            state.choose(right.unwrap(), shared);
        }
        KindState::Number(step) => {
            let answer = step.right_answer(shared).unwrap();
            step.enter(&answer, shared).unwrap();
        }
        KindState::Sort(state) => {
            let sorting = state.sorting().unwrap();
            let bin = sorting.cards[sorting.current().unwrap()].right_bins[0];
            state.place(bin, shared);
        }
        KindState::Point(state) => state.point(state.unfound().unwrap().mark, shared),
        KindState::Proof(state) => state.lay(state.next_card().unwrap(), shared),
        KindState::Label(state) => {
            let labelling = state.labelling_mut().unwrap();
            let cell = labelling.table.cells[labelling.next_to_present().unwrap()].clone();
            labelling.brush = cell.label;
            state.label(cell.at, shared);
        }
        KindState::Guess(state) => {
            state.wording = Wording::Parts;
            state.draft = state.guess.answer();
            state.test();
        }
        KindState::Defend(state) if state.onward().is_some() => state.go_on(shared),
        KindState::Defend(state) if state.is_move_found() => {
            let mut reasons = state.case().reasons.iter();
            let sound = reasons.position(|reason| reason.flaw.is_none());
            state.give_reason(sound.unwrap(), shared);
        }
        _ => {
            let now = shared.game.as_ref().unwrap().now();
            let winning = now.analysis().unwrap().moves_for(now.player).next();
            let chosen = winning.unwrap().clone();
            shared.play(&chosen);
        }
    }
}

#[test]
fn the_teachers_engine_agrees_with_the_pupils_on_every_kind_of_step() {
    let home = tempfile::tempdir().unwrap();
    let homework = homework_of(
        r#"
        Predict(id: "1", text: "?", position: "misere nim 1 1"),
        Move(id: "2", text: "?", position: "domineering 2x2", side: Right),
        Play(id: "3", text: "?", position: "kayles 4"),
        Choice(id: "4", text: "?", options: [(text: "a"), (text: "b", right: true)]),
        Number(id: "5", text: "?", position: "hackenbush BRR", ask: Value),
        Number(id: "6", text: "?", position: "nim 3 5 7", ask: WinningMoves),
        Number(id: "7", text: "?", ask: Answer(42)),
        Sort(id: "8", text: "?", positions: ["nim 1 1", "nim 1 2"]),
        Sort(id: "9", text: "?", kinds: [(id: "a", text: "a"), (id: "b", text: "b")],
            items: [(text: "x", kinds: ["b"])]),
        Label(id: "10", text: "?", game: "wythoff _ _", to: 3, with: Sieve),
        Guess(id: "11", text: "?", game: "simple-nim _", to: 12,
            answer: [(of: First, is: MultipleOf(Number(4)))]),
        Point(id: "12", text: "?", position: "nim 2 4 5", among: Columns, answer: Unbalanced,
            all: true),
        Point(id: "13", text: "?", position: "nim 2 4", among: Heaps, answer: Places([Heap(1)])),
        "#,
    );
    let proving = read_sound(include_str!("../../../tests/fixtures/lesson-4.ron")).unwrap();
    let proving = Homework::new("Proofs", Tasks::of_lesson(&proving).unwrap()).unwrap();
    for homework in [homework, Arc::new(proving)] {
        let mut sitting = sit(&home, &homework, "Ada");
        let mut answered = Vec::new();
        for (index, step) in sitting.steps().iter().enumerate() {
            sitting.go_to(index);
            settle(&mut sitting);
            if step.is_task() && !sitting.attempt().awaits_starter() {
                answered.push(step.id.clone());
                while !sitting.attempt().shared.solved {
                    act(&mut sitting, answer_rightly);
                }
            }
        }
        for step in marked(&mut sitting) {
            let id = &step.record.id;
            assert!(
                step.grade == Grade::RightAtFirst || !answered.contains(id),
                "{id}"
            );
        }
    }
}
