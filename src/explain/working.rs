//! The working from a summand's options to its canonical form, as it is done on paper: strike out
//! the dominated options, then take the simplest number that fits, or else bypass the reversible
//! options. None of these steps changes the value (Conway), and the store makes each comparison.

use rustc_hash::FxHashMap;

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, note_the_rest};
use super::summands::{Summand, move_with_value};
use crate::rules::explanation::Reason;
use crate::figure::values::{self as diagrams, OptionChange, OptionChip};
use crate::figure::{Figure, Mark};
use crate::math::partizan::{Canonical, OptionList, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

/// A summand with this many options for one player is not worked through.
const MOST_OPTIONS: usize = 200;
const MOST_REVERSALS: usize = 4;
const MOST_OPTIONS_IN_BRACES: usize = 6;
/// In characters.
const LONGEST_OPTION: usize = 16;

/// The values of Left's options, and of Right's.
type Sides = [OptionList; 2];

/// The options as they stand, and the steps that led there.
struct Working {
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
        Reason::new(text).marking(self.whole.clone())
    }
}

/// An option that the opponent can answer with something at least as good as the whole game was.
struct Reversal {
    player: Player,
    option: Canonical,
    answer: Canonical,
}

impl Explainer<'_, '_> {
    pub fn working(&mut self, summand: &Summand) -> Result<Vec<Reason>, Halt> {
        let value = self.quoted(summand.value)?;
        if summand.region.is_whole()
            && let Some(theory) = summand.region.part.abilities().partizan
            && let Some(step) = theory.explain_canonical(&value)
        {
            return Ok(vec![step.moved_to(summand.part)]);
        }
        let mut working = self.list_options(summand)?;
        if working.options.iter().all(OptionList::is_empty) {
            return Ok(vec![working.about_the_whole(msg!("why-no-options"))]);
        }
        self.strike_dominated(&mut working)?;
        if let Some(number) = self.solver.store().simplest_fit(&working.options)? {
            let step = self.simplicity_rule(&working, &number);
            working.steps.push(step);
            return Ok(working.steps);
        }
        let mut reversals = 0;
        while reversals < MOST_REVERSALS
            && let Some(reversal) = self.first_reversal(&working.options)?
        {
            self.bypass(&mut working, &reversal)?;
            self.strike_dominated(&mut working)?;
            reversals += 1;
        }
        let text = if reversals == MOST_REVERSALS {
            msg!("why-canonical-in-the-end", value)
        } else if self.solver.store().nus(summand.value).is_some() {
            msg!(
                "why-canonical-named",
                form = self.in_braces(&working.options)?,
                value
            )
        } else {
            msg!("why-canonical", value)
        };
        working.steps.push(working.about_the_whole(text));
        Ok(working.steps)
    }

    /// Begins a working with the step that lists the options' values.
    fn list_options(&mut self, summand: &Summand) -> Result<Working, Halt> {
        let part = &summand.region.part;
        let mut working = Working {
            options: Sides::default(),
            moves: FxHashMap::default(),
            whole: summand.marks(),
            steps: Vec::new(),
        };
        let mut lines = Vec::new();
        for player in Player::BOTH {
            let options = part.first_options(player, MOST_OPTIONS, self.solver.budget())?;
            if options.len() == MOST_OPTIONS {
                return Err(Halt::Allowance);
            }
            // The first move to each value, in words.
            let mut first_moves = Vec::new();
            for option in options {
                let value = self.solver.canonical(&option)?;
                let (play, spots) = part.describe(&option);
                let marks = spots
                    .into_iter()
                    .map(|spot| summand.region.on_board(spot).of(summand.part));
                working
                    .moves
                    .entry((player, value))
                    .or_default()
                    .extend(marks);
                if !working.options[player as usize].contains(&value) {
                    working.options[player as usize].push(value);
                    first_moves.push((value, play));
                }
            }
            for (value, play) in first_moves.into_iter().take(MOST_LISTED / 2) {
                let text = move_with_value(part, play, &self.quoted(value)?);
                let line = Reason::new(msg!("in-part", part = player, text));
                lines.push(line.marking(working.marks(player, value)));
            }
        }
        let listed = lines.len();
        note_the_rest(&mut lines, working.moves.len(), listed);
        let diagram = self.diagram(&working.options, |_, _| OptionChange::Kept)?;
        let step = working.about_the_whole(msg!("why-options"));
        working
            .steps
            .push(step.with_details(lines).with_diagram(diagram));
        Ok(working)
    }

    /// Removes each option that another is at least as good as, and adds a step if there were any.
    fn strike_dominated(&mut self, working: &mut Working) -> Flow {
        let before = working.options.clone();
        let mut step = Reason::new(msg!("why-strike"));
        let mut struck = 0;
        for player in Player::BOTH {
            let mut kept = before[player as usize].clone();
            self.solver.store().drop_dominated(player, &mut kept)?;
            working.options[player as usize].retain(|option| kept.contains(option));
            for &worse in before[player as usize]
                .iter()
                .filter(|option| !kept.contains(option))
            {
                struck += 1;
                let marks = working.marks(player, worse);
                step.marks.extend(&marks);
                if step.details.len() < MOST_LISTED
                    && let Some(text) = self.domination(player, worse, &kept)?
                {
                    step.details.push(Reason::new(text).marking(marks));
                }
            }
        }
        if struck == 0 {
            return Ok(());
        }
        note_the_rest(&mut step.details, struck, MOST_LISTED);
        let diagram = self.diagram(&before, |player, option| {
            if working.options[player as usize].contains(&option) {
                OptionChange::Kept
            } else {
                OptionChange::Removed
            }
        })?;
        working.steps.push(step.with_diagram(diagram));
        Ok(())
    }

