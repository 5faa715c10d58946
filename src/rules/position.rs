//! A sum of parts under one convention, and moves in it.

use std::fmt;

use super::{MOST_DRAWN, Part, Pick};
use crate::figure::{Mark, Spot};
use crate::math::Player;
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub misere: bool,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub part: usize,
    /// What takes the part's place.
    pub to: Vec<Part>,
}

/// For each part, where its vertices are drawn; nothing if no part has any.
pub type Layout = Vec<Vec<(f32, f32)>>;

/// A move as people see it.
#[derive(Clone, Debug)]
pub struct MoveDescription {
    /// "take 2"
    pub brief: Msg,
    /// "take 2 in heap 1"
    pub words: Msg,
    pub marks: Vec<Mark>,
}

impl Position {
    pub fn is_impartial(&self) -> bool {
        self.parts.iter().all(|part| part.is_impartial())
    }

    pub fn is_loopy(&self) -> bool {
        self.parts.iter().any(|part| part.is_loopy())
    }

    pub fn has_value(&self) -> bool {
        !self.misere && !self.is_loopy()
    }

    pub fn has_grundy_value(&self) -> bool {
        self.has_value() && self.is_impartial()
    }

    /// The sum with the negative of `other`. An impartial game is its own negative.
    pub fn minus(&self, other: &Self) -> Option<Self> {
        let negatives = other.parts.iter().map(|part| {
            if part.is_impartial() {
                Some(part.clone())
            } else {
                part.negative()
            }
        });
        let parts = self
            .parts
            .iter()
            .cloned()
            .map(Some)
            .chain(negatives)
            .collect::<Option<_>>()?;
        (self.has_value() && other.has_value()).then_some(Self {
            misere: false,
            parts,
        })
    }

    /// The part that speaks for a sum of one game: a partizan one, if there is any.
    fn leading(&self) -> Option<&Part> {
        self.parts
            .iter()
            .find(|part| !part.is_impartial())
            .or(self.parts.first())
    }

    pub fn layout(&self) -> Layout {
        let layout: Layout = self.parts.iter().map(|part| part.layout()).collect();
        if layout.iter().all(Vec::is_empty) {
            Vec::new()
        } else {
            layout
        }
    }

    pub fn with_layout(mut self, layout: &Layout) -> Self {
        for (part, places) in self.parts.iter_mut().zip(layout) {
            *part = part.with_layout(places).unwrap_or_else(|| part.clone());
        }
        self
    }

    pub fn with_part(&self, index: usize, part: Part) -> Self {
        self.after(&Move {
            part: index,
            to: vec![part],
        })
    }

    /// The names and texts of the rules that the user wrote.
    pub fn scripts(&self) -> std::collections::BTreeMap<String, String> {
        let distinct: std::collections::BTreeMap<_, _> =
            self.parts.iter().filter_map(|part| part.script()).collect();
        distinct
            .into_iter()
            .map(|(name, text)| (name.to_owned(), text.to_owned()))
            .collect()
    }

