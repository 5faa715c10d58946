//! How far an attempt has come, so that another can be brought to the same point after the program
//! has been closed. A game that is under way starts again.

use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::lesson::Kind;
use crate::lesson::steps::KindState;
use crate::lesson::steps::predict::PredictState;

/// The numbers of what has been picked, filled or laid. What they count depends on the kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bookmark(Vec<usize>);

impl Bookmark {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// How many of a step's cells, cards, places or cases are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entries {
    pub made: usize,
    pub of: usize,
}

impl Attempt {
    /// `None` for a step that takes one answer, and for one that is not yet prepared.
    pub fn entries(&self) -> Option<Entries> {
        let made = self.bookmark().0.len();
        Some(match &self.state {
            KindState::Sort(state) => Entries {
                made,
                of: state.sorting()?.cards.len(),
            },
            KindState::Label(state) => Entries {
                made,
                of: state.labelling()?.filled.len(),
            },
            KindState::Proof(state) => Entries {
                made,
                of: state.cards.iter().filter(|card| !card.is_false).count(),
            },
            KindState::Defend(state) => Entries {
                made,
                of: state.defence.cases.len(),
            },
            KindState::Point(state) => {
                if !matches!(&self.step().kind, Kind::Point(point) if point.wants_all()) {
                    return None;
                }
                let targets = &state.targets()?.list;
                Entries {
                    made: state.clicked().filter(|target| target.is_right).count(),
                    of: targets.iter().filter(|target| target.is_right).count(),
                }
            }
            _ => return None,
        })
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.numbers_done().unwrap_or_default())
    }

    fn numbers_done(&self) -> Option<Vec<usize>> {
        Some(match &self.state {
            KindState::Predict(state) => {
                let guess = state.prediction?.guess;
                let outcomes = PredictState::outcomes(&self.shared);
                indices(outcomes, |&outcome| outcome == guess)
            }
            KindState::Choice(state) => indices(&state.tried, |&is_tried| is_tried),
            KindState::Sort(state) => {
                let cards = &state.sorting()?.cards;
                cards.iter().filter_map(|card| card.placed).collect()
            }
            KindState::Label(state) => indices(&state.labelling()?.filled, |&is_filled| is_filled),
            KindState::Point(state) => indices(&state.targets()?.list, |target| {
                state.is_clicked(target.mark)
            }),
            KindState::Proof(state) => state.lines().to_vec(),
            KindState::Defend(state) => (0..state.met_count()).collect(),
            _ => return None,
        })
    }

    /// Does again what `bookmark` lists, without recording it. Returns false, and does nothing,
    /// while the step is being prepared.
    pub fn resume(&mut self, bookmark: &Bookmark) -> bool {
        let is_predicted = matches!(self.state, KindState::Predict(_));
        if self.is_busy() || (is_predicted && self.shared.outcome().is_none()) {
            return false;
        }
        let recorder = self.shared.recorder.take();
        for &number in &bookmark.0 {
            self.redo(number);
        }
        self.shared.recorder = recorder;
        if !is_predicted && !bookmark.is_empty() {
            // The last of them need not be the one that was given last.
            self.shared.feedback = None;
        }
        true
    }

    /// A number that the step has no use for is passed over, since it comes from a file.
    fn redo(&mut self, number: usize) {
        let shared = &mut self.shared;
        match &mut self.state {
            KindState::Predict(state) => {
                if let Some(&outcome) = PredictState::outcomes(shared).get(number) {
                    state.predict(outcome, shared);
                }
            }
            KindState::Choice(state) => state.choose(number, shared),
            KindState::Sort(state) => state.place(number, shared),
            KindState::Label(state) => {
                if let Some(labelling) = state.labelling_mut()
                    && let Some(is_filled) = labelling.filled.get_mut(number)
                {
                    *is_filled = true;
                }
            }
            KindState::Point(state) => {
                let target = state.targets().and_then(|all| all.list.get(number));
                if let Some(mark) = target.map(|target| target.mark) {
                    state.point(mark, shared);
                }
            }
            KindState::Proof(state) if number < state.cards.len() => state.lay(number, shared),
            KindState::Defend(state) if number < state.defence.cases.len() - 1 => {
                state.turn_to(number + 1, shared);
            }
            _ => {}
        }
    }
}

fn indices<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Vec<usize> {
    (0..items.len())
        .filter(|&index| is_wanted(&items[index]))
        .collect()
}
