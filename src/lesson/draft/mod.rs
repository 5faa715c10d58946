//! A lesson that a teacher edits without writing RON. It is held as the tree of its text and not as
//! a `Lesson`, so that it may have faults, and so that all an author wrote by hand is written back.
//!
//! | part | job |
//! |---|---|
//! | here | the draft, its file, and undo |
//! | `schema` | every field of the format: its name for people, and the shape of its value |
//! | `fresh` | the values with which a new step or item starts |
//! | `steps` | adding, copying, moving and deleting steps, and changing their kind |
//! | `texts`, `boards` | words, a language at a time; positions, as a board edits them |
//! | `version` | declaring the format that the fields need |
//! | `review`, `findings` | checking in the background; what is found, in the form's words |
//! | `kept` | an unsaved draft, as it is stored between runs |

mod boards;
mod findings;
mod fresh;
mod kept;
mod review;
pub mod schema;
mod steps;
#[cfg(test)]
mod tests;
pub mod texts;
mod version;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::path::Path;

pub use boards::WrittenBoard;
pub use findings::Finding;
pub use fresh::Example;
pub use kept::KeptDraft;
pub use review::{Review, Soundness};
pub use steps::{carry_scripts, remove_item, step_path, text_for_pupils};

use super::Lesson;
use crate::files::ron_reader::line_and_column;
use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::files::{self, Version};
use crate::games::Scripts;
use crate::text::{Lang, Msg, msg};

const MOST_UNDOS: usize = 500;
const EMPTY_LESSON: &str = r#"Lesson(
    format: 1,
    id: "",
    title: "",
    steps: [],
)
"#;

/// A lesson that is being edited.
#[derive(Clone)]
pub struct Draft {
    now: Snapshot,
    /// The latest is last in both.
    undo_stack: VecDeque<Snapshot>,
    redo_stack: Vec<Snapshot>,
    /// The field in which the last change was typed. More typing there is part of that change.
    typed_in: Option<RonPath>,
    /// The file that it was opened from or last saved to.
    pub file: Option<Version>,
    /// Whether it was begun in the editor, and not opened from a file.
    pub is_new: bool,
    /// That of its file, which it is written with again.
    line_ending: &'static str,
    /// What can be had again without it: that file, or what it began as.
    saved: Option<RonTree>,
}

/// What undo brings back.
#[derive(Clone)]
struct Snapshot {
    tree: RonTree,
    /// The index of the step that is being edited. `None` stands for the lesson's own fields.
    selected: Option<usize>,
}

impl Draft {
    /// A lesson with no steps.
    pub fn new(lang: Lang) -> Result<Self, Msg> {
        let mut draft = Self::open(EMPTY_LESSON, None)?;
        let title = RonPath::default().field("title");
        let untitled = msg!("draft-untitled").say(lang);
        texts::write(&mut draft.now.tree, &title, lang, &untitled);
        Ok(draft.with_new_id())
    }

    /// A lesson of the teacher's own, which begins as `lesson`.
    pub fn copy_of(lesson: &Lesson) -> Result<Self, Msg> {
        let mut draft = Self::open(&lesson.text, None)?;
        let tree = &mut draft.now.tree;
        tree.remove(&RonPath::default().field("section"));
        for lang in Lang::ALL {
            let title = msg!("draft-copy", title = lesson.title.say(lang)).say(lang);
            texts::write(tree, &RonPath::default().field("title"), lang, &title);
        }
        Ok(draft.with_new_id())
    }

    fn with_new_id(mut self) -> Self {
        give_new_id(&mut self.now.tree);
        self.saved = Some(self.now.tree.clone());
        self.is_new = true;
        self
    }

    /// The lesson may have any fault but one of syntax, or a format that is too late to be known.
    pub fn open(text: &str, file: Option<Version>) -> Result<Self, Msg> {
        let line_ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        // The checker takes a no-break space for a plain one too.
        let text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
        let tree = RonTree::parse(&text).map_err(|fault| {
            let (line, column) = line_and_column(&text, fault.at);
            msg!("draft-unreadable", line, column, cause = fault.cause)
        })?;
        version::refuse_unknown(tree.root())?;
        let mut draft = Self {
            saved: Some(tree.clone()),
            now: Snapshot {
                tree,
                selected: None,
            },
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
            typed_in: None,
            file,
            is_new: false,
            line_ending,
        };
        draft.select(Some(0));
        Ok(draft)
    }