    /// The players whose options differ: just one, in an impartial game.
    pub fn sides(&self) -> &'static [Player] {
        if self.is_impartial() {
            &[Player::Left]
        } else {
            &Player::BOTH
        }
    }

    /// Whether every part follows the same rule.
    pub fn is_one_game(&self) -> bool {
        let [first, others @ ..] = &self.parts[..] else {
            return true;
        };
        let head = std::cell::LazyCell::new(|| first.head());
        others.iter().all(|part| part.head() == *head)
    }

    pub fn title(&self) -> Msg {
        match self.leading() {
            Some(part) if self.is_one_game() => part.title(self.parts.len() == 1),
            _ => msg!("game-sum"),
        }
    }

    pub fn full_title(&self) -> Msg {
        self.leading().filter(|_| self.is_one_game()).map_or_else(
            || self.title(),
            |part| part.full_title(self.parts.len() == 1),
        )
    }

    /// A move with what it leaves, where that is a few numbers; a board in notation would be noise.
    pub fn narrate(&self, chosen: &Move) -> Msg {
        let (play, left) = (self.describe(chosen).words, self.after(chosen));
        if left
            .parts
            .iter()
            .take(12)
            .all(|part| !part.numbers().is_empty())
        {
            msg!("move-leaving", play, left)
        } else {
            play
        }
    }

    /// What a move is, and who wins.
    pub fn rule(&self) -> Msg {
        let moves = match self.leading() {
            Some(part) if self.is_one_game() && (part.is_heap() || self.parts.len() == 1) => {
                // One stalk may have a colour that the others lack.
                let rules = self
                    .parts
                    .iter()
                    .take(24)
                    .filter(|_| !part.is_impartial())
                    .map(|other| other.rule());
                rules
                    .max_by_key(|rule| rule.say(Default::default()).len())
                    .unwrap_or_else(|| part.rule())
            }
            Some(part) if self.is_one_game() && !part.is_impartial() => {
                part.rule().then(msg!("rule-sum"))
            }
            _ => msg!("rule-sum"),
        };
        moves.then(if self.misere {
            msg!("rule-misere")
        } else {
            msg!("rule-normal")
        })
    }

    pub fn after(&self, chosen: &Move) -> Self {
        let mut parts = self.parts.clone();
        parts.splice(chosen.part..=chosen.part, chosen.to.iter().cloned());
        Self {
            misere: self.misere,
            parts,
        }
    }

    pub fn can_move(&self, player: Player, budget: &Budget) -> Result<bool, Halt> {
        for part in &self.parts {
            if part.can_move(player, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Prepares the parts that are drawn, and enough of the others to know whether the game is over.
    pub fn prepare(&self, budget: &Budget) -> Flow {
        let mut has_move = false;
        for (index, part) in self.parts.iter().enumerate() {
            if index >= MOST_DRAWN && has_move {
                break;
            }
            if part.script().is_some() {
                part.prepare(budget)?;
                has_move = has_move || part.can_move(Player::Left, budget)?;
            }
        }
        Ok(())
    }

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
            moves.extend(
                part.first_options(player, most - moves.len(), budget)?
                    .into_iter()
                    .map(|to| Move { part: index, to }),
            );
        }
        Ok(moves)
    }

    pub fn choose(&self, part: usize, pick: &Pick, player: Player) -> Result<Move, Msg> {
        let to = self
            .parts
            .get(part)
            .ok_or_else(|| msg!("illegal-here"))?
            .choose(pick, player)?;
        Ok(Move { part, to })
    }

    /// The legal move that leaves `after`, if there is one.
    pub fn move_to(
        &self,
        after: &Self,
        player: Player,
        budget: &Budget,
    ) -> Result<Option<Move>, Halt> {
        let Some(count) = (after.parts.len() + 1).checked_sub(self.parts.len()) else {
            return Ok(None);
        };
        let changed = self
            .parts
            .iter()
            .zip(&after.parts)
            .take_while(|(before, after)| before == after)
            .count();
        // A move that leaves its part as it was could be in any part.
        let candidates = if self == after {
            0..self.parts.len()
        } else {
            changed..changed + 1
        };
        for part in candidates.filter(|&part| part < self.parts.len()) {
            let Some(to) = after.parts.get(part..part + count) else {
                continue;
            };
            let play = Move {
                part,
                to: to.to_vec(),
            };
            if self.after(&play) == *after
                && let Some(play) = self.confirmed(play, player, budget)?
            {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    /// `play` as the rules give it, which has the layout of the part that it came from. `None` if it is not legal.
    fn confirmed(&self, play: Move, player: Player, budget: &Budget) -> Result<Option<Move>, Halt> {
        let old = &self.parts[play.part];
        // A huge heap has too many options to go through, but takes a typed amount.
        let left: Vec<_> = play.to.iter().flat_map(|new| new.numbers()).collect();
        let shrunk = old
            .numbers()
            .into_iter()
            .zip(&left)
            .filter(|(before, after)| before > after);
        let taken = shrunk.map(|(before, after)| before - after).max();
        let is_typed = |amount: &num_bigint::BigUint| {
            let pick = |slot| self.choose(play.part, &Pick::Amount(slot, amount.clone()), player);
            (0..10).any(|slot| pick(slot).as_ref() == Ok(&play))
        };
        // Where a move takes from several heaps, an amount is typed for each.
        let amounts = (0..)
            .zip(old.numbers().into_iter().zip(&left))
            .filter(|(_, (before, after))| before > after);
        let picks: Vec<_> = amounts
            .map(|(row, (before, after))| Pick::Amount(row, before - after))
            .collect();
        let is_selected = old
            .select(&picks)
            .is_some_and(|(_, option)| option.as_ref() == Ok(&play.to));
        if is_selected || old.script().is_none() && taken.iter().chain(left.first()).any(is_typed) {
            return Ok(Some(play));
        }
        let mut found = None;
        let look = |option: &[Part]| {
            if option == play.to {
                found = Some(option.to_vec());
            } else if option.iter().rev().eq(&play.to) {
                // A split is listed once, but may be played either way round.
                found = Some(play.to.clone());
            }
            if found.is_some() {
                Err(Halt::Enough)
            } else {
                Ok(())
            }
        };
        // A script's options may be slow, but they end.
        let work = if old.script().is_some() {
            u64::MAX
        } else {
            budget.allowance()
        };
        budget.within(work, || old.visit(player, budget, look))?;
        Ok(found.map(|to| Move { to, ..play }))
    }

    /// "heap 2", or "part 2" in a sum of unlike games.
    pub fn name_of(&self, part: usize) -> Msg {
        if self.parts.iter().take(24).all(|other| {
            other.is_heap()
                && !other.numbers().is_empty()
                && other.head() == self.parts[part].head()
        }) {
            msg!("name-heap", n = part + 1)
        } else {
            msg!("name-part", n = part + 1)
        }
    }

    /// Says which part `text` is about, if there is more than one.
    pub fn about(&self, part: usize, text: Msg) -> Msg {
        if self.parts.len() == 1 {
            text
        } else {
            msg!("in-part", part = self.name_of(part), text)
        }
    }

    /// The position after a click while editing.
    pub fn edited(&self, Mark { part, spot }: Mark) -> Option<Self> {
        let (old, mut parts) = (self.parts.get(part)?, self.parts.clone());
        if spot == Spot::Remove {
            parts.remove(part);
        } else if !old.is_heap() || old.edit(spot)?.head() == old.head() {
            parts[part] = old.edit(spot)?;
        } else {
            // A change of rule goes for every heap that shares the rule.
            for other in parts.iter_mut().filter(|other| other.head() == old.head()) {
                *other = other.edit(spot)?;
            }
        }
        Some(Self {
            misere: self.misere,
            parts,
        })
        .filter(Self::is_sound)
    }

    /// Whether the notation could have given it.
    pub fn is_sound(&self) -> bool {
        !self.parts.is_empty() && (self.is_impartial() || !self.is_loopy())
    }

    pub fn describe(&self, chosen: &Move) -> MoveDescription {
        let (brief, spots) = self.parts[chosen.part].describe(&chosen.to);
        let marks = spots.into_iter().map(|spot| spot.of(chosen.part)).collect();
        let words = if self.parts.len() == 1 {
            brief.clone()
        } else {
            msg!(
                "move-in-part",
                play = brief,
                part = self.name_of(chosen.part)
            )
        };
        MoveDescription {
            brief,
            words,
            marks,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.misere {
            out.write_str("misere ")?;
        }
        let mut open_head = None;
        for (index, part) in self.parts.iter().enumerate() {
            let head = part.is_heap().then(|| part.head());
            if head.is_some() && head == open_head {
                write!(out, " {}", part.body())?;
            } else {
                write!(out, "{}{part}", if index == 0 { "" } else { " + " })?;
            }
            open_head = head;
        }
        Ok(())
    }
}

impl ToMsg for Position {
    /// Short enough for a sentence: the numbers alone where they say it all.
    fn to_msg(&self) -> Msg {
        const MOST: usize = 12;
        let shown = Self {
            misere: self.misere,
            parts: self.parts.iter().take(MOST).cloned().collect(),
        };
        let more = if self.parts.len() > MOST { " …" } else { "" };
        let numbers: Vec<_> = shown.parts.iter().flat_map(|part| part.numbers()).collect();
        let plain = shown.is_one_game()
            && !numbers.is_empty()
            && (shown.parts.len() == 1 || numbers.len() == shown.parts.len());
        let text = match Msg::between(", ", &numbers) {
            Msg::Raw(list) if plain && numbers.len() == 1 => list,
            Msg::Raw(list) if plain => format!("({list}{more})"),
            _ => format!("“{shown}{more}”"),
        };
        Msg::Raw(abridge(&text, 80))
    }
}
