//! The way from the root of a tree to one of its values.

/// One turn on the way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Segment {
    /// The field of a struct that has this name.
    Field(String),
    /// The entry of a list, a tuple or a map that has this index.
    Item(usize),
}

/// The place of a value. It passes through `Some(…)` as if that were not there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RonPath(Vec<Segment>);

impl RonPath {
    pub fn field(&self, name: &str) -> Self {
        self.then(Segment::Field(name.to_owned()))
    }

    pub fn item(&self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    fn then(&self, segment: Segment) -> Self {
        let mut path = self.clone();
        path.0.push(segment);
        path
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// The root is its own parent.
    pub fn parent(&self) -> Self {
        let mut path = self.clone();
        path.0.pop();
        path
    }

    /// Whether it leads to `outer`, or to something inside that.
    pub fn is_within(&self, outer: &Self) -> bool {
        self.0.starts_with(&outer.0)
    }
}
