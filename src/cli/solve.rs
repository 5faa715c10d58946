//! `lastmove solve`, as text and as JSON.

use std::io::{self, BufRead, Read};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Status, complain};
use crate::explain::{Analysis, analyse};
use crate::explanation::ExplanationLine;
use crate::files;
use crate::games::parse_within;
use crate::math::{Outcome, Player};
use crate::notation::{ErrorCode, LONGEST_TEXT, NotationError, ReadFailure};
use crate::rules::Position;
use crate::text::{Lang, Msg, abridge, msg};
use crate::work::{Budget, Halt};

#[derive(Default, Serialize)]
struct Answer {
    position: String,
    outcome: &'static str,
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean: Option<String>,
    winning_moves: Vec<WinningMove>,
    all_winning_moves: bool,
    explanation: Vec<String>,
}

#[derive(Serialize)]
struct WinningMove {
    player: &'static str,
    to: String,
}

#[derive(Serialize)]
struct Refusal {
    error: String,
    code: ErrorCode,
    at: usize,
}

/// The cause, then the text with a caret under the spot.
pub fn point_at(text: &str, error: &NotationError, lang: Lang) -> String {
    let start = error.at.saturating_sub(30);
    let before: String = (start > 0)
        .then_some('…')
        .into_iter()
        .chain(text.chars().skip(start).take(error.at - start))
        .collect();
    let after: String = text.chars().skip(error.at).take(40).collect();
    format!(
        "{}\n  {}\n  {}^",
        error.message.say(lang),
        format!("{before}{after}").replace('\n', " "),
        " ".repeat(before.width())
    )
}

pub fn position(text: &str, context: &Context) -> Result<Position, Status> {
    parse_within(text, &context.scripts, &Budget::new(context.limits)).map_err(
        |unread| match unread {
            ReadFailure::Notation(error) => reject(text, &error, false, context),
            ReadFailure::Halt(halt) => context.give_up(&halt),
        },
    )
}

pub fn reject(text: &str, error: &NotationError, in_json: bool, context: &Context) -> Status {
    if !in_json {
        return complain(&point_at(text, error, context.lang));
    }
    context.output.print(&json(&Refusal {
        error: error.message.say(context.lang),
        code: error.code,
        at: error.at,
    }));
    Status::BadInput
}

/// For a fault that has no place in the text.
pub fn reject_rule(cause: &Msg, code: ErrorCode, in_json: bool, context: &Context) -> Status {
    if in_json {
        reject(
            "",
            &NotationError::general(code, cause.clone()),
            true,
            context,
        )
    } else {
        context.refuse(cause)
    }
}

