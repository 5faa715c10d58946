//! Notices that a lesson file has changed. It polls, since change events do not cross network
//! drives.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use egui::Context;

use crate::lesson::OwnLessons;

const POLLING_INTERVAL: Duration = Duration::from_millis(300);

/// Watches files and folders of lessons on a thread of its own, until it is dropped.
pub struct LessonWatcher {
    /// The thread holds this only weakly, and ends when it finds it gone.
    has_changed: Arc<AtomicBool>,
}

impl LessonWatcher {
    /// Any change to `roots` after this has returned is noticed, and wakes the window.
    pub fn new(ctx: &Context, roots: Vec<PathBuf>) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let weak_flag = Arc::downgrade(&has_changed);
        let ctx = ctx.clone();
        let mut known_stamps = OwnLessons::stamps(&roots);
        thread::spawn(move || {
            while let Some(flag) = weak_flag.upgrade() {
                let stamps = OwnLessons::stamps(&roots);
                if stamps != known_stamps {
                    known_stamps = stamps;
                    flag.store(true, Relaxed);
                    ctx.request_repaint();
                }
                drop(flag);
                thread::sleep(POLLING_INTERVAL);
            }
        });
        Self { has_changed }
    }

    /// Whether anything has changed since this was last called.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Relaxed)
    }
}
