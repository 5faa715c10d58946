//! The home page: the course, the user's own lessons, and where to continue.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use super::Screen;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_left, cut_top, paint};
use crate::figure::{Geometry, Ink};
use crate::lesson::{Lesson, OwnLessons, course};
use crate::scene::Scene;
use crate::text::{Msg, msg};

type Listing = (Arc<Lesson>, Option<PathBuf>);

/// The list of lessons.
pub struct HomeScreen {
    pub own_lessons: OwnLessons,
}

impl Screen for HomeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        // The list scrolls under the top bar's line, and must not cover it.
        show(ui, cx, rect.with_min_y(rect.top() + 1.0), &self.own_lessons);
    }
}

fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect, own_lessons: &OwnLessons) {
    let built_in: Vec<Listing> = course()
        .iter()
        .map(|lesson| (lesson.clone(), None))
        .collect();
    let own: Vec<Listing> = own_lessons
        .entries
        .iter()
        .filter_map(|entry| Some((entry.good.clone()?, Some(entry.report.path.clone()))))
        .collect();
    widgets::scroll(ui, rect, "home", |ui| {
        let width = (rect.width() - 72.0).min(1220.0);
        let column = Rect::from_min_size(
            ui.cursor().min + vec2((rect.width() - width) / 2.0, 22.0),
            vec2(width, rect.height()),
        );
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            welcome(ui, cx, &built_in, &own);
            if !own_lessons.entries.is_empty() {
                own_section(ui, cx, own_lessons, &own);
            }
            sections(ui, cx, &built_in, true);
            if own_lessons.entries.is_empty() {
                own_section(ui, cx, own_lessons, &own);
            }
            ui.add_space(gap::MARGIN);
        });
    });
}

fn section(ui: &mut Ui, cx: &mut Cx, title: &Msg) {
    ui.add_space(gap::MEDIUM);
    Words::of(cx, title).size(text::SECTION).bold().show(ui, cx);
}

fn welcome(ui: &mut Ui, cx: &mut Cx, built_in: &[Listing], own: &[Listing]) {
    let progress = cx.progress.get();
    let unfinished = |(lesson, _): &&Listing| !progress.standing(lesson).is_finished();
    let is_last = |(lesson, _): &&Listing| Some(&lesson.id) == progress.last.as_ref();
    let after_last = built_in.iter().skip_while(|listing| !is_last(listing));
    let next = own
        .iter()
        .filter(is_last)
        .chain(after_last)
        .chain(built_in)
        .find(unfinished)
        .cloned();
    let required = || built_in.iter().filter(|(lesson, _)| !lesson.optional);
    let (started, finished) = (
        progress.last.is_some(),
        required().filter(|listing| !unfinished(listing)).count(),
    );

    let mut rect = ui.allocate_space(vec2(ui.available_width(), 84.0)).1;
    let width = rect.width();
    widgets::within(ui, cut_left(&mut rect, width - 330.0), "welcome", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::label(
            ui,
            cx,
            &msg!("home-title"),
            style::font(32.0, true),
            Ink::Text,
        );
        let line = if started {
            msg!("home-progress", finished, total = required().count())
        } else {
            msg!("home-tagline")
        };
        widgets::label(ui, cx, &line, style::font(text::BODY, false), Ink::Muted);
    });
    widgets::row(ui, rect, "continue", Align::Max, |ui| {
        let Some((lesson, path)) = next else { return };
        let title = lesson.title.plain(cx.lang);
        if button(if started {
            msg!("continue", title)
        } else {
            msg!("begin", title)
        })
        .primary(true)
        .width(300.0)
        .clicked(ui, cx)
        {
            cx.emit(Command::Study { lesson, path });
        }
    });
}

fn own_section(ui: &mut Ui, cx: &mut Cx, own_lessons: &OwnLessons, own: &[Listing]) {
    section(ui, cx, &msg!("your-lessons"));
    for report in own_lessons.entries.iter().map(|entry| &entry.report) {
        if !report.faults.is_empty() {
            widgets::faults::show(ui, cx, report, msg!("lesson-has-faults"));
        } else if !report.warnings.is_empty() {
            widgets::faults::show(ui, cx, report, msg!("lesson-has-warnings"));
        }
    }
    sections(ui, cx, own, false);
    ui.horizontal(|ui| {
        for (text, action) in [
            (msg!("open-lesson"), FileAction::Open),
            (msg!("open-folder"), FileAction::OpenFolder),
        ] {
            if button(text).clicked(ui, cx) {
                cx.emit(Command::ChooseFile(action));
            }
        }
        Words::of(cx, &msg!("own-lessons-help", folder = cx.lessons_folder()))
            .aside()
            .show(ui, cx);
    });
}

