//! The working from a summand's options to its canonical form, as it is done on paper: strike out
//! the dominated options, then take the simplest number that fits, or else bypass the reversible
//! options. None of these steps changes the value (Conway), and the store makes each comparison.
//!
//! A working halts where it would be too long to read.

mod simplify;

use rustc_hash::FxHashMap;

use super::moves::ValuedMove;
use super::summands::Summand;
use crate::explain::explainer::Explainer;
use crate::figure::values::{self as diagrams, OptionChange, OptionChip};
use crate::figure::{Figure, Mark};
use crate::math::partizan::{Canonical, OptionList, ValueStyle};
use crate::math::{Dyadic, Outcome, Player};
use crate::rules::Convention;
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::{Msg, ToMsg, msg};
use crate::work::Halt;

/// A summand with this many moves for one player is not worked through.
const MOST_MOVES: usize = 200;
/// Of each player, with different values.
const MOST_OPTIONS: usize = 6;
/// In characters.
const LONGEST_OPTION: usize = 20;

/// The values of Left's options, and of Right's.
type Sides = [OptionList; 2];

/// The options as they stand, and the steps that led there.
struct Working {
    value: Canonical,
    /// That the summand has that value.
    claim: Claim,
    options: Sides,
    /// The moves on the board that lead to each option.
    moves: FxHashMap<(Player, Canonical), Vec<Mark>>,
    /// The whole summand on the board.
    whole: Vec<Mark>,
    steps: Vec<Reason>,
}

impl Working {
    /// An option that came from bypassing has no move of its own, and lights up the whole.
    fn marks(&self, player: Player, option: Canonical) -> Vec<Mark> {
        self.moves
            .get(&(player, option))
            .unwrap_or(&self.whole)
            .clone()
    }

    fn about_the_whole(&self, text: Msg) -> Reason {
        Reason::new(self.claim.clone(), text)
            .using(Concept::Value)
            .marking(self.whole.clone())
    }
}

impl Explainer<'_, '_> {
    pub(super) fn working(&mut self, summand: &Summand) -> Result<Vec<Reason>, Halt> {
        let part = &summand.region.part;
        let value = self.quoted(summand.value);
        if summand.region.is_whole()
            && let Some(theory) = part.abilities().partizan
            && let Some(step) =
                theory.explain_canonical(self.subject(part, Convention::Normal), &value.to_msg())
        {
            return Ok(vec![step.moved_to(summand.part)]);
        }
        let mut working = self.begin_working(summand)?;
        if working.options.iter().all(OptionList::is_empty) {
            return Ok(vec![working.about_the_whole(msg!("why-no-options"))]);
        }
        let may_simplify = self.known.has(Concept::CanonicalForm);
        if may_simplify {
            self.strike_dominated(&mut working)?;
        }
        if let Some(number) = self.solver.store().simplest_fit(&working.options)? {
            let step = self.simplicity_rule(&working, &number);
            working.steps.push(step);
        } else if may_simplify {
            let step = self.reach_canonical_form(&mut working)?;
            working.steps.push(step);
        }
        Ok(working.steps)
    }

    /// The step that lists the options, with the first move to each.
    fn begin_working(&mut self, summand: &Summand) -> Result<Working, Halt> {
        let mut working = Working {
            value: summand.value,
            claim: self.claim_of_summand(summand),
            options: Sides::default(),
            moves: FxHashMap::default(),
            whole: summand.marks(),
            steps: Vec::new(),
        };
        let position = summand.alone();
        let mut alone = Explainer::new(self.solver, &position, self.known);
        let mut rows = Vec::new();
        for player in Player::BOTH {
            let moves = position.first_moves(player, MOST_MOVES, alone.solver.budget())?;
            if moves.len() == MOST_MOVES {
                return Err(Halt::Allowance);
            }
            let mut first_moves: Vec<ValuedMove> = Vec::new();
            for play in moves {
                let valued = alone.valued_move(summand.value, play)?;
                let marks = working.moves.entry((player, valued.leaves)).or_default();
                marks.extend(summand.marks_of_move(&valued.play.to));
                if !working.options[player as usize].contains(&valued.leaves) {
                    working.options[player as usize].push(valued.leaves);
                    first_moves.push(valued);
                }
            }
            for valued in first_moves.iter().take(MOST_OPTIONS) {
                let row = alone.valued_row(valued, player);
                let text = msg!("sentence", text = alone.move_with_value(valued));
                rows.push(Reason {
                    text: msg!("in-part", part = player, text),
                    marks: working.marks(player, valued.leaves),
                    ..row
                });
            }
        }
        let text = msg!("why-options", form = self.in_braces(&working.options)?);
        let step = working
            .about_the_whole(text)
            .and(self.claim_of_form(&working)?)
            .with_details(rows);
        working.steps.push(step);
        Ok(working)
    }

