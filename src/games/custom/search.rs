//! The Grundy values of a scripted rule, by the mex rule on bare numbers.
//!
//! The solver's own search makes a `Part` of every option, which costs more than running the script
//! does. This one is depth first too, but looks each option up as it is offered, and keeps only
//! those whose values are still to be found.
//!
//! It visits every position that play can reach, so it also finds any fault or cycle. That is all
//! that it is used for under a partizan rule, where it follows the moves of both players.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::script::Script;
use crate::math::mex;
use crate::rules::ScriptSearch;
use crate::script::{Numbers, Offers};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// An index into `GrundySearch::entries`.
type Id = u32;

/// Closes an option in `Frame::waiting`.
const END_OF_OPTION: Id = Id::MAX;
/// An entry and its key, with the room that doubling needs.
const ENTRY_BYTES: usize = 2 * (size_of::<Entry>() + size_of::<(Numbers, Id)>());
/// Looking up this many options costs about as much as examining a move does elsewhere.
const OPTIONS_PER_WORK: usize = 2;

enum State {
    Unseen,
    /// It is on the stack, so to meet it again is to have gone round a cycle.
    Open,
    Valued(u64),
    /// The rule fails here, or somewhere that play can go from here.
    Failed(Arc<Msg>),
}

struct Entry {
    numbers: Numbers,
    state: State,
}

/// A part whose value waits for those of its options.
struct Frame {
    id: Id,
    /// Those of the options that had one when they were offered.
    values: Vec<u64>,
    /// The parts of the other options.
    waiting: Vec<Id>,
    /// Those before this index have their values.
    next: usize,
}

impl Frame {
    fn bytes(&self) -> usize {
        2 * (size_of::<Self>() + size_of_val(&self.values[..]) + size_of_val(&self.waiting[..]))
    }
}

/// What has been found out under one script.
pub struct GrundySearch {
    script: Arc<Script>,
    ids: FxHashMap<Numbers, Id>,
    entries: Vec<Entry>,
    stack: Vec<Frame>,
}

impl ScriptSearch for GrundySearch {
    fn grundy(&mut self, numbers: &[i64], budget: &Budget) -> Result<u64, Halt> {
        let root = self.id_of(numbers, budget)?;
        let flow = self.evaluate(root, budget);
        let fault = match &flow {
            Err(Halt::Rule(cause)) => Some(Arc::new(Msg::clone(cause))),
            _ => None,
        };
        // After a halt it may be asked again, so nothing stays open.
        for frame in self.stack.drain(..) {
            budget.release(frame.bytes());
            self.entries[frame.id as usize].state =
                fault.clone().map_or(State::Unseen, State::Failed);
        }
        flow?;
        self.value_of(root).ok_or(Halt::Crashed)
    }
}

impl GrundySearch {
    pub fn new(script: Arc<Script>) -> Self {
        Self {
            script,
            ids: FxHashMap::default(),
            entries: Vec::new(),
            stack: Vec::new(),
        }
    }

    #[inline]
    fn id_of(&mut self, numbers: &[i64], budget: &Budget) -> Result<Id, Halt> {
        if let Some(&id) = self.ids.get(numbers) {
            return Ok(id);
        }
        budget.hold(ENTRY_BYTES + 2 * size_of_val(numbers))?;
        let id = Id::try_from(self.entries.len())
            .ok()
            .filter(|&id| id != END_OF_OPTION);
        let id = id.ok_or(Halt::Overflow)?;
        self.ids.insert(numbers.into(), id);
        self.entries.push(Entry {
            numbers: numbers.into(),
            state: State::Unseen,
        });
        Ok(id)
    }

    fn value_of(&self, id: Id) -> Option<u64> {
        match self.entries[id as usize].state {
            State::Valued(value) => Some(value),
            _ => None,
        }
    }

    fn evaluate(&mut self, root: Id, budget: &Budget) -> Flow {
        let offers = &mut Offers::all(self.script.shape());
        self.open(root, offers, budget)?;
        while let Some(frame) = self.stack.last_mut() {
            match frame.waiting.get(frame.next).copied() {
                Some(END_OF_OPTION) => frame.next += 1,
                Some(part) => {
                    frame.next += 1;
                    self.open(part, offers, budget)?;
                }
                None => self.close(budget)?,
            }
        }
        Ok(())
    }

    /// Puts a part on the stack, unless it has its value.
    fn open(&mut self, id: Id, offers: &mut Offers, budget: &Budget) -> Flow {
        let entry = &self.entries[id as usize];
        match &entry.state {
            State::Unseen => {}
            State::Valued(_) => return Ok(()),
            State::Failed(cause) => return Err(Halt::rule(Msg::clone(cause))),
            State::Open => {
                let position = self.script.quoted(&entry.numbers);
                return Err(Halt::rule(msg!("script-cycle", position)));
            }
        }
        let numbers = entry.numbers.clone();
        let mut frame = Frame {
            id,
            values: Vec::new(),
            waiting: Vec::new(),
            next: 0,
        };
        for &player in self.script.sides() {
            let flow = self.script.run(&numbers, player, offers, budget);
            if let Err(Halt::Rule(cause)) = &flow {
                self.entries[id as usize].state = State::Failed(Arc::new(Msg::clone(cause)));
            }
            flow?;
            self.look_up(offers, &mut frame, budget)?;
        }
        budget.hold(frame.bytes())?;
        self.stack.push(frame);
        self.entries[id as usize].state = State::Open;
        Ok(())
    }

    fn look_up(&mut self, offers: &Offers, frame: &mut Frame, budget: &Budget) -> Flow {
        for index in 0..offers.count() {
            budget.spend(u64::from(index.is_multiple_of(OPTIONS_PER_WORK)))?;
            let start = frame.waiting.len();
            for part in offers.parts(index) {
                frame.waiting.push(self.id_of(part, budget)?);
            }
            match self.value_of_sum(&frame.waiting[start..]) {
                Some(value) => {
                    frame.waiting.truncate(start);
                    frame.values.push(value);
                }
                None => frame.waiting.push(END_OF_OPTION),
            }
        }
        Ok(())
    }

    fn value_of_sum(&self, parts: &[Id]) -> Option<u64> {
        parts
            .iter()
            .try_fold(0, |sum, &part| Some(sum ^ self.value_of(part)?))
    }

    /// Gives the part on top of the stack its value, once all its options have theirs.
    fn close(&mut self, budget: &Budget) -> Flow {
        let mut frame = self.stack.pop().ok_or(Halt::Crashed)?;
        budget.release(frame.bytes());
        for option in frame.waiting.split_inclusive(|&part| part == END_OF_OPTION) {
            let value = self.value_of_sum(&option[..option.len() - 1]);
            frame.values.push(value.ok_or(Halt::Crashed)?);
        }
        self.entries[frame.id as usize].state = State::Valued(mex(&frame.values));
        Ok(())
    }
}
