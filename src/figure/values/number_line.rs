//! The simplest number between two bounds, on a number line.

use emath::{Align, Pos2, Rect, pos2, vec2};

use super::{SMALL_TEXT_SIZE, TEXT_SIZE, WIDTH};
use crate::figure::{Figure, Ink, Shape, pieces};
use crate::math::{Dyadic, Player};

const HEIGHT: f32 = 2.7;
const LINE_Y: f32 = 1.7;
const LINE_LEFT: f32 = 0.5;
const LINE_RIGHT: f32 = WIDTH - 0.5;
/// The room from each side of the figure to the nearest tick.
const TICK_MARGIN: f32 = 1.2;

/// Over a longer span, the labels of the integers would crowd each other.
const LONGEST_SPAN: f32 = 12.0;
/// A line that starts further from 0 would have labels that are too long.
const FURTHEST_START: f64 = 999.0;
/// Numbers with a denominator above 2 to this power could lie too close to tell apart.
const FINEST_EXPONENT: u64 = 6;
/// The line is cut into at most this many steps between ticks.
const MOST_STEPS: f32 = 32.0;

/// The simplest number between Left's bound and Right's. The simpler a number, the taller its tick.
///
/// A bound is `None` if that player has no option. There is no figure if the numbers are too large,
/// too fine or too far apart to be read.
pub fn number_line(bounds: &[Option<Dyadic>; 2], number: &Dyadic) -> Option<Figure> {
    let scale = NumberScale::around(bounds, number)?;
    let mut figure = Figure::sized(vec2(WIDTH, HEIGHT));
    figure.add(scale.band_between(bounds));
    let ends = [pos2(LINE_LEFT, LINE_Y), pos2(LINE_RIGHT, LINE_Y)];
    figure.add(Shape::line(ends, 0.04, Ink::Muted));
    scale.add_ticks(&mut figure);
    for (player, bound) in Player::BOTH.into_iter().zip(bounds) {
        if let Some(bound) = bound {
            scale.add_bound(&mut figure, player, bound);
        }
    }
    scale.add_pointer(&mut figure, number);
    Some(figure)
}

/// The stretch of numbers that the line shows, from one integer to a greater one.
struct NumberScale {
    first: Dyadic,
    last: Dyadic,
    /// How far `last` is from `first`.
    span: f32,
    /// Ticks are 1 over 2 to this power apart.
    tick_exponent: u64,
}

impl NumberScale {
    /// The least stretch that holds the bounds and the number, with one more integer on a side that
    /// has no bound. It is `None` if it could not be read.
    fn around(bounds: &[Option<Dyadic>; 2], number: &Dyadic) -> Option<Self> {
        let [left_bound, right_bound] = bounds;
        let shown = || bounds.iter().flatten().chain([number]);
        let one = Dyadic::from(1);

        let mut first = shown().min()?.floor(0);
        if left_bound.is_none() {
            first = &first - &one;
        }
        let mut last = ceiling(shown().max()?);
        if right_bound.is_none() {
            last = &last + &one;
        }
        let last = last.max(&first + &one);

        let span = (&last - &first).to_f64() as f32;
        let finest = shown().map(Dyadic::exponent).max()?;
        let is_too_large = span > LONGEST_SPAN || first.to_f64().abs() > FURTHEST_START;
        if is_too_large || finest > FINEST_EXPONENT {
            return None;
        }
        let finest_that_fits = (MOST_STEPS / span).log2() as u64;
        Some(Self {
            first,
            last,
            span,
            tick_exponent: finest.min(finest_that_fits),
        })
    }

    fn point(&self, number: &Dyadic) -> Pos2 {
        let length = WIDTH - 2.0 * TICK_MARGIN;
        let from_first = (number - &self.first).to_f64() as f32;
        pos2(TICK_MARGIN + length * from_first / self.span, LINE_Y)
    }

    /// The shading over the numbers between the bounds. With no bound it runs to the line's end.
    fn band_between(&self, bounds: &[Option<Dyadic>; 2]) -> Shape {
        let [left_bound, right_bound] = bounds;
        let x_of = |bound: &Dyadic| self.point(bound).x;
        let left = left_bound.as_ref().map_or(LINE_LEFT, x_of);
        let right = right_bound.as_ref().map_or(LINE_RIGHT, x_of);
        Shape::rect(Rect::from_x_y_ranges(left..=right, 1.4..=2.0), 0.0).fill(Ink::LookSoft)
    }

    /// Adds the ticks, with a label under each integer.
    fn add_ticks(&self, figure: &mut Figure) {
        let step = Dyadic::unit(self.tick_exponent);
        let mut tick = self.first.clone();
        while tick <= self.last {
            let at = self.point(&tick);
            let reach = vec2(0.0, 0.3 / (1.0 + 0.6 * tick.exponent() as f32));
            figure.add(Shape::line([at - reach, at + reach], 0.04, Ink::Muted));
            if tick.exponent() == 0 {
                let below = at + vec2(0.0, 0.7);
                figure.add(Shape::text(below, SMALL_TEXT_SIZE, &tick, Ink::Muted));
            }
            tick = &tick + &step;
        }
    }

    /// Adds a ring at the bound. Its label runs outwards, away from the other bound's.
    fn add_bound(&self, figure: &mut Figure, player: Player, bound: &Dyadic) {
        let at = self.point(bound);
        let ink = Ink::of_player(player);
        figure.add(Shape::circle(at, 0.14).fill(Ink::Paper).stroke(0.07, ink));

        let label = |shift: f32| Shape::text(at + vec2(shift, -0.62), SMALL_TEXT_SIZE, bound, ink);
        let label = match player {
            Player::Left => label(-0.1).align(Align::Max),
            Player::Right => label(0.1).align(Align::Min),
        };
        figure.add(label.bold());
    }

    /// Adds `number` over the line, with an arrow down to its place.
    fn add_pointer(&self, figure: &mut Figure, number: &Dyadic) {
        let at = self.point(number);
        let above = |height: f32| at - vec2(0.0, height);
        let arrow = pieces::arrow(above(1.0), above(0.12), 0.05, Ink::Look);
        figure.shapes.extend(arrow);
        figure.add(Shape::text(above(1.35), TEXT_SIZE, number, Ink::Look).bold());
    }
}

/// The least integer that is not below `number`.
fn ceiling(number: &Dyadic) -> Dyadic {
    let floor_of_negative = (-number).floor(0);
    -&floor_of_negative
}
