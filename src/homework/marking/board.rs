//! The board that goes with a marked answer, for the teacher's screen and for the projector.

use std::collections::BTreeMap;

use emath::{Pos2, Vec2};
use num_bigint::BigUint;

use super::{Marking, Verdict};
use crate::figure::signs::CROSS;
use crate::figure::{Emphasis, Figure, Ink, Layer, Mark, Shape, Spot};
use crate::lesson::steps::one_move::MoveStep;
use crate::lesson::{Kind, Phrase, Step, Text};
use crate::math::Player;
use crate::rules::{Position, View};
use crate::scene::{Aids, Scene};
use crate::text::{Lang, Msg, markdown, msg};

/// Of the disc with a cross: on a square that a piece was moved to, and on any other place.
const LARGE_CROSS: f32 = 0.4;
const SMALL_CROSS: f32 = 0.24;
/// In radii of that disc.
const CROSS_STROKE: f32 = 0.22;

/// The position that an answer was given in. It is ready to be drawn on the window's thread.
pub struct MarkedBoard {
    pub position: Position,
    pub(super) view: Option<View>,
    /// The pupil's side, if the answer is a move.
    pub(super) mover: Option<Player>,
    /// The aids that the question was about, with the values that they show.
    pub(super) aids: Aids,
    pub(super) grundy_of_parts: Vec<BigUint>,
    /// The places of the pupil's move or click.
    pub said: Vec<Mark>,
    /// Those of a move that would have won.
    pub winning: Vec<Mark>,
}

impl MarkedBoard {
    pub(super) fn of(position: Position, view: Option<View>) -> Self {
        Self {
            position,
            view,
            mover: None,
            aids: Aids::default(),
            grundy_of_parts: Vec::new(),
            said: Vec::new(),
            winning: Vec::new(),
        }
    }

    /// A wrong move or click is crossed.
    pub fn draw(&self, frame: Vec2, verdict: Verdict) -> Figure {
        let scene = Scene {
            grundy_of_parts: &self.grundy_of_parts,
            aids: self.aids,
            view: self.view,
            player: self.mover.unwrap_or_default(),
            ..Scene::of(&self.position)
        };
        let mut figure = scene.draw_still(frame);
        if !self.winning.is_empty() {
            figure.mark_winning(std::slice::from_ref(&self.winning));
        }
        figure.emphasise(&self.said, Emphasis::Look);
        figure.ring(&self.said);
        // A move has places in each view of its game, and only one view is drawn.
        let is_drawn = |mark: &&Mark| !figure.touched_areas(**mark).is_empty();
        if verdict == Verdict::Wrong
            && let Some(&mark) = self.said.iter().find(is_drawn)
        {
            cross_out(&mut figure, mark);
        }
        figure
    }
}

/// The cross keeps to a corner of any place that may hold something to be read.
fn cross_out(figure: &mut Figure, mark: Mark) {
    let areas = figure.touched_areas(mark);
    let places: Vec<_> = areas.iter().map(|area| area.rect).collect();
    match (mark.spot, places.as_slice()) {
        (Spot::Path(..), [_, end]) => add_cross(figure, end.center(), LARGE_CROSS),
        (Spot::Edge(_), [edge, ..]) => add_cross(figure, edge.center(), SMALL_CROSS),
        (_, [first, ..]) => add_cross(figure, first.right_top(), SMALL_CROSS),
        (_, []) => {}
    }
}

fn add_cross(figure: &mut Figure, centre: Pos2, radius: f32) {
    let disc = Shape::circle(centre, radius).fill(Ink::Text);
    figure.add(disc.on(Layer::Over));
    for stroke in CROSS {
        let points: Vec<Pos2> = stroke.iter().map(|&end| centre + end * radius).collect();
        let line = Shape::line(points, CROSS_STROKE * radius, Ink::Paper);
        figure.add(line.on(Layer::Over));
    }
}

impl Marking {
    /// The answer for a class to discuss, under `title`, with no word of who gave it. The
    /// correction waits for a press of the clicker.
    pub fn slide(&self, title: &Phrase) -> Step {
        let said = text_of(&self.said, |answer| msg!("results-somebody-said", answer));
        let correction = self.correction.as_ref();
        let step = Step {
            title: Some(text_of(title, |words| Msg::Raw(words.to_owned()))),
            then: correction.map(|words| text_of(words, |text| msg!("results-correction", text))),
            ..Step::default()
        };
        let Some(board) = &self.board else {
            return Step {
                text: Text::from(&msg!("results-discuss")),
                card: Some(said),
                ..step
            };
        };
        let question = Text::from(&msg!("results-discuss"));
        let paragraphs = |lang| format!("{}\n\n{}", said.say(lang), question.say(lang));
        Step {
            text: in_each_language(paragraphs),
            position: Some(board.position.clone()),
            view: board.view,
            show: board.aids,
            lit: board.said.clone(),
            // The class plays on from there with the pupil's side.
            kind: match board.mover {
                Some(side) => Kind::Move(MoveStep::for_side(side)),
                None => Kind::default(),
            },
            ..step
        }
    }
}

/// The sentence that `frame` makes of a pupil's words, none of which is taken for markup.
fn text_of(phrase: &Phrase, frame: impl Fn(&str) -> Msg) -> Text {
    in_each_language(|lang| markdown::escape(&frame(phrase.say(lang)).say(lang)))
}

fn in_each_language(markdown: impl Fn(Lang) -> String) -> Text {
    let texts = Lang::ALL.map(|lang| (lang.code().to_owned(), markdown(lang)));
    Text(BTreeMap::from(texts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::REGISTRY;
    use crate::work::Budget;

    #[test]
    fn a_wrong_move_is_crossed_in_every_game() {
        for game in REGISTRY {
            let position = game.example().unwrap();
            let moves = position.first_moves(Player::Left, 1, &Budget::brief());
            let board = MarkedBoard {
                said: position.describe(&moves.unwrap()[0]).marks,
                ..MarkedBoard::of(position, None)
            };
            let shapes = |verdict| board.draw(Vec2::new(4.0, 3.0), verdict).shapes.len();
            assert!(
                shapes(Verdict::Wrong) > shapes(Verdict::Right),
                "{}",
                game.id
            );
        }
    }
}
