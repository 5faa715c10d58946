//! `lastmove solve` beside its peers, and how its time grows. `LASTMOVE_PEERS` is the folder of `install-peers`.

mod process;

use std::io::{Result, Write};
use std::path::PathBuf;
use std::process::Command;

use process::{LASTMOVE, Run, median};

/// The quadratic loop for the octal game 0.007, as a careful student would write it.
fn plain_mex(last: usize) -> u16 {
    const ROOM: usize = 2048;
    let mut values = vec![0u16; last + 1];
    for heap in 3..=last {
        let (mut seen, sides) = ([false; ROOM], &values[..=heap - 3]);
        for (a, b) in sides[..sides.len().div_ceil(2)]
            .iter()
            .zip(sides.iter().rev())
        {
            seen[usize::from(a ^ b) % ROOM] = true;
        }
        values[heap] = seen.iter().take_while(|&&seen| seen).count() as u16;
    }
    values[last]
}

fn command(program: impl AsRef<std::ffi::OsStr>, words: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(words);
    command
}

fn beside_peers() -> Result<()> {
    let folder = std::env::var_os("LASTMOVE_PEERS").map(PathBuf::from);
    let peer =
        |name: &str, words: &[&str]| Some(command(folder.as_ref()?.join("bin").join(name), words));
    for (position, peer) in [
        (
            "octal(0.6) 1048575",
            peer("ogsolve", &["0.6", "-m", "rc", "-n", "1048575"]),
        ),
        (
            "octal(0.007) 131071",
            Some(command(std::env::current_exe()?, &["plain-mex", "131071"])),
        ),
        ("domineering 5x5", peer("cgt-peer", &["domineering", "5x5"])),
        (
            "domineering 2x16",
            peer("cgt-peer", &["domineering", "2x16"]),
        ),
        (
            "toads TTTTT......FFFFF",
            peer("cgt-peer", &["toads", "TTTTT......FFFFF"]),
        ),
        ("domineering 5x6", None),
    ] {
        let Run {
            seconds,
            megabytes,
            output,
        } = median(&mut command(LASTMOVE, &["solve", "--json", position]), 3)?;
        let value = serde_json::from_str::<serde_json::Value>(&output)?["value"].to_string();
        print!("{position}: {seconds:.3} s, {megabytes:.0} MB, value {value:.12}");
        if let Some(peer) = peer.map(|mut peer| median(&mut peer, 3)).transpose()? {
            print!(
                "; peer {:.2} s, {:.0} MB; {:.1} times faster",
                peer.seconds,
                peer.megabytes,
                peer.seconds / seconds
            );
        }
        println!();
    }
    Ok(())
}

fn growth() -> Result<()> {
    let heaps = |count: usize| {
        (0..count)
            .map(|heap| format!(" {}", heap * 7919 % 1000))
            .collect::<String>()
    };
    let lesson = |count: usize| {
        let steps = (0..count).map(|n| {
            format!("Predict(id: \"{n}\", position: \"nim {n} 5\", text: \"Who wins?\"),\n")
        });
        format!(
            "Lesson(format: 1, id: \"long\", title: \"Long\", steps: [\n{}])",
            steps.collect::<String>()
        )
    };
    let with_file = |words: &[&str], text: String| {
        let mut file = tempfile::Builder::new().suffix(".ron").tempfile()?;
        file.write_all(text.as_bytes())?;
        let mut command = command(LASTMOVE, words);
        if words.ends_with(&["-"]) {
            command.stdin(file.reopen()?)
        } else {
            command.arg(file.path())
        };
        process::run(&mut command)
    };
    let table = |game, count: usize| {
        process::run(&mut command(
            LASTMOVE,
            &["table", game, "--to", &count.to_string()],
        ))
    };
    type Scaled<'a> = &'a dyn Fn(usize) -> Result<Run>;
    let cases: [(&str, usize, Scaled); 6] = [
        ("heaps of nim", 100_000, &|count| {
            with_file(&["solve", "--json", "-"], format!("nim{}", heaps(count)))
        }),
        ("heaps of kayles", 100_000, &|count| {
            with_file(&["solve", "--json", "-"], format!("kayles{}", heaps(count)))
        }),
        ("hackenbush stalks", 20_000, &|count| {
            with_file(
                &["solve", "--json", "-"],
                format!("hackenbush{}", " BRB RB".repeat(count / 2)),
            )
        }),
        ("steps of a lesson", 3000, &|count| {
            with_file(&["check"], lesson(count))
        }),
        ("rows of subtract(2,4,7)", 100_000, &|count| {
            table("subtract(2,4,7)", count)
        }),
        ("rows of divisor", 100_000, &|count| table("divisor", count)),
    ];
    for (name, count, run) in cases {
        let (small, large) = (run(count)?.seconds, run(10 * count)?.seconds);
        println!(
            "{count} {name}: {small:.3} s; ten times as many: {large:.3} s, {:.1} times the time",
            large / small
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [plain, last] if plain == "plain-mex" => {
            println!(
                "{}",
                plain_mex(last.parse().map_err(std::io::Error::other)?)
            )
        }
        _ => beside_peers().and_then(|()| growth())?,
    }
    Ok(())
}
