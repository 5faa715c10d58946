//! What is on the pages of a worksheet, and how much of it fits.

use super::grid::CELL;
use super::rules::leading_comment;
use super::sheet::RULING_WIDTH;
use super::tasks::Task;
use super::{Grid, GridLabels, Handout, Paper, Worksheet, WorksheetPages};
use crate::export::tests::{budget, printed_text, without_spaces};
use crate::figure::{Figure, Geometry, Ink, Spot};
use crate::games::{EXAMPLES, REGISTRY, Scripts, parse, parse_with};
use crate::play::{Question, Topic};
use crate::text::{Lang, Msg, msg};

/// In points: about three and a half millimetres, in which a pencil can still cross a square out.
const SMALLEST_SQUARE: f32 = 10.0;

/// The default choices, with nothing on the sheet yet.
fn empty(lang: Lang) -> Worksheet {
    Worksheet {
        topics: Vec::new(),
        positions: Vec::new(),
        grids: Vec::new(),
        questions: vec![Question::Outcome, Question::Move],
        level: 1,
        count: 8,
        variants: 1,
        seed: 3,
        title: String::new(),
        paper: Paper::A4,
        lang,
    }
}

fn of_positions(texts: &[&str], question: Question) -> Worksheet {
    Worksheet {
        positions: texts.iter().map(|text| parse(text).unwrap()).collect(),
        questions: vec![question],
        ..empty(Lang::En)
    }
}

fn of_grid(game: &str, largest: &str, labels: GridLabels) -> WorksheetPages {
    let worksheet = Worksheet {
        grids: vec![Grid::read(game, largest, labels, &Scripts::default()).unwrap()],
        ..empty(Lang::En)
    };
    worksheet.pages(&budget()).unwrap()
}

/// How often the pages say `text`.
fn times_said(pages: &[Figure], text: &Msg, lang: Lang) -> usize {
    let printed = printed_text(pages, lang);
    printed.matches(&without_spaces(&text.say(lang))).count()
}

/// How many shapes on the pages are just this text.
fn count_labels(pages: &[Figure], label: &str) -> usize {
    let is_label = |geometry: &&Geometry| match geometry {
        Geometry::Text { text, .. } => text.say(Lang::En) == label,
        _ => false,
    };
    let shapes = pages.iter().flat_map(|page| &page.shapes);
    shapes.map(|shape| &shape.geometry).filter(is_label).count()
}

fn check_eight_fit(topics: Vec<Topic>, name: &str) {
    let mut worksheet = Worksheet {
        topics,
        ..empty(Lang::En)
    };
    let tasks = worksheet.drawn_tasks(0, &budget()).unwrap();
    let tasks: Vec<&Task> = tasks.iter().collect();
    assert_eq!(tasks.len(), 8);
    for lang in Lang::ALL {
        for paper in [Paper::A4, Paper::Letter] {
            worksheet.lang = lang;
            worksheet.paper = paper;
            let pages = worksheet.sheet_pages(0, &tasks);
            let case = format!("{name}, {lang:?}, {paper:?}");
            assert_eq!(pages.len(), 2, "{case}");

            let printed = printed_text(&pages, lang);
            for task in &tasks {
                let notation = without_spaces(&task.notation());
                assert!(printed.contains(&notation), "{case}: {notation}");
            }
            let shapes = pages.iter().flat_map(|page| &page.shapes);
            let ruled = shapes.filter(|shape| shape.stroke == Some((RULING_WIDTH, Ink::Shine)));
            assert!(ruled.count() >= 2 * tasks.len(), "{case}");
            for area in pages.iter().flat_map(|page| &page.areas) {
                if matches!(area.mark.spot, Spot::Cell(..)) {
                    assert!(area.rect.size().max_elem() >= SMALLEST_SQUARE, "{case}");
                }
            }
        }
    }
}

#[test]
fn eight_exercises_of_any_game_fit_two_pages() {
    for game in REGISTRY {
        check_eight_fit(vec![Topic::of(game)], game.id);
    }
}

#[test]
fn eight_different_games_fit_two_pages() {
    for (first, game) in REGISTRY.iter().enumerate().step_by(2) {
        let games = REGISTRY.iter().cycle().skip(first).take(8);
        let name = format!("from {}", game.id);
        check_eight_fit(games.map(|game| Topic::of(game)).collect(), &name);
    }
}

