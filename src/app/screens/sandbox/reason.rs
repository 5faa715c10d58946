//! The reason for a verdict: the idea, the ways to argue with it, and then the steps, set so that
//! the column need not scroll.

use egui::{Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::reasons::{self, OptionStyle, ReasonList, StepsFormat};
use crate::app::widgets::{Button, button};
use crate::play::{Challenge, Match};
use crate::rules::explanation::{OptionRow, Reason};
use crate::text::{Lang, Msg, msg};

/// How the user has argued with a reason.
pub enum Objection {
    /// By asking "why?" of this option.
    Why(OptionRow),
    /// By wanting to play against its strategy.
    Challenge,
}

/// The column that a reason ends.
#[derive(Clone, Copy)]
pub struct ReasonColumn {
    /// How much of it can be seen at once.
    pub height: f32,
    /// Whether something above the reason has the one primary button.
    pub has_primary_button: bool,
}

/// The way that the steps were last set. Finding it lays them out many times, so it is kept.
#[derive(Default)]
pub struct FittedReason {
    last: Option<(StepsInRoom, StepsFormat)>,
}

/// All that decides how the steps are set.
#[derive(PartialEq)]
struct StepsInRoom {
    /// Of the steps and of their details.
    texts: Vec<Msg>,
    lang: Lang,
    room: Vec2,
    options: OptionStyle,
}

impl FittedReason {
    /// Explains the position on the board of `game`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        list: &mut ReasonList,
        game: &Match,
        column: ReasonColumn,
    ) -> Option<Objection> {
        let explanation = &game.now().analysis()?.explanation;
        let steps = &explanation.steps;
        let options = OptionStyle::with_why(game.view());
        let challenge = button(msg!("beat-offer"))
            .id("beat")
            .primary(!column.has_primary_button);
        let buttons = IdeaButtons {
            challenge: Challenge::is_offered(game.now()).then_some(challenge),
            playback: (!steps.is_empty()).then(|| reasons::playback_button(list)),
        };
        let pressed =
            list.show_opening(ui, cx, explanation, options, |ui, cx| buttons.show(ui, cx));

        let used = ui.cursor().top() - ui.min_rect().top();
        let height = (column.height - used - gap::TINY).round();
        let format = self.format(ui, cx, steps, options, height);
        list.show_steps(ui, cx, steps, format);

        match pressed {
            Some(IdeaButton::Challenge) => return Some(Objection::Challenge),
            Some(IdeaButton::Playback) => list.start_playback(),
            None => {}
        }
        list.take_asked().map(Objection::Why)
    }

    fn format(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        steps: &[Reason],
        options: OptionStyle,
        height: f32,
    ) -> StepsFormat {
        let lines = steps
            .iter()
            .flat_map(|step| [step].into_iter().chain(&step.details));
        let wanted = StepsInRoom {
            texts: lines.map(|line| line.text.clone()).collect(),
            lang: cx.lang,
            room: vec2(ui.available_width(), height),
            options,
        };
        let format = match &self.last {
            Some((before, format)) if *before == wanted => *format,
            _ => StepsFormat::usual(options).fitted(ui, cx, steps, height),
        };
        self.last = Some((wanted, format));
        format
    }
}

/// The buttons under the idea, where they are offered.
struct IdeaButtons {
    challenge: Option<Button>,
    playback: Option<Button>,
}

/// One of those buttons.
enum IdeaButton {
    Challenge,
    Playback,
}

impl IdeaButtons {
    /// Returns the one that was pressed.
    fn show(self, ui: &mut Ui, cx: &Cx) -> Option<IdeaButton> {
        if self.challenge.is_none() && self.playback.is_none() {
            return None;
        }
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(CONTROL_HEIGHT);
            ui.spacing_mut().item_spacing.x = gap::TINY;
            for (offered, name) in [
                (self.challenge, IdeaButton::Challenge),
                (self.playback, IdeaButton::Playback),
            ] {
                if let Some(offered) = offered
                    && offered.clicked(ui, cx)
                {
                    pressed = Some(name);
                    ui.ctx().request_repaint();
                }
            }
        });
        pressed
    }
}
