//! The tours of the sandbox, the other screens and the dialogs.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};

use super::tour::Visitor;
use crate::app::command::{Command, ScreenId};
use crate::app::shell::tests::arguing::WITH_OPTIONS;
use crate::games::{Game, HARDEST, parse};
use crate::play::Level;
use crate::store::RecentKind;
use crate::text::{Msg, msg};

/// A game that is longer than this is left unfinished, as a drawn one must be.
const MOST_MOVES: usize = 30;

/// Positions with long numbers, many parts, long values or crowded pictures.
const AWKWARD_POSITIONS: [&str; 16] = [
    "nim 0",
    "nim 1 2 3",
    "nim 10^30 7",
    "nim 1 2 3 4 5 6 7 8 9 10 11 12",
    "misere nim 1 1 5",
    "bash(4) 60",
    "bash(7) 1000",
    "divisor 720",
    "wythoff 21 30",
    "wythoff 1000 1618",
    "kayles 40",
    "nim 3 + kayles 4 + wythoff 2 3 + cram 2x3",
    "hackenbush(0-1B 1-2R 0-2G 2-3B 1-3R 3-3G 0-3B)",
    "graph(a>b b>c c>a c>d a>d d>e b>e) a",
    "domineering 3x4 + toads TT.FF",
    "game {{5|3}|{0|-2}}",
];

const FAULTY_LESSON: &str = r#"Lesson(format: 1, id: "faulty", title: "A", steps: [
    Predict(id: "a", text: "?", position: "nmi 3")])"#;
const OWN_LESSON: &str = r#"Lesson(format: 1, id: "own", title: "A lesson of my own", steps: [
    Read(id: "a", title: "Two heaps", text: "Copy every move.", position: "nim 2 2")])"#;

impl Visitor {
    /// Presses the control, if this screen has it, and looks at what comes.
    pub fn look_behind(&mut self, control: &Msg) -> bool {
        let is_offered = self.driver.has_control(control);
        if is_offered {
            self.driver.press(control);
            self.look(&self.driver.say(control));
        }
        is_offered
    }
}

pub fn game(visitor: &mut Visitor, game: &Game) {
    visitor
        .driver
        .command(Command::Explore(game.example().unwrap()));
    visitor.look("start");
    for level in Level::ALL {
        visitor.look_behind(&level.title());
    }
    visitor.look_behind(&msg!("edit"));
    visitor.driver.press(&msg!("edit-done"));
    tabs(visitor);
    playback(visitor);
    challenge(visitor);
    // The column is still scrolled to the challenge's button.
    visitor
        .driver
        .command(Command::Explore(game.example().unwrap()));

    visitor.driver.key(Key::F5);
    visitor.look("presented");
    visitor.driver.key(Key::End);
    visitor.look("presented to the end");
    visitor.driver.key(Key::Escape);

    visitor.driver.point_at_board();
    visitor.look_with_pointer("pointing");
    if visitor.driver.play_badly(None) {
        visitor.look("after a mistake");
    }
    play_on(visitor);
    visitor.look("end");
}

fn play_on(visitor: &mut Visitor) {
    for _ in 0..MOST_MOVES {
        if !visitor.driver.ply().is_over() {
            visitor.driver.play_well(None);
        }
    }
}

fn playback(visitor: &mut Visitor) {
    if visitor.look_behind(&msg!("playback-start")) {
        while visitor.look_behind(&msg!("next")) {}
        visitor.driver.press(&msg!("stop"));
    }
}

fn challenge(visitor: &mut Visitor) {
    if visitor.look_behind(&msg!("beat-offer")) {
        play_on(visitor);
        visitor.look("the end of a challenge");
        visitor.driver.press(&msg!("go-back"));
    }
}

fn inquiry(visitor: &mut Visitor) {
    visitor
        .driver
        .command(Command::Explore(parse(WITH_OPTIONS).unwrap()));
    visitor.driver.ask_why();
    visitor.look("an option's reason");
    playback(visitor);
    play_on(visitor);
    visitor.look("the end of an inquiry");
    visitor.driver.press(&msg!("inquiry-close"));
}

