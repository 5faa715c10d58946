//! A lesson, a game or a plot on the projector, driven by a clicker. It never touches the learner's
//! progress.

mod bar;
mod column;
mod keys;
mod players;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use egui::{Color32, Ui, Vec2, vec2};

use super::{Presentation, Screen};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::step::{Projection, StepView};
use crate::app::widgets::{self, layout};
use crate::lesson::steps::PickDirection;
use crate::lesson::{Lesson, Slide};
use crate::math::Player;
use crate::play::Match;
use keys::Control;
use players::Players;

/// Laid out for so small a window, everything is large on any projector.
pub const DESIGNED: Vec2 = vec2(850.0, 560.0);

const CONTROLS_HEIGHT: f32 = 42.0;
/// The share of the width that the prose takes.
const PROSE_SHARE: f32 = 0.34;
/// A slide that waits for a job takes any number of presses, so "reveal all" stops at this many.
const MOST_PRESSES: usize = 2000;

/// A slide with its view.
struct ShownSlide {
    slide: Slide,
    view: StepView,
    has_prose: bool,
}

impl ShownSlide {
    fn with_prose(slide: Slide) -> Self {
        Self {
            slide,
            view: StepView::default(),
            has_prose: true,
        }
    }

    fn without_prose(slide: Slide) -> Self {
        Self {
            has_prose: false,
            ..Self::with_prose(slide)
        }
    }
}

/// A lesson, and the index of its step on screen.
pub struct PlaceInLesson {
    lesson: Arc<Lesson>,
    pub index: usize,
}

/// A dialog over the slide, which has the keyboard while it is open.
#[derive(Clone, Copy)]
enum Overlay {
    Keys,
    Players,
}

/// The screen that takes the place of all others during a talk.
pub struct Presenter {
    /// `None` for a game or plots on their own.
    pub place: Option<PlaceInLesson>,
    shown: ShownSlide,
    /// During a "what if?", what was on screen before it.
    set_aside: Option<ShownSlide>,
    players: Players,
    /// Whether the screen is black.
    is_blank: bool,
    overlay: Option<Overlay>,
    /// One control is obeyed in each frame, since the slide catches up with a move only when it
    /// ticks.
    queue: VecDeque<Control>,
}

impl Screen for Presenter {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_busy = self.shown.slide.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        let keyed = self.next_key(ui);
        let pressed = if self.is_blank {
            show_blank(ui)
        } else {
            self.show_talk(ui, cx)
        };
        if let Some(control) = keyed.or(pressed) {
            ui.ctx().request_repaint();
            self.obey(cx, control);
        }
    }
}

impl Presenter {
    pub fn of(presentation: Presentation) -> Self {
        match presentation {
            Presentation::Lesson { lesson, step } => {
                let shown = ShownSlide::with_prose(Slide::of_step(&lesson, step));
                let place = PlaceInLesson {
                    lesson,
                    index: step,
                };
                Self::new(shown, Some(place))
            }
            Presentation::Game { game, view } => {
                let slide = Slide::of_game(game.fork(), view);
                Self::new(ShownSlide::with_prose(slide), None)
            }
            Presentation::Plots(surveys) => {
                Self::new(ShownSlide::without_prose(Slide::of_plots(surveys)), None)
            }
        }
    }

    fn new(shown: ShownSlide, place: Option<PlaceInLesson>) -> Self {
        Self {
            place,
            players: Players::of(shown.slide.attempt.game()),
            shown,
            set_aside: None,
            is_blank: false,
            overlay: None,
            queue: VecDeque::new(),
        }
    }

    pub fn slide(&self) -> &Slide {
        &self.shown.slide
    }

    fn is_in_what_if(&self) -> bool {
        self.set_aside.is_some()
    }

    /// A key that drives the talk must not also reach a button or the board.
    fn next_key(&mut self, ui: &Ui) -> Option<Control> {
        if self.overlay.is_none() {
            self.queue.extend(keys::take_controls(ui));
        }
        let control = self.queue.pop_front()?;
        ui.memory_mut(|memory| {
            if let Some(id) = memory.focused() {
                memory.surrender_focus(id);
            }
        });
        Some(control)
    }

