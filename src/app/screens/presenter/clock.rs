//! How long a talk has taken, and the slide on screen.

use crate::text::{Msg, msg};

const SECONDS_IN_A_MINUTE: u64 = 60;

/// Its times are in seconds, as egui gives them. It starts with the first frame.
#[derive(Default)]
pub(super) struct Clock {
    now: f64,
    began: Option<f64>,
    slide_began: f64,
    /// The index of the slide that is being timed.
    slide: Option<usize>,
}

impl Clock {
    pub(super) fn follow(&mut self, now: f64, slide: usize) {
        self.now = now;
        self.began = self.began.or(Some(now));
        if self.slide != Some(slide) {
            self.slide = Some(slide);
            self.slide_began = now;
        }
    }

    pub(super) fn reading(&self) -> Msg {
        let talk = minutes_and_seconds(self.now - self.began.unwrap_or(self.now));
        let slide = minutes_and_seconds(self.now - self.slide_began);
        msg!("talk-clock", talk, slide)
    }
}

/// "12:05", as a class's notes give their times.
fn minutes_and_seconds(seconds: f64) -> String {
    let whole = seconds as u64;
    let minutes = whole / SECONDS_IN_A_MINUTE;
    format!("{minutes}:{:02}", whole % SECONDS_IN_A_MINUTE)
}

#[cfg(test)]
mod tests {
    use super::Clock;
    use crate::text::msg;

    #[test]
    fn the_talk_is_timed_from_its_first_frame_and_each_slide_from_its_own() {
        let mut clock = Clock::default();
        clock.follow(100.0, 3);
        clock.follow(800.0, 4);
        clock.follow(825.9, 4);
        let expected = msg!("talk-clock", talk = "12:05", slide = "0:25");
        assert_eq!(clock.reading(), expected);
    }
}
