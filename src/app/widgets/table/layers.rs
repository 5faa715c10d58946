//! Choosing the layer of a table of more than two numbers.

use egui::Ui;

use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout, paint};
use crate::figure::Ink;
use crate::tables::Extent;
use crate::text::{Msg, msg};

/// For each number after the second, its value between buttons that lower and raise it.
pub fn show(ui: &mut Ui, cx: &Cx, extent: &Extent, layer: &mut u64) {
    let numbers = extent.numbers(*layer);
    let font = style::regular(text::CONTROL);
    ui.horizontal_wrapped(|ui| {
        for (axis, name) in extent.family.names.columns.iter().enumerate().skip(2) {
            let range = extent.range(axis);
            let stride = extent.count_from(axis + 1);
            let lower = button("−")
                .named(msg!("layer-lower", name))
                .quiet()
                .selected(true);
            let raise = button("+")
                .named(msg!("layer-raise", name))
                .quiet()
                .selected(true);
            let equation = |number: u32| format!("{name} = {number}");
            let text_width = paint::width(ui.painter(), &equation(*range.end()), font.clone());
            let width = lower.measure(ui, cx) + text_width + raise.measure(ui, cx) + gap::MARGIN;
            ui.allocate_ui(egui::vec2(width, QUIET_HEIGHT), |ui| {
                layout::row(ui, QUIET_HEIGHT, |ui| {
                    ui.spacing_mut().item_spacing.x = gap::SMALL;
                    if lower
                        .enabled(numbers[axis] > *range.start())
                        .clicked(ui, cx)
                    {
                        *layer -= stride;
                    }
                    widgets::label(
                        ui,
                        cx,
                        &Msg::Raw(equation(numbers[axis])),
                        font.clone(),
                        Ink::Text,
                    );
                    if raise.enabled(numbers[axis] < *range.end()).clicked(ui, cx) {
                        *layer += stride;
                    }
                });
            });
        }
    });
}
