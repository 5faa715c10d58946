//! A lesson, a game or a plot on the projector, driven by a clicker. It never touches the learner's progress.

use std::sync::Arc;

use egui::{Align, Key, Rect, Ui, Vec2, vec2};

use super::{Presentation, Screen};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::charts::Charts;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::{Framing, StepView};
use crate::app::widgets::{self, button, cut_bottom, cut_left, cut_top};
use crate::figure::Ink;
use crate::lesson::{Lesson, Slide, Task};
use crate::play::Match;
use crate::rules::View;
use crate::tables::Survey;
use crate::text::{Msg, ToMsg, msg};

/// Laid out for so small a window, everything is large on any projector.
pub const DESIGNED: Vec2 = vec2(850.0, 560.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Control {
    Forward,
    Back,
    Pick { down: bool },
    RevealAll,
    Blank,
    WhatIf,
    TakeBack,
    Players,
    Help,
    Leave,
}

const KEYS: [(Key, Control); 16] = [
    (Key::PageDown, Control::Forward),
    (Key::ArrowRight, Control::Forward),
    (Key::Space, Control::Forward),
    (Key::PageUp, Control::Back),
    (Key::ArrowLeft, Control::Back),
    (Key::ArrowDown, Control::Pick { down: true }),
    (Key::ArrowUp, Control::Pick { down: false }),
    (Key::End, Control::RevealAll),
    (Key::B, Control::Blank),
    (Key::Period, Control::Blank),
    (Key::W, Control::WhatIf),
    (Key::Backspace, Control::TakeBack),
    (Key::T, Control::Players),
    (Key::Questionmark, Control::Help),
    (Key::Escape, Control::Leave),
    (Key::F5, Control::Leave),
];

fn command_of(event: &egui::Event) -> Option<Control> {
    match event {
        egui::Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.command && !modifiers.alt => KEYS
            .iter()
            .find(|(known, _)| known == key)
            .map(|&(_, command)| command),
        egui::Event::Text(text) if text == "？" => Some(Control::Help),
        _ => None,
    }
}

struct Shown {
    slide: Slide,
    view: StepView,
}

impl From<Slide> for Shown {
    fn from(slide: Slide) -> Self {
        Self {
            slide,
            view: StepView::default(),
        }
    }
}

pub struct Presenter {
    /// The lesson and the step on screen.
    pub lesson: Option<(Arc<Lesson>, usize)>,
    shown: Shown,
    /// What was on screen before a "what if?".
    left: Option<Shown>,
    plots: Option<(Vec<Survey>, Charts)>,
    teams: bool,
    names: [String; 2],
    blank: bool,
    overlay: Option<Control>,
    /// One command is obeyed each frame, since each may depend on what the last one drew.
    queue: std::collections::VecDeque<Control>,
}

impl Screen for Presenter {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, screen: Rect) {
        crate::app::widgets::keep_polling(
            ui.ctx(),
            self.shown.slide.tick(ui.input(|input| input.time)),
        );
        // A key that drives the talk must not also reach a button or the board.
        if self.overlay.is_none() {
            ui.input_mut(|input| {
                input.events.retain(|event| {
                    command_of(event)
                        .map(|command| self.queue.push_back(command))
                        .is_none()
                })
            });
        }
        let mut command = self.queue.pop_front();
        if command.is_some() {
            ui.memory_mut(|memory| {
                memory
                    .focused()
                    .into_iter()
                    .for_each(|id| memory.surrender_focus(id))
            });
        }
        if self.blank {
            ui.painter().rect_filled(screen, 0.0, egui::Color32::BLACK);
            command = command.or(ui
                .input(|input| input.pointer.any_click())
                .then_some(Control::Blank));
        } else {
            let mut rect = screen
                .shrink2(vec2(18.0, 0.0))
                .with_min_y(screen.top() + 16.0);
            let bar = cut_bottom(&mut rect, 42.0);
            self.content(ui, cx, rect);
            command = command.or(self.controls(ui, cx, bar));
            self.overlay(ui, cx);
        }
        if let Some(control) = command {
            ui.ctx().request_repaint();
            if !self.obey(control) {
                cx.emit(Command::StopPresenting);
            }
        }
    }
}

