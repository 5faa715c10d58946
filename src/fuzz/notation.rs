//! Positions, values, families and pasted text.

use super::{fuzz, positions};
use crate::explain::{Analysis, analyse};
use crate::games::{EXAMPLES, Scripts, canonical_text, parse, parse_with};
use crate::math::Player;
use crate::paste::Paste;
use crate::play::Level;
use crate::rules::Position;
use crate::scene::Scene;
use crate::tables::Family;
use crate::text::Lang;
use crate::work::Budget;

#[test]
fn a_position_is_refused_or_reads_back_and_is_solved_and_drawn() {
    // The winning move piles up more stones than a number may usually have.
    check_position("staircase 2 3 9223372036854775807");
    fuzz(&positions(), 1, check_position);
}

fn check_position(text: &str) {
    let examples = EXAMPLES.map(|(name, source)| (name.to_owned(), source.to_owned()));
    let scripts = Scripts::carried(examples.into());
    let position = match parse_with(text, &scripts) {
        Ok(position) => position,
        Err(error) => {
            assert!(error.at <= text.chars().count());
            assert!(!error.message.say(Lang::Zh).is_empty());
            return;
        }
    };
    check_reads_back(&position, &scripts);
    let analysis = analyse(&position, &Budget::brief());
    assert!(!analysis.explanation.lines(Lang::En).is_empty());
    check_is_drawn(&position, &analysis);

    for win in analysis.winning.iter().take(2) {
        let after = position.after(&win.play);
        let mover = win.player.unwrap_or(Player::Left);
        check_reads_back(&after, &scripts);
        if let Some(outcome) = analyse(&after, &Budget::brief()).known() {
            assert_eq!(outcome.winner(mover.opponent()), Some(mover));
        }
    }
}

fn check_reads_back(position: &Position, scripts: &Scripts) {
    let read_back = parse_with(&position.to_string(), scripts);
    assert_eq!(read_back.as_ref(), Ok(position));
}

fn check_is_drawn(position: &Position, analysis: &Analysis) {
    let mut scene = Scene {
        grundy_of_parts: &analysis.grundy_of_parts,
        canonical: analysis.canonical.as_ref(),
        aids: Level::Reason.aids(position),
        ..Scene::of(position)
    };
    for editing in [false, true] {
        scene.editing = editing;
        let figure = scene.draw(emath::vec2(4.0, 3.0));
        assert!(figure.size.is_finite());
    }
}

#[test]
fn a_value_is_refused_or_has_a_stable_canonical_form() {
    let seeds = [
        "{0,*|v2*3}",
        "3 - 2 +- 6 +- (1/2+^)",
        "{3|||2||1|0,*||||-1/2}",
        "-{^|{1|-1},*}",
        "tiny(1½) ⧿2 + ±{^<2>,v[3]*} +_2",
    ];
    fuzz(&seeds.map(str::to_owned), 1, check_value);
}

fn check_value(text: &str) {
    // Arithmetic can give a number that is too large to be typed, but not in a text this short.
    const LONGEST_ALWAYS_READ: usize = 18;
    let Ok(canonical) = canonical_text(text) else {
        return;
    };
    let may_be_too_large =
        canonical.contains(char::is_numeric) && canonical.len() > LONGEST_ALWAYS_READ;
    let is_stable = canonical_text(&canonical).is_ok_and(|again| again == canonical);
    assert!(is_stable || may_be_too_large);
    assert!(parse(&format!("game {text}")).is_ok());
}

#[test]
fn a_game_without_its_numbers_is_refused_or_gives_positions() {
    let seeds = [
        "kayles",
        "misere wythoff",
        "subtract(1,3)",
        "nim _ _",
        "fibonacci _ max _",
        "chomp",
        "ruler",
        "nim _ _ _ 4",
        "domineering 2x_",
    ];
    fuzz(&seeds.map(str::to_owned), 2, check_family);
}

fn check_family(text: &str) {
    let Ok(family) = Family::read(text, &Scripts::default()) else {
        return;
    };
    assert!(!family.title().say(Lang::En).is_empty());
    // These sizes may be refused, but must not cause a panic.
    let _ = family.position((family.first + 2, family.first + 1));
}

#[test]
fn a_paste_is_refused_or_each_of_its_readings_reads_back() {
    let seeds = [
        "3 2\r\n2 1\r\n1 0\r\n",
        "2\n3\n1 2 3\n2\n7 7\n",
        "graph\n4 3 1\n1 2\n2 3\n3 4\n1",
        "domineering\n..#\n...\n#..",
        "nim 3 4\nkayles 5",
        "[3, 4, 5]",
    ];
    fuzz(&seeds.map(str::to_owned), 2, check_paste);
}

fn check_paste(text: &str) {
    let paste = Paste {
        text: text.to_owned(),
        typed: String::new(),
        current: parse("nim 1").unwrap(),
        scripts: Scripts::default(),
    };
    let Ok(readings) = paste.readings(&Budget::brief()) else {
        return;
    };
    assert!(!readings.offered.is_empty());
    for reading in &readings.offered {
        check_reads_back(&reading.position, &paste.scripts);
    }
}
