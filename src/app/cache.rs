//! What is too slow to make in every frame, such as laid-out text.

use std::sync::Arc;

use egui::{Id, Mesh};
use rustc_hash::FxHashMap;

use crate::figure::Figure;

/// A cache with more entries than this is emptied. What is on screen comes back as it is drawn.
const MOST_ENTRIES: usize = 600;

/// The things of one kind that recent frames have made.
pub struct Cache<T> {
    entries: FxHashMap<Id, Arc<T>>,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self {
            entries: FxHashMap::default(),
        }
    }
}

impl<T> Cache<T> {
    /// The entry for `key`, which must cover everything that `make` depends on.
    pub fn get_or_make(&mut self, key: Id, make: impl FnOnce() -> T) -> Arc<T> {
        if self.entries.len() > MOST_ENTRIES {
            self.entries.clear();
        }
        let entry = self.entries.entry(key).or_insert_with(|| Arc::new(make()));
        Arc::clone(entry)
    }
}

/// A small picture of a position, in points from its top left corner.
pub struct DrawnThumbnail {
    pub mesh: Mesh,
    /// Its lettering, which goes over the mesh.
    pub texts: Figure,
}
