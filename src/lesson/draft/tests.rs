//! The editor's form covers the format, what it adds is sound, and what it leaves is kept.

use std::collections::BTreeSet;

use super::schema::{self, Contents, Field, Shape, StepForm};
use super::{Draft, Example, Review, Soundness, step_path, text_for_pupils, texts};
use crate::files::ron_tree::{RonPath, RonValue};
use crate::games::parse;
use crate::lesson::read::read;
use crate::lesson::{Kind, Lesson, StepOutline, course, read_sound};
use crate::scene::Aid;
use crate::text::{Lang, Msg};

const COMMENTED: &str = r#"// A class
Lesson(format: 1, id: "a", title: "A", steps: [
    // one
    Read(id: "1", text: "x" /* inside */, notes: "Mine"),
    /* two */ Choice(id: "2", text: "y", options: [(text: "b"), (text: "a", right: true)]) // end
])
"#;

fn form(name: &str) -> &'static StepForm {
    let mut forms = schema::step_forms().iter();
    forms.find(|form| form.name == name).unwrap()
}

fn wythoff_draft() -> Draft {
    let mut draft = Draft::new(Lang::En).unwrap();
    let cover = RonPath::default().field("cover");
    draft.set_position(&cover, &parse("wythoff 4 6").unwrap());
    draft
}

fn reviewed(draft: &Draft) -> Review {
    let mut review = Review::default();
    review.follow(draft.tree());
    while review.is_busy() {
        std::thread::yield_now();
        review.follow(draft.tree());
    }
    review
}

fn sound(draft: &Draft) -> Lesson {
    let review = reviewed(draft);
    match review.soundness() {
        Soundness::Sound(lesson) => (*lesson).clone(),
        _ => panic!("{:#?}\n{}", Vec::from_iter(review.faults()), draft.tree()),
    }
}

/// The names that the reader lists when it meets one that it does not know.
fn known_names(draft: &Draft) -> BTreeSet<String> {
    let faults = read(&draft.tree().to_string()).faults;
    for fault in &faults {
        if let Msg::Joined(sentences) = &fault.cause
            && fault.cause.say(Lang::En).contains("Zzzz")
            && let Some(Msg::Key("ron-known", arguments)) = sentences.last()
            && let Msg::List(names) = &arguments[0].1
        {
            return names.iter().map(|name| name.say(Lang::En)).collect();
        }
    }
    panic!("nothing was unknown: {faults:#?}\n{}", draft.tree());
}

/// Gives each field a value in turn, and compares every struct and enum in it with the reader's.
fn compare_fields(draft: &mut Draft, path: &RonPath, fields: &[Field], unlisted: &[&str]) {
    draft.change(|tree| tree.set(&path.field("Zzzz"), RonValue::word("true")));
    let mut known = known_names(draft);
    draft.undo();
    known.retain(|name| !unlisted.contains(&name.as_str()));
    let offered: BTreeSet<_> = fields.iter().map(|field| field.name.to_owned()).collect();
    assert_eq!(offered, known, "{path:?}");

    for field in fields {
        compare_shape(draft, &path.field(field.name), &field.shape);
    }
}

fn compare_shape(draft: &mut Draft, path: &RonPath, shape: &Shape) {
    let before = draft.now.clone();
    let example = Example::of(draft, Lang::En);
    if *path == path.parent().field("figure") {
        draft.change(|tree| tree.remove(&path.parent().field("position")));
    }
    match shape {
        Shape::OneOf(variants) | Shape::SomeOf { variants, .. } => {
            let unknown = match shape {
                Shape::OneOf(_) => RonValue::word("Zzzz"),
                _ => RonValue::list([RonValue::word("Zzzz")]),
            };
            draft.change(|tree| tree.set(path, unknown));
            let names = variants.list().into_iter().map(|variant| variant.name);
            let offered = names.filter(|&name| name != "None").map(str::to_owned);
            assert_eq!(BTreeSet::from_iter(offered), known_names(draft), "{path:?}");
            for variant in variants.list() {
                if !matches!(variant.contents, Contents::Nothing) {
                    draft.change(|tree| tree.set(path, example.variant(&variant)));
                    let faults = format!("{:?}", read(&draft.tree().to_string()).faults);
                    assert!(!faults.contains("ron-wrong-kind"), "{}", draft.tree());
                }
            }
        }
        // A claim's parts are read by serde, which lists no fields.
        Shape::Record(fields) if fields[0].name == "of" => {
            for field in fields {
                compare_shape(draft, &path.field(field.name), &field.shape);
            }
        }
        Shape::Record(fields) => compare_fields(draft, path, fields, &[]),
        Shape::List(list) => {
            draft.change(|tree| tree.insert(path, 0, example.item(list, 0)));
            compare_shape(draft, &path.item(0), &list.item);
        }
        _ => {}
    }
    draft.now = before;
}

