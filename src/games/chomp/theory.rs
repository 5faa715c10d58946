//! The bars whose outcome has a short proof, and the Grundy values of bars.

use num_bigint::BigUint;

use super::{Chomp, Sweep};
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::games::common::grid::GridSize;
use crate::rules::{Convention, ImpartialTheory, Part, Ruling, Theorem};
use crate::text::msg;
use crate::work::{Budget, Halt};

/// A bar of no more squares than this is left to the search.
const MOST_SQUARES_UNSWEPT: usize = 12;

/// A shape of bar whose outcome in normal play is known.
enum KnownBar {
    /// Just a top row and a left column, equally long. The second player copies each bite in the
    /// other arm, and so wins.
    EqualArms,
    /// Any other bar that is as wide as it is high. A bite at (1, 1) leaves equal arms.
    Square,
    /// A full rectangle, which the mover wins by strategy stealing. Either eating just the far
    /// corner wins, or it has a winning reply. That reply eats the corner too, and so could have
    /// been played first.
    Rectangle,
}

impl Chomp {
    fn known_bar(&self, convention: Convention) -> Option<KnownBar> {
        let size = self.size();
        if convention.is_misere() || size.area() == 1 {
            return None;
        }
        if size.width != size.height {
            let is_full = self.contains(size.width - 1, size.height - 1);
            return is_full.then_some(KnownBar::Rectangle);
        }
        if self.contains(1, 1) {
            Some(KnownBar::Square)
        } else {
            Some(KnownBar::EqualArms)
        }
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
        Some(match self.known_bar(convention)? {
            KnownBar::EqualArms => Ruling::lost(),
            KnownBar::Square => Ruling::won_at_least_by([Part::new(self.bitten(1, 1))]),
            KnownBar::Rectangle => Ruling::won_at_least_by(Vec::new()),
        })
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        let known = self.known_bar(convention)?;
        let gist = match known {
            KnownBar::EqualArms => msg!("chomp-arms"),
            KnownBar::Square => msg!("chomp-square"),
            KnownBar::Rectangle => msg!("chomp-rectangle"),
        };
        let idea = match known {
            KnownBar::EqualArms | KnownBar::Square => msg!("idea-symmetry"),
            KnownBar::Rectangle => msg!("idea-search"),
        };
        let mut steps = vec![Reason::at(gist.clone(), [Spot::Whole])];
        match known {
            KnownBar::EqualArms => {}
            KnownBar::Square => steps.push(Reason::at(msg!("chomp-arms"), [Spot::Whole])),
            KnownBar::Rectangle => {
                let GridSize { height, width } = self.size();
                let far_corner = Spot::Cell(width - 1, height - 1);
                steps.push(Reason::at(msg!("chomp-steal"), [far_corner]));
            }
        }
        Some(Explanation { gist, idea, steps })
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
