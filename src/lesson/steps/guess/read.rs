//! Reading a `Guess` step.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::claim::{MOST_CLAUSES, PartsClaim};
use super::{ClaimDraft, Clue, GuessStep, LARGEST_OFFERED_NUMBER, Quantity};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::Kind;
use crate::lesson::read::{LessonReader, counted, read_up_to};
use crate::tables::{Family, MOST_VARIABLES};
use crate::text::msg;

// Each of these has an entry for a family of one, of two and of three numbers.
const USUAL_NAMES: [&[&str]; MOST_VARIABLES] = [&["n"], &["a", "b"], &["a", "b", "c"]];
const USUAL_UP_TO: [u32; MOST_VARIABLES] = [200, 30, 12];
pub(super) const LARGEST_UP_TO: [u32; MOST_VARIABLES] = [2000, 100, 20];
const LARGEST_IN_TABLE: [u32; MOST_VARIABLES] = [40, 15, 0];

const QUANTITY_COUNT: RangeInclusive<usize> = 1..=8;

pub(super) fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let game = fields.required("game");
    let names = fields.optional("names");
    let from = fields.or_default("from", RonNode::number);
    let up_to = fields.optional("up_to");
    let to = fields.optional("to");
    let card = reader.optional_text(fields, "card");
    let quantities = fields.optional("quantities");
    let answer = read_answer(fields);

    let family = read_family(reader, game?)?;
    let arity = family.arity;
    let up_to = match up_to {
        Some(node) => read_up_to(node, LARGEST_UP_TO[arity - 1])?,
        None => USUAL_UP_TO[arity - 1],
    };
    let clue = match (to, card) {
        (Some(node), None) if arity < MOST_VARIABLES => {
            Clue::Table(read_up_to(node, LARGEST_IN_TABLE[arity - 1].min(up_to))?)
        }
        (None, Some(card)) => Clue::Card(card),
        _ => return fields.node.fault(msg!("lesson-guess-clue")),
    };
    if from >= up_to || matches!(clue, Clue::Table(to) if from >= to) {
        return fields.node.fault(msg!("lesson-guess-from"));
    }
    let names = match names {
        Some(node) => read_names(node, arity)?,
        None => USUAL_NAMES[arity - 1]
            .iter()
            .map(|&name| name.into())
            .collect(),
    };
    let quantities = match quantities {
        Some(list) => read_quantities(list, arity)?,
        None => usual_quantities(arity, answer.as_ref()),
    };
    Some(Kind::Guess(GuessStep {
        family,
        pattern: game?.string()?,
        names,
        from,
        up_to,
        clue,
        quantities,
        answer: answer?,
    }))
}

/// The menus must be able to say the answer.
fn usual_quantities(arity: usize, answer: Option<&PartsClaim>) -> Vec<Quantity> {
    let mut quantities = Quantity::usual(arity);
    for clause in answer
        .into_iter()
        .flat_map(|answer| ClaimDraft::of(answer).clauses)
    {
        for used in clause.quantity.into_iter().chain(clause.operand) {
            let is_offered_anyway = matches!(used, Quantity::Number(0..=LARGEST_OFFERED_NUMBER));
            if !is_offered_anyway && !quantities.contains(&used) {
                quantities.push(used);
            }
        }
    }
    quantities
}

fn read_family(reader: &mut LessonReader, node: RonNode) -> Option<Family> {
    let family = reader.family(node)?;
    if !family.sample.is_impartial() || family.sample.is_loopy() {
        return node.fault(msg!("lesson-guess-game"));
    }
    Some(family)
}

fn read_answer(fields: &mut RonFields) -> Option<PartsClaim> {
    let list = fields.required("answer");
    let joiner = fields.or_default("join", RonNode::choice);
    let list = list?;
    let clauses = list.list(|node| node.read(msg!("want-clause")))?;
    let clauses = counted(list, clauses, 1..=MOST_CLAUSES)?;
    Some(PartsClaim { clauses, joiner })
}

/// Whether `name` can stand for one of a family's numbers.
pub(super) fn is_letter(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z'])
}

fn read_names(list: RonNode, arity: usize) -> Option<Vec<String>> {
    let names = list.list(RonNode::string)?;
    let letters: HashSet<_> = names.iter().filter(|name| is_letter(name)).collect();
    if letters.len() != arity || names.len() != arity {
        return list.fault(msg!("lesson-guess-names", n = arity));
    }
    Some(names)
}

fn read_quantities(list: RonNode, arity: usize) -> Option<Vec<Quantity>> {
    let quantities = list.list(|node| {
        let quantity: Quantity = node.choice()?;
        match quantity.value(&vec![1; arity]) {
            Some(_) => Some(quantity),
            None => node.fault(msg!("lesson-guess-quantity")),
        }
    })?;
    counted(list, quantities, QUANTITY_COUNT)
}
