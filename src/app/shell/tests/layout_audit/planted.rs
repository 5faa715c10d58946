//! Each rule finds a fault that is planted for it, and passes the same thing done rightly.

use egui::accesskit::Live;
use egui::{Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};
use egui_kittest::Harness;

use super::faults::{self, FaultKind};
use super::frame::PaintedFrame;
use crate::app::style::install_fonts;

fn kinds_found(draw: impl FnMut(&mut Ui)) -> Vec<FaultKind> {
    let mut harness = Harness::builder()
        .allow_missing_glyphs()
        .with_context_setup(install_fonts)
        .build_ui(draw);
    harness.run();
    let found = faults::find(&PaintedFrame::of(&harness));
    let mut kinds: Vec<_> = found.iter().map(|fault| fault.kind).collect();
    kinds.dedup();
    kinds
}

fn place(x: f32, y: f32) -> Rect {
    Rect::from_min_size(pos2(x, y), vec2(90.0, 30.0))
}

fn blank(ui: &mut Ui, role: Role, side: f32) -> Rect {
    let response = ui.allocate_response(vec2(side, side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, "blank"));
    response.rect
}

fn many_lines(ui: &mut Ui) {
    for _ in 0..100 {
        ui.label("A line");
    }
}

#[test]
fn text_over_text_is_found() {
    let labels_apart = |gap: f32| {
        kinds_found(|ui| {
            ui.put(place(50.0, 50.0), egui::Label::new("First"));
            ui.put(place(50.0, 50.0 + gap), egui::Label::new("Second"));
        })
    };
    assert_eq!(labels_apart(4.0), [FaultKind::TextOverText]);
    assert_eq!(labels_apart(30.0), []);
}

#[test]
fn text_is_cut_off_only_outside_a_scroll_area() {
    let clipped = kinds_found(|ui| {
        let top = ui.cursor().top();
        ui.shrink_clip_rect(ui.max_rect().with_max_y(top + 8.0));
        many_lines(ui);
    });
    assert_eq!(clipped, [FaultKind::TextCutOff]);
    let scrolled = kinds_found(|ui| {
        ScrollArea::vertical().show(ui, many_lines);
    });
    assert_eq!(scrolled, []);
}

#[test]
fn text_that_is_cut_short_is_found() {
    let found = kinds_found(|ui| {
        ui.set_width(60.0);
        let label = egui::Label::new("A sentence with no room").truncate();
        ui.add(label.show_tooltip_when_elided(false));
    });
    assert_eq!(found, [FaultKind::TextCutOff]);
}

#[test]
fn overlapping_controls_are_found() {
    let found = kinds_found(|ui| {
        ui.put(place(50.0, 50.0), egui::Button::new("A"));
        ui.put(place(120.0, 50.0), egui::Button::new("B"));
    });
    assert_eq!(found, [FaultKind::ControlsOverlap]);
}

#[test]
fn a_missing_glyph_is_found() {
    let found = kinds_found(|ui| {
        ui.label("石子 ⊕ ไทย");
    });
    assert_eq!(found, [FaultKind::MissingGlyph]);
}

#[test]
fn a_broken_value_is_found() {
    let found = kinds_found(|ui| {
        ui.set_width(150.0);
        ui.label("The position is worth {2, 3 | 0, 1, 4}.");
    });
    assert_eq!(found, [FaultKind::BrokenAcrossLines]);
}

#[test]
fn a_small_plot_and_an_empty_board_are_found() {
    let small = kinds_found(|ui| {
        blank(ui, Role::Figure, 200.0);
    });
    assert_eq!(small, [FaultKind::TooSmall]);
    let empty = kinds_found(|ui| {
        blank(ui, Role::Canvas, 300.0);
    });
    assert_eq!(empty, [FaultKind::EmptyBoard]);
    let painted = kinds_found(|ui| {
        let board = blank(ui, Role::Canvas, 300.0);
        ui.painter()
            .circle_filled(board.center(), 20.0, egui::Color32::RED);
    });
    assert_eq!(painted, []);
}

#[test]
fn news_that_is_half_scrolled_away_is_found() {
    let found = kinds_found(|ui| {
        ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            ui.add_space(170.0);
            let hint = ui.label("One\nTwo\nThree\nFour");
            ui.ctx()
                .accesskit_node_builder(hint.id, |node| node.set_live(Live::Polite));
        });
    });
    assert_eq!(found, [FaultKind::NewsOutOfView]);
}
