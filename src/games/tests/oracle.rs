//! A deliberately plain minimax, which knows the options and nothing else, as the judge of the
//! solver. Both sides share the move generators, so the published values in `known` guard those.

use std::collections::{HashMap, HashSet};

use super::*;

/// Remembers the positions that it has searched.
#[derive(Default)]
pub struct Oracle {
    wins: HashMap<(Position, Player), bool>,
    grundy_values: HashMap<Position, u64>,
}

impl Oracle {
    /// Checks everything that the solver says about `position`.
    pub fn check(&mut self, position: &Position) {
        let scripts = Scripts::carried(position.scripts());
        let read_back = parse_with(&position.to_string(), &scripts);
        assert_eq!(read_back.as_ref(), Ok(position));

        let analysis = analyse(position, &budget());
        self.check_outcome(position, &analysis);
        self.check_value(position, &analysis);
        for player in Player::BOTH {
            self.check_winning_moves(position, &analysis, player);
        }
        check_explanation(position, &analysis);
    }

    fn check_outcome(&mut self, position: &Position, analysis: &Analysis) {
        let left_wins = self.wins(position, Player::Left);
        let right_wins = self.wins(position, Player::Right);
        let expected = Outcome::partizan(left_wins, right_wins);
        assert_eq!(analysis.outcome, Ok(expected), "{position}");
    }

    fn check_value(&mut self, position: &Position, analysis: &Analysis) {
        if position.is_misere() {
            assert_eq!(analysis.value_text(), None, "{position}");
        } else if position.is_impartial() {
            let expected = self.grundy(position).into();
            assert_eq!(analysis.grundy, Some(expected), "{position}");
        } else {
            check_canonical_form(position, &analysis.value_text().unwrap());
        }
    }

    fn check_winning_moves(&mut self, position: &Position, analysis: &Analysis, player: Player) {
        assert!(analysis.complete, "{position}");
        let mut expected: Vec<_> = options(position, player)
            .iter()
            .filter(|option| !self.wins(option, player.opponent()))
            .map(Position::to_string)
            .collect();
        let mut found: Vec<_> = analysis
            .moves_for(player)
            .map(|play| position.after(play).to_string())
            .collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{position}, {player:?}");
    }

    fn wins(&mut self, position: &Position, player: Player) -> bool {
        if let Some(&wins) = self.wins.get(&(position.clone(), player)) {
            return wins;
        }
        let options = options(position, player);
        // The end rule is stated afresh here, so that the program's own is put to the test.
        let wins = if options.is_empty() {
            position.is_misere()
        } else {
            options
                .iter()
                .any(|option| !self.wins(option, player.opponent()))
        };
        self.wins.insert((position.clone(), player), wins);
        wins
    }

    fn grundy(&mut self, position: &Position) -> u64 {
        if let Some(&value) = self.grundy_values.get(position) {
            return value;
        }
        let reached: HashSet<_> = options(position, Player::Left)
            .iter()
            .map(|option| self.grundy(option))
            .collect();
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        self.grundy_values.insert(position.clone(), value);
        value
    }
}

pub fn options(position: &Position, player: Player) -> Vec<Position> {
    moves(position, player)
        .iter()
        .map(|play| position.after(play))
        .collect()
}

/// The canonical form from the whole game tree, with no use of sums.
fn canonical(
    position: &Position,
    values: &mut CanonicalStore,
    known: &mut HashMap<Position, Canonical>,
) -> Canonical {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let sides = Player::BOTH.map(|player| {
        options(position, player)
            .iter()
            .map(|option| canonical(option, values, known))
            .collect()
    });
    let value = values.of_options(sides).unwrap();
    known.insert(position.clone(), value);
    value
}

fn check_canonical_form(position: &Position, claimed: &str) {
    let budget = budget();
    let mut values = CanonicalStore::new(&budget);
    let value = canonical(position, &mut values, &mut HashMap::new());
    let expected = values.notation(value, usize::MAX).unwrap().unwrap();
    assert_eq!(claimed, expected, "{position}");
    assert_eq!(canonical_text(claimed), Ok(expected), "{position}");

    let as_game = parse(&format!("game {claimed}")).unwrap();
    for equal in [&as_game, position] {
        let difference = position.minus(equal).unwrap();
        let outcome = Solver::new(&budget).outcome(&difference);
        assert_eq!(outcome, Ok(Outcome::P), "{position}");
    }
}

/// Every line has words in both languages, and points only at places that the board has.
fn check_explanation(position: &Position, analysis: &Analysis) {
    let explanation = &analysis.explanation;
    assert!(!explanation.steps.is_empty(), "{position}");
    let steps = || {
        explanation
            .steps
            .iter()
            .flat_map(|step| step.details.iter().chain([step]))
    };

    let texts = steps().map(|step| &step.text);
    for text in texts.chain([&explanation.gist, &explanation.idea]) {
        assert!(!text.say(Lang::En).is_empty(), "{position}");
        assert!(!text.say(Lang::Zh).is_ascii(), "{position}: {text:?}");
    }

    let figures = views(position, analysis, Player::Left);
    for &mark in steps().flat_map(|step| &step.marks) {
        let is_drawn = figures
            .iter()
            .any(|figure| !figure.areas_for(mark).is_empty());
        // A square far off the board is simply not lit.
        let is_far_off = matches!(mark.spot, Spot::Cell(x, y) if x.max(y) > 5);
        assert!(is_drawn || is_far_off, "{position}: {mark:?}");
    }
}
