//! A game without its numbers, such as `kayles` or `misere wythoff`: the positions of a table.

use std::sync::Arc;

use super::axis_names::{names_of_numbers, plain_name};
use super::names::Names;
use super::template::Template;
use crate::games::{Scripts, parse_with};
use crate::rules::{Convention, Part, Position};
use crate::script::Program;
use crate::text::{Msg, abridge, msg};

/// A family's first two numbers. The second is 0 if it has only one.
pub type Place = (u32, u32);

/// In a lesson's pattern, two numbers span a table, and a third chooses a slice of it.
pub const MOST_VARIABLES: usize = 3;

const LONGEST_NAME_IN_TITLE: usize = 24;
/// How far the search for a sample goes, where the numbers cannot all be 1.
const LAST_SAMPLE_START: u32 = 12;

/// The positions that a few whole numbers pick out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Family {
    /// The member whose numbers are all 1 or, if there is none, another small one.
    pub sample: Position,
    /// How many numbers pick out a member.
    pub arity: usize,
    /// The smallest legal number: 0 or 1.
    pub first: u32,
    /// What a table and a guess call its numbers.
    pub names: Arc<Names>,
    /// Where the third number stands, and any later one, in `position`.
    slice: u32,
    members: Members,
    /// What each number is called. Positions are equal in any view, but families that name their
    /// axes differently are not, so a plot is made again when the view changes.
    axis_names: Arc<[Msg]>,
}

/// How a family's numbers become a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Members {
    /// They are the sizes of the sample's one part, or the size of each of its parts. That is
    /// quick, and keeps what the rule has computed.
    Resized,
    /// They go where only the notation can put them, as in `bash(_) 10`.
    Written(Template),
}

impl Family {
    pub(super) fn new(sample: Position, arity: usize, members: Members) -> Self {
        let mut family = Self {
            sample,
            arity,
            first: 0,
            names: Arc::default(),
            slice: 0,
            members,
            axis_names: Arc::default(),
        };
        family.names = Names::of(&family, None).into();
        family.axis_names = names_of_numbers(&family).into();
        if !family.allows_zero() {
            family.first = 1;
        }
        family
    }

    /// Where the numbers must differ, a 0 is tried beside others.
    fn allows_zero(&self) -> bool {
        let must_differ = || self.member(&vec![1; self.arity]).is_err();
        self.position((0, 0)).is_ok()
            || (must_differ() && self.member(&run_from(0, self.arity)).is_ok())
    }

    /// The family that `position` belongs to, if it is a few numbers under one rule.
    pub fn around(position: &Position) -> Option<Self> {
        let parts = &position.parts;
        let is_one_list = parts.len() == 1 || parts.iter().all(|part| part.is_heap());
        if parts.len() > MOST_VARIABLES || !is_one_list || !position.is_one_game() {
            return None;
        }
        let arity = parts.iter().map(|part| part.numbers().len()).sum();
        if !(1..=MOST_VARIABLES).contains(&arity) {
            return None;
        }
        let sample = find_sample(arity, |numbers| resized(position, numbers)).ok()?;
        Some(Self::new(sample, arity, Members::Resized))
    }

    /// The same family under `convention`.
    pub fn under(&self, convention: Convention) -> Self {
        Self {
            sample: self.sample.clone().under(convention),
            ..self.clone()
        }
    }

    /// The same family with its third number at `slice`.
    pub fn sliced(&self, slice: u32) -> Self {
        Self {
            slice,
            ..self.clone()
        }
    }

    /// Whether its table has two dimensions, or more.
    pub fn is_grid(&self) -> bool {
        self.arity > 1
    }

    /// What each of its numbers is called in the game's own words, such as "Heap 1".
    pub fn axis_names(&self) -> Vec<Msg> {
        self.axis_names.to_vec()
    }

    /// Whether the game has words of its own for its numbers, and not just "First number".
    pub fn names_its_numbers(&self) -> bool {
        self.axis_names.first() != Some(&plain_name(0, self.arity))
    }

    /// For each of its numbers, the name with its letter, such as "Heap 1 (a)".
    pub fn axis_names_with_variables(&self) -> Vec<Msg> {
        let mut titles = Vec::new();
        for (name, variable) in self.axis_names.iter().zip(&self.names.columns) {
            titles.push(match name {
                Msg::Raw(letter) if letter == variable => name.clone(),
                _ => msg!("axis-with-variable", name, variable),
            });
        }
        titles
    }

    /// Whether its numbers are just the sizes of its parts.
    pub fn is_resized(&self) -> bool {
        self.members == Members::Resized
    }

    pub fn has_grundy_values(&self) -> bool {
        self.sample.has_grundy_value()
    }

