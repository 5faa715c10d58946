//! A game whose moves the user has written as a script.

mod scripts;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use emath::pos2;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use scripts::Numbers;
pub use scripts::{Script, Scripts};

use super::common::heap::picked_amount;
use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Spot, pieces};
use crate::math::Player;
use crate::notation::ErrorCode;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, Numbered, Part, Pick, Resizable, Rules, Scripted, Visitor,
};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt, Limits};

/// Scripts to start from, each with its name.
pub const EXAMPLES: [(&str, &str); 4] = [
    (
        "half",
        "fn moves(n) {\n    for k in 1..=n / 2 {\n        leave(n - k);\n    }\n}\n",
    ),
    (
        "powers",
        "fn moves(n) {\n    let k = 1;\n    while k <= n {\n        leave(n - k);\n        k *= 2;\n    }\n}\n",
    ),
    (
        "factors",
        "fn moves(n) {\n    for d in 2..=isqrt(n) {\n        if n % d == 0 {\n            split(d, n / d);\n        }\n    }\n}\n",
    ),
    (
        "knight",
        "fn moves(a, b) {\n    if a >= 2 && b >= 1 {\n        leave(a - 2, b - 1);\n    }\n    if a >= 1 && b >= 2 {\n        leave(a - 1, b - 2);\n    }\n}\n",
    ),
];

/// The board knows this many options, and has buttons for the first few that are no plain take.
const MOST_LISTED: usize = 400;
const MOST_BUTTONS: usize = 48;
/// Enough options to see that there is a move.
const FIRST_BATCH: usize = 4;
/// How far a typed amount is looked for among the options.
const MOST_TYPED: usize = 200_000;
const TYPED_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
struct Custom {
    script: Arc<Script>,
    numbers: Numbers,
    listed: OnceLock<Arc<[Numbers]>>,
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers && self.script == other.script
    }
}

impl Eq for Custom {}

impl std::hash::Hash for Custom {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (&self.script, &self.numbers).hash(state);
    }
}

pub const NAMES: [&str; 3] = ["rule", "规则", "自定义规则"];

/// `rule(name)`, with the name in quotes where it needs them.
pub fn head(name: &str) -> String {
    let plain = !name.contains([')', '）'])
        && name.trim() == name
        && !name.starts_with(['"', '\'', '“', '‘']);
    let quote = if plain {
        ""
    } else if name.contains('"') {
        "'"
    } else {
        "\""
    };
    format!("rule({quote}{name}{quote})")
}

/// The name in brackets, as it was typed, and where it starts.
pub fn read_name<'a>(reader: &mut Reader<'a>) -> Parsed<(usize, &'a str)> {
    reader.open_parameters("rule(half.rhai) 10")?;
    let quote = ['"', '\''].into_iter().find(|&quote| reader.eat(quote));
    let (start, rest) = (reader.at, reader.rest());
    reader.take_while(|character| character != quote.unwrap_or(')'));
    let name = &rest[..reader.at - start];
    quote
        .into_iter()
        .chain([')'])
        .try_for_each(|symbol| reader.expect(symbol))?;
    Ok((start, if quote.is_some() { name } else { name.trim() }))
}

pub fn read(reader: &mut Reader, scripts: &Scripts) -> Parsed<Vec<Part>> {
    let (start, name) = read_name(reader)?;
    let script = scripts
        .get(name)
        .map_err(|(code, cause)| reader.error(start, code, cause))?;
    let typed = reader.numbers(NumberSize::Machine)?;
    if script.arity > 1 && typed.len() != script.arity {
        let example = format!("{}{}", head(&abridge(name, 30)), " 5".repeat(script.arity));
        let at = typed.get(script.arity).map_or(reader.at, |&(at, _)| at);
        return Err(reader.error(
            at,
            ErrorCode::WrongCount,
            msg!(
                "wrong-count",
                wanted = script.arity,
                found = typed.len(),
                example
            ),
        ));
    }
    let numbers: Numbers = typed
        .iter()
        .filter_map(|(_, number)| number.to_i64())
        .collect();
    Ok(Custom {
        script,
        numbers: Numbers::new(),
        listed: OnceLock::new(),
    }
    .parts(&numbers)
    .collect())
}

