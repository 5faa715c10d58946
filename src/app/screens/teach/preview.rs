//! The middle of the editor: the selected step with a board to set up, or as a pupil gets it.

use std::mem;

use egui::{Ui, Vec2, vec2};

use super::board::BoardEditor;
use super::view::{EditorView, PreviewTab};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, SCROLL_BAR_ROOM, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::{self, BackButton, Navigation, StepView};
use crate::app::widgets::{self, layout};
use crate::figure::Ink;
use crate::files::ron_tree::RonValue;
use crate::lesson::Attempt;
use crate::lesson::draft::{Draft, Review, texts};
use crate::text::{Lang, Msg, msg};

const TABS_HEIGHT: f32 = 42.0;
const LOWEST_STEP: f32 = 440.0;
const CARD_PADDING: Vec2 = vec2(gap::MEDIUM, gap::TINY);
/// The most of the height that the words take from the board. What is longer scrolls.
const WORDS_SHARE: f32 = 0.26;
/// A change to these fields leaves a step's card as it is.
const FIELDS_BESIDE_THE_CARD: [&str; 5] = ["title", "text", "then", "hints", "notes"];

/// What the middle of the editor remembers between frames.
#[derive(Default)]
pub(super) struct Preview {
    board: BoardEditor,
    previewed: Option<PreviewAttempt>,
}

/// An attempt at the selected step. It lasts until that is changed, so that a plot is not made
/// again for each letter of its text.
struct PreviewAttempt {
    made_from: AttemptSource,
    attempt: Attempt,
    view: StepView,
}

/// All that an attempt depends on.
#[derive(PartialEq)]
struct AttemptSource {
    tab: PreviewTab,
    kind: String,
    values: Vec<RonValue>,
}

impl Preview {
    /// What the engine says of the position on the board.
    pub(super) fn verdict(&self) -> Option<Msg> {
        self.board.verdict()
    }

    /// The step as a pupil gets it, which takes the form's room too.
    pub(super) fn show_to_try(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        draft: &mut Draft,
        review: &Review,
        view: &mut EditorView,
    ) {
        let has_board = draft.root().get(&view.board_field).is_some();
        show_tabs(ui, cx, view, has_board);
        self.follow(ui, draft, review, view);
        if self.previewed.is_none() {
            return show_unreadable(ui, cx, draft, review);
        }
        with_room_for_a_step(ui, |ui| {
            in_language(cx, view.lang, |cx| self.show_attempt(ui, cx, draft))
        });
    }

    /// The card beside the form.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        draft: &mut Draft,
        review: &Review,
        view: &mut EditorView,
    ) {
        let subject = draft
            .root()
            .get(&view.subject)
            .unwrap_or(draft.root())
            .clone();
        let has_board = self.board.follow(ui, draft, &view.board_field);
        widgets::card(ui, cx, CARD_PADDING, |ui, cx| {
            let is_lesson = draft.selected().is_none();
            if is_lesson {
                ui.add_space(gap::SMALL);
            } else {
                show_tabs(ui, cx, view, has_board);
            }
            let shows_board = is_lesson || (has_board && view.tab == PreviewTab::Board);
            match &view.board_name {
                Some(name) if shows_board => layout::top(ui, "name", QUIET_HEIGHT, |ui| {
                    layout::from_left(ui, |ui| {
                        widgets::excerpt(ui, cx, name, style::bold(text::BODY), Ink::Text)
                    });
                }),
                _ => {
                    let body = subject.field(if is_lesson { "summary" } else { "text" });
                    in_language(cx, view.lang, |cx| {
                        show_words(ui, cx, subject.field("title"), body)
                    });
                }
            }
            if shows_board {
                return self.board.show(ui, cx, draft, &view.board_field);
            }
            self.follow(ui, draft, review, view);
            match &mut self.previewed {
                Some(previewed) => with_room_for_a_step(ui, |ui| {
                    in_language(cx, view.lang, |cx| previewed.show_card(ui, cx))
                }),
                None => show_unreadable(ui, cx, draft, review),
            }
        });
    }

    fn follow(&mut self, ui: &Ui, draft: &Draft, review: &Review, view: &EditorView) {
        if let Some(written) = draft.root().get(&view.subject)
            && !review.is_reading()
        {
            let source = AttemptSource::of(view.tab, draft, written);
            if self
                .previewed
                .as_ref()
                .is_none_or(|previewed| previewed.made_from != source)
            {
                self.previewed = review.attempt(written).map(|attempt| PreviewAttempt {
                    made_from: source,
                    attempt,
                    view: StepView::default(),
                });
            }
        }
        if let Some(previewed) = &mut self.previewed {
            let is_busy = previewed.attempt.tick(ui.input(|input| input.time));
            widgets::keep_polling(ui.ctx(), is_busy);
        }
    }

    fn show_attempt(&mut self, ui: &mut Ui, cx: &mut Cx, draft: &mut Draft) {
        let (Some(previewed), Some(index)) = (&mut self.previewed, draft.selected()) else {
            return;
        };
        let back = match index {
            0 => BackButton::Disabled,
            _ => BackButton::Enabled,
        };
        let mut wanted = None;
        let add_navigation = |ui: &mut Ui, cx: &mut Cx, attempt: &mut Attempt| {
            wanted = step::navigation(ui, cx, attempt, back, msg!("next"));
        };
        previewed
            .view
            .show(ui, cx, &mut previewed.attempt, |_, _| {}, add_navigation);
        match wanted {
            Some(Navigation::Back) => draft.select(index.checked_sub(1)),
            Some(Navigation::Onward) => draft.select(Some(index + 1)),
            None => {}
        }
    }
}

