//! Names for places on a board, which hold however the board is laid out.

/// A named place in the picture of one part. Everything is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// The whole part.
    Whole,
    /// One of the part's rows of stones, or the numeral that stands for it.
    Row(u32),
    /// One stone of a row, or the empty place for it.
    Stone { row: u32, index: u32 },
    /// The stones `from..to` of a row.
    Stones { row: u32, from: u32, to: u32 },
    /// The cell (x, y) of a board or a table.
    Cell(u32, u32),
    /// A slide from one cell to another.
    Path((u32, u32), (u32, u32)),
    /// Two cells: (x, y), and the one below it if `upright`, or else the one to its right.
    Domino { x: u32, y: u32, upright: bool },
    /// The pins `from..to` of a row; the gap before pin `from` if that is empty.
    Run { from: u32, to: u32 },
    /// An edge of a drawing.
    Edge(u32),
    /// A vertex of a drawing.
    Vertex(u32),
    /// While editing: the sheet on which a drawing is sketched.
    Canvas,
    /// A button that makes a move. The number is the amount taken, or whatever else the game tells
    /// its moves by.
    Take(u64),
    /// A button that asks for a typed amount. The number tells a part's buttons apart.
    Amount(u32),
    /// Where the part's value is shown: as the Nim heap that it equals, or as a label.
    Value,
    /// A binary column. It belongs to the whole sum, and is filed under part 0.
    Bit(u32),
    /// While editing: a button that changes the part's `dial`th number by one.
    Adjust { dial: u32, up: bool },
    /// While editing: a button that takes the part out of the sum.
    Remove,
}

impl Spot {
    /// This spot in the given part of a sum.
    pub fn of(self, part: usize) -> Mark {
        Mark { part, spot: self }
    }
}

/// A named place in the picture of a whole sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    /// The part's index in the sum.
    pub part: usize,
    pub spot: Spot,
}

impl Mark {
    /// The (x, y) of the spot, if it is a cell.
    pub fn cell(self) -> Option<(u32, u32)> {
        match self.spot {
            Spot::Cell(x, y) => Some((x, y)),
            _ => None,
        }
    }
}
