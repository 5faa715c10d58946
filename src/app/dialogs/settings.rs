//! The settings, and what can be done with the stored progress.

use egui::Ui;

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, form_line};
use crate::figure::Theme;
use crate::text::{Lang, Msg, ToMsg, msg};

/// In per cent.
const TEXT_SIZES: [u32; 5] = [90, 100, 115, 130, 150];
const PER_CENT: f32 = 100.0;
/// In per cent. A zoom this close to the chosen text size counts as that size.
const ZOOM_TOLERANCE: f32 = 1.0;

/// What `lang` calls itself, whichever language the window is in.
pub fn language_name(lang: Lang) -> Msg {
    Msg::Raw(msg!("language-name").say(lang))
}

/// `resetting` is true while the user is asked whether to reset the progress.
pub fn show(ui: &mut Ui, cx: &mut Cx, resetting: &mut bool) {
    let mut settings = cx.settings.get().clone();
    form_line(ui, cx, &msg!("language"), choose_language);
    form_line(ui, cx, &msg!("theme"), |ui, cx| {
        choose_theme(ui, cx, settings.theme);
    });
    form_line(ui, cx, &msg!("text-size"), |ui, cx| {
        choose_text_size(ui, cx, &mut settings.text_size);
    });
    if is_zoom_below(ui, settings.text_size) {
        show_aside(ui, cx, &msg!("text-size-limited"));
    }
    form_line(ui, cx, &msg!("motion"), |ui, cx| {
        choose_motion(ui, cx, settings.reduced_motion);
    });
    form_line(ui, cx, &msg!("progress"), |ui, cx| {
        if *resetting {
            confirm_reset(ui, cx, resetting);
        } else {
            show_progress_buttons(ui, cx, resetting);
        }
    });
    let stored_in = msg!("stored-in", folder = cx.home);
    show_aside(ui, cx, &stored_in);
    show_aside(ui, cx, &msg!("keyboard-help"));
}

fn show_aside(ui: &mut Ui, cx: &mut Cx, text: &Msg) {
    Words::of(cx, text).aside().show(ui, cx);
}

fn choose_language(ui: &mut Ui, cx: &mut Cx) {
    let languages = Lang::ALL.map(|lang| (language_name(lang), lang));
    let mut lang = cx.lang;
    if widgets::choices(ui, cx, &mut lang, languages) {
        cx.set_lang(lang);
    }
}

fn choose_theme(ui: &mut Ui, cx: &mut Cx, mut theme: Theme) {
    let themes = [
        (msg!("theme-light"), Theme::Light),
        (msg!("theme-dark"), Theme::Dark),
        (msg!("theme-contrast"), Theme::HighContrast),
    ];
    if widgets::choices(ui, cx, &mut theme, themes) {
        cx.settings.change(move |settings| settings.theme = theme);
    }
}

fn choose_text_size(ui: &mut Ui, cx: &mut Cx, text_size: &mut u32) {
    let sizes = TEXT_SIZES.map(|size| (format!("{size}%").to_msg(), size));
    if widgets::choices(ui, cx, text_size, sizes) {
        let chosen = *text_size;
        cx.settings
            .change(move |settings| settings.text_size = chosen);
    }
}

/// Whether the window is zoomed less than `text_size` asks, as it is when it is too small.
fn is_zoom_below(ui: &Ui, text_size: u32) -> bool {
    ui.ctx().zoom_factor() * PER_CENT < text_size as f32 - ZOOM_TOLERANCE
}

fn choose_motion(ui: &mut Ui, cx: &mut Cx, mut is_reduced: bool) {
    let options = [(msg!("motion-full"), false), (msg!("motion-reduced"), true)];
    if widgets::choices(ui, cx, &mut is_reduced, options) {
        cx.settings
            .change(move |settings| settings.reduced_motion = is_reduced);
    }
}

fn show_progress_buttons(ui: &mut Ui, cx: &mut Cx, resetting: &mut bool) {
    if button(msg!("export")).clicked(ui, cx) {
        cx.emit(Command::ChooseFile(FileAction::ExportProgress));
    }
    if button(msg!("import")).clicked(ui, cx) {
        cx.emit(Command::ChooseFile(FileAction::ImportProgress));
    }
    if button(msg!("reset")).clicked(ui, cx) {
        *resetting = true;
    }
}

fn confirm_reset(ui: &mut Ui, cx: &mut Cx, resetting: &mut bool) {
    if button(msg!("cancel")).clicked(ui, cx) {
        *resetting = false;
    }
    if button(msg!("reset-confirm")).primary(true).clicked(ui, cx) {
        let report = match cx.progress.reset() {
            Ok(backup) => msg!("reset-done", path = backup),
            Err(cause) => cause,
        };
        cx.emit(Command::Tell(report));
        *resetting = false;
    }
}