impl Custom {
    fn parts(&self, numbers: &[i64]) -> impl Iterator<Item = Part> {
        numbers.chunks(self.script.arity).map(|numbers| {
            Part::new(Self {
                script: self.script.clone(),
                numbers: numbers.into(),
                listed: OnceLock::new(),
            })
        })
    }

    fn first_options(&self, most: usize, budget: &Budget) -> Result<Vec<Numbers>, Halt> {
        if let Some(listed) = self
            .listed
            .get()
            .filter(|listed| most <= listed.len() || listed.len() < MOST_LISTED)
        {
            return Ok(listed[..most.min(listed.len())].to_vec());
        }
        let position = || Msg::Raw(abridge(&format!("{} {}", self.head(), self.body()), 80));
        self.script.options(&self.numbers, most, budget, position)
    }

    /// The options that the board knows. Until the part is prepared, they are those that can be had at once.
    fn listed(&self) -> Cow<'_, [Numbers]> {
        match self.prepare(&Budget::brief()).ok().and(self.listed.get()) {
            Some(listed) => Cow::Borrowed(listed),
            None => Cow::Owned(
                self.first_options(FIRST_BATCH, &Budget::brief())
                    .unwrap_or_default(),
            ),
        }
    }

    /// The row and amount, if the option only makes one number smaller.
    fn take(&self, option: &[i64]) -> Option<(u32, i64)> {
        let changed = (0..)
            .zip(self.numbers.iter().zip(option))
            .filter(|(_, (before, after))| before != after);
        let [(row, (before, after))] = changed.collect::<Vec<_>>()[..] else {
            return None;
        };
        (option.len() == self.numbers.len() && after < before).then_some((row, before - after))
    }

    fn written(&self, option: &[i64]) -> Msg {
        let part = |numbers: &[i64]| {
            if let [one] = numbers {
                one.to_string()
            } else {
                format!(
                    "({})",
                    numbers
                        .iter()
                        .map(i64::to_string)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
        };
        Msg::between(" + ", option.chunks(self.script.arity).map(part))
    }

    fn words(&self, option: &[i64]) -> Msg {
        match self.take(option) {
            Some((_, n)) if self.is_heap() => msg!("take", n),
            _ => msg!("move-to", left = self.written(option)),
        }
    }
}

impl Rules for Custom {
    fn head(&self) -> String {
        head(&self.script.name)
    }

    fn body(&self) -> String {
        self.numbers
            .iter()
            .map(i64::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-custom")
    }

    fn detail(&self) -> Option<Msg> {
        Some(Msg::Raw(abridge(&self.script.name, 24)))
    }

    fn rule(&self) -> Msg {
        msg!("rule-custom", name = abridge(&self.script.name, 40))
    }

    /// A script cannot be paused, so it is run again for more options when the visitor still wants them.
    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        const BYTES: usize = 160;
        let mut done = 0;
        let mut most = if self.listed.get().is_some() {
            MOST_LISTED
        } else {
            FIRST_BATCH
        };
        loop {
            visitor.budget.hold(most.saturating_mul(BYTES))?;
            let flow = self
                .first_options(most, visitor.budget)
                .and_then(|options| {
                    options
                        .iter()
                        .skip(done)
                        .try_for_each(|option| {
                            visitor
                                .offer(&self.parts(option).collect::<smallvec::SmallVec<[_; 4]>>())
                        })
                        .map(|()| options.len())
                });
            visitor.budget.release(most.saturating_mul(BYTES));
            if flow? < most {
                return Ok(());
            }
            (done, most) = (most, (8 * most).max(1 << 12));
        }
    }

    fn is_heap(&self) -> bool {
        self.script.arity == 1
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            numbered: Some(self),
            resizable: Some(self),
            scripted: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.script.name == other.script.name
    }
}

impl Numbered for Custom {
    fn numbers(&self) -> Vec<BigUint> {
        self.numbers
            .iter()
            .map(|number| number.unsigned_abs().into())
            .collect()
    }
}

impl Resizable for Custom {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(Part::new(Self {
            script: self.script.clone(),
            numbers: sizes.iter().map(|&size| i64::from(size)).collect(),
            listed: OnceLock::new(),
        }))
    }
}

impl Scripted for Custom {
    fn script_name(&self) -> &str {
        &self.script.name
    }

    fn script_text(&self) -> &str {
        &self.script.source
    }

