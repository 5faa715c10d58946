//! Tokens that slide along the arrows of a directed graph.

mod board;
mod digraph;

use std::sync::Arc;

use digraph::Digraph;
use num_bigint::BigUint;

use super::Game;
use super::drawing::{MOST_DRAWN, Places};
use super::reader::{MOST_HEAPS, Read, Reader};
use crate::explain::Step;
use crate::figure::Spot;
use crate::math::{Budget, Flow, Halt, Player};
use crate::rules::{Part, Rules, Theory, Visitor};
use crate::text::{Msg, abridge, msg};

pub static GRAPH: Game = Game {
    id: "graph",
    names: &["graph", "有向图", "图"],
    read,
    example: "graph(a>b a>c b>d b>e c>e d>f e>f e>g f>g) a b",
    exercise: |random, level| {
        let (count, name) = (5 + level as u8, |vertex: u8| char::from(b'a' + vertex));
        let arrows = (0..count - 1).flat_map(|from| [(from, from + random.u8(1..=2)), (from, from + random.u8(2..=3))]);
        let arrows: Vec<_> = arrows.map(|(from, to)| format!("{}>{}", name(from), name(to.min(count - 1)))).collect();
        format!("graph({}) a{}", arrows.join(" "), if level > 2 { " b" } else { "" })
    },
    #[cfg(test)]
    small: &["graph(a>[b-d] a>c b>[cd] c>d e) [a-e]", "graph(a>b a>c b>c c>d) [a-d] [a-c]"],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Graph {
    digraph: Arc<Digraph>,
    tokens: Vec<u32>,
    places: Places,
}

fn vertex_name(reader: &mut Reader) -> Read<String> {
    reader.skip_spaces();
    let (start, typed) = (reader.at, reader.rest());
    reader.take_while(|character| character.is_alphanumeric() || "_'".contains(character));
    match &typed[..reader.at - start] {
        "" => Err(reader.mistake(start, "syntax", msg!("graph-vertex-expected"))),
        name => Ok(name.to_owned()),
    }
}

fn read(reader: &mut Reader) -> Read<Vec<Part>> {
    reader.open_parameters("graph(a>b b>c) a")?;
    let mut items = Vec::new();
    loop {
        let (mut from, before) = (vertex_name(reader)?, items.len());
        while reader.eat('>') || reader.eat('→') || reader.eat('-') && reader.expect('>').map(|()| true)? {
            let to = vertex_name(reader)?;
            items.push((std::mem::replace(&mut from, to.clone()), Some(to)));
        }
        items.extend((items.len() == before).then_some((from, None)));
        if items.len() > MOST_HEAPS {
            return Err(reader.mistake(reader.at, "limit", msg!("too-many-heaps")));
        }
        let _ = reader.eat(',') || reader.eat(';');
        if reader.eat(')') {
            break;
        } else if reader.at_part_end() {
            reader.expect(')')?;
        }
    }
    let (digraph, mut tokens) = (Digraph::new(&items), Vec::new());
    while tokens.is_empty() || !reader.at_part_end() {
        if reader.at_part_end() {
            return Err(reader.mistake(reader.at, "missing-token", msg!("graph-no-token")));
        }
        let (at, name) = (reader.at, vertex_name(reader)?);
        let unknown = || reader.mistake(at, "unknown-vertex", msg!("graph-unknown-vertex", name = abridge(&name, 30)));
        tokens.push(*digraph.numbers.get(&name).ok_or_else(unknown)?);
        if tokens.len() > MOST_HEAPS {
            return Err(reader.mistake(at, "limit", msg!("too-many-heaps")));
        }
        reader.eat(',');
    }
    Ok(vec![Part::new(Graph { places: digraph.places(), digraph: Arc::new(digraph), tokens })])
}

/// The notation for a pasted list: two names to a line, perhaps under a contest's line of counts.
pub fn from_edge_list(text: &str) -> Option<String> {
    let names = |line: &str| -> Vec<String> {
        line.split(|character: char| !character.is_alphanumeric() && character != '_')
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
            .collect()
    };
    let mut lines: Vec<_> = text.lines().map(names).filter(|names| !names.is_empty()).collect();
    let counts: Option<Vec<usize>> = lines.first()?.iter().map(|count| count.parse().ok()).collect();
    let within =
        |most: usize| lines[1..].iter().flatten().all(|name| name.parse().is_ok_and(|vertex: usize| vertex <= most));
    if matches!(counts.as_deref(), Some(&[vertices, edges]) if edges + 1 == lines.len() && within(vertices)) {
        lines.remove(0);
    }
    let arrows: Vec<_> =
        lines.iter().map(|names| (names.len() == 2).then(|| names.join(">"))).collect::<Option<_>>()?;
    (arrows.len() > 1 && super::parse(text).is_err()).then(|| format!("graph({}) {}", arrows.join(" "), lines[0][0]))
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
        let occupied = self.tokens.iter().copied().filter(move |&token| seen.insert(token));
        occupied.flat_map(|from| self.digraph.options[from as usize].iter().map(move |&to| (from, to)))
    }

    /// Every loop leaves the position as it is, so one stands for all.
    fn offer(&self, wanted: impl Fn(u32, u32) -> bool, visitor: &mut Visitor) -> Flow {
        let mut passed = false;
        for (from, to) in self
            .slides()
            .filter(|&(from, to)| wanted(from, to) && !(from == to && std::mem::replace(&mut passed, true)))
        {
            visitor.budget.spend(self.tokens.len() as u64 / 16)?;
            self.slid(from, to).map_or(Ok(()), |after| visitor.leave(after))?;
        }
        Ok(())
    }

    fn nim_sum(&self) -> Option<u64> {
        let values = self.digraph.values.as_ref()?;
        Some(self.tokens.iter().fold(0, |sum, &token| sum ^ values[token as usize]))
    }
}

