//! `lastmove [PATH]` and `lastmove play`, up to the point where the window would open.

use crate::harness::{assert_contains, run};

#[test]
fn a_path_that_does_not_exist_is_refused() {
    let complaint = run(&["none.ron"]).complaint(2);
    assert_contains(
        &complaint,
        "“none.ron” is not a command, a file or a folder",
    );
}

#[test]
fn play_refuses_a_bad_position_as_solve_does() {
    let from_play = run(&["play", "nim"]).complaint(2);
    let from_solve = run(&["solve", "nim"]).complaint(2);
    assert_eq!(from_play, from_solve);
}

// Elsewhere the environment cannot hide the desktop, and a window would open.
#[cfg(target_os = "linux")]
#[test]
fn without_a_desktop_the_window_says_why_it_cannot_open() {
    let openings: [&[&str]; 4] = [&[], &["."], &["play", "nim 3"], &["play", "game", "-1/2"]];
    for arguments in openings {
        assert_contains(&run(arguments).complaint(2), "there is no desktop");
    }
}
