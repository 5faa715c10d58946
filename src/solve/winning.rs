//! Finding the winning moves, once the outcome is known.

use num_bigint::BigUint;
use num_traits::One;

use super::method::{Method, Sum, nim_sum};
use super::minimax::remote_star;
use super::{Solver, WinningMove};
use crate::math::Player;
use crate::rules::{Move, Part, Position, Temper, Visitor};
use crate::work::{Flow, Halt};

const MOST_MOVES: usize = 1000;
const MOST_BYTES: usize = 1_000_000;

/// The moves found so far, and whether any are missing.
pub struct WinningMoves {
    pub moves: Vec<WinningMove>,
    pub complete: bool,
    most: usize,
    /// Whether one move is all that is wanted.
    hasty: bool,
}

impl WinningMoves {
    pub fn all(position: &Position) -> Self {
        // Each move is printed as the whole position that it leaves, with some JSON around it.
        let most = MOST_MOVES.min(MOST_BYTES / (position.to_string().len() + 40));
        Self {
            moves: Vec::new(),
            complete: true,
            most,
            hasty: false,
        }
    }

    pub fn first() -> Self {
        Self {
            moves: Vec::new(),
            complete: true,
            most: 1,
            hasty: true,
        }
    }

    fn has_one_for(&self, player: Option<Player>) -> bool {
        self.moves
            .iter()
            .any(|win| win.player.is_none() || win.player == player)
    }

    pub fn add(&mut self, player: Option<Player>, part: usize, to: &[Part]) -> Flow {
        let play = Move {
            part,
            to: to.to_vec(),
        };
        if player == Some(Player::Right)
            && let Some(same) = self.moves.iter_mut().find(|win| win.play == play)
        {
            same.player = None;
        } else if self.moves.len() < self.most || !self.has_one_for(player) {
            self.moves.push(WinningMove { player, play });
        } else {
            return Err(Halt::Enough);
        }
        if self.hasty {
            Err(Halt::Enough)
        } else {
            Ok(())
        }
    }
}

