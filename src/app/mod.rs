//! The window: the only module that uses egui. Its parts import one way, each from those above it.
//!
//! | part | job |
//! |---|---|
//! | `sizes`, `style` | the scale of sizes; fonts and colours |
//! | `desktop` | the choice between Wayland and X11 |
//! | `file_action`, `command` | what a view can ask the shell to do |
//! | `cache`, `page`, `context` | what is kept between frames; laid-out text; what every view shares |
//! | `widgets` | controls, boards, plots and steps, which any screen can use |
//! | `screens` | what fills the window, a folder each |
//! | `dialogs` | the small windows over a screen |
//! | `launch`, `window` | what to open with; the native window |
//! | `shell` | owns all of that, draws each frame, and carries out the commands |

mod cache;
mod command;
mod context;
mod desktop;
mod dialogs;
mod file_action;
mod launch;
mod page;
mod screens;
mod shell;
mod sizes;
mod style;
mod widgets;
mod window;

pub use launch::{Launch, Opening};
pub use shell::run;
