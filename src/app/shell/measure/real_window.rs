//! The measures that open the native window. Each ends the process when it is done.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{process, slice, thread};

use egui::{Context, RawInput, Ui};

use crate::app::command::{Command, ScreenId};
use crate::app::launch::Launch;
use crate::app::screens::LessonScreen;
use crate::app::shell::App;
use crate::app::{style, window};
use crate::lesson::{Lesson, course};
use crate::text::Msg;

const EMPTY_FRAMES: u64 = 60;
const FRAMES_PER_STEP: u32 = 3;

const IDLE_SCREENS: &[ScreenId] = &[
    ScreenId::Home,
    ScreenId::Lesson,
    ScreenId::Practice,
    ScreenId::Sandbox,
    ScreenId::Tables,
];
/// The index in the course of the lesson that is left idle.
const IDLE_LESSON: usize = 5;
/// Each screen gets this long to come to rest, and is then watched.
const TIME_TO_REST: Duration = Duration::from_secs(2);
const TIME_WATCHED: Duration = Duration::from_secs(3);
/// An idle window must be woken to go on. That comes this much after the watch, so that its frame
/// is not counted.
const WAKING_DELAY: Duration = Duration::from_millis(50);

pub fn draw_first_frame(launch: &Launch) -> Result<(), Msg> {
    open_directed(launch, || FirstFrame)
}

/// Opens a window without the app, to show how much memory eframe needs by itself.
pub fn draw_nothing() -> Result<(), Msg> {
    window::open(|_| Box::new(EmptyWindow))
}

pub fn visit_every_step(launch: &Launch) -> Result<(), Msg> {
    open_directed(launch, CourseTour::new)
}

/// Prints how many frames each screen draws while nothing happens.
pub fn count_idle_frames(launch: &Launch) -> Result<(), Msg> {
    open_directed(launch, IdleTour::new)
}

/// Steers the app in place of a user.
trait Director: 'static {
    /// `Break` ends the process, and that frame is not drawn.
    fn before_frame(&mut self, app: &mut App, ctx: &Context) -> ControlFlow<()>;
}

fn open_directed<D: Director>(launch: &Launch, new_director: impl Fn() -> D) -> Result<(), Msg> {
    window::open(|ctx| {
        Box::new(DirectedApp {
            app: App::new(ctx, launch.clone()),
            director: new_director(),
        })
    })
}

/// The app, with what steers it.
struct DirectedApp<D> {
    app: App,
    director: D,
}

impl<D: Director> eframe::App for DirectedApp<D> {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        style::limit_atlas(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let flow = self.director.before_frame(&mut self.app, ui.ctx());
        if flow.is_break() {
            process::exit(0);
        }
        self.app.frame(ui);
    }
}

/// A window that draws `EMPTY_FRAMES` frames of nothing.
struct EmptyWindow;

impl eframe::App for EmptyWindow {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        style::limit_atlas(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if keep_drawing(ui.ctx(), EMPTY_FRAMES).is_break() {
            process::exit(0);
        }
    }
}

/// Asks for another frame, and breaks once `frames` have been drawn.
fn keep_drawing(ctx: &Context, frames: u64) -> ControlFlow<()> {
    ctx.request_repaint();
    if ctx.cumulative_frame_nr() < frames {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}

/// Lets one frame be drawn.
struct FirstFrame;

impl Director for FirstFrame {
    fn before_frame(&mut self, _: &mut App, ctx: &Context) -> ControlFlow<()> {
        keep_drawing(ctx, 1)
    }
}

/// Shows each step of the course for `FRAMES_PER_STEP` frames.
struct CourseTour {
    /// The steps still to come, each as its lesson and its index there.
    steps: VecDeque<(&'static Arc<Lesson>, usize)>,
    frames_drawn: u32,
}

impl CourseTour {
    fn new() -> Self {
        let mut steps = VecDeque::new();
        for lesson in course() {
            for index in 0..lesson.steps.len() {
                steps.push_back((lesson, index));
            }
        }
        Self {
            steps,
            frames_drawn: 0,
        }
    }
}

impl Director for CourseTour {
    fn before_frame(&mut self, app: &mut App, ctx: &Context) -> ControlFlow<()> {
        ctx.request_repaint();
        if self.frames_drawn.is_multiple_of(FRAMES_PER_STEP) {
            let Some((lesson, index)) = self.steps.pop_front() else {
                return ControlFlow::Break(());
            };
            open_step(app, lesson, index);
        }
        self.frames_drawn += 1;
        ControlFlow::Continue(())
    }
}

/// A lesson opens where the learner left it, so the step is first recorded as that place.
fn open_step(app: &mut App, lesson: &'static Arc<Lesson>, index: usize) {
    app.cx
        .progress
        .change(move |progress| progress.visit(&lesson.id).at = lesson.steps[index].id.clone());
    app.screens.lesson = Some(LessonScreen::open(&mut app.cx, lesson.clone(), None));
    app.screens.current = ScreenId::Lesson;
}

/// Leaves each screen alone in turn, and counts the frames that it draws.
struct IdleTour {
    /// The screens still to come.
    screens: slice::Iter<'static, ScreenId>,
    /// `None` before the first screen.
    visit: Option<IdleVisit>,
}

/// The screen that is being left alone.
struct IdleVisit {
    screen: ScreenId,
    began: Instant,
    /// Those drawn since its time to rest ran out.
    frames: u32,
}

impl IdleTour {
    fn new() -> Self {
        Self {
            screens: IDLE_SCREENS.iter(),
            visit: None,
        }
    }

    fn begin_visit(&mut self, app: &mut App, ctx: &Context, screen: ScreenId) {
        let study = Command::Study {
            lesson: course()[IDLE_LESSON].clone(),
            path: None,
        };
        app.carry_out(ctx, study);
        app.carry_out(ctx, Command::Go(screen));
        self.visit = Some(IdleVisit {
            screen,
            began: Instant::now(),
            frames: 0,
        });
        let ctx = ctx.clone();
        thread::spawn(move || {
            thread::sleep(TIME_TO_REST + TIME_WATCHED + WAKING_DELAY);
            ctx.request_repaint();
        });
    }
}

impl Director for IdleTour {
    fn before_frame(&mut self, app: &mut App, ctx: &Context) -> ControlFlow<()> {
        if let Some(visit) = &mut self.visit {
            let elapsed = visit.began.elapsed();
            if elapsed < TIME_TO_REST + TIME_WATCHED {
                if elapsed > TIME_TO_REST {
                    visit.frames += 1;
                }
                return ControlFlow::Continue(());
            }
            println!(
                "idle, {:?}: {} frames in {} s",
                visit.screen,
                visit.frames,
                TIME_WATCHED.as_secs()
            );
        }
        let Some(&screen) = self.screens.next() else {
            return ControlFlow::Break(());
        };
        self.begin_visit(app, ctx, screen);
        ControlFlow::Continue(())
    }
}
