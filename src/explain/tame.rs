//! The explanation of a misère sum. Tame parts play like misère Nim, and a wild one is named.

use num_bigint::BigUint;
use num_traits::One;

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, note_the_rest};
use super::nim_sum::{equation, main_move};
use crate::figure::Spot;
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy};
use crate::rules::{Move, Position, Temper};
use crate::solve::{NimSum, Solution, Tameness, WildPiece};
use crate::text::{Msg, msg};
use crate::work::Halt;

impl Explainer<'_, '_> {
    /// `None` if a winning move is out of reach.
    pub fn explain_tame_sum(&mut self, sum: &NimSum, solution: &Solution) -> Option<Explanation> {
        let is_all_fickle = sum.is_all_fickle();
        let mut steps = Vec::new();
        if !self.is_plain_nim() {
            steps.push(self.tame_parts(sum));
        }
        let idea = if solution.outcome == Outcome::P {
            if !is_all_fickle {
                steps.extend(self.column_steps(sum, None));
            }
            self.lost_tame_sum(sum)
        } else {
            let play = main_move(sum, solution)?;
            let after = self.solver.as_nim_sum(&self.position.after(play)).ok()??;
            if !after.is_all_fickle() && !is_all_fickle {
                steps.extend(self.column_steps(sum, Some(play)));
            }
            self.tame_move(play, &after)
        };
        if !is_all_fickle {
            steps.push(self.misere_rule());
        }

        let gist = if is_all_fickle {
            msg!("gist-ones", n = count_of_ones(sum))
        } else if sum.firm_count() == Some(1)
            && solution.outcome == Outcome::N
            && self.is_plain_nim()
        {
            msg!("gist-one-large")
        } else {
            msg!("gist-tame", equation = equation(&sum.values))
        };
        let hint = if is_all_fickle {
            msg!("hint-ones")
        } else {
            msg!("hint-misere")
        };
        Some(Explanation {
            idea: idea.and(self.is_decided_by(Strategy::TameSum)),
            gist,
            hint,
            steps,
        })
    }

    fn lost_tame_sum(&self, sum: &NimSum) -> Reason {
        let n = count_of_ones(sum);
        let equation = equation(&sum.values);
        let text = match (sum.is_all_fickle(), self.is_plain_nim()) {
            (true, true) => msg!("tame-nim-ones-lost", n),
            (true, false) => msg!("tame-ones-lost", n),
            (false, true) => msg!("tame-nim-lost", equation),
            (false, false) => msg!("tame-lost", equation),
        };
        let reason = Reason::new(self.is(Outcome::P), text).marking(self.whole_position());
        self.about_tame_sum(reason, self.position, sum)
    }

    /// Why `play` wins, by what it really leaves, which is `after`.
    pub fn tame_move(&self, play: &Move, after: &NimSum) -> Reason {
        let n = count_of_ones(after);
        let why = match (after.is_all_fickle(), self.is_plain_nim()) {
            (true, true) => msg!("tame-nim-ones-won", n),
            (true, false) => msg!("tame-ones-won", n),
            (false, true) => msg!("tame-nim-won", equation = equation(&after.values)),
            (false, false) => msg!("tame-won", equation = equation(&after.values)),
        };
        let reason = Reason::new(
            self.is_won_by(play, Player::Left),
            self.sentence_of(play).then(why),
        )
        .marking(self.position.describe(play).marks);
        self.about_tame_sum(reason, &self.position.after(play), after)
    }

    /// Adds the claims and concepts of a sentence about `position`, whose heaps are `sum`.
    fn about_tame_sum(&self, mut reason: Reason, position: &Position, sum: &NimSum) -> Reason {
        for (index, part) in position.parts.iter().enumerate().take(MOST_LISTED) {
            reason = reason
                .and(Claim::Grundy {
                    parts: vec![part.clone()],
                    value: sum.values[index].clone(),
                })
                .and(Claim::Temper {
                    part: part.clone(),
                    temper: Some(temper_of(sum, index)),
                });
        }
        if !self.is_plain_nim() {
            reason = reason.using(Concept::Tameness);
        }
        if !sum.is_all_fickle() {
            reason = reason.using(Concept::Xor);
        }
        reason
    }

