//! Adding, copying, moving and deleting the steps of a draft, and changing their kind.

use std::collections::BTreeMap;

use super::schema::{self, StepForm};
use super::{Draft, Example, fresh, texts};
use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::lesson::{Lesson, StepOutline};
use crate::text::{Lang, Msg, markdown, msg};

pub(super) fn steps_path() -> RonPath {
    RonPath::default().field("steps")
}

pub fn step_path(index: usize) -> RonPath {
    steps_path().item(index)
}

/// The place of each step of `lesson`, and of each that stands in for one.
pub(super) fn every_step(lesson: &RonValue) -> Vec<RonPath> {
    let count = |list: &RonPath| lesson.get(list).map_or(0, RonValue::len);
    let mut paths = Vec::new();
    for path in (0..count(&steps_path())).map(step_path) {
        let again = path.field("again");
        paths.push(path);
        paths.extend((0..count(&again)).map(|index| again.item(index)));
    }
    paths
}

fn has_flag_at(tree: &RonTree, step: &RonPath, flag: &str) -> bool {
    let written = tree.root().get(step);
    written.is_some_and(|written| written.has_flag(flag))
}

/// The text of `lesson` without what is for the teacher alone: notes, and hidden steps.
pub fn text_for_pupils(lesson: &Lesson) -> String {
    let Ok(mut tree) = RonTree::parse(&lesson.text) else {
        return lesson.text.to_string();
    };
    for path in every_step(tree.root()).iter().rev() {
        tree.remove(&path.field("notes"));
        if has_flag_at(&tree, path, "hidden") {
            remove_step(&mut tree, path);
        }
    }
    tree.to_string()
}

impl Draft {
    pub fn steps(&self) -> impl Iterator<Item = &RonValue> {
        self.root()
            .field("steps")
            .into_iter()
            .flat_map(RonValue::items)
    }

    /// Adds a step after the selected one, with the same game.
    pub fn add_step(&mut self, form: &StepForm, lang: Lang) {
        let step = Example::of(self, lang).step(form);
        self.insert_step(step, |_, _| {});
    }

    /// Adds what a screen shows. Its words come in `lang` alone, so that none stay behind in the
    /// other language when the teacher writes their own.
    pub fn add_outline(&mut self, outline: &StepOutline, lang: Lang) -> Result<(), Msg> {
        self.refuse_other_scripts(&outline.scripts)?;
        let mut fields = vec![("id", fresh::id())];
        for field in &outline.fields {
            let tree = RonTree::parse(&field.ron).map_err(|fault| fault.cause)?;
            let value = match field.name {
                "title" | "text" => texts::value(lang, texts::read(Some(tree.root())).say(lang)),
                _ => tree.root().clone(),
            };
            fields.push((field.name, value));
        }
        self.insert_step(RonValue::record(outline.kind, fields), |tree, _| {
            carry_scripts(tree, &outline.scripts);
        });
        Ok(())
    }

    /// A name stands for one script.
    fn refuse_other_scripts(&self, scripts: &BTreeMap<String, String>) -> Result<(), Msg> {
        for (name, source) in scripts {
            let carried = self.root().get(&rules_path().field(name));
            if let Some(carried) = carried.and_then(RonValue::string)
                && markdown::dedent(&carried) != markdown::dedent(source)
            {
                return Err(msg!("draft-other-rule", name));
            }
        }
        Ok(())
    }

    /// Puts `step` after the selected one, or else last, and selects it. What `finish` does is
    /// part of the same change.
    fn insert_step(&mut self, step: RonValue, finish: impl FnOnce(&mut RonTree, &RonPath)) {
        let index = match self.selected() {
            Some(selected) => selected + 1,
            None => self.steps().count(),
        };
        self.change(|tree| {
            tree.insert(&steps_path(), index, step);
            finish(tree, &step_path(index));
        });
        self.select(Some(index));
    }

