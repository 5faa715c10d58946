//! The strip of P and N under the board of a one-heap game, which follows the heap.

use std::ops::RangeInclusive;
use std::time::Duration;

use egui::Ui;

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::charts::outline_cell;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::figure::cells::{self, CellLabel};
use crate::play::Match;
use crate::rules::Position;
use crate::tables::{Family, Survey};
use crate::text::msg;
use crate::work::{Halt, Job};

const CELL_WIDTH: f32 = 33.0;
/// The numbers of a larger heap would not fit under their cells, so its strip stays at the start.
const LARGEST_FOLLOWED: u32 = 9_999;
const TIME_ALLOWED: Duration = Duration::from_secs(3);

/// The outcomes of the heaps near the one on the board.
pub struct OutcomeStrip {
    /// `None` before it is first shown.
    stretch: Option<Stretch>,
    board: BoardWidget,
}

/// Some consecutive heaps of one game, and the search for their outcomes.
struct Stretch {
    family: Family,
    numbers: RangeInclusive<u32>,
    job: Job<Result<Vec<Option<CellLabel>>, Halt>>,
}

impl Default for OutcomeStrip {
    fn default() -> Self {
        Self {
            stretch: None,
            board: BoardWidget::named(msg!("series-p")),
        }
    }
}

impl OutcomeStrip {
    pub const HEIGHT: f32 = 64.0;

    /// Fills `ui`. Returns a position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        survey: &Survey,
        game: &Match,
    ) -> Option<Position> {
        let current = survey.place_of(&game.now().position);
        // A heap that has been split has no cell, so the strip stays where it began.
        let followed = current.or_else(|| survey.place_of(&game.start().position));
        let count = (ui.available_width() / CELL_WIDTH) as u32;
        let numbers = numbers_around(followed.map(|(heap, _)| heap), survey.family.first, count);
        let stretch = Stretch::kept(&mut self.stretch, survey, numbers);

        keep_polling(ui.ctx(), stretch.job.result().is_none());
        let labels = match stretch.job.result() {
            None => vec![None; stretch.numbers.clone().count()],
            Some(Ok(labels)) => labels.clone(),
            Some(Err(halt)) => {
                if wants_another_try(ui, cx, halt) {
                    self.stretch = None;
                }
                return None;
            }
        };
        let mut figure = cells::strip(*stretch.numbers.start(), &labels, labels.len() as u32);
        if current.is_none() && game.cursor() > 0 {
            show_caption(ui, cx);
        }
        let frame = layout::fill(ui, 0.0).shrink(gap::HAIR);
        // A click opens another position, which must not end a game by accident.
        let is_live = game.plies().len() == 1 && !game.awaits_computer();
        let touch = self.board.sense(ui, cx, frame, &figure, is_live);
        if let Some(place) = current {
            outline_cell(&mut figure, place);
        }
        self.board.paint_still(ui, cx, figure, &touch);
        survey.position(touch.picked?.cell()?)
    }
}

/// Where a move limits the next, a heap may have another outcome in mid-game than its cell shows.
fn show_caption(ui: &mut Ui, cx: &mut Cx) {
    let words = Words::of(cx, &msg!("strip-of-openings")).aside();
    let caption = words.size(text::TINY).tight().centred();
    ui.spacing_mut().item_spacing.y = 0.0;
    caption.lay_out(ui, cx, ui.available_width()).place(ui, cx);
}

/// Says why there is no strip. Returns whether the user wants another search.
fn wants_another_try(ui: &mut Ui, cx: &Cx, halt: &Halt) -> bool {
    layout::from_right(ui, |ui| {
        let again = button(msg!("search-again")).quiet().show(ui, cx);
        layout::from_left(ui, |ui| widgets::aside(ui, cx, &msg!("no-strip")));
        again.on_hover_text(cx.say(&halt.cause())).clicked()
    })
}

impl Stretch {
    /// The stretch in `slot`, which is started afresh if it is not the one that is wanted.
    fn kept<'a>(
        slot: &'a mut Option<Self>,
        survey: &Survey,
        numbers: RangeInclusive<u32>,
    ) -> &'a Self {
        let is_stale =
            |stretch: &Self| stretch.family != survey.family || stretch.numbers != numbers;
        if slot.as_ref().is_some_and(is_stale) {
            *slot = None;
        }
        slot.get_or_insert_with(|| {
            let survey = survey.clone();
            Self {
                family: survey.family.clone(),
                numbers: numbers.clone(),
                job: Job::timed(Some(TIME_ALLOWED), move |budget| {
                    survey.outcomes_at(numbers, budget)
                }),
            }
        })
    }
}

/// About `count` numbers from `first` on, with `heap` among them and, since play goes down, at
/// least half of them below it. They move by half their length, so that the strip mostly stays put.
fn numbers_around(heap: Option<u32>, first: u32, count: u32) -> RangeInclusive<u32> {
    let half = (count / 2).max(1);
    let heap = heap
        .filter(|&heap| heap <= LARGEST_FOLLOWED)
        .unwrap_or(first);
    let start = first + (heap.saturating_sub(first) / half).saturating_sub(1) * half;
    start..=start + 2 * half - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strip_holds_the_heap_and_the_heaps_just_below_it() {
        for heap in 1..200 {
            let numbers = numbers_around(Some(heap), 1, 21);
            assert!(numbers.contains(&heap));
            assert!(numbers.contains(&heap.saturating_sub(10).max(1)));
            assert_eq!(numbers.count(), 20);
        }
        assert_eq!(numbers_around(Some(u32::MAX), 0, 20), 0..=19);
    }
}
