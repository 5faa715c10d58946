//! `Number`: the learner types a number, or the value of a position.

use num_bigint::BigUint;
use serde::Deserialize;

use super::{BoardFields, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::RonFields;
use crate::games::{Scripts, canonical_answer, parse_number, parse_position_or_value};
use crate::lesson::attempt::{EngineHints, Guidance, plain_hint};
use crate::lesson::read::LessonReader;
use crate::lesson::{Prose, SharedState, Step};
use crate::math::{Outcome, Player};
use crate::play::tutor::Hint;
use crate::rules::Position;
use crate::rules::explanation::Concept;
use crate::solve::Solver;
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt};

pub const FORMAT: StepFormat = StepFormat {
    name: "Number",
    board: BoardFields::OptionalWithCard,
    read,
};

/// The most characters of a wrong answer that the feedback quotes.
const LONGEST_QUOTED: usize = 40;

/// What is asked for, as the author writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ask {
    /// The position's Grundy value or, if it is partizan, its canonical value.
    Value,
    /// How many winning moves Left has.
    WinningMoves,
    /// The author's own number.
    Answer(u64),
}

/// A question that is answered by typing. An attempt has nothing to remember.
#[derive(Clone, Copy, Debug)]
pub struct NumberStep {
    pub ask: Ask,
}

fn read(_: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let ask = fields.required("ask")?.choice()?;
    Some(Kind::Number(NumberStep { ask }))
}

impl StepKind for NumberStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Number(*self)
    }

    /// Unless the author gives the number, the engine must be able to find it.
    fn check(&self, step: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        match (self.ask, &step.position) {
            (Ask::Answer(_), _) => Ok(None),
            (_, None) => Ok(Some(msg!("lesson-needs-position"))),
            (Ask::Value, Some(position)) => check_value(position, solver),
            (Ask::WinningMoves, Some(position)) => match solver.solve(position) {
                Ok(solution) if solution.winning.complete => Ok(None),
                _ => Ok(Some(msg!("lesson-too-many-moves"))),
            },
        }
    }
}

fn check_value(position: &Position, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
    if !position.has_value() {
        return Ok(Some(msg!("lesson-no-values")));
    }
    if position.is_impartial() {
        solver.grundy_of_sum(&position.parts)?;
    } else if solver.value_notation(position).is_none() {
        return Ok(Some(msg!("lesson-no-values")));
    }
    Ok(None)
}

impl NumberStep {
    fn asks_canonical_value(&self, shared: &SharedState) -> bool {
        let position = shared.step.position.as_ref();
        self.ask == Ask::Value && position.is_some_and(|position| !position.is_impartial())
    }

    /// What the learner should type, once the engine knows it.
    pub fn right_answer(&self, shared: &SharedState) -> Option<String> {
        match self.ask {
            Ask::Answer(number) => Some(number.to_string()),
            Ask::Value if self.asks_canonical_value(shared) => shared.analysis()?.value_text(),
            Ask::Value => Some(shared.analysis()?.grundy.as_ref()?.to_string()),
            Ask::WinningMoves => {
                let analysis = shared.analysis().filter(|analysis| analysis.complete)?;
                Some(analysis.moves_for(Player::Left).count().to_string())
            }
        }
    }

    /// Any way of writing the right value is accepted. Text that cannot be read is no wrong answer:
    /// the error says what is amiss with it.
    pub fn enter(&self, typed: &str, shared: &mut SharedState) -> Result<(), Msg> {
        let parsed = if self.asks_canonical_value(shared) {
            canonical_answer(typed)
        } else {
            parse_number(typed).map(|number| number.to_string())
        };
        let answer = parsed.map_err(|error| error.message)?;
        let Some(right_answer) = self.right_answer(shared) else {
            return Ok(());
        };
        // Otherwise the question would be its own answer.
        if is_unsimplified(typed, &answer) {
            return Err(msg!("simplify-further"));
        }
        if shared.guidance.known.has(Concept::Xor) && is_in_binary(&answer, &right_answer) {
            return Err(msg!(
                "answer-in-binary",
                typed = abridge(&answer, LONGEST_QUOTED)
            ));
        }
        shared.record_number(self.ask, &answer);
        if answer == right_answer {
            shared.accept(Vec::new());
            shared.solved = true;
        } else {
            let why = match self.refute_value(&answer, shared) {
                Some(refutation) => refutation,
                None => msg!("number-wrong", number = abridge(&answer, LONGEST_QUOTED)),
            };
            shared.reject(vec![Prose::Engine(why)]);
        }
        Ok(())
    }

    /// Why the position's value is not `claimed`, without saying what it is.
    fn refute_value(&self, claimed: &str, shared: &SharedState) -> Option<Msg> {
        if self.ask != Ask::Value {
            return None;
        }
        let position = shared.step.position.as_ref()?;
        if position.is_impartial() {
            refute_grundy(claimed, shared)
        } else {
            refute_canonical(claimed, position)
        }
    }
}

/// Whether `answer` is the right one's binary digits, as one reads them off the columns.
fn is_in_binary(answer: &str, right_answer: &str) -> bool {
    let read_as_binary = BigUint::parse_bytes(answer.as_bytes(), 2);
    answer != right_answer && read_as_binary.is_some_and(|read| read.to_string() == right_answer)
}

/// Whether `typed` has more braces or more options than its `canonical` form.
fn is_unsimplified(typed: &str, canonical: &str) -> bool {
    let braces = |text: &str| text.matches(['{', '｛']).count();
    let typed_commas = typed.matches([',', '，']).count();
    braces(typed) > braces(canonical) || typed_commas > canonical.matches(',').count()
}

/// The Grundy value is the mex of the options' values. So a smaller number is the value of an
/// option, and a larger one passes over a number that is not.
fn refute_grundy(claimed: &str, shared: &SharedState) -> Option<Msg> {
    let number = parse_number(claimed).ok()?;
    let grundy = shared.analysis()?.grundy.as_ref()?;
    Some(if number < *grundy {
        msg!("value-is-an-option", claimed)
    } else {
        msg!("value-skips-a-gap", claimed)
    })
}

/// Two games compare as the outcome of their difference says.
fn refute_canonical(claimed: &str, position: &Position) -> Option<Msg> {
    let claimed_game = parse_position_or_value(claimed, &Scripts::default()).ok()?;
    let difference = position.minus(&claimed_game)?;
    let outcome = Solver::new(&Budget::brief()).outcome(&difference).ok()?;
    Some(match outcome {
        Outcome::L => msg!("value-is-more", claimed),
        Outcome::R => msg!("value-is-less", claimed),
        _ => msg!("value-is-confused", claimed),
    })
}

impl StepState for NumberStep {
    /// How a value is found, and then the number itself.
    fn hints(&self, shared: &SharedState) -> EngineHints {
        let mut hints = Vec::new();
        if self.asks_canonical_value(shared) {
            hints.push(plain_hint(msg!("hint-value-partizan")));
        } else if self.ask == Ask::Value {
            hints.push(plain_hint(msg!("hint-value")));
        }
        if let Some(number) = self.right_answer(shared) {
            hints.push(Hint {
                tells: true,
                ..plain_hint(msg!("hint-number", number))
            });
        }
        EngineHints::for_whole_step(hints)
    }

    fn answer_in_words(&self, shared: &SharedState) -> Option<Msg> {
        Some(match self.right_answer(shared) {
            Some(number) => msg!("hint-number", number),
            None => msg!("why-unknown"),
        })
    }
}
