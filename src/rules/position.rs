//! A sum of parts under one convention, and moves in it.

use std::collections::BTreeMap;
use std::fmt;

use super::{Convention, MOST_PARTS_DRAWN, Part, Pick, View};
use crate::math::Player;
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// A sum of games: a move is a move in exactly one part. It does not say whose turn it is.
///
/// It prints as the notation, which reads back as an equal position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub convention: Convention,
    pub parts: Vec<Part>,
}

/// A move in a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the part that is moved in.
    pub part: usize,
    /// What takes that part's place: several parts, if the move splits it.
    pub to: Vec<Part>,
}

impl Position {
    /// The sum of `parts` in normal play.
    pub fn normal(parts: Vec<Part>) -> Self {
        Self {
            convention: Convention::Normal,
            parts,
        }
    }

    /// The same parts under `convention`.
    pub fn under(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// The same position, whose rule, moves and explanation speak of the picture that `view`
    /// shows. As on the board, `None` is a board for a part alone, and heaps in a sum.
    pub fn viewed(&self, view: Option<View>) -> Self {
        self.viewed_anew(view).unwrap_or_else(|| self.clone())
    }

    /// As `viewed`, but `None` if that changes nothing.
    pub fn viewed_anew(&self, view: Option<View>) -> Option<Self> {
        let usual_view = if self.parts.len() > 1 {
            View::Heaps
        } else {
            View::Board
        };
        let view = view.unwrap_or(usual_view);
        let mut changed: Option<Self> = None;
        for (index, part) in self.parts.iter().enumerate() {
            if let Some(viewable) = part.abilities().viewable
                && let Some(viewed) = viewable.viewed(view)
            {
                changed.get_or_insert_with(|| self.clone()).parts[index] = viewed;
            }
        }
        changed
    }

    pub fn is_misere(&self) -> bool {
        self.convention.is_misere()
    }

    pub fn is_impartial(&self) -> bool {
        self.parts.iter().all(|part| part.is_impartial())
    }

    pub fn is_loopy(&self) -> bool {
        self.parts.iter().any(|part| part.is_loopy())
    }

    /// Whether it has a Grundy value or a canonical form: it is in normal play, and play ends.
    pub fn has_value(&self) -> bool {
        !self.is_misere() && !self.is_loopy()
    }

    pub fn has_grundy_value(&self) -> bool {
        self.has_value() && self.is_impartial()
    }

    /// Whether the notation could have given it.
    pub fn is_sound(&self) -> bool {
        !self.parts.is_empty() && (self.is_impartial() || !self.is_loopy())
    }

    /// Whether every part follows the same rule.
    pub fn is_one_game(&self) -> bool {
        match &self.parts[..] {
            [first, others @ ..] => others.iter().all(|part| part.has_rule_of(first)),
            [] => true,
        }
    }

    /// The players whose options differ: just one, in an impartial game.
    pub fn sides(&self) -> &'static [Player] {
        if self.is_impartial() {
            &[Player::Left]
        } else {
            &Player::BOTH
        }
    }

    /// The sum with the negative of `other`, if both have values.
    pub fn minus(&self, other: &Self) -> Option<Self> {
        if !self.has_value() || !other.has_value() {
            return None;
        }
        let mut parts = self.parts.clone();
        for part in &other.parts {
            parts.push(part.negative()?);
        }
        Some(Self::normal(parts))
    }

    pub fn after(&self, chosen: &Move) -> Self {
        let mut parts = self.parts.clone();
        parts.splice(chosen.part..=chosen.part, chosen.to.iter().cloned());
        Self {
            convention: self.convention,
            parts,
        }
    }

    /// The position with `part` in place of the one at `index`.
    pub fn with_part(&self, index: usize, part: Part) -> Self {
        self.after(&Move {
            part: index,
            to: vec![part],
        })
    }

    pub fn can_move(&self, player: Player, budget: &Budget) -> Result<bool, Halt> {
        for part in &self.parts {
            if part.can_move(player, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The first `most` moves, part by part.
    pub fn first_moves(
        &self,
        player: Player,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Move>, Halt> {
        let mut moves = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            if moves.len() >= most {
                break;
            }
            let options = part.first_options(player, most - moves.len(), budget)?;
            moves.extend(options.into_iter().map(|to| Move { part: index, to }));
        }
        Ok(moves)
    }

    /// The move that a pick on the part at `index` stands for, or the rule that forbids it.
    pub fn choose(&self, index: usize, pick: &Pick, player: Player) -> Result<Move, Msg> {
        let part = self.parts.get(index).ok_or_else(|| msg!("illegal-here"))?;
        let to = part.choose(pick, player)?;
        Ok(Move { part: index, to })
    }

    /// The texts of the rules that the user wrote, by name.
    pub fn scripts(&self) -> BTreeMap<String, String> {
        // Many parts may share one script, whose text is copied only once.
        let distinct: BTreeMap<_, _> = self
            .parts
            .iter()
            .filter_map(|part| part.abilities().scripted)
            .map(|part| (part.script_name(), part.script_text()))
            .collect();
        distinct
            .into_iter()
            .map(|(name, text)| (name.to_owned(), text.to_owned()))
            .collect()
    }

    /// Runs the scripts of the parts that are drawn, and of enough others to know whether the game
    /// is over. After that the window's thread can ask for their moves.
    pub fn prepare(&self, budget: &Budget) -> Flow {
        let mut has_move = [false; 2];
        for (index, part) in self.parts.iter().enumerate() {
            if index >= MOST_PARTS_DRAWN && has_move == [true; 2] {
                break;
            }
            if let Some(scripted) = part.abilities().scripted {
                scripted.prepare(budget)?;
                for player in Player::BOTH {
                    has_move[player as usize] |= part.can_move(player, budget)?;
                }
            }
        }
        Ok(())
    }

    /// If the position is all of one game, the part that speaks for it: a partizan one, if any is.
    pub fn representative(&self) -> Option<&Part> {
        if !self.is_one_game() {
            return None;
        }
        let partizan = self.parts.iter().find(|part| !part.is_impartial());
        partizan.or(self.parts.first())
    }

    /// The game's name.
    pub fn title(&self) -> Msg {
        match self.representative() {
            Some(part) => part.title(self.parts.len() == 1),
            None => msg!("game-sum"),
        }
    }

    /// The game's name with the rule's parameters.
    pub fn full_title(&self) -> Msg {
        match self.representative() {
            Some(part) => part.full_title(self.parts.len() == 1),
            None => msg!("game-sum"),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_misere() {
            out.write_str("misere ")?;
        }
        let mut previous: Option<&Part> = None;
        for part in &self.parts {
            match previous {
                None => write!(out, "{part}")?,
                Some(previous)
                    if part.is_heap() && previous.is_heap() && part.has_rule_of(previous) =>
                {
                    write!(out, " {}", part.body())?;
                }
                Some(_) => write!(out, " + {part}")?,
            }
            previous = Some(part);
        }
        Ok(())
    }
}
