//! Waiting for work that runs in the background.

use std::time::Duration;

use egui::{Context, Ui};

use super::{button, label};
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::figure::Ink;
use crate::text::{Msg, msg};
use crate::work::JobStatus;

const POLLING_INTERVAL: Duration = Duration::from_millis(50);
/// A running search, with its Stop button.
pub fn searching(ui: &mut Ui, cx: &mut Cx, status: &JobStatus) {
    if button(msg!("stop")).clicked(ui, cx) {
        status.watch.stop();
    }
    let count = Msg::Roughly(status.watch.work());
    let progress = msg!("searching", count, seconds = status.elapsed.as_secs());
    let font = style::regular(text::SMALL);
    label(ui, cx, &progress, font, Ink::Muted);
}

/// Looks again soon while a job runs or the computer thinks. Otherwise the window sleeps until
/// there is input.
pub fn keep_polling(ctx: &Context, busy: bool) {
    if busy {
        ctx.request_repaint_after(POLLING_INTERVAL);
    }
}