fn sections(ui: &mut Ui, cx: &mut Cx, lessons: &[Listing], numbered: bool) {
    let mut first = 1;
    for group in lessons.chunk_by(|_, (next, _)| next.section.is_none()) {
        if let Some(heading) = &group[0].0.section {
            section(ui, cx, &Msg::Raw(heading.plain(cx.lang)));
        }
        grid(ui, cx, group, numbered.then_some(first));
        first += group.len();
    }
}

fn grid(ui: &mut Ui, cx: &mut Cx, lessons: &[Listing], first_number: Option<usize>) {
    let across = ((ui.available_width() / 370.0) as usize).max(1);
    let each = (ui.available_width() + 14.0) / across as f32;
    for (line, listings) in lessons.chunks(across).enumerate() {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 124.0));
        for (column, (lesson, path)) in listings.iter().enumerate() {
            let rect = Rect::from_min_size(
                rect.min + vec2(each * column as f32, 0.0),
                vec2(each - 14.0, 118.0),
            );
            let title = lesson.title.plain(cx.lang);
            let title = first_number.map_or(title.clone(), |first| {
                format!("{}. {title}", first + line * across + column)
            });
            let response = widgets::touch(
                ui,
                cx,
                rect,
                id.with(column),
                Role::Button,
                &Msg::Raw(title.clone()),
            );
            if ui.is_rect_visible(rect) {
                tile(ui, cx, rect, lesson, &title, response.hovered());
            }
            if response.clicked() {
                cx.emit(Command::Study {
                    lesson: lesson.clone(),
                    path: path.clone(),
                });
            }
        }
    }
}

fn tile(ui: &mut Ui, cx: &mut Cx, rect: Rect, lesson: &Lesson, title: &str, hovered: bool) {
    let painter = ui.painter().with_clip_rect(rect);
    painter.rect(
        rect,
        12.0,
        cx.colour(Ink::Paper),
        Stroke::new(1.0, cx.colour(if hovered { Ink::Text } else { Ink::Line })),
        StrokeKind::Inside,
    );
    let mut inner = rect.shrink(gap::ROOMY);
    let cover = cut_left(&mut inner, 94.0);
    painter.rect_stroke(
        cover,
        8.0,
        Stroke::new(1.0, cx.colour(Ink::Wash)),
        StrokeKind::Inside,
    );
    if let Some(position) = lesson
        .cover
        .as_ref()
        .or_else(|| lesson.steps.iter().find_map(|step| step.position.as_ref()))
    {
        let mut figure = Scene::of(position).draw(cover.size());
        // Numbers and letters would be specks at this size.
        figure.shapes.retain(|shape| {
            shape.key.is_some() || !matches!(shape.geometry, Geometry::Text { .. })
        });
        paint::picture(&painter, cx, figure.cropped(), cover.shrink(9.0), 22.0);
    }
    cut_left(&mut inner, 14.0);
    let fitting =
        text::BODY * inner.width() / paint::width(&painter, title, style::font(text::BODY, true));
    let font = style::font(
        ((fitting * 2.0).floor() / 2.0).clamp(14.5, text::BODY),
        true,
    );
    let shown = paint::elided(&painter, title, &font, inner.width());
    paint::text(
        &painter,
        cut_top(&mut inner, 26.0).left_center(),
        Align::Min,
        &shown,
        font,
        cx.colour(Ink::Text),
    );

    let (mut foot, standing) = (
        cut_bottom(&mut inner, 18.0),
        cx.progress.get().standing(lesson),
    );
    if let Some(summary) = &lesson.summary {
        Words::text(cx, summary)
            .aside()
            .lay(ui, cx, inner.width())
            .paint(&painter.with_clip_rect(inner), cx, inner.min);
    }
    for star in 0..standing.stars.1.min(5) {
        let (earned, centre) = (
            standing.stars.1.min(5) - star <= standing.stars.0,
            foot.right_center() - vec2(8.0, 0.0),
        );
        paint::star(
            &painter,
            centre,
            7.0,
            earned.then(|| cx.colour(Ink::Text)),
            cx.colour(if earned { Ink::Text } else { Ink::Shine }),
        );
        foot.max.x -= 19.0;
    }
    let note = match standing.steps {
        (1.., _) if standing.is_finished() => format!("✓ {}", cx.say(&msg!("finished"))),
        (0, _) if lesson.optional => cx.say(&msg!("optional")),
        (done, total) => format!("{done}/{total}"),
    };
    foot.max.x -= 18.0
        + paint::text(
            &painter,
            foot.right_center() - vec2(8.0, 0.0),
            Align::Max,
            &note,
            style::font(text::TINY, false),
            cx.colour(Ink::Muted),
        );
    let bar = Rect::from_center_size(foot.center(), vec2(foot.width(), 6.0));
    painter.rect_filled(bar, 3.0, cx.colour(Ink::Wash));
    painter.rect_filled(
        bar.with_max_x(
            bar.left() + bar.width() * standing.steps.0 as f32 / standing.steps.1.max(1) as f32,
        ),
        3.0,
        cx.colour(Ink::Stone),
    );
}