impl Presenter {
    fn new(slide: Slide) -> Self {
        let teams = slide
            .attempt
            .game
            .as_ref()
            .is_some_and(|game| game.computer.is_none());
        Self {
            lesson: None,
            shown: slide.into(),
            left: None,
            plots: None,
            teams,
            names: Default::default(),
            blank: false,
            overlay: None,
            queue: Default::default(),
        }
    }

    pub fn of(presentation: Presentation) -> Self {
        match presentation {
            Presentation::Lesson { lesson, step } => Self::of_lesson(lesson, step),
            Presentation::Game { game, view } => Self::of_game(game, view),
            Presentation::Plots(surveys) => Self::of_plots(surveys),
        }
    }

    fn of_lesson(lesson: Arc<Lesson>, index: usize) -> Self {
        Self {
            lesson: Some((lesson.clone(), index)),
            ..Self::new(Slide::of_step(&lesson, index))
        }
    }

    fn of_game(game: &Match, view: Option<View>) -> Self {
        Self::new(Slide::of_game(game.fork(), view))
    }

    fn of_plots(surveys: Vec<Survey>) -> Self {
        Self {
            plots: Some((surveys, Charts::default())),
            ..Self::new(Slide::blank())
        }
    }

    pub fn slide(&self) -> &Slide {
        &self.shown.slide
    }

    fn turn(&mut self, forward: bool) {
        let Some((lesson, index)) = self.lesson.as_mut().filter(|_| self.left.is_none()) else {
            return;
        };
        if let Some(next) = index
            .checked_add_signed(if forward { 1 } else { -1 })
            .filter(|&next| next < lesson.steps.len())
        {
            (*index, self.shown) = (next, Slide::of_step(lesson, next).into());
            self.shown.slide.seat(self.teams);
        }
    }

    fn explore(&mut self, mut game: Match) {
        game.computer = None;
        let trial = Slide::of_game(game, self.slide().attempt.step.view);
        self.left = Some(std::mem::replace(&mut self.shown, trial.into()));
    }

    /// Returns whether the presentation goes on.
    fn obey(&mut self, command: Control) -> bool {
        let slide = &mut self.shown.slide;
        match command {
            _ if std::mem::take(&mut self.blank) => {}
            Control::Forward if !slide.forward() => self.turn(true),
            Control::Back if !slide.back() => self.turn(false),
            Control::Pick { down } if !slide.pick(down) => {
                return self.obey(if down {
                    Control::Forward
                } else {
                    Control::Back
                });
            }
            Control::RevealAll if slide.picked().is_none() => {
                _ = (0..2000).all(|_| slide.forward())
            }
            Control::Blank => self.blank = true,
            Control::TakeBack => _ = slide.take_back(),
            Control::WhatIf | Control::Leave if let Some(left) = self.left.take() => {
                self.shown = left
            }
            Control::WhatIf => slide
                .attempt
                .game
                .as_ref()
                .map(Match::fork)
                .into_iter()
                .for_each(|game| self.explore(game)),
            Control::Players | Control::Help => self.overlay = Some(command),
            Control::Leave => return false,
            _ => {}
        }
        true
    }

