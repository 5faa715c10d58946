//! The list of kept work that no window has open: what was replaced, and what another window left.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{Ui, vec2};

use super::parts::flexible;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, RowLead};
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::figure::Ink;
use crate::lesson::draft::KeptDraft;
use crate::store::{self, ScreenWork, Slot, WorkKind};
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::Job;

/// In characters, so that a row is short.
const LONGEST_NAME: usize = 36;
const LIST_HEIGHTS: RangeInclusive<f32> = 80.0..=300.0;
/// The end of a row, which has its age and the button that deletes it.
const ROW_END_WIDTH: f32 = 170.0;

/// The dialog that lists the pieces of work, to take one up or to delete it.
pub struct EarlierWork {
    /// Reads the folder. `None` once it has ended.
    listing: Option<Job<Option<Vec<EarlierPiece>>>>,
    /// The newest first.
    pieces: Vec<EarlierPiece>,
    /// The file of the piece whose deletion is to be confirmed.
    to_delete: Option<PathBuf>,
}

/// A piece of work, as its row shows it.
struct EarlierPiece {
    path: PathBuf,
    changed: SystemTime,
    summary: Msg,
}

impl EarlierWork {
    /// Starts to list the work that is kept in `folder`.
    pub fn new(folder: PathBuf) -> Self {
        Self {
            listing: Some(Job::spawn(move |_| Some(list_pieces(&folder)))),
            pieces: Vec::new(),
            to_delete: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(pieces) = Job::finish(&mut self.listing) {
            self.pieces = pieces.unwrap_or_default();
        }
        keep_polling(ui.ctx(), self.listing.is_some());
        Words::of(cx, &msg!("earlier-help")).aside().show(ui, cx);
        flexible(ui, LIST_HEIGHTS, 0.0, |ui| {
            layout::scroll(ui, "earlier", |ui| self.show_rows(ui, cx));
        });
    }

    fn show_rows(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing.y = gap::HAIR;
        if self.pieces.is_empty() && self.listing.is_none() {
            Words::of(cx, &msg!("earlier-none")).show(ui, cx);
        }
        let mut deleted = None;
        for (index, piece) in self.pieces.iter().enumerate() {
            let row = ui.push_id(&piece.path, |ui| piece.show(ui, cx, &mut self.to_delete));
            if row.inner {
                deleted = Some(index);
            }
        }
        if let Some(index) = deleted {
            self.delete(index);
        }
    }

    /// If another window has taken the piece up meanwhile, it only leaves the list.
    fn delete(&mut self, index: usize) {
        let piece = self.pieces.remove(index);
        if let Some(slot) = Slot::claim(&piece.path) {
            slot.remove();
        }
    }
}

impl EarlierPiece {
    /// `None` if a window has the piece open, or if it is unreadable or not worth keeping.
    fn read(path: PathBuf, changed: SystemTime) -> Option<Self> {
        let piece = Slot::claim(&path)?.read().ok()?;
        if !piece.is_worth_keeping() {
            return None;
        }
        Some(Self {
            path,
            changed,
            summary: summary(&piece),
        })
    }

    /// Draws its row. Returns whether the user has confirmed that it is to be deleted.
    fn show(&self, ui: &mut Ui, cx: &mut Cx, to_delete: &mut Option<PathBuf>) -> bool {
        let row = ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width((ui.available_width() - ROW_END_WIDTH).max(0.0));
                self.show_summary(ui, cx);
            });
            let end = vec2(layout::room(ui).x, QUIET_HEIGHT);
            layout::block(ui, end, |ui| {
                layout::from_right(ui, |ui| self.offer_deletion(ui, cx, to_delete))
            })
        });
        row.inner
    }

    fn show_summary(&self, ui: &mut Ui, cx: &mut Cx) {
        let lead = RowLead::Nothing;
        if reasons::row(ui, cx, lead, &self.summary, text::CONTROL, false).clicked() {
            cx.emit(Command::Resume(self.path.clone()));
        }
    }

    /// From right to left. Returns whether the deletion has been confirmed.
    fn offer_deletion(&self, ui: &mut Ui, cx: &Cx, to_delete: &mut Option<PathBuf>) -> bool {
        if to_delete.as_ref() == Some(&self.path) {
            let confirm = button(msg!("earlier-delete-confirm"));
            return confirm.quiet().selected(true).clicked(ui, cx);
        }
        let name = msg!("earlier-delete", what = self.summary);
        if button("×").quiet().named(name).clicked(ui, cx) {
            *to_delete = Some(self.path.clone());
        }
        let font = style::regular(text::SMALL);
        widgets::label(ui, cx, &age(self.changed), font, Ink::Muted);
        false
    }
}

fn list_pieces(folder: &Path) -> Vec<EarlierPiece> {
    let mut pieces = Vec::new();
    for kind in WorkKind::ALL {
        for (changed, path) in store::work_files(folder, kind) {
            if let Some(piece) = EarlierPiece::read(path, changed) {
                pieces.push(piece);
            }
        }
    }
    pieces.sort_by_key(|piece| Reverse(piece.changed));
    pieces
}

fn summary(piece: &ScreenWork) -> Msg {
    match piece {
        ScreenWork::Sandbox(kept) => {
            let position = short_name(kept.game.start_text());
            msg!("earlier-sandbox", position, n = kept.game.move_count())
        }
        ScreenWork::Tables(kept) => msg!("earlier-table", game = short_name(&kept.game)),
        ScreenWork::Lesson(kept) => msg!("earlier-lesson", title = draft_title(kept)),
    }
}

/// The title that was typed, or else the name of the draft's file.
fn draft_title(draft: &KeptDraft) -> Msg {
    let typed = draft.title.trim();
    if !typed.is_empty() {
        return short_name(typed);
    }
    let file_name = draft.file.as_ref().and_then(|file| file.path.file_name());
    match file_name.and_then(|name| name.to_str()) {
        Some(name) => short_name(name),
        None => msg!("draft-untitled"),
    }
}

fn short_name(name: &str) -> Msg {
    abridge(name, LONGEST_NAME).to_msg()
}

/// How long ago that was, in the largest unit of which at least two have passed, or in minutes.
fn age(changed: SystemTime) -> Msg {
    const SECONDS_IN_MINUTE: u64 = 60;
    const MINUTES_IN_HOUR: u64 = 60;
    const HOURS_IN_DAY: u64 = 24;
    let minutes = changed.elapsed().unwrap_or_default().as_secs() / SECONDS_IN_MINUTE;
    let hours = minutes / MINUTES_IN_HOUR;
    let days = hours / HOURS_IN_DAY;
    if days >= 2 {
        msg!("age-days", n = days)
    } else if hours >= 2 {
        msg!("age-hours", n = hours)
    } else {
        msg!("age-minutes", n = minutes)
    }
}
