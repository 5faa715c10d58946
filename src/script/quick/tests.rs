//! The quick machine against Rhai, on random scripts.

use fastrand::Rng;

use crate::fuzz::setting;
use crate::math::Player;
use crate::script::{Offers, Parts, Program, ScriptFailure};
use crate::work::{Budget, Limits};

const NUMBER: &[&str] = &[
    "x",
    "y",
    "k",
    "a[0]",
    "a.len()",
    "0",
    "1",
    "2",
    "3",
    "7",
    "-1",
    "(N + N)",
    "(N - N)",
    "(N * N)",
    "(N / N)",
    "(N % 5)",
    "(N % N)",
    "(N ** 2)",
    "(N << N)",
    "(N >> N)",
    "(N ^ N)",
    "(N & N)",
    "(N | N)",
    "(- N)",
    "abs(N)",
    "min(N, N)",
    "x.max(N)",
    "gcd(N, N)",
    "isqrt(N)",
    "count_ones(N)",
    "a[N]",
    "a[a[0] % 2]",
    "b[1]",
    "sum(A)",
    "xor(A)",
    "max(A)",
    "len(A)",
    "twice(N)",
    "first(A)",
    "(if C { N } else { N })",
    "(if C { let x = N; x + 1 } else { y })",
    "STEPS[1]",
];
const CONDITION: &[&str] = &[
    "(N < N)",
    "(N == N)",
    "(N >= N)",
    "(N != N)",
    "is_left()",
    "true",
    "(C && C)",
    "(C || C)",
    "!C",
    "(C == C)",
    "a.is_empty()",
    "a.contains(N)",
    "(N in A)",
    "(N !in A)",
];
const ARRAY: &[&str] = &[
    "a",
    "b",
    "STEPS",
    "[]",
    "[1, 2]",
    "[N, N]",
    "a.extract(N)",
    "b.extract(N, N)",
    "sorted(A)",
];
const STATEMENT: &[&str] = &[
    "x = N;",
    "y += N;",
    "x %= 7;",
    "let x = N;",
    "let y = a.pop();",
    "const c = N; y = c;",
    "let b = A;",
    "a = A;",
    "a.push(N);",
    "b.insert(N, N);",
    "a.remove(N);",
    "a.pad(N % 9, N);",
    "a.sort();",
    "b.reverse();",
    "a[N] = N;",
    "b[0] += N;",
    "leave([abs(N)]);",
    "leave(A);",
    "split(A, [y, x]);",
    "split(A);",
    "split([A, A]);",
    "let p = []; p.push(A); split(p);",
    "if C { S S } else { S }",
    "if C { return; }",
    "{ let x = N; S }",
    "for x in A { S }",
    "for i in N % 4..N % 6 { y = i; S }",
    "for x in 1..=3 { S if C { continue; } S }",
    "for y in range(N % 3, 9, N) { if C { break; } S }",
    "let i = 0; while i < 3 { i += 1; if C { leave([i]); } }",
    "let i = 0; loop { i += 1; if i > 2 || C { break; } a.push(i); }",
];

/// `form` with each `N`, `C`, `A` and `S` that stands alone replaced by something of that kind.
fn expand(form: &str, depth: u32, random: &mut Rng) -> String {
    let kind_of = |word: &str| match word {
        "N" => Some(NUMBER),
        "C" => Some(CONDITION),
        "A" => Some(ARRAY),
        "S" => Some(STATEMENT),
        _ => None,
    };
    let mut text = String::new();
    for token in crate::script::tokens(form) {
        let Some(mut forms) = kind_of(&token.text) else {
            text += &token.text;
            continue;
        };
        // Each list starts with forms that lead to no more of their own kind.
        if depth == 0 || (forms == NUMBER && random.bool()) {
            forms = &forms[..if forms == NUMBER { 10 } else { 5 }];
        }
        text += &expand(
            forms[random.usize(..forms.len())],
            depth.saturating_sub(1),
            random,
        );
    }
    text
}

fn random_script(random: &mut Rng) -> String {
    let body = expand("S S S", 3, random);
    format!(
        "const k = 3; const STEPS = [1, k, 4];
        fn twice(n) {{ n *= 2; if n > k {{ return n; }} n + 1 }}
        fn first(v) {{ v.push(5); v[0] }}
        fn list_moves(a) {{
            let b = [2, 0, 1]; let x = a[0]; let y = if is_left() {{ 1 }} else {{ 2 }};
            {body}
            leave([abs(x), abs(y)]); split(a, b);
        }}"
    )
}

fn said(ending: Result<(), ScriptFailure>, offers: &Offers) -> (String, Vec<Parts>) {
    let options = (0..offers.count()).map(|index| offers.option(index));
    (format!("{ending:?}"), options.collect())
}

#[test]
fn whatever_the_machine_finishes_it_finishes_as_rhai_does() {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    let rounds = setting("LASTMOVE_ROUNDS", 3000);
    let mut finished = 0;
    for _ in 0..rounds {
        let source = random_script(&mut random);
        let program = Program::compile(&source, &[]).unwrap_or_else(|_| panic!("{source}"));
        let budget = Budget::new(Limits::default());
        let quick = program.ready(&budget).unwrap().quick.as_ref();
        let quick = quick.unwrap_or_else(|| panic!("not lowered: {source}"));
        let numbers = [(); 3].map(|()| random.i64(0..6));
        let player = Player::BOTH[random.usize(..2)];

        let mut ours = Offers::all(program.shape);
        let Some(our_ending) = quick.run(&numbers, player, &mut ours, &budget) else {
            continue;
        };
        let mut theirs = Offers::all(program.shape);
        let their_ending = program.list_moves_by_rhai(&numbers, player, &mut theirs, &budget);
        assert_eq!(
            said(our_ending, &ours),
            said(their_ending, &theirs),
            "{numbers:?} {source}"
        );
        finished += 1;
    }
    assert!(
        finished > rounds / 3,
        "only {finished} runs did not give up"
    );
}

#[test]
fn what_depends_on_rhais_finer_points_is_left_to_it() {
    for body in [
        "let a = [1, 2]; leave(a[a.pop() - 2]);",
        "let a = [[1], [0]]; leave(a[1][0]);",
        "let a = [3]; push(a, 0); leave(a);",
        "const a = [3]; a.push(0); leave(a);",
        "switch n { 1 => leave(0), _ => () }",
        "leave([0].len());",
        "leave(loop { break 0; });",
        "throw 1;",
        "const a = [3]; leave(a.extract(0));",
        "leave(moves(1)[moves(2)]);",
    ] {
        let source = format!("fn len() {{ 0 }} fn moves(n) {{ {body} }}");
        let program = Program::compile(&source, &[]).unwrap();
        let ready = program.ready(&Budget::new(Limits::default())).unwrap();
        assert!(ready.quick.is_none(), "{body}");
    }
}
