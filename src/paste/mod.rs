//! The positions that a pasted text may stand for. A judge's sample does not say which of its
//! numbers are counts, so every layout that accounts for all its lines gives a reading, and the
//! user chooses.

mod layouts;
#[cfg(test)]
mod tests;

use layouts::{CaseLayout, CaseSubject, LAYOUTS};

use crate::games::{Scripts, parse_within, split_head};
use crate::notation::ReadFailure;
use crate::rules::{Part, Position};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// Of one layout. Later ones are counted, but not offered.
const MOST_CASES: usize = 24;

/// A pasted text, with the surroundings that hint at its game.
pub struct Paste {
    pub text: String,
    /// What was in the field. If it is a game without its numbers, the text is for that game.
    pub typed: String,
    /// What is on the board. Its game is assumed where none is named.
    pub current: Position,
    pub scripts: Scripts,
}

/// One position that a paste may stand for.
pub struct PasteReading {
    /// How the text was understood.
    pub how: Msg,
    pub position: Position,
}

/// All that a paste may stand for.
#[derive(Default)]
pub struct Readings {
    /// The likeliest first.
    pub offered: Vec<PasteReading>,
    /// How many further cases there were than could be offered.
    pub omitted: usize,
}

impl Readings {
    fn contains(&self, position: &Position) -> bool {
        self.offered
            .iter()
            .any(|reading| reading.position == *position)
    }
}

/// One way to understand the whole text: as these cases, in the notation.
struct Candidate {
    how: Msg,
    cases: Vec<String>,
}

impl Paste {
    /// Gives at least one reading, or says what is wrong with the plainest.
    pub fn readings(&self, budget: &Budget) -> Result<Readings, ReadFailure> {
        let mut readings = Readings::default();
        let plainest = match self.head_and_body() {
            Some((head, body)) => {
                self.offer_all(named_candidates(head, body), &mut readings, budget)?;
                format!("{head}\n{body}")
            }
            None => self.text.clone(),
        };
        match parse_within(&plainest, &self.scripts, &budget.sibling()) {
            Ok(position) if readings.contains(&position) => {}
            Ok(position) => readings.offered.push(PasteReading {
                how: msg!("paste-as-written"),
                position,
            }),
            // What looked like a game's name may be a vertex's.
            Err(failure) if readings.offered.is_empty() => {
                self.offer_all(self.unnamed_candidates(), &mut readings, budget)?;
                if readings.offered.is_empty() {
                    return Err(failure);
                }
            }
            Err(_) => {}
        }
        Ok(readings)
    }

    /// The game that the text or the field names, and the rest of the text.
    fn head_and_body(&self) -> Option<(&str, &str)> {
        if let Some(head_and_body) = split_head(&self.text) {
            return Some(head_and_body);
        }
        let (head, rest) = split_head(&self.typed)?;
        rest.trim().is_empty().then_some((head, self.text.as_str()))
    }

    /// The ways to understand the text if no game is named: by each layout, as a position on each
    /// line, and as the body of one position.
    fn unnamed_candidates(&self) -> Vec<Candidate> {
        let lines = filled_lines(&self.text);
        let mut candidates = Vec::new();
        for layout in LAYOUTS {
            if let Some(head) = self.assumed_head(layout.subject) {
                candidates.extend(layout_candidates(layout, &head, &lines));
            }
        }
        candidates.push(Candidate {
            how: msg!("paste-positions"),
            cases: lines.iter().map(|&line| line.to_owned()).collect(),
        });
        let subject = if self.text.contains(char::is_numeric) {
            CaseSubject::Heaps
        } else {
            CaseSubject::Board
        };
        if let Some(head) = self.assumed_head(subject) {
            candidates.push(Candidate {
                how: msg!("paste-as-written"),
                cases: vec![format!("{head}\n{}", self.text)],
            });
        }
        candidates
    }

    /// How the notation of a reading about `subject` starts, if no game is named. `None` if no game
    /// can be assumed.
    fn assumed_head(&self, subject: CaseSubject) -> Option<String> {
        let game = match subject {
            CaseSubject::Graph => "graph".to_owned(),
            CaseSubject::Tree => "hackenbush".to_owned(),
            CaseSubject::Heaps => match self.current_game() {
                Some(part) if !part.numbers().is_empty() => part.head(),
                _ => "nim".to_owned(),
            },
            CaseSubject::Board => self.current_game()?.head(),
        };
        if self.current.is_misere() {
            Some(format!("misere {game}"))
        } else {
            Some(game)
        }
    }

    /// A part of what is on the board, if that is all of one game.
    fn current_game(&self) -> Option<&Part> {
        if self.current.is_one_game() {
            self.current.parts.first()
        } else {
            None
        }
    }

    fn offer_all(
        &self,
        candidates: Vec<Candidate>,
        readings: &mut Readings,
        budget: &Budget,
    ) -> Result<(), ReadFailure> {
        for candidate in candidates {
            self.offer(candidate, readings, budget)
                .map_err(ReadFailure::Halt)?;
        }
        Ok(())
    }

    /// Offers the cases, if they are sound and say something new.
    fn offer(
        &self,
        Candidate { how, cases }: Candidate,
        readings: &mut Readings,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let mut positions = Vec::new();
        for case in cases.iter().take(MOST_CASES) {
            match parse_within(case, &self.scripts, &budget.sibling()) {
                Ok(position) => positions.push(position),
                Err(ReadFailure::Notation(_)) => return Ok(()),
                Err(ReadFailure::Halt(halt)) => return Err(halt),
            }
        }
        if positions.iter().all(|position| readings.contains(position)) {
            return Ok(());
        }
        let total = cases.len();
        readings.omitted += total - positions.len();
        for (index, position) in positions.into_iter().enumerate() {
            let how = if total > 1 {
                msg!("paste-case", n = index + 1, total, how)
            } else {
                how.clone()
            };
            readings.offered.push(PasteReading { how, position });
        }
        Ok(())
    }
}

/// The ways to understand `body` as cases of the game that `head` names. Every layout is tried,
/// since the notation takes a graph's arrows, or a tree's edges, only after the right name.
fn named_candidates(head: &str, body: &str) -> Vec<Candidate> {
    let lines = filled_lines(body);
    LAYOUTS
        .iter()
        .flat_map(|layout| layout_candidates(layout, head, &lines))
        .collect()
}

/// The lines that are not blank, trimmed.
fn filled_lines(text: &str) -> Vec<&str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect()
}

/// The lines as cases of one layout: under a line that counts the cases, and without one. A single
/// line has no layout.
fn layout_candidates(layout: &CaseLayout, head: &str, lines: &[&str]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    if lines.len() < 2 {
        return candidates;
    }
    if let Ok(count) = lines[0].parse::<usize>()
        && let Some(cases) = layout.cases(head, &lines[1..])
        && cases.len() == count
    {
        let how = msg!("paste-cases-counted").then((layout.how)());
        candidates.push(Candidate { how, cases });
    }
    if let Some(cases) = layout.cases(head, lines) {
        let how = (layout.how)();
        candidates.push(Candidate { how, cases });
    }
    candidates
}