impl Rules for Graph {
    fn head(&self) -> String {
        self.digraph.head.clone()
    }

    fn body(&self) -> String {
        self.tokens.iter().map(|&token| &*self.digraph.names[token as usize]).collect::<Vec<_>>().join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-graph")
    }

    fn rule(&self) -> Msg {
        if self.is_loopy() { msg!("rule-graph").then(msg!("rule-endless")) } else { msg!("rule-graph") }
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
}

impl Theory for Graph {
    fn value(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum()?.into()))
    }

    fn options_worth(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let (values, change) = (self.digraph.values.as_ref()?, value ^ BigUint::from(self.nim_sum()?));
        Some(self.offer(|from, to| change == (values[from as usize] ^ values[to as usize]).into(), visitor))
    }

    fn explain_value(&self, value: &BigUint) -> Option<Step> {
        const MOST: usize = 8;
        let values = self.digraph.values.as_ref().filter(|_| self.tokens.len() > 1)?;
        let spots = || {
            self.tokens
                .iter()
                .take(MOST)
                .filter(|&&token| (token as usize) < MOST_DRAWN)
                .map(|&token| Spot::Vertex(token))
        };
        let terms = self.tokens.iter().take(MOST).map(|&token| values[token as usize].to_string());
        let terms = Msg::between(" ⊕ ", terms.chain((self.tokens.len() > MOST).then(|| "…".to_owned())));
        Some(
            Step::at(msg!("graph-sum", terms, value), spots())
                .with_details(vec![Step::at(msg!("graph-tokens-apart"), [Spot::Whole])]),
        )
    }

    fn idea(&self) -> Option<Msg> {
        (self.tokens.len() > 1).then(|| msg!("idea-graph"))
    }

    fn pieces(&self) -> Option<Vec<Part>> {
        let alone = |&token: &u32| {
            Part::new(Self { digraph: self.digraph.clone(), tokens: vec![token], places: self.places.clone() })
        };
        Some(self.tokens.iter().filter(|&&token| !self.digraph.options[token as usize].is_empty()).map(alone).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_edge_list_becomes_a_graph() {
        assert_eq!(from_edge_list("3 2\r\n1 2\r\n2 3\r\n").unwrap(), "graph(1>2 2>3) 1");
        assert_eq!(from_edge_list("A -> B\nB,甲\n\n").unwrap(), "graph(A>B B>甲) A");
        assert_eq!((from_edge_list("nim 3\n"), from_edge_list("1 2 3\n4 5"), from_edge_list("")), (None, None, None));
    }
}
