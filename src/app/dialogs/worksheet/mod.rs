//! The form that orders a worksheet, with a preview of its pages.
//!
//! Whenever the choices change, one job reads them into a worksheet, another sets its pages, and a
//! third draws the page that is on show.

mod choices;
mod fields;
mod page_image;
mod preview;

use std::ops::RangeInclusive;
use std::time::Duration;

use egui::{Context, Ui, Vec2};

use super::parts::flexible;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::export::{Handout, Worksheet};
use crate::games::Scripts;
use crate::lesson::Lesson;
use crate::rules::Position;
use crate::text::{Lang, Msg, msg};
use crate::work::{Halt, Job};
use choices::Choices;
use preview::{PageFit, Preview};

const BODY_HEIGHTS: RangeInclusive<f32> = 160.0..=860.0;
/// It holds the Save button, and two lines beside it.
const LOWEST_FOOTER: f32 = 48.0;
/// In a narrower dialog, the pages are only on their own tab.
const NARROWEST_WITH_PREVIEW: f32 = 920.0;
/// The share of the dialog's width that the form has beside the preview.
const FORM_SHARE: f32 = 0.62;
const LONGEST_READING: Duration = Duration::from_secs(10);

/// A part of the form.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Games,
    Positions,
    Grids,
    Page,
    /// The pages at the dialog's full width.
    Preview,
}

impl Tab {
    const ALL: [Self; 5] = [
        Self::Games,
        Self::Positions,
        Self::Grids,
        Self::Page,
        Self::Preview,
    ];

    fn title(self) -> Msg {
        match self {
            Self::Games => msg!("paper-tab-games"),
            Self::Positions => msg!("paper-tab-positions"),
            Self::Grids => msg!("paper-tab-grids"),
            Self::Page => msg!("paper-tab-page"),
            Self::Preview => msg!("paper-tab-preview"),
        }
    }
}

/// All that a worksheet is read from.
#[derive(Clone, PartialEq)]
struct Order {
    choices: Choices,
    scripts: Scripts,
    lang: Lang,
}

/// The choices, and what has been made of them.
#[derive(Default)]
pub struct WorksheetForm {
    choices: Choices,
    tab: Tab,
    /// What was last given to be read.
    order: Option<Order>,
    reading: Option<Job<Result<Worksheet, Msg>>>,
    /// The result of the last reading that has ended.
    sheet: Option<Result<Worksheet, Msg>>,
    preview: Preview,
}

impl WorksheetForm {
    /// Fills the form with the lesson's title, the positions of its questions, and its `Label`
    /// tables as blank grids.
    pub fn take_lesson(&mut self, lesson: &Lesson, lang: Lang) {
        self.choices.take_lesson(lesson, lang);
        self.tab = Tab::Positions;
        // The preview starts again, from the first page of the sheet.
        self.preview = Preview::default();
        self.order = None;
    }

    /// `on_board` is the sandbox's position, which a button adds to the sheet.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, on_board: &Position) {
        self.follow_choices(ui.ctx(), cx);
        let save = button(msg!("save")).primary(true);
        let beside_save = layout::room(ui).x - save.measure(ui, cx) - gap::WIDE;
        let mistake = self.mistake();
        let note = match &mistake {
            Some(mistake) => Words::of(cx, mistake).size(text::SMALL).bold(),
            None => Words::of(cx, &self.summary()).aside(),
        };
        let note = note.lay_out(ui, cx, beside_save);
        let footer_height = note.size.y.max(LOWEST_FOOTER);

