//! Sums in which play can go on for ever. They are labelled backwards as a whole.

use rustc_hash::FxHashMap;

use super::Solver;
use super::minimax::{Frame, Key, OVERHEAD};
use super::why::{MOST_LISTED, remainder};
use crate::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::math::{Outcome, Player, label_backwards};
use crate::rules::{Move, Position};
use crate::text::msg;
use crate::work::Halt;

/// A move, the outcome that it leaves, and how long best play lasts from there.
type Rated = (Move, Outcome, u32);

impl Solver<'_> {
    pub(super) fn label(&mut self, position: &Position) -> Result<(Outcome, u32), Halt> {
        let heap = self.impartial_heap(position)?;
        let root = self.root(position, &heap, Player::Left)?;
        if let Some(&label) = self.labelled.get(&root) {
            return Ok(label);
        }
        let (mut numbers, mut keys, mut options) = (
            FxHashMap::<Key, u32>::from_iter([(root.clone(), 0)]),
            vec![root],
            Vec::new(),
        );
        while let Some(key) = keys.get(options.len()) {
            self.budget.hold(3 * (OVERHEAD + key.bytes()))?;
            let (mut frame, mut targets) = (Frame::new(key.clone()), Vec::new());
            while let Some(option) = self.next_option(&mut frame)? {
                self.budget.hold(
                    16 + if numbers.contains_key(&option) {
                        0
                    } else {
                        OVERHEAD + 2 * option.bytes()
                    },
                )?;
                targets.push(*numbers.entry(option).or_insert_with_key(|option| {
                    keys.push(option.clone());
                    keys.len() as u32 - 1
                }));
            }
            options.push(targets);
        }
        let labels = label_backwards(&options, crate::math::Outcome::impartial(position.misere));
        self.labelled
            .extend(keys.into_iter().zip(labels.iter().copied()));
        Ok(labels[0])
    }

    /// The best first: the shortest win, then a draw, then the longest loss. A winner who dawdled might circle for ever.
    pub(super) fn rated_moves(&mut self, position: &Position) -> Result<Vec<Rated>, Halt> {
        let mut rated = Vec::new();
        for (index, part) in position.parts.iter().enumerate() {
            part.visit(Player::Left, self.budget, |to| {
                let play = Move {
                    part: index,
                    to: to.to_vec(),
                };
                self.budget
                    .hold(to.iter().map(|part| part.footprint() + OVERHEAD).sum())?;
                let (outcome, length) = self.label(&position.after(&play))?;
                rated.push((play, outcome, length));
                Ok(())
            })?;
        }
        rated.sort_by_key(|&(_, outcome, length)| {
            if outcome == Outcome::N {
                (2, u32::MAX - length)
            } else {
                (u8::from(outcome == Outcome::D), length)
            }
        });
        Ok(rated)
    }

    pub(super) fn explain_loopy(&mut self, position: &Position, outcome: Outcome) -> Explanation {
        let gist = match outcome {
            Outcome::N => msg!("why-loopy-n"),
            Outcome::P => msg!("why-loopy-p"),
            _ => msg!("why-loopy-d"),
        };
        let rated = self.rated_moves(position).unwrap_or_default();
        let row = |(play, outcome, _): &Rated| {
            let description = position.describe(play);
            Reason {
                badge: Some(*outcome),
                ..Reason::new(msg!(
                    "why-leads-to",
                    play = description.words,
                    letter = outcome.letter()
                ))
                .marking(description.marks)
            }
        };
        let rows = rated
            .iter()
            .take(2 * MOST_LISTED)
            .map(row)
            .chain(remainder(rated.len(), 2 * MOST_LISTED))
            .collect();
        let wholes = || (0..position.parts.len().min(24)).map(|part| Spot::Whole.of(part));
        let method = if position.misere {
            msg!("why-backwards-misere")
        } else {
            msg!("why-backwards")
        };
        let steps = vec![
            Reason::new(msg!("why-loopy")).marking(wholes()),
            Reason::new(method.then(msg!("why-rest-draws"))).marking(wholes()),
            Reason::new(gist.clone())
                .marking(wholes())
                .with_details(rows),
        ];
        Explanation {
            gist,
            idea: msg!("idea-loopy"),
            steps,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::parse;
    use crate::math::{Outcome, Player};
    use crate::rules::Position;
    use crate::solve::analyse;
    use crate::work::{Budget, Limits};

    /// Whether the mover can force a win (or, if `!wins`, is forced to lose) within `depth` moves.
    fn forced(
        position: &Position,
        wins: bool,
        depth: u32,
        seen: &mut std::collections::HashMap<(Position, bool, u32), bool>,
    ) -> bool {
        if let Some(&known) = seen.get(&(position.clone(), wins, depth)) {
            return known;
        }
        let moves = position
            .first_moves(Player::Left, 999, &Budget::new(Limits::default()))
            .unwrap();
        let mut after = moves
            .iter()
            .map(|play| depth > 0 && forced(&position.after(play), !wins, depth - 1, seen));
        let result = if moves.is_empty() {
            wins == position.misere
        } else if wins {
            after.any(|won| won)
        } else {
            after.all(|lost| lost)
        };
        *seen
            .entry((position.clone(), wins, depth))
            .or_insert(result)
    }

    #[test]
    fn backward_labels_agree_with_a_search_of_bounded_depth() {
        let (mut random, mut outcomes) = (
            fastrand::Rng::with_seed(6),
            std::collections::HashSet::new(),
        );
        for round in 0..120 {
            let arrows: Vec<_> = (0..4)
                .map(|_| format!("{}>{}", random.u8(..5), random.u8(..5)))
                .collect();
            let extra = ["", " 2", " + nim 2", " + kayles 3"][round % 4];
            let position = Position {
                misere: round % 3 == 0,
                ..parse(&format!("graph(0>1 1>2 2>1 {}) 0{extra}", arrows.join(" "))).unwrap()
            };
            let (analysis, seen) = (
                analyse(&position, &Budget::new(Limits::default())),
                &mut Default::default(),
            );
            let expected = if forced(&position, true, 24, seen) {
                Outcome::N
            } else if forced(&position, false, 24, seen) {
                Outcome::P
            } else {
                Outcome::D
            };
            assert_eq!(
                (analysis.known(), &analysis.value),
                (Some(expected), &None),
                "{position}"
            );
            assert!(
                analysis.moves_for(Player::Left).all(|play| forced(
                    &position.after(play),
                    false,
                    24,
                    seen
                )),
                "{position}"
            );
            assert_eq!(
                (analysis.drawing.is_empty(), analysis.winning.is_empty()),
                (
                    expected != Outcome::D,
                    expected != Outcome::N
                        || !position.can_move(Player::Left, &Budget::brief()).unwrap()
                )
            );
            outcomes.insert(expected);
        }
        assert_eq!(outcomes.len(), 3);
    }
}
