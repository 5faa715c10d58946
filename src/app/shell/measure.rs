//! The half of `benches/window.rs` that must run inside the program. Each measure prints its own lines.

use std::time::{Duration, Instant};

use egui::{Context, Event as Input, RawInput, Rect, Ui, pos2, vec2};

use super::App;
use crate::app::command::{Command, ScreenId};
use crate::app::launch::Launch;
use crate::app::screens::sandbox::game_graph::GraphView;
use crate::app::screens::{LessonScreen, TablesScreen};
use crate::app::window;
use crate::games::{Scripts, parse, parse_with};
use crate::lesson::course;
use crate::math::Player;
use crate::play::Match;
use crate::rules::Position;
use crate::text::{Lang, Msg};
use crate::work::{Budget, Limits};

struct Script<F>(F);

impl<F: FnMut(&mut Ui)> eframe::App for Script<F> {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        crate::app::style::limit_atlas(ctx, input);
    }
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0(ui);
    }
}

/// Runs the real window, with `direct` called before each frame until it returns false.
fn in_window<F: FnMut(Option<&mut App>, &Context) -> bool + 'static>(
    launch: Option<&Launch>,
    direct: impl Fn() -> F,
) -> Result<(), Msg> {
    window::open(|ctx| {
        let (mut app, mut direct) = (launch.map(|launch| App::new(ctx, launch.clone())), direct());
        Box::new(Script(move |ui: &mut Ui| {
            if !direct(app.as_mut(), ui.ctx()) {
                std::process::exit(0);
            }
            app.iter_mut().for_each(|app| app.frame(ui));
        }))
    })
}

fn for_frames(count: u64) -> impl FnMut(Option<&mut App>, &Context) -> bool {
    move |_, ctx| {
        ctx.request_repaint();
        ctx.cumulative_frame_nr() < count
    }
}

pub fn run(what: &str, launch: &Launch) -> Result<(), Msg> {
    match what {
        "launch" => in_window(Some(launch), || for_frames(1))?,
        "empty" => in_window(None, || for_frames(60))?,
        "course" => in_window(Some(launch), whole_course)?,
        "idle" => in_window(Some(launch), idle)?,
        "verdicts" => verdicts()?,
        "frames" => frames(launch)?,
        _ => stops()?,
    }
    Ok(())
}

fn position(text: &str) -> Result<Position, Msg> {
    parse(text).map_err(|error| error.message)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn whole_course() -> impl FnMut(Option<&mut App>, &Context) -> bool {
    let steps = course()
        .iter()
        .flat_map(|lesson| (0..lesson.steps.len()).map(move |step| (lesson, step)));
    let mut steps = steps.flat_map(|step| [Some(step), None, None]);
    move |app, ctx| {
        ctx.request_repaint();
        let (Some(app), Some(next)) = (app, steps.next()) else {
            return false;
        };
        if let Some((lesson, step)) = next {
            let id = lesson.id.clone();
            app.cx
                .progress
                .change(move |progress| progress.visit(&id).at = lesson.steps[step].id.clone());
            (app.screens.lesson, app.screens.current) = (
                Some(LessonScreen::open(&mut app.cx, lesson.clone(), None)),
                ScreenId::Lesson,
            );
        }
        true
    }
}

/// Each screen gets two seconds to come to rest, and is then watched for three.
fn idle() -> impl FnMut(Option<&mut App>, &Context) -> bool {
    let mut screens = [
        ScreenId::Home,
        ScreenId::Lesson,
        ScreenId::Practice,
        ScreenId::Sandbox,
        ScreenId::Tables,
    ]
    .into_iter();
    let mut watched: Option<(ScreenId, Instant, u32)> = None;
    move |app, ctx| {
        if let Some((screen, since, frames)) = &mut watched {
            if since.elapsed() < Duration::from_secs(5) {
                *frames += u32::from(since.elapsed() > Duration::from_secs(2));
                return true;
            }
            println!("idle, {screen:?}: {frames} frames in 3 s");
        }
        let (Some(app), Some(screen), waker) = (app, screens.next(), ctx.clone()) else {
            return false;
        };
        app.carry_out(
            ctx,
            Command::Study {
                lesson: course()[5].clone(),
                path: None,
            },
        );
        app.carry_out(ctx, Command::Go(screen));
        watched = Some((screen, Instant::now(), 0));
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(5050));
            waker.request_repaint();
        });
        true
    }
}

fn wait_for_verdict(game: &Match) {
    while game.status().is_some() {
        std::thread::yield_now();
    }
}

/// From setting up a position to its explanation in words. Then whatever follows in the background is let finish.
fn time_verdict(position: Position) -> (Duration, String) {
    let (name, clock, mut game) = (
        position.to_string(),
        Instant::now(),
        Match::new(position, Player::Left, None),
    );
    wait_for_verdict(&game);
    std::hint::black_box(
        game.now()
            .analysis()
            .map(|analysis| analysis.explanation.lines(Lang::Zh)),
    );
    let time = clock.elapsed();
    while game.tick(0.0, false) {
        std::thread::yield_now();
    }
    (time, name)
}

