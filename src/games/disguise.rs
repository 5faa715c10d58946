//! Games that are a Nim heap or the Bash game in disguise, and so are explained as that twin is.
//!
//! Count the most moves that play can last. If there is just one position with each count, taking
//! the finished ones as one, then the positions form a chain. If also the moves from each go down
//! the chain by exactly 1 to m places, as far as it reaches, then the count is a heap of the Bash
//! game. If m is the whole length of the chain, it is a heap of Nim.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::common::ideas;
use super::{bash, nim};
use crate::figure::Spot;
use crate::math::Player;
use crate::rules::explanation::{Claim, Explanation, Reason, Strategy, Subject};
use crate::rules::{Convention, Part};
use crate::text::{Msg, msg};
use crate::work::Budget;

/// A part from which more positions can be reached is not examined.
const MOST_POSITIONS: usize = 300;
/// A shorter game is plainer than any likeness.
const SHORTEST_CHAIN: usize = 4;

/// The explanation of a part that is Nim or the Bash game in disguise. `None` if it is not, if it
/// is one of those openly, or if finding out takes more than `budget`.
pub fn explain_disguise(subject: Subject, budget: &Budget) -> Option<Explanation> {
    let part = subject.part;
    if !part.is_impartial() || part.is_loopy() || part.is_nim_heap() || bash::is_heap(part) {
        return None;
    }
    let mut chain = Chain::default();
    chain.longest_play(part, budget)?;
    let disguise = chain.disguise()?;
    let strategy = match subject.convention {
        Convention::Normal => Strategy::NimSum,
        Convention::Misere => Strategy::TameSum,
    };
    let winning = winning_count(&disguise.twin, subject.convention);
    let winning = winning.and_then(|count| chain.option_with_count(count.to_usize()?));
    disguise.explain(subject, strategy, winning)
}

/// A part's likeness to a heap of Nim or of the Bash game.
pub struct Disguise {
    pub twin: Part,
    /// The sentence that says why it is the same game.
    pub likeness: Msg,
    pub counted: Counted,
}

/// What the twin's stones stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    /// The part's own stones, which are drawn as the twin's are.
    Stones,
    SomethingElse,
}

/// How many stones the winning move in `twin` leaves, if it has one.
pub fn winning_count(twin: &Part, convention: Convention) -> Option<BigUint> {
    let ruling = twin.ruling(convention)?;
    ruling.winning.first()?.first()?.numbers().pop()
}

impl Disguise {
    /// The twin's argument, about `subject`. `winning` is the option that matches the twin's
    /// winning move. `None` if the twin has no move.
    pub fn explain(
        &self,
        subject: Subject,
        strategy: Strategy,
        winning: Option<Part>,
    ) -> Option<Explanation> {
        let theorem = self.twin.abilities().theorem?;
        let mut explanation = theorem.explain_ruling(self.twin_of(subject))?;

        let argument = self.likeness.clone().then(match self.counted {
            Counted::Stones => explanation.idea.text,
            Counted::SomethingElse => msg!("disguise-in-twin", idea = explanation.idea.text),
        });
        let mut idea = match winning {
            Some(option) => ideas::win(subject, strategy, &[option], |play| match self.counted {
                Counted::Stones => argument,
                Counted::SomethingElse => argument.then(msg!("disguise-move", play)),
            }),
            None => ideas::loss(subject, strategy, argument),
        };
        // The twin's strategy is not one that can be played on this part.
        let claims = explanation.idea.claims.into_iter();
        let claims = claims.filter(|claim| !matches!(claim, Claim::StrategyWins { .. }));
        idea.claims.extend(claims);
        explanation.idea = idea.and(self.sameness(subject));

        if self.counted == Counted::SomethingElse {
            explanation.gist = self.likeness.clone();
            explanation.hint = self.likeness.clone().then(explanation.hint);
            for step in &mut explanation.steps {
                step.marks = vec![Spot::Whole.of(0)];
            }
        }
        Some(explanation)
    }

