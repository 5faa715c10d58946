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

use super::{Presentation, Screen, inside_margins};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_left, cut_top};
use crate::figure::Ink;
use crate::games::{FIRST_TABLE, REGISTRY, parse_number};
use crate::store::{KeptTables, TablesTab as Tab};
use crate::tables::{Extent, Family, MOST_CELLS, Place, Survey, surveys_around};
use crate::text::{Msg, msg};
use crate::work::{Halt, Job};

/// What is to become of the last number once the game has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Range {
    Keep,
    /// Keep it, unless the game has another count of numbers than the last.
    KeepIfSuited,
    Choose,
}

pub struct TablesScreen {
    game: String,
    from: String,
    to: String,
    /// The game as it was last read. Nothing is read, or tabulated, until the view is first shown.
    family: Option<Result<Family, Msg>>,
    reading: Option<Job<Result<Family, Msg>>>,
    range: Range,
    error: Option<Msg>,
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
    /// What it opened with, if that is nothing of the user's.
    untouched: Option<KeptTables>,
}

/// Reading a game can mean compiling a script, or finding it on a slow disk.
fn read_family(cx: &Cx, game: String) -> Job<Result<Family, Msg>> {
    let scripts = cx.scripts(None);
    Job::spawn(move |_| Family::read(&game, &scripts).map_err(|error| error.message))
}

fn suited_range(family: &Family) -> &'static str {
    match family.is_square() {
        true if family.sample.parts[0].numbers().is_empty() => "5",
        true => "32",
        false => "200",
    }
}

impl Screen for TablesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let rect = inside_margins(rect);
        if self.family.is_none() && self.reading.is_none() {
            self.choose(cx, self.game.clone(), Range::Keep);
        }
        if self.editor.follow_rulebook(cx) && self.shows_rule() {
            self.choose(cx, self.game.clone(), Range::KeepIfSuited);
        }
        self.follow_reading();
        self.lay_out(ui, cx, rect);
        crate::app::widgets::keep_polling(ui.ctx(), self.reading.is_some());
        if self
            .untouched
            .as_ref()
            .is_some_and(|first| *first != self.kept())
        {
            self.untouched = None;
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        if self.runs.is_empty() {
            return Vec::new();
        }
        let figures = self
            .runs
            .iter()
            .map(|(run, _)| crate::export::draw_sheet(&run.sheet()))
            .collect();
        vec![Picture::of_figure(crate::figure::arrange(
            figures,
            vec2(2.0, 1.0),
            0.0,
        ))]
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        let surveys = self.surveys();
        (!surveys.is_empty()).then_some(Presentation::Plots(surveys))
    }
}

impl TablesScreen {
    pub fn new(cx: &Cx) -> Self {
        let first = KeptTables {
            game: FIRST_TABLE.to_owned(),
            from: "0".to_owned(),
            to: "200".to_owned(),
            tab: Tab::Table,
            row_width: 10,
            binary: false,
            beside_misere: false,
            guess: String::new(),
            editing: false,
            editor: Editor::first(cx),
        };
        Self {
            untouched: Some(first.clone()),
            ..Self::resume(cx, first)
        }
    }

    pub fn resume(cx: &Cx, kept: KeptTables) -> Self {
        let mut findings = Findings::default();
        findings.guess = kept.guess;
        Self {
            game: kept.game,
            from: kept.from,
            to: kept.to,
            family: None,
            reading: None,
            range: Range::Keep,
            error: None,
            runs: Vec::new(),
            tab: kept.tab,
            width: kept.row_width.clamp(1, 200),
            binary: kept.binary,
            twins: kept.beside_misere,
            selected: None,
            editing: kept.editing,
            editor: Editor::resume(cx, kept.editor),
            findings,
            untouched: None,
        }
    }

    pub fn kept(&self) -> KeptTables {
        KeptTables {
            game: self.game.clone(),
            from: self.from.clone(),
            to: self.to.clone(),
            tab: self.tab,
            row_width: self.width,
            binary: self.binary,
            beside_misere: self.twins,
            guess: self.findings.guess.clone(),
            editing: self.editing,
            editor: self.editor.kept(),
        }
    }

    pub fn is_touched(&self) -> bool {
        self.untouched.is_none()
    }

    #[cfg(feature = "measure")]
    pub fn of(cx: &Cx, game: &str, to: &str, plotted: bool) -> Self {
        let tab = if plotted { Tab::Plot } else { Tab::Table };
        Self {
            game: game.to_owned(),
            to: to.to_owned(),
            tab,
            ..Self::new(cx)
        }
    }