/// Every position of the course, read afresh, and then the first hundred moves of each player from it.
fn verdicts() -> Result<(), Msg> {
    let (mut openings, mut moves, budget) = (
        Vec::new(),
        Vec::new(),
        Budget::new(Limits {
            time: None,
            ..Limits::default()
        }),
    );
    for start in course()
        .iter()
        .flat_map(|lesson| &lesson.steps)
        .filter_map(|step| step.position.as_ref())
    {
        let start = parse_with(&start.to_string(), &Scripts::carried(start.scripts()))
            .map_err(|error| error.message)?;
        openings.push(time_verdict(start.clone()));
        let plays = start
            .sides()
            .iter()
            .flat_map(|&player| start.first_moves(player, 100, &budget).unwrap_or_default());
        moves.extend(plays.map(|play| time_verdict(start.after(&play))));
    }
    for (name, mut times) in [("opening a step", openings), ("a move", moves)] {
        times.sort();
        let (count, slow) = (
            times.len(),
            times
                .iter()
                .filter(|(time, _)| milliseconds(*time) > 16.0)
                .count(),
        );
        println!(
            "{name} to its verdict: {count} positions, median {:.2} ms, {slow} over 16 ms",
            milliseconds(times[count / 2].0)
        );
        times
            .iter()
            .rev()
            .take(3)
            .for_each(|(time, position)| println!("  {:.1} ms  {position}", milliseconds(*time)));
    }
    Ok(())
}

/// Layout and tessellation at 1920 by 1080, while the wheel turns over the view.
fn frames(launch: &Launch) -> Result<(), Msg> {
    let arrows = (0..199)
        .flat_map(|from| [1, 10].map(|step| format!("v{from}>v{}", (from + step).min(199))));
    let graph = position(&format!(
        "graph({}) v0",
        arrows.collect::<Vec<_>>().join(" ")
    ))?;
    let layered = position("staircase 2 2 2 1")?;
    type Prepare<'a> = &'a dyn Fn(&mut App);
    let views: [(&str, Prepare); 5] = [
        ("table of a million values", &|app| {
            app.screens.tables = Some(TablesScreen::of(&app.cx, "octal(0.6)", "999999", false))
        }),
        ("plot of a million values", &|app| {
            app.screens.tables = Some(TablesScreen::of(&app.cx, "octal(0.6)", "999999", true))
        }),
        ("colour map of a million values", &|app| {
            app.screens.tables = Some(TablesScreen::of(&app.cx, "wythoff", "999", true))
        }),
        ("graph of 200 vertices", &|app| {
            app.screens.sandbox.open(graph.clone())
        }),
        ("game graph", &|app| {
            app.screens.sandbox.open(layered.clone());
            app.screens.sandbox.graph = Some(GraphView::new(layered.clone()));
        }),
    ];
    for (name, prepare) in views {
        let ctx = Context::default();
        let mut app = App::new(&ctx, launch.clone());
        prepare(&mut app);
        app.screens.current = if app.screens.tables.is_some() {
            ScreenId::Tables
        } else {
            ScreenId::Sandbox
        };
        let mut frame = |events| {
            let screen =
                Rect::from_min_size(pos2(0.0, 0.0), vec2(1920.0, 1080.0) / ctx.zoom_factor());
            let clock = Instant::now();
            let mut output = ctx.run_ui(
                RawInput {
                    screen_rect: Some(screen),
                    events,
                    ..Default::default()
                },
                |ui| app.frame(ui),
            );
            output.textures_delta.clear();
            std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
            (
                clock.elapsed(),
                output
                    .viewport_output
                    .values()
                    .any(|viewport| viewport.repaint_delay < Duration::from_secs(1)),
            )
        };
        while frame(Vec::new()).1 {
            std::thread::sleep(Duration::from_millis(20));
        }
        let turn = |count: i32| {
            let delta = vec2(
                0.0,
                if count / 75 % 2 == i32::from(name.starts_with("table")) {
                    12.0
                } else {
                    -12.0
                },
            );
            let wheel = Input::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta,
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Trackpad,
                modifiers: Default::default(),
            };
            let time = frame(vec![
                Input::PointerMoved(pos2(400.0 + count as f32 / 3.0, 420.0)),
                wheel,
            ])
            .0;
            std::thread::sleep(Duration::from_millis(16).saturating_sub(time));
            time
        };
        let mut times: Vec<_> = (0..300).map(turn).collect();
        times.sort();
        let [median, high, worst] = [150, 284, 299].map(|rank| milliseconds(times[rank]));
        println!(
            "frame, {name}: median {median:.2} ms, 95th percentile {high:.2} ms, worst {worst:.2} ms"
        );
    }
    Ok(())
}

/// One search of each kind is left to run for three seconds.
fn stops() -> Result<(), Msg> {
    for text in [
        "cram 7x9",
        "misere kayles 70 60 50",
        "domineering 8x8",
        "toads TTTTTTTT........FFFFFFFF",
        "octal(0.007) 10^9",
        "wythoff 9000 8000 + nim 5",
        "chomp 12x14 + nim 1",
    ] {
        let game = Match::new(position(text)?, Player::Left, None);
        std::thread::sleep(Duration::from_secs(3));
        let (clock, running) = (
            Instant::now(),
            game.status().map(|status| status.watch.stop()).is_some(),
        );
        wait_for_verdict(&game);
        println!(
            "stop, {text}: {:.1} ms{}",
            milliseconds(clock.elapsed()),
            if running { "" } else { " (it had ended)" }
        );
    }
    Ok(())
}
