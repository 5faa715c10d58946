//! A question that is answered by pressing one of several options.

use std::sync::Arc;

use egui::{Align, Painter, Rect, Role, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{WorkArea, question};
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, radius, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::lesson::Text;
use crate::text::Msg;

const GAP: f32 = gap::SMALL;
/// The room before an option's text, for its mark.
const MARK_WIDTH: f32 = 42.0;
const WIDEST_ONE_COLUMN: f32 = 560.0;
const WIDEST_COLUMNS: f32 = 760.0;
/// Three options go abreast if they then take less than this share of their height in a stack. Only
/// for the sake of a board is that enough for their text to wrap.
const ABREAST_SHARE: f32 = 0.4;
const ABREAST_SHARE_UNDER_BOARD: f32 = 0.7;
/// The height that an option adds to its text: under a board or card text, and on its own.
const TIGHT_PADDING: f32 = gap::MEDIUM;
const LOOSE_PADDING: f32 = 28.0;
/// The ring that stands where an option has no mark yet.
const RING_RADIUS: f32 = 7.0;
const RING_WIDTH: f32 = 1.5;

/// How an option stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OptionState {
    Open,
    /// It is open, and a presenter's marker is on it.
    Marked,
    Right,
    Wrong,
    /// It was not chosen, and no longer can be.
    Closed,
}

/// One option, as a kind's view offers it.
pub(super) struct OptionButton {
    pub text: Text,
    pub state: OptionState,
}

/// An option whose text has been laid out.
struct SetOption {
    index: usize,
    page: Arc<Page>,
    state: OptionState,
}

/// Options that stand side by side, and the size of each.
struct OptionLine {
    options: Vec<SetOption>,
    size: Vec2,
}

/// Options one under another, for a view that places them itself.
pub(super) struct OptionStack {
    options: Vec<SetOption>,
    width: f32,
    padding: f32,
}

impl OptionStack {
    /// `size` is that of the text.
    pub(super) fn lay_out(
        ui: &Ui,
        cx: &mut Cx,
        options: &[OptionButton],
        size: f32,
        width: f32,
    ) -> Self {
        let mut set = Vec::new();
        for (index, option) in options.iter().enumerate() {
            let words = Words::text(cx, &option.text).size(size).tight();
            set.push(SetOption {
                index,
                page: words.lay_out(ui, cx, width - MARK_WIDTH - gap::MEDIUM),
                state: option.state,
            });
        }
        Self {
            options: set,
            width,
            padding: row_padding(size),
        }
    }

    fn size_of(&self, option: &SetOption) -> Vec2 {
        vec2(self.width, option.page.size.y + self.padding)
    }

    /// With `gap` after each option.
    pub(super) fn height(&self, gap: f32) -> f32 {
        self.options
            .iter()
            .map(|option| self.size_of(option).y + gap)
            .sum()
    }

    /// Returns the index of an option that was pressed.
    pub(super) fn show(&self, ui: &mut Ui, cx: &Cx, indent: f32) -> Option<usize> {
        let mut pressed = None;
        for option in &self.options {
            let size = self.size_of(option);
            layout::row(ui, size.y, |ui| {
                ui.add_space(indent);
                if option.clicked(ui, cx, size) {
                    pressed = Some(option.index);
                }
            });
        }
        pressed
    }
}

/// The height that a row of a stack or of a proof adds to text of this `size`. Text is small only
/// where room is short.
pub(super) fn row_padding(size: f32) -> f32 {
    if size > text::SMALL {
        gap::WIDE
    } else {
        gap::SMALL
    }
}

/// Shows the question over `options`. Returns the index of one that was pressed.
pub(super) fn ask(
    ui: &mut Ui,
    cx: &mut Cx,
    area: &mut WorkArea,
    options: &[OptionButton],
) -> Option<usize> {
    let lines = lay_out(ui, cx, area, options);
    let height: f32 = lines.iter().map(|line| line.size.y + GAP).sum();
    question::show(ui, cx, area, height + gap::TINY);
    ui.add_space(gap::SMALL);

    let columns = lines.first()?.options.len() as f32;
    let mut pressed = None;
    layout::scroll(ui, "options", |ui| {
        for line in &lines {
            let whole = vec2(columns * (line.size.x + GAP) - GAP, line.size.y);
            layout::centred_row(ui, whole, |ui| {
                for option in &line.options {
                    if option.clicked(ui, cx, line.size) {
                        pressed = Some(option.index);
                    }
                }
            });
        }
    });
    pressed
}

