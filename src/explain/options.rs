//! The steps that list a position's moves, each with what it leads to.

use rustc_hash::FxHashSet;

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, marks_or_first_part, note_the_rest};
use super::strategy::{LastMove, Turn, reply};
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Reason, Strategy};
use crate::rules::{Move, Part, Position};
use crate::solve::WinningMoves;
use crate::text::{Msg, ToMsg, msg};
use crate::work::Halt;

const MOST_REPLIES: usize = 3;
/// Each line holds a copy of the whole sum, and may solve it again, so a longer sum gets fewer.
const MOST_PARTS_WITH_LINES: usize = 100;
pub const MOST_OPTIONS_SHOWN: usize = 10;
/// From this many options on, their number is not given.
pub const MOST_OPTIONS_COUNTED: usize = 2000;
/// What the badge of a partizan option may cost: it needs the other player's search too.
const WORK_FOR_A_BADGE: u64 = 10_000;

/// Whether a player wins by moving first.
pub enum FirstMove {
    /// By any of these moves, and perhaps by others.
    Wins(Vec<Move>),
    Loses,
}

impl Explainer<'_, '_> {
    /// A move, with what it leaves, as a sentence.
    pub fn sentence_of(&self, play: &Move) -> Msg {
        msg!("sentence", text = self.position.narrate(play)).capital()
    }

    /// The step that lists the winning moves.
    pub fn winning_moves(&mut self, winning: &WinningMoves) -> Option<Reason> {
        let position = self.position;
        let count = winning.moves.len();
        if !position.is_impartial() || position.parts.len() > MOST_PARTS_WITH_LINES {
            return None;
        }
        let mut step = if winning.complete {
            let claim = Claim::WinningMoveCount {
                position: position.clone(),
                player: Player::Left,
                count,
            };
            Reason::new(claim, msg!("why-all-moves", n = count))
        } else {
            Reason::new(Claim::Background, msg!("why-some-moves"))
        };
        for win in winning.moves.iter().take(MOST_LISTED) {
            let description = position.describe(&win.play);
            step.marks.extend(&description.marks);
            let row = self.option_row(&win.play, Player::Left, description.words.capital());
            let line = Reason::new(
                self.is_won_by(&win.play, Player::Left),
                self.sentence_of(&win.play),
            );
            step.details
                .push(line.marking(description.marks).with_option(row, Outcome::P));
        }
        note_the_rest(&mut step.details, count, MOST_LISTED);
        Some(step)
    }

    /// The step that gives a few of the loser's moves, each with the answer of `strategy`.
    pub fn replies(&mut self, strategy: Strategy) -> Option<Reason> {
        let position = self.position;
        if position.parts.len() > MOST_PARTS_WITH_LINES {
            return None;
        }
        let budget = self.solver.budget();
        let from_each_part = (MOST_REPLIES / position.parts.len()).max(1);
        let mut tries = Vec::new();
        for (index, part) in position.parts.iter().enumerate() {
            let options = part
                .first_options(Player::Left, from_each_part, budget)
                .ok()?;
            tries.extend(options.into_iter().map(|to| Move { part: index, to }));
        }
        let mut lines = Vec::new();
        for play in tries.into_iter().take(MOST_REPLIES) {
            let last = LastMove {
                before: position.clone(),
                play: play.clone(),
            };
            let turn = Turn {
                position: position.after(&play),
                player: Player::Right,
                last: Some(last),
            };
            let Ok(answer) = reply(self.solver, strategy, &turn, self.known) else {
                break;
            };
            if let Some(answer) = answer {
                lines.push(self.refuted(&play, Player::Left, &answer.play));
            }
        }
        let step =
            Reason::new(self.is(Outcome::P), msg!("why-replies")).marking(self.whole_position());
        (!lines.is_empty()).then(|| step.with_details(lines))
    }

