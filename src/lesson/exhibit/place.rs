//! Places on a board, as a lesson's author names them.

use serde::{Deserialize, Serialize};

use crate::figure::{Figure, Mark, Spot};

/// A place on a board. All but cells count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BoardPlace {
    /// A part of a sum or, on a lone board, one of its rows: a stair, a heap of Wythoff's.
    Heap(u32),
    /// A heap, and the first and the last of some of its stones.
    Stones(u32, u32, u32),
    /// The binary column with this place value.
    Column(u64),
    Cell(u32, u32),
    Edge(u32),
    Vertex(u32),
    /// A cell, an edge or a vertex of this part of a sum.
    In(u32, Box<BoardPlace>),
    /// One of the options of a `Point` step.
    Option(u32),
}

impl BoardPlace {
    /// Its mark, if `figure` has such a place.
    pub fn mark_in(&self, figure: &Figure) -> Option<Mark> {
        let mark = match self {
            Self::Heap(heap) => nth_heap(figure, *heap)?,
            Self::Stones(heap, first, last) => stones(figure, *heap, *first, *last)?,
            Self::In(part, place) => place.spot()?.of(part.checked_sub(1)? as usize),
            _ => self.spot()?.of(0),
        };
        (!figure.areas_for(mark).is_empty()).then_some(mark)
    }

    /// `None` for a place that only a figure can resolve, and for one that cannot exist.
    fn spot(&self) -> Option<Spot> {
        Some(match *self {
            Self::Column(value) if value.is_power_of_two() => Spot::Bit(value.ilog2()),
            Self::Cell(x, y) => Spot::Cell(x, y),
            Self::Edge(edge) => Spot::Edge(edge.checked_sub(1)?),
            Self::Vertex(vertex) => Spot::Vertex(vertex.checked_sub(1)?),
            Self::Option(option) => Spot::Take(option.checked_sub(1)?.into()),
            _ => return None,
        })
    }
}

/// What `BoardPlace::Heap` counts, in order.
pub fn heap_marks(figure: &Figure) -> Vec<Mark> {
    let marks = || figure.areas.iter().map(|area| area.mark);
    let parts: Vec<_> = marks().filter(|mark| mark.spot == Spot::Whole).collect();
    let mut rows: Vec<_> = marks().filter_map(row_of).collect();
    if parts.len() > 1 || rows.is_empty() {
        return parts;
    }
    rows.sort_unstable();
    rows.dedup();
    rows.into_iter().map(|row| Spot::Row(row).of(0)).collect()
}

fn row_of(mark: Mark) -> Option<u32> {
    match mark.spot {
        Spot::Row(row) => Some(row),
        _ => None,
    }
}

fn nth_heap(figure: &Figure, heap: u32) -> Option<Mark> {
    let index = heap.checked_sub(1)? as usize;
    heap_marks(figure).get(index).copied()
}

fn stones(figure: &Figure, heap: u32, first: u32, last: u32) -> Option<Mark> {
    let heap = nth_heap(figure, heap)?;
    let row = row_of(heap).unwrap_or(0);
    let from = first.checked_sub(1).filter(|&from| from < last)?;
    let index = last - 1;
    figure.area(Spot::Stone { row, index }.of(heap.part))?;
    let to = last;
    Some(Spot::Stones { row, from, to }.of(heap.part))
}
