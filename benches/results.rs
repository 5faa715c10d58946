//! `lastmove results` on a thousand hand-ins, in which each pupil had different positions.

mod process;

use std::fs;
use std::io::{Error, Result};
use std::process::Command;

use process::{LASTMOVE, median};

const PUPILS: usize = 1000;
const STEPS: usize = 10;
const RUNS: usize = 3;
const TARGET_SECONDS: f64 = 2.0;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for pupil in 0..PUPILS {
        fs::write(folder.path().join(format!("{pupil}.ron")), hand_in(pupil))?;
    }
    let mut command = Command::new(LASTMOVE);
    command
        .args(["results", "--format", "csv"])
        .arg(folder.path());
    let run = median(&mut command, RUNS)?;
    if run.output.lines().count() != 1 + PUPILS * STEPS {
        return Err(Error::other("some rows are missing"));
    }
    println!(
        "{PUPILS} hand-ins of {STEPS} steps: {:.2} s, {:.0} MB; the target is {TARGET_SECONDS} s",
        run.seconds, run.megabytes
    );
    Ok(())
}

fn hand_in(pupil: usize) -> String {
    let mut steps = String::new();
    for (index, answers) in answers(pupil).iter().enumerate() {
        let number = index + 1;
        let tries = answers.len();
        let answers = answers.join(", ");
        steps += &format!(
            "Step(number: {number}, id: \"step-{number}\", \
             title: {{En: \"Find the move\", Zh: \"找出必胜走法\"}}, answers: [{answers}], \
             tries: {tries}, hints: 0, seconds: 30),\n"
        );
    }
    format!(
        "Results(format: 1, homework: \"hw-bench\", title: \"Week 1\", name: \"学生 {pupil}\", \
         handed_in: {pupil}, steps: [\n{steps}])\n"
    )
}

/// The answers to each step, of which many are wrong. No two pupils have the same `a` and `b`.
fn answers(pupil: usize) -> [Vec<String>; STEPS] {
    let a = 5 + pupil % 40;
    let b = 50 + pupil / 40;
    let outcome = |position: String| format!("Outcome(position: \"{position}\", said: P)");
    let value = |position: String| format!("Value(position: \"{position}\", said: \"2\")");
    let play =
        |from: String, to: String| format!("Move(position: \"{from}\", side: Left, to: \"{to}\")");
    let game = format!(
        "Game(Game(history: [\"nim {a} {b}\", \"nim {a} {a}\", \"nim 3 {a}\", \"nim 3 4\", \
         \"nim 3 3\", \"nim 0 3\", \"nim 0 0\"], side: Left, first: Left, chose_first: true))"
    );
    let claim = format!(
        "Claim(Claim(game: \"simple-nim _\", names: [\"n\"], from: 0, up_to: 200, \
         said: Formula(\"n % {a} == 0\")))"
    );
    let choice = "Choice(Choice(said: 1, words: {En: \"The total is even.\"}, key: [2]))";
    [
        vec![outcome(format!("nim {a} {b} 7"))],
        vec![outcome(format!("wythoff {a} {b}"))],
        vec![outcome(format!("kayles {a} {b}"))],
        vec![
            play(format!("nim {a} {b}"), format!("nim {a} 1")),
            play(format!("nim {a} {b}"), format!("nim {a} {a}")),
        ],
        vec![play(format!("wythoff {a} {b}"), format!("wythoff {a} 2"))],
        vec![value(format!("subtract(1,3,4) {a} {b}"))],
        vec![value("domineering 3x4".to_owned())],
        vec![game],
        vec![claim],
        vec![choice.to_owned()],
    ]
}
