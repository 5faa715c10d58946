//! The Tables view: tabulate a game, see its pattern, and test a guess.

mod canvas;
mod editor;
mod findings;
mod grid;
mod run;

use canvas::Canvas;
use editor::Editor;
use egui::{Align, Rect, Ui, vec2};
use findings::Findings;
use run::Run;

use super::dialog::Errand;
use super::pictures::Picture;
use super::prose::Words;
use super::widgets::{self, button, cut_bottom, cut_left, cut_top};
use super::{Cx, Event, style};
use crate::figure::Ink;
use crate::games::{FIRST_TABLE, Family, REGISTRY, parse_number};
use crate::math::Halt;
use crate::survey::{Place, Survey, surveys_around};
use crate::tables::{Extent, MOST_CELLS};
use crate::text::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    Table,
    Plot,
    Losing,
}

pub struct Tables {
    /// The game, and the first and last number, as typed.
    texts: [String; 3],
    mistake: Option<Msg>,
    /// The table, and perhaps its twin under the other convention.
    runs: Vec<(Run, Canvas)>,
    tab: Tab,
    width: u32,
    binary: bool,
    twins: bool,
    selected: Option<(usize, Place)>,
    editing: bool,
    editor: Editor,
    findings: Findings,
}

impl Tables {
    pub fn new(cx: &Cx) -> Self {
        let mut tables = Self {
            texts: [FIRST_TABLE, "0", "200"].map(str::to_owned),
            mistake: None,
            runs: Vec::new(),
            tab: Tab::Table,
            width: 10,
            binary: false,
            twins: false,
            selected: None,
            editing: false,
            editor: Editor::new(cx),
            findings: Findings::default(),
        };
        tables.restart(cx);
        tables
    }

    #[cfg(feature = "measure")]
    pub fn of(cx: &Cx, game: &str, to: &str, plotted: bool) -> Self {
        let texts = [game, "0", to].map(str::to_owned);
        let mut tables = Self { texts, tab: if plotted { Tab::Plot } else { Tab::Table }, ..Self::new(cx) };
        tables.restart(cx);
        tables
    }

    fn extent(&self, cx: &Cx) -> Result<Extent, Msg> {
        let family = Family::read(&self.texts[0], &cx.scripts(None)).map_err(|mistake| mistake.message)?;
        let too_large = || msg!("table-too-large", most = MOST_CELLS);
        let number =
            |text: &str| u32::try_from(parse_number(text).map_err(|mistake| mistake.message)?).map_err(|_| too_large());
        Some(Extent::new(family, number(&self.texts[1])?, number(&self.texts[2])?)?)
            .filter(|extent| extent.count() <= MOST_CELLS)
            .ok_or_else(too_large)
    }

    /// While the text is wrong, the last good table stays.
    fn restart(&mut self, cx: &Cx) {
        let extent = self.extent(cx);
        self.mistake = extent.clone().err();
        let Ok(extent) = extent else { return };
        let twin =
            self.twins.then(|| Extent { family: extent.family.under(!extent.family.sample.misere), ..extent.clone() });
        let wanted: Vec<_> = [extent].into_iter().chain(twin).collect();
        let kept = self.runs.iter().zip(&wanted).take_while(|((run, _), extent)| run.extent == **extent).count();
        self.runs.truncate(kept);
        self.runs.extend(wanted.into_iter().skip(kept).map(|extent| (Run::start(extent), Canvas::default())));
        self.selected.take_if(|(run, _)| *run >= kept);
    }

    /// Changes the game, with a range that suits it if it has another count of numbers.
    fn choose(&mut self, cx: &Cx, game: String, keep_range: bool) {
        let was_square = self.runs.first().map(|(run, _)| run.extent.family.is_square());
        if let Ok(family) = Family::read(&game, &cx.scripts(None))
            && (!keep_range || was_square != Some(family.is_square()))
        {
            let is_board = family.is_square() && family.sample.parts[0].numbers().is_empty();
            self.texts[2] = if is_board {
                "5"
            } else if family.is_square() {
                "32"
            } else {
                "200"
            }
            .to_owned();
        }
        self.texts[0] = game;
        self.restart(cx);
    }

    pub fn pictures(&self) -> Vec<Picture> {
        let figures = self.runs.iter().map(|(run, _)| crate::export::draw_sheet(&run.sheet())).collect();
        vec![Picture::of_figure(crate::figure::arrange(figures, vec2(2.0, 1.0), 0.0))]
    }

