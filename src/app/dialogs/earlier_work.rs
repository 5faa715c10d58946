//! The list of kept work that no window has open: what was replaced, and what another window left.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{Align, Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, Lead};
use crate::app::widgets::{self, button, keep_polling};
use crate::figure::Ink;
use crate::store::{self, Piece, PieceKind, Slot};
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::Job;

/// In characters, so that a row keeps to one line.
const LONGEST_NAME: usize = 36;
const ROW_HEIGHT: f32 = 38.0;

struct Item {
    path: PathBuf,
    changed: SystemTime,
    summary: Msg,
}

pub struct EarlierWork {
    job: Option<Job<Option<Vec<Item>>>>,
    items: Vec<Item>,
    /// The item whose deletion is to be confirmed.
    doomed: Option<PathBuf>,
}

fn summary(piece: &Piece) -> Msg {
    let short = |text: &str| abridge(text, LONGEST_NAME).to_msg();
    match piece {
        Piece::Sandbox(kept) => {
            msg!(
                "earlier-sandbox",
                position = short(kept.game.start_text()),
                n = kept.game.move_count()
            )
        }
        Piece::Tables(kept) => msg!("earlier-table", game = short(&kept.game)),
        Piece::Lesson(kept) => {
            let file = kept.file.as_ref().and_then(|file| file.path.file_name());
            let typed = Some(kept.title.trim()).filter(|title| !title.is_empty());
            let title = typed
                .or_else(|| file?.to_str())
                .map_or_else(|| msg!("draft-untitled"), short);
            msg!("earlier-lesson", title, n = kept.steps.len())
        }
    }
}

fn list(folder: &Path) -> Vec<Item> {
    let item = |(changed, path): (SystemTime, PathBuf)| {
        let piece = Slot::claim(&path)?
            .read()
            .ok()
            .filter(Piece::is_worth_keeping)?;
        Some(Item {
            path,
            changed,
            summary: summary(&piece),
        })
    };
    let mut items: Vec<_> = PieceKind::ALL
        .into_iter()
        .flat_map(|kind| store::pieces(folder, kind))
        .filter_map(item)
        .collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.changed));
    items
}

fn age(changed: SystemTime) -> Msg {
    let minutes = changed.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes {
        0..120 => msg!("age-minutes", n = minutes),
        120..2880 => msg!("age-hours", n = minutes / 60),
        _ => msg!("age-days", n = minutes / 1440),
    }
}

impl EarlierWork {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            job: Some(Job::spawn(move |_| Some(list(&folder)))),
            items: Vec::new(),
            doomed: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(items) = Job::finish(&mut self.job) {
            self.items = items.unwrap_or_default();
        }
        keep_polling(ui.ctx(), self.job.is_some());
        Words::of(cx, &msg!("earlier-help")).aside().show(ui, cx);
        let height =
            (ui.ctx().content_rect().height() - 240.0).clamp(2.0 * ROW_HEIGHT, 8.0 * ROW_HEIGHT);
        let frame = ui.allocate_space(vec2(ui.available_width(), height)).1;
        widgets::scroll(ui, frame, "earlier", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if self.items.is_empty() && self.job.is_none() {
                Words::of(cx, &msg!("earlier-none")).show(ui, cx);
            }
            self.items.retain(|item| {
                ui.push_id(&item.path, |ui| row(ui, cx, item, &mut self.doomed))
                    .inner
            });
        });
    }
}

/// Returns whether the item is still there.
fn row(ui: &mut Ui, cx: &mut Cx, item: &Item, doomed: &mut Option<PathBuf>) -> bool {
    let rect = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1;
    let mut deleted = false;
    let room = widgets::row(ui, rect, "delete", Align::Max, |ui| {
        if doomed.as_ref() == Some(&item.path) {
            deleted = button(msg!("earlier-delete-confirm"))
                .quiet()
                .selected(true)
                .clicked(ui, cx);
        } else {
            if button("×")
                .quiet()
                .named(msg!("earlier-delete", what = item.summary))
                .clicked(ui, cx)
            {
                *doomed = Some(item.path.clone());
            }
            widgets::label(
                ui,
                cx,
                &age(item.changed),
                style::font(text::SMALL, false),
                Ink::Muted,
            );
        }
        ui.available_rect_before_wrap()
    });
    if widgets::within(ui, room, "open", |ui| {
        reasons::row(ui, cx, Lead::Nothing, &item.summary, 16.0, false)
    })
    .clicked()
    {
        cx.emit(Command::Resume(item.path.clone()));
    }
    if deleted && let Some(slot) = Slot::claim(&item.path) {
        slot.remove();
    }
    !deleted
}
