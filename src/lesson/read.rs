//! From a lesson's text to the lesson, with the claims that the checker must test.

use std::collections::HashSet;
use std::sync::Arc;

use super::model::{Alternative, Claim, Code, Item, Kind, LabelMethod, Lesson, Step, Text, Trial};
use crate::files::ron_reader::{LocatedFault, RonFields, RonNode, RonText, options, unknown_name};
use crate::games::{Scripts, parse_with};
use crate::math::Outcome;
use crate::notation::NotationError;
use crate::rules::{Chart, Position};
use crate::scene::Layout;
use crate::tables::Family;
use crate::text::{Msg, abridge, markdown, msg};

pub const FORMAT: u32 = 1;
/// In one text. Past this many, an author has seen the pattern.
const MOST_DOUBTS: usize = 20;
const KINDS: [&str; 10] = [
    "Read", "Predict", "Move", "Play", "Choice", "Number", "Sort", "Label", "Plot", "Code",
];

#[derive(Default)]
pub struct Reading {
    /// Only if there is no fault.
    pub lesson: Option<Lesson>,
    /// The lesson's id, and where it stands.
    pub id: Option<(usize, String)>,
    pub claims: Vec<(usize, Claim)>,
    pub faults: Vec<LocatedFault>,
    /// What may not be as the author meant it, but leaves the lesson usable.
    pub warnings: Vec<LocatedFault>,
    scripts: Scripts,
}

pub fn read(text: &str) -> Reading {
    let (source, mut reading) = (RonText::new(text), Reading::default());
    let lesson = source.root().and_then(|root| reading.lesson(root, text));
    reading.faults.extend(source.take_faults());
    reading.lesson = lesson.filter(|_| reading.faults.is_empty());
    reading
}

/// The lesson, with its claims untested, or all that is wrong with its text.
pub fn read_sound(text: &str) -> Result<Lesson, Msg> {
    let reading = read(text);
    reading.lesson.ok_or_else(|| {
        Msg::Joined(
            reading
                .faults
                .into_iter()
                .map(|fault| fault.cause)
                .collect(),
        )
    })
}

/// A TeX command whose first letter RON has read as an escape, as in `"$\text{a}$"`.
fn mangled_command(raw: &str) -> Option<(usize, String)> {
    let (mut in_formula, mut characters) = (false, raw.char_indices().peekable());
    while let Some((at, character)) = characters.next().filter(|_| raw.starts_with('"')) {
        if character == '$' {
            characters.next_if(|&(_, next)| next == '$');
            in_formula = !in_formula;
        } else if character == '\\'
            && characters
                .next()
                .is_some_and(|(_, next)| "trn".contains(next))
            && in_formula
        {
            let command: String = raw[at + 1..]
                .chars()
                .take_while(char::is_ascii_alphabetic)
                .collect();
            // After a line break, ordinary letters may follow.
            let real = !command.starts_with('n')
                || [
                    "ne", "neq", "neg", "not", "notin", "nmid", "nu", "nabla", "nleq", "ngeq", "ni",
                ]
                .contains(&&*command);
            if real && command.len() > 1 && raw[at..].contains('$') {
                return Some((at, command));
            }
        }
    }
    None
}

/// Where `excerpt` next stands in a string's source, which may have escapes.
fn find_excerpt(source: &str, from: usize, excerpt: &str) -> Option<usize> {
    let escaped = excerpt.replace('\\', "\\\\").replace('"', "\\\"");
    let from = source.ceil_char_boundary(from);
    let rest = &source[from..];
    Some(from + rest.find(excerpt).or_else(|| rest.find(&escaped))?)
}

/// The number of places in each part, such as `[3, 0]`.
fn shape(layout: &Layout) -> String {
    format!("{:?}", layout.iter().map(Vec::len).collect::<Vec<_>>())
}

