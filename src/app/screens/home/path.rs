//! Lessons as stations on a path, whose rows go to the right and to the left in turn.
//!
//! Every station is placed before any is painted, since the one that is pointed at lights up others
//! that come before it.

use egui::{Id, Rect, Response, Role, Ui, vec2};

use super::itinerary::{Itinerary, Stop};
use super::road::{self, Side};
use super::station::{Emphasis, Station};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout};

const NARROWEST_STATION: f32 = 220.0;

/// The stations that have been placed in this frame.
pub struct LessonPath<'a> {
    itinerary: &'a Itinerary,
    /// Each part has a road of its own.
    parts: Vec<Vec<PlacedStation<'a>>>,
}

/// A station, with its place on the page.
struct PlacedStation<'a> {
    station: Station<'a>,
    response: Response,
    /// The way that its row goes.
    towards: Side,
}

/// How high a row was when it was last measured.
#[derive(Clone, Copy)]
struct MeasuredRow {
    /// It covers all that the height depends on.
    contents: Id,
    height: f32,
}

impl<'a> LessonPath<'a> {
    pub fn new(itinerary: &'a Itinerary) -> Self {
        Self {
            itinerary,
            parts: Vec::new(),
        }
    }

    /// Takes room for `stops`, and opens the one that is pressed. A lesson that names a section
    /// begins a part, and those that name none continue it.
    pub fn add(&mut self, ui: &mut Ui, cx: &mut Cx, stops: &'a [Stop]) {
        for part in stops.chunk_by(|_, next| next.lesson.section.is_none()) {
            if let Some(title) = &part[0].lesson.section {
                ui.add_space(gap::MEDIUM);
                let title = Words::plain(title.plain(cx.lang));
                title.size(text::HEADING).bold().show(ui, cx);
            }
            let placed = self.place_part(ui, cx, part);
            self.parts.push(placed);
        }
    }

    fn place_part(&self, ui: &mut Ui, cx: &mut Cx, part: &'a [Stop]) -> Vec<PlacedStation<'a>> {
        let between_bends = (ui.available_width() - 2.0 * road::BEND_ROOM).max(0.0);
        let columns = ((between_bends / NARROWEST_STATION) as usize).max(1);
        let width = (between_bends / columns as f32).floor();
        let mut placed = Vec::new();
        for (row, stops) in part.chunks(columns).enumerate() {
            let stations: Vec<_> = stops
                .iter()
                .map(|stop| Station::new(self.itinerary, stop))
                .collect();
            let height = row_height(ui, cx, &stations, width);
            let strip = layout::strip(ui, height);
            let towards = if row.is_multiple_of(2) {
                Side::Right
            } else {
                Side::Left
            };
            for (place, station) in stations.into_iter().enumerate() {
                let column = match towards {
                    Side::Right => place,
                    Side::Left => columns - 1 - place,
                };
                let corner = strip.min + vec2(road::BEND_ROOM + width * column as f32, 0.0);
                let rect = Rect::from_min_size(corner, vec2(width, height));
                let response = sense(ui, cx, &station, rect);
                placed.push(PlacedStation {
                    station,
                    response,
                    towards,
                });
            }
        }
        placed
    }

    /// Paints what is in view.
    pub fn paint(&self, ui: &Ui, cx: &mut Cx) {
        let next = self.itinerary.next().map(|stop| stop.index);
        let needed = self.needs_of_pointed();
        for part in &self.parts {
            for placed in part {
                if Some(placed.station.stop.index) == next {
                    widgets::paint_card(ui, cx, placed.response.rect);
                }
            }
            for pair in part.windows(2) {
                let stretch = road::Stretch {
                    from: pair[0].response.rect,
                    to: pair[1].response.rect,
                    start: pair[0].station.stop,
                    side: pair[0].towards,
                };
                stretch.paint(ui, cx);
            }
            for placed in part {
                if ui.is_rect_visible(placed.response.rect) {
                    let emphasis = placed.emphasis(next, &needed);
                    placed.station.paint(ui, cx, placed.response.rect, emphasis);
                }
            }
        }
    }

    /// The indices of the lessons that the station under the pointer needs, or else the station
    /// that has the keyboard.
    fn needs_of_pointed(&self) -> Vec<usize> {
        let all = || self.parts.iter().flatten();
        let hovered = all().find(|placed| placed.response.hovered());
        let pointed = hovered.or_else(|| all().find(|placed| placed.response.has_focus()));
        let Some(pointed) = pointed else {
            return Vec::new();
        };
        let needs = self.itinerary.needs(pointed.station.stop);
        needs.iter().map(|stop| stop.index).collect()
    }
}

impl PlacedStation<'_> {
    fn emphasis(&self, next: Option<usize>, needed: &[usize]) -> Emphasis {
        let index = self.station.stop.index;
        if needed.contains(&index) {
            Emphasis::Needed
        } else if next == Some(index) {
            Emphasis::Next
        } else if self.response.hovered() {
            Emphasis::Pointed
        } else {
            Emphasis::Plain
        }
    }
}

/// Makes `rect` the button that opens the station's lesson.
fn sense(ui: &Ui, cx: &mut Cx, station: &Station, rect: Rect) -> Response {
    let stop = station.stop;
    let id = ui.scope_id().with(("station", stop.index));
    let response = widgets::clickable(ui, cx, rect, id, Role::Button, &stop.name());
    ui.ctx()
        .accesskit_node_builder(id, |node| node.set_description(station.description(cx)));
    if response.clicked() {
        cx.emit(stop.study());
    }
    response
}

/// That of the highest station. It is remembered, so that rows out of view lay out no text.
fn row_height(ui: &Ui, cx: &mut Cx, stations: &[Station], width: f32) -> f32 {
    let row = stations.first().map(|station| station.stop.index);
    let id = ui.scope_id().with(("row", row));
    let mut contents = id.with([width, ui.pixels_per_point()].map(f32::to_bits));
    for station in stations {
        contents = contents.with(station.fingerprint(cx));
    }
    if let Some(measured) = ui.data(|data| data.get_temp::<MeasuredRow>(id))
        && measured.contents == contents
    {
        return measured.height;
    }
    let heights = stations.iter().map(|station| station.height(ui, cx, width));
    let height = heights.fold(0.0, f32::max);
    ui.data_mut(|data| data.insert_temp(id, MeasuredRow { contents, height }));
    height
}