fn tabs(visitor: &mut Visitor) {
    if visitor.look_behind(&msg!("plot")) {
        for chart in [
            msg!("chart-values"),
            msg!("chart-ratio"),
            msg!("beside-misere"),
        ] {
            visitor.look_behind(&chart);
        }
        visitor.look_behind(&msg!("show-reason"));
    }
    visitor.look_behind(&msg!("thermograph"));
    if visitor.look_behind(&msg!("compare")) {
        visitor
            .driver
            .enter(&msg!("compare-with"), "hackenbush BR GB");
        visitor.look("compared");
    }
    if visitor.look_behind(&msg!("game-graph-view")) {
        visitor.look_behind(&msg!("label-all"));
        visitor.look_behind(&msg!("graph-larger"));
    }
    visitor.driver.press_tab(&msg!("board"));
}

pub fn awkward_positions(visitor: &mut Visitor) {
    inquiry(visitor);
    for text in AWKWARD_POSITIONS {
        visitor
            .driver
            .command(Command::Explore(parse(text).unwrap()));
        visitor.look(text);
        tabs(visitor);
    }
    visitor
        .driver
        .enter(&msg!("position"), "wythoff 3 4 5 + nmi");
    visitor.look("a mistyped position");
    for menu in [msg!("choose-game"), msg!("add-game"), msg!("players")] {
        visitor.look_behind(&menu);
        visitor.driver.key(Key::Escape);
    }
    visitor.driver.paste("3 2\n2 1\n1 0");
    visitor.look("the readings of a paste");
}

pub fn home(visitor: &mut Visitor) {
    visitor.look("first visit");
    visitor.driver.open_lesson("take-1-to-3");
    visitor.driver.solve_step();
    visitor.driver.command(Command::Go(ScreenId::Home));
    visitor.look("under way");
    for (name, text) in [("faulty.ron", FAULTY_LESSON), ("own.ron", OWN_LESSON)] {
        let path = visitor.driver.home.path().join(name);
        fs::write(&path, text).unwrap();
        visitor.driver.drop_file(&path);
        visitor.look(name);
    }
    visitor.look_behind(&msg!("finish"));
    visitor.driver.command(Command::Go(ScreenId::Home));
    visitor.look("with lessons of one's own");
    recent_files(visitor);
    // A station is painted only while it is in view.
    while visitor.driver.scroll_down() {
        visitor.look("further down");
    }
}

fn recent_files(visitor: &mut Visitor) {
    const LONG_NAME: &str = "A game of Wythoff for the second class on Thursday.ron";
    for (name, kind) in [
        ("第一学期", RecentKind::Folder),
        ("nim.ron", RecentKind::Sandbox),
        (LONG_NAME, RecentKind::Sandbox),
    ] {
        let path = Path::new("/school/games").join(name);
        visitor.driver.app_mut().note_recent(&path, kind);
    }
    visitor.look("with recent files");
    visitor.look_behind(&msg!("recent-open", name = LONG_NAME));
    visitor.look_behind(&msg!("recent-forget-gone"));
}

pub fn practice(visitor: &mut Visitor) {
    const EXERCISES: usize = 4;
    visitor.look_behind(&msg!("practice"));
    for _ in 0..EXERCISES {
        visitor.driver.solve_step();
        visitor.look("solved");
        visitor.look_behind(&msg!("next"));
    }
    visitor.look_behind(&msg!("hint"));
    visitor.driver.answer_wrongly();
    visitor.look("wrong");
    for subject in [msg!("subject-mixed"), msg!("subject-sums")] {
        visitor.look_behind(&msg!("choose-game"));
        visitor.look_behind(&subject);
        for level in [3, HARDEST + 1] {
            visitor.look_behind(&msg!("practice-choose-level"));
            visitor.look_behind(&msg!("practice-level", level));
            visitor.driver.answer_wrongly();
            visitor.look("wrong");
        }
    }
    visitor.look_behind(&msg!("choose-question"));
    visitor.look_behind(&msg!("question-value"));

    visitor.look_behind(&msg!("choose-game"));
    visitor.look_behind(&msg!("subject-disguises"));
    for level in [1, 3, HARDEST + 1] {
        visitor.look_behind(&msg!("practice-choose-level"));
        visitor.look_behind(&msg!("practice-level", level));
        visitor.look_behind(&msg!("hint"));
        visitor.driver.solve_step();
        visitor.look("solved");
        visitor.look_behind(&msg!("next"));
        visitor.driver.answer_wrongly();
        visitor.look("wrong");
    }
}

