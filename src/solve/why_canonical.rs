//! The working from a position's options to its canonical form, a step at a time.

use rustc_hash::FxHashMap;

use super::Solver;
use super::why::{MOST_LISTED, remainder};
use super::why_value::{Summand, leaving};
use crate::explanation::Reason;
use crate::figure::values::{Chip, Fate};
use crate::figure::{Figure, Mark, Spot, values as diagrams};
use crate::math::partizan::{Canonical, List, Style};
use crate::math::{Dyadic, Player};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

const MOST_OPTIONS: usize = 200;
const MOST_REVERSALS: usize = 4;

struct Working {
    options: [List; 2],
    /// The moves on the board that lead to each option.
    marks: FxHashMap<(Player, Canonical), Vec<Mark>>,
    whole: Vec<Mark>,
    steps: Vec<Reason>,
}

impl Working {
    fn marks(&self, player: Player, option: Canonical) -> Vec<Mark> {
        self.marks
            .get(&(player, option))
            .unwrap_or(&self.whole)
            .clone()
    }
}

impl Solver<'_> {
    pub(super) fn working(&mut self, summand: &Summand) -> Result<Vec<Reason>, Halt> {
        let value = self.shown(summand.value)?;
        if let Some(step) = summand
            .region
            .part
            .explain_worth(&value)
            .filter(|_| summand.region.spots == [Spot::Whole])
        {
            return Ok(vec![step.moved_to(summand.index)]);
        }
        let mut working = self.list_options(summand)?;
        if working.options.iter().all(List::is_empty) {
            return Ok(vec![
                Reason::new(msg!("why-no-options")).marking(working.whole),
            ]);
        }
        self.strike_dominated(&mut working)?;
        if let Some(number) = self.store.simplest_fit(&working.options)? {
            working.steps.push(self.simplicity(&working, &number));
            return Ok(working.steps);
        }
        let mut reversals = 0;
        while reversals < MOST_REVERSALS && self.bypass_one(&mut working)? {
            self.strike_dominated(&mut working)?;
            reversals += 1;
        }
        let text = match self.store.nus(summand.value) {
            _ if reversals == MOST_REVERSALS => msg!("why-canonical-in-the-end", value),
            Some(_) => msg!(
                "why-canonical-named",
                form = self.form(&working.options)?,
                value
            ),
            None => msg!("why-canonical", value),
        };
        working.steps.push(Reason::new(text).marking(working.whole));
        Ok(working.steps)
    }

    fn form(&mut self, options: &[List; 2]) -> Result<String, Halt> {
        let mut side = |side: &List| {
            let mut texts = side
                .iter()
                .take(6)
                .map(|&option| self.store.folded(option, Style::Symbols, 16))
                .collect::<Result<Vec<_>, _>>()?;
            texts.sort_by_key(|text| text != "0");
            texts.extend((side.len() > 6).then(|| "…".to_owned()));
            Ok::<_, Halt>(texts)
        };
        Ok(Style::Symbols.braces(&[side(&options[0])?, side(&options[1])?]))
    }

    fn chips(
        &mut self,
        options: &[List; 2],
        fate: impl Fn(Player, Canonical) -> Fate,
    ) -> Result<Option<Figure>, Halt> {
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for &option in &options[player as usize] {
                let text = self.store.folded(option, Style::Symbols, 16)?;
                sides[player as usize].push(Chip {
                    text,
                    fate: fate(player, option),
                });
            }
        }
        Ok(Some(diagrams::options(&sides)))
    }

    fn list_options(&mut self, summand: &Summand) -> Result<Working, Halt> {
        let (part, whole) = (&summand.region.part, summand.marks());
        let mut working = Working {
            options: Default::default(),
            marks: FxHashMap::default(),
            whole,
            steps: Vec::new(),
        };
        let mut rows = Vec::new();
        for player in Player::BOTH {
            let (moves, first) = (
                part.first_options(player, MOST_OPTIONS, self.budget)?,
                rows.len(),
            );
            if moves.len() == MOST_OPTIONS {
                return Err(Halt::Allowance);
            }
            for option in moves {
                let (value, (play, spots)) = (self.worth(&option)?, part.describe(&option));
                let marks = spots
                    .into_iter()
                    .map(|spot| summand.region.on_board(spot).of(summand.index));
                working
                    .marks
                    .entry((player, value))
                    .or_default()
                    .extend(marks);
                if !working.options[player as usize].contains(&value) {
                    working.options[player as usize].push(value);
                    rows.extend(
                        (rows.len() < first + MOST_LISTED / 2).then_some((player, value, play)),
                    );
                }
            }
        }
        let mut details = Vec::new();
        for (player, option, play) in rows {
            let text = msg!(
                "in-part",
                part = player,
                text = leaving(part, play, &self.shown(option)?)
            );
            details.push(Reason::new(text).marking(working.marks(player, option)));
        }
        details.extend(remainder(working.marks.len(), details.len()));
        let step = Reason::new(msg!("why-options"))
            .marking(working.whole.clone())
            .with_details(details);
        working.steps.push(Reason {
            diagram: self.chips(&working.options, |_, _| Fate::Kept)?,
            ..step
        });
        Ok(working)
    }

    fn strike_dominated(&mut self, working: &mut Working) -> Flow {
        let (before, mut rows, mut marks, mut count) =
            (working.options.clone(), Vec::new(), Vec::new(), 0);
        for player in Player::BOTH {
            let mut kept = before[player as usize].clone();
            self.store.drop_dominated(player, &mut kept)?;
            working.options[player as usize].retain(|option| kept.contains(option));
            for &worse in before[player as usize]
                .iter()
                .filter(|option| !kept.contains(option))
            {
                count += 1;
                marks.extend(working.marks(player, worse));
                let better = kept
                    .iter()
                    .copied()
                    .find(|&better| self.store.as_good(player, better, worse) == Ok(true));
                if let Some(better) = better.filter(|_| rows.len() < MOST_LISTED) {
                    let (sign, marks) = (
                        if player == Player::Left { ">" } else { "<" },
                        working.marks(player, worse),
                    );
                    let text = msg!(
                        "why-dominated",
                        player,
                        sign,
                        better = self.shown(better)?,
                        worse = self.shown(worse)?
                    );
                    rows.push(Reason::new(text).marking(marks));
                }
            }
        }
        if count > 0 {
            rows.extend(remainder(count, MOST_LISTED));
            let fate = |player: Player, option| {
                if working.options[player as usize].contains(&option) {
                    Fate::Kept
                } else {
                    Fate::Struck
                }
            };
            let step = Reason::new(msg!("why-strike"))
                .marking(marks)
                .with_details(rows);
            working.steps.push(Reason {
                diagram: self.chips(&before, fate)?,
                ..step
            });
        }
        Ok(())
    }

    fn simplicity(&self, working: &Working, number: &Dyadic) -> Reason {
        let bounds = Player::BOTH.map(|player| {
            self.store
                .best_stop(player, &working.options[player as usize])
        });
        let rule = match &bounds {
            _ if working
                .options
                .iter()
                .flatten()
                .any(|&option| self.store.number(option).is_none()) =>
            {
                msg!("why-simplest-fit", number)
            }
            [Some(low), Some(high)] => msg!("why-simplest-between", low, high, number),
            [Some(low), None] => msg!("why-simplest-above", low, number),
            [None, high] => msg!(
                "why-simplest-below",
                high = high.as_ref().unwrap_or(number),
                number
            ),
        };
        let why = if number.exponent() == 0 {
            msg!("why-simplest-whole")
        } else {
            msg!("why-simplest-fraction")
        };
        Reason {
            diagram: diagrams::number_line(&bounds, number),
            ..Reason::new(rule.then(why)).marking(working.whole.clone())
        }
    }

    /// Returns whether any option was reversible.
    fn bypass_one(&mut self, working: &mut Working) -> Result<bool, Halt> {
        let before = working.options.clone();
        let draft = self.store.draft(&before);
        for (player, option) in Player::BOTH.into_iter().flat_map(|player| {
            before[player as usize]
                .iter()
                .map(move |&option| (player, option))
        }) {
            let Some(answer) = self.store.reversal(player, option, &draft)? else {
                continue;
            };
            let (replacements, mut shown) = (self.store.options(answer, player)?, before.clone());
            shown[player as usize].extend(
                replacements
                    .iter()
                    .copied()
                    .filter(|new| !before[player as usize].contains(new)),
            );
            working.options = shown.clone();
            working.options[player as usize].retain(|other| *other != option);
            let fate = |side: Player, other| match before[side as usize].contains(&other) {
                true if (side, other) == (player, option) => Fate::Struck,
                true => Fate::Kept,
                false => Fate::New,
            };
            let names = replacements
                .iter()
                .take(MOST_LISTED)
                .map(|&new| self.shown(new))
                .collect::<Result<Vec<_>, _>>()?;
            let (opponent, answer) = (player.opponent(), self.shown(answer)?);
            let then = if names.is_empty() {
                msg!("why-reversed-out", player, answer)
            } else {
                msg!("why-bypassed", player, answer, options = Msg::List(names))
            };
            let text = msg!(
                "why-reversible",
                player,
                opponent,
                option = self.shown(option)?,
                answer
            )
            .then(then);
            let step = Reason::new(text).marking(working.marks(player, option));
            working.steps.push(Reason {
                diagram: self.chips(&shown, fate)?,
                ..step
            });
            return Ok(true);
        }
        Ok(false)
    }
}