impl Solver<'_> {
    /// `player` is known to win by moving first.
    pub(super) fn gather(
        &mut self,
        position: &Position,
        method: &Method,
        player: Player,
        harvest: &mut WinningMoves,
    ) {
        let budget = self.budget;
        let side = (!method.is_impartial(position)).then_some(player);
        let flow = match method {
            Method::Over => Ok(()),
            Method::Backward => {
                budget
                    .allow_again(|| self.rated_moves(position))
                    .and_then(|rated| {
                        rated
                            .iter()
                            .take_while(|(_, left, _)| *left == crate::math::Outcome::P)
                            .try_for_each(|(play, ..)| harvest.add(None, play.part, &play.to))
                    })
            }
            // The theorem says that a move wins, but not which.
            Method::Theorem { theorem, .. }
                if theorem.winning.is_empty() && !theorem.complete && !position.misere =>
            {
                budget.allow_again(|| self.search_options(position, harvest))
            }
            Method::Theorem {
                part,
                theorem,
                complete,
                ..
            } => {
                harvest.complete &= complete;
                theorem
                    .winning
                    .iter()
                    .try_for_each(|to| harvest.add(side, *part, to))
            }
            Method::Sum(sum) => budget.allow_again(|| self.balance(position, sum, harvest)),
            Method::Value(value) => {
                budget.allow_again(|| self.gather_by_value(position, *value, player, harvest))
            }
            Method::Search => {
                // The search has found one move already, and that one must be listed whatever it costs.
                let mut first = WinningMoves::first();
                let _ = self
                    .recall(position, player, &mut first)
                    .and_then(|()| self.try_each(position, player, &mut first));
                let flow = if harvest.hasty {
                    Ok(())
                } else {
                    budget.allow_again(|| self.try_each(position, player, harvest))
                };
                match first.moves.pop().filter(|_| !harvest.has_one_for(side)) {
                    Some(win) => harvest.add(side, win.play.part, &win.play.to).and(flow),
                    None => flow,
                }
            }
        };
        harvest.complete &= flow.is_ok();
    }

    /// The moves that leave a sum of the losing value.
    fn balance(&mut self, position: &Position, sum: &Sum, harvest: &mut WinningMoves) -> Flow {
        let (total, firm) = (nim_sum(&sum.values), sum.firm());
        // Parts whose value can drop are sure to have a move, so they go before any that may exhaust the allowance.
        let mut order: Vec<_> = (0..position.parts.len()).collect();
        order.sort_by_cached_key(|&index| (&sum.values[index] ^ &total) > sum.values[index]);
        let result = order.into_iter().try_for_each(|index| {
            let (part, rest) = (&position.parts[index], &sum.values[index] ^ &total);
            let is_firm = sum
                .tempers
                .as_ref()
                .is_some_and(|tempers| tempers[index] == Temper::Firm);
            if firm != Some(usize::from(is_firm)) {
                return self.options_worth(part, &rest, &mut |to| harvest.add(None, index, to));
            }
            // Every other part is fickle, so it matters whether this one becomes so.
            let fickle = |to: &[Part]| {
                to.iter()
                    .all(|piece| piece.temper() == Some(Temper::Fickle))
            };
            [(&rest ^ BigUint::one(), true), (rest, false)]
                .into_iter()
                .try_for_each(|(value, wanted)| {
                    self.options_worth(part, &value, &mut |to| {
                        if fickle(to) == wanted {
                            harvest.add(None, index, to)
                        } else {
                            Ok(())
                        }
                    })
                })
        });
        harvest.moves.sort_by_key(|win| win.play.part);
        result
    }

    pub(super) fn options_worth(
        &mut self,
        part: &Part,
        value: &BigUint,
        receive: &mut dyn FnMut(&[Part]) -> Flow,
    ) -> Flow {
        let budget = self.budget;
        part.options_worth(value, &mut Visitor::new(budget, receive))
            .unwrap_or_else(|| {
                let mut filter = |option: &[Part]| {
                    if self.value_of_all(option)? == *value {
                        receive(option)
                    } else {
                        Ok(())
                    }
                };
                part.options(Player::Left, &mut Visitor::new(budget, &mut filter))
            })
    }

    fn search_options(&mut self, position: &Position, harvest: &mut WinningMoves) -> Flow {
        let values = position
            .parts
            .iter()
            .map(|part| self.value(part))
            .collect::<Result<_, _>>()?;
        self.balance(position, &Sum::normal(values), harvest)
    }

    /// The moves that the search has already shown to win. Trying them all in order could need a second search as long.
    fn recall(&mut self, position: &Position, player: Player, harvest: &mut WinningMoves) -> Flow {
        let (budget, side) = (self.budget, (!position.is_impartial()).then_some(player));
        let moves = budget
            .within(100_000, || position.first_moves(player, 1000, budget))
            .unwrap_or_default();
        for play in moves.iter().filter(|_| position.parts.len() <= 100) {
            if budget.within(0, || self.wins(&position.after(play), player.opponent())) == Ok(false)
            {
                harvest.add(side, play.part, &play.to)?;
            }
        }
        Ok(())
    }

    fn try_each(
        &mut self,
        position: &Position,
        player: Player,
        harvest: &mut WinningMoves,
    ) -> Flow {
        let (budget, side) = (self.budget, (!position.is_impartial()).then_some(player));
        for (index, part) in position.parts.iter().enumerate() {
            if !position.misere
                && part.is_impartial()
                && let Some(heaps) = self.winning_heaps(position, player)?
            {
                let others = position
                    .parts
                    .iter()
                    .enumerate()
                    .filter(|&(other, part)| other != index && part.is_impartial());
                let rest =
                    self.value_of_all(&others.map(|(_, part)| part.clone()).collect::<Vec<_>>())?;
                for heap in heaps {
                    self.options_worth(part, &(heap ^ &rest), &mut |to| {
                        harvest.add(side, index, to)
                    })?;
                }
                continue;
            }
            let mut test = |to: &[Part]| {
                let after = position.after(&Move {
                    part: index,
                    to: to.to_vec(),
                });
                if self.wins(&after, player.opponent())? {
                    Ok(())
                } else {
                    harvest.add(side, index, to)
                }
            };
            part.options(player, &mut Visitor::new(budget, &mut test))?;
        }
        Ok(())
    }

    /// The values for the impartial parts together that `player` wins by leaving, unless all large ones do.
    fn winning_heaps(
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
        Ok((heaps.last() != Some(&remote.into())).then_some(heaps))
    }
}
