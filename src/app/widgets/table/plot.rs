//! A sheet as a scatter plot or a colour map. Too many points to draw are turned into pixels by a
//! job, and the last image stretches with the axes until the next is ready.

use std::sync::PoisonError;

use egui::{
    Align, Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2,
};
use egui_plot::PlotTransform;

use super::cells::{DIGIT_SHARE, SheetCells, cross_out};
use super::raster::{AxisRanges, RasterSpec, entries_in_view};
use super::run::TableRun;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{keep_polling, paint, points};
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};
use crate::tables::{Cell, FAILED_SIGN, shade};
use crate::text::msg;
use crate::work::Job;

/// More points in view than this are drawn as an image.
const MOST_POINTS: usize = 1200;
/// A frame has no time for more. The table itself marks them all.
const MOST_COUNTEREXAMPLES_LOOKED_AT: usize = 20_000;
/// In pixels.
const LONGEST_IMAGE_SIDE: usize = 1536;

/// Smaller cells of a colour map have no labels.
const SMALLEST_LABELLED_CELL: f32 = 22.0;
/// The size of a label, as a share of its cell's side.
const LABEL_SHARE: f32 = 0.45;
/// A cell with a stronger shade has its label in the colour of the paper.
const STRONGEST_SHADE_FOR_TEXT: f32 = 0.65;
const SELECTION_RADIUS: f32 = 11.0;
const SELECTION_RING_WIDTH: f32 = 3.0;

/// The plot of one table. Its axes follow the table as it fills, until the user moves them.
#[derive(Default)]
pub struct SheetPlot {
    /// `None` before the first frame.
    views: Option<PlotViews>,
    image: Option<PlotTexture>,
    /// At most one image is being drawn at a time.
    next_image: Option<RasterJob>,
}

/// The two differ once the user has moved the plot.
#[derive(Clone, Copy)]
struct PlotViews {
    /// The view that was last fitted to the data.
    fitted: AxisRanges,
    on_screen: AxisRanges,
}

/// An image that is ready, and what it is of.
struct PlotTexture {
    spec: RasterSpec,
    texture: TextureHandle,
}

/// An image that is being drawn, and what it is of.
struct RasterJob {
    spec: RasterSpec,
    job: Job<Option<ColorImage>>,
}

impl SheetPlot {
    /// Returns the index that was clicked. The sheet of `cells` is that of `run`, which the
    /// caller has locked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        run: &TableRun,
        cells: SheetCells,
    ) -> Option<u64> {
        let sheet = cells.sheet;
        let is_grid = sheet.extent.family.is_grid();
        let (views, jump) = self.views_for(sheet.plot(0..0).view);
        let in_view = entries_in_view(sheet, views.on_screen);
        let is_image = is_grid || in_view.clone().count() > MOST_POINTS;
        let mut plot = sheet.plot(if is_image { 0..0 } else { in_view });
        if is_grid {
            add_shades_to_legend(&mut plot);
        }
        let backdrop = match &self.image {
            Some(image) if is_image => Some((image.texture.id(), image.spec.view)),
            _ => None,
        };
        let series: Vec<_> = plot.series.iter().collect();
        let shown = points::show(ui, cx, &plot, &series, jump, backdrop);
        self.views = Some(PlotViews {
            on_screen: shown.view,
            ..views
        });

        let frame = *shown.transform.frame();
        let painter = ui.painter().with_clip_rect(frame);
        if is_grid {
            paint_labels(&painter, cx, cells, &shown.transform, shown.view);
        }
        paint_counterexamples(&painter, cx, cells, &shown.transform);
        paint_selection(&painter, cx, cells, &shown.transform);

        self.receive_image(ui);
        if is_image {
            self.ask_for_image(run, raster_spec(ui, cx, cells, frame, shown.view));
        }
        keep_polling(ui.ctx(), self.next_image.is_some());

        let (a, b) = shown.clicked?;
        let place = if is_grid { (a, b) } else { (a, 0) };
        let index = sheet.extent.index_in(cells.layer, place)?;
        sheet.entry(index).map(|_| index)
    }

    /// The views at the start of this frame, and the view that the plot must jump to, if any.
    /// `fitted` suits the data as they are now.
    fn views_for(&self, fitted: AxisRanges) -> (PlotViews, Option<AxisRanges>) {
        if let Some(views) = self.views {
            let was_moved = views.fitted != views.on_screen;
            if was_moved || views.fitted == fitted {
                return (views, None);
            }
        }
        let views = PlotViews {
            fitted,
            on_screen: fitted,
        };
        (views, Some(fitted))
    }

    fn receive_image(&mut self, ui: &Ui) {
        let Some(next) = &self.next_image else {
            return;
        };
        let Some(drawn) = next.job.result() else {
            return;
        };
        // A blank stands for an image that failed, which would otherwise be asked for again and
        // again.
        let blank = || ColorImage::filled([1, 1], Color32::TRANSPARENT);
        let image = drawn.clone().unwrap_or_else(blank);
        let texture = ui
            .ctx()
            .load_texture("table", image, TextureOptions::NEAREST);
        self.image = Some(PlotTexture {
            spec: next.spec,
            texture,
        });
        self.next_image = None;
        ui.ctx().request_repaint();
    }

    /// Starts to draw this image, unless it is on show or another is on its way.
    fn ask_for_image(&mut self, run: &TableRun, spec: RasterSpec) {
        let is_on_show = self.image.as_ref().is_some_and(|image| image.spec == spec);
        if is_on_show || self.next_image.is_some() {
            return;
        }
        let shared_sheet = run.shared_sheet.clone();
        let job = Job::spawn_without_waiting(move |_| {
            let sheet = shared_sheet.read().unwrap_or_else(PoisonError::into_inner);
            Some(spec.draw(&sheet))
        });
        self.next_image = Some(RasterJob { spec, job });
    }
}