    fn misere_rule(&self) -> Reason {
        let rule = if self.is_plain_nim() {
            Reason::new(Claim::Background, msg!("tame-nim-rule"))
        } else {
            Reason::new(Claim::Background, msg!("tame-rule")).using(Concept::Tameness)
        };
        rule.using(Concept::Xor).marking(self.whole_position())
    }

    /// Each part with its two values.
    fn tame_parts(&self, sum: &NimSum) -> Reason {
        let parts = &self.position.parts;
        let mut lines = Vec::new();
        for (index, part) in parts.iter().enumerate().take(MOST_LISTED) {
            let value = &sum.values[index];
            let temper = temper_of(sum, index);
            let text = match temper {
                Temper::Firm => msg!("tame-firm", value),
                Temper::Fickle => msg!("tame-fickle", value, other = value ^ BigUint::one()),
            };
            let line = Reason::new(
                Claim::Temper {
                    part: part.clone(),
                    temper: Some(temper),
                },
                self.position.about(index, text),
            )
            .and(Claim::Grundy {
                parts: vec![part.clone()],
                value: value.clone(),
            })
            .using(Concept::Grundy)
            .using(Concept::Tameness);
            lines.push(line.marking([Spot::Whole.of(index)]));
        }
        note_the_rest(&mut lines, parts.len(), MOST_LISTED);
        Reason::new(Claim::Background, msg!("tame-parts"))
            .using(Concept::Tameness)
            .marking(self.whole_position())
            .with_details(lines)
    }

    /// Why a misère sum had to be searched: the first part that is wild, if one is known to be.
    pub fn name_a_wild_part(&mut self) -> Result<Option<Reason>, Halt> {
        let position = self.position;
        let is_misere_sum = position.is_misere() && position.parts.len() > 1;
        if !is_misere_sum
            || !position.is_impartial()
            || position.is_loopy()
            || !self.known.has(Concept::Tameness)
            || !self.known.has(Concept::Grundy)
        {
            return Ok(None);
        }
        for (index, part) in position.parts.iter().enumerate().take(MOST_LISTED) {
            let Some(Tameness::Wild(wild)) = self.solver.tameness(part)? else {
                continue;
            };
            let text = why_wild(position, index, &wild).then(msg!("wild-so"));
            let step = Reason::new(
                Claim::Temper {
                    part: part.clone(),
                    temper: None,
                },
                text,
            )
            .and(Claim::Grundy {
                parts: vec![wild.piece.clone()],
                value: wild.grundy.into(),
            })
            .and(Claim::MisereValue {
                part: wild.piece.clone(),
                value: wild.misere_value,
            })
            .using(Concept::Grundy)
            .using(Concept::Tameness);
            return Ok(Some(step.marking([Spot::Whole.of(index)])));
        }
        Ok(None)
    }
}

fn why_wild(position: &Position, index: usize, wild: &WildPiece) -> Msg {
    let part = position.name_of(index);
    let values = msg!(
        "wild-values",
        grundy = wild.grundy,
        misere = wild.misere_value
    );
    let piece = vec![wild.piece.clone()];
    let own = &position.parts[index];
    if *own == wild.piece || own.pieces().as_ref() == Some(&piece) {
        return msg!("wild-itself", part, values);
    }
    match Position::normal(piece).in_numbers() {
        Some(piece) => msg!("wild-leads-to", part, piece, values),
        None => msg!("wild-leads-somewhere", part, values),
    }
}

fn temper_of(sum: &NimSum, index: usize) -> Temper {
    if sum.is_firm(index) {
        Temper::Firm
    } else {
        Temper::Fickle
    }
}

fn count_of_ones(sum: &NimSum) -> usize {
    sum.values.iter().filter(|value| value.is_one()).count()
}
