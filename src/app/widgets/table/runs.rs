//! The runs of equal outcomes. A table of one number lists them. Any other has a bar for each line
//! of a layer, beside that line's period.

use egui::{Align, Painter, Rect, Ui, pos2, vec2};

use super::cells::{SheetCells, TINY_DIGIT_WIDTH};
use super::paging::Paging;
use super::pills::{self, paint_pill};
use super::run::TableRun;
use super::slot_grid::{GridStart, SlotGrid};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, SCROLL_BAR_ROOM, gap, text};
use crate::app::style;
use crate::app::widgets::{self, keep_polling, layout, paint};
use crate::figure::Ink;
use crate::math::{Outcome, Period};
use crate::tables::{Line, Run, Sheet};
use crate::text::{Msg, msg};
use crate::work::Job;

const MOST_LINES: u64 = 2100;
/// A bar with more has no room for them, and ends there.
const MOST_RUNS_IN_BAR: usize = 400;
const LINE_HEIGHT: f32 = 30.0;
const BAR_MARGIN: f32 = 4.0;

/// What there is to show of one line.
struct LineSummary {
    /// Of its first position, in the sheet.
    index: u64,
    runs: Vec<Run>,
    period: Option<Period>,
}

/// Which lines are summed up.
#[derive(Clone, Copy, PartialEq, Eq)]
struct LineChoice {
    layer: u64,
    /// The number that changes along them: 0 or 1.
    axis: usize,
}

#[derive(Default)]
pub struct RunList {
    /// Whether a line has a fixed second number, and not a fixed first.
    fixes_second: bool,
    summaries: Option<(LineChoice, Job<Option<Vec<LineSummary>>>)>,
}

impl RunList {
    /// Fills `ui`. Returns the index that the user selects: the first of a run, or of a line.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        run: &TableRun,
        cells: SheetCells,
        paging: &mut Paging,
    ) -> Option<u64> {
        layout::row(ui, QUIET_HEIGHT, |ui| self.show_heading(ui, cx, cells));
        let choice = LineChoice {
            layer: cells.layer,
            axis: usize::from(cells.is_grid() && !self.fixes_second),
        };
        if self
            .summaries
            .as_ref()
            .is_none_or(|(known, _)| *known != choice)
        {
            let job = run.study(None, move |sheet, _| Some(summarise(sheet, choice)));
            self.summaries = job.map(|job| (choice, job));
        }
        let (_, job) = self.summaries.as_ref()?;
        keep_polling(ui.ctx(), job.result().is_none());
        let lines = job.result()?.as_ref()?;
        if cells.is_grid() {
            Bars::new(ui, cx, cells, lines, choice.axis).show(ui, paging)
        } else {
            show_pills(ui, cx, cells, &lines.first()?.runs, paging)
        }
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &Cx, cells: SheetCells) {
        if let [first, second, ..] = &cells.sheet.extent.family.names.in_sentences()[..] {
            let choices = [
                (msg!("line-for-each", name = first), false),
                (msg!("line-for-each", name = second), true),
            ];
            widgets::choices(ui, cx, &mut self.fixes_second, choices);
            widgets::aside(ui, cx, &msg!("lines-help"));
        } else {
            widgets::aside(ui, cx, &msg!("runs-help"));
        }
    }
}

fn summarise(sheet: &Sheet, LineChoice { layer, axis }: LineChoice) -> Vec<LineSummary> {
    let extent = &sheet.extent;
    let fixed = 1 - axis;
    let starts = (0..extent.side(fixed).min(MOST_LINES))
        .map(|step| layer + step * extent.count_from(fixed + 1));
    let summary = |index: u64| {
        let line = Line::through(sheet, index, axis);
        LineSummary {
            index,
            runs: line.runs(),
            period: line.period(),
        }
    };
    starts.map(summary).collect()
}

/// "N 4–7 (4)", or "P 8".
fn run_name(run: &Run) -> String {
    let letter = run.outcome.letter();
    match run.length() {
        1 => format!("{letter} {}", run.numbers.start()),
        length => format!(
            "{letter} {}–{} ({length})",
            run.numbers.start(),
            run.numbers.end()
        ),
    }
}

fn show_pills(
    ui: &mut Ui,
    cx: &Cx,
    cells: SheetCells,
    runs: &[Run],
    paging: &mut Paging,
) -> Option<u64> {
    let last = cells.last_number();
    let longest = run_name(&Run {
        outcome: Outcome::N,
        numbers: last / 2..=last,
    })
    .chars()
    .count();
    let index_in = |slot: usize| cells.sheet.extent.index(&[*runs[slot].numbers.start()]);
    let is_selected = |slot: usize| cells.selected == index_in(slot);
    let paint_slot = |painter: &Painter, slot: usize, room: Rect| {
        paint_pill(
            painter,
            cx,
            room,
            runs[slot].outcome,
            &run_name(&runs[slot]),
        );
    };
    index_in(pills::grid(ui, runs.len(), longest).show(ui, cx, paging, is_selected, paint_slot)?)
}

