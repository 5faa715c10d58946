//! Tables, periods, guesses, game graphs and surveys, against the solver and against known results.

use num_bigint::BigUint;

use super::*;
use crate::explain::analyse;
use crate::figure::Geometry;
use crate::games::{Scripts, parse};
use crate::math::{Period, Player};
use crate::rules::Chart;
use crate::text::Lang;
use crate::work::{Budget, Limits};

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn family(text: &str) -> Family {
    Family::read(text, &Scripts::default()).unwrap()
}

fn game_graph(text: &str) -> Option<GameGraph> {
    GameGraph::of(&parse(text).unwrap(), &budget()).unwrap()
}

/// The points of the last series in a survey's plot.
fn plotted(template: &str, chart: Chart, slice: u32) -> Vec<[f64; 2]> {
    let survey = Survey {
        family: Family::read_blanks(template, &Scripts::default()).unwrap(),
        chart,
        to: 3,
        slice,
    };
    let Ok(SurveyResult::Plot(mut plot)) = survey.run(&Budget::brief()) else {
        panic!("no plot")
    };
    plot.series.pop().unwrap().points
}

#[test]
fn a_table_agrees_with_the_solver() {
    for (text, count) in [
        ("kayles", 7),
        ("misere dawson", 7),
        ("divisor", 6),
        ("wythoff", 49),
        ("nim _ _", 49),
        ("ruler", 6),
        ("chomp", 36),
        ("fibonacci", 7),
        ("euclid", 49),
    ] {
        let extent = Extent::new(family(text), &[0], &[6]).unwrap();
        let mut seen = 0;
        let check = |place: &[u32], entry: TableEntry| {
            let analysis = analyse(&extent.family.member(place).unwrap(), &budget());
            assert_eq!(analysis.known(), Some(entry.outcome), "{text} {place:?}");
            assert_eq!(
                analysis.grundy,
                entry.grundy.map(BigUint::from),
                "{text} {place:?}"
            );
            seen += 1;
            Ok(())
        };
        Tabulator::new(&extent).entries(&budget(), check).unwrap();
        assert_eq!(seen, count, "{text}");
    }
}

#[test]
fn a_table_needs_a_game_that_lacks_its_numbers() {
    for text in ["kayles 3", "graph(a>b)", "", "bash"] {
        assert!(Family::read(text, &Scripts::default()).is_err(), "{text}");
    }
}

#[test]
fn a_period_is_proved_only_by_a_theorem() {
    let period = |length, start, saltus| {
        Some(Period {
            length,
            start,
            saltus,
        })
    };
    // Kayles: Guy and Smith. Dawson's chess: OEIS A002187.
    for (text, to, expected, proved) in [
        ("kayles", None, period(12, 71, 0), true),
        ("dawson", None, period(34, 52, 0), true),
        ("subtract(2,4,7)", None, period(3, 8, 0), true),
        ("subtract(2,4,7)", Some(17), period(3, 8, 0), true),
        ("subtract(2,4,7)", Some(16), None, false),
        ("bash(5)", None, period(6, 0, 0), true),
        ("lasker", None, period(4, 1, 4), false),
        ("grundy", Some(12), period(3, 3, 0), false),
        ("grundy", None, None, false),
        ("misere bash(2)", None, period(3, 0, 0), false),
    ] {
        let report = find_period(&family(text), to, &budget()).unwrap();
        assert_eq!(report.period, expected, "{text}");
        assert_eq!(report.proof.is_some(), proved, "{text}");
    }
}