    /// Why the value is `number`, the simplest that fits between the options.
    fn simplicity_rule(&mut self, working: &Working, number: &Dyadic) -> Reason {
        let store = &*self.solver.store();
        let bounds =
            Player::BOTH.map(|player| store.best_stop(player, &working.options[player as usize]));
        let mut options = working.options.iter().flatten();
        let are_all_numbers = options.all(|&option| store.number(option).is_some());
        let rule = match &bounds {
            [Some(low), Some(high)] if are_all_numbers => {
                msg!("why-simplest-between", low, high, number)
            }
            [Some(low), None] if are_all_numbers => msg!("why-simplest-above", low, number),
            [None, Some(high)] if are_all_numbers => msg!("why-simplest-below", high, number),
            _ => msg!("why-simplest-fit", number),
        };
        let meaning = if number.exponent() == 0 {
            msg!("why-simplest-whole")
        } else {
            msg!("why-simplest-fraction")
        };
        working
            .about_the_whole(rule.then(meaning))
            .with_diagram(diagrams::number_line(&bounds, number))
    }

    /// That the game with the options as they stand has the summand's value.
    fn claim_of_form(&mut self, working: &Working) -> Result<Claim, Halt> {
        let sides = self.each_option(&working.options, |this, _, option| {
            this.short_notation(option)
        })?;
        Ok(Claim::Difference {
            minuend: ValueStyle::Notation.braces(&sides),
            subtrahend: self.short_notation(working.value)?,
            outcome: Outcome::P,
        })
    }

    /// "{0, ∗ | 1}"
    fn in_braces(&mut self, options: &Sides) -> Result<String, Halt> {
        let mut sides = self.each_option(options, |this, _, option| this.short_option(option))?;
        for side in &mut sides {
            // By custom, 0 is written first.
            side.sort_by_key(|text| text != "0");
        }
        Ok(ValueStyle::Symbols.braces(&sides))
    }

    /// The options as chips, each shown as kept, struck out or new.
    fn option_chips(
        &mut self,
        options: &Sides,
        fate: impl Fn(Player, Canonical) -> OptionChange,
    ) -> Result<Figure, Halt> {
        let sides = self.each_option(options, |this, player, option| {
            Ok(OptionChip {
                text: this.short_option(option)?,
                change: fate(player, option),
            })
        })?;
        Ok(diagrams::options(&sides))
    }

    fn short_option(&mut self, option: Canonical) -> Result<String, Halt> {
        let written = self.written_value(option, ValueStyle::Symbols, LONGEST_OPTION);
        if written.is_whole() {
            Ok(written.to_string())
        } else {
            Err(Halt::Allowance)
        }
    }

    /// Each player's options, each put through `write`.
    fn each_option<T>(
        &mut self,
        options: &Sides,
        write: impl Fn(&mut Self, Player, Canonical) -> Result<T, Halt>,
    ) -> Result<[Vec<T>; 2], Halt> {
        if options.iter().any(|side| side.len() > MOST_OPTIONS) {
            return Err(Halt::Allowance);
        }
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for &option in &options[player as usize] {
                sides[player as usize].push(write(self, player, option)?);
            }
        }
        Ok(sides)
    }
}
