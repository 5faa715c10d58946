//! One smooth flight between two views of a plot.

use egui::emath::easing;

use crate::app::widgets::points::Ranges;

const SECONDS: f64 = 2.4;

/// A zoom that is under way.
pub(super) struct Flight {
    pub from: Ranges,
    pub to: Ranges,
    /// When it began, by egui's clock.
    pub since: f64,
}

impl Flight {
    pub(super) fn has_landed(&self, now: f64) -> bool {
        now >= self.since + SECONDS
    }

    pub(super) fn view_at(&self, now: f64) -> Ranges {
        if self.has_landed(now) {
            return self.to;
        }
        let progress = easing::sin_in_out(((now - self.since) / SECONDS) as f32);
        [0, 1].map(|axis| between(self.from[axis], self.to[axis], progress.into()))
    }
}

/// The span grows by the same factor in each instant, which the eye takes for a steady speed. Both
/// ends move in step with it, so the point that the two ranges hold in the same place stays put.
fn between(from: [f64; 2], to: [f64; 2], progress: f64) -> [f64; 2] {
    let growth = (to[1] - to[0]) / (from[1] - from[0]);
    let share = if (growth - 1.0).abs() < 1e-6 {
        progress
    } else {
        (growth.powf(progress) - 1.0) / (growth - 1.0)
    };
    [0, 1].map(|end| from[end] + (to[end] - from[end]) * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flight_is_halfway_at_the_geometric_mean_and_never_turns_back() {
        let flight = Flight {
            from: [[0.0, 10.0]; 2],
            to: [[0.0, 100_000.0], [0.0, 10.0]],
            since: 5.0,
        };
        let [[left, right], y] = flight.view_at(5.0 + SECONDS / 2.0);
        assert_eq!((left, y), (0.0, [0.0, 10.0]));
        assert!((right - 1000.0).abs() < 1.0, "{right}");

        let rights: Vec<f64> = (0..=150)
            .map(|frame| flight.view_at(5.0 + f64::from(frame) / 60.0)[0][1])
            .collect();
        assert_eq!((rights[0], rights[150]), (10.0, 100_000.0));
        let is_gentle = |pair: &[f64]| (1.0..1.12).contains(&(pair[1] / pair[0]));
        assert!(rights.windows(2).all(is_gentle));
    }
}