    fn prepare(&self, budget: &Budget) -> Flow {
        if self.listed.get().is_none() {
            let options = self.first_options(MOST_LISTED, budget)?;
            self.listed.get_or_init(|| options.into());
        }
        Ok(())
    }
}

impl Board for Custom {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (mut figure, starts) = (Figure::default(), appearance.start(self).numbers());
        let listed = self.listed();
        let takes: Vec<_> = listed
            .iter()
            .filter_map(|option| self.take(option))
            .collect();
        for (row, (size, start)) in (0..).zip(self.numbers().iter().zip(&starts)) {
            let mut heap = RowOfStones {
                row,
                size,
                start_size: start,
                grouping: None,
                crowded: appearance.crowded || starts.len() > 1,
                editing: appearance.editing,
            }
            .draw();
            for area in heap.areas.iter_mut().filter(|_| !appearance.editing) {
                let Spot::Stone { index, .. } = area.mark.spot else {
                    continue;
                };
                area.name.take_if(|_| {
                    !takes.contains(&(row, self.numbers[row as usize] - i64::from(index)))
                });
            }
            figure.insert(pos2(0.0, figure.size.y), heap);
        }
        let others = (0..)
            .zip(listed.iter())
            .filter(|(_, option)| !appearance.editing && self.take(option).is_none());
        let buttons: Vec<_> = others
            .take(MOST_BUTTONS)
            .map(|(index, option)| (self.written(option), Spot::Take(index), self.words(option)))
            .collect();
        if !buttons.is_empty() {
            let (corner, right) = (
                pos2(stones::COUNT_WIDTH, figure.size.y + 0.5),
                figure
                    .size
                    .x
                    .max(if buttons.len() > 8 { 12.0 } else { 8.0 }),
            );
            pieces::add_buttons(&mut figure, corner, right, buttons.into_iter());
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let option = match *pick {
            Pick::Spot(Spot::Take(index)) => self.listed().get(index as usize).cloned(),
            Pick::Spot(Spot::Stone { row, .. }) | Pick::Amount(row, _)
                if (row as usize) < self.numbers.len() =>
            {
                let mut option = self.numbers.clone();
                option[row as usize] -= picked_amount(pick, &self.numbers()[row as usize])?
                    .to_i64()
                    .unwrap_or(0);
                let is_later = || {
                    let budget = Budget::new(Limits {
                        time: Some(TYPED_TIME),
                        ..Limits::default()
                    });
                    self.first_options(MOST_TYPED, &budget)
                        .is_ok_and(|all| all.contains(&option))
                };
                (self.listed().contains(&option) || matches!(pick, Pick::Amount(..)) && is_later())
                    .then_some(option)
            }
            _ => None,
        };
        let refusal = || {
            if self.listed.get().is_some() {
                msg!("illegal-custom")
            } else {
                msg!("script-pending")
            }
        };
        option
            .map(|option| self.parts(&option).collect())
            .ok_or_else(refusal)
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let left: Numbers = option
            .iter()
            .filter_map(Part::downcast::<Self>)
            .flat_map(|part| part.numbers.clone())
            .collect();
        let spot = match self.take(&left) {
            Some((row, _)) => Some(stones::spot_for_range(
                row,
                &left[row as usize].unsigned_abs().into(),
                &self.numbers()[row as usize],
            )),
            None => {
                let listed = self.listed();
                let mut buttons = (0..)
                    .zip(listed.iter())
                    .filter(|(_, option)| self.take(option).is_none())
                    .take(MOST_BUTTONS);
                buttons
                    .find(|(_, option)| **option == left)
                    .map(|(index, _)| Spot::Take(index))
            }
        };
        (self.words(&left), spot.into_iter().collect())
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let (Spot::Stone { row, index }, mut numbers) = (spot, self.numbers.clone()) else {
            return None;
        };
        numbers[row as usize] =
            stones::size_after_edit(self.numbers.get(row as usize)?.to_u32()?, index).into();
        self.parts(&numbers).next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::analyse;
    use crate::games::parse_with;
    use crate::text::Lang;

    /// The value, or the English cause of the failure.
    fn solved(source: &str, numbers: &str) -> String {
        let scripts = Scripts::carried([("my_rule".to_owned(), source.to_owned())].into());
        match parse_with(&format!("rule(my_rule) {numbers}"), &scripts)
            .map(|position| analyse(&position, &Budget::new(Limits::default())))
        {
            Err(error) => error.message.say(Lang::En),
            Ok(analysis) => match &analysis.outcome {
                Err(Halt::Rule(cause)) => cause.say(Lang::En),
                _ => analysis.value_text().unwrap_or_default(),
            },
        }
    }

    #[test]
    fn a_script_is_a_game_like_any_other() {
        assert_eq!(solved(EXAMPLES[0].1, "10 21 + nim 3"), "*3");
        assert_eq!(solved(EXAMPLES[1].1, "100"), "*");
        assert_eq!(solved(EXAMPLES[2].1, "16"), "*");
        assert_eq!(
            solved(
                "fn moves(a, b) { for k in 1..a { split([k, b], [a - k, b]); } }",
                "4 9"
            ),
            "*"
        );
        assert_eq!(
            solved("fn moves（n） { if n > 0 { leave(n - 1)； } }", "50001"),
            "*"
        );
    }

    #[test]
    fn a_script_that_goes_wrong_is_stopped_and_the_cause_is_named() {
        for (source, cause) in [
            ("fn moves(n) { loop { } }", "ten million"),
            (
                "fn moves(n) { loop { try { if n > 0 { leave(0); } } catch { } } }",
                "ten million",
            ),
            (
                "fn moves(n) { leave(if n == 5 { 4 } else { 5 }); }",
                "returns",
            ),
            ("fn moves(n) { leave(n - 2); }", "rule(my_rule) 1"),
            ("fn moves(n) {\n  leave(n / 0);\n}", "Line 2"),
            ("fn moves(n) {\n\n  leave(m);\n}", "“m”"),
            ("fn moves(n) { moves(n); }", "deep"),
            ("fn moves(n) { let a = [1]; loop { a += a; } }", "memory"),
            (
                "fn hoard(a) { let b = a; let c = a; hoard(a) } fn moves(n) { let a = []; a.pad(190000, 0); hoard(a); }",
                "memory",
            ),
            ("fn moves(n) { sleep(9); }", "sleep"),
            ("fn moves(n) { eval(\"1\"); }", "eval"),
            ("import \"a\"; fn moves(n) { }", "import"),
            ("fn moves(n) { leave(true); }", "whole numbers"),
            ("fn moves(n) { split([1, 2], 3); }", "split"),
            ("fn moves(n) { if n > 0 { leave(0); }", "}"),
            ("fn other(n) { }", "moves"),
        ] {
            let said = solved(source, "5");
            assert!(said.contains(cause), "{source}: {said}");
        }
    }

    #[test]
    fn a_script_never_runs_while_the_window_waits() {
        let scripts = Scripts::carried([("half".to_owned(), EXAMPLES[0].1.to_owned())].into());
        let position = parse_with("rule(half) 10^18", &scripts).unwrap();
        let budget = Budget::new(Limits::default());
        let while_drawing = || {
            let _frame = crate::work::FrameGuard::begin();
            position
                .first_moves(Player::Left, MOST_LISTED, &budget)
                .map(|moves| moves.len())
        };
        assert_eq!(while_drawing(), Err(Halt::Allowance));
        position.prepare(&budget).unwrap();
        assert_eq!(while_drawing(), Ok(MOST_LISTED));
    }

    #[test]
    fn a_script_is_not_blamed_for_another_threads_memory() {
        let arrays: String = (0..16)
            .map(|n| format!("let a{n} = []; a{n}.pad(190000, 0); "))
            .collect();
        let source = format!("fn moves(n) {{ {arrays} if n > 0 {{ leave(n - 1); }} }}");
        std::thread::scope(|scope| {
            let solvers = [(); 3].map(|()| scope.spawn(|| solved(&source, "3")));
            assert_eq!(solvers.map(|solver| solver.join().unwrap()), ["*"; 3]);
        });
    }

    #[test]
    fn only_what_is_typed_reads_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Half (1).rhai");
        std::fs::write(&path, EXAMPLES[0].1).unwrap();
        let text = format!("{} 10", head(&path.to_string_lossy()));
        assert_eq!(
            parse_with(&text, &Scripts::default()).unwrap_err().code,
            ErrorCode::UnknownRule
        );
        assert_eq!(
            parse_with(&text, &Scripts::default().or_from_disk())
                .unwrap()
                .to_string(),
            text
        );
    }
}
