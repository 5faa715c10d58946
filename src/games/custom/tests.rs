//! Scripts that work, and scripts that go wrong.

use super::{EXAMPLES, MOST_LISTED, Scripts, head};
use crate::explain::analyse;
use crate::games::parse_with;
use crate::math::Player;
use crate::notation::ErrorCode;
use crate::rules::Pick;
use crate::text::Lang;
use crate::work::{Budget, FrameGuard, Halt, Limits};

fn example(wanted: &str) -> &'static str {
    let (_, text) = EXAMPLES
        .into_iter()
        .find(|&(name, _)| name == wanted)
        .unwrap();
    text
}

fn one_script(name: &str, text: &str) -> Scripts {
    Scripts::carried([(name.to_owned(), text.to_owned())].into())
}

/// The value, or the English cause of the failure.
fn solved(script: &str, numbers: &str) -> String {
    let scripts = one_script("my_rule", script);
    let position = match parse_with(&format!("rule(my_rule) {numbers}"), &scripts) {
        Ok(position) => position,
        Err(error) => return error.message.say(Lang::En),
    };
    let analysis = analyse(&position, &Budget::new(Limits::default()));
    match &analysis.outcome {
        Err(Halt::Rule(cause)) => cause.say(Lang::En),
        _ => analysis.value_text().unwrap_or_default(),
    }
}

#[test]
fn a_script_is_a_game_like_any_other() {
    assert_eq!(solved(example("half"), "10 21 + nim 3"), "*3");
    assert_eq!(solved(example("powers"), "100"), "*");
    assert_eq!(solved(example("factors"), "16"), "*");

    let splits_pairs = "fn moves(a, b) { for k in 1..a { split([k, b], [a - k, b]); } }";
    assert_eq!(solved(splits_pairs, "4 9"), "*");

    let full_width = "fn moves（n） { if n > 0 { leave(n - 1)； } }";
    assert_eq!(solved(full_width, "50001"), "*");
}

#[test]
fn a_script_that_goes_wrong_is_stopped_and_the_cause_is_named() {
    for (script, cause) in [
        ("fn moves(n) { loop { } }", "ten million"),
        (
            "fn moves(n) { loop { try { if n > 0 { leave(0); } } catch { } } }",
            "ten million",
        ),
        (
            "fn moves(n) { leave(if n == 5 { 4 } else { 5 }); }",
            "returns",
        ),
        ("fn moves(n) { leave(n - 2); }", "rule(my_rule) 1"),
        ("fn moves(n) {\n  leave(n / 0);\n}", "Line 2"),
        ("fn moves(n) {\n\n  leave(m);\n}", "“m”"),
        ("fn moves(n) { moves(n); }", "deep"),
        ("fn moves(n) { let a = [1]; loop { a += a; } }", "memory"),
        (
            "fn hoard(a) { let b = a; let c = a; hoard(a) } \
             fn moves(n) { let a = []; a.pad(190000, 0); hoard(a); }",
            "memory",
        ),
        ("fn moves(n) { sleep(9); }", "sleep"),
        ("fn moves(n) { eval(\"1\"); }", "eval"),
        ("import \"a\"; fn moves(n) { }", "import"),
        ("fn moves(n) { leave(true); }", "whole numbers"),
        ("fn moves(n) { split([1, 2], 3); }", "split"),
        ("fn moves(n) { if n > 0 { leave(0); }", "}"),
        ("fn other(n) { }", "moves"),
    ] {
        let said = solved(script, "5");
        assert!(said.contains(cause), "{script}: {said}");
    }
}

#[test]
fn a_script_never_runs_while_the_window_waits() {
    let scripts = one_script("half", example("half"));
    let position = parse_with("rule(half) 10^18", &scripts).unwrap();
    let budget = Budget::new(Limits::default());
    let moves_while_drawing = || {
        let _frame = FrameGuard::begin();
        position
            .first_moves(Player::Left, MOST_LISTED, &budget)
            .map(|moves| moves.len())
    };
    assert_eq!(moves_while_drawing(), Err(Halt::Allowance));
    position.prepare(&budget).unwrap();
    assert_eq!(moves_while_drawing(), Ok(MOST_LISTED));
}

#[test]
fn a_script_is_not_blamed_for_another_threads_memory() {
    let arrays: String = (0..16)
        .map(|n| format!("let a{n} = []; a{n}.pad(190000, 0); "))
        .collect();
    let script = format!("fn moves(n) {{ {arrays} if n > 0 {{ leave(n - 1); }} }}");
    std::thread::scope(|scope| {
        let solvers = [(); 3].map(|()| scope.spawn(|| solved(&script, "3")));
        for solver in solvers {
            assert_eq!(solver.join().unwrap(), "*");
        }
    });
}

#[test]
fn only_what_is_typed_reads_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Half (1).rhai");
    std::fs::write(&path, example("half")).unwrap();
    let text = format!("{} 10", head(&path.to_string_lossy()));

    let error = parse_with(&text, &Scripts::default()).unwrap_err();
    assert_eq!(error.code, ErrorCode::UnknownRule);

    let position = parse_with(&text, &Scripts::default().or_from_disk()).unwrap();
    assert_eq!(position.to_string(), text);
}

#[test]
fn a_long_array_of_heaps_is_read_whole_or_refused() {
    // The one option is worth * if its last heap counts, and 0 if that is lost.
    let leaving = |count: usize| {
        let script = format!(
            "fn moves(n) {{
                if n == 1 {{ leave(0); }}
                if n == 2 {{ let a = []; a.pad({count} - 1, 0); a.push(1); leave(a); }}
            }}"
        );
        solved(&script, "2")
    };
    assert_eq!(leaving(6), "0");
    assert_eq!(leaving(64), "0");
    assert!(leaving(65).contains("leave needs"));
}

#[test]
fn a_fault_met_in_looking_for_a_typed_amount_is_named() {
    let script = r#"fn moves(n) { for k in 1..=500 { leave(n - k); } throw "too far"; }"#;
    let position = parse_with("rule(r) 1000", &one_script("r", script)).unwrap();
    let refusal = position.choose(0, &Pick::Amount(0, 600u32.into()), Player::Left);
    let cause = refusal.unwrap_err().say(Lang::En);
    assert!(cause.contains("too far"), "{cause}");
}
