//! Exporting what is on screen.

use egui::{Ui, vec2};

use super::dialog::Errand;
use super::overlays::line;
use super::stage::Setting;
use super::widgets::{self, button};
use super::{Cx, Event};
use crate::explain::Analysis;
use crate::export::{self, Format};
use crate::figure::Figure;
use crate::play::{Level, Match};
use crate::rules::View;
use crate::text::{Lang, Msg, ToMsg, msg};

/// A board or a plot, without its analysis and with it.
pub struct Picture {
    name: Msg,
    plain: Figure,
    solved: Figure,
    analysis: Option<Analysis>,
}

impl Picture {
    pub fn of_table(plain: Figure, solved: Figure) -> Self {
        Self {
            name: msg!("plot"),
            plain,
            solved,
            analysis: None,
        }
    }

    /// A picture that has no analysis to leave out.
    pub fn of_figure(figure: Figure) -> Self {
        Self::of_table(figure.clone(), figure)
    }

    pub fn of_game(game: &Match, view: Option<View>) -> Self {
        let [plain, solved] = [Level::Hidden, Level::Reason].map(|level| {
            Setting {
                aids: level.aids(&game.now().position),
                view,
                ..Setting::of(game)
            }
            .figure(vec2(4.0, 3.0))
        });
        Self {
            name: msg!("board"),
            plain,
            solved,
            analysis: game.now().analysis().cloned(),
        }
    }

    fn figure(&self, analysed: bool, lang: Lang) -> Figure {
        match &self.analysis {
            _ if !analysed => self.plain.clone(),
            Some(analysis) => export::with_analysis(self.solved.clone(), analysis, lang),
            None => self.solved.clone(),
        }
    }
}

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
        super::paint::picture(ui.painter(), cx, figure.clone(), frame.shrink(10.0), 48.0);
        line(ui, cx, &msg!("picture"), |ui, cx| {
            let names = self
                .pictures
                .iter()
                .enumerate()
                .map(|(index, picture)| (picture.name.clone(), index));
            widgets::choices(ui, cx, &mut self.chosen, names);
            ui.add_space(16.0);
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
        line(ui, cx, &msg!("file-format"), |ui, cx| {
            widgets::choices(
                ui,
                cx,
                &mut self.format,
                Format::ALL.map(|format| (format.extension().to_uppercase().to_msg(), format)),
            );
        });
        if button(msg!("save")).primary(true).clicked(ui, cx) {
            cx.emit(Event::Ask(Errand::Picture(figure, self.format)));
        }
    }
}
