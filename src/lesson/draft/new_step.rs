//! Writing a step in RON from a position of the sandbox.

use super::text_value;
use crate::files::ron_reader::quote;
use crate::lesson::{Kind, Step};
use crate::math::{Outcome, Player};
use crate::play::{Level, Ply};
use crate::rules::View;
use crate::text::{Msg, msg};

/// What a teacher wants done with a position. Each purpose is one kind of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Show,
    Predict,
    Move,
    Play,
}

impl Purpose {
    pub const ALL: [Self; 4] = [Self::Show, Self::Predict, Self::Move, Self::Play];

    pub fn title(self) -> Msg {
        match self {
            Self::Show => msg!("purpose-show"),
            Self::Predict => msg!("purpose-predict"),
            Self::Move => msg!("question-move"),
            Self::Play => msg!("purpose-play"),
        }
    }

    /// `None` for a kind of step that can only be written by hand.
    pub fn of(step: &Step) -> Option<Self> {
        match step.kind {
            Kind::Read(_) => Some(Self::Show),
            Kind::Predict(_) => Some(Self::Predict),
            Kind::Move(_) => Some(Self::Move),
            Kind::Play(_) => Some(Self::Play),
            _ => None,
        }
    }
}

/// What depends on the purpose in a new step.
struct Outline {
    /// The kind's name in RON.
    kind: &'static str,
    /// The step's text, if the teacher has typed none.
    prompt: Msg,
    /// The fields that only this kind has, in RON.
    fields: Vec<String>,
}

/// The RON of a step for the position at `ply`, or why the position does not suit `purpose`.
pub fn write(
    id: &str,
    purpose: Purpose,
    words: &str,
    ply: &Ply,
    level: Level,
    view: Option<View>,
) -> Result<String, Msg> {
    let outline = match purpose {
        Purpose::Show => outline_reading(ply, level),
        Purpose::Predict => outline_prediction(ply)?,
        Purpose::Move => outline_move(ply)?,
        Purpose::Play => outline_game(ply)?,
    };
    let mut fields = vec![
        format!("id: {}", quote(id)),
        format!("position: {}", quote(&ply.position.to_string())),
        format!("text: {}", text_value(words, &outline.prompt)),
    ];
    fields.extend(outline.fields);
    if let Some(view) = view {
        fields.push(format!("view: {view:?}"));
    }
    let layout = ply.position.layout();
    if !layout.is_empty() {
        fields.push(format!("layout: {layout:?}"));
    }
    let lines: String = fields
        .iter()
        .map(|field| format!("\n            {field},"))
        .collect();
    Ok(format!("\n        {}({lines}\n        )", outline.kind))
}

/// The step shows as much as the sandbox does.
fn outline_reading(ply: &Ply, level: Level) -> Outline {
    let aids = match level {
        Level::Hidden => "",
        Level::Verdict => "Verdict",
        Level::Moves => "Verdict, Moves",
        Level::Reason => "Verdict, Moves, Reason",
    };
    Outline {
        kind: "Read",
        prompt: ply.position.rule(),
        fields: vec![format!("show: [{aids}]")],
    }
}

fn outline_prediction(ply: &Ply) -> Result<Outline, Msg> {
    known_outcome(ply)?;
    Ok(Outline {
        kind: "Predict",
        prompt: msg!("ask-outcome-partizan"),
        fields: Vec::new(),
    })
}

fn outline_move(ply: &Ply) -> Result<Outline, Msg> {
    outcome_with_a_move(ply)?;
    if !mover_wins(ply) {
        return Err(msg!("draft-no-winning-move"));
    }
    Ok(Outline {
        kind: "Move",
        prompt: msg!("ask-move"),
        fields: side_field(ply).into_iter().collect(),
    })
}

/// `check` refuses a game that the learner cannot win. So a learner who would lose by starting
/// may choose who starts, and a game that is lost either way is a demonstration.
fn outline_game(ply: &Ply) -> Result<Outline, Msg> {
    let outcome = outcome_with_a_move(ply)?;
    let mut fields = Vec::new();
    if !mover_wins(ply) {
        let winners = Player::BOTH.map(|first| outcome.winner(first));
        if winners.contains(&Some(ply.player)) {
            fields.push("first: Choose".to_owned());
        } else {
            fields.push("demo: true".to_owned());
        }
    }
    fields.extend(side_field(ply));
    Ok(Outline {
        kind: "Play",
        prompt: msg!("draft-play"),
        fields,
    })
}

fn known_outcome(ply: &Ply) -> Result<Outcome, Msg> {
    let outcome = ply.analysis().and_then(|analysis| analysis.known());
    outcome.ok_or_else(|| msg!("draft-undecided"))
}

fn outcome_with_a_move(ply: &Ply) -> Result<Outcome, Msg> {
    let outcome = known_outcome(ply)?;
    if ply.is_over() {
        return Err(msg!("lesson-no-move"));
    }
    Ok(outcome)
}

fn mover_wins(ply: &Ply) -> bool {
    ply.winner_with_best_play() == Some(ply.player)
}

/// The learner is Left unless the step says otherwise.
fn side_field(ply: &Ply) -> Option<String> {
    let plays_right = ply.player == Player::Right && !ply.position.is_impartial();
    plays_right.then(|| "side: Right".to_owned())
}
