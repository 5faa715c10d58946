//! An attempt at a `Defend` step. The sceptic stays with a case, on a fresh position each time,
//! until the learner has met it.

use super::{Bout, Case, Check, DefendStep};
use crate::lesson::attempt::EngineHints;
use crate::lesson::steps::StepState;
use crate::lesson::steps::preparation::Preparation;
use crate::lesson::{Feedback, Prose, SharedState, Step};
use crate::play::{Computer, Match, Strength};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::JobStatus;

/// How far the case on the board has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The sceptic has said what comes, and waits until the learner has seen the start.
    Threatening,
    /// The learner has a move to find.
    Moving,
    /// The engine has yet to judge the move, and may never. It can be taken back.
    Undecided,
    /// The move lost, and the sceptic will try the case again.
    Refuted,
    /// The move won, and the learner is asked why one always does.
    Reasoning,
    Met,
    /// Every case has been met, and the board has given way to the proof.
    Proved,
}

/// A defence, as far as it has come.
pub struct DefendState {
    pub defence: DefendStep,
    bouts: Preparation<Vec<Vec<Bout>>>,
    /// The case on the board. Those before it have been met.
    case_index: usize,
    /// How often the sceptic has won that case.
    refutations: usize,
    phase: Phase,
    /// The indices of the case's reasons that have been tried.
    pub tried: Vec<usize>,
}