    /// Why `subject` has its twin's Grundy value.
    pub fn explain_grundy(&self, subject: Subject, grundy: &BigUint) -> Option<Reason> {
        let theory = self.twin.abilities().impartial?;
        let of_twin = theory.explain_grundy(self.twin_of(subject), grundy)?;
        let text = self.likeness.clone().then(of_twin.text);
        let reason = Reason::at(subject.is_worth(grundy.clone()), text, [Spot::Whole]);
        Some(reason.and(self.sameness(subject)))
    }

    fn twin_of(&self, subject: Subject) -> Subject<'_> {
        Subject {
            part: &self.twin,
            convention: subject.convention,
            known: subject.known,
        }
    }

    fn sameness(&self, subject: Subject) -> Claim {
        Claim::SameGame {
            part: subject.part.clone(),
            twin: self.twin.clone(),
        }
    }
}

/// The positions that can be reached from a part, for as long as they form a chain.
#[derive(Default)]
struct Chain {
    /// The most moves that play can last from each position that has been examined.
    counts: FxHashMap<Part, usize>,
    /// The positions with the counts 1, 2, 3 and so on.
    links: Vec<Link>,
    /// How many positions have been entered. It also ends the walk round a script's cycle.
    entered: usize,
}

/// A position of a chain that has a move.
struct Link {
    part: Part,
    /// An option at each place below it that it can move to, the lowest first.
    options: Vec<Part>,
}

impl Chain {
    /// The count of `part`, which is added with all that follows it. `None` if that is no chain, or
    /// if a position's moves skip a place.
    fn longest_play(&mut self, part: &Part, budget: &Budget) -> Option<usize> {
        if let Some(&count) = self.counts.get(part) {
            return Some(count);
        }
        self.entered += 1;
        budget.descend().ok()?;
        let options = part.first_options(Player::Left, MOST_POSITIONS, budget);
        let options = options.ok()?;
        if self.entered > MOST_POSITIONS || options.len() == MOST_POSITIONS {
            return None;
        }
        let mut by_count = BTreeMap::new();
        for option in &options {
            let [next] = &option[..] else { return None };
            by_count.insert(self.longest_play(next, budget)?, next.clone());
        }

        let count = by_count.keys().next_back().map_or(0, |highest| highest + 1);
        if let Some(&lowest) = by_count.keys().next() {
            let is_next_link = count == self.links.len() + 1;
            if !is_next_link || by_count.len() != count - lowest {
                return None;
            }
            self.links.push(Link {
                part: part.clone(),
                options: by_count.into_values().collect(),
            });
        }
        self.counts.insert(part.clone(), count);
        Some(count)
    }

    /// The likeness of the top of the chain, if the same limit on a move holds all the way down.
    fn disguise(&self) -> Option<Disguise> {
        let n = self.links.len();
        let most = self.links.last()?.options.len();
        let mut is_own_number = true;
        for (count, link) in (1usize..).zip(&self.links) {
            if link.options.len() != most.min(count) {
                return None;
            }
            is_own_number &= link.part.numbers() == [BigUint::from(count)];
        }
        if n < SHORTEST_CHAIN {
            return None;
        }
        let (twin, mut likeness) = if most == n {
            (nim::heap(n.into()), msg!("disguise-nim", n))
        } else {
            let twin = bash::heap(most.into(), n.into());
            (twin, msg!("disguise-bash", n, most))
        };
        if !is_own_number {
            likeness = msg!("disguise-longest-play", n).then(likeness);
        }
        Some(Disguise {
            twin,
            likeness,
            counted: Counted::SomethingElse,
        })
    }

    /// The option of the top of the chain that has this count.
    fn option_with_count(&self, count: usize) -> Option<Part> {
        let mut options = self.links.last()?.options.iter();
        let option = options.find(|&option| self.counts.get(option) == Some(&count));
        option.cloned()
    }
}
