//! Running a figure's animation by egui's clock.

use egui::emath::{TSTransform, easing, lerp};
use egui::{Rect, Ui};

use crate::figure::{Animation, Figure, Motion};

/// What a board remembers of earlier figures.
#[derive(Default)]
pub(super) struct PieceAnimation {
    animation: Animation,
    /// `None` before the first frame.
    framing: Option<Framing>,
}

/// A figure's way from one place and size on screen to another, as when it gains a table.
struct Framing {
    from: TSTransform,
    to: TSTransform,
    since: f64,
    seconds: f32,
    /// A figure follows a change of the window's size at once.
    window: Rect,
}

impl Framing {
    fn progress(&self, now: f64) -> f32 {
        ((now - self.since) as f32 / self.seconds).min(1.0)
    }

    fn at(&self, now: f64) -> TSTransform {
        let share = easing::cubic_in_out(self.progress(now));
        TSTransform::new(
            lerp(self.from.translation..=self.to.translation, share),
            lerp(self.from.scaling..=self.to.scaling, share),
        )
    }
}

impl PieceAnimation {
    /// Alters `figure` to show how far its changes have got, and returns the transform to paint it
    /// with on the way to `to_screen`. `motion` is for a change that begins in this frame.
    pub(super) fn apply(
        &mut self,
        ui: &Ui,
        figure: &mut Figure,
        to_screen: TSTransform,
        motion: Motion,
    ) -> TSTransform {
        let now = ui.input(|input| input.time);
        self.animation.advance(figure, motion, now);

        let window = ui.ctx().content_rect();
        let heading_from = |from| Framing {
            from,
            to: to_screen,
            since: now,
            seconds: motion.seconds,
            window,
        };
        let framing = match self.framing.take().filter(|before| before.window == window) {
            Some(before) if before.to == to_screen => before,
            Some(before) => heading_from(before.at(now)),
            None => heading_from(to_screen),
        };
        let is_gliding = framing.from != framing.to && framing.progress(now) < 1.0;
        if is_gliding || self.animation.is_moving() {
            ui.ctx().request_repaint();
        }
        self.framing.insert(framing).at(now)
    }
}
