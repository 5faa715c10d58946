//! The window's speed and memory. It needs a display, as in `xvfb-run cargo bench --features
//! measure`. The measures themselves are in `src/app/shell/measure`.

mod process;

use std::io::Result;
use std::path::Path;
use std::process::Command;

use process::{LASTMOVE, median, run};

/// The time to launch is the median of this many.
const LAUNCHES: usize = 7;

/// The command that takes the measure named `what`, with `home` as the user's store.
fn measure(home: &Path, what: &str) -> Command {
    let mut command = Command::new(LASTMOVE);
    command
        .args(["--lang", "zh"])
        .env("LASTMOVE_HOME", home)
        .env("LASTMOVE_MEASURE", what);
    command
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let home = folder.path();
    for what in ["verdicts", "frames", "stops"] {
        print!("{}", run(&mut measure(home, what))?.output);
    }

    let launch = median(&mut measure(home, "launch"), LAUNCHES)?.seconds;
    println!("launch to first frame: {launch:.2} s");
    print!("{}", run(&mut measure(home, "idle"))?.output);

    let empty = run(&mut measure(home, "empty"))?.megabytes;
    let course = run(&mut measure(home, "course"))?.megabytes;
    let above_empty = course - empty;
    println!(
        "memory: {course:.0} MB through the course, {above_empty:.0} MB above an empty window"
    );
    Ok(())
}
