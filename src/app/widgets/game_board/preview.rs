//! Showing what a click would do, before it is made.

use std::time::Duration;

use egui::{Rect, Ui};

use super::BoardSetup;
use crate::app::widgets::keep_polling;
use crate::explain::MoveDescription;
use crate::figure::{Emphasis, Figure, Mark, Spot};
use crate::math::Player;
use crate::rules::{Move, Pick, Position};
use crate::scene::Aid;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Job;

/// The time given to finding the reply to a move that is only being tried.
const REPLY_TIME: Duration = Duration::from_secs(5);

/// The words for a previewed move.
pub(super) struct MoveTag {
    /// What they name, in the figure's units.
    pub over: Rect,
    pub text: Msg,
}

/// The search for a winning reply to the move under the pointer.
struct ReplySearch {
    /// The position that the move leaves.
    position: Position,
    job: Job<Option<MoveDescription>>,
}

impl ReplySearch {
    fn start(position: Position, player: Player) -> Self {
        let copy = position.clone();
        let job = Job::timed(Some(REPLY_TIME), move |budget| {
            let reply = Solver::new(budget).winning_move(&copy, player).ok()??;
            Some(copy.describe(&reply))
        });
        Self { position, job }
    }
}

/// The preview of a move, which keeps its search for as long as the same move is tried.
#[derive(Default)]
pub(super) struct MovePreview {
    reply: Option<ReplySearch>,
}

impl MovePreview {
    /// Marks the move that `setup` has picked, or else what is `pointed` at.
    pub(super) fn draw(
        &mut self,
        ui: &Ui,
        figure: &mut Figure,
        pointed: Option<Mark>,
        setup: BoardSetup,
    ) -> Option<MoveTag> {
        if let Some(picked) = setup.picked {
            // Its words stand under the board, since a tag would hide the labels of other moves.
            figure.emphasise(&setup.position().describe(picked).marks, Emphasis::Preview);
            return None;
        }
        if !setup.live {
            return None;
        }
        self.draw_pointed(ui, figure, pointed?, setup)
    }

    fn draw_pointed(
        &mut self,
        ui: &Ui,
        figure: &mut Figure,
        mark: Mark,
        setup: BoardSetup,
    ) -> Option<MoveTag> {
        let over = figure.area(mark)?.rect;
        if mark.spot == Spot::Canvas {
            return None;
        }
        if setup.editing || matches!(mark.spot, Spot::Amount(_)) {
            figure.emphasise(&[mark], Emphasis::Look);
            return None;
        }
        let now = setup.game.now();
        let part = &now.position.parts[mark.part];
        if let Some(selection) = part.select(&[Pick::Spot(mark.spot)]) {
            let marks = marks_in(mark.part, &selection.spots);
            figure.emphasise(&marks, Emphasis::Preview);
            return None;
        }

        let pick = Pick::Spot(mark.spot);
        let tried = now.position.choose(mark.part, &pick, now.player).ok()?;
        let description = now.position.describe(&tried);
        figure.emphasise(&description.marks, Emphasis::Preview);
        let mut text = description.brief;
        if let Some(reply) = self.reply_to(ui, &tried, setup) {
            figure.emphasise(&reply.marks, Emphasis::Winning);
            text = msg!("tag-reply", play = text, reply = reply.words);
        }
        Some(MoveTag { over, text })
    }

    /// In a lost position whose winning moves are on show, the answer to the move being tried.
    fn reply_to(&mut self, ui: &Ui, tried: &Move, setup: BoardSetup) -> Option<MoveDescription> {
        let now = setup.game.now();
        let opponent = now.player.opponent();
        let shows_moves = setup.aids.has(Aid::Moves) || setup.aids.has(Aid::Reason);
        if !shows_moves || now.winner_with_best_play() != Some(opponent) {
            return None;
        }
        let after = now.position.after(tried);
        let search = self.reply.as_ref();
        if search.is_none_or(|search| search.position != after) {
            self.reply = Some(ReplySearch::start(after, opponent));
        }
        let result = self.reply.as_ref()?.job.result();
        keep_polling(ui.ctx(), result.is_none());
        result?.clone()
    }
}

/// The spots of one part, as places in the whole sum.
pub(super) fn marks_in(part: usize, spots: &[Spot]) -> Vec<Mark> {
    spots.iter().map(|spot| spot.of(part)).collect()
}
