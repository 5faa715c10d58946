//! The second window, for the teacher's own screen. Nobody can tell which screen a new window will
//! open on, so it shows no notes until the teacher says that the class cannot see it.

use std::time::Duration;

use egui::{Context, Plugin, RawInput, Ui, Vec2, ViewportBuilder, ViewportClass, ViewportId, vec2};

use super::keys::{self, Control};
use super::{Presenter, notes};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::desktop;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{button, layout};
use crate::figure::Ink;
use crate::text::msg;

/// Before the zoom, which follows the projector.
const OPENING_SIZE: Vec2 = vec2(960.0, 600.0);
const CLOCK_INTERVAL: Duration = Duration::from_secs(1);

/// The window, while it is open.
pub(super) struct TeachersWindow {
    /// It stays as it was first asked for, or each change of zoom would resize the window.
    size: Vec2,
    /// Whether the teacher has said that it is on their own screen.
    is_private: bool,
}

/// What has become of the window in one frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Open,
    Closed,
    /// This system would draw it inside the projector's window.
    Embedded,
}

/// Gives every window the first one's limit on textures. They share their glyphs, and egui throws
/// those away whenever the limit changes.
struct SharedGlyphs;

impl Plugin for SharedGlyphs {
    fn debug_name(&self) -> &'static str {
        "SharedGlyphs"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if input.viewport_id != ViewportId::ROOT {
            let side = ctx.input_for(ViewportId::ROOT, |root| root.max_texture_side);
            input.max_texture_side = Some(side);
        }
    }
}

fn set_full_screen(ctx: &Context, is_full: bool) {
    desktop::set_full_screen(ctx, is_full);
}

impl Presenter {
    /// The slides leave full screen, so that both windows can be dragged to their screens.
    pub(super) fn toggle_teachers_window(&mut self, ctx: &Context, cx: &mut Cx) {
        if self.teachers_window.is_some() {
            self.close_teachers_window(ctx);
        } else if ctx.embed_viewports() {
            cx.emit(Command::Tell(msg!("talk-no-window")));
        } else {
            ctx.add_plugin(SharedGlyphs);
            set_full_screen(ctx, false);
            self.teachers_window = Some(TeachersWindow {
                size: OPENING_SIZE / ctx.zoom_factor(),
                is_private: false,
            });
        }
    }

    fn close_teachers_window(&mut self, ctx: &Context) {
        let closed = self.teachers_window.take();
        if closed.is_some_and(|window| !window.is_private) {
            set_full_screen(ctx, true);
        }
    }

    /// Returns the controls that were pressed in it.
    pub(super) fn show_teachers_window(&mut self, ctx: &Context, cx: &mut Cx) -> Vec<Control> {
        let mut controls = Vec::new();
        let Some(window) = &mut self.teachers_window else {
            return controls;
        };
        let builder = ViewportBuilder::default()
            .with_app_id("lastmove")
            .with_title(cx.say(&msg!("talk-window-title")))
            .with_inner_size(window.size);
        let id = ViewportId::from_hash_of("teacher's window");
        let fate = ctx.show_viewport_immediate(id, builder, |ui, class| {
            if class == ViewportClass::EmbeddedWindow {
                return Fate::Embedded;
            }
            controls.extend(keys::take_controls(ui));
            ui.painter()
                .rect_filled(ui.max_rect(), 0.0, cx.colour(Ink::Page));
            layout::padded(ui, Vec2::splat(gap::MEDIUM), |ui| {
                if window.is_private {
                    notes::show(ui, cx, &self.talk, &self.clock);
                } else if is_said_to_be_private(ui, cx) {
                    window.is_private = true;
                    set_full_screen(ctx, true);
                }
            });
            if ui.input(|input| input.viewport().close_requested()) {
                Fate::Closed
            } else {
                Fate::Open
            }
        });
        if fate == Fate::Embedded {
            cx.emit(Command::Tell(msg!("talk-no-window")));
        }
        if fate == Fate::Open {
            ctx.request_repaint_after(CLOCK_INTERVAL);
        } else {
            self.close_teachers_window(ctx);
        }
        controls
    }
}

/// Asks the teacher to put the windows on their screens. Returns whether that has been done.
fn is_said_to_be_private(ui: &mut Ui, cx: &mut Cx) -> bool {
    layout::scroll(ui, "arranging", |ui| {
        ui.spacing_mut().item_spacing.y = gap::WIDE;
        let words = Words::of(cx, &msg!("talk-arrange")).size(text::LARGE);
        words.show(ui, cx);
        button(msg!("talk-show-notes"))
            .primary(true)
            .clicked(ui, cx)
    })
}
