//! The presses of a talk: they wait their turn, and then act on the slide or turn the page.

use super::Talk;
use crate::lesson::slide::action::Action;
use crate::lesson::steps::PickDirection;
use crate::text::{Msg, msg};

/// A key that is held down through a long wait leaves no more presses than this.
const MOST_WAITING: usize = 8;

/// A press of a key that drives the slides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Click {
    Forward,
    Back,
    /// Moves the marker. Where there is nothing to mark, it goes forward or back.
    Pick(PickDirection),
    RevealAll,
}

/// What forward or back does.
#[derive(Clone, Copy)]
enum Effect {
    OnSlide(Action),
    EndWhatIf,
    TurnTo(usize),
    ReachEnd,
    LeaveEnd,
    Nothing,
}

impl Talk {
    /// Takes a press, which a later `tick` obeys.
    pub fn press(&mut self, click: Click) {
        if self.clicks.len() < MOST_WAITING {
            self.clicks.push_back(click);
        }
    }

    /// Advances to the time `now`, in seconds. Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        let is_busy = self.slide_mut().tick(now);
        let has_clicks = !self.clicks.is_empty();
        if !self.slide().is_waiting()
            && let Some(click) = self.clicks.pop_front()
        {
            self.obey(click);
        }
        is_busy || has_clicks
    }

    fn obey(&mut self, click: Click) {
        if click == Click::RevealAll {
            self.slide_mut().reveal_all();
            return;
        }
        match self.effect_of(click) {
            Effect::OnSlide(action) => self.slide_mut().perform(action),
            Effect::EndWhatIf => self.end_what_if(),
            Effect::TurnTo(index) => self.turn_to(index),
            Effect::ReachEnd => {
                self.slide.leave();
                self.is_at_end = true;
            }
            Effect::LeaveEnd => self.is_at_end = false,
            Effect::Nothing => {}
        }
    }

    fn effect_of(&self, click: Click) -> Effect {
        let is_forward = matches!(click, Click::Forward | Click::Pick(PickDirection::Down));
        if self.is_at_end {
            return if is_forward {
                Effect::Nothing
            } else {
                Effect::LeaveEnd
            };
        }
        let slide = self.slide();
        if let Click::Pick(direction) = click
            && let Some(action) = slide.pick_action(direction)
        {
            return Effect::OnSlide(action);
        }
        let action = if is_forward {
            slide.forward_action()
        } else {
            slide.back_action()
        };
        match action {
            Some(action) => Effect::OnSlide(action),
            None if self.is_in_what_if() => Effect::EndWhatIf,
            None if self.lesson.is_none() => Effect::Nothing,
            None if is_forward => self.next_index().map_or(Effect::ReachEnd, Effect::TurnTo),
            None => {
                let earlier = (0..self.index).rfind(|&index| !self.skips(index));
                earlier.map_or(Effect::Nothing, Effect::TurnTo)
            }
        }
    }

    /// What forward or back would do now, in a few words. `None` if it would do nothing.
    pub fn words_for(&self, click: Click) -> Option<Msg> {
        if self.slide().is_waiting() {
            return Some(msg!("talk-wait"));
        }
        Some(match self.effect_of(click) {
            Effect::OnSlide(action) => self.slide().words_for(action),
            Effect::EndWhatIf => msg!("come-back"),
            Effect::TurnTo(index) if index > self.index => msg!("talk-next-slide"),
            Effect::TurnTo(_) | Effect::LeaveEnd => msg!("talk-previous-slide"),
            Effect::ReachEnd => msg!("talk-finish"),
            Effect::Nothing => return None,
        })
    }
}
