//! Whatever is on screen can be presented, and added to a lesson.

use std::collections::HashMap;
use std::fs;
use std::mem::discriminant;
use std::path::Path;
use std::sync::Arc;

use egui::Key;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::{Command, ScreenId};
use crate::app::launch::Opening;
use crate::app::screens::PracticeScreen;
use crate::files::ron_reader::quote;
use crate::games::{EXAMPLES, REGISTRY, parse, parse_with};
use crate::lesson::steps::graph::GraphLabels;
use crate::lesson::steps::table::TablesTab;
use crate::lesson::{Kind, Lesson, Slide, Step, StepOutline, Subject, check, read_sound};
use crate::play::Question;
use crate::scene::Aids;
use crate::tables::surveys_around;
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Limits};

/// The lesson that has each kind of exhibit.
pub fn lesson_of_exhibits() -> Arc<Lesson> {
    let text = include_str!("../../../../tests/fixtures/lesson-5.ron");
    Arc::new(read_sound(text).unwrap())
}

/// The step that `outline` becomes in a lesson, which must pass `check` without a warning.
fn checked(outline: &StepOutline) -> Arc<Step> {
    let mut rules = String::new();
    for (name, source) in &outline.scripts {
        rules += &format!("{}: {},", quote(name), quote(source));
    }
    let mut fields = String::new();
    for field in &outline.fields {
        fields += &format!("{}: {},", field.name, field.ron);
    }
    let kind = outline.kind;
    let step = format!(r#"{kind}(id: "a", {fields})"#);
    let text =
        format!(r#"Lesson(format: 5, id: "a", title: "A", rules: {{{rules}}}, steps: [{step}])"#);
    let budget = Budget::new(Limits::default());
    let report = check(Path::new("a.ron"), &text, &mut HashMap::new(), &budget);
    assert!(
        report.faults.is_empty(),
        "{text}\n{:?}",
        report.lines(Lang::En)
    );
    assert_eq!(report.warning_lines(Lang::En), [""; 0], "{text}");

    let step = report.lesson.unwrap().steps[0].clone();
    assert_ne!(step.text.say(Lang::En), step.text.say(Lang::Zh));
    assert!(step.title.is_some());
    step
}

fn outline_in_front(driver: &mut Driver) -> Result<StepOutline, Msg> {
    let app = driver.app_mut();
    app.screens.in_front(&app.cx).outline()
}

fn added(driver: &mut Driver) -> Arc<Step> {
    checked(&outline_in_front(driver).unwrap())
}

fn slide(driver: &Driver) -> &Slide {
    driver.app().screens.presenter.as_ref().unwrap().slide()
}

/// The step that F5 presents. The presenter is left again.
fn presented(driver: &mut Driver) -> Arc<Step> {
    driver.key(Key::F5);
    let step = slide(driver).attempt.shared.step.clone();
    driver.key(Key::Escape);
    step
}

fn table_of(game: &str, from: &str, to: &str) -> Driver {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    // The new game keeps the old range for a moment, and boards take too long over that.
    driver.enter(&msg!("table-to"), to);
    driver.enter(&msg!("table-game"), game);
    driver.enter(&msg!("table-from"), from);
    driver.enter(&msg!("table-to"), to);
    driver
}

#[test]
fn every_tab_of_every_games_sandbox_makes_a_sound_step() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    for game in REGISTRY {
        let position = game.example().unwrap();
        driver.command(Command::Explore(position.clone()));
        let board = added(&mut driver);
        assert!(matches!(board.kind, Kind::Read(_)));
        assert_eq!(board.position.as_ref(), Some(&position));
        assert_eq!(board.show, Aids::default());

        for tab in [msg!("plot"), msg!("thermograph"), msg!("compare")] {
            if driver.has_control(&tab) {
                driver.press_tab(&tab);
                added(&mut driver);
            }
        }
        if driver.has_control(&msg!("game-graph-view")) {
            driver.press_tab(&msg!("game-graph-view"));
            match outline_in_front(&mut driver) {
                Ok(outline) => assert!(matches!(checked(&outline).kind, Kind::Graph(_))),
                Err(cause) => assert!(driver.shows(&cause), "{}", game.id),
            }
        }
    }
}

#[test]
fn a_plot_is_read_back_with_the_same_positions() {
    let others = ["misere nim 2 3", "nim 1 2 3", "kayles 3 4", "wythoff 900 7"];
    let examples = REGISTRY.iter().map(|game| game.example().unwrap());
    for position in examples.chain(others.map(|text| parse(text).unwrap())) {
        for survey in surveys_around(&position) {
            let step = checked(&StepOutline::of_plot(std::slice::from_ref(&survey)).unwrap());
            let Kind::Plot(plot) = &step.kind else {
                panic!("{position} gave no plot");
            };
            let read = &plot.surveys[0];
            assert_eq!(read.chart, survey.chart);
            assert_eq!(read.to, survey.to);
            assert_eq!(read.position((2, 5)), survey.position((2, 5)), "{position}");
        }
    }
}

#[test]
fn a_plot_keeps_the_slice_that_was_chosen() {
    let mut driver = sandbox(Lang::En, "nim 1 2 3");
    driver.press_tab(&msg!("plot"));
    driver.press(&msg!("slice-more"));
    for step in [added(&mut driver), presented(&mut driver)] {
        assert!(matches!(&step.kind, Kind::Plot(plot) if plot.surveys[0].slice == 4));
    }
}

#[test]
fn a_graph_keeps_its_labels_and_a_clicker_gives_the_rest() {
    let mut driver = sandbox(Lang::En, "nim 2 3");
    driver.press_tab(&msg!("game-graph-view"));
    driver.choose(&msg!("chart-values"), &msg!("label-next"));
    for step in [added(&mut driver), presented(&mut driver)] {
        let Kind::Graph(labels) = step.kind else {
            panic!("the step is no graph");
        };
        assert_eq!(labels.with, GraphLabels::Values);
        assert_eq!(labels.given, 1);
    }
    driver.key(Key::F5);
    assert!(driver.shows_words("has no move"), "{}", driver.texts());
    driver.key(Key::End);
    assert!(
        driver.shows_words("The least that is missing is 1."),
        "{}",
        driver.texts()
    );
}

#[test]
fn a_comparison_is_shown_as_its_difference() {
    let mut driver = sandbox(Lang::En, "hackenbush BR");
    driver.press_tab(&msg!("compare"));
    driver.enter(&msg!("compare-with"), "1/4");
    for step in [added(&mut driver), presented(&mut driver)] {
        assert_eq!(step.card.as_ref().unwrap().plain(Lang::En), "G > H");
        assert_eq!(step.position.as_ref().unwrap().parts.len(), 2);
    }
}

#[test]
fn a_table_keeps_its_range_and_its_look() {
    let mut driver = table_of("kayles", "3", "12");
    driver.choose(&msg!("binary"), &msg!("beside-misere"));
    for (name, tab) in [
        (msg!("series-p"), TablesTab::Losing),
        (msg!("plot"), TablesTab::Plot),
        (msg!("table"), TablesTab::Table),
    ] {
        driver.press_tab(&name);
        for step in [added(&mut driver), presented(&mut driver)] {
            let Kind::Table(table) = &step.kind else {
                panic!("the step is no table");
            };
            assert_eq!(table.extent.ranges[0], 3..=12);
            assert_eq!(table.look.tab, tab);
            assert!(table.look.is_binary && table.with_twin);
        }
    }
}

#[test]
fn any_game_of_tables_makes_a_sound_step() {
    for game in [
        "wythoff",
        "misere nim _ _",
        "bash(_) 10",
        "cram 2x",
        "turtles",
        "rule(half)",
    ] {
        let mut driver = table_of(game, "1", "6");
        assert!(matches!(added(&mut driver).kind, Kind::Table(_)), "{game}");
    }
}

#[test]
fn while_the_game_is_mistyped_the_table_on_screen_is_added() {
    let mut driver = table_of("kayles", "0", "20");
    driver.enter(&msg!("table-game"), "kayls(");
    assert!(matches!(&added(&mut driver).kind, Kind::Table(table) if table.game == "kayles"));
}

#[test]
fn a_rule_from_a_file_is_carried_without_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my_rule.rhai");
    fs::write(&path, EXAMPLES[0].1).unwrap();
    let mut driver = table_of(&format!("rule({})", path.display()), "0", "20");
    let table = outline_in_front(&mut driver).unwrap();
    let scripts = driver.app().cx.scripts(None);
    let text = format!("rule({}) 7", path.display());
    let position = parse_with(&text, &scripts).unwrap();
    let board = StepOutline::of_board(&position, None);
    let plot = StepOutline::of_plot(&surveys_around(&position)[..1]).unwrap();

    let folder_name = folder
        .path()
        .file_name()
        .unwrap()
        .to_str()
        .unwrap()
        .to_owned();
    drop(folder);
    for outline in [table, board, plot] {
        checked(&outline);
        assert_eq!(Vec::from_iter(outline.scripts.keys()), ["my_rule.rhai"]);
        assert!(!format!("{outline:?}").contains(&folder_name));
    }
}