impl DefendState {
    pub(super) fn new(defence: &DefendStep, step: &Step) -> Self {
        let copy = defence.clone();
        let step = step.clone();
        Self {
            defence: defence.clone(),
            bouts: Preparation::spawn(move |budget| copy.bouts(&step, &mut Solver::new(budget))),
            case_index: 0,
            refutations: 0,
            phase: Phase::Moving,
            tried: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn case_index(&self) -> usize {
        self.case_index
    }

    pub fn case(&self) -> &Case {
        &self.defence.cases[self.case_index]
    }

    fn is_at_last_case(&self) -> bool {
        self.case_index + 1 == self.defence.cases.len()
    }

    /// How many cases have been met.
    pub fn met_count(&self) -> usize {
        self.case_index + usize::from(matches!(self.phase, Phase::Met | Phase::Proved))
    }

    fn bout(&self) -> Option<&Bout> {
        let bouts = &self.bouts.ready()?[self.case_index];
        bouts.get(self.refutations % bouts.len())
    }

    /// The index of the ply at which the learner is to move.
    fn learners_ply(&self) -> usize {
        usize::from(self.case().check == Check::Answer)
    }

    fn first_phase(&self) -> Phase {
        match self.case().check {
            Check::Answer => Phase::Threatening,
            Check::Reach => Phase::Moving,
        }
    }

    /// Whether the learner has made a winning move in the case on the board.
    pub fn is_move_found(&self) -> bool {
        matches!(self.phase, Phase::Reasoning | Phase::Met)
    }

    /// The question that the case's reasons answer.
    pub fn question(&self) -> Msg {
        match self.case().check {
            Check::Answer => msg!("defend-why-fails"),
            Check::Reach => msg!("defend-why"),
        }
    }

    fn begin_bout(&mut self, shared: &mut SharedState) {
        self.phase = self.first_phase();
        self.tried.clear();
        let Some(bout) = self.bout() else {
            return;
        };
        let learner = self.defence.side;
        let sceptic = Computer {
            side: learner.opponent(),
            strength: Strength::Perfect,
        };
        let first = match bout.attack {
            Some(_) => sceptic.side,
            None => learner,
        };
        let start = bout.start.clone();
        let game = Match::explained_with(start, first, Some(sceptic), shared.guidance.known);
        shared.game = Some(game);
        shared.feedback = None;
    }

    /// What `go_on` would do, as the name of a button. `None` while it would do nothing.
    pub fn onward(&self) -> Option<Msg> {
        match self.phase {
            Phase::Threatening => Some(msg!("defend-let-move")),
            Phase::Undecided => Some(msg!("take-back")),
            Phase::Refuted => Some(msg!("defend-again")),
            Phase::Met if self.is_at_last_case() => Some(msg!("defend-see-proof")),
            Phase::Met => Some(msg!("defend-next")),
            Phase::Moving | Phase::Reasoning | Phase::Proved => None,
        }
    }

    /// Lets the sceptic move, takes back an undecided move, or leaves a case that is met or lost.
    pub fn go_on(&mut self, shared: &mut SharedState) {
        match self.phase {
            Phase::Threatening | Phase::Undecided => {
                self.attack(shared);
                self.phase = Phase::Moving;
            }
            Phase::Refuted => {
                self.refutations += 1;
                self.begin_bout(shared);
            }
            Phase::Met if self.is_at_last_case() => {
                self.phase = Phase::Proved;
                shared.game = None;
                shared.solved = true;
                shared.feedback = Some(Feedback::right(msg!("defend-proved"), Vec::new()));
            }
            Phase::Met => self.turn_to(self.case_index + 1, shared),
            Phase::Moving | Phase::Reasoning | Phase::Proved => {}
        }
    }

    /// Puts the board as the learner is to face it, whatever a class has tried there.
    fn attack(&self, shared: &mut SharedState) {
        let (Some(bout), Some(game)) = (self.bout(), &mut shared.game) else {
            return;
        };
        game.rewind(0);
        if let Some(attack) = &bout.attack {
            game.play(attack);
        }
    }

    /// Begins the case at `case_index`, with those before it taken as met.
    pub fn turn_to(&mut self, case_index: usize, shared: &mut SharedState) {
        self.case_index = case_index;
        self.refutations = 0;
        self.begin_bout(shared);
    }

    /// Gives one of the case's reasons.
    pub fn give_reason(&mut self, index: usize, shared: &mut SharedState) {
        if self.phase != Phase::Reasoning {
            return;
        }
        self.tried.push(index);
        shared.record_reason(self.case(), index);
        match self.case().reasons[index].flaw.clone() {
            Some(flaw) => shared.reject(vec![Prose::Author(flaw)]),
            None => self.meet_case(shared),
        }
    }

    fn meet_case(&mut self, shared: &mut SharedState) {
        self.phase = Phase::Met;
        let lines = Vec::from_iter(self.case().because().cloned().map(Prose::Author));
        shared.feedback = Some(Feedback::right(msg!("defend-met"), lines));
    }

    fn accept_move(&mut self, shared: &mut SharedState) {
        if self.case().reasons.len() == 1 {
            return self.meet_case(shared);
        }
        self.phase = Phase::Reasoning;
        let lines = vec![Prose::Engine(msg!("defend-now-why"))];
        shared.feedback = Some(Feedback::right(msg!("right-move"), lines));
    }

    /// Follows the game, which a presenter may also take back.
    fn judge_move(&mut self, shared: &mut SharedState) {
        let Some(game) = &shared.game else {
            return;
        };
        let answered_at = self.learners_ply() + 1;
        if game.cursor() < answered_at {
            self.phase = match game.cursor() {
                0 => self.first_phase(),
                _ => Phase::Moving,
            };
            return;
        }
        let answer = &game.plies()[answered_at];
        let wins = answer.winner_with_best_play() == Some(self.defence.side);
        let is_decided = answer.outcome().is_some() || answer.is_over();
        match self.phase {
            Phase::Moving | Phase::Undecided if wins => self.accept_move(shared),
            Phase::Moving | Phase::Undecided | Phase::Refuted if is_decided => {
                let feedback = refutation(game, answered_at);
                self.phase = Phase::Refuted;
                shared.missed = true;
                shared.feedback = Some(feedback);
            }
            Phase::Moving => self.phase = Phase::Undecided,
            _ => {}
        }
    }

    /// Makes a winning move for the class, and gives the reason for it.
    fn demonstrate_move(&mut self, shared: &mut SharedState) {
        self.attack(shared);
        if let (Some(bout), Some(game)) = (self.bout(), &mut shared.game) {
            game.play(&bout.defence);
        }
        self.meet_case(shared);
    }

    /// Sets the case on the board up again, for a class.
    pub fn restart_case(&mut self, shared: &mut SharedState) {
        self.turn_to(self.case_index, shared);
    }
}

/// What is said of a move that does not win, with the sceptic's reply once that has been made.
fn refutation(game: &Match, answered_at: usize) -> Feedback {
    let mut lines = Vec::new();
    if game.cursor() > answered_at
        && let Some(reply) = &game.plies()[answered_at + 1].narration
    {
        lines.push(Prose::Engine(msg!("defend-reply", reply)));
    }
    lines.push(Prose::Engine(msg!("defend-comes-again")));
    Feedback::wrong(msg!("defend-refuted"), lines)
}

impl StepState for DefendState {
    fn hints(&self, shared: &SharedState) -> EngineHints {
        EngineHints::for_move(self, shared)
    }

    fn poll(&mut self, shared: &mut SharedState) {
        if self.bouts.poll(shared) {
            self.begin_bout(shared);
        }
        self.judge_move(shared);
    }

    fn status(&self) -> Option<JobStatus> {
        self.bouts.status()
    }

    /// A move is judged in the tick after its analysis has ended.
    fn is_busy(&self, shared: &SharedState) -> bool {
        let awaits_judgement = |game: &Match| {
            let is_answered = game.cursor() > self.learners_ply();
            let is_open = matches!(self.phase, Phase::Moving | Phase::Undecided);
            is_answered && is_open && game.now().outcome().is_some()
        };
        self.bouts.is_running() || shared.game.as_ref().is_some_and(awaits_judgement)
    }

    fn lets_learner_move(&self, _: &SharedState, game: &Match) -> bool {
        self.phase == Phase::Moving && game.cursor() == self.learners_ply()
    }

    /// A right move stays on the board, to be looked at.
    fn lets_computer_move(&self, _: &Match) -> bool {
        self.phase == Phase::Refuted
    }

    fn has_entry(&self) -> bool {
        self.bouts.ready().is_some() && self.phase != Phase::Proved
    }

    /// A case takes two: the sceptic's move, and then the answer with its reason.
    fn show_entry(&mut self, shared: &mut SharedState) {
        match self.phase {
            Phase::Moving | Phase::Undecided => self.demonstrate_move(shared),
            Phase::Reasoning => self.meet_case(shared),
            Phase::Threatening | Phase::Refuted | Phase::Met => {
                self.go_on(shared);
                if self.phase == Phase::Threatening {
                    self.go_on(shared);
                }
            }
            Phase::Proved => {}
        }
    }

    /// Goes back to the start of the case before.
    fn hide_entry(&mut self, shared: &mut SharedState) {
        self.turn_to(self.case_index.saturating_sub(1), shared);
    }
}
