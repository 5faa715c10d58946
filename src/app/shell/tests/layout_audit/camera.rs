//! Pictures of a window that has no display. egui gives triangles, and they are filled here as a
//! graphics card would fill them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{Color32, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta, Vec2, pos2};
use egui_kittest::{Harness, TestRenderer};
use resvg::tiny_skia::{IntSize, Pixmap};

/// Keeps egui's textures. Its clones share them, so the harness can own one.
#[derive(Clone, Default)]
pub struct Camera {
    textures: Rc<RefCell<HashMap<TextureId, ColorImage>>>,
}

impl TestRenderer for Camera {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (&id, changes) in &delta.set {
            for change in changes {
                self.update(id, change);
            }
        }
        delta.clear();
    }
}

impl Camera {
    fn update(&self, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(patch) = &change.image;
        let mut textures = self.textures.borrow_mut();
        let Some([left, top]) = change.pos else {
            textures.insert(id, ColorImage::clone(patch));
            return;
        };
        let texture = textures.get_mut(&id).unwrap();
        for y in 0..patch.height() {
            for x in 0..patch.width() {
                texture[(left + x, top + y)] = patch[(x, y)];
            }
        }
    }

    /// Writes the frame last drawn as a PNG.
    pub fn save<State>(&self, harness: &Harness<State>, folder: &Path, file: &str) {
        let image = self.picture(harness);
        let size = IntSize::from_wh(image.width() as u32, image.height() as u32).unwrap();
        let bytes = image.as_raw().to_vec();
        fs::create_dir_all(folder).unwrap();
        let pixmap = Pixmap::from_vec(bytes, size).unwrap();
        pixmap.save_png(folder.join(file)).unwrap();
    }

    fn picture<State>(&self, harness: &Harness<State>) -> ColorImage {
        let scale = harness.ctx.pixels_per_point();
        let size = (harness.ctx.content_rect().size() * scale).round();
        let mut image = ColorImage::filled([size.x as usize, size.y as usize], Color32::BLACK);
        let textures = self.textures.borrow();
        for clipped in harness
            .ctx
            .tessellate(harness.output().shapes.clone(), scale)
        {
            let Primitive::Mesh(mesh) = clipped.primitive else {
                continue;
            };
            let clip = (clipped.clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, size));
            for indices in mesh.triangles() {
                let mut corners = indices.map(|index| mesh.vertices[index as usize]);
                for corner in &mut corners {
                    corner.pos *= scale;
                }
                fill(&mut image, corners, clip, &textures[&mesh.texture_id]);
            }
        }
        image
    }
}

/// Paints the pixels whose centres are in the triangle.
fn fill(image: &mut ColorImage, corners: [Vertex; 3], clip: Rect, texture: &ColorImage) {
    // Off the exact centre, a pixel is seldom on the edge of two triangles, and so painted twice.
    const CENTRE: Vec2 = Vec2::new(0.5013, 0.5007);

    let [a, b, c] = corners.map(|corner| corner.pos);
    let whole = signed_area(a, b, c);
    if whole == 0.0 {
        return;
    }
    let around = Rect::from_points(&[a, b, c]);
    let bounds = Rect::from_min_max(around.min.floor(), around.max.ceil()).intersect(clip);
    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        for x in bounds.left().round() as usize..bounds.right().round() as usize {
            let point = pos2(x as f32, y as f32) + CENTRE;
            let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| signed_area(point, p, q) / whole);
            if weights.iter().all(|&weight| weight >= 0.0) {
                let under = &mut image[(x, y)];
                *under = under
                    .blend(colour_at(corners, weights, texture))
                    .to_opaque();
            }
        }
    }
}

fn signed_area(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b - a).dot((c - a).rot90())
}

fn colour_at(corners: [Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> Color32 {
    let mix = |value: &dyn Fn(&Vertex) -> f32| -> f32 {
        (0..3)
            .map(|index| value(&corners[index]) * weights[index])
            .sum()
    };
    let x = mix(&|corner| corner.uv.x) * texture.width() as f32;
    let y = mix(&|corner| corner.uv.y) * texture.height() as f32;
    let texel = texture[(
        (x as usize).min(texture.width() - 1),
        (y as usize).min(texture.height() - 1),
    )];
    let [red, green, blue, alpha] =
        [0, 1, 2, 3].map(|channel| mix(&|corner| corner.color[channel].into()).round() as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha) * texel
}
