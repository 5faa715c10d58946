//! Why the first player with a choice wins, as it applies to two numbers.

use std::iter::successors;

use super::Euclid;
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::games::common::terms::first_few_and_last;
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Convention, Part, Position};
use crate::text::{Msg, ToMsg, msg};

/// How many positions of a run of forced moves are written out before its last.
const MOST_FORCED_SHOWN: usize = 5;
const BOTH_NUMBERS: [Spot; 2] = [Spot::Row(0), Spot::Row(1)];

/// "(7, 25)"
impl ToMsg for Euclid {
    fn to_msg(&self) -> Msg {
        Msg::Raw(format!("({}, {})", self.pair[0], self.pair[1]))
    }
}

impl Euclid {
    /// Why a position that has a move has its outcome.
    pub(super) fn explanation(self, subject: Subject) -> Explanation {
        let hint = msg!("euclid-hint");
        let winning = self.winning_option(subject.convention);
        if self.remainder() == 0 {
            let idea = match winning {
                Some(option) => ideas::win_at_once(subject, Strategy::Rule, &[Part::new(option)]),
                None => ideas::loss_at_once(subject),
            };
            return Explanation {
                idea,
                gist: msg!(
                    "euclid-gist-multiple",
                    large = self.larger(),
                    small = self.smaller()
                ),
                hint,
                steps: Vec::new(),
            };
        }

        let run = self.forced_run();
        let n = run.len() - 1;
        let idea = match winning {
            Some(left) => {
                let words = |play: Msg| match n {
                    0 => msg!("euclid-won-by-choice", play, left),
                    _ => msg!("euclid-won-forced", play, n),
                };
                ideas::win(subject, Strategy::Rule, &[Part::new(left)], words)
            }
            None => ideas::loss(subject, Strategy::Rule, msg!("euclid-lost", n)),
        };
        let gist = match n {
            0 => msg!("euclid-gist-choice"),
            _ => msg!("euclid-gist-forced", n),
        };
        Explanation {
            idea,
            gist,
            hint,
            steps: self.explain_steps(subject, &run),
        }
    }

    /// Why the position has its Grundy value. `None` unless there is a choice: the mex of a single
    /// option is plainer.
    pub(super) fn explain_value(self, subject: Subject) -> Option<Reason> {
        let q = self.quotient();
        if q < 2 {
            return None;
        }
        let small = self.smaller();
        let large = self.larger();
        let r = self.remainder();
        let value = self.normal_grundy();
        let claim = subject.is_worth(value);
        if r == 0 {
            let text = msg!("euclid-worth-multiple", large, q, small);
            return Some(Reason::at(claim, text, BOTH_NUMBERS));
        }
        let end = self.after_subtracting(q);
        let skipped = end.normal_grundy();
        let text = msg!("euclid-worth", large, q, small, r, end, skipped, value);
        let reason = Reason::at(claim, text, BOTH_NUMBERS).and(Claim::Grundy {
            parts: vec![Part::new(end)],
            value: skipped.into(),
        });
        Some(reason.using(Concept::Grundy))
    }

    /// This position and those that forced moves lead to, as far as the first with a choice. The
    /// numbers must be unequal and not 0. A forced move keeps them so, and so a choice does come,
    /// within the hundred or so steps that Euclid's algorithm can take.
    fn forced_run(self) -> Vec<Self> {
        let next = |last: &Self| (last.quotient() == 1).then(|| last.after_subtracting(1));
        successors(Some(self), next).collect()
    }

    /// `run` is the position's `forced_run`.
    fn explain_steps(self, subject: Subject, run: &[Self]) -> Vec<Reason> {
        let convention = subject.convention;
        let mut steps = match run {
            [_, .., choice] => vec![
                explain_run(run, convention),
                choice.explain_choice(convention),
            ],
            _ => vec![
                self.explain_choice(convention),
                self.explain_which_option(convention),
            ],
        };
        if subject.known.has(Concept::GoldenRatio) {
            steps.push(self.explain_ratio(convention));
        }
        steps
    }

    /// Why the player who has this choice wins.
    fn explain_choice(self, convention: Convention) -> Reason {
        let outcome = self.outcome_claim(convention);
        if self.remainder() == 0 {
            let text = match convention {
                Convention::Normal => msg!("euclid-choice-multiple", pair = self),
                Convention::Misere => msg!("euclid-choice-multiple-misere", pair = self),
            };
            return Reason::at(outcome, text, BOTH_NUMBERS);
        }
        let end = self.after_subtracting(self.quotient());
        let short = self.after_subtracting(self.quotient() - 1);
        let text = msg!("euclid-choice", pair = self, end, short);
        Reason::at(outcome, text, BOTH_NUMBERS)
            .and(self.move_claim(end, convention))
            .and(self.move_claim(short, convention))
            .and(short.move_claim(end, convention))
    }

    /// Which of the two options loses, found by following the one that subtracts the most.
    fn explain_which_option(self, convention: Convention) -> Reason {
        let end = self.after_subtracting(self.quotient());
        let run = end.forced_run();
        let verdict = if end.is_lost(convention) {
            msg!("euclid-take-most", end)
        } else {
            msg!("euclid-stop-short", end)
        };
        if run.len() == 1 {
            let text = msg!("euclid-choice-at-once", end).then(verdict);
            return Reason::at(end.outcome_claim(convention), text, BOTH_NUMBERS);
        }
        let mut reason = explain_run(&run, convention).and(end.outcome_claim(convention));
        reason.text = reason.text.then(verdict);
        reason
    }

    fn explain_ratio(self, convention: Convention) -> Reason {
        let small = self.smaller();
        let large = self.larger();
        let text = if self.is_lost(convention) {
            msg!("euclid-close", large, small)
        } else {
            msg!("euclid-far", large, small)
        };
        Reason::at(self.outcome_claim(convention), text, BOTH_NUMBERS).using(Concept::GoldenRatio)
    }

    fn alone(self, convention: Convention) -> Position {
        Position::normal(vec![Part::new(self)]).under(convention)
    }

    fn outcome_claim(self, convention: Convention) -> Claim {
        Claim::Outcome {
            position: self.alone(convention),
            outcome: Outcome::impartial(!self.is_lost(convention)),
        }
    }

    fn move_claim(self, option: Self, convention: Convention) -> Claim {
        Claim::Move {
            position: self.alone(convention),
            player: Player::Left,
            after: option.alone(convention),
        }
    }
}

/// Writes out a run of at least one forced move.
fn explain_run(run: &[Euclid], convention: Convention) -> Reason {
    let moves = Msg::between(" → ", first_few_and_last(run, MOST_FORCED_SHOWN));
    let text = msg!("euclid-forced", n = run.len() - 1, moves);
    let mut reason = Reason::at(Claim::Background, text, BOTH_NUMBERS);
    for link in run.windows(2) {
        reason = reason.and(link[0].move_claim(link[1], convention));
    }
    reason
}
