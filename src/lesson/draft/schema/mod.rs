//! The lesson format as a form: each field's name for people, and the shape of its value. The
//! editor is built from this alone, and a test holds it to the fields that the reader knows.
//!
//! Only the reader and the checker say whether a value is right.

mod choices;
mod common;
mod kinds;
mod proving;

pub use common::lesson_fields;
pub use kinds::{form_of, stand_in, step_forms};

use crate::files::ron_tree::RonValue;
use crate::text::{Msg, msg};

/// One field of a lesson, of a step, or of something inside one.
#[derive(Clone, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub label: Msg,
    pub shape: Shape,
    pub presence: Presence,
    /// The RON with which it starts, if not the usual for its shape.
    pub(super) preset: Option<&'static str>,
}

/// Whether a field must be there, and how soon a form offers it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Required,
    Usual,
    /// It is shown when more fields are asked for.
    Rare,
}

/// What a value looks like.
#[derive(Clone, PartialEq)]
pub enum Shape {
    /// A line of Markdown, by language.
    Heading,
    /// Markdown by language.
    Text,
    /// A short string.
    Name,
    /// A name by which something is known. It is made up, and seldom looked at.
    Id,
    /// Source code.
    Program,
    Position,
    /// A position with blanks for its numbers.
    Family,
    Number,
    /// It is `true`, or absent.
    Flag,
    /// While it is absent it is the first, which may be `None`.
    OneOf(Variants),
    /// A list of bare names.
    SomeOf {
        variants: Variants,
        /// What it means to have no list, if that differs from an empty one.
        absent: Option<Msg>,
    },
    /// Some ids of the items in this list of the same step.
    IdsFrom(&'static str),
    List(Box<List>),
    /// Pairs whose keys are strings.
    Map {
        key: Box<Field>,
        value: Box<Field>,
    },
    Record(Vec<Field>),
    /// The places of a drawing's vertices, which are set on the board.
    Layout,
    /// A whole step.
    Step,
}

/// The shape of a list.
#[derive(Clone, PartialEq)]
pub struct List {
    pub item: Shape,
    /// What one item is called.
    pub noun: Msg,
    /// How many items it has once it has any.
    pub least: usize,
}

/// The variants of an enum. They are made on demand, since one may hold another of its own enum.
#[derive(Clone, Copy)]
pub struct Variants(fn() -> Vec<Variant>);

/// One variant of an enum.
pub struct Variant {
    pub name: &'static str,
    pub label: Msg,
    pub contents: Contents,
}

/// What a variant has in its brackets.
pub enum Contents {
    Nothing,
    /// All of them are required, and are written without their names.
    Unnamed(Vec<Field>),
    Named(Vec<Field>),
}

/// A kind of step.
pub struct StepForm {
    /// Its name in RON.
    pub name: &'static str,
    pub label: Msg,
    /// The text of a new one.
    pub(super) prompt: Msg,
    /// Whether a new one has a position.
    pub(super) starts_with_board: bool,
    pub fields: Vec<Field>,
}

impl StepForm {
    /// Whether it has the field `name`, in the same sense as `other` does.
    pub(super) fn shares_field(&self, other: Option<&Self>, name: &str) -> bool {
        let Some(own) = self.field(name) else {
            return false;
        };
        let others = other.and_then(|other| other.field(name));
        others.is_none_or(|others| others.shape == own.shape)
    }

    pub(super) fn is_task(&self) -> bool {
        self.field("hints")
            .is_some_and(|hints| hints.presence == Presence::Usual)
    }

    /// The fields that can be of use in `step`, or that it has anyway.
    pub fn fields_for(&self, step: &RonValue, is_stand_in: bool) -> Vec<Field> {
        let mut fields = self.fields.clone();
        fields.retain(|field| match field.name {
            name if step.field(name).is_some() => true,
            "duel" => self.name == "Play" && !is_stand_in,
            "again" | "challenge" => self.is_task() && !is_stand_in,
            "hidden" => false,
            _ => true,
        });
        if self.field("show").is_none() {
            for field in fields.iter_mut().filter(|field| field.name == "afterwards") {
                if let Shape::SomeOf { variants, .. } = &mut field.shape {
                    *variants = Variants(choices::aids_without_a_board);
                }
            }
        }
        fields
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl List {
    pub fn item_name(&self, index: usize) -> Msg {
        msg!("form-numbered", noun = self.noun, n = index + 1).capital()
    }
}

impl Variants {
    pub fn list(self) -> Vec<Variant> {
        self.0()
    }
}

impl PartialEq for Variants {
    fn eq(&self, other: &Self) -> bool {
        let names = |variants: &Self| variants.list().into_iter().map(|variant| variant.name);
        names(self).eq(names(other))
    }
}

impl Field {
    fn starting_as(self, ron: &'static str) -> Self {
        Self {
            preset: Some(ron),
            ..self
        }
    }
}

fn required(name: &'static str, label: Msg, shape: Shape) -> Field {
    Field {
        name,
        label,
        shape,
        presence: Presence::Required,
        preset: None,
    }
}

fn usual(name: &'static str, label: Msg, shape: Shape) -> Field {
    Field {
        presence: Presence::Usual,
        ..required(name, label, shape)
    }
}

fn rare(name: &'static str, label: Msg, shape: Shape) -> Field {
    Field {
        presence: Presence::Rare,
        ..required(name, label, shape)
    }
}

fn list(noun: Msg, least: usize, item: Shape) -> Shape {
    Shape::List(Box::new(List { item, noun, least }))
}

fn map(key: Field, value: Field) -> Shape {
    Shape::Map {
        key: Box::new(key),
        value: Box::new(value),
    }
}

fn one_of(variants: fn() -> Vec<Variant>) -> Shape {
    Shape::OneOf(Variants(variants))
}

fn some_of(variants: fn() -> Vec<Variant>, absent: Option<Msg>) -> Shape {
    Shape::SomeOf {
        variants: Variants(variants),
        absent,
    }
}

fn bare(name: &'static str, label: Msg) -> Variant {
    Variant {
        name,
        label,
        contents: Contents::Nothing,
    }
}

/// A variant such as `Cell(2, 0)`, with the label and the shape of each of its values.
fn holding<const N: usize>(name: &'static str, label: Msg, values: [(Msg, Shape); N]) -> Variant {
    let fields = values.map(|(label, shape)| required("", label, shape));
    Variant {
        name,
        label,
        contents: Contents::Unnamed(fields.into()),
    }
}
