//! Everything that a view can ask the shell to do.

use std::path::PathBuf;
use std::sync::Arc;

use super::file_action::FileAction;
use crate::games::Game;
use crate::lesson::Lesson;
use crate::rules::Position;
use crate::text::Msg;

/// The screens that the top bar and the lessons lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenId {
    Home,
    Lesson,
    Practice,
    Sandbox,
    Tables,
}

/// A request that reaches beyond the view that makes it. Views pass it to `Cx::emit`, and the shell
/// carries it out when the frame has been drawn.
pub enum Command {
    Go(ScreenId),
    /// Opens a lesson where the learner left it.
    Study {
        lesson: Arc<Lesson>,
        /// Its file, if it is the user's own.
        path: Option<PathBuf>,
    },
    /// Starts a run of exercises in this game.
    Practise(&'static Game),
    /// Opens a position in the sandbox.
    Explore(Position),
    /// Shows a notice for as long as it takes to read.
    Tell(Msg),

    /// Puts what is on screen on the projector.
    Present,
    /// Puts the lesson that is being built on the projector.
    PresentDraft,
    StopPresenting,

    ShowAbout,
    ShowAddToLesson,
    ShowEarlierWork,
    /// At the term with this id, if one is given.
    ShowGlossary(Option<String>),
    ShowSettings,
    ShowWorksheetForm,
    /// Offers the pictures of what is on screen.
    ExportPicture,

    /// Opens a file of any kind, or a folder of lessons.
    Open(PathBuf),
    /// Asks for a file, and then does the action with it.
    ChooseFile(FileAction),
    /// Saves the sandbox to its file, or asks for one if it has none.
    SaveGame,
    /// Saves the lesson that is being built to its file, or asks for one if it has none.
    SaveDraft,
    NewDraft,
    /// Takes up a file of earlier work.
    Resume(PathBuf),
}
