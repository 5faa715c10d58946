//! A sheet as cells. Only those on screen are laid out, so a million cost no more than a hundred.

use egui::{Align, Color32, Key, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::{self, paint};
use crate::figure::Ink;
use crate::math::Outcome;
use crate::tables::{Entry, Place, Sheet, shade};
use crate::text::msg;

const HEAD: f32 = 22.0;
/// The width of a digit, as a share of the size of the type.
const DIGIT: f32 = 0.58;

#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub sheet: &'a Sheet,
    pub binary: bool,
    pub selected: Option<Place>,
}

/// The ground and the ink of a cell with text on it.
fn colours(cx: &Cx, entry: Entry, largest: u32) -> (Color32, Color32) {
    let (ink, strength) = shade(entry, largest);
    match entry.outcome {
        Outcome::P => (cx.colour(ink), cx.colour(Ink::Paper)),
        _ => (
            cx.colour(Ink::Paper)
                .lerp_to_gamma(cx.colour(ink), 0.03 + 0.47 * strength),
            cx.colour(Ink::Text),
        ),
    }
}

impl Cells<'_> {
    fn number(&self, number: u32, largest: u32) -> String {
        if self.binary {
            format!(
                "{number:0width$b}",
                width = largest.max(1).ilog2() as usize + 1
            )
        } else {
            number.to_string()
        }
    }

    pub fn table(&self, ui: &mut Ui, cx: &Cx, rect: Rect, width: u32) -> Option<Place> {
        let (sheet, extent) = (self.sheet, &self.sheet.extent);
        let (square, last) = (extent.family.is_square(), *extent.numbers.end());
        let columns = if square {
            extent.side() as usize
        } else {
            width as usize
        };
        let margin = 14.0
            + 13.0
                * DIGIT
                * (self.number(last, last).len() as f32 + if square { 2.0 } else { 0.0 });
        let digits = self
            .number(sheet.largest, sheet.largest)
            .len()
            .max(if square { last.to_string().len() } else { 1 }) as f32;
        // A wide row gives up its numerals before its shape: the colours still show the pattern.
        let least = if square || self.binary {
            9.0 + 13.0 * DIGIT * digits
        } else {
            6.0
        };
        let pitch = ((rect.width() - margin - 14.0) / columns as f32)
            .min(58.0)
            .max(least)
            .floor();
        let cell = vec2(
            pitch,
            pitch.clamp(if self.binary { 24.0 } else { 14.0 }, 34.0),
        );
        let (size, small) = (
            ((pitch - 5.0) / (DIGIT * digits))
                .min(cell.y * 0.62)
                .min(17.0)
                .floor(),
            style::font(text::TINY, false),
        );
        let frame = Rect::from_min_max(rect.min + vec2(margin, HEAD), rect.max);
        let (outer, muted) = (ui.painter().clone(), cx.colour(Ink::Muted));
        let every =
            (13.0 * DIGIT * (if square { last as usize } else { columns }.ilog10() as f32 + 2.2)
                / pitch)
                .ceil() as usize;
        if square {
            paint::text(
                &outer,
                rect.min + vec2(0.0, HEAD / 2.0),
                Align::Min,
                "a \\ b",
                small.clone(),
                muted,
            );
        }
        let mut first_row = None;
        self.scrolled(
            ui,
            cx,
            frame,
            (cell, columns),
            sheet.entries.len(),
            &|index| index,
            &mut |painter, index, rect| {
                let (entry, (a, b), (row, column)) = (
                    sheet.entries[index],
                    extent.place(index as u64),
                    (index / columns, index % columns),
                );
                let (ground, ink) = colours(cx, entry, sheet.largest);
                painter.rect_filled(
                    rect.shrink(1.0),
                    if entry.outcome == Outcome::P {
                        17.0
                    } else if pitch > 24.0 {
                        4.0
                    } else {
                        0.0
                    },
                    ground,
                );
                if size >= 9.0 {
                    let text = entry.grundy.map_or_else(
                        || entry.outcome.letter().to_owned(),
                        |value| self.number(value, sheet.largest),
                    );
                    paint::text(
                        painter,
                        rect.center(),
                        Align::Center,
                        &text,
                        style::font(size, entry.outcome == Outcome::P),
                        ink,
                    );
                }
                if *first_row.get_or_insert(row) == row
                    && column % every == 0
                    && frame.x_range().contains(rect.center().x)
                {
                    paint::text(
                        &outer,
                        pos2(rect.center().x, frame.top() - HEAD / 2.0),
                        Align::Center,
                        &if square {
                            b.to_string()
                        } else {
                            format!("+{column}")
                        },
                        small.clone(),
                        muted,
                    );
                }
                if rect.x_range().contains(frame.left() + 0.5)
                    && frame.y_range().contains(rect.center().y)
                {
                    let first = if square { a } else { a - column as u32 };
                    paint::text(
                        &outer,
                        pos2(frame.left() - 8.0, rect.center().y),
                        Align::Max,
                        &self.number(first, last),
                        small.clone(),
                        muted,
                    );
                }
            },
        )
    }

    pub fn losing(&self, ui: &mut Ui, cx: &Cx, rect: Rect) -> Option<Place> {
        let (sheet, last) = (self.sheet, *self.sheet.extent.numbers.end());
        let name = |(a, b): Place| {
            if sheet.extent.family.is_square() {
                format!("({}, {})", self.number(a, last), self.number(b, last))
            } else {
                self.number(a, last)
            }
        };
        let cell = vec2(26.0 + 16.0 * DIGIT * name((last, last)).len() as f32, 36.0);
        let (columns, mut rect) = (((rect.width() - 14.0) / cell.x).max(1.0) as usize, rect);
        let count = msg!(
            "losing-count",
            n = sheet.losing.len(),
            total = sheet.entries.len()
        );
        widgets::row(
            ui,
            widgets::cut_top(&mut rect, 26.0),
            "count",
            Align::Min,
            |ui| widgets::label(ui, cx, &count, style::font(text::SMALL, false), Ink::Muted),
        );
        self.scrolled(
            ui,
            cx,
            rect,
            (cell, columns),
            sheet.losing.len(),
            &|slot| sheet.losing[slot] as usize,
            &mut |painter, index, rect| {
                painter.rect(
                    rect.shrink(3.0),
                    15.0,
                    cx.colour(Ink::PSoft),
                    (1.5, cx.colour(Ink::P)),
                    StrokeKind::Inside,
                );
                paint::text(
                    painter,
                    rect.center(),
                    Align::Center,
                    &name(sheet.extent.place(index as u64)),
                    style::font(text::CONTROL, false),
                    cx.colour(Ink::Text),
                );
            },
        )
    }

    /// `count` slots in rows, each showing the entry `index_of` it. Returns the one that a click or an arrow selects.
    #[expect(clippy::too_many_arguments, reason = "a struct would have one use")]
    fn scrolled(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        frame: Rect,
        (cell, columns): (Vec2, usize),
        count: usize,
        index_of: &dyn Fn(usize) -> usize,
        draw: &mut dyn FnMut(&egui::Painter, usize, Rect),
    ) -> Option<Place> {
        let (extent, rows) = (&self.sheet.extent, count.div_ceil(columns));
        let area = egui::ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .min_scrolled_width(0.0);
        let content = |ui: &mut Ui, view: Rect| {
            ui.set_min_size(cell * vec2(columns as f32, rows as f32));
            let response = ui.interact(frame, ui.scope_id().with("cells"), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, cx.say(&msg!("table-cells")))
            });
            // Far down a long table f32 no longer counts pixels, so places are measured from the first row on screen.
            let (top, left) = (
                (view.top().max(0.0) / cell.y) as usize,
                (view.left().max(0.0) / cell.x) as usize,
            );
            let corner =
                frame.min - vec2(view.left().max(0.0) % cell.x, view.top().max(0.0) % cell.y);
            let square = |slot: usize| {
                Rect::from_min_size(
                    corner
                        + cell
                            * vec2(
                                (slot % columns) as f32 - left as f32,
                                ((slot / columns) as i64 - top as i64) as f32,
                            ),
                    cell,
                )
            };
            let across = left..columns.min(left + (frame.width() / cell.x) as usize + 2);
            let slots = (top..top + (frame.height() / cell.y) as usize + 2)
                .flat_map(|row| across.clone().map(move |column| row * columns + column));
            let (mut chosen, mut held, painter) = (
                None,
                None,
                ui.painter().with_clip_rect(frame.intersect(ui.clip_rect())),
            );
            for slot in slots.filter(|&slot| slot < count) {
                draw(&painter, index_of(slot), square(slot));
                held = held
                    .or((self.selected == Some(extent.place(index_of(slot) as u64)))
                        .then_some(slot));
                if response
                    .hover_pos()
                    .is_some_and(|pointer| square(slot).contains(pointer))
                {
                    painter.rect_stroke(
                        square(slot),
                        5.0,
                        (1.5, cx.colour(Ink::Look)),
                        StrokeKind::Inside,
                    );
                    chosen = response.clicked().then_some(slot);
                }
            }
            held.iter().for_each(|&slot| {
                _ = painter.rect_stroke(
                    square(slot),
                    5.0,
                    (3.0, cx.colour(Ink::Look)),
                    StrokeKind::Inside,
                )
            });
            if response.has_focus() {
                let arrows = egui::EventFilter {
                    horizontal_arrows: true,
                    vertical_arrows: true,
                    ..Default::default()
                };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
                painter.rect_stroke(frame, 4.0, (2.0, cx.colour(Ink::Look)), StrokeKind::Inside);
                let steps = [
                    (Key::ArrowLeft, -1),
                    (Key::ArrowRight, 1),
                    (Key::ArrowUp, -(columns as isize)),
                    (Key::ArrowDown, columns as isize),
                ];
                let step = steps
                    .into_iter()
                    .find(|&(key, _)| ui.input(|input| input.key_pressed(key)));
                let moved = step
                    .and_then(|(_, step)| {
                        held.map_or(Some(top * columns + left), |slot| {
                            slot.checked_add_signed(step)
                        })
                    })
                    .filter(|&slot| slot < count);
                moved
                    .iter()
                    .for_each(|&slot| ui.scroll_to_rect(square(slot).expand2(cell), None));
                chosen = chosen.or(moved);
            }
            chosen.map(|slot| extent.place(index_of(slot) as u64))
        };
        widgets::within(ui, frame, "grid", |ui| {
            area.show_viewport(ui, content).inner
        })
    }
}
