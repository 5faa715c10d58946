//! What is on the large card, as a step: to be presented now, or added to a lesson.

use std::sync::Arc;

use super::{SandboxScreen, SandboxTab};
use crate::lesson::steps::plot::PlotStep;
use crate::lesson::steps::read;
use crate::lesson::{Step, StepOutline};
use crate::scene::{Aid, Aids};
use crate::tables::Survey;
use crate::text::{Msg, msg};

impl SandboxScreen {
    /// `None` where it is the game itself that is on screen.
    pub(super) fn step_in_front(&self) -> Option<Arc<Step>> {
        let position = &self.game.now().position;
        match self.tab_on_screen() {
            SandboxTab::Board => None,
            SandboxTab::Plot => Some(PlotStep::alone(self.surveys_on_screen())),
            SandboxTab::GameGraph => Some(self.current_graph()?.labels.alone(position, self.view)),
            SandboxTab::Thermograph => Some(Arc::new(Step {
                position: Some(position.clone()),
                view: self.view,
                show: Aids::default().with(Aid::Thermograph),
                ..Step::default()
            })),
            SandboxTab::Compare => self.compare.step(position, self.view).map(Arc::new),
        }
    }

    pub(super) fn outline_in_front(&self) -> Result<StepOutline, Msg> {
        let position = &self.shown_game().now().position;
        let outline = match self.tab_on_screen() {
            SandboxTab::Board => None,
            SandboxTab::Plot => StepOutline::of_plot(&self.surveys_on_screen()),
            SandboxTab::GameGraph => Some(self.outline_of_graph()?),
            SandboxTab::Thermograph => Some(StepOutline::of_thermograph(position, self.view)),
            SandboxTab::Compare => {
                let step = self.compare.step(position, self.view);
                step.map(|step| StepOutline::of_words_and_board(read::FORMAT.name, &step))
            }
        };
        Ok(outline.unwrap_or_else(|| StepOutline::of_board(position, self.view)))
    }

    /// Only a graph that has been built is known to pass `check`.
    fn outline_of_graph(&self) -> Result<StepOutline, Msg> {
        let unfinished = || msg!("exhibit-graph-unfinished");
        let state = self.current_graph().ok_or_else(unfinished)?;
        state.graph().ok_or_else(unfinished)??;
        Ok(StepOutline::of_graph(
            state.start(),
            self.view,
            state.labels,
        ))
    }

    /// An inquiry or a challenge covers the tabs with a board.
    fn tab_on_screen(&self) -> SandboxTab {
        if self.game_of_detour().is_some() {
            SandboxTab::Board
        } else {
            self.tab_in_front()
        }
    }

    fn surveys_on_screen(&self) -> Vec<Survey> {
        self.charts.at_shown_slice(self.shown_surveys())
    }
}
