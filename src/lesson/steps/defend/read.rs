//! Reading a `Defend` step's claim and cases.

use std::ops::RangeInclusive;

use super::{Case, CaseReason, CaseTrial, Check, DefendStep};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::Kind;
use crate::lesson::read::{LessonReader, counted};
use crate::lesson::steps::shuffle::shuffle;
use crate::text::msg;

const CASE_COUNT: RangeInclusive<usize> = 1..=8;
const TRIAL_COUNT: RangeInclusive<usize> = 2..=12;
const DECOY_COUNT: RangeInclusive<usize> = 0..=3;

pub(super) fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let claim = reader.required_text(fields, "claim");
    let side = fields.or_default("side", RonNode::choice);
    let list = fields.required("cases")?;
    let cases = list.list(|node| read_case(reader, node))?;
    let mut cases = counted(list, cases, CASE_COUNT)?;
    cases.sort_by_key(|case| case.check);
    Some(Kind::Defend(DefendStep {
        claim: claim?,
        cases,
        side,
    }))
}

fn read_case(reader: &mut LessonReader, node: RonNode) -> Option<Case> {
    let mut fields = node.fields()?;
    let text = reader.required_text(&mut fields, "text");
    let attacks = fields.optional("attacks");
    let positions = fields.optional("positions");
    let because = reader.required_text(&mut fields, "because");
    let mut reasons = fields.or_default("not_because", |list| {
        let decoys = list.list(|node| read_decoy(reader, node))?;
        counted(list, decoys, DECOY_COUNT)
    });
    fields.finish();

    let (check, list) = match (attacks, positions) {
        (Some(list), None) => (Check::Answer, list),
        (None, Some(list)) => (Check::Reach, list),
        _ => return node.fault(msg!("lesson-case-form")),
    };
    let trials = list.list(|node| match check {
        Check::Answer => read_attack(reader, node),
        Check::Reach => read_position(reader, node),
    })?;
    let trials = counted(list, trials, TRIAL_COUNT)?;
    reasons.push(CaseReason {
        text: because?,
        flaw: None,
    });
    shuffle(&mut reasons, |reason| &reason.text);
    Some(Case {
        text: text?,
        check,
        reasons,
        trials,
    })
}

fn read_position(reader: &mut LessonReader, node: RonNode) -> Option<CaseTrial> {
    Some(CaseTrial {
        start: reader.position(node)?,
        attack: None,
    })
}

fn read_attack(reader: &mut LessonReader, node: RonNode) -> Option<CaseTrial> {
    let mut fields = node.fields()?;
    let from = fields
        .required("from")
        .and_then(|node| reader.position(node));
    let to = fields.required("to").and_then(|node| reader.position(node));
    fields.finish();
    Some(CaseTrial {
        start: from?,
        attack: Some(to?),
    })
}

fn read_decoy(reader: &mut LessonReader, node: RonNode) -> Option<CaseReason> {
    let mut fields = node.fields()?;
    let text = reader.required_text(&mut fields, "text");
    let flaw = reader.required_text(&mut fields, "why");
    fields.finish();
    Some(CaseReason {
        text: text?,
        flaw: Some(flaw?),
    })
}
