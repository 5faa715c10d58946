//! Snapshots of an explanation for each branch of each theorem, in both languages. The positions
//! are listed in `tests/explanations/positions.txt`. `INSTA_UPDATE=always` accepts a change of
//! wording.

use std::fmt::Write;

use super::analyse;
use crate::games::parse;
use crate::rules::explanation::Reason;
use crate::text::{Lang, Msg};
use crate::work::{Budget, Limits};

const POSITIONS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/explanations/positions.txt"
);
/// More places than this are only counted.
const MOST_MARKS: usize = 4;

/// The positions of one snapshot.
struct Group<'a> {
    name: &'a str,
    positions: Vec<&'a str>,
}

fn groups(list: &str) -> Vec<Group<'_>> {
    let mut groups = Vec::new();
    for line in list.lines() {
        let line = line.split("//").next().unwrap().trim();
        if let Some(name) = line.strip_prefix('[') {
            groups.push(Group {
                name: name.trim_end_matches(']'),
                positions: Vec::new(),
            });
        } else if !line.is_empty() {
            groups.last_mut().unwrap().positions.push(line);
        }
    }
    groups
}

fn write_text(out: &mut String, lead: &str, text: &Msg) {
    writeln!(out, "{lead}{}", text.say(Lang::En)).unwrap();
    writeln!(out, "{}{}", " ".repeat(lead.len()), text.say(Lang::Zh)).unwrap();
}

fn write_step(out: &mut String, lead: &str, step: &Reason) {
    write_text(out, lead, &step.text);
    let marks = step.marks.iter().take(MOST_MARKS);
    let mut notes: Vec<_> = marks
        .map(|mark| format!("{}:{:?}", mark.part, mark.spot))
        .collect();
    if step.marks.len() > MOST_MARKS {
        notes.push(format!("{} in all", step.marks.len()));
    }
    if let Some(badge) = step.badge {
        notes.push(format!("badge {badge:?}"));
    }
    if step.diagram.is_some() {
        notes.push("diagram".to_owned());
    }
    if step.frame.is_some() {
        notes.push("frame".to_owned());
    }
    if !notes.is_empty() {
        writeln!(out, "{}[{}]", " ".repeat(lead.len()), notes.join("; ")).unwrap();
    }
    for detail in &step.details {
        write_step(out, "   - ", detail);
    }
}

fn write_explanation(out: &mut String, text: &str) {
    let position = parse(text).unwrap();
    let budget = Budget::new(Limits {
        time: None,
        ..Limits::default()
    });
    let explanation = analyse(&position, &budget).explanation;
    writeln!(out, "## {text}").unwrap();
    write_text(out, "gist: ", &explanation.gist);
    write_text(out, "hint: ", &explanation.hint);
    write_step(out, "idea: ", &explanation.idea);
    for (number, step) in (1..).zip(&explanation.steps) {
        write_step(out, &format!("{number}. "), step);
    }
    out.push('\n');
}

#[test]
fn explanations_say_what_they_said() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../tests/explanations");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _scope = settings.bind_to_scope();
    for group in groups(&std::fs::read_to_string(POSITIONS).unwrap()) {
        let mut out = String::new();
        for text in group.positions {
            write_explanation(&mut out, text);
        }
        insta::assert_snapshot!(group.name, out);
    }
}
