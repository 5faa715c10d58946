//! An explanation that plays itself, a line at a time.

use std::iter;

use crate::figure::Figure;
use crate::rules::explanation::{Explanation, Reason};
use crate::text::Lang;

/// Of the options in one list. The rest would only repeat the pattern.
const MOST_OPTIONS_PLAYED: usize = 3;
/// The time to look at the board, beyond that for reading.
const SECONDS_TO_LOOK: f64 = 2.5;
/// Counting bytes gives a Chinese character the time of three letters, which is about right.
const SECONDS_PER_BYTE: f64 = 0.05;

/// The place of a reason in an explanation. Places sort in the order of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReasonPlace {
    /// The number of the step, where the idea is 0.
    pub step: usize,
    /// The index in the list under that step. `None` for the step itself.
    pub detail: Option<usize>,
}

impl ReasonPlace {
    pub const IDEA: Self = Self::of_step(0);

    pub const fn of_step(step: usize) -> Self {
        Self { step, detail: None }
    }

    pub fn with_detail(self, index: usize) -> Self {
        Self {
            detail: Some(index),
            ..self
        }
    }

    fn reason(self, explanation: &Explanation) -> Option<&Reason> {
        let step = idea_and_steps(explanation).nth(self.step)?;
        match self.detail {
            Some(index) => step.details.get(index),
            None => Some(step),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Paused,
    /// It runs from the next tick.
    Starting,
    /// The current line came at this time.
    RunningSince(f64),
}

/// How far an explanation has been played. It does not hold the explanation, since a fuller
/// analysis may replace that meanwhile.
pub struct Playback {
    place: ReasonPlace,
    pace: Pace,
}

impl Playback {
    /// It runs, from the idea.
    pub fn start() -> Self {
        Self {
            place: ReasonPlace::IDEA,
            pace: Pace::Starting,
        }
    }

    /// The places at which it stops, in order.
    pub fn stops(explanation: &Explanation) -> Vec<ReasonPlace> {
        let mut stops = Vec::new();
        for (number, step) in idea_and_steps(explanation).enumerate() {
            let place = ReasonPlace::of_step(number);
            stops.push(place);
            let mut options = 0;
            for (index, detail) in step.details.iter().enumerate() {
                let is_played = if detail.option.is_some() {
                    options += 1;
                    options <= MOST_OPTIONS_PLAYED
                } else {
                    // A last line that shows nothing only counts what the list leaves out.
                    index + 1 < step.details.len() || changes_board(detail)
                };
                if is_played {
                    stops.push(place.with_detail(index));
                }
            }
        }
        stops
    }

    pub fn place(&self) -> ReasonPlace {
        self.place
    }

    pub fn is_paused(&self) -> bool {
        self.pace == Pace::Paused
    }

    /// The line that is being read.
    pub fn reason<'a>(&self, explanation: &'a Explanation) -> Option<&'a Reason> {
        self.place.reason(explanation)
    }

    /// What stands in the board's place. A frame stays until a later line has another, or points
    /// at the board itself.
    pub fn frame<'a>(&self, explanation: &'a Explanation) -> Option<&'a Figure> {
        let mut read = Self::stops(explanation);
        read.retain(|&stop| stop < self.place);
        read.push(self.place);
        let mut reasons = read.iter().filter_map(|place| place.reason(explanation));
        let latest = reasons.rfind(|reason| changes_board(reason))?;
        latest.frame.as_ref()
    }

    pub fn stop_before(&self, explanation: &Explanation) -> Option<ReasonPlace> {
        let mut stops = Self::stops(explanation).into_iter();
        stops.rfind(|&stop| stop < self.place)
    }

    pub fn stop_after(&self, explanation: &Explanation) -> Option<ReasonPlace> {
        let mut stops = Self::stops(explanation).into_iter();
        stops.find(|&stop| stop > self.place)
    }

    /// Whoever picks a line wants to stay on it, so this pauses.
    pub fn go_to(&mut self, place: ReasonPlace) {
        self.place = place;
        self.pace = Pace::Paused;
    }

    /// Pauses, or goes on. From the last line it begins again.
    pub fn toggle(&mut self, explanation: &Explanation) {
        if !self.is_paused() {
            self.pace = Pace::Paused;
        } else if self.stop_after(explanation).is_some() {
            self.pace = Pace::Starting;
        } else {
            *self = Self::start();
        }
    }

    /// Goes on once the line has been read, and pauses after the last. `now` is in seconds. Returns
    /// how many of them remain until the next change, unless it is paused.
    pub fn tick(&mut self, explanation: &Explanation, lang: Lang, now: f64) -> Option<f64> {
        let since = match self.pace {
            Pace::Paused => return None,
            Pace::Starting => now,
            Pace::RunningSince(since) => since,
        };
        self.pace = Pace::RunningSince(since);
        let remaining = since + self.reading_time(explanation, lang) - now;
        if remaining > 0.0 {
            return Some(remaining);
        }
        let Some(next) = self.stop_after(explanation) else {
            self.pace = Pace::Paused;
            return None;
        };
        self.place = next;
        self.pace = Pace::RunningSince(now);
        Some(self.reading_time(explanation, lang))
    }

    fn reading_time(&self, explanation: &Explanation, lang: Lang) -> f64 {
        let reason = self.reason(explanation);
        let bytes = reason.map_or(0, |reason| reason.text.say(lang).len());
        SECONDS_TO_LOOK + SECONDS_PER_BYTE * bytes as f64
    }
}

fn idea_and_steps(explanation: &Explanation) -> impl Iterator<Item = &Reason> {
    iter::once(&explanation.idea).chain(&explanation.steps)
}

fn changes_board(reason: &Reason) -> bool {
    reason.frame.is_some() || !reason.marks.is_empty()
}

#[cfg(test)]
mod tests;
