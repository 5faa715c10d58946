//! The strategies of partizan games: making safe moves, playing in the hottest part, and going by
//! the value.

use super::Reply;
use crate::explain::explainer::Explainer;
use crate::explain::partizan::{
    HottestChoice, MoveTally, ValuedMove, aim_of, continued, is_given_by_stops, with_temperatures,
};
use crate::math::Player;
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::msg;
use crate::work::Halt;

impl Explainer<'_, '_> {
    /// The first of the player's safe moves.
    pub(super) fn reply_by_safe_move(&mut self, player: Player) -> Result<Option<Reply>, Halt> {
        let opponent = player.opponent();
        let budget = self.solver.budget();
        let Some(own) = MoveTally::of(self.position, player, budget)? else {
            return Ok(None);
        };
        let Some(other) = MoveTally::of(self.position, opponent, budget)? else {
            return Ok(None);
        };
        let Some(play) = own.safe.first().cloned() else {
            return Ok(None);
        };
        let description = self.position.describe(&play);
        let text = msg!(
            "why-reply-safe",
            player,
            opponent,
            safe = own.safe.len(),
            most = other.at_most,
            play = description.words
        );
        let how = Reason::new(own.claim(), text)
            .and(other.claim())
            .marking(description.marks);
        Ok(Some(Reply { play, how }))
    }

    pub(super) fn reply_in_hottest(&mut self, player: Player) -> Result<Option<Reply>, Halt> {
        Ok(match self.choose_hottest(player)? {
            None => None,
            Some(HottestChoice::ByValue(valued)) => {
                let mut reply = self.reply_leaving(valued, player);
                reply.how.text = msg!("why-reply-nothing-hot").then(reply.how.text);
                reply.how = reply.how.using(Concept::Temperature);
                Some(reply)
            }
            Some(HottestChoice::InHottest { hot, play }) => {
                let hottest = hot.first().ok_or(Halt::Crashed)?;
                let description = self.position.describe(&play);
                let text = msg!(
                    "why-reply-hottest",
                    name = hottest.summand.name(self.position),
                    temperature = hottest.temperature,
                    play = description.brief
                );
                let is_legal = Claim::Move {
                    position: self.position.clone(),
                    player,
                    after: self.position.after(&play),
                };
                let how = with_temperatures(Reason::new(is_legal, text), &hot);
                Some(Reply {
                    play,
                    how: how.marking(description.marks),
                })
            }
        })
    }

    /// A move wins just when it leaves a value at least as good as 0, and the solver can find one
    /// among more options than could be gone through.
    pub(super) fn reply_by_value(&mut self, player: Player) -> Result<Option<Reply>, Halt> {
        let Some(play) = self.solver.winning_move(self.position, player)? else {
            return Ok(None);
        };
        let total = self.solver.canonical(&self.position.parts)?;
        let valued = self.valued_move(total, play)?;
        Ok(Some(self.reply_leaving(valued, player)))
    }

    fn reply_leaving(&mut self, valued: ValuedMove, player: Player) -> Reply {
        let text = msg!(
            "why-reply-value",
            player,
            aim = aim_of(player),
            play = self.move_with_value(&valued)
        );
        let mut how = Reason::new(self.is_won_by(&valued.play, player), text)
            .and(self.claim_of_value_left(&valued))
            .using(Concept::Value)
            .marking(self.position.describe(&valued.play).marks);
        if is_given_by_stops(&how) {
            how = continued(how, msg!("why-given-by-stops"));
        }
        Reply {
            play: valued.play,
            how,
        }
    }
}
