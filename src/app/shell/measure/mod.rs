//! The half of `benches/window.rs` that must run inside the program. A measure either prints its
//! own lines, or leaves the benchmark to take the time and the memory of the whole process.

mod frames;
mod real_window;
mod searches;

use std::time::Duration;

use crate::app::launch::Launch;
use crate::games::parse;
use crate::rules::Position;
use crate::text::Msg;

/// Takes the measure that `what` names. Any other name than these means "stops".
pub fn run(what: &str, launch: &Launch) -> Result<(), Msg> {
    match what {
        "launch" => real_window::draw_first_frame(launch),
        "empty" => real_window::draw_nothing(),
        "course" => real_window::visit_every_step(launch),
        "idle" => real_window::count_idle_frames(launch),
        "verdicts" => searches::time_verdicts(),
        "frames" => frames::time_frames(launch),
        _ => searches::time_stops(),
    }
}

fn position(text: &str) -> Result<Position, Msg> {
    parse(text).map_err(|error| error.message)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
