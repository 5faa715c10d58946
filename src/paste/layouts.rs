//! The ways in which judges and blogs lay out one case on lines.
//!
//! A function that takes lines gives `None` if they do not fit. It may have taken some by then, so
//! the whole layout is given up.

use crate::text::{Msg, msg};

/// What may stand between words, besides spaces.
const SEPARATORS: &str = ",，、;；()（）[]";
/// What may also stand between the ends of an edge.
const ARROW_SYMBOLS: &str = "->→";

/// What a case describes. That decides its game, if none is named.
#[derive(Clone, Copy)]
pub enum CaseSubject {
    Heaps,
    Board,
    Graph,
    /// A Hackenbush picture.
    Tree,
}

/// The lines that are still to be read.
type Lines<'a, 'b> = &'b [&'a str];
/// The names of an edge's two vertices.
type Ends<'a> = [&'a str; 2];

/// One way to lay out a case.
pub struct CaseLayout {
    pub subject: CaseSubject,
    /// The layout in words.
    pub how: fn() -> Msg,
    /// Takes one case from the front of the lines, and gives what follows the game's name in the
    /// notation.
    take_case: fn(&mut Lines) -> Option<String>,
}

impl CaseLayout {
    /// The notation of each case, starting with `head`. `None` unless the cases use up the lines.
    pub fn cases(&self, head: &str, mut lines: &[&str]) -> Option<Vec<String>> {
        let mut cases = Vec::new();
        while !lines.is_empty() {
            let body = (self.take_case)(&mut lines)?;
            cases.push(format!("{head}{body}"));
        }
        Some(cases)
    }
}

/// Those with the most counts come first, since counts seldom fit by chance.
pub const LAYOUTS: &[CaseLayout] = &[
    CaseLayout {
        subject: CaseSubject::Graph,
        how: || msg!("paste-graph-tokens"),
        take_case: graph_with_three_counts,
    },
    CaseLayout {
        subject: CaseSubject::Graph,
        how: || msg!("paste-graph-then-tokens"),
        take_case: graph_then_tokens,
    },
    CaseLayout {
        subject: CaseSubject::Graph,
        how: || msg!("paste-graph-counted"),
        take_case: |lines| graph_text(&take_counted_edges(lines)?, &[]),
    },
    CaseLayout {
        subject: CaseSubject::Tree,
        how: || msg!("paste-tree"),
        take_case: |lines| Some(picture_text(&take_tree(lines)?)),
    },
    CaseLayout {
        subject: CaseSubject::Graph,
        how: || msg!("paste-tree-arrows"),
        take_case: |lines| graph_text(&take_tree(lines)?, &[]),
    },
    CaseLayout {
        subject: CaseSubject::Tree,
        how: || msg!("paste-edges-counted"),
        take_case: |lines| Some(picture_text(&take_counted_edges(lines)?)),
    },
    CaseLayout {
        subject: CaseSubject::Heaps,
        how: || msg!("paste-count-above"),
        take_case: count_above_heaps,
    },
    CaseLayout {
        subject: CaseSubject::Heaps,
        how: || msg!("paste-count-before"),
        take_case: count_before_heaps,
    },
    CaseLayout {
        subject: CaseSubject::Graph,
        how: || msg!("paste-arrows"),
        take_case: |lines| graph_text(&take_all_edges(lines)?, &[]),
    },
    CaseLayout {
        subject: CaseSubject::Tree,
        how: || msg!("paste-edges"),
        take_case: |lines| Some(picture_text(&take_all_edges(lines)?)),
    },
    CaseLayout {
        subject: CaseSubject::Heaps,
        how: || msg!("paste-lines"),
        take_case: |lines| Some(heaps_text(&take_numbers(lines)?)),
    },
];

/// `N M K`, then M edges, then K tokens.
fn graph_with_three_counts(lines: &mut Lines) -> Option<String> {
    let [vertices, edge_count, token_count] = take_counts(lines)?;
    let edges = take_numbered_edges(lines, vertices, edge_count)?;
    let tokens = take_exactly(lines, token_count)?;
    graph_text(&edges, &tokens)
}

/// `N M`, then M edges, then `K` above or before K tokens.
fn graph_then_tokens(lines: &mut Lines) -> Option<String> {
    let edges = take_counted_edges(lines)?;
    let is_count_alone = words(lines.first()?, "").len() == 1;
    let tokens = if is_count_alone {
        take_counted_above(lines)?
    } else {
        take_counted_before(lines)?
    };
    graph_text(&edges, &tokens)
}

fn count_above_heaps(lines: &mut Lines) -> Option<String> {
    let heaps = take_counted_above(lines)?;
    skip_final_zero(lines);
    Some(heaps_text(&heaps))
}