    /// Returns a control that was pressed in the bar.
    fn show_talk(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Control> {
        let pressed = layout::padded(ui, vec2(gap::WIDE, 0.0), |ui| {
            ui.add_space(gap::MEDIUM);
            layout::above(ui, "slide", CONTROLS_HEIGHT, |ui| self.show_slide(ui, cx));
            self.show_bar(ui, cx)
        });
        self.show_overlay(ui, cx);
        pressed
    }

    fn show_slide(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_what_if = self.is_in_what_if();
        let slide = &mut self.shown.slide;
        let commentary = slide.commentary();
        if self.shown.has_prose {
            layout::left(ui, "prose", ui.available_width() * PROSE_SHARE, |ui| {
                column::show(ui, cx, slide, &commentary, is_what_if);
            });
            layout::gutter(ui, "prose", gap::MEDIUM);
        }
        let projection = Projection {
            aids: slide.aids(),
            lit: commentary.marks,
            reveals: slide.reveals_shown(),
            names: self.players.names(slide.attempt.game()),
            frame: slide.frame().cloned(),
            picked: slide.picked(),
        };
        let view = &mut self.shown.view;
        let clicked = view.show_card(ui, cx, &mut slide.attempt, Some(&projection));
        if let Some(position) = clicked
            && !is_what_if
        {
            let known = slide.attempt.shared.guidance.known;
            self.begin_what_if(Match::explained_with(position, Player::Left, None, known));
        }
    }

    fn show_overlay(&mut self, ui: &Ui, cx: &mut Cx) {
        let closes = match self.overlay {
            Some(Overlay::Keys) => keys::show_help(ui, cx),
            Some(Overlay::Players) => self.players.show_form(ui, cx, &mut self.shown.slide),
            None => false,
        };
        if closes {
            self.overlay = None;
        }
    }

    fn obey(&mut self, cx: &mut Cx, control: Control) {
        // Any control brings the slide back, and does no more.
        if self.is_blank {
            self.is_blank = false;
            return;
        }
        match control {
            Control::Forward => self.forward(),
            Control::Back => self.back(),
            Control::Pick(direction) => self.pick(direction),
            Control::RevealAll => self.reveal_all(),
            Control::Blank => self.is_blank = true,
            Control::TakeBack => {
                self.shown.slide.take_back();
            }
            Control::WhatIf | Control::Leave if self.is_in_what_if() => self.end_what_if(),
            Control::WhatIf => {
                if let Some(game) = self.slide().attempt.game().map(Match::fork) {
                    self.begin_what_if(game);
                }
            }
            Control::Players => self.overlay = Some(Overlay::Players),
            Control::Help => self.overlay = Some(Overlay::Keys),
            Control::Leave => cx.emit(Command::StopPresenting),
        }
    }

    fn forward(&mut self) {
        let has_advanced = self.shown.slide.forward();
        if !has_advanced {
            self.turn_by(1);
        }
    }

    fn back(&mut self) {
        let has_gone_back = self.shown.slide.back();
        if !has_gone_back {
            self.turn_by(-1);
        }
    }

    /// Where there is nothing to pick, the arrows go forward and back.
    fn pick(&mut self, direction: PickDirection) {
        let has_picked = self.shown.slide.pick(direction);
        if has_picked {
            return;
        }
        match direction {
            PickDirection::Down => self.forward(),
            PickDirection::Up => self.back(),
        }
    }

    fn reveal_all(&mut self) {
        let slide = &mut self.shown.slide;
        // Going forward would play the picked move.
        if slide.picked().is_some() {
            return;
        }
        for _ in 0..MOST_PRESSES {
            if !slide.forward() {
                break;
            }
        }
    }

    /// Goes on or back by `steps` in the lesson, if it has such a step. A "what if?" is never left
    /// this way.
    fn turn_by(&mut self, steps: isize) {
        if !self.is_in_what_if()
            && let Some(place) = &mut self.place
            && let Some(index) = place.index.checked_add_signed(steps)
            && index < place.lesson.steps.len()
        {
            place.index = index;
            let mut slide = Slide::of_step(&place.lesson, index);
            slide.seat(self.players.seating());
            self.shown = ShownSlide::with_prose(slide);
        }
    }

    /// Sets the slide aside for `game`, in which the presenter moves for both sides.
    fn begin_what_if(&mut self, mut game: Match) {
        game.computer = None;
        let trial = Slide::of_game(game, self.slide().attempt.step().view);
        let before = mem::replace(&mut self.shown, ShownSlide::with_prose(trial));
        self.set_aside = Some(before);
    }

    fn end_what_if(&mut self) {
        if let Some(before) = self.set_aside.take() {
            self.shown = before;
        }
    }
}

/// A click anywhere on the black screen counts as the control that ends it.
fn show_blank(ui: &Ui) -> Option<Control> {
    ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::BLACK);
    let is_clicked = ui.input(|input| input.pointer.any_click());
    is_clicked.then_some(Control::Blank)
}
