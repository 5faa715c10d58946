//! Changing a tree. A change to something that is not there does nothing.

use std::sync::Arc;

use super::{Entry, Group, Key, Node, RonPath, RonTree, RonValue, Segment};

impl RonTree {
    /// Puts `value` at `path`. A struct that lacks the field gains it, and what is no struct
    /// becomes one.
    pub fn set(&mut self, path: &RonPath, value: RonValue) {
        let parent = path.parent();
        match (self.index_of(path), path.segments().last()) {
            (Some(index), _) => self.change(&parent, |group| group.entries[index].value = value),
            (None, Some(Segment::Field(name))) => {
                if self
                    .root
                    .get(&parent)
                    .is_some_and(|other| !other.has_fields())
                {
                    self.set(&parent, RonValue::record("", []));
                }
                self.change(&parent, |group| group.add_field(name, value));
            }
            (None, _) => return,
        }
        self.lay_out(path);
    }

    /// Takes an entry away, with its comments.
    pub fn remove(&mut self, path: &RonPath) {
        let Some(index) = self.index_of(path) else {
            return;
        };
        self.change(&path.parent(), |group| {
            group.entries.remove(index);
            group.respace();
        });
    }

    /// Adds an item to the list at `path`, before the one at `index` or else at the end. A value
    /// that is no list becomes the first item of one.
    pub fn insert(&mut self, path: &RonPath, index: usize, value: RonValue) {
        let old = self.root.get(path).cloned();
        if !old.as_ref().is_some_and(RonValue::is_list) {
            self.set(path, RonValue::list(old));
        }
        let Some(list) = self.root.get(path).filter(|list| list.is_list()) else {
            return;
        };
        let index = index.min(list.len());
        self.change(path, |group| group.insert(index, Entry::new(None, value)));
        self.lay_out(&path.item(index));
    }

    /// Gives `key` its `value` in the map at `path`, which is made if it is not there.
    pub fn set_pair(&mut self, path: &RonPath, key: &str, value: RonValue) {
        if self.index_of(&path.field(key)).is_some() {
            self.set(&path.field(key), value);
        } else {
            self.push_pair(path, key, value);
        }
    }

    /// As `set_pair`, but a pair that has the same key stays.
    pub fn push_pair(&mut self, path: &RonPath, key: &str, value: RonValue) {
        if !self.root.get(path).is_some_and(RonValue::has_fields) {
            self.set(path, RonValue::map([]));
        }
        let Some(map) = self.root.get(path).filter(|map| map.has_fields()) else {
            return;
        };
        let count = map.len();
        self.change(path, |group| {
            group.turn_into_map();
            group.insert(count, Entry::new(Some(Key::of_map(key)), value));
        });
        self.lay_out(&path.item(count));
    }

    /// Changes the key of the pair at `path`.
    pub fn set_key(&mut self, path: &RonPath, key: &str) {
        let map = self.root.get(&path.parent());
        if let Some(index) = self.index_of(path)
            && map.is_some_and(RonValue::has_fields)
        {
            self.change(&path.parent(), |group| {
                group.turn_into_map();
                group.entries[index].key = Some(Key::of_map(key));
            });
        }
    }

    /// Changes the name before the round brackets at `path`.
    pub fn set_name(&mut self, path: &RonPath, name: &'static str) {
        let group = self.root.get(path).and_then(RonValue::group);
        if group.is_some_and(|group| group.opening.ends_with('(')) {
            self.change(path, |group| group.name = name.to_owned());
        }
    }

    /// Moves an entry, with its comments, so that it has the index `to` among its siblings.
    pub fn move_to(&mut self, path: &RonPath, to: usize) {
        let Some(from) = self.index_of(path) else {
            return;
        };
        self.change(&path.parent(), |group| {
            let entry = group.entries.remove(from);
            group.entries.insert(to.min(group.entries.len()), entry);
            group.respace();
        });
    }

    fn index_of(&self, path: &RonPath) -> Option<usize> {
        let parent = self.root.get(&path.parent())?;
        parent.index_of(path.segments().last()?)
    }

    fn change(&mut self, path: &RonPath, change: impl FnOnce(&mut Group)) {
        let mut value = Some(&mut self.root);
        for segment in path.segments() {
            value = value.and_then(|value| value.child_mut(segment));
        }
        if let Some(group) = value.and_then(RonValue::group_mut) {
            change(group);
        }
    }
}

impl RonValue {
    pub(super) fn group_mut(&mut self) -> Option<&mut Group> {
        match &mut self.0 {
            Node::Atom(_) => None,
            Node::Group(group) => Some(Arc::make_mut(group)),
        }
    }

    pub(super) fn child_mut(&mut self, segment: &Segment) -> Option<&mut Self> {
        let index = self.index_of(segment)?;
        let child = &mut self.group_mut()?.entries[index].value;
        if child.is_some() {
            return Some(&mut child.group_mut()?.entries[0].value);
        }
        Some(child)
    }
}

impl Group {
    /// `name` is one of the program's own, and so needs no quotes in a struct.
    fn add_field(&mut self, name: &str, value: RonValue) {
        let key = if self.opening.ends_with('{') {
            Key::of_map(name)
        } else {
            Key::of_field(name)
        };
        self.insert(self.place_for_field(), Entry::new(Some(key), value));
    }

    /// Only a map can have any string for a key.
    fn turn_into_map(&mut self) {
        if self.opening.ends_with('{') {
            return;
        }
        self.name.clear();
        self.opening = "{".to_owned();
        self.closing.pop();
        self.closing.push('}');
        for entry in &mut self.entries {
            entry.key = entry.key.as_ref().map(|key| Key::of_map(&key.name));
        }
    }

    /// A new field goes last, unless that would hide it behind a list that may grow long.
    fn place_for_field(&self) -> usize {
        let last = self.entries.last().and_then(|entry| entry.value.group());
        let ends_with_list = last.is_some_and(|last| last.opening.ends_with('['));
        self.entries.len() - usize::from(ends_with_list && !self.is_on_one_line())
    }

    /// Spaces the entry as its siblings are.
    fn insert(&mut self, index: usize, mut entry: Entry) {
        if let Some(margin) = self.margin() {
            entry.before = format!("\n{margin}");
            entry.comma = ",".to_owned();
        }
        self.entries.insert(index, entry);
        self.respace();
    }
}
