//! The files and folders that were opened or saved last, as small cards.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Role, Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, button, layout};
use crate::store::{RecentFile, RecentKind};
use crate::text::{Msg, msg};

/// The least room across for a card and its button.
const NARROWEST_CELL: f32 = 230.0;
const CARD_PADDING: f32 = gap::MEDIUM;

/// The list of recent files. It takes no room while it is empty.
#[derive(Default)]
pub struct RecentFiles {
    gone: Option<GoneFile>,
}

/// A file that was asked for, and is no longer there.
struct GoneFile {
    path: PathBuf,
    /// Whether the message about it is still to be scrolled into view.
    is_new: bool,
}

/// A file, with its words laid out.
struct FileCard<'a> {
    file: &'a RecentFile,
    name: Arc<Page>,
    kind: Arc<Page>,
}

impl RecentFiles {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let files = cx.recent.get().files.clone();
        let columns = ((ui.available_width() / NARROWEST_CELL) as usize).max(1);
        let pitch = ui.available_width() / columns as f32;
        let width = (pitch - QUIET_HEIGHT - gap::SMALL).max(0.0);
        for row in files.chunks(columns) {
            let cards: Vec<_> = row
                .iter()
                .map(|file| FileCard::new(ui, cx, file, width))
                .collect();
            let height = cards.iter().map(FileCard::height).fold(0.0, f32::max);
            layout::row(ui, height, |ui| {
                ui.spacing_mut().item_spacing.x = gap::TINY;
                for card in &cards {
                    if card.clicked(ui, cx, width, height) {
                        self.reopen(ui, cx, &card.file.path);
                    }
                    show_forget_button(ui, cx, &card.file.path);
                }
            });
        }
        let is_listed = |gone: &GoneFile| files.iter().any(|file| file.path == gone.path);
        self.gone = self.gone.take().filter(is_listed);
        if let Some(gone) = &mut self.gone {
            gone.show(ui, cx);
        }
    }

    /// A file that has gone stays in the list, since its disk may only be unplugged.
    fn reopen(&mut self, ui: &Ui, cx: &mut Cx, path: &Path) {
        if matches!(path.try_exists(), Ok(false)) {
            self.gone = Some(GoneFile {
                path: path.into(),
                is_new: true,
            });
            ui.ctx().request_repaint();
        } else {
            self.gone = None;
            cx.emit(Command::Open(path.into()));
        }
    }
}

impl GoneFile {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let shown = widgets::callout(ui, cx, Callout::Setback, |ui, cx| {
            let news = msg!("recent-gone", name = name_of(&self.path));
            widgets::announced(ui, |ui| Words::of(cx, &news).show(ui, cx));
            let place = Words::plain(self.path.display().to_string()).aside();
            place.lay_out(ui, cx, ui.available_width()).place(ui, cx);
            if button(msg!("recent-forget-gone")).clicked(ui, cx) {
                forget(ui, cx, &self.path);
            }
        });
        if self.is_new {
            shown.response.scroll_to_me(None);
            self.is_new = false;
        }
    }
}

impl<'a> FileCard<'a> {
    fn new(ui: &Ui, cx: &mut Cx, file: &'a RecentFile, width: f32) -> Self {
        let width = width - 2.0 * CARD_PADDING;
        let name = Words::plain(name_of(&file.path)).size(text::SMALL).bold();
        let kind = Words::of(cx, &title_of(file.kind)).aside().size(text::TINY);
        Self {
            file,
            name: name.lay_out(ui, cx, width),
            kind: kind.lay_out(ui, cx, width),
        }
    }

    fn height(&self) -> f32 {
        self.name.size.y + self.kind.size.y + 2.0 * gap::TINY
    }

    /// Shows the card. Its whole path is in a tooltip.
    fn clicked(&self, ui: &mut Ui, cx: &Cx, width: f32, height: f32) -> bool {
        let (id, rect) = ui.allocate_space(vec2(width, height));
        let name = msg!("recent-open", name = name_of(&self.file.path));
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        if let Some(painter) = widgets::clickable_card(ui, cx, &response) {
            let corner = rect.min + vec2(CARD_PADDING, gap::TINY);
            self.name.paint(&painter, cx, corner);
            let below = corner + vec2(0.0, self.name.size.y);
            self.kind.paint(&painter, cx, below);
        }
        let place = self.file.path.display().to_string();
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_description(place.as_str()));
        response.on_hover_text(place).clicked()
    }
}

fn show_forget_button(ui: &mut Ui, cx: &mut Cx, path: &Path) {
    let name = msg!("recent-forget", name = name_of(path));
    let help = cx.say(&name);
    let response = button('×').quiet().named(name).show(ui, cx);
    if response.on_hover_text(help).clicked() {
        forget(ui, cx, path);
    }
}

fn forget(ui: &Ui, cx: &mut Cx, path: &Path) {
    let path = path.to_owned();
    cx.recent.change(move |recent| recent.forget(&path));
    ui.ctx().request_repaint();
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

fn title_of(kind: RecentKind) -> Msg {
    match kind {
        RecentKind::Lesson => msg!("recent-lesson"),
        RecentKind::Folder => msg!("recent-folder"),
        RecentKind::Sandbox => msg!("recent-sandbox"),
    }
}
