//! Reading the fields that the kinds of step share. Each kind reads the rest itself.

use std::sync::Arc;

use super::again::Nesting;
use super::versions::{LATER_FIELDS_OF_A_STEP, LATER_KINDS, LaterField, version_of_step_field};
use super::{LessonReader, read_id};
use crate::figure::diagrams::Diagram;
use crate::files::ron_reader::{LocatedFault, RonFields, RonNode, options, unknown_name};
use crate::lesson::Step;
use crate::lesson::claim::AuthorsClaim;
use crate::lesson::steps::{BoardFields, FORMATS, StepFormat};
use crate::math::Outcome;
use crate::rules::Position;
use crate::scene::{Aid, Aids, Layout};
use crate::text::msg;

impl LessonReader {
    /// A step whose id or words are faulty is still returned, so that its claims are tested.
    pub(super) fn step(&mut self, node: RonNode, nesting: Nesting) -> Option<Arc<Step>> {
        let format = format_of(node)?;
        self.refuse_later_kind(node, format);
        let mut fields = node.fields()?;
        let mut step = self.common_fields(&mut fields);
        // In an earlier format the field itself is a fault, which must not hide itself.
        let can_hide =
            nesting == Nesting::InLesson && self.is_at_least(version_of_step_field("hidden"));
        if step.hidden && can_hide {
            self.hidden
                .push(node.offset()..node.offset() + node.text.len());
        }
        if let Some(facts) = fields.optional("facts") {
            self.facts(facts);
        }
        let board_is_sound = self.board(&mut fields, format.board, &mut step);
        let kind = (format.read)(self, &mut fields);
        self.duel_and_again(&mut fields, nesting, kind.as_ref(), &mut step);
        self.refuse_later_fields(&mut fields, &LATER_FIELDS_OF_A_STEP);
        fields.finish();
        if !board_is_sound {
            return None;
        }
        step.kind = kind?;
        let step = Arc::new(step);
        self.claim(node.offset(), AuthorsClaim::Answerable(step.clone()));
        Some(step)
    }

    /// As with a later field, a release that lacks the kind should ask to be updated.
    fn refuse_later_kind(&self, node: RonNode, format: &StepFormat) {
        let name = format.name;
        let later = LATER_KINDS.iter().find(|kind| kind.name == name);
        if let Some(&LaterField { version, .. }) = later
            && !self.is_at_least(version)
        {
            node.fault::<()>(msg!("lesson-later-field", name, version));
        }
    }

    fn common_fields(&mut self, fields: &mut RonFields) -> Step {
        let id = fields.required("id").and_then(|node| self.step_id(node));
        Step {
            id: id.unwrap_or_default(),
            text: self.required_text(fields, "text").unwrap_or_default(),
            title: self.optional_text(fields, "title"),
            then: self.optional_text(fields, "then"),
            notes: self.optional_text(fields, "notes"),
            hints: fields.or_default("hints", |list| list.list(|hint| self.text(hint))),
            challenge: fields.or_default("challenge", RonNode::flag),
            hidden: fields.or_default("hidden", RonNode::flag),
            reveal: fields.or_default("reveal", RonNode::flag),
            introduces: fields.or_default("introduces", |list| list.list(RonNode::choice)),
            tell: fields.optional("tell").and_then(RonNode::choice),
            afterwards: fields.optional("afterwards").and_then(read_aids),
            ..Step::default()
        }
    }

    fn step_id(&mut self, node: RonNode) -> Option<String> {
        let id = read_id(node)?;
        let is_new = self.step_ids.insert(id.clone());
        if !is_new {
            return node.fault(msg!("lesson-repeated-step", id));
        }
        Some(id)
    }

    /// A map from positions to the outcomes or values that the step's prose relies on.
    fn facts(&mut self, node: RonNode) {
        for (key, value) in node.entries(msg!("want-facts")).unwrap_or_default() {
            let Some(position) = self.position_in_key(&key, value) else {
                continue;
            };
            let said = if value.is_string() {
                value.string().unwrap_or_default()
            } else {
                value.word().to_owned()
            };
            let outcome = options().from_str::<Outcome>(&said).ok();
            let claim = match outcome {
                Some(outcome) => AuthorsClaim::Outcome(position, outcome),
                None => AuthorsClaim::Value(position, said),
            };
            self.claim(value.offset(), claim);
        }
    }

