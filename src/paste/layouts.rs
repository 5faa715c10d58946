//! The ways in which judges and blogs lay out one case on lines.

use crate::text::{Msg, msg};

#[derive(Clone, Copy)]
pub enum Subject {
    Heaps,
    Board,
    Graph,
    Tree,
}

type Lines<'a, 'b> = &'b [&'a str];
type Edge<'a> = [&'a str; 2];

pub struct Layout {
    pub subject: Subject,
    pub how: fn() -> Msg,
    /// Takes one case from the front of the lines, and gives what follows the game's name in the notation.
    pub take_case: fn(&mut Lines) -> Option<String>,
}

/// Those with the most counts come first, since counts seldom fit by chance.
pub const LAYOUTS: &[Layout] = &[
    Layout {
        subject: Subject::Graph,
        how: || msg!("paste-graph-tokens"),
        take_case: graph_with_three_counts,
    },
    Layout {
        subject: Subject::Graph,
        how: || msg!("paste-graph-then-tokens"),
        take_case: graph_then_tokens,
    },
    Layout {
        subject: Subject::Graph,
        how: || msg!("paste-graph-counted"),
        take_case: counted_graph,
    },
    Layout {
        subject: Subject::Tree,
        how: || msg!("paste-tree"),
        take_case: |lines| Some(picture(&tree(lines)?)),
    },
    Layout {
        subject: Subject::Graph,
        how: || msg!("paste-tree-arrows"),
        take_case: |lines| graph(&tree(lines)?, &[]),
    },
    Layout {
        subject: Subject::Tree,
        how: || msg!("paste-edges-counted"),
        take_case: counted_picture,
    },
    Layout {
        subject: Subject::Heaps,
        how: || msg!("paste-count-above"),
        take_case: count_above_heaps,
    },
    Layout {
        subject: Subject::Heaps,
        how: || msg!("paste-count-before"),
        take_case: count_before_heaps,
    },
    Layout {
        subject: Subject::Graph,
        how: || msg!("paste-arrows"),
        take_case: |lines| graph(&all_edges(lines)?, &[]),
    },
    Layout {
        subject: Subject::Tree,
        how: || msg!("paste-edges"),
        take_case: |lines| Some(picture(&all_edges(lines)?)),
    },
    Layout {
        subject: Subject::Heaps,
        how: || msg!("paste-lines"),
        take_case: |lines| Some(heaps(&numbers(lines)?)),
    },
];

fn words<'a>(line: &'a str, also_between: &str) -> Vec<&'a str> {
    let is_between =
        |c: char| c.is_whitespace() || ",，、;；()（）[]".contains(c) || also_between.contains(c);
    line.split(is_between)
        .filter(|word| !word.is_empty())
        .collect()
}

/// Takes a line of whole numbers.
fn numbers<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<&'a str>> {
    let numbers = words(lines.split_off_first()?, "");
    numbers
        .iter()
        .all(|number| number.chars().all(char::is_numeric))
        .then_some(numbers)
}

/// Takes a line of exactly `N` counts.
fn counts<const N: usize>(lines: &mut Lines) -> Option<[usize; N]> {
    let counts: Option<Vec<_>> = numbers(lines)?
        .iter()
        .map(|count| count.parse().ok())
        .collect();
    counts?.try_into().ok()
}

fn edges<'a>(lines: &mut Lines<'a, '_>, count: usize) -> Option<Vec<Edge<'a>>> {
    let is_name = |name: &&str| {
        name.chars()
            .all(|character| character.is_alphanumeric() || "_'".contains(character))
    };
    let edge = |line: &&'a str| {
        Edge::try_from(words(line, "->→"))
            .ok()
            .filter(|ends| ends.iter().all(is_name))
    };
    lines.split_off(..count)?.iter().map(edge).collect()
}

fn all_edges<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<Edge<'a>>> {
    edges(lines, lines.len())
}

/// Edges whose ends are numbered up to `vertices`.
fn numbered_edges<'a>(
    lines: &mut Lines<'a, '_>,
    vertices: usize,
    count: usize,
) -> Option<Vec<Edge<'a>>> {
    let is_vertex = |name: &&str| name.parse().is_ok_and(|vertex: usize| vertex <= vertices);
    edges(lines, count).filter(|edges| edges.iter().flatten().all(is_vertex))
}

/// `N`, then N - 1 edges.
fn tree<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<Edge<'a>>> {
    let [vertices] = counts(lines)?;
    numbered_edges(lines, vertices, vertices.checked_sub(1)?)
}

/// `N M`, then M edges.
fn counted_edges<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<Edge<'a>>> {
    let [vertices, count] = counts(lines)?;
    numbered_edges(lines, vertices, count)
}

fn counted_graph(lines: &mut Lines) -> Option<String> {
    graph(&counted_edges(lines)?, &[])
}

fn counted_picture(lines: &mut Lines) -> Option<String> {
    Some(picture(&counted_edges(lines)?))
}

/// `N M K`, then M edges, then K tokens.
fn graph_with_three_counts(lines: &mut Lines) -> Option<String> {
    let [vertices, count, tokens] = counts(lines)?;
    let edges = numbered_edges(lines, vertices, count)?;
    graph(
        &edges,
        &numbers(lines).filter(|found| found.len() == tokens)?,
    )
}

/// `N M`, then M edges, then `K` above or before K tokens.
fn graph_then_tokens(lines: &mut Lines) -> Option<String> {
    let edges = counted_edges(lines)?;
    let is_count_alone = words(lines.first()?, "").len() == 1;
    let tokens = if is_count_alone {
        counted_above(lines)
    } else {
        counted_before(lines)
    };
    graph(&edges, &tokens?)
}

fn counted_above<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<&'a str>> {
    let [count] = counts(lines)?;
    numbers(lines).filter(|found| found.len() == count)
}

fn counted_before<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<&'a str>> {
    let line = numbers(lines)?;
    let (count, rest) = line.split_first()?;
    (count.parse() == Ok(rest.len())).then(|| rest.to_vec())
}

/// Takes a last line that is only a 0, with which some judges end their input.
fn skip_final_zero(lines: &mut Lines) {
    if **lines == ["0"] {
        *lines = &[];
    }
}

fn count_above_heaps(lines: &mut Lines) -> Option<String> {
    let found = counted_above(lines)?;
    skip_final_zero(lines);
    Some(heaps(&found))
}

fn count_before_heaps(lines: &mut Lines) -> Option<String> {
    let found = counted_before(lines)?;
    skip_final_zero(lines);
    Some(heaps(&found))
}

fn heaps(numbers: &[&str]) -> String {
    format!(" {}", numbers.join(" "))
}

/// With no tokens given, one stands where the first arrow starts. A token's vertex may be on no arrow.
fn graph(edges: &[Edge], tokens: &[&str]) -> Option<String> {
    let tokens = if tokens.is_empty() {
        edges.first()?[0].to_owned()
    } else {
        tokens.join(" ")
    };
    let arrows: Vec<_> = edges.iter().map(|ends| ends.join(">")).collect();
    Some(format!("({} {tokens}) {tokens}", arrows.join(" ")))
}

fn picture(edges: &[Edge]) -> String {
    format!(
        "({})",
        edges
            .iter()
            .map(|ends| ends.join("-"))
            .collect::<Vec<_>>()
            .join(" ")
    )
}
