//! The arguments for the bars whose outcome is known.

use super::Chomp;
use super::theory::{Direction, KnownBar, TwoLines};
use crate::figure::Spot;
use crate::games::common::grid::{GridSize, cell_name};
use crate::math::Outcome;
use crate::rules::explanation::{Claim, Explanation, Reason, Strategy, Subject};
use crate::rules::{Board, Part};
use crate::text::{Msg, msg};

impl TwoLines {
    /// What the first line and the second are called.
    fn names(self) -> [Msg; 2] {
        match self.direction {
            Direction::Rows => [msg!("chomp-top-row"), msg!("chomp-bottom-row")],
            Direction::Columns => [msg!("chomp-left-column"), msg!("chomp-right-column")],
        }
    }

    /// How each kind of bite is answered, once the gap is one.
    fn explain_answers(self) -> Vec<Reason> {
        let [first, second] = self.names();
        let step = |text: Msg, line: u32, length: u32| {
            let cells = (0..length).map(|along| self.direction.cell(line, along));
            Reason::at(
                Claim::Background,
                text,
                cells.map(|(x, y)| Spot::Cell(x, y)),
            )
        };
        vec![
            step(msg!("chomp-gap-widens", first, second), 1, self.second),
            step(msg!("chomp-gap-closes", first, second), 0, self.first),
        ]
    }
}

impl Chomp {
    pub(super) fn explain_known(&self, known: KnownBar, subject: Subject) -> Option<Explanation> {
        let winning = self.winning_option(known);
        match known {
            KnownBar::OneLine => Some(self.explain_one_line(subject, winning?)),
            KnownBar::TwoLines(lines) => Some(self.explain_two_lines(subject, lines, winning)),
            KnownBar::Arms | KnownBar::Square => Some(self.explain_arms(subject, winning)),
            KnownBar::Rectangle => Some(self.explain_stealing(subject)),
        }
    }

    /// The idea that the bite to `after` wins. `say` puts the words for that bite into a sentence.
    fn winning_idea(&self, subject: Subject, after: Self, say: impl FnOnce(Msg) -> Msg) -> Reason {
        let option = vec![Part::new(after)];
        let (play, spots) = self.describe(&option);
        Reason::at(subject.is(Outcome::N), say(play), spots)
            .and(subject.is_won_by_moving_to(option))
    }

    fn explain_one_line(&self, subject: Subject, poison: Self) -> Explanation {
        let idea = self.winning_idea(subject, poison, |play| msg!("chomp-eat-all", play));
        Explanation {
            idea: idea.and(subject.is_decided_by(Strategy::Rule)),
            gist: msg!("chomp-gist-one-line"),
            hint: msg!("chomp-hint-one-line"),
            steps: Vec::new(),
        }
    }

    fn explain_two_lines(
        &self,
        subject: Subject,
        lines: TwoLines,
        winning: Option<Self>,
    ) -> Explanation {
        let [first, second] = lines.names();
        let gist = match winning {
            Some(_) => msg!("chomp-gist-other-gap", first, second),
            None => msg!("chomp-gist-gap", first, second),
        };
        let idea = match winning {
            Some(after) => {
                let short = lines.second.min(lines.first - 1);
                self.winning_idea(subject, after, |play| {
                    msg!(
                        "chomp-make-gap",
                        play,
                        first,
                        second,
                        long = short + 1,
                        short
                    )
                })
            }
            None => {
                let text = msg!("chomp-keep-gap", first, second);
                Reason::at(subject.is(Outcome::P), text, [Spot::Whole])
            }
        };
        Explanation {
            idea: idea.and(subject.is_decided_by(Strategy::Rule)),
            gist,
            hint: msg!("chomp-hint-gap", first, second),
            steps: lines.explain_answers(),
        }
    }

    fn explain_arms(&self, subject: Subject, winning: Option<Self>) -> Explanation {
        let gist = match winning {
            Some(_) => msg!("chomp-gist-near-arms"),
            None => msg!("chomp-gist-arms"),
        };
        let idea = match winning {
            Some(after) => self.winning_idea(subject, after, |play| msg!("chomp-make-arms", play)),
            None => Reason::at(subject.is(Outcome::P), msg!("chomp-arms"), [Spot::Whole]),
        };
        Explanation {
            idea: idea.and(subject.is_decided_by(Strategy::Copy)),
            gist,
            hint: msg!("chomp-hint-arms"),
            steps: Vec::new(),
        }
    }

    fn explain_stealing(&self, subject: Subject) -> Explanation {
        let GridSize { height, width } = self.size();
        let corner = cell_name(width - 1, height - 1);
        let at_corner = [Spot::Cell(width - 1, height - 1)];
        let step = |text: Msg| Reason::at(Claim::Background, text, at_corner);
        let idea = Reason::at(subject.is(Outcome::N), msg!("chomp-steal"), [Spot::Whole]);
        Explanation {
            idea: idea.and(subject.is_decided_by(Strategy::Search)),
            gist: msg!("chomp-gist-rectangle"),
            hint: msg!("chomp-hint-rectangle"),
            steps: vec![
                step(msg!("chomp-corner-wins", corner)),
                step(msg!("chomp-corner-loses", corner)),
            ],
        }
    }
}
