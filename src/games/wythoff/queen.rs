//! Wythoff's game in the words of the chessboard. The first number is the queen's column and the
//! second her row, so the positions with one difference, on one side, make a diagonal.

use num_bigint::BigUint;
use num_traits::Zero;

use super::Wythoff;
use super::explain::explain_misere_exceptions;
use crate::rules::explanation::{Explanation, Reason};
use crate::rules::Convention;
use crate::text::{Msg, msg};

impl Wythoff {
    /// "(4, 7)"
    fn square_name(&self) -> Msg {
        let [x, y] = &self.heaps;
        Msg::Raw(format!("({x}, {y})"))
    }

    pub(super) fn queen_move_in_words(&self, option: &Self) -> Msg {
        let square = option.square_name();
        let leftwards = self.taken(option, 0);
        let downwards = self.taken(option, 1);
        if downwards.is_zero() {
            msg!("queen-left", n = leftwards, square)
        } else if leftwards.is_zero() {
            msg!("queen-down", n = downwards, square)
        } else {
            msg!("queen-diagonally", n = leftwards, square)
        }
    }

    /// Why the queen's square has its outcome, and where each winning move leads. She must have a
    /// move.
    pub(super) fn queens_explanation(&self, convention: Convention) -> Explanation {
        let mut steps = Vec::new();
        if convention.is_misere() {
            steps.push(explain_misere_exceptions());
        }
        let gist = self.queens_gist(convention);
        if convention.is_misere() && self.is_fickle() {
            steps.push(self.reason_on_both_heaps(gist.clone()));
        } else {
            steps.extend(self.explain_diagonal(convention));
        }
        if self.is_p_position(convention) {
            steps.push(self.reason_on_both_heaps(msg!("queen-no-way")));
        }
        for option in self.winning_options(convention) {
            steps.push(self.explain_queens_move(&option));
        }
        Explanation {
            gist,
            idea: msg!("idea-queen"),
            steps,
        }
    }

    /// The one P-position on the queen's diagonal.
    fn losing_square(&self, convention: Convention) -> Self {
        let low = self.losing_smaller_heap(convention);
        let shifted = |coordinate: &BigUint| coordinate - self.smaller() + &low;
        Self::new(shifted(&self.heaps[0]), shifted(&self.heaps[1]))
    }

    fn queens_gist(&self, convention: Convention) -> Msg {
        let square = self.square_name();
        let is_exception = convention.is_misere() && self.is_fickle();
        let loses = self.is_p_position(convention);
        if is_exception && loses {
            msg!("queen-special-p", square)
        } else if is_exception {
            msg!("queen-special-n", square)
        } else if loses {
            let d = self.difference();
            msg!("gist-queen-p", square, d, small = self.smaller())
        } else {
            let losing = self.losing_square(convention).square_name();
            msg!("gist-queen-n", square, losing)
        }
    }

    /// Names her diagonal and its losing square, and says whether she stands there.
    fn explain_diagonal(&self, convention: Convention) -> [Reason; 3] {
        let d = self.difference();
        let diagonal = msg!(
            "queen-diagonal",
            square = self.square_name(),
            large = self.larger(),
            small = self.smaller(),
            d
        );
        let losing = self.losing_square(convention);
        let square = losing.square_name();
        let where_it_loses = if self.losing_pair_is_exceptional(convention) {
            msg!("queen-losing-square-misere", square)
        } else {
            msg!("queen-losing-square", square, d, low = losing.smaller())
        };
        let comparison = if self.is_p_position(convention) {
            msg!("queen-match")
        } else {
            msg!("queen-mismatch")
        };
        [
            self.reason_on_both_heaps(diagonal),
            losing.reason_on_both_heaps(where_it_loses),
            self.reason_on_both_heaps(comparison),
        ]
    }

    fn explain_queens_move(&self, option: &Self) -> Reason {
        let square = option.square_name();
        let text = if option.heaps[0] == self.heaps[0] {
            msg!("queen-by-column", square)
        } else if option.heaps[1] == self.heaps[1] {
            msg!("queen-by-row", square)
        } else {
            msg!("queen-by-diagonal", square)
        };
        Reason::at(text, self.spots_of_move(option))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::analyse;
    use crate::games::parse;
    use crate::math::Player;
    use crate::rules::{Part, Position, View};
    use crate::text::Lang;
    use crate::work::{Budget, Limits};

    /// The rule, the explanation, and each move in words.
    fn all_words(position: &Position, lang: Lang) -> Vec<String> {
        let budget = Budget::new(Limits::default());
        let explanation = analyse(position, &budget).explanation;
        let lines = explanation.lines(lang);
        let mut messages = vec![position.rule(), explanation.gist, explanation.idea];
        for play in position.first_moves(Player::Left, 100, &budget).unwrap() {
            messages.push(position.narrate(&play));
            messages.push(position.after(&play).rule());
        }
        let mut words: Vec<_> = messages.iter().map(|text| text.say(lang)).collect();
        words.extend(lines.into_iter().map(|line| line.text));
        words
    }

    fn speaks_of_queen(text: &str, view: Option<View>) -> bool {
        let position = parse(text).unwrap().viewed(view);
        position.parts[0].rule().say(Lang::En).contains("queen")
    }

    #[test]
    fn the_queen_is_never_heaps_and_heaps_are_never_a_queen() {
        for convention in Convention::BOTH {
            for place in 0..64u8 {
                let part = Part::new(Wythoff::new(place / 8, place % 8));
                let heaps = Position::normal(vec![part]).under(convention);
                let queen = heaps.viewed(None);
                assert_eq!(queen, heaps);
                for (lang, heap_word, queen_word) in
                    [(Lang::En, "heap", "queen"), (Lang::Zh, "堆", "皇后")]
                {
                    for text in all_words(&queen, lang) {
                        assert!(!text.contains(heap_word), "{text}");
                    }
                    for text in all_words(&heaps, lang) {
                        assert!(!text.contains(queen_word), "{text}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_words_follow_the_picture_that_is_drawn() {
        assert!(speaks_of_queen("wythoff 9 7", None));
        assert!(!speaks_of_queen("wythoff 9 7", Some(View::Heaps)));
        assert!(!speaks_of_queen("wythoff 90 7", Some(View::Board)));
        assert!(!speaks_of_queen("wythoff 9 7 + nim 2", None));
        assert!(speaks_of_queen("wythoff 9 7 + nim 2", Some(View::Board)));
    }

    #[test]
    fn a_move_gives_its_direction_its_length_and_its_square() {
        let queen = Wythoff::new(7u8, 7u8);
        for (x, y, expected) in [
            (4u8, 7u8, "move the queen 3 squares left, to (4, 7)"),
            (7, 6, "move the queen 1 square down, to (7, 6)"),
            (5, 5, "move the queen 2 squares diagonally, to (5, 5)"),
        ] {
            let words = queen.queen_move_in_words(&Wythoff::new(x, y));
            assert_eq!(words.say(Lang::En), expected);
        }
    }

    #[test]
    fn the_square_named_is_on_her_diagonal_and_loses() {
        for convention in Convention::BOTH {
            for place in 0..144u8 {
                let queen = Wythoff::new(place / 12, place % 12);
                let losing = queen.losing_square(convention);
                assert!(losing.is_p_position(convention), "{queen:?}");
                let [x, y] = &queen.heaps;
                assert_eq!(x + &losing.heaps[1], y + &losing.heaps[0]);
            }
        }
    }
}
