//! The board of a scripted game: a row of stones for each number, and buttons for the options that
//! no click on a stone could mean.

use std::borrow::Cow;
use std::time::Duration;

use emath::pos2;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::script::Numbers;
use super::{Custom, FIRST_BATCH, parts_under};
use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Spot, pieces};
use crate::games::common::heap::picked_amount;
use crate::math::Player;
use crate::rules::{Appearance, Board, Numbered, Part, Pick, Rules, Scripted};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, Limits};

const MOST_BUTTONS: usize = 48;
/// More buttons than this get wider lines.
const FEW_BUTTONS: usize = 8;
/// Where a line of buttons ends, unless the stones reach further.
const NARROW_LINE: f32 = 8.0;
const WIDE_LINE: f32 = 12.0;
/// From the bottom of the stones to the middle of the first line of buttons.
const BUTTON_DROP: f32 = 0.5;
/// How far a typed amount is looked for among the options.
const MOST_TYPED: usize = 200_000;
const TYPED_TIME: Duration = Duration::from_secs(10);

/// A move that only makes one number smaller.
#[derive(PartialEq)]
struct Take {
    row: u32,
    amount: i64,
}

impl Board for Custom {
    fn draw(&self, appearance: &Appearance) -> Figure {
        // A thumbnail offers no moves, so the script need not run.
        if appearance.thumbnail {
            return self.draw_rows(appearance, &[]);
        }
        let listed = self.listed();
        let mut figure = self.draw_rows(appearance, &listed);
        if !appearance.editing {
            self.add_buttons(&mut figure, &listed);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let option = match *pick {
            Pick::Spot(Spot::Take(index)) => self.listed().get(index as usize).cloned(),
            _ => self.option_by_taking(pick)?,
        };
        match option {
            Some(option) => Ok(parts_under(&self.script, &option).collect()),
            None if self.is_prepared() => Err(msg!("illegal-custom")),
            None => Err(msg!("script-pending")),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let left: Numbers = option
            .iter()
            .filter_map(Part::downcast::<Self>)
            .flat_map(|part| part.numbers.clone())
            .collect();
        let spots = self.spot_of(&left).into_iter().collect();
        (self.move_in_words(&left), spots)
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let Spot::Stone { row, index } = spot else {
            return None;
        };
        let size = self.numbers.get(row as usize)?.to_u32()?;
        let mut numbers = self.numbers.clone();
        numbers[row as usize] = stones::size_after_edit(size, index).into();
        Some(Part::new(Self::new(&self.script, numbers)))
    }
}

impl Custom {
    /// The options that the board knows. Until the part is prepared, they are those that can be had
    /// at once.
    fn listed(&self) -> Cow<'_, [Numbers]> {
        if self.prepare(&Budget::brief()).is_ok()
            && let Some(listed) = self.listed.get()
        {
            return Cow::Borrowed(listed);
        }
        let first_few = self.first_options(FIRST_BATCH, &Budget::brief());
        Cow::Owned(first_few.unwrap_or_default())
    }

    /// `None` unless the option only makes one number smaller.
    fn as_take(&self, option: &[i64]) -> Option<Take> {
        if option.len() != self.numbers.len() {
            return None;
        }
        let mut changes = (0..)
            .zip(self.numbers.iter().zip(option))
            .filter(|(_, (before, after))| before != after);
        let (row, (before, after)) = changes.next()?;
        if after > before || changes.next().is_some() {
            return None;
        }
        Some(Take {
            row,
            amount: before - after,
        })
    }

    /// The first few options that are no plain take, each after its index in `listed`.
    fn options_with_buttons<'a>(
        &'a self,
        listed: &'a [Numbers],
    ) -> impl Iterator<Item = (u64, &'a Numbers)> {
        (0..)
            .zip(listed)
            .filter(move |(_, option)| self.as_take(option).is_none())
            .take(MOST_BUTTONS)
    }

