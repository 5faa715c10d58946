//! The judge of the solver and of its explanations, by a plain search. Both sides share the move
//! generators, so the published values in `known` guard those.

use super::plain::{PlainSearch, options};
use super::strategies::Contender;
use super::*;
use crate::explain::analyse_for;
use crate::rules::explanation::{Concept, Explanation};

/// Words that a reader can follow only after meeting the concept.
const TELLTALE_WORDS: [(Concept, &[&str]); 8] = [
    (Concept::Xor, &["XOR", "⊕", "Nim-sum"]),
    (Concept::GoldenRatio, &["φ", "golden"]),
    (Concept::Grundy, &["Grundy", "mex"]),
    (Concept::Zeckendorf, &["Zeckendorf"]),
    (Concept::Fusion, &["fusion", "colon principle"]),
    (Concept::Tameness, &["tame", "wild", "fickle"]),
    (Concept::CanonicalForm, &["dominate", "reversible"]),
    (
        Concept::Temperature,
        &["temperature", "hottest", "thermograph"],
    ),
];

/// Remembers what it has found.
#[derive(Default)]
pub struct Oracle {
    pub plain: PlainSearch,
    /// The positions from which a contender succeeds, with who is to move.
    pub trials_passed: HashSet<(Contender, Player, Position)>,
}

impl Oracle {
    /// Checks everything that the solver says about `position`.
    pub fn check(&mut self, position: &Position) {
        let scripts = Scripts::carried(position.scripts());
        let read_back = parse_with(&position.to_string(), &scripts);
        assert_eq!(read_back.as_ref(), Ok(position));

        let analysis = analyse(position, &budget());
        assert_eq!(
            analysis.outcome,
            Ok(self.plain.outcome(position)),
            "{position}"
        );
        self.check_value(position, &analysis);
        for player in Player::BOTH {
            self.check_winning_moves(position, &analysis, player);
        }
        self.check_explanation(position, &analysis.explanation);
        check_marks(position, &analysis);
    }

    /// Checks what is said to a reader who has met nothing but `known`.
    pub fn check_for_reader(&mut self, position: &Position, known: Concepts) {
        let explanation = analyse_for(position, known, &budget()).explanation;
        assert!(known.covers(explanation.concepts()), "{position}");
        self.check_explanation(position, &explanation);
    }

    fn check_value(&mut self, position: &Position, analysis: &Analysis) {
        if position.is_misere() || position.is_loopy() {
            assert_eq!(analysis.value_text(), None, "{position}");
        } else if position.is_impartial() {
            let expected = self.plain.mex_value(position).into();
            assert_eq!(analysis.grundy, Some(expected), "{position}");
        } else {
            self.check_canonical_form(position, &analysis.value_text().unwrap());
        }
    }

    fn check_canonical_form(&mut self, position: &Position, claimed: &str) {
        let value = self.plain.canonical(position);
        let expected = self
            .plain
            .store
            .notation(value, usize::MAX)
            .unwrap()
            .unwrap();
        assert_eq!(claimed, expected, "{position}");
        assert_eq!(canonical_text(claimed), Ok(expected), "{position}");

        let as_game = parse(&format!("game {claimed}")).unwrap();
        for equal in [&as_game, position] {
            let difference = position.minus(equal).unwrap();
            let outcome = Solver::new(&budget()).outcome(&difference);
            assert_eq!(outcome, Ok(Outcome::P), "{position}");
        }
    }

    fn check_winning_moves(&mut self, position: &Position, analysis: &Analysis, player: Player) {
        assert!(analysis.complete, "{position}");
        let mut expected: Vec<_> = options(position, player)
            .iter()
            .filter(|option| self.plain.is_won_by_leaving(option, player))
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

    fn check_explanation(&mut self, position: &Position, explanation: &Explanation) {
        let is_over = Player::BOTH
            .iter()
            .all(|&player| moves(position, player).is_empty());
        assert!(is_over || explanation.strategy().is_some(), "{position}");
        for reason in explanation.reasons() {
            self.check_claims(position, reason);
        }
        check_words(position, explanation);
    }
}

/// Every line has words in both languages, and owns up to the concepts that they name.
fn check_words(position: &Position, explanation: &Explanation) {
    let concepts = explanation.concepts();
    let texts = explanation.reasons().map(|reason| &reason.text);
    for text in texts.chain([&explanation.gist, &explanation.hint]) {
        let english = text.say(Lang::En);
        assert!(
            !english.is_empty() && !english.contains("{…}"),
            "{position}: {english}"
        );
        assert!(!text.say(Lang::Zh).is_ascii(), "{position}: {text:?}");
        for (concept, words) in TELLTALE_WORDS {
            let is_named = words.iter().any(|word| english.contains(word));
            assert!(
                !is_named || concepts.has(concept),
                "{position}: {concept:?} in {english}"
            );
        }
    }
}

/// Every line points only at places that the board has.
fn check_marks(position: &Position, analysis: &Analysis) {
    let figures = views(position, analysis, Player::Left);
    let on_the_board = analysis.explanation.reasons();
    for &mark in on_the_board.flat_map(|reason| &reason.marks) {
        let is_drawn = figures
            .iter()
            .any(|figure| !figure.areas_for(mark).is_empty());
        // A square far off the board is simply not lit.
        let is_far_off = matches!(mark.spot, Spot::Cell(x, y) if x.max(y) > 5);
        assert!(is_drawn || is_far_off, "{position}: {mark:?}");
    }
}