#[test]
fn a_clicker_turns_the_pages_of_a_long_table() {
    let mut driver = table_of("kayles", "0", "1000");
    driver.key(Key::F5);
    driver.key(Key::End);
    let pages = slide(&driver).reveals_shown();
    assert!((2..10).contains(&pages), "{pages}");
    driver.key(Key::Escape);

    driver.enter(&msg!("table-to"), "20");
    driver.key(Key::F5);
    driver.key(Key::End);
    assert_eq!(slide(&driver).reveals_shown(), 0);
}

#[test]
fn an_exercise_of_any_kind_is_presented_and_added() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let questions = Question::ALL.map(|question| (Subject::Game(REGISTRY[0]), Some(question)));
    for (subject, question) in questions.into_iter().chain([(Subject::Disguises, None); 4]) {
        let app = driver.app_mut();
        app.screens.practice = Some(PracticeScreen::new(&app.cx, subject, question));
        driver.command(Command::Go(ScreenId::Practice));
        let asked = driver.attempt().shared.step.clone();
        for step in [added(&mut driver), presented(&mut driver)] {
            assert_eq!(discriminant(&step.kind), discriminant(&asked.kind));
            assert_eq!(step.text, asked.text);
            assert_eq!(step.card, asked.card);
            assert_eq!(step.position, asked.position);
        }
    }
}

#[test]
fn every_exhibit_can_be_exported() {
    let lesson = lesson_of_exhibits();
    let mut driver = Driver::new(Lang::En, Opening::Course);
    for (index, step) in lesson.steps.iter().enumerate() {
        driver.open_at_step(&lesson, index);
        driver.check_controls();
        let app = driver.app_mut();
        let pictures = app.screens.in_front(&app.cx).pictures();
        assert!(!pictures.is_empty(), "{}", step.id);
    }
}