    /// Whether it is partizan, and in normal play.
    pub fn has_canonical_values(&self) -> bool {
        self.sample.has_value() && !self.sample.is_impartial()
    }

    /// The sample's part, if it has just one.
    pub fn only_part(&self) -> Option<&Part> {
        match &self.sample.parts[..] {
            [part] => Some(part),
            _ => None,
        }
    }

    /// The member at a place, or why there is none.
    pub fn position(&self, (a, b): Place) -> Result<Position, Msg> {
        let mut numbers = vec![a, b];
        numbers.resize(self.arity, self.slice);
        self.member(&numbers)
    }

    /// The member with these numbers. Another count of them than `arity` will do only where they
    /// are the game's heaps or its list.
    pub fn member(&self, numbers: &[u32]) -> Result<Position, Msg> {
        if numbers.len() != self.arity {
            return self.with_other_count(numbers);
        }
        match &self.members {
            Members::Resized => resized(&self.sample, numbers),
            Members::Written(template) => {
                let position = template.fill(numbers).map_err(|error| error.message)?;
                Ok(position.under(self.sample.convention))
            }
        }
    }

    /// Whether its numbers are heaps, or a list, so that there may be more or fewer of them.
    pub fn takes_any_count(&self) -> bool {
        let suits = |count: usize| {
            self.with_other_count(&run_from(1, count).into_iter().rev().collect::<Vec<_>>())
                .is_ok()
        };
        self.is_resized() && suits(1) && suits(2)
    }

    fn with_other_count(&self, numbers: &[u32]) -> Result<Position, Msg> {
        let wrong_count = || msg!("table-count", wanted = self.arity);
        let (parameters, heaps) = numbers
            .split_at_checked(self.names.parameters)
            .ok_or_else(wrong_count)?;
        let mut with_ones = parameters.to_vec();
        with_ones.resize(self.arity, 1);
        let model = if self.is_resized() {
            self.sample.clone()
        } else {
            self.member(&with_ones)?
        };
        // Nothing else may stand beside the heaps, as in `nim 5 _`.
        let count: usize = model.parts.iter().map(|part| part.numbers().len()).sum();
        let is_plain = model.is_one_game() && count + parameters.len() == self.arity;
        let part = model
            .parts
            .first()
            .filter(|_| is_plain)
            .ok_or_else(wrong_count)?;
        let texts: Vec<_> = heaps.iter().map(u32::to_string).collect();
        let text = format!("{} [{}]", part.head(), texts.join(" "));
        let position = parse_with(&text, &Scripts::carried(self.sample.scripts()));
        Ok(position
            .map_err(|error| error.message)?
            .under(self.sample.convention))
    }

    /// The script of the sample, if it has one.
    pub fn program(&self) -> Option<&Program> {
        program_of(&self.sample)
    }

    /// The game's name with its convention, and its parameters unless they vary.
    pub fn title(&self) -> Msg {
        let sample = &self.sample;
        let script = sample
            .representative()
            .and_then(|part| part.abilities().scripted);
        sample.convention.qualify(match script {
            _ if !self.names.has_open_rule => sample.full_title(),
            Some(script) => msg!(
                "with-detail",
                name = sample.title(),
                detail = abridge(script.script_name(), LONGEST_NAME_IN_TITLE)
            ),
            None => sample.title(),
        })
    }
}

/// What `member` gives for numbers that are all 1 or, since some games need them to differ, for the
/// first run such as 1, 2, 3 that it takes. The error is that of the first try.
pub(super) fn find_sample<E>(
    arity: usize,
    member: impl Fn(&[u32]) -> Result<Position, E>,
) -> Result<Position, E> {
    member(&vec![1; arity]).or_else(|error| {
        (1..=LAST_SAMPLE_START)
            .find_map(|start| member(&run_from(start, arity)).ok())
            .ok_or(error)
    })
}

fn run_from(start: u32, length: usize) -> Vec<u32> {
    (start..).take(length).collect()
}

/// The script of the first part that has one.
pub(super) fn program_of(position: &Position) -> Option<&Program> {
    let scripted = position
        .parts
        .iter()
        .find_map(|part| part.abilities().scripted);
    scripted.map(|part| part.program())
}

/// `position` with other sizes, shared evenly among its parts.
fn resized(position: &Position, sizes: &[u32]) -> Result<Position, Msg> {
    let shares = sizes.chunks(sizes.len().div_ceil(position.parts.len()));
    let mut parts = Vec::with_capacity(position.parts.len());
    for (part, share) in position.parts.iter().zip(shares) {
        let part = part
            .abilities()
            .resizable
            .ok_or_else(|| msg!("table-numbers"))?;
        parts.push(part.resized(share)?);
    }
    Ok(Position {
        convention: position.convention,
        parts,
    })
}
