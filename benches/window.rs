//! The window's speed and memory. It needs a display: `xvfb-run cargo bench --bench window` will do.

mod process;

use std::process::Command;

use process::{LASTMOVE, median, run};

fn main() -> std::io::Result<()> {
    let home = tempfile::tempdir()?;
    let measure = |what: &str| {
        let mut command = Command::new(LASTMOVE);
        command
            .args(["--lang", "zh"])
            .env("LASTMOVE_HOME", home.path())
            .env("LASTMOVE_MEASURE", what);
        command
    };
    for what in ["verdicts", "frames", "stops"] {
        print!("{}", run(&mut measure(what))?.output);
    }
    println!(
        "launch to first frame: {:.2} s",
        median(&mut measure("launch"), 7)?.seconds
    );
    print!("{}", run(&mut measure("idle"))?.output);
    let (empty, course) = (
        run(&mut measure("empty"))?.megabytes,
        run(&mut measure("course"))?.megabytes,
    );
    println!(
        "memory: {course:.0} MB through the course, {:.0} MB above an empty window",
        course - empty
    );
    Ok(())
}
