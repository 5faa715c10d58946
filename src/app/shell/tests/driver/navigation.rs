//! Taking the focus to a control with the keyboard alone.

use egui::{Key, Modifiers, Popup, Pos2, Rect, Role, Vec2};
use egui_kittest::kittest::Queryable;

use super::Driver;
use crate::app::command::ScreenId;

/// A control that so many keys have not reached is taken to be out of reach.
const MOST_KEYS: u32 = 1200;
const ARROWS: [Key; 4] = [
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::ArrowUp,
];

impl Driver {
    /// Tabs to the control, or to its board and then goes by the arrows. Each place is left by
    /// the arrow that has been tried least there, so the focus cannot circle for ever on a board.
    pub(super) fn reach(&mut self, name: &str) {
        let mut tried: Vec<(Rect, Key)> = Vec::new();
        for _ in 0..MOST_KEYS {
            let control = self.control(name);
            if control.is_focused() {
                return;
            }
            let target = control.rect().center();
            if let Some(focus) = self.focus_on_board_with(target) {
                let uses = |&arrow: &Key| {
                    tried
                        .iter()
                        .filter(|&&earlier| earlier == (focus, arrow))
                        .count()
                };
                let arrows = arrows_best_first(target - focus.center());
                let arrow = arrows.into_iter().min_by_key(uses).unwrap();
                tried.push((focus, arrow));
                self.harness.key_press_modifiers(Modifiers::NONE, arrow);
            } else {
                self.queue_tab();
            }
            self.harness.run_steps(2);
        }
        panic!(
            "the keyboard cannot reach “{name}” among:\n{}",
            self.texts()
        );
    }

    /// Where the focus is, if `target` is on a board and the focus is on the same one.
    fn focus_on_board_with(&self, target: Pos2) -> Option<Rect> {
        // A menu may lie over a board.
        if Popup::is_any_open(&self.harness.ctx) {
            return None;
        }
        let board = self
            .harness
            .query_all_by_role(Role::Canvas)
            .map(|board| board.rect())
            .find(|board| board.contains(target))?;
        let focus = self
            .harness
            .query_all_by(|node| node.is_focused() && node.label().is_some())
            .next()?
            .rect();
        board.contains(focus.center()).then_some(focus)
    }

    fn queue_tab(&self) {
        // In a lesson the work comes after the navigation, so going backwards is the short way.
        let modifiers = if self.app().screens.current == ScreenId::Lesson {
            Modifiers::SHIFT
        } else {
            Modifiers::NONE
        };
        self.harness.key_press_modifiers(modifiers, Key::Tab);
    }
}

/// The two arrows that lead along `gap`, that of its longer side first, and then all four.
fn arrows_best_first(gap: Vec2) -> Vec<Key> {
    let horizontal = if gap.x < 0.0 {
        Key::ArrowLeft
    } else {
        Key::ArrowRight
    };
    let vertical = if gap.y < 0.0 {
        Key::ArrowUp
    } else {
        Key::ArrowDown
    };
    let mut arrows = if gap.x.abs() > gap.y.abs() {
        vec![horizontal, vertical]
    } else {
        vec![vertical, horizontal]
    };
    arrows.extend(ARROWS);
    arrows
}
