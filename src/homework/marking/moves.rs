//! Judging a move or a whole game. The file holds positions, so each move is found again, and that
//! checks that it is legal.

use super::judging::{AnswerJudge, LONGEST_QUOTED};
use super::{MarkedBoard, Verdict};
use crate::lesson::RecordedGame;
use crate::math::Player;
use crate::rules::{Move, Position};
use crate::store::find_move;
use crate::text::{abridge, msg};
use crate::work::Halt;

impl AnswerJudge<'_, '_> {
    /// The move from `before` to the position `to`. If there is none, the marking says so.
    fn legal_move(
        &mut self,
        before: &Position,
        mover: Player,
        to: &str,
    ) -> Result<Option<Move>, Halt> {
        let after = self.engine.read(to, self.view)?;
        let played = find_move(before, &after, mover, &self.engine.budget())?;
        if played.is_none() {
            self.say(msg!("results-illegal", to = abridge(to, LONGEST_QUOTED)));
            self.marking.board = Some(MarkedBoard::of(before.clone(), self.view));
        }
        Ok(played)
    }

    /// Whether it gives up a win or a draw. In a lost position no move does.
    fn throws_away(
        &mut self,
        before: &Position,
        side: Player,
        played: &Move,
    ) -> Result<bool, Halt> {
        let after = self.engine.outcome(&before.after(played))?;
        let winner = after.winner(side.opponent());
        Ok(winner != Some(side) && winner != self.engine.outcome(before)?.winner(side))
    }

    fn show_move(&mut self, before: &Position, side: Player, played: &Move) {
        self.say(before.narrate(played).capital());
        self.marking.board = Some(MarkedBoard {
            mover: Some(side),
            said: before.describe(played).marks,
            ..MarkedBoard::of(before.clone(), self.view)
        });
    }

    /// Adds a winning move to the move that is shown.
    fn losing_move(&mut self, before: &Position, side: Player) -> Verdict {
        let Some(winning) = self.engine.winning_move(before, side) else {
            return Verdict::Wrong;
        };
        if let Some(board) = &mut self.marking.board {
            board.winning = before.describe(&winning).marks;
        }
        self.wrong(before.narrate(&winning).capital())
    }

    pub fn one_move(&mut self, position: &str, side: Player, to: &str) -> Result<Verdict, Halt> {
        self.say(to);
        let before = self.show(position)?;
        let Some(played) = self.legal_move(&before, side, to)? else {
            return Ok(Verdict::Wrong);
        };
        self.show_move(&before, side, &played);
        if self.throws_away(&before, side, &played)? {
            return Ok(self.losing_move(&before, side));
        }
        Ok(Verdict::Right)
    }

    /// A game is wrong from the first choice or move that gives the win away.
    pub fn game(&mut self, game: &RecordedGame) -> Result<Verdict, Halt> {
        let Some((start, later)) = game.history.split_first() else {
            return Err(Halt::rule(msg!("results-bad-question")));
        };
        let n = later.len();
        self.say(msg!("results-game", n));
        let mut now = self.show(start)?;
        let mut mover = game.first;
        // After one position that is out of reach, no other is searched: a win can still tell.
        let mut undecided = None;
        match self.chose_badly(game, &now) {
            Ok(true) => return Ok(self.wrong_starter(game)),
            Ok(false) => {}
            Err(halt) => undecided = Some(halt),
        }
        for text in later {
            let Some(played) = self.legal_move(&now, mover, text)? else {
                return Ok(Verdict::Wrong);
            };
            if mover == game.side && undecided.is_none() {
                match self.throws_away(&now, mover, &played) {
                    Ok(true) => {
                        self.show_move(&now, mover, &played);
                        return Ok(self.losing_move(&now, mover));
                    }
                    Ok(false) => {}
                    Err(halt) => undecided = Some(halt),
                }
            }
            now = now.after(&played);
            mover = mover.opponent();
        }

        let is_over = !now.can_move(mover, &self.engine.budget())?;
        if is_over && now.convention.winner(mover) == game.side {
            self.say(msg!("results-game-won", n));
            return Ok(Verdict::Right);
        }
        if let Some(halt) = undecided {
            return Err(halt);
        }
        if is_over {
            self.say(msg!("results-game-unwinnable"));
            return Ok(Verdict::Right);
        }
        self.say(msg!("results-game-unfinished", n));
        Ok(Verdict::Unfinished)
    }

    /// Whether the pupil said who starts, and only the other choice wins.
    fn chose_badly(&mut self, game: &RecordedGame, start: &Position) -> Result<bool, Halt> {
        Ok(game.chose_first
            && !self.engine.wins(start, game.first, game.side)?
            && self.engine.wins(start, game.first.opponent(), game.side)?)
    }

    fn wrong_starter(&mut self, game: &RecordedGame) -> Verdict {
        let words = |first: Player| {
            if first == game.side {
                msg!("results-go-first")
            } else {
                msg!("results-go-second")
            }
        };
        self.say(words(game.first));
        self.wrong(words(game.first.opponent()))
    }
}
