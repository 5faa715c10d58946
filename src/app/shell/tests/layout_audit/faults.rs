//! The rules of the audit.

use std::fmt;

use egui::{Rect, Role, Vec2, vec2};

use super::frame::{PaintedFrame, PaintedShape, PaintedText, SpokenNode};
use super::line_breaks;
use crate::text::{Lang, msg};

/// In points. Glyphs have a blurred edge, so boxes may share or lose this much.
const TOLERANCE: f32 = 1.5;
/// How far the label at the pointer may stand outside its board or plot, in points.
const REACH_OF_TAG: f32 = 60.0;
/// How far the end of a scroll bar may be from the edge at which its area clips, in points.
const SCROLL_BAR_SLACK: f32 = 12.0;

// These sizes are in pixels.
const LEAST_PLOT: Vec2 = Vec2::splat(260.0);
const LEAST_BOARD: Vec2 = vec2(260.0, 150.0);
const LEAST_STRIP: Vec2 = vec2(260.0, 40.0);

/// What can be wrong with a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    TextOverText,
    TextCutOff,
    ControlsOverlap,
    MissingGlyph,
    BrokenAcrossLines,
    TooSmall,
    EmptyBoard,
    /// The latest hint or feedback has been left partly scrolled away.
    NewsOutOfView,
}

/// One fault, with the words by which to find it.
pub struct LayoutFault {
    pub kind: FaultKind,
    detail: String,
}

impl fmt::Display for LayoutFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} | {}", self.kind, self.detail)
    }
}

pub fn find(frame: &PaintedFrame) -> Vec<LayoutFault> {
    let findings = [
        (FaultKind::TextOverText, text_over_text(frame)),
        (FaultKind::TextCutOff, text_cut_off(frame)),
        (FaultKind::ControlsOverlap, overlapping_controls(frame)),
        (FaultKind::MissingGlyph, missing_glyphs(frame)),
        (FaultKind::BrokenAcrossLines, line_breaks::bad_breaks(frame)),
        (FaultKind::TooSmall, too_small(frame)),
        (FaultKind::EmptyBoard, empty_boards(frame)),
        (FaultKind::NewsOutOfView, news_out_of_view(frame)),
    ];
    let mut faults = Vec::new();
    for (kind, details) in findings {
        faults.extend(
            details
                .into_iter()
                .map(|detail| LayoutFault { kind, detail }),
        );
    }
    faults
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    let shared = a.intersect(b);
    (shared.size().min_elem() > TOLERANCE).then_some(shared)
}

fn text_over_text(frame: &PaintedFrame) -> Vec<String> {
    let seen = |text: &PaintedText| text.ink.intersect(text.clip);
    let mut found = Vec::new();
    for (index, upper) in frame.texts.iter().enumerate() {
        for lower in &frame.texts[..index] {
            // Within a formula, glyphs reach over each other by design.
            if let Some(shared) = overlap(seen(lower), seen(upper))
                && !(lower.is_formula_glyph && upper.is_formula_glyph)
                && !is_covered(frame, lower, upper, shared)
            {
                found.push(format!("“{}” and “{}”", lower.words, upper.words));
            }
        }
    }
    found
}

/// Whether `upper` is on something that hides `lower` on purpose: a dialog, a menu, or a label or
/// piece on a board or a plot.
fn is_covered(frame: &PaintedFrame, lower: &PaintedText, upper: &PaintedText, at: Rect) -> bool {
    let pictures = frame
        .with_role(Role::Canvas)
        .chain(frame.with_role(Role::Figure));
    let mut places = pictures
        .map(|node| node.rect.expand(REACH_OF_TAG))
        .chain(frame.floating.iter().copied());
    let between = &frame.shapes[lower.order..upper.order];
    places.any(|place| place.contains_rect(at))
        && between
            .iter()
            .any(|shape| shape.is_opaque && shape.bounds.expand(TOLERANCE).contains_rect(at))
}

fn text_cut_off(frame: &PaintedFrame) -> Vec<String> {
    let mut found = Vec::new();
    for text in &frame.texts {
        let is_clipped = [0, 1]
            .into_iter()
            .any(|axis| is_lost_along(frame, text, axis));
        // Screen readers get the whole of a text that was cut short to fit. A board or a field
        // cuts nothing short, so its dots are meant.
        let roles = [Role::Canvas, Role::MultilineTextInput, Role::TextInput];
        let mut exact = roles.into_iter().flat_map(|role| frame.with_role(role));
        let is_cut_short = text.words.ends_with('…')
            && text.words.chars().count() > 1
            && !frame.says(&text.words)
            && !frame.completes(&text.words, text.ink.center())
            && !exact.any(|node| node.rect.contains(text.ink.center()));
        if is_clipped || is_cut_short {
            found.push(format!("“{}”", text.words));
        }
    }
    found
}

