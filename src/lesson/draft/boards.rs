//! The positions of a draft, as a board reads and writes them.

use serde::de::DeserializeOwned;

use super::Draft;
use super::steps::carry_scripts;
use crate::files::ron_reader::options;
use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::games::{Scripts, parse_within};
use crate::math::Player;
use crate::rules::{Position, View};
use crate::scene::Layout;
use crate::work::Budget;

/// A position as it is written, with all beside it that decides its board.
#[derive(PartialEq)]
pub struct WrittenBoard {
    notation: String,
    layout: Layout,
    scripts: Scripts,
    pub view: Option<View>,
    /// The player who is to move.
    pub side: Player,
}

impl WrittenBoard {
    /// `None` if it cannot be read within a frame.
    pub fn position(&self) -> Option<Position> {
        let position = parse_within(&self.notation, &self.scripts, &Budget::brief()).ok()?;
        Some(position.with_layout(&self.layout).viewed(self.view))
    }
}

impl Draft {
    pub fn board_at(&self, path: &RonPath) -> Option<WrittenBoard> {
        Some(WrittenBoard {
            notation: self.root().get(path)?.string()?,
            layout: self.beside(path, "layout").unwrap_or_default(),
            scripts: self.scripts(),
            view: self.beside(path, "view"),
            side: self.beside(path, "side").unwrap_or_default(),
        })
    }

    fn beside<T: DeserializeOwned>(&self, path: &RonPath, name: &str) -> Option<T> {
        let value = self.root().get(&path.parent().field(name))?;
        options().from_str(&value.to_string()).ok()
    }

    /// Writes `position` at `path`, with its scripts and, if there is a field for it, its layout.
    pub fn set_position(&mut self, path: &RonPath, position: &Position) {
        let has_layout = *path == path.parent().field("position");
        let layout_path = path.parent().field("layout");
        let layout = position.layout();
        self.change(|tree| {
            tree.set(path, RonValue::quoted(&position.to_string()));
            carry_scripts(tree, &position.scripts());
            match RonTree::parse(&format!("{layout:?}")) {
                Ok(written) if has_layout && !layout.is_empty() => {
                    tree.set(&layout_path, written.root().clone());
                }
                _ if has_layout => tree.remove(&layout_path),
                _ => {}
            }
        });
    }
}
