//! The explanation of a position in which play can go on for ever.

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, marks_or_first_part, note_the_rest};
use crate::math::{Outcome, Player};
use crate::rules::Convention;
use crate::rules::explanation::{Claim, Explanation, Reason, Strategy};
use crate::solve::RatedMove;
use crate::text::{Msg, msg};

impl Explainer<'_, '_> {
    pub fn explain_loopy(&mut self, outcome: Outcome) -> Explanation {
        let gist = match outcome {
            Outcome::N => msg!("loopy-gist-n"),
            Outcome::P => msg!("loopy-gist-p"),
            _ => msg!("loopy-gist-d"),
        };
        // The outcome is known without the moves, so a halt only leaves them out.
        let rated = self.solver.rated_moves(self.position).unwrap_or_default();

        let idea = match self.explain_best_move(&rated, Player::Left) {
            Some(best_move) => best_move.and(self.is(outcome)),
            None => {
                let text = match rated.first().and_then(RatedMove::moves_to_the_end) {
                    Some(n) => gist.clone().then(msg!("loopy-holds-out", n)),
                    None => gist.clone(),
                };
                Reason::new(self.is(outcome), text).marking(self.whole_position())
            }
        };
        let mut steps = self.explain_labelling();
        steps.extend(self.list_rated_moves(&rated));
        Explanation {
            idea: idea.and(self.is_decided_by(Strategy::Backward)),
            gist,
            hint: msg!("loopy-hint"),
            steps,
        }
    }

    /// Why the first of the `rated` moves is the one to make. `None` if every move loses.
    pub(super) fn explain_best_move(&self, rated: &[RatedMove], player: Player) -> Option<Reason> {
        let best = rated.first()?;
        let description = self.position.describe(&best.play);
        let play = description.words;
        let marks = marks_or_first_part(description.marks);
        if best.leaves == Outcome::D {
            let after = self.position.after(&best.play);
            let is_drawn = Claim::Outcome {
                position: after.clone(),
                outcome: Outcome::D,
            };
            let is_legal = Claim::Move {
                position: self.position.clone(),
                player,
                after,
            };
            let reason = Reason::new(self.is(Outcome::D), msg!("loopy-keep-draw", play));
            return Some(reason.and(is_legal).and(is_drawn).marking(marks));
        }
        if best.leaves != Outcome::P {
            return None;
        }

        let mut text = match best.moves_to_the_end() {
            Some(n) => msg!("loopy-win-in", play, n),
            None => msg!("loopy-win", play),
        };
        let idle = rated.iter().find(|other| makes_no_progress(other, best));
        if let Some(idle) = idle {
            let play = self.position.describe(&idle.play).words;
            text = text.then(msg!("loopy-no-progress", play));
        }
        let mut reason = Reason::new(self.is_won_by(&best.play, player), text);
        if let Some(idle) = idle {
            reason = reason.and(self.is_won_by(&idle.play, player));
        }
        Some(reason.marking(marks))
    }

    /// The labelling of this very board, if it shows the positions. Else the method in a sentence.
    fn explain_labelling(&self) -> Vec<Reason> {
        let convention = self.position.convention;
        if let [part] = &self.position.parts[..]
            && let Some(board) = part.abilities().retrograde
            && let Some(rounds) = board.explain_labels(self.subject(part, convention))
        {
            return rounds;
        }
        let ends = match convention {
            Convention::Normal => msg!("loopy-ends"),
            Convention::Misere => msg!("loopy-ends-misere"),
        };
        let method = Reason::new(Claim::Background, ends.then(msg!("loopy-method")));
        vec![method.marking(self.whole_position())]
    }

    /// `None` if there are no moves to list.
    fn list_rated_moves(&self, rated: &[RatedMove]) -> Option<Reason> {
        let best = rated.first()?;
        let listed = rated.iter().take(MOST_LISTED);
        let mut rows: Vec<Reason> = listed.map(|rated| self.rated_row(rated, best)).collect();
        note_the_rest(&mut rows, rated.len(), MOST_LISTED);
        let heading = Reason::new(Claim::Background, msg!("loopy-moves"));
        Some(heading.marking(self.whole_position()).with_details(rows))
    }

    fn rated_row(&self, rated: &RatedMove, best: &RatedMove) -> Reason {
        let description = self.position.describe(&rated.play);
        let result = result_of(rated, best);
        let letter = rated.leaves.letter();
        let text = msg!("loopy-move", play = description.words, letter, result);
        // A winning row says "wins" by itself.
        let caption = match (rated.leaves, rated.moves_to_the_end()) {
            (Outcome::P, Some(n)) if makes_no_progress(rated, best) => {
                msg!("loopy-caption-idle", n)
            }
            (Outcome::P, Some(n)) => msg!("loopy-caption-length", n),
            _ => result,
        };
        let row = self.option_row(&rated.play, Player::Left, caption);
        // All that the line asserts is claimed with its option.
        Reason::new(Claim::Background, text)
            .marking(marks_or_first_part(description.marks))
            .with_option(row, rated.leaves)
    }
}

/// Whether `rated` wins, but leaves more moves to play than there are now. All wins take a number
/// of moves of the same parity, so that is true of any that is slower than the `best`.
fn makes_no_progress(rated: &RatedMove, best: &RatedMove) -> bool {
    rated.leaves == Outcome::P && rated.moves_to_the_end() > best.moves_to_the_end()
}

/// What a move comes to with best play, in a few words.
fn result_of(rated: &RatedMove, best: &RatedMove) -> Msg {
    match (rated.leaves, rated.moves_to_the_end()) {
        (Outcome::P, Some(n)) if makes_no_progress(rated, best) => msg!("loopy-result-idle", n),
        (Outcome::P, Some(n)) => msg!("loopy-result-wins-in", n),
        (Outcome::P, None) => msg!("loopy-result-wins"),
        (Outcome::N, Some(n)) => msg!("loopy-result-loses-in", n),
        (Outcome::N, None) => msg!("loopy-result-loses"),
        _ => msg!("loopy-result-draws"),
    }
}