fn count_before_heaps(lines: &mut Lines) -> Option<String> {
    let heaps = take_counted_before(lines)?;
    skip_final_zero(lines);
    Some(heaps_text(&heaps))
}

fn words<'a>(line: &'a str, more_separators: &str) -> Vec<&'a str> {
    let is_separator = |character: char| {
        character.is_whitespace()
            || SEPARATORS.contains(character)
            || more_separators.contains(character)
    };
    line.split(is_separator)
        .filter(|word| !word.is_empty())
        .collect()
}

/// Takes a line of whole numbers.
fn take_numbers<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<&'a str>> {
    let line = words(lines.split_off_first()?, "");
    let is_numeric = line.iter().all(|word| word.chars().all(char::is_numeric));
    is_numeric.then_some(line)
}

/// Takes a line of `count` whole numbers.
fn take_exactly<'a>(lines: &mut Lines<'a, '_>, count: usize) -> Option<Vec<&'a str>> {
    take_numbers(lines).filter(|numbers| numbers.len() == count)
}

/// Takes a line of exactly `N` counts.
fn take_counts<const N: usize>(lines: &mut Lines) -> Option<[usize; N]> {
    let mut counts: Vec<usize> = Vec::new();
    for number in take_numbers(lines)? {
        counts.push(number.parse().ok()?);
    }
    counts.try_into().ok()
}

/// Takes a line with just `K`, and a line of K numbers.
fn take_counted_above<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<&'a str>> {
    let [count] = take_counts(lines)?;
    take_exactly(lines, count)
}

/// Takes a line with `K` and then K numbers.
fn take_counted_before<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<&'a str>> {
    let line = take_numbers(lines)?;
    let (count, rest) = line.split_first()?;
    (count.parse() == Ok(rest.len())).then(|| rest.to_vec())
}

/// Takes a last line that is only a 0, with which some judges end their input.
fn skip_final_zero(lines: &mut Lines) {
    if **lines == ["0"] {
        *lines = &[];
    }
}

/// The edge that a line gives, as in `1 2` or `A -> B`.
fn edge_on(line: &str) -> Option<Ends<'_>> {
    let ends = Ends::try_from(words(line, ARROW_SYMBOLS)).ok()?;
    ends.into_iter().all(is_vertex_name).then_some(ends)
}

fn is_vertex_name(word: &str) -> bool {
    word.chars()
        .all(|character| character.is_alphanumeric() || matches!(character, '_' | '\''))
}

/// Takes `count` lines, each with an edge.
fn take_edges<'a>(lines: &mut Lines<'a, '_>, count: usize) -> Option<Vec<Ends<'a>>> {
    let taken = lines.split_off(..count)?;
    taken.iter().map(|&line| edge_on(line)).collect()
}

fn take_all_edges<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<Ends<'a>>> {
    take_edges(lines, lines.len())
}

/// Takes `count` edges whose ends are numbered up to `vertices`.
fn take_numbered_edges<'a>(
    lines: &mut Lines<'a, '_>,
    vertices: usize,
    count: usize,
) -> Option<Vec<Ends<'a>>> {
    let is_vertex = |name: &&str| name.parse().is_ok_and(|vertex: usize| vertex <= vertices);
    let edges = take_edges(lines, count)?;
    let are_numbered = edges.iter().flatten().all(is_vertex);
    are_numbered.then_some(edges)
}

/// Takes `N`, then N - 1 edges.
fn take_tree<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<Ends<'a>>> {
    let [vertices] = take_counts(lines)?;
    take_numbered_edges(lines, vertices, vertices.checked_sub(1)?)
}

/// Takes `N M`, then M edges.
fn take_counted_edges<'a>(lines: &mut Lines<'a, '_>) -> Option<Vec<Ends<'a>>> {
    let [vertices, count] = take_counts(lines)?;
    take_numbered_edges(lines, vertices, count)
}

fn heaps_text(numbers: &[&str]) -> String {
    format!(" {}", numbers.join(" "))
}

/// With no tokens given, one stands where the first arrow starts. A token's vertex may be on no
/// arrow, so the tokens are also listed among the arrows.
fn graph_text(edges: &[Ends], tokens: &[&str]) -> Option<String> {
    let tokens = if tokens.is_empty() {
        let [start, _] = *edges.first()?;
        start.to_owned()
    } else {
        tokens.join(" ")
    };
    Some(format!("({} {tokens}) {tokens}", edges_text(edges, ">")))
}

fn picture_text(edges: &[Ends]) -> String {
    format!("({})", edges_text(edges, "-"))
}

fn edges_text(edges: &[Ends], between_ends: &str) -> String {
    let texts: Vec<_> = edges.iter().map(|ends| ends.join(between_ends)).collect();
    texts.join(" ")
}
