//! Compiles and runs the course's code samples, and compares them with the engine.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use super::steps::code::CodeStep;
use super::{Kind, course};
use crate::games::parse_with;
use crate::math::Outcome;
use crate::solve::Solver;
use crate::work::{Budget, Limits};

/// One call: its arguments, with a list's numbers already joined, and the engine's answer.
struct Case {
    arguments: Vec<(bool, String)>,
    wins: bool,
}

fn cases(code: &CodeStep) -> Vec<Case> {
    let wins = |position: &_| {
        Solver::new(&Budget::new(Limits::default()))
            .outcome(position)
            .unwrap()
            == Outcome::N
    };
    let examples = code
        .trial
        .examples
        .iter()
        .map(|(position, arguments)| Case {
            arguments: vec![(false, arguments.clone())],
            wins: wins(position),
        });
    let Some(solves) = &code.trial.solves else {
        return examples.collect();
    };
    let (solves, large) = (solves.replace("..", "…"), &code.trial.large);
    let blanks = solves.matches('_').count();
    let mut random = fastrand::Rng::with_seed(11);
    let small = (0..600).map(|round| {
        let count = blanks
            + if solves.contains('…') {
                random.usize(1..=4)
            } else {
                0
            };
        (0..count)
            .map(|_| random.u64(0..=[2, 6, 30][round % 3]))
            .collect::<Vec<_>>()
    });
    let case = |numbers: &[u64]| {
        let (mut numbers, mut arguments, mut text) = (
            numbers.iter().map(u64::to_string),
            Vec::new(),
            String::new(),
        );
        for character in solves.chars() {
            let argument = match character {
                '_' => (false, numbers.next().unwrap()),
                '…' => (true, numbers.by_ref().collect::<Vec<_>>().join(", ")),
                _ => {
                    text.push(character);
                    continue;
                }
            };
            text += &argument.1;
            arguments.push(argument);
        }
        Some(Case {
            arguments,
            wins: wins(&parse_with(&text, &code.trial.scripts).ok()?),
        })
    };
    small
        .filter_map(|numbers| case(&numbers))
        .chain(large.iter().map(|numbers| case(numbers).unwrap()))
        .chain(examples)
        .collect()
}

fn call(case: &Case, [open, close]: [char; 2]) -> String {
    let argument = |(is_list, text): &(bool, String)| {
        if *is_list {
            format!("{open}{text}{close}")
        } else {
            text.replace('[', &open.to_string())
                .replace(']', &close.to_string())
        }
    };
    format!(
        "first_player_wins({})",
        case.arguments
            .iter()
            .map(argument)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn run_cpp(code: &CodeStep, cases: &[Case], folder: &Path) -> String {
    let mut program = format!("{}\n#include <cstdio>\nint main() {{\n", code.cpp);
    cases.iter().for_each(|case| {
        writeln!(
            program,
            "std::printf(\"%d\\n\", int({}));",
            call(case, ['{', '}'])
        )
        .unwrap()
    });
    std::fs::write(folder.join("sample.cpp"), program + "}\n").unwrap();
    run(Command::new("g++").current_dir(folder).args([
        "-std=c++17",
        "-Wall",
        "-Wextra",
        "-Werror",
        "sample.cpp",
        "-o",
        "sample",
    ]));
    run(&mut Command::new(folder.join("sample")))
}

fn run_python(code: &CodeStep, cases: &[Case], folder: &Path) -> String {
    let mut program = format!("{}\n", code.python);
    cases
        .iter()
        .for_each(|case| writeln!(program, "print(int({}))", call(case, ['[', ']'])).unwrap());
    std::fs::write(folder.join("sample.py"), program).unwrap();
    run(Command::new("python3").arg(folder.join("sample.py")))
}

#[test]
#[ignore = "needs g++ and python3"]
fn code_samples_agree_with_the_engine() {
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    for (lesson, step) in course()
        .iter()
        .flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
    {
        let Kind::Code(code) = &step.kind else {
            continue;
        };
        let cases = cases(code);
        assert!(
            cases.len() >= if code.trial.solves.is_some() { 200 } else { 6 }
                && cases.iter().any(|case| case.wins)
                && cases.iter().any(|case| !case.wins),
            "{}",
            lesson.id
        );
        for answers in [
            run_cpp(code, &cases, folder.path()),
            run_python(code, &cases, folder.path()),
        ] {
            assert_eq!(answers.lines().count(), cases.len());
            for (case, answer) in cases.iter().zip(answers.lines()) {
                assert_eq!(
                    answer == "1",
                    case.wins,
                    "{}: {}",
                    lesson.id,
                    call(case, ['[', ']'])
                );
            }
        }
        count += 1;
    }
    assert!(count >= 8);
}
