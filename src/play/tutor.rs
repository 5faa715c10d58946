//! Answers to the learner's own moves, made from the engine's analysis alone.

use super::{Match, Ply};
use crate::figure::{Mark, Spot};
use crate::text::{Msg, msg};
use crate::work::Budget;

/// How much the tutor may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tutoring {
    Silent,
    /// Shows what happened, but keeps the theory for the learner to find.
    Plain,
    Reasons,
}

/// Whether the move that led to `ply` threw away a win or a draw. A move from a lost position never does.
pub fn gave_away(game: &Match, ply: usize) -> bool {
    let Some([before, after]) = ply
        .checked_sub(1)
        .and_then(|earlier| game.plies().get(earlier..=ply))
    else {
        return false;
    };
    let lost = after.favourite() == Some(after.player);
    before.favourite() == Some(before.player) && (lost || after.is_drawn())
        || before.is_drawn() && lost
}

pub struct Remark {
    /// The position to try again from.
    pub retry: usize,
    pub lines: Vec<Msg>,
}

/// What to say about the learner's latest mistake, for as long as it decides the game.
pub fn remark(game: &Match, tutoring: Tutoring) -> Option<Remark> {
    let turned = (1..=game.cursor())
        .rev()
        .find(|&ply| gave_away(game, ply))
        .filter(|_| tutoring != Tutoring::Silent)?;
    let (before, after) = (&game.plies()[turned - 1], &game.plies()[turned]);
    if !game.is_human(before.player) {
        return None;
    }
    let gist = |ply: &Ply| {
        let ending = if ply.position.is_misere() {
            msg!("why-over-misere")
        } else {
            msg!("why-over")
        };
        let reason = ply
            .analysis()
            .filter(|_| tutoring == Tutoring::Reasons)
            .map(|analysis| analysis.explanation.gist.clone());
        ply.over.then_some(ending).or(reason)
    };
    let with_gist = |text: Msg, ply| Msg::Joined([text].into_iter().chain(gist(ply)).collect());
    let mut lines = vec![with_gist(
        msg!("tutor-left", play = after.story.as_ref()?),
        after,
    )];
    if let Some(reply) = game
        .plies()
        .get(turned + 1)
        .filter(|_| turned < game.cursor())
    {
        let answered = msg!("tutor-answered", reply = reply.story.as_ref()?);
        lines.push(if gist(reply).is_some() {
            with_gist(answered, reply)
        } else {
            answered.then(if reply.is_drawn() {
                msg!("tutor-drawn")
            } else {
                msg!("tutor-no-way-back")
            })
        });
    }
    Some(Remark {
        retry: turned - 1,
        lines,
    })
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub text: Msg,
    pub marks: Vec<Mark>,
    /// The hint is the move itself.
    pub tells: bool,
}

