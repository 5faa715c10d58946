//! The layers of a game graph, and the order of what lies in each.
//!
//! An arrow that skips layers has a waypoint in each of them, which takes its turn in the layer as
//! a card does. So every hop of an arrow is from one layer to the next, through a gap that holds no
//! card, and within a layer the arrow has a lane to itself.

use crate::figure::network;

/// A graph with more cards than this, or that needs more waypoints, gets no lanes.
const MOST_CARDS_ROUTED: usize = 40;
const MOST_WAYPOINTS: usize = 800;
const ORDERING_ROUNDS: usize = 6;
const STRAIGHTENING_ROUNDS: usize = 24;
/// Between two cards of one layer.
const CARD_GAP: f32 = 0.3;
const LANE_WIDTH: f32 = 0.13;

/// The way of one move's arrow.
pub struct Route {
    pub from: usize,
    pub to: usize,
    /// Its stations, by rising layer. A move that closes a cycle runs through them backwards.
    pub stations: Vec<usize>,
}

/// A card or a waypoint. The cards come first, by the numbers of their nodes.
#[derive(Default)]
pub struct Station {
    pub layer: usize,
    /// The stations that it is joined to, in earlier layers and in later ones.
    pub before: Vec<usize>,
    pub after: Vec<usize>,
}

/// A graph in layers.
pub struct Lanes {
    pub card_count: usize,
    pub stations: Vec<Station>,
    /// The stations of each layer, in their order across it.
    pub layers: Vec<Vec<usize>>,
    /// One for each move, except those from a position to itself.
    pub routes: Vec<Route>,
    /// Whether there are waypoints wherever an arrow skips a layer.
    pub is_routed: bool,
}

/// Where the stations lie across their layers.
pub struct Offsets {
    /// Each is between 0 and `breadth`.
    pub of_station: Vec<f32>,
    pub breadth: f32,
}

impl Lanes {
    /// Every node must be reachable from node 0.
    pub fn of(options: &[Vec<u32>]) -> Self {
        let layer_of = network::layers(&without_cycles(options));
        let mut waypoint_count = 0;
        let mut moves = Vec::new();
        for (from, targets) in options.iter().enumerate() {
            for to in targets
                .iter()
                .map(|&to| to as usize)
                .filter(|&to| to != from)
            {
                waypoint_count += layer_of[from].abs_diff(layer_of[to]).saturating_sub(1);
                moves.push([from, to]);
            }
        }

        let layer_count = layer_of.iter().max().map_or(0, |last| last + 1);
        let mut lanes = Self {
            card_count: options.len(),
            stations: Vec::new(),
            layers: vec![Vec::new(); layer_count],
            routes: Vec::new(),
            is_routed: options.len() <= MOST_CARDS_ROUTED && waypoint_count <= MOST_WAYPOINTS,
        };
        for &layer in &layer_of {
            lanes.add_station(layer);
        }
        for [from, to] in moves {
            lanes.add_route(from, to);
        }
        lanes.uncross();
        lanes
    }

    fn add_station(&mut self, layer: usize) -> usize {
        let station = self.stations.len();
        self.stations.push(Station {
            layer,
            ..Station::default()
        });
        self.layers[layer].push(station);
        station
    }

    fn add_route(&mut self, from: usize, to: usize) {
        let mut ends = [from, to];
        ends.sort_by_key(|&end| self.stations[end].layer);
        let [first, last] = ends;
        let mut stations = vec![first];
        if self.is_routed {
            let skipped = self.stations[first].layer + 1..self.stations[last].layer;
            stations.extend(skipped.map(|layer| self.add_station(layer)));
        }
        stations.push(last);
        for hop in stations.windows(2) {
            self.stations[hop[0]].after.push(hop[1]);
            self.stations[hop[1]].before.push(hop[0]);
        }
        self.routes.push(Route { from, to, stations });
    }

    /// Sorts each layer by the mean place of its stations' neighbours, going up the layers and down
    /// them by turns.
    fn uncross(&mut self) {
        // From 0 to 1 across a layer.
        let mut places = vec![0.0; self.stations.len()];
        for layer in &self.layers {
            spread_evenly(layer, &mut places);
        }
        for _ in 0..ORDERING_ROUNDS {
            for layer in self.layers.iter_mut().rev() {
                sort_by_neighbours(layer, &mut places, |at| &self.stations[at].after[..]);
            }
            for layer in &mut self.layers {
                sort_by_neighbours(layer, &mut places, |at| &self.stations[at].before[..]);
            }
        }
    }

