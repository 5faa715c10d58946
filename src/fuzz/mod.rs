//! Seeded mutations of sound input, for each parser. `LASTMOVE_ROUNDS` sets how many, and
//! `LASTMOVE_SEED` which.

use std::collections::HashMap;
use std::panic::{RefUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs, slice};

use fastrand::Rng;

use crate::explain::{Analysis, analyse};
use crate::games::{EXAMPLES, REGISTRY, Scripts, canonical_text, parse, parse_with};
use crate::homework::{Batch, Gradebook, Homework, Verdict, to_csv};
use crate::lesson;
use crate::math::Player;
use crate::play::Level;
use crate::rules::Position;
use crate::scene::Scene;
use crate::store::{Progress, Recent, Rulebook, SavedGame, Settings, import};
use crate::tables::Family;
use crate::text::Lang;
use crate::text::markdown::{doubts, escape_around_formulas, plain_text};
use crate::work::Budget;

const DEFAULT_ROUNDS: u64 = 6000;
const MOST_FAILURES: usize = 8;

/// What a mutation may insert, with a space between each and the next.
const PIECES: &str = "0 1 2 7 32 33 1000 4294967296 9223372036854775807 10^18 1e99 \
    ( ) [ ] { } | || , + - +- * ^ v / . # > : \" \\ $ _ x B R G T F H misere max \
    é 尼 、 … \u{301} \u{1f600} \0 \n \t /* // r#\" Some( None true";
/// How many characters a mutation may replace. One that stands twice is twice as likely.
const SPAN_LENGTHS: [usize; 6] = [0, 0, 1, 1, 3, 12];
/// How often it may repeat them.
const REPEATS: [usize; 3] = [2, 3, 150];
/// The most characters that it takes from within another text.
const LONGEST_EXCERPT: usize = 60;
/// A text of fewer bytes may be added whole, as a summand.
const SUMMAND_LIMIT: usize = 100;

/// The number in the environment variable `name`, if it is set.
pub fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// Sound positions: one of each game, and a few that use more of the notation.
pub fn positions() -> Vec<String> {
    let others = [
        "game {3/2+*|1/2||{0|-3},+-(^2*3)}",
        "graph(a>b b>a b>c) a a",
        "misere hackenbush BRG + nim 1",
        "rule(half) 9",
        "rule(fraction) k=3 9 4",
        "rule(cutcake) swapped 2 3 + rule(skim) []",
    ];
    let examples = REGISTRY
        .iter()
        .map(|game| game.example().unwrap().to_string());
    examples.chain(others.map(str::to_owned)).collect()
}

/// `text` after one to three random changes, some of which borrow from `others`.
pub fn mutated(text: &str, others: &[String], random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.u8(1..4) {
        mutate_once(&mut characters, others, random);
    }
    characters.into_iter().collect()
}

/// Replaces a span, which may be empty, or adds a summand at the end.
fn mutate_once(characters: &mut Vec<char>, others: &[String], random: &mut Rng) {
    let from = random.usize(..=characters.len());
    let length = random.choice(SPAN_LENGTHS).unwrap();
    let to = characters.len().min(from + length);
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let piece = random.choice(pieces).unwrap();
    let other = random.choice(others).unwrap();
    let replacement: String = match random.u8(..10) {
        0 => String::new(),
        1 => " ".to_owned(),
        2 => {
            let span: String = characters[from..to].iter().collect();
            span.repeat(random.choice(REPEATS).unwrap())
        }
        3 => {
            let start = random.usize(..=other.chars().count());
            other.chars().skip(start).take(LONGEST_EXCERPT).collect()
        }
        4 if other.len() < SUMMAND_LIMIT => {
            characters.extend(format!(" + {other}").chars());
            return;
        }
        _ => piece.to_owned(),
    };
    characters.splice(from..to, replacement.chars());
}

