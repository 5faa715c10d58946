//! Giving egui the program's fonts, and limiting the texture that holds their glyphs.

use std::sync::{Arc, LazyLock};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id, RawInput};

use crate::text::{fonts, tex};

/// Where a character is looked for when a family's own font lacks it, in order.
const FALLBACKS: [&str; 3] = ["regular", "symbols", "mono"];

/// The side of the glyph texture in points. In pixels it is rounded up to a multiple of the step.
const ATLAS_SIDE: f32 = 1024.0;
const ATLAS_SIDE_STEP: usize = 512;
/// In pixels, for a graphics card that states no limit.
const ASSUMED_LARGEST_TEXTURE: usize = 2048;

static BOLD_FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

/// The font of prose and of controls.
pub fn regular(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD_FAMILY.clone())
}

pub fn bold_if(size: f32, is_bold: bool) -> FontId {
    if is_bold { bold(size) } else { regular(size) }
}

/// Replaces egui's fonts. Each font for formulas becomes a family with the same name.
pub fn install_fonts(ctx: &Context) {
    let mut all = FontDefinitions::empty();
    add_font(&mut all, "regular", FontData::from_static(fonts::REGULAR));
    add_font(&mut all, "bold", FontData::from_static(fonts::BOLD));
    add_font(&mut all, "symbols", FontData::from_static(fonts::SYMBOLS));
    add_font(&mut all, "mono", FontData::from_static(fonts::MONO));
    add_family(&mut all, FontFamily::Proportional, "regular");
    add_family(&mut all, FontFamily::Monospace, "mono");
    add_family(&mut all, BOLD_FAMILY.clone(), "bold");
    for name in tex::FONTS {
        if let Some(bytes) = tex::font_bytes(name) {
            add_font(&mut all, name, FontData::from_owned(bytes.into_owned()));
            add_family(&mut all, FontFamily::Name(name.into()), name);
        }
    }
    ctx.set_fonts(all);
}

fn add_font(all: &mut FontDefinitions, name: &str, data: FontData) {
    all.font_data.insert(name.into(), Arc::new(data));
}

fn add_family(all: &mut FontDefinitions, family: FontFamily, own_font: &str) {
    let mut names = vec![own_font.to_owned()];
    for fallback in FALLBACKS {
        if fallback != own_font {
            names.push(fallback.to_owned());
        }
    }
    all.families.insert(family, names);
}

/// egui keeps every glyph that it has drawn until its largest texture is full, and Chinese has
/// thousands. So it is told of a smaller texture than the graphics card allows.
pub fn limit_atlas(ctx: &Context, input: &mut RawInput) {
    // The graphics card's own limit is given only with the first frame.
    let id = Id::unique("largest texture");
    let stated = input.max_texture_side.unwrap_or(ASSUMED_LARGEST_TEXTURE);
    let possible = ctx.data_mut(|data| *data.get_temp_mut_or(id, stated));
    let wanted = (ctx.pixels_per_point().max(1.0) * ATLAS_SIDE) as usize;
    input.max_texture_side = Some(wanted.next_multiple_of(ATLAS_SIDE_STEP).min(possible));
}
