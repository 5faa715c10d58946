//! Hackenbush: cut an edge, and whatever is no longer joined to the ground falls. Left cuts blue
//! edges, Right cuts red ones, and either may cut green ones.
//!
//! The colon and fusion principles give the Grundy value of any green drawing. With other colours,
//! a blue and red stalk follows Berlekamp's rule, and a tree is built up by ordinal sums. The rest
//! is searched, a plant at a time.

mod board;
mod branches;
mod colours;
mod cut;
mod edit;
mod explain;
mod frames;
mod green;
mod layout;
mod plants;
mod read;
mod spanning;
mod tracing;

use fastrand::Rng;
use read::read;
use spanning::SpanningTree;

use super::Game;
use super::common::drawing::{MOST_DRAWN, Places};
use crate::figure::Spot;
use crate::math::Player;
use crate::rules::{Abilities, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static GREEN: Game = Game {
    id: "green-hackenbush",
    names: &[],
    read,
    example: "hackenbush(0-1G 1-2G 1-3G 3-4G 3-5G 0-6G 6-7G 6-8G 7-8G)",
    sizes: None,
    exercise: |random, level| random_tree(random, 4 + level, "G"),
    #[cfg(test)]
    small: &[
        "hackenbush(0-1G [01]-2G [0-2]-3G [0-3]-[0-3]G)",
        "hackenbush GG G 0",
    ],
};

pub static HACKENBUSH: Game = Game {
    id: "hackenbush",
    names: &["hackenbush", "删边", "红蓝删边"],
    read,
    example: "hackenbush(0-1B 1-2R 1-3R 3-4B 0-5R 5-6B)",
    sizes: None,
    exercise: coloured_exercise,
    #[cfg(test)]
    small: &[
        "hackenbush [BRG][BRG][BRG] [BRG]",
        "hackenbush(0-1[BRG] [01]-2[BR] 1-[02][RG] 2-3B)",
    ],
};

fn coloured_exercise(random: &mut Rng, level: u32) -> String {
    let letters = if level < 4 { "BR" } else { "BBRRG" };
    random_tree(random, 4 + level / 2 * 2, letters)
}

/// A tree in which each vertex stands on one of the three before it. The colour of each edge is
/// drawn from `letters`.
fn random_tree(random: &mut Rng, edge_count: u32, letters: &str) -> String {
    let letters: Vec<char> = letters.chars().collect();
    let mut edges = Vec::new();
    for top in 1..=edge_count {
        let bottom = random.u32(top.saturating_sub(3)..top);
        let letter = random.choice(&letters).copied().unwrap_or('G');
        edges.push(format!("{bottom}-{top}{letter}"));
    }
    format!("hackenbush({})", edges.join(" "))
}

/// The vertex that is the ground.
const GROUND: u32 = 0;
/// Copying this many edges of a stalk costs one unit of work.
const EDGES_COPIED_PER_WORK: u64 = 32;
/// Going through this many edges for a formula costs one unit of work.
const EDGES_VALUED_PER_WORK: u64 = 8;
/// The bytes of a part without its edges.
const BASE_FOOTPRINT: usize = 80;

/// An edge of a drawing. It has no direction, and is a loop if its ends are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Edge {
    /// The numbers of its vertices, as they were written.
    ends: [u32; 2],
    /// The only player who may cut it. `None` is green.
    owner: Option<Player>,
}

impl Edge {
    /// The edge of a stalk that has `index` edges under it.
    fn of_stalk(index: usize, owner: Option<Player>) -> Self {
        let bottom = index as u32;
        Self {
            ends: [bottom, bottom + 1],
            owner,
        }
    }

    fn letter(self) -> char {
        match self.owner {
            Some(Player::Left) => 'B',
            Some(Player::Right) => 'R',
            None => 'G',
        }
    }

    fn can_be_cut_by(self, player: Player) -> bool {
        self.owner != Some(player.opponent())
    }

    /// Whether both edges join the same two vertices.
    fn is_parallel_to(self, other: Self) -> bool {
        let [from, to] = other.ends;
        self.ends == [from, to] || self.ends == [to, from]
    }
}