pub fn tables(visitor: &mut Visitor) {
    visitor.look_behind(&msg!("tables"));
    visitor.look_behind(&msg!("table-choose-game"));
    visitor.driver.key(Key::Escape);
    for game in ["subtract(2,4,7)", "wythoff"] {
        visitor.driver.enter(&msg!("table-game"), game);
        visitor.driver.enter(&msg!("your-formula"), "0");
        for _ in 0..2 {
            for control in [
                msg!("plot"),
                msg!("colour-map"),
                msg!("series-p"),
                msg!("runs"),
                msg!("table"),
            ] {
                visitor.look_behind(&control);
            }
            visitor.look_behind(&msg!("beside-misere"));
        }
    }
    visitor.look_behind(&msg!("binary"));
    for game in ["nim _ _ _ _", "rule(cutcake)", "rule(fraction) k=_"] {
        visitor.driver.enter(&msg!("table-game"), game);
        visitor.look(game);
        for control in [
            msg!("ladder-first"),
            msg!("ladder-formula"),
            msg!("runs"),
            msg!("table"),
        ] {
            visitor.look_behind(&control);
        }
    }
    visitor.driver.enter(&msg!("table-game"), "wythof(");
    visitor.look("a mistyped game");
    visitor.driver.enter(&msg!("table-game"), "wythoff");
    visitor.driver.enter(&msg!("table-to"), "99999");
    visitor.look("too long a range");
    visitor.driver.enter(&msg!("table-to"), "8");
    for control in [
        msg!("game-custom"),
        msg!("kind-subtraction"),
        msg!("kind-octal"),
    ] {
        visitor.look_behind(&control);
    }
    visitor.driver.press(&msg!("kind-script"));
    visitor.driver.write_script("fn moves(n) {");
    visitor.look("a faulty script");
    for control in [
        msg!("script-functions"),
        msg!("script-rename"),
        msg!("cancel"),
        msg!("script-delete"),
    ] {
        visitor.look_behind(&control);
    }
}

pub fn dialogs(visitor: &mut Visitor) {
    visitor
        .driver
        .command(Command::Explore(parse("nim 3 4 5").unwrap()));
    visitor.driver.play_well(None);
    visitor
        .driver
        .command(Command::Explore(parse("kayles 7").unwrap()));
    visitor.look_behind(&msg!("file"));
    visitor.driver.key(Key::Escape);
    for (name, command, control) in [
        ("about", Command::ShowAbout, msg!("about-libraries")),
        (
            "earlier work",
            Command::ShowEarlierWork,
            msg!("earlier-delete-confirm"),
        ),
        ("picture", Command::ExportPicture, msg!("without-analysis")),
        (
            "glossary",
            Command::ShowGlossary(None),
            Msg::Raw("mex".into()),
        ),
        ("settings", Command::ShowSettings, msg!("reset")),
        (
            "worksheet",
            Command::ShowWorksheetForm,
            msg!("question-value"),
        ),
    ] {
        visitor.driver.command(command);
        visitor.look(name);
        visitor.look_behind(&control);
        visitor.driver.press(&msg!("close"));
    }

    visitor.driver.shortcut(Modifiers::COMMAND, Key::S);
    visitor.look("file browser");
    visitor.driver.save_to("game.ron");
    visitor.look("notice");
    visitor
        .driver
        .shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    visitor.driver.save_to("game.ron");
    visitor.look("replace");
    visitor.driver.key(Key::Escape);
    visitor.driver.key(Key::Escape);
    let settings = visitor.driver.home.path().join("settings.ron");
    visitor.driver.drop_file(&settings);
    visitor.look("import");
    visitor.driver.key(Key::Escape);

    visitor.driver.key(Key::F5);
    visitor.look_behind(&msg!("keys"));
    visitor.driver.press(&msg!("close"));
    visitor.look_behind(&msg!("players"));
    visitor.look_behind(&msg!("two-teams"));
}
