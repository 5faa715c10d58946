//! Measuring the time that a pupil spends at a step.

use std::time::Duration;

use egui::Context;

/// After so many seconds with no key and no move of the pointer, the pupil has gone away.
const LONGEST_THOUGHT: f64 = 120.0;

/// Runs only while it is read in every frame, and stops in a window that is left idle.
#[derive(Default)]
pub(super) struct WorkClock {
    last_reading: Option<Reading>,
    /// In seconds, as egui counts them.
    last_input: f64,
}

/// When the clock was read.
#[derive(Clone, Copy)]
struct Reading {
    frame: u64,
    seconds: f64,
}

impl WorkClock {
    /// The time that counts since the last frame.
    pub fn lap(&mut self, ctx: &Context) -> Duration {
        let now = Reading {
            frame: ctx.cumulative_frame_nr(),
            seconds: ctx.input(|input| input.time),
        };
        self.advance(now, ctx.input(|input| !input.events.is_empty()))
    }

    fn advance(&mut self, now: Reading, has_input: bool) -> Duration {
        let last = self.last_reading.replace(now);
        // Any frame in between showed something else.
        let Some(last) = last.filter(|last| now.frame <= last.frame + 1) else {
            self.last_input = now.seconds;
            return Duration::ZERO;
        };
        let until = now.seconds.min(self.last_input + LONGEST_THOUGHT);
        if has_input {
            self.last_input = now.seconds;
        }
        Duration::try_from_secs_f64(until - last.seconds).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_an_idle_window_nor_another_screen_counts() {
        let mut clock = WorkClock::default();
        let mut lap = |frame, seconds, has_input| {
            let now = Reading { frame, seconds };
            clock.advance(now, has_input).as_secs()
        };
        assert_eq!(lap(1, 50.0, false), 0);
        assert_eq!(lap(2, 80.0, true), 30);
        assert_eq!(lap(3, 5000.0, false), 120);
        assert_eq!(lap(4, 6000.0, true), 0);
        assert_eq!(lap(5, 6005.0, true), 5);
        assert_eq!(lap(9, 6020.0, true), 0);
    }
}
