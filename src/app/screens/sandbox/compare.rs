//! "Is G at least H?", answered by the game G − H.

use std::sync::{Arc, OnceLock};

use egui::{StrokeKind, Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling, layout, paint};
use crate::figure::Ink;
use crate::games::parse_position_or_value;
use crate::lesson::{Step, Text};
use crate::math::Outcome;
use crate::rules::{Position, View};
use crate::scene::Scene;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Job;

/// The room under the two games for what is said of them.
const ANSWER_HEIGHT: f32 = 112.0;
/// The room between them for the sign.
const SIGN_WIDTH: f32 = 44.0;
/// In points to a unit of a figure.
const LARGEST_SCALE: f32 = 56.0;

/// A field for a game H, and how the position on the board, G, compares with it.
#[derive(Default)]
pub struct ComparePanel {
    /// H, as it was typed.
    text: String,
    /// `None` while the field is blank.
    comparison: Option<Comparison>,
}

/// The search for the outcome of G − H, with the G and the text of H that it is for.
struct Comparison {
    g: Position,
    h: String,
    /// Known as soon as H has been read, so that it is drawn, and the difference can be played,
    /// even if the outcome is out of reach.
    subtrahend: Arc<OnceLock<Position>>,
    job: Job<Result<Outcome, Msg>>,
}

impl ComparePanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, g: &Position) {
        ui.add_space(gap::TINY);
        let width = ui.available_width();
        widgets::field(ui, cx, &mut self.text, &msg!("compare-with"), width);
        if self.text.trim().is_empty() {
            self.comparison = None;
        } else if !self.is_comparing(g) {
            self.comparison = Some(Comparison::start(g, &self.text, cx));
        }
        let height = layout::room(ui).y - ANSWER_HEIGHT;
        layout::row(ui, height, |ui| self.show_games(ui, cx, g));
        layout::scroll(ui, "answer", |ui| match &self.comparison {
            Some(comparison) => comparison.show_answer(ui, cx),
            None => {
                Words::of(cx, &msg!("compare-help")).aside().show(ui, cx);
            }
        });
    }

    /// The game G − H under the relation that it shows. `None` until an H has been read.
    pub fn step(&self, g: &Position, view: Option<View>) -> Option<Step> {
        let comparison = self.comparison.as_ref().filter(|_| self.is_comparing(g))?;
        let difference = g.minus(comparison.subtrahend.get()?)?;
        let mut text = msg!("exhibit-difference");
        if let Some(Ok(outcome)) = comparison.job.result() {
            text = text.then(meaning_of(*outcome));
        }
        Some(Step {
            title: Some(Text::from(&msg!("exhibit-comparison"))),
            text: Text::from(&text),
            card: Some(Text::from(&Msg::Raw(comparison.relation()))),
            position: Some(difference),
            view,
            ..Step::default()
        })
    }

    /// G and H side by side, with the sign that stands between them.
    fn show_games(&self, ui: &mut Ui, cx: &mut Cx, g: &Position) {
        let comparison = self.comparison.as_ref();
        let h = comparison.and_then(|comparison| comparison.subtrahend.get());
        let sign = comparison.map_or("?", Comparison::sign);
        let room = layout::room(ui);
        let size = vec2((room.x - SIGN_WIDTH) / 2.0, room.y);
        ui.spacing_mut().item_spacing.x = 0.0;
        layout::block(ui, size, |ui| show_game(ui, cx, "G", Some(g)));
        let sign = Words::plain(sign.to_owned()).size(text::TITLE).bold();
        sign.centred().lay_out(ui, cx, SIGN_WIDTH).place(ui, cx);
        layout::block(ui, size, |ui| show_game(ui, cx, "H", h));
    }

    /// Whether the comparison is that of `g` with the text now in the field.
    fn is_comparing(&self, g: &Position) -> bool {
        self.comparison
            .as_ref()
            .is_some_and(|comparison| comparison.g == *g && comparison.h == self.text)
    }
}

/// A game's board under its letter. With no game yet, the place is empty.
fn show_game(ui: &mut Ui, cx: &mut Cx, letter: &str, game: Option<&Position>) {
    let edge = (1.0, cx.colour(Ink::Line));
    ui.painter()
        .rect_stroke(ui.max_rect(), radius::CONTROL, edge, StrokeKind::Inside);
    ui.add_space(gap::TINY);
    let name = Words::plain(letter.to_owned()).size(text::LARGE).bold();
    name.centred().show(ui, cx);
    if let Some(position) = game {
        let frame = layout::fill(ui, 0.0).shrink(gap::SMALL);
        let figure = Scene::of(position).draw_still(frame.size());
        paint::picture(ui.painter(), cx, figure, frame, LARGEST_SCALE);
    }
}

/// What the outcome of G − H says of the two games.
fn meaning_of(outcome: Outcome) -> Msg {
    match outcome {
        Outcome::L => msg!("compare-greater"),
        Outcome::R => msg!("compare-less"),
        Outcome::P => msg!("compare-equal"),
        _ => msg!("compare-confused"),
    }
}

impl Comparison {
    fn start(g: &Position, h: &str, cx: &Cx) -> Self {
        let subtrahend = Arc::<OnceLock<Position>>::default();
        let minuend = g.clone();
        let text = h.to_owned();
        let scripts = cx.scripts(Some(g));
        let shared = subtrahend.clone();
        let job = Job::spawn(move |budget| {
            let read = parse_position_or_value(&text, &scripts).map_err(|error| error.message)?;
            let difference = minuend
                .minus(&read)
                .ok_or_else(|| msg!("compare-normal-only"))?;
            shared.get_or_init(|| read);
            Solver::new(budget)
                .outcome(&difference)
                .map_err(|halt| halt.cause())
        });
        Self {
            g: g.clone(),
            h: h.to_owned(),
            subtrahend,
            job,
        }
    }

    fn sign(&self) -> &'static str {
        match self.job.result() {
            Some(Ok(Outcome::L)) => ">",
            Some(Ok(Outcome::R)) => "<",
            Some(Ok(Outcome::P)) => "=",
            Some(Ok(_)) => "‖",
            Some(Err(_)) | None => "?",
        }
    }

    /// Such as "G > H".
    fn relation(&self) -> String {
        format!("G {} H", self.sign())
    }

    fn show_answer(&self, ui: &mut Ui, cx: &mut Cx) {
        keep_polling(ui.ctx(), self.job.result().is_none());
        if let Some(status) = self.job.status() {
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
            return;
        }
        let reason = match self.job.result() {
            None => return,
            Some(Ok(outcome)) => meaning_of(*outcome),
            Some(Err(cause)) => cause.clone(),
        };
        if let Some(h) = self.subtrahend.get() {
            layout::row(ui, CONTROL_HEIGHT, |ui| self.show_relation(ui, cx, h));
        }
        widgets::announced(ui, |ui| {
            Words::of(cx, &reason).size(text::CONTROL).show(ui, cx);
        });
    }

    fn show_relation(&self, ui: &mut Ui, cx: &mut Cx, h: &Position) {
        let relation = Words::plain(self.relation());
        relation.size(text::HEADING).bold().show(ui, cx);
        ui.add_space(gap::SMALL);
        if button(msg!("play-difference")).clicked(ui, cx)
            && let Some(difference) = self.g.minus(h)
        {
            cx.emit(Command::Explore(difference));
        }
    }
}