    /// The step that gives one player's moves and what each leads to, the winning ones first.
    pub fn options_of(&mut self, player: Player, first_move: FirstMove) -> Reason {
        let position = self.position;
        let all = self.unlike_moves(player).ok();
        let count = all
            .as_ref()
            .map(Vec::len)
            .filter(|&count| count < MOST_OPTIONS_COUNTED);
        let who = if position.is_impartial() {
            msg!("the-mover")
        } else {
            player.to_msg()
        };
        let is_stuck = count == Some(0);
        let wins = matches!(first_move, FirstMove::Wins(_));
        let text = match (wins, is_stuck) {
            (true, true) => msg!("why-stuck-wins", who),
            (true, false) => msg!("why-first-wins", who),
            (false, true) => msg!("why-no-first-move", who),
            (false, false) => msg!("why-first-loses", who),
        };
        let mut shown = match first_move {
            FirstMove::Wins(moves) => moves,
            FirstMove::Loses => Vec::new(),
        };
        shown.truncate(1);
        let marks = shown
            .iter()
            .flat_map(|play| position.describe(play).marks)
            .collect();
        let known_shape = shown.first().map(|play| shape_of(position, play));
        let others = all.into_iter().flatten();
        shown.extend(
            others
                .filter(|play| Some(shape_of(position, play)) != known_shape)
                .take(MOST_OPTIONS_SHOWN),
        );
        shown.truncate(MOST_OPTIONS_SHOWN);
        if position.parts.len() > MOST_PARTS_WITH_LINES {
            shown.clear();
        }

        // The list ends at the first move whose consequence is out of reach.
        let mut lines: Vec<_> = shown
            .iter()
            .map_while(|play| self.consequence(play, player).ok())
            .collect();
        lines.sort_by_key(|line| !line.is_winning_option());
        if let Some(count) = count {
            let listed = lines.len();
            note_the_rest(&mut lines, count, listed);
        }
        let claim = Claim::FirstMove {
            position: position.clone(),
            player,
            wins,
        };
        Reason::new(claim, text)
            .marking(marks_or_first_part(marks))
            .with_details(lines)
    }

    /// The first moves of `player`, without those that leave the same pieces as an earlier one. It
    /// is cut short at `MOST_OPTIONS_COUNTED`, and then holds just so many.
    pub fn unlike_moves(&self, player: Player) -> Result<Vec<Move>, Halt> {
        let position = self.position;
        let mut moves = position.first_moves(player, MOST_OPTIONS_COUNTED, self.solver.budget())?;
        if moves.len() < MOST_OPTIONS_COUNTED {
            let mut met = FxHashSet::default();
            moves.retain(|play| met.insert(shape_of(position, play)));
        }
        Ok(moves)
    }

    /// What one move leads to.
    fn consequence(&mut self, play: &Move, player: Player) -> Result<Reason, Halt> {
        let opponent = player.opponent();
        let after = self.position.after(play);
        if let Some(answer) = self.solver.winning_move(&after, opponent)? {
            return Ok(self.refuted(play, player, &answer));
        }
        let budget = self.solver.budget();
        let has_reply = after.can_move(opponent, budget)?;
        let play_words = self.position.narrate(play);
        let (claim, caption) = if self.solver.wins_moving_first(&after, opponent)? {
            if has_reply {
                // Some reply wins, but it was not found.
                return Err(Halt::Allowance);
            }
            let claim = Claim::FirstMove {
                position: after,
                player: opponent,
                wins: true,
            };
            (claim, msg!("option-last-move-loses"))
        } else if has_reply {
            (self.is_won_by(play, player), msg!("option-unanswered"))
        } else {
            (self.is_won_by(play, player), msg!("option-last-move"))
        };
        let line = Reason::new(claim, msg!("option-line", play = play_words, caption));
        Ok(self.as_option(line, play, player, caption))
    }

    /// A move of `player`, with the answer that wins against it.
    fn refuted(&mut self, play: &Move, player: Player, answer: &Move) -> Reason {
        let after = self.position.after(play);
        let text = msg!(
            "why-answered",
            play = self.position.describe(play).words,
            reply = after.narrate(answer)
        );
        let caption = msg!("option-reply", reply = after.describe(answer).words);
        let claim = Claim::WinningMove {
            after: after.after(answer),
            position: after,
            player: player.opponent(),
        };
        self.as_option(Reason::new(claim, text), play, player, caption)
    }

    /// `line` with the picture of its move, and with the outcome if that is quickly found.
    fn as_option(&mut self, line: Reason, play: &Move, player: Player, caption: Msg) -> Reason {
        let row = self.option_row(play, player, caption);
        let mut line = line.marking(self.position.describe(play).marks);
        match self
            .solver
            .budget()
            .within(WORK_FOR_A_BADGE, || self.solver.outcome(&row.after))
        {
            Ok(outcome) => line.with_option(row, outcome),
            Err(_) => {
                line.option = Some(row);
                line
            }
        }
    }
}

/// What a move does, with no regard to where: the part that it is made in, and the pieces that it
/// leaves of that.
#[derive(PartialEq, Eq, Hash)]
struct MoveShape {
    part: Part,
    pieces: Vec<Part>,
}

fn shape_of(position: &Position, play: &Move) -> MoveShape {
    let pieces_of = |part: &Part| part.pieces().unwrap_or_else(|| vec![part.clone()]);
    let mut pieces: Vec<_> = play.to.iter().flat_map(pieces_of).collect();
    pieces.sort_by_cached_key(|piece| piece.fingerprint());
    MoveShape {
        part: position.parts[play.part].clone(),
        pieces,
    }
}
