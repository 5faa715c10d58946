//! From a lesson's text to the lesson, with the claims that the checker must test.
//!
//! A lesson is read a field at a time, and not by a derived deserialiser, because every fault
//! needs its place and none may hide another. So a function here that finds a fault records it and
//! returns `None`, and its caller reads its other fields before it gives up too. The order in
//! which fields are asked for is the order in which a fault lists the known ones.

mod again;
mod notation;
mod prose;
mod step;
mod versions;

use std::collections::{BTreeMap, HashSet};
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

pub use step::{read_aids, read_diagram};
pub use versions::{
    LATEST_VERSION, version_of_kind, version_of_lesson_field, version_of_step_field,
};

use super::attempt::Tell;
use super::claim::{AuthorsClaim, LocatedClaim};
use super::{Lesson, Step};
use crate::files::ron_reader::{LocatedFault, RonFields, RonNode, RonText};
use crate::games::Scripts;
use crate::text::{Msg, msg};
use again::Nesting;
use versions::{LATER_FIELDS_OF_A_LESSON, LaterField};

/// All that reading a lesson's text has found.
pub struct ParsedLesson {
    /// Only if there is no fault. Its claims are untested.
    pub lesson: Option<Lesson>,
    /// Despite any faults, the lesson with the steps that could be read, hidden ones too. It may
    /// have no step at all.
    pub readable: Option<Lesson>,
    pub id: Option<LocatedId>,
    /// The other lessons that it needs. Only the checker knows whether they exist.
    pub needs: Vec<LocatedId>,
    pub claims: Vec<LocatedClaim>,
    pub faults: Vec<LocatedFault>,
    /// What may not be as the author meant it, but leaves the lesson usable.
    pub warnings: Vec<LocatedFault>,
}

/// A lesson's id, and the byte at which it stands.
pub struct LocatedId {
    pub at: usize,
    pub id: String,
}

pub fn read(text: &str) -> ParsedLesson {
    let ron = RonText::new(text);
    let mut reader = LessonReader::default();
    let readable = ron.root().and_then(|root| reader.lesson(root, text));
    let mut faults = reader.faults;
    faults.extend(ron.take_faults());
    let is_hidden = |at: usize| reader.hidden.iter().any(|step| step.contains(&at));
    reader
        .warnings
        .extend(faults.extract_if(.., |fault| is_hidden(fault.at)));
    reader.claims.retain(|claim| !is_hidden(claim.at));
    let lesson = readable
        .clone()
        .filter(|_| faults.is_empty())
        .map(without_hidden_steps);
    ParsedLesson {
        lesson,
        readable,
        id: reader.id,
        needs: reader.needs,
        claims: reader.claims,
        faults,
        warnings: reader.warnings,
    }
}

/// A hidden step that states the theory leaves that to the next, or it would be told at once.
fn without_hidden_steps(mut lesson: Lesson) -> Lesson {
    let reveal = lesson.steps.iter().position(|step| step.reveal);
    if let Some(reveal) = reveal
        && let Some(heir) = lesson.steps[reveal..].iter_mut().find(|step| !step.hidden)
    {
        Arc::make_mut(heir).reveal = true;
    } else if reveal.is_some() {
        lesson.tell = lesson.tell.min(Tell::Moves);
    }
    lesson.steps.retain(|step| !step.hidden);
    lesson
}

/// The lesson, with its claims untested, or all that is wrong with its text.
pub fn read_sound(text: &str) -> Result<Lesson, Msg> {
    let parsed = read(text);
    if let Some(lesson) = parsed.lesson {
        return Ok(lesson);
    }
    let causes = parsed.faults.into_iter().map(|fault| fault.cause);
    Err(Msg::Joined(causes.collect()))
}

/// Reads the values of one lesson, and collects what they claim.
#[derive(Default)]
pub struct LessonReader {
    /// The version of the format that the lesson declares.
    version: Option<u32>,
    id: Option<LocatedId>,
    needs: Vec<LocatedId>,
    step_ids: HashSet<String>,
    has_duel: bool,
    /// The bytes of each hidden step. It may be unfinished, so its faults are only warnings.
    hidden: Vec<Range<usize>>,
    /// The rules that the lesson carries, which its positions may name.
    scripts: Scripts,
    claims: Vec<LocatedClaim>,
    /// The faults inside strings. The `RonText` holds those of whole values.
    faults: Vec<LocatedFault>,
    warnings: Vec<LocatedFault>,
}

impl LessonReader {
    pub fn scripts(&self) -> &Scripts {
        &self.scripts
    }

    /// Whether the lesson's format is `version` or a later one. One that gives none has a fault
    /// already, and gets no more for it.
    pub fn is_at_least(&self, version: u32) -> bool {
        self.version.is_none_or(|declared| declared >= version)
    }

    fn claim(&mut self, at: usize, claim: AuthorsClaim) {
        self.claims.push(LocatedClaim { at, claim });
    }

