//! The bars whose outcome has a short proof, and the Grundy values of bars.

use std::cmp::Ordering;

use num_bigint::BigUint;

use super::{Chomp, Sweep};
use crate::games::common::grid::GridSize;
use crate::rules::explanation::{Explanation, Subject};
use crate::rules::{Convention, ImpartialTheory, Part, Ruling, Symmetric, Theorem};
use crate::work::{Budget, Halt};

/// A bar of no more squares than this is left to the search.
const MOST_SQUARES_UNSWEPT: usize = 12;

/// A shape of bar whose outcome in normal play is known. A bar has the first that fits it.
#[derive(Clone, Copy)]
pub enum KnownBar {
    /// A single row or column, of which the mover eats all but the poison.
    OneLine,
    TwoLines(TwoLines),
    /// Just a top row and a left column, which are two Nim heaps. If they are equal, the second
    /// player copies each bite in the other arm, and so wins.
    Arms,
    /// Any other bar that is as wide as it is high. A bite at (1, 1) leaves equal arms.
    Square,
    /// A full rectangle, which the mover wins by strategy stealing. Either eating just the far
    /// corner wins, or it has a winning reply. That reply eats the corner too, and so could have
    /// been played first.
    Rectangle,
}

/// Which way the lines of a bar run.
#[derive(Clone, Copy)]
pub enum Direction {
    Rows,
    Columns,
}

impl Direction {
    /// The square that is `along` squares from the start of the line with the index `line`.
    pub fn cell(self, line: u32, along: u32) -> (u32, u32) {
        match self {
            Self::Rows => (along, line),
            Self::Columns => (line, along),
        }
    }
}

/// A bar of two rows or two columns. It is lost just when the first is one longer than the second.
///
/// From there, a bite in the second line widens the gap, and one in the first closes it. From any
/// other gap one bite restores it, and the poison alone has that gap too.
#[derive(Clone, Copy)]
pub struct TwoLines {
    pub direction: Direction,
    /// The length of the line that holds the poison.
    pub first: u32,
    pub second: u32,
}

impl TwoLines {
    /// The only bite that leaves a gap of one. `None` if that is the gap already.
    fn winning_bite(self) -> Option<(u32, u32)> {
        match self.first - self.second {
            0 => Some(self.direction.cell(1, self.second - 1)),
            1 => None,
            _ => Some(self.direction.cell(0, self.second + 1)),
        }
    }
}

impl Chomp {
    fn known_bar(&self, convention: Convention) -> Option<KnownBar> {
        let size = self.size();
        if convention.is_misere() || size.area() == 1 {
            None
        } else if size.height == 1 || size.width == 1 {
            Some(KnownBar::OneLine)
        } else if let Some(lines) = self.two_lines() {
            Some(KnownBar::TwoLines(lines))
        } else if !self.contains(1, 1) {
            Some(KnownBar::Arms)
        } else if size.width == size.height {
            Some(KnownBar::Square)
        } else {
            let is_full = self.contains(size.width - 1, size.height - 1);
            is_full.then_some(KnownBar::Rectangle)
        }
    }

    fn two_lines(&self) -> Option<TwoLines> {
        if let [first, second] = self.rows[..] {
            return Some(TwoLines {
                direction: Direction::Rows,
                first: first.into(),
                second: second.into(),
            });
        }
        let GridSize { height, width } = self.size();
        (width == 2).then(|| TwoLines {
            direction: Direction::Columns,
            first: height,
            second: self.rows.iter().filter(|&&length| length == 2).count() as u32,
        })
    }

    /// The bite that leaves nothing but two equal arms, which may both be empty.
    fn bite_to_equal_arms(&self) -> Option<(u32, u32)> {
        let GridSize { height, width } = self.size();
        if self.contains(1, 1) {
            return (width == height).then_some((1, 1));
        }
        match width.cmp(&height) {
            Ordering::Greater => Some((height, 0)),
            Ordering::Less => Some((0, width)),
            Ordering::Equal => None,
        }
    }

    /// What the winning bite leaves. `None` if the bar is lost, or the proof names no bite.
    pub(super) fn winning_option(&self, known: KnownBar) -> Option<Self> {
        let (x, y) = match known {
            KnownBar::OneLine | KnownBar::Arms | KnownBar::Square => self.bite_to_equal_arms()?,
            KnownBar::TwoLines(lines) => lines.winning_bite()?,
            KnownBar::Rectangle => return None,
        };
        Some(self.bitten(x, y))
    }

    /// Whether a sweep beats a search. A thin bar, which fills at most two fifths of its
    /// rectangle, leads to far fewer bars than the rectangle holds.
    fn suits_a_sweep(&self) -> bool {
        let squares: usize = self.rows.iter().map(|&length| usize::from(length)).sum();
        let is_thin = squares * 5 <= self.size().area() as usize * 2;
        !is_thin && squares > MOST_SQUARES_UNSWEPT
    }

    /// Sweeps the bar's rectangle, and keeps the result for the bars that share it.
    fn grundy_by_sweep(&self, budget: &Budget) -> Result<BigUint, Halt> {
        let GridSize { height, width } = self.size();
        let sweep = Sweep::new(height as usize, width as usize, budget)?;
        let grundy = sweep.grundy(&self.rows).ok_or(Halt::Crashed)?;
        // If another thread has kept a sweep meanwhile, that one stays.
        let _ = self.sweep.0.set(sweep);
        Ok(grundy.into())
    }
}

impl Theorem for Chomp {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        let known = self.known_bar(convention)?;
        let winning = self.winning_option(known).map(Part::new);
        Some(match known {
            KnownBar::Square | KnownBar::Rectangle => Ruling::won_at_least_by(winning),
            _ => Ruling::won_exactly_by(winning),
        })
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        self.explain_known(self.known_bar(subject.convention)?, subject)
    }
}

impl Symmetric for Chomp {
    fn allows_copying(&self) -> bool {
        let GridSize { height, width } = self.size();
        width == height && !self.contains(1, 1)
    }

    fn symmetric_option(&self) -> Option<Vec<Part>> {
        let (x, y) = self.bite_to_equal_arms()?;
        Some(vec![Part::new(self.bitten(x, y))])
    }
}

impl ImpartialTheory for Chomp {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let size = self.size();
        // A single row or column is a Nim heap of all its squares but the poison.
        if size.height == 1 || size.width == 1 {
            return Some(Ok(BigUint::from(size.area() - 1)));
        }
        if let Some(sweep) = self.sweep.0.get() {
            let grundy = sweep.grundy(&self.rows)?;
            return Some(Ok(grundy.into()));
        }
        self.suits_a_sweep().then(|| self.grundy_by_sweep(budget))
    }
}