fn as_json(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let player = |side| match side {
        None => "either",
        Some(Player::Left) => "left",
        Some(Player::Right) => "right",
    };
    // A loop in each of two graphs leaves the same position.
    let mut seen = std::collections::HashSet::new();
    let graph = analysis
        .canonical
        .as_ref()
        .filter(|worth| worth.notation.is_some())
        .map(|worth| &worth.thermograph);
    json(&Answer {
        position: position.to_string(),
        outcome: analysis.known().map_or("unknown", Outcome::letter),
        value: analysis.value_text(),
        temperature: graph.map(|graph| graph.temperature.to_string()),
        mean: graph.map(|graph| graph.mean.to_string()),
        winning_moves: analysis
            .winning
            .iter()
            .map(|win| WinningMove {
                player: player(win.player),
                to: position.after(&win.play).to_string(),
            })
            .filter(|win| seen.insert(win.to.clone()))
            .collect(),
        all_winning_moves: analysis.complete,
        explanation: analysis
            .explanation
            .lines(lang)
            .into_iter()
            .map(|line| line.text)
            .collect(),
    })
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn as_text(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let verdict = analysis.known().map_or_else(
        || msg!("why-unknown"),
        |outcome| {
            msg!(
                "cli-verdict",
                verdict = outcome.verdict(),
                letter = outcome.letter()
            )
        },
    );
    let mut lines = vec![position.to_string(), verdict.say(lang)];
    let value = analysis
        .value_text()
        .filter(|value| value.len() <= 1100)
        .or_else(|| analysis.value_shown());
    lines.extend(value.map(|value| msg!("value-is", value).say(lang)));
    if !analysis.winning.is_empty() {
        lines.push(
            if analysis.complete {
                msg!("cli-moves")
            } else {
                msg!("why-some-moves")
            }
            .say(lang),
        );
    }
    for win in &analysis.winning {
        let to = position.after(&win.play).to_string();
        lines.push(format!(
            "  {}",
            win.player.map_or_else(
                || to.clone(),
                |player| msg!("in-part", part = player, text = to).say(lang)
            )
        ));
    }
    lines.push(msg!("cli-why").say(lang));
    let mut number = 0;
    for ExplanationLine {
        text: line,
        is_detail,
    } in analysis.explanation.lines(lang)
    {
        number += usize::from(!is_detail);
        lines.push(if is_detail {
            format!("     - {line}")
        } else {
            format!("  {number}. {line}")
        });
    }
    lines.join("\n")
}

/// What is said of a position that could not even be read within the limits. It is given back as it was typed.
fn unread(text: &str, halt: Halt, in_json: bool, lang: Lang) -> String {
    let cause = halt.cause().then(msg!("why-unknown")).say(lang);
    if !in_json {
        return format!("{}\n{cause}", abridge(text.trim(), 200));
    }
    json(&Answer {
        position: text.trim().to_owned(),
        outcome: "unknown",
        explanation: vec![cause],
        ..Answer::default()
    })
}

fn answer(text: &str, in_json: bool, context: &Context) -> Status {
    let lang = context.lang;
    let solved = context.with_progress(|budget| {
        let position = parse_within(text, &context.scripts, budget)?;
        let analysis = analyse(&position, budget);
        Ok((position, analysis))
    });
    let (position, analysis) = match solved {
        Ok(solved) => solved,
        Err(ReadFailure::Notation(error)) => return reject(text, &error, in_json, context),
        Err(ReadFailure::Halt(halt)) => {
            context.output.print(&unread(text, halt, in_json, lang));
            return Status::OverBudget;
        }
    };
    if let Err(Halt::Rule(cause)) = &analysis.outcome {
        return reject_rule(cause, ErrorCode::BadRule, in_json, context);
    }
    let write = if in_json { as_json } else { as_text };
    context.output.print(&write(&position, &analysis, lang));
    if analysis.outcome.is_ok() {
        Status::Done
    } else {
        Status::OverBudget
    }
}

/// The next line of `input`, or all of it if it is UTF-16, whose lines cannot be told apart as bytes. A line past the
/// limit is cut just past it.
fn read_lines(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if encoding_rs::Encoding::for_bom(input.fill_buf()?)
        .is_some_and(|(marked, _)| !marked.is_ascii_compatible())
    {
        input.read_to_end(&mut bytes)?;
    } else {
        input
            .by_ref()
            .take(LONGEST_TEXT as u64 + 3)
            .read_until(b'\n', &mut bytes)?;
        if bytes.len() > LONGEST_TEXT && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
    // What is no text is passed on, so that the reader of positions points at it.
    let text = || {
        files::decode(&bytes).map_or_else(
            || String::from_utf8_lossy(&bytes).into_owned(),
            |(text, _)| text,
        )
    };
    Ok((!bytes.is_empty()).then(text))
}

pub fn run(text: &str, in_json: bool, context: &Context) -> Status {
    if text != "-" {
        return answer(text, in_json, context);
    }
    let mut input = io::stdin().lock();
    let mut worst = Status::Done;
    loop {
        let lines = match read_lines(&mut input) {
            Ok(Some(lines)) => lines,
            Ok(None) => return worst,
            Err(error) => {
                return worst
                    .max(context.refuse(&msg!("cli-unreadable", cause = files::io_cause(&error))));
            }
        };
        for line in lines.lines().filter(|line| !line.trim().is_empty()) {
            worst = worst.max(answer(line, in_json, context));
            if !in_json {
                context.output.print("");
            }
            if !context.output.is_open() {
                return worst;
            }
        }
    }
}
