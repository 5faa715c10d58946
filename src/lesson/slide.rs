//! A step as a class sees it: nothing is revealed until it is asked for, and then one thing at a time.

use std::sync::Arc;

use super::{Attempt, Kind, LabelMethod, Lesson, Prose, Step, Task, Text};
use crate::explain::Analysis;
use crate::figure::Mark;
use crate::math::Outcome;
use crate::play::tutor::Tutoring;
use crate::play::{Computer, Match, Strength};
use crate::rules::{Move, Position, View};
use crate::scene::{Aid, Aids};
use crate::text::{Msg, msg};
use crate::work::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disclosure {
    /// One more of the figure's secrets: a P-square, a cell of a table, a point of a plot.
    Cell,
    Verdict,
    Moves,
    Reason(usize),
    /// The right option, or the number.
    Answer,
    Then,
}

pub struct Slide {
    pub attempt: Attempt,
    /// How many secrets the figure on screen has, as the view reports.
    pub cells: usize,
    shown: usize,
    /// The position that has been disclosed; a move hides everything again.
    about: Option<Position>,
    /// The move that the clicker has picked, by its place in the list of moves.
    pick: Option<usize>,
    /// A table as it was before each cell was filled.
    before: Vec<Vec<bool>>,
}

impl Slide {
    fn new(attempt: Attempt) -> Self {
        let about = attempt
            .game
            .as_ref()
            .map(|game| game.now().position.clone());
        Self {
            attempt,
            cells: 0,
            shown: 0,
            about,
            pick: None,
            before: Vec::new(),
        }
    }

    pub fn of_step(lesson: &Lesson, index: usize) -> Self {
        Self::new(Attempt::at(lesson, index))
    }

    /// A game on its own, as from the sandbox.
    pub fn of_game(game: Match, view: Option<View>) -> Self {
        let (title, text) = (
            Some(Text::from(&game.now().position.title())),
            Text::from(&game.now().position.rule()),
        );
        let kind = Kind::Move {
            side: game.now().player,
            demo: false,
        };
        let mut attempt = Attempt::new(
            Arc::new(Step {
                title,
                text,
                view,
                kind,
                ..Step::default()
            }),
            Tutoring::Reasons,
        );
        attempt.game = Some(game);
        Self::new(attempt)
    }

    /// A slide for what the view draws by itself.
    pub fn blank() -> Self {
        Self::new(Attempt::new(Arc::default(), Tutoring::Silent))
    }

    /// Two teams play each other, or else the class plays the computer.
    pub fn seat(&mut self, teams: bool) {
        let side = self.attempt.side().opponent();
        if let Some(game) = &mut self.attempt.game {
            game.computer = (!teams).then(|| {
                game.computer.unwrap_or(Computer {
                    side,
                    strength: Strength::Perfect,
                })
            });
        }
    }

