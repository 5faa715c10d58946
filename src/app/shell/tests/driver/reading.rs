//! What a screen reader finds in the frame last drawn.

use egui::accesskit::Live;
use egui::{Pos2, Rect, Role};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Driver, WINDOW_SIZE};
use crate::text::Msg;

/// How far rounding to pixels may push a control past the edge of the window, in points.
const ROUNDING: f32 = 0.5;

impl Driver {
    /// `text` in the window's language.
    pub fn say(&self, text: &Msg) -> String {
        self.app().cx.say(text)
    }

    /// Every name and text on screen, with a line break after each but the last.
    pub fn texts(&self) -> String {
        let text = |node: Node| node.accesskit_node().label().or_else(|| node.value());
        let root = self.harness.root();
        let texts: Vec<_> = root.children_recursive().filter_map(text).collect();
        texts.join("\n")
    }

    pub fn shows(&self, text: &Msg) -> bool {
        self.shows_words(&self.say(text))
    }

    pub fn shows_words(&self, words: &str) -> bool {
        self.texts().contains(words)
    }

    /// The centre of the one place on a board that has this name.
    pub fn centre(&self, name: &Msg) -> Pos2 {
        let name = self.say(&name.clone().capital());
        self.harness.get_by_label(&name).rect().center()
    }

    /// Where the board or other canvas of this name is.
    pub fn canvas(&self, name: &Msg) -> Rect {
        let name = self.say(name);
        self.harness
            .get_by_role_and_label(Role::Canvas, &name)
            .rect()
    }

    /// How many things on screen have this role.
    pub fn count_of(&self, role: Role) -> usize {
        self.harness.query_all_by_role(role).count()
    }

    /// Whether `text` is among what is said without the keyboard being on it.
    pub fn announces(&self, text: &Msg) -> bool {
        let words = self.say(text);
        let mut live = self.harness.query_all_by(|node| node.live() != Live::Off);
        live.any(|node| node.value().is_some_and(|value| value.contains(&words)))
    }

    /// The last thing of this name that is not a mere label.
    pub(super) fn control(&self, name: &str) -> Node<'_> {
        let is_named = |node: &Node| {
            let node = node.accesskit_node();
            node.role() != Role::Label && node.label().as_deref() == Some(name)
        };
        let root = self.harness.root();
        let Some(control) = root.children_recursive().filter(is_named).last() else {
            panic!("no control “{name}” among:\n{}", self.texts());
        };
        control
    }

    /// Whether a control of this name is on screen, and can be pressed.
    pub fn has_control(&self, name: &Msg) -> bool {
        let name = self.say(name);
        self.all_controls().iter().any(|control| {
            let node = control.accesskit_node();
            !node.is_disabled() && node.label().as_deref() == Some(&name)
        })
    }

    /// The buttons, links, tabs and one-line fields.
    pub fn all_controls(&self) -> Vec<Node<'_>> {
        const ROLES: [Role; 4] = [Role::Button, Role::Link, Role::Tab, Role::TextInput];
        self.harness
            .query_all_by(|node| ROLES.contains(&node.role()))
            .collect()
    }

    /// Every control has a name, and lies within the width of the window.
    pub fn check_controls(&self) {
        for control in self.all_controls() {
            let name = control.accesskit_node().label().unwrap_or_default();
            let rect = control.rect();
            assert!(!name.trim().is_empty(), "no name at {rect:?}");
            assert!(rect.left() >= 0.0, "“{name}” at {rect:?}");
            assert!(
                rect.right() <= WINDOW_SIZE.x + ROUNDING,
                "“{name}” at {rect:?}"
            );
        }
    }
}
