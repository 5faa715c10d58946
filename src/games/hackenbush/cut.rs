//! Finding a cut: the one that led to an option, and the one that wins a green picture.

use std::iter;

use super::branches::Branches;
use super::spanning::{ROOT, SpanningTree};
use super::{Hackenbush, edge_spots};
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::{Msg, msg};

/// The way to a cut is told at no more forks than this.
const MOST_FORKS_CLIMBED: usize = 4;

impl Hackenbush {
    /// The indices of the edges that are missing from the option `after`: first the one that was
    /// cut, and then those that fell.
    pub(super) fn edges_lost_in(&self, after: &Self) -> Vec<usize> {
        // A cut keeps the order of the edges.
        let mut kept = after.edges.iter().peekable();
        let mut lost = Vec::new();
        for (index, edge) in self.edges.iter().enumerate() {
            if kept.next_if_eq(&edge).is_none() {
                lost.push(index);
            }
        }
        // Only the edge that was cut still touches what stands.
        let standing = SpanningTree::of(&after.edges);
        lost.sort_by_key(|&index| {
            let [from, to] = self.edges[index].ends;
            !standing.reaches(from) && !standing.reaches(to)
        });
        lost
    }
}

impl Branches<'_> {
    /// How the cut that leaves `after`, which is worth 0, is found. `wins` claims that it wins.
    ///
    /// The ground must carry 0. Where a node must carry some value, the branch towards the cut must
    /// become that value XOR the other branches. The top of its edge must then carry 1 less.
    pub fn explain_cut(&self, after: &Hackenbush, wins: &Claim) -> Option<Vec<Reason>> {
        let cut = *self.picture.edges_lost_in(after).first()?;
        let step = |text: Msg, edge: usize| {
            Reason::at(wins.clone(), text, edge_spots([edge]))
                .using(Concept::Grundy)
                .using(Concept::Xor)
        };

        let mut steps = Vec::new();
        let mut needed = 0;
        // What the last step said that a branch must become.
        let mut last_target = 0;
        for edge in self.way_up_to(cut) {
            let [node, _] = self.ends_of(edge);
            if self.values.is_on_cycle(edge) {
                let left = Branches::of(after);
                let opened = left.node_of(self.vertex_of(node))?;
                let sum = left.equation_at(opened);
                let text = self.cut_on_cycle(edge, needed, sum);
                let reason = left.claims_at(opened).fold(step(text, edge), Reason::and);
                steps.push(reason.using(Concept::Fusion));
                return Some(without_the_middle(steps, cut));
            }
            let target = needed ^ self.carried_by(node) ^ self.values.of_edge(edge);
            if self.standing_on(node).len() > 1 {
                let text = self.choice_of_branch(edge, needed, target);
                steps.push(step(text, edge).and(self.worth_of(edge)));
                last_target = target;
            }
            needed = target.saturating_sub(1);
        }

        // No fork is left on the way, so the branch becomes a stalk as long as its value.
        let edge = self.name_of(cut);
        let text = match last_target {
            0 => msg!("hackenbush-cut-branch", edge),
            n => msg!("hackenbush-cut-above", edge, n),
        };
        steps.push(step(text, cut));
        Some(without_the_middle(steps, cut))
    }

    /// The edges from the ground up to and including `cut`, once the cycles are fused.
    fn way_up_to(&self, cut: usize) -> Vec<usize> {
        let below = |&edge: &usize| self.edge_under(self.ends_of(edge)[0]);
        let mut way: Vec<usize> = iter::successors(Some(cut), below).collect();
        way.reverse();
        way
    }

    /// Why the branch of `edge` must become `target`, if its foot is to carry `needed`.
    fn choice_of_branch(&self, edge: usize, needed: u64, target: u64) -> Msg {
        let [node, _] = self.ends_of(edge);
        let value = self.values.of_edge(edge);
        let total = self.carried_by(node);
        let edge = self.name_of(edge);
        if node == ROOT {
            return msg!("hackenbush-choose-plant", edge, value, total, target);
        }
        let others = total ^ value;
        let choice = msg!("hackenbush-choose-branch", edge, needed, others, target);
        self.climb_to(node, needed).then(choice)
    }

    /// `sum` is what the cut of `edge`, which is on a cycle, leaves at its foot.
    fn cut_on_cycle(&self, edge: usize, needed: u64, sum: Msg) -> Msg {
        let [node, _] = self.ends_of(edge);
        let edge = self.name_of(edge);
        if node == ROOT {
            return msg!("hackenbush-cut-ground-cycle", edge, sum);
        }
        let trial = msg!("hackenbush-cut-cycle", edge, sum);
        self.climb_to(node, needed).then(trial)
    }

    fn climb_to(&self, node: usize, needed: u64) -> Msg {
        msg!("hackenbush-climb", point = self.vertex_of(node), needed)
    }
}

/// `steps`, with one line in place of the later forks of a long climb to `cut`.
fn without_the_middle(mut steps: Vec<Reason>, cut: usize) -> Vec<Reason> {
    // The last fork and the cut stay, since the cut is told from that fork.
    let last_fork = steps.len().saturating_sub(2);
    if last_fork > MOST_FORKS_CLIMBED {
        let text = msg!("hackenbush-climb-on");
        let summary = Reason::at(Claim::Background, text, edge_spots([cut]));
        steps.splice(MOST_FORKS_CLIMBED - 1..last_fork, [summary]);
    }
    steps
}