    /// Moves each station towards the mean of its neighbours, as far as the order and the widths in
    /// its layer allow. No layer grows broader than the fullest has to be.
    pub fn offsets(&self, card_breadth: f32) -> Offsets {
        let width = |station: usize| {
            if station < self.card_count {
                card_breadth + CARD_GAP
            } else {
                LANE_WIDTH
            }
        };
        let packed_breadth = |layer: &Vec<usize>| layer.iter().map(|&at| width(at)).sum::<f32>();
        let breadth = self.layers.iter().map(packed_breadth).fold(0.0, f32::max);

        let mut of_station = vec![breadth / 2.0; self.stations.len()];
        for _ in 0..STRAIGHTENING_ROUNDS {
            for layer in &self.layers {
                // Stations stay apart just if their shifts from a tight packing never fall.
                let mut packed = Vec::new();
                let mut shifts = Vec::new();
                let mut used = 0.0;
                for &at in layer {
                    let station = &self.stations[at];
                    let neighbours = station.before.iter().chain(&station.after);
                    let wanted = mean(neighbours, &of_station).unwrap_or(of_station[at]);
                    let tight = used + width(at) / 2.0;
                    packed.push(tight);
                    shifts.push(wanted - tight);
                    used += width(at);
                }
                for (rank, shift) in nearest_rising(&shifts).into_iter().enumerate() {
                    of_station[layer[rank]] = packed[rank] + shift.min(breadth - used).max(0.0);
                }
            }
        }
        Offsets {
            of_station,
            breadth,
        }
    }
}

/// The graph with each move that closes a cycle turned round, and without moves from a node to
/// itself. A depth-first search finishes with a node after all that it can move to, except along
/// such moves.
fn without_cycles(options: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let mut finish_times = vec![0; options.len()];
    let mut is_seen = vec![false; options.len()];
    let mut untried: Vec<_> = options.iter().map(|targets| targets.iter()).collect();
    let mut path: Vec<usize> = vec![0];
    let mut time: usize = 0;
    while let Some(&node) = path.last() {
        is_seen[node] = true;
        if let Some(&next) = untried[node].find(|&&next| !is_seen[next as usize]) {
            path.push(next as usize);
        } else {
            path.pop();
            finish_times[node] = time;
            time += 1;
        }
    }

    let mut onwards = vec![Vec::new(); options.len()];
    for (from, targets) in options.iter().enumerate() {
        for &to in targets {
            if finish_times[from] > finish_times[to as usize] {
                onwards[from].push(to);
            } else if from != to as usize && !options[to as usize].contains(&(from as u32)) {
                onwards[to as usize].push(from as u32);
            }
        }
    }
    onwards
}

fn spread_evenly(layer: &[usize], places: &mut [f32]) {
    for (rank, &station) in layer.iter().enumerate() {
        places[station] = (rank as f32 + 0.5) / layer.len() as f32;
    }
}

fn sort_by_neighbours<'a>(
    layer: &mut [usize],
    places: &mut [f32],
    neighbours: impl Fn(usize) -> &'a [usize],
) {
    // The neighbours are in other layers, so their places do not change here.
    for &station in layer.iter() {
        if let Some(wanted) = mean(neighbours(station).iter(), places) {
            places[station] = wanted;
        }
    }
    layer.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
    spread_evenly(layer, places);
}

/// The mean place of `stations`. `None` if there are none.
fn mean<'a>(stations: impl Iterator<Item = &'a usize>, places: &[f32]) -> Option<f32> {
    let mut total = 0.0;
    let mut count: usize = 0;
    for &station in stations {
        total += places[station];
        count += 1;
    }
    (count > 0).then(|| total / count as f32)
}

/// The sequence that never falls and is nearest to `values`, by least squares. Wherever a run of
/// values is lower than the run before, both are pooled at their mean.
fn nearest_rising(values: &[f32]) -> Vec<f32> {
    /// Neighbouring values that end up equal.
    struct Pool {
        mean: f32,
        count: usize,
    }

    let mut pools: Vec<Pool> = Vec::new();
    for &mean in values {
        let mut pool = Pool { mean, count: 1 };
        while let Some(higher) = pools.pop_if(|last| last.mean > pool.mean) {
            pool.count += higher.count;
            pool.mean += (higher.mean - pool.mean) * higher.count as f32 / pool.count as f32;
        }
        pools.push(pool);
    }
    let levels = pools.iter().flat_map(|pool| vec![pool.mean; pool.count]);
    levels.collect()
}