    fn lesson(&mut self, root: RonNode, text: &str) -> Option<Lesson> {
        if !matches!(root.name(), "Lesson" | "") || root.text.starts_with(['[', '{', '"']) {
            return root.fault(msg!("lesson-not-one"));
        }
        let mut fields = root.fields()?;
        self.version = fields.format_version(LATEST_VERSION);
        // The fields of another format would only give faults that mislead.
        if self.version.is_none() && fields.optional("format").is_some() {
            return None;
        }
        self.id = fields.required("id").and_then(located_id);
        self.scripts = rules(&mut fields);
        let title = self.required_text(&mut fields, "title");
        let summary = self.optional_text(&mut fields, "summary");
        let section = self.optional_text(&mut fields, "section");
        let cover = fields
            .optional("cover")
            .and_then(|node| self.position(node));
        let emblem = self.optional_text(&mut fields, "emblem");
        let needs = fields.or_default("needs", |list| list.list(|node| self.need(node)));
        let assumes = fields
            .optional("assumes")
            .and_then(|list| list.list(RonNode::choice));
        let tell = fields.optional("tell").and_then(RonNode::choice);
        let learnt = fields.or_default("learnt", |list| list.list(|node| self.text(node)));
        let optional = fields.or_default("optional", RonNode::flag);
        let steps = fields.required("steps").and_then(|list| self.steps(list));
        self.refuse_later_fields(&mut fields, &LATER_FIELDS_OF_A_LESSON);
        fields.finish();
        Some(Lesson {
            id: self.id.as_ref()?.id.clone(),
            title: title?,
            summary,
            section,
            cover,
            emblem,
            needs,
            assumes,
            tell: tell.unwrap_or(Tell::Reasons),
            learnt,
            optional,
            steps: steps?,
            text: text.into(),
        })
    }

    /// Records a fault for each of the `later` fields that the lesson's version lacks. A release
    /// that knows only that version would call it unknown, where it should ask to be updated.
    fn refuse_later_fields(&mut self, fields: &mut RonFields, later: &[LaterField]) {
        for &LaterField { name, version } in later {
            if !self.is_at_least(version)
                && let Some(node) = fields.optional(name)
            {
                self.faults.push(LocatedFault {
                    at: node.key_offset(name),
                    cause: msg!("lesson-later-field", name, version),
                });
            }
        }
    }

    /// One id in the field `needs`.
    fn need(&mut self, node: RonNode) -> Option<String> {
        let need = located_id(node)?;
        let id = need.id.clone();
        if self.id.as_ref().is_some_and(|own| own.id == id) {
            self.warnings.push(LocatedFault {
                at: need.at,
                cause: msg!("warn-needs-itself"),
            });
        } else {
            self.needs.push(need);
        }
        Some(id)
    }

    fn steps(&mut self, list: RonNode) -> Option<Vec<Arc<Step>>> {
        let steps = list.list(|node| Some(self.step(node, Nesting::InLesson)))?;
        if steps.len() == self.hidden.len() {
            list.fault::<()>(msg!("lesson-no-steps"));
        }
        Some(steps.into_iter().flatten().collect())
    }
}

/// The scripts in the field `rules`. One that does not compile is a fault, but is kept.
fn rules(fields: &mut RonFields) -> Scripts {
    let entries = fields.or_default("rules", |node| node.entries(msg!("want-rules")));
    let mut sources = BTreeMap::new();
    for (name, node) in entries {
        let Some(source) = node.string() else {
            continue;
        };
        if let Some(cause) = Scripts::fault(&source) {
            node.fault::<()>(cause);
        }
        sources.insert(name, source);
    }
    Scripts::carried(sources)
}

fn located_id(node: RonNode) -> Option<LocatedId> {
    Some(LocatedId {
        at: node.offset(),
        id: read_id(node)?,
    })
}

/// A string that is not blank and has no control character.
pub fn read_id(node: RonNode) -> Option<String> {
    let id = node.string()?;
    if id.trim().is_empty() || id.contains(char::is_control) {
        return node.fault(msg!("lesson-bad-id"));
    }
    Some(id)
}

/// A number from 1 to `most`.
pub fn read_up_to(node: RonNode, most: u32) -> Option<u32> {
    read_within(node, 1..=most)
}

/// A number that is among those `allowed`.
pub fn read_within(node: RonNode, allowed: RangeInclusive<u32>) -> Option<u32> {
    let number = node.number()?;
    if !allowed.contains(&number) {
        let (least, most) = allowed.into_inner();
        return node.fault(msg!("lesson-range", least, most));
    }
    Some(number)
}

/// The items that were read from `list`, unless there are too few or too many.
pub fn counted<T>(list: RonNode, items: Vec<T>, allowed: RangeInclusive<usize>) -> Option<Vec<T>> {
    if !allowed.contains(&items.len()) {
        let (least, most) = allowed.into_inner();
        return list.fault(msg!("lesson-count", least, most));
    }
    Some(items)
}