    fn draw_rows(&self, appearance: &Appearance, listed: &[Numbers]) -> Figure {
        let sizes = self.numbers();
        let start_sizes = appearance.start(self).numbers();
        let takes: Vec<_> = listed
            .iter()
            .filter_map(|option| self.as_take(option))
            .collect();
        let lengths: Vec<u32> = start_sizes.iter().map(stones::row_length).collect();
        let mut figure = Figure::default();
        for (row, (size, start_size)) in (0..).zip(sizes.iter().zip(&start_sizes)) {
            let row_of_stones = RowOfStones {
                room: appearance.room.shared_by(&lengths),
                ..appearance.row_of_stones(row, size, start_size)
            };
            let mut heap = row_of_stones.draw();
            if !appearance.editing {
                self.unname_illegal_stones(&mut heap, row, &takes);
            }
            figure.insert(pos2(0.0, figure.size.y), heap);
        }
        figure
    }

    /// The named areas of a board must be its legal moves.
    fn unname_illegal_stones(&self, heap: &mut Figure, row: u32, takes: &[Take]) {
        for area in &mut heap.areas {
            let Spot::Stone { index, .. } = area.mark.spot else {
                continue;
            };
            let amount = self.numbers[row as usize] - i64::from(index);
            if area.name.is_some() && !takes.contains(&Take { row, amount }) {
                area.name = None;
            }
        }
    }

    fn add_buttons(&self, figure: &mut Figure, listed: &[Numbers]) {
        let mut buttons = Vec::new();
        for (index, option) in self.options_with_buttons(listed) {
            let text = self.option_text(option);
            buttons.push((text, Spot::Take(index), self.move_in_words(option)));
        }
        if buttons.is_empty() {
            return;
        }
        let line_end = if buttons.len() > FEW_BUTTONS {
            WIDE_LINE
        } else {
            NARROW_LINE
        };
        let start = pos2(stones::COUNT_WIDTH, figure.size.y + BUTTON_DROP);
        let right = figure.size.x.max(line_end);
        pieces::add_buttons(figure, start, right, buttons.into_iter());
    }

    /// What a click on a stone, or a typed amount, leaves. `None` if that is no option.
    fn option_by_taking(&self, pick: &Pick) -> Result<Option<Numbers>, Msg> {
        let row = match pick.row() {
            Some(row) if (row as usize) < self.numbers.len() => row as usize,
            _ => return Ok(None),
        };
        let amount = picked_amount(pick, &self.numbers()[row])?;
        let mut option = self.numbers.clone();
        option[row] -= amount.to_i64().unwrap_or(0);
        let is_typed = matches!(pick, Pick::Amount(..));
        let mut is_legal = self.listed().contains(&option);
        if is_typed && !is_legal {
            is_legal = self.search_for(&option).map_err(|halt| halt.cause())?;
        }
        Ok(is_legal.then_some(option))
    }

    /// Whether a longer run of the script than the board's own finds `option`.
    fn search_for(&self, option: &Numbers) -> Result<bool, Halt> {
        let budget = Budget::new(Limits {
            time: Some(TYPED_TIME),
            ..Limits::default()
        });
        Ok(self.first_options(MOST_TYPED, &budget)?.contains(option))
    }

    /// The stones or the button that stand for an option, if the board has any for it.
    fn spot_of(&self, option: &Numbers) -> Option<Spot> {
        if let Some(Take { row, .. }) = self.as_take(option) {
            let left = BigUint::from(option[row as usize].unsigned_abs());
            let sizes = self.numbers();
            return Some(stones::spot_for_range(row, &left, &sizes[row as usize]));
        }
        let listed = self.listed();
        let mut buttons = self.options_with_buttons(&listed);
        let (index, _) = buttons.find(|&(_, other)| other == option)?;
        Some(Spot::Take(index))
    }

    /// "3 + 4", or "(1, 2) + (3, 2)".
    fn option_text(&self, option: &[i64]) -> Msg {
        Msg::between(" + ", option.chunks(self.script.arity).map(part_text))
    }

    fn move_in_words(&self, option: &[i64]) -> Msg {
        match self.as_take(option) {
            Some(take) if self.is_heap() => msg!("take", n = take.amount),
            _ => msg!("move-to", left = self.option_text(option)),
        }
    }
}

/// "3", or "(1, 2)".
fn part_text(numbers: &[i64]) -> String {
    if let [heap] = numbers {
        return heap.to_string();
    }
    let texts: Vec<_> = numbers.iter().map(i64::to_string).collect();
    format!("({})", texts.join(", "))
}
