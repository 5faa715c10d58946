//! Parts by number, so that a search compares and stores integers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::math::Player;
use crate::rules::Part;
use crate::work::{Budget, Halt};

pub type Id = u32;

/// A table's entry, with the room that its doubling needs.
const OVERHEAD: usize = 200;

/// The options of a part, each as its independent pieces.
#[derive(Default)]
pub struct Options {
    pub pieces: Vec<Id>,
    spans: Vec<(u32, u32)>,
}

impl Options {
    pub fn get(&self, index: usize) -> Option<&[Id]> {
        self.spans
            .get(index)
            .map(|&(from, to)| &self.pieces[from as usize..to as usize])
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Id]> {
        (0..).map_while(|index| self.get(index))
    }

    pub fn bytes(&self) -> usize {
        8 * self.pieces.len() + 16 * self.spans.len()
    }
}

pub struct Node {
    pub part: Part,
    pub value: Option<u64>,
    /// Its value is being looked for, so to meet it again is to have gone round a cycle.
    pub open: bool,
    pub impartial: bool,
    promise: Option<[i32; 2]>,
    options: [Option<Arc<Options>>; 2],
}

#[derive(Default)]
pub struct Tree {
    ids: FxHashMap<Part, Id>,
    nodes: Vec<Node>,
}

impl Tree {
    pub fn node(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Appends the numbers of the part's pieces to `into`.
    pub fn split(&mut self, part: &Part, into: &mut Vec<Id>, budget: &Budget) -> Result<(), Halt> {
        let pieces = part.pieces();
        for piece in pieces.as_deref().unwrap_or(std::slice::from_ref(part)) {
            into.push(match self.ids.get(piece) {
                Some(&id) => id,
                None => {
                    budget.hold(piece.footprint() + OVERHEAD)?;
                    let id = Id::try_from(self.nodes.len()).map_err(|_| Halt::Overflow)?;
                    let impartial = piece.is_impartial();
                    self.nodes.push(Node {
                        part: piece.clone(),
                        value: None,
                        open: false,
                        impartial,
                        promise: None,
                        options: [None, None],
                    });
                    self.ids.insert(piece.clone(), id);
                    id
                }
            });
        }
        Ok(())
    }

    /// The caller releases their `bytes` when it drops them.
    pub fn expand(&mut self, id: Id, player: Player, budget: &Budget) -> Result<Options, Halt> {
        let (part, mut options) = (self.node(id).part.clone(), Options::default());
        let flow = part.visit(player, budget, |option| {
            let (from, held) = (options.pieces.len() as u32, options.bytes());
            option
                .iter()
                .try_for_each(|part| self.split(part, &mut options.pieces, budget))?;
            options.spans.push((
                from,
                u32::try_from(options.pieces.len()).map_err(|_| Halt::Overflow)?,
            ));
            budget.hold(options.bytes() - held)
        });
        flow.inspect_err(|_| budget.release(options.bytes()))?;
        Ok(options)
    }

    /// The options with the most promising first, kept for the next sum that holds this part.
    pub fn ordered(
        &mut self,
        id: Id,
        player: Player,
        budget: &Budget,
    ) -> Result<Arc<Options>, Halt> {
        let side = if self.node(id).impartial {
            0
        } else {
            player as usize
        };
        if let Some(options) = &self.node(id).options[side] {
            return Ok(options.clone());
        }
        let Options { pieces, mut spans } = self.expand(id, player, budget)?;
        spans.sort_by_cached_key(|&(from, to)| {
            let promise = |&piece: &Id| {
                let node = self.node(piece);
                node.promise
                    .get_or_insert_with(|| Player::BOTH.map(|player| node.part.promise(player)))
                    [side]
            };
            -pieces[from as usize..to as usize]
                .iter()
                .map(promise)
                .sum::<i32>()
        });
        Ok(self.node(id).options[side]
            .insert(Arc::new(Options { pieces, spans }))
            .clone())
    }
}
