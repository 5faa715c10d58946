//! A progress bar for long commands, on a terminal only.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::context::Context;
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Watch};

/// A task that ends sooner than this shows no bar.
const DELAY_BEFORE_BAR: Duration = Duration::from_millis(500);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

const BAR_TEMPLATE: &str = "{wide_bar} {human_pos}/{human_len} {elapsed}";
/// For a task that does not know its length.
const SPINNER_TEMPLATE: &str = "{spinner} {msg}";

impl Context<'_> {
    /// Runs `task` on a fresh budget, while another thread shows how far it has come.
    pub fn with_progress<T>(&self, task: impl FnOnce(&Budget) -> T) -> T {
        self.with_progress_bar(|budget, _| task(budget))
    }

    /// For a task that prints as it goes, which it must do within the bar's `suspend`.
    pub fn with_progress_bar<T>(&self, task: impl FnOnce(&Budget, &ProgressBar) -> T) -> T {
        let watch = Arc::<Watch>::default();
        let budget = Budget::watched(self.limits, watch.clone());
        let bar = ProgressBar::hidden();
        if !io::stderr().is_terminal() {
            return task(&budget, &bar);
        }
        let meter = ProgressMeter {
            bar: bar.clone(),
            watch,
            started: Instant::now(),
            lang: self.lang,
        };
        // Nothing is ever sent. Dropping the sender ends the wait, even if the task panics.
        let (running, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || meter.show_until(&ended));
            let result = task(&budget, &bar);
            drop(running);
            result
        })
    }
}

/// Shows the progress of one task on standard error.
struct ProgressMeter {
    bar: ProgressBar,
    watch: Arc<Watch>,
    started: Instant,
    lang: Lang,
}

impl ProgressMeter {
    fn show_until(&self, ended: &Receiver<()>) {
        let is_running_after = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        if !is_running_after(DELAY_BEFORE_BAR) {
            return;
        }
        self.update();
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        while is_running_after(REDRAW_INTERVAL) {
            self.update();
        }
        self.bar.finish_and_clear();
    }

    fn update(&self) {
        let bar = &self.bar;
        let progress = self.watch.progress();
        let template = match progress {
            Some(_) => BAR_TEMPLATE,
            None => SPINNER_TEMPLATE,
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        let (done, total) = progress.unwrap_or_default();
        bar.set_length(total);
        bar.set_position(done);

        let count = Msg::Roughly(self.watch.work());
        let seconds = self.started.elapsed().as_secs();
        bar.set_message(msg!("searching", count, seconds).say(self.lang));
    }
}
