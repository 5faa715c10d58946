//! Why a part has its Grundy value: by its game's own rule, or else by the mex of its options.

use std::slice;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::explainer::Explainer;
use super::lists::note_the_rest;
use super::nim_sum::equation;
use super::options::{MOST_OPTIONS_COUNTED, MOST_OPTIONS_SHOWN};
use crate::figure::{Spot, cells};
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy};
use crate::rules::{Convention, Move, Part, Position};
use crate::solve::{Solution, Solver, nim_sum};
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::Halt;

/// In characters.
const LONGEST_LIST_OF_VALUES: usize = 90;
/// With more options than this, a list of a few says less than the game's own rule does.
const MOST_OPTIONS_BEFORE_A_RULE: usize = 2 * MOST_OPTIONS_SHOWN;

/// A move, with the Grundy value of what it leaves.
struct MoveWithGrundy {
    play: Move,
    value: BigUint,
}

impl Explainer<'_, '_> {
    /// The game's own explanation of a single part in normal play. `winning` is a winning move.
    pub fn explain_by_own_rule(
        &self,
        value: &BigUint,
        winning: Option<&Move>,
    ) -> Option<Explanation> {
        if winning.is_none() && !value.is_zero() {
            return None;
        }
        let part = &self.position.parts[0];
        let subject = self.subject(part, Convention::Normal);
        let option = winning.map(|play| &play.to[..]);
        let explanation = part
            .abilities()
            .impartial?
            .explain_alone(subject, value, option)?;
        self.known
            .covers(explanation.concepts())
            .then_some(explanation)
    }

    /// The explanation of a single part in normal play, by the values of its options.
    pub fn explain_by_mex(&mut self, value: &BigUint, solution: &Solution) -> Option<Explanation> {
        let is_worth = self.is_worth(value);
        let idea = if value.is_zero() {
            Reason::at(is_worth, msg!("mex-lost"), [Spot::Whole])
        } else if let Some(play) = solution.winning.moves_for(Player::Left).next() {
            self.move_to_zero(play, msg!("mex-won"))
        } else {
            Reason::at(is_worth, msg!("mex-won-somehow", value), [Spot::Whole])
        };
        let gist = if value.is_zero() {
            msg!("gist-value-zero")
        } else {
            msg!("gist-value", value)
        };
        Some(Explanation {
            idea: idea
                .and(self.is_decided_by(Strategy::NimSum))
                .using(Concept::Grundy),
            gist,
            hint: msg!("hint-search"),
            steps: self.mex_steps(value),
        })
    }

    /// A move in words, and then `why`, which says that it leaves the value 0.
    pub fn move_to_zero(&self, play: &Move, why: Msg) -> Reason {
        let leaves_zero = Claim::Grundy {
            parts: self.position.after(play).parts,
            value: BigUint::ZERO,
        };
        Reason::new(
            self.is_won_by(play, Player::Left),
            self.sentence_of(play).then(why),
        )
        .and(leaves_zero)
        .marking(self.position.describe(play).marks)
    }

    /// The steps that give a single part its value, with nothing on how to move.
    pub fn value_of_one_part(&mut self, value: &BigUint) -> Vec<Reason> {
        let part = &self.position.parts[0];
        let moves = self.position.first_moves(
            Player::Left,
            MOST_OPTIONS_BEFORE_A_RULE + 1,
            self.solver.budget(),
        );
        let has_few_options = moves.is_ok_and(|moves| moves.len() <= MOST_OPTIONS_BEFORE_A_RULE);
        match self.grundy_by_own_rule(part, value) {
            Some(by_rule) if !has_few_options => vec![by_rule],
            _ => self.mex_steps(value),
        }
    }

    /// Why `part` has the Grundy value `value`, in one line.
    pub fn explain_grundy(&mut self, part: &Part, value: &BigUint) -> Reason {
        self.grundy_by_own_rule(part, value)
            .unwrap_or_else(|| explain_mex(self.solver, slice::from_ref(part), value))
    }

    fn grundy_by_own_rule(&self, part: &Part, value: &BigUint) -> Option<Reason> {
        let subject = self.subject(part, Convention::Normal);
        let reason = part.abilities().impartial?.explain_grundy(subject, value)?;
        self.known.covers(reason.concepts).then_some(reason)
    }

    /// The options beside their values, if they are within reach, and then the mex.
    fn mex_steps(&mut self, value: &BigUint) -> Vec<Reason> {
        let mex = explain_mex(self.solver, &self.position.parts, value);
        match self.options_with_values() {
            Ok(options) => vec![options, mex],
            Err(_) => vec![mex],
        }
    }