impl PreviewAttempt {
    fn show_card(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::above(ui, "work", gap::TINY, |ui| {
            self.view.show_work_alone(ui, cx, &mut self.attempt);
        });
    }
}

impl AttemptSource {
    fn of(tab: PreviewTab, draft: &Draft, step: &RonValue) -> Self {
        let mut values = Vec::from_iter(draft.root().field("rules").cloned());
        for (name, value) in step.keys().zip(step.items()) {
            if tab == PreviewTab::TryOut || !FIELDS_BESIDE_THE_CARD.contains(&name) {
                values.push(value.clone());
            }
        }
        Self {
            tab,
            kind: step.name().to_owned(),
            values,
        }
    }
}

fn show_tabs(ui: &mut Ui, cx: &Cx, view: &mut EditorView, has_board: bool) {
    let mut tabs = vec![
        (msg!("teach-set-up"), PreviewTab::Board),
        (msg!("teach-preview"), PreviewTab::Preview),
        (msg!("teach-try-out"), PreviewTab::TryOut),
    ];
    let mut tab = view.tab;
    if !has_board {
        tabs.remove(0);
        if tab == PreviewTab::Board {
            tab = PreviewTab::Preview;
        }
    }
    layout::top(ui, "tabs", TABS_HEIGHT, |ui| {
        if layout::from_left(ui, |ui| widgets::tabs(ui, cx, &mut tab, tabs)) {
            view.tab = tab;
        }
    });
}

/// In a low window the step scrolls, since it cannot be drawn any smaller than a learner gets it.
fn with_room_for_a_step(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let room = layout::room(ui);
    if room.y >= LOWEST_STEP {
        return add(ui);
    }
    layout::scroll(ui, "step", |ui| {
        let size = vec2(room.x - SCROLL_BAR_ROOM, LOWEST_STEP);
        layout::block(ui, size, |ui| layout::rest(ui, add));
    });
}

/// The step is shown in the language that is being written, whatever the window's is.
pub(super) fn in_language<T>(cx: &mut Cx, lang: Lang, show: impl FnOnce(&mut Cx) -> T) -> T {
    let of_window = mem::replace(&mut cx.lang, lang);
    let shown = show(cx);
    cx.lang = of_window;
    shown
}

/// They come from the draft itself, and so keep up with the keys.
fn show_words(ui: &mut Ui, cx: &mut Cx, heading: Option<&RonValue>, body: Option<&RonValue>) {
    let room = layout::room(ui);
    let width = room.x - SCROLL_BAR_ROOM;
    let mut pages = Vec::new();
    if heading.is_some() {
        let words = Words::text(cx, &texts::read(heading))
            .size(text::LARGE)
            .bold();
        pages.push(words.lay_out(ui, cx, width));
    }
    if body.is_some() {
        pages.push(Words::text(cx, &texts::read(body)).lay_out(ui, cx, width));
    }
    let height: f32 = pages.iter().map(|page| page.size.y + gap::HAIR).sum();
    layout::top(ui, "words", height.min(room.y * WORDS_SHARE), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        layout::scroll(ui, "words", |ui| {
            for page in pages {
                page.place(ui, cx);
            }
        });
    });
}

/// Its fault may be far down the form.
fn show_unreadable(ui: &mut Ui, cx: &mut Cx, draft: &Draft, review: &Review) {
    ui.add_space(gap::WIDE);
    Words::of(cx, &msg!("teach-unreadable"))
        .aside()
        .show(ui, cx);
    if let Some(first) = review.findings_at(draft).first() {
        Words::of(cx, &first.cause).show(ui, cx);
    }
}
