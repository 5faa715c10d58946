//! How much room each player has on a board of any size.

use crate::games::common::dominoes::Domino;
use crate::games::common::grid::Grid;
use crate::math::Player;

/// As many of the player's dominoes as can lie on `cells` together. Packing each line from its
/// start leaves no more gaps than any other way.
pub fn packing(cells: &Grid, player: Player) -> Vec<Domino> {
    let mut room = cells.clone();
    let mut laid = Vec::new();
    for domino in Domino::all(cells) {
        if domino.owner() == player && domino.lies_in(&room) {
            room = domino.laid_on(&room);
            laid.push(domino);
        }
    }
    laid
}

/// The free cells that no domino of the player's opponent can cover.
pub fn safe_cells(free: &Grid, player: Player) -> Grid {
    let mut safe = free.clone();
    let opponents = Domino::all(free).filter(|domino| domino.owner() != player);
    for (x, y) in opponents.flat_map(Domino::cells) {
        if safe.contains(x, y) {
            safe.toggle(x, y);
        }
    }
    safe
}

/// The flat dominoes that fit side by side, counting twice those that no upright one can spoil.
/// `packing` could count them too, but a search of a sum asks this of every option, so it works on
/// whole rows.
pub fn room_for_flat(free: &Grid) -> i32 {
    let row = |y: usize| free.rows.get(y).copied().unwrap_or(0);
    let mut room = 0;
    for (y, &cells) in free.rows.iter().enumerate() {
        let above = if y == 0 { 0 } else { row(y - 1) };
        let safe_cells = cells & !above & !row(y + 1);
        room += dominoes_in_row(cells) + dominoes_in_row(safe_cells);
    }
    room
}

/// How many flat dominoes fit in the cells of one row, packed from the left.
fn dominoes_in_row(mut cells: u32) -> i32 {
    let mut count = 0;
    loop {
        let left_ends = cells & (cells >> 1);
        if left_ends == 0 {
            return count;
        }
        cells &= !(0b11 << left_ends.trailing_zeros());
        count += 1;
    }
}