fn bounded(node: RonNode, least: u32, most: u32) -> Option<u32> {
    node.number().and_then(|number| {
        if (least..=most).contains(&number) {
            Some(number)
        } else {
            node.fault(msg!("lesson-range", least, most))
        }
    })
}

fn counted<T>(node: RonNode, items: Vec<T>, least: usize, most: usize) -> Option<Vec<T>> {
    if (least..=most).contains(&items.len()) {
        Some(items)
    } else {
        node.fault(msg!("lesson-count", least, most))
    }
}

fn id(node: RonNode) -> Option<String> {
    node.string().and_then(|id| {
        if id.trim().is_empty() || id.contains(char::is_control) {
            node.fault(msg!("lesson-bad-id"))
        } else {
            Some(id)
        }
    })
}

impl Reading {
    fn lesson(&mut self, root: RonNode, text: &str) -> Option<Lesson> {
        if !matches!(root.name(), "Lesson" | "") || root.text.starts_with(['[', '{', '"']) {
            return root.fault(msg!("lesson-not-one"));
        }
        let mut fields = root.fields()?;
        if fields.format_version(FORMAT).is_none() && fields.optional("format").is_some() {
            return None;
        }
        self.id = fields
            .required("id")
            .and_then(|node| Some((node.offset(), id(node)?)));
        let rules = fields.or_default("rules", |node| node.entries(msg!("want-rules")));
        let script = |(name, node): (String, RonNode)| {
            let source = node.string()?;
            Scripts::fault(&source).map(|cause| node.fault::<()>(cause));
            Some((name, source))
        };
        self.scripts = Scripts::carried(rules.into_iter().filter_map(script).collect());
        let title = fields.required("title").and_then(|node| self.text(node));
        let [summary, section] =
            ["summary", "section"].map(|name| self.optional_text(&mut fields, name));
        let cover = fields
            .optional("cover")
            .and_then(|node| self.notation(node, parse_with));
        let optional = fields.or_default("optional", RonNode::flag);
        let mut ids = HashSet::new();
        let steps = fields.required("steps").and_then(|list| {
            let steps = list.list(|node| self.step(node, &mut ids))?;
            if steps.is_empty() {
                list.fault(msg!("lesson-no-steps"))
            } else {
                Some(steps)
            }
        });
        fields.finish();
        Some(Lesson {
            id: self.id.clone()?.1,
            title: title?,
            summary,
            section,
            cover,
            optional,
            steps: steps?,
            source: text.into(),
        })
    }

    fn markdown(&mut self, node: RonNode) -> Option<String> {
        if let Some((at, command)) = mangled_command(node.text) {
            self.faults.push(LocatedFault {
                at: node.offset() + at,
                cause: msg!("lesson-mangled-tex", command),
            });
            return None;
        }
        let text = markdown::dedent(&node.string()?);
        self.claims
            .push((node.offset(), Claim::Markdown(text.clone())));
        let mut place = 0;
        for doubt in markdown::doubts(&text).into_iter().take(MOST_DOUBTS) {
            let found = [place + 1, 0]
                .into_iter()
                .find_map(|from| find_excerpt(node.text, from, &doubt.excerpt));
            place = found.unwrap_or(place);
            self.warnings.push(LocatedFault {
                at: node.offset() + place,
                cause: doubt.cause,
            });
        }
        Some(text)
    }

    pub(super) fn text(&mut self, node: RonNode) -> Option<Text> {
        if node.is_string() {
            return Some(Text([(String::new(), self.markdown(node)?)].into()));
        }
        let entries = node.entries(msg!("want-text"))?;
        if entries.is_empty() {
            return node.fault(msg!("lesson-no-language"));
        }
        let texts: Vec<_> = (entries.into_iter())
            .map(|(code, node)| match code.to_lowercase().as_str() {
                // Other languages are kept as fall-backs, but these would silently hide a Chinese or English text.
                "cn" | "ch" | "chinese" | "中文" | "eng" | "english" => {
                    node.fault(unknown_name(msg!("ron-language"), &code, &["en", "zh"]))
                }
                _ => Some((code, self.markdown(node)?)),
            })
            .collect();
        texts.into_iter().collect::<Option<_>>().map(Text)
    }

