//! What is known about a game beyond its rules: shortcuts past the search, a trait for each theory.
//!
//! The solver trusts them, so the tests of the registry check each one against plain minimax. Where
//! a method returns `None`, the solver searches or explains in its general way.

use num_bigint::BigUint;

use super::{BoardSearch, Convention, Part, Visitor};
use crate::figure::Spot;
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Dyadic, Outcome, Period, Player};
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::text::Msg;
use crate::work::{Budget, Flow, Halt};

/// A theorem that says who wins a part that is played alone.
pub trait Theorem {
    /// What the theorem says of this part, if it applies. It is asked for often, so it builds no
    /// words. It need not cover a part that has no move.
    fn ruling(&self, convention: Convention) -> Option<Ruling>;

    /// The argument for the ruling. It is `Some` whenever the ruling is. Its idea claims the
    /// outcome and a strategy, and names the ruling's first winning move. The winning moves, or
    /// some replies, are listed after it.
    fn explain_ruling(&self, subject: Subject) -> Option<Explanation>;
}

/// What a theorem says of a part.
pub struct Ruling {
    pub outcome: Outcome,
    /// Options that win. There may be none in an N-position, if the proof does not find one.
    pub winning: Vec<Vec<Part>>,
    /// Whether `winning` holds every option that wins.
    pub complete: bool,
}

impl Ruling {
    /// The mover loses.
    pub fn lost() -> Self {
        Self {
            outcome: Outcome::P,
            winning: Vec::new(),
            complete: true,
        }
    }

    /// The mover wins by moving to one of `winning`, and perhaps in other ways too.
    pub fn won_at_least_by(winning: impl IntoIterator<Item = Part>) -> Self {
        let winning = winning.into_iter().map(|option| vec![option]).collect();
        Self {
            outcome: Outcome::N,
            winning,
            complete: false,
        }
    }

    /// The mover wins by moving to one of `winning` and in no other way, and so loses if there is
    /// none.
    pub fn won_exactly_by(winning: impl IntoIterator<Item = Part>) -> Self {
        let winning: Vec<_> = winning.into_iter().map(|option| vec![option]).collect();
        Self {
            outcome: Outcome::impartial(!winning.is_empty()),
            winning,
            complete: true,
        }
    }
}

/// Grundy values without a search: the theory of impartial games in normal play.
pub trait ImpartialTheory {
    /// The Grundy value, or `None` to leave this part to the search.
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>>;

    /// Offers just the options whose Grundy value is `grundy`. A game whose parts can have too many
    /// options to go through needs this for its winning moves to be found in a sum.
    fn options_with_grundy(&self, _grundy: &BigUint, _visitor: &mut Visitor) -> Option<Flow> {
        None
    }

    /// Why the Grundy value is `grundy`, where a rule says it better than a mex does. It is one
    /// line in the explanation of a sum, so it has no details.
    fn explain_grundy(&self, _subject: Subject, _grundy: &BigUint) -> Option<Reason> {
        None
    }

    /// The whole explanation of the part alone in normal play, by that rule. `winning` is an option
    /// of value 0, which the idea names and the steps find; `None` if `grundy` is 0. The winning
    /// moves, or some replies, are listed after it.
    fn explain_alone(
        &self,
        _subject: Subject,
        _grundy: &BigUint,
        _winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        None
    }

    /// For a part of two equal numbers: the Grundy values of all parts whose numbers are at most
    /// those, the second number running fastest.
    fn grundy_table(&self, _budget: &Budget) -> Option<Result<Vec<u32>, Halt>> {
        None
    }

    /// Whether the part is its own Nim heap, so that its value needs no explaining.
    fn is_nim_heap(&self) -> bool {
        false
    }
}

/// The theory of partizan games in normal play. Every partizan game should have it.
pub trait PartizanTheory {
    /// The part with the players' roles exchanged.
    fn negative(&self) -> Part;

    /// A bound on the number of moves left, if it fits. With it, a huge Nim heap beside the part
    /// can be searched as a small one.
    fn longest_play(&self) -> Option<u32>;

    /// The canonical form, where there is a quicker way to it than through the options.
    fn canonical(&self, _store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        None
    }

    /// Why the part's value is the one that `value` names, where a rule says it better than the
    /// options do.
    fn explain_canonical(&self, _subject: Subject, _value: &Msg) -> Option<Reason> {
        None
    }

