//! The graph game: a move slides one token along an arrow of a directed graph.
//!
//! Tokens never block each other, so each is a game of its own. Without cycles, the Grundy value is
//! therefore the XOR of the values of the tokens' vertices. With a cycle, play may go on for ever.

mod arrows;
mod board;
mod digraph;
mod edit;
mod explain;
mod labels;
mod layout;
mod read;
mod rounds;
mod theory;

use std::sync::Arc;

use digraph::{Arrow, Digraph};
use fastrand::Rng;
use read::read;
use rustc_hash::FxHashSet;

use super::Game;
use super::common::drawing::Places;
use crate::math::Player;
use crate::rules::{Abilities, Rules, Visitor};
use crate::text::{Msg, abridge, msg};
use crate::work::Flow;

pub static GRAPH: Game = Game {
    id: "graph",
    names: &["graph", "有向图", "图"],
    read,
    example: "graph(a>b a>c b>d b>e c>e d>f e>f e>g f>g) a b",
    sizes: None,
    exercise,
    #[cfg(test)]
    small: &[
        "graph(a>[b-d] a>c b>[cd] c>d e) [a-e]",
        "graph(a>b a>c b>c c>d) [a-d] [a-c]",
    ],
};

/// Every arrow leads a few letters on in the alphabet, so there is no cycle.
fn exercise(random: &mut Rng, level: u32) -> String {
    let name = |vertex: u8| char::from(b'a' + vertex);
    let last = 4 + level as u8;
    let mut arrows = Vec::new();
    for from in 0..last {
        for lengths in [1..=2, 2..=3] {
            let to = (from + random.u8(lengths)).min(last);
            arrows.push(format!("{}>{}", name(from), name(to)));
        }
    }
    let tokens = if level > 2 { "a b" } else { "a" };
    format!("graph({}) {tokens}", arrows.join(" "))
}

/// In characters: how much of a vertex's name is shown.
const LONGEST_NAME: usize = 20;
/// Copying this many tokens costs one unit of work.
const TOKENS_PER_WORK: u64 = 16;
/// The bytes of a part without its tokens. The graph itself is shared.
const BASE_FOOTPRINT: usize = 96;

/// Tokens on a directed graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Graph {
    digraph: Arc<Digraph>,
    /// The vertex of each token. There is at least one token, and several may share a vertex.
    tokens: Vec<u32>,
    places: Places,
}

impl Graph {
    /// The name of `vertex`, cut short if it is long.
    fn short_name(&self, vertex: u32) -> String {
        abridge(self.digraph.name(vertex), LONGEST_NAME)
    }

    fn with_tokens(&self, tokens: Vec<u32>) -> Self {
        Self {
            digraph: self.digraph.clone(),
            tokens,
            places: self.places.clone(),
        }
    }

    /// The position after a slide along `arrow`. `None` if there is no token at its tail.
    fn after_slide(&self, arrow: Arrow) -> Option<Self> {
        // Tokens on one vertex are alike, so the first of them stands for all.
        let token = self.tokens.iter().position(|&at| at == arrow.from)?;
        let mut after = self.clone();
        after.tokens[token] = arrow.to;
        Some(after)
    }

    /// Each arrow that has a token at its tail, once.
    fn slides(&self) -> impl Iterator<Item = Arrow> {
        let mut seen = FxHashSet::default();
        let vertices = self.tokens.iter().copied();
        let occupied = vertices.filter(move |&vertex| seen.insert(vertex));
        occupied.flat_map(|vertex| self.digraph.arrows_from(vertex))
    }

    fn offer_slides(&self, is_wanted: impl Fn(Arrow) -> bool, visitor: &mut Visitor) -> Flow {
        let work_per_option = self.tokens.len() as u64 / TOKENS_PER_WORK;
        let mut has_offered_loop = false;
        for arrow in self.slides().filter(|&arrow| is_wanted(arrow)) {
            // Every loop leaves the position as it is, so one stands for all.
            if arrow.is_loop() {
                if has_offered_loop {
                    continue;
                }
                has_offered_loop = true;
            }
            visitor.budget.spend(work_per_option)?;
            if let Some(after) = self.after_slide(arrow) {
                visitor.leave(after)?;
            }
        }
        Ok(())
    }
}

impl Rules for Graph {
    fn head(&self) -> String {
        self.digraph.head.clone()
    }

    fn body(&self) -> String {
        let names = self.tokens.iter().map(|&vertex| self.digraph.name(vertex));
        names.collect::<Vec<_>>().join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-graph")
    }

    fn rule(&self) -> Msg {
        if self.is_loopy() {
            msg!("rule-graph").then(msg!("rule-endless"))
        } else {
            msg!("rule-graph")
        }
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        self.offer_slides(|_| true, visitor)
    }

    fn is_loopy(&self) -> bool {
        self.digraph.grundy.is_none()
    }

    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + size_of::<u32>() * self.tokens.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            decomposable: Some(self),
            sketchable: Some(self),
            retrograde: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.digraph == other.digraph
    }
}
