//! A game to set exercises in, named as a position without its numbers.

use fastrand::Rng;

use super::{Game, Mistake, REGISTRY, notation, parse};
use crate::rules::Position;

#[derive(Clone)]
pub struct Topic {
    game: &'static Game,
    misere: bool,
    /// Fixed parameters, such as `(4)`. Without them they vary.
    parameters: String,
}

impl Topic {
    pub fn of(game: &'static Game) -> Self {
        Self { game, misere: false, parameters: String::new() }
    }

    pub fn under(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// `nim`, `misere bash(4)`, or a game's id.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        let by_id = |name: &str| REGISTRY.iter().find(|game| game.id == name.trim()).map(|game| Self::of(game));
        if let Some(topic) =
            by_id(text).or_else(|| Some(Self { misere: true, ..by_id(text.strip_prefix("misere ")?)? }))
        {
            return Ok(topic);
        }
        let (misere, game, parameters) = notation::game_alone(text)?;
        let topic = Self { game, misere, parameters: parameters.to_owned() };
        topic
            .dress(game.example)
            .map(|_| topic)
            .map_err(|mistake| Mistake { at: text.chars().count() - parameters.chars().count(), ..mistake })
    }

    /// One of the game's positions under this topic's rule.
    fn dress(&self, text: &str) -> Result<Position, Mistake> {
        let position = match text.split_once(' ').zip(self.game.names.first()).filter(|_| !self.parameters.is_empty()) {
            Some(((_, body), name)) => parse(&format!("{name}{} {body}", self.parameters)),
            None => parse(text),
        };
        Ok(Position { misere: self.misere, ..position? })
    }

    pub fn example(&self) -> Position {
        self.dress(self.game.example).unwrap_or_else(|_| self.game.example())
    }

    pub fn exercise(&self, random: &mut Rng, level: u32) -> Position {
        self.dress(&(self.game.exercise)(random, level.min(super::HARDEST))).unwrap_or_else(|_| self.example())
    }
}
