//! The size and the colours of a button, and painting it.

use egui::{Align, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{Button, Tone};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap, radius, text};
use crate::app::style;
use crate::app::widgets::paint;
use crate::figure::Ink;

/// The room after the text for the arrow of a button that opens a menu.
const CHEVRON_WIDTH: f32 = 16.0;
/// How far text may reach into the padding on each side before it is cut short.
const TEXT_OVERHANG: f32 = 4.0;
const DISABLED_OPACITY: f32 = 0.4;

/// The inks of a button in one state. `None` leaves that part unpainted.
struct ButtonInks {
    fill: Option<Ink>,
    edge: Option<Ink>,
    text: Ink,
}

impl Button {
    /// Unless its width is fixed, it is at least as wide as it is high.
    pub(super) fn size(&self, painter: &Painter, words: &str) -> Vec2 {
        // A button that can be selected keeps the room of its bold text.
        let may_be_bold = self.tone == Tone::Primary || self.selected.is_some();
        let text_width = paint::width(painter, words, style::bold_if(text::CONTROL, may_be_bold));
        let natural_width = text_width + 2.0 * self.padding() + self.chevron_width();
        let height = match self.tone {
            Tone::Quiet => QUIET_HEIGHT,
            Tone::Primary | Tone::Outlined => CONTROL_HEIGHT,
        };
        vec2(self.width.unwrap_or(natural_width.max(height)), height)
    }

    pub(super) fn paint(&self, painter: &Painter, cx: &Cx, rect: Rect, words: &str, hovered: bool) {
        let inks = self.inks(hovered);
        let opacity = if self.enabled { 1.0 } else { DISABLED_OPACITY };
        let colour = |ink| cx.colour(ink).gamma_multiply(opacity);
        let fill = inks.fill.map_or(Color32::TRANSPARENT, colour);
        let edge = inks
            .edge
            .map_or(Stroke::NONE, |ink| Stroke::new(1.0, colour(ink)));
        painter.rect(rect, radius::CONTROL, fill, edge, StrokeKind::Inside);
        self.paint_text(painter, rect, words, colour(inks.text));
        if self.opens_menu {
            self.paint_chevron(painter, rect, colour(inks.text));
        }
    }

    fn paint_text(&self, painter: &Painter, rect: Rect, words: &str, colour: Color32) {
        let bold = self.tone == Tone::Primary || self.is_selected();
        let font = style::bold_if(text::CONTROL, bold);
        let inner = rect.shrink2(vec2(self.padding() - TEXT_OVERHANG, 0.0));
        let shown = paint::elided(painter, words, &font, inner.width() - self.chevron_width());
        let room = inner.with_max_x(inner.right() - self.chevron_width());
        let anchor = if self.align == Align::Min {
            room.left_center() + vec2(TEXT_OVERHANG, 0.0)
        } else {
            room.center()
        };
        paint::text(painter, anchor, self.align, &shown, font, colour);
    }

    fn paint_chevron(&self, painter: &Painter, rect: Rect, colour: Color32) {
        let tip = pos2(rect.right() - self.padding() - 3.0, rect.center().y + 3.0);
        let points = vec![tip + vec2(-4.5, -4.5), tip, tip + vec2(4.5, -4.5)];
        painter.line(points, (1.6, colour));
    }

    fn inks(&self, hovered: bool) -> ButtonInks {
        let selected = self.is_selected();
        let lit = hovered || selected;
        match self.tone {
            Tone::Primary => ButtonInks {
                fill: Some(if hovered { Ink::Stone } else { Ink::Text }),
                edge: None,
                text: Ink::Paper,
            },
            Tone::Outlined => ButtonInks {
                fill: Some(if lit { Ink::Wash } else { Ink::Paper }),
                edge: Some(if selected { Ink::Text } else { Ink::Line }),
                text: Ink::Text,
            },
            Tone::Quiet => {
                let in_menu = self.align == Align::Min;
                ButtonInks {
                    fill: lit.then_some(Ink::Wash),
                    edge: None,
                    text: if lit || in_menu {
                        Ink::Text
                    } else {
                        Ink::Muted
                    },
                }
            }
        }
    }

    fn is_selected(&self) -> bool {
        self.selected == Some(true)
    }

    /// The space on each side of the text.
    fn padding(&self) -> f32 {
        match self.tone {
            Tone::Quiet => gap::SMALL,
            Tone::Primary | Tone::Outlined => gap::MEDIUM,
        }
    }

    fn chevron_width(&self) -> f32 {
        if self.opens_menu { CHEVRON_WIDTH } else { 0.0 }
    }
}
