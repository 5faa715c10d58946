//! Tokens that slide along the arrows of a directed graph.

mod board;
mod digraph;
mod read;

use std::sync::Arc;

use digraph::Digraph;
use num_bigint::BigUint;
use read::read;

use super::Game;
use super::common::drawing::{MOST_DRAWN, Places};
use crate::explanation::Reason;
use crate::figure::Spot;
use crate::math::Player;
use crate::rules::{Abilities, Decomposable, ImpartialTheory, Part, Rules, Visitor};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

pub static GRAPH: Game = Game {
    id: "graph",
    names: &["graph", "有向图", "图"],
    read,
    example: "graph(a>b a>c b>d b>e c>e d>f e>f e>g f>g) a b",
    sizes: None,
    exercise: |random, level| {
        let (count, name) = (5 + level as u8, |vertex: u8| char::from(b'a' + vertex));
        let arrows = (0..count - 1).flat_map(|from| {
            [
                (from, from + random.u8(1..=2)),
                (from, from + random.u8(2..=3)),
            ]
        });
        let arrows: Vec<_> = arrows
            .map(|(from, to)| format!("{}>{}", name(from), name(to.min(count - 1))))
            .collect();
        format!(
            "graph({}) a{}",
            arrows.join(" "),
            if level > 2 { " b" } else { "" }
        )
    },
    #[cfg(test)]
    small: &[
        "graph(a>[b-d] a>c b>[cd] c>d e) [a-e]",
        "graph(a>b a>c b>c c>d) [a-d] [a-c]",
    ],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Graph {
    digraph: Arc<Digraph>,
    tokens: Vec<u32>,
    places: Places,
}

impl Graph {
    fn name(&self, vertex: u32) -> String {
        abridge(&self.digraph.names[vertex as usize], 20)
    }

    /// Tokens on one vertex are alike, so the first of them stands for all.
    fn slid(&self, from: u32, to: u32) -> Option<Self> {
        let mut after = self.clone();
        *after.tokens.iter_mut().find(|token| **token == from)? = to;
        Some(after)
    }

    fn slides(&self) -> impl Iterator<Item = (u32, u32)> {
        let mut seen = rustc_hash::FxHashSet::default();
        let occupied = self
            .tokens
            .iter()
            .copied()
            .filter(move |&token| seen.insert(token));
        occupied.flat_map(|from| {
            self.digraph.options[from as usize]
                .iter()
                .map(move |&to| (from, to))
        })
    }

    /// Every loop leaves the position as it is, so one stands for all.
    fn offer(&self, wanted: impl Fn(u32, u32) -> bool, visitor: &mut Visitor) -> Flow {
        let mut passed = false;
        for (from, to) in self.slides().filter(|&(from, to)| {
            wanted(from, to) && !(from == to && std::mem::replace(&mut passed, true))
        }) {
            visitor.budget.spend(self.tokens.len() as u64 / 16)?;
            self.slid(from, to)
                .map_or(Ok(()), |after| visitor.leave(after))?;
        }
        Ok(())
    }

    fn nim_sum(&self) -> Option<u64> {
        let values = self.digraph.values.as_ref()?;
        Some(
            self.tokens
                .iter()
                .fold(0, |sum, &token| sum ^ values[token as usize]),
        )
    }
}

impl Rules for Graph {
    fn head(&self) -> String {
        self.digraph.head.clone()
    }

    fn body(&self) -> String {
        self.tokens
            .iter()
            .map(|&token| &*self.digraph.names[token as usize])
            .collect::<Vec<_>>()
            .join(" ")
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
        self.offer(|_, _| true, visitor)
    }

    fn is_loopy(&self) -> bool {
        self.digraph.values.is_none()
    }

    fn footprint(&self) -> usize {
        96 + 4 * self.tokens.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            decomposable: Some(self),
            sketchable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.digraph == other.digraph
    }
}

impl ImpartialTheory for Graph {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum()?.into()))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let (values, change) = (
            self.digraph.values.as_ref()?,
            value ^ BigUint::from(self.nim_sum()?),
        );
        Some(self.offer(
            |from, to| change == (values[from as usize] ^ values[to as usize]).into(),
            visitor,
        ))
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        const MOST: usize = 8;
        let values = self
            .digraph
            .values
            .as_ref()
            .filter(|_| self.tokens.len() > 1)?;
        let spots = || {
            self.tokens
                .iter()
                .take(MOST)
                .filter(|&&token| (token as usize) < MOST_DRAWN)
                .map(|&token| Spot::Vertex(token))
        };
        let terms = self
            .tokens
            .iter()
            .take(MOST)
            .map(|&token| values[token as usize].to_string());
        let terms = Msg::between(
            " ⊕ ",
            terms.chain((self.tokens.len() > MOST).then(|| "…".to_owned())),
        );
        Some(
            Reason::at(msg!("graph-sum", terms, value), spots())
                .with_details(vec![Reason::at(msg!("graph-tokens-apart"), [Spot::Whole])]),
        )
    }

    fn idea(&self) -> Option<Msg> {
        (self.tokens.len() > 1).then(|| msg!("idea-graph"))
    }
}

impl Decomposable for Graph {
    fn pieces(&self) -> Option<Vec<Part>> {
        let alone = |&token: &u32| {
            Part::new(Self {
                digraph: self.digraph.clone(),
                tokens: vec![token],
                places: self.places.clone(),
            })
        };
        Some(
            self.tokens
                .iter()
                .filter(|&&token| !self.digraph.options[token as usize].is_empty())
                .map(alone)
                .collect(),
        )
    }
}
