//! A plot's titles keep clear of its ticks in every frame, since any frame may be the last for a while.

use egui::epaint::TextShape;
use egui::{Key, Shape};

use super::driver::Driver;
use crate::app::command::Command;
use crate::app::launch::Opening;
use crate::lesson::{Kind, course};
use crate::text::Lang;

impl Driver {
    /// Checks the frame last drawn, and returns whether it had a plot.
    fn check_axis_titles(&self, place: &str) -> bool {
        let text = |shape: &Shape| {
            if let Shape::Text(text) = shape {
                Some(text.clone())
            } else {
                None
            }
        };
        let texts: Vec<TextShape> = self
            .harness
            .output()
            .shapes
            .iter()
            .filter_map(|clipped| text(&clipped.shape))
            .collect();
        // Only the y axis's title is turned. The x axis's is the text before the y axis's ticks.
        let Some(y_title) = texts.iter().position(|text| text.angle != 0.0) else {
            return false;
        };
        let is_tick = |text: &TextShape| !text.galley.text().contains(char::is_alphabetic);
        let x_title = texts[..y_title]
            .iter()
            .rposition(|text| !is_tick(text))
            .unwrap();
        for title in [&texts[x_title], &texts[y_title]] {
            for tick in texts.iter().filter(|text| is_tick(text)) {
                let overlaps = title
                    .visual_bounding_rect()
                    .intersects(tick.visual_bounding_rect());
                assert!(
                    !overlaps,
                    "{place}: “{}” is over “{}”",
                    title.galley.text(),
                    tick.galley.text()
                );
            }
        }
        true
    }

    /// Returns how many frames had a plot before the window came to rest.
    fn check_each_frame(&mut self, place: &str) -> usize {
        let mut plotted = 0;
        loop {
            self.harness.step();
            plotted += usize::from(self.check_axis_titles(place));
            if self.harness.output().viewport_output[&egui::ViewportId::ROOT]
                .repaint_delay
                .as_millis()
                > 200
            {
                return plotted;
            }
        }
    }
}

#[test]
fn no_frame_of_a_lessons_plot_has_a_title_over_a_tick() {
    use egui_kittest::kittest::Queryable;
    for lang in Lang::ALL {
        let mut plotted = 0;
        for lesson in course() {
            for index in (1..lesson.steps.len())
                .filter(|&index| matches!(lesson.steps[index].kind, Kind::Plot { .. }))
            {
                let mut driver = Driver::new(lang, Opening::Course);
                let app = driver.harness.state_mut();
                let (id, before) = (lesson.id.clone(), lesson.steps[index - 1].id.clone());
                app.cx
                    .progress
                    .change(move |progress| progress.visit(&id).at = before.clone());
                app.cx.emit(Command::Study {
                    lesson: lesson.clone(),
                    path: None,
                });
                driver.settle();

                let place = format!("{} {}", lesson.id, lesson.steps[index].id);
                let event = egui::Event::Key {
                    key: Key::PageDown,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: Default::default(),
                };
                driver.harness.input_mut().events.push(event);
                plotted += usize::from(driver.check_each_frame(&place) > 0);
                if let Some(button) = driver
                    .harness
                    .query_by_label(&driver.say(&crate::text::msg!("zoom-out")))
                {
                    button.click();
                    driver.check_each_frame(&place);
                }
            }
        }
        assert!(plotted >= 2, "only {plotted} plots were seen");
    }
}
