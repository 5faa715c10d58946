//! A tour is one subject, such as a lesson, seen in one window and one language.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Vec2, vec2};
use egui_kittest::Harness;

use super::camera::Camera;
use super::exhibits;
use super::faults::{self, LayoutFault};
use super::frame::PaintedFrame;
use super::{lessons, screens, teach};
use crate::app::shell::tests::driver::Driver;
use crate::games::{Game, REGISTRY};
use crate::lesson::{Lesson, course};
use crate::text::Lang;

/// In pixels: a small laptop, a school's projector, a common laptop and a desktop.
const WINDOW_SIZES: [Vec2; 4] = [
    vec2(1024.0, 640.0),
    vec2(1024.0, 768.0),
    vec2(1366.0, 768.0),
    vec2(1920.0, 1080.0),
];
const USUAL_TEXT: u32 = 100;
const LARGE_TEXT: u32 = 150;

/// What a tour goes through.
#[derive(Clone, Copy)]
pub enum Subject {
    Lesson(&'static Arc<Lesson>),
    PresentedLesson(&'static Arc<Lesson>),
    Game(&'static Game),
    AwkwardPositions,
    Home,
    Practice,
    Tables,
    Homework,
    Teach,
    Exhibits,
    Dialogs,
    Worksheet,
}

impl Subject {
    pub fn all() -> Vec<Self> {
        let mut subjects = Vec::from_iter(course().iter().map(Self::Lesson));
        subjects.extend(course().iter().map(Self::PresentedLesson));
        subjects.extend(REGISTRY.iter().copied().map(Self::Game));
        subjects.extend([
            Self::AwkwardPositions,
            Self::Home,
            Self::Practice,
            Self::Tables,
            Self::Homework,
            Self::Teach,
            Self::Exhibits,
            Self::Dialogs,
            Self::Worksheet,
        ]);
        subjects
    }

    fn name(self) -> String {
        match self {
            Self::Lesson(lesson) => format!("lesson {}", lesson.id),
            Self::PresentedLesson(lesson) => format!("presenter {}", lesson.id),
            Self::Game(game) => format!("sandbox {}", game.id),
            Self::AwkwardPositions => "sandbox awkward".to_owned(),
            Self::Home => "screen home".to_owned(),
            Self::Practice => "screen practice".to_owned(),
            Self::Exhibits => "screen exhibits".to_owned(),
            Self::Homework => "screen homework".to_owned(),
            Self::Tables => "screen tables".to_owned(),
            Self::Worksheet => "screen worksheet".to_owned(),
            Self::Teach => "screen teach".to_owned(),
            Self::Dialogs => "screen dialogs".to_owned(),
        }
    }

    /// The presenter takes no notice of the size of text.
    fn text_sizes(self) -> &'static [u32] {
        match self {
            Self::PresentedLesson(_) => &[USUAL_TEXT],
            _ => &[USUAL_TEXT, LARGE_TEXT],
        }
    }
}

/// A subject, and the window in which it is seen.
#[derive(Clone, Copy)]
pub struct Tour {
    subject: Subject,
    window: Vec2,
    text_size: u32,
    lang: Lang,
}

/// What was seen on a tour.
pub struct TourReport {
    pub name: String,
    pub views: Vec<AuditedView>,
}

/// One frame at rest.
pub struct AuditedView {
    pub name: String,
    pub faults: Vec<LayoutFault>,
    /// The name of its picture's file, if one was taken.
    pub picture: Option<String>,
}

/// The window of a tour that is under way.
pub struct Visitor {
    pub driver: Driver,
    report: TourReport,
    photography: Option<Photography>,
}

/// The means to take pictures, and where they go.
struct Photography {
    camera: Camera,
    folder: PathBuf,
}

impl Tour {
    pub fn all() -> Vec<Self> {
        Subject::all().into_iter().flat_map(Self::all_of).collect()
    }

    pub fn all_of(subject: Subject) -> Vec<Self> {
        let mut tours = Vec::new();
        for window in WINDOW_SIZES {
            for &text_size in subject.text_sizes() {
                tours.extend(Lang::ALL.map(|lang| Self {
                    subject,
                    window,
                    text_size,
                    lang,
                }));
            }
        }
        tours
    }

    /// Such as "lesson nim 1024x768 150% zh".
    pub fn name(&self) -> String {
        let Vec2 { x, y } = self.window;
        let lang = format!("{:?}", self.lang).to_lowercase();
        format!("{} {x}x{y} {}% {lang}", self.subject.name(), self.text_size)
    }

    /// With a `folder`, a picture of each view is written there.
    pub fn take(self, folder: Option<&Path>) -> TourReport {
        let mut visitor = self.open_window(folder);
        match self.subject {
            Subject::Lesson(lesson) => lessons::follow(&mut visitor, lesson),
            Subject::PresentedLesson(lesson) => lessons::present(&mut visitor, lesson),
            Subject::Game(game) => screens::game(&mut visitor, game),
            Subject::AwkwardPositions => screens::awkward_positions(&mut visitor),
            Subject::Home => screens::home(&mut visitor),
            Subject::Practice => screens::practice(&mut visitor),
            Subject::Exhibits => exhibits::tour(&mut visitor),
            Subject::Homework => super::homework::visit(&mut visitor),
            Subject::Tables => screens::tables(&mut visitor),
            Subject::Worksheet => super::paper::worksheet(&mut visitor),
            Subject::Teach => teach::editor(&mut visitor),
            Subject::Dialogs => screens::dialogs(&mut visitor),
        }
        visitor.report
    }

    fn open_window(self, folder: Option<&Path>) -> Visitor {
        let photography = folder.map(|folder| Photography {
            camera: Camera::default(),
            folder: folder.into(),
        });
        // A missing glyph is a fault like any other, and must not end the tour.
        let mut builder = Harness::builder()
            .with_size(self.window)
            .allow_missing_glyphs();
        if let Some(photography) = &photography {
            builder = builder.renderer(photography.camera.clone());
        }

        let mut driver = Driver::in_window(builder, self.lang);
        let settings = &mut driver.app_mut().cx.settings;
        settings.change(move |settings| settings.text_size = self.text_size);
        driver.settle();
        Visitor {
            driver,
            report: TourReport {
                name: self.name(),
                views: Vec::new(),
            },
            photography,
        }
    }
}

impl Visitor {
    /// Takes the pointer away, and audits the frame at which the window comes to rest.
    pub fn look(&mut self, name: &str) {
        self.driver.harness.remove_cursor();
        self.driver.settle();
        self.look_with_pointer(name);
    }

    /// Audits the frame last drawn.
    pub fn look_with_pointer(&mut self, name: &str) {
        let harness = &self.driver.harness;
        let picture = self.photography.as_ref().map(|photography| {
            let tour = self.report.name.replace(' ', "_").replace('%', "");
            let file = format!("{tour}_{:03}.png", self.report.views.len());
            photography.camera.save(harness, &photography.folder, &file);
            file
        });
        self.report.views.push(AuditedView {
            name: name.to_owned(),
            faults: faults::find(&PaintedFrame::of(harness)),
            picture,
        });
    }
}

impl TourReport {
    pub fn print_faults(&self) {
        for (index, view) in self.views.iter().enumerate() {
            for fault in &view.faults {
                println!("{} | {index:03} {} | {fault}", self.name, view.name);
            }
        }
    }
}
