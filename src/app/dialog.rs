//! Asking for a file: with the system's dialog or, where there is none, with a field for its path.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use egui::Context;

use super::Cx;
use super::prose::Words;
use super::widgets::{self, button};
use crate::export::{Format, Worksheet};
use crate::figure::Figure;
use crate::text::{Msg, msg};

#[derive(Clone)]
pub enum Errand {
    Open,
    OpenFolder,
    OpenDraft,
    SaveGame,
    SaveDraft,
    Picture(Figure, Format),
    Worksheet(Worksheet),
    Csv(String),
    ExportProgress,
    ImportProgress,
}

impl Errand {
    fn title(&self) -> Msg {
        match self {
            Self::Open | Self::OpenDraft => msg!("open-file"),
            Self::OpenFolder => msg!("open-folder"),
            Self::SaveGame | Self::SaveDraft | Self::Picture(..) | Self::Worksheet(_) | Self::Csv(_) => msg!("save-as"),
            Self::ExportProgress => msg!("export-progress"),
            Self::ImportProgress => msg!("import-progress"),
        }
    }

    /// The name and ending to suggest, if a file is to be written.
    fn writes(&self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::SaveGame => Some(("sandbox", "ron")),
            Self::SaveDraft => Some(("lesson", "ron")),
            Self::Picture(_, format) => Some(("figure", format.extension())),
            Self::Worksheet(_) => Some(("worksheet", "pdf")),
            Self::Csv(_) => Some(("table", "csv")),
            Self::ExportProgress => Some(("lastmove-progress", "ron")),
            _ => None,
        }
    }

    fn suggestion(&self) -> String {
        self.writes().map(|(name, ending)| format!("{name}.{ending}")).unwrap_or_default()
    }

    /// Whether it would replace a file beside `path`, which the system's dialog knows nothing of.
    fn replaces_another(&self, path: &std::path::Path) -> bool {
        matches!(self, Self::Worksheet(_)) && Worksheet::key_path(path).exists()
    }

    /// `path` with the usual ending, if it has none.
    fn complete(&self, path: PathBuf) -> PathBuf {
        self.writes()
            .filter(|_| path.extension().is_none())
            .map_or(path.clone(), |(_, ending)| path.with_extension(ending))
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
            Some(_) => Box::pin(dialog.set_file_name(errand.suggestion()).save_file()),
            None if matches!(errand, Errand::OpenFolder) => Box::pin(dialog.pick_folder()),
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
        let errand = &self.errand;
        match &mut self.state {
            State::System(receiver, opened) => match receiver.try_recv() {
                Err(TryRecvError::Empty) => None,
                // The system asked about the name as it was typed, so a file with the ending added is asked about here.
                Ok(Some(path))
                    if errand.complete(path.clone()) != path && errand.complete(path.clone()).exists()
                        || errand.replaces_another(&path) && !path.exists() =>
                {
                    self.state = State::Typed(errand.complete(path).display().to_string(), true);
                    self.show(ctx, cx)
                }
                Ok(path) if path.is_some() || opened.elapsed() > TOO_QUICK => {
                    Some(path.map(|path| errand.complete(path)))
                }
                _ => {
                    let path = std::env::current_dir().unwrap_or_default().join(errand.suggestion());
                    *self = Self::typed(ctx, errand.clone(), path.display().to_string());
                    self.show(ctx, cx)
                }
            },
            State::Typed(text, warned) => {
                let mut chosen = None;
                let closed = widgets::modal(ctx, cx, &errand.title(), 560.0, |ui, cx| {
                    let field = widgets::field(ui, cx, text, &msg!("path"), ui.available_width());
                    *warned &= !field.changed();
                    if *warned {
                        let is_sheet = matches!(errand, Errand::Worksheet(_));
                        Words::of(cx, &if is_sheet { msg!("sheet-exists") } else { msg!("file-exists") }).show(ui, cx);
                    }
                    let path = errand.complete(PathBuf::from(text.trim().trim_matches('"')));
                    let confirm = button(if *warned { msg!("replace") } else { msg!("ok") })
                        .primary(true)
                        .enabled(!text.trim().is_empty());
                    if confirm.clicked(ui, cx) || widgets::submitted(ui, &field) && !text.trim().is_empty() {
                        let needs_warning = errand.writes().is_some()
                            && (path.exists() || errand.replaces_another(&path))
                            && !std::mem::replace(warned, true);
                        chosen = (!needs_warning).then_some(path);
                    }
                });
                (closed || chosen.is_some()).then_some(chosen)
            }
        }
    }
}
