//! The small windows over the app, with the two that have no file of their own: the settings and the glossary.

use egui::{Context, Ui, vec2};

use super::desk::{Earlier, Import};
use super::dialog::Errand;
use super::prose::Words;
use super::widgets::{self, button, cut_left};
use super::{App, Cx, Event, pictures::PictureForm};
use crate::figure::Theme;
use crate::lesson::glossary;
use crate::text::{Lang, Msg, ToMsg, msg};

pub const TEXT_SIZES: [u32; 5] = [90, 100, 115, 130, 150];

pub enum Overlay {
    Settings { resetting: bool },
    Glossary(usize),
    About(super::about::Licences),
    Builder,
    Worksheet,
    Picture(PictureForm),
    Earlier(Earlier),
    Import(Import),
}

impl Overlay {
    pub fn glossary(term: Option<&str>) -> Self {
        Self::Glossary(
            glossary()
                .iter()
                .position(|entry| Some(entry.id.as_str()) == term)
                .unwrap_or(0),
        )
    }
}

impl App {
    pub(super) fn show_overlay(&mut self, ctx: &Context) {
        let cx = &mut self.cx;
        let closed = match &mut self.overlay {
            None => false,
            Some(Overlay::Settings { resetting }) => {
                widgets::modal(ctx, cx, &msg!("settings"), 600.0, |ui, cx| {
                    settings(ui, cx);
                    progress(ui, cx, resetting);
                })
            }
            Some(Overlay::Glossary(chosen)) => {
                widgets::modal(ctx, cx, &msg!("glossary"), 760.0, |ui, cx| {
                    terms(ui, cx, chosen)
                })
            }
            Some(Overlay::About(shown)) => {
                widgets::modal(ctx, cx, &msg!("about"), 740.0, |ui, cx| {
                    super::about::show(ui, cx, shown)
                })
            }
            Some(Overlay::Builder) => {
                widgets::modal(ctx, cx, &msg!("add-to-lesson"), 700.0, |ui, cx| {
                    self.builder.show(ui, cx, &self.sandbox)
                })
            }
            Some(Overlay::Worksheet) => {
                widgets::modal(ctx, cx, &msg!("make-worksheet"), 720.0, |ui, cx| {
                    self.worksheet.show(ui, cx)
                })
            }
            Some(Overlay::Picture(form)) => {
                widgets::modal(ctx, cx, &msg!("export-picture"), 620.0, |ui, cx| {
                    form.show(ui, cx)
                })
            }
            Some(Overlay::Earlier(earlier)) => {
                widgets::modal(ctx, cx, &msg!("earlier-work"), 700.0, |ui, cx| {
                    earlier.show(ui, cx)
                })
            }
            Some(Overlay::Import(import)) => {
                let mut imported = false;
                widgets::modal(ctx, cx, &msg!("import-title"), 560.0, |ui, cx| {
                    imported = import.show(ui, cx)
                }) || imported
            }
        };
        self.overlay.take_if(|_| closed);
    }
}

/// A named line of a form.
pub fn line(ui: &mut Ui, cx: &mut Cx, name: &Msg, add: impl FnOnce(&mut Ui, &mut Cx)) {
    let mut rect = ui
        .allocate_space(vec2(ui.available_width(), widgets::HEIGHT))
        .1;
    let key = name.say(Lang::En);
    widgets::row(
        ui,
        cut_left(&mut rect, 130.0),
        &key,
        egui::Align::Min,
        |ui| Words::of(cx, name).size(16.0).show(ui, cx),
    );
    widgets::row(
        ui,
        rect,
        &format!("{key} controls"),
        egui::Align::Min,
        |ui| add(ui, cx),
    );
}

pub fn language_name(lang: Lang) -> Msg {
    Msg::Raw(msg!("language-name").say(lang))
}

fn settings(ui: &mut Ui, cx: &mut Cx) {
    let (mut lang, mut now) = (cx.lang, cx.settings.get().clone());
    line(ui, cx, &msg!("language"), |ui, cx| {
        if widgets::choices(
            ui,
            cx,
            &mut lang,
            Lang::ALL.map(|lang| (language_name(lang), lang)),
        ) {
            cx.set_lang(lang);
        }
    });
    line(ui, cx, &msg!("theme"), |ui, cx| {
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
    line(ui, cx, &msg!("text-size"), |ui, cx| {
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
    line(ui, cx, &msg!("motion"), |ui, cx| {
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
    line(ui, cx, &msg!("progress"), |ui, cx| {
        if *resetting {
            *resetting = !button(msg!("cancel")).clicked(ui, cx);
            if button(msg!("reset-confirm")).primary(true).clicked(ui, cx) {
                let told = cx
                    .progress
                    .reset()
                    .map_or_else(|cause| cause, |path| msg!("reset-done", path));
                cx.emit(Event::Tell(told));
                *resetting = false;
            }
            return;
        }
        for (text, errand) in [
            (msg!("export"), Errand::ExportProgress),
            (msg!("import"), Errand::ImportProgress),
        ] {
            if button(text).clicked(ui, cx) {
                cx.emit(Event::Ask(errand));
            }
        }
        *resetting = button(msg!("reset")).clicked(ui, cx);
    });
    Words::of(cx, &msg!("stored-in", folder = cx.home))
        .aside()
        .show(ui, cx);
    Words::of(cx, &msg!("keyboard-help")).aside().show(ui, cx);
}

fn terms(ui: &mut Ui, cx: &mut Cx, chosen: &mut usize) {
    let mut rect = ui
        .allocate_space(vec2(
            ui.available_width(),
            (ui.ctx().content_rect().height() - 180.0).min(400.0),
        ))
        .1;
    // The first pass only measures the window, so the list is scrolled on the one after.
    let followed = ui.is_sizing_pass()
        || ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(ui.scope_id(), usize::MAX), *chosen) == *chosen
        });
    widgets::scroll(ui, cut_left(&mut rect, 250.0), "terms", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, term) in glossary().iter().enumerate() {
            let response = super::reasons::row(
                ui,
                cx,
                super::reasons::Lead::Nothing,
                &term.name.plain(cx.lang).to_msg(),
                15.5,
                index == *chosen,
            );
            if index == *chosen && !followed {
                response.scroll_to_me(Some(egui::Align::Center));
            }
            if response.clicked() {
                *chosen = index;
            }
        }
    });
    cut_left(&mut rect, 24.0);
    let Some(term) = glossary().get(*chosen) else {
        return;
    };
    widgets::scroll(ui, rect, "definition", |ui| {
        Words::text(cx, &term.name).size(24.0).bold().show(ui, cx);
        Words::plain(term.name.plain(cx.lang.other()))
            .aside()
            .show(ui, cx);
        Words::text(cx, &term.text).show(ui, cx);
    });
}
