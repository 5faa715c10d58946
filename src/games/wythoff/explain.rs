//! Wythoff's theorem in words, which speak of two heaps or of a queen as the picture does.
//!
//! The argument needs only the table of pairs, in which each number and each difference comes once.
//! φ is a short way to a pair, and is given to a reader who has met it.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::Wythoff;
use super::theory::{MISERE_ONLY, times_phi};
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::math::Outcome;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Convention, Part, View};
use crate::text::{Msg, msg};

/// How many pairs of the table are written out.
const PAIRS_LISTED: u8 = 5;

impl Wythoff {
    /// Why the position has its outcome. It must have a move.
    pub(super) fn explanation(&self, subject: Subject) -> Explanation {
        let convention = subject.convention;
        let winning = self.winning_options(convention).into_iter().next();
        let mut steps = Vec::new();
        let idea = match &winning {
            Some(option) if option.is_decided(convention) => {
                ideas::win_at_once(subject, Strategy::Rule, &[Part::new(option.clone())])
            }
            None if self.is_decided(convention) => ideas::loss_at_once(subject),
            _ => {
                steps = self.explain_steps(subject, winning.as_ref());
                self.idea(subject, winning.as_ref())
            }
        };
        let hint = self.in_view_words(msg!("wythoff-hint"), msg!("queen-hint"));
        Explanation {
            idea,
            gist: self.gist(convention),
            hint,
            steps,
        }
    }

    /// The one P-position with this difference, on this side of the diagonal.
    pub(super) fn losing_pair(&self, convention: Convention) -> Self {
        if !self.losing_pair_is_exceptional(convention) {
            return self.pair_with_same_difference();
        }
        if self.difference().is_zero() {
            return Self::new(2u8, 2u8);
        }
        let [a, b] = &self.heaps;
        Self::new(a - self.smaller(), b - self.smaller())
    }

    /// Whether the P-position with this difference is one of `MISERE_ONLY`.
    fn losing_pair_is_exceptional(&self, convention: Convention) -> bool {
        convention.is_misere() && self.difference() <= BigUint::one()
    }

    /// Whether the mover has lost or, in misère play, can only take the last stone.
    fn is_decided(&self, convention: Convention) -> bool {
        self.smaller() + self.larger() == BigUint::from(u8::from(convention.is_misere()))
    }

    /// Whichever wording suits the picture.
    fn in_view_words(&self, of_heaps: Msg, of_queen: Msg) -> Msg {
        match self.shown_view() {
            View::Heaps => of_heaps,
            View::Board => of_queen,
        }
    }

    /// A reason that marks the queen on the chessboard, and both heaps in the other view.
    fn reason(&self, claim: Claim, text: Msg) -> Reason {
        let heaps = [Spot::Row(0), Spot::Row(1)];
        Reason::at(claim, text, self.queen_spot().into_iter().chain(heaps))
    }

    fn idea(&self, subject: Subject, winning: Option<&Self>) -> Reason {
        let Some(option) = winning else {
            let pair = self.pair_name();
            let text = self.in_view_words(msg!("wythoff-lost", pair), msg!("queen-lost", pair));
            return ideas::loss(subject, Strategy::Rule, text);
        };
        let pair = option.pair_name();
        let words = |play: Msg| {
            self.in_view_words(msg!("wythoff-won", play, pair), msg!("queen-won", play))
        };
        ideas::win(subject, Strategy::Rule, &[Part::new(option.clone())], words)
    }

    fn gist(&self, convention: Convention) -> Msg {
        let pair = self.pair_name();
        if self.is_p_position(convention) {
            return self.in_view_words(msg!("wythoff-gist-p", pair), msg!("queen-gist-p", pair));
        }
        let losing = self.losing_pair(convention).pair_name();
        self.in_view_words(
            msg!("wythoff-gist-n", d = self.difference(), losing, pair),
            msg!("queen-gist-n", losing, pair),
        )
    }

    fn explain_steps(&self, subject: Subject, winning: Option<&Self>) -> Vec<Reason> {
        let mut steps = vec![self.explain_table(subject)];
        if subject.convention.is_misere() {
            steps.push(explain_misere_exceptions(subject));
        }
        steps.push(self.explain_losing_pair(subject));
        steps.push(match winning {
            Some(option) => self.explain_winning_move(subject, option),
            None => {
                let text = self.in_view_words(msg!("wythoff-no-way"), msg!("queen-no-way"));
                self.reason(subject.is(Outcome::P), text)
            }
        });
        steps
    }

    /// The first pairs of normal play, and how the table goes on.
    fn explain_table(&self, subject: Subject) -> Reason {
        let table: Vec<Self> = (0..PAIRS_LISTED)
            .map(|difference| {
                let low = times_phi(&BigUint::from(difference));
                Self::new(low.clone(), low + difference)
            })
            .collect();
        let pairs = Msg::between(", ", table.iter().map(Self::pair_name));
        let text = self.in_view_words(msg!("wythoff-table", pairs), msg!("queen-table", pairs));
        let in_normal_play = Subject {
            convention: Convention::Normal,
            ..subject
        };
        let mut reason = self.reason(Claim::Background, text);
        for pair in table {
            reason = reason.and(in_normal_play.other_is_lost(Part::new(pair)));
        }
        reason
    }

    /// Names the one P-position with this difference.
    fn explain_losing_pair(&self, subject: Subject) -> Reason {
        let d = self.difference();
        let pair = self.losing_pair(subject.convention);
        let losing = pair.pair_name();
        let text = self.in_view_words(
            msg!("wythoff-pair", d, losing),
            msg!("queen-diagonal", d, losing),
        );
        let claim = subject.other_is_lost(Part::new(pair.clone()));
        let needs_formula = !d.is_zero() && !self.losing_pair_is_exceptional(subject.convention);
        if !needs_formula || !subject.known.has(Concept::GoldenRatio) {
            return pair.reason(claim, text);
        }
        let formula = msg!("wythoff-phi", d, low = pair.smaller());
        pair.reason(claim, text.then(formula))
            .using(Concept::GoldenRatio)
    }

    fn explain_winning_move(&self, subject: Subject, option: &Self) -> Reason {
        let [a, b] = &option.heaps;
        let pair = option.pair_name();
        let text = if *a == self.heaps[0] {
            let of_heaps = msg!("wythoff-keep-heap", kept = a, partner = b);
            self.in_view_words(of_heaps, msg!("queen-by-column", pair))
        } else if *b == self.heaps[1] {
            let of_heaps = msg!("wythoff-keep-heap", kept = b, partner = a);
            self.in_view_words(of_heaps, msg!("queen-by-row", pair))
        } else {
            let of_heaps = msg!("wythoff-keep-difference", pair);
            self.in_view_words(of_heaps, msg!("queen-by-diagonal", pair))
        };
        let claim = subject.is_won_by_moving_to(vec![Part::new(option.clone())]);
        Reason::at(claim, text, self.spots_of_move(option))
    }
}

/// Names the positions that lose in misère play alone. It suits either view.
fn explain_misere_exceptions(subject: Subject) -> Reason {
    let cells = MISERE_ONLY.map(|(x, y)| Spot::Cell(x, y));
    let mut reason = Reason::at(Claim::Background, msg!("wythoff-misere"), cells);
    for (x, y) in MISERE_ONLY {
        reason = reason.and(subject.other_is_lost(Part::new(Wythoff::new(x, y))));
    }
    reason
}