    /// Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        self.attempt.take_prepared();
        let preparing = self.attempt.status().is_some();
        let Some(game) = &mut self.attempt.game else {
            return preparing;
        };
        let busy = game.tick(now, true);
        if self.about.as_ref() != Some(&game.now().position) {
            (self.about, self.shown, self.pick) = (Some(game.now().position.clone()), 0, None);
        }
        busy
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.attempt.game.as_ref()?.now().analysis()
    }

    fn plan(&self) -> Vec<Disclosure> {
        let (step, tutoring) = (&self.attempt.step, self.attempt.tutoring);
        let playing = self
            .attempt
            .game
            .as_ref()
            .is_some_and(|game| !game.now().over);
        let asked = matches!(
            step.kind,
            Kind::Predict | Kind::Move { .. } | Kind::Play { .. }
        ) && tutoring != Tutoring::Silent;
        let reasons =
            playing && (step.show.has(Aid::Reason) || asked && tutoring == Tutoring::Reasons);
        let moves = playing && (asked || reasons || step.show.has(Aid::Moves));
        let mut plan = Vec::new();
        plan.extend(
            matches!(step.kind, Kind::Choice(_) | Kind::Number(_)).then_some(Disclosure::Answer),
        );
        plan.extend(
            (moves || playing && step.show.has(Aid::Verdict) || matches!(step.kind, Kind::Predict))
                .then_some(Disclosure::Verdict),
        );
        plan.extend(moves.then_some(Disclosure::Moves));
        if reasons || step.show.has(Aid::Groups) || self.attempt.game.is_none() {
            plan.extend(std::iter::repeat_n(Disclosure::Cell, self.cells));
        }
        plan.extend(
            (0..self
                .analysis()
                .filter(|_| reasons)
                .map_or(0, |analysis| analysis.explanation.steps.len()))
                .map(Disclosure::Reason),
        );
        plan.extend(step.then.as_ref().map(|_| Disclosure::Then));
        plan
    }

    pub fn disclosed(&self) -> Vec<Disclosure> {
        self.plan().into_iter().take(self.shown).collect()
    }

    pub fn cells_shown(&self) -> usize {
        self.disclosed()
            .iter()
            .filter(|&&item| item == Disclosure::Cell)
            .count()
    }

    pub fn aids(&self) -> Aids {
        let (disclosed, show) = (self.disclosed(), self.attempt.step.show);
        let mut aids: Aids = [
            Aid::Groups,
            Aid::Values,
            Aid::Columns,
            Aid::Xor,
            Aid::Thermograph,
        ]
        .into_iter()
        .filter(|&aid| show.has(aid))
        .collect();
        for item in disclosed {
            aids = match (item, &self.about) {
                (Disclosure::Verdict, _) => aids.with(Aid::Verdict),
                (Disclosure::Moves, _) => aids.with(Aid::Moves),
                (Disclosure::Cell, _) => aids.with(Aid::Groups),
                (Disclosure::Reason(_), Some(position)) => aids.explaining(position),
                _ => aids,
            };
        }
        aids
    }

    /// The diagram of the reason that was disclosed last.
    pub fn diagram(&self) -> Option<&crate::figure::Figure> {
        let Some(Disclosure::Reason(index)) = self
            .disclosed()
            .into_iter()
            .rfind(|&item| item != Disclosure::Cell)
        else {
            return None;
        };
        self.analysis()?
            .explanation
            .steps
            .get(index)?
            .diagram
            .as_ref()
    }

    /// The words for what was disclosed last, and the places that they point at.
    pub fn commentary(&self) -> (Vec<Prose>, Vec<Mark>) {
        let (step, engine) = (&self.attempt.step, |text: Msg| {
            (vec![Prose::Engine(text)], Vec::new())
        });
        let latest = self
            .disclosed()
            .into_iter()
            .rfind(|&item| item != Disclosure::Cell);
        match (
            latest,
            self.attempt.game.as_ref().map(Match::now),
            self.analysis(),
        ) {
            (Some(Disclosure::Verdict), _, Some(analysis)) => engine(
                analysis
                    .known()
                    .map_or_else(|| msg!("why-unknown"), Outcome::verdict),
            ),
            (Some(Disclosure::Moves), Some(now), Some(analysis)) => {
                let moves: Vec<_> = analysis
                    .moves_for(now.player)
                    .take(6)
                    .map(|play| Prose::Engine(now.position.describe(play).words.capital()))
                    .collect();
                let n = analysis.moves_for(now.player).count();
                let heading = match n {
                    0 if analysis.complete => msg!("slide-no-move"),
                    _ if analysis.complete => msg!("winning-count", n),
                    _ => msg!("winning-at-least", n).capital(),
                };
                (
                    [Prose::Engine(heading)].into_iter().chain(moves).collect(),
                    Vec::new(),
                )
            }
            (Some(Disclosure::Reason(index)), _, Some(analysis)) => {
                let reason = &analysis.explanation.steps[index];
                (
                    [reason]
                        .into_iter()
                        .chain(reason.details.iter().take(3))
                        .map(|step| Prose::Engine(step.text.clone()))
                        .collect(),
                    reason.marks.clone(),
                )
            }
            (Some(Disclosure::Answer), ..) if matches!(step.kind, Kind::Number(_)) => engine(
                self.attempt
                    .right_number()
                    .map_or_else(|| msg!("why-unknown"), |number| msg!("hint-number", number)),
            ),
            (Some(Disclosure::Then), ..) => (
                step.then.iter().cloned().map(Prose::Author).collect(),
                Vec::new(),
            ),
            _ if matches!(step.kind, Kind::Predict) => Default::default(),
            _ => (
                self.attempt
                    .feedback
                    .iter()
                    .flat_map(|feedback| feedback.lines.clone())
                    .collect(),
                Vec::new(),
            ),
        }
    }

    fn moves(&self) -> Vec<Move> {
        let game = self.attempt.game.as_ref().filter(|game| {
            game.awaits_human()
                && matches!(
                    self.attempt.step.kind,
                    Kind::Move { .. } | Kind::Play { .. }
                )
        });
        game.and_then(|game| {
            game.now()
                .position
                .first_moves(game.now().player, 400, &Budget::brief())
                .ok()
        })
        .unwrap_or_default()
    }

    pub fn picked(&self) -> Option<Move> {
        self.moves().into_iter().nth(self.pick?)
    }

    /// Steps through the legal moves, or through who starts. Returns false if there is nothing to pick.
    pub fn pick(&mut self, down: bool) -> bool {
        if matches!(self.attempt.task, Task::ChooseFirst) {
            self.attempt.choose_first(!down);
            return true;
        }
        let count = self.moves().len();
        self.pick = (count > 0).then(|| {
            self.pick.map_or(if down { 0 } else { count - 1 }, |at| {
                (at + if down { 1 } else { count - 1 }) % count
            })
        });
        count > 0
            || self
                .attempt
                .game
                .as_ref()
                .is_some_and(Match::awaits_computer)
    }

    /// Plays the picked move, or discloses one more thing. Returns false if there is nothing left.
    pub fn forward(&mut self) -> bool {
        if let (Some(chosen), Some(game)) = (self.picked(), &mut self.attempt.game) {
            game.play(&chosen);
            self.pick = None;
            return true;
        }
        match &mut self.attempt.task {
            Task::Preparing(_) => return true,
            Task::Labelling(labelling) if !labelling.is_done() => {
                let blank_p = || {
                    (0..labelling.filled.len()).find(|&index| {
                        !labelling.filled[index] && labelling.table.cells[index].loses()
                    })
                };
                let next = if labelling.method == LabelMethod::Sieve {
                    blank_p()
                } else {
                    None
                }
                .or_else(|| labelling.next_ready());
                self.before.push(labelling.filled.clone());
                next.into_iter().for_each(|index| labelling.fill(index));
                return true;
            }
            Task::Sorting(sorting) if let Some(index) = sorting.current() => {
                let kind = sorting.cards[index].kinds.first().copied().unwrap_or(0);
                self.attempt.place(kind);
                return true;
            }
            _ => {}
        }
        let Some(next) = self.plan().get(self.shown).copied() else {
            return false;
        };
        self.shown += 1;
        let outcome = self
            .attempt
            .game
            .as_ref()
            .and_then(|game| game.start().analysis()?.known());
        match (next, &self.attempt.step.clone().kind) {
            (Disclosure::Verdict, Kind::Predict) => outcome
                .into_iter()
                .for_each(|outcome| self.attempt.predict(outcome)),
            (Disclosure::Answer, Kind::Choice(options)) => (0..options.len())
                .filter(|&index| options[index].right)
                .for_each(|index| self.attempt.pick(index)),
            _ => {}
        }
        true
    }

    /// Undoes the last thing that `forward` or a player did. Returns false if there was none.
    pub fn back(&mut self) -> bool {
        if self.pick.take().is_some() {
            return true;
        }
        self.attempt.feedback = None;
        if let Some(last) = self.disclosed().pop() {
            self.shown = self.disclosed().len() - 1;
            match (last, &mut self.attempt.task) {
                (Disclosure::Verdict, _) => self.attempt.prediction = None,
                (Disclosure::Answer, Task::Choice { tried }) => tried.fill(false),
                _ => {}
            }
            return true;
        }
        match &mut self.attempt.task {
            Task::Labelling(labelling) => self
                .before
                .pop()
                .map(|filled| labelling.filled = filled)
                .is_some(),
            Task::Sorting(sorting) => sorting
                .cards
                .iter_mut()
                .rev()
                .find_map(|card| card.placed.take())
                .is_some(),
            _ => self.take_back(),
        }
    }

    pub fn take_back(&mut self) -> bool {
        self.attempt
            .game
            .as_mut()
            .and_then(|game| game.undo_target().map(|ply| game.rewind(ply)))
            .is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::{Disclosure::*, *};
    use crate::games::parse;
    use crate::math::Player;

    fn slide(text: &str) -> Slide {
        let mut game = Match::new(parse(text).unwrap(), Player::Left, None);
        game.settle();
        Slide::of_game(game, None)
    }

    #[test]
    fn the_verdict_comes_first_then_the_moves_then_the_reason_a_step_at_a_time() {
        fastrand::seed(7);
        let mut slide = slide("nim 3 4 5");
        assert!(slide.aids() == Aids::default() && slide.commentary().0.is_empty());
        let mut seen = Vec::new();
        while slide.forward() {
            seen.push([Aid::Verdict, Aid::Moves, Aid::Xor].map(|aid| slide.aids().has(aid)));
        }
        assert_eq!(
            slide.disclosed(),
            [Verdict, Moves, Reason(0), Reason(1), Reason(2), Reason(3)]
        );
        assert_eq!(
            seen[..3],
            [[true, false, false], [true, true, false], [true; 3]]
        );
        assert_eq!(std::iter::from_fn(|| slide.back().then_some(())).count(), 6);
        assert_eq!(slide.aids(), Aids::default());
    }

    #[test]
    fn a_move_hides_the_analysis_and_can_be_taken_back() {
        fastrand::seed(7);
        let mut slide = slide("nim 3 4 5");
        assert!(slide.forward() && slide.pick(true) && slide.pick(true) && slide.forward());
        slide.tick(0.0);
        assert_eq!(
            (slide.about.as_ref().unwrap().to_string(), slide.disclosed()),
            ("nim 1 4 5".to_owned(), Vec::new())
        );
        assert!(slide.back() && !slide.back());
    }

    #[test]
    fn tables_fill_a_cell_at_a_time() {
        fastrand::seed(7);
        let text = r#"Lesson(format: 1, id: "a", title: "A", steps: [Label(id: "l", text: "x", game: "nim _ _", to: 2, with: Values, then: "y")])"#;
        let mut slide = Slide::of_step(&super::super::read::read(text).lesson.unwrap(), 0);
        while slide.tick(0.0) {}
        let filled = |slide: &Slide| {
            if let Task::Labelling(table) = &slide.attempt.task {
                table.filled.iter().filter(|&&filled| filled).count()
            } else {
                99
            }
        };
        for count in 0..=9 {
            assert_eq!((filled(&slide), slide.disclosed()), (count, Vec::new()));
            assert!(slide.forward());
        }
        assert!(slide.disclosed() == [Then] && slide.back() && slide.back() && filled(&slide) == 8);
    }
}
