//! An analysis set as a figure: the verdict, the idea, and the numbered steps.

use emath::{TSTransform, pos2, vec2};

use super::text_setter::TextSetter;
use crate::explain::{Analysis, verdict_in_words};
use crate::figure::Figure;
use crate::rules::explanation::Reason;
use crate::text::{Msg, msg};

// These lengths are in ems.
const STEP_INDENT: f32 = 1.5;
const DETAIL_INDENT: f32 = 3.0;
/// How far an item's number or dash starts to the left of its text.
const LABEL_WIDTH: f32 = 1.4;
/// The length of one unit of a step's diagram.
const DIAGRAM_UNIT: f32 = 1.6;

/// Under each step. An ellipsis stands for the rest.
const MOST_DETAILS: usize = 4;

pub fn set_explanation(analysis: &Analysis, setter: TextSetter) -> Figure {
    let mut list = StepList {
        figure: setter.bold().set(&heading(analysis)),
        setter,
    };
    let idea = &analysis.explanation.idea;
    if analysis.outcome.is_ok() {
        list.add_paragraph(&msg!("the-idea", idea = idea.text));
        list.add_grounds(idea);
    } else {
        list.add_paragraph(&analysis.explanation.gist);
    }
    for (index, step) in analysis.explanation.steps.iter().enumerate() {
        list.add_step(index + 1, step);
    }
    list.figure
}

/// The verdict, and the value if there is one.
fn heading(analysis: &Analysis) -> Msg {
    let mut sentences = vec![verdict_in_words(analysis.known())];
    if let Some(value) = analysis.value_shown() {
        sentences.push(msg!("value-is", value));
    }
    Msg::Joined(sentences)
}

/// A figure that grows downwards as steps are added.
struct StepList {
    figure: Figure,
    setter: TextSetter,
}

impl StepList {
    fn add_paragraph(&mut self, text: &Msg) {
        let corner = pos2(0.0, self.figure.size.y);
        self.figure.insert(corner, self.setter.set(text));
    }

    fn add_step(&mut self, number: usize, step: &Reason) {
        self.add_item(&format!("{number}."), STEP_INDENT, &step.text);
        self.add_grounds(step);
    }

    /// The diagram and the list under a step, or under the idea.
    fn add_grounds(&mut self, step: &Reason) {
        if let Some(diagram) = &step.diagram {
            self.add_diagram(diagram.clone());
        }
        for detail in step.details.iter().take(MOST_DETAILS) {
            self.add_item("–", DETAIL_INDENT, &detail.text);
        }
        if step.details.len() > MOST_DETAILS {
            self.add_item("", DETAIL_INDENT, &Msg::Raw("…".to_owned()));
        }
    }

    /// Adds `text`, indented by so many ems, with `label` hanging to its left.
    fn add_item(&mut self, label: &str, indent: f32, text: &Msg) {
        let em = self.setter.size;
        let corner = pos2(indent * em, self.figure.size.y);
        let label = self.setter.muted().set(&Msg::Raw(label.to_owned()));
        let label_corner = corner - vec2(LABEL_WIDTH * em, 0.0);
        self.figure.insert(label_corner, label);

        let mut indented = self.setter;
        indented.width -= corner.x;
        self.figure.insert(corner, indented.set(text));
    }

    fn add_diagram(&mut self, mut diagram: Figure) {
        let em = self.setter.size;
        diagram.transform(TSTransform::from_scaling(DIAGRAM_UNIT * em));
        let corner = pos2(STEP_INDENT * em, self.figure.size.y);
        self.figure.insert(corner, diagram);
    }
}
