//! The steps that show what the sandbox and Tables show, and the rest of format 5.

use super::{report_on, with_steps};
use crate::lesson::Kind;
use crate::lesson::steps::graph::{GraphLabels, GraphStep};
use crate::lesson::steps::table::TablesTab;
use crate::scene::{Aid, Aids};
use crate::text::Lang;

pub const FIXTURE: &str = include_str!("../../../tests/fixtures/lesson-5.ron");

#[test]
fn a_lesson_of_format_5_opens_whole() {
    let lesson = report_on(FIXTURE).lesson.unwrap();
    let step = |id: &str| &lesson.steps[lesson.index_of(id).unwrap()];
    let table = |id: &str| match &step(id).kind {
        Kind::Table(table) => table.clone(),
        _ => panic!("{id} is no table"),
    };
    assert_eq!(lesson.index_of("hidden"), None);
    let verdict = Aids::default().with(Aid::Verdict);
    assert_eq!(step("afterwards").afterwards, Some(verdict));

    let labels = GraphStep {
        with: GraphLabels::Values,
        given: 2,
    };
    assert!(matches!(step("graph").kind, Kind::Graph(read) if read == labels));
    assert!(matches!(&step("slice").kind, Kind::Plot(plot) if plot.surveys[0].slice == 5));
    assert_eq!(table("long").look.row_width, 12);
    assert_eq!(table("own").extent.ranges[0], 100..=140);
    assert!(table("own").look.is_binary);
    assert_eq!(table("map").look.tab, TablesTab::Plot);
    assert!(table("both").with_twin);
}

#[test]
fn what_came_with_format_5_is_refused_in_an_earlier_one() {
    let lines = report_on(&FIXTURE.replace("format: 5", "format: 4")).lines(Lang::En);
    for name in ["afterwards", "hidden", "Graph", "Table", "slice"] {
        let fault = format!("“{name}” needs format 5");
        assert!(lines.iter().any(|line| line.contains(&fault)), "{name}");
    }
}

#[test]
fn each_limit_has_a_fault_that_names_it() {
    for (kind, fields, cause) in [
        ("Graph", r#"position: "nim 9 19 29""#, "More than 200"),
        ("Graph", r#"position: "hackenbush BR""#, "impartial"),
        (
            "Graph",
            r#"position: "misere nim 2", with: Values"#,
            "normal play",
        ),
        ("Graph", r#"position: "nim 2", given: 201"#, "from 0 to 200"),
        ("Table", r#"game: "nim 3", to: 5"#, "cannot be read"),
        (
            "Table",
            r#"game: "nim _ _", to: 5, ends: [1, 2, 3]"#,
            "has 2, not 3",
        ),
        ("Table", r#"game: "nim", from: 9, to: 5"#, "starts at 9"),
        ("Table", r#"game: "wythoff", to: 3000"#, "holds at most"),
        (
            "Table",
            r#"game: "nim", to: 5, row_width: 0"#,
            "from 1 to 200",
        ),
        ("Table", r#"game: "nim", to: 5, tab: Plt"#, "Did you mean"),
        (
            "Plot",
            r#"games: ["nim _ _"], to: 5, slice: 1"#,
            "third number",
        ),
        (
            "Plot",
            r#"games: ["nim _ _ _"], to: 5, slice: 6"#,
            "from 0 to 5",
        ),
    ] {
        let step = format!(r#"{kind}(id: "a", text: "x", {fields})"#);
        let report = report_on(&with_steps(&step));
        let lines = report.lines(Lang::En).join("\n");
        assert!(report.lesson.is_none(), "{step}");
        assert!(lines.contains(cause), "{step}: {lines}");
    }
}

#[test]
fn a_rule_that_fails_within_its_table_is_a_fault() {
    let failing = FIXTURE.replace("for k in [1, 4]", "for k in [1, 4 + 0 / (n - 120)]");
    assert!(report_on(&failing).lesson.is_none());
}

#[test]
fn a_lesson_of_format_6_opens_whole_and_needs_that_format() {
    let text = include_str!("../../../tests/fixtures/lesson-6.ron");
    let lesson = report_on(text).lesson.unwrap();
    let [Kind::Table(lines), Kind::Table(list)] = [0, 1].map(|index| &lesson.steps[index].kind)
    else {
        panic!("a table is missing");
    };
    assert_eq!(lines.extent.ranges, [1..=6, 0..=30]);
    assert_eq!(lines.look.tab, TablesTab::Runs);
    assert!(list.offers_pattern);

    let faults = report_on(&text.replace("format: 6", "format: 5")).lines(Lang::En);
    for name in ["starts", "ends", "Runs", "pattern"] {
        let fault = format!("“{name}” needs format 6");
        assert!(faults.iter().any(|line| line.contains(&fault)), "{name}");
    }
}
