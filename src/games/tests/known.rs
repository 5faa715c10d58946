//! Positions whose answers are known from elsewhere.

use super::*;

#[test]
fn published_values_hold() {
    // OEIS A004481 (Wythoff) and the tests of MCGS, University of Alberta (Cram).
    for (text, value) in [
        ("wythoff 9 3", 12u8),
        ("wythoff 5 6", 10),
        ("wythoff 11 1", 9),
        ("cram 5x4", 2),
        ("cram 8x3", 3),
        ("cram 11x2", 1),
    ] {
        assert_eq!(solved(text).1.grundy, Some(value.into()), "{text}");
    }
    // Nathan Bullock's table of Domineering.
    for (text, outcome) in [
        ("domineering 1x10", Outcome::R),
        ("domineering 6x4", Outcome::N),
        ("domineering 5x5", Outcome::P),
    ] {
        assert_eq!(solved(text).1.outcome, Ok(outcome), "{text}");
    }
}

#[test]
fn published_partizan_values_hold() {
    // The tests of CGSuite (Aaron Siegel) and of pycgt.
    for (text, value, temperature) in [
        ("domineering 2x4", "{{2|0}|0}", "0"),
        ("hackenbush BRBRRBBR", "77/128", "-1/128"),
        ("toads T.TFTFF", "^2*", "0"),
        ("clobber BRBRB", "{*|v}", "0"),
        ("game {3||2|1}", "{3|{2|1}}", "3/4"),
    ] {
        let worth = solved(text).1.canonical.unwrap();
        assert_eq!(
            (
                &*worth.notation.unwrap(),
                &*worth.thermograph.temperature.to_string()
            ),
            (value, temperature)
        );
    }
}

#[test]
fn the_working_strikes_out_and_bypasses_with_this_positions_values() {
    let said = |text| {
        solved(text)
            .1
            .explanation
            .lines(Lang::En)
            .into_iter()
            .map(|line| line.text + "\n")
            .collect::<String>()
    };
    for (text, wanted) in [
        ("game {0,-1|1}", ["0 > −1", "between 0 and 1 is 1/2"]),
        (
            "game {^|v}",
            ["↑ is reversible", "{0 | 0}, which is written ∗"],
        ),
        (
            "domineering ..#./..#.",
            ["Region A is worth ±1", "(±1) + 1 = {2 | 0}"],
        ),
    ] {
        assert!(
            wanted.iter().all(|words| said(text).contains(words)),
            "{}",
            said(text)
        );
    }
}

#[test]
fn a_pin_falls_at_the_end_that_was_clicked() {
    let row = parse("kayles 7").unwrap();
    for spot in [Spot::Run { from: 0, to: 2 }, Spot::Run { from: 5, to: 7 }] {
        let play = row.choose(0, &Pick::Spot(spot), Player::Left).unwrap();
        assert_eq!(
            (row.describe(&play).marks, row.after(&play)),
            (vec![spot.of(0)], parse("kayles 5").unwrap())
        );
    }
}

#[test]
fn huge_positions_are_exact() {
    for (text, outcome, complete) in [
        ("wythoff 165580140 267914295", Outcome::P, true),
        ("wythoff 165580141 267914296", Outcome::N, true),
        ("wythoff 10^100 1e99", Outcome::N, true),
        ("misere wythoff 10^100 2", Outcome::N, true),
        ("wythoff 10^100 1e99 + nim 7 7", Outcome::N, false),
        ("wythoff 165580140 267914295 + nim 3", Outcome::N, false),
        ("misere bash(3) 1000000000001", Outcome::P, true),
        ("misere nim 10^30 10^30 + bash(2) 1e50", Outcome::N, true),
        ("misere bash(3) 1e40 + divisor 5", Outcome::P, true),
        ("divisor 897612484786617600", Outcome::N, true),
        ("domineering 2x2 + nim 10^100", Outcome::N, true),
        ("domineering 2x1 + nim 10^100", Outcome::L, false),
        ("game v + nim 10^18", Outcome::R, false),
        ("game * + nim 10^18", Outcome::N, true),
        ("game {1|-1} + nim 10^18", Outcome::N, true),
        (
            "game {9000000000000000000|} + game -9000000000000000000",
            Outcome::L,
            true,
        ),
        ("cram 32x32", Outcome::P, true),
        ("cram 31x32", Outcome::N, false),
    ] {
        let (position, analysis) = solved(text);
        assert_eq!(analysis.outcome, Ok(outcome), "{text}");
        assert!(
            analysis.complete == complete || analysis.winning.len() == 1000,
            "{text}"
        );
        assert_eq!(analysis.winning.is_empty(), outcome == Outcome::P, "{text}");
        for win in analysis.winning.iter().take(3) {
            let (after, player) = (position.after(&win.play), win.player.unwrap_or_default());
            assert_eq!(
                analyse(&after, &budget())
                    .known()
                    .unwrap()
                    .winner(player.opponent()),
                Some(player),
                "{after}"
            );
        }
    }
}

#[test]
fn a_search_that_only_just_fits_still_gives_its_winning_move() {
    let position = parse("misere domineering 5x5").unwrap();
    let within = |memory| {
        analyse(
            &position,
            &Budget::new(Limits {
                memory,
                ..Limits::default()
            }),
        )
    };
    let sizes = std::iter::successors(Some(100_000), |memory| Some(memory * 9 / 8));
    let analysis = sizes
        .map(within)
        .find(|analysis| analysis.outcome.is_ok())
        .unwrap();
    for player in Player::BOTH {
        assert_eq!(
            analysis.moves_for(player).next().is_some(),
            analysis.known().unwrap().wins_moving_first(player)
        );
    }
    assert!(!analysis.winning.is_empty());
}

#[test]
fn a_search_past_its_budget_is_unknown() {
    for text in [
        "cram 9x9",
        "domineering 12x12",
        "misere nim 1e50 + divisor 6",
        "wythoff 1e9 1e8 + nim 1",
    ] {
        let analysis = analyse(
            &parse(text).unwrap(),
            &Budget::new(Limits {
                memory: 1 << 20,
                ..Limits::default()
            }),
        );
        assert_eq!(
            (analysis.outcome, analysis.complete),
            (Err(crate::work::Halt::Memory), false),
            "{text}"
        );
    }
}

#[test]
fn a_huge_nimber_has_its_value_and_its_moves() {
    for (text, value, left) in [
        ("game *100000000", "*100000000", "game 0"),
        (
            "game 1/2*100000000 + game -1/2*5",
            "*100000005",
            "game 1/2*5 + game -1/2*5",
        ),
    ] {
        let (position, analysis) = solved(text);
        let moves: Vec<_> = analysis
            .winning
            .iter()
            .map(|win| position.after(&win.play).to_string())
            .collect();
        assert_eq!(
            (analysis.value_text().as_deref(), analysis.complete),
            (Some(value), true)
        );
        assert_eq!(moves, [left]);
    }
}

#[test]
fn one_heap_is_not_called_heaps() {
    let lines = solved("moore(1) 1 0 2").1.explanation.lines(Lang::En);
    assert!(
        lines
            .iter()
            .any(|line| line.text.contains("at most 1 heap makes")),
        "{lines:?}"
    );
}
