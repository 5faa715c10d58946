//! Reading and marking files that have been handed in.

use super::*;

#[test]
fn the_fixtures_are_known_and_read() {
    let answers = include_str!("../../../tests/fixtures/answers-1.ron");
    assert_eq!(FileKind::of(RESULTS), FileKind::Results);
    assert_eq!(FileKind::of(EXERCISES), FileKind::Homework);
    assert_eq!(FileKind::of(answers), FileKind::Answers);
    assert_eq!(
        store::decode::<KeptAnswers>(answers).unwrap().steps.len(),
        1
    );
    assert_eq!(
        grades(&book_of_texts(&[RESULTS])).join(" "),
        "right right-later wrong wrong right right-later right-later right right unanswered"
    );
}

#[test]
fn a_lost_game_shows_the_move_that_lost_it() {
    let book = book_of_texts(&[RESULTS]);
    let marking = &book.sheets[0].columns()[2].markings[0];
    assert_eq!(position_shown(marking), "simple-nim 7");
    assert!(marking.said.say(Lang::En).contains("Take 2"));
    assert!(
        marking
            .correction
            .as_ref()
            .unwrap()
            .say(Lang::En)
            .contains("Take 3")
    );
}

#[test]
fn an_illegal_move_is_wrong_even_if_it_would_win() {
    let cheated = RESULTS.replace("to: \"wythoff 4 5\"", "to: \"wythoff 1 2\"");
    let book = book_of_texts(&[&cheated]);
    let marking = &book.sheets[0].columns()[1].markings[0];
    assert_eq!(marking.verdict, Verdict::Wrong);
    assert!(marking.said.say(Lang::En).contains("not legal"));
}

#[test]
fn a_rule_is_neither_read_from_disk_nor_taken_from_another_file() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml");
    let on_disk = RESULTS.replace("rule(half)", &format!("rule({})", script.display()));
    let book = book_of_texts(&[&on_disk.replace('\\', "/")]);
    assert_eq!(grades(&book)[4], "unknown");

    let other_rule = RESULTS.replace("1..=n / 2", "1..=n");
    let book = book_of_texts(&[RESULTS, &other_rule]);
    let rows = book.sheets[0].rows.iter();
    let grades: Vec<_> = rows.map(|row| row.hand_in.steps[4].grade).collect();
    assert_eq!(grades, [Grade::RightAtFirst, Grade::Wrong]);
}

#[test]
fn a_second_hand_in_stands_beside_the_first_and_a_copy_counts_once() {
    let earlier = RESULTS.replace("1798800000", "1798700000");
    let other = RESULTS.replace("李明", "Ada");
    let copy = RESULTS.replace('\n', "\r\n");
    let book = book_of_texts(&[RESULTS, &earlier, &other, &copy]);
    let sheet = &book.sheets[0];
    let names = sheet.rows.iter().map(|row| row.name().say(Lang::En));
    assert_eq!(Vec::from_iter(names), ["Ada", "李明", "李明 (2)"]);
    assert!(sheet.rows[1].hand_in.path.ends_with("1.ron"));
    assert_eq!(sheet.mistakes[0].rows, [0, 1]);
}

#[test]
fn a_move_that_gives_up_a_draw_is_wrong() {
    let graph = "graph(a>b b>a a>c c>d)";
    for (to, verdict) in [("b", Verdict::Right), ("c", Verdict::Wrong)] {
        let text = RESULTS.replace("wythoff 4 6", &format!("{graph} a"));
        let text = text.replace("wythoff 4 5", &format!("{graph} {to}"));
        let book = book_of_texts(&[&text]);
        assert_eq!(book.sheets[0].columns()[1].markings[0].verdict, verdict);
    }
}

#[test]
fn a_warm_up_counts_in_no_total_and_its_mistakes_come_last() {
    assert_eq!(book_of_texts(&[RESULTS]).sheets[0].rows[0].total(), "4/10");
    let text = RESULTS.replace("id: \"game\",", "id: \"game\", warm_up: true,");
    let book = book_of_texts(&[&text]);
    let sheet = &book.sheets[0];
    assert_eq!(sheet.rows[0].total(), "4/9");
    assert_eq!(sheet.mistakes.last().unwrap().column, 2);
    let words = sheet.columns()[2].grade_in_words();
    assert_eq!(words.say(Lang::En), "Wrong (warm-up)");
}
