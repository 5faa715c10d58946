//! How the draft is being looked at, which the editor's preview and its form share.

use egui::{Context, Id};

use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::lesson::draft::{Draft, step_path};
use crate::text::{Lang, Msg};

/// The kinds of step whose card has nothing on it but the board, unless they ask for more.
const KINDS_OF_A_BOARD: [&str; 4] = ["Read", "Predict", "Move", "Play"];

/// The ways to look at a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PreviewTab {
    Board,
    Preview,
    TryOut,
}

/// What the editor remembers between frames, beside the draft.
pub(super) struct EditorView {
    /// The language of the texts that are being written.
    pub lang: Lang,
    pub tab: PreviewTab,
    /// The step or the lesson that the form is of.
    pub subject: RonPath,
    /// The frame in which the form turned to it, by which it starts at its top.
    pub turned_at: u64,
    /// The position that is on the board: the last that was asked for, or else the subject's own.
    pub board_field: RonPath,
    /// What that is called, unless it is the subject's own.
    pub board_name: Option<Msg>,
    /// The last text to have had the keyboard. It has its preview under it.
    pub text_field: Option<RonPath>,
    pub shows_rare_fields: bool,
    pub rare_fields_in_use: Vec<RonPath>,
    pub scrolls_to_fault: bool,
    pub typing: Option<Typing>,
    /// The subject in the last frame. `None` before the first.
    last_seen: Option<SubjectSummary>,
}

/// What is in the field that has the keyboard. The draft holds it tidied, such as without a space
/// at its end, and the next key must not find it so.
pub(super) struct Typing {
    pub field: Id,
    pub text: String,
    /// The draft after the last key. Once that has changed in any other way, `text` is stale.
    pub tree: RonTree,
}

/// As much of the subject as decides how it is first shown.
struct SubjectSummary {
    id: Option<RonValue>,
    is_just_a_board: bool,
}

impl EditorView {
    pub(super) fn new(lang: Lang) -> Self {
        Self {
            lang,
            tab: PreviewTab::Board,
            subject: RonPath::default(),
            turned_at: 0,
            board_field: RonPath::default(),
            board_name: None,
            text_field: None,
            shows_rare_fields: false,
            rare_fields_in_use: Vec::new(),
            scrolls_to_fault: false,
            typing: None,
            last_seen: None,
        }
    }

    /// Turns to what `draft` has selected.
    pub(super) fn follow(&mut self, ctx: &Context, draft: &Draft) {
        let subject = draft.selected().map(step_path).unwrap_or_default();
        let now = SubjectSummary::of(draft.root().get(&subject).unwrap_or(draft.root()));
        let is_same_place = self.subject == subject;
        let last_seen = self.last_seen.take();
        // An id that is being typed is still that of the same step.
        let is_typing = self
            .typing
            .as_ref()
            .is_some_and(|typing| typing.tree == *draft.tree());
        let before = last_seen.filter(|before| is_same_place && (before.id == now.id || is_typing));
        self.subject = subject;

        if before.is_none() {
            self.turned_at = ctx.cumulative_frame_nr();
            self.rare_fields_in_use.clear();
            self.text_field = None;
        }
        if before.is_none() || draft.root().get(&self.board_field).is_none() {
            self.board_field = self.own_board_field();
            self.board_name = None;
        }
        let has_changed = before.is_none_or(|before| before.is_just_a_board != now.is_just_a_board);
        if has_changed && self.tab != PreviewTab::TryOut {
            self.tab = if now.is_just_a_board {
                PreviewTab::Board
            } else {
                PreviewTab::Preview
            };
        }
        self.last_seen = Some(now);
    }

    fn own_board_field(&self) -> RonPath {
        if self.subject == RonPath::default() {
            self.subject.field("cover")
        } else {
            self.subject.field("position")
        }
    }

    /// Puts the position at `path`, which is called `name`, on the board.
    pub(super) fn set_up(&mut self, path: &RonPath, name: &Msg) {
        self.board_name = (*path != self.own_board_field()).then(|| name.clone());
        self.board_field = path.clone();
        self.tab = PreviewTab::Board;
    }

    pub(super) fn stop_trying(&mut self) {
        if self.tab == PreviewTab::TryOut {
            self.tab = PreviewTab::Preview;
            self.last_seen = None;
        }
    }
}

impl SubjectSummary {
    fn of(subject: &RonValue) -> Self {
        let has_aids = subject.field("show").is_some_and(|aids| aids.len() > 0);
        let has_more = has_aids || subject.field("card").is_some();
        Self {
            id: subject.field("id").cloned(),
            is_just_a_board: KINDS_OF_A_BOARD.contains(&subject.name()) && !has_more,
        }
    }
}
