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
    Teach,
    /// The homework that a pupil has opened.
    Homework,
    /// What pupils have handed in.
    Results,
}

impl ScreenId {
    /// Whether it is under the Course tab.
    pub fn is_in_course(self) -> bool {
        matches!(self, Self::Home | Self::Lesson | Self::Homework)
    }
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
    /// Puts a lesson on the projector, from its first step.
    PresentLesson(Arc<Lesson>),
    StopPresenting,

    ShowAbout,
    ShowEarlierWork,
    /// At the term with this id, if one is given.
    ShowGlossary(Option<String>),
    ShowSettings,
    ShowWorksheetForm,
    /// Opens that form with a lesson's title, positions and tables in it.
    MakeWorksheetOf(Arc<Lesson>),
    /// Offers to save this lesson as homework or, given `None`, a set of exercises.
    SetHomework(Option<Arc<Lesson>>),
    /// Offers the pictures of what is on screen.
    ExportPicture,

    /// Opens a file of any kind, or a folder of lessons.
    Open(PathBuf),
    /// Does an action that opens files with all of these.
    OpenSeveral(Vec<PathBuf>, FileAction),
    /// Asks for a file, and then does the action with it.
    ChooseFile(FileAction),
    /// Saves the sandbox to its file, or asks for one if it has none.
    SaveGame,
    /// Saves the lesson that is being edited to its file, or else among the user's own lessons.
    SaveDraft,
    NewDraft,
    /// Opens a lesson's file in the editor.
    EditLesson(PathBuf),
    /// Opens a copy of a lesson in the editor.
    CopyLesson(Arc<Lesson>),
    /// Adds what is on screen to the lesson that is being edited, or to a new one.
    AddToLesson,
    /// Takes up a file of earlier work.
    Resume(PathBuf),
}
