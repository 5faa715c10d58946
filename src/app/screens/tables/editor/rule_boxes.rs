//! The boxes that are ticked to make a subtraction set or an octal code.

use egui::{Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::tables::RuleForm;
use crate::text::msg;

const AMOUNT_BUTTON_WIDTH: f32 = 44.0;
const DIGIT_LABEL_SIZE: Vec2 = vec2(56.0, QUIET_HEIGHT);

/// The bits of an octal digit: whether taking that many may leave no heap, one heap or two.
const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_HEAP: u8 = 2;
const LEAVES_TWO_HEAPS: u8 = 4;

/// Returns whether the subtraction set has changed.
pub fn show_amounts(ui: &mut Ui, cx: &mut Cx, form: &mut RuleForm) -> bool {
    Words::of(cx, &msg!("form-amounts")).aside().show(ui, cx);
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        for (amount, is_allowed) in (1u32..).zip(&mut form.amounts) {
            let toggle = button(amount).selected(*is_allowed);
            if toggle.width(AMOUNT_BUTTON_WIDTH).clicked(ui, cx) {
                *is_allowed = !*is_allowed;
                changed = true;
            }
        }
    });
    changed
}

/// Returns whether the octal code has changed.
pub fn show_digits(ui: &mut Ui, cx: &mut Cx, form: &mut RuleForm) -> bool {
    Words::of(cx, &msg!("form-digits")).aside().show(ui, cx);
    ui.spacing_mut().item_spacing = vec2(gap::HAIR, gap::TINY);
    let mut changed = false;
    for (taken, digit) in (0u32..).zip(&mut form.digits) {
        changed |= ui
            .horizontal_wrapped(|ui| show_digit(ui, cx, taken, digit))
            .inner;
    }
    changed
}

/// A toggle for each thing that a move which takes `taken` may leave. Returns whether `digit` has
/// changed.
fn show_digit(ui: &mut Ui, cx: &Cx, taken: u32, digit: &mut u8) -> bool {
    let take = msg!("take", n = taken);
    layout::block(ui, DIGIT_LABEL_SIZE, |ui| {
        let font = style::regular(text::SMALL);
        layout::from_left(ui, |ui| {
            widgets::label(ui, cx, &take.clone().capital(), font, Ink::Text)
        });
    });
    let mut changed = false;
    for (bit, leaves) in [
        (LEAVES_NOTHING, msg!("leave-nothing")),
        (LEAVES_ONE_HEAP, msg!("leave-one")),
        (LEAVES_TWO_HEAPS, msg!("leave-two")),
    ] {
        // Taking nothing is a move only if it splits the heap.
        let is_possible = taken > 0 || bit == LEAVES_TWO_HEAPS;
        let toggle = button(&leaves)
            .named(msg!("in-part", part = take, text = leaves))
            .quiet()
            .selected(*digit & bit != 0)
            .enabled(is_possible);
        if toggle.clicked(ui, cx) {
            *digit ^= bit;
            changed = true;
        }
    }
    changed
}
