//! The plots that show where the golden ratio comes in.

use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};
use crate::text::msg;

const PAIRS: u64 = 100_000;
const PHI: f64 = 1.618_033_988_749_895;

fn pair(rank: u64) -> [f64; 2] {
    let low = rank.midpoint((5 * rank * rank).isqrt());
    [low as f64, (low + rank) as f64]
}

pub fn pairs(misere: bool, to: u32) -> Plot {
    let first = if misere {
        [[0.0, 1.0], [2.0, 2.0]]
    } else {
        [pair(0), pair(1)]
    };
    let mut points: Vec<_> = first
        .into_iter()
        .chain((2..=PAIRS).map(pair))
        .flat_map(|[a, b]| [[a, b], [b, a]])
        .collect();
    points.dedup();
    let ([low, high], to) = (pair(PAIRS), f64::from(to));
    let lines = vec![[low, low * PHI], [0.0, 0.0], [low * PHI, low]];
    Plot {
        title: if misere {
            msg!("plot-pairs-misere")
        } else {
            msg!("plot-pairs")
        },
        axes: [msg!("axis-first"), msg!("axis-second")],
        series: vec![
            Series {
                name: msg!("series-slopes"),
                marker: Marker::Dashes,
                ink: Ink::Muted,
                points: lines,
            },
            Series {
                name: msg!("series-p"),
                marker: Marker::Ring,
                ink: Ink::P,
                points,
            },
        ],
        view: [[-0.03 * to, 1.03 * to]; 2],
        overview: Some([[-0.03 * high, 1.03 * high]; 2]),
        y_is_whole: true,
        same_scale: true,
    }
}

pub fn ratio(to: u32) -> Plot {
    let points = (1..=PAIRS)
        .map(|rank| (rank, pair(rank)))
        .map(|(rank, [low, high])| [rank as f64, high / low])
        .collect();
    Plot {
        title: msg!("plot-ratio"),
        axes: [msg!("axis-rank"), msg!("axis-ratio")],
        series: vec![
            Series {
                name: msg!("series-phi"),
                marker: Marker::Dashes,
                ink: Ink::Muted,
                points: vec![[0.0, PHI], [PAIRS as f64, PHI]],
            },
            Series {
                name: msg!("axis-ratio"),
                marker: Marker::Dot,
                ink: Ink::P,
                points,
            },
        ],
        view: [[0.0, f64::from(to) + 1.0], [1.55, 2.05]],
        overview: Some([[0.0, PAIRS as f64], [PHI - 0.0001, PHI + 0.0005]]),
        y_is_whole: false,
        same_scale: false,
    }
}