/// A series with no points, whose name says what the shades of a colour map mean.
fn add_shades_to_legend(plot: &mut Plot) {
    plot.series.push(Series {
        name: msg!("series-deeper"),
        marker: Marker::Dot,
        ink: Ink::N,
        points: Vec::new(),
    });
}

/// The image that would fill `frame` with `view`, at a pixel to a point.
fn raster_spec(ui: &Ui, cx: &Cx, cells: SheetCells, frame: Rect, view: AxisRanges) -> RasterSpec {
    let longest_texture = ui.input(|input| input.max_texture_side);
    let longest = longest_texture.min(LONGEST_IMAGE_SIDE);
    RasterSpec {
        view,
        width: (frame.width() as usize).clamp(1, longest),
        height: (frame.height() as usize).clamp(1, longest),
        entries: cells.sheet.cells.len(),
        layer: cells.layer,
        theme: cx.theme(),
    }
}

fn on_screen(transform: &PlotTransform, point: [f64; 2]) -> Pos2 {
    transform.position_from_point(&point.into())
}

/// Writes each entry of a colour map on its cell, if the cells are large enough.
fn paint_labels(
    painter: &Painter,
    cx: &Cx,
    cells: SheetCells,
    transform: &PlotTransform,
    view: AxisRanges,
) {
    let sheet = cells.sheet;
    let cell = cell_size(transform);
    if cell.any_nan() || cell.min_elem() < SMALLEST_LABELLED_CELL {
        return;
    }
    let widest = (cell.x - gap::TINY) / (DIGIT_SHARE * sheet.longest_canonical.max(1) as f32);
    let size = (cell.min_elem() * LABEL_SHARE).min(text::LARGE).round();
    let [[left, right], [bottom, top]] = view;
    let numbers_between = |low: f64, high: f64| low.max(0.0) as u32..=high.ceil() as u32;
    for a in numbers_between(left, right) {
        for b in numbers_between(bottom, top) {
            let Some(index) = sheet.extent.index_in(cells.layer, (a, b)) else {
                continue;
            };
            let (label, strength) = match sheet.cell(index) {
                Some(Cell::Solved(entry)) => {
                    // A value that would not fit gives way to its outcome.
                    let label = if widest < size {
                        entry.outcome.letter().to_owned()
                    } else {
                        sheet.label(index, entry)
                    };
                    let (_, strength) = shade(entry, sheet.largest_grundy);
                    (label, strength)
                }
                Some(Cell::Failed) => (FAILED_SIGN.to_owned(), 0.0),
                Some(Cell::Gap) | None => continue,
            };
            let is_dark = strength > STRONGEST_SHADE_FOR_TEXT;
            let colour = cx.colour(if is_dark { Ink::Paper } else { Ink::Text });
            let centre = on_screen(transform, [a.into(), b.into()]);
            paint::text(
                painter,
                centre,
                Align::Center,
                &label,
                style::regular(size),
                colour,
            );
        }
    }
}

/// Of a unit square, on screen.
fn cell_size(transform: &PlotTransform) -> Vec2 {
    (on_screen(transform, [1.0, 1.0]) - on_screen(transform, [0.0, 0.0])).abs()
}

/// Where a position is on screen, if it is solved and in the layer that is shown.
fn centre_of(cells: SheetCells, transform: &PlotTransform, index: u64) -> Option<Pos2> {
    let is_shown = index % cells.sheet.extent.layers() == cells.layer;
    Some(on_screen(
        transform,
        cells.sheet.point(index).filter(|_| is_shown)?,
    ))
}

fn paint_counterexamples(painter: &Painter, cx: &Cx, cells: SheetCells, transform: &PlotTransform) {
    let size = if cells.is_grid() {
        cell_size(transform)
    } else {
        Vec2::splat(SELECTION_RADIUS)
    };
    let wrong = cells.wrong.iter().take(MOST_COUNTEREXAMPLES_LOOKED_AT);
    let centres = wrong.filter_map(|&index| centre_of(cells, transform, index.into()));
    for centre in centres
        .filter(|&centre| transform.frame().contains(centre))
        .take(MOST_POINTS)
    {
        cross_out(painter, cx, Rect::from_center_size(centre, size));
    }
}

fn paint_selection(painter: &Painter, cx: &Cx, cells: SheetCells, transform: &PlotTransform) {
    if let Some(centre) = cells
        .selected
        .and_then(|index| centre_of(cells, transform, index))
    {
        let ring = (SELECTION_RING_WIDTH, cx.colour(Ink::Look));
        painter.circle_stroke(centre, SELECTION_RADIUS, ring);
    }
}
