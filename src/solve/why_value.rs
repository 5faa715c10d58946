//! Explanations by value: the regions, their sum, and what the sum says about the winner.

use super::why::{MOST_LISTED, remainder};
use super::{Solver, WinningMove};
use crate::explanation::{CanonicalSummary, Explanation, Reason, Tag};
use crate::figure::{Mark, Spot, values as diagrams};
use crate::math::partizan::{Canonical, Style};
use crate::math::{Outcome, Player};
use crate::rules::{Move, Position, Region};
use crate::text::{Msg, ToMsg, msg};
use crate::work::Halt;

/// In bytes. A longer value is not printed.
const LONGEST: usize = 4 << 20;
const MOST_PARTS: usize = 24;

/// A part, or one of the regions that it has fallen into.
pub struct Summand {
    pub index: usize,
    pub region: Region,
    pub value: Canonical,
    letter: Option<char>,
}

impl Summand {
    pub fn marks(&self) -> Vec<Mark> {
        self.region
            .spots
            .iter()
            .map(|spot| spot.of(self.index))
            .collect()
    }

    fn name(&self, position: &Position) -> Msg {
        self.letter.map_or_else(
            || position.name_of(self.index),
            |letter| msg!("name-region", letter),
        )
    }
}

/// A move with the value that it leaves. A move in a tree is named by its option, which may be that value already.
pub fn leaving(part: &crate::rules::Part, play: Msg, value: &Msg) -> Msg {
    let ending = format!(" {}", value.say(Default::default()));
    if part.is_redrawn_by_moves() && play.say(Default::default()).ends_with(&ending) {
        msg!("sentence", text = play)
    } else {
        msg!("why-leaves", play, value)
    }
}

