//! How long the heaviest views take to lay out and tessellate, while the wheel turns over them.
//! Nothing is painted.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use egui::{
    Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect, TouchPhase,
    Vec2, pos2, vec2,
};

use super::{milliseconds, position};
use crate::app::command::ScreenId;
use crate::app::launch::Launch;
use crate::app::screens::TablesScreen;
use crate::app::screens::sandbox::SandboxTab;
use crate::app::shell::App;
use crate::text::Msg;

const SCREEN_PIXELS: Vec2 = vec2(1920.0, 1080.0);
const TIMED_FRAMES: usize = 300;
/// Timed frames begin no closer together than on a display of 60 Hz.
const FRAME_INTERVAL: Duration = Duration::from_millis(16);
/// The pause between frames while a view is still being worked out.
const WAITING_INTERVAL: Duration = Duration::from_millis(20);
/// A view is ready once it wants no frame within this time.
const REST: Duration = Duration::from_secs(1);

/// The wheel turns by this many points in each frame, and turns back after so many frames.
const WHEEL_STEP: f32 = 12.0;
const FRAMES_EACH_WAY: usize = 75;
/// The pointer starts here, and drifts to the right by a point in so many frames.
const POINTER_START: Pos2 = pos2(400.0, 420.0);
const FRAMES_PER_POINT: f32 = 3.0;

/// Prints a line for each view.
pub fn time_frames(launch: &Launch) -> Result<(), Msg> {
    for view in HeavyView::ALL {
        // In a shared home, the work that one view left would come back in place of the next.
        let mut launch = launch.clone();
        launch.home.push(view.name());
        let mut window = HeadlessWindow::new(&launch);
        view.open(&mut window.app)?;
        while window.draw(Vec::new()).wants_another {
            thread::sleep(WAITING_INTERVAL);
        }
        let mut times = Vec::new();
        for frame in 0..TIMED_FRAMES {
            let time = window.draw(view.input_at(frame)).time;
            thread::sleep(FRAME_INTERVAL.saturating_sub(time));
            times.push(time);
        }
        print_summary(view.name(), times);
    }
    Ok(())
}

fn print_summary(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let median = milliseconds(times[TIMED_FRAMES / 2]);
    let high = milliseconds(times[TIMED_FRAMES * 95 / 100 - 1]);
    let worst = milliseconds(times[TIMED_FRAMES - 1]);
    println!(
        "frame, {name}: median {median:.2} ms, 95th percentile {high:.2} ms, worst {worst:.2} ms"
    );
}

/// A view with much to draw.
#[derive(Clone, Copy, PartialEq)]
enum HeavyView {
    Table,
    Plot,
    ColourMap,
    Graph,
    GameGraph,
}

impl HeavyView {
    const ALL: [Self; 5] = [
        Self::Table,
        Self::Plot,
        Self::ColourMap,
        Self::Graph,
        Self::GameGraph,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Table => "table of a million values",
            Self::Plot => "plot of a million values",
            Self::ColourMap => "colour map of a million values",
            Self::Graph => "graph of 200 vertices",
            Self::GameGraph => "game graph",
        }
    }

    fn open(self, app: &mut App) -> Result<(), Msg> {
        match self {
            Self::Table | Self::Plot => self.tabulate(app, "octal(0.6)", "999999"),
            Self::ColourMap => self.tabulate(app, "wythoff", "999"),
            Self::Graph => app.screens.sandbox.open(position(&large_graph())?),
            Self::GameGraph => {
                let start = position("staircase 2 2 2 1")?;
                app.screens.sandbox.open(start);
                app.screens.sandbox.tab = SandboxTab::GameGraph;
            }
        }
        app.screens.current = if app.screens.tables.is_some() {
            ScreenId::Tables
        } else {
            ScreenId::Sandbox
        };
        Ok(())
    }

    fn tabulate(self, app: &mut App, game: &str, to: &str) {
        let plotted = self != Self::Table;
        app.screens.tables = Some(TablesScreen::for_benchmark(&app.cx, game, to, plotted));
    }

    /// What the pointer and the wheel do in the timed frame of this number.
    fn input_at(self, frame: usize) -> Vec<Event> {
        let drift = frame as f32 / FRAMES_PER_POINT;
        // A table starts at its top, so it is first scrolled down.
        let first_step = if self == Self::Table {
            -WHEEL_STEP
        } else {
            WHEEL_STEP
        };
        let is_first_way = (frame / FRAMES_EACH_WAY).is_multiple_of(2);
        let step = if is_first_way {
            first_step
        } else {
            -first_step
        };
        vec![
            Event::PointerMoved(POINTER_START + vec2(drift, 0.0)),
            Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, step),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Trackpad,
                modifiers: Modifiers::NONE,
            },
        ]
    }
}

/// A graph of 200 vertices in the notation, with arrows from each to the next and to the tenth
/// after it, or to the last if there is no tenth.
fn large_graph() -> String {
    const LAST_VERTEX: u32 = 199;
    let mut arrows = Vec::new();
    for from in 0..LAST_VERTEX {
        for step in [1, 10] {
            let to = LAST_VERTEX.min(from + step);
            arrows.push(format!("v{from}>v{to}"));
        }
    }
    format!("graph({}) v0", arrows.join(" "))
}

/// The app with a context of its own, and no display.
struct HeadlessWindow {
    app: App,
    ctx: Context,
}

/// What came of drawing one frame.
struct DrawnFrame {
    time: Duration,
    /// Whether the view is not yet at rest.
    wants_another: bool,
}

impl HeadlessWindow {
    fn new(launch: &Launch) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, launch.clone());
        Self { app, ctx }
    }

    fn draw(&mut self, events: Vec<Event>) -> DrawnFrame {
        let Self { app, ctx } = self;
        let screen = Rect::from_min_size(Pos2::ZERO, SCREEN_PIXELS / ctx.zoom_factor());
        let clock = Instant::now();
        let input = RawInput {
            screen_rect: Some(screen),
            events,
            ..Default::default()
        };
        let mut output = ctx.run_ui(input, |ui| app.frame(ui));
        output.textures_delta.clear();
        black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        let time = clock.elapsed();

        let wants_another = output
            .viewport_output
            .values()
            .any(|viewport| viewport.repaint_delay < REST);
        DrawnFrame {
            time,
            wants_another,
        }
    }
}
