//! From clicks and typed amounts to a move. Most moves are one click; some are several that are
//! then confirmed, and some need a number.

use std::slice;

use egui::{Ui, vec2};

use super::BoardSetup;
use super::preview::marks_in;
use crate::app::context::Cx;
use crate::app::sizes::CONTROL_HEIGHT;
use crate::app::widgets::{self, button, layout};
use crate::figure::{Emphasis, Figure, Mark, Spot};
use crate::games::parse_number;
use crate::play::Ply;
use crate::rules::{MOST_PARTS_DRAWN, Move, Pick, Position, Selection};
use crate::text::{Msg, msg};
use crate::work::Job;

const CONFIRM_ROW_WIDTH: f32 = 250.0;
const CONFIRM_WIDTH: f32 = 150.0;
const AMOUNT_ROW_WIDTH: f32 = 360.0;
const AMOUNT_FIELD_WIDTH: f32 = 200.0;

/// A move, or the rule that forbids what was tried.
type MoveOrRefusal = Result<Move, Msg>;

/// Why the last pick was not a move.
struct RefusedPick {
    position: Position,
    rule: Msg,
}

/// An amount that is being typed.
struct TypedAmount {
    part: usize,
    /// Which of the part's buttons asked for it.
    slot: u32,
    text: String,
}

/// The picks of a move that is still to be confirmed. There is at least one.
struct PendingPicks {
    position: Position,
    part: usize,
    picks: Vec<Pick>,
}

/// A script that is being asked whether a typed amount is a move. That may take long.
struct ScriptQuery {
    position: Position,
    job: Job<MoveOrRefusal>,
}

/// What the pending picks come to.
pub(super) struct PartSelection {
    part: usize,
    selection: Selection,
}

impl PartSelection {
    pub(super) fn draw(&self, figure: &mut Figure) {
        figure.emphasise(&marks_in(self.part, &self.selection.spots), Emphasis::Look);
    }

    fn into_move(self) -> MoveOrRefusal {
        Ok(Move {
            part: self.part,
            to: self.selection.option?,
        })
    }
}

/// A move as far as it has been entered.
#[derive(Default)]
pub(super) struct MoveInput {
    refused: Option<RefusedPick>,
    typing: Option<TypedAmount>,
    pending: Option<PendingPicks>,
    query: Option<ScriptQuery>,
}

impl MoveInput {
    /// Drops whatever belongs to another position, or to a board that no longer takes moves.
    pub(super) fn forget_stale(&mut self, setup: BoardSetup) {
        let position = setup.position();
        if let Some(refused) = &self.refused
            && refused.position != *position
        {
            self.refused = None;
        }
        if let Some(typing) = &self.typing
            && (!setup.live || typing.part >= position.parts.len())
        {
            self.typing = None;
        }
        if let Some(pending) = &self.pending
            && (pending.position != *position || !setup.live || setup.editing)
        {
            self.pending = None;
        }
    }

    /// The rule that forbids the last pick.
    pub(super) fn refusal(&self) -> Option<&Msg> {
        Some(&self.refused.as_ref()?.rule)
    }

    /// Whether a row of controls goes under the board. The room for Confirm is kept throughout, or
    /// the board would jump at the first pick.
    pub(super) fn needs_controls(&self, setup: BoardSetup) -> bool {
        let mut drawn = setup.position().parts.iter().take(MOST_PARTS_DRAWN);
        let confirms = setup.is_played() && drawn.any(|part| part.abilities().selectable.is_some());
        confirms || self.typing.is_some()
    }

    pub(super) fn selection(&self, position: &Position) -> Option<PartSelection> {
        let pending = self.pending.as_ref()?;
        Some(PartSelection {
            part: pending.part,
            selection: position.parts[pending.part].select(&pending.picks)?,
        })
    }

    /// Takes this frame's click, or else shows the controls in `ui`. Returns a move once it is
    /// complete.
    pub(super) fn take(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        picked: Option<Mark>,
        selection: Option<PartSelection>,
        setup: BoardSetup,
    ) -> Option<Move> {
        let now = setup.game.now();
        let entered = if self.query.is_some() {
            self.scripts_answer(setup)
        } else if let Some(mark) = picked {
            self.click(ui, now, mark)
        } else if self.typing.is_some() {
            self.show_amount(ui, cx, now)
        } else if setup.live && self.needs_controls(setup) {
            self.show_confirm(ui, cx, selection)
        } else {
            None
        };
        widgets::keep_polling(ui.ctx(), self.query.is_some());
        match entered? {
            Ok(chosen) => {
                self.refused = None;
                self.typing = None;
                self.pending = None;
                Some(chosen)
            }
            Err(rule) => {
                let position = now.position.clone();
                self.refused = Some(RefusedPick { position, rule });
                None
            }
        }
    }

