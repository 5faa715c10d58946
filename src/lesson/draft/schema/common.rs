//! The fields of a lesson, and those that the kinds of step share.

use super::choices::{aids, concepts, figures, outcomes, sides, tells, views};
use super::{Field, Shape, list, map, one_of, rare, required, some_of, usual};
use crate::text::msg;

/// All but `format`, which the draft keeps right, and `steps`.
pub fn lesson_fields() -> Vec<Field> {
    let rule = map(
        required("", msg!("form-rule-name"), Shape::Name).starting_as(r#""mine""#),
        required("", msg!("form-script"), Shape::Program),
    );
    vec![
        required("title", msg!("form-title"), Shape::Heading),
        usual("summary", msg!("form-summary"), Shape::Text),
        usual("cover", msg!("form-cover"), Shape::Position),
        usual(
            "learnt",
            msg!("form-learnt"),
            list(msg!("form-point"), 0, Shape::Text),
        ),
        rare("emblem", msg!("form-emblem"), Shape::Heading),
        rare("section", msg!("form-section"), Shape::Heading),
        rare("optional", msg!("form-optional"), Shape::Flag),
        rare(
            "needs",
            msg!("form-needs"),
            list(msg!("form-lesson"), 0, Shape::Name),
        ),
        rare(
            "assumes",
            msg!("form-assumes"),
            some_of(concepts, Some(msg!("form-from-text"))),
        ),
        rare("tell", msg!("form-tell"), one_of(tells)),
        rare("rules", msg!("form-rules"), rule),
        rare("id", msg!("form-id"), Shape::Id),
    ]
}

/// The fields with which the form of every step starts.
pub(super) fn opening() -> Vec<Field> {
    vec![
        usual("title", msg!("form-heading"), Shape::Heading),
        required("text", msg!("form-text"), Shape::Text),
    ]
}

/// The fields with which the form of a step that asks something ends. A new one uncovers the aids
/// in `uncovered`, and so no theory.
pub(super) fn closing_of_task(uncovered: &'static str) -> Vec<Field> {
    let mut fields = vec![
        usual(
            "hints",
            msg!("form-hints"),
            list(msg!("form-hint"), 0, Shape::Text),
        ),
        afterwards().starting_as(uncovered),
        usual("then", msg!("form-then"), Shape::Text),
    ];
    fields.extend(closing());
    fields
}

/// As `closing_of_task`, for a step that is only looked at.
pub(super) fn closing_of_exhibit() -> Vec<Field> {
    let mut fields = vec![
        usual("then", msg!("form-then-exhibit"), Shape::Text),
        rare(
            "hints",
            msg!("form-hints"),
            list(msg!("form-hint"), 0, Shape::Text),
        ),
        rare("afterwards", msg!("form-afterwards"), afterwards().shape),
    ];
    fields.extend(closing());
    fields
}

fn afterwards() -> Field {
    let absent = Some(msg!("form-tutor-decides"));
    usual("afterwards", msg!("form-afterwards"), some_of(aids, absent))
}

fn closing() -> Vec<Field> {
    let facts = map(
        required("", msg!("form-position"), Shape::Position),
        required("", msg!("form-fact"), Shape::Name).starting_as(r#""N""#),
    );
    vec![
        usual("notes", msg!("form-notes"), Shape::Text),
        rare("challenge", msg!("form-challenge"), Shape::Flag),
        rare("duel", msg!("form-duel"), Shape::Flag),
        rare(
            "again",
            msg!("form-again"),
            list(msg!("form-question"), 0, Shape::Step),
        ),
        rare("reveal", msg!("form-reveal"), Shape::Flag),
        rare(
            "introduces",
            msg!("form-introduces"),
            some_of(concepts, None),
        ),
        rare("tell", msg!("form-tell"), one_of(tells)),
        rare("facts", msg!("form-facts"), facts),
        rare("hidden", msg!("form-hidden"), Shape::Flag),
        rare("id", msg!("form-id"), Shape::Id),
    ]
}

/// The fields of a step that must have a position.
pub(super) fn board() -> Vec<Field> {
    let mut fields = vec![required("position", msg!("form-position"), Shape::Position)];
    fields.extend([view(), shown_aids(), expect(), layout()]);
    fields
}

/// The fields of a step that may have a position or a figure, and a card.
pub(super) fn board_or_card() -> Vec<Field> {
    vec![
        usual("position", msg!("form-position"), Shape::Position),
        usual("card", msg!("form-card"), Shape::Text),
        view(),
        shown_aids(),
        figure(),
        expect(),
        layout(),
    ]
}

pub(super) fn view() -> Field {
    rare("view", msg!("form-view"), one_of(views))
}

pub(super) fn shown_aids() -> Field {
    rare("show", msg!("form-show"), some_of(aids, None))
}

pub(super) fn expect() -> Field {
    rare("expect", msg!("form-expect"), one_of(outcomes))
}

pub(super) fn layout() -> Field {
    rare("layout", msg!("form-layout"), Shape::Layout)
}

pub(super) fn figure() -> Field {
    rare("figure", msg!("form-figure"), one_of(figures))
}

pub(super) fn side() -> Field {
    rare("side", msg!("form-side"), one_of(sides))
}

pub(super) fn positions(least: usize) -> Shape {
    list(msg!("form-a-position"), least, Shape::Position)
}

/// What is said of an option, an item or a card.
pub(super) fn why() -> Field {
    usual("why", msg!("form-why"), Shape::Text)
}