    fn optional_text(&mut self, fields: &mut RonFields, name: &'static str) -> Option<Text> {
        fields.optional(name).and_then(|node| self.text(node))
    }

    /// Reads a string in the notation, and points into it if it is wrong.
    fn notation<T>(
        &mut self,
        node: RonNode,
        read: impl Fn(&str, &Scripts) -> Result<T, NotationError>,
    ) -> Option<T> {
        let text = node.string()?;
        self.notation_at(
            node.offset() + node.text.find('"').map_or(0, |quote| quote + 1),
            &text,
            read,
        )
    }

    fn notation_at<T>(
        &mut self,
        start: usize,
        text: &str,
        read: impl Fn(&str, &Scripts) -> Result<T, NotationError>,
    ) -> Option<T> {
        let result = read(text, &self.scripts);
        let report = |error: NotationError| {
            let at = start
                + text
                    .chars()
                    .take(error.at)
                    .map(char::len_utf8)
                    .sum::<usize>();
            self.faults.push(LocatedFault {
                at,
                cause: msg!(
                    "lesson-bad-position",
                    text = abridge(text, 40),
                    cause = error.message
                ),
            });
        };
        result.map_err(report).ok()
    }

    fn step(&mut self, node: RonNode, ids: &mut HashSet<String>) -> Option<Arc<Step>> {
        if !KINDS.contains(&node.name()) {
            return node.fault(unknown_name(msg!("ron-step"), node.name(), &KINDS));
        }
        let mut fields = node.fields()?;
        let id = fields.required("id").and_then(|node| match id(node)? {
            id if ids.insert(id.clone()) => Some(id),
            id => node.fault(msg!("lesson-repeated-step", id)),
        });
        let text = fields.required("text").and_then(|node| self.text(node));
        let mut step = Step {
            title: self.optional_text(&mut fields, "title"),
            then: self.optional_text(&mut fields, "then"),
            notes: self.optional_text(&mut fields, "notes"),
            hints: fields.or_default("hints", |node| node.list(|hint| self.text(hint))),
            challenge: fields.or_default("challenge", RonNode::flag),
            reveal: fields.or_default("reveal", RonNode::flag),
            ..Step::default()
        };
        if let Some(facts) = fields.optional("facts") {
            self.facts(facts);
        }
        let board = match node.name() {
            "Predict" | "Move" | "Play" => self.board(&mut fields, &mut step, true),
            "Read" | "Choice" | "Number" => {
                step.card = self.optional_text(&mut fields, "card");
                self.board(&mut fields, &mut step, false)
            }
            _ => Some(()),
        };
        let kind = self.kind(&mut fields);
        let at = fields.node.offset();
        fields.finish();
        board?;
        let step = Arc::new(Step {
            kind: kind?,
            id: id.unwrap_or_default(),
            text: text.unwrap_or_default(),
            ..step
        });
        self.claims.push((at, Claim::Task(step.clone())));
        Some(step)
    }

