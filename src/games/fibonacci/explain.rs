//! The rule of the smallest part in words, as it applies to one heap.

use super::Fibonacci;
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::games::common::terms::{MOST_TERMS, first_few_and_last};
use crate::math::{Outcome, zeckendorf};
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::text::{Msg, msg};

impl Fibonacci {
    /// Why the heap has its outcome, when `stones` of it are played for as in normal play.
    pub(super) fn explanation(self, subject: Subject, stones: u64) -> Explanation {
        let terms = zeckendorf(stones);
        let most = self.most;
        let hint = msg!("fibonacci-hint");
        let Some(&smallest) = terms.last() else {
            return Explanation {
                idea: ideas::loss_at_once(subject),
                gist: msg!("heaps-forced-last-move"),
                hint,
                steps: Vec::new(),
            };
        };
        let gist = if smallest <= most {
            msg!("fibonacci-reach", smallest, most)
        } else {
            msg!("fibonacci-short", smallest, most)
        };
        if stones <= most && terms.len() == 1 {
            let option = [self.after_taking(stones)];
            return Explanation {
                idea: ideas::win_at_once(subject, Strategy::Rule, &option),
                gist,
                hint,
                steps: Vec::new(),
            };
        }

        let mut steps = Vec::new();
        if terms.len() > 1 {
            let parts = Msg::between(" + ", first_few_and_last(&terms, MOST_TERMS));
            let text = msg!("fibonacci-parts", n = stones, parts);
            steps.push(Reason::at(Claim::Background, text, [Spot::Row(0)]));
        }
        let outcome = subject.is(Outcome::impartial(smallest <= most));
        let part = self.last_stones(smallest);
        steps.push(Reason::at(outcome, msg!("fibonacci-answered"), [part]));
        let steps = steps.into_iter();
        Explanation {
            idea: self.idea(subject, &terms, smallest),
            gist,
            hint,
            steps: steps.map(|step| step.using(Concept::Zeckendorf)).collect(),
        }
    }

    /// The idea where the game is not about to end. `smallest` is the last of `terms`.
    fn idea(self, subject: Subject, terms: &[u64], smallest: u64) -> Reason {
        let n: u64 = terms.iter().sum();
        let most = self.most;
        let led_in = |text: Msg| {
            if subject.convention.is_misere() {
                msg!("heaps-set-aside", n).then(text)
            } else {
                text
            }
        };
        let idea = match terms {
            [.., next, _] if smallest <= most => {
                let option = [self.after_taking(smallest)];
                ideas::win(subject, Strategy::Rule, &option, |play| {
                    led_in(msg!("fibonacci-won", n, smallest, play, next))
                })
            }
            [_] => {
                let text = msg!("fibonacci-lost-whole", n, most);
                ideas::loss(subject, Strategy::Rule, led_in(text))
            }
            _ => {
                let text = msg!("fibonacci-lost", n, smallest, most);
                ideas::loss(subject, Strategy::Rule, led_in(text))
            }
        };
        idea.using(Concept::Zeckendorf)
    }
}
