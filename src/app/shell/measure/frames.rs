//! How long the heaviest views take to lay out and tessellate, while the wheel turns over them.
//! Nothing is painted.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use egui::accesskit::TreeUpdate;
use egui::{
    Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput,
    Rect, TouchPhase, Vec2, pos2, vec2,
};

use super::{milliseconds, position};
use crate::app::command::ScreenId;
use crate::app::launch::Launch;
use crate::app::screens::TablesScreen;
use crate::app::screens::sandbox::SandboxTab;
use crate::app::shell::App;
use crate::lesson::course;
use crate::lesson::draft::Draft;
use crate::text::{Msg, msg};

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
        window.settle();
        let button = match view.button() {
            Some(name) => Some(window.find(&name).ok_or(name)?),
            None => None,
        };
        let mut times = Vec::new();
        for frame in 0..TIMED_FRAMES {
            let input = match button {
                Some(at) if view.presses_at(frame) => click(at),
                _ => view.input_at(frame),
            };
            let time = window.draw(input).time;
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
    Queen,
    Flight,
    Gallery,
    Home,
    Editor,
}

impl HeavyView {
    const ALL: [Self; 10] = [
        Self::Table,
        Self::Plot,
        Self::ColourMap,
        Self::Graph,
        Self::GameGraph,
        Self::Queen,
        Self::Flight,
        Self::Gallery,
        Self::Home,
        Self::Editor,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Table => "table of a million values",
            Self::Plot => "plot of a million values",
            Self::ColourMap => "colour map of a million values",
            Self::Graph => "graph of 200 vertices",
            Self::GameGraph => "game graph",
            Self::Queen => "largest queen's board, beside its plot",
            Self::Flight => "flight to 100,000 pairs and back",
            Self::Gallery => "gallery",
            Self::Home => "home page",
            Self::Editor => "editor, on the longest lesson",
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
            Self::Queen => app.screens.sandbox.open(position("wythoff 30 31")?),
            Self::Flight => {
                app.screens.sandbox.open(position("wythoff 9 7")?);
                app.screens.sandbox.tab = SandboxTab::Plot;
            }
            Self::Gallery => {}
            Self::Home => return Ok(()),
            Self::Editor => {
                let longest = course().iter().max_by_key(|lesson| lesson.text.len());
                if let Some(lesson) = longest {
                    app.begin_editing(Draft::copy_of(lesson));
                }
                return Ok(());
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

    /// The button that is pressed in the first timed frame, if any.
    fn button(self) -> Option<Msg> {
        match self {
            Self::GameGraph => Some(msg!("label-all")),
            Self::Flight => Some(msg!("zoom-out")),
            Self::Gallery => Some(msg!("choose-game")),
            _ => None,
        }
    }

    fn presses_at(self, frame: usize) -> bool {
        let flies_back = self == Self::Flight && frame == TIMED_FRAMES / 2;
        frame == 0 || flies_back
    }

    /// What the pointer and the wheel do in the timed frame of this number.
    fn input_at(self, frame: usize) -> Vec<Event> {
        let drift = frame as f32 / FRAMES_PER_POINT;
        // A list starts at its top, so it is first scrolled down.
        let first_step = if matches!(self, Self::Table | Self::Gallery | Self::Home) {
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

fn click(pos: Pos2) -> Vec<Event> {
    let event = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    vec![Event::PointerMoved(pos), event(true), event(false)]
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
    /// What screen readers are told, if they have been switched on.
    tree: Option<TreeUpdate>,
}

impl HeadlessWindow {
    fn new(launch: &Launch) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, launch.clone());
        Self { app, ctx }
    }

    fn settle(&mut self) {
        while self.draw(Vec::new()).wants_another {
            thread::sleep(WAITING_INTERVAL);
        }
    }

    /// The middle of the control of this name.
    fn find(&mut self, name: &Msg) -> Option<Pos2> {
        self.ctx.enable_accesskit();
        let tree = self.draw(Vec::new()).tree;
        self.ctx.disable_accesskit();
        let name = self.app.cx.say(name);
        let mut nodes = tree?.nodes.into_iter();
        let (_, node) = nodes.find(|(_, node)| node.label() == Some(&name))?;
        let bounds = node.bounds()?;
        let corner = |x: f64, y: f64| pos2(x as f32, y as f32);
        Some(corner(bounds.x0, bounds.y0).lerp(corner(bounds.x1, bounds.y1), 0.5))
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
            tree: output.platform_output.accesskit_update,
        }
    }
}