#[test]
fn each_rule_is_stated_once_and_a_sum_states_those_of_its_parts() {
    let texts = ["nim 1 2", "kayles 4", "misere nim 3 3", "nim 2 + grundy 5"];
    for lang in Lang::ALL {
        let worksheet = Worksheet {
            lang,
            ..of_positions(&texts, Question::Outcome)
        };
        let sheets = worksheet.pages(&budget()).unwrap().sheets;
        for rule in [
            msg!("rule-nim"),
            msg!("rule-kayles"),
            msg!("rule-grundy"),
            msg!("rule-sum"),
            msg!("rule-normal"),
            msg!("rule-misere"),
        ] {
            assert_eq!(times_said(&sheets, &rule, lang), 1, "{rule:?}");
        }
        let reference = msg!("paper-rule-above", numbers = 1);
        assert_eq!(times_said(&sheets, &reference, lang), 2);
    }
}

#[test]
fn a_lost_position_is_asked_about_in_the_words_of_a_won_one() {
    let worksheet = of_positions(&["nim 2 2", "nim 2 3"], Question::Move);
    let pages = worksheet.pages(&budget()).unwrap();
    assert_eq!(
        times_said(&pages.sheets, &msg!("paper-ask-how"), Lang::En),
        2
    );
    for answer in [msg!("predict-p"), msg!("predict-n")] {
        assert_eq!(times_said(&pages.sheets, &answer, Lang::En), 0);
        assert!(times_said(&pages.keys, &answer, Lang::En) >= 2);
    }
}

#[test]
fn a_position_without_a_value_is_asked_for_its_outcome() {
    let worksheet = of_positions(&["misere nim 2 2", "nim 2 3"], Question::Value);
    let sheets = worksheet.pages(&budget()).unwrap().sheets;
    assert_eq!(times_said(&sheets, &msg!("ask-outcome"), Lang::En), 1);
    assert_eq!(times_said(&sheets, &msg!("ask-value"), Lang::En), 1);
}

#[test]
fn the_key_lists_the_answers_before_it_works_them_out() {
    let worksheet = of_positions(&["nim 2 2", "nim 2 3"], Question::Outcome);
    let key = printed_text(&worksheet.pages(&budget()).unwrap().keys, Lang::En);
    let list = "Answers 1. The second player wins 2. The first player wins Worked answers 1. Nim";
    assert!(key.contains(&without_spaces(list)), "{key}");
}

#[test]
fn own_tasks_leave_the_drawn_exercises_as_they_were() {
    let drawn = Worksheet {
        topics: vec![Topic::of(REGISTRY[0])],
        ..empty(Lang::En)
    };
    let mixed = Worksheet {
        positions: vec![parse("nim 1 2").unwrap()],
        ..drawn.clone()
    };
    assert_eq!(drawn.exercises(0, &budget()), mixed.exercises(0, &budget()));
}

#[test]
fn an_own_rule_is_stated_by_its_comment_or_else_by_its_script() {
    let script = "fn moves(n) { if n > 0 { leave(n - 1); } }";
    let commented = format!("// Take one\n// stone.\n{script}");
    for (text, stated, left_out) in [
        (script, script, "Take one stone."),
        (commented.as_str(), "Take one stone.", script),
    ] {
        let scripts = Scripts::carried([("one".to_owned(), text.to_owned())].into());
        let positions =
            ["rule(one) 3", "rule(one) 4"].map(|text| parse_with(text, &scripts).unwrap());
        let worksheet = Worksheet {
            positions: positions.into(),
            ..empty(Lang::En)
        };
        let sheets = worksheet.pages(&budget()).unwrap().sheets;
        assert_eq!(times_said(&sheets, &Msg::Raw(stated.into()), Lang::En), 1);
        assert_eq!(times_said(&sheets, &Msg::Raw(left_out.into()), Lang::En), 0);
    }
}

/// Eight exercises: four of the first game, and four of a script.
fn with_script(script: &str) -> Vec<Figure> {
    let scripts = Scripts::carried([("own".to_owned(), script.to_owned())].into());
    let own = Topic::read("rule(own)", &scripts).unwrap();
    let worksheet = Worksheet {
        topics: vec![Topic::of(REGISTRY[0]), own],
        ..empty(Lang::En)
    };
    worksheet.pages(&budget()).expect(script).sheets
}

