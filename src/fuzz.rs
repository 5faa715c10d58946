//! Seeded mutations of sound input, for each parser. `LASTMOVE_ROUNDS` sets how many, and `LASTMOVE_SEED` which.

use std::collections::HashMap;
use std::path::Path;

use fastrand::Rng;

use crate::explain::analyse;
use crate::games::{REGISTRY, Scripts, canonical_text, parse, parse_with};
use crate::math::Player;
use crate::play::Level;
use crate::scene::Scene;
use crate::store::{Progress, Rulebook, SavedGame, Settings, import};
use crate::tables::Family;
use crate::text::Lang;
use crate::work::Budget;

const PIECES: &str = "0 1 2 7 32 33 1000 4294967296 9223372036854775807 10^18 1e99 ( ) [ ] { } | || , + - +- * ^ v / . # > : \" \
    \\ $ _ x B R G T F H misere max é 尼 、 … \u{301} \u{1f600} \0 \n \t /* // r#\" Some( None true";

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

pub fn positions() -> Vec<String> {
    let others = [
        "game {3/2+*|1/2||{0|-3},+-(^2*3)}",
        "graph(a>b b>a b>c) a a",
        "misere hackenbush BRG + nim 1",
        "rule(half) 9",
    ];
    REGISTRY
        .iter()
        .map(|game| game.example().to_string())
        .chain(others.map(str::to_owned))
        .collect()
}

pub fn mutated(text: &str, others: &[String], random: &mut Rng) -> String {
    let mut characters: Vec<_> = text.chars().collect();
    for _ in 0..random.u8(1..4) {
        let from = random.usize(..=characters.len());
        let to = (from + [0, 0, 1, 1, 3, 12][random.usize(..6)]).min(characters.len());
        let (piece, other) = (
            random
                .choice(PIECES.split(' ').collect::<Vec<_>>())
                .unwrap(),
            random.choice(others).unwrap(),
        );
        let new: String = match random.u8(..10) {
            0 => String::new(),
            1 => " ".to_owned(),
            2 => characters[from..to]
                .iter()
                .collect::<String>()
                .repeat([2, 3, 150][random.usize(..3)]),
            3 => other
                .chars()
                .skip(random.usize(..=other.chars().count()))
                .take(60)
                .collect(),
            4 if other.len() < 100 => {
                characters.extend(format!(" + {other}").chars());
                continue;
            }
            _ => piece.to_owned(),
        };
        characters.splice(from..to, new.chars());
    }
    characters.into_iter().collect()
}

/// Goes on after a failure, and then names the first few inputs that failed.
fn fuzz(seeds: &[String], share: u64, check: impl Fn(&str) + std::panic::RefUnwindSafe) {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    let inputs = (0..setting("LASTMOVE_ROUNDS", 6000) / share)
        .map(|_| mutated(random.choice(seeds).unwrap(), seeds, &mut random));
    let failures: Vec<_> = inputs
        .filter(|text| std::panic::catch_unwind(|| check(text)).is_err())
        .take(8)
        .collect();
    assert_eq!(failures, [""; 0]);
}

fn check_position(text: &str) {
    let scripts = Scripts::carried(
        crate::games::EXAMPLES
            .map(|(name, source)| (name.to_owned(), source.to_owned()))
            .into(),
    );
    let position = match parse_with(text, &scripts) {
        Ok(position) => position,
        Err(error) => {
            return assert!(
                error.at <= text.chars().count() && !error.message.say(Lang::Zh).is_empty()
            );
        }
    };
    assert_eq!(
        parse_with(&position.to_string(), &scripts).as_ref(),
        Ok(&position)
    );
    let analysis = analyse(&position, &Budget::brief());
    assert!(!analysis.explanation.lines(Lang::En).is_empty());
    let scene = Scene {
        grundy_of_parts: &analysis.grundy_of_parts,
        canonical: analysis.canonical.as_ref(),
        aids: Level::Reason.aids(&position),
        ..Scene::of(&position)
    };
    for editing in [false, true] {
        assert!(
            Scene {
                editing,
                ..scene.clone()
            }
            .draw(emath::vec2(4.0, 3.0))
            .size
            .is_finite()
        );
    }
    for win in analysis.winning.iter().take(2) {
        let (after, player) = (
            position.after(&win.play),
            win.player.unwrap_or(Player::Left),
        );
        assert_eq!(
            parse_with(&after.to_string(), &scripts).as_ref(),
            Ok(&after)
        );
        assert!(
            analyse(&after, &Budget::brief())
                .known()
                .is_none_or(|left| left.winner(player.opponent()) == Some(player))
        );
    }
}

