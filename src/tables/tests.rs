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
        let extent = Extent::new(family(text), 0, 6).unwrap();
        let mut seen = 0;
        let check = |place: Place, entry: TableEntry| {
            let analysis = analyse(&extent.family.position(place).unwrap(), &budget());
            assert_eq!(analysis.known(), Some(entry.outcome), "{text} {place:?}");
            assert_eq!(
                analysis.grundy,
                entry.grundy.map(BigUint::from),
                "{text} {place:?}"
            );
            seen += 1;
            Ok(())
        };
        extent.tabulate(&budget(), check).unwrap();
        assert_eq!(seen, count, "{text}");
    }
}

#[test]
fn a_table_needs_a_game_that_lacks_one_or_two_numbers() {
    for text in ["kayles 3", "graph(a>b)", "nim _ _ _", "", "bash"] {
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
        ("wythoff", "a + b > 0 && b != 9", "a = 1, b = 2"),
        ("nim _ _", "(a ^ b) != 0", "holds"),
        ("nim _ _", "a ^ b != 0", "brackets"),
        ("misere nim", "n", "true or false"),
        ("nim", "6 / n", "n = 0"),
    ] {
        let extent = Extent::new(family(game), 0, 20).unwrap();
        let words = match Guess::read(guess).unwrap().test(&extent, &budget()) {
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
        let sheet = Sheet::new(Extent::new(family("nim _ _"), 0, last).unwrap());
        let map = sheet.colour_map().unwrap();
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
