//! The pages that the form's choices make, one at a time and just as they will be printed.

use std::sync::Arc;
use std::time::Duration;

use egui::{Color32, Context, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::page_image::{PageImage, PageView};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, SCROLL_BAR_ROOM, text};
use crate::app::style;
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::export::{Handout, Unsolved, Worksheet, WorksheetPages};
use crate::figure::Ink;
use crate::text::{Msg, msg};
use crate::work::Job;

/// The pages are made once the choices have stood still for so long, and not for each letter typed.
const SECONDS_OF_QUIET: f64 = 0.25;
/// The job has no Stop button, and goes on after the form is closed.
const LONGEST_SEARCH: Duration = Duration::from_secs(20);
const WIDEST_PAGE: f32 = 820.0;
/// The opacity of a page that no longer shows the choices.
const OUTDATED_OPACITY: f32 = 0.45;

/// How large a page is shown.
#[derive(Clone, Copy)]
pub enum PageFit {
    /// All of it is in view.
    Whole,
    /// It is wide enough to read, and scrolls.
    Width,
}

/// How far the pages of the present choices have come.
#[derive(Default)]
enum Progress {
    /// The choices make no worksheet.
    #[default]
    NothingToMake,
    /// The job starts at this time on the window's clock.
    Waiting {
        sheet: Box<Worksheet>,
        until: f64,
    },
    Making(Job<Result<Arc<WorksheetPages>, Unsolved>>),
    Made,
    Failed(Unsolved),
}

/// The last pages that were made, and which of them is on show.
#[derive(Default)]
pub struct Preview {
    progress: Progress,
    pages: Option<Arc<WorksheetPages>>,
    /// Counts the sets of pages, to tell one's images from another's.
    edition: u64,
    handout: Handout,
    /// From 0.
    page: usize,
    image: PageImage,
}

impl Preview {
    /// Stops making pages. Those on show stay until others replace them.
    pub fn outdate(&mut self) {
        self.progress = Progress::NothingToMake;
    }

    pub fn follow(&mut self, ctx: &Context, sheet: Worksheet) {
        self.progress = Progress::Waiting {
            sheet: Box::new(sheet),
            until: ctx.input(|input| input.time) + SECONDS_OF_QUIET,
        };
    }

    /// Why the present choices have given no pages.
    pub fn failure(&self) -> Option<&Unsolved> {
        match &self.progress {
            Progress::Failed(unsolved) => Some(unsolved),
            _ => None,
        }
    }

    /// How many pages a file has, once that is known for the present choices.
    pub fn page_count(&self, handout: Handout) -> Option<usize> {
        let pages = self.pages.as_ref()?;
        matches!(self.progress, Progress::Made).then(|| pages.of(handout).len())
    }

    /// Starts the job when it is due, and takes in its result.
    pub fn poll(&mut self, ctx: &Context) {
        if let Progress::Waiting { sheet, until } = &self.progress
            && ctx.input(|input| input.time) >= *until
        {
            let sheet = sheet.clone();
            let job = Job::timed(Some(LONGEST_SEARCH), move |budget| {
                sheet.pages(budget).map(Arc::new)
            });
            self.progress = Progress::Making(job);
        }
        if let Progress::Making(job) = &self.progress
            && let Some(result) = job.result().cloned()
        {
            self.progress = match result {
                Ok(pages) => {
                    self.pages = Some(pages);
                    self.edition += 1;
                    Progress::Made
                }
                Err(unsolved) => Progress::Failed(unsolved),
            };
        }
        let is_busy = matches!(
            self.progress,
            Progress::Waiting { .. } | Progress::Making(_)
        );
        keep_polling(ctx, is_busy);
    }

    /// Fills `ui` with the page, under the controls that turn it.
    pub fn show(&mut self, ui: &mut Ui, cx: &Cx, fit: PageFit) {
        let Some(pages) = self.pages.clone() else {
            return;
        };
        layout::row(ui, QUIET_HEIGHT, |ui| self.show_controls(ui, cx, &pages));
        let Some(page) = pages.of(self.handout).get(self.page) else {
            return;
        };
        match fit {
            PageFit::Whole => {
                let scale = (layout::room(ui) / page.size).min_elem();
                self.show_page(ui, cx, &pages, page.size * scale);
            }
            PageFit::Width => layout::scroll(ui, "page", |ui| {
                let width = (layout::room(ui).x - SCROLL_BAR_ROOM).min(WIDEST_PAGE);
                self.show_page(ui, cx, &pages, page.size * (width / page.size.x));
            }),
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, cx: &Cx, pages: &WorksheetPages) {
        let handouts = [Handout::Sheet, Handout::Key].map(|handout| (name_of(handout), handout));
        if widgets::choices(ui, cx, &mut self.handout, handouts) {
            self.page = 0;
        }
        let last = pages.of(self.handout).len().saturating_sub(1);
        self.page = self.page.min(last);

        let back = button("←").quiet().named(msg!("paper-previous-page"));
        if back.enabled(self.page > 0).clicked(ui, cx) {
            self.page -= 1;
        }
        let forward = button("→").quiet().named(msg!("paper-next-page"));
        if forward.enabled(self.page < last).clicked(ui, cx) {
            self.page += 1;
        }
        let font = style::regular(text::SMALL);
        widgets::label(ui, cx, &self.place(pages), font, Ink::Muted);
    }

    /// "Page 1 of 2".
    fn place(&self, pages: &WorksheetPages) -> Msg {
        let total = pages.of(self.handout).len();
        msg!("paper-page-of", n = self.page + 1, total)
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &Cx, pages: &Arc<WorksheetPages>, size: Vec2) {
        let size = size.floor().max(Vec2::splat(1.0));
        let row = vec2(layout::room(ui).x, size.y);
        let (room, response) = ui.allocate_exact_size(row, Sense::hover());
        let name = msg!(
            "in-part",
            part = name_of(self.handout),
            text = self.place(pages)
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, cx.say(&name)));

        // On whole pixels, small print stays sharp.
        let corner = (room.center_top() - vec2(size.x / 2.0, 0.0)).round();
        let rect = Rect::from_min_size(corner, size);
        let view = PageView {
            edition: self.edition,
            handout: self.handout,
            page: self.page,
            height: PageImage::height_in_pixels(ui.ctx(), size.y),
        };
        self.image.follow(ui.ctx(), pages, view);
        let tint = match self.progress {
            Progress::Made => Color32::WHITE,
            _ => Color32::WHITE.gamma_multiply(OUTDATED_OPACITY),
        };
        self.image.paint(ui.painter(), rect, tint);
        let edge = (1.0, cx.colour(Ink::Muted));
        ui.painter()
            .rect_stroke(rect, 0.0, edge, StrokeKind::Inside);
    }
}

fn name_of(handout: Handout) -> Msg {
    match handout {
        Handout::Sheet => msg!("paper-sheet"),
        Handout::Key => msg!("paper-key"),
    }
}
