//! Spacing what has been changed as a person would: on one line if it is short, and else an entry
//! to a line. What an author has laid out over several lines is left as it is.

use super::{Group, RonPath, RonTree, RonValue};

/// In characters, without its margin and its key.
const LONGEST_LINE: usize = 80;
const INDENT: &str = "    ";

impl RonTree {
    /// Lays out the groups on the way to `path`, and what is there.
    pub(super) fn lay_out(&mut self, path: &RonPath) {
        let mut value = &mut self.root;
        let mut margin = String::new();
        for segment in path.segments() {
            value.break_if_long(&margin);
            if let Some(inner) = value.group().and_then(Group::margin) {
                margin = inner.to_owned();
            }
            match value.child_mut(segment) {
                Some(child) => value = child,
                None => return,
            }
        }
        value.break_if_long(&margin);
    }
}

impl RonValue {
    /// `margin` is that of the line on which it starts.
    fn break_if_long(&mut self, margin: &str) {
        let is_laid_out = |value: &Self| value.group().is_some_and(|group| !group.is_on_one_line());
        if is_laid_out(self) || self.items().any(is_laid_out) {
            return;
        }
        let text = self.to_string();
        let is_long = text.contains('\n') || text.chars().count() > LONGEST_LINE;
        let Some(group) = self.group_mut().filter(|_| is_long) else {
            return;
        };
        let inner = format!("{margin}{INDENT}");
        for entry in &mut group.entries {
            entry.before = format!("\n{inner}{}", entry.before.trim_start());
            if entry.comma.is_empty() {
                entry.comma.push(',');
            }
            entry.value.break_if_long(&inner);
        }
        group.closing = format!("\n{margin}{}", group.closing.trim_start());
    }
}

impl Group {
    /// The margin of the first entry that starts a line, if any does.
    pub(super) fn margin(&self) -> Option<&str> {
        let mut entries = self.entries.iter();
        let (_, line) = entries.find_map(|entry| entry.before.rsplit_once('\n'))?;
        Some(&line[..line.len() - line.trim_start().len()])
    }

    pub(super) fn is_on_one_line(&self) -> bool {
        self.margin().is_none()
    }

    /// Puts a space between entries that share a line, and none before the first.
    pub(super) fn respace(&mut self) {
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if entry.before.chars().all(|character| character == ' ') {
                entry.before = " ".repeat(index.min(1));
            }
        }
    }
}
