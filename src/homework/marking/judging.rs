//! Judging one answer of each kind, and putting it into words. Moves and games are in `moves`.

use super::engine::Engine;
use super::{MarkedBoard, Marking, Verdict};
use crate::games::{canonical_answer, parse_number};
use crate::lesson::steps::guess::RecordedClaim;
use crate::lesson::steps::point::RecordedPlace;
use crate::lesson::{Answer, Phrase, RecordedChoice};
use crate::math::Outcome;
use crate::rules::{Position, View};
use crate::solve::Solver;
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::Halt;

/// The most characters of a position that is quoted.
pub(super) const LONGEST_QUOTED: usize = 60;

/// What cannot be judged is unknown, and is still shown as far as it could be read.
pub(super) fn mark(answer: &Answer, view: Option<View>, engine: &mut Engine) -> Marking {
    let mut judge = AnswerJudge {
        engine,
        view,
        marking: Marking::default(),
    };
    match judge.answer(answer) {
        Ok(verdict) => Marking {
            verdict,
            ..judge.marking
        },
        Err(halt) => Marking {
            halt: Some(halt),
            ..judge.marking
        },
    }
}

/// Fills in the words and the board of a marking, on its way to the verdict.
pub(super) struct AnswerJudge<'a, 'budget> {
    pub engine: &'a mut Engine<'budget>,
    pub view: Option<View>,
    pub marking: Marking,
}

impl AnswerJudge<'_, '_> {
    fn answer(&mut self, answer: &Answer) -> Result<Verdict, Halt> {
        match answer {
            Answer::Outcome { position, said } => self.outcome(position, *said),
            Answer::Value { position, said } => self.value(position, said),
            Answer::WinningMoves { position, said } => {
                self.say(said);
                let position = self.show(position)?;
                let count = self.engine.count_of_winning_moves(&position)?;
                Ok(self.number(said, &count.to_string()))
            }
            Answer::Move { position, side, to } => self.one_move(position, *side, to),
            Answer::Game(game) => self.game(game),
            Answer::Place(place) => self.place(place),
            Answer::Claim(claim) => self.claim(claim),
            Answer::Number {
                position,
                said,
                key,
            } => {
                self.say(said);
                self.illustrate(position.as_deref());
                Ok(self.number(said, &key.to_string()))
            }
            Answer::Choice(choice) => Ok(self.choice(choice)),
        }
    }

    pub fn say(&mut self, words: impl ToMsg) {
        self.marking.said = Phrase::from(&words.to_msg());
    }

    /// Reads a position, and puts it on the board.
    pub fn show(&mut self, text: &str) -> Result<Position, Halt> {
        let position = self.engine.read(text, self.view)?;
        self.marking.board = Some(MarkedBoard::of(position.clone(), self.view));
        Ok(position)
    }

    /// Shows a position that the verdict does not depend on, if it can be read.
    fn illustrate(&mut self, text: Option<&str>) {
        let position = text.and_then(|text| self.engine.read(text, self.view).ok());
        self.marking.board = position.map(|position| MarkedBoard::of(position, self.view));
    }

    fn right_if(&mut self, is_right: bool, correction: impl ToMsg) -> Verdict {
        if is_right {
            return Verdict::Right;
        }
        self.wrong(correction)
    }

    pub fn wrong(&mut self, correction: impl ToMsg) -> Verdict {
        self.marking.correction = Some(Phrase::from(&correction.to_msg()));
        Verdict::Wrong
    }

    fn outcome(&mut self, position: &str, said: Outcome) -> Result<Verdict, Halt> {
        self.say(said.verdict());
        let position = self.show(position)?;
        let truth = self.engine.outcome(&position)?;
        Ok(self.right_if(said == truth, truth.verdict()))
    }

    fn number(&mut self, said: &str, truth: &str) -> Verdict {
        let is_right = parse_number(said).is_ok_and(|number| number.to_string() == truth);
        self.right_if(is_right, truth)
    }

    fn value(&mut self, position: &str, said: &str) -> Result<Verdict, Halt> {
        self.say(said);
        let position = self.show(position)?;
        let truth = self.engine.value(&position)?;
        if position.is_impartial() {
            return Ok(self.number(said, &truth));
        }
        let said = canonical_answer(said).map_err(|error| Halt::rule(error.message))?;
        Ok(self.right_if(said == truth, truth))
    }

    fn choice(&mut self, choice: &RecordedChoice) -> Verdict {
        self.marking.said = choice.words.tidied();
        self.illustrate(choice.position.as_deref());
        if choice.key.contains(&choice.said) {
            return Verdict::Right;
        }
        self.marking.correction = choice.key_words.as_ref().map(Phrase::tidied);
        Verdict::Wrong
    }

    fn place(&mut self, place: &RecordedPlace) -> Result<Verdict, Halt> {
        self.say(msg!("results-place", n = place.said));
        let position = self.show(&place.position)?;
        let budget = self.engine.budget();
        let mut solver = Solver::new(&budget);
        let targets = place.targets(position, self.view, &self.engine.scripts, &mut solver)?;
        let index = place.said.checked_sub(1);
        let Some(target) = index.and_then(|index| targets.list.get(index)) else {
            return Err(Halt::rule(msg!("results-bad-question")));
        };
        self.say(target.name.clone().capital());
        if let Some(board) = &mut self.marking.board
            && !targets.are_options()
        {
            board.aids = targets.board.aids;
            board.grundy_of_parts = targets.board.analysis.grundy_of_parts.clone();
            board.said = vec![target.mark];
        }
        let right = targets.list.iter().filter(|target| target.is_right);
        let names = Msg::list(right.map(|right| &right.name));
        Ok(self.right_if(target.is_right, names.capital()))
    }

    fn claim(&mut self, claim: &RecordedClaim) -> Result<Verdict, Halt> {
        self.say(claim.words());
        let budget = self.engine.budget();
        let mut solver = Solver::new(&budget);
        let Some(position) = claim.counterexample(&self.engine.scripts, &mut solver)? else {
            return Ok(Verdict::Right);
        };
        let text = position.to_string();
        self.illustrate(Some(&text));
        let verdict = solver.outcome(&position)?.verdict();
        let position = abridge(&text, LONGEST_QUOTED);
        Ok(self.wrong(msg!("results-counterexample", position, verdict)))
    }
}
