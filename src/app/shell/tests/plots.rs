//! A plot's titles keep clear of its ticks in every frame, since any frame may be the last for a
//! while.

use std::sync::Arc;

use egui::epaint::TextShape;
use egui::{Event, Key, Modifiers, Shape};
use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use crate::app::launch::Opening;
use crate::lesson::{Kind, Lesson, course};
use crate::text::{Lang, msg};

#[test]
fn no_frame_of_a_lessons_plot_has_a_title_over_a_tick() {
    for lang in Lang::ALL {
        let mut plots_seen = 0;
        for lesson in course() {
            for (index, step) in lesson.steps.iter().enumerate().skip(1) {
                if matches!(step.kind, Kind::Plot { .. }) {
                    let had_plot = check_step(lang, lesson, index);
                    plots_seen += usize::from(had_plot);
                }
            }
        }
        assert!(plots_seen >= 2, "only {plots_seen} plots were seen");
    }
}

/// Turns to the step from the one before it, and then zooms out if that is offered. Returns whether
/// the step showed a plot.
fn check_step(lang: Lang, lesson: &Arc<Lesson>, index: usize) -> bool {
    let place = format!("{} {}", lesson.id, lesson.steps[index].id);
    let mut driver = Driver::new(lang, Opening::Course);
    driver.open_at_step(lesson, index - 1);

    // The harness's own key press takes several frames in one step, and they would go unchecked.
    driver.harness.input_mut().events.push(Event::Key {
        key: Key::PageDown,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    let had_plot = check_each_frame(&mut driver, &place);

    let zoom_out = driver.say(&msg!("zoom-out"));
    if let Some(button) = driver.harness.query_by_label(&zoom_out) {
        button.click();
        check_each_frame(&mut driver, &place);
    }
    had_plot
}

/// Runs the window until it comes to rest, and returns whether any frame had a plot.
fn check_each_frame(driver: &mut Driver, place: &str) -> bool {
    let mut had_plot = false;
    loop {
        driver.harness.step();
        let texts = painted_texts(driver);
        if let Some(titles) = axis_titles(&texts) {
            had_plot = true;
            for title in titles {
                check_clear_of_ticks(title, &texts, place);
            }
        }
        if driver.is_at_rest() {
            return had_plot;
        }
    }
}

/// The texts of the frame last drawn, in the order of painting.
fn painted_texts(driver: &Driver) -> Vec<TextShape> {
    let mut texts = Vec::new();
    for clipped in &driver.harness.output().shapes {
        if let Shape::Text(text) = &clipped.shape {
            texts.push(text.clone());
        }
    }
    texts
}

/// The titles of the x axis and the y axis, or `None` if there is no plot.
fn axis_titles(texts: &[TextShape]) -> Option<[&TextShape; 2]> {
    // Only the y axis's title is turned. The x axis's is the text before the y axis's ticks.
    let y_title = texts.iter().position(|text| text.angle != 0.0)?;
    let earlier = &texts[..y_title];
    let x_title = earlier.iter().rposition(|text| !is_tick(text)).unwrap();
    Some([&texts[x_title], &texts[y_title]])
}

fn is_tick(text: &TextShape) -> bool {
    !text.galley.text().contains(char::is_alphabetic)
}

fn check_clear_of_ticks(title: &TextShape, texts: &[TextShape], place: &str) {
    let title_rect = title.visual_bounding_rect();
    for tick in texts.iter().filter(|text| is_tick(text)) {
        assert!(
            !title_rect.intersects(tick.visual_bounding_rect()),
            "{place}: “{}” is over “{}”",
            title.galley.text(),
            tick.galley.text()
        );
    }
}
