//! Endless exercises in one game.

use egui::{Align, Rect, Ui};

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::step::{self, BackButton, Navigation, StepView};
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::Ink;
use crate::games::{Game, HARDEST, REGISTRY};
use crate::lesson::{Drill, Record};
use crate::play::{Question, Topic};
use crate::text::{Msg, msg};

const STANDING_HEIGHT: f32 = 44.0;

/// One exercise after another, under the menus that choose them.
pub struct PracticeScreen {
    pub drill: Drill,
    view: StepView,
}

/// What the menus choose.
#[derive(Clone, Copy)]
struct DrillChoice {
    game: &'static Game,
    /// `None` mixes the kinds of question.
    question: Option<Question>,
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let is_busy = self.drill.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        self.store_result(cx);
        let record = record_of(cx, self.drill.game);

        let (mut column, card) = step::columns(inside_margins(rect));
        let chosen = self.show_menus(ui, cx, cut_top(&mut column, CONTROL_HEIGHT));
        self.show_standing(ui, cx, cut_top(&mut column, STANDING_HEIGHT), &record);
        if self.show_exercise(ui, cx, column, card) == Some(Navigation::Onward) {
            self.drill.advance(&record);
            self.view = StepView::default();
        }
        if let Some(choice) = chosen {
            *self = Self::new(cx, choice.game, choice.question);
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        let Some(attempt) = self.drill.attempt() else {
            return Vec::new();
        };
        Vec::from_iter(self.view.picture(attempt))
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        Some(Presentation::Game {
            game: self.drill.attempt()?.game()?,
            view: None,
        })
    }
}

impl PracticeScreen {
    /// A kind of question that the game does not have gives way to a mix.
    pub fn new(cx: &Cx, game: &'static Game, question: Option<Question>) -> Self {
        let question = question.filter(|&question| Topic::of(game).allows(question));
        Self {
            drill: Drill::new(game, question, &record_of(cx, game)),
            view: StepView::default(),
        }
    }

    fn store_result(&mut self, cx: &mut Cx) {
        let Some(result) = self.drill.take_result() else {
            return;
        };
        let game = self.drill.game;
        cx.progress.change(move |progress| {
            let record = progress.practice.entry(game.id.to_owned()).or_default();
            record.note(&result);
        });
    }

    fn show_menus(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect) -> Option<DrillChoice> {
        let game = self.drill.game;
        let question = self.drill.question;
        let width = (rect.width() - gap::SMALL) / 2.0;
        widgets::row(ui, rect, "pickers", Align::Min, |ui| {
            let by_game = button(game.title())
                .named(msg!("choose-game"))
                .width(width)
                .menu(ui, cx, || game_menu(question));
            let by_question = button(title_of(question))
                .named(msg!("choose-question"))
                .width(width)
                .menu(ui, cx, || question_menu(game));
            by_game.or(by_question)
        })
    }

    fn show_standing(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect, record: &Record) {
        let mut standing = msg!(
            "practice-standing",
            level = record.level.min(HARDEST) + 1,
            levels = HARDEST + 1,
            right = record.right,
            asked = record.asked
        );
        if self.drill.returning {
            standing = standing.then(msg!("practice-returning"));
        }
        widgets::row(ui, rect, "standing", Align::Min, |ui| {
            let font = style::regular(text::SMALL);
            widgets::label(ui, cx, &standing, font, Ink::Muted);
        });
    }

    fn show_exercise(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut column: Rect,
        card: Rect,
    ) -> Option<Navigation> {
        let buttons = cut_bottom(&mut column, CONTROL_HEIGHT);
        cut_bottom(&mut column, gap::MEDIUM);
        // The card stays while the next exercise is looked for.
        widgets::card(ui, cx, card);
        let attempt = self.drill.attempt_mut()?;
        self.view.prose(ui, cx, column, attempt);
        self.view.work(ui, cx, card, attempt, None);
        step::navigation(ui, cx, buttons, attempt, BackButton::Absent, msg!("next"))
    }
}

fn record_of(cx: &Cx, game: &Game) -> Record {
    let records = &cx.progress.get().practice;
    records.get(game.id).cloned().unwrap_or_default()
}

fn title_of(question: Option<Question>) -> Msg {
    question.map_or_else(|| msg!("question-mixed"), Question::title)
}

fn game_menu(question: Option<Question>) -> Vec<(Msg, DrillChoice)> {
    REGISTRY
        .iter()
        .map(|&game| (game.title(), DrillChoice { game, question }))
        .collect()
}

/// The kinds of question that `game` has, and then the mix.
fn question_menu(game: &'static Game) -> Vec<(Msg, DrillChoice)> {
    let item = |question| (title_of(question), DrillChoice { game, question });
    let mut items = Vec::new();
    for question in Question::ALL {
        if Topic::of(game).allows(question) {
            items.push(item(Some(question)));
        }
    }
    items.push(item(None));
    items
}