/// Whether some of the text is clipped along x (0) or y (1), with no way to bring it into view.
fn is_lost_along(frame: &PaintedFrame, text: &PaintedText, axis: usize) -> bool {
    let clip = text.clip.range_along(axis);
    let ink = text.ink.range_along(axis);
    let is_cut_at_start = ink.min < clip.min - TOLERANCE;
    let is_cut_at_end = ink.max > clip.max + TOLERANCE;
    if !is_cut_at_start && !is_cut_at_end {
        return false;
    }
    // A scroll area clips where its bar ends.
    let scrolls_it = |bar: &SpokenNode| {
        let along = bar.rect.range_along(axis);
        let is_near = |edge: f32, end: f32| (edge - end).abs() < SCROLL_BAR_SLACK;
        along.span() > bar.rect.size_along(1 - axis)
            && (!is_cut_at_start || is_near(clip.min, along.min))
            && (!is_cut_at_end || is_near(clip.max, along.max))
    };
    // A field follows its cursor, and a plot or a game graph can be dragged.
    let moves_it = |node: &SpokenNode| {
        let can_move = matches!(node.role, Role::TextInput | Role::Figure) || is_game_graph(node);
        can_move && node.rect.expand(SCROLL_BAR_SLACK).contains_rect(text.clip)
    };
    // What is wholly scrolled away has a clip with nothing in it.
    let is_scrolled_away = !text.clip.is_positive() && frame.with_role(Role::ScrollBar).count() > 0;
    !is_scrolled_away
        && !frame.with_role(Role::ScrollBar).any(scrolls_it)
        && !frame.nodes.iter().any(moves_it)
}

fn is_game_graph(node: &SpokenNode) -> bool {
    let name = msg!("game-graph-view");
    node.role == Role::Canvas && Lang::ALL.iter().any(|&lang| node.name == name.say(lang))
}

fn is_strip(node: &SpokenNode) -> bool {
    let name = msg!("series-p");
    Lang::ALL.iter().any(|&lang| node.name == name.say(lang))
}

fn overlapping_controls(frame: &PaintedFrame) -> Vec<String> {
    // The places of a board may overlap, as dominoes do.
    let is_on_board = |rect: Rect| {
        let mut boards = frame.with_role(Role::Canvas);
        boards.any(|board| board.rect.contains(rect.center()))
    };
    let mut found = Vec::new();
    for (index, a) in frame.controls.iter().enumerate() {
        for b in &frame.controls[..index] {
            if a.layer == b.layer
                && overlap(a.rect, b.rect).is_some()
                && !(is_on_board(a.rect) && is_on_board(b.rect))
            {
                found.push(format!("“{}” and “{}”", b.name, a.name));
            }
        }
    }
    found
}

fn missing_glyphs(frame: &PaintedFrame) -> Vec<String> {
    let lacking = frame.texts.iter().filter(|text| !text.missing.is_empty());
    lacking
        .map(|text| format!("“{}” in “{}”", text.missing, text.words))
        .collect()
}

fn too_small(frame: &PaintedFrame) -> Vec<String> {
    let mut found = Vec::new();
    for node in &frame.nodes {
        let least = match node.role {
            Role::Figure => LEAST_PLOT,
            Role::Canvas if is_strip(node) => LEAST_STRIP,
            Role::Canvas => LEAST_BOARD,
            _ => continue,
        };
        let size = (node.rect.size() * frame.pixels_per_point).round();
        if size.x < least.x || size.y < least.y {
            found.push(format!("“{}” is {} by {}", node.name, size.x, size.y));
        }
    }
    found
}

fn empty_boards(frame: &PaintedFrame) -> Vec<String> {
    let is_empty = |board: &&SpokenNode| {
        // What covers all of the board is only its background.
        let is_on_it = |shape: &PaintedShape| {
            board.rect.expand(TOLERANCE).contains_rect(shape.bounds)
                && !shape.bounds.contains_rect(board.rect)
        };
        !frame.shapes.iter().any(is_on_it)
    };
    let boards = frame.with_role(Role::Canvas).filter(is_empty);
    boards.map(|board| format!("“{}”", board.name)).collect()
}

/// What was last announced in a scroll area must be in view, or fill the area from its start.
fn news_out_of_view(frame: &PaintedFrame) -> Vec<String> {
    let mut found = Vec::new();
    for bar in frame.with_role(Role::ScrollBar) {
        let visible = bar.rect.y_range().expand(TOLERANCE);
        let is_clipped_by_area = |text: &PaintedText| {
            let is_near = |edge: f32, end: f32| (edge - end).abs() < SCROLL_BAR_SLACK;
            text.clip.expand(SCROLL_BAR_SLACK).intersects(bar.rect)
                && is_near(text.clip.top(), bar.rect.top())
                && is_near(text.clip.bottom(), bar.rect.bottom())
        };
        let is_in_area = |node: &&SpokenNode| {
            let mut texts = frame.texts.iter();
            texts.any(|text| {
                node.rect.contains(text.ink.center())
                    && node.name.contains(text.words.trim())
                    && is_clipped_by_area(text)
            })
        };
        let labels: Vec<_> = frame.with_role(Role::Label).filter(is_in_area).collect();
        let from_latest = labels.iter().rev().skip_while(|node| !node.is_announced);
        let news = from_latest.take_while(|node| node.is_announced);
        let whole = news.fold(Rect::NOTHING, |all, node| all.union(node.rect));
        let is_vertical = bar.rect.height() > bar.rect.width();
        if !is_vertical || !whole.is_positive() {
            continue;
        }
        let fills_area = whole.top() < bar.rect.top() + REACH_OF_TAG;
        if !visible.contains(whole.top()) || (whole.bottom() > visible.max && !fills_area) {
            found.push(format!("{whole:?} in {visible:?}"));
        }
    }
    found
}
