//! Positions, their parts and their moves in words.

use crate::figure::Mark;
use crate::rules::{MOST_PARTS_DRAWN, Move, Part, Position};
use crate::text::{Lang, Msg, ToMsg, abridge, msg};

/// A sentence quotes no more parts than this.
const MOST_PARTS_QUOTED: usize = 12;
/// In characters.
const LONGEST_QUOTED: usize = 80;

/// A move as people see it.
#[derive(Clone, Debug)]
pub struct MoveDescription {
    /// "take 2"
    pub brief: Msg,
    /// "take 2 in heap 1"
    pub words: Msg,
    /// What the move touches, on the board before it.
    pub marks: Vec<Mark>,
}

impl Position {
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

    /// A move with what it leaves, where a few numbers say that and the move's own words do not.
    pub fn narrate(&self, chosen: &Move) -> Msg {
        let play = self.describe(chosen).words;
        let viewable = self.parts[chosen.part].abilities().viewable;
        if viewable.is_some_and(|part| part.is_on_board()) {
            return play;
        }
        match self.after(chosen).in_numbers() {
            Some(left) if play != msg!("move-to", left) => msg!("move-leaving", play, left),
            _ => play,
        }
    }

    /// "7", or "(3, 1, 2)". `None` unless the numbers alone say what the position is.
    pub fn in_numbers(&self) -> Option<Msg> {
        let quoted = self.quoted_parts();
        let numbers: Vec<_> = quoted.parts.iter().flat_map(Part::numbers).collect();
        let is_plainly_divided = quoted.parts.len() == 1 || numbers.len() == quoted.parts.len();
        if numbers.is_empty() || !is_plainly_divided || !quoted.is_one_game() {
            return None;
        }
        let list = Msg::between(", ", &numbers).say(Lang::En);
        let text = if numbers.len() == 1 {
            list
        } else {
            format!("({list}{})", self.sign_of_more_parts())
        };
        Some(Msg::Raw(abridge(&text, LONGEST_QUOTED)))
    }

    /// As much of the position as a sentence quotes.
    fn quoted_parts(&self) -> Self {
        Self {
            convention: self.convention,
            parts: self.parts.iter().take(MOST_PARTS_QUOTED).cloned().collect(),
        }
    }

    fn sign_of_more_parts(&self) -> &'static str {
        if self.parts.len() > MOST_PARTS_QUOTED {
            " …"
        } else {
            ""
        }
    }

    /// "heap 2", or "part 2" in a sum of unlike games.
    pub fn name_of(&self, index: usize) -> Msg {
        let is_like_heap = |other: &Part| {
            other.is_heap() && other.is_numbered() && other.has_rule_of(&self.parts[index])
        };
        if self.parts.iter().take(MOST_PARTS_DRAWN).all(is_like_heap) {
            msg!("name-heap", n = index + 1)
        } else {
            msg!("name-part", n = index + 1)
        }
    }

    /// Says which part `text` is about, if there is more than one.
    pub fn about(&self, index: usize, text: Msg) -> Msg {
        if self.parts.len() == 1 {
            text
        } else {
            msg!("in-part", part = self.name_of(index), text)
        }
    }

    /// What a move is, and who wins.
    pub fn rule(&self) -> Msg {
        self.rule_of_moves().then(self.convention.rule())
    }

    fn rule_of_moves(&self) -> Msg {
        let Some(part) = self.representative() else {
            return msg!("rule-sum");
        };
        let is_sum_of_boards = self.parts.len() > 1 && !part.is_heap();
        match (is_sum_of_boards, part.is_impartial()) {
            (true, true) => msg!("rule-sum"),
            (true, false) => part.rule().then(msg!("rule-sum")),
            (false, true) => part.rule(),
            (false, false) => {
                // One stalk may have a colour that the others lack, and so a longer rule.
                let rules = self
                    .parts
                    .iter()
                    .take(MOST_PARTS_DRAWN)
                    .map(|other| other.rule());
                let fullest = rules.max_by_key(|rule| rule.say(Lang::En).len());
                fullest.unwrap_or_else(|| part.rule())
            }
        }
    }
}

impl ToMsg for Position {
    /// Short enough for a sentence: the numbers alone where they say it all, else the notation. So
    /// it is not for the tutor, hints or explanations, which never quote the notation.
    fn to_msg(&self) -> Msg {
        self.in_numbers().unwrap_or_else(|| {
            let text = format!("“{}{}”", self.quoted_parts(), self.sign_of_more_parts());
            Msg::Raw(abridge(&text, LONGEST_QUOTED))
        })
    }
}
