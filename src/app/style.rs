//! Fonts, colours and scale, as egui wants them.

use std::sync::{Arc, LazyLock};

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2, vec2,
};

use crate::figure::{Ink, Theme};
use crate::text::{fonts, tex};

/// The window that the layout is drawn for. A larger one magnifies it.
pub const DESIGNED: Vec2 = vec2(1280.0, 800.0);
/// The least room in which the layout works; the text size gives way to it.
const TIGHTEST: Vec2 = vec2(850.0, 530.0);

pub fn colour(ink: Ink, theme: Theme) -> Color32 {
    let [red, green, blue] = ink.rgb(theme);
    Color32::from_rgb(red, green, blue)
}

pub fn font(size: f32, bold: bool) -> FontId {
    static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
    FontId::new(
        size,
        if bold {
            BOLD.clone()
        } else {
            FontFamily::Proportional
        },
    )
}

pub fn install_fonts(ctx: &Context) {
    let mut all = FontDefinitions::empty();
    for (name, bytes) in [
        ("regular", fonts::REGULAR),
        ("bold", fonts::BOLD),
        ("symbols", fonts::SYMBOLS),
        ("mono", fonts::MONO),
    ] {
        all.font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    let mut family = |family, first: &str| {
        let mut names = vec![first.to_owned()];
        names.extend(
            ["regular", "symbols", "mono"]
                .into_iter()
                .filter(|name| *name != first)
                .map(str::to_owned),
        );
        all.families.insert(family, names);
    };
    family(FontFamily::Proportional, "regular");
    family(FontFamily::Monospace, "mono");
    family(font(0.0, true).family, "bold");
    for (name, bytes) in tex::FONTS
        .into_iter()
        .filter_map(|name| Some((name, tex::font_bytes(name)?)))
    {
        family(FontFamily::Name(name.into()), name);
        all.font_data.insert(
            name.into(),
            Arc::new(FontData::from_owned(bytes.into_owned())),
        );
    }
    ctx.set_fonts(all);
}

pub fn apply(ctx: &Context, theme: Theme, reduced_motion: bool) {
    let ink = |ink| colour(ink, theme);
    ctx.set_theme(if theme == Theme::Dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|style| {
        let sizes = [
            (TextStyle::Body, 15.0),
            (TextStyle::Button, 16.0),
            (TextStyle::Small, 13.0),
            (TextStyle::Heading, 22.0),
        ];
        style
            .text_styles
            .extend(sizes.map(|(kind, size)| (kind, font(size, false))));
        style
            .text_styles
            .insert(TextStyle::Monospace, FontId::monospace(15.0));
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.menu_margin = 6.into();
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 6.0,
            foreground_color: false,
            ..egui::style::ScrollStyle::solid()
        };
        style.interaction.selectable_labels = false;
        style.animation_time = if reduced_motion { 0.0 } else { 0.12 };
        style.scroll_animation = if reduced_motion {
            egui::style::ScrollAnimation::none()
        } else {
            Default::default()
        };
        let visuals = &mut style.visuals;
        // A blinking cursor would repaint for as long as a field has the focus.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, ink(Ink::Look));
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (ink(Ink::Page), ink(Ink::Paper), ink(Ink::Wash));
        (visuals.window_stroke, visuals.menu_corner_radius) =
            (Stroke::new(1.0, ink(Ink::Line)), 10.into());
        visuals.popup_shadow = egui::Shadow {
            offset: [0, 4],
            blur: 16,
            spread: 0,
            color: Color32::from_black_alpha(36),
        };
        (visuals.selection.bg_fill, visuals.selection.stroke) =
            (ink(Ink::LookSoft), Stroke::new(1.5, ink(Ink::Look)));
        let widgets = &mut visuals.widgets;
        for widget in [
            &mut widgets.noninteractive,
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
            &mut widgets.open,
        ] {
            (widget.fg_stroke.color, widget.bg_stroke) =
                (ink(Ink::Muted), Stroke::new(1.0, ink(Ink::Line)));
            (widget.bg_fill, widget.corner_radius) =
                (ink(Ink::Muted).gamma_multiply(0.5), 6.into());
        }
    });
}

/// False for a frame after the window has shrunk a long way, until the zoom has followed.
pub fn has_room(ctx: &Context) -> bool {
    (ctx.content_rect().size() / TIGHTEST).min_elem() > 0.85
}

/// Magnifies the layout to suit the window and the chosen text size.
pub fn scale(ctx: &Context, designed: Vec2, percent: u32) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let wanted = (window / designed).min_elem().max(1.0) * percent.clamp(50, 300) as f32 / 100.0;
    let zoom = ((wanted.min((window / TIGHTEST).min_elem()) * 20.0 + 0.1).floor() / 20.0).max(0.3);
    if (zoom - ctx.zoom_factor()).abs() > 0.001 {
        ctx.set_zoom_factor(zoom);
    }
}

/// egui keeps every glyph that it has drawn until its largest texture is full, and Chinese has thousands.
pub fn limit_atlas(ctx: &Context, input: &mut egui::RawInput) {
    // The graphics card's own limit is given only with the first frame.
    let id = egui::Id::unique("largest texture");
    let possible =
        ctx.data_mut(|data| *data.get_temp_mut_or(id, input.max_texture_side.unwrap_or(2048)));
    input.max_texture_side = Some(
        ((ctx.pixels_per_point().max(1.0) * 1024.0) as usize)
            .next_multiple_of(512)
            .min(possible),
    );
}