    /// The winning moves come first, and each value is shown before any is shown twice.
    fn options_with_values(&mut self) -> Result<Reason, Halt> {
        let mut valued = Vec::new();
        let moves = self.unlike_moves(Player::Left)?;
        let is_every_move = moves.len() < MOST_OPTIONS_COUNTED;
        for play in moves {
            let value = self.solver.grundy_of_sum(&play.to)?;
            valued.push(MoveWithGrundy { play, value });
        }
        valued.sort_by(|one, other| one.value.cmp(&other.value));
        let mut shown = Vec::new();
        for turn in 0..MOST_OPTIONS_SHOWN {
            let alike = valued.chunk_by(|one, next| one.value == next.value);
            shown.extend(alike.filter_map(|moves| moves.get(turn)));
        }
        shown.truncate(MOST_OPTIONS_SHOWN);
        shown.sort_by_key(|option| &option.value);

        let mut lines = Vec::new();
        for option in shown {
            lines.push(self.option_with_value(option)?);
        }
        if is_every_move {
            note_the_rest(&mut lines, valued.len(), MOST_OPTIONS_SHOWN);
        }
        let step = Reason::at(Claim::Background, msg!("mex-options"), [Spot::Whole]);
        Ok(step.using(Concept::Grundy).with_details(lines))
    }

    fn option_with_value(&mut self, option: &MoveWithGrundy) -> Result<Reason, Halt> {
        let MoveWithGrundy { play, value } = option;
        let mut claims = Vec::new();
        let mut terms = Vec::new();
        for part in &play.to {
            for piece in part.pieces().unwrap_or_else(|| vec![part.clone()]) {
                let value = self.solver.grundy(&piece)?;
                terms.push(value.clone());
                claims.push(Claim::Grundy {
                    parts: vec![piece],
                    value,
                });
            }
        }
        let is_a_sum = terms.len() > 1 && self.known.has(Concept::Xor);
        let caption = if is_a_sum {
            equation(&terms)
        } else {
            nim_sum(&terms).to_msg()
        };
        let text = msg!(
            "mex-option",
            play = self.position.narrate(play),
            value = caption
        );
        let is_worth = Claim::Grundy {
            parts: play.to.clone(),
            value: value.clone(),
        };
        let mut line = Reason::new(is_worth, text)
            .marking(self.position.describe(play).marks)
            .with_option(
                self.option_row(play, Player::Left, caption),
                Outcome::impartial(!value.is_zero()),
            );
        line.claims.extend(claims);
        Ok(if is_a_sum {
            line.using(Concept::Xor)
        } else {
            line
        })
    }
}

/// Why the sum of `parts` has the Grundy value `value`, by the mex rule.
pub fn explain_mex(solver: &mut Solver, parts: &[Part], value: &BigUint) -> Reason {
    let is_worth = Claim::Grundy {
        parts: parts.to_vec(),
        value: value.clone(),
    };
    let reason = match (values_of_options(solver, parts), value.to_u64()) {
        (Some(values), _) if values.is_empty() => {
            return Reason::at(is_worth, msg!("why-mex-none"), [Spot::Whole]);
        }
        (Some(values), Some(mex)) => {
            let text = msg!(
                "why-mex",
                n = values.len(),
                values = in_runs(&values),
                value
            );
            Reason::at(is_worth, text, [Spot::Whole])
                .with_diagram(cells::mex_strip(&values, mex))
                .and(Claim::OptionValues {
                    parts: parts.to_vec(),
                    values,
                })
        }
        _ => Reason::at(is_worth, msg!("why-mex-unlisted", value), [Spot::Whole]),
    };
    reason.using(Concept::Grundy)
}

/// The different Grundy values of the options, in order. `None` if they are too many or too large.
fn values_of_options(solver: &mut Solver, parts: &[Part]) -> Option<Vec<u64>> {
    let position = Position::normal(parts.to_vec());
    let moves = position
        .first_moves(Player::Left, MOST_OPTIONS_COUNTED, solver.budget())
        .ok()?;
    if moves.len() == MOST_OPTIONS_COUNTED {
        return None;
    }
    let mut values = Vec::new();
    for play in &moves {
        let value = solver.grundy_of_sum(&position.after(play).parts).ok()?;
        values.push(value.to_u64()?);
    }
    values.sort_unstable();
    values.dedup();
    Some(values)
}

/// "0–3, 5, 6"
fn in_runs(values: &[u64]) -> Msg {
    let mut items = Vec::new();
    for run in values.chunk_by(|&value, &next| value + 1 == next) {
        match run {
            [first, _, _, .., last] => items.push(format!("{first}–{last}")),
            short => items.extend(short.iter().map(u64::to_string)),
        }
    }
    Msg::Raw(abridge(&items.join(", "), LONGEST_LIST_OF_VALUES))
}
