//! Reading a graph's arrows, and the vertices of its tokens, as in `graph(a>b>c d) a a`.

use std::sync::Arc;

use super::digraph::{Digraph, DigraphBuilder, GraphItem};
use super::{Graph, layout};
use crate::notation::{ErrorCode, LONGEST_QUOTED, MOST_HEAPS, Parsed, Reader};
use crate::rules::Part;
use crate::text::{abridge, msg};

/// What an item takes while it is read.
const ITEM_BYTES: usize = 100;
/// What a vertex takes once it is labelled.
const VERTEX_BYTES: usize = 260;
/// What a token takes, in a list that doubles as it grows.
const TOKEN_BYTES: usize = 2 * size_of::<u32>();

pub fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let digraph = read_digraph(reader)?;
    let tokens = read_tokens(reader, &digraph)?;
    Ok(vec![Part::new(Graph {
        places: layout::in_layers(&digraph),
        digraph: Arc::new(digraph),
        tokens,
    })])
}

fn read_digraph(reader: &mut Reader) -> Parsed<Digraph> {
    let items = read_items(reader)?;
    let mut builder = DigraphBuilder::new(&items);
    for &item in &items {
        let new_vertices = builder.add(item);
        reader.charge(4, new_vertices * VERTEX_BYTES)?;
    }
    Ok(builder.finish())
}

/// The list in brackets.
fn read_items<'a>(reader: &mut Reader<'a>) -> Parsed<Vec<GraphItem<'a>>> {
    reader.open_parameters("graph(a>b b>c) a")?;
    let mut items = Vec::new();
    loop {
        read_path(reader, &mut items)?;
        if items.len() > MOST_HEAPS {
            return Err(reader.error(reader.at, ErrorCode::Limit, msg!("too-many-arrows")));
        }
        if !reader.eat(',') {
            reader.eat(';');
        }
        if reader.eat(')') {
            return Ok(items);
        }
        if reader.at_part_end() {
            // This fails, and so reports the missing bracket.
            reader.expect(')')?;
        }
    }
}

/// Adds to `items` the arrows of a path such as `a>b>c`, or a vertex that no arrow follows.
fn read_path<'a>(reader: &mut Reader<'a>, items: &mut Vec<GraphItem<'a>>) -> Parsed<()> {
    let count_before = items.len();
    let mut from = read_name(reader)?;
    while items.len() <= MOST_HEAPS && eat_arrow(reader)? {
        let to = read_name(reader)?;
        items.push(GraphItem::Arrow { from, to });
        reader.charge(2, ITEM_BYTES)?;
        from = to;
    }
    if items.len() == count_before {
        items.push(GraphItem::Vertex(from));
        reader.charge(2, ITEM_BYTES)?;
    }
    Ok(())
}

/// Takes `>`, `->` or `→`, and says whether one was there.
fn eat_arrow(reader: &mut Reader) -> Parsed<bool> {
    if reader.eat('-') {
        reader.expect('>')?;
        return Ok(true);
    }
    Ok(reader.eat('>') || reader.eat('→'))
}

/// A vertex's name just as it was typed, so that `a` and `A` differ.
fn read_name<'a>(reader: &mut Reader<'a>) -> Parsed<&'a str> {
    reader.skip_spaces();
    let start = reader.at;
    let typed = reader.rest();
    reader.take_while(|character| character.is_alphanumeric() || "_'".contains(character));
    let name = &typed[..reader.at - start];
    if name.is_empty() {
        return Err(reader.error(start, ErrorCode::Syntax, msg!("graph-vertex-expected")));
    }
    Ok(name)
}

fn read_tokens(reader: &mut Reader, digraph: &Digraph) -> Parsed<Vec<u32>> {
    let mut tokens = Vec::new();
    while !reader.at_part_end() {
        let at = reader.at;
        let name = read_name(reader)?;
        let Some(vertex) = digraph.vertex_named(name) else {
            let cause = msg!("graph-unknown-vertex", name = abridge(name, LONGEST_QUOTED));
            return Err(reader.error(at, ErrorCode::UnknownVertex, cause));
        };
        tokens.push(vertex);
        if tokens.len() > MOST_HEAPS {
            return Err(reader.error(at, ErrorCode::Limit, msg!("too-many-tokens")));
        }
        reader.charge(1, TOKEN_BYTES)?;
        reader.eat(',');
    }
    if tokens.is_empty() {
        return Err(reader.error(reader.at, ErrorCode::MissingToken, msg!("graph-no-token")));
    }
    Ok(tokens)
}
