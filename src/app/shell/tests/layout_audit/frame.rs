//! One frame as the audit reads it: its shapes in the order of painting, its controls, and its
//! tree for screen readers. Lengths are in points.

use egui::accesskit::Live;
use egui::epaint::{FontsView, TextShape};
use egui::{Color32, Context, FontFamily, FontId, LayerId, Order, Rect, Role, Shape, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;

const CONTROL_ROLES: [Role; 6] = [
    Role::Button,
    Role::Link,
    Role::Tab,
    Role::TextInput,
    Role::MultilineTextInput,
    Role::Slider,
];
/// Rectangles whose corners are this near are the same one.
const SAME_PLACE: f32 = 0.1;

/// All that the rules look at.
pub struct PaintedFrame {
    ctx: Context,
    pub pixels_per_point: f32,
    pub texts: Vec<PaintedText>,
    /// Every shape that can be seen, texts too.
    pub shapes: Vec<PaintedShape>,
    pub nodes: Vec<SpokenNode>,
    pub controls: Vec<Control>,
    /// Dialogs, menus and notices, which lie over the screen on purpose.
    pub floating: Vec<Rect>,
}

/// One line of text.
pub struct PaintedText {
    pub words: String,
    /// The box around its glyphs.
    pub ink: Rect,
    pub clip: Rect,
    pub font_size: f32,
    /// Its index among the frame's shapes.
    pub order: usize,
    pub is_formula_glyph: bool,
    /// Its characters that no font has.
    pub missing: String,
}

/// A shape of any kind.
pub struct PaintedShape {
    /// The part of it that is not clipped away.
    pub bounds: Rect,
    /// Whether it hides what is under it.
    pub is_opaque: bool,
}

/// Something that screen readers are told of.
pub struct SpokenNode {
    pub role: Role,
    pub rect: Rect,
    pub name: String,
    /// What pointing at it shows.
    pub description: String,
    /// Whether it is read out as soon as it appears.
    pub is_announced: bool,
}

/// Something that takes clicks.
pub struct Control {
    pub name: String,
    /// The part of it that is not clipped away.
    pub rect: Rect,
    pub layer: LayerId,
}

impl PaintedFrame {
    /// Whether pointing there shows more of `words`. A user's own can be of any length.
    pub fn completes(&self, words: &str, point: egui::Pos2) -> bool {
        let start = words.trim_end_matches('…').trim_end();
        let mut under = self.nodes.iter().filter(|node| node.rect.contains(point));
        under.any(|node| node.description.replace('\n', " ").contains(start))
    }

    pub fn of<State>(harness: &Harness<State>) -> Self {
        let ctx = &harness.ctx;
        let nodes = spoken_nodes(harness);
        let mut frame = Self {
            ctx: ctx.clone(),
            pixels_per_point: ctx.pixels_per_point(),
            texts: Vec::new(),
            shapes: Vec::new(),
            controls: controls(ctx, &nodes),
            nodes,
            floating: floating_areas(ctx),
        };
        for clipped in &harness.output().shapes {
            let clip = clipped.clip_rect.intersect(ctx.content_rect());
            frame.add(ctx, &clipped.shape, clip);
        }
        frame
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &SpokenNode> {
        self.nodes.iter().filter(move |node| node.role == role)
    }

    /// Whether some name or text that screen readers get has these words in it.
    pub fn says(&self, words: &str) -> bool {
        self.nodes.iter().any(|node| node.name.contains(words))
    }

    /// The width that `words` would have on one line.
    pub fn width_of(&self, words: &str, font_size: f32) -> f32 {
        let font = FontId::proportional(font_size);
        let lay_out =
            |fonts: &mut FontsView| fonts.layout_no_wrap(words.into(), font, Color32::BLACK);
        self.ctx.fonts_mut(lay_out).size().x
    }

    fn add(&mut self, ctx: &Context, shape: &Shape, clip: Rect) {
        let is_opaque = match shape {
            Shape::Vec(shapes) => {
                for inner in shapes {
                    self.add(ctx, inner, clip);
                }
                return;
            }
            Shape::Text(text) => {
                self.add_lines(ctx, text, clip);
                false
            }
            Shape::Rect(rect) => rect.fill.is_opaque(),
            Shape::Circle(circle) => circle.fill.is_opaque(),
            _ => false,
        };
        let bounds = shape.visual_bounding_rect().intersect(clip);
        if bounds.is_positive() {
            self.shapes.push(PaintedShape { bounds, is_opaque });
        }
    }

    fn add_lines(&mut self, ctx: &Context, text: &TextShape, clip: Rect) {
        let Some(section) = text.galley.job.sections.first() else {
            return;
        };
        let font = &section.format.font_id;
        let is_formula_font = matches!(&font.family, FontFamily::Name(name) if &**name != "bold");
        for row in &text.galley.rows {
            let words: String = row.glyphs.iter().map(|glyph| glyph.chr).collect();
            if words.trim().is_empty() {
                continue;
            }
            let ink = if text.angle == 0.0 {
                let offset: Vec2 = text.pos.to_vec2() + row.pos.to_vec2();
                row.visuals.mesh_bounds.translate(offset)
            } else {
                text.visual_bounding_rect()
            };
            let missing = ctx.fonts_mut(|fonts| {
                let visible = words
                    .chars()
                    .filter(|&character| !character.is_whitespace());
                visible
                    .filter(|&character| !fonts.has_glyph(font, character))
                    .collect()
            });
            self.texts.push(PaintedText {
                words,
                ink,
                clip,
                font_size: font.size,
                order: self.shapes.len(),
                is_formula_glyph: is_formula_font,
                missing,
            });
        }
    }
}

fn spoken_nodes<State>(harness: &Harness<State>) -> Vec<SpokenNode> {
    let mut nodes = Vec::new();
    for node in harness.root().children_recursive() {
        let own = node.accesskit_node();
        // Runs of text repeat what was painted, and not what was meant.
        if own.bounding_box().is_none() || own.role() == Role::TextRun {
            continue;
        }
        nodes.push(SpokenNode {
            role: own.role(),
            rect: node.rect(),
            name: own.label().or_else(|| own.value()).unwrap_or_default(),
            description: own.description().unwrap_or_default(),
            is_announced: own.live() != Live::Off,
        });
    }
    nodes
}

/// egui knows where clicks go and on which layer, and the tree knows which of those are controls.
fn controls(ctx: &Context, nodes: &[SpokenNode]) -> Vec<Control> {
    let control_at = |rect: Rect| {
        nodes.iter().find(|node| {
            CONTROL_ROLES.contains(&node.role)
                && node.rect.min.distance(rect.min) < SAME_PLACE
                && node.rect.max.distance(rect.max) < SAME_PLACE
        })
    };
    ctx.viewport(|viewport| {
        let layers = viewport.prev_pass.widgets.layers();
        layers
            .flat_map(|(_, widgets)| widgets)
            .filter(|widget| widget.sense.senses_click() && widget.interact_rect.is_positive())
            .filter_map(|widget| {
                Some(Control {
                    name: control_at(widget.rect)?.name.clone(),
                    rect: widget.interact_rect,
                    layer: widget.layer_id,
                })
            })
            .collect()
    })
}

fn floating_areas(ctx: &Context) -> Vec<Rect> {
    ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers
            .filter(|layer| layer.order != Order::Background)
            .filter_map(|layer| memory.area_rect(layer.id))
            .collect()
    })
}
