//! The settings, and what can be done with the stored progress.

use egui::Ui;

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::widgets::form_line;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::figure::Theme;
use crate::text::{Lang, Msg, ToMsg, msg};

pub const TEXT_SIZES: [u32; 5] = [90, 100, 115, 130, 150];

pub fn language_name(lang: Lang) -> Msg {
    Msg::Raw(msg!("language-name").say(lang))
}

/// `resetting` is true while the user is asked whether to reset the progress.
pub fn show(ui: &mut Ui, cx: &mut Cx, resetting: &mut bool) {
    settings(ui, cx);
    progress(ui, cx, resetting);
}

fn settings(ui: &mut Ui, cx: &mut Cx) {
    let (mut lang, mut now) = (cx.lang, cx.settings.get().clone());
    form_line(ui, cx, &msg!("language"), |ui, cx| {
        if widgets::choices(
            ui,
            cx,
            &mut lang,
            Lang::ALL.map(|lang| (language_name(lang), lang)),
        ) {
            cx.set_lang(lang);
        }
    });
    form_line(ui, cx, &msg!("theme"), |ui, cx| {
        let themes = [
            (msg!("theme-light"), Theme::Light),
            (msg!("theme-dark"), Theme::Dark),
            (msg!("theme-contrast"), Theme::HighContrast),
        ];
        if widgets::choices(ui, cx, &mut now.theme, themes) {
            cx.settings
                .change(move |settings| settings.theme = now.theme);
        }
    });
    form_line(ui, cx, &msg!("text-size"), |ui, cx| {
        if widgets::choices(
            ui,
            cx,
            &mut now.text_size,
            TEXT_SIZES.map(|size| (format!("{size}%").to_msg(), size)),
        ) {
            cx.settings
                .change(move |settings| settings.text_size = now.text_size);
        }
    });
    if ui.ctx().zoom_factor() * 100.0 < now.text_size as f32 - 1.0 {
        Words::of(cx, &msg!("text-size-limited"))
            .aside()
            .show(ui, cx);
    }
    form_line(ui, cx, &msg!("motion"), |ui, cx| {
        if widgets::choices(
            ui,
            cx,
            &mut now.reduced_motion,
            [(msg!("motion-full"), false), (msg!("motion-reduced"), true)],
        ) {
            cx.settings
                .change(move |settings| settings.reduced_motion = now.reduced_motion);
        }
    });
}

fn progress(ui: &mut Ui, cx: &mut Cx, resetting: &mut bool) {
    form_line(ui, cx, &msg!("progress"), |ui, cx| {
        if *resetting {
            *resetting = !button(msg!("cancel")).clicked(ui, cx);
            if button(msg!("reset-confirm")).primary(true).clicked(ui, cx) {
                let told = cx
                    .progress
                    .reset()
                    .map_or_else(|cause| cause, |path| msg!("reset-done", path));
                cx.emit(Command::Tell(told));
                *resetting = false;
            }
            return;
        }
        for (text, action) in [
            (msg!("export"), FileAction::ExportProgress),
            (msg!("import"), FileAction::ImportProgress),
        ] {
            if button(text).clicked(ui, cx) {
                cx.emit(Command::ChooseFile(action));
            }
        }
        *resetting = button(msg!("reset")).clicked(ui, cx);
    });
    Words::of(cx, &msg!("stored-in", folder = cx.home))
        .aside()
        .show(ui, cx);
    Words::of(cx, &msg!("keyboard-help")).aside().show(ui, cx);
}