#[test]
fn a_guess_gets_its_smallest_counterexample() {
    for (game, guess, wanted) in [
        ("bash(3)", "n % 4", "holds"),
        ("bash(3)", "n % 4 == 0", "inverted"),
        ("kayles", "n", "n = 4"),
        ("domineering 1x_", "n > 1", "not that one particular side"),
        ("wythoff", "a + b > 0 && b != 9", "a = 1, b = 2"),
        ("nim _ _", "(a ^ b) != 0", "holds"),
        ("nim _ _", "a ^ b != 0", "brackets"),
        ("misere nim", "n", "true or false"),
        ("nim", "6 / n", "n = 0"),
    ] {
        let extent = Extent::new(family(game), &[0], &[20]).unwrap();
        let words = match Guess::read(guess, &extent.family).unwrap().test(
            &extent,
            Wanted::Smallest,
            &budget(),
        ) {
            Ok(report) => report.words(&extent),
            Err(halt) => halt.cause(),
        };
        let said = words.say(Lang::En);
        assert!(said.contains(wanted), "{guess}: {said}");
    }
}

#[test]
fn a_game_graph_merges_like_positions_and_ends_at_the_start() {
    let nim = game_graph("nim 2 2").unwrap();
    assert_eq!(nim.positions.len(), 6);
    assert_eq!(nim.grundy.as_ref().unwrap()[0], 0);
    assert!(nim.reason(6, true).say(Lang::En).starts_with("(2, 2)"));
    assert!(!nim.positions[5].can_move(Player::Left, &budget()).unwrap());
}

#[test]
fn a_game_graph_calls_a_cycle_a_draw() {
    let cycle = game_graph("graph(a>b b>a) a").unwrap();
    assert!(cycle.reason(2, true).say(Lang::En).contains("draw"));
}

#[test]
fn a_large_position_has_no_game_graph() {
    assert!(game_graph("nim 30 30").is_none());
}

#[test]
fn plots_hold_the_p_positions() {
    assert_eq!(
        plotted("misere nim _ _", Chart::Outcomes, 0),
        [[0., 1.], [1., 0.], [2., 2.], [3., 3.]]
    );
    assert_eq!(
        plotted("nim _ _ _", Chart::Outcomes, 3),
        [[0., 3.], [1., 2.], [2., 1.], [3., 0.]]
    );
    let pairs = plotted("wythoff _ _", Chart::Pairs, 0);
    assert_eq!(pairs.len(), 200_001);
    assert_eq!(pairs[3], [3., 5.]);
    assert_eq!(pairs[199_999], [161_803., 261_803.]);
}

#[test]
fn a_colour_map_names_its_axes_and_holds_the_names() {
    for last in [0, 8] {
        let sheet = Sheet::new(Extent::new(family("nim _ _"), &[0], &[last]).unwrap());
        let map = sheet.colour_map(0).unwrap();
        let bounds_of = |name: &str| {
            let mut shapes = map.shapes.iter();
            let found = shapes.find(|shape| match &shape.geometry {
                Geometry::Text { text, .. } => text.say(Lang::En) == name,
                _ => false,
            });
            found.unwrap().bounds()
        };
        let across = bounds_of("Heap 1 (a)");
        let upwards = bounds_of("Heap 2 (b)");
        assert!(upwards.bottom() < across.top());
        assert!(
            map.bounds()
                .expand(0.01)
                .contains_rect(across.union(upwards))
        );
    }
}

