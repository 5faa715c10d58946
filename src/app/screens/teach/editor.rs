//! The editor of one lesson: its steps on the left, the selected one in the middle, and that one's
//! fields on the right.

use egui::{Ui, Vec2, vec2};

use super::form::EditorForm;
use super::preview::Preview;
use super::step_list::StepList;
use super::toolbar::{self, ToolbarRequest};
use super::view::{EditorView, PreviewTab};
use crate::app::context::Cx;
use crate::app::screens::Presentation;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::{self, layout};
use crate::files::ron_tree::Segment;
use crate::lesson::StepOutline;
use crate::lesson::draft::{Draft, Review, Soundness, texts};
use crate::text::{Lang, Msg};

/// Each side takes its share of the width, within its limits.
const LIST_SHARE: f32 = 0.21;
const WIDEST_LIST: f32 = 270.0;
const FORM_SHARE: f32 = 0.30;
const NARROWEST_FORM: f32 = 284.0;
const WIDEST_FORM: f32 = 420.0;
/// A narrower editor lists its steps by their pictures alone.
const NARROWEST_WITH_TITLES: f32 = 940.0;
const LIST_OF_PICTURES: f32 = 104.0;
const FORM_PADDING: Vec2 = vec2(gap::MEDIUM, gap::TINY);

/// A draft, and how it is being looked at.
pub struct Editor {
    pub draft: Draft,
    review: Review,
    list: StepList,
    preview: Preview,
    view: EditorView,
}

impl Editor {
    /// Texts are edited in `lang`, unless the lesson is written only in the other language.
    pub(super) fn new(draft: Draft, lang: Lang) -> Self {
        let title = texts::read(draft.root().field("title"));
        let has_title_in = |lang| !texts::words_in(&title, lang).is_empty();
        let is_in_other = !has_title_in(lang) && has_title_in(lang.other());
        Self {
            draft,
            review: Review::default(),
            list: StepList::default(),
            preview: Preview::default(),
            view: EditorView::new(if is_in_other { lang.other() } else { lang }),
        }
    }

    /// Adds a step that shows what another screen does.
    pub fn add(&mut self, outline: &StepOutline) -> Result<(), Msg> {
        self.view.stop_trying();
        self.draft.add_outline(outline, self.view.lang)
    }

    /// The lesson from the selected step or, if that is hidden, from the next.
    pub(super) fn presentation(&self) -> Option<Presentation<'_>> {
        let Soundness::Sound(lesson) = self.review.soundness() else {
            return None;
        };
        let earlier = self.draft.steps().take(self.draft.selected().unwrap_or(0));
        let index = earlier.filter(|step| !step.has_flag("hidden")).count();
        Some(Presentation::Lesson {
            step: index.min(lesson.steps.len() - 1),
            lesson,
        })
    }

    /// Returns whether the teacher wants the start page.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        // A game that is being tried has its own undo.
        if self.view.tab != PreviewTab::TryOut || self.draft.selected().is_none() {
            toolbar::obey_undo_keys(ui, &mut self.draft);
        }
        self.review.follow(self.draft.tree());
        let tree = self.draft.tree().clone();
        let selected = self.draft.selected();

        let request = layout::top(ui, "toolbar", CONTROL_HEIGHT, |ui| {
            toolbar::show(ui, cx, &mut self.draft, &self.review)
        });
        ui.add_space(gap::SMALL);
        self.show_columns(ui, cx);
        if request == Some(ToolbarRequest::FirstFault) {
            self.go_to_first_fault();
        }

        if *self.draft.tree() != tree || self.draft.selected() != selected || request.is_some() {
            ui.ctx().request_repaint();
        }
        widgets::keep_polling(ui.ctx(), self.review.is_busy());
        request == Some(ToolbarRequest::StartPage)
    }

    fn show_columns(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = layout::room(ui).x;
        let list_width = if width < NARROWEST_WITH_TITLES {
            LIST_OF_PICTURES
        } else {
            (width * LIST_SHARE).min(WIDEST_LIST)
        };
        layout::left(ui, "steps", list_width, |ui| {
            self.list
                .show(ui, cx, &mut self.draft, &self.review, self.view.lang);
        });
        layout::gutter(ui, "steps", gap::SMALL);
        self.view.follow(ui.ctx(), &self.draft);

        let Self {
            draft,
            review,
            preview,
            view,
            ..
        } = self;
        if view.tab == PreviewTab::TryOut && draft.selected().is_some() {
            return preview.show_to_try(ui, cx, draft, review, view);
        }
        let form_width = (width * FORM_SHARE).clamp(NARROWEST_FORM, WIDEST_FORM);
        let preview_width = layout::room(ui).x - form_width - gap::SMALL;
        layout::left(ui, "preview", preview_width, |ui| {
            preview.show(ui, cx, draft, review, view)
        });
        layout::gutter(ui, "preview", gap::SMALL);
        widgets::card(ui, cx, FORM_PADDING, |ui, cx| {
            EditorForm::new(draft, view, review, preview.verdict()).show(ui, cx);
        });
    }

    fn go_to_first_fault(&mut self) {
        let Some(fault) = self.review.faults().next() else {
            return;
        };
        self.draft.select(match fault.path.segments() {
            [Segment::Field(list), Segment::Item(index), ..] if list == "steps" => Some(*index),
            _ => None,
        });
        self.view.stop_trying();
        self.view.scrolls_to_fault = true;
    }
}
