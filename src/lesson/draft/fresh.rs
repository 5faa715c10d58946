//! The values with which a new step, item or choice starts. They are about the game that the
//! lesson is at, so that a new step needs few changes.

use super::schema::{self, Contents, Field, Presence, Shape, StepForm, Variant};
use super::{Draft, texts};
use crate::files::ron_tree::{RonTree, RonValue};
use crate::games::{Scripts, first_position, parse_within};
use crate::tables::Family;
use crate::text::{Lang, Msg, markdown};
use crate::work::Budget;

/// A new table has one blank or two.
const MOST_BLANKS: usize = 2;

pub(super) fn id() -> RonValue {
    RonValue::quoted(&format!("step-{:06x}", fastrand::u32(..1 << 24)))
}

/// `message` as Markdown.
pub(super) fn words(message: &Msg, lang: Lang) -> String {
    markdown::escape(&message.say(lang))
}

/// What new values are modelled on.
pub struct Example {
    position: String,
    /// The step that has that position, unless it is the cover's.
    step: Option<RonValue>,
    scripts: Scripts,
    lang: Lang,
}

impl Example {
    /// Takes the nearest position up to the selected step, or else the cover.
    pub fn of(draft: &Draft, lang: Lang) -> Self {
        let count = draft.selected().map_or(usize::MAX, |index| index + 1);
        let earlier = draft.steps().take(count);
        let step = earlier
            .filter(|step| step.field("position").is_some())
            .last();
        let position = match step {
            Some(step) => step.field("position"),
            None => draft.root().field("cover"),
        };
        let position = position.and_then(RonValue::string);
        Self {
            position: position.unwrap_or_else(|| first_position().to_string()),
            step: step.cloned(),
            scripts: draft.scripts(),
            lang,
        }
    }

    pub(super) fn step(&self, form: &StepForm) -> RonValue {
        let mut fields = Vec::new();
        for field in &form.fields {
            let value = match field.name {
                "text" => Some(self.text(&form.prompt)),
                "position" if form.starts_with_board => Some(RonValue::quoted(&self.position)),
                "among" if !self.is_in_heaps() => Some(RonValue::word("Cells")),
                "view" | "layout" if form.starts_with_board => self.of_step(field.name),
                _ => self.of_field(field),
            };
            fields.extend(value.map(|value| (field.name, value)));
        }
        fields.sort_by_key(|&(name, _)| name != "id");
        RonValue::record(form.name, fields)
    }

    fn is_in_heaps(&self) -> bool {
        let position = parse_within(&self.position, &self.scripts, &Budget::brief());
        position.is_ok_and(|position| position.parts.iter().all(|part| part.is_heap()))
    }

    fn of_step(&self, name: &str) -> Option<RonValue> {
        self.step.as_ref()?.field(name).cloned()
    }

    fn text(&self, message: &Msg) -> RonValue {
        texts::value(self.lang, &words(message, self.lang))
    }

    /// `None` for a field that starts absent.
    pub fn of_field(&self, field: &Field) -> Option<RonValue> {
        if let Some(preset) = field.preset {
            return RonTree::parse(preset).ok().map(|tree| tree.root().clone());
        }
        let is_needed = field.presence == Presence::Required || field.shape == Shape::Id;
        is_needed.then(|| self.value(&field.shape, &field.label))
    }

    fn of_fields(&self, fields: &[Field]) -> Vec<(&'static str, RonValue)> {
        let named = |field: &Field| Some((field.name, self.of_field(field)?));
        fields.iter().filter_map(named).collect()
    }

    /// A text starts as its `label`, so that it is seen on the step until it is written.
    pub fn value(&self, shape: &Shape, label: &Msg) -> RonValue {
        match shape {
            Shape::Heading | Shape::Text => self.text(label),
            Shape::Name | Shape::Program => RonValue::quoted(""),
            Shape::Id => id(),
            Shape::Position => RonValue::quoted(&self.position),
            Shape::Family => RonValue::quoted(&self.family()),
            Shape::Number => RonValue::number(1_u32),
            Shape::Flag => RonValue::word("true"),
            Shape::OneOf(variants) => self.variant(&variants.list()[0]),
            Shape::SomeOf { .. } | Shape::IdsFrom(_) | Shape::Layout => RonValue::list([]),
            Shape::List(list) => {
                let items = (0..list.least).map(|index| self.item(list, index));
                RonValue::list(items)
            }
            Shape::Map { .. } => RonValue::map([]),
            Shape::Record(fields) => RonValue::record("", self.of_fields(fields)),
            Shape::Step => self.step(&schema::stand_in()),
        }
    }

    /// The item that will have this index in a list.
    pub fn item(&self, list: &schema::List, index: usize) -> RonValue {
        let name = list.item_name(index);
        let Shape::Record(fields) = &list.item else {
            return self.value(&list.item, &name);
        };
        let mut values = self.of_fields(fields);
        for (field, value) in &mut values {
            if *field == "text" {
                *value = self.text(&name);
            }
        }
        RonValue::record("", values)
    }

    pub fn variant(&self, variant: &Variant) -> RonValue {
        match &variant.contents {
            Contents::Nothing => RonValue::word(variant.name),
            Contents::Unnamed(fields) => {
                let values = self.of_fields(fields).into_iter().map(|(_, value)| value);
                RonValue::tuple(variant.name, values)
            }
            Contents::Named(fields) => RonValue::record(variant.name, self.of_fields(fields)),
        }
    }

    /// The position with blanks for its numbers or, if it has no such family, the first game's.
    fn family(&self) -> String {
        let own = with_blanks(&self.position);
        match Family::read_blanks(&own, &self.scripts) {
            Ok(_) => own,
            Err(_) => with_blanks(&first_position().to_string()),
        }
    }
}

fn with_blanks(position: &str) -> String {
    let game = position.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let numbers = position[game.len()..].split_whitespace().count();
    format!("{game}{}", " _".repeat(numbers.min(MOST_BLANKS)))
}