        flexible(ui, BODY_HEIGHTS, footer_height + gap::SMALL, |ui| {
            self.show_body(ui, cx, on_board);
        });
        // What was changed in this frame is never saved as it was before.
        self.follow_choices(ui.ctx(), cx);
        layout::row(ui, footer_height, |ui| {
            let sheet = self.sheet_to_save();
            if save.enabled(sheet.is_some()).clicked(ui, cx)
                && let Some(sheet) = sheet
            {
                let action = FileAction::Worksheet(Box::new(sheet.clone()));
                cx.emit(Command::ChooseFile(action));
            }
            if mistake.is_some() {
                widgets::announced(ui, |ui| note.place(ui, cx));
            } else {
                note.place(ui, cx);
            }
        });
    }

    fn follow_choices(&mut self, ctx: &Context, cx: &Cx) {
        // A rule that is gone has no button by which to take it off the sheet.
        let names = self.choices.rule_names(cx);
        self.choices.rules.retain(|name| names.contains(name));
        let order = Order {
            choices: self.choices.clone(),
            scripts: self.choices.scripts(cx),
            lang: cx.lang,
        };
        if self.order.as_ref() != Some(&order) {
            self.order = Some(order.clone());
            self.preview.outdate();
            self.reading = Some(Job::timed(Some(LONGEST_READING), move |budget| {
                order.choices.read(&order.scripts, order.lang, budget)
            }));
        }
        if let Some(read) = Job::finish(&mut self.reading) {
            if let Ok(sheet) = &read {
                self.preview.follow(ctx, sheet.clone());
            }
            self.sheet = Some(read);
            ctx.request_repaint();
        }
        keep_polling(ctx, self.reading.is_some());
        self.preview.poll(ctx);
    }

    /// Why there are no pages.
    fn mistake(&self) -> Option<Msg> {
        if let Some(Err(mistake)) = &self.sheet {
            return Some(mistake.clone());
        }
        let failure = self.preview.failure()?;
        if failure.halt != Halt::Time {
            return Some(failure.cause());
        }
        let mut sentences = Vec::from_iter(failure.subject());
        sentences.push(msg!("paper-too-slow"));
        Some(Msg::Joined(sentences))
    }

    /// What is on the sheet, and how many pages that takes.
    fn summary(&self) -> Msg {
        let Some(Ok(sheet)) = &self.sheet else {
            return msg!("paper-working");
        };
        let contents = msg!(
            "paper-contents",
            drawn = if sheet.topics.is_empty() {
                0
            } else {
                sheet.count
            },
            positions = sheet.positions.len(),
            grids = sheet.grids.len(),
        );
        let count = |handout| self.preview.page_count(handout);
        contents.then(match (count(Handout::Sheet), count(Handout::Key)) {
            (Some(sheet), Some(key)) => msg!("paper-page-counts", sheet, key),
            _ => msg!("paper-working"),
        })
    }

    /// Saving has no deadline, so it may succeed where the preview ran out of time.
    fn sheet_to_save(&self) -> Option<&Worksheet> {
        let failure = self.preview.failure();
        if self.reading.is_some() || failure.is_some_and(|failure| failure.halt != Halt::Time) {
            return None;
        }
        self.sheet.as_ref()?.as_ref().ok()
    }

    fn show_body(&mut self, ui: &mut Ui, cx: &mut Cx, on_board: &Position) {
        let tab = self.tab;
        let width = layout::room(ui).x;
        let has_preview_beside = tab != Tab::Preview && width >= NARROWEST_WITH_PREVIEW;
        let share = if has_preview_beside { FORM_SHARE } else { 1.0 };
        layout::left(ui, "worksheet form", (width * share).floor(), |ui| {
            layout::row(ui, QUIET_HEIGHT, |ui| {
                widgets::tabs(
                    ui,
                    cx,
                    &mut self.tab,
                    Tab::ALL.map(|tab| (tab.title(), tab)),
                );
            });
            widgets::divider(ui, cx);
            ui.add_space(gap::SMALL);
            ui.push_id(tab as u8, |ui| self.show_tab(ui, cx, tab, on_board));
        });
        if has_preview_beside {
            layout::gutter(ui, "worksheet form", gap::WIDE);
            layout::rest(ui, |ui| self.preview.show(ui, cx, PageFit::Whole));
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, cx: &mut Cx, tab: Tab, on_board: &Position) {
        let choices = &mut self.choices;
        match tab {
            Tab::Games => column(ui, gap::TINY, |ui| choices.show_games(ui, cx)),
            Tab::Positions => column(ui, gap::SMALL, |ui| {
                choices.show_positions(ui, cx, on_board)
            }),
            Tab::Grids => column(ui, gap::SMALL, |ui| choices.show_grids(ui, cx)),
            Tab::Page => column(ui, gap::SMALL, |ui| choices.show_page(ui, cx)),
            Tab::Preview => self.preview.show(ui, cx, PageFit::Width),
        }
    }
}

/// A column of controls that are `spacing` apart, which scrolls if it is too tall.
fn column(ui: &mut Ui, spacing: f32, add: impl FnOnce(&mut Ui)) {
    layout::scroll(ui, "fields", |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(spacing);
        add(ui);
    });
}