#[test]
fn the_form_has_every_field_and_choice_that_the_reader_knows() {
    let mut draft = wythoff_draft();
    draft.add_step(form("Predict"), Lang::En);
    let fields = schema::lesson_fields();
    compare_fields(
        &mut draft,
        &RonPath::default(),
        &fields,
        &["format", "steps"],
    );

    draft.change(|tree| tree.set_name(&step_path(0), "Zzzz"));
    let kinds = schema::step_forms().iter().map(|form| form.name.to_owned());
    assert_eq!(BTreeSet::from_iter(kinds), known_names(&draft));

    for form in schema::step_forms() {
        let mut draft = wythoff_draft();
        draft.change(|tree| {
            tree.set(
                &RonPath::default().field("format"),
                RonValue::number(crate::lesson::read::LATEST_VERSION),
            )
        });
        draft.add_step(form, Lang::En);
        // The reader looks for this field to tell the two forms of `Sort` apart.
        let mut unlisted = vec!["positions"];
        unlisted.retain(|name| form.field(name).is_none());
        compare_fields(&mut draft, &step_path(0), &form.fields, &unlisted);
    }
}

#[test]
fn a_new_step_is_sound_unless_it_needs_an_answer_from_the_teacher() {
    for lang in Lang::ALL {
        let mut faulty = Vec::new();
        for form in schema::step_forms() {
            let mut draft = wythoff_draft();
            draft.add_step(form, lang);
            if !matches!(reviewed(&draft).soundness(), Soundness::Sound(_)) {
                faulty.push(form.name);
            }
        }
        assert_eq!(faulty, ["Choice", "Sort", "Guess", "Defend"]);
    }
}

#[test]
fn a_new_question_gives_no_theory_away() {
    let mut draft = wythoff_draft();
    draft.add_step(form("Predict"), Lang::En);
    let mut attempt = reviewed(&draft)
        .attempt(draft.steps().next().unwrap())
        .unwrap();
    while attempt.tick(0.0) {}
    attempt.state.as_dyn_mut().show_answer(&mut attempt.shared);
    let only_the_verdict = [Aid::Verdict].into_iter().collect();
    assert_eq!(attempt.aids(), only_the_verdict);
    assert_eq!(attempt.shared.feedback.unwrap().lines.len(), 1);
}

#[test]
fn every_built_in_lesson_is_opened_as_it_is_and_can_be_copied() {
    for lesson in course() {
        let opened = Draft::open(&lesson.text, None).unwrap();
        assert_eq!(opened.tree().to_string(), &*lesson.text);
        let copy = read_sound(&Draft::copy_of(lesson).unwrap().tree().to_string()).unwrap();
        assert_ne!(copy.id, lesson.id);
        assert_eq!(copy.steps.len(), lesson.steps.len());
    }
}

#[test]
fn mending_a_word_changes_nothing_else() {
    let mut draft = Draft::open(COMMENTED, None).unwrap();
    let path = step_path(1).field("text");
    for typed in ["w", "wh", "why"] {
        draft.type_in(&path, |tree| texts::write(tree, &path, Lang::En, typed));
    }
    let text = draft.tree().to_string();
    for line in COMMENTED
        .lines()
        .take(4)
        .chain(["/* two */", "// end", "\"why\""])
    {
        assert!(text.contains(line), "{line} in {text}");
    }
    assert!(draft.is_unsaved());
    draft.undo();
    assert_eq!(draft.tree().to_string(), COMMENTED);
    assert!(!draft.is_unsaved());
    draft.redo();
    let restored = Draft::restore(draft.kept(Lang::En).unwrap()).unwrap();
    assert_eq!(restored.tree().to_string(), text);
}

#[test]
fn steps_are_moved_copied_and_hidden_with_their_comments() {
    let mut draft = Draft::open(COMMENTED, None).unwrap();
    draft.move_step(1, 0);
    draft.duplicate_step(1);
    draft.change(|tree| tree.set(&step_path(1).field("hidden"), RonValue::word("true")));
    let lesson = sound(&draft);
    assert_eq!(lesson.steps.len(), 2);
    assert_eq!(lesson.steps[0].id, "2");
    for comment in [
        "// A class",
        "// one",
        "/* two */",
        "/* inside */",
        "// end",
    ] {
        assert!(lesson.text.contains(comment), "{comment}");
    }
    // Hiding needs a format in which options are shuffled unless the step says otherwise.
    assert!(lesson.text.contains("format: 5") && lesson.text.contains("ordered: true"));

    let handed_out = text_for_pupils(&lesson);
    assert!(!handed_out.contains("Mine") && !handed_out.contains("hidden"));
    assert_eq!(read_sound(&handed_out).unwrap().steps.len(), 2);
}

#[test]
fn words_come_back_as_they_were_typed_in_each_language() {
    let english = "A \"quoted\" $\\varphi$\n\n- one\n  - inner \"#";
    let chinese = "两堆 $\\text{a}$";
    let mut draft = Draft::open(COMMENTED, None).unwrap();
    let path = step_path(0).field("text");
    draft.change(|tree| texts::write(tree, &path, Lang::En, english));
    draft.change(|tree| texts::write(tree, &path, Lang::Zh, chinese));
    let text = sound(&draft).steps[0].text.clone();
    assert_eq!(Lang::ALL.map(|lang| text.say(lang)), [english, chinese]);

    draft.change(|tree| texts::write(tree, &path, Lang::En, " "));
    assert_eq!(sound(&draft).steps[0].text.say(Lang::En), chinese);
}