    pub fn duplicate_step(&mut self, index: usize) {
        let Some(step) = self.steps().nth(index).cloned() else {
            return;
        };
        let stand_ins = step.field("again").map_or(0, RonValue::len);
        self.select(Some(index));
        self.insert_step(step, |tree, copy| {
            tree.set(&copy.field("id"), fresh::id());
            for index in 0..stand_ins {
                tree.set(&copy.field("again").item(index).field("id"), fresh::id());
            }
            // A lesson has one duel.
            if has_flag_at(tree, copy, "duel") {
                tree.remove(&copy.field("duel"));
                tree.remove(&copy.field("again"));
            }
        });
    }

    pub fn delete_step(&mut self, index: usize) {
        self.change(|tree| remove_step(tree, &step_path(index)));
        self.select(Some(index));
    }

    pub fn move_step(&mut self, from: usize, to: usize) {
        self.change(|tree| tree.move_to(&step_path(from), to));
        self.select(Some(to));
    }

    /// Keeps each field of the step at `path` that means the same in the new kind.
    pub fn change_kind(&mut self, path: &RonPath, new: &StepForm, lang: Lang) {
        let Some(step) = self.root().get(path).cloned() else {
            return;
        };
        let old = schema::form_of(&step);
        let fresh = Example::of(self, lang).step(new);
        let is_prompt = |form: &StepForm| {
            texts::read(step.field("text")).say(lang) == fresh::words(&form.prompt, lang)
        };
        self.change(|tree| {
            tree.set_name(path, new.name);
            for (name, value) in step.keys().zip(step.items()) {
                let preset = old.and_then(|old| old.field(name)?.preset);
                let is_untouched = preset == Some(&value.to_string());
                if is_untouched || !new.shares_field(old, name) {
                    tree.remove(&path.field(name));
                }
            }
            // What a picture shows may be the answer to a question about it.
            if new.is_task() && !old.is_some_and(StepForm::is_task) {
                tree.remove(&path.field("show"));
            }
            if old.is_some_and(is_prompt) {
                tree.remove(&path.field("text"));
            }
            for (name, value) in fresh.keys().zip(fresh.items()) {
                let has_figure = tree.root().get(&path.field("figure")).is_some();
                let is_unwanted = has_figure && ["position", "view", "layout"].contains(&name);
                if tree.root().get(&path.field(name)).is_none() && !is_unwanted {
                    tree.set(&path.field(name), value.clone());
                }
            }
        });
    }
}

/// One that states the theory leaves that to the next, or the tutor would tell it from the start.
fn remove_step(tree: &mut RonTree, path: &RonPath) {
    let reveals = has_flag_at(tree, path, "reveal");
    tree.remove(path);
    if reveals && tree.root().get(path).is_some() {
        tree.set(&path.field("reveal"), RonValue::word("true"));
    } else if reveals && !tells_nothing(tree.root()) {
        tree.set(&RonPath::default().field("tell"), RonValue::word("Moves"));
    }
}

fn tells_nothing(lesson: &RonValue) -> bool {
    lesson
        .field("tell")
        .is_some_and(|tell| tell.name() == "Nothing")
}

/// Removes an item of one of a step's lists, and its id wherever another item names it.
pub fn remove_item(tree: &mut RonTree, path: &RonPath) {
    let id = tree
        .root()
        .get(&path.field("id"))
        .and_then(RonValue::string);
    tree.remove(path);
    let Some(id) = id else {
        return;
    };
    let root = tree.root().clone();
    let count = |list: &RonPath| root.get(list).map_or(0, RonValue::len);
    for (list, names) in [("items", "kinds"), ("cards", "after")] {
        let list = path.parent().parent().field(list);
        for names in (0..count(&list)).map(|index| list.item(index).field(names)) {
            for name in (0..count(&names)).rev().map(|index| names.item(index)) {
                if root.get(&name).and_then(RonValue::string).as_ref() == Some(&id) {
                    tree.remove(&name);
                }
            }
        }
    }
}

fn rules_path() -> RonPath {
    RonPath::default().field("rules")
}

/// Adds those of `scripts` that the lesson lacks.
pub fn carry_scripts(tree: &mut RonTree, scripts: &BTreeMap<String, String>) {
    for (name, source) in scripts {
        if tree.root().get(&rules_path().field(name)).is_none() {
            tree.set_pair(&rules_path(), name, texts::program(source));
        }
    }
}
