//! Labels that show, on a board, the value of a part or of a region of it.

use emath::{Pos2, Rect, vec2};

use crate::figure::{Area, Figure, Ink, Layer, Shape, Spot, text_width};
use crate::text::{Msg, ToMsg};

/// The size of the text in a region's label.
const REGION_TEXT_SIZE: f32 = 0.24;
/// How far a region's label moves down when another is in its way: a little over its height.
const REGION_LABEL_STEP: f32 = 0.42;

/// `text` in a rounded box around `centre`, over everything else: the box's bounds, and the shapes.
pub fn label(centre: Pos2, size: f32, text: &Msg) -> (Rect, [Shape; 2]) {
    let rect = label_rect(centre, size, text);
    let tile = Shape::rect(rect, 0.5 * size)
        .fill(Ink::Paper)
        .stroke(0.025, Ink::Look);
    let words = Shape::text(centre, size, text, Ink::Text).bold();
    (rect, [tile.on(Layer::Over), words.on(Layer::Over)])
}

fn label_rect(centre: Pos2, size: f32, text: &Msg) -> Rect {
    Rect::from_center_size(centre, vec2((text_width(text) + 0.8) * size, 1.6 * size))
}

/// Labels a region at its foot. `spots` are its cells, which are outlined too, or its edges.
pub fn label_region(figure: &mut Figure, spots: &[Spot], text: &str) {
    let areas: Vec<&Area> = figure
        .areas
        .iter()
        .filter(|area| spots.contains(&area.mark.spot))
        .collect();
    let cells: Vec<Rect> = areas
        .iter()
        .filter(|area| !area.is_edge())
        .map(|area| area.rect)
        .collect();
    let Some(foot) = foot_of_region(&cells, &areas) else {
        return;
    };

    let text = text.to_msg();
    // A label sits on the outline of cells, but hangs clear of edges.
    let below_foot = if cells.is_empty() { 0.5 } else { 0.06 };
    let mut centre = foot + vec2(0.0, below_foot);
    while overlaps_a_label(figure, label_rect(centre, REGION_TEXT_SIZE, &text)) {
        centre.y += REGION_LABEL_STEP;
    }

    add_outline(figure, &cells);
    let (rect, shapes) = label(centre, REGION_TEXT_SIZE, &text);
    figure.shapes.extend(shapes);
    figure.add_area(Spot::Value, rect, 0.12);
    figure.size = figure.size.max(rect.max.to_vec2() + vec2(0.05, 0.05));
}

/// The middle one of a region's lowest points, or `None` if the region is empty.
fn foot_of_region(cells: &[Rect], areas: &[&Area]) -> Option<Pos2> {
    let mut points: Vec<Pos2> = cells.iter().map(Rect::center_bottom).collect();
    for area in areas {
        points.extend_from_slice(&area.line);
    }
    let lowest = points.iter().map(|point| point.y).fold(f32::MIN, f32::max);
    points.retain(|point| point.y > lowest - 0.01);
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points.get(points.len().saturating_sub(1) / 2).copied()
}

fn overlaps_a_label(figure: &Figure, rect: Rect) -> bool {
    figure
        .areas
        .iter()
        .any(|area| area.mark.spot == Spot::Value && area.rect.intersects(rect))
}

/// Draws each side of a cell that has none of `cells` beyond it.
fn add_outline(figure: &mut Figure, cells: &[Rect]) {
    for cell in cells {
        let sides = [
            [cell.left_top(), cell.right_top()],
            [cell.right_top(), cell.right_bottom()],
            [cell.right_bottom(), cell.left_bottom()],
            [cell.left_bottom(), cell.left_top()],
        ];
        for [from, to] in sides {
            // This is the cell's centre reflected in the side, and so the centre of its neighbour.
            let beyond = from + (to - cell.center());
            if !cells.iter().any(|other| other.contains(beyond)) {
                figure.add(Shape::line([from, to], 0.05, Ink::Look).on(Layer::Track));
            }
        }
    }
}
