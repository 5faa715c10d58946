//! The geometry of game graphs, and the words that go with their cards.

use emath::{Pos2, Rect, vec2};
use fastrand::Rng;

use super::GameGraph;
use crate::figure::network::tests::{assert_legible, crosses, lines, random_graph, texts};
use crate::figure::{Figure, Geometry, Ink, Layer};
use crate::games::{REGISTRY, parse};
use crate::text::Lang;
use crate::work::{Budget, Limits};

/// Branching, folded, dense, mixed, drawn and cyclic graphs, all small enough for lanes.
const ROUTED: &[&str] = &[
    "nim 0",
    "nim 1 2 3",
    "nim 2 3 4",
    "nim 12",
    "bash(3) 21",
    "bash(2) 38",
    "kayles 6",
    "nim 2 + kayles 3",
    "fibonacci 8",
    "chomp 2x3",
    "cram 2x3",
    "hackenbush(0-1G 1-2G 1-3G 3-4G)",
    "graph(a>b b>a b>c c>c c>d d>a) a",
];
const LARGE: &[&str] = &["nim 3 4 5", "bash(3) 199", "staircase 2 2 2 1", "nim 30"];

fn graph_of(text: &str) -> Option<GameGraph> {
    let position = parse(text).unwrap();
    if !position.is_impartial() {
        return None;
    }
    GameGraph::of(&position, &Budget::new(Limits::default())).unwrap()
}

fn cards(graph: &GameGraph) -> Vec<Rect> {
    graph
        .unlabelled()
        .areas
        .iter()
        .map(|area| area.rect)
        .collect()
}

fn lines_on(figure: &Figure, layer: Layer) -> Vec<Vec<Pos2>> {
    let mut figure = figure.clone();
    figure.shapes.retain(|shape| shape.layer == layer);
    lines(&figure)
}

#[test]
fn nothing_covers_the_text_of_a_game_graph() {
    let mut random = Rng::with_seed(3);
    let mut samples: Vec<String> = ROUTED
        .iter()
        .chain(LARGE)
        .map(|&text| text.into())
        .collect();
    for game in REGISTRY {
        samples.push((game.exercise)(&mut random, 0));
    }
    for text in samples {
        let Some(graph) = graph_of(&text) else {
            continue;
        };
        let count = graph.positions.len();
        assert_legible(&graph.figure(count, true, None), &text);
        let pointed = random.usize(..count);
        assert_legible(&graph.figure(count / 2, false, Some(pointed)), &text);

        let cards = cards(&graph);
        for (node, card) in cards.iter().enumerate() {
            assert!(graph.unlabelled().bounds().contains_rect(*card), "{text}");
            assert!(
                !cards[..node].iter().any(|other| other.intersects(*card)),
                "{text}"
            );
        }
    }
}

#[test]
fn in_a_small_graph_each_arrow_joins_two_rims_and_passes_no_card() {
    let mut random = Rng::with_seed(4);
    let mut samples: Vec<String> = ROUTED.iter().map(|&text| text.into()).collect();
    samples.extend((0..40).map(|_| random_graph(&mut random)));
    for text in samples {
        let graph = graph_of(&text).unwrap();
        let cards = cards(&graph);
        let is_on_rim = |node: usize, point: Pos2| cards[node].distance_to_pos(point) < 0.02;
        for (node, options) in graph.options.iter().enumerate() {
            let figure = graph.figure(0, false, Some(node));
            let lit = lines_on(&figure, Layer::Track);
            assert_eq!(lit.len(), options.len(), "{text}");
            for line in &lit {
                assert!(is_on_rim(node, line[0]), "{text}");
                // The shrinking allows for the round corners.
                assert!(
                    !cards.iter().any(|card| crosses(line, card.shrink(0.08))),
                    "{text}"
                );
            }
            for &option in options {
                let has_head = figure.shapes.iter().any(|shape| {
                    shape.layer == Layer::Track
                        && matches!(shape.geometry, Geometry::Polygon(_))
                        && is_on_rim(option as usize, shape.anchor())
                });
                assert!(has_head, "{text}");
            }
        }
    }
}

#[test]
fn a_large_graph_has_two_points_to_a_move() {
    for text in LARGE {
        let graph = graph_of(text).unwrap();
        let moves: usize = graph.options.iter().map(Vec::len).sum();
        let points = lines_on(graph.unlabelled(), Layer::Ground).concat();
        assert_eq!(points.len(), 2 * moves, "{text}");
    }
}

#[test]
fn captions_can_be_read_without_zooming() {
    const LEAST_POINTS: f32 = 10.0;
    for text in ["nim 1 2 3", "nim 3 4 5", "bash(3) 21", "bash(2) 38"] {
        let graph = graph_of(text).unwrap();
        let figure = graph.unlabelled();
        let scale = (vec2(640.0, 420.0) / figure.size).min_elem();
        for shape in &figure.shapes {
            if let Geometry::Text { size, .. } = shape.geometry {
                assert!(size * scale >= LEAST_POINTS, "{text}: {}", size * scale);
            }
        }
    }
}

#[test]
fn pointing_fades_every_card_but_a_position_and_its_options() {
    let graph = graph_of("nim 3 4 5").unwrap();
    for (node, options) in graph.options.iter().enumerate() {
        let mut figure = graph.figure(0, false, Some(node));
        figure.shapes.retain(|shape| shape.opacity >= 1.0);
        assert_eq!(texts(&figure).len(), 1 + options.len());
    }
}

#[test]
fn a_card_holds_bare_numbers_or_a_picture() {
    for (text, caption) in [
        ("nim 1 2 3", "1 2 3"),
        ("wythoff 2 3", "2 3"),
        ("nim 1 2 + kayles 3", "1 2 + 3"),
        ("fibonacci 6 max 2", "6 (≤2)"),
    ] {
        assert_eq!(texts(graph_of(text).unwrap().unlabelled())[0], caption);
    }
    for text in ["chomp 2x3", "cram 2x3", "hackenbush(0-1G 1-2G 1-3G)"] {
        assert!(
            texts(graph_of(text).unwrap().unlabelled()).is_empty(),
            "{text}"
        );
    }
}

#[test]
fn a_reason_points_at_a_board_and_does_not_quote_it() {
    let graph = graph_of("cram 2x3").unwrap();
    for known in 1..=graph.positions.len() {
        let reason = graph.reason(known, false).say(Lang::En);
        assert!(reason.starts_with("The shaded position"), "{reason}");
        let shapes = graph.figure(known, false, None).shapes;
        let is_shaded = shapes.iter().any(|shape| shape.fill == Some(Ink::LookSoft));
        let is_ringed = shapes.iter().any(|shape| shape.layer == Layer::Glow);
        assert!(is_shaded, "{reason}");
        assert_eq!(is_ringed, reason.contains("ringed"), "{reason}");
    }
}
