//! Why a green drawing wins or loses: it is simplified until only Nim heaps stand on the ground.

use num_bigint::BigUint;

use super::branches::Branches;
use super::frames::Frames;
use super::spanning::ROOT;
use super::{GROUND, Hackenbush, edge_spots};
use crate::figure::Spot;
use crate::games::common::drawing::MOST_DRAWN;
use crate::games::nim;
use crate::math::Outcome;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Board, Part};
use crate::text::{Msg, msg};

const MOST_FORKS_EXPLAINED: usize = 6;

/// Tags a reason whose words rest on the two principles.
fn by_principles(reason: Reason) -> Reason {
    let concepts = [Concept::Fusion, Concept::Grundy, Concept::Xor];
    concepts.into_iter().fold(reason, Reason::using)
}

/// The claim that a green stalk is the Nim heap of its height.
fn is_heap(subject: Subject, height: &BigUint) -> Claim {
    Claim::SameGame {
        part: subject.part.clone(),
        twin: nim::heap(height.clone()),
    }
}

impl Hackenbush {
    /// The Grundy value in one line.
    pub(super) fn explain_green_value(&self, subject: Subject, grundy: &BigUint) -> Reason {
        let is_worth = subject.is_worth(grundy.clone());
        if self.is_stalk() {
            let text = msg!("hackenbush-stalk", value = grundy);
            return Reason::at(is_worth, text, [Spot::Whole]).and(is_heap(subject, grundy));
        }
        let text = msg!("hackenbush-value", value = grundy);
        by_principles(Reason::at(is_worth, text, [Spot::Whole]))
    }

    pub(super) fn explain_stalk(
        &self,
        subject: Subject,
        height: &BigUint,
        winning: &[Part],
    ) -> Explanation {
        let gist = msg!("hackenbush-stalk", value = height);
        let say = |play: Msg| gist.clone().then(msg!("hackenbush-fell", play));
        Explanation {
            idea: self
                .winning_idea(subject, winning, say)
                .and(is_heap(subject, height)),
            gist,
            hint: msg!("hackenbush-hint-fell"),
            steps: Vec::new(),
        }
    }

    pub(super) fn explain_picture(
        &self,
        subject: Subject,
        grundy: &BigUint,
        winning: Option<&[Part]>,
    ) -> Explanation {
        let has_one_trunk = self.edges_on_ground() == 1;
        let idea = match winning {
            Some(option) if has_one_trunk => {
                let say = |play: Msg| msg!("hackenbush-trunk").then(msg!("hackenbush-fell", play));
                self.winning_idea(subject, option, say)
            }
            Some(option) => {
                let say = |play: Msg| msg!("hackenbush-make-even", play, value = grundy);
                by_principles(self.winning_idea(subject, option, say))
                    .and(subject.is_worth(grundy.clone()))
            }
            None => {
                let text = msg!("hackenbush-even");
                by_principles(Reason::at(subject.is(Outcome::P), text, [Spot::Whole]))
                    .and(subject.is_decided_by(Strategy::NimSum))
            }
        };
        let mut explanation = Explanation {
            idea,
            gist: msg!("hackenbush-gist", value = grundy),
            hint: if has_one_trunk {
                msg!("hackenbush-hint-fell")
            } else {
                msg!("hackenbush-hint")
            },
            steps: Vec::new(),
        };
        // The working points at edges, so it is only for a picture that is drawn in full.
        if self.edges.len() > MOST_DRAWN {
            return explanation;
        }

        let branches = Branches::of(self);
        let frames = Frames::of(&branches);
        explanation.steps = branches.explain_simplifying(subject, &frames);
        explanation.idea.frame = frames.original;
        if !has_one_trunk
            && let Some(option) = winning
            && let Some(after) = option.iter().find_map(Part::downcast::<Self>)
            && let Some(way) =
                branches.explain_cut(after, &subject.is_won_by_moving_to(option.to_vec()))
        {
            explanation.steps.extend(way);
        }
        explanation
    }

