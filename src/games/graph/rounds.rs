//! The order in which the vertices get their labels, from the dead ends back.
//!
//! A round holds the vertices that can be labelled from the rounds before it. Only vertices that a
//! token can reach are labelled.

use std::collections::{BTreeMap, BTreeSet};

use super::Graph;
use super::labels::Badge;
use crate::figure::Spot;
use crate::math::{Outcome, ends_first, label_backwards};
use crate::rules::explanation::{Claim, Concept, Reason, Subject};
use crate::rules::{Appearance, Convention, Part};
use crate::text::{Msg, ToMsg, msg};

/// Of a long labelling, so many of the first rounds and of the last are told.
const FIRST_ROUNDS_TOLD: usize = 5;
const LAST_ROUNDS_TOLD: usize = 3;
/// A sentence names no more vertices, arrows or values than this.
const MOST_NAMED: usize = 6;
/// A round works out no more mexes than this.
const MOST_MEXES: usize = 3;
/// A graph with more vertices or arrows than these is not drawn anew for each round.
const MOST_VERTICES_IN_FRAMES: usize = 30;
const MOST_ARROWS_IN_FRAMES: usize = 120;

/// "a, b and c", or the first few of `items` and how many there are.
fn listed<T>(items: &[T], name: impl Fn(&T) -> Msg) -> Msg {
    let named = items.iter().take(MOST_NAMED).map(name);
    if items.len() <= MOST_NAMED {
        Msg::list(named)
    } else {
        let first = Msg::between(", ", named);
        msg!("graph-many", first, n = items.len())
    }
}

impl Graph {
    /// The game of one token on `vertex`.
    pub(super) fn token_on(&self, vertex: u32) -> Part {
        Part::new(self.with_tokens(vec![vertex]))
    }

    /// The spots of those of `vertices` that are drawn, or else the whole graph.
    pub(super) fn spots_of(&self, vertices: &[u32]) -> Vec<Spot> {
        let drawn = self.digraph.drawn_vertices();
        let shown = vertices
            .iter()
            .copied()
            .filter(|vertex| drawn.contains(vertex));
        let distinct: BTreeSet<u32> = shown.collect();
        if distinct.is_empty() {
            return vec![Spot::Whole];
        }
        distinct.into_iter().map(Spot::Vertex).collect()
    }

    /// How each vertex gets its Grundy value. The graph has no cycle.
    pub(super) fn rounds_of_values(&self, of_vertex: &[u64]) -> Vec<Reason> {
        // A mex waits for all its options, so a vertex's round is its longest way to a dead end.
        let options = &self.digraph.options;
        let mut longest_ways = vec![0; options.len()];
        for vertex in ends_first(options) {
            let ways = options[vertex]
                .iter()
                .map(|&to| longest_ways[to as usize] + 1);
            longest_ways[vertex] = ways.max().unwrap_or(0);
        }
        self.tell_rounds(
            &self.in_rounds(|vertex| longest_ways[vertex]),
            |vertex| Badge::Grundy(of_vertex[vertex]),
            |round| self.explain_values(round, of_vertex),
        )
    }

    /// How each vertex comes to be P or N, and last those that never do.
    pub(super) fn rounds_of_outcomes(&self, subject: Subject) -> Vec<Reason> {
        let terminal = subject.convention.terminal_outcome();
        let labels = label_backwards(&self.digraph.options, terminal);
        let rounds = self.in_rounds(|vertex| match labels[vertex] {
            (Outcome::D, _) => u32::MAX,
            (_, length) => length,
        });
        self.tell_rounds(
            &rounds,
            |vertex| Badge::Outcome(labels[vertex].0),
            |round| self.explain_outcomes(subject, round, &labels),
        )
    }

    /// The vertices that a token can reach, grouped and ordered by `round_of`. No group is empty.
    fn in_rounds(&self, round_of: impl Fn(usize) -> u32) -> Vec<Vec<u32>> {
        let mut is_reached = vec![false; self.digraph.options.len()];
        let mut waiting = self.tokens.clone();
        while let Some(vertex) = waiting.pop() {
            let vertex = vertex as usize;
            if !is_reached[vertex] {
                is_reached[vertex] = true;
                waiting.extend(&self.digraph.options[vertex]);
            }
        }
        let mut rounds: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for vertex in (0..is_reached.len()).filter(|&vertex| is_reached[vertex]) {
            let round = rounds.entry(round_of(vertex)).or_default();
            round.push(vertex as u32);
        }
        rounds.into_values().collect()
    }