    fn board(&mut self, fields: &mut RonFields, step: &mut Step, required: bool) -> Option<()> {
        let node = if required {
            fields.required("position")
        } else {
            fields.optional("position")
        };
        step.position = node.and_then(|node| self.notation(node, parse_with));
        if let Some(node) = fields.optional("layout") {
            let layout: Layout = node.read(msg!("want-list")).unwrap_or_default();
            step.position = step
                .position
                .take()
                .map(|position| position.with_layout(&layout));
            let used = step
                .position
                .as_ref()
                .map(Position::layout)
                .unwrap_or_default();
            let is_ignored = |(index, places): (usize, &Vec<_>)| {
                !places.is_empty() && used.get(index) != Some(places)
            };
            if layout.iter().enumerate().any(is_ignored) {
                let cause = msg!("warn-layout", wanted = shape(&used), found = shape(&layout));
                self.warnings.push(LocatedFault {
                    at: node.offset(),
                    cause,
                });
            }
        }
        step.view = fields.optional("view").and_then(RonNode::choice);
        step.show = fields
            .or_default("show", |node| node.list(RonNode::choice))
            .into_iter()
            .collect();
        match (
            fields
                .optional("expect")
                .and_then(|claim| Some((claim, claim.choice()?))),
            &step.position,
        ) {
            (Some((claim, outcome)), Some(position)) => self
                .claims
                .push((claim.offset(), Claim::Outcome(position.clone(), outcome))),
            (Some((claim, _)), None) if node.is_none() && !required => {
                return claim.fault(msg!("lesson-needs-position"));
            }
            _ => {}
        }
        (step.position.is_some() || node.is_none() && !required).then_some(())
    }

    fn facts(&mut self, node: RonNode) {
        for (text, value) in node.entries(msg!("want-facts")).unwrap_or_default() {
            let Some(position) = self.notation_at(value.key_offset(&text), &text, parse_with)
            else {
                continue;
            };
            let said = if value.is_string() {
                value.string().unwrap_or_default()
            } else {
                value.word().to_owned()
            };
            let claim = options().from_str::<Outcome>(&said).map_or_else(
                |_| Claim::Value(position.clone(), said),
                |outcome| Claim::Outcome(position.clone(), outcome),
            );
            self.claims.push((value.offset(), claim));
        }
    }

    /// Asks for every field before it gives up, so that none is reported as unknown.
    fn kind(&mut self, fields: &mut RonFields) -> Option<Kind> {
        Some(match fields.node.name() {
            "Predict" => Kind::Predict,
            "Move" => Kind::Move {
                side: fields.or_default("side", RonNode::choice),
                demo: fields.or_default("demo", RonNode::flag),
            },
            "Play" => Kind::Play {
                side: fields.or_default("side", RonNode::choice),
                first: fields.or_default("first", RonNode::choice),
                demo: fields.or_default("demo", RonNode::flag),
            },
            "Choice" => Kind::Choice(self.alternatives(fields.required("options")?)?),
            "Number" => Kind::Number(fields.required("ask")?.choice()?),
            "Sort" => self.sort(fields)?,
            "Label" => self.label(fields)?,
            "Plot" => self.plot(fields)?,
            "Code" => {
                let [cpp, python] = ["cpp", "python"].map(|name| {
                    fields
                        .required(name)
                        .and_then(RonNode::string)
                        .map(|code| markdown::dedent(&code))
                });
                let large = fields.or_default("large", |node| node.read(msg!("want-list")));
                let examples = fields
                    .or_default("examples", |node| node.entries(msg!("want-facts")))
                    .into_iter();
                let examples = examples
                    .filter_map(|(text, node)| {
                        self.notation_at(node.key_offset(&text), &text, parse_with)
                            .zip(node.string())
                    })
                    .collect();
                let trial = Trial {
                    solves: fields.optional("solves").and_then(RonNode::string),
                    large,
                    examples,
                    scripts: self.scripts.clone(),
                };
                let problems = fields.or_default("problems", |node| node.list(RonNode::string));
                Kind::Code(Code {
                    cpp: cpp?,
                    python: python?,
                    problems,
                    trial,
                })
            }
            _ => Kind::Read,
        })
    }

    fn alternatives(&mut self, list: RonNode) -> Option<Vec<Alternative>> {
        let alternatives = list.list(|node| {
            let mut fields = node.fields()?;
            let text = fields.required("text").and_then(|node| self.text(node));
            let (right, why) = (
                fields.or_default("right", RonNode::flag),
                self.optional_text(&mut fields, "why"),
            );
            fields.finish();
            Some(Alternative {
                text: text?,
                right,
                why,
            })
        })?;
        if alternatives.iter().any(|option| option.right) {
            counted(list, alternatives, 2, 12)
        } else {
            list.fault(msg!("lesson-no-right-option"))
        }
    }

