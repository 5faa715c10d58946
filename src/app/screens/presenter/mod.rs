//! A lesson, a game or a plot on the projector, driven by a clicker. It never touches the learner's
//! progress. What the keys do is decided by `lesson::Talk`.

mod bar;
mod clock;
mod column;
mod ending;
mod keys;
mod notes;
mod overview;
mod players;
mod teachers_window;

use egui::{Color32, Context, Stroke, StrokeKind, Ui, Vec2, vec2};

pub use keys::put_pointer_aside;

use super::{Presentation, Screen};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::desktop;
use crate::app::sizes::{gap, radius};
use crate::app::widgets::step::{Projection, StepView};
use crate::app::widgets::{self, layout};
use crate::figure::Ink;
use crate::lesson::{Commentary, Kind, Slide, Talk};
use crate::math::Player;
use crate::play::Match;
use clock::Clock;
use column::Column;
use keys::Control;
use overview::Overview;
use players::Players;
use teachers_window::TeachersWindow;

/// Laid out for so small a window, everything is large on any projector.
pub const DESIGNED: Vec2 = vec2(850.0, 560.0);

/// The share of the width that the prose takes.
const PROSE_SHARE: f32 = 0.34;
/// A proof needs the whole width, so its prose takes this share of the height instead.
const PROSE_SHARE_OVER_PROOF: f32 = 0.27;
/// The card has an edge this wide while the keys play a game, so that a room sees the game begin.
const PLAYING_EDGE: f32 = 3.0;

/// Tells one slide of a talk from any other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SlideId {
    Step(usize),
    WhatIf,
}

/// What the window remembers of the slide on screen.
#[derive(Default)]
struct SlideView {
    /// `None` until it has been used.
    of: Option<SlideId>,
    step: StepView,
    column: Column,
}

/// A dialog over the slide, which has the keyboard while it is open.
#[derive(Clone, Copy)]
enum Overlay {
    Keys,
    Players,
}

/// The screen that takes the place of all others during a talk.
pub struct Presenter {
    pub talk: Talk,
    view: SlideView,
    players: Players,
    /// Whether the screen is black.
    is_blank: bool,
    overlay: Option<Overlay>,
    /// While there is one, it stands in the slide's place.
    overview: Option<Overview>,
    teachers_window: Option<TeachersWindow>,
    clock: Clock,
}

impl Screen for Presenter {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let ctx = &ui.ctx().clone();
        let now = ui.input(|input| input.time);
        self.clock.follow(now, self.talk.index());
        // That window comes first, since egui may renew its glyphs as it begins on one.
        let mut controls = self.show_teachers_window(ctx, cx);
        controls.extend(self.take_keys(ui));
        for control in controls {
            self.obey(ctx, cx, control);
        }
        widgets::keep_polling(ctx, self.talk.tick(now));

        let pressed = if self.is_blank {
            show_blank(ui)
        } else {
            self.show_talk(ui, cx)
        };
        if let Some(control) = pressed {
            self.obey(ctx, cx, control);
        }
    }
}

impl Presenter {
    pub fn of(presentation: Presentation) -> Self {
        let talk = match presentation {
            Presentation::Lesson { lesson, step } => Talk::of_lesson(lesson, step),
            Presentation::Game { game, view } => Talk::of_slide(Slide::of_game(game.fork(), view)),
            Presentation::Step(step) => Talk::of_slide(Slide::of_lone_step(step)),
        };
        Self {
            talk,
            view: SlideView::default(),
            players: Players::default(),
            is_blank: false,
            overlay: None,
            overview: None,
            teachers_window: None,
            clock: Clock::default(),
        }
    }

    pub fn slide(&self) -> &Slide {
        self.talk.slide()
    }

    /// A key that drives the talk must not also reach a button or the board.
    fn take_keys(&self, ui: &Ui) -> Vec<Control> {
        if self.overlay.is_some() {
            return Vec::new();
        }
        let controls = keys::take_controls(ui);
        ui.memory_mut(|memory| {
            if let Some(id) = memory.focused()
                && !controls.is_empty()
            {
                memory.surrender_focus(id);
            }
        });
        controls
    }