/// The engine's hints for the player to move: the idea, where to look, the move.
pub fn ladder(ply: &Ply, tutoring: Tutoring) -> Vec<Hint> {
    let hint = |text, marks| Hint {
        text,
        marks,
        tells: false,
    };
    let Some(analysis) = ply
        .analysis()
        .filter(|_| !ply.over && tutoring != Tutoring::Silent)
    else {
        return Vec::new();
    };
    let Some(winning) = analysis.moves_for(ply.player).next() else {
        return vec![hint(
            if ply.favourite() == Some(ply.player.opponent()) {
                msg!("hint-lost")
            } else if ply.is_drawn() {
                msg!("tutor-drawn")
            } else {
                msg!("hint-unknown")
            },
            Vec::new(),
        )];
    };
    let (position, description) = (&ply.position, ply.position.describe(winning));
    let idea = if tutoring == Tutoring::Reasons {
        analysis.explanation.idea.clone()
    } else {
        msg!("hint-plain")
    };
    let mut hints = vec![hint(idea, Vec::new())];
    if position.parts.len() > 1 {
        hints.push(hint(
            msg!("hint-part", part = position.name_of(winning.part)),
            vec![Spot::Whole.of(winning.part)],
        ));
    } else {
        let all = position
            .first_moves(ply.player, 200, &Budget::brief())
            .unwrap_or_default();
        // The winner and its neighbours in the list, not always in the middle.
        let at = all
            .iter()
            .position(|play| play == winning)
            .filter(|_| all.len() > 2);
        let size = if all.len() > 4 { 3 } else { 2 };
        if let Some(from) = at.map(|at| (at / size * size).min(all.len() - size)) {
            let deeds: Vec<_> = all[from..from + size]
                .iter()
                .map(|play| position.describe(play))
                .collect();
            let marks = deeds
                .iter()
                .flat_map(|description| description.marks.clone())
                .collect();
            hints.push(hint(
                msg!(
                    "hint-shortlist",
                    moves = Msg::list(deeds.iter().map(|description| &description.words))
                ),
                marks,
            ));
        }
    }
    hints.push(Hint {
        text: msg!("hint-move", play = description.words),
        marks: description.marks,
        tells: true,
    });
    hints
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{REGISTRY, parse};
    use crate::math::Player;
    use crate::play::{Computer, Strength};
    use crate::rules::Pick;
    use crate::text::Lang;

    const PERFECT: Option<Computer> = Some(Computer {
        side: Player::Right,
        strength: Strength::Perfect,
    });

    fn after_taking(text: &str, heap: usize, amount: u8) -> Match {
        fastrand::seed(7);
        let mut game = Match::new(parse(text).unwrap(), Player::Left, PERFECT);
        game.play(
            &game
                .now()
                .position
                .choose(heap, &Pick::Amount(0, amount.into()), Player::Left)
                .unwrap(),
        );
        game.settle();
        game
    }

    #[test]
    fn a_losing_move_is_refuted_and_explained() {
        let game = after_taking("nim 3 4 5", 2, 3);
        assert_eq!(game.now().position.to_string(), "nim 3 1 2");
        let said = |tutoring| {
            remark(&game, tutoring)
                .map(|remark| (remark.retry, Msg::Joined(remark.lines).say(Lang::En)))
        };
        let (retry, reasons) = said(Tutoring::Reasons).unwrap();
        assert!(
            retry == 0 && reasons.contains("3 ⊕ 4 ⊕ 2 = 5") && reasons.contains("3 ⊕ 1 ⊕ 2 = 0"),
            "{reasons}"
        );
        assert!(!said(Tutoring::Plain).unwrap().1.contains('⊕'));
        assert!(said(Tutoring::Silent).is_none());
    }

    #[test]
    fn a_move_from_a_lost_position_is_never_blamed() {
        assert!(remark(&after_taking("nim 1 2 3", 2, 1), Tutoring::Reasons).is_none());
        assert!(remark(&after_taking("nim 3 4 5", 0, 2), Tutoring::Reasons).is_none());
    }

    #[test]
    fn following_the_last_hint_beats_the_perfect_opponent_in_every_game() {
        fastrand::seed(7);
        for entry in REGISTRY {
            let mut game = Match::new(entry.example(), Player::Left, None);
            game.settle();
            let Some(learner) = game.now().favourite() else {
                continue;
            };
            game.computer = Some(Computer {
                side: learner.opponent(),
                strength: Strength::Perfect,
            });
            game.settle();
            while !game.now().over {
                let (now, hints) = (game.now(), ladder(game.now(), Tutoring::Reasons));
                let told = hints
                    .last()
                    .filter(|hint| hint.tells && hints.len() >= 2)
                    .unwrap();
                let moves = now
                    .position
                    .first_moves(learner, 5000, &Budget::brief())
                    .unwrap();
                let chosen = moves
                    .iter()
                    .find(|play| {
                        msg!("hint-move", play = now.position.describe(play).words) == told.text
                    })
                    .unwrap();
                game.play(chosen);
                game.settle();
            }
            assert_eq!(game.now().winner(), Some(learner), "{}", entry.id);
        }
    }
}
