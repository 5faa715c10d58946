//! Reading a graph's arrows, and the vertices of its tokens.

use std::sync::Arc;

use super::Graph;
use super::digraph::{Builder, Digraph};
use crate::notation::ErrorCode;
use crate::notation::{MOST_HEAPS, Parsed, Reader};
use crate::rules::Part;
use crate::text::{abridge, msg};

/// What an arrow takes while it is read, and a vertex once it is labelled.
const ARROW_BYTES: usize = 100;
const VERTEX_BYTES: usize = 260;

fn vertex_name<'a>(reader: &mut Reader<'a>) -> Parsed<&'a str> {
    reader.skip_spaces();
    let start = reader.at;
    let typed = reader.rest();
    reader.take_while(|character| character.is_alphanumeric() || "_'".contains(character));
    match &typed[..reader.at - start] {
        "" => Err(reader.error(start, ErrorCode::Syntax, msg!("graph-vertex-expected"))),
        name => Ok(name),
    }
}

fn eat_arrow(reader: &mut Reader) -> Parsed<bool> {
    if reader.eat('-') {
        return reader.expect('>').map(|()| true);
    }
    Ok(reader.eat('>') || reader.eat('→'))
}

fn read_digraph(reader: &mut Reader) -> Parsed<Digraph> {
    reader.open_parameters("graph(a>b b>c) a")?;
    let mut items = Vec::new();
    loop {
        let before = items.len();
        let mut from = vertex_name(reader)?;
        while items.len() <= MOST_HEAPS && eat_arrow(reader)? {
            let to = vertex_name(reader)?;
            items.push((from, Some(to)));
            reader.charge(2, ARROW_BYTES)?;
            from = to;
        }
        if items.len() == before {
            items.push((from, None));
            reader.charge(2, ARROW_BYTES)?;
        }
        if items.len() > MOST_HEAPS {
            return Err(reader.error(reader.at, ErrorCode::Limit, msg!("too-many-arrows")));
        }
        let _ = reader.eat(',') || reader.eat(';');
        if reader.eat(')') {
            break;
        } else if reader.at_part_end() {
            reader.expect(')')?;
        }
    }
    let mut builder = Builder::new(&items);
    for &item in &items {
        let new_vertices = builder.add(item);
        reader.charge(4, new_vertices * VERTEX_BYTES)?;
    }
    Ok(builder.finish())
}

pub fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let digraph = read_digraph(reader)?;
    let mut tokens = Vec::new();
    while !reader.at_part_end() {
        let at = reader.at;
        let name = vertex_name(reader)?;
        let unknown = || {
            reader.error(
                at,
                ErrorCode::UnknownVertex,
                msg!("graph-unknown-vertex", name = abridge(name, 30)),
            )
        };
        tokens.push(*digraph.numbers.get(name).ok_or_else(unknown)?);
        if tokens.len() > MOST_HEAPS {
            return Err(reader.error(at, ErrorCode::Limit, msg!("too-many-tokens")));
        }
        reader.charge(1, 2 * size_of::<u32>())?;
        reader.eat(',');
    }
    if tokens.is_empty() {
        return Err(reader.error(reader.at, ErrorCode::MissingToken, msg!("graph-no-token")));
    }
    Ok(vec![Part::new(Graph {
        places: digraph.places(),
        digraph: Arc::new(digraph),
        tokens,
    })])
}
