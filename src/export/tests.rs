//! What is written can be read back, and says what it should.

use std::fs;

use emath::vec2;
use resvg::usvg::roxmltree::Document;

use super::{Paper, Worksheet, board, svg, with_analysis, write_picture};
use crate::explain::analyse;
use crate::figure::Figure;
use crate::games::{REGISTRY, Scripts, parse};
use crate::math::Outcome;
use crate::play::{Exercise, Question, Topic};
use crate::text::Lang;
use crate::work::{Budget, Limits};

/// It has characters that mean something in XML or in Markdown.
const TITLE: &str = "7<b> & $x$ \"班\"";

pub(super) fn budget() -> Budget {
    Budget::new(Limits {
        time: None,
        ..Limits::default()
    })
}

/// The games of the first release. A game that is added later must not disturb their seeds, and
/// gets a snapshot of its own once it is released.
const RELEASED_GAMES: &str = "\
    simple-nim bash divisor nim capped-nim wythoff subtract kayles dawson octal grundy lasker \
    staircase turtles mock-turtles ruler moore fibonacci euclid chomp graph green-hackenbush cram \
    domineering hackenbush toads clobber game";

/// One exercise on each game, and last a misère one.
fn worksheet(lang: Lang) -> Worksheet {
    worksheet_on(REGISTRY.iter().map(|game| Topic::of(game)).collect(), lang)
}

fn worksheet_on(mut topics: Vec<Topic>, lang: Lang) -> Worksheet {
    topics.push(Topic::read("misere bash(5)", &Scripts::default()).unwrap());
    Worksheet {
        count: topics.len() as u32,
        topics,
        positions: Vec::new(),
        grids: Vec::new(),
        questions: Question::ALL.into(),
        level: 2,
        variants: 1,
        seed: 9,
        title: TITLE.into(),
        paper: Paper::A4,
        lang,
    }
}

fn exercises(level: u32, seed: u64, variant: u32) -> Vec<Exercise> {
    let read = |id| Topic::read(id, &Scripts::default()).unwrap();
    let topics = RELEASED_GAMES.split(' ').map(read).collect();
    let worksheet = Worksheet {
        level,
        seed,
        ..worksheet_on(topics, Lang::En)
    };
    worksheet.exercises(variant, &budget()).unwrap()
}

/// Wrapping a line drops a space, so texts are compared without any.
pub(super) fn without_spaces(text: &str) -> String {
    text.replace(' ', "")
}

/// The text that an SVG reader finds on the pages, without spaces.
pub(super) fn printed_text(pages: &[Figure], lang: Lang) -> String {
    let mut printed = String::new();
    for page in pages {
        let source = svg::write(page, lang);
        let document = Document::parse(&source).unwrap();
        for node in document.descendants() {
            if node.has_tag_name("text") {
                printed.push_str(node.text().unwrap_or_default());
            }
        }
    }
    without_spaces(&printed)
}

fn contains(bytes: &[u8], part: &str) -> bool {
    let mut windows = bytes.windows(part.len());
    windows.any(|window| window == part.as_bytes())
}

#[test]
fn the_same_seed_gives_the_same_sheet_and_variants_differ() {
    let first = exercises(2, 9, 0);
    assert_eq!(first, exercises(2, 9, 0));
    assert_ne!(first, exercises(2, 9, 1));
    assert_ne!(first, exercises(2, 10, 0));
    let last_position = first.last().unwrap().position.to_string();
    assert!(last_position.starts_with("misere bash(5) "));
}

/// A teacher prints a sheet again by its seed, so a seed must keep its exercises in every release.
#[test]
fn a_seed_keeps_its_exercises() {
    let mut lines = Vec::new();
    for (level, seed, variant) in [(0, 1, 0), (2, 9, 0), (2, 9, 1), (5, 2026, 0)] {
        lines.push(format!("level {level}, seed {seed}, variant {variant}"));
        for exercise in exercises(level, seed, variant) {
            lines.push(format!("  {:?}: {}", exercise.question, exercise.position));
        }
    }
    insta::with_settings!({
        snapshot_path => "../../tests/fixtures",
        prepend_module_to_snapshot => false
    }, {
        insta::assert_snapshot!("worksheet-seeds", lines.join("\n"));
    });
}

#[test]
fn a_sheet_prints_each_position_and_only_the_key_gives_verdicts() {
    for lang in Lang::ALL {
        let worksheet = worksheet(lang);
        let pages = worksheet.pages(&budget()).unwrap();
        for page in pages.sheets.iter().chain(&pages.keys) {
            assert_eq!(page.size, vec2(595.28, 841.89));
        }
        let sheets = printed_text(&pages.sheets, lang);
        let keys = printed_text(&pages.keys, lang);

        let mut expected = vec![without_spaces(TITLE)];
        for exercise in worksheet.exercises(0, &budget()).unwrap() {
            expected.push(without_spaces(&exercise.position.to_string()));
        }
        for text in &expected {
            assert!(sheets.contains(text), "{text}");
            assert!(keys.contains(text), "{text}");
        }

        let verdict = without_spaces(&Outcome::N.verdict().say(lang));
        assert!(keys.contains(&verdict));
        assert!(!sheets.contains(&verdict));
    }
}

#[test]
fn a_sheet_that_draws_the_queen_speaks_of_her() {
    let queens = Worksheet {
        topics: vec![Topic::read("wythoff", &Scripts::default()).unwrap()],
        questions: vec![Question::Move, Question::Outcome],
        count: 4,
        ..worksheet(Lang::En)
    };
    let pages = queens.pages(&budget()).unwrap();
    for handout in [pages.sheets, pages.keys] {
        let text = printed_text(&handout, Lang::En);
        assert!(text.contains("queen") && !text.contains("heap"), "{text}");
    }
}

#[test]
fn each_format_is_written_and_a_failure_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let position = parse("wythoff 9 7").unwrap();
    let analysis = analyse(&position, &budget());
    let figure = with_analysis(board(&position, Some(&analysis)), &analysis, Lang::Zh);
    for (name, sign) in [
        ("a.svg", "必败"),
        ("a.PNG", "IHDR"),
        ("a.pdf", "NotoSansMath"),
    ] {
        let path = folder.path().join(name);
        assert_eq!(write_picture(&figure, Lang::Zh, &path), Ok(None));
        assert!(contains(&fs::read(&path).unwrap(), sign), "{name}");
    }

    let not_a_picture = folder.path().join("a.txt");
    fs::write(&not_a_picture, "kept").unwrap();
    assert!(write_picture(&figure, Lang::En, &not_a_picture).is_err());
    assert_eq!(fs::read(&not_a_picture).unwrap(), b"kept");
}
