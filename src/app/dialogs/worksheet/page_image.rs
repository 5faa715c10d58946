//! One page as a texture. The code that writes the file draws it, in a job, so it has the file's
//! fonts and colours in any theme.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2,
};

use crate::app::widgets::keep_polling;
use crate::export::{Handout, WorksheetPages};
use crate::work::Job;

const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// All that decides an image.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PageView {
    /// Which set of pages it is from.
    pub edition: u64,
    pub handout: Handout,
    pub page: usize,
    /// In pixels.
    pub height: u32,
}

/// The last image that was drawn, which is shown until the next is ready.
#[derive(Default)]
pub struct PageImage {
    texture: Option<TextureHandle>,
    /// What the last job was asked for.
    requested: Option<PageView>,
    job: Option<Job<Option<ColorImage>>>,
}

impl PageImage {
    /// For a page that is shown `points` high, as far as a texture allows.
    pub fn height_in_pixels(ctx: &Context, points: f32) -> u32 {
        let most = ctx.input(|input| input.max_texture_side) as f32;
        (points * ctx.pixels_per_point()).round().min(most) as u32
    }

    /// Has `view` drawn, unless it has been. A drawing cannot be stopped, so only one runs at a
    /// time.
    pub fn follow(&mut self, ctx: &Context, pages: &Arc<WorksheetPages>, view: PageView) {
        if let Some(drawn) = Job::finish(&mut self.job) {
            self.texture =
                drawn.map(|image| ctx.load_texture("page", image, TextureOptions::LINEAR));
        }
        if self.job.is_none() && self.requested != Some(view) {
            let pages = Arc::clone(pages);
            self.requested = Some(view);
            self.job = Some(Job::spawn_without_waiting(move |_| {
                let raster = pages.raster(view.handout, view.page, view.height)?;
                Some(ColorImage::from_rgba_premultiplied(
                    raster.size,
                    &raster.rgba,
                ))
            }));
        }
        keep_polling(ctx, self.job.is_some());
    }

    pub fn paint(&self, painter: &Painter, rect: Rect, tint: Color32) {
        if let Some(texture) = &self.texture {
            painter.image(texture.id(), rect, WHOLE_TEXTURE, tint);
        }
    }
}
