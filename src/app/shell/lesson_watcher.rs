//! Notices that a lesson file has changed. It polls, since change events do not cross network drives.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::lesson::OwnLessons;

const INTERVAL: Duration = Duration::from_millis(300);

/// Watches until it is dropped.
pub struct LessonWatcher(Arc<AtomicBool>);

impl LessonWatcher {
    pub fn new(ctx: &egui::Context, roots: Vec<PathBuf>) -> Self {
        let (watcher, ctx, mut known) = (
            Self(Arc::default()),
            ctx.clone(),
            OwnLessons::stamps(&roots),
        );
        let flag: Weak<_> = Arc::downgrade(&watcher.0);
        std::thread::spawn(move || {
            while let Some(changed) = flag.upgrade() {
                let stamps = OwnLessons::stamps(&roots);
                if std::mem::replace(&mut known, stamps) != known {
                    changed.store(true, Relaxed);
                    ctx.request_repaint();
                }
                drop(changed);
                std::thread::sleep(INTERVAL);
            }
        });
        watcher
    }

    pub fn take_change(&self) -> bool {
        self.0.swap(false, Relaxed)
    }
}
