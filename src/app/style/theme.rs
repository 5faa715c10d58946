//! The look of what egui draws by itself: menus, tooltips, scroll bars and the text cursor.

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{Color32, Context, FontId, Shadow, Stroke, Style, TextStyle, Vec2, Visuals};

use super::regular;
use crate::app::sizes::{gap, text};
use crate::figure::{Ink, Theme};

const HEADING_SIZE: f32 = 22.0;
const SCROLL_BAR_WIDTH: f32 = 6.0;
const SELECTION_LINE_WIDTH: f32 = 1.5;
const MENU_RADIUS: u8 = 10;
const WIDGET_RADIUS: u8 = 6;
const ANIMATION_SECONDS: f32 = 0.12;

pub fn colour(ink: Ink, theme: Theme) -> Color32 {
    let [red, green, blue] = ink.rgb(theme);
    Color32::from_rgb(red, green, blue)
}

/// Builds egui's style for these settings.
pub fn apply(ctx: &Context, theme: Theme, reduced_motion: bool) {
    ctx.set_theme(if theme == Theme::Dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|style| {
        set_text_styles(style);
        set_spacing(style);
        set_motion(style, reduced_motion);
        set_visuals(&mut style.visuals, theme);
        style.interaction.selectable_labels = false;
    });
}

fn set_text_styles(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Body, regular(text::SMALL)),
        (TextStyle::Button, regular(text::CONTROL)),
        (TextStyle::Small, regular(text::TINY)),
        (TextStyle::Heading, regular(HEADING_SIZE)),
        (TextStyle::Monospace, FontId::monospace(text::SMALL)),
    ]);
}

fn set_spacing(style: &mut Style) {
    style.spacing.item_spacing = Vec2::splat(gap::SMALL);
    style.spacing.menu_margin = gap::SMALL.into();
    style.spacing.scroll = ScrollStyle {
        bar_width: SCROLL_BAR_WIDTH,
        foreground_color: false,
        ..ScrollStyle::solid()
    };
}

fn set_motion(style: &mut Style, reduced_motion: bool) {
    if reduced_motion {
        style.animation_time = 0.0;
        style.scroll_animation = ScrollAnimation::none();
    } else {
        style.animation_time = ANIMATION_SECONDS;
        style.scroll_animation = ScrollAnimation::default();
    }
}

fn set_visuals(visuals: &mut Visuals, theme: Theme) {
    let ink = |ink| colour(ink, theme);
    // A blinking cursor would repaint for as long as a field has the focus.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, ink(Ink::Look));
    visuals.panel_fill = ink(Ink::Page);
    visuals.window_fill = ink(Ink::Paper);
    visuals.extreme_bg_color = ink(Ink::Wash);
    visuals.window_stroke = Stroke::new(1.0, ink(Ink::Line));
    visuals.menu_corner_radius = MENU_RADIUS.into();
    visuals.popup_shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(36),
    };
    visuals.selection.bg_fill = ink(Ink::LookSoft);
    visuals.selection.stroke = Stroke::new(SELECTION_LINE_WIDTH, ink(Ink::Look));
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        widget.fg_stroke.color = ink(Ink::Muted);
        widget.bg_stroke = Stroke::new(1.0, ink(Ink::Line));
        widget.bg_fill = ink(Ink::Muted).gamma_multiply(0.5);
        widget.corner_radius = WIDGET_RADIUS.into();
    }
}