    fn extent(&self, family: Family) -> Result<Extent, Msg> {
        let too_large = || msg!("table-too-large", most = MOST_CELLS);
        let number = |text: &str| {
            u32::try_from(parse_number(text).map_err(|error| error.message)?)
                .map_err(|_| too_large())
        };
        Some(Extent::new(family, number(&self.from)?, number(&self.to)?)?)
            .filter(|extent| extent.count() <= MOST_CELLS)
            .ok_or_else(too_large)
    }

    /// While the text is wrong, the last good table stays.
    fn restart(&mut self) {
        let Some(family) = self.family.clone() else {
            return;
        };
        let extent = family.and_then(|family| self.extent(family));
        self.error = extent.clone().err();
        let Ok(extent) = extent else { return };
        let twin = self.twins.then(|| Extent {
            family: extent.family.under(extent.family.sample.convention.other()),
            ..extent.clone()
        });
        let wanted: Vec<_> = [extent].into_iter().chain(twin).collect();
        let kept = self
            .runs
            .iter()
            .zip(&wanted)
            .take_while(|((run, _), extent)| run.extent == **extent)
            .count();
        self.runs.truncate(kept);
        self.runs.extend(
            wanted
                .into_iter()
                .skip(kept)
                .map(|extent| (Run::start(extent), Canvas::default())),
        );
        self.selected.take_if(|(run, _)| *run >= kept);
    }

    fn choose(&mut self, cx: &Cx, game: String, range: Range) {
        self.reading = Some(read_family(cx, game.clone()));
        self.game = game;
        self.range = range;
        self.follow_reading();
    }

    fn follow_reading(&mut self) {
        let Some(family) = Job::finish(&mut self.reading) else {
            return;
        };
        if let Ok(family) = &family {
            let is_alike = self
                .runs
                .first()
                .is_some_and(|(run, _)| run.extent.family.is_square() == family.is_square());
            if self.range == Range::Choose || self.range == Range::KeepIfSuited && !is_alike {
                self.to = suited_range(family).to_owned();
            }
        }
        self.family = Some(family);
        self.restart();
    }

    /// What a class is shown, a cell at a time.
    pub fn surveys(&self) -> Vec<Survey> {
        self.runs
            .iter()
            .take(1)
            .filter_map(|(run, _)| surveys_around(&run.extent.family.sample).pop())
            .collect()
    }

    /// Whether the table is that of the rule in the editor.
    fn shows_rule(&self) -> bool {
        self.game == self.editor.game()
    }