/// The spots of the edges with these indices, up to the first that is not drawn.
fn edge_spots(indices: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Spot> {
    indices
        .into_iter()
        .take_while(|&index| index < MOST_DRAWN)
        .map(|index| Spot::Edge(index as u32))
}

/// A stalk, such as `hackenbush BRG`, or a picture, such as `hackenbush(0-1B 1-2R)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hackenbush {
    /// Every edge is joined to the ground. An index into this list is that of a `Spot::Edge`.
    edges: Vec<Edge>,
    /// `None` for a stalk, whose edge `n` runs from vertex `n` to the next.
    places: Option<Places>,
}

impl Hackenbush {
    /// Whether it is written as a stalk. A picture is not, whatever its shape.
    fn is_stalk(&self) -> bool {
        self.places.is_none()
    }

    fn is_blue_and_red(&self) -> bool {
        self.edges.iter().all(|edge| edge.owner.is_some())
    }

    fn with_edges(&self, edges: Vec<Edge>) -> Self {
        Self {
            edges,
            places: self.places.clone(),
        }
    }

    /// Of parallel edges of one colour, the first stands for all.
    fn first_like(&self, index: usize) -> usize {
        let edge = self.edges[index];
        self.edges
            .iter()
            .position(|other| other.owner == edge.owner && other.is_parallel_to(edge))
            .unwrap_or(index)
    }

    /// What still stands after the edge at `index` is cut. The edges keep their order.
    fn after_cut(&self, index: usize) -> Self {
        if self.is_stalk() {
            return self.with_edges(self.edges[..index].to_vec());
        }
        let mut edges = self.edges.clone();
        edges.remove(index);
        let tree = SpanningTree::of(&edges);
        edges.retain(|edge| tree.reaches(edge.ends[0]));
        self.with_edges(edges)
    }
}

impl Rules for Hackenbush {
    fn head(&self) -> String {
        if self.is_stalk() {
            return "hackenbush".to_owned();
        }
        let edges: Vec<String> = self
            .edges
            .iter()
            .map(|edge| format!("{}-{}{}", edge.ends[0], edge.ends[1], edge.letter()))
            .collect();
        format!("hackenbush({})", edges.join(" "))
    }

    fn body(&self) -> String {
        if !self.is_stalk() {
            String::new()
        } else if self.edges.is_empty() {
            "0".to_owned()
        } else {
            self.edges.iter().map(|edge| edge.letter()).collect()
        }
    }

    fn title(&self, _: bool) -> Msg {
        if self.is_impartial() && !self.edges.is_empty() {
            msg!("game-green-hackenbush")
        } else {
            msg!("game-hackenbush")
        }
    }

    fn rule(&self) -> Msg {
        if self.is_impartial() {
            msg!("rule-hackenbush")
        } else if self.is_blue_and_red() {
            msg!("rule-blue-red")
        } else {
            msg!("rule-hackenbush").then(msg!("rule-colours"))
        }
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        // A cut in a picture has to find what falls, where one in a stalk only copies.
        let work_per_cut = if self.is_stalk() {
            self.edges.len() as u64 / EDGES_COPIED_PER_WORK
        } else {
            self.edges.len() as u64
        };
        for (index, edge) in self.edges.iter().enumerate().rev() {
            if !edge.can_be_cut_by(player) {
                continue;
            }
            visitor.budget.spend(work_per_cut)?;
            if self.is_stalk() || self.first_like(index) == index {
                visitor.leave(self.after_cut(index))?;
            }
        }
        Ok(())
    }

    fn is_heap(&self) -> bool {
        self.is_stalk()
    }

    fn is_impartial(&self) -> bool {
        self.edges.iter().all(|edge| edge.owner.is_none())
    }

    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + size_of::<Edge>() * self.edges.capacity()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            partizan: Some(self),
            misere: Some(self),
            decomposable: Some(self),
            sketchable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        (self.is_stalk() && other.is_stalk()) || self.edges == other.edges
    }
}
