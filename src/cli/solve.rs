//! `lastmove solve`, as text and as JSON.

use std::io::{BufRead, Read};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Status, complain, print};
use crate::files;
use crate::games::{LONGEST_TEXT, Mistake, parse_with};
use crate::math::{Halt, Outcome, Player};
use crate::rules::Position;
use crate::solve::{Analysis, analyse};
use crate::text::{Lang, Msg, msg};

#[derive(Serialize)]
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
    code: &'static str,
    at: usize,
}

/// The cause, then the text with a caret under the spot.
pub fn point_at(text: &str, mistake: &Mistake, lang: Lang) -> String {
    let start = mistake.at.saturating_sub(30);
    let before: String =
        (start > 0).then_some('…').into_iter().chain(text.chars().skip(start).take(mistake.at - start)).collect();
    let after: String = text.chars().skip(mistake.at).take(40).collect();
    format!(
        "{}\n  {}\n  {}^",
        mistake.message.say(lang),
        format!("{before}{after}").replace('\n', " "),
        " ".repeat(before.width())
    )
}

pub fn position(text: &str, context: &Context) -> Result<Position, Status> {
    parse_with(text, &context.scripts).map_err(|mistake| reject(text, &mistake, false, context))
}

pub fn reject(text: &str, mistake: &Mistake, in_json: bool, context: &Context) -> Status {
    if !in_json {
        return complain(&point_at(text, mistake, context.lang));
    }
    print(&json(&Refusal { error: mistake.message.say(context.lang), code: mistake.code, at: mistake.at }));
    Status::BadInput
}

/// For a fault that has no place in the text.
pub fn reject_rule(cause: &Msg, code: &'static str, in_json: bool, context: &Context) -> Status {
    if in_json {
        reject("", &Mistake { code, at: 0, message: cause.clone() }, true, context)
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
    let graph = analysis.worth.as_ref().filter(|worth| worth.notation.is_some()).map(|worth| &worth.thermograph);
    json(&Answer {
        position: position.to_string(),
        outcome: analysis.known().map_or("unknown", Outcome::letter),
        value: analysis.value_text(),
        temperature: graph.map(|graph| graph.temperature.to_string()),
        mean: graph.map(|graph| graph.mean.to_string()),
        winning_moves: analysis
            .winning
            .iter()
            .map(|win| WinningMove { player: player(win.player), to: position.after(&win.play).to_string() })
            .filter(|win| seen.insert(win.to.clone()))
            .collect(),
        all_winning_moves: analysis.complete,
        explanation: analysis.explanation.lines(lang).into_iter().map(|(_, line)| line).collect(),
    })
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn as_text(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let verdict = analysis.known().map_or_else(
        || msg!("why-unknown"),
        |outcome| msg!("cli-verdict", verdict = outcome.verdict(), letter = outcome.letter()),
    );
    let mut lines = vec![position.to_string(), verdict.say(lang)];
    let value = analysis.value_text().filter(|value| value.len() <= 1100).or_else(|| analysis.value_shown());
    lines.extend(value.map(|value| msg!("value-is", value).say(lang)));
    if !analysis.winning.is_empty() {
        lines.push(if analysis.complete { msg!("cli-moves") } else { msg!("why-some-moves") }.say(lang));
    }
    for win in &analysis.winning {
        let to = position.after(&win.play).to_string();
        lines.push(format!(
            "  {}",
            win.player.map_or_else(|| to.clone(), |player| msg!("in-part", part = player, text = to).say(lang))
        ));
    }
    lines.push(msg!("cli-why").say(lang));
    let mut number = 0;
    for (is_detail, line) in analysis.explanation.lines(lang) {
        number += usize::from(!is_detail);
        lines.push(if is_detail { format!("     - {line}") } else { format!("  {number}. {line}") });
    }
    lines.join("\n")
}

/// The status, and whether anybody is still reading.
fn answer(text: &str, in_json: bool, context: &Context) -> (Status, bool) {
    let lang = context.lang;
    match parse_with(text, &context.scripts) {
        Err(mistake) => (reject(text, &mistake, in_json, context), true),
        Ok(position) => {
            let analysis = context.with_progress(|budget| analyse(&position, budget));
            if let Err(Halt::Rule(cause)) = &analysis.outcome {
                return (reject_rule(cause, "bad-rule", in_json, context), true);
            }
            let status = if analysis.outcome.is_ok() { Status::Done } else { Status::OverBudget };
            (
                status,
                print(&if in_json { as_json(&position, &analysis, lang) } else { as_text(&position, &analysis, lang) }),
            )
        }
    }
}

/// The lines of standard input as they come, however they are encoded. One past the limit is cut just past it.
fn input_lines() -> impl Iterator<Item = String> {
    let mut input = std::io::stdin().lock();
    let is_utf16 = input.fill_buf().is_ok_and(|start| matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]));
    let chunks = std::iter::from_fn(move || {
        let (mut bytes, mut bounded) =
            (Vec::new(), input.by_ref().take(if is_utf16 { u64::MAX } else { LONGEST_TEXT as u64 + 3 }));
        let length =
            if is_utf16 { bounded.read_to_end(&mut bytes) } else { bounded.read_until(b'\n', &mut bytes) }.ok()?;
        if length > LONGEST_TEXT && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
        }
        (length > 0).then(|| files::decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned()))
    });
    chunks.flat_map(|chunk| chunk.lines().map(str::to_owned).collect::<Vec<_>>())
}

pub fn run(text: &str, in_json: bool, context: &Context) -> Status {
    if text != "-" {
        return answer(text, in_json, context).0;
    }
    let mut worst = Status::Done;
    for line in input_lines().filter(|line| !line.trim().is_empty()) {
        let (status, listening) = answer(&line, in_json, context);
        worst = worst.max(status);
        if !listening || !in_json && !print("") {
            break;
        }
    }
    worst
}
