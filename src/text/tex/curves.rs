//! Paths of Bézier curves, approximated by straight segments.

use emath::Pos2;
use ratex_types::path_command::PathCommand;

const SEGMENTS_PER_CURVE: usize = 6;

/// The points of each contour of a path. `point` places the path's own coordinates.
pub fn flatten(commands: &[PathCommand], point: impl Fn(f64, f64) -> Pos2) -> Vec<Vec<Pos2>> {
    let mut contours: Vec<Vec<Pos2>> = Vec::new();
    for command in commands {
        let controls = match *command {
            PathCommand::MoveTo { x, y } => {
                contours.push(vec![point(x, y)]);
                continue;
            }
            PathCommand::LineTo { x, y } => vec![point(x, y)],
            PathCommand::QuadTo { x1, y1, x, y } => vec![point(x1, y1), point(x, y)],
            PathCommand::CubicTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => vec![point(x1, y1), point(x2, y2), point(x, y)],
            PathCommand::Close => continue,
        };
        if let Some(contour) = contours.last_mut() {
            extend_contour(contour, controls);
        }
    }
    contours
}

/// Adds the curve that starts at the end of `contour` and has the further control points `rest`.
fn extend_contour(contour: &mut Vec<Pos2>, rest: Vec<Pos2>) {
    let start = contour.last().copied();
    let controls: Vec<Pos2> = start.into_iter().chain(rest).collect();
    let is_straight = controls.len() <= 2;
    let segments = if is_straight { 1 } else { SEGMENTS_PER_CURVE };
    for segment in 1..=segments {
        let t = segment as f32 / segments as f32;
        contour.push(de_casteljau(&controls, t));
    }
}

/// The point at `t` of a Bézier curve. The points that lie `t` of the way from each control point
/// to the next define a curve of one degree less, which has the same point at `t`.
fn de_casteljau(controls: &[Pos2], t: f32) -> Pos2 {
    match controls {
        [] => Pos2::ZERO,
        [point] => *point,
        _ => {
            let between: Vec<Pos2> = controls
                .windows(2)
                .map(|pair| pair[0].lerp(pair[1], t))
                .collect();
            de_casteljau(&between, t)
        }
    }
}
