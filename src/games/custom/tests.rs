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
        (
            "fn moves(n) { loop { let s = 0; for i in 0..1000 { s += i; } leave(0); } }",
            "ten million",
        ),
        (
            "const S = [3, 1]; fn moves(n) { S.sort(); }",
            "constant cannot",
        ),
        (
            "const S = [3, 1]; fn moves(n) { S[0] = n; }",
            "constant cannot",
        ),
        ("fn moves(石) { }", "ASCII"),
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
    assert!(leaving(65).contains("at most 64"));
}

#[test]
fn a_fault_met_in_looking_for_a_typed_amount_is_named() {
    let script = r#"fn moves(n) { for k in 1..=500 { leave(n - k); } throw "too far"; }"#;
    let position = parse_with("rule(r) 1000", &one_script("r", script)).unwrap();
    let refusal = position.choose(0, &Pick::Amount(0, 600u32.into()), Player::Left);
    let cause = refusal.unwrap_err().say(Lang::En);
    assert!(cause.contains("too far"), "{cause}");
}

#[test]
fn a_constant_is_seen_by_every_function_and_can_be_set() {
    let script = "const k = 2; const most = k + 1; const TAKES = upto(most);
        fn upto(n) { let all = []; for i in 1..=min(n, most) { all.push(i); } all }
        fn moves(n) { for taken in TAKES { if taken <= n { leave(n - taken); } } }";
    for (numbers, expected) in [
        ("7", "*3"),
        ("k=4 7", "*"),
        ("Ｋ＝４，7 3", "*2"),
        ("most = 5, k=9 11", "*5"),
        ("k=-1 7", "0"),
        ("m=3 7", "It has k and most"),
        ("k=3 k=4 7", "set twice"),
        ("7 k=3", "before the numbers"),
    ] {
        let said = solved(script, numbers);
        assert!(
            said == expected || said.contains(expected) && expected.len() > 2,
            "{numbers}: {said}"
        );
    }
}

#[test]
fn a_position_prints_only_what_was_set_and_reads_back() {
    let scripts = Scripts::carried(
        EXAMPLES
            .map(|(name, text)| (name.to_owned(), text.to_owned()))
            .into(),
    );
    for text in [
        "rule(fraction) 5 + rule(fraction) k=3 5 6 + rule(fraction) k=4 5",
        "rule(skim) 1 0 2 + rule(skim) [] + rule(skim) 3",
        "rule(half) 3 + rule(half) [] + rule(half) 4",
        "misere rule(cutcake) swapped 2 3",
    ] {
        assert_eq!(parse_with(text, &scripts).unwrap().to_string(), text);
    }
    let too_long = format!("rule(skim){}", " 1".repeat(65));
    assert_eq!(
        parse_with(&too_long, &scripts).unwrap_err().code,
        ErrorCode::Limit
    );
}

#[test]
fn two_sides_have_canonical_values() {
    for (numbers, value) in [
        ("1 4", "3"),
        ("4 2", "-1"),
        ("3 6", "2"),
        ("swapped 3 6", "-2"),
    ] {
        assert_eq!(solved(example("cutcake"), numbers), value);
    }
    assert_eq!(solved(example("toppling"), "1 2"), "*");
    assert_eq!(solved(example("toppling"), "1 2 1"), "1/2");
    let circle = "fn moves(n) { if is_left() == (n == 5) { leave(9 - n); } }";
    assert!(solved(circle, "5").contains("returns"));
}

#[test]
fn a_list_may_be_empty_or_fall_into_any_number_of_parts() {
    let crumbles = "fn list_moves(h) {
        if h.len() > 1 { split(h.map(|x| [x])); }
        if h == [1] { leave([]); }
    }";
    assert_eq!(solved(crumbles, "1 1 1 1 1"), "0");
    assert_eq!(solved(crumbles, "1 1 1 1 1 1"), "*");
    assert_eq!(solved(crumbles, "[]"), "0");
    // No parts at all are not an empty list, which has a move here.
    let vanishes = "fn list_moves(h) { if h == [1] { split([]); } if h == [] { leave([0]); } }";
    assert_eq!(solved(vanishes, "1"), "*");
    let grows = "fn list_moves(h) { h.push(0); leave(h); }";
    assert!(solved(grows, "1").contains("at most 64"));
}

#[test]
fn a_script_of_the_first_release_keeps_its_meaning() {
    for script in [
        "fn is_left() { false } fn moves(n) { if n > 0 && !is_left() { leave(n - 1); } }",
        "fn list_moves(h) { leave([]); } fn moves(n) { if n > 0 { leave(n - 1); } }",
        "fn sum(a) { 1 } fn value(n) { n - 1 } fn moves(n) { if n > 0 { leave(value(n) * sum([5])); } }",
        "const a = [7]; fn moves(n) { let a = []; a.push(n - 1); if n > 0 { leave(a); } }",
        "const n = 7; let k = 9; fn moves(n) { if n > 0 { leave(n - 1); } }",
        "// is_left()\nfn moves(n) { if n > 0 { leave(n - 1); } }",
    ] {
        assert_eq!(solved(script, "5"), "*", "{script}");
    }
    // An offer outside every function is made from every position.
    assert!(solved("leave(5); fn moves(n) { }", "5").contains("returns"));
}

#[test]
fn a_habit_from_another_language_is_answered_with_the_right_spelling() {
    let within = |body: &str| format!("fn moves(n) {{\n{body}\n}}");
    for (script, spelling) in [
        ("void moves(int n) { }".to_owned(), "fn moves(n)"),
        ("fn moves(int n) { }".to_owned(), "fn moves(n)"),
        ("def moves(n):\n  pass".to_owned(), "fn moves(n)"),
        (
            "const int k = 2; fn moves(n) { }".to_owned(),
            "const k = 2;",
        ),
        (
            "#include <cmath>\nfn moves(n) { }".to_owned(),
            "Leave it out",
        ),
        (within("for (int i = 1; i <= n; i++) { }"), "for i in 0..n"),
        (within("for (auto x : h) { }"), "for x in h"),
        (within("leave(n > 1 ? 1 : 0);"), "if c { x } else { y }"),
        (within("int k = 1;"), "let x = 0;"),
        (within("vector<int> v;"), "let v = [];"),
        (within("let k = 1e9;"), "10 ** 9"),
        (within("for k in range(n) { leave(k); }"), "0..n"),
        (within("n--;"), "i -= 1"),
        (within("if (n > 0) leave(0);"), "always stands in braces"),
        (within("if n = 0 { }"), "write =="),
        (within("if n > 0 and n < 3 { }"), "&&"),
        (within("let v = {1, 2};"), "[1, 2]"),
        (within("let v = []; v.push_back(1);"), "h.push(x)"),
        (within("leave(sqrt(n));"), "isqrt(n)"),
        (within("if n % 2 { leave(0); }"), "n != 0"),
        (within("leave(1.5);"), "Line 2"),
    ] {
        let said = solved(&script, "5");
        assert!(said.contains(spelling), "{script}: {said}");
    }
}
