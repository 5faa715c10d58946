//! Opening the native window, with whichever renderer works.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use eframe::Renderer;
use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::{desktop, style};
use crate::text::{Msg, msg};
use crate::work::panic_message;

const SMALLEST_WINDOW: Vec2 = vec2(800.0, 500.0);
/// What a title bar and a task bar may take of a screen's height, in points.
const BARS_HEIGHT: f32 = 90.0;
const ICON: &[u8] = include_bytes!("../../assets/desktop/lastmove.png");

/// OpenGL runs on older machines, but Windows has none without a graphics driver.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(any(windows, feature = "wgpu"))]
    Renderer::Wgpu,
];

/// Whether a renderer has opened the window. From then on a panic is a fault of the program.
static OPENED: AtomicBool = AtomicBool::new(false);

/// Tries each renderer in turn, and returns once the window has closed. An error says why it could
/// not open.
pub fn open(create: impl Fn(&Context) -> Box<dyn eframe::App>) -> Result<(), Msg> {
    silence_panics_until_opened();
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let cause = match run_catching_panics(renderer, &create) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(eframe::Error::WinitEventLoop(error))) if causes.is_empty() => {
                let error = error.to_string();
                return Err(msg!("no-display", detail = without_source_path(&error)));
            }
            Ok(Err(eframe::Error::NoGlutinConfigs(_, cause))) => cause.to_string(),
            Ok(Err(error)) => error.to_string(),
            Err(fault) if OPENED.load(Relaxed) => panic::resume_unwind(fault),
            Err(fault) => panic_message(&*fault),
        };
        causes.push(format!("{renderer}: {}", without_source_path(&cause)));
        if OPENED.load(Relaxed) {
            break;
        }
    }
    Err(msg!("no-driver", detail = causes.join("; ")))
}

/// The window libraries panic where a system library is missing. That is a failure to open like any
/// other, and is not reported as a panic.
fn silence_panics_until_opened() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Relaxed) {
            report(info);
        }
    }));
}

fn run_catching_panics(
    renderer: Renderer,
    create: &impl Fn(&Context) -> Box<dyn eframe::App>,
) -> thread::Result<Result<(), eframe::Error>> {
    let creator: eframe::AppCreator = Box::new(|creation| {
        OPENED.store(true, Relaxed);
        Ok(create(&creation.egui_ctx))
    });
    panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Last Move", options(renderer), creator)
    }))
}

fn options(renderer: Renderer) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(ICON).unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id("lastmove")
        .with_icon(icon)
        .with_inner_size(style::DESIGNED)
        .with_min_inner_size(SMALLEST_WINDOW);
    eframe::NativeOptions {
        viewport,
        renderer,
        event_loop_builder: desktop::choose_backend(),
        ..Default::default()
    }
}

/// eframe keeps a new window within the screen, but leaves no room for the bars. On a small screen
/// the buttons at the window's foot would be out of sight.
pub fn maximise_if_cramped(ctx: &Context) {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else {
        return;
    };
    if ctx.viewport_rect().height() + BARS_HEIGHT > screen.y {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

/// winit begins its errors with a place in its own source.
fn without_source_path(error: &str) -> &str {
    if let Some((_, after_path)) = error.rsplit_once(".rs:")
        && let Some((_, cause)) = after_path.split_once(": ")
    {
        return cause;
    }
    error
}