impl Solver<'_> {
    /// Short enough for a sentence.
    pub(super) fn shown(&mut self, value: Canonical) -> Result<Msg, Halt> {
        self.store.folded(value, Style::Symbols, 44).map(Msg::Raw)
    }

    fn summands(&mut self, position: &Position) -> Result<Vec<Summand>, Halt> {
        let (mut summands, mut letters) = (Vec::new(), 'A'..='Z');
        for (index, part) in position.parts.iter().enumerate().take(MOST_PARTS) {
            let regions = if part.is_impartial() {
                Vec::new()
            } else {
                part.regions()
            };
            let split = regions.len() > 1 && regions.len() <= letters.clone().count();
            for region in if split {
                regions
            } else {
                vec![Region {
                    part: part.clone(),
                    spots: vec![Spot::Whole],
                }]
            } {
                let value = self.worth(std::slice::from_ref(&region.part))?;
                summands.push(Summand {
                    index,
                    region,
                    value,
                    letter: split.then(|| letters.next()).flatten(),
                });
            }
        }
        Ok(summands)
    }

    pub(super) fn describe_worth(
        &mut self,
        position: &Position,
        value: Canonical,
    ) -> Result<CanonicalSummary, Halt> {
        let thermograph = self.store.thermograph(value)?;
        let mut labels = || {
            let (mut parts, mut tags) = (Vec::new(), Vec::new());
            for part in position.parts.chunks(1).take(MOST_PARTS) {
                let value = self.worth(part)?;
                parts.push(self.store.folded(value, Style::Symbols, 32)?);
            }
            for Summand {
                index,
                region,
                value,
                letter,
            } in self.summands(position)?
            {
                let text = self.store.folded(value, Style::Symbols, 12)?;
                tags.extend(letter.map(|letter| Tag {
                    part: index,
                    spots: region.spots,
                    text: format!("{letter} = {text}"),
                }));
            }
            Ok::<_, Halt>((parts, tags))
        };
        let (parts, tags) = labels().unwrap_or_default();
        Ok(CanonicalSummary {
            symbols: self.store.folded(value, Style::Symbols, 60)?,
            tex: self.store.folded(value, Style::Tex, 40)?,
            name: self.store.name(value),
            notation: self.store.notation(value, LONGEST).ok().flatten(),
            thermograph,
            parts,
            tags,
        })
    }

    pub(super) fn explain_worth(
        &mut self,
        position: &Position,
        (total, outcome): (Canonical, Outcome),
        winning: &[WinningMove],
    ) -> Explanation {
        let value = self.shown(total).unwrap_or_else(|_| "{…}".to_msg());
        let gist = match outcome {
            Outcome::L => msg!("why-positive", value),
            Outcome::R => msg!("why-negative", value),
            Outcome::P => msg!("why-zero"),
            _ => msg!("why-fuzzy", value),
        };
        let wholes = || (0..position.parts.len().min(MOST_PARTS)).map(|part| Spot::Whole.of(part));
        let mut steps = self.derivation(position, total).unwrap_or_default();
        let named = msg!("why-name", name = self.store.name(total));
        steps.push(
            Reason::new(if outcome == Outcome::P {
                gist.clone()
            } else {
                gist.clone().then(named)
            })
            .marking(wholes()),
        );
        if let Ok(graph) = self.store.thermograph(total)
            && let [left, right] = self.store.stops(total)
            && left != right
        {
            let text = msg!("why-stops", left, right).then(msg!(
                "why-heat",
                temperature = graph.temperature,
                mean = graph.mean
            ));
            steps.push(Reason {
                diagram: Some(diagrams::thermograph(&graph)),
                ..Reason::new(text).marking(wholes())
            });
        }
        for player in Player::BOTH {
            let known = winning
                .iter()
                .filter(|win| win.player.is_none_or(|side| side == player));
            let known = outcome
                .wins_moving_first(player)
                .then(|| known.map(|win| win.play.clone()).collect());
            steps.extend(self.first_move(position, total, player, known).ok());
        }
        Explanation {
            gist,
            idea: msg!("idea-partizan"),
            steps,
        }
    }

    /// How the value comes about.
    fn derivation(&mut self, position: &Position, total: Canonical) -> Result<Vec<Reason>, Halt> {
        let summands = self.summands(position)?;
        if let [only] = &summands[..] {
            return self.working(only);
        }
        let (mut rows, mut terms, mut worked) = (Vec::new(), Vec::new(), Vec::new());
        for summand in summands.iter().take(MOST_LISTED) {
            let (name, value, part) = (
                summand.name(position),
                self.shown(summand.value)?,
                &summand.region.part,
            );
            let text = if part.is_impartial() {
                msg!("why-impartial-worth", name, value)
            } else {
                msg!("why-worth", name, value)
            };
            rows.push(Reason::new(text).marking(summand.marks()));
            terms.push(value.say(Default::default()));
            // One part is worked through: the one with the most to show.
            let mut working = if part.is_impartial() {
                Vec::new()
            } else {
                self.working(summand).unwrap_or_default()
            };
            let lines = |steps: &[Reason]| {
                (
                    steps.len(),
                    steps.iter().map(|step| step.details.len()).sum::<usize>(),
                )
            };
            if lines(&working) > lines(&worked) {
                working[0].text = msg!("why-take", name).then(working[0].text.clone());
                worked = working;
            }
        }
        let count = summands.len() + position.parts.len().saturating_sub(MOST_PARTS);
        rows.extend(remainder(count, MOST_LISTED));
        terms.extend((count > MOST_LISTED).then(|| "…".to_owned()));
        let bracketed = |term: &String| {
            if term.starts_with(['−', '±']) {
                format!("({term})")
            } else {
                term.clone()
            }
        };
        let equation = Msg::between(
            " = ",
            [
                Msg::between(" + ", terms.iter().map(bracketed)),
                self.shown(total)?,
            ],
        );
        let marks: Vec<_> = summands.iter().flat_map(Summand::marks).collect();
        let lead = Reason::new(msg!("why-regions", n = count))
            .marking(marks.clone())
            .with_details(rows);
        Ok([lead]
            .into_iter()
            .chain(worked)
            .chain([Reason::new(msg!("why-values-add", equation)).marking(marks)])
            .collect())
    }

    /// Some of the `winning` moves, or else of the losing ones, each with the value that it leaves.
    fn first_move(
        &mut self,
        position: &Position,
        total: Canonical,
        who: Player,
        winning: Option<Vec<Move>>,
    ) -> Result<Reason, Halt> {
        const SHOWN: usize = 4;
        let wins = winning.is_some();
        let moves = winning.map_or_else(|| position.first_moves(who, 200, self.budget), Ok)?;
        let (mut rows, mut marks) = (Vec::new(), Vec::new());
        for play in moves.iter().take(SHOWN) {
            let (rest, option) = (
                self.rest(position, total, play.part)?,
                self.worth(&play.to)?,
            );
            let (left, description) = (self.store.sum(rest, option)?, position.describe(play));
            marks.extend(description.marks.iter().filter(|_| wins));
            let row = Reason::new(leaving(
                &position.parts[play.part],
                description.words,
                &self.shown(left)?,
            ))
            .marking(description.marks);
            rows.push(Reason {
                badge: Some(self.store.outcome(left)?),
                ..row
            });
        }
        rows.extend(remainder(moves.len(), SHOWN).filter(|_| moves.len() < 200));
        let aim = if who == Player::Left {
            msg!("aim-left")
        } else {
            msg!("aim-right")
        };
        let text = match (wins, moves.is_empty()) {
            (true, _) => msg!("why-value-wins", who, aim),
            (false, true) => msg!("why-stuck-loses", who),
            (false, false) => msg!("why-value-loses", who, aim),
        };
        Ok(Reason::new(text)
            .marking(if marks.is_empty() {
                vec![Spot::Whole.of(0)]
            } else {
                marks
            })
            .with_details(rows))
    }
}
