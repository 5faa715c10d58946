//! `lastmove solve`: a position's outcome, value, winning moves and explanation.

use std::collections::HashSet;
use std::io;

use clap::ArgMatches;
use serde::Serialize;

use super::arguments;
use super::context::Context;
use super::input::read_lines;
use super::json::{AnswerFormat, to_json};
use super::status::Status;
use crate::explain::{Analysis, analyse};
use crate::rules::explanation::Explanation;
use crate::files;
use crate::games::parse_within;
use crate::math::{Outcome, Player};
use crate::notation::{ErrorCode, ReadFailure};
use crate::rules::Position;
use crate::text::{Lang, Msg, abridge, msg};
use crate::work::Halt;

/// In bytes. In text, a value with a longer notation is folded.
const LONGEST_VALUE_PRINTED: usize = 1100;
/// In characters. In text, a longer position that could not be read is abridged.
const LONGEST_TEXT_QUOTED: usize = 200;

/// The answer as a script reads it.
#[derive(Default, Serialize)]
struct JsonAnswer {
    position: String,
    outcome: &'static str,
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean: Option<String>,
    winning_moves: Vec<JsonMove>,
    all_winning_moves: bool,
    explanation: Vec<String>,
}

/// A winning move, given by the position that it leaves.
#[derive(Serialize)]
struct JsonMove {
    player: &'static str,
    to: String,
}

/// The position `-` stands for those on standard input.
pub fn run(matches: &ArgMatches, context: &Context) -> Status {
    let text = arguments::text(matches, "POSITION");
    let format = arguments::answer_format(matches);
    if text == "-" {
        answer_each_line(format, context)
    } else {
        answer(&text, format, context)
    }
}

/// Answers each line of standard input as it comes, and returns the worst status.
fn answer_each_line(format: AnswerFormat, context: &Context) -> Status {
    let mut stdin = io::stdin().lock();
    let mut worst = Status::Done;
    loop {
        let lines = match read_lines(&mut stdin) {
            Ok(Some(lines)) => lines,
            Ok(None) => return worst,
            Err(error) => {
                let cause = files::io_cause(&error);
                return worst.max(context.refuse(&msg!("cli-unreadable", cause)));
            }
        };
        for line in lines.lines().filter(|line| !line.trim().is_empty()) {
            worst = worst.max(answer(line, format, context));
            if format == AnswerFormat::Text {
                context.output.print("");
            }
            if !context.output.is_open() {
                return worst;
            }
        }
    }
}

/// Reads and solves one position, both within one budget, and prints the answer.
fn answer(text: &str, format: AnswerFormat, context: &Context) -> Status {
    let solved = context.with_progress(|budget| {
        let position = parse_within(text, &context.scripts, budget)?;
        let analysis = analyse(&position, budget);
        Ok((position, analysis))
    });
    match solved {
        Ok((position, analysis)) => print_analysis(&position, &analysis, format, context),
        Err(ReadFailure::Notation(mistake)) => context.refuse_notation(text, &mistake, format),
        Err(ReadFailure::Halt(halt)) => print_unread(text, &halt, format, context),
    }
}

fn print_analysis(
    position: &Position,
    analysis: &Analysis,
    format: AnswerFormat,
    context: &Context,
) -> Status {
    let status = match &analysis.outcome {
        Ok(_) => Status::Done,
        Err(Halt::Rule(cause)) => {
            return context.refuse_with_code(Msg::clone(cause), ErrorCode::BadRule, format);
        }
        Err(_) => Status::OverBudget,
    };
    let answer = match format {
        AnswerFormat::Text => as_text(position, analysis, context.lang),
        AnswerFormat::Json => as_json(position, analysis, context.lang),
    };
    context.output.print(&answer);
    status
}

/// Answers for a position that could not even be read within the limits. It is given back as it
/// was typed.
fn print_unread(text: &str, halt: &Halt, format: AnswerFormat, context: &Context) -> Status {
    let typed = text.trim();
    let cause = context.say(&halt.cause().then(msg!("why-unknown")));
    let answer = match format {
        AnswerFormat::Text => format!("{}\n{cause}", abridge(typed, LONGEST_TEXT_QUOTED)),
        AnswerFormat::Json => to_json(&JsonAnswer {
            position: typed.to_owned(),
            outcome: "unknown",
            explanation: vec![cause],
            ..JsonAnswer::default()
        }),
    };
    context.output.print(&answer);
    Status::OverBudget
}

fn as_text(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let verdict = match analysis.known() {
        Some(outcome) => msg!(
            "cli-verdict",
            verdict = outcome.verdict(),
            letter = outcome.letter()
        ),
        None => msg!("why-unknown"),
    };
    let mut lines = vec![position.to_string(), verdict.say(lang)];
    if let Some(value) = printed_value(analysis) {
        lines.push(msg!("value-is", value).say(lang));
    }
    lines.extend(winning_move_lines(position, analysis, lang));
    lines.extend(explanation_lines(&analysis.explanation, lang));
    lines.join("\n")
}

fn printed_value(analysis: &Analysis) -> Option<String> {
    match analysis.value_text() {
        Some(value) if value.len() <= LONGEST_VALUE_PRINTED => Some(value),
        _ => analysis.value_shown(),
    }
}

/// A heading and a line for each move; or nothing, if there is no winning move.
fn winning_move_lines(position: &Position, analysis: &Analysis, lang: Lang) -> Vec<String> {
    if analysis.winning.is_empty() {
        return Vec::new();
    }
    let heading = if analysis.complete {
        msg!("cli-moves")
    } else {
        msg!("why-some-moves")
    };
    let mut lines = vec![heading.say(lang)];
    for win in &analysis.winning {
        let after = position.after(&win.play).to_string();
        let line = match win.player {
            Some(player) => msg!("in-part", part = player, text = after).say(lang),
            None => after,
        };
        lines.push(format!("  {line}"));
    }
    lines
}

/// A heading, then the numbered steps with their details under them.
fn explanation_lines(explanation: &Explanation, lang: Lang) -> Vec<String> {
    let mut lines = vec![msg!("cli-why").say(lang)];
    let mut number = 0;
    for line in explanation.lines(lang) {
        if line.is_detail {
            lines.push(format!("     - {}", line.text));
        } else {
            number += 1;
            lines.push(format!("  {number}. {}", line.text));
        }
    }
    lines
}

fn as_json(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let thermograph = match &analysis.canonical {
        Some(canonical) if canonical.notation.is_some() => Some(&canonical.thermograph),
        _ => None,
    };
    let explanation = analysis.explanation.lines(lang);
    to_json(&JsonAnswer {
        position: position.to_string(),
        outcome: analysis.known().map_or("unknown", Outcome::letter),
        value: analysis.value_text(),
        temperature: thermograph.map(|graph| graph.temperature.to_string()),
        mean: thermograph.map(|graph| graph.mean.to_string()),
        winning_moves: json_moves(position, analysis),
        all_winning_moves: analysis.complete,
        explanation: explanation.into_iter().map(|line| line.text).collect(),
    })
}

/// Each position is listed once, though two moves may leave it, as a loop in each of two graphs
/// does.
fn json_moves(position: &Position, analysis: &Analysis) -> Vec<JsonMove> {
    let mut listed = HashSet::new();
    let mut moves = Vec::new();
    for win in &analysis.winning {
        let to = position.after(&win.play).to_string();
        let is_new = listed.insert(to.clone());
        if !is_new {
            continue;
        }
        let player = match win.player {
            None => "either",
            Some(Player::Left) => "left",
            Some(Player::Right) => "right",
        };
        moves.push(JsonMove { player, to });
    }
    moves
}
