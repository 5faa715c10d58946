//! What fills the window. Each screen is a folder, with one type that implements [`Screen`]. No
//! screen knows another: to go elsewhere, it emits a command.

mod home;
mod homework;
mod lesson;
mod practice;
pub mod presenter;
mod results;
pub mod sandbox;
mod tables;
pub mod teach;

use std::sync::Arc;

use egui::{Ui, vec2};

pub use home::HomeScreen;
pub use homework::HomeworkScreen;
pub use lesson::LessonScreen;
pub use practice::PracticeScreen;
pub use presenter::Presenter;
pub use results::ResultsScreen;
pub use sandbox::SandboxScreen;
pub use tables::TablesScreen;
pub use teach::TeachScreen;

use super::context::Cx;
use super::sizes::gap;
use super::widgets::layout;
use super::widgets::picture::Picture;
use crate::lesson::{Lesson, Step, StepOutline};
use crate::play::Match;
use crate::rules::View;
use crate::text::{Msg, msg};

/// Something that fills the window, and keeps its state while another screen is shown.
pub trait Screen {
    /// Fills `ui` with one frame, and takes that frame's input.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// What File > Export picture offers.
    fn pictures(&self) -> Vec<Picture> {
        Vec::new()
    }

    /// What Present puts on the projector.
    fn presentation(&self) -> Option<Presentation<'_>> {
        None
    }

    /// What File > Add to lesson adds, or why what is on screen cannot be a step.
    fn outline(&self) -> Result<StepOutline, Msg> {
        Err(msg!("nothing-to-add"))
    }
}

/// What a screen hands to the presenter.
pub enum Presentation<'a> {
    Lesson {
        lesson: Arc<Lesson>,
        step: usize,
    },
    Game {
        game: &'a Match,
        view: Option<View>,
    },
    /// A step of no lesson. Without a title or a text, its card has the whole screen.
    Step(Arc<Step>),
}

/// The margins that most screens have, which are thinner in a low window.
fn inside_margins<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    const LOW_WINDOW: f32 = 640.0;
    let padding = if layout::room(ui).y < LOW_WINDOW {
        vec2(gap::WIDE, gap::SMALL)
    } else {
        vec2(gap::MARGIN, gap::WIDE)
    };
    layout::padded(ui, padding, add)
}