    fn click(&mut self, ui: &Ui, now: &Ply, mark: Mark) -> Option<MoveOrRefusal> {
        let Spot::Amount(slot) = mark.spot else {
            return self.pick(now, mark.part, Pick::Spot(mark.spot));
        };
        self.typing = Some(TypedAmount {
            part: mark.part,
            slot,
            text: String::new(),
        });
        ui.memory_mut(|memory| memory.request_focus(widgets::field_id(&msg!("amount"))));
        None
    }

    /// The move that a pick makes. `None` if a script must be asked, or if the pick only joins or
    /// leaves a selection.
    fn pick(&mut self, now: &Ply, part: usize, pick: Pick) -> Option<MoveOrRefusal> {
        let position = &now.position;
        let player = now.player;
        if matches!(pick, Pick::Amount(..)) && position.parts[part].is_scripted() {
            let copy = position.clone();
            self.query = Some(ScriptQuery {
                position: position.clone(),
                job: Job::spawn(move |_| copy.choose(part, &pick, player)),
            });
            return None;
        }
        let selection = position.parts[part].select(slice::from_ref(&pick));
        if selection.is_none() {
            return Some(position.choose(part, &pick, player));
        }
        self.toggle(position, part, pick);
        None
    }

    /// Adds a pick to the pending ones, or takes it out if it is among them. It replaces any pick
    /// in the same row of stones, and all those in another part.
    fn toggle(&mut self, position: &Position, part: usize, pick: Pick) {
        let mut picks = match self.pending.take() {
            Some(pending) if pending.part == part => pending.picks,
            _ => Vec::new(),
        };
        let was_picked = picks.contains(&pick);
        picks.retain(|earlier| {
            let shares_row = earlier.row().is_some() && earlier.row() == pick.row();
            *earlier != pick && !shares_row
        });
        if !was_picked {
            picks.push(pick);
        }
        if !picks.is_empty() {
            self.pending = Some(PendingPicks {
                position: position.clone(),
                part,
                picks,
            });
        }
        self.refused = None;
        self.typing = None;
    }

    /// What the script says to the typed amount, once it has. The query is dropped if the board
    /// has moved on.
    fn scripts_answer(&mut self, setup: BoardSetup) -> Option<MoveOrRefusal> {
        let query = self.query.as_ref()?;
        if !setup.live || query.position != *setup.position() {
            self.query = None;
            return None;
        }
        let answer = query.job.result()?.clone();
        self.query = None;
        Some(answer)
    }

    fn show_confirm(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        selection: Option<PartSelection>,
    ) -> Option<MoveOrRefusal> {
        let size = vec2(CONFIRM_ROW_WIDTH, CONTROL_HEIGHT);
        let confirm = button(msg!("confirm-move"))
            .primary(selection.is_some())
            .enabled(selection.is_some())
            .width(CONFIRM_WIDTH);
        let is_confirmed = layout::centred_row(ui, size, |ui| {
            let is_confirmed = confirm.clicked(ui, cx);
            if self.pending.is_some() && button(msg!("clear-picks")).quiet().clicked(ui, cx) {
                self.pending = None;
            }
            is_confirmed
        });
        if !is_confirmed {
            return None;
        }
        selection.map(PartSelection::into_move)
    }

    fn show_amount(&mut self, ui: &mut Ui, cx: &mut Cx, now: &Ply) -> Option<MoveOrRefusal> {
        let typing = self.typing.as_mut()?;
        let mut is_done = false;
        let mut is_cancelled = false;
        layout::centred_row(ui, vec2(AMOUNT_ROW_WIDTH, CONTROL_HEIGHT), |ui| {
            let name = msg!("amount");
            let field = widgets::field(ui, cx, &mut typing.text, &name, AMOUNT_FIELD_WIDTH);
            is_done = button(msg!("amount-take")).clicked(ui, cx) || widgets::submitted(ui, &field);
            is_cancelled = button(msg!("cancel")).quiet().clicked(ui, cx);
        });
        let part = typing.part;
        let slot = typing.slot;
        let amount = is_done.then(|| parse_number(&typing.text));
        if is_cancelled {
            self.typing = None;
        }
        match amount? {
            Ok(amount) => self.pick(now, part, Pick::Amount(slot, amount)),
            Err(error) => Some(Err(error.message)),
        }
    }
}
