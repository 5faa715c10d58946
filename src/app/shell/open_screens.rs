//! The state of every screen, and which one is in front.

use crate::app::command::ScreenId;
use crate::app::context::Cx;
use crate::app::screens::{
    HomeScreen, HomeworkScreen, LessonScreen, PracticeScreen, Presenter, ResultsScreen,
    SandboxScreen, Screen, TablesScreen, TeachScreen,
};
use crate::games::{REGISTRY, first_position};
use crate::lesson::{OwnLessons, Subject};

/// Each screen stays as it was left. One that is `None` has not been opened yet.
pub struct OpenScreens {
    pub current: ScreenId,
    /// Where the Course tab was left: at the list, in a lesson or in homework.
    pub last_in_course: ScreenId,
    pub home: HomeScreen,
    pub lesson: Option<LessonScreen>,
    pub practice: Option<PracticeScreen>,
    pub sandbox: SandboxScreen,
    pub tables: Option<TablesScreen>,
    pub teach: TeachScreen,
    pub homework: Option<HomeworkScreen>,
    pub results: ResultsScreen,
    /// While there is one, it covers the current screen and the top bar.
    pub presenter: Option<Presenter>,
}

impl OpenScreens {
    pub fn new(cx: &Cx) -> Self {
        Self {
            current: ScreenId::Home,
            last_in_course: ScreenId::Home,
            home: HomeScreen::new(OwnLessons::new(cx.lessons_folder())),
            lesson: None,
            practice: None,
            sandbox: SandboxScreen::new(first_position()),
            tables: None,
            teach: TeachScreen::default(),
            homework: None,
            results: ResultsScreen::default(),
            presenter: None,
        }
    }

    pub fn go(&mut self, screen: ScreenId) {
        self.current = screen;
        if screen.is_in_course() {
            self.last_in_course = screen;
        }
    }

    /// The current screen, which is opened now if it has not been.
    pub fn in_front(&mut self, cx: &Cx) -> &mut dyn Screen {
        match (self.current, &mut self.lesson) {
            (ScreenId::Lesson, Some(lesson)) => lesson,
            (ScreenId::Home | ScreenId::Lesson, _) => &mut self.home,
            (ScreenId::Practice, _) => self
                .practice
                .get_or_insert_with(|| PracticeScreen::new(cx, Subject::Game(REGISTRY[0]), None)),
            (ScreenId::Teach, _) => &mut self.teach,
            (ScreenId::Homework, _) => match &mut self.homework {
                Some(homework) => homework,
                None => &mut self.home,
            },
            (ScreenId::Results, _) => &mut self.results,
            (ScreenId::Sandbox, _) => &mut self.sandbox,
            (ScreenId::Tables, _) => self.tables.get_or_insert_with(|| TablesScreen::new(cx)),
        }
    }
}
