//! One rule that a user wrote, and the options that it gives.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::script::{MOST_NUMBERS_OFFERED, Offer, Program, ScriptFailure};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// The function that a script must have. Its parameters are the numbers of a part.
const MOVES_FUNCTION: &str = "moves";
const MOST_ARITY: usize = 4;
/// About how many options a script remembers.
const MOST_KNOWN: usize = 50_000;
/// Remembering a position counts as this many options, besides its own.
const POSITION_SIZE: usize = 4;

/// The numbers of a part or, for an option, those of its parts, one part after another.
pub type Numbers = SmallVec<[i64; MOST_ARITY]>;

/// A compiled rule. Two are equal if they have the same name and text.
#[derive(Debug)]
pub struct Script {
    pub name: String,
    pub text: String,
    /// How many numbers make up a part.
    pub arity: usize,
    program: Program,
    known: Mutex<KnownOptions>,
}

/// All the options of the first positions met. Running the script is what makes a rule slow.
#[derive(Debug, Default)]
struct KnownOptions {
    by_position: FxHashMap<Numbers, Vec<Numbers>>,
    /// In options.
    size: usize,
}

impl KnownOptions {
    fn keep_if_room(&mut self, numbers: &[i64], options: &[Numbers]) {
        if self.size + options.len() < MOST_KNOWN {
            self.size += options.len() + POSITION_SIZE;
            self.by_position.insert(numbers.into(), options.to_vec());
        }
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.text == other.text
    }
}

impl Eq for Script {}

impl Hash for Script {
    /// Only the length counts, since a search hashes the script with every position.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.len().hash(state);
    }
}

impl Script {
    /// The script, or why `text` is no rule.
    pub fn compile(name: &str, text: &str) -> Result<Self, Msg> {
        let program = Program::compile(text)?;
        let [arity @ 1..=MOST_ARITY] = program.arities(MOVES_FUNCTION)[..] else {
            return Err(msg!("script-no-moves"));
        };
        Ok(Self {
            name: name.to_owned(),
            text: text.to_owned(),
            arity,
            program,
            known: Mutex::default(),
        })
    }

    /// As `compile`, but gives the script that is in use already, if one is. The window asks in
    /// every frame.
    pub fn shared(name: &str, text: &str) -> Result<Arc<Self>, Msg> {
        static IN_USE: Mutex<Vec<Weak<Script>>> = Mutex::new(Vec::new());
        let in_use = || IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |script: &Arc<Self>| script.name == name && script.text == text;
        if let Some(script) = in_use().iter().filter_map(Weak::upgrade).find(is_wanted) {
            return Ok(script);
        }
        let script = Arc::new(Self::compile(name, text)?);
        in_use().retain(|other| other.strong_count() > 0);
        in_use().push(Arc::downgrade(&script));
        Ok(script)
    }

    /// The first `most` different options. A fault is blamed on `position`.
    pub fn options(
        &self,
        numbers: &[i64],
        most: usize,
        budget: &Budget,
        position: impl FnOnce() -> Msg,
    ) -> Result<Vec<Numbers>, Halt> {
        if let Some(options) = self.known().by_position.get(numbers) {
            return Ok(options.iter().take(most).cloned().collect());
        }
        // The engine takes the receiver for its own, so the list must be shared with it.
        let found = Rc::new(RefCell::new(Vec::new()));
        let receive = Box::new(collector(found.clone(), self.arity, most));
        let ending = self.program.call(MOVES_FUNCTION, numbers, budget, receive);
        let options = found.take();
        match ending {
            Ok(()) => {
                self.known().keep_if_room(numbers, &options);
                Ok(options)
            }
            // There may be more options, so these are not remembered.
            Err(ScriptFailure::Halt(Halt::Enough)) => Ok(options),
            Err(ScriptFailure::Halt(halt)) => Err(halt),
            Err(ScriptFailure::Fault(cause)) => {
                let message = msg!("script-fails", position = position(), cause);
                Err(Halt::Rule(Box::new(message)))
            }
        }
    }

    fn known(&self) -> MutexGuard<'_, KnownOptions> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A receiver of offers that adds each new option to `found`, and ends the script at `most`.
fn collector(
    found: Rc<RefCell<Vec<Numbers>>>,
    arity: usize,
    most: usize,
) -> impl FnMut(Offer) -> Result<bool, ScriptFailure> {
    let mut seen = FxHashSet::default();
    move |offer| {
        let option = checked_option(offer, arity).map_err(ScriptFailure::Fault)?;
        let is_new = seen.insert(option.clone());
        if is_new {
            found.borrow_mut().push(option);
        }
        if seen.len() < most {
            Ok(is_new)
        } else {
            Err(ScriptFailure::Halt(Halt::Enough))
        }
    }
}

/// The option that an offer stands for, or why it is none under a rule of this arity.
fn checked_option(Offer { splits, parts }: Offer, arity: usize) -> Result<Numbers, Msg> {
    let numbers: Numbers = parts.iter().flatten().copied().collect();
    if splits {
        if parts.len() < 2 || parts.iter().any(|part| part.len() != arity) {
            return Err(msg!("script-split", arity));
        }
    } else {
        let leaves_heaps = arity == 1 && (1..=MOST_NUMBERS_OFFERED).contains(&numbers.len());
        if numbers.len() != arity && !leaves_heaps {
            return Err(msg!("script-leave", arity));
        }
    }
    if let Some(number) = numbers.iter().find(|&&number| number < 0) {
        return Err(msg!("script-negative", number));
    }
    Ok(numbers)
}