    /// Reads the board's fields into `step`. Returns false if it lacks a position that it needs.
    fn board(&mut self, fields: &mut RonFields, wanted: BoardFields, step: &mut Step) -> bool {
        let written = match wanted {
            BoardFields::Absent => return true,
            BoardFields::AidsOnly => {
                read_view_and_aids(fields, step);
                return true;
            }
            BoardFields::Required => fields.required("position"),
            BoardFields::OptionalWithCard => {
                step.card = self.optional_text(fields, "card");
                fields.optional("position")
            }
        };
        step.position = self.laid_out_position(fields);
        read_view_and_aids(fields, step);

        let is_left_out = written.is_none() && wanted != BoardFields::Required;
        if let Some(expect) = fields.optional("expect")
            && (step.position.is_some() || is_left_out)
        {
            self.expect(step.position.as_ref(), expect);
        }
        if wanted == BoardFields::OptionalWithCard
            && let Some(figure) = fields.optional("figure")
        {
            step.diagram = match written {
                Some(_) => figure.fault(msg!("lesson-figure-and-position")),
                None => read_diagram(figure),
            };
        }
        step.position.is_some() || is_left_out
    }

    /// The position in the field `position`, with its vertices where the field `layout` puts them.
    pub fn laid_out_position(&mut self, fields: &mut RonFields) -> Option<Position> {
        let position = fields
            .optional("position")
            .and_then(|node| self.position(node));
        match fields.optional("layout") {
            Some(layout) => self.laid_out(position, layout),
            None => position,
        }
    }

    /// Records the claim that `position` has the outcome in `node`.
    pub fn expect(&mut self, position: Option<&Position>, node: RonNode) {
        let Some(outcome) = node.choice::<Outcome>() else {
            return;
        };
        match position {
            Some(position) => {
                let claim = AuthorsClaim::Outcome(position.clone(), outcome);
                self.claim(node.offset(), claim);
            }
            None => {
                node.fault::<()>(msg!("lesson-needs-position"));
            }
        }
    }

    /// `position` with its vertices where `node` puts them. Places that do not fit get a warning.
    fn laid_out(&mut self, position: Option<Position>, node: RonNode) -> Option<Position> {
        let layout: Layout = node.read(msg!("want-list")).unwrap_or_default();
        let position = position.map(|position| position.with_layout(&layout));
        let used = position.as_ref().map(Position::layout).unwrap_or_default();
        let is_partly_ignored = layout
            .iter()
            .enumerate()
            .any(|(part, places)| !places.is_empty() && used.get(part) != Some(places));
        if is_partly_ignored {
            self.warnings.push(LocatedFault {
                at: node.offset(),
                cause: msg!("warn-layout", wanted = sizes(&used), found = sizes(&layout)),
            });
        }
        position
    }
}

fn read_view_and_aids(fields: &mut RonFields, step: &mut Step) {
    step.view = fields.optional("view").and_then(RonNode::choice);
    step.show = fields.or_default("show", read_aids);
}

pub fn read_aids(list: RonNode) -> Option<Aids> {
    let aids: Vec<Aid> = list.list(RonNode::choice)?;
    Some(aids.into_iter().collect())
}

/// A figure whose numbers are within its limits.
pub fn read_diagram(node: RonNode) -> Option<Diagram> {
    let diagram: Diagram = node.read(msg!("want-figure"))?;
    match diagram.fault() {
        Some(cause) => node.fault(cause),
        None => Some(diagram),
    }
}

/// The kind of step that `node` names.
fn format_of(node: RonNode) -> Option<&'static StepFormat> {
    let name = node.name();
    if let Some(format) = FORMATS.iter().find(|format| format.name == name) {
        return Some(format);
    }
    let known: Vec<_> = FORMATS.iter().map(|format| format.name).collect();
    node.fault(unknown_name(msg!("ron-step"), name, &known))
}

/// The number of places in each part, such as `[3, 0]`.
fn sizes(layout: &Layout) -> String {
    let counts: Vec<_> = layout.iter().map(Vec::len).collect();
    format!("{counts:?}")
}