    fn sort(&mut self, fields: &mut RonFields) -> Option<Kind> {
        if let Some(list) = fields.optional("positions") {
            let positions: Vec<Position> = list.list(|node| self.notation(node, parse_with))?;
            return Some(Kind::SortPositions(counted(list, positions, 1, 12)?));
        }
        let [kinds, items] = ["kinds", "items"].map(|name| fields.required(name));
        let read = kinds?.list(|node| {
            let mut fields = node.fields()?;
            let (id, text) = (
                fields.required("id").and_then(id),
                fields.required("text").and_then(|node| self.text(node)),
            );
            fields.finish();
            id.zip(text)
        })?;
        let (ids, kinds): (Vec<_>, Vec<_>) = counted(kinds?, read, 2, 4)?.into_iter().unzip();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        let kind = |node: RonNode| {
            node.string().and_then(|id| {
                ids.iter()
                    .position(|known| *known == id)
                    .or_else(|| node.fault(unknown_name(msg!("ron-kind"), &id, &ids)))
            })
        };
        let read = items?.list(|node| {
            let mut fields = node.fields()?;
            let text = fields.required("text").and_then(|node| self.text(node));
            let kinds = fields
                .required("kinds")
                .and_then(|list| counted(list, list.list(kind)?, 1, 4));
            let why = self.optional_text(&mut fields, "why");
            fields.finish();
            Some(Item {
                text: text?,
                kinds: kinds?,
                why,
            })
        })?;
        Some(Kind::Sort {
            kinds,
            items: counted(items?, read, 1, 12)?,
        })
    }

    fn label(&mut self, fields: &mut RonFields) -> Option<Kind> {
        let [game, to] = ["game", "to"].map(|name| fields.required(name));
        let (given, with) = (
            fields.optional("given").and_then(RonNode::number),
            fields.or_default("with", RonNode::choice),
        );
        let family = self.notation(game?, Family::read_blanks)?;
        if family.arity > 2 || !family.sample.is_impartial() || family.sample.is_loopy() {
            return game?.fault(msg!("lesson-label-game"));
        }
        if with == LabelMethod::Values && family.sample.is_misere() {
            return game?.fault(msg!("lesson-no-values"));
        }
        let to = bounded(to?, 1, if family.arity == 1 { 40 } else { 15 })?;
        Some(Kind::Label {
            family,
            to,
            given,
            with,
        })
    }

    fn plot(&mut self, fields: &mut RonFields) -> Option<Kind> {
        let [games, to] = ["games", "to"].map(|name| fields.required(name));
        let chart = fields.or_default("chart", RonNode::choice);
        let families = games?.list(|node| {
            let family = self.notation(node, Family::read_blanks)?;
            let sample = &family.sample;
            let unsuited: Option<Msg> = match chart {
                Chart::Outcomes => None,
                Chart::Values => (!sample.has_grundy_value()).then(|| msg!("lesson-no-values")),
                own => (!sample.parts[0]
                    .abilities()
                    .charted
                    .is_some_and(|game| game.charts().contains(&own))
                    || sample.parts.len() > 1)
                    .then(|| msg!("lesson-no-chart")),
            };
            unsuited.map_or(Some(family), |cause| node.fault(cause))
        })?;
        let most = match (chart, families.iter().map(|family| family.arity).max()) {
            (Chart::Pairs | Chart::Ratio, _) => 300_000,
            (_, Some(1)) => 120,
            (Chart::Values, _) => 31,
            _ => 127,
        };
        Some(Kind::Plot {
            families: counted(games?, families, 1, 2)?,
            chart,
            to: bounded(to?, 1, most)?,
        })
    }
}
