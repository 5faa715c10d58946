//! Explanations where only search knows: the options, and what each leads to.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::Solver;
use super::why::remainder;
use super::winning::WinningMoves;
use crate::explanation::{Explanation, Reason};
use crate::figure::{Spot, cells};
use crate::math::{Outcome, Player};
use crate::rules::{Move, Part, Position};
use crate::text::{Msg, ToMsg, msg};
use crate::work::Halt;

const MOST_SHOWN: usize = 16;
const MOST_COUNTED: usize = 2000;

/// "0–3, 5, 6"
fn runs(values: &[u64]) -> Msg {
    let run = |run: &[u64]| match run {
        [first, _, _, .., last] => vec![format!("{first}–{last}")],
        short => short.iter().map(u64::to_string).collect(),
    };
    Msg::Raw(crate::text::abridge(
        &values
            .chunk_by(|a, b| a + 1 == *b)
            .flat_map(run)
            .collect::<Vec<_>>()
            .join(", "),
        90,
    ))
}

impl Solver<'_> {
    /// Why a sum of parts has its value, by the mex rule.
    pub fn mex_step(&mut self, parts: &[Part], value: &BigUint) -> Reason {
        let position = Position {
            misere: false,
            parts: parts.to_vec(),
        };
        let values = position
            .first_moves(Player::Left, MOST_COUNTED, self.budget)
            .and_then(|moves| {
                let small = |play: &Move| {
                    self.value_of_all(&position.after(play).parts)?
                        .to_u64()
                        .ok_or(Halt::Allowance)
                };
                if moves.len() < MOST_COUNTED {
                    moves.iter().map(small).collect::<Result<Vec<_>, _>>()
                } else {
                    Err(Halt::Allowance)
                }
            });
        match (values, value.to_u64()) {
            (Ok(values), _) if values.is_empty() => Reason::at(msg!("why-mex-none"), [Spot::Whole]),
            (Ok(mut values), Some(mex)) => {
                values.sort_unstable();
                values.dedup();
                let step = Reason::at(
                    msg!("why-mex", values = runs(&values), value),
                    [Spot::Whole],
                );
                Reason {
                    diagram: Some(cells::mex_strip(&values, mex)),
                    ..step
                }
            }
            _ => Reason::at(msg!("why-mex-unlisted", value), [Spot::Whole]),
        }
    }

    pub(super) fn explain_mex(
        &mut self,
        position: &Position,
        value: &BigUint,
        harvest: &WinningMoves,
    ) -> Explanation {
        let part = &position.parts[0];
        let gist = if value.is_zero() {
            msg!("gist-value-zero")
        } else {
            msg!("gist-value", value)
        };
        let mut reason = part
            .explain_value(value)
            .unwrap_or_else(|| self.mex_step(&position.parts, value));
        // For a part on its own there is room for the working, which comes before the result.
        let mut steps = std::mem::take(&mut reason.details);
        steps.push(reason);
        steps.push(Reason::at(
            if value.is_zero() {
                msg!("why-value-zero")
            } else {
                msg!("why-value-positive")
            },
            [Spot::Whole],
        ));
        let known: Vec<_> = harvest.moves.iter().map(|win| win.play.clone()).collect();
        steps.push(self.options_step(position, Player::Left, !value.is_zero(), known));
        Explanation {
            gist,
            idea: part.idea().unwrap_or_else(|| msg!("idea-search")),
            steps,
        }
    }

    pub(super) fn explain_search(&mut self, position: &Position, outcome: Outcome) -> Explanation {
        let searched = self.decided.len().max(self.tree.len());
        let lead = match (position.is_impartial(), position.parts.len()) {
            (false, _) => msg!("why-search-partizan", n = searched),
            (true, 1) => msg!("why-search", n = searched),
            (true, _) => msg!("why-search-misere", n = searched),
        };
        let mut steps = vec![
            Reason::new(lead)
                .marking((0..position.parts.len().min(24)).map(|part| Spot::Whole.of(part))),
        ];
        for &player in position.sides() {
            let known = self
                .winning_move(position, player)
                .ok()
                .flatten()
                .into_iter()
                .collect();
            steps.push(self.options_step(
                position,
                player,
                outcome.wins_moving_first(player),
                known,
            ));
        }
        if !position.is_impartial() {
            steps.push(Reason::at(
                msg!(
                    "why-class",
                    verdict = outcome.verdict(),
                    letter = outcome.letter()
                ),
                [Spot::Whole],
            ));
        }
        Explanation {
            gist: msg!("gist-search", verdict = outcome.verdict()),
            idea: msg!("idea-search"),
            steps,
        }
    }

    /// One player's moves and what each leads to, with the `known` winners first.
    fn options_step(
        &mut self,
        position: &Position,
        player: Player,
        wins: bool,
        mut known: Vec<Move>,
    ) -> Reason {
        let who = if position.is_impartial() {
            msg!("the-mover")
        } else {
            player.to_msg()
        };
        let all = position.first_moves(player, MOST_COUNTED, self.budget).ok();
        let total = all
            .as_ref()
            .map(Vec::len)
            .filter(|&total| total < MOST_COUNTED);
        known.truncate(MOST_SHOWN);
        let others: Vec<_> = all
            .into_iter()
            .flatten()
            .filter(|play| !known.contains(play))
            .take(MOST_SHOWN - known.len())
            .collect();
        let mut rows: Vec<_> = known
            .iter()
            .chain(&others)
            .map_while(|play| self.consequence(position, play, player).ok())
            .collect();
        rows.sort_by_key(|row| {
            row.badge
                .is_none_or(|after| after.winner(player.opponent()) != Some(player))
        });
        let text = match (total, wins) {
            (Some(0), true) => msg!("why-stuck-wins", who),
            (Some(0), false) => msg!("why-stuck-loses", who),
            (_, true) => msg!("why-first-wins", who),
            (_, false) => msg!("why-first-loses", who),
        };
        rows.extend(total.and_then(|total| remainder(total, rows.len())));
        let marks: Vec<_> = known
            .iter()
            .flat_map(|play| position.describe(play).marks)
            .collect();
        Reason::new(text)
            .marking(if marks.is_empty() {
                vec![Spot::Whole.of(0)]
            } else {
                marks
            })
            .with_details(rows)
    }
}
