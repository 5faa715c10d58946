//! Writing down each answer as it is given. Only an attempt at homework has a recorder; in any
//! other these methods do nothing.

use std::collections::BTreeMap;
use std::mem;

use super::{Answer, Attempt, Phrase, RecordedChoice, RecordedGame, SharedState};
use crate::figure::cells::CellLabel;
use crate::lesson::Kind;
use crate::lesson::steps::choice::ChoiceOption;
use crate::lesson::steps::defend::Case;
use crate::lesson::steps::labelling::Labelling;
use crate::lesson::steps::number::Ask;
use crate::lesson::steps::proof::{CardStanding, ProofState};
use crate::lesson::steps::sorting::Sorting;
use crate::math::Outcome;
use crate::rules::{Move, Position};
use crate::tables::Place;
use crate::text::{abridge, msg};

/// In characters. A card that is sorted must leave room for the name of its bin.
const LONGEST_CARD: usize = 120;

/// What the learner has done since it was last taken.
#[derive(Clone, Default, PartialEq)]
pub struct Recorded {
    pub answers: Vec<Answer>,
    /// The right entries of a table, which are too many to list.
    pub unlisted: u32,
    pub hints: u32,
    /// The scripts that the answers' positions name.
    pub rules: BTreeMap<String, String>,
}

impl Recorded {
    /// The notation of a position that an answer concerns. Its scripts are kept with it.
    pub fn notation(&mut self, position: &Position) -> String {
        self.rules.extend(position.scripts());
        position.to_string()
    }
}

/// What an attempt needs in order to record.
pub(super) struct Recorder {
    pub news: Recorded,
    /// Whether the step has the learner say who starts.
    chooses_starter: bool,
    /// Of the game, when it was last looked at.
    revision: Option<u64>,
}

impl Attempt {
    /// To be called before the learner has done anything.
    pub(super) fn start_recording(&mut self) {
        self.shared.recorder = Some(Recorder {
            news: Recorded::default(),
            chooses_starter: self.awaits_starter(),
            revision: None,
        });
    }

    pub fn take_recorded(&mut self) -> Recorded {
        self.record_whole_game();
        let recorder = self.shared.recorder.as_mut();
        recorder.map_or_else(Recorded::default, |recorder| mem::take(&mut recorder.news))
    }

    /// Records the game of a `Play` step, if it has changed and the learner has had a part in it.
    fn record_whole_game(&mut self) {
        if !matches!(self.step().kind, Kind::Play(_)) || self.awaits_starter() {
            return;
        }
        let side = self.step().kind.as_dyn().side();
        let (Some(recorder), Some(game)) = (&mut self.shared.recorder, &self.shared.game) else {
            return;
        };
        if recorder.revision == Some(game.revision()) {
            return;
        }
        recorder.revision = Some(game.revision());
        let plies = game.plies();
        let has_moved = plies[1..].iter().any(|ply| ply.player != side);
        if !has_moved && !recorder.chooses_starter {
            return;
        }
        let news = &mut recorder.news;
        let history = plies.iter().map(|ply| news.notation(&ply.position));
        let history = history.collect();
        news.answers.push(Answer::Game(RecordedGame {
            history,
            side,
            first: game.start().player,
            chose_first: recorder.chooses_starter,
        }));
    }
}

impl SharedState {
    /// Records the answer that `make` gives, if it gives one.
    pub fn record(&mut self, make: impl FnOnce(&mut Recorded) -> Option<Answer>) {
        if let Some(recorder) = &mut self.recorder {
            let answer = make(&mut recorder.news);
            recorder.news.answers.extend(answer);
        }
    }

    /// A move that is an answer by itself, before it is made.
    pub(super) fn record_move(&mut self, chosen: &Move) {
        if !matches!(self.step.kind, Kind::Move(_) | Kind::Defend(_)) {
            return;
        }
        let (Some(recorder), Some(game)) = (&mut self.recorder, &self.game) else {
            return;
        };
        let now = game.now();
        let answer = Answer::Move {
            position: recorder.news.notation(&now.position),
            side: now.player,
            to: now.position.after(chosen).to_string(),
        };
        recorder.news.answers.push(answer);
    }

