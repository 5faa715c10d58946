//! The explanation of a partizan position by its value: the summands, their sum, and what the sum
//! says about the winner.

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, marks_or_first_part, note_the_rest};
use super::summands::{Summand, move_with_value};
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::values as diagrams;
use crate::math::partizan::Canonical;
use crate::math::{Outcome, Player};
use crate::rules::{MOST_PARTS_DRAWN, Move};
use crate::solve::Solution;
use crate::text::{Lang, Msg, ToMsg, msg};
use crate::work::Halt;

const MOST_MOVES_SHOWN: usize = 4;
/// From this many moves on, their number is not given.
const MOST_MOVES_COUNTED: usize = 200;

impl Explainer<'_, '_> {
    /// `total` is the canonical form of the whole position.
    pub fn explain_canonical(&mut self, total: Canonical, solution: &Solution) -> Explanation {
        let value = self.quoted(total).unwrap_or_else(|_| "{…}".to_msg());
        let gist = match solution.outcome {
            Outcome::L => msg!("why-positive", value),
            Outcome::R => msg!("why-negative", value),
            Outcome::P => msg!("why-zero"),
            _ => msg!("why-fuzzy", value),
        };
        let mut steps = Vec::new();
        if let Ok(derivation) = self.derivation(total) {
            steps.extend(derivation);
        }
        let mut verdict = gist.clone();
        if solution.outcome != Outcome::P {
            verdict = verdict.then(msg!("why-name", name = self.solver.store().name(total)));
        }
        steps.push(Reason::new(verdict).marking(self.whole_position()));
        if let Some(heat) = self.heat(total) {
            steps.push(heat);
        }
        for player in Player::BOTH {
            if let Ok(step) = self.moving_first(total, player, solution) {
                steps.push(step);
            }
        }
        Explanation {
            gist,
            idea: msg!("idea-partizan"),
            steps,
        }
    }

    /// How the value comes about.
    fn derivation(&mut self, total: Canonical) -> Result<Vec<Reason>, Halt> {
        let summands = self.summands()?;
        if let [only] = &summands[..] {
            return self.working(only);
        }
        let mut lines = Vec::new();
        let mut terms = Vec::new();
        // One summand is worked through: the one with the most to show.
        let mut longest_working = Vec::new();
        for summand in summands.iter().take(MOST_LISTED) {
            let value = self.quoted(summand.value)?;
            lines.push(self.value_of_summand(summand, &value));
            terms.push(as_term(&value));
            let working = self.named_working(summand);
            if length(&working) > length(&longest_working) {
                longest_working = working;
            }
        }
        let undrawn = self.position.parts.len().saturating_sub(MOST_PARTS_DRAWN);
        let count = summands.len() + undrawn;
        note_the_rest(&mut lines, count, MOST_LISTED);
        if count > MOST_LISTED {
            terms.push("…".to_owned());
        }
        let equation = Msg::between(" = ", [Msg::between(" + ", terms), self.quoted(total)?]);
        let marks: Vec<_> = summands.iter().flat_map(Summand::marks).collect();

        let lead = Reason::new(msg!("why-regions", n = count)).marking(marks.clone());
        let mut steps = vec![lead.with_details(lines)];
        steps.extend(longest_working);
        steps.push(Reason::new(msg!("why-values-add", equation)).marking(marks));
        Ok(steps)
    }

    fn value_of_summand(&self, summand: &Summand, value: &Msg) -> Reason {
        let name = summand.name(self.position);
        let text = if summand.region.part.is_impartial() {
            msg!("why-impartial-worth", name, value)
        } else {
            msg!("why-worth", name, value)
        };
        Reason::new(text).marking(summand.marks())
    }

    /// The working of one summand among several. It is empty if there is none within reach.
    fn named_working(&mut self, summand: &Summand) -> Vec<Reason> {
        if summand.region.part.is_impartial() {
            return Vec::new();
        }
        let Ok(mut steps) = self.working(summand) else {
            return Vec::new();
        };
        if let Some(first) = steps.first_mut() {
            let lead = msg!("why-take", name = summand.name(self.position));
            first.text = lead.then(first.text.clone());
        }
        steps
    }

    /// The stops and the thermograph of a hot position. `None` if it is not hot.
    fn heat(&mut self, total: Canonical) -> Option<Reason> {
        let store = self.solver.store();
        let thermograph = store.thermograph(total).ok()?;
        let [left, right] = store.stops(total);
        if left == right {
            return None;
        }
        let stops = msg!("why-stops", left, right);
        let heat = msg!(
            "why-heat",
            temperature = thermograph.temperature,
            mean = thermograph.mean
        );
        let step = Reason::new(stops.then(heat)).marking(self.whole_position());
        Some(step.with_diagram(diagrams::thermograph(&thermograph)))
    }

    /// Some of a player's winning moves, or else of the losing ones, with the values that they
    /// leave.
    fn moving_first(
        &mut self,
        total: Canonical,
        who: Player,
        solution: &Solution,
    ) -> Result<Reason, Halt> {
        let wins = solution.outcome.wins_moving_first(who);
        let moves: Vec<Move> = if wins {
            solution.winning.moves_for(who).cloned().collect()
        } else {
            self.position
                .first_moves(who, MOST_MOVES_COUNTED, self.solver.budget())?
        };
        let mut lines = Vec::new();
        let mut marks = Vec::new();
        for play in moves.iter().take(MOST_MOVES_SHOWN) {
            let line = self.value_left_by(total, play)?;
            if wins {
                marks.extend(&line.marks);
            }
            lines.push(line);
        }
        if moves.len() < MOST_MOVES_COUNTED {
            note_the_rest(&mut lines, moves.len(), MOST_MOVES_SHOWN);
        }
        let aim = match who {
            Player::Left => msg!("aim-left"),
            Player::Right => msg!("aim-right"),
        };
        let text = if wins {
            msg!("why-value-wins", who, aim)
        } else if moves.is_empty() {
            msg!("why-stuck-loses", who)
        } else {
            msg!("why-value-loses", who, aim)
        };
        Ok(Reason::new(text)
            .marking(marks_or_first_part(marks))
            .with_details(lines))
    }

    fn value_left_by(&mut self, total: Canonical, play: &Move) -> Result<Reason, Halt> {
        let others = self
            .solver
            .canonical_without(self.position, total, play.part)?;
        let option = self.solver.canonical(&play.to)?;
        let left = self.solver.store().sum(others, option)?;
        let description = self.position.describe(play);
        let part = &self.position.parts[play.part];
        let text = move_with_value(part, description.words, &self.quoted(left)?);
        let outcome = self.solver.store().outcome(left)?;
        Ok(Reason::new(text)
            .marking(description.marks)
            .with_badge(outcome))
    }
}

/// A value as a term of a sum, in brackets if it starts with a sign.
fn as_term(value: &Msg) -> String {
    let term = value.say(Lang::En);
    if term.starts_with(['−', '±']) {
        format!("({term})")
    } else {
        term
    }
}

/// How much a working shows: its steps first, and then the lines under them.
fn length(steps: &[Reason]) -> (usize, usize) {
    (
        steps.len(),
        steps.iter().map(|step| step.details.len()).sum(),
    )
}
