//! Reading stalks, and pictures given by their edges.

use super::forest::Forest;
use super::{Edge, GROUND, Hackenbush, board};
use crate::math::Player;
use crate::notation::ErrorCode;
use crate::notation::{MOST_HEAPS, Parsed, Reader};
use crate::rules::Part;
use crate::text::msg;

/// What an edge of a picture takes, with the spanning trees that are grown to solve it.
const EDGE_BYTES: usize = 240;

/// Winning Ways writes L, R and E for bLue, Red and grEen.
fn owner(reader: &mut Reader) -> Parsed<Option<Player>> {
    let owner = match reader.peek() {
        Some('b' | 'l' | '蓝') => Some(Player::Left),
        Some('r' | '红') => Some(Player::Right),
        Some('g' | 'e' | '绿') => None,
        _ => return Err(reader.error(reader.at, ErrorCode::Syntax, msg!("hackenbush-colour"))),
    };
    reader.advance();
    Ok(owner)
}

fn vertex(reader: &mut Reader) -> Parsed<u32> {
    let at = reader.at;
    let number = u32::try_from(reader.machine_number()?)
        .ok()
        .filter(|&number| number < 1 << 31);
    number.ok_or_else(|| reader.error(at, ErrorCode::Limit, msg!("hackenbush-vertex")))
}

fn check_count(reader: &Reader, edges: usize) -> Parsed<()> {
    if edges > MOST_HEAPS {
        Err(reader.error(reader.at, ErrorCode::Limit, msg!("too-many-edges")))
    } else {
        Ok(())
    }
}

pub fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    if !reader.eat('(') {
        return read_stalks(reader);
    }
    reader.skip_spaces();
    if reader.peek().is_some_and(char::is_alphabetic) {
        let stalks = read_stalks(reader)?;
        return reader.expect(')').map(|()| stalks);
    }
    read_picture(reader).map(|picture| vec![Part::new(picture)])
}

fn read_picture(reader: &mut Reader) -> Parsed<Hackenbush> {
    let mut edges = Vec::new();
    let mut starts = Vec::new();
    let mut first_colourless = None;
    let mut any_coloured = false;
    while !reader.eat(')') {
        if reader.at_part_end() {
            reader.expect(')')?;
        }
        starts.push(reader.at);
        let from = vertex(reader)?;
        reader.expect('-')?;
        let ends = [from, vertex(reader)?];
        reader.skip_spaces();
        if reader.peek().is_some_and(char::is_alphabetic) {
            any_coloured = true;
            edges.push(Edge {
                ends,
                owner: owner(reader)?,
            });
        } else {
            first_colourless.get_or_insert(reader.at);
            edges.push(Edge { ends, owner: None });
        }
        check_count(reader, edges.len())?;
        reader.charge(4, EDGE_BYTES)?;
        reader.eat(',');
    }
    match first_colourless {
        Some(at) if any_coloured => {
            return Err(reader.error(at, ErrorCode::Syntax, msg!("hackenbush-some-colours")));
        }
        Some(_) => ground_lowest_vertex(&mut edges),
        None => {}
    }
    let forest = Forest::of(&edges);
    if let Some(loose) = edges.iter().position(|edge| !forest.holds(edge.ends[0])) {
        return Err(reader.error(
            starts[loose],
            ErrorCode::LooseEdge,
            msg!("hackenbush-loose"),
        ));
    }
    Ok(Hackenbush {
        places: Some(board::spread(&edges)),
        edges,
    })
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

fn read_stalks(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let mut stalks = Vec::new();
    let mut count = 0;
    loop {
        let mut edges = Vec::new();
        reader.skip_spaces();
        if !reader.eat('0') {
            while edges.is_empty() || !matches!(reader.peek(), None | Some(' ' | ',' | '+' | ')')) {
                let bottom = edges.len() as u32;
                edges.push(Edge {
                    ends: [bottom, bottom + 1],
                    owner: owner(reader)?,
                });
                check_count(reader, count + edges.len())?;
                reader.charge(1, 2 * size_of::<Edge>())?;
            }
        }
        count += edges.len().max(1);
        check_count(reader, count)?;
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