    fn lay_out(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        widgets::row(
            ui,
            cut_top(&mut rect, CONTROL_HEIGHT),
            "game",
            Align::Min,
            |ui| self.toolbar(ui, cx),
        );
        if let Some(error) = self
            .error
            .as_ref()
            .filter(|_| !(self.editing && self.shows_rule()))
        {
            let page = Words::of(cx, error)
                .size(text::LIST)
                .bold()
                .lay(ui, cx, rect.width());
            page.show(
                ui,
                cx,
                cut_top(&mut rect, page.size.y + 6.0).min + vec2(4.0, 10.0),
            );
        }
        cut_top(&mut rect, 14.0);
        let width = rect.width()
            - (rect.width() * if self.editing { 0.42 } else { 0.33 }).clamp(330.0, 560.0);
        let main = cut_left(&mut rect, width);
        cut_left(&mut rect, 16.0);
        widgets::card(ui, cx, main);
        self.main(ui, cx, main.shrink2(vec2(16.0, 8.0)));

        widgets::card(ui, cx, rect);
        let mut rect = rect.shrink2(vec2(16.0, 8.0));
        let tabs = [(msg!("pattern"), false), (msg!("game-custom"), true)];
        // Looking at the editor leaves the table alone.
        widgets::row(ui, cut_top(&mut rect, 38.0), "side", Align::Min, |ui| {
            widgets::choices(ui, cx, &mut self.editing, tabs)
        });
        cut_top(&mut rect, 6.0);
        if self.editing {
            let fault = self.error.clone().or_else(|| {
                self.runs
                    .first()?
                    .0
                    .halt()
                    .filter(|halt| matches!(halt, Halt::Rule(_)))
                    .map(Halt::cause)
            });
            let is_tabulated = self.shows_rule();
            let fault = fault.filter(|_| is_tabulated);
            if widgets::scroll(ui, rect, "editor", |ui| {
                self.editor.show(ui, cx, fault, is_tabulated)
            }) {
                self.choose(cx, self.editor.game(), Range::KeepIfSuited);
                ui.ctx().request_repaint();
            }
        } else if let Some((run, _)) = self.runs.first() {
            let chosen = self
                .selected
                .and_then(|(index, place)| Some((&self.runs.get(index)?.0.extent, place)));
            let wish = widgets::scroll(ui, rect, "findings", |ui| {
                self.findings.show(ui, cx, run, chosen)
            });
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
                cx.rulebook
                    .get()
                    .rules
                    .keys()
                    .map(|name| (Msg::Raw(name.clone()), crate::games::rule_head(name))),
            );
            games
        };
        let title = self.runs.first().map_or_else(
            || msg!("choose-game"),
            |(run, _)| run.extent.family.sample.title(),
        );
        if let Some(game) = button(title)
            .named(msg!("choose-game"))
            .width(196.0)
            .menu(ui, cx, games)
        {
            self.editing = false;
            self.choose(cx, game, Range::Choose);
        }
        if widgets::field(
            ui,
            cx,
            &mut self.game,
            &msg!("table-game"),
            ui.available_width() - 290.0,
        )
        .changed()
        {
            self.choose(cx, self.game.clone(), Range::KeepIfSuited);
        }
        let mut changed = false;
        for (text, name, width) in [
            (&mut self.from, msg!("table-from"), 64.0),
            (&mut self.to, msg!("table-to"), 112.0),
        ] {
            widgets::label(ui, cx, &name, style::font(text::COMPACT, false), Ink::Muted);
            changed |= widgets::field(ui, cx, text, &name, width).changed();
        }
        if changed {
            self.range = Range::Keep;
            self.restart();
        }
    }

    fn main(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let Some(family) = self.runs.first().map(|(run, _)| run.extent.family.clone()) else {
            return;
        };
        let (heading, footer) = (cut_top(&mut rect, 38.0), cut_bottom(&mut rect, 40.0));
        let plot = if family.is_square() {
            msg!("colour-map")
        } else {
            msg!("plot")
        };
        let tabs = [
            (msg!("table"), Tab::Table),
            (plot, Tab::Plot),
            (msg!("series-p"), Tab::Losing),
        ];
        widgets::row(ui, heading, "tabs", Align::Min, |ui| {
            widgets::choices(ui, cx, &mut self.tab, tabs)
        });
        widgets::row(ui, heading, "modes", Align::Max, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if button(msg!("beside-misere"))
                .quiet()
                .selected(self.twins)
                .clicked(ui, cx)
            {
                self.twins ^= true;
                self.restart();
            }
            self.binary ^= self.tab != Tab::Plot
                && button(msg!("binary"))
                    .quiet()
                    .selected(self.binary)
                    .clicked(ui, cx);
        });
        self.footer(ui, cx, footer, family.is_square());
        let share = (rect.width() + 16.0) / self.runs.len() as f32;
        for (index, (run, canvas)) in self.runs.iter_mut().enumerate() {
            let mut frame = Rect::from_min_size(
                rect.min + vec2(share * index as f32, 2.0),
                vec2(share - 16.0, rect.height() - 4.0),
            );
            let selected = self
                .selected
                .filter(|(of, _)| *of == index)
                .map(|(_, place)| place);
            let clicked = ui.push_id((index, self.tab), |ui| {
                run.heading(ui, cx, &mut frame);
                let cells = grid::Cells {
                    sheet: &run.sheet(),
                    binary: self.binary,
                    selected,
                };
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
                cx.emit(Command::ExportPicture);
            }
            let Some((run, _)) = self.runs.first() else {
                return;
            };
            if button("CSV").quiet().clicked(ui, cx) {
                cx.emit(Command::ChooseFile(FileAction::Csv(run.sheet().csv())));
            }
            if button(msg!("copy")).quiet().clicked(ui, cx) {
                ui.ctx().copy_text(run.sheet().csv().replace(',', "\t"));
                cx.emit(Command::Tell(msg!("table-copied")));
            }
        });
        widgets::row(
            ui,
            rect.with_max_x(rect.right() - 200.0),
            "width",
            Align::Min,
            |ui| match self.tab {
                Tab::Table if !square => {
                    widgets::label(
                        ui,
                        cx,
                        &msg!("row-width"),
                        style::font(text::COMPACT, false),
                        Ink::Muted,
                    );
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
                    _ = widgets::label(
                        ui,
                        cx,
                        &msg!("plot-gestures"),
                        style::font(text::SMALL, false),
                        Ink::Muted,
                    )
                }
                _ => {}
            },
        );
    }
}
