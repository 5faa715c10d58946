//! The winning moves of a position that only a search could decide: each move is searched in turn.

use num_bigint::BigUint;

use super::minimax::remote_star;
use super::{Solver, WinningMoves};
use crate::math::Player;
use crate::rules::{Move, Part, Position, Visitor};
use crate::work::{Flow, Halt};

/// Bounds on looking through the moves for one that the search has settled already.
const RECALL_WORK: u64 = 100_000;
const MOST_MOVES_RECALLED: usize = 1000;
const MOST_PARTS_RECALLED: usize = 100;

/// A board's own search may have taken seconds, and a caller with a small allowance is waiting for
/// the verdict. So the other moves get no more than this, however long the first one took.
const ALLOWANCES_ON_A_BOARD: u64 = 10;

/// Whose name a winning move bears: nobody's, in an impartial game.
fn side(position: &Position, player: Player) -> Option<Player> {
    (!position.is_impartial()).then_some(player)
}

impl Solver<'_> {
    pub(super) fn winning_by_search(
        &mut self,
        position: &Position,
        player: Player,
        winning: &mut WinningMoves,
    ) -> Flow {
        let first = self.first_winning_by_search(position, player);
        let flow = if winning.wants_only_one() {
            Ok(())
        } else {
            let budget = self.budget;
            let most = if self.prepare_board_search(position) {
                ALLOWANCES_ON_A_BOARD * budget.allowance()
            } else {
                u64::MAX
            };
            budget.within(most, || {
                budget.within_allowance_and_rework(|| {
                    self.search_each_move(position, player, winning)
                })
            })
        };
        // One move must be listed, even if the allowance ran out before any was found again.
        if let Some(first) = first
            && !winning.has_one_for(side(position, player))
        {
            winning.add(side(position, player), first.part, &first.to)?;
        }
        flow
    }

    /// One winning move, whatever it costs.
    fn first_winning_by_search(&mut self, position: &Position, player: Player) -> Option<Move> {
        if self.prepare_board_search(position) {
            return self.winning_move_on_board(position, player).ok()?;
        }
        if let Some(recalled) = self.recall_winning_move(position, player) {
            return Some(recalled);
        }
        let mut first = WinningMoves::first_only();
        // It halts when it has the move; after any other halt there is simply none to give.
        let _halt = self.search_each_move(position, player, &mut first);
        first.moves.pop().map(|win| win.play)
    }

    /// A move that the search has already shown to win. Trying the moves in order could need a
    /// second search as long as the first.
    fn recall_winning_move(&mut self, position: &Position, player: Player) -> Option<Move> {
        let budget = self.budget;
        let moves = budget
            .within(RECALL_WORK, || {
                position.first_moves(player, MOST_MOVES_RECALLED, budget)
            })
            .ok()?;
        if position.parts.len() > MOST_PARTS_RECALLED {
            return None;
        }
        // With no work allowed, only what is remembered can answer.
        moves.into_iter().find(|play| {
            budget.within(0, || self.wins(&position.after(play), player.opponent())) == Ok(false)
        })
    }

    fn search_each_move(
        &mut self,
        position: &Position,
        player: Player,
        winning: &mut WinningMoves,
    ) -> Flow {
        let budget = self.budget;
        let side = side(position, player);
        for (index, part) in position.parts.iter().enumerate() {
            let mut add = |option: &[Part]| winning.add(side, index, option);
            if !position.is_misere()
                && part.is_impartial()
                && let Some(heaps) = self.heaps_to_leave(position, player)?
            {
                let others = self.grundy_of_other_impartial_parts(position, index)?;
                for heap in heaps {
                    self.options_with_grundy(part, &(heap ^ &others), &mut add)?;
                }
                continue;
            }
            let mut sift = |option: &[Part]| {
                let after = position.after(&Move {
                    part: index,
                    to: option.to_vec(),
                });
                if self.wins(&after, player.opponent())? {
                    Ok(())
                } else {
                    add(option)
                }
            };
            part.options(player, &mut Visitor::new(budget, &mut sift))?;
        }
        Ok(())
    }

    fn grundy_of_other_impartial_parts(
        &mut self,
        position: &Position,
        index: usize,
    ) -> Result<BigUint, Halt> {
        let mut sum = BigUint::ZERO;
        for (other, part) in position.parts.iter().enumerate() {
            if other != index && part.is_impartial() {
                sum ^= self.grundy(part)?;
            }
        }
        Ok(sum)
    }

    /// The Grundy values of the impartial parts together that `player` wins by leaving. `None` if
    /// all large ones win, or if it is not known where they become alike.
    fn heaps_to_leave(
        &mut self,
        position: &Position,
        player: Player,
    ) -> Result<Option<Vec<BigUint>>, Halt> {
        let Some(remote) = remote_star(position) else {
            return Ok(None);
        };
        let mut heaps = Vec::new();
        for heap in (0..=remote).map(BigUint::from) {
            if !self.wins_with_heap(position, &heap, player.opponent())? {
                heaps.push(heap);
            }
        }
        let do_large_heaps_win = heaps.last() == Some(&remote.into());
        Ok(if do_large_heaps_win {
            None
        } else {
            Some(heaps)
        })
    }
}