    pub fn tree(&self) -> &RonTree {
        &self.now.tree
    }

    pub fn root(&self) -> &RonValue {
        self.now.tree.root()
    }

    /// What its file gets.
    fn text(&self) -> String {
        self.now.tree.to_string().replace('\n', self.line_ending)
    }

    /// Its title, without the markup.
    pub fn title(&self, lang: Lang) -> String {
        texts::read(self.root().field("title")).plain(lang)
    }

    /// The scripts that it carries.
    pub fn scripts(&self) -> Scripts {
        let mut sources = BTreeMap::new();
        if let Some(rules) = self.root().field("rules") {
            for (name, source) in rules.keys().zip(rules.items()) {
                sources.insert(name.to_owned(), source.string().unwrap_or_default());
            }
        }
        Scripts::carried(sources)
    }

    /// The index of the step that is being edited, or `None` for the lesson's own fields.
    pub fn selected(&self) -> Option<usize> {
        self.now.selected
    }

    /// An index past the end stands for the last step.
    pub fn select(&mut self, index: Option<usize>) {
        let last = self.steps().count().checked_sub(1);
        self.now.selected = index.min(last);
        self.end_typing();
    }

    /// Makes one change that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut RonTree)) {
        let before = self.now.clone();
        self.amend(change);
        self.end_typing();
        if self.now.tree == before.tree {
            return;
        }
        if self.undo_stack.len() == MOST_UNDOS {
            self.undo_stack.pop_front();
        }
        self.undo_stack.push_back(before);
        self.redo_stack.clear();
    }

    /// As `change`, for a key pressed in the field at `path`. A run of those is undone as one.
    pub fn type_in(&mut self, path: &RonPath, change: impl FnOnce(&mut RonTree)) {
        if self.typed_in.as_ref() == Some(path) {
            return self.amend(change);
        }
        let before = self.now.tree.clone();
        self.change(change);
        if self.now.tree != before {
            self.typed_in = Some(path.clone());
        }
    }

    pub fn end_typing(&mut self) {
        self.typed_in = None;
    }

    fn amend(&mut self, change: impl FnOnce(&mut RonTree)) {
        let before = self.root().clone();
        change(&mut self.now.tree);
        version::raise_as_needed(&mut self.now.tree, &before);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop_back() {
            self.redo_stack.push(mem::replace(&mut self.now, earlier));
            self.end_typing();
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack
                .push_back(mem::replace(&mut self.now, later));
            self.end_typing();
        }
    }

    /// Whether it has something that would be lost with it.
    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.now.tree)
    }

    /// Takes in what another program has written to its file, unless that would lose anything.
    pub fn follow_file(&mut self) {
        if let Some(file) = self.file.as_ref().filter(|_| !self.is_unsaved())
            && file.is_outdated()
            && let Ok(read) = files::read(&file.path, files::LARGEST_FILE)
            && let Ok(mut changed) = Self::open(&read.text, read.version)
        {
            changed.select(self.selected());
            *self = changed;
        }
    }

    /// Writes the lesson, unless it is too large to be opened again.
    pub fn save(&mut self, path: &Path) -> Result<(), Msg> {
        let leaves_a_copy =
            |old: &Version| old.path.exists() && !files::is_same_file(&old.path, path);
        if !self.file.as_ref().is_some_and(leaves_a_copy) {
            return self.write(path);
        }
        // If the copy cannot be written, the draft still belongs to its old file, and keeps its id.
        let mut copy = self.clone();
        copy.change(give_new_id);
        copy.write(path)?;
        *self = copy;
        Ok(())
    }

    fn write(&mut self, path: &Path) -> Result<(), Msg> {
        let text = self.text();
        if text.len() > files::LARGEST_FILE {
            return Err(files::too_large(path, files::LARGEST_FILE));
        }
        files::write(path, text.as_bytes())?;
        self.file = Some(Version::of(path, text.as_bytes()));
        self.saved = Some(self.now.tree.clone());
        Ok(())
    }
}

/// Progress is stored by id, so no two lessons may share one.
fn give_new_id(tree: &mut RonTree) {
    let id = RonValue::quoted(&format!("lesson-{:08x}", fastrand::u32(..)));
    tree.set(&RonPath::default().field("id"), id);
}