    /// A step for each round, whose frame shows the badges so far. Where there are too many, one
    /// step stands for the rounds in the middle.
    fn tell_rounds(
        &self,
        rounds: &[Vec<u32>],
        badge_of: impl Fn(usize) -> Badge,
        explain: impl Fn(&[u32]) -> Reason,
    ) -> Vec<Reason> {
        let has_frames = self.digraph.names.len() <= MOST_VERTICES_IN_FRAMES
            && self.digraph.arrows.len() <= MOST_ARROWS_IN_FRAMES;
        let mut badges = vec![None; self.digraph.names.len()];
        let mut steps = Vec::new();
        let mut told = 0;
        while told < rounds.len() {
            let count = if told == FIRST_ROUNDS_TOLD {
                (rounds.len() - told)
                    .saturating_sub(LAST_ROUNDS_TOLD)
                    .max(1)
            } else {
                1
            };
            let vertices = rounds[told..told + count].concat();
            told += count;

            let step = if count == 1 {
                explain(&vertices)
            } else {
                let text = msg!("graph-and-so-on", vertices = self.names_of(&vertices));
                Reason::at(Claim::Background, text, self.spots_of(&vertices))
            };
            for vertex in vertices {
                badges[vertex as usize] = Some(badge_of(vertex as usize));
            }
            let frame = has_frames.then(|| self.draw_with(&badges, &Appearance::default()));
            steps.push(step.with_frame(frame));
        }
        steps
    }

    fn names_of(&self, vertices: &[u32]) -> Msg {
        listed(vertices, |&vertex| self.short_name(vertex).to_msg())
    }

    /// One round of mexes. Vertices whose options have the same values share a sentence.
    fn explain_values(&self, round: &[u32], of_vertex: &[u64]) -> Reason {
        let mut alike: BTreeMap<BTreeSet<u64>, Vec<u32>> = BTreeMap::new();
        for &vertex in round {
            let options = self.digraph.options[vertex as usize].iter();
            let values = options.map(|&to| of_vertex[to as usize]).collect();
            alike.entry(values).or_default().push(vertex);
        }

        let mut sentences = Vec::new();
        let mut claims = Vec::new();
        let mut untold = Vec::new();
        for (values, group) in alike {
            if sentences.len() == MOST_MEXES {
                untold.extend(group);
                continue;
            }
            let values = Vec::from_iter(values);
            let vertices = self.names_of(&group);
            let mex = of_vertex[group[0] as usize];
            sentences.push(if values.is_empty() {
                msg!("graph-value-end", vertices)
            } else {
                let values = listed(&values, u64::to_msg);
                msg!("graph-value-mex", vertices, values, mex)
            });
            for &vertex in group.iter().take(MOST_NAMED) {
                let parts = vec![self.token_on(vertex)];
                claims.push(Claim::Grundy {
                    parts: parts.clone(),
                    value: mex.into(),
                });
                let values = values.clone();
                claims.push(Claim::OptionValues { parts, values });
            }
        }
        if !untold.is_empty() {
            sentences.push(msg!("graph-and-so-on", vertices = self.names_of(&untold)));
        }
        self.about(round, Msg::Joined(sentences), claims)
            .using(Concept::Grundy)
    }

    /// One round of outcomes, which are all the same: each comes from the other in the last round.
    fn explain_outcomes(
        &self,
        subject: Subject,
        round: &[u32],
        labels: &[(Outcome, u32)],
    ) -> Reason {
        let (outcome, length) = labels[round[0] as usize];
        let vertices = self.names_of(round);
        let text = match (outcome, length, subject.convention) {
            (Outcome::D, ..) => msg!("graph-label-d", vertices),
            (_, 0, Convention::Normal) => msg!("graph-label-end", vertices),
            (_, 0, Convention::Misere) => msg!("graph-label-end-misere", vertices),
            (Outcome::P, ..) => msg!("graph-label-p", vertices),
            _ => {
                let arrow_to_p = |&from: &u32| {
                    let mut options = self.digraph.options[from as usize].iter().copied();
                    let to = options.find(|&to| labels[to as usize] == (Outcome::P, length - 1));
                    let ends = [Some(from), to].into_iter().flatten();
                    Msg::between(" → ", ends.map(|end| self.short_name(end)))
                };
                msg!(
                    "graph-label-n",
                    vertices,
                    arrows = listed(round, arrow_to_p)
                )
            }
        };
        let claims = round.iter().take(MOST_NAMED).map(|&vertex| Claim::Outcome {
            position: subject.position_of(vec![self.token_on(vertex)]),
            outcome,
        });
        self.about(round, text, claims.collect())
    }

    /// A reason about `vertices` that makes all of `claims`.
    fn about(&self, vertices: &[u32], text: Msg, claims: Vec<Claim>) -> Reason {
        Reason {
            claims,
            ..Reason::at(Claim::Background, text, self.spots_of(vertices))
        }
    }
}
