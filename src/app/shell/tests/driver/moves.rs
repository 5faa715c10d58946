//! Making a move on a board. The board is drawn again here, to learn the names of its places.

use egui::{Vec2, vec2};
use num_bigint::BigUint;

use super::Driver;
use crate::figure::{Area, Figure, Spot};
use crate::games::tests::{is_same_move, selection_for};
use crate::play::{Match, Ply};
use crate::rules::{Move, Pick, Position, View};
use crate::text::msg;
use crate::work::Budget;

/// The proportions that the board is drawn for.
const FRAME: Vec2 = vec2(4.0, 3.0);

impl Driver {
    /// Plays the engine's first winning move, or any move if there is none.
    pub fn play_well(&mut self, view: Option<View>) {
        let chosen = best_move(self.ply());
        self.play(&chosen, view);
    }

    /// Plays a move that does not win. Returns false if there is none among the first few.
    pub fn play_badly(&mut self, view: Option<View>) -> bool {
        const MOVES_TRIED: usize = 12;
        let now = self.ply();
        let analysis = now.analysis().unwrap();
        let moves = now
            .position
            .first_moves(now.player, MOVES_TRIED, &Budget::brief());
        let loses = |play: &Move| {
            let mut winning = analysis.moves_for(now.player);
            !winning.any(|winning| is_same_move(winning, play))
        };
        let Some(chosen) = moves.unwrap().into_iter().find(loses) else {
            return false;
        };
        self.play(&chosen, view);
        true
    }

    /// Makes the move by a selection, by one place or by a typed amount, as its game needs. `view`
    /// must be that of the board on screen.
    pub fn play(&mut self, chosen: &Move, view: Option<View>) {
        let game = self.game().unwrap();
        let revision_before = game.revision();
        let board = draw_board(game, view);
        let now = game.now();
        if let Some(spots) = selection_for(&now.position, chosen) {
            for spot in spots {
                self.press_area(board.area(spot.of(chosen.part)).unwrap());
            }
            self.press(&msg!("confirm-move"));
        } else {
            let amount = amount_taken(&now.position, chosen);
            let plays_it = |area: &&Area| is_way_to_play(area, &amount, now, chosen);
            let area = board.areas.iter().find(plays_it).unwrap();
            self.press_area(area);
            if matches!(area.mark.spot, Spot::Amount(_)) {
                self.enter(&msg!("amount"), &amount.to_string());
            }
        }
        let revision_after = self.game().unwrap().revision();
        assert_ne!(revision_after, revision_before, "{chosen:?} was not played");
    }

    fn press_area(&mut self, area: &Area) {
        let name = area.name.clone().unwrap();
        self.press(&name.capital());
    }
}

fn best_move(now: &Ply) -> Move {
    let analysis = now.analysis().unwrap();
    if let Some(winning) = analysis.moves_for(now.player).next() {
        return winning.clone();
    }
    let moves = now.position.first_moves(now.player, 1, &Budget::brief());
    moves.unwrap().remove(0)
}

fn draw_board(game: &Match, view: Option<View>) -> Figure {
    let mut scene = game.scene(Default::default());
    scene.view = view;
    scene.draw(FRAME)
}

/// The most by which the move lowers any number of its part, or 0 if it lowers none.
fn amount_taken(position: &Position, chosen: &Move) -> BigUint {
    let numbers_before = position.parts[chosen.part].numbers();
    let numbers_after = chosen.to.iter().flat_map(|part| part.numbers());
    let mut most = BigUint::default();
    for (before, after) in numbers_before.into_iter().zip(numbers_after) {
        if before > after {
            most = most.max(before - after);
        }
    }
    most
}

/// Whether `area` can be pressed by name and makes the move, given `amount` if it asks for one.
fn is_way_to_play(area: &Area, amount: &BigUint, now: &Ply, chosen: &Move) -> bool {
    if area.name.is_none() {
        return false;
    }
    let pick = match area.mark.spot {
        Spot::Amount(slot) => Pick::Amount(slot, amount.clone()),
        spot => Pick::Spot(spot),
    };
    now.position
        .choose(area.mark.part, &pick, now.player)
        .is_ok_and(|play| is_same_move(&play, chosen))
}
