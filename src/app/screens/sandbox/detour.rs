//! Leaving the user's game as it is, to argue with its reason. An inquiry or a challenge takes the
//! whole screen, with a banner in the toolbar's place, so that nothing can change the game
//! meanwhile.

use egui::Ui;

use super::SandboxScreen;
use super::challenge::ChallengeView;
use super::inquiry::{InquiryRequest, InquiryView};
use super::reason::Objection;
use crate::app::context::Cx;
use crate::play::{Challenge, Inquiry, Match};

impl SandboxScreen {
    /// The game that is on the board: that of a challenge or an inquiry, or else the user's own.
    pub fn shown_game(&self) -> &Match {
        self.game_of_detour().unwrap_or(&self.game)
    }

    /// A challenge may begin in an inquiry, and is then in front of it.
    pub(super) fn game_of_detour(&self) -> Option<&Match> {
        match &self.challenge {
            Some(view) => Some(&view.challenge.game),
            None => self.inquiry.as_ref().map(|view| view.inquiry.game()),
        }
    }

    pub(super) fn show_detour(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(view) = &mut self.challenge {
            let leaves = view.show(ui, cx);
            if leaves {
                self.challenge = None;
                ui.ctx().request_repaint();
            }
        } else if let Some(view) = &mut self.inquiry
            && let Some(request) = view.show(ui, cx, &self.game)
        {
            match request {
                InquiryRequest::Object(objection) => self.take_up(objection),
                InquiryRequest::Leave => self.inquiry = None,
            }
            ui.ctx().request_repaint();
        }
    }

    /// `objection` is to the reason for the game that is on the board.
    pub(super) fn take_up(&mut self, objection: Objection) {
        match objection {
            Objection::Why(option) => match &mut self.inquiry {
                Some(view) => view.inquiry.ask(&option),
                None => {
                    let inquiry = Inquiry::new(&self.game, &option);
                    self.inquiry = Some(InquiryView::new(inquiry));
                }
            },
            Objection::Challenge => {
                self.challenge = Challenge::new(self.shown_game()).map(ChallengeView::new);
            }
        }
    }
}
