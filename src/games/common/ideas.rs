//! The opening sentence of an impartial game's own explanation, with the claims that it must make.

use crate::figure::Spot;
use crate::math::Outcome;
use crate::rules::explanation::{Reason, Strategy, Subject};
use crate::rules::{Convention, Part};
use crate::text::{Msg, msg};

/// The mover wins by moving to `option`, and then by `strategy`. `words` is given that move in the
/// part's own words, such as "take 2".
pub fn win(
    subject: Subject,
    strategy: Strategy,
    option: &[Part],
    words: impl FnOnce(Msg) -> Msg,
) -> Reason {
    let (play, spots) = subject.part.describe(option);
    Reason::at(subject.is(Outcome::N), words(play), spots)
        .and(subject.is_decided_by(strategy))
        .and(subject.is_won_by_moving_to(option.to_vec()))
}

/// The mover loses to `strategy`.
pub fn loss(subject: Subject, strategy: Strategy, text: Msg) -> Reason {
    Reason::at(subject.is(Outcome::P), text, [Spot::Whole]).and(subject.is_decided_by(strategy))
}

/// A win that needs no theory. `option` must have no move or, in misère play, just one, which ends
/// the game.
pub fn win_at_once(subject: Subject, strategy: Strategy, option: &[Part]) -> Reason {
    win(subject, strategy, option, |play| match subject.convention {
        Convention::Normal => msg!("heaps-last-move", play),
        Convention::Misere => msg!("heaps-leave-last-move", play),
    })
}

/// A loss in misère play, in which the only move ends the game.
pub fn loss_at_once(subject: Subject) -> Reason {
    loss(subject, Strategy::Rule, msg!("heaps-forced-last-move"))
}