/// Runs `check` on mutations of `seeds`. The rounds are divided by `cost`, so that a slow check
/// gets fewer. It goes on after a failure, and then names the first few inputs that failed.
fn fuzz(seeds: &[String], cost: u64, check: impl Fn(&str) + RefUnwindSafe) {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    let rounds = setting("LASTMOVE_ROUNDS", DEFAULT_ROUNDS) / cost;
    let mut failures = Vec::new();
    for _ in 0..rounds {
        let seed = random.choice(seeds).unwrap();
        let text = mutated(seed, seeds, &mut random);
        if catch_unwind(|| check(&text)).is_err() {
            failures.push(text);
        }
        if failures.len() == MOST_FAILURES {
            break;
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}

fn read_project_file(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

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
fn a_lesson_is_sound_or_has_a_fault_with_a_place() {
    let files = [
        "tests/fixtures/lesson-1.ron",
        "tests/fixtures/lesson-2.ron",
        "tests/fixtures/lesson-3.ron",
        "tests/fixtures/lesson-4.ron",
        "tests/fixtures/lesson-5.ron",
        "tests/fixtures/lesson-6.ron",
        "lessons/27-own-rule.ron",
        "lessons/23-graphs.ron",
    ];
    fuzz(&files.map(read_project_file), 20, check_lesson);
}

fn check_lesson(text: &str) {
    let path = Path::new("a.ron");
    let report = lesson::check(path, text, &mut HashMap::new(), &Budget::brief());
    assert_eq!(report.lesson.is_some(), report.faults.is_empty());
    for fault in &report.faults {
        assert!(fault.line <= text.lines().count() + 1);
    }
    assert!(!report.lines(Lang::Zh).is_empty());
}

#[test]
fn markdown_keeps_nothing_of_its_preparation() {
    let seeds = [
        "**注意：**值为*2，$ x $ `a|b` $$\\{0|1\\}$$ \\$ {*|*}",
        "| a |\n|---|\n| $|x|$ |\n\n    **b**$",
    ];
    fuzz(&seeds.map(str::to_owned), 2, check_markdown);
}

fn check_markdown(text: &str) {
    // The noncharacters that stand in a text while it is prepared for the parser.
    const PLACEHOLDERS: [char; 2] = ['\u{fdd0}', '\u{fdd1}'];
    for doubt in doubts(text) {
        assert!(!doubt.excerpt.contains(PLACEHOLDERS));
    }
    assert!(!plain_text(text).contains(PLACEHOLDERS));
    assert!(!plain_text(&escape_around_formulas(text)).contains(PLACEHOLDERS));
}

#[test]
fn a_stored_file_opens_or_is_refused() {
    let files = [
        "tests/fixtures/sandbox-1.ron",
        "tests/fixtures/progress-1.ron",
        "tests/fixtures/progress-2.ron",
        "tests/fixtures/settings-1.ron",
        "tests/fixtures/rules-1.ron",
        "tests/fixtures/recent-1.ron",
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fuzz(&files.map(read_project_file), 4, |text| {
        fs::write(&path, text).unwrap();
        check_stored_file(&path);
    });
}

/// Reads the file as each kind in turn. Every refusal must have words in Chinese.
fn check_stored_file(path: &Path) {
    let game = import::<SavedGame>(path).and_then(|saved| saved.game(&Budget::brief()));
    let refusals = [
        game.err(),
        import::<Progress>(path).err(),
        import::<Settings>(path).err(),
        import::<Rulebook>(path).err(),
        import::<Recent>(path).err(),
    ];
    for refusal in refusals.into_iter().flatten() {
        assert!(!refusal.say(Lang::Zh).is_ascii());
    }
}

#[test]
fn homework_opens_or_is_refused() {
    let seeds = [read_project_file("tests/fixtures/homework-1.ron")];
    fuzz(&seeds, 10, |text| {
        if let Err(refusal) = Homework::read(text) {
            assert!(!refusal.say(Lang::Zh).is_ascii());
        }
    });
}

#[test]
fn results_are_marked_and_drawn_or_refused() {
    let seeds = [read_project_file("tests/fixtures/results-1.ron")];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fuzz(&seeds, 10, |text| {
        fs::write(&path, text).unwrap();
        let mut book = Gradebook::default();
        let addition = book.add(Batch::read(slice::from_ref(&path), &Budget::brief).unwrap());
        assert_eq!(addition.added + addition.refused, 1);
        assert!(to_csv(&book, Lang::Zh).ends_with("\r\n"));
        let mistakes = book.sheets.iter().flat_map(|sheet| &sheet.mistakes);
        for board in mistakes.filter_map(|mistake| mistake.marking.board.as_ref()) {
            assert!(
                board
                    .draw(emath::vec2(4.0, 3.0), Verdict::Wrong)
                    .size
                    .is_finite()
            );
        }
    });
}
