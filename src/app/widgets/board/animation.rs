//! Running a figure's animation by egui's clock.

use egui::Ui;

use crate::figure::{Animation, Figure, Motion};

/// What a board remembers of earlier figures.
#[derive(Default)]
pub(super) struct PieceAnimation {
    animation: Animation,
}

impl PieceAnimation {
    /// Alters `figure` to show how far its changes have got. `motion` is for a change that begins
    /// in this frame.
    pub(super) fn apply(&mut self, ui: &Ui, figure: &mut Figure, motion: Motion) {
        let now = ui.input(|input| input.time);
        self.animation.advance(figure, motion, now);
        if self.animation.is_moving() {
            ui.ctx().request_repaint();
        }
    }
}