    /// Returns a control that was pressed.
    fn show_talk(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Control> {
        let pressed = layout::padded(ui, vec2(gap::WIDE, 0.0), |ui| {
            ui.add_space(gap::SMALL);
            if let Some(overview) = &mut self.overview {
                return overview.show(ui, cx, &mut self.talk);
            }
            layout::above(ui, "slide", bar::HEIGHT, |ui| match self.talk.lesson() {
                Some(lesson) if self.talk.is_at_end() => ending::show(ui, cx, lesson),
                _ => self.show_slide(ui, cx),
            });
            self.show_bar(ui, cx)
        });
        self.show_overlay(ui, cx);
        pressed
    }

    fn show_slide(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_what_if = self.talk.is_in_what_if();
        let id = if is_what_if {
            SlideId::WhatIf
        } else {
            SlideId::Step(self.talk.index())
        };
        if self.view.of != Some(id) {
            self.view = SlideView {
                of: Some(id),
                ..SlideView::default()
            };
        }
        let commentary = self.slide().commentary();
        self.show_prose(ui, cx, &commentary);

        let slide = self.talk.slide_mut();
        let projection = Projection {
            aids: slide.aids(),
            lit: commentary.marks,
            reveals: slide.reveals_shown(),
            names: self.players.names(slide.attempt.game()),
            frame: slide.frame().cloned(),
            picked: slide.picked(),
            starter: slide.picked_starter(),
            labels: slide.move_labels(),
        };
        let view = &mut self.view.step;
        let card = ui.available_rect_before_wrap();
        let painter = ui.painter().clone();
        let clicked = view.show_card(ui, cx, &mut slide.attempt, Some(&projection));
        if slide.is_playing() {
            let edge = Stroke::new(PLAYING_EDGE, cx.colour(Ink::Look));
            painter.rect_stroke(card, radius::CARD, edge, StrokeKind::Inside);
        }
        if let Some(position) = clicked
            && !is_what_if
        {
            let known = slide.attempt.shared.guidance.known;
            let game = Match::explained_with(position, Player::Left, None, known);
            self.talk.begin_what_if(game);
        }
    }

    fn show_prose(&mut self, ui: &mut Ui, cx: &mut Cx, commentary: &Commentary) {
        let talk = &self.talk;
        let column = &mut self.view.column;
        let room = layout::room(ui);
        if matches!(talk.slide().attempt.step().kind, Kind::Proof(_)) {
            layout::top(ui, "prose over", room.y * PROSE_SHARE_OVER_PROOF, |ui| {
                column.show_across(ui, cx, talk, commentary);
            });
            ui.add_space(gap::TINY);
        } else if talk.slide().has_prose() {
            layout::left(ui, "prose", room.x * PROSE_SHARE, |ui| {
                column.show(ui, cx, talk, commentary);
            });
            layout::gutter(ui, "prose", gap::MEDIUM);
        }
    }

    fn show_overlay(&mut self, ui: &Ui, cx: &mut Cx) {
        let closes = match self.overlay {
            Some(Overlay::Keys) => keys::show_help(ui, cx),
            Some(Overlay::Players) => self.players.show_form(ui, cx, &mut self.talk),
            None => false,
        };
        if closes {
            self.overlay = None;
        }
    }

    fn obey(&mut self, ctx: &Context, cx: &mut Cx, control: Control) {
        ctx.request_repaint();
        match control {
            // The windows can be arranged behind a black screen.
            Control::Notes => self.toggle_teachers_window(ctx, cx),
            Control::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen);
                desktop::set_full_screen(ctx, is_full != Some(true));
            }
            // Any other control brings the slide back, and does no more.
            _ if self.is_blank || self.overlay.is_some() => {
                self.is_blank = false;
                self.overlay = None;
            }
            Control::Blank => self.is_blank = true,
            Control::Help => self.overlay = Some(Overlay::Keys),
            _ if self.overview.is_some() => self.obey_in_overview(control),
            Control::Click(click) => self.talk.press(click),
            Control::StartAfresh => self.talk.start_afresh(),
            Control::Overview => self.overview = Overview::of(&self.talk),
            Control::WhatIf | Control::Leave if self.talk.is_in_what_if() => {
                self.talk.end_what_if();
            }
            Control::Leave => cx.emit(Command::StopPresenting),
            Control::Players => self.overlay = Some(Overlay::Players),
            Control::TakeBack | Control::WhatIf if self.talk.is_at_end() => {}
            Control::TakeBack => self.talk.slide_mut().take_back(),
            Control::WhatIf => {
                if let Some(game) = self.slide().attempt.game().map(Match::fork) {
                    self.talk.begin_what_if(game);
                }
            }
        }
    }

    fn obey_in_overview(&mut self, control: Control) {
        let Some(overview) = &mut self.overview else {
            return;
        };
        match control {
            Control::Click(click) => overview.move_cursor(click),
            Control::Overview => {
                self.talk.go_to(overview.cursor());
                self.overview = None;
            }
            Control::Leave => self.overview = None,
            _ => {}
        }
    }
}

/// A click anywhere on the black screen counts as the control that ends it.
fn show_blank(ui: &Ui) -> Option<Control> {
    ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::BLACK);
    let is_clicked = ui.input(|input| input.pointer.any_click());
    is_clicked.then_some(Control::Blank)
}
