//! Hackenbush: cut an edge, and whatever is no longer joined to the ground falls.

mod board;
mod colours;
mod forest;
mod read;
mod theory;

use forest::Forest;
use read::read;

use super::Game;
use super::common::drawing::Places;
use crate::math::Player;
use crate::rules::{Abilities, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

fn random_tree(random: &mut fastrand::Rng, edges: u32, colours: &str) -> String {
    let edge = |top: u32| {
        format!(
            "{}-{top}{}",
            random.u32(top.saturating_sub(3)..top),
            random
                .choice(colours.chars().collect::<Vec<_>>())
                .unwrap_or('G')
        )
    };
    format!(
        "hackenbush({})",
        (1..=edges).map(edge).collect::<Vec<_>>().join(" ")
    )
}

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
    exercise: |random, level| {
        random_tree(
            random,
            4 + level / 2 * 2,
            if level < 4 { "BR" } else { "BBRRG" },
        )
    },
    #[cfg(test)]
    small: &[
        "hackenbush [BRG][BRG][BRG] [BRG]",
        "hackenbush(0-1[BRG] [01]-2[BR] 1-[02][RG] 2-3B)",
    ],
};

const GROUND: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Edge {
    ends: [u32; 2],
    /// `None` is green.
    owner: Option<Player>,
}

impl Edge {
    fn letter(self) -> char {
        self.owner.map_or('G', |owner| ['B', 'R'][owner as usize])
    }

    fn is_like(self, other: Self) -> bool {
        self.owner == other.owner
            && (self.ends == other.ends || self.ends == [other.ends[1], other.ends[0]])
    }
}

/// Every edge is joined to the ground.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hackenbush {
    edges: Vec<Edge>,
    /// `None` for a stalk, whose edge `n` runs from vertex `n` to the next.
    places: Option<Places>,
}

impl Hackenbush {
    /// Of parallel edges of one colour, the first stands for all.
    fn first_like(&self, index: usize) -> usize {
        self.edges
            .iter()
            .position(|edge| edge.is_like(self.edges[index]))
            .unwrap_or(index)
    }

    fn cut(&self, index: usize) -> Self {
        if self.places.is_none() {
            return Self {
                edges: self.edges[..index].to_vec(),
                places: None,
            };
        }
        let mut edges = self.edges.clone();
        edges.remove(index);
        let forest = Forest::of(&edges);
        edges.retain(|edge| forest.holds(edge.ends[0]));
        Self {
            edges,
            places: self.places.clone(),
        }
    }
}

impl Rules for Hackenbush {
    fn head(&self) -> String {
        let edges = self
            .edges
            .iter()
            .map(|edge| format!("{}-{}{}", edge.ends[0], edge.ends[1], edge.letter()));
        if self.is_heap() {
            "hackenbush".to_owned()
        } else {
            format!("hackenbush({})", edges.collect::<Vec<_>>().join(" "))
        }
    }

    fn body(&self) -> String {
        match self.edges[..] {
            _ if !self.is_heap() => String::new(),
            [] => "0".to_owned(),
            _ => self.edges.iter().map(|edge| edge.letter()).collect(),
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
        match () {
            () if self.is_impartial() => msg!("rule-hackenbush"),
            () if self.edges.iter().all(|edge| edge.owner.is_some()) => msg!("rule-blue-red"),
            () => msg!("rule-hackenbush").then(msg!("rule-colours")),
        }
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        for index in (0..self.edges.len())
            .rev()
            .filter(|&index| self.edges[index].owner != Some(player.opponent()))
        {
            visitor
                .budget
                .spend(self.edges.len() as u64 / if self.is_heap() { 32 } else { 1 })?;
            if self.is_heap() || self.first_like(index) == index {
                visitor.leave(self.cut(index))?;
            }
        }
        Ok(())
    }

    fn is_heap(&self) -> bool {
        self.places.is_none()
    }

    fn is_impartial(&self) -> bool {
        self.edges.iter().all(|edge| edge.owner.is_none())
    }

    fn footprint(&self) -> usize {
        80 + size_of::<Edge>() * self.edges.capacity()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            partizan: Some(self),
            decomposable: Some(self),
            sketchable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        (self.is_heap() && other.is_heap()) || self.edges == other.edges
    }
}
