//! The plots that show where the golden ratio comes in.

use super::{Wythoff, number_names};
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};
use crate::rules::{Chart, Charted, Convention, View};
use crate::text::msg;

/// The difference of the last pair that is plotted.
const LAST_DIFFERENCE: u64 = 100_000;
const PHI: f64 = 1.618_033_988_749_895;

/// The plot of pairs first reaches to a multiple of this.
const PAIRS_REACH_STEP: u32 = 50;
const MOST_PAIRS_REACH: u32 = 200_000;
/// How many pairs the plot of ratios shows at first.
const RATIO_REACH: u32 = 60;

impl Charted for Wythoff {
    fn charts(&self) -> &'static [Chart] {
        &[Chart::Pairs, Chart::Ratio]
    }

    fn plot(&self, chart: Chart, convention: Convention, to: u32) -> Option<Plot> {
        match chart {
            Chart::Pairs => Some(plot_of_pairs(convention, to, self.shown_view())),
            Chart::Ratio => Some(plot_of_ratios(to, self.shown_view())),
            _ => None,
        }
    }

    fn reach(&self, chart: Chart, largest: u32) -> u32 {
        match chart {
            Chart::Pairs => largest
                .clamp(1, MOST_PAIRS_REACH)
                .next_multiple_of(PAIRS_REACH_STEP),
            _ => RATIO_REACH,
        }
    }
}

/// Wythoff's pair with this difference, the smaller heap first. It is `theory::times_phi` in
/// machine words, which is quick enough for so many pairs.
fn pair(difference: u64) -> [f64; 2] {
    let low = difference.midpoint((5 * difference * difference).isqrt());
    [low as f64, (low + difference) as f64]
}

/// The P-positions, on both sides of the diagonal.
fn p_positions(convention: Convention) -> Vec<[f64; 2]> {
    let first_two = match convention {
        Convention::Normal => [pair(0), pair(1)],
        Convention::Misere => [[0.0, 1.0], [2.0, 2.0]],
    };
    let mut points: Vec<_> = first_two
        .into_iter()
        .chain((2..=LAST_DIFFERENCE).map(pair))
        .flat_map(|[a, b]| [[a, b], [b, a]])
        .collect();
    // A point on the diagonal is its own mirror image.
    points.dedup();
    points
}

/// The range from 0 to `end`, with a little room on each side.
fn padded_range(end: f64) -> [f64; 2] {
    [-0.03 * end, 1.03 * end]
}

/// The P-positions, over the two lines of slope φ and 1/φ that they follow.
fn plot_of_pairs(convention: Convention, to: u32, view: View) -> Plot {
    let [last_low, last_high] = pair(LAST_DIFFERENCE);
    let slopes = Series {
        name: msg!("series-slopes"),
        marker: Marker::Dashes,
        ink: Ink::Muted,
        points: vec![
            [last_low, last_low * PHI],
            [0.0, 0.0],
            [last_low * PHI, last_low],
        ],
    };
    let positions = Series {
        name: msg!("series-p"),
        marker: Marker::Ring,
        ink: Ink::P,
        points: p_positions(convention),
    };
    Plot {
        title: match convention {
            Convention::Normal => msg!("plot-pairs"),
            Convention::Misere => msg!("plot-pairs-misere"),
        },
        axes: number_names(view),
        series: vec![slopes, positions],
        view: [padded_range(f64::from(to)); 2],
        overview: Some([padded_range(last_high); 2]),
        y_is_whole: true,
        same_scale: true,
    }
}

/// The ratio of the heaps in each pair, which tends to φ.
fn plot_of_ratios(to: u32, view: View) -> Plot {
    let ratio_name = match view {
        View::Heaps => msg!("axis-ratio"),
        View::Board => msg!("axis-ratio-queen"),
    };
    let point = |difference: u64| {
        let [low, high] = pair(difference);
        [difference as f64, high / low]
    };
    let last = LAST_DIFFERENCE as f64;
    let phi = Series {
        name: msg!("series-phi"),
        marker: Marker::Dashes,
        ink: Ink::Muted,
        points: vec![[0.0, PHI], [last, PHI]],
    };
    let ratios = Series {
        name: ratio_name.clone(),
        marker: Marker::Dot,
        ink: Ink::P,
        points: (1..=LAST_DIFFERENCE).map(point).collect(),
    };
    // The ratios start at 2, and stay above φ.
    let all_ratios = [1.55, 2.05];
    let close_to_phi = [PHI - 0.0001, PHI + 0.0005];
    Plot {
        title: msg!("plot-ratio"),
        axes: [msg!("axis-rank"), ratio_name],
        series: vec![phi, ratios],
        view: [[0.0, f64::from(to) + 1.0], all_ratios],
        overview: Some([[0.0, last], close_to_phi]),
        y_is_whole: false,
        same_scale: false,
    }
}
