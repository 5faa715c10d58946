//! Every position that can arise from one, in layers, to be labelled from the ends a step at a
//! time.

mod captions;
mod card;
mod drawing;
mod lanes;
mod layout;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use drawing::Drawing;
use rustc_hash::FxHashMap;

use crate::math::{Outcome, Player, ends_first, grundy_values, label_backwards};
use crate::rules::Position;
use crate::text::{Lang, Msg, ToMsg, abridge, msg};
use crate::work::{Budget, Halt};

/// A position with this many moves is taken to lead to too many others.
const MOST_MOVES: usize = 10 * GameGraph::MOST_POSITIONS;
/// In characters: how much of a list of Grundy values a sentence quotes.
const LONGEST_LIST: usize = 50;

/// The graph of an impartial position. A node is an index into `positions`; the start is node 0.
pub struct GameGraph {
    pub positions: Vec<Position>,
    /// The nodes that each node can move to, in rising order.
    options: Vec<Vec<u32>>,
    outcomes: Vec<Outcome>,
    /// Each node's Grundy value. `None` in misère play, or if play need not end.
    pub grundy: Option<Vec<u64>>,
    /// The nodes, in an order in which their labels can be worked out.
    order: Vec<usize>,
    /// What a sentence calls each node. A board has no such name, and is pointed out instead.
    names: Vec<Option<Msg>>,
    drawing: Drawing,
}

/// The positions that can arise from one, in the order in which they are met, and their options.
struct Reachable {
    positions: Vec<Position>,
    options: Vec<Vec<u32>>,
}

impl Reachable {
    /// `None` if there are too many positions.
    fn explore(start: &Position, budget: &Budget) -> Result<Option<Self>, Halt> {
        let mut positions = vec![start.clone()];
        let mut options: Vec<Vec<u32>> = Vec::new();
        let mut nodes = FxHashMap::from_iter([(node_key(start), 0)]);
        while let Some(position) = positions.get(options.len()).cloned() {
            let moves = position.first_moves(Player::Left, MOST_MOVES, budget)?;
            if moves.len() == MOST_MOVES {
                return Ok(None);
            }
            let mut targets = Vec::new();
            for chosen in &moves {
                let after = position.after(chosen);
                let new_node = positions.len() as u32;
                let node = *nodes.entry(node_key(&after)).or_insert(new_node);
                if node == new_node {
                    positions.push(after);
                }
                if positions.len() > GameGraph::MOST_POSITIONS {
                    return Ok(None);
                }
                targets.push(node);
            }
            targets.sort_unstable();
            targets.dedup();
            options.push(targets);
        }
        Ok(Some(Self { positions, options }))
    }
}

/// What positions that share a node have in common. The order of parts makes no difference, and nor
/// do empty heaps, unless a script may give them moves.
fn node_key(position: &Position) -> Vec<String> {
    let mut parts: Vec<_> = position
        .parts
        .iter()
        .filter(|part| !part.is_empty_heap() || part.is_scripted())
        .map(ToString::to_string)
        .collect();
    parts.sort();
    parts
}

/// An order in which each label follows from those before it. `labels` has each node's outcome and
/// the length of best play from it.
///
/// Without a cycle, a node can come after all its options. With one, nodes go by that length: an N
/// node is then after its quickest win, and a P node after all its options. The draws are what is
/// left.
fn labelling_order(options: &[Vec<u32>], labels: &[(Outcome, u32)]) -> Vec<usize> {
    let order = ends_first(options);
    if order.len() == options.len() {
        return order;
    }
    let mut order: Vec<usize> = (0..options.len()).collect();
    order.sort_by_key(|&node| {
        let (outcome, length) = labels[node];
        (outcome == Outcome::D, length)
    });
    order
}

impl GameGraph {
    /// The most positions that a graph may have.
    pub const MOST_POSITIONS: usize = 200;

    /// `None` if there are too many positions.
    pub fn of(start: &Position, budget: &Budget) -> Result<Option<Self>, Halt> {
        let Some(Reachable { positions, options }) = Reachable::explore(start, budget)? else {
            return Ok(None);
        };
        let labels = label_backwards(&options, start.convention.terminal_outcome());
        Ok(Some(Self {
            outcomes: labels.iter().map(|&(outcome, _)| outcome).collect(),
            grundy: if start.has_grundy_value() {
                grundy_values(&options)
            } else {
                None
            },
            order: labelling_order(&options, &labels),
            names: positions.iter().map(captions::name_in_sentence).collect(),
            drawing: Drawing::of(&positions, &options),
            positions,
            options,
        }))
    }

    /// Why the latest of the first `known` labels is what it is.
    pub fn reason(&self, known: usize, with_values: bool) -> Msg {
        let Some(node) = self.latest(known) else {
            return msg!("graph-begin");
        };
        match &self.grundy {
            Some(by_node) if with_values => self.reason_for_grundy(node, by_node),
            _ => self.reason_for_outcome(node, known),
        }
    }

    fn reason_for_grundy(&self, node: usize, by_node: &[u64]) -> Msg {
        let options = &self.options[node];
        if options.is_empty() {
            return self.reason_for_end(node, '0');
        }
        let seen: BTreeSet<_> = options
            .iter()
            .map(|&option| by_node[option as usize])
            .collect();
        let values = abridge(&Msg::between(", ", seen).say(Lang::En), LONGEST_LIST);
        let value = by_node[node];
        match &self.names[node] {
            Some(name) => msg!("graph-mex", name, values, value),
            None => msg!("graph-shaded-mex", values, value),
        }
    }

    fn reason_for_outcome(&self, node: usize, known: usize) -> Msg {
        let outcome = self.outcomes[node];
        if self.options[node].is_empty() {
            return self.reason_for_end(node, outcome.letter());
        }
        if let Some(option) = self.winning_option(node, known) {
            return match (&self.names[node], &self.names[option]) {
                (Some(name), Some(option)) => msg!("graph-n", name, option),
                _ => msg!("graph-shaded-n"),
            };
        }
        match (&self.names[node], outcome) {
            (Some(name), Outcome::P) => msg!("graph-p", name),
            (Some(name), _) => msg!("graph-d", name),
            (None, Outcome::P) => msg!("graph-shaded-p"),
            (None, _) => msg!("graph-shaded-d"),
        }
    }

    fn reason_for_end(&self, node: usize, label: impl ToMsg) -> Msg {
        match &self.names[node] {
            Some(name) => msg!("graph-end", name, label),
            None => msg!("graph-shaded-end", label),
        }
    }

    /// An option of `node` that one of the first `known` labels shows to be P.
    fn winning_option(&self, node: usize, known: usize) -> Option<usize> {
        let labelled = self.order.get(..known)?;
        self.options[node]
            .iter()
            .map(|&option| option as usize)
            .find(|&option| self.outcomes[option] == Outcome::P && labelled.contains(&option))
    }

    /// The node that got the last of the first `known` labels. `None` if there is no such label.
    fn latest(&self, known: usize) -> Option<usize> {
        self.order.get(known.checked_sub(1)?).copied()
    }
}