    fn content(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let Shown { slide, view } = &mut self.shown;
        let clicked =
            if let Some((surveys, charts)) = self.plots.as_mut().filter(|_| self.left.is_none()) {
                widgets::card(ui, cx, rect);
                charts.limit = Some(slide.cells_shown());
                let clicked = charts.show(ui, cx, rect.shrink(gap::WIDE), surveys, None);
                slide.cells = charts.secrets();
                clicked
            } else {
                let width = rect.width() * 0.35;
                let column = cut_left(&mut rect, width);
                let (commentary, lit) = slide.commentary();
                prose(
                    ui,
                    cx,
                    column.with_max_x(column.right() - 14.0),
                    slide,
                    &commentary,
                    self.left.is_some(),
                );
                let default = [msg!("team", n = 1), msg!("team", n = 2)];
                let typed = [0, 1].map(|side| {
                    if self.names[side].trim().is_empty() {
                        default[side].clone()
                    } else {
                        self.names[side].trim().to_msg()
                    }
                });
                let seated = |game: &Match| {
                    crate::math::Player::BOTH.map(|player| {
                        if game.is_human(player) {
                            msg!("the-class")
                        } else {
                            msg!("computer")
                        }
                    })
                };
                let names = slide
                    .attempt
                    .game
                    .as_ref()
                    .filter(|game| game.computer.is_some())
                    .map_or(typed, seated);
                view.framing = Some(Framing {
                    aids: slide.aids(),
                    lit,
                    cells: slide.cells_shown(),
                    names,
                    picked: slide.picked(),
                });
                let clicked = view.work(ui, cx, rect, &mut slide.attempt);
                slide.cells = view.secrets;
                clicked
            };
        if let Some(position) = clicked.filter(|_| self.left.is_none()) {
            self.explore(Match::new(position, Default::default(), None));
        }
    }

    /// The keys again, for a touch screen.
    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) -> Option<Control> {
        let game = self.slide().attempt.game.as_ref();
        let mut commands = vec![
            ("›".to_msg(), msg!("next"), Control::Forward),
            ("‹".to_msg(), msg!("back"), Control::Back),
        ];
        let plain = |text: Msg, command| (text.clone(), text, command);
        commands.extend([
            plain(msg!("leave"), Control::Leave),
            ("?".to_msg(), msg!("keys"), Control::Help),
        ]);
        commands.extend(game.map(|_| plain(msg!("players"), Control::Players)));
        commands.extend(game.map(|_| {
            plain(
                if self.left.is_some() {
                    msg!("come-back")
                } else {
                    msg!("what-if")
                },
                Control::WhatIf,
            )
        }));
        commands.extend(
            game.and_then(Match::undo_target)
                .map(|_| plain(msg!("take-back"), Control::TakeBack)),
        );
        let (chosen, room) = widgets::row(ui, rect, "controls", Align::Max, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let mut chosen = None;
            for (text, name, command) in commands {
                let control = button(text).named(name).quiet();
                let control = if matches!(command, Control::Forward | Control::Back) {
                    control.selected(true).width(52.0)
                } else {
                    control
                };
                chosen = chosen.or(control.clicked(ui, cx).then_some(command));
            }
            (chosen, ui.available_rect_before_wrap())
        });
        let place = self
            .lesson
            .as_ref()
            .map(|(lesson, index)| format!("{} / {}", index + 1, lesson.steps.len()).to_msg());
        let advice =
            matches!(self.slide().attempt.task, Task::ChooseFirst).then(|| msg!("pick-first"));
        widgets::row(ui, room, "place", Align::Min, |ui| {
            place.iter().chain(&advice).for_each(|text| {
                _ = widgets::label(ui, cx, text, style::font(text::SMALL, false), Ink::Muted)
            });
        });
        chosen
    }

    fn overlay(&mut self, ui: &Ui, cx: &mut Cx) {
        let closed = match self.overlay {
            Some(Control::Help) => {
                let dismissed = widgets::modal(ui.ctx(), cx, &msg!("keys"), 640.0, |ui, cx| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    for (keys, meaning) in [
                        ("Page Down  →", msg!("key-forward")),
                        ("Page Up  ←", msg!("key-back")),
                        ("↑  ↓", msg!("key-pick")),
                        ("End", msg!("key-all")),
                        ("B", msg!("key-blank")),
                        ("W", msg!("key-what-if")),
                        ("Backspace", msg!("take-back")),
                        ("T", msg!("key-players")),
                        ("Esc  F5", msg!("leave")),
                    ] {
                        widgets::form_line(ui, cx, &keys.to_msg(), |ui, cx| {
                            _ = Words::of(cx, &meaning).show(ui, cx)
                        });
                    }
                });
                dismissed
                    || ui.input(|input| {
                        [Key::PageDown, Key::PageUp, Key::Questionmark]
                            .iter()
                            .any(|&key| input.key_pressed(key))
                    })
            }
            Some(_) => widgets::modal(ui.ctx(), cx, &msg!("players"), 520.0, |ui, cx| {
                let options = [
                    (msg!("class-and-computer"), false),
                    (msg!("two-teams"), true),
                ];
                if ui
                    .horizontal(|ui| widgets::choices(ui, cx, &mut self.teams, options))
                    .inner
                {
                    self.shown.slide.seat(self.teams);
                }
                for (n, name) in (1..).zip(&mut self.names).filter(|_| self.teams) {
                    widgets::field(ui, cx, name, &msg!("team", n), ui.available_width());
                }
            }),
            None => false,
        };
        self.overlay.take_if(|_| closed);
    }
}

