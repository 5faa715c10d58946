//! `lastmove solve` beside its peers, and how its time grows. `LASTMOVE_PEERS` is the folder of
//! `install-peers`.

mod process;

use std::env;
use std::ffi::OsStr;
use std::io::{Error, Result, Write};
use std::path::PathBuf;
use std::process::Command;

use process::{LASTMOVE, Run, median, run};
use serde_json::Value;
use tempfile::NamedTempFile;

/// A time beside a peer's is the median of this many runs.
const RUNS: usize = 3;
/// With this argument and a heap, the benchmark runs `plain_mex`, and so serves as its own peer.
const PLAIN_MEX: &str = "plain-mex";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [mode, heap] = arguments.as_slice()
        && mode == PLAIN_MEX
    {
        let heap = heap.parse().map_err(Error::other)?;
        println!("{}", plain_mex(heap));
        return Ok(());
    }
    compare_boards_with_plain_loop()?;
    compare_script_with_plain_loop()?;
    time_patterns()?;
    compare_with_peers()?;
    measure_growth()
}

/// The Grundy value of the heap `last` in the octal game 0.007, by the quadratic loop, as a careful
/// student would write it. A move takes three in a row, and leaves a heap on either side.
fn plain_mex(last: usize) -> u16 {
    // It is above every value that is reached. Taking the remainder spares a bounds check.
    const ROOM: usize = 2048;
    let mut grundy = vec![0u16; last + 1];
    for heap in 3..=last {
        let mut seen = [false; ROOM];
        let sides = &grundy[..=heap - 3];
        let smaller_sides = &sides[..sides.len().div_ceil(2)];
        for (a, b) in smaller_sides.iter().zip(sides.iter().rev()) {
            seen[usize::from(a ^ b) % ROOM] = true;
        }
        grundy[heap] = seen.iter().take_while(|&&seen| seen).count() as u16;
    }
    grundy[last]
}

fn command(program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// The command that runs a peer, or `None` if no folder of peers is given.
fn installed_peer(name: &str, arguments: &[&str]) -> Option<Command> {
    let folder = PathBuf::from(env::var_os("LASTMOVE_PEERS")?);
    Some(command(folder.join("bin").join(name), arguments))
}

fn plain_loop() -> Result<Command> {
    Ok(command(env::current_exe()?, &[PLAIN_MEX, "131071"]))
}

/// The plain loop is a yardstick here, so that figures from different machines can be compared.
fn compare_boards_with_plain_loop() -> Result<()> {
    let yardstick = median(&mut plain_loop()?, RUNS)?.seconds;
    println!("plain mex loop: {yardstick:.2} s");
    for position in [
        "domineering 7x7",
        "domineering 7x8",
        "domineering 8x8",
        "clobber 4x5",
    ] {
        let arguments = ["solve", "--outcome", "--json", "--max-memory=256", position];
        let ours = median(&mut command(LASTMOVE, &arguments), RUNS)?;
        let answer: Value = serde_json::from_str(&ours.output)?;
        println!(
            "{position}: outcome {}, {:.3} s, {:.0} MB; {:.1} times faster than the loop",
            answer["outcome"],
            ours.seconds,
            ours.megabytes,
            yardstick / ours.seconds
        );
    }
    Ok(())
}

/// It offers 7.8 million splits.
fn compare_script_with_plain_loop() -> Result<()> {
    let script = temporary_file(
        "fn moves(w, h) {
            for left in 2..w - 1 { split([left, h], [w - left, h]); }
            for top in 2..h - 1 { split([w, top], [w, h - top]); }
        }",
    )?;
    let position = format!("rule({}) 200 200", script.path().display());
    compare(&position, Some(plain_loop()?))
}

/// The last two have no formula, so their search runs to its end.
fn time_patterns() -> Result<()> {
    for (game, to) in [
        ("nim _ _ _", "10"),
        ("wythoff", "32"),
        ("euclid", "32"),
        ("grundy", "200"),
        ("kayles _ _", "32"),
    ] {
        let run = median(&mut command(LASTMOVE, &["pattern", game, "--to", to]), RUNS)?;
        println!(
            "pattern of {game} to {to}: {:.2} s, {:.0} MB",
            run.seconds, run.megabytes
        );
    }
    Ok(())
}

