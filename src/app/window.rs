//! Opening the native window, with whichever renderer works.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eframe::Renderer;

use super::style;
use crate::text::{Msg, msg};

/// OpenGL runs on older machines, but Windows has none without a graphics driver.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(any(windows, feature = "wgpu"))]
    Renderer::Wgpu,
];

static OPENED: AtomicBool = AtomicBool::new(false);

fn options(renderer: Renderer) -> eframe::NativeOptions {
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/desktop/lastmove.png"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("lastmove")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(style::DESIGNED)
        .with_min_inner_size([800.0, 500.0]);
    eframe::NativeOptions {
        viewport,
        renderer,
        ..Default::default()
    }
}

/// Returns once the window has closed.
pub fn open(create: impl Fn(&egui::Context) -> Box<dyn eframe::App>) -> Result<(), Msg> {
    // The window libraries panic where a system library is missing. That is a failure to open like any other.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Relaxed) {
            report(info)
        }
    }));
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let creator: eframe::AppCreator = Box::new(|creation| {
            OPENED.store(true, Relaxed);
            Ok(create(&creation.egui_ctx))
        });
        let cause = match panic::catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native("Last Move", options(renderer), creator)
        })) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(eframe::Error::WinitEventLoop(error))) if causes.is_empty() => {
                return Err(msg!(
                    "no-display",
                    detail = without_source_path(&error.to_string())
                ));
            }
            Ok(Err(eframe::Error::NoGlutinConfigs(_, cause))) => cause.to_string(),
            Ok(Err(error)) => error.to_string(),
            Err(fault) if OPENED.load(Relaxed) => panic::resume_unwind(fault),
            Err(fault) => crate::work::panic_message(&*fault),
        };
        causes.push(format!("{renderer}: {}", without_source_path(&cause)));
        if OPENED.load(Relaxed) {
            break;
        }
    }
    Err(msg!("no-driver", detail = causes.join("; ")))
}

/// winit begins its errors with a place in its own source.
fn without_source_path(error: &str) -> &str {
    error
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(error, |(_, cause)| cause)
}