    /// The independent regions, where they lie on the board.
    fn regions(&self) -> Vec<Region> {
        Vec::new()
    }

    /// How good the part looks for `player`. It only orders a search, and guides a guess.
    fn prospects(&self, _player: Player) -> i32 {
        0
    }

    /// A search that suits the part, and whose table takes at most `bytes`.
    fn board_search(&self, _bytes: usize) -> Option<Box<dyn BoardSearch>> {
        None
    }

    /// Whether that search is likely to end within seconds, and so is worth waiting for in a game.
    fn is_searched_in_seconds(&self) -> bool {
        false
    }

    /// Bounds on how many moves `player` gets in the part, where the game has them.
    fn count_moves(&self, _player: Player) -> Option<MoveCount> {
        None
    }

    /// For a part that is a number beside a Nim heap, which may be huge: that number.
    fn number_beside_heap(&self) -> Option<Dyadic> {
        None
    }

    /// For such a part: the option that leaves a heap of `size`, if there is one.
    fn option_with_heap(&self, _size: u64) -> Option<Part> {
        None
    }
}

/// Bounds on the moves of one player in one part. Both add up over the parts of a sum.
pub struct MoveCount {
    /// Moves that the player can make one after another, whatever the opponent does. After any one
    /// of them, or any move of the opponent's, the others are still safe.
    pub safe: Vec<Vec<Part>>,
    /// The most that the player could make, even if the opponent never moved.
    pub at_most: u32,
}

/// One of a part's independent regions, for showing on the board.
pub struct Region {
    /// The region alone, where it lies on the board. Its edges are numbered afresh, in the order of
    /// `spots`.
    pub part: Part,
    pub spots: Vec<Spot>,
}

impl Region {
    /// A part that is not divided, as its only region.
    pub fn whole(part: &Part) -> Self {
        Self {
            part: part.clone(),
            spots: vec![Spot::Whole],
        }
    }

    pub fn is_whole(&self) -> bool {
        self.spots == [Spot::Whole]
    }

    /// A spot of the region as a spot of the whole part.
    pub fn on_board(&self, spot: Spot) -> Spot {
        match spot {
            Spot::Edge(index) if !self.is_whole() => {
                self.spots.get(index as usize).copied().unwrap_or(spot)
            }
            _ => spot,
        }
    }
}

/// The theory of a tame game, whose misère sums play like misère Nim (Conway).
pub trait MisereTheory {
    /// `None` leaves it to the solver to find out whether this part is tame.
    fn temper(&self) -> Option<Temper>;

    /// A simpler part that can stand for this one in any impartial misère sum. Beside a partizan
    /// part it cannot: there even `* + *` differs from 0.
    fn misere_form(&self) -> Option<Part> {
        None
    }
}

/// How a tame part behaves in a misère sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Like Nim heaps of at most one stone.
    Fickle,
    /// Like a Nim position with a larger heap in it.
    Firm,
}

/// A heap game with a periodicity theorem: a period that holds for long enough holds for ever.
pub trait PeriodicTheory {
    /// What the theorem asks of `period`. `None` if that is too many values to count.
    fn proof(&self, period: Period) -> Option<PeriodProof>;
}

/// What it takes to prove a period.
pub struct PeriodProof {
    /// How many values, from the heap of 0, must bear the period out.
    pub values_needed: u64,
    /// The theorem, with these numbers in it.
    pub statement: Msg,
}

/// A game whose parts fall into independent pieces, or can be put in a standard form. The search
/// then meets each piece once, however it lies on the board.
pub trait Decomposable {
    /// Parts that together have exactly this one's game tree: none at all, if it has no moves.
    /// `None` if the part is its own only piece.
    fn pieces(&self) -> Option<Vec<Part>>;
}

/// A game in which copying can win within a single part, in normal play.
pub trait Symmetric {
    /// Whether each move can be answered by its image, after which this holds again.
    fn allows_copying(&self) -> bool {
        false
    }

    /// An option of an impartial part that allows copying, or is two equal halves. The search could
    /// find it too, but not in a large part.
    fn symmetric_option(&self) -> Option<Vec<Part>>;
}

/// A game whose board shows its positions, so that retrograde analysis can be done on it.
pub trait Retrograde {
    /// The order in which the positions that play can reach are labelled P, N or D. `None` if the
    /// board does not show the positions of this part.
    fn explain_labels(&self, subject: Subject) -> Option<Vec<Reason>>;
}