#[test]
fn a_fault_is_found_at_its_field_and_spares_the_other_steps() {
    let mut draft = wythoff_draft();
    draft.add_step(form("Read"), Lang::En);
    draft.add_step(form("Move"), Lang::En);
    let position = step_path(1).field("position");
    for wrong in ["wythoff 3 5", "wythof 3"] {
        draft.change(|tree| tree.set(&position, RonValue::quoted(wrong)));
        let review = reviewed(&draft);
        let paths: Vec<_> = review.faults().map(|fault| &fault.path).collect();
        assert_eq!(paths, [&position]);
        assert!(review.step(draft.steps().next().unwrap()).is_some());
    }
}

#[test]
fn a_step_keeps_its_words_and_board_in_another_kind() {
    let mut draft = wythoff_draft();
    let drawing = parse("graph(a>b b>c) a").unwrap();
    draft
        .add_outline(&StepOutline::of_board(&drawing, None), Lang::Zh)
        .unwrap();
    let before = sound(&draft).steps[0].clone();
    for name in ["Predict", "Number", "Read"] {
        draft.change_kind(&step_path(0), form(name), Lang::Zh);
        let step = sound(&draft).steps[0].clone();
        assert_eq!(
            (&step.text, &step.position),
            (&before.text, &before.position)
        );
        assert_eq!(
            step.afterwards.is_none(),
            matches!(step.kind, Kind::Read(_))
        );
    }
}

#[test]
fn a_step_that_is_hidden_or_deleted_takes_no_fault_along_and_gives_no_theory_away() {
    let steps = r#"Predict(id: "1", text: "?", position: "wythoff 1 2"),
        Move(id: "2", text: "!", position: "wythoff 3 5", reveal: true, hints: 3),
        Read(id: "3", text: "End")"#;
    let text = format!(r#"Lesson(format: 1, id: "a", title: "A", steps: [{steps}])"#);
    let mut hidden = Draft::open(&text, None).unwrap();
    hidden.change(|tree| tree.set(&step_path(1).field("hidden"), RonValue::word("true")));
    let mut deleted = Draft::open(&text, None).unwrap();
    deleted.delete_step(1);
    let handed_out = read_sound(&text_for_pupils(&sound(&hidden))).unwrap();
    for lesson in [sound(&hidden), sound(&deleted), handed_out] {
        assert_eq!(
            Vec::from_iter(lesson.steps.iter().map(|step| step.reveal)),
            [false, true]
        );
    }
}

#[test]
fn deleting_the_last_step_makes_the_engine_tell_no_more() {
    let text = r#"Lesson(format: 3, id: "a", title: "A", tell: Nothing, steps: [
        Read(id: "1", text: "Start"), Read(id: "2", text: "End", reveal: true),
    ])"#;
    let mut draft = Draft::open(text, None).unwrap();
    draft.delete_step(1);
    assert!(draft.tree().to_string().contains("tell: Nothing"));
}

#[test]
fn a_file_keeps_its_line_endings_and_a_copy_beside_it_gets_another_id() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["a.ron", "b.ron"].map(|name| folder.path().join(name));
    let text = COMMENTED.replace('\n', "\r\n");
    let mut draft = Draft::open(&text, None).unwrap();
    draft.save(&first).unwrap();
    draft.save(&first).unwrap();
    assert_eq!(std::fs::read_to_string(&first).unwrap(), text);
    assert!(draft.save(folder.path()).is_err());
    assert_eq!(sound(&draft).id, "a");
    draft.save(&second).unwrap();
    assert_ne!(sound(&draft).id, "a");
}

#[test]
fn a_true_pattern_needs_no_list_of_quantities() {
    let step = r#"Guess(id: "1", text: "?", game: "wythoff _ _", to: 8,
        answer: [(of: Smallest, is: Equals(Golden(Difference)))])"#;
    let text = format!(r#"Lesson(format: 4, id: "a", title: "A", steps: [{step}])"#);
    assert_eq!(sound(&Draft::open(&text, None).unwrap()).steps.len(), 1);
}

#[test]
fn a_script_on_a_list_raises_the_format() {
    let mut draft = wythoff_draft();
    let rules = RonValue::map([("r", RonValue::quoted("fn list_moves(h) {}"))]);
    draft.change(|tree| tree.set(&RonPath::default().field("rules"), rules));
    assert!(draft.tree().to_string().contains("format: 6"));
}

#[test]
fn a_game_that_the_first_release_lacks_raises_the_format() {
    let text = r#"Lesson(format: 1, id: "a", title: "A", steps: [
        Predict(id: "b", text: "Be nimble.", position: "nim 3"),
    ])"#;
    let mut draft = Draft::open(text, None).unwrap();
    let path = RonPath::default().field("steps").item(0).field("position");
    for (position, format) in [("nim 4", "format: 1"), ("Nimble 1 3", "format: 2")] {
        draft.change(|tree| tree.set(&path, RonValue::quoted(position)));
        assert!(draft.tree().to_string().contains(format));
    }
}
