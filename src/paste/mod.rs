//! The positions that a pasted text may stand for. A judge's sample does not say which of its numbers are counts, so
//! every layout that accounts for all its lines gives a reading, and the user chooses.

mod layouts;
#[cfg(test)]
mod tests;

use layouts::{LAYOUTS, Layout, Subject};

use crate::games::{Scripts, parse_within, split_head};
use crate::notation::ReadFailure;
use crate::rules::Position;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// Of one layout. Later ones are counted, but not offered.
const MOST_CASES: usize = 24;

pub struct Paste {
    pub text: String,
    /// What was in the field. If it is a game without its numbers, the text is for that game.
    pub typed: String,
    /// What is on the board. Its game is assumed where none is named.
    pub current: Position,
    pub scripts: Scripts,
}

pub struct Reading {
    /// How the text was understood.
    pub how: Msg,
    pub position: Position,
}

#[derive(Default)]
pub struct Readings {
    /// The likeliest first.
    pub offered: Vec<Reading>,
    pub omitted: usize,
}

/// One way to understand the whole text: as these cases, in the notation.
struct Candidate {
    how: Msg,
    cases: Vec<String>,
}

impl Paste {
    /// Gives at least one reading, or says what is wrong with the plainest.
    pub fn readings(&self, budget: &Budget) -> Result<Readings, ReadFailure> {
        let named = self.named_game();
        let plainest = named.map_or_else(
            || self.text.clone(),
            |(head, body)| format!("{head}\n{body}"),
        );
        let mut readings = Readings::default();
        if let Some((head, body)) = named {
            self.add_layouts(body, Some(head), &mut readings, budget)?;
        }
        match parse_within(&plainest, &self.scripts, &budget.sibling()) {
            Ok(position)
                if readings
                    .offered
                    .iter()
                    .any(|reading| reading.position == position) => {}
            Ok(position) => readings.offered.push(Reading {
                how: msg!("paste-as-written"),
                position,
            }),
            // What looked like a game's name may be a vertex's.
            Err(unread) if readings.offered.is_empty() => {
                self.add_layouts(&self.text, None, &mut readings, budget)?;
                if readings.offered.is_empty() {
                    return Err(unread);
                }
            }
            Err(_) => {}
        }
        Ok(readings)
    }

    /// The game that the text or the field names, and the rest of the text.
    fn named_game(&self) -> Option<(&str, &str)> {
        let typed = || split_head(&self.typed).filter(|(_, rest)| rest.trim().is_empty());
        split_head(&self.text).or_else(|| Some((typed()?.0, &self.text)))
    }

    fn add_layouts(
        &self,
        body: &str,
        head: Option<&str>,
        readings: &mut Readings,
        budget: &Budget,
    ) -> Result<(), ReadFailure> {
        let lines: Vec<_> = body
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let mut candidates = Vec::new();
        if lines.len() > 1 {
            for layout in LAYOUTS {
                if let Some(head) = self.head_for(layout.subject, head) {
                    candidates.extend(laid_out(layout, &head, &lines));
                }
            }
        }
        if head.is_none() {
            candidates.push(Candidate {
                how: msg!("paste-positions"),
                cases: lines.iter().map(|&line| line.into()).collect(),
            });
            let head = self.head_for(
                if body.contains(char::is_numeric) {
                    Subject::Heaps
                } else {
                    Subject::Board
                },
                None,
            );
            candidates.extend(head.map(|head| Candidate {
                how: msg!("paste-as-written"),
                cases: vec![format!("{head}\n{body}")],
            }));
        }
        for candidate in candidates {
            self.add(candidate, readings, budget)
                .map_err(ReadFailure::Halt)?;
        }
        Ok(())
    }

    /// How the notation of a reading about `subject` starts, unless the named game is of another kind.
    fn head_for(&self, subject: Subject, named: Option<&str>) -> Option<String> {
        if let Some(head) = named {
            // The notation takes a graph's arrows, or a tree's edges, only after the right name.
            return Some(head.to_owned());
        }
        let own = self
            .current
            .parts
            .first()
            .filter(|_| self.current.is_one_game());
        let game = match subject {
            Subject::Graph => "graph".to_owned(),
            Subject::Tree => "hackenbush".to_owned(),
            Subject::Heaps => own
                .filter(|part| !part.numbers().is_empty())
                .map_or("nim".to_owned(), |part| part.head()),
            Subject::Board => own?.head(),
        };
        Some(if self.current.is_misere() {
            format!("misere {game}")
        } else {
            game
        })
    }

    /// Offers the cases, if they are sound and say something new.
    fn add(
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
        if positions.iter().all(|position| {
            readings
                .offered
                .iter()
                .any(|reading| reading.position == *position)
        }) {
            return Ok(());
        }
        readings.omitted += cases.len() - positions.len();
        for (index, position) in positions.into_iter().enumerate() {
            let case = msg!("paste-case", n = index + 1, total = cases.len(), how);
            readings.offered.push(Reading {
                how: if cases.len() > 1 { case } else { how.clone() },
                position,
            });
        }
        Ok(())
    }
}

/// The lines as cases of one layout: under a line that counts the cases, and without one.
fn laid_out(layout: &Layout, head: &str, lines: &[&str]) -> Vec<Candidate> {
    let cases = |mut lines: &[&str]| {
        let mut cases = Vec::new();
        while !lines.is_empty() {
            cases.push(format!("{head}{}", (layout.take_case)(&mut lines)?));
        }
        Some(cases)
    };
    let count = lines[0].parse::<usize>().ok();
    let counted = count.and_then(|count| cases(&lines[1..]).filter(|cases| cases.len() == count));
    let counted = counted.map(|cases| Candidate {
        how: msg!("paste-cases-counted").then((layout.how)()),
        cases,
    });
    counted
        .into_iter()
        .chain(cases(lines).map(|cases| Candidate {
            how: (layout.how)(),
            cases,
        }))
        .collect()
}