fn compare_with_peers() -> Result<()> {
    let ogsolve = installed_peer("ogsolve", &["0.6", "-m", "rc", "-n", "1048575"]);
    compare("octal(0.6) 1048575", ogsolve)?;

    compare("octal(0.007) 131071", Some(plain_loop()?))?;

    for (game, board) in [
        ("domineering", "5x5"),
        ("domineering", "2x16"),
        ("toads", "TTTTT......FFFFF"),
    ] {
        let cgt = installed_peer("cgt-peer", &[game, board]);
        compare(&format!("{game} {board}"), cgt)?;
    }
    compare("domineering 5x6", None)
}

/// Prints a line on solving `position`, and on the peer's doing the same if there is one.
fn compare(position: &str, peer: Option<Command>) -> Result<()> {
    let ours = median(&mut command(LASTMOVE, &["solve", "--json", position]), RUNS)?;
    let answer: Value = serde_json::from_str(&ours.output)?;
    let value = answer["value"].to_string();
    print!(
        "{position}: {:.3} s, {:.0} MB, value {value:.12}",
        ours.seconds, ours.megabytes
    );
    if let Some(mut peer) = peer {
        let theirs = median(&mut peer, RUNS)?;
        print!(
            "; peer {:.2} s, {:.0} MB; {:.1} times faster",
            theirs.seconds,
            theirs.megabytes,
            theirs.seconds / ours.seconds
        );
    }
    println!();
    Ok(())
}

fn measure_growth() -> Result<()> {
    time_tenfold(100_000, "heaps of nim", |count| solve(&heaps("nim", count)))?;
    time_tenfold(100_000, "heaps of kayles", |count| {
        solve(&heaps("kayles", count))
    })?;
    time_tenfold(20_000, "hackenbush stalks", |count| solve(&stalks(count)))?;
    time_tenfold(3000, "steps of a lesson", |count| check(&lesson(count)))?;
    time_tenfold(100_000, "rows of subtract(2,4,7)", |count| {
        table("subtract(2,4,7)", count)
    })?;
    time_tenfold(100_000, "rows of divisor", |count| table("divisor", count))
}

/// Prints the time for `count` of the things that `name` names, and for ten times as many.
fn time_tenfold(count: usize, name: &str, run_with: impl Fn(usize) -> Result<Run>) -> Result<()> {
    let small = run_with(count)?.seconds;
    let large = run_with(10 * count)?.seconds;
    let ratio = large / small;
    println!(
        "{count} {name}: {small:.3} s; ten times as many: {large:.3} s, {ratio:.1} times the time"
    );
    Ok(())
}

/// A position of `count` heaps, whose sizes a prime scatters below 1000.
fn heaps(game: &str, count: usize) -> String {
    let sizes: String = (0..count)
        .map(|heap| format!(" {}", heap * 7919 % 1000))
        .collect();
    format!("{game}{sizes}")
}

fn stalks(count: usize) -> String {
    format!("hackenbush{}", " BRB RB".repeat(count / 2))
}

/// The source of a lesson with `count` steps.
fn lesson(count: usize) -> String {
    let steps: String = (0..count)
        .map(|n| format!("Predict(id: \"{n}\", position: \"nim {n} 5\", text: \"Who wins?\"),\n"))
        .collect();
    format!("Lesson(format: 1, id: \"long\", title: \"Long\", steps: [\n{steps}])")
}

/// The position goes to standard input, since it is too long for an argument.
fn solve(position: &str) -> Result<Run> {
    let file = temporary_file(position)?;
    run(command(LASTMOVE, &["solve", "--json", "-"]).stdin(file.reopen()?))
}

fn check(lesson: &str) -> Result<Run> {
    let file = temporary_file(lesson)?;
    run(command(LASTMOVE, &["check"]).arg(file.path()))
}

fn table(game: &str, last_row: usize) -> Result<Run> {
    let last_row = last_row.to_string();
    run(&mut command(LASTMOVE, &["table", game, "--to", &last_row]))
}

fn temporary_file(text: &str) -> Result<NamedTempFile> {
    let mut file = tempfile::Builder::new().suffix(".ron").tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}
