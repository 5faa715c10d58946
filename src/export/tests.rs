//! What is written can be read back, and says what it should.

use super::*;
use crate::games::{REGISTRY, parse};
use crate::play::{Question, Topic};
use crate::work::{Budget, Limits};

const TITLE: &str = "7<b> & $x$ \"班\"";

fn budget() -> Budget {
    Budget::new(Limits {
        time: None,
        ..Limits::default()
    })
}

fn sheet(lang: Lang) -> Worksheet {
    let topics = REGISTRY
        .iter()
        .map(|game| Topic::of(game))
        .chain([Topic::read("misere bash(5)", &Default::default()).unwrap()])
        .collect();
    let count = REGISTRY.len() as u32 + 1;
    Worksheet {
        topics,
        questions: Question::ALL.into(),
        level: 2,
        count,
        variants: 1,
        seed: 9,
        title: TITLE.into(),
        paper: Paper::A4,
        lang,
    }
}

/// The text that an SVG reader finds.
fn words(page: &Figure, lang: Lang) -> String {
    let text = svg::write(page, lang);
    let document = usvg::roxmltree::Document::parse(&text).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect()
}

#[test]
fn the_same_seed_gives_the_same_sheet_and_variants_differ() {
    let exercises = |seed, variant| {
        Worksheet {
            seed,
            ..sheet(Lang::En)
        }
        .exercises(variant, &budget())
        .unwrap()
    };
    assert_eq!(exercises(9, 0), exercises(9, 0));
    assert!(exercises(9, 0) != exercises(9, 1) && exercises(9, 0) != exercises(10, 0));
    assert!(
        exercises(9, 0)
            .last()
            .unwrap()
            .position
            .to_string()
            .starts_with("misere bash(5) ")
    );
}

/// A teacher prints a sheet again by its seed, so a seed must keep its exercises in every release.
#[test]
fn a_seed_keeps_its_exercises() {
    let mut lines = Vec::new();
    for (level, seed, variant) in [(0, 1, 0), (2, 9, 0), (2, 9, 1), (5, 2026, 0)] {
        lines.push(format!("level {level}, seed {seed}, variant {variant}"));
        let worksheet = Worksheet {
            level,
            seed,
            ..sheet(Lang::En)
        };
        for exercise in worksheet.exercises(variant, &budget()).unwrap() {
            lines.push(format!("  {:?}: {}", exercise.question, exercise.position));
        }
    }
    insta::with_settings!({ snapshot_path => "../../tests/fixtures", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("worksheet-seeds", lines.join("\n"));
    });
}

#[test]
fn a_sheet_prints_each_position_and_only_the_key_gives_verdicts() {
    for lang in Lang::ALL {
        let squeezed = |text: String| text.replace(' ', "");
        let [sheets, keys] = sheet(lang).pages(&budget()).unwrap().map(|pages| {
            assert!(
                pages
                    .iter()
                    .all(|page| page.size == emath::vec2(595.28, 841.89))
            );
            squeezed(pages.iter().map(|page| words(page, lang)).collect())
        });
        for text in sheet(lang)
            .exercises(0, &budget())
            .unwrap()
            .iter()
            .map(|exercise| exercise.position.to_string())
            .chain([TITLE.into()])
        {
            assert!(sheets.contains(&squeezed(text.clone())) && keys.contains(&squeezed(text)));
        }
        let verdict = squeezed(crate::math::Outcome::N.verdict().say(lang));
        assert!(keys.contains(&verdict) && !sheets.contains(&verdict));
    }
}

#[test]
fn each_format_is_written_and_a_failure_leaves_the_old_file() {
    let (folder, position) = (tempfile::tempdir().unwrap(), parse("wythoff 9 7").unwrap());
    let analysis = crate::explain::analyse(&position, &budget());
    let figure = with_analysis(board(&position, Some(&analysis)), &analysis, Lang::Zh);
    let contains = |bytes: &[u8], part: &str| {
        bytes
            .windows(part.len())
            .any(|window| window == part.as_bytes())
    };
    for (name, sign) in [
        ("a.svg", "必败态"),
        ("a.PNG", "IHDR"),
        ("a.pdf", "NotoSansMath"),
    ] {
        assert_eq!(
            write_picture(&figure, Lang::Zh, &folder.path().join(name)),
            Ok(None)
        );
        assert!(
            contains(&std::fs::read(folder.path().join(name)).unwrap(), sign),
            "{name}"
        );
    }
    std::fs::write(folder.path().join("a.txt"), "kept").unwrap();
    assert!(write_picture(&figure, Lang::En, &folder.path().join("a.txt")).is_err());
    assert_eq!(std::fs::read(folder.path().join("a.txt")).unwrap(), b"kept");
}