    fn edges_on_ground(&self) -> usize {
        let edges = self.edges.iter();
        edges.filter(|edge| edge.ends.contains(&GROUND)).count()
    }

    /// The idea that the cut to `option` wins. `say` puts the words for that cut after a sentence.
    fn winning_idea(
        &self,
        subject: Subject,
        option: &[Part],
        say: impl FnOnce(Msg) -> Msg,
    ) -> Reason {
        let (play, mut spots) = self.describe(option);
        if spots.is_empty() {
            spots.push(Spot::Whole);
        }
        Reason::at(subject.is(Outcome::N), say(play.capital()), spots)
            .and(subject.is_decided_by(Strategy::NimSum))
            .and(subject.is_won_by_moving_to(option.to_vec()))
    }
}

impl Branches<'_> {
    /// Fusion, then the forks from the tips down, and last what stands on the ground.
    fn explain_simplifying(&self, subject: Subject, frames: &Frames) -> Vec<Reason> {
        let mut steps = self.explain_fusion(frames);
        let forks = self.forks();
        for (index, &fork) in forks.iter().enumerate().take(MOST_FORKS_EXPLAINED) {
            let frame = frames.stacked.get(index).cloned();
            let step = self.explain_fork(fork, index == 0);
            steps.extend(step.map(|step| step.with_frame(frame)));
        }

        let on_ground = self.standing_on(ROOT);
        let sum = self.equation_at(ROOT);
        let mut text = if on_ground.len() > 1 {
            msg!("hackenbush-ground", sum)
        } else {
            msg!("hackenbush-ground-stalk", sum)
        };
        if forks.len() > MOST_FORKS_EXPLAINED {
            text = msg!("hackenbush-other-forks").then(text);
        }
        let is_worth = subject.is_worth(self.carried_by(ROOT));
        let total = Reason::at(is_worth, text, edge_spots(on_ground.iter().copied()));
        let total = self.claims_at(ROOT).fold(total, Reason::and);
        steps.push(by_principles(total).with_frame(frames.last()));
        steps
    }

    /// The steps that do away with cycles and loops: none, if the picture is a tree.
    fn explain_fusion(&self, frames: &Frames) -> Vec<Reason> {
        let on_cycles = self.edges_on_cycles();
        let Some(&example) = on_cycles.first() else {
            return Vec::new();
        };
        let step = |claim: Claim, text: Msg| {
            by_principles(Reason::at(
                claim,
                text,
                edge_spots(on_cycles.iter().copied()),
            ))
        };
        let mut steps = Vec::new();
        if self.merged_nodes().next().is_some() {
            let keeps_value = Claim::Grundy {
                parts: vec![Part::new(self.picture.with_edges(self.fused_edges()))],
                value: self.carried_by(ROOT).into(),
            };
            let text = msg!("hackenbush-fusion", n = on_cycles.len());
            steps.push(step(keeps_value, text).with_frame(frames.fused.clone()));
        }
        let opening = step(self.worth_of(example), msg!("hackenbush-loops"));
        steps.push(opening.with_frame(frames.opened.clone()));
        steps
    }

    /// The value of the branch under `fork`. The first fork also states the principle.
    fn explain_fork(&self, fork: usize, is_first: bool) -> Option<Reason> {
        let under = self.edge_under(fork)?;
        let mut text = msg!(
            "hackenbush-fork",
            point = self.vertex_of(fork),
            sum = self.equation_at(fork),
            edge = self.name_of(under),
            value = self.values.of_edge(under),
        );
        if is_first {
            text = msg!("hackenbush-colon").then(text);
        }
        let edges = self.standing_on(fork).iter().copied().chain([under]);
        let step = Reason::at(self.worth_of(under), text, edge_spots(edges));
        Some(by_principles(self.claims_at(fork).fold(step, Reason::and)))
    }
}
