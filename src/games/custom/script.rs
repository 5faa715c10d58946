//! One rule that a user wrote, and the options that it gives.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use rustc_hash::FxHashMap;

use super::notation::{body, full_head};
use crate::math::Player;
use crate::script::{Constant, Numbers, Offers, Parts, Program, ScriptFailure, Shape};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt};

/// About how many options a script remembers.
const MOST_KNOWN: usize = 50_000;
/// Remembering a position counts as this many options, besides its own.
const POSITION_SIZE: usize = 4;
/// How many of its variants a script keeps compiled.
const MOST_VARIANTS: usize = 256;
/// In characters: how much of a part's notation the report of a fault quotes.
const LONGEST_QUOTED_PART: usize = 80;

/// What a position changes in its rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    /// In the order in which the script has them.
    pub constants: Vec<Constant>,
    /// Whether Left has Right's moves, and Right has Left's.
    pub is_swapped: bool,
}

/// A compiled rule. Two are equal if they have the same name, text and settings.
#[derive(Debug)]
pub struct Script {
    pub name: String,
    pub text: String,
    pub settings: Settings,
    pub program: Arc<Program>,
    known: Mutex<KnownOptions>,
    /// The same script under other settings. A table reads its game again for every cell.
    variants: Mutex<FxHashMap<Settings, Arc<Script>>>,
}

/// All the options of the first positions met, which the window can then have without a run.
#[derive(Debug, Default)]
struct KnownOptions {
    by_player: [FxHashMap<Numbers, Vec<Parts>>; 2],
    /// In parts.
    size: usize,
}

impl KnownOptions {
    fn keep_if_room(&mut self, numbers: &[i64], player: Player, options: &[Parts]) {
        let size: usize = options.iter().map(|option| option.len().max(1)).sum();
        if self.size + size < MOST_KNOWN {
            self.size += size + POSITION_SIZE;
            self.by_player[player as usize].insert(numbers.into(), options.to_vec());
        }
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.settings == other.settings && self.text == other.text
    }
}

impl Eq for Script {}

impl Hash for Script {
    /// Of the text only the length counts, since a search hashes the script with every position.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.len().hash(state);
        self.settings.hash(state);
    }
}

impl Script {
    /// The script, or why `text` is no rule.
    pub fn compile(name: &str, text: &str, settings: Settings) -> Result<Self, Msg> {
        Ok(Self {
            name: name.to_owned(),
            text: text.to_owned(),
            program: Program::compile(text, &settings.constants)?.into(),
            settings,
            known: Mutex::default(),
            variants: Mutex::default(),
        })
    }

    /// The script with nothing set: the one that is in use already, if one is. The window asks in
    /// every frame.
    pub fn shared(name: &str, text: &str) -> Result<Arc<Self>, Msg> {
        static IN_USE: Mutex<Vec<Weak<Script>>> = Mutex::new(Vec::new());
        let is_wanted = |script: &Arc<Self>| script.name == name && script.text == text;
        if let Some(script) = locked(&IN_USE)
            .iter()
            .filter_map(Weak::upgrade)
            .find(is_wanted)
        {
            return Ok(script);
        }
        let script = Arc::new(Self::compile(name, text, Settings::default())?);
        locked(&IN_USE).retain(|other| other.strong_count() > 0);
        locked(&IN_USE).push(Arc::downgrade(&script));
        Ok(script)
    }

    /// The same script under `settings`, in place of its own.
    pub fn with(self: &Arc<Self>, settings: Settings) -> Result<Arc<Self>, Msg> {
        if settings == self.settings {
            return Ok(self.clone());
        }
        let mut variants = locked(&self.variants);
        if let Some(variant) = variants.get(&settings) {
            return Ok(variant.clone());
        }
        if variants.len() >= MOST_VARIANTS {
            variants.clear();
        }
        let variant = Arc::new(Self::compile(&self.name, &self.text, settings.clone())?);
        variants.insert(settings, variant.clone());
        Ok(variant)
    }

    /// The same rule with the players' roles exchanged.
    pub fn swapped(&self) -> Self {
        let mut settings = self.settings.clone();
        settings.is_swapped = !settings.is_swapped;
        Self {
            name: self.name.clone(),
            text: self.text.clone(),
            settings,
            program: self.program.clone(),
            known: Mutex::default(),
            variants: Mutex::default(),
        }
    }

    /// `settings`, with the constant `name` at `number`.
    pub fn settings_with(&self, mut settings: Settings, name: &str, number: i64) -> Settings {
        settings.constants.retain(|set| set.name != name);
        settings.constants.push(Constant {
            name: name.to_owned(),
            number,
        });
        let declared = &self.program.settable;
        let place = |name: &str| declared.iter().position(|own| own.name == name);
        settings.constants.sort_by_key(|set| place(&set.name));
        settings
    }

    pub fn shape(&self) -> Shape {
        self.program.shape
    }

    /// The players whose options differ: just one, under an impartial rule.
    pub fn sides(&self) -> &'static [Player] {
        if self.program.is_partizan {
            &Player::BOTH
        } else {
            &[Player::Left]
        }
    }

    /// The one of `sides` whose options `player` has.
    pub fn side_of(&self, player: Player) -> Player {
        if self.program.is_partizan {
            player
        } else {
            Player::Left
        }
    }

    /// Whether these numbers stand for nothing at all, as after a split into no parts. An empty
    /// list is not that: it is a position like any other.
    pub fn is_nothing(&self, numbers: &[i64]) -> bool {
        numbers.is_empty() && self.shape() != Shape::List
    }

    /// `player`'s first `most` different options.
    pub fn options(
        &self,
        numbers: &[i64],
        player: Player,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Parts>, Halt> {
        let side = self.side_of(player);
        if let Some(options) = locked(&self.known).by_player[side as usize].get(numbers) {
            return Ok(options.iter().take(most).cloned().collect());
        }
        let mut offers = Offers::first(most, self.shape());
        let is_complete = match self.run(numbers, side, &mut offers, budget) {
            Ok(()) => true,
            Err(Halt::Enough) => false,
            Err(halt) => return Err(halt),
        };
        let options: Vec<_> = (0..offers.count())
            .map(|index| offers.option(index))
            .collect();
        if is_complete {
            locked(&self.known).keep_if_room(numbers, side, &options);
        }
        Ok(options)
    }

    /// Fills `offers` with `player`'s options. A fault names the position.
    pub fn run(
        &self,
        numbers: &[i64],
        player: Player,
        offers: &mut Offers,
        budget: &Budget,
    ) -> Result<(), Halt> {
        if self.is_nothing(numbers) {
            offers.truncate(0);
            return Ok(());
        }
        let role = if self.settings.is_swapped {
            player.opponent()
        } else {
            player
        };
        match self.program.list_moves(numbers, role, offers, budget) {
            Ok(()) => Ok(()),
            Err(ScriptFailure::Halt(halt)) => Err(halt),
            Err(ScriptFailure::Fault(cause)) => Err(Halt::rule(msg!(
                "script-fails",
                position = self.quoted(numbers),
                cause
            ))),
        }
    }

    /// The part with these numbers, for a sentence.
    pub fn quoted(&self, numbers: &[i64]) -> Msg {
        let notation = format!("{} {}", full_head(self), body(numbers));
        Msg::Raw(abridge(&notation, LONGEST_QUOTED_PART))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
