use super::*;
use crate::games::{Scripts, parse};
use crate::math::Player;
use crate::text::Lang;
use crate::work::Budget;
use crate::work::Limits;

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn family(text: &str) -> Family {
    Family::read(text, &Scripts::default()).unwrap()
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
        let (extent, mut seen) = (Extent::new(family(text), 0, 6).unwrap(), 0);
        let check = |place, entry: Entry| {
            let analysis =
                crate::explain::analyse(&extent.family.position(place).unwrap(), &budget());
            assert_eq!(
                (analysis.known(), analysis.grundy),
                (Some(entry.outcome), entry.grundy.map(Into::into)),
                "{text} {place:?}"
            );
            seen += 1;
            Ok(())
        };
        extent.tabulate(&budget(), check).unwrap();
        assert_eq!(seen, count, "{text}");
    }
    assert!(
        ["kayles 3", "graph(a>b)", "nim _ _ _", "", "bash"]
            .iter()
            .all(|text| Family::read(text, &Scripts::default()).is_err())
    );
}

#[test]
fn a_period_is_proved_only_by_a_theorem() {
    // Kayles: Guy and Smith. Dawson's chess: OEIS A002187.
    for (text, to, expected, proved) in [
        ("kayles", None, Some((12, 71, 0)), true),
        ("dawson", None, Some((34, 52, 0)), true),
        ("subtract(2,4,7)", None, Some((3, 8, 0)), true),
        ("subtract(2,4,7)", Some(17), Some((3, 8, 0)), true),
        ("subtract(2,4,7)", Some(16), None, false),
        ("bash(5)", None, Some((6, 0, 0)), true),
        ("lasker", None, Some((4, 1, 4)), false),
        ("grundy", Some(12), Some((3, 3, 0)), false),
        ("grundy", None, None, false),
        ("misere bash(2)", None, Some((3, 0, 0)), false),
    ] {
        let repeat = find_period(&family(text), to, &budget()).unwrap();
        assert_eq!(
            (
                repeat
                    .period
                    .map(|period| (period.length, period.start, period.saltus)),
                repeat.proof.is_some()
            ),
            (expected, proved),
            "{text}"
        );
    }
}

#[test]
fn a_guess_gets_its_smallest_counterexample() {
    for (game, guess, said) in [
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
        let words = Guess::read(guess)
            .unwrap()
            .test(&extent, &budget())
            .map_or_else(|halt| halt.cause(), |finding| finding.words(&extent));
        assert!(
            words.say(Lang::En).contains(said),
            "{guess}: {}",
            words.say(Lang::En)
        );
    }
}

#[test]
fn a_game_graph_merges_like_positions_and_ends_at_the_start() {
    let graph = |text| GameGraph::of(&parse(text).unwrap(), &budget()).unwrap();
    let nim = graph("nim 2 2").unwrap();
    assert_eq!(
        (nim.positions.len(), nim.values.as_ref().unwrap()[0]),
        (6, 0)
    );
    assert!(
        nim.reason(6, true).say(Lang::En).starts_with("(2, 2)")
            && !nim.positions[5].can_move(Player::Left, &budget()).unwrap()
    );
    assert!(
        graph("graph(a>b b>a) a")
            .unwrap()
            .reason(2, true)
            .say(Lang::En)
            .contains("draw")
            && graph("nim 30 30").is_none()
    );
}
