//! The pictures that a talk has shown whole. A class is not made to wait for one of them again.

use super::Slide;
use super::plan::WHOLE;
use crate::lesson::steps::KindState;
use crate::rules::{Chart, Position};
use crate::scene::Aid;
use crate::tables::Survey;

/// Tables, plots and sets of P-squares.
#[derive(Clone, Default)]
pub(super) struct Seen {
    charts: Vec<Survey>,
    /// A position of each game whose P-squares were on show.
    boards: Vec<Position>,
}

impl Seen {
    /// Adds what `slide` shows whole.
    pub(super) fn add(&mut self, slide: &Slide) {
        if !slide.is_picture_whole() {
            return;
        }
        for survey in slide.charts() {
            if !self.has_chart(survey) {
                self.charts.push(survey.clone());
            }
        }
        if let Some(game) = slide.attempt.game()
            && slide.aids().has(Aid::Groups)
            && slide.board_reveals.count() > 0
            && !self.has_squares(&game.start().position)
        {
            self.boards.push(game.start().position.clone());
        }
    }

    fn has_chart(&self, survey: &Survey) -> bool {
        self.charts.iter().any(|seen| {
            seen.family == survey.family && seen.chart == survey.chart && seen.to >= survey.to
        })
    }

    /// A table of a game's outcomes shows its P-squares too.
    fn has_squares(&self, position: &Position) -> bool {
        let of_outcomes = self
            .charts
            .iter()
            .filter(|seen| seen.chart == Chart::Outcomes);
        let mut games = of_outcomes
            .map(|seen| &seen.family.sample)
            .chain(&self.boards);
        games.any(|seen| match (&seen.parts[..], &position.parts[..]) {
            ([old], [new]) => old.has_rule_of(new) && seen.convention == position.convention,
            _ => false,
        })
    }
}

impl Slide {
    pub(super) fn is_picture_whole(&self) -> bool {
        self.reveals_shown() == WHOLE && !self.attempt.state.as_dyn().has_entry()
    }

    /// The tables or plots on the card.
    fn charts(&self) -> Vec<&Survey> {
        match &self.attempt.state {
            KindState::Plot(plot) => plot.surveys.jobs().iter().map(|job| &job.survey).collect(),
            KindState::Label(label) => {
                Vec::from_iter(label.labelling().map(|labelling| &labelling.table.survey))
            }
            _ => Vec::new(),
        }
    }

    /// Whether an earlier slide has shown its picture.
    pub(super) fn is_familiar(&self) -> bool {
        if let Some(game) = self.attempt.game() {
            return self.earlier.has_squares(&game.start().position);
        }
        let charts = self.charts();
        !charts.is_empty() && charts.iter().all(|survey| self.earlier.has_chart(survey))
    }

    /// A table that the class has seen comes back filled in.
    pub(super) fn fill_familiar_table(&mut self) {
        if matches!(self.attempt.state, KindState::Label(_)) && self.is_familiar() {
            let state = self.attempt.state.as_dyn_mut();
            while state.has_entry() {
                state.show_entry(&mut self.attempt.shared);
            }
        }
    }
}
