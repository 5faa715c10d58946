//! The engine's explanation as a list. Pointing at a line lights up its places on the board.

mod fitting;
mod moves;
mod option;
mod panel;
mod playback;
mod row;
mod steps;
mod verdict;

use egui::{Align, Response};

pub use fitting::StepsFormat;
pub use option::OptionStyle;
pub use panel::ExplanationPanel;
pub use playback::playback_button;
pub use row::{RowLead, row};
pub use steps::idea_words;
pub use verdict::{VerdictStyle, search_or_verdict, verdict};

use crate::figure::{Figure, Mark};
use crate::play::{Playback, Ply, ReasonPlace};
use crate::rules::Position;
use crate::rules::explanation::{OptionRow, Reason};
use playback::PlaybackControl;

/// What a line of an explanation does to the board.
#[derive(Clone, Default)]
pub struct Highlight {
    pub marks: Vec<Mark>,
    /// What stands in the board's place.
    pub frame: Option<Figure>,
}

impl Highlight {
    fn of(marks: &[Mark], frame: Option<&Figure>) -> Self {
        Self {
            marks: marks.to_vec(),
            frame: frame.cloned(),
        }
    }
}

/// A line that a click keeps lit, for touch screens.
struct PinnedLine {
    place: ReasonPlace,
    highlight: Highlight,
}

/// What a list of reasons or of moves remembers between frames: what it lights, what has been
/// unfolded, and how far it has been played.
#[derive(Default)]
pub struct ReasonList {
    /// The position that the list was last shown for.
    about: Option<Position>,
    pinned: Option<PinnedLine>,
    /// Of the line that had the pointer or the keyboard when the list was last shown.
    pointed: Option<Highlight>,
    /// The steps whose folded details the user has opened.
    unfolded: Vec<ReasonPlace>,
    /// Whether the user has opened the first or the last steps, where they were folded.
    shows_all_steps: bool,
    /// The option whose "why?" was pressed, until its owner takes it.
    asked: Option<OptionRow>,
    playback: Option<Playback>,
    /// A button of the playback that was pressed in the last frame.
    pressed: Option<PlaybackControl>,
    /// The line of the playback that was last brought into view.
    scrolled_to: Option<ReasonPlace>,
}

impl ReasonList {
    /// Forgets everything if the list is now about another position.
    pub fn follow(&mut self, position: &Position) {
        if self.about.as_ref() != Some(position) {
            *self = Self {
                about: Some(position.clone()),
                ..Self::default()
            };
        }
    }

    /// What to show on the board of `ply`. Call it once in each frame.
    pub fn highlight(&mut self, ply: &Ply) -> Highlight {
        self.follow(&ply.position);
        let pointed = self.pointed.take();
        // A playback scrolls lines under the pointer, so it takes no notice of that.
        if let Some(playback) = &self.playback
            && let Some(analysis) = ply.analysis()
            && let Some(reason) = playback.reason(&analysis.explanation)
        {
            return Highlight::of(&reason.marks, playback.frame(&analysis.explanation));
        }
        let pinned = || self.pinned.as_ref().map(|line| line.highlight.clone());
        pointed.or_else(pinned).unwrap_or_default()
    }

    /// The option whose "why?" has been pressed since the last call.
    pub fn take_asked(&mut self) -> Option<OptionRow> {
        self.asked.take()
    }

    /// Whether the line is being played, or else is pinned.
    fn is_selected(&self, place: ReasonPlace) -> bool {
        match &self.playback {
            Some(playback) => playback.place() == place,
            None => self.pinned.as_ref().is_some_and(|line| line.place == place),
        }
    }

    /// Takes in what was done to the line at `place`. A click pins it, or takes a playback to it.
    fn respond(&mut self, response: &Response, place: ReasonPlace, reason: &Reason) {
        let frame = reason.frame.as_ref();
        self.light_if_pointed(response, &reason.marks, frame);
        let is_selected = self.is_selected(place);
        if let Some(playback) = &mut self.playback {
            if is_selected {
                super::focus::announce(response);
            }
            if response.clicked() {
                playback.go_to(place);
            } else if is_selected && self.scrolled_to != Some(place) {
                response.scroll_to_me(Some(Align::Center));
                self.scrolled_to = Some(place);
            }
        } else if response.clicked() {
            self.pinned = (!is_selected).then(|| PinnedLine {
                place,
                highlight: Highlight::of(&reason.marks, frame),
            });
        }
    }

    fn light_if_pointed(&mut self, response: &Response, marks: &[Mark], frame: Option<&Figure>) {
        if response.hovered() || response.has_focus() {
            self.pointed = Some(Highlight::of(marks, frame));
        }
    }
}