fn fixtures(names: &[&str]) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    names
        .iter()
        .map(|name| std::fs::read_to_string(folder.join(name)).unwrap())
        .collect()
}

#[test]
fn a_position_is_refused_or_reads_back_and_is_solved_and_drawn() {
    // The winning move piles up more stones than a number may usually have.
    check_position("staircase 2 3 9223372036854775807");
    fuzz(&positions(), 1, check_position);
}

#[test]
fn a_value_is_refused_or_has_a_stable_canonical_form() {
    let seeds = [
        "{0,*|v2*3}",
        "3 - 2 +- 6 +- (1/2+^)",
        "{3|||2||1|0,*||||-1/2}",
        "-{^|{1|-1},*}",
        "tiny(1½) ⧿2 + ±{^<2>,v[3]*} +_2",
    ]
    .map(str::to_owned);
    fuzz(&seeds, 1, |text| {
        let Ok(value) = canonical_text(text) else {
            return;
        };
        assert!(
            canonical_text(&value).is_ok_and(|again| again == value)
                || value.contains(char::is_numeric) && value.len() > 18
        );
        assert!(parse(&format!("game {text}")).is_ok());
    });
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
    ]
    .map(str::to_owned);
    fuzz(&seeds, 2, |text| {
        let Ok(family) = Family::read(text, &Scripts::default()) else {
            return;
        };
        assert!(!family.title().say(Lang::En).is_empty());
        let _ = family.position((family.first + 2, family.first + 1));
    });
}

#[test]
fn a_lesson_is_sound_or_has_a_fault_with_a_place() {
    fuzz(
        &fixtures(&[
            "tests/fixtures/lesson-1.ron",
            "lessons/23-own-rule.ron",
            "lessons/20-graphs.ron",
        ]),
        20,
        |text| {
            let report = crate::lesson::check(
                Path::new("a.ron"),
                text,
                &mut HashMap::new(),
                &Budget::brief(),
            );
            assert_eq!(report.lesson.is_some(), report.faults.is_empty());
            assert!(
                report
                    .faults
                    .iter()
                    .all(|(line, ..)| *line <= text.lines().count() + 1)
                    && !report.lines(Lang::Zh).is_empty()
            );
        },
    );
}

#[test]
fn markdown_keeps_nothing_of_its_preparation() {
    let seeds = [
        "**注意：**值为*2，$ x $ `a|b` $$\\{0|1\\}$$ \\$ {*|*}",
        "| a |\n|---|\n| $|x|$ |\n\n    **b**$",
    ]
    .map(str::to_owned);
    fuzz(&seeds, 2, |text| {
        use crate::text::markdown::{doubts, escape_around_formulas, plain_text};
        let excerpts: String = doubts(text)
            .into_iter()
            .map(|doubt| doubt.excerpt)
            .collect();
        assert!(
            ![
                plain_text(text),
                plain_text(&escape_around_formulas(text)),
                excerpts
            ]
            .concat()
            .contains(['\u{fdd0}', '\u{fdd1}'])
        );
    });
}

#[test]
fn a_stored_file_opens_or_is_refused() {
    let names = ["sandbox", "progress", "settings", "rules"]
        .map(|name| format!("tests/fixtures/{name}-1.ron"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fuzz(
        &fixtures(&names.each_ref().map(String::as_str)),
        4,
        |text| {
            std::fs::write(&path, text).unwrap();
            let game = import::<SavedGame>(&path).and_then(|saved| saved.game(&Budget::brief()));
            let causes = [
                game.err(),
                import::<Progress>(&path).err(),
                import::<Settings>(&path).err(),
                import::<Rulebook>(&path).err(),
            ];
            assert!(
                causes
                    .into_iter()
                    .flatten()
                    .all(|cause| !cause.say(Lang::Zh).is_ascii())
            );
        },
    );
}
