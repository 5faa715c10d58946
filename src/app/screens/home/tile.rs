//! A lesson's tile: its picture, title and summary, and how far the learner has come in it.

use egui::{Align, Id, Painter, Pos2, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_bottom, cut_left, cut_top, paint};
use crate::figure::{Geometry, Ink};
use crate::lesson::Lesson;
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::{Msg, msg};

const TILE_RADIUS: f32 = 12.0;
const TITLE_HEIGHT: f32 = 26.0;
const FOOTER_HEIGHT: f32 = 18.0;

const COVER_WIDTH: f32 = 94.0;
const COVER_RADIUS: f32 = 8.0;
const COVER_PADDING: f32 = 9.0;
/// In points to a unit of the figure.
const LARGEST_COVER_SCALE: f32 = 22.0;

const MOST_STARS: usize = 5;
const STAR_RADIUS: f32 = 7.0;
const STAR_PITCH: f32 = 19.0;
/// The space on the two sides of the note that follows the progress bar, together.
const NOTE_MARGINS: f32 = 18.0;
const PROGRESS_BAR_HEIGHT: f32 = 6.0;

/// A lesson as one large button.
pub struct LessonTile<'a> {
    lesson: &'a Lesson,
    /// In the user's language, after its number if it has one.
    title: String,
}

impl<'a> LessonTile<'a> {
    pub fn new(cx: &Cx, lesson: &'a Lesson, number: Option<usize>) -> Self {
        let mut title = lesson.title.plain(cx.lang);
        if let Some(number) = number {
            title = format!("{number}. {title}");
        }
        Self { lesson, title }
    }

    /// Shows the tile.
    pub fn clicked(&self, ui: &Ui, cx: &mut Cx, rect: Rect, id: Id) -> bool {
        let name = Msg::Raw(self.title.clone());
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        if let Some(painter) = widgets::clickable_card(ui, cx, &response, rect, TILE_RADIUS) {
            self.paint(ui, cx, &painter, rect);
        }
        response.clicked()
    }

    fn paint(&self, ui: &Ui, cx: &mut Cx, painter: &Painter, rect: Rect) {
        let mut inner = rect.shrink(gap::MEDIUM);
        self.paint_cover(painter, cx, cut_left(&mut inner, COVER_WIDTH));
        cut_left(&mut inner, gap::MEDIUM);
        self.paint_title(painter, cx, cut_top(&mut inner, TITLE_HEIGHT));
        let footer = cut_bottom(&mut inner, FOOTER_HEIGHT);
        if let Some(summary) = &self.lesson.summary {
            let page = Words::text(cx, summary)
                .aside()
                .lay_out(ui, cx, inner.width());
            page.paint(&painter.with_clip_rect(inner), cx, inner.min);
        }
        self.paint_progress(painter, cx, footer);
    }

    fn paint_cover(&self, painter: &Painter, cx: &Cx, rect: Rect) {
        let stroke = Stroke::new(1.0, cx.colour(Ink::Wash));
        painter.rect_stroke(rect, COVER_RADIUS, stroke, StrokeKind::Inside);
        let Some(position) = cover_position(self.lesson) else {
            return;
        };
        let mut figure = Scene::of(position).draw(rect.size());
        // Numbers and letters would be specks at this size.
        figure.shapes.retain(|shape| {
            shape.key.is_some() || !matches!(shape.geometry, Geometry::Text { .. })
        });
        let frame = rect.shrink(COVER_PADDING);
        paint::picture(painter, cx, figure.cropped(), frame, LARGEST_COVER_SCALE);
    }

    /// A long title shrinks a little, by half points, before it is cut short.
    fn paint_title(&self, painter: &Painter, cx: &Cx, line: Rect) {
        let full_width = paint::width(painter, &self.title, style::bold(text::BODY));
        let fitting_size = text::BODY * line.width() / full_width;
        let size = ((fitting_size * 2.0).floor() / 2.0).clamp(text::SMALL, text::BODY);
        let font = style::bold(size);
        let shown = paint::elided(painter, &self.title, &font, line.width());
        let colour = cx.colour(Ink::Text);
        paint::text(
            painter,
            line.left_center(),
            Align::Min,
            &shown,
            font,
            colour,
        );
    }

    /// From right to left: the stars, a note, and a bar in the room that is left.
    fn paint_progress(&self, painter: &Painter, cx: &Cx, mut room: Rect) {
        let standing = cx.progress.get().of_lesson(self.lesson);
        for star in (0..standing.challenges.min(MOST_STARS)).rev() {
            let centre = inside_right_end(room);
            if star < standing.stars {
                let colour = cx.colour(Ink::Text);
                paint::star(painter, centre, STAR_RADIUS, Some(colour), colour);
            } else {
                paint::star(painter, centre, STAR_RADIUS, None, cx.colour(Ink::Shine));
            }
            room.max.x -= STAR_PITCH;
        }

        let done = standing.done;
        let total = standing.required;
        let note = if done > 0 && standing.is_finished() {
            format!("✓ {}", cx.say(&msg!("finished")))
        } else if done == 0 && self.lesson.optional {
            cx.say(&msg!("optional"))
        } else {
            format!("{done}/{total}")
        };
        let at = inside_right_end(room);
        let font = style::regular(text::TINY);
        let note_width = paint::text(painter, at, Align::Max, &note, font, cx.colour(Ink::Muted));
        room.max.x -= NOTE_MARGINS + note_width;

        paint_progress_bar(painter, cx, room, done, total);
    }
}

/// The position that the lesson names as its cover, or else the first in its steps.
fn cover_position(lesson: &Lesson) -> Option<&Position> {
    let first_in_steps = || lesson.steps.iter().find_map(|step| step.position.as_ref());
    lesson.cover.as_ref().or_else(first_in_steps)
}

fn inside_right_end(room: Rect) -> Pos2 {
    room.right_center() - vec2(gap::SMALL, 0.0)
}

fn paint_progress_bar(painter: &Painter, cx: &Cx, room: Rect, done: usize, total: usize) {
    let bar = Rect::from_center_size(room.center(), vec2(room.width(), PROGRESS_BAR_HEIGHT));
    let radius = PROGRESS_BAR_HEIGHT / 2.0;
    painter.rect_filled(bar, radius, cx.colour(Ink::Wash));
    let done_width = bar.width() * done as f32 / total.max(1) as f32;
    let done_part = bar.with_max_x(bar.left() + done_width);
    painter.rect_filled(done_part, radius, cx.colour(Ink::Stone));
}
