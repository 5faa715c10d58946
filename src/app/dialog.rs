//! Asking for a file: with the system's dialog or, where there is none, with a field for its path.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use egui::Context;

use super::Cx;
use super::prose::Words;
use super::widgets::{self, button};
use crate::text::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    OpenFolder,
    ExportProgress,
    ImportProgress,
}

impl Errand {
    fn title(self) -> Msg {
        match self {
            Self::Open => msg!("open-lesson"),
            Self::OpenFolder => msg!("open-folder"),
            Self::ExportProgress => msg!("export-progress"),
            Self::ImportProgress => msg!("import-progress"),
        }
    }

    /// The name to suggest, if a file is to be written.
    fn writes(self) -> Option<&'static str> {
        (self == Self::ExportProgress).then_some("lastmove-progress.ron")
    }
}

enum State {
    System(Receiver<Option<PathBuf>>, Instant),
    /// The path so far, and whether the user has been warned that it exists.
    Typed(String, bool),
}

pub struct Dialog {
    pub errand: Errand,
    state: State,
}

/// A dialog that returns nothing sooner than this was never on screen.
const TOO_QUICK: Duration = Duration::from_millis(400);

impl Dialog {
    pub fn open(ctx: &Context, cx: &Cx, errand: Errand) -> Self {
        if cfg!(test) {
            return Self::typed(ctx, errand, String::new());
        }
        let dialog = rfd::AsyncFileDialog::new().set_title(cx.say(&errand.title()));
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match errand.writes() {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None if errand == Errand::OpenFolder => Box::pin(dialog.pick_folder()),
            None => Box::pin(dialog.add_filter("RON", &["ron", "RON"]).pick_file()),
        };
        let ((sender, receiver), ctx) = (channel(), ctx.clone());
        std::thread::spawn(move || {
            let _ = sender.send(pollster::block_on(answer).map(|file| file.path().to_owned()));
            ctx.request_repaint();
        });
        Self { errand, state: State::System(receiver, Instant::now()) }
    }

    fn typed(ctx: &Context, errand: Errand, path: String) -> Self {
        ctx.memory_mut(|memory| memory.request_focus(widgets::field_id(&msg!("path"))));
        Self { errand, state: State::Typed(path, false) }
    }

    /// `Some` once it has closed, with the path unless it was cancelled.
    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) -> Option<Option<PathBuf>> {
        let errand = self.errand;
        match &mut self.state {
            State::System(receiver, opened) => match receiver.try_recv() {
                Err(TryRecvError::Empty) => None,
                Ok(path) if path.is_some() || opened.elapsed() > TOO_QUICK => Some(path),
                _ => {
                    let path = std::env::current_dir().unwrap_or_default().join(errand.writes().unwrap_or_default());
                    *self = Self::typed(ctx, errand, path.display().to_string());
                    self.show(ctx, cx)
                }
            },
            State::Typed(text, warned) => {
                let mut chosen = None;
                let closed = widgets::modal(ctx, cx, &errand.title(), 560.0, |ui, cx| {
                    let field = widgets::field(ui, cx, text, &msg!("path"), ui.available_width());
                    *warned &= !field.changed();
                    if *warned {
                        Words::of(cx, &msg!("file-exists")).show(ui, cx);
                    }
                    let path = PathBuf::from(text.trim().trim_matches('"'));
                    let confirm = button(if *warned { msg!("replace") } else { msg!("ok") })
                        .primary(true)
                        .enabled(!text.trim().is_empty());
                    if confirm.clicked(ui, cx) || widgets::submitted(ui, &field) && !text.trim().is_empty() {
                        let needs_warning =
                            errand.writes().is_some() && path.exists() && !std::mem::replace(warned, true);
                        chosen = (!needs_warning).then_some(path);
                    }
                });
                (closed || chosen.is_some()).then_some(chosen)
            }
        }
    }
}
