//! A line about an option: its small board, its outcome, a few words, and "why?".

use std::sync::Arc;

use egui::{Align, Id, Painter, Pos2, Rect, Response, Role, Ui, Vec2, pos2, vec2};

use super::row::BADGE_RADIUS;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, radius, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, paint, thumbnail};
use crate::figure::{Ink, pieces};
use crate::rules::View;
use crate::rules::explanation::{OptionRow, Reason};
use crate::text::msg;

/// The side of the picture of a square board. A wider board gets a lower picture.
const SQUARE_PICTURE: f32 = 44.0;
const LOWEST_PICTURE: f32 = 28.0;
/// The most of the line's width that the picture takes.
const PICTURE_SHARE: f32 = 0.26;
const CHIP_RADIUS: f32 = 6.0;

// These lengths are in ems.
const CHIP_HEIGHT: f32 = 1.55;
/// A longer caption is set as plain words.
const LONGEST_CHIP: f32 = 11.0;

/// How the options of an explanation are shown.
#[derive(Clone, Copy, PartialEq)]
pub struct OptionStyle {
    /// That of the board which the explanation is about.
    pub view: Option<View>,
    pub offers_why: bool,
}

impl OptionStyle {
    /// For an explanation whose options can be asked about.
    pub fn with_why(view: Option<View>) -> Self {
        Self {
            view,
            offers_why: true,
        }
    }
}

/// The line, laid out for the width of a `Ui`.
pub(super) struct OptionLine<'a> {
    reason: &'a Reason,
    option: &'a OptionRow,
    options: OptionStyle,
    font_size: f32,
    picture: Vec2,
    caption: Caption,
}

enum Caption {
    /// Short enough to stand on a ground of its own.
    Chip(String),
    Wrapped(Arc<Page>),
}

/// The two controls of a line, which stand side by side.
pub(super) struct OptionResponse {
    pub line: Response,
    pub why: Option<Response>,
}

impl<'a> OptionLine<'a> {
    /// `None` if `reason` is not about an option.
    pub(super) fn lay_out(
        ui: &Ui,
        cx: &mut Cx,
        reason: &'a Reason,
        options: OptionStyle,
        font_size: f32,
    ) -> Option<Self> {
        let option = reason.option.as_ref()?;
        let width = ui.available_width();
        let proportions = thumbnail::proportions(cx, &option.before, options.view);
        let mut line = Self {
            reason,
            option,
            options,
            font_size,
            picture: picture_size(proportions, width),
            caption: Caption::Chip(cx.say(&option.caption)),
        };
        let room = width - line.caption_indent() - line.why_width(ui.painter(), cx) - gap::TINY;
        if !line.has_room_for_chip(ui.painter(), cx, room) {
            let words = if reason.is_winning_option() {
                Words::led(
                    cx,
                    &msg!("row-wins-lead"),
                    &option.caption.clone().capital(),
                )
            } else {
                Words::of(cx, &option.caption)
            };
            line.caption = Caption::Wrapped(words.size(font_size).tight().lay_out(ui, cx, room));
        }
        Some(line)
    }

    pub(super) fn height(&self) -> f32 {
        let caption = match &self.caption {
            Caption::Chip(_) => self.font_size * CHIP_HEIGHT,
            Caption::Wrapped(page) => page.size.y,
        };
        self.picture.y.max(caption) + 2.0 * gap::HAIR
    }