    /// Says which of the `kept` options `player` prefers to `worse`.
    fn domination(
        &mut self,
        player: Player,
        worse: Canonical,
        kept: &OptionList,
    ) -> Result<Option<Msg>, Halt> {
        let store = self.solver.store();
        let better = kept
            .iter()
            .find(|&&better| store.as_good(player, better, worse) == Ok(true));
        let Some(&better) = better else {
            return Ok(None);
        };
        let sign = match player {
            Player::Left => ">",
            Player::Right => "<",
        };
        let better = self.quoted(better)?;
        let worse = self.quoted(worse)?;
        Ok(Some(msg!("why-dominated", player, sign, better, worse)))
    }

    /// Why the value is `number`, the simplest that fits between the options.
    fn simplicity_rule(&mut self, working: &Working, number: &Dyadic) -> Reason {
        let store = &*self.solver.store();
        let bounds =
            Player::BOTH.map(|player| store.best_stop(player, &working.options[player as usize]));
        let mut options = working.options.iter().flatten();
        let are_all_numbers = options.all(|&option| store.number(option).is_some());
        let rule = match &bounds {
            _ if !are_all_numbers => msg!("why-simplest-fit", number),
            [Some(low), Some(high)] => msg!("why-simplest-between", low, high, number),
            [Some(low), None] => msg!("why-simplest-above", low, number),
            [None, high] => msg!(
                "why-simplest-below",
                high = high.as_ref().unwrap_or(number),
                number
            ),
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

    fn first_reversal(&mut self, options: &Sides) -> Result<Option<Reversal>, Halt> {
        let store = self.solver.store();
        let whole = store.draft(options);
        for player in Player::BOTH {
            for &option in &options[player as usize] {
                if let Some(answer) = store.reversing_answer(player, option, &whole)? {
                    return Ok(Some(Reversal {
                        player,
                        option,
                        answer,
                    }));
                }
            }
        }
        Ok(None)
    }

    /// Puts the player's options from the answer in the place of the reversible option.
    fn bypass(&mut self, working: &mut Working, reversal: &Reversal) -> Flow {
        let &Reversal {
            player,
            option,
            answer,
        } = reversal;
        let before = working.options.clone();
        let replacements = self.solver.store().options(answer, player)?;
        let new = replacements
            .iter()
            .filter(|new| !before[player as usize].contains(new));
        working.options[player as usize].extend(new.copied());
        let diagram = self.diagram(&working.options, |side, other| {
            if side == player && other == option {
                OptionChange::Removed
            } else if before[side as usize].contains(&other) {
                OptionChange::Kept
            } else {
                OptionChange::Added
            }
        })?;
        working.options[player as usize].retain(|other| *other != option);

        let mut names = Vec::new();
        for &replacement in replacements.iter().take(MOST_LISTED) {
            names.push(self.quoted(replacement)?);
        }
        let answer = self.quoted(answer)?;
        let result = if names.is_empty() {
            msg!("why-reversed-out", player, answer)
        } else {
            msg!("why-bypassed", player, answer, options = Msg::List(names))
        };
        let cause = msg!(
            "why-reversible",
            player,
            opponent = player.opponent(),
            option = self.quoted(option)?,
            answer
        );
        let step = Reason::new(cause.then(result)).marking(working.marks(player, option));
        working.steps.push(step.with_diagram(diagram));
        Ok(())
    }

    /// "{0, * | 1}"
    fn in_braces(&mut self, options: &Sides) -> Result<String, Halt> {
        let mut sides = [Vec::new(), Vec::new()];
        for (texts, side) in sides.iter_mut().zip(options) {
            for &option in side.iter().take(MOST_OPTIONS_IN_BRACES) {
                texts.push(self.symbols(option, LONGEST_OPTION)?);
            }
            // By custom, 0 is written first.
            texts.sort_by_key(|text| text != "0");
            if side.len() > MOST_OPTIONS_IN_BRACES {
                texts.push("…".to_owned());
            }
        }
        Ok(ValueStyle::Symbols.braces(&sides))
    }

    /// The options in braces, each shown as kept, struck out or new.
    fn diagram(
        &mut self,
        options: &Sides,
        fate: impl Fn(Player, Canonical) -> OptionChange,
    ) -> Result<Figure, Halt> {
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for &option in &options[player as usize] {
                let text = self.symbols(option, LONGEST_OPTION)?;
                sides[player as usize].push(OptionChip {
                    text,
                    change: fate(player, option),
                });
            }
        }
        Ok(diagrams::options(&sides))
    }
}
