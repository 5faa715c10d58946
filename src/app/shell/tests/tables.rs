//! The laboratory: tables, rules of one's own, and the editors of drawings.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use crate::app::launch::Opening;
use crate::games::parse;
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Limits};

const PAIR: &str =
    "fn moves(a, b) { for k in 1..a { leave(k, a - k); } for k in 1..b { leave(k, b - k); } }";

impl Driver {
    pub fn write(&mut self, script: &str) {
        self.harness.get_by_role(Role::MultilineTextInput).click();
        self.settle();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(script.to_owned()));
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            self.harness.event(event);
            self.harness.step();
        }
        self.settle();
    }

    pub fn centre(&self, name: &Msg) -> Pos2 {
        self.harness
            .get_by_label(&self.say(&name.clone().capital()))
            .rect()
            .center()
    }
}

#[test]
fn a_student_types_a_rule_and_tests_two_guesses() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    assert!(
        driver.texts().contains("Period 12, from n = 71") && driver.shows(&msg!("period-proved"))
    );
    driver.press(&msg!("game-custom"));
    driver.write("fn moves(n) {\n loop { }");
    assert!(driver.texts().contains("Line 2"));
    driver.write("fn moves(n) { loop { } }");
    assert!(driver.shows(&msg!("script-endless")));
    driver.write(PAIR);
    driver.press(&msg!("pattern"));
    driver.enter(&msg!("table-from"), "1");
    driver.enter(&msg!("your-formula"), "trailing_zeros(a * b)");
    assert!(
        driver
            .texts()
            .contains("a = 2, b = 2: the guess gives 2, but the value is 1"),
        "{}",
        driver.texts()
    );
    driver.enter(&msg!("your-formula"), "trailing_ones((a - 1) | (b - 1))");
    assert!(driver.texts().contains("holds for a, b from 1 to 32"));
    for name in [
        msg!("colour-map"),
        msg!("beside-misere"),
        msg!("series-p"),
        msg!("binary"),
        msg!("open-position"),
    ] {
        driver.press(&name);
        driver.check_controls();
    }
    assert_eq!(
        driver.game().unwrap().now().position.to_string(),
        "rule(mine-1) 2 2"
    );
    let saved = driver.app().screens.sandbox.saved();
    assert_eq!(
        saved
            .game(&Budget::new(Limits::default()))
            .unwrap()
            .now()
            .position
            .scripts()["mine-1"],
        PAIR
    );
    assert_eq!(
        Driver::at(driver.home.clone(), None, Opening::Course)
            .app()
            .cx
            .rulebook
            .get()
            .rules["mine-1"],
        PAIR
    );
}

#[test]
fn a_graph_is_drawn_by_hand_and_keeps_its_layout() {
    let mut driver = Driver::new(Lang::En, Opening::Sandbox(parse("graph(a>b c) a").unwrap()));
    driver.press(&msg!("edit"));
    let [b, c] = ["b", "c"].map(|name| driver.centre(&msg!("edit-tokens", name)));
    driver.drag(b, c);
    driver.drag(b, b + vec2(150.0, 60.0));
    let edited = driver.game().unwrap().now().position.clone();
    assert_eq!(edited.to_string(), "graph(a>b b>c) a");
    assert_ne!(edited.layout(), parse("graph(a>b b>c) a").unwrap().layout());
    driver.press(&msg!("edit-done"));
    driver.play_well(None);
    assert_eq!(
        driver
            .app()
            .screens
            .sandbox
            .saved()
            .game(&Budget::new(Limits::default()))
            .unwrap()
            .now()
            .position
            .layout(),
        edited.layout()
    );
    driver.paste("3 3\n1 2\n2 3\n3 1\n");
    driver.press_starting("graph(1>2 2>3 3>1) 1");
    assert!(driver.shows(&msg!("verdict-draw")));
    for name in [msg!("game-graph-view"), msg!("label-all")] {
        driver.press(&name);
    }
    assert!(driver.texts().contains("a draw"));
}

#[test]
fn a_look_at_the_editor_leaves_the_table_alone() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    driver.enter(&msg!("table-game"), "wythoff");
    driver.enter(&msg!("table-to"), "12");
    let table = |driver: &Driver| {
        driver
            .app()
            .screens
            .tables
            .as_ref()
            .map(|tables| (tables.kept().game, tables.kept().to))
            .unwrap()
    };
    driver.choose(&msg!("game-custom"), &msg!("pattern"));
    assert_eq!(table(&driver), ("wythoff".into(), "12".into()));
    driver.choose(&msg!("game-custom"), &msg!("tabulate-rule"));
    assert_eq!(table(&driver).0, "rule(half)");
}
