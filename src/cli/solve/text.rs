//! An answer as a person reads it.

use crate::explain::{Analysis, verdict_in_words};
use crate::math::Outcome;
use crate::rules::Position;
use crate::rules::explanation::{Concept, Explanation};
use crate::text::{Lang, abridge, msg};

/// In bytes. A value with a longer notation is folded.
const LONGEST_VALUE_PRINTED: usize = 1100;
/// In characters. A longer position that could not be read is abridged.
const LONGEST_TEXT_QUOTED: usize = 200;

/// For a position that could not be read in time.
pub fn unread(typed: &str, cause: &str) -> String {
    format!("{}\n{cause}", abridge(typed, LONGEST_TEXT_QUOTED))
}

/// The first two lines: the position, and who wins it.
pub fn verdict(position: &Position, outcome: Option<Outcome>, lang: Lang) -> String {
    format!("{position}\n{}", verdict_in_words(outcome).say(lang))
}

/// All that follows the verdict.
pub fn grounds(position: &Position, analysis: &Analysis, lang: Lang) -> String {
    let mut lines = winning_move_lines(position, analysis, lang);
    lines.extend(explanation_lines(&analysis.explanation, lang));
    if let Some(value) = printed_value(analysis) {
        let concepts = analysis.explanation.concepts();
        let needs_value = concepts.has(Concept::Grundy) || concepts.has(Concept::Xor);
        match &analysis.grundy {
            // The reader of a plainer argument may never have met a Grundy value.
            Some(heap) if !needs_value => {
                lines.push(msg!("cli-value-glossed", value, heap).say(lang));
            }
            _ => lines.insert(0, msg!("value-is", value).say(lang)),
        }
    }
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

/// A heading and the idea, then the numbered steps with their details under them.
fn explanation_lines(explanation: &Explanation, lang: Lang) -> Vec<String> {
    let idea = explanation.idea.text.say(lang);
    let mut lines = vec![msg!("cli-why").say(lang), format!("  {idea}")];
    for (number, step) in (1..).zip(&explanation.steps) {
        lines.push(format!("  {number}. {}", step.text.say(lang)));
        for detail in &step.details {
            lines.push(format!("     - {}", detail.text.say(lang)));
        }
    }
    lines
}
