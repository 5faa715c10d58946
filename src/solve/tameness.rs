//! Finding out whether a small impartial part is tame.
//!
//! A position's misère value is the mex of its options' too, but is 1 where there is no move. A
//! position is tame if, in it and all that can follow, the two values are 0 and 1, 1 and 0 (fickle)
//! or equal (firm). A sum of tame positions is tame, and is fickle just if they all are (Conway;
//! Gurvich and Ho). So an option's values follow from those of its pieces.

use std::sync::Arc;

use super::Solver;
use super::pieces::{PieceId, PieceOptions};
use crate::math::{Player, mex};
use crate::rules::{Part, Temper};
use crate::work::{Flow, Halt};

/// A part that takes more work than this is not small.
const WORK_FOR_A_PART: u64 = 200_000;

/// Whether a part is tame.
#[derive(Clone)]
pub enum Tameness {
    Tame(Temper),
    /// It is, or can lead to, this piece.
    Wild(Arc<WildPiece>),
}

/// A piece whose two values are like those of no Nim position.
pub struct WildPiece {
    pub piece: Part,
    pub grundy: u64,
    pub misere_value: u64,
}

/// A piece that waits for the tameness of its options.
struct TamenessFrame {
    id: PieceId,
    options: Arc<PieceOptions>,
    /// The options' pieces before this index are tame.
    next: usize,
}

impl Solver<'_> {
    /// `None` if the part is too large to tell. It must be impartial, and not loopy.
    pub fn tameness(&mut self, part: &Part) -> Result<Option<Tameness>, Halt> {
        if let Some(temper) = part.temper() {
            return Ok(Some(Tameness::Tame(temper)));
        }
        match self
            .budget
            .within(WORK_FOR_A_PART, || self.tameness_of_pieces(part))
        {
            Ok(tameness) => Ok(Some(tameness)),
            Err(halt) if halt.is_out_of_reach() => Ok(None),
            Err(halt) => Err(halt),
        }
    }

    /// The temper of each part. `None` unless they are all known to be tame.
    pub fn tempers(&mut self, parts: &[Part]) -> Result<Option<Vec<Temper>>, Halt> {
        let mut tempers = Vec::new();
        for part in parts {
            match self.tameness(part)? {
                Some(Tameness::Tame(temper)) => tempers.push(temper),
                _ => return Ok(None),
            }
        }
        Ok(Some(tempers))
    }

    fn tameness_of_pieces(&mut self, part: &Part) -> Result<Tameness, Halt> {
        self.check_script(part)?;
        let mut pieces = Vec::new();
        self.pieces.split(part, &mut pieces, self.budget)?;
        for &piece in &pieces {
            self.walk_for_tameness(piece)?;
            if let Some(wild @ Tameness::Wild(_)) = &self.pieces.entry(piece).tameness {
                return Ok(wild.clone());
            }
        }
        Ok(Tameness::Tame(self.temper_of_tame(&pieces)))
    }

    /// Gives `root` its tameness. It keeps its own stack, since a long game would overflow.
    fn walk_for_tameness(&mut self, root: PieceId) -> Flow {
        let mut stack = Vec::new();
        self.open_for_tameness(root, &mut stack)?;
        while let Some(frame) = stack.last_mut() {
            let found = match frame.options.pieces.get(frame.next).copied() {
                None => self.tameness_from_options(frame.id, &frame.options)?,
                Some(piece) => match self.pieces.entry(piece).tameness.clone() {
                    Some(wild @ Tameness::Wild(_)) => wild,
                    Some(Tameness::Tame(_)) => {
                        frame.next += 1;
                        continue;
                    }
                    None => {
                        self.open_for_tameness(piece, &mut stack)?;
                        continue;
                    }
                },
            };
            self.pieces.entry(frame.id).tameness = Some(found);
            stack.pop();
        }
        Ok(())
    }

    fn open_for_tameness(&mut self, id: PieceId, stack: &mut Vec<TamenessFrame>) -> Flow {
        let entry = self.pieces.entry(id);
        if entry.tameness.is_some() {
            return Ok(());
        }
        let options = self.pieces.ordered_options(id, Player::Left, self.budget)?;
        stack.push(TamenessFrame {
            id,
            options,
            next: 0,
        });
        Ok(())
    }

    /// The pieces of all the options are tame.
    fn tameness_from_options(
        &mut self,
        id: PieceId,
        options: &PieceOptions,
    ) -> Result<Tameness, Halt> {
        let mut grundy_values = Vec::new();
        let mut misere_values = Vec::new();
        for option in options.iter() {
            let grundy = self.xor_of_evaluated(option)?;
            let is_fickle = self.temper_of_tame(option) == Temper::Fickle;
            grundy_values.push(grundy);
            misere_values.push(grundy ^ u64::from(is_fickle));
        }
        let grundy = mex(&grundy_values);
        let misere_value = if misere_values.is_empty() {
            1
        } else {
            mex(&misere_values)
        };
        let entry = self.pieces.entry(id);
        entry.grundy = Some(grundy);
        Ok(if grundy == misere_value {
            Tameness::Tame(Temper::Firm)
        } else if grundy + misere_value == 1 {
            Tameness::Tame(Temper::Fickle)
        } else {
            Tameness::Wild(Arc::new(WildPiece {
                piece: entry.part.clone(),
                grundy,
                misere_value,
            }))
        })
    }

    fn temper_of_tame(&mut self, pieces: &[PieceId]) -> Temper {
        for &piece in pieces {
            if let Some(Tameness::Tame(Temper::Firm)) = self.pieces.entry(piece).tameness {
                return Temper::Firm;
            }
        }
        Temper::Fickle
    }
}
