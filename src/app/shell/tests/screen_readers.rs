//! What a screen reader is told without being asked.

use egui::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::Command;
use crate::app::launch::Opening;
use crate::lesson::course;
use crate::text::{Lang, msg};

#[test]
fn the_verdict_the_turn_and_a_notice_are_announced_and_the_rule_is_not() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    assert!(driver.announces(&msg!("you-can-win")));
    assert!(driver.announces(&msg!("your-move")));
    assert!(!driver.announces(&driver.ply().position.rule()));
    driver.command(Command::Tell(msg!("copied")));
    assert!(driver.announces(&msg!("copied")));
}

#[test]
fn the_tabs_in_front_are_selected() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.press(&msg!("compare"));
    let selected = driver
        .harness
        .query_all_by(|node| node.role() == Role::Tab && node.is_selected() == Some(true));
    let names: Vec<_> = selected
        .filter_map(|tab| tab.accesskit_node().label())
        .collect();
    assert_eq!(names, ["Sandbox", "Compare", "Reason"]);
}

#[test]
fn no_step_is_read_out_as_tex() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let mut with_formulas = 0;
    for lesson in course() {
        let has_tex = |index: &usize| lesson.steps[*index].text.say(Lang::En).contains('\\');
        if let Some(index) = (0..lesson.steps.len()).find(has_tex) {
            driver.open_at_step(lesson, index);
            assert!(!driver.texts().contains(['\\', '$']), "{}", driver.texts());
            with_formulas += 1;
        }
    }
    assert!(with_formulas > 10, "{with_formulas}");
}
