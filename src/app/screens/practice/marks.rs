//! Answers as a row of small marks, which differ in shape as well as in colour.

use egui::{Painter, Pos2, Response, Sense, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::figure::Ink;
use crate::lesson::Score;

/// From the centre of one mark to that of the next.
pub const PITCH: f32 = 21.0;
const RADIUS: f32 = 8.5;
const LINE_WIDTH: f32 = 2.0;
const TICK: [Vec2; 3] = [vec2(-4.0, 0.2), vec2(-1.2, 3.0), vec2(4.0, -3.0)];
const CROSS_ARM: f32 = 4.5;

/// One answer.
#[derive(Clone, Copy)]
pub enum AnswerMark {
    /// A disc with a tick.
    Right,
    /// A bare cross.
    Missed,
    /// An empty ring, for an answer that is still to be given.
    Awaited,
}

/// The marks from left to right. The caller says in words what they show.
pub fn show(ui: &mut Ui, cx: &Cx, marks: &[AnswerMark]) -> Response {
    let size = vec2(PITCH * marks.len() as f32, PITCH);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    for (index, mark) in marks.iter().enumerate() {
        let centre = rect.left_center() + vec2(PITCH * (index as f32 + 0.5), 0.0);
        mark.paint(ui.painter(), cx, centre);
    }
    response
}

impl AnswerMark {
    pub fn of(score: Score) -> Self {
        match score {
            Score::Right => Self::Right,
            Score::Missed => Self::Missed,
        }
    }

    fn paint(self, painter: &Painter, cx: &Cx, centre: Pos2) {
        let quiet = (LINE_WIDTH, cx.colour(Ink::Muted));
        match self {
            Self::Right => {
                painter.circle_filled(centre, RADIUS, cx.colour(Ink::P));
                let tick = TICK.map(|offset| centre + offset);
                painter.line(tick.into(), (LINE_WIDTH, cx.colour(Ink::Paper)));
            }
            Self::Missed => {
                for arm in [vec2(CROSS_ARM, CROSS_ARM), vec2(CROSS_ARM, -CROSS_ARM)] {
                    painter.line_segment([centre - arm, centre + arm], quiet);
                }
            }
            Self::Awaited => {
                painter.circle_stroke(centre, RADIUS - LINE_WIDTH, quiet);
            }
        }
    }
}
