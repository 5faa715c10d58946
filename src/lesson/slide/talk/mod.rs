//! A talk: the slides of a lesson in order, or one slide on its own.

mod clicks;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::sync::Arc;

pub use clicks::Click;

use super::seen::Seen;
use super::{Seating, Slide};
use crate::lesson::{Kind, Lesson};
use crate::play::Match;

/// All that a presenter has shown, and is showing.
pub struct Talk {
    /// `None` for a slide on its own.
    lesson: Option<Arc<Lesson>>,
    index: usize,
    slide: Slide,
    /// The slides that have been left, by the index of their step.
    left: BTreeMap<usize, Slide>,
    /// A game that is being tried out in the slide's place.
    what_if: Option<Slide>,
    seen: Seen,
    seating: Seating,
    is_at_end: bool,
    /// Presses wait here while the computer moves.
    clicks: VecDeque<Click>,
    /// Whether forward and back stop at code and challenges.
    pub includes_extras: bool,
}

impl Talk {
    pub fn of_slide(slide: Slide) -> Self {
        let seating = match slide.attempt.game() {
            Some(game) if game.computer.is_none() => Seating::TwoTeams,
            _ => Seating::ClassAndComputer,
        };
        Self {
            lesson: None,
            index: 0,
            slide,
            left: BTreeMap::new(),
            what_if: None,
            seen: Seen::default(),
            seating,
            is_at_end: false,
            clicks: VecDeque::new(),
            includes_extras: false,
        }
    }

    /// Starts at the step with this index, even if it is one that would be skipped.
    pub fn of_lesson(lesson: Arc<Lesson>, index: usize) -> Self {
        let mut talk = Self::of_slide(Slide::of_step(&lesson, index));
        talk.lesson = Some(lesson);
        talk.index = index;
        talk
    }

    pub fn lesson(&self) -> Option<&Arc<Lesson>> {
        self.lesson.as_ref()
    }

    /// The index of the step that has been reached.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The slide on screen, or the last one at the end.
    pub fn slide(&self) -> &Slide {
        self.what_if.as_ref().unwrap_or(&self.slide)
    }

    pub fn slide_mut(&mut self) -> &mut Slide {
        self.what_if.as_mut().unwrap_or(&mut self.slide)
    }

    /// Whether the last slide has been passed.
    pub fn is_at_end(&self) -> bool {
        self.is_at_end
    }

    pub fn is_in_what_if(&self) -> bool {
        self.what_if.is_some()
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    /// It holds for the slide on screen, and for all that follow.
    pub fn seat(&mut self, seating: Seating) {
        self.seating = seating;
        self.slide_mut().seat(seating);
    }

    /// Whether forward and back pass over the step with this index.
    pub fn skips(&self, index: usize) -> bool {
        let step = self.lesson().and_then(|lesson| lesson.steps.get(index));
        let is_extra =
            step.is_some_and(|step| step.challenge || matches!(step.kind, Kind::Code(_)));
        is_extra && !self.includes_extras
    }

    /// The index of the step that forward comes to next.
    pub fn next_index(&self) -> Option<usize> {
        (self.index + 1..self.lesson()?.steps.len()).find(|&index| !self.skips(index))
    }

    /// Whether the slide with this index has been reached, and shows all of its table or plot.
    pub fn has_shown_whole(&self, index: usize) -> bool {
        if index == self.index {
            return self.slide.is_picture_whole();
        }
        self.left.get(&index).is_some_and(Slide::is_picture_whole)
    }

    /// Goes straight to the step with this index, whatever was under way.
    pub fn go_to(&mut self, index: usize) {
        self.clicks.clear();
        self.what_if = None;
        self.is_at_end = false;
        if index != self.index {
            self.turn_to(index);
        }
    }

    /// Shows the lesson's step as if for the first time.
    pub fn start_afresh(&mut self) {
        if let Some(slide) = self.fresh_slide(self.index) {
            self.slide = slide;
            self.go_to(self.index);
        }
    }

    fn fresh_slide(&self, index: usize) -> Option<Slide> {
        let lesson = self.lesson().filter(|lesson| index < lesson.steps.len())?;
        let mut slide = Slide::of_step(lesson, index);
        slide.seat(self.seating);
        Some(slide)
    }

    fn turn_to(&mut self, index: usize) {
        self.seen.add(&self.slide);
        let mut slide = match self.left.remove(&index) {
            Some(slide) => slide,
            None => {
                let Some(mut fresh) = self.fresh_slide(index) else {
                    return;
                };
                fresh.earlier = self.seen.clone();
                fresh
            }
        };
        slide.seat(self.seating);
        let mut before = mem::replace(&mut self.slide, slide);
        before.leave();
        self.left.insert(self.index, before);
        self.index = index;
    }

    /// Sets the slide aside for `game`, in which people move for both sides.
    pub fn begin_what_if(&mut self, mut game: Match) {
        game.computer = None;
        self.clicks.clear();
        self.what_if = Some(Slide::of_game(game, self.slide.attempt.step().view));
    }

    pub fn end_what_if(&mut self) {
        self.clicks.clear();
        self.what_if = None;
    }
}
