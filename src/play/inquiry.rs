//! Asking "why?" of an option, and then of its options, beside a game that stays as it is.

use std::mem;

use super::Match;
use crate::rules::explanation::OptionRow;
use crate::rules::{Move, Position};

/// The positions that have been asked about, one inside another. Each is the start of a game of its
/// own, in which nobody moves. Call `tick` in every frame.
pub struct Inquiry {
    /// Those that led to the current one, outermost first.
    earlier: Vec<Match>,
    current: Match,
}

impl Inquiry {
    /// Opens an option from the explanation of the position on the board of `game`.
    pub fn new(game: &Match, option: &OptionRow) -> Self {
        Self {
            earlier: Vec::new(),
            current: game_after(game, option),
        }
    }

    /// The position that is being asked about, with its analysis.
    pub fn game(&self) -> &Match {
        &self.current
    }

    /// Every position that is open, outermost first.
    pub fn trail(&self) -> impl Iterator<Item = &Match> {
        self.earlier.iter().chain([&self.current])
    }

    /// How many positions are open. It is at least 1.
    pub fn depth(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Opens an option from the explanation of the current position.
    pub fn ask(&mut self, option: &OptionRow) {
        self.open(game_after(&self.current, option));
    }

    /// Opens what a legal move in the current position leaves.
    pub fn try_move(&mut self, chosen: &Move) {
        let now = self.current.now();
        let past = past_and_present(&self.current);
        let after = now.position.after(chosen);
        let next = self.current.branch(past, after, now.player.opponent());
        self.open(next);
    }

    /// Closes the current position. Returns false if it is the only one, which then stays.
    pub fn back(&mut self) -> bool {
        let Some(previous) = self.earlier.pop() else {
            return false;
        };
        self.current = previous;
        true
    }

    /// Closes positions until only `depth` are open, or just one.
    pub fn back_to(&mut self, depth: usize) {
        for _ in depth..self.depth() {
            self.back();
        }
    }

    /// Advances the analysis. `now` is in seconds. Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        let may_reply = false;
        self.current.tick(now, may_reply)
    }

    fn open(&mut self, next: Match) {
        let mut left = mem::replace(&mut self.current, next);
        left.pause();
        self.earlier.push(left);
    }
}

fn game_after(game: &Match, option: &OptionRow) -> Match {
    let now = game.now();
    // An explanation may also list the moves of one part alone, or of some later position.
    let past = if option.before == now.position {
        past_and_present(game)
    } else {
        vec![option.before.clone()]
    };
    // The explanation of an impartial position calls the mover Left, whoever's turn it is.
    let mover = if option.before.is_impartial() {
        now.player
    } else {
        option.mover
    };
    game.branch(past, option.after.clone(), mover.opponent())
}

fn past_and_present(game: &Match) -> Vec<Position> {
    let mut positions = game.past();
    positions.push(game.now().position.clone());
    positions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::parse;
    use crate::math::{Outcome, Player};
    use crate::rules::explanation::Concepts;
    use crate::text::Msg;

    fn option(before: &str, mover: Player, after: &str) -> OptionRow {
        OptionRow {
            before: parse(before).unwrap(),
            mover,
            after: parse(after).unwrap(),
            caption: Msg::Count(0),
        }
    }

    fn past_of(inquiry: &Inquiry) -> Vec<String> {
        let past = inquiry.game().past();
        past.iter().map(Position::to_string).collect()
    }

    #[test]
    fn options_open_one_inside_another_and_close_in_turn() {
        let start = parse("nim 2 3").unwrap();
        let game = Match::explained_with(start, Player::Right, None, Concepts::NONE);
        let mut inquiry = Inquiry::new(&game, &option("nim 2 3", Player::Left, "nim 2 2"));
        while inquiry.tick(0.0) {}
        let now = inquiry.game().now();
        assert_eq!(now.outcome(), Some(Outcome::P));
        assert_eq!(now.player, Player::Left);
        assert_eq!(now.known, Concepts::NONE);

        inquiry.ask(&option("nim 2 2", Player::Left, "nim 1 2"));
        while inquiry.tick(0.0) {}
        let analysis = inquiry.game().now().analysis().unwrap();
        let winning = analysis.moves_for(Player::Right).next().unwrap().clone();
        inquiry.try_move(&winning);
        assert_eq!(inquiry.game().now().position.to_string(), "nim 1 1");
        assert_eq!(past_of(&inquiry), ["nim 2 3", "nim 2 2", "nim 1 2"]);
        assert_eq!(inquiry.trail().count(), 3);

        inquiry.back_to(1);
        assert_eq!(inquiry.game().now().position.to_string(), "nim 2 2");
        assert!(!inquiry.back());
    }

    #[test]
    fn an_option_of_one_part_has_only_that_part_as_its_past() {
        let game = Match::new(parse("nim 2 3").unwrap(), Player::Left, None);
        let inquiry = Inquiry::new(&game, &option("nim 3", Player::Left, "nim 1"));
        assert_eq!(past_of(&inquiry), ["nim 3"]);
    }

    #[test]
    fn a_partizan_option_is_answered_by_its_movers_opponent() {
        let game = Match::new(parse("hackenbush BR").unwrap(), Player::Left, None);
        let cut = option("hackenbush BR", Player::Right, "hackenbush B");
        assert_eq!(Inquiry::new(&game, &cut).game().now().player, Player::Left);
    }
}
