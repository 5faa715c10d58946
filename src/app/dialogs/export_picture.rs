//! The form that saves what is on screen as a picture.

use std::ops::RangeInclusive;

use egui::Ui;

use super::parts::{CONTROL_ROW, flexible, outlined};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::gap;
use crate::app::widgets::picture::{Picture, PictureDetail};
use crate::app::widgets::{self, button, form_line, layout, paint};
use crate::export::PictureFormat;
use crate::figure::Figure;
use crate::text::{ToMsg, msg};

const PREVIEW_HEIGHTS: RangeInclusive<f32> = 100.0..=340.0;
/// The three lines of the form, and the button.
const BELOW_PREVIEW: f32 = 4.0 * CONTROL_ROW;
/// The preview enlarges a small figure only until its pieces are this large.
const LARGEST_PIECE: f32 = 48.0;

/// The pictures that a screen has offered, and how the user wants one of them saved.
pub struct PictureForm {
    pictures: Vec<Picture>,
    /// An index into `pictures`.
    chosen: usize,
    /// A picture that cannot show so much shows what it can.
    detail: PictureDetail,
    format: PictureFormat,
}

impl PictureForm {
    pub fn new(pictures: Vec<Picture>) -> Self {
        Self {
            pictures,
            chosen: 0,
            detail: PictureDetail::Explanation,
            format: PictureFormat::Png,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(picture) = self.pictures.get(self.chosen) else {
            return;
        };
        let fullest = picture.fullest_detail();
        let figure = picture.figure(self.detail, cx.lang);
        show_preview(ui, cx, figure.clone());
        form_line(ui, cx, &msg!("picture"), |ui, cx| {
            self.choose_picture(ui, cx);
        });
        form_line(ui, cx, &msg!("paper-picture-detail"), |ui, cx| {
            self.choose_detail(ui, cx, fullest);
        });
        form_line(ui, cx, &msg!("file-format"), |ui, cx| {
            self.choose_format(ui, cx);
        });
        if button(msg!("save")).primary(true).clicked(ui, cx) {
            let action = FileAction::Picture(figure, self.format);
            cx.emit(Command::ChooseFile(action));
        }
    }

    fn choose_picture(&mut self, ui: &mut Ui, cx: &Cx) {
        let numbered = self.pictures.iter().enumerate();
        let options = numbered.map(|(index, picture)| (picture.name.clone(), index));
        widgets::choices(ui, cx, &mut self.chosen, options);
    }

    fn choose_detail(&mut self, ui: &mut Ui, cx: &Cx, fullest: PictureDetail) {
        let offered = PictureDetail::ALL
            .into_iter()
            .filter(|&detail| detail <= fullest);
        let options = offered.map(|detail| (detail.title(), detail));
        let mut shown = self.detail.min(fullest);
        if widgets::choices(ui, cx, &mut shown, options) {
            self.detail = shown;
        }
    }

    fn choose_format(&mut self, ui: &mut Ui, cx: &Cx) {
        let options = PictureFormat::ALL.map(|format| {
            let name = format.extension().to_uppercase();
            (name.to_msg(), format)
        });
        widgets::choices(ui, cx, &mut self.format, options);
    }
}

fn show_preview(ui: &mut Ui, cx: &mut Cx, figure: Figure) {
    flexible(ui, PREVIEW_HEIGHTS, BELOW_PREVIEW, |ui| {
        outlined(ui, cx, |ui, cx| {
            let frame = layout::fill(ui, 0.0).shrink(gap::TINY);
            paint::picture(ui.painter(), cx, figure, frame, LARGEST_PIECE);
        });
    });
}
