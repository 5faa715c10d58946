//! A progress bar for long commands, on a terminal only.

use std::io::IsTerminal;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::Context;
use crate::text::msg;
use crate::work::{Budget, Watch};

impl Context<'_> {
    /// Runs `task` on a fresh budget.
    pub(super) fn with_progress<T>(&self, task: impl FnOnce(&Budget) -> T) -> T {
        let watch = Arc::<Watch>::default();
        let budget = Budget::watched(self.limits, watch.clone());
        if !std::io::stderr().is_terminal() {
            return task(&budget);
        }
        let ((alive, ended), started) = (channel::<()>(), Instant::now());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let (mut bar, mut wait) = (None, Duration::from_millis(500));
                while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    let bar = bar.get_or_insert_with(ProgressBar::no_length);
                    let template = if watch.progress().is_some() {
                        "{wide_bar} {human_pos}/{human_len} {elapsed}"
                    } else {
                        "{spinner} {msg}"
                    };
                    ProgressStyle::with_template(template)
                        .into_iter()
                        .for_each(|style| bar.set_style(style));
                    let (done, total) = watch.progress().unwrap_or_default();
                    bar.set_length(total);
                    bar.set_position(done);
                    bar.set_message(
                        msg!(
                            "searching",
                            millions = format!("{:.1}", watch.work() as f64 / 1e6),
                            seconds = started.elapsed().as_secs()
                        )
                        .say(self.lang),
                    );
                    wait = Duration::from_millis(100);
                }
                bar.iter().for_each(ProgressBar::finish_and_clear);
            });
            let result = task(&budget);
            drop(alive);
            result
        })
    }
}
