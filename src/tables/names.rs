//! What a family's numbers are called in the columns of a table, and in a guess.
//!
//! A blank can stand anywhere in the notation. So, as for the names of axes, each number is raised
//! by one to see which of a script's parameters or constants it is.

use std::ops::Range;

use super::Family;
use super::family::program_of;
use crate::rules::Position;
use crate::script::{Constant, Shape};

/// The name of the list in a guess, and the start of the names of its columns.
pub const LIST: &str = "h";
const LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// Where a number comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// It is the family's number with this index.
    Blank(usize),
    /// It is the same all over the table.
    Fixed(i64),
}

impl Source {
    /// Its value at the position with these numbers.
    pub fn at(self, numbers: &[u32]) -> i64 {
        match self {
            Self::Blank(index) => numbers[index].into(),
            Self::Fixed(number) => number,
        }
    }
}

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    Number(Source),
    List(Vec<Source>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Names {
    /// One for each number: `n`; `a` and `b`; or `h1`, `h2` and so on, after any of the rule's own.
    pub columns: Vec<String>,
    /// The indices of the numbers that make up the list `h`, which are the last ones.
    pub list: Option<Range<usize>>,
    /// All that a guess may use. Of two with one name, the later is meant.
    pub bindings: Vec<(String, Binding)>,
    /// How many numbers at the start belong to the rule. At least one is left over.
    pub parameters: usize,
    /// Whether some number belongs to the rule, so that the sample's rule is only one of many.
    pub has_open_rule: bool,
    /// The script's constants that vary, each after its index.
    constants: Vec<(usize, String)>,
}

impl Names {
    /// The last `heaps` numbers make up a list. Unasked, only more than two numbers do.
    pub(super) fn of(family: &Family, heaps: Option<usize>) -> Self {
        let arity = family.arity;
        let probe = Probe::of(family);
        let parameters = probe.parameter_count().min(arity - 1);
        let list = match heaps {
            Some(heaps) => Some(arity - heaps..arity),
            None => (arity > 2).then_some(parameters..arity),
        };
        let has_open_rule = (0..arity).any(|index| probe.changes_rule(index));
        let mut names = Self {
            list,
            parameters,
            has_open_rule,
            ..Self::default()
        };
        let letters = if arity == 1 {
            &["n"][..]
        } else {
            &LETTERS[..arity.min(LETTERS.len())]
        };
        // The later binding is meant, so a script's own names hide the letters only beyond two
        // numbers. Up to there the letters are the columns, which must keep their meaning.
        if arity > 2 {
            names.bind_in_order(letters);
        }
        names.bind_script(&probe);
        if arity <= 2 {
            names.bind_in_order(letters);
        }
        match names.list.clone() {
            Some(list) => names.bind_list(list),
            None => names.columns = letters.iter().map(|&letter| letter.to_owned()).collect(),
        }
        names
    }

    fn bind_in_order(&mut self, names: &[impl ToString]) {
        for (index, name) in names.iter().enumerate() {
            self.bindings
                .push((name.to_string(), Binding::Number(Source::Blank(index))));
        }
    }

    fn bind_list(&mut self, list: Range<usize>) {
        let mut columns = Vec::new();
        for index in 0..list.start {
            let is_free = |name: &&str| {
                !name.starts_with(LIST) && !["value", "outcome", "canonical"].contains(name)
            };
            let own_name = self.constant_at(index).filter(is_free);
            columns.push(own_name.map_or_else(|| format!("p{}", index + 1), str::to_owned));
        }
        columns.extend((1..=list.len()).map(|place| format!("{LIST}{place}")));
        let plain: Vec<_> = (1..=list.start).map(|place| format!("p{place}")).collect();
        self.bind_in_order(&plain);
        self.bind_in_order(&columns);
        self.bindings.push((
            LIST.to_owned(),
            Binding::List(list.map(Source::Blank).collect()),
        ));
        self.columns = columns;
    }

    fn bind_script(&mut self, probe: &Probe) {
        let Some(program) = probe.base.as_ref().and_then(program_of) else {
            return;
        };
        for (place, Constant { name, .. }) in program.settable.iter().enumerate() {
            let read =
                |position: &Position| Some(program_of(position)?.settable.get(place)?.number);
            let source = match probe.source_of(read) {
                Some(Source::Blank(index)) if self.constant_at(index).is_none() => {
                    self.constants.push((index, name.clone()));
                    Source::Blank(index)
                }
                Some(fixed @ Source::Fixed(_)) if self.constants.is_empty() => fixed,
                // It may follow from one that varies, so it is left to the script to work out.
                _ => continue,
            };
            self.bindings.push((name.clone(), Binding::Number(source)));
        }
        let count = probe
            .base
            .as_ref()
            .and_then(arguments_of)
            .map_or(0, <[i64]>::len);
        let sources = (0..count)
            .map(|place| probe.source_of(|position| arguments_of(position)?.get(place).copied()));
        let Some(sources) = sources.collect::<Option<Vec<_>>>().filter(|_| count > 0) else {
            return;
        };
        let bindings = match program.shape {
            Shape::List => vec![Binding::List(sources)],
            Shape::Fixed(_) => sources.into_iter().map(Binding::Number).collect(),
        };
        self.bindings
            .extend(program.parameters.iter().cloned().zip(bindings));
    }

    /// The script's constant that the number at `index` sets, if it sets one.
    pub fn constant_at(&self, index: usize) -> Option<&str> {
        let (_, name) = self.constants.iter().find(|(own, _)| *own == index)?;
        Some(name)
    }

    /// The index of the first number of the list, or the count of numbers if there is no list.
    pub fn list_start(&self) -> usize {
        self.list
            .as_ref()
            .map_or(self.columns.len(), |list| list.start)
    }

    /// What `name` means in a guess.
    pub fn meaning(&self, name: &str) -> Option<&Binding> {
        let (_, binding) = self.bindings.iter().rfind(|(own, _)| own == name)?;
        Some(binding)
    }

    /// What sentences call each number.
    pub fn in_sentences(&self) -> Vec<String> {
        if self.list.is_some() {
            self.columns.clone()
        } else {
            self.in_formulas()
        }
    }

    /// For the numbers that are in no list: how a formula that is found calls them. Beside a
    /// constant, the script's own letters say more than `a` and `b`. A longer name, or `x`, might
    /// mean something else in another language.
    pub fn in_formulas(&self) -> Vec<String> {
        let own_letter = |index: usize| {
            let wanted = Binding::Number(Source::Blank(index));
            let mut names = self.bindings.iter().map(|(name, _)| name.as_str());
            let is_letter = |name: &str| name.len() == 1 && ![LIST, "x", "a", "b"].contains(&name);
            let found = names.find(|name| is_letter(name) && self.meaning(name) == Some(&wanted));
            found.filter(|_| !self.constants.is_empty())
        };
        let plain = |index: usize| {
            if self.list.is_some() {
                format!("p{}", index + 1)
            } else {
                self.columns[index].clone()
            }
        };
        (0..self.list_start())
            .map(|index| own_letter(index).map_or_else(|| plain(index), str::to_owned))
            .collect()
    }
}

/// The numbers that the script is given, if only one part has a script.
fn arguments_of(position: &Position) -> Option<&[i64]> {
    let mut scripted = position
        .parts
        .iter()
        .filter_map(|part| part.abilities().scripted);
    let only = scripted.next()?;
    scripted.next().is_none().then(|| only.arguments())
}

/// The member whose numbers are all 1, and those in which one of them is 2.
struct Probe {
    base: Option<Position>,
    raised: Vec<Option<Position>>,
}

impl Probe {
    fn of(family: &Family) -> Self {
        let ones = vec![1; family.arity];
        let raise = |index: usize| {
            let mut numbers = ones.clone();
            numbers[index] = 2;
            family.member(&numbers).ok()
        };
        Self {
            base: family.member(&ones).ok(),
            raised: (0..family.arity).map(raise).collect(),
        }
    }

    /// How many numbers at the start belong to the rule, as the first does in `bash(_) _ _`.
    fn parameter_count(&self) -> usize {
        (0..self.raised.len())
            .take_while(|&index| self.changes_rule(index))
            .count()
    }

    fn changes_rule(&self, index: usize) -> bool {
        let (Some(base), Some(raised)) = (&self.base, &self.raised[index]) else {
            return false;
        };
        let mut pairs = base.parts.iter().zip(&raised.parts);
        pairs.any(|(before, after)| !before.has_rule_of(after))
    }

    /// Where the number that `read` finds in a position comes from, if that is plain.
    fn source_of(&self, read: impl Fn(&Position) -> Option<i64>) -> Option<Source> {
        let base = read(self.base.as_ref()?)?;
        let raised = |index: usize| self.raised[index].as_ref().and_then(&read);
        match (0..self.raised.len()).find(|&index| raised(index) != Some(base)) {
            None => Some(Source::Fixed(base)),
            Some(index) => (base == 1 && raised(index) == Some(2)).then_some(Source::Blank(index)),
        }
    }
}
