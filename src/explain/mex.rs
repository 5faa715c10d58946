//! Why a part has its Grundy value: by its game's own rule, or else by the mex of its options.

use std::{mem, slice};

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::explainer::Explainer;
use super::options::{FirstMove, MOST_OPTIONS_COUNTED};
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::{Spot, cells};
use crate::math::Player;
use crate::rules::{Part, Position};
use crate::solve::{Solver, WinningMoves};
use crate::text::{Msg, abridge, msg};

/// In characters.
const LONGEST_LIST_OF_VALUES: usize = 90;

impl Explainer<'_, '_> {
    /// The explanation of a single part in normal play, by its Grundy value.
    pub fn explain_one_value(&mut self, value: &BigUint, winning: &WinningMoves) -> Explanation {
        let part = &self.position.parts[0];
        let mut reason = self.explain_grundy(part, value);
        // For a part on its own there is room for the working, which comes before the result.
        let mut steps = mem::take(&mut reason.details);
        steps.push(reason);

        let gist;
        if value.is_zero() {
            gist = msg!("gist-value-zero");
            steps.push(Reason::at(msg!("why-value-zero"), [Spot::Whole]));
            steps.push(self.options_of(Player::Left, FirstMove::Loses));
        } else {
            gist = msg!("gist-value", value);
            let moves = winning.moves_for(Player::Left).cloned().collect();
            steps.push(Reason::at(msg!("why-value-positive"), [Spot::Whole]));
            steps.push(self.options_of(Player::Left, FirstMove::Wins(moves)));
        }
        let own_idea = part.abilities().impartial.and_then(|theory| theory.idea());
        Explanation {
            gist,
            idea: own_idea.unwrap_or_else(|| msg!("idea-search")),
            steps,
        }
    }

    /// Why `part` has the Grundy value `value`.
    pub fn explain_grundy(&mut self, part: &Part, value: &BigUint) -> Reason {
        let theory = part.abilities().impartial;
        let by_rule = theory.and_then(|theory| theory.explain_grundy(value));
        by_rule.unwrap_or_else(|| explain_mex(self.solver, slice::from_ref(part), value))
    }
}

/// Why the sum of `parts` has the Grundy value `value`, by the mex rule.
pub fn explain_mex(solver: &mut Solver, parts: &[Part], value: &BigUint) -> Reason {
    match (values_of_options(solver, parts), value.to_u64()) {
        (Some(values), _) if values.is_empty() => Reason::at(msg!("why-mex-none"), [Spot::Whole]),
        (Some(values), Some(mex)) => {
            let text = msg!("why-mex", values = in_runs(&values), value);
            Reason::at(text, [Spot::Whole]).with_diagram(cells::mex_strip(&values, mex))
        }
        _ => Reason::at(msg!("why-mex-unlisted", value), [Spot::Whole]),
    }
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
