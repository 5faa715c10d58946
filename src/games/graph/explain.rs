//! Why tokens on a graph without a cycle win or lose, and how the winning slide is found.

use super::Graph;
use crate::games::common::terms::xor_of;
use crate::math::Outcome;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Board, Part};
use crate::text::{Msg, msg};

/// An explanation writes out the values of at most this many tokens.
const MOST_TERMS: usize = 8;

impl Graph {
    /// The idea of a position that is won by moving to `winning`, or else lost. `won` puts the
    /// words for that slide into a sentence.
    fn idea(
        &self,
        subject: Subject,
        winning: Option<&[Part]>,
        won: impl FnOnce(Msg) -> Msg,
        lost: Msg,
    ) -> Reason {
        let at_tokens = self.spots_of(&self.tokens);
        let idea = match winning {
            Some(option) => {
                let (play, arrow) = self.describe(option);
                let spots = if arrow.is_empty() { at_tokens } else { arrow };
                Reason::at(subject.is(Outcome::N), won(play), spots)
                    .and(subject.is_won_by_moving_to(option.to_vec()))
            }
            None => Reason::at(subject.is(Outcome::P), lost, at_tokens),
        };
        idea.and(subject.is_decided_by(Strategy::NimSum))
    }

    /// One token, for a reader who has not met Grundy values.
    pub(super) fn explain_token_by_outcomes(
        &self,
        subject: Subject,
        winning: Option<&[Part]>,
    ) -> Explanation {
        let won = |play: Msg| msg!("graph-to-p", play);
        Explanation {
            idea: self.idea(subject, winning, won, msg!("graph-on-p")),
            gist: match winning {
                Some(_) => msg!("graph-gist-n"),
                None => msg!("graph-gist-p"),
            },
            hint: msg!("graph-hint-outcomes"),
            steps: self.rounds_of_outcomes(subject),
        }
    }

    pub(super) fn explain_token_by_values(
        &self,
        subject: Subject,
        of_vertex: &[u64],
        winning: Option<&[Part]>,
    ) -> Explanation {
        let won = |play: Msg| msg!("graph-to-zero", play);
        let idea = self.idea(subject, winning, won, msg!("graph-on-zero"));
        let value = of_vertex[self.tokens[0] as usize];
        Explanation {
            idea: idea.using(Concept::Grundy),
            gist: msg!("graph-gist-value", value),
            hint: msg!("graph-hint-values"),
            steps: self.rounds_of_values(of_vertex),
        }
    }

    /// Several tokens, as so many Nim heaps.
    pub(super) fn explain_tokens(
        &self,
        subject: Subject,
        of_vertex: &[u64],
        nim_sum: u64,
        winning: Option<&[Part]>,
    ) -> Explanation {
        let mut steps = self.rounds_of_values(of_vertex);
        // The values stay on the board while they are used.
        let labelled = steps.last().and_then(|step| step.frame.clone());
        let sum = self.explain_nim_sum(subject, of_vertex, nim_sum);
        steps.push(sum.with_frame(labelled.clone()));
        if let Some(option) = winning
            && let Some(slide) = self.explain_slide(subject, of_vertex, nim_sum, option)
        {
            steps.push(slide.with_frame(labelled));
        }

        let won = |play: Msg| msg!("graph-make-even", play = play.capital());
        let idea = self.idea(subject, winning, won, msg!("graph-even"));
        Explanation {
            idea: idea.using(Concept::Grundy).using(Concept::Xor),
            gist: msg!("graph-gist-sum", value = nim_sum),
            hint: msg!("graph-hint-sum"),
            steps,
        }
    }

    /// The XOR of the values of two or more tokens.
    pub(super) fn explain_nim_sum(
        &self,
        subject: Subject,
        of_vertex: &[u64],
        nim_sum: u64,
    ) -> Reason {
        let values = self.tokens.iter().map(|&vertex| of_vertex[vertex as usize]);
        let text = msg!(
            "graph-sum",
            terms = xor_of(values, MOST_TERMS),
            value = nim_sum
        );
        let named = &self.tokens[..self.tokens.len().min(MOST_TERMS)];
        let mut sum = Reason::at(subject.is_worth(nim_sum), text, self.spots_of(named));
        for &vertex in named {
            sum = sum.and(self.worth_of(vertex, of_vertex));
        }
        sum.using(Concept::Grundy).using(Concept::Xor)
    }

    /// How the slide to `option` is found, as a move in Nim is.
    fn explain_slide(
        &self,
        subject: Subject,
        of_vertex: &[u64],
        nim_sum: u64,
        option: &[Part],
    ) -> Option<Reason> {
        let slide = self.slide_to(option.first()?.downcast()?)?;
        let text = msg!(
            "graph-find-slide",
            from = self.short_name(slide.from),
            to = self.short_name(slide.to),
            value = of_vertex[slide.from as usize],
            total = nim_sum,
            target = of_vertex[slide.to as usize],
        );
        let wins = subject.is_won_by_moving_to(option.to_vec());
        let step = Reason::at(wins, text, self.spots_of(&[slide.from, slide.to]))
            .and(self.worth_of(slide.from, of_vertex))
            .and(self.worth_of(slide.to, of_vertex));
        Some(step.using(Concept::Grundy).using(Concept::Xor))
    }

    fn worth_of(&self, vertex: u32, of_vertex: &[u64]) -> Claim {
        Claim::Grundy {
            parts: vec![self.token_on(vertex)],
            value: of_vertex[vertex as usize].into(),
        }
    }
}
