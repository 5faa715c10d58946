//! An answer as a script reads it.

use std::collections::HashSet;

use serde::Serialize;

use crate::cli::json::to_json;
use crate::explain::Analysis;
use crate::math::{Outcome, Player};
use crate::rules::Position;
use crate::text::Lang;

/// The line that is printed.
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

/// For a position that could not be read in time.
pub fn unread(typed: &str, cause: String) -> String {
    to_json(&JsonAnswer {
        position: typed.to_owned(),
        outcome: "unknown",
        explanation: vec![cause],
        ..JsonAnswer::default()
    })
}

pub fn answer(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let thermograph = match &analysis.canonical {
        Some(canonical) if canonical.notation.is_some() => Some(&canonical.thermograph),
        _ => None,
    };
    to_json(&JsonAnswer {
        position: position.to_string(),
        outcome: analysis.known().map_or("unknown", Outcome::letter),
        value: analysis.value_text(),
        temperature: thermograph.map(|graph| graph.temperature.to_string()),
        mean: thermograph.map(|graph| graph.mean.to_string()),
        winning_moves: json_moves(position, analysis),
        all_winning_moves: analysis.complete,
        explanation: analysis.explanation.lines(lang),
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