/// The lines of a layer, each as its name, its bar and its period.
struct Bars<'a> {
    cx: &'a Cx,
    cells: SheetCells<'a>,
    lines: &'a [LineSummary],
    axis: usize,
    name_width: f32,
    period_width: f32,
}

impl<'a> Bars<'a> {
    fn new(
        ui: &Ui,
        cx: &'a Cx,
        cells: SheetCells<'a>,
        lines: &'a [LineSummary],
        axis: usize,
    ) -> Self {
        let mut bars = Self {
            cx,
            cells,
            lines,
            axis,
            name_width: 0.0,
            period_width: 0.0,
        };
        let width = |text: String| {
            paint::width(ui.painter(), &text, style::regular(text::TINY)) + gap::MEDIUM
        };
        bars.name_width = lines.last().map_or(0.0, |line| width(bars.name(line)));
        // Only one period is measured: the one with the most parts, and then the largest numbers.
        let periods = lines.iter().map(|line| line.period);
        let longest = periods.max_by_key(|period| {
            period.map(|period| {
                (
                    period.saltus > 0,
                    period.start > 0,
                    period.length + period.start,
                )
            })
        });
        bars.period_width = width(cx.say(&period_words(longest.flatten())))
            .max(width(cx.say(&period_words(None))))
            + gap::SMALL;
        bars
    }

    fn name(&self, line: &LineSummary) -> String {
        let extent = &self.cells.sheet.extent;
        let fixed = 1 - self.axis;
        format!(
            "{} = {}",
            extent.family.names.in_sentences()[fixed],
            extent.numbers(line.index)[fixed]
        )
    }

    fn show(&self, ui: &mut Ui, paging: &mut Paging) -> Option<u64> {
        let grid = SlotGrid {
            slot_size: vec2(layout::room(ui).x - SCROLL_BAR_ROOM, LINE_HEIGHT),
            columns: 1,
            count: self.lines.len(),
            start: GridStart::Top,
        };
        let is_selected = |slot: usize| self.cells.selected == Some(self.lines[slot].index);
        let paint_slot = |painter: &Painter, slot: usize, room: Rect| {
            self.paint(painter, &self.lines[slot], room)
        };
        let index = self.lines[grid.show(ui, self.cx, paging, is_selected, paint_slot)?].index;
        self.cells.sheet.entry(index).map(|_| index)
    }

    fn paint(&self, painter: &Painter, line: &LineSummary, room: Rect) {
        let cx = self.cx;
        let write = |x: f32, align: Align, words: &str, ink: Ink| {
            paint::text(
                painter,
                pos2(x, room.center().y),
                align,
                words,
                style::regular(text::TINY),
                cx.colour(ink),
            );
        };
        let bar = room
            .shrink(BAR_MARGIN)
            .with_min_x(room.left() + self.name_width)
            .with_max_x(room.right() - self.period_width);
        write(
            bar.left() - gap::SMALL,
            Align::Max,
            &self.name(line),
            Ink::Muted,
        );
        let ink = if line.period.is_some() {
            Ink::Text
        } else {
            Ink::Muted
        };
        write(
            bar.right() + gap::SMALL,
            Align::Min,
            &cx.say(&period_words(line.period)),
            ink,
        );

        let extent = &self.cells.sheet.extent;
        let pitch = bar.width().max(0.0) / extent.side(self.axis) as f32;
        for run in line.runs.iter().take(MOST_RUNS_IN_BAR) {
            let left =
                bar.left() + pitch * (run.numbers.start() - extent.range(self.axis).start()) as f32;
            let rect = bar
                .with_min_x(left)
                .with_max_x(left + pitch * run.length() as f32);
            let (strong, soft) = Ink::of_outcome(run.outcome);
            let is_p = run.outcome == Outcome::P;
            painter.rect_filled(rect, 0.0, cx.colour(if is_p { strong } else { soft }));
            let length = run.length().to_string();
            if TINY_DIGIT_WIDTH * length.len() as f32 + gap::TINY <= rect.width() {
                write(
                    rect.center().x,
                    Align::Center,
                    &length,
                    if is_p { Ink::Paper } else { Ink::Text },
                );
            }
        }
    }
}

fn period_words(period: Option<Period>) -> Msg {
    match period {
        None => msg!("line-no-period"),
        Some(Period {
            length,
            start,
            saltus: 0,
        }) => msg!("line-period", length, start),
        Some(Period {
            length,
            start,
            saltus,
        }) => msg!("line-saltus", length, start, saltus),
    }
}