    pub fn record_outcome(&mut self, said: Outcome) {
        let step = self.step.clone();
        self.record(|news| {
            let position = news.notation(step.position.as_ref()?);
            Some(Answer::Outcome { position, said })
        });
    }

    pub fn record_number(&mut self, ask: Ask, said: &str) {
        let step = self.step.clone();
        self.record(|news| {
            let position = step.position.as_ref().map(|shown| news.notation(shown));
            let said = said.to_owned();
            Some(match ask {
                Ask::Value => Answer::Value {
                    position: position?,
                    said,
                },
                Ask::WinningMoves => Answer::WinningMoves {
                    position: position?,
                    said,
                },
                Ask::Answer(key) => Answer::Number {
                    position,
                    said,
                    key,
                },
            })
        });
    }

    /// The brush of `labelling`, before it is tried in a cell.
    pub fn record_cell(&mut self, labelling: &Labelling, at: Place) {
        self.record(|news| {
            let table = &labelling.table;
            let index = table.index_of(at).filter(|&cell| !labelling.filled[cell])?;
            if table.cells[index].label == labelling.brush {
                news.unlisted += 1;
                return None;
            }
            let position = news.notation(&table.survey.position(at)?);
            Some(match labelling.brush {
                CellLabel::Outcome(said) => Answer::Outcome { position, said },
                CellLabel::Grundy(grundy) => Answer::Value {
                    position,
                    said: grundy.to_string(),
                },
            })
        });
    }

    /// The card at `index`, as it is tried in `bin`.
    pub fn record_sorted(&mut self, sorting: &Sorting, index: usize, bin: usize) {
        self.record(|news| {
            let card = &sorting.cards[index];
            if let (Some(position), Some(said)) = (&card.position, sorting.bins.get(bin)?.outcome) {
                let position = news.notation(position);
                return Some(Answer::Outcome { position, said });
            }
            let words = |bin: usize| {
                Phrase::new(|lang| {
                    let card = abridge(&card.text.plain(lang), LONGEST_CARD);
                    let bin = sorting.bins[bin].name.plain(lang);
                    msg!("homework-sorted", card, bin).say(lang)
                })
            };
            Some(choice(None, bin, card.right_bins.iter().copied(), words))
        });
    }

    pub fn record_option(&mut self, options: &[ChoiceOption], index: usize) {
        let step = self.step.clone();
        self.record(|news| {
            let position = step.position.as_ref().map(|shown| news.notation(shown));
            let key = (0..options.len()).filter(|&option| options[option].right);
            let words = |option: usize| Phrase::from(&options[option].text);
            Some(choice(position, index, key, words))
        });
    }

    pub fn record_reason(&mut self, case: &Case, index: usize) {
        self.record(|_| {
            let reasons = &case.reasons;
            let key = (0..reasons.len()).filter(|&reason| reasons[reason].flaw.is_none());
            let words = |reason: usize| Phrase::from(&reasons[reason].text);
            Some(choice(None, index, key, words))
        });
    }

    /// The card at `index`, before it is tried as the next line.
    pub fn record_card(&mut self, proof: &ProofState, index: usize) {
        if proof.standing(index) == CardStanding::Laid {
            return;
        }
        self.record(|_| {
            let key = (0..proof.cards.len()).filter(|&card| proof.follows(card));
            let words = |card: usize| Phrase::from(&proof.cards[card].text);
            Some(choice(None, index, key, words))
        });
    }
}

/// `said` and `key` are indices, which `words` puts into words.
fn choice(
    position: Option<String>,
    said: usize,
    key: impl Iterator<Item = usize>,
    words: impl Fn(usize) -> Phrase,
) -> Answer {
    let key: Vec<usize> = key.collect();
    let missed = key.first().filter(|_| !key.contains(&said));
    Answer::Choice(RecordedChoice {
        position,
        said: said + 1,
        words: words(said),
        key_words: missed.map(|&index| words(index)),
        key: key.iter().map(|index| index + 1).collect(),
    })
}
