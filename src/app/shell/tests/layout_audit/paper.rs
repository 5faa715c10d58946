//! The tour of the worksheet form.

use super::tour::Visitor;
use crate::app::command::Command;
use crate::lesson::course;
use crate::text::msg;

pub fn worksheet(visitor: &mut Visitor) {
    visitor.driver.command(Command::ShowWorksheetForm);
    visitor.look("games");

    visitor.driver.press_tab(&msg!("paper-tab-positions"));
    visitor.driver.press(&msg!("paper-add-sandbox"));
    visitor.look("positions");

    visitor.driver.press_tab(&msg!("paper-tab-grids"));
    visitor.driver.press(&msg!("paper-add-grid"));
    visitor.driver.press(&msg!("paper-add-grid"));
    visitor.look("grids");
    visitor.driver.enter(&msg!("paper-grid", n = 2), "nmi _");
    visitor.look("mistake");
    visitor.driver.press(&msg!("paper-remove-grid", n = 2));

    visitor.driver.press_tab(&msg!("paper-tab-page"));
    visitor.look("page");
    visitor.driver.press_tab(&msg!("paper-tab-preview"));
    visitor.look("sheet");
    visitor.driver.press(&msg!("paper-key"));
    visitor.look("key");
    visitor.driver.press(&msg!("close"));

    let lesson = course().iter().find(|lesson| lesson.id == "wythoff");
    let command = Command::MakeWorksheetOf(lesson.unwrap().clone());
    visitor.driver.command(command);
    visitor.look("of a lesson");
}
