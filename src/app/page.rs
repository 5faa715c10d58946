//! Text that has been laid out, which is kept from frame to frame.

use std::sync::Arc;

use egui::{Id, Vec2};
use rustc_hash::FxHashMap;

use crate::figure::Ink;
use crate::text::paragraph::Paragraph;
use crate::text::tex;

pub enum Item {
    Paragraph(Paragraph, f32),
    Formula(tex::Formula, f32),
    Rule(Vec2),
}

/// Text that has been laid out.
#[derive(Default)]
pub struct Page {
    pub items: Vec<(Vec2, Item)>,
    pub size: Vec2,
    pub spoken: String,
    pub ink: Option<Ink>,
}

#[derive(Default)]
pub struct PageCache(pub FxHashMap<Id, Arc<Page>>);
