//! A tree prints as it was read, and an edit changes only what it is about.

use super::{RonPath, RonTree, RonValue};

const AWKWARD: &str = r####"#![enable(implicit_some)] // top
A /* name */ ( // first
    text : r##"a "# ) , // b"## , mark: '"', escaped: "\"]\\", bytes: b"(",
    // over the list
    list: [1, -2.5e+3 /* in /* nested */ */ , Some ( B(x: 1) ) // last
    ],
    map: {"k": None, r"j": ()}, r#type: true
) // end"####;

fn field(name: &str) -> RonPath {
    RonPath::default().field(name)
}

fn edited(text: &str, edit: impl FnOnce(&mut RonTree)) -> String {
    let mut tree = RonTree::parse(text).unwrap();
    edit(&mut tree);
    let printed = tree.to_string();
    assert!(RonTree::parse(&printed).is_ok(), "{printed}");
    printed
}

#[test]
fn a_text_prints_as_it_was_read() {
    assert_eq!(edited(AWKWARD, |_| {}), AWKWARD);
    let tree = RonTree::parse(AWKWARD).unwrap();
    let root = tree.root();
    assert_eq!(root.name(), "A");
    assert_eq!(root.field("escaped").unwrap().string().unwrap(), "\"]\\");
    assert_eq!(root.get(&field("list").item(2)).unwrap().name(), "B");
    assert!(root.get(&field("map").item(0)).is_none());
    assert!(root.has_flag("type"));
    assert!(RonTree::parse("A(b: [1)").is_err());
}

#[test]
fn an_accent_is_part_of_its_name() {
    let text = "A(te\u{301}xt: Re\u{301}ad)";
    assert_eq!(edited(text, |_| {}), text);
}

#[test]
fn a_byte_leads_to_its_value() {
    let tree = RonTree::parse(AWKWARD).unwrap();
    let path_of = |text: &str| tree.path_at(AWKWARD.find(text).unwrap());
    assert_eq!(path_of("A /*"), RonPath::default());
    assert_eq!(path_of("escaped"), field("escaped"));
    assert_eq!(path_of("[1,"), field("list"));
    assert_eq!(path_of("x: 1"), field("list").item(2).field("x"));
    assert_eq!(path_of("r\"j\""), field("map").item(1));
}

#[test]
fn comments_move_with_their_entries() {
    let text = "[\n  // one\n  1, // after one\n  2 // after two\n]";
    let moved = edited(text, |tree| tree.move_to(&RonPath::default().item(0), 1));
    assert_eq!(
        moved,
        "[\n  2, // after two\n  // one\n  1, // after one\n]"
    );
    let moved = edited("[1, 2 // two\n]", |tree| {
        tree.move_to(&RonPath::default().item(1), 0);
    });
    assert_eq!(moved, "[2, // two\n 1,\n]");
}

#[test]
fn new_entries_are_spaced_as_their_siblings_are() {
    let add = |tree: &mut RonTree| tree.set(&field("c"), RonValue::number(3_u32));
    assert_eq!(edited("(a: 1, b: 2)", add), "(a: 1, b: 2, c: 3)");
    assert_eq!(edited("(\n\ta: 1\n)", add), "(\n\ta: 1,\n\tc: 3,\n)");
    let remove = |tree: &mut RonTree| tree.remove(&field("a"));
    assert_eq!(edited("(a: 1, b: 2)", remove), "(b: 2)");

    let long = "x".repeat(60);
    let broken = edited("(a: 1)", |tree| {
        tree.insert(&field("b"), 0, RonValue::quoted(&long));
        tree.insert(&field("b"), 9, RonValue::quoted(&long));
    });
    let items = format!("        \"{long}\",\n").repeat(2);
    assert_eq!(broken, format!("(\n    a: 1,\n    b: [\n{items}    ],\n)"));
}

#[test]
fn any_string_comes_back_as_it_was_given() {
    let mut random = fastrand::Rng::with_seed(3);
    let alphabet = ['"', '#', '\\', 'r', '\n', '\r', '\0', '/', '*', '皇', ')'];
    for _ in 0..500 {
        let length = random.usize(..8);
        let text: String = (0..length)
            .filter_map(|_| random.choice(alphabet))
            .collect();
        let printed = edited("(a: (b: 1))", |tree| {
            tree.set_key(&field("a").item(0), &text);
            tree.set(&field("a").item(0), RonValue::quoted(&text));
        });
        let tree = RonTree::parse(&printed).unwrap();
        let map = tree.root().field("a").unwrap();
        assert_eq!(map.keys().next(), Some(text.as_str()));
        assert_eq!(map.items().next().unwrap().string(), Some(text));
    }
}

#[test]
fn no_run_of_edits_spoils_the_syntax() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..200 {
        let mut tree = RonTree::parse(AWKWARD).unwrap();
        for _ in 0..12 {
            let text = tree.to_string();
            let mut path = tree.path_at(random.usize(..text.len()));
            if random.bool() {
                path = path.field("x");
            }
            let values = [
                RonValue::quoted(&"two\nlines".repeat(random.usize(..3))),
                RonValue::tuple("T", [RonValue::word("true")]),
                RonValue::list([]),
            ];
            let value = random.choice(values).unwrap();
            match random.u8(..8) {
                0 | 1 => tree.set(&path, value),
                2 => tree.remove(&path),
                3 => tree.insert(&path, random.usize(..3), value),
                4 => tree.set_pair(&path, "a key", value),
                5 => tree.set_key(&path, "another key"),
                6 => tree.set_name(&path, "Name"),
                _ => tree.move_to(&path, random.usize(..3)),
            }
            let printed = tree.to_string();
            assert!(
                RonTree::parse(&printed).is_ok(),
                "{text}\nbecame\n{printed}"
            );
        }
    }
}