#[test]
fn an_example_script_is_stated_in_words() {
    for (name, script) in EXAMPLES {
        let printed = printed_text(&with_script(script), Lang::En);
        assert!(!printed.contains("fnmoves"), "{name}");
    }
}

#[test]
fn a_rule_with_only_final_moves_or_no_choice_still_has_exercises() {
    assert!(!with_script("fn moves(n) { if n > 0 { leave(n - 1); } }").is_empty());
    assert!(!with_script("fn moves(n) { for left in 0..n { leave(left); } }").is_empty());
}

#[test]
fn a_printed_script_leaves_eight_exercises_on_two_pages() {
    let steps = (1..=7).map(|k| format!("    if n >= {k} {{ leave(n - {k}); }}\n"));
    let script = format!("fn moves(n) {{\n{}}}", String::from_iter(steps));
    let sheets = with_script(&script);
    assert!(printed_text(&sheets, Lang::En).contains("fnmoves"));
    assert_eq!(sheets.len(), 2);
}

#[test]
fn pale_squares_have_an_outline_that_survives_a_photocopier() {
    let worksheet = of_positions(&["wythoff 3 5", "cram 2x3"], Question::Outcome);
    let sheets = worksheet.pages(&budget()).unwrap().sheets;
    let shapes = sheets[0].shapes.iter();
    let pale = Vec::from_iter(shapes.filter(|shape| shape.fill == Some(Ink::Wash)));
    assert!(!pale.is_empty());
    for shape in pale {
        assert!(matches!(shape.stroke, Some((_, Ink::Muted))));
    }
}

#[test]
fn every_page_names_its_variant() {
    let worksheet = Worksheet {
        topics: vec![Topic::of(REGISTRY[0])],
        variants: 2,
        ..empty(Lang::En)
    };
    let sheets = worksheet.pages(&budget()).unwrap().sheets;
    let title = Msg::Raw("2 / 2".to_owned());
    let footer = msg!("sheet-variant", title, letter = 'B');
    assert_eq!(times_said(&sheets[3..], &footer, Lang::En), 1);
}

#[test]
fn only_a_comment_at_the_top_is_a_leading_one() {
    for (script, comment) in [
        ("\r\n/// A\r\n// b\r\n\r\n// c\r\nfn f() {}", Some("A b")),
        ("/* A\n * b */ fn f() {}", Some("A b")),
        ("//\nfn f() {}", None),
        ("fn f() {} // A", None),
    ] {
        assert_eq!(leading_comment(script).as_deref(), comment);
    }
}

#[test]
fn a_grid_is_blank_on_the_sheet_and_filled_in_the_key() {
    let pages = of_grid("wythoff _ _", "5", GridLabels::Outcomes);
    assert_eq!(count_labels(&pages.sheets, "P"), 0);
    assert_eq!(count_labels(&pages.sheets, "N"), 0);
    assert_eq!(count_labels(&pages.keys, "P"), 5);
    assert_eq!(count_labels(&pages.keys, "N"), 31);
}

#[test]
fn the_largest_grid_and_strip_keep_their_cells_and_fit_a_page() {
    for (game, largest, count) in [("wythoff _ _", "15", 256), ("kayles _", "100", 101)] {
        let pages = of_grid(game, largest, GridLabels::Values);
        assert_eq!(pages.sheets.len(), 1, "{game}");
        let page = &pages.sheets[0];
        assert_eq!(page.areas.len(), count);
        for area in &page.areas {
            assert!((area.rect.width() - CELL).abs() < 0.01);
            assert!(page.bounds().contains_rect(area.rect));
        }
    }
}

#[test]
fn a_grid_past_its_limit_is_refused() {
    for (game, largest) in [
        ("wythoff", "16"),
        ("nim", "101"),
        ("nim", "0"),
        ("nim", "x"),
    ] {
        assert!(Grid::read(game, largest, GridLabels::Outcomes, &Scripts::default()).is_err());
    }
}

#[test]
fn a_page_is_drawn_in_pixels_at_the_height_that_is_asked_for() {
    let pages = of_grid("nim _", "5", GridLabels::Outcomes);
    let raster = pages.raster(Handout::Key, 0, 200).unwrap();
    assert_eq!(raster.size, [141, 200]);
    assert_eq!(raster.rgba.len(), 141 * 200 * 4);
    assert!(pages.raster(Handout::Key, 1, 200).is_none());
}