/// The title, then the text and what has been disclosed; the text gives way when there is no room for both.
fn prose(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    slide: &Slide,
    commentary: &[crate::lesson::Prose],
    what_if: bool,
) {
    let step = &slide.attempt.step;
    let title = if what_if {
        Some(Words::of(cx, &msg!("what-if")))
    } else {
        step.title.as_ref().map(|title| Words::text(cx, title))
    };
    if let Some(title) = title {
        let page = title
            .size(text::TITLE)
            .bold()
            .fit(ui, cx, vec2(rect.width(), 96.0));
        page.show(ui, cx, cut_top(&mut rect, page.size.y + 6.0).min);
    }
    let diagram = slide
        .diagram()
        .map(|figure| (figure, ((rect.width() - 16.0) / figure.size.x).min(44.0)));
    let drawn = diagram.map_or(0.0, |(figure, scale)| figure.size.y * scale + 8.0);
    rect.max.y -= drawn;
    let lay = |ui: &Ui, cx: &mut Cx, size: f32| -> Vec<_> {
        commentary
            .iter()
            .map(|line| {
                Words::prose(cx, line)
                    .size(size)
                    .lay(ui, cx, rect.width() - 16.0)
            })
            .collect()
    };
    let height = |pages: &[Arc<crate::app::page::Page>]| {
        pages.iter().map(|page| page.size.y + 6.0).sum::<f32>()
    };
    let size = [24.0, 22.0, 20.0, 18.0]
        .into_iter()
        .find(|&size| height(&lay(ui, cx, size)) <= rect.height())
        .unwrap_or(16.0);
    let pages = lay(ui, cx, size);
    let text = Words::text(cx, &step.text)
        .size(text::LARGE_HEADING)
        .fit(ui, cx, rect.size());
    if text.size.y + height(&pages) + 14.0 <= rect.height() || pages.is_empty() {
        text.show(ui, cx, cut_top(&mut rect, text.size.y + 14.0).min);
    }
    ui.painter().rect_filled(
        Rect::from_min_size(rect.min, vec2(4.0, height(&pages))),
        2.0,
        cx.colour(Ink::Look),
    );
    pages.iter().for_each(|page| {
        page.show(
            ui,
            cx,
            cut_top(&mut rect, page.size.y + 6.0).min + vec2(16.0, 2.0),
        )
    });
    if let Some((figure, scale)) = diagram {
        let frame = Rect::from_min_size(rect.min + vec2(16.0, 8.0), figure.size * scale);
        crate::app::widgets::paint::picture(ui.painter(), cx, figure.clone(), frame, scale);
    }
}
