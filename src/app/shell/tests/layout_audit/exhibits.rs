//! The tour of tables, graphs and thermographs: in a lesson, and presented from their own screens.

use egui::Key;

use super::lessons;
use super::tour::Visitor;
use crate::app::command::{Command, ScreenId};
use crate::app::shell::tests::exhibits::lesson_of_exhibits;
use crate::games::parse;
use crate::text::msg;

pub fn tour(visitor: &mut Visitor) {
    let lesson = lesson_of_exhibits();
    lessons::follow(visitor, &lesson);
    lessons::present(visitor, &lesson);
    sandbox(visitor);
    tables(visitor);
}

fn sandbox(visitor: &mut Visitor) {
    for (position, tab) in [
        ("nim 2 3", msg!("game-graph-view")),
        ("game {5|{2|-3}}", msg!("thermograph")),
        ("hackenbush BR", msg!("compare")),
    ] {
        visitor
            .driver
            .command(Command::Explore(parse(position).unwrap()));
        visitor.driver.press_tab(&tab);
        if tab == msg!("compare") {
            visitor.driver.enter(&msg!("compare-with"), "1/4");
        }
        present(visitor, position);
    }
}

fn tables(visitor: &mut Visitor) {
    visitor.driver.command(Command::Go(ScreenId::Tables));
    for (game, to) in [("kayles", "1000"), ("wythoff", "32")] {
        visitor.driver.enter(&msg!("table-game"), game);
        visitor.driver.enter(&msg!("table-to"), to);
        present(visitor, game);
    }
    visitor.driver.press(&msg!("beside-misere"));
    present(visitor, "beside misère");
    visitor.driver.press_tab(&msg!("colour-map"));
    present(visitor, "colour maps");
}

fn present(visitor: &mut Visitor, name: &str) {
    visitor.driver.key(Key::F5);
    visitor.look(&format!("{name} presented"));
    visitor.driver.key(Key::End);
    visitor.look(&format!("{name} presented to the end"));
    visitor.driver.key(Key::Escape);
}
