//! Exporting what is on screen.

use egui::{Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::gap;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::{self, button, form_line};
use crate::export::Format;
use crate::text::{ToMsg, msg};

pub struct PictureForm {
    pictures: Vec<Picture>,
    chosen: usize,
    analysed: bool,
    format: Format,
}

impl PictureForm {
    pub fn new(pictures: Vec<Picture>) -> Self {
        Self {
            pictures,
            chosen: 0,
            analysed: true,
            format: Format::Png,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(figure) = self
            .pictures
            .get(self.chosen)
            .map(|picture| picture.figure(self.analysed, cx.lang))
        else {
            return;
        };
        let frame = ui
            .allocate_space(vec2(
                ui.available_width(),
                (ui.ctx().content_rect().height() - 330.0).clamp(100.0, 340.0),
            ))
            .1;
        ui.painter().rect_stroke(
            frame,
            8.0,
            (1.0, cx.colour(crate::figure::Ink::Line)),
            egui::StrokeKind::Inside,
        );
        crate::app::widgets::paint::picture(
            ui.painter(),
            cx,
            figure.clone(),
            frame.shrink(gap::MEDIUM),
            48.0,
        );
        form_line(ui, cx, &msg!("picture"), |ui, cx| {
            let names = self
                .pictures
                .iter()
                .enumerate()
                .map(|(index, picture)| (picture.name.clone(), index));
            widgets::choices(ui, cx, &mut self.chosen, names);
            ui.add_space(gap::WIDE);
            widgets::choices(
                ui,
                cx,
                &mut self.analysed,
                [
                    (msg!("with-analysis"), true),
                    (msg!("without-analysis"), false),
                ],
            );
        });
        form_line(ui, cx, &msg!("file-format"), |ui, cx| {
            widgets::choices(
                ui,
                cx,
                &mut self.format,
                Format::ALL.map(|format| (format.extension().to_uppercase().to_msg(), format)),
            );
        });
        if button(msg!("save")).primary(true).clicked(ui, cx) {
            cx.emit(Command::ChooseFile(FileAction::Picture(
                figure,
                self.format,
            )));
        }
    }
}
