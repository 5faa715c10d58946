//! What a slide has to disclose, in order, and what the board shows of it so far.

use super::game::GameKind;
use super::{Slide, pace};
use crate::lesson::steps::{Goal, KindState};
use crate::play::tutor::Tutoring;
use crate::scene::{Aid, Aids};
use crate::tables::SurveyResult;

/// The aids that are pictures. `Aid::Reason` is words, which come a reason at a time.
const DRAWN_AIDS: [Aid; 7] = [
    Aid::Groups,
    Aid::Values,
    Aid::Columns,
    Aid::Xor,
    Aid::Verdict,
    Aid::Moves,
    Aid::Thermograph,
];

/// As a number of reveals: the whole picture.
pub(super) const WHOLE: usize = usize::MAX;

/// One idea that a slide keeps back until it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disclosure {
    /// The right option, or the number.
    Answer,
    /// Who wins.
    Verdict,
    /// The winning moves.
    Moves,
    /// The aids that the author adds `afterwards`.
    Aids,
    /// So many of the figure's reveals: P-squares, cells of a table, points of a plot.
    Reveal(usize),
    /// The explanation's idea, which is 0, or one of its steps, which count from 1.
    Reason(usize),
    /// The author's last word.
    Then,
}

impl Disclosure {
    pub(super) fn has_words(self) -> bool {
        !matches!(self, Self::Reveal(_) | Self::Aids)
    }
}

fn drawn(aids: Aids) -> Aids {
    DRAWN_AIDS
        .into_iter()
        .filter(|&aid| aids.has(aid))
        .collect()
}

impl Slide {
    /// All that there is to disclose. It grows when an analysis or a survey ends.
    pub(super) fn plan(&self) -> Vec<Disclosure> {
        let step = self.attempt.step();
        let game = self.attempt.game();
        let has_position = game.is_some_and(|game| !game.now().is_over());

        let mut plan = match (self.game_kind, step.goal()) {
            (Some(GameKind::Lone), _) if has_position => {
                vec![Disclosure::Verdict, Disclosure::Moves]
            }
            (Some(GameKind::OneMove), _) if self.is_move_right() != Some(true) => {
                vec![Disclosure::Moves]
            }
            (_, Goal::Answer) => vec![Disclosure::Answer],
            (_, Goal::Outcome) => vec![Disclosure::Verdict],
            _ => Vec::new(),
        };
        if self.turns_pages() {
            plan.extend((1..=self.reveal_count()).map(Disclosure::Reveal));
        } else if self.is_revealed_in_stages() {
            let count = self.reveal_count();
            if !self.plots_points() {
                let singles = (1..count).take(pace::SINGLE_CASES);
                plan.extend(singles.map(Disclosure::Reveal));
            }
            plan.extend((count > 0).then_some(Disclosure::Reveal(WHOLE)));
        }
        if game.is_some() && self.adds_to_the_picture() {
            plan.push(Disclosure::Aids);
        }
        if has_position {
            plan.extend((0..self.reason_count()).map(Disclosure::Reason));
        }
        if step.then.is_some() {
            plan.push(Disclosure::Then);
        }
        plan
    }

    /// The verdict comes with the answer, since it is no idea of its own.
    fn adds_to_the_picture(&self) -> bool {
        let step = self.attempt.step();
        let mut on_show = drawn(step.show).with(Aid::Verdict);
        if self.game_kind == Some(GameKind::OneMove) {
            on_show = on_show.with(Aid::Moves);
        }
        on_show.union(drawn(step.afterwards.unwrap_or_default())) != on_show
    }

    /// The whole explanation where it is asked for. Otherwise its idea stands in for the author's
    /// last word, if there is none and the tutor may give it.
    fn reason_count(&self) -> usize {
        let Some(analysis) = self.analysis() else {
            return 0;
        };
        let step = self.attempt.step();
        let asked = step.show.union(step.afterwards.unwrap_or_default());
        if asked.has(Aid::Reason) || self.game_kind == Some(GameKind::Lone) {
            return 1 + analysis.explanation.steps.len();
        }
        usize::from(step.then.is_none() && self.tutor_explains())
    }

    /// Whether it is left to the tutor what follows the answer, and the tutor may give the theory.
    fn tutor_explains(&self) -> bool {
        let step = self.attempt.step();
        step.afterwards.is_none()
            && step.kind.as_dyn().ends_with_verdict()
            && self.attempt.shared.guidance.tutoring == Tutoring::Reasons
    }

    /// A picture waits only where its text can be taken to wait too: if the point is kept for
    /// `then`, or there is no text. Any other text speaks of the whole picture.
    pub(super) fn is_revealed_in_stages(&self) -> bool {
        let step = self.attempt.step();
        let keeps_point = step.then.is_some() && !step.reveal;
        !step.is_task() && (keeps_point || step.text.0.is_empty()) && !self.is_familiar()
    }

    /// A plot's points come all at once: its idea is their shape, and a room cannot see one dot.
    pub(super) fn plots_points(&self) -> bool {
        let KindState::Plot(plot) = &self.attempt.state else {
            return false;
        };
        let mut jobs = plot.surveys.jobs().iter();
        jobs.any(|job| matches!(job.job.result(), Some(Ok(SurveyResult::Plot(_)))))
    }

    fn turns_pages(&self) -> bool {
        self.attempt.state.as_dyn().reveals_are_pages()
    }

    fn reveal_count(&self) -> usize {
        let own = self.attempt.state.as_dyn().reveal_count();
        if self.attempt.step().show.has(Aid::Groups) {
            own + self.board_reveals.count()
        } else {
            own
        }
    }

    /// How many of the figure's reveals are on show. It is `usize::MAX` once all are.
    pub fn reveals_shown(&self) -> usize {
        if !self.turns_pages() && !self.is_revealed_in_stages() {
            return WHOLE;
        }
        let counts = self.disclosed().into_iter().map(|item| match item {
            Disclosure::Reveal(count) => count,
            _ if self.turns_pages() => 0,
            _ => WHOLE,
        });
        counts.max().unwrap_or(0)
    }

    /// The aids on the board. The author's are there from the start, since the text speaks of them.
    pub fn aids(&self) -> Aids {
        let step = self.attempt.step();
        let mut aids = drawn(step.show);
        let disclosed = self.disclosed();
        let is_answered = !disclosed.is_empty() || self.is_move_right() == Some(true);
        if is_answered && step.afterwards.is_some_and(|aids| aids.has(Aid::Verdict)) {
            aids = aids.with(Aid::Verdict);
        }
        for disclosure in disclosed {
            aids = match (disclosure, self.attempt.game()) {
                (Disclosure::Verdict, _) => aids.with(Aid::Verdict),
                (Disclosure::Moves, _) => aids.with(Aid::Moves),
                (Disclosure::Aids, _) => aids.union(drawn(step.afterwards.unwrap_or_default())),
                (Disclosure::Reason(_), Some(game)) => {
                    self.attempt.explaining(aids, &game.now().position)
                }
                // A learner reads these words beside the groups too.
                (Disclosure::Then, _) if self.tutor_explains() => aids.with(Aid::Groups),
                _ => aids,
            };
        }
        aids
    }
}