    /// It lights up when it is pointed at, has the keyboard, or is `selected`.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx, selected: bool) -> OptionResponse {
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), self.height()));
        let painter = ui.painter();
        let rect = whole.with_max_x(whole.right() - self.why_width(painter, cx));
        let line = widgets::clickable(ui, cx, rect, id, Role::Button, &self.reason.text)
            .on_hover_text(cx.say(&self.reason.text));
        if line.hovered() || line.has_focus() || selected {
            painter.rect_filled(whole, radius::CONTROL, cx.colour(Ink::LookSoft));
        }

        let start = rect.left_center();
        let corner = start + vec2(gap::SMALL, -self.picture.y / 2.0);
        let frame = Rect::from_min_size(corner, self.picture);
        thumbnail::of_option(painter, cx, frame, self.option, self.options.view);
        if let Some(outcome) = self.reason.badge {
            let radius = self.font_size * BADGE_RADIUS;
            let centre = pos2(frame.right() + gap::SMALL + radius, start.y);
            paint::shapes(painter, cx, pieces::badge(centre, radius, outcome));
        }
        let caption_start = start + vec2(self.caption_indent(), 0.0);
        match &self.caption {
            Caption::Chip(words) => self.paint_chip(painter, cx, caption_start, words),
            Caption::Wrapped(page) => {
                page.paint(painter, cx, caption_start - vec2(0.0, page.size.y / 2.0));
            }
        }

        let why_rect = whole.with_min_x(rect.right());
        let offers_why = self.options.offers_why;
        let why = offers_why.then(|| self.show_why(ui, cx, why_rect, id.with("why")));
        OptionResponse { line, why }
    }

    /// From the left of the line, past the picture and the badge.
    fn caption_indent(&self) -> f32 {
        self.picture.x + 2.0 * self.font_size * BADGE_RADIUS + 3.0 * gap::SMALL
    }

    fn why_width(&self, painter: &Painter, cx: &Cx) -> f32 {
        if !self.options.offers_why {
            return 0.0;
        }
        let font = style::regular(text::SMALL);
        paint::width(painter, &cx.say(&msg!("row-why")), font) + 2.0 * gap::TINY
    }

    fn chip_width(&self, painter: &Painter, words: &str) -> f32 {
        let font = style::bold_if(self.font_size, self.reason.is_winning_option());
        paint::width(painter, words, font) + 2.0 * gap::SMALL
    }

    fn has_room_for_chip(&self, painter: &Painter, cx: &Cx, mut room: f32) -> bool {
        if self.reason.is_winning_option() {
            let font = style::regular(self.font_size);
            room -= gap::SMALL + paint::width(painter, &cx.say(&msg!("row-wins")), font);
        }
        let width = self.chip_width(painter, &cx.say(&self.option.caption));
        width <= room.min(self.font_size * LONGEST_CHIP)
    }

    /// `start` is the middle of the chip's left end.
    fn paint_chip(&self, painter: &Painter, cx: &Cx, start: Pos2, words: &str) {
        let wins = self.reason.is_winning_option();
        let size = vec2(
            self.chip_width(painter, words),
            self.font_size * CHIP_HEIGHT,
        );
        let chip = Rect::from_min_size(start - vec2(0.0, size.y / 2.0), size);
        let ground = if wins { Ink::PSoft } else { Ink::Wash };
        let colour = cx.colour(if wins { Ink::P } else { Ink::Text });
        painter.rect_filled(chip, CHIP_RADIUS, cx.colour(ground));
        let font = style::bold_if(self.font_size, wins);
        paint::text(painter, chip.center(), Align::Center, words, font, colour);
        if wins {
            let after = chip.right_center() + vec2(gap::SMALL, 0.0);
            let verdict = cx.say(&msg!("row-wins"));
            let font = style::regular(self.font_size);
            paint::text(painter, after, Align::Min, &verdict, font, colour);
        }
    }

    fn show_why(&self, ui: &Ui, cx: &Cx, rect: Rect, id: Id) -> Response {
        let name = msg!("row-why-named", option = self.reason.text);
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        let painter = ui.painter();
        if response.hovered() {
            painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::LookSoft));
        }
        let words = cx.say(&msg!("row-why"));
        let font = style::regular(text::SMALL);
        let colour = cx.colour(Ink::Look);
        paint::text(painter, rect.center(), Align::Center, &words, font, colour);
        response
    }
}

/// For a board that is `proportions` times as wide as it is high, in a line of this `width`.
fn picture_size(proportions: f32, width: f32) -> Vec2 {
    let height = (SQUARE_PICTURE / proportions.sqrt()).clamp(LOWEST_PICTURE, SQUARE_PICTURE);
    let widest = (width * PICTURE_SHARE).max(SQUARE_PICTURE);
    vec2((height * proportions).clamp(SQUARE_PICTURE, widest), height).round()
}
