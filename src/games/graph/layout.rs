//! Where the vertices of a typed graph are put.

use std::collections::BTreeMap;

use emath::pos2;

use super::digraph::Digraph;
use crate::figure::network;
use crate::games::common::drawing::Places;

pub const VERTEX_RADIUS: f32 = 0.45;
/// The distance between layers.
const LAYER_PITCH: f32 = 2.0;
/// The distance between layers in a thin graph, which has one vertex in each.
const THIN_LAYER_PITCH: f32 = 1.6;
/// The distance between neighbours in one layer.
const VERTEX_PITCH: f32 = 1.9;
/// How far every other layer drops in a graph that zigzags.
const ZIGZAG_DROP: f32 = 1.5;
const LEFT_MARGIN: f32 = 1.0;
const TOP_MARGIN: f32 = 1.5;

/// Places the drawn vertices in layers, from left to right.
pub fn in_layers(digraph: &Digraph) -> Places {
    let options = drawn_options(digraph);
    let mut arrows = Vec::new();
    for (from, targets) in options.iter().enumerate() {
        arrows.extend(targets.iter().map(|&to| (from, to as usize)));
    }

    // A slot's x is its layer, and its y is measured from the middle of that layer.
    let slots = network::places_in_layers(&network::layers(&options), &arrows);
    let half_height = slots.iter().map(|slot| slot.y).fold(0.0, f32::max);
    let is_thin = half_height < 0.25;
    // A thin graph zigzags, so that an arrow that skips a layer misses the vertex there.
    let zigzags = is_thin && arrows.len() >= slots.len();
    let pitch = if is_thin {
        THIN_LAYER_PITCH
    } else {
        LAYER_PITCH
    };

    let mut places = BTreeMap::new();
    for (vertex, slot) in digraph.drawn_vertices().zip(&slots) {
        let x = LEFT_MARGIN + pitch * slot.x;
        let mut y = TOP_MARGIN + VERTEX_PITCH * (slot.y + half_height);
        if zigzags {
            y += ZIGZAG_DROP * (slot.x % 2.0);
        }
        places.insert(vertex, pos2(x, y));
    }
    places.into()
}

/// For each drawn vertex, the drawn vertices to which its arrows lead.
fn drawn_options(digraph: &Digraph) -> Vec<Vec<u32>> {
    let drawn = digraph.drawn_vertices();
    let mut options = Vec::new();
    for from in drawn.clone() {
        let targets = digraph.options[from as usize].iter().copied();
        options.push(targets.filter(|to| drawn.contains(to)).collect());
    }
    options
}
