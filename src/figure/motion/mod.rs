//! Animating the change from one figure to the next, with no clock and no screen of its own.
//!
//! Shapes are matched by their keys. One that has moved glides, and one that comes or goes does so
//! in its [`Manner`]. Changes that overlap in time are added together, so none cuts another short.

mod schedule;
#[cfg(test)]
mod tests;
mod transition;

use emath::Pos2;

use super::{Figure, Shape};
use transition::Transition;

/// A figure that changes in every frame must not pile up work.
const MOST_RUNNING: usize = 8;

/// How a piece comes and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It fades in, and rises as it fades out.
    Fade,
    /// A move can take it, and then it travels to the player. If a piece like it comes at the same
    /// time, the two are one piece that has moved.
    Taken,
    /// Such pieces grow from their middles one after another, in the order of their reveals or
    /// else of the figure.
    Grow,
    /// The old face shrinks away and the new one grows, in a wave from left to right.
    Flip,
    /// It appears at once, and starts a wave.
    Source,
    /// It comes or goes when the wave from the nearest new `Source` reaches it.
    Ripple,
}

/// How a change is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// How long one piece takes. Pieces that go in turn take up to 0.3 s more in all, and a wave
    /// up to 0.7 s more.
    pub seconds: f32,
    /// Where the player who has just moved sits, in the figure's units. With none, pieces that are
    /// taken fade where they are.
    pub taker: Option<Pos2>,
}

/// What a board remembers of earlier figures.
#[derive(Default)]
pub struct Animation {
    /// The pieces of the last figure. `None` before the first, which is not animated.
    latest: Option<Vec<Shape>>,
    /// Oldest first.
    running: Vec<Running>,
}

/// A change that is still being shown.
struct Running {
    transition: Transition,
    since: f64,
}

impl Animation {
    /// Alters `figure` to show how far its changes have got at the time `now`, in seconds. `motion`
    /// is for a change that begins with this figure.
    pub fn advance(&mut self, figure: &mut Figure, motion: Motion, now: f64) {
        self.running
            .retain(|running| now - running.since < f64::from(running.transition.duration()));
        self.notice_change(figure, motion, now);
        for running in &self.running {
            let elapsed = (now - running.since) as f32;
            running.transition.show(figure, elapsed);
        }
    }

    /// Whether the last figure was still on its way, so that another frame is needed.
    pub fn is_moving(&self) -> bool {
        !self.running.is_empty()
    }

    fn notice_change(&mut self, figure: &Figure, motion: Motion, now: f64) {
        let pieces = || figure.shapes.iter().filter(|shape| shape.key.is_some());
        if let Some(latest) = &self.latest
            && pieces().eq(latest.iter())
        {
            return;
        }
        let after: Vec<Shape> = pieces().cloned().collect();
        if let Some(before) = self.latest.take()
            && motion.seconds > 0.0
        {
            self.start(Transition::between(&before, &after, motion), now);
        }
        self.latest = Some(after);
    }

    fn start(&mut self, mut transition: Transition, now: f64) {
        for running in &mut self.running {
            transition.take_over_from(&mut running.transition);
        }
        if transition.duration() > 0.0 {
            self.running.push(Running {
                transition,
                since: now,
            });
        }
        if self.running.len() > MOST_RUNNING {
            self.running.remove(0);
        }
    }
}
