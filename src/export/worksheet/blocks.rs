//! What the blocks of a sheet and of its key are both made from.

use emath::{TSTransform, Vec2, pos2};

use super::tasks::Task;
use crate::export::text_setter::TextSetter;
use crate::figure::Figure;
use crate::text::{Lang, Msg, abridge, msg};

pub(super) const PARAGRAPH_GAP: f32 = 2.0;
/// Between words and the figure beside or under them.
pub(super) const GUTTER: f32 = 10.0;

const CAPTION_SIZE: f32 = 11.0;
const NOTATION_SIZE: f32 = 8.0;
/// In characters.
const LONGEST_NOTATION: usize = 400;

/// A task with its place on the sheet.
pub(super) struct NumberedTask<'a> {
    pub task: &'a Task,
    /// From 1.
    pub number: usize,
    title: Msg,
}

impl<'a> NumberedTask<'a> {
    /// The end rule is stated only once, so on a sheet that has both, each title says which holds.
    pub fn all(tasks: &[&'a Task]) -> Vec<Self> {
        let convention_of = |task: &Task| task.position().convention;
        let has_both = tasks
            .windows(2)
            .any(|pair| convention_of(pair[0]) != convention_of(pair[1]));
        let mut numbered = Vec::new();
        for (index, &task) in tasks.iter().enumerate() {
            let title = if has_both {
                convention_of(task).qualify(task.title())
            } else {
                convention_of(task).mark(task.title())
            };
            numbered.push(Self {
                task,
                number: index + 1,
                title,
            });
        }
        numbered
    }

    /// The number, the game, and in small print the notation, for typing the position in.
    pub fn caption(&self, lang: Lang, width: f32) -> Figure {
        let title = msg!("part-caption", n = self.number, game = self.title);
        let notation = Msg::Raw(abridge(&self.task.notation(), LONGEST_NOTATION));
        let bold = TextSetter::new(lang, CAPTION_SIZE, width).bold();
        let muted = TextSetter::new(lang, NOTATION_SIZE, width).muted();

        let mut caption = bold.set(&title);
        add_below(&mut caption, 0.0, muted.set(&notation));
        caption
    }
}

/// A grid is never shrunk. It goes beside its words if it fits the right half of `width`, and else
/// under them. `set_words` is given the width that they may take.
pub(super) fn with_grid(grid: Figure, width: f32, set_words: impl FnOnce(f32) -> Figure) -> Figure {
    let half = width / 2.0;
    if grid.size.x <= half {
        let mut block = set_words(half - GUTTER);
        block.insert(pos2(half + (half - grid.size.x) / 2.0, 0.0), grid);
        return block;
    }
    let mut block = set_words(width);
    let corner = pos2((width - grid.size.x) / 2.0, block.size.y + GUTTER);
    block.insert(corner, grid);
    block
}

/// Puts `addition` at the left edge of `block`, and `gap` below all that it holds.
pub(super) fn add_below(block: &mut Figure, gap: f32, addition: Figure) {
    block.insert(pos2(0.0, block.size.y + gap), addition);
}

/// `figure` as large as fits `frame`, but scaled by at most `largest_scale`.
pub(super) fn fitted(mut figure: Figure, frame: Vec2, largest_scale: f32) -> Figure {
    let scale = (frame / figure.size).min_elem().min(largest_scale);
    figure.transform(TSTransform::from_scaling(scale));
    figure
}
