//! A game to set exercises in, named as a position without its numbers.

use fastrand::Rng;

use crate::games::{self, Game, REGISTRY, Scripts, parse};
use crate::notation::NotationError;
use crate::rules::Convention;
use crate::rules::Position;
use crate::tables::Family;

#[derive(Clone)]
pub struct Topic {
    source: Source,
    convention: Convention,
}

#[derive(Clone)]
enum Source {
    /// With fixed parameters, such as `(4)`. Without them they vary.
    Registered(&'static Game, String),
    Own(Family),
}

impl Topic {
    pub fn of(game: &'static Game) -> Self {
        Self {
            source: Source::Registered(game, String::new()),
            convention: Convention::Normal,
        }
    }

    pub fn under(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// `nim`, `convention bash(4)`, `rule(half)`, or a game's id.
    pub fn read(text: &str, scripts: &Scripts) -> Result<Self, NotationError> {
        let mut reader = crate::notation::Reader::new(text);
        let convention = games::eat_convention(&mut reader);
        if games::eat_rule(&mut reader) {
            return Ok(Self {
                source: Source::Own(Family::read(text, scripts)?),
                convention,
            });
        }
        let by_id = |name: &str| {
            REGISTRY
                .iter()
                .find(|game| game.id == name.trim())
                .map(|game| Self::of(game))
        };
        if let Some(topic) = by_id(text).or_else(|| {
            Some(Self {
                convention: crate::rules::Convention::Misere,
                ..by_id(text.strip_prefix("misere ")?)?
            })
        }) {
            return Ok(topic);
        }
        let (convention, game, parameters) = games::game_alone(text)?;
        let at = text.chars().count() - parameters.chars().count();
        dress(game, parameters, game.example).map_err(|error| NotationError { at, ..error })?;
        Ok(Self {
            source: Source::Registered(game, parameters.to_owned()),
            convention,
        })
    }

    pub fn example(&self) -> Position {
        let example = match &self.source {
            Source::Registered(game, parameters) => {
                dress(game, parameters, game.example).unwrap_or_else(|_| game.example())
            }
            Source::Own(family) => family.sample.clone(),
        };
        Position {
            convention: self.convention,
            ..example
        }
    }

    pub fn exercise(&self, random: &mut Rng, level: u32) -> Position {
        let level = level.min(crate::games::HARDEST);
        let position = match &self.source {
            Source::Registered(game, parameters) => {
                dress(game, parameters, &(game.exercise)(random, level)).ok()
            }
            Source::Own(family) => family
                .position((random.u32(2..=12 + 4 * level), random.u32(2..=8 + level)))
                .ok(),
        };
        position.map_or_else(
            || self.example(),
            |position| Position {
                convention: self.convention,
                ..position
            },
        )
    }
}

/// One of the game's positions under other parameters.
fn dress(game: &Game, parameters: &str, text: &str) -> Result<Position, NotationError> {
    match text
        .split_once(") ")
        .or_else(|| text.split_once(' '))
        .zip(game.names.first())
        .filter(|_| !parameters.is_empty())
    {
        Some(((_, body), name)) => parse(&format!("{name}{parameters} {body}")),
        None => parse(text),
    }
}