    /// What a class is shown, a cell at a time.
    pub fn surveys(&self) -> Vec<Survey> {
        self.runs.iter().take(1).filter_map(|(run, _)| surveys_around(&run.extent.family.sample).pop()).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        widgets::row(ui, cut_top(&mut rect, widgets::HEIGHT), "game", Align::Min, |ui| self.toolbar(ui, cx));
        if let Some(mistake) = self.mistake.as_ref().filter(|_| !self.editing) {
            let page = Words::of(cx, mistake).size(15.5).bold().lay(ui, cx, rect.width());
            page.show(ui, cx, cut_top(&mut rect, page.size.y + 6.0).min + vec2(4.0, 10.0));
        }
        cut_top(&mut rect, 14.0);
        let width = rect.width() - (rect.width() * if self.editing { 0.42 } else { 0.33 }).clamp(330.0, 560.0);
        let main = cut_left(&mut rect, width);
        cut_left(&mut rect, 16.0);
        widgets::card(ui, cx, main);
        self.main(ui, cx, main.shrink2(vec2(16.0, 8.0)));

        widgets::card(ui, cx, rect);
        let mut rect = rect.shrink2(vec2(16.0, 8.0));
        let tabs = [(msg!("pattern"), false), (msg!("game-custom"), true)];
        if widgets::row(ui, cut_top(&mut rect, 38.0), "side", Align::Min, |ui| {
            widgets::choices(ui, cx, &mut self.editing, tabs)
        }) && self.editing
        {
            self.choose(cx, self.editor.game(), true);
        }
        cut_top(&mut rect, 6.0);
        if self.editing {
            let fault = self
                .mistake
                .clone()
                .or_else(|| self.runs.first()?.0.halt().filter(|halt| matches!(halt, Halt::Rule(_))).map(Halt::cause));
            if widgets::scroll(ui, rect, "editor", |ui| self.editor.show(ui, cx, fault)) {
                self.choose(cx, self.editor.game(), true);
            }
        } else if let Some((run, _)) = self.runs.first() {
            let chosen = self.selected.and_then(|(index, place)| Some((&self.runs.get(index)?.0.extent, place)));
            let wish = widgets::scroll(ui, rect, "findings", |ui| self.findings.show(ui, cx, run, chosen));
            self.width = wish.width.unwrap_or(self.width);
            self.selected = wish.place.map(|place| (0, place)).or(self.selected);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let games = || {
            let heads = REGISTRY
                .iter()
                .map(|game| (game.title(), game.example()))
                .filter(|(_, example)| example.is_impartial());
            let mut games: Vec<_> = heads
                .filter_map(|(title, example)| Some((title, example.parts.first()?.head())))
                .filter(|(_, head)| Family::read(head, &Default::default()).is_ok())
                .collect();
            games.extend(
                cx.rulebook.get().rules.keys().map(|name| (Msg::Raw(name.clone()), crate::games::rule_head(name))),
            );
            games
        };
        let title = self.runs.first().map_or_else(|| msg!("choose-game"), |(run, _)| run.extent.family.sample.title());
        if let Some(game) = button(title).named(msg!("choose-game")).width(196.0).menu(ui, cx, games) {
            self.editing = false;
            self.choose(cx, game, false);
        }
        if widgets::field(ui, cx, &mut self.texts[0], &msg!("table-game"), ui.available_width() - 290.0).changed() {
            self.choose(cx, self.texts[0].clone(), true);
        }
        for (index, name, width) in [(1, msg!("table-from"), 64.0), (2, msg!("table-to"), 112.0)] {
            widgets::label(ui, cx, &name, style::font(15.0, false), Ink::Muted);
            if widgets::field(ui, cx, &mut self.texts[index], &name, width).changed() {
                self.restart(cx);
            }
        }
    }

    fn main(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let Some(family) = self.runs.first().map(|(run, _)| run.extent.family.clone()) else { return };
        let (heading, footer) = (cut_top(&mut rect, 38.0), cut_bottom(&mut rect, 40.0));
        let plot = if family.is_square() { msg!("colour-map") } else { msg!("plot") };
        let tabs = [(msg!("table"), Tab::Table), (plot, Tab::Plot), (msg!("series-p"), Tab::Losing)];
        widgets::row(ui, heading, "tabs", Align::Min, |ui| widgets::choices(ui, cx, &mut self.tab, tabs));
        widgets::row(ui, heading, "modes", Align::Max, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if button(msg!("beside-misere")).quiet().selected(self.twins).clicked(ui, cx) {
                self.twins ^= true;
                self.restart(cx);
            }
            self.binary ^=
                self.tab != Tab::Plot && button(msg!("binary")).quiet().selected(self.binary).clicked(ui, cx);
        });
        self.footer(ui, cx, footer, family.is_square());
        let share = (rect.width() + 16.0) / self.runs.len() as f32;
        for (index, (run, canvas)) in self.runs.iter_mut().enumerate() {
            let mut frame = Rect::from_min_size(
                rect.min + vec2(share * index as f32, 2.0),
                vec2(share - 16.0, rect.height() - 4.0),
            );
            let selected = self.selected.filter(|(of, _)| *of == index).map(|(_, place)| place);
            let clicked = ui.push_id((index, self.tab), |ui| {
                run.heading(ui, cx, &mut frame);
                let cells = grid::Cells { sheet: &run.sheet(), binary: self.binary, selected };
                match self.tab {
                    Tab::Table => cells.table(ui, cx, frame, self.width),
                    Tab::Losing => cells.losing(ui, cx, frame),
                    Tab::Plot => canvas.show(ui, cx, frame, run, cells.sheet, selected),
                }
            });
            if let Some(place) = clicked.inner {
                (self.selected, self.editing) = (Some((index, place)), false);
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, square: bool) {
        widgets::row(ui, rect, "export", Align::Max, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if button(msg!("table-picture")).quiet().clicked(ui, cx) {
                cx.emit(Event::Do(super::desk::Task::Picture));
            }
            let Some((run, _)) = self.runs.first() else { return };
            if button("CSV").quiet().clicked(ui, cx) {
                cx.emit(Event::Ask(Errand::Csv(run.sheet().csv())));
            }
            if button(msg!("copy")).quiet().clicked(ui, cx) {
                ui.ctx().copy_text(run.sheet().csv().replace(',', "\t"));
                cx.emit(Event::Tell(msg!("table-copied")));
            }
        });
        widgets::row(ui, rect.with_max_x(rect.right() - 200.0), "width", Align::Min, |ui| match self.tab {
            Tab::Table if !square => {
                widgets::label(ui, cx, &msg!("row-width"), style::font(15.0, false), Ink::Muted);
                widgets::slider(
                    ui,
                    cx,
                    &mut self.width,
                    1..=64,
                    &msg!("row-width"),
                    (ui.available_width() - 50.0).min(320.0),
                );
            }
            Tab::Plot => {
                _ = widgets::label(ui, cx, &msg!("plot-gestures"), style::font(style::SMALL, false), Ink::Muted)
            }
            _ => {}
        });
    }
}
