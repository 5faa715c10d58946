//! Items that the learner puts into kinds.

use super::Prose;
use super::model::{Item, Text};
use crate::explain::analyse;
use crate::math::Outcome;
use crate::rules::Position;
use crate::work::{Budget, Halt};

#[derive(Clone)]
pub struct Card {
    pub text: Text,
    pub position: Option<Position>,
    /// Every kind that is right.
    pub kinds: Vec<usize>,
    pub why: Option<Prose>,
    pub placed: Option<usize>,
}

#[derive(Clone)]
pub struct Sorting {
    pub kinds: Vec<(Text, Option<Outcome>)>,
    pub cards: Vec<Card>,
}

impl Sorting {
    pub fn of_items(kinds: &[Text], items: &[Item]) -> Self {
        let card = |item: &Item| Card {
            text: item.text.clone(),
            position: None,
            kinds: item.kinds.clone(),
            why: item.why.clone().map(Prose::Author),
            placed: None,
        };
        Self {
            kinds: kinds.iter().map(|kind| (kind.clone(), None)).collect(),
            cards: items.iter().map(card).collect(),
        }
    }

    pub fn of_positions(
        positions: &[Position],
        with_reasons: bool,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let (loopy, partizan) = (
            positions.iter().any(Position::is_loopy),
            !positions.iter().all(Position::is_impartial),
        );
        let all = [
            (Outcome::N, true),
            (Outcome::P, true),
            (Outcome::L, partizan),
            (Outcome::R, partizan),
            (Outcome::D, loopy),
        ];
        let outcomes: Vec<_> = all
            .into_iter()
            .filter_map(|(outcome, possible)| possible.then_some(outcome))
            .collect();
        let card = |position: &Position| {
            let analysis = analyse(position, budget);
            let outcome = analysis.outcome?;
            let name = if position.is_misere() {
                position.convention.qualify(position.full_title())
            } else {
                position.full_title()
            };
            let why = with_reasons.then_some(Prose::Engine(analysis.explanation.gist));
            let kinds = outcomes
                .iter()
                .position(|&kind| kind == outcome)
                .into_iter()
                .collect();
            Ok(Card {
                text: Text::from(&name),
                position: Some(position.clone()),
                kinds,
                why,
                placed: None,
            })
        };
        let kinds = outcomes
            .iter()
            .map(|&outcome| (Text::from(&outcome.verdict()), Some(outcome)))
            .collect();
        Ok(Self {
            kinds,
            cards: positions.iter().map(card).collect::<Result<_, Halt>>()?,
        })
    }

    /// The card that is to be sorted next.
    pub fn current(&self) -> Option<usize> {
        self.cards.iter().position(|card| card.placed.is_none())
    }
}
