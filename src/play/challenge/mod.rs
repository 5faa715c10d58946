//! The learner on the losing side, against the strategy that an explanation states.

use std::collections::BTreeMap;
use std::time::Duration;

use super::history::SECONDS_BEFORE_A_REPLY;
use super::{Computer, Match, Ply, Strength};
use crate::explain::{self, LastMove, Reply, Turn};
use crate::figure::Mark;
use crate::rules::explanation::{Reason, Strategy};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Halt, Job};

/// After so long the strategy gives way to the ordinary opponent, for one move.
const TIME_FOR_A_REPLY: Duration = Duration::from_secs(10);

/// A game of its own, in which the computer follows a strategy and says how. Call `tick` in every
/// frame, in place of the game's.
pub struct Challenge {
    /// The learner's moves are played, undone and restarted here.
    pub game: Match,
    /// What states the strategy.
    pub idea: Reason,
    strategy: Strategy,
    /// What was said of the computer's moves, by the index of the ply that each led to.
    comments: BTreeMap<usize, Msg>,
    search: Option<ReplySearch>,
}

/// The search for the strategy's move in the latest position.
struct ReplySearch {
    /// Of the game, when the search began.
    revision: u64,
    job: Job<Result<Option<Reply>, Halt>>,
    /// The time, as `tick` is given it, at which the move was first seen to be there.
    found_at: Option<f64>,
}

impl Challenge {
    /// Whether there is a strategy to play against.
    pub fn is_offered(ply: &Ply) -> bool {
        let analysis = ply.analysis();
        !ply.is_over() && analysis.is_some_and(|known| known.explanation.strategy().is_some())
    }

    /// From the position on the board of `game`, if it has a strategy. The computer takes the side
    /// that wins. In a draw it leaves the move to the learner.
    pub fn new(game: &Match) -> Option<Self> {
        let now = game.now();
        let explanation = &now.analysis()?.explanation;
        let strategy = explanation.strategy()?;
        let mut own_game = game.branch(game.past(), now.position.clone(), now.player);
        own_game.computer = Some(Computer {
            side: now.winner_with_best_play().unwrap_or(now.player.opponent()),
            strength: Strength::Perfect,
        });
        Some(Self {
            game: own_game,
            idea: explanation.idea.clone(),
            strategy,
            comments: BTreeMap::new(),
            search: None,
        })
    }

    /// How the computer came by the move that led to the ply at `index`. `None` for the learner's.
    pub fn comment_on(&self, index: usize) -> Option<&Msg> {
        self.comments.get(&index)
    }

    /// What the strategy is looking at, in the pause before it moves.
    pub fn marks(&self) -> &[Mark] {
        if let Some(search) = &self.search
            && search.revision == self.game.revision()
            && self.game.awaits_computer()
            && let Some(Ok(Some(reply))) = search.job.result()
        {
            return &reply.how.marks;
        }
        &[]
    }

    /// Advances the analysis and the strategy. `now` is in seconds. Returns whether anything is
    /// still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        if !self.game.awaits_computer() {
            self.search = None;
            let may_reply = false;
            return self.game.tick(now, may_reply);
        }
        let mut search = match self.search.take() {
            Some(search) if search.revision == self.game.revision() => search,
            _ => self.start_search(),
        };
        let next = self.game.cursor() + 1;
        let result = search.job.result();
        let has_failed = matches!(result, Some(Ok(None) | Err(_)));
        self.game.tick(now, has_failed);
        match result {
            None => {}
            Some(Ok(Some(reply))) => {
                let waited = now - *search.found_at.get_or_insert(now);
                if waited >= SECONDS_BEFORE_A_REPLY {
                    self.game.play(&reply.play);
                    self.comments.insert(next, reply.how.text.clone());
                }
            }
            Some(Ok(None)) => {
                self.comments.insert(next, msg!("beat-no-reply"));
            }
            Some(Err(halt)) => {
                let comment = halt.cause().then(msg!("beat-no-reply"));
                self.comments.insert(next, comment);
            }
        }
        self.search = Some(search);
        true
    }

    fn start_search(&self) -> ReplySearch {
        let now = self.game.now();
        let turn = Turn {
            position: now.position.clone(),
            player: now.player,
            last: self.last_move(),
        };
        let strategy = self.strategy;
        let known = now.known;
        let job = Job::timed(Some(TIME_FOR_A_REPLY), move |budget| {
            turn.position.prepare(budget)?;
            explain::reply(&mut Solver::new(budget), strategy, &turn, known)
        });
        ReplySearch {
            revision: self.game.revision(),
            job,
            found_at: None,
        }
    }

    fn last_move(&self) -> Option<LastMove> {
        let before = &self.game.plies()[self.game.cursor().checked_sub(1)?];
        Some(LastMove {
            before: before.position.clone(),
            play: self.game.now().chosen()?.clone(),
        })
    }
}

#[cfg(test)]
mod tests;