#[test]
fn a_guess_sees_the_list_the_scripts_names_and_true_values() {
    let script =
        "const k = 2; fn third(x) { x / k } fn moves(w, h) { if w >= k { leave(w - k, h); } }";
    let scripts = Scripts::carried([("r".to_owned(), script.to_owned())].into());
    let read = |game: &str| Family::read(game, &scripts).unwrap();
    let as_list = |game: &str, heaps| Family::read_list(game, heaps, &scripts).unwrap();
    for (family, guess, wanted) in [
        (read("rule(r)"), "third(w) % 2 + h - b", "holds"),
        (read("rule(r) k=3"), "a / k % 2", "holds"),
        (
            read("rule(r) k=_"),
            "third(w) % 2 + h1 - h[0]",
            "holds for k, h1, h2",
        ),
        (read("rule(r) 9 _"), "w / k % 2 + h - n", "holds"),
        (as_list("rule(r)", 2), "h[0] / 2 % 2", "holds"),
        (as_list("nim", 1), "n + h[0] - h1", "holds"),
        (
            as_list("kayles", 3),
            "value(h[0]) ^ value([h[1], h[2]])",
            "holds",
        ),
        (as_list("nim", 3), "max(h)", "h = [1, 2, 2]"),
        (
            read("bash(3)"),
            "if n < 4 { n } else { value(n - 4) }",
            "holds",
        ),
        (
            as_list("bash(_)", 2),
            "value(p1, h[0]) ^ value(p1, h[1])",
            "holds",
        ),
        (read("nim 5 _"), "value(1, 2)", "has 1 number"),
        (read("nim"), "value(n - 2)", "value(-1) cannot be given"),
        (read("wythoff"), "value(a) > 0", "value(1) cannot be given"),
        (read("hackenbush B + bash(1)"), "1", "the value is 1∗"),
    ] {
        let extent = Extent::new(family, &[1], &[6]).unwrap();
        let words =
            match Guess::read(guess, &extent.family)
                .unwrap()
                .test(&extent, Wanted::All, &budget())
            {
                Ok(report) => report.words(&extent),
                Err(halt) => halt.cause(),
            };
        let said = words.say(Lang::En);
        assert!(said.contains(wanted), "{guess}: {said}");
    }
}

fn filled(family: Family, to: &[u32]) -> Sheet {
    let extent = Extent::new(family, &[0], to).unwrap();
    Sheet::filled(&Tabulator::new(&extent), &budget()).unwrap()
}

#[test]
fn all_the_counterexamples_can_be_had() {
    let extent = Extent::new(family("bash(3)"), &[0], &[9]).unwrap();
    let guess = Guess::read("n % 3 != 0", &extent.family).unwrap();
    let report = guess.test(&extent, Wanted::All, &budget()).unwrap();
    assert_eq!(*report.wrong, [3, 4, 6, 8, 9]);
}

#[test]
fn a_cell_where_the_rule_fails_is_marked_and_the_rest_still_fill() {
    let odd_ones_fail = "fn moves(n) { if n > 0 { leave(n - 2); } }";
    let scripts = Scripts::carried([("r".to_owned(), odd_ones_fail.to_owned())].into());
    let sheet = filled(Family::read("rule(r)", &scripts).unwrap(), &[4]);
    let expected = "n,value,outcome\n0,0,P\n1,,unknown\n2,1,N\n3,,unknown\n4,0,P\n";
    assert_eq!(sheet.delimited(','), expected);
    assert!(
        sheet
            .failures_in_words()
            .unwrap()
            .say(Lang::En)
            .starts_with("2 positions")
    );
}

#[test]
fn each_number_has_its_range_and_the_last_runs_fastest() {
    let extent = Extent::new(family("nim _ _ _"), &[1, 0, 5], &[2, 2, 8]).unwrap();
    assert_eq!(extent.count(), 24);
    assert_eq!(extent.numbers(5)[..], [1, 1, 6]);
    assert_eq!(extent.index_in(1, (1, 1)), Some(5));
    for index in 0..extent.count() {
        assert_eq!(extent.index(&extent.numbers(index)), Some(index));
    }
    assert!(Extent::new(family("nim _ _ _"), &[0], &[2, 2]).is_err());
}

#[test]
fn reorderings_are_folded_only_where_order_does_not_matter() {
    let nim = filled(family("nim _ _ _"), &[3]);
    assert!(nim.ignores_order());
    assert_eq!(nim.ascending_p_indices().len(), 5);
    assert!(!filled(family("staircase _ _ _"), &[3]).ignores_order());
    assert!(!filled(family("nim _ _"), &[3, 4]).ignores_order());
}

#[test]
fn each_line_has_its_own_runs_and_period() {
    let sheet = filled(family("bash(_) _"), &[4, 30]);
    for most in 1..=4 {
        let line = Line::through(&sheet, sheet.extent.index(&[most, 7]).unwrap(), 1);
        assert_eq!(line.period().unwrap().length, u64::from(most) + 1);
        assert_eq!(line.runs()[0].numbers, 1..=most);
    }
}
