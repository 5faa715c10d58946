//! Compiles and runs the course's code samples, and compares them with the engine.

use std::path::Path;
use std::process::Command;

use crate::games::{Scripts, parse_with};
use crate::lesson::steps::code::{CodeStep, Trial};
use crate::lesson::{Kind, course};
use crate::math::Outcome;
use crate::rules::Position;
use crate::solve::Solver;
use crate::work::{Budget, Limits};

const RANDOM_CASES: usize = 600;
/// Tiny numbers meet the edge cases, and larger ones the pattern.
const LARGEST_NUMBERS: [u64; 3] = [2, 6, 30];
/// Stands for the `..` of `Trial::solves`, which takes a list of numbers.
const LIST_BLANK: char = '…';

/// One call of a sample, with the engine's answer.
struct Case {
    /// As Python writes them.
    arguments: String,
    first_player_wins: bool,
}

impl Case {
    fn new(position: &Position, arguments: String) -> Self {
        let budget = Budget::new(Limits::default());
        let outcome = Solver::new(&budget).outcome(position).unwrap();
        Self {
            arguments,
            first_player_wins: outcome == Outcome::N,
        }
    }

    /// Puts `numbers` into the blanks of `template`. `None` if that is no position.
    fn filled(template: &str, numbers: &[u64], scripts: &Scripts) -> Option<Self> {
        let mut numbers = numbers.iter().map(u64::to_string);
        let mut notation = String::new();
        let mut arguments = Vec::new();
        for character in template.chars() {
            match character {
                '_' => {
                    let number = numbers.next().unwrap();
                    notation += &number;
                    arguments.push(number);
                }
                LIST_BLANK => {
                    let list = numbers.by_ref().collect::<Vec<_>>().join(", ");
                    notation += &list;
                    arguments.push(format!("[{list}]"));
                }
                _ => notation.push(character),
            }
        }
        let position = parse_with(&notation, scripts).ok()?;
        Some(Self::new(&position, arguments.join(", ")))
    }

    fn python_call(&self) -> String {
        format!("first_player_wins({})", self.arguments)
    }

    fn cpp_call(&self) -> String {
        self.python_call().replace('[', "{").replace(']', "}")
    }
}

fn cases(trial: &Trial) -> Vec<Case> {
    let mut cases = Vec::new();
    if let Some(solves) = &trial.solves {
        let template = solves.replace("..", &LIST_BLANK.to_string());
        for numbers in random_numbers(&template) {
            cases.extend(Case::filled(&template, &numbers, &trial.scripts));
        }
        for numbers in &trial.large {
            cases.push(Case::filled(&template, numbers, &trial.scripts).unwrap());
        }
    }
    for example in &trial.examples {
        cases.push(Case::new(&example.position, example.arguments.clone()));
    }
    cases
}

/// Many ways to fill the blanks of `template` with small numbers.
fn random_numbers(template: &str) -> Vec<Vec<u64>> {
    let mut random = fastrand::Rng::with_seed(11);
    let mut fillings = Vec::new();
    for largest in LARGEST_NUMBERS.into_iter().cycle().take(RANDOM_CASES) {
        let mut count = template.matches('_').count();
        if template.contains(LIST_BLANK) {
            count += random.usize(1..=4);
        }
        fillings.push((0..count).map(|_| random.u64(0..=largest)).collect());
    }
    fillings
}

/// What `command` prints. It must succeed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// The sample's answers, as a line of 0 or 1 for each case.
fn run_cpp(code: &CodeStep, cases: &[Case], folder: &Path) -> String {
    let mut program = format!("{}\n#include <cstdio>\nint main() {{\n", code.cpp);
    for case in cases {
        program += &format!("std::printf(\"%d\\n\", int({}));\n", case.cpp_call());
    }
    program += "}\n";
    std::fs::write(folder.join("sample.cpp"), program).unwrap();
    run(Command::new("g++")
        .current_dir(folder)
        .args(["-std=c++17", "-Wall", "-Wextra", "-Werror"])
        .args(["sample.cpp", "-o", "sample"]));
    run(&mut Command::new(folder.join("sample")))
}

/// As `run_cpp`.
fn run_python(code: &CodeStep, cases: &[Case], folder: &Path) -> String {
    let mut program = format!("{}\n", code.python);
    for case in cases {
        program += &format!("print(int({}))\n", case.python_call());
    }
    std::fs::write(folder.join("sample.py"), program).unwrap();
    run(Command::new("python3").arg(folder.join("sample.py")))
}

fn test_sample(lesson: &str, code: &CodeStep) {
    let cases = cases(&code.trial);
    let fewest = if code.trial.solves.is_some() { 200 } else { 6 };
    assert!(cases.len() >= fewest, "{lesson}");
    assert!(cases.iter().any(|case| case.first_player_wins), "{lesson}");
    assert!(cases.iter().any(|case| !case.first_player_wins), "{lesson}");

    let folder = tempfile::tempdir().unwrap();
    for run_sample in [run_cpp, run_python] {
        let answers = run_sample(code, &cases, folder.path());
        assert_eq!(answers.lines().count(), cases.len());
        for (case, answer) in cases.iter().zip(answers.lines()) {
            let call = case.python_call();
            assert_eq!(answer == "1", case.first_player_wins, "{lesson}: {call}");
        }
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn code_samples_agree_with_the_engine() {
    let mut tested = 0;
    for lesson in course() {
        for step in &lesson.steps {
            if let Kind::Code(code) = &step.kind {
                test_sample(&lesson.id, code);
                tested += 1;
            }
        }
    }
    assert!(tested >= 8);
}
