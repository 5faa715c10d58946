//! The rules that a position may name, and the moves that one of them gives.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::notation::ErrorCode;
use crate::script::{self, Offer, Program, ScriptFailure};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt};

pub type Numbers = SmallVec<[i64; 4]>;

#[derive(Debug)]
pub struct Script {
    pub name: String,
    pub source: String,
    pub arity: usize,
    program: Program,
    /// The options of the first positions met, and their count. Running the script is what makes a rule slow.
    known: Mutex<(FxHashMap<Numbers, Vec<Numbers>>, usize)>,
}

const MOST_KNOWN: usize = 50_000;

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.source) == (&other.name, &other.source)
    }
}

impl Eq for Script {}

impl Hash for Script {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.len().hash(state);
    }
}

/// An offer as the numbers of its parts, one part after another.
fn flattened(Offer { splits, parts }: Offer, arity: usize) -> Result<Numbers, Msg> {
    let numbers: Numbers = parts.iter().flatten().copied().collect();
    let fits = if splits {
        parts.len() > 1 && parts.iter().all(|part| part.len() == arity)
    } else {
        numbers.len() == arity || arity == 1 && !numbers.is_empty()
    };
    match numbers.iter().find(|&&number| number < 0) {
        _ if !fits => Err(if splits {
            msg!("script-split", arity)
        } else {
            msg!("script-leave", arity)
        }),
        Some(number) => Err(msg!("script-negative", number)),
        None => Ok(numbers),
    }
}

impl Script {
    pub fn compile(name: &str, source: &str) -> Result<Self, Msg> {
        let program = Program::compile(source)?;
        let [arity @ 1..=4] = program.arities("moves")[..] else {
            return Err(msg!("script-no-moves"));
        };
        Ok(Self {
            name: name.to_owned(),
            source: source.to_owned(),
            arity,
            program,
            known: Mutex::default(),
        })
    }

    /// As `compile`, but gives the script that is in use already, if one is. The window asks in every frame.
    fn shared(name: &str, source: &str) -> Result<Arc<Self>, Msg> {
        static IN_USE: Mutex<Vec<Weak<Script>>> = Mutex::new(Vec::new());
        let in_use = || IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |script: &Arc<Self>| script.name == name && script.source == source;
        if let Some(script) = in_use().iter().filter_map(Weak::upgrade).find(is_it) {
            return Ok(script);
        }
        let script = Arc::new(Self::compile(name, source)?);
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
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(options) = known().0.get(numbers) {
            return Ok(options.iter().take(most).cloned().collect());
        }
        let found = Rc::new(RefCell::new(Vec::new()));
        let (list, arity, mut seen) = (found.clone(), self.arity, FxHashSet::default());
        let receive = move |offer| {
            let option = flattened(offer, arity).map_err(ScriptFailure::Fault)?;
            let new = seen.insert(option.clone());
            list.borrow_mut().extend(new.then_some(option));
            if seen.len() < most {
                Ok(new)
            } else {
                Err(ScriptFailure::Halt(Halt::Enough))
            }
        };
        match self
            .program
            .call("moves", numbers, budget, Box::new(receive))
        {
            Ok(()) => {
                let (options, (table, count)) = (found.take(), &mut *known());
                if *count + options.len() < MOST_KNOWN {
                    *count += options.len() + 4;
                    table.insert(numbers.into(), options.clone());
                }
                Ok(options)
            }
            Err(ScriptFailure::Halt(Halt::Enough)) => Ok(found.take()),
            Err(ScriptFailure::Halt(halt)) => Err(halt),
            Err(ScriptFailure::Fault(cause)) => Err(Halt::Rule(Box::new(msg!(
                "script-fails",
                position = position(),
                cause
            )))),
        }
    }
}

/// Scripts by name. Only what a user types in person may also name a file.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    sources: Arc<BTreeMap<String, String>>,
    from_disk: bool,
    compiled: Arc<Mutex<BTreeMap<String, Arc<Script>>>>,
}

impl PartialEq for Scripts {
    fn eq(&self, other: &Self) -> bool {
        self.sources == other.sources
    }
}

impl Eq for Scripts {}

impl Hash for Scripts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sources.hash(state);
    }
}

impl Scripts {
    pub fn carried(sources: BTreeMap<String, String>) -> Self {
        Self {
            sources: Arc::new(sources),
            ..Self::default()
        }
    }

    pub fn or_from_disk(self) -> Self {
        Self {
            from_disk: true,
            ..self
        }
    }

    /// Why `source` is no rule, if it is not.
    pub fn fault(source: &str) -> Option<Msg> {
        Script::compile("", source).err()
    }

    /// The script, or an error's code and cause.
    pub fn get(&self, name: &str) -> Result<Arc<Script>, (ErrorCode, Msg)> {
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(script) = compiled.get(name) {
            return Ok(script.clone());
        }
        let source = match self.sources.get(name) {
            Some(source) => source.clone(),
            None if self.from_disk => {
                crate::files::read_text(name.as_ref(), script::LONGEST_SCRIPT)
                    .map_err(|cause| (ErrorCode::UnreadableRule, cause))?
            }
            None => {
                return Err((
                    ErrorCode::UnknownRule,
                    msg!("script-unknown", name = abridge(name, 40)),
                ));
            }
        };
        let script = Script::shared(name, &source).map_err(|cause| {
            (
                ErrorCode::BadRule,
                msg!("in-part", part = abridge(name, 40), text = cause),
            )
        })?;
        Ok(compiled.entry(name.to_owned()).or_insert(script).clone())
    }
}
