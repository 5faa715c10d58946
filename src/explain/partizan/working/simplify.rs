//! The two steps towards a canonical form: striking out dominated options, and bypassing
//! reversible ones.

use super::{Sides, Working};
use crate::explain::explainer::Explainer;
use crate::figure::values::OptionChange;
use crate::math::partizan::{Canonical, OptionList};
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

const MOST_REVERSALS: usize = 4;

/// An option that the opponent can answer with something at least as good as the whole game was.
struct Reversal {
    player: Player,
    option: Canonical,
    answer: Canonical,
}

impl Explainer<'_, '_> {
    /// Bypasses reversible options, and gives the last step.
    pub(super) fn reach_canonical_form(&mut self, working: &mut Working) -> Result<Reason, Halt> {
        let mut reversals = 0;
        while let Some(reversal) = self.first_reversal(&working.options)? {
            if reversals == MOST_REVERSALS {
                return Err(Halt::Allowance);
            }
            self.bypass(working, &reversal)?;
            self.strike_dominated(working)?;
            reversals += 1;
        }
        let form = self.in_braces(&working.options)?;
        let value = self.quoted(working.value);
        let text = if value.is_whole() && !value.to_string().starts_with('{') {
            msg!("why-canonical-named", form, value)
        } else {
            msg!("why-canonical", form)
        };
        let step = working
            .about_the_whole(text)
            .and(self.claim_of_form(working)?);
        Ok(step.using(Concept::CanonicalForm))
    }

    /// Removes each option that another is at least as good as, and adds a step if there were any.
    pub(super) fn strike_dominated(&mut self, working: &mut Working) -> Flow {
        let before = working.options.clone();
        let mut step = Reason::new(Claim::Background, msg!("why-strike"));
        for player in Player::BOTH {
            let mut kept = before[player as usize].clone();
            self.solver.store().drop_dominated(player, &mut kept)?;
            working.options[player as usize].retain(|option| kept.contains(option));
            for &worse in &before[player as usize] {
                if !kept.contains(&worse) {
                    let marks = working.marks(player, worse);
                    step.marks.extend(&marks);
                    step.details
                        .push(self.domination(player, worse, &kept)?.marking(marks));
                }
            }
        }
        if step.details.is_empty() {
            return Ok(());
        }
        let diagram = self.option_chips(&before, |player, option| {
            if working.options[player as usize].contains(&option) {
                OptionChange::Kept
            } else {
                OptionChange::Removed
            }
        })?;
        working
            .steps
            .push(step.using(Concept::CanonicalForm).with_diagram(diagram));
        Ok(())
    }

    /// Says which of the `kept` options `player` prefers to `worse`.
    fn domination(
        &mut self,
        player: Player,
        worse: Canonical,
        kept: &OptionList,
    ) -> Result<Reason, Halt> {
        let sign = match player {
            Player::Left => ">",
            Player::Right => "<",
        };
        for &better in kept {
            if self.solver.store().as_good(player, better, worse)? {
                let text = msg!(
                    "why-dominated",
                    player,
                    sign,
                    better = self.short_option(better)?,
                    worse = self.short_option(worse)?
                );
                let line = Reason::new(self.claim_as_good(player, better, worse)?, text);
                return Ok(line.using(Concept::CanonicalForm));
            }
        }
        Err(Halt::Crashed)
    }

    /// That `value` is at least as good as `other` for `player`.
    fn claim_as_good(
        &mut self,
        player: Player,
        value: Canonical,
        other: Canonical,
    ) -> Result<Claim, Halt> {
        let outcome = match player {
            _ if value == other => Outcome::P,
            Player::Left => Outcome::L,
            Player::Right => Outcome::R,
        };
        Ok(Claim::Difference {
            minuend: self.short_notation(value)?,
            subtrahend: self.short_notation(other)?,
            outcome,
        })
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
        let opponent = player.opponent();
        let before = working.options.clone();
        let replacements = self.solver.store().options(answer, player)?;
        let new = replacements
            .iter()
            .filter(|new| !before[player as usize].contains(new));
        working.options[player as usize].extend(new.copied());
        let diagram = self.option_chips(&working.options, |side, other| {
            if side == player && other == option {
                OptionChange::Removed
            } else if before[side as usize].contains(&other) {
                OptionChange::Kept
            } else {
                OptionChange::Added
            }
        })?;
        working.options[player as usize].retain(|other| *other != option);

        let claim = self.claim_as_good(opponent, answer, working.value)?;
        let mut names = Vec::new();
        for &replacement in &replacements {
            names.push(self.short_option(replacement)?);
        }
        let answer = self.short_option(answer)?;
        let result = if names.is_empty() {
            msg!("why-reversed-out", player, answer)
        } else {
            msg!("why-bypassed", player, answer, options = Msg::list(names))
        };
        let cause = msg!(
            "why-reversible",
            player,
            opponent,
            option = self.short_option(option)?,
            answer
        );
        let step = Reason::new(claim, cause.then(result))
            .and(self.claim_of_form(working)?)
            .using(Concept::CanonicalForm)
            .marking(working.marks(player, option));
        working.steps.push(step.with_diagram(diagram));
        Ok(())
    }
}
