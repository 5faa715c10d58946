//! The line from one station to the next: solid where it has been walked, and dotted ahead.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Pos2, Rect, Shape, Ui, pos2, vec2};

use super::itinerary::Stop;
use super::station::cover_centre;
use crate::app::context::Cx;
use crate::figure::Ink;

/// The room at each end of a row, in which the road goes down to the next.
pub const BEND_ROOM: f32 = 20.0;
const BEND_RADIUS: f32 = 56.0;
/// How far the road swings up or down between two stations of a row.
const SWING: f32 = 16.0;
/// The number of straight pieces in a swing or a corner.
const PIECES: u8 = 16;

const WALKED_WIDTH: f32 = 6.0;
const DOT_SPACING: f32 = 12.0;
const DOT_RADIUS: f32 = 2.6;
const DOT_OPACITY: f32 = 0.55;

/// The road between two stations, which are side by side or one above the other.
pub struct Stretch<'a> {
    pub from: Rect,
    pub to: Rect,
    /// The lesson at `from`.
    pub start: &'a Stop,
    /// The side of the page on which the road bends, if it goes down.
    pub side: Side,
}

/// A side of the page.
#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

impl Stretch<'_> {
    pub fn paint(&self, ui: &Ui, cx: &Cx) {
        if !ui.is_rect_visible(self.from.union(self.to)) {
            return;
        }
        let points = if self.to.top() > self.from.center().y {
            self.bend()
        } else {
            self.swing()
        };
        if self.start.is_finished() {
            ui.painter().line(points, (WALKED_WIDTH, cx.colour(Ink::P)));
        } else {
            let colour = cx.colour(Ink::Muted).gamma_multiply(DOT_OPACITY);
            let dots = Shape::dotted_line(&points, colour, DOT_SPACING, DOT_RADIUS);
            ui.painter().extend(dots);
        }
    }

    /// Neighbouring stretches swing opposite ways, and so make one wave.
    fn swing(&self) -> Vec<Pos2> {
        let from = cover_centre(self.from);
        let to = cover_centre(self.to);
        let reach = if self.start.index.is_multiple_of(2) {
            SWING
        } else {
            -SWING
        };
        shares()
            .map(|share| from.lerp(to, share) + vec2(0.0, reach * (share * PI).sin()))
            .collect()
    }

    /// Out to the side, down past the words of the station, and back.
    fn bend(&self) -> Vec<Pos2> {
        let from = cover_centre(self.from);
        let to = cover_centre(self.to);
        let outwards = match self.side {
            Side::Left => -1.0,
            Side::Right => 1.0,
        };
        let reach = (self.from.width() + BEND_ROOM) / 2.0;
        let corners_x = from.x + outwards * (reach - BEND_RADIUS);
        let on_corner = |centre_y: f32, angle: f32| {
            pos2(corners_x, centre_y) + BEND_RADIUS * vec2(outwards * angle.sin(), -angle.cos())
        };
        let mut points = vec![from];
        points.extend(shares().map(|share| on_corner(from.y + BEND_RADIUS, share * FRAC_PI_2)));
        points
            .extend(shares().map(|share| on_corner(to.y - BEND_RADIUS, (1.0 + share) * FRAC_PI_2)));
        points.push(to);
        points
    }
}

/// From 0 to 1, in even steps.
fn shares() -> impl Iterator<Item = f32> {
    (0..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES))
}
