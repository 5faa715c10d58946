//! A game to set exercises in, named as a position without its numbers.

use fastrand::Rng;

use super::{Question, sums};
use crate::games::{self, Game, HARDEST, REGISTRY, Scripts, parse};
use crate::notation::{NotationError, Parsed, Reader};
use crate::rules::{Convention, Position};
use crate::script::Shape;
use crate::tables::Family;

/// A supply of random positions in one game, or in sums of several, under one convention.
#[derive(Clone)]
pub struct Topic {
    game: TopicGame,
    convention: Convention,
}

/// Where a topic's positions come from.
#[derive(Clone)]
enum TopicGame {
    /// The registry's own exercises, in which the rule's parameters vary.
    Registered(&'static Game),
    /// Those exercises, but always with these parameters, such as `(4)`.
    WithParameters {
        game: &'static Game,
        parameters: String,
        example: Position,
    },
    /// A rule that the user wrote.
    Scripted(Family),
    /// Sums of small positions of different impartial games.
    Sums,
}

impl Topic {
    /// A game of the registry, in normal play.
    pub fn of(game: &'static Game) -> Self {
        Self {
            game: TopicGame::Registered(game),
            convention: Convention::Normal,
        }
    }

    /// Sums of two or three different impartial games, in normal play.
    pub fn sums() -> Self {
        Self {
            game: TopicGame::Sums,
            convention: Convention::Normal,
        }
    }

    /// Whether a move from one of its positions leads to another. A move in a sum of different
    /// games may split a part, or end it.
    pub(super) fn survives_a_move(&self) -> bool {
        !matches!(self.game, TopicGame::Sums)
    }

    pub fn under(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// Reads `nim`, `misere bash(4)`, `rule(half)`, or a game's id.
    pub fn read(text: &str, scripts: &Scripts) -> Parsed<Self> {
        let mut reader = Reader::new(text);
        let convention = games::eat_convention(&mut reader);
        if games::eat_rule(&mut reader) {
            return Ok(Self {
                game: TopicGame::Scripted(Family::read(text, scripts)?),
                convention,
            });
        }
        if let Some(game) = REGISTRY.iter().find(|game| game.id == reader.rest().trim()) {
            return Ok(Self::of(game).under(convention));
        }
        let (_, game, parameters) = games::parse_game_alone(text)?;
        if parameters.is_empty() {
            return Ok(Self::of(game).under(convention));
        }
        let at = text.chars().count() - parameters.chars().count();
        let example = with_parameters(game, parameters, game.example)
            .map_err(|error| NotationError { at, ..error })?;
        let parameters = parameters.to_owned();
        Ok(Self {
            game: TopicGame::WithParameters {
                game,
                parameters,
                example,
            },
            convention,
        })
    }

    /// A typical position.
    pub fn example(&self) -> Option<Position> {
        let example = match &self.game {
            TopicGame::Registered(game) => game.example().ok()?,
            TopicGame::WithParameters { example, .. } => example.clone(),
            TopicGame::Scripted(family) => family.sample.clone(),
            TopicGame::Sums => parse(sums::EXAMPLE).ok()?,
        };
        Some(example.under(self.convention))
    }

    /// Whether its positions can be asked `question`. Misère and loopy ones have no value.
    pub fn allows(&self, question: Question) -> bool {
        question != Question::Value || self.example().is_some_and(|example| example.has_value())
    }

    /// A random position, harder as `level` goes from 0 to `HARDEST`. It is the example, if what
    /// was drawn does not go with the parameters, as a token on a vertex that the graph lacks.
    pub fn exercise(&self, random: &mut Rng, level: u32) -> Option<Position> {
        let level = level.min(HARDEST);
        let drawn = match &self.game {
            TopicGame::Registered(game) => parse(&(game.exercise)(random, level)).ok(),
            TopicGame::WithParameters {
                game, parameters, ..
            } => with_parameters(game, parameters, &(game.exercise)(random, level)).ok(),
            TopicGame::Scripted(family) => {
                family.member(&scripted_numbers(family, random, level)).ok()
            }
            TopicGame::Sums => parse(&sums::random_sum(random, level)).ok(),
        };
        match drawn {
            Some(position) => Some(position.under(self.convention)),
            None => self.example(),
        }
    }
}

/// Numbers for an exercise under a script. The more there are, the smaller they must be.
fn scripted_numbers(family: &Family, random: &mut Rng, level: u32) -> Vec<u32> {
    let is_list = family.is_resized()
        && family
            .program()
            .is_some_and(|rule| rule.shape == Shape::List);
    if is_list && !family.sample.is_impartial() {
        // Such a list is drawn as pieces of the two players' colours.
        return (0..4 + level).map(|_| random.u32(1..=2)).collect();
    }
    if family.arity > 1 && !family.sample.is_impartial() {
        // Without values, as in misère play, the sums that such a game falls into must be searched.
        let most = if family.sample.has_value() {
            4 + level
        } else {
            4
        };
        return (0..family.arity).map(|_| random.u32(1..=most)).collect();
    }
    if family.arity > 2 {
        return (0..family.arity)
            .map(|_| random.u32(1..=3 + level))
            .collect();
    }
    let mut numbers = vec![random.u32(2..=12 + 4 * level), random.u32(2..=8 + level)];
    numbers.truncate(family.arity);
    numbers
}

/// Reads `text`, a position of `game`, with `parameters` in the place of its own. A variant of
/// another game has no name to put them after, and keeps its own.
fn with_parameters(game: &Game, parameters: &str, text: &str) -> Parsed<Position> {
    let head_and_body = text.split_once(") ").or_else(|| text.split_once(' '));
    match (game.names.first(), head_and_body) {
        (Some(name), Some((_, body))) => parse(&format!("{name}{parameters} {body}")),
        _ => parse(text),
    }
}