/// Options that share the card go side by side, to leave it more height.
fn lay_out(ui: &Ui, cx: &mut Cx, area: &WorkArea, options: &[OptionButton]) -> Vec<OptionLine> {
    let step = &area.shared.step;
    let shares_card = step.position.is_some() || step.diagram.is_some() || step.card.is_some();
    let width = ui.available_width();
    let mut lay = |columns: usize, widest: f32, padding: f32| {
        let option_width = (width.min(widest) + GAP) / columns as f32 - GAP;
        let set = options.iter().enumerate().map(|(index, option)| SetOption {
            index,
            page: option.lay(ui, cx, option_width, area),
            state: option.state,
        });
        into_lines(set.collect(), columns, option_width, padding)
    };
    if !shares_card {
        return lay(1, WIDEST_ONE_COLUMN, LOOSE_PADDING);
    }
    if options.len() != 3 {
        return lay(2, WIDEST_COLUMNS, TIGHT_PADDING);
    }
    // Two to a line would leave the third alone.
    let stacked = lay(1, WIDEST_ONE_COLUMN, TIGHT_PADDING);
    let abreast = lay(3, WIDEST_COLUMNS, TIGHT_PADDING);
    let height = |lines: &[OptionLine]| lines.iter().map(|line| line.size.y).sum::<f32>();
    let share = match step.position {
        Some(_) => ABREAST_SHARE_UNDER_BOARD,
        None => ABREAST_SHARE,
    };
    if height(&abreast) < share * height(&stacked) {
        abreast
    } else {
        stacked
    }
}

fn into_lines(
    options: Vec<SetOption>,
    columns: usize,
    width: f32,
    padding: f32,
) -> Vec<OptionLine> {
    let mut lines: Vec<OptionLine> = Vec::new();
    for option in options {
        let size = vec2(width, option.page.size.y + padding);
        match lines.last_mut() {
            Some(line) if line.options.len() < columns => {
                line.size = line.size.max(size);
                line.options.push(option);
            }
            _ => lines.push(OptionLine {
                options: vec![option],
                size,
            }),
        }
    }
    lines
}

impl OptionButton {
    /// The text of an option that is `width` wide.
    fn lay(&self, ui: &Ui, cx: &mut Cx, width: f32, area: &WorkArea) -> Arc<Page> {
        let size = if area.is_presented() {
            text::LARGE
        } else {
            text::BODY
        };
        let words = Words::text(cx, &self.text).size(size);
        words.lay_out(ui, cx, width - MARK_WIDTH - gap::MEDIUM)
    }
}

impl SetOption {
    /// Shows it as a button of this size.
    fn clicked(&self, ui: &mut Ui, cx: &Cx, size: Vec2) -> bool {
        let (_, rect) = ui.allocate_space(size);
        let id = ui.scope_id().with(("option", self.index));
        let name = Msg::Raw(self.page.spoken().to_owned());
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        self.paint(ui.painter(), cx, rect, response.hovered());
        response.clicked()
    }

    fn paint(&self, painter: &Painter, cx: &Cx, rect: Rect, is_hovered: bool) {
        let (fill, line, mark) = match self.state {
            OptionState::Right => (Ink::PSoft, Ink::P, "✓"),
            OptionState::Wrong => (Ink::Wash, Ink::Line, "×"),
            OptionState::Open if is_hovered => (Ink::Wash, Ink::Text, ""),
            OptionState::Open => (Ink::Paper, Ink::Muted, ""),
            OptionState::Marked => (Ink::LookSoft, Ink::Look, "›"),
            OptionState::Closed => (Ink::Paper, Ink::Line, ""),
        };
        painter.rect(
            rect,
            radius::CONTROL,
            cx.colour(fill),
            Stroke::new(1.0, cx.colour(line)),
            StrokeKind::Inside,
        );

        let left = rect.left_center();
        let centre = left + vec2(MARK_WIDTH / 2.0 + 1.0, 0.0);
        if mark.is_empty() {
            painter.circle_stroke(centre, RING_RADIUS, (RING_WIDTH, cx.colour(line)));
        }
        let ink = match self.state {
            OptionState::Right => Ink::P,
            _ => Ink::Text,
        };
        let font = style::bold(text::LARGE);
        paint::text(painter, centre, Align::Center, mark, font, cx.colour(ink));

        let corner = left + vec2(MARK_WIDTH, -self.page.size.y / 2.0);
        self.page.paint(painter, cx, corner);
    }
}
