//! Choosing between Wayland and X11, and what the choice costs.

use std::sync::LazyLock;

use egui::{Context, ViewportCommand, ViewportId};

/// winit takes Wayland whenever its variable is set, and cannot try X11 after that. But the
/// variable outlives its compositor, as in a terminal that was attached again.
static USES_WAYLAND: LazyLock<bool> = LazyLock::new(wayland_answers);

/// winit does not report files that are dropped on a Wayland window.
pub fn takes_dropped_files() -> bool {
    !*USES_WAYLAND
}

/// Makes the main window fill its screen, or stop doing so.
pub fn set_full_screen(ctx: &Context, is_full: bool) {
    // Weston counts the frame's hidden shadow as part of the window, and so puts it off centre.
    if *USES_WAYLAND {
        ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Decorations(!is_full));
    }
    ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Fullscreen(is_full));
}

/// Has the window open on X11 if there is one, and no Wayland compositor answers.
#[cfg(target_os = "linux")]
pub fn choose_backend() -> Option<eframe::EventLoopBuilderHook> {
    use winit::platform::x11::EventLoopBuilderExtX11;

    if *USES_WAYLAND || variable("DISPLAY").is_none() {
        return None;
    }
    Some(Box::new(|builder| {
        builder.with_x11();
    }))
}

/// Other systems have one kind of window.
#[cfg(not(target_os = "linux"))]
pub fn choose_backend() -> Option<eframe::EventLoopBuilderHook> {
    None
}

#[cfg(target_os = "linux")]
fn wayland_answers() -> bool {
    use std::os::unix::net::UnixStream;

    // A connection that was handed to the program can be taken only once, so it is not tried.
    if variable("WAYLAND_SOCKET").is_some() {
        return true;
    }
    let folder = variable("XDG_RUNTIME_DIR").unwrap_or_default();
    variable("WAYLAND_DISPLAY").is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok())
}

#[cfg(not(target_os = "linux"))]
fn wayland_answers() -> bool {
    false
}

/// An empty variable counts as unset, as it does for winit.
#[cfg(target_os = "linux")]
fn variable(name: &str) -> Option<std::path::PathBuf> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty());
    value.map(Into::into)
}
