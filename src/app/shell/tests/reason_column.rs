//! The reason for a position of the course's first part is seen whole on a common laptop.

use egui::{Role, vec2};
use egui_kittest::Harness;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::Command;
use crate::lesson::course;
use crate::rules::Position;
use crate::text::Lang;

fn positions_of_part_one() -> Vec<Position> {
    let starts_part = |index: &usize| course()[*index].section.is_some();
    let part_two = (1..course().len()).find(starts_part).unwrap();
    let mut positions = Vec::new();
    for lesson in &course()[..part_two] {
        let of_steps = lesson
            .steps
            .iter()
            .filter_map(|step| step.position.as_ref());
        for position in lesson.cover.iter().chain(of_steps) {
            if !positions.contains(position) {
                positions.push(position.clone());
            }
        }
    }
    positions
}

#[test]
fn no_position_of_part_one_scrolls() {
    let positions = positions_of_part_one();
    assert!(positions.len() > 50, "{}", positions.len());
    let mut scrolling = Vec::new();
    for lang in Lang::ALL {
        let mut driver = Driver::in_window(Harness::builder().with_size(vec2(1366.0, 768.0)), lang);
        for position in &positions {
            driver.command(Command::Explore(position.clone()));
            if driver.count_of(Role::ScrollBar) > 0 {
                scrolling.push(format!("{position} in {lang:?}"));
            }
        }
    }
    assert!(scrolling.is_empty(), "{scrolling:#?}");
}

#[test]
fn what_is_folded_opens_at_a_click() {
    let mut has_met_a_fold = false;
    for position in ["ruler HTTHTH", "kayles 9", "domineering 4x4"] {
        let mut driver = sandbox(Lang::En, position);
        assert!(driver.shows(&driver.explanation().idea.text), "{position}");
        has_met_a_fold |= driver.unfold_reason();
        for line in driver.explanation().lines(Lang::En) {
            assert!(driver.shows_words(&line), "{position}: {line}");
        }
    }
    assert!(has_met_a_fold);
}
