//! Reading stalks, and pictures given by their edges.

use super::spanning::SpanningTree;
use super::{Edge, GROUND, Hackenbush, layout};
use crate::math::Player;
use crate::notation::{ErrorCode, MOST_HEAPS, Parsed, Reader};
use crate::rules::Part;
use crate::text::msg;

/// What an edge of a picture takes, with the spanning trees that are grown to solve it.
const PICTURE_EDGE_BYTES: usize = 240;
/// What an edge of a stalk takes, in a list that doubles as it grows.
const STALK_EDGE_BYTES: usize = 2 * size_of::<Edge>();
const LARGEST_VERTEX: u64 = (1 << 31) - 1;

/// Stalks, with or without brackets around them, or a picture in brackets.
pub fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    if !reader.eat('(') {
        return read_stalks(reader);
    }
    reader.skip_spaces();
    if is_at_letter(reader) {
        let stalks = read_stalks(reader)?;
        reader.expect(')')?;
        return Ok(stalks);
    }
    Ok(vec![Part::new(read_picture(reader)?)])
}

fn read_stalks(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let mut stalks = Vec::new();
    let mut edge_count = 0;
    loop {
        let edges = read_stalk(reader, edge_count)?;
        // An empty stalk counts as an edge, so that the limit holds for those too.
        edge_count += edges.len().max(1);
        check_edge_count(reader, edge_count)?;
        stalks.push(Part::new(Hackenbush {
            edges,
            places: None,
        }));
        reader.charge(1, size_of::<Hackenbush>())?;
        reader.eat(',');
        if reader.at_part_end() || reader.peek() == Some(')') {
            return Ok(stalks);
        }
    }
}

/// A stalk's colours from the ground up, or `0`. The `earlier_edges` count towards the limit.
fn read_stalk(reader: &mut Reader, earlier_edges: usize) -> Parsed<Vec<Edge>> {
    let mut edges = Vec::new();
    reader.skip_spaces();
    if reader.eat('0') {
        return Ok(edges);
    }
    loop {
        let owner = read_owner(reader)?;
        edges.push(Edge::of_stalk(edges.len(), owner));
        check_edge_count(reader, earlier_edges + edges.len())?;
        reader.charge(1, STALK_EDGE_BYTES)?;
        if matches!(reader.peek(), None | Some(' ' | ',' | '+' | ')')) {
            return Ok(edges);
        }
    }
}

/// The edges of a picture as they were typed, with the places in the text that errors point at.
#[derive(Default)]
struct TypedEdges {
    edges: Vec<Edge>,
    /// Where each edge starts.
    starts: Vec<usize>,
    /// Where a colour was first left out.
    first_missing_colour: Option<usize>,
    has_any_colour: bool,
}

fn read_picture(reader: &mut Reader) -> Parsed<Hackenbush> {
    let typed = read_edges(reader)?;
    let mut edges = typed.edges;
    if let Some(at) = typed.first_missing_colour {
        if typed.has_any_colour {
            return Err(reader.error(at, ErrorCode::Syntax, msg!("hackenbush-some-colours")));
        }
        ground_lowest_vertex(&mut edges);
    }
    let tree = SpanningTree::of(&edges);
    if let Some(loose) = edges.iter().position(|edge| !tree.reaches(edge.ends[0])) {
        let at = typed.starts[loose];
        return Err(reader.error(at, ErrorCode::LooseEdge, msg!("hackenbush-loose")));
    }
    Ok(Hackenbush {
        places: Some(layout::spread(&edges)),
        edges,
    })
}

/// Edges such as `0-1B`, and the closing bracket.
fn read_edges(reader: &mut Reader) -> Parsed<TypedEdges> {
    let mut typed = TypedEdges::default();
    while !reader.eat(')') {
        if reader.at_part_end() {
            // This fails, and so reports the missing bracket.
            reader.expect(')')?;
        }
        typed.starts.push(reader.at);
        let from = read_vertex(reader)?;
        reader.expect('-')?;
        let to = read_vertex(reader)?;
        reader.skip_spaces();
        let mut owner = None;
        if is_at_letter(reader) {
            typed.has_any_colour = true;
            owner = read_owner(reader)?;
        } else if typed.first_missing_colour.is_none() {
            typed.first_missing_colour = Some(reader.at);
        }
        let ends = [from, to];
        typed.edges.push(Edge { ends, owner });
        check_edge_count(reader, typed.edges.len())?;
        reader.charge(4, PICTURE_EDGE_BYTES)?;
        reader.eat(',');
    }
    Ok(typed)
}

/// A contest's tree has no colours, and its root is usually 1.
fn ground_lowest_vertex(edges: &mut [Edge]) {
    let lowest = edges.iter().flat_map(|edge| edge.ends).min();
    for end in edges.iter_mut().flat_map(|edge| &mut edge.ends) {
        if Some(*end) == lowest {
            *end = GROUND;
        }
    }
}

/// A colour's letter. Winning Ways writes L, R and E for bLue, Red and grEen.
fn read_owner(reader: &mut Reader) -> Parsed<Option<Player>> {
    let owner = match reader.peek() {
        Some('b' | 'l' | '蓝') => Some(Player::Left),
        Some('r' | '红') => Some(Player::Right),
        Some('g' | 'e' | '绿') => None,
        _ => return Err(reader.error(reader.at, ErrorCode::Syntax, msg!("hackenbush-colour"))),
    };
    reader.advance();
    Ok(owner)
}

fn read_vertex(reader: &mut Reader) -> Parsed<u32> {
    let at = reader.at;
    let number = reader.machine_number()?;
    if number > LARGEST_VERTEX {
        return Err(reader.error(at, ErrorCode::Limit, msg!("hackenbush-vertex")));
    }
    Ok(number as u32)
}

fn is_at_letter(reader: &Reader) -> bool {
    reader.peek().is_some_and(char::is_alphabetic)
}

fn check_edge_count(reader: &Reader, count: usize) -> Parsed<()> {
    if count > MOST_HEAPS {
        return Err(reader.error(reader.at, ErrorCode::Limit, msg!("too-many-edges")));
    }
    Ok(())
}
