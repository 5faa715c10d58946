//! What is true of a position, from its options and the definitions alone. It is deliberately
//! plain: it knows nothing of sums, pieces or theorems.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::rules::Temper;

/// Remembers the positions that it has searched.
pub struct PlainSearch {
    wins: HashMap<(Position, Player), bool>,
    loopy_outcomes: HashMap<Position, Outcome>,
    mex_values: HashMap<Position, u64>,
    tempers: HashMap<Position, Option<Temper>>,
    pub store: CanonicalStore<'static>,
    canonical_forms: HashMap<Position, Canonical>,
    /// A number for each game tree, by the numbers of each player's options.
    trees: HashMap<[BTreeSet<usize>; 2], usize>,
    trees_of_positions: HashMap<Position, usize>,
    move_bounds: HashMap<(Position, Player), MoveBounds>,
}

/// How many moves a player gets, if the opponent may move as often as it likes, or never.
#[derive(Clone, Copy)]
pub struct MoveBounds {
    pub fewest: u32,
    pub most: u32,
}

impl Default for PlainSearch {
    fn default() -> Self {
        Self {
            wins: HashMap::new(),
            loopy_outcomes: HashMap::new(),
            mex_values: HashMap::new(),
            tempers: HashMap::new(),
            store: CanonicalStore::new(Box::leak(Box::new(untimed_budget()))),
            canonical_forms: HashMap::new(),
            trees: HashMap::new(),
            trees_of_positions: HashMap::new(),
            move_bounds: HashMap::new(),
        }
    }
}

pub fn options(position: &Position, player: Player) -> Vec<Position> {
    moves(position, player)
        .iter()
        .map(|play| position.after(play))
        .collect()
}

impl PlainSearch {
    pub fn outcome(&mut self, position: &Position) -> Outcome {
        if position.is_loopy() {
            return self.loopy_outcome(position);
        }
        let [left_wins, right_wins] = Player::BOTH.map(|player| self.wins(position, player));
        Outcome::partizan(left_wins, right_wins)
    }

    /// Whether `player` wins by moving first.
    pub fn wins(&mut self, position: &Position, player: Player) -> bool {
        if position.is_loopy() {
            return self.loopy_outcome(position) == Outcome::N;
        }
        if let Some(&wins) = self.wins.get(&(position.clone(), player)) {
            return wins;
        }
        let options = options(position, player);
        // The end rule is stated afresh here, so that the program's own is put to the test.
        let wins = if options.is_empty() {
            position.is_misere()
        } else {
            options
                .iter()
                .any(|option| self.is_won_by_leaving(option, player))
        };
        self.wins.insert((position.clone(), player), wins);
        wins
    }

    pub fn is_won_by_leaving(&mut self, option: &Position, player: Player) -> bool {
        if option.is_loopy() {
            return self.loopy_outcome(option) == Outcome::P;
        }
        !self.wins(option, player.opponent())
    }

    /// Calls every position that can be reached a draw, and corrects that until nothing changes.
    fn loopy_outcome(&mut self, position: &Position) -> Outcome {
        let mut unsettled = Vec::new();
        let mut waiting = vec![position.clone()];
        while let Some(next) = waiting.pop() {
            if !self.loopy_outcomes.contains_key(&next) {
                self.loopy_outcomes.insert(next.clone(), Outcome::D);
                waiting.extend(options(&next, Player::Left));
                unsettled.push(next);
            }
        }
        while let Some(index) = unsettled
            .iter()
            .rposition(|next| self.label(next) != Outcome::D)
        {
            let settled = unsettled.remove(index);
            let outcome = self.label(&settled);
            self.loopy_outcomes.insert(settled, outcome);
        }
        self.loopy_outcomes[position]
    }

    fn label(&self, position: &Position) -> Outcome {
        let options = options(position, Player::Left);
        let labels: Vec<_> = options
            .iter()
            .map(|option| self.loopy_outcomes[option])
            .collect();
        if labels.is_empty() {
            Outcome::impartial(position.is_misere())
        } else if labels.contains(&Outcome::P) {
            Outcome::N
        } else if labels.contains(&Outcome::D) {
            Outcome::D
        } else {
            Outcome::P
        }
    }

    /// The Grundy value; in misère play, the same with the value 1 at the end.
    pub fn mex_value(&mut self, position: &Position) -> u64 {
        if let Some(&value) = self.mex_values.get(position) {
            return value;
        }
        let reached = self.option_values(position);
        let value = if reached.is_empty() {
            u64::from(position.is_misere())
        } else {
            (0..).find(|value| !reached.contains(value)).unwrap()
        };
        self.mex_values.insert(position.clone(), value);
        value
    }

    pub fn option_values(&mut self, position: &Position) -> BTreeSet<u64> {
        let options = options(position, Player::Left);
        options
            .iter()
            .map(|option| self.mex_value(option))
            .collect()
    }

    /// `None` if the position is wild.
    pub fn temper(&mut self, position: &Position) -> Option<Temper> {
        if let Some(&temper) = self.tempers.get(position) {
            return temper;
        }
        let options = options(position, Player::Left);
        let are_options_tame = options.iter().all(|option| self.temper(option).is_some());
        let [normal, misere] = [Convention::Normal, Convention::Misere]
            .map(|convention| self.mex_value(&position.clone().under(convention)));
        let temper = if are_options_tame && normal == misere {
            Some(Temper::Firm)
        } else if are_options_tame && normal + misere == 1 {
            Some(Temper::Fickle)
        } else {
            None
        };
        self.tempers.insert(position.clone(), temper);
        temper
    }

    pub fn canonical(&mut self, position: &Position) -> Canonical {
        if let Some(&value) = self.canonical_forms.get(position) {
            return value;
        }
        let sides = Player::BOTH.map(|player| {
            let options = options(position, player);
            options
                .iter()
                .map(|option| self.canonical(option))
                .collect()
        });
        let value = self.store.of_options(sides).unwrap();
        self.canonical_forms.insert(position.clone(), value);
        value
    }

    /// Two positions have the same number just if they have the same game tree.
    pub fn tree(&mut self, position: &Position) -> usize {
        if let Some(&tree) = self.trees_of_positions.get(position) {
            return tree;
        }
        let sides = Player::BOTH.map(|player| {
            let options = options(position, player);
            options.iter().map(|option| self.tree(option)).collect()
        });
        let unused = self.trees.len();
        let tree = *self.trees.entry(sides).or_insert(unused);
        self.trees_of_positions.insert(position.clone(), tree);
        tree
    }

    pub fn move_bounds(&mut self, position: &Position, player: Player) -> MoveBounds {
        if let Some(&bounds) = self.move_bounds.get(&(position.clone(), player)) {
            return bounds;
        }
        let mut bounds = MoveBounds { fewest: 0, most: 0 };
        for option in options(position, player) {
            let after = self.move_bounds(&option, player);
            bounds.fewest = bounds.fewest.max(after.fewest + 1);
            bounds.most = bounds.most.max(after.most + 1);
        }
        for option in options(position, player.opponent()) {
            let after = self.move_bounds(&option, player);
            bounds.fewest = bounds.fewest.min(after.fewest);
            bounds.most = bounds.most.max(after.most);
        }
        self.move_bounds.insert((position.clone(), player), bounds);
        bounds
    }
}
