//! Wythoff's game in the words of the chessboard. The first number is the queen's column and the
//! second her row, so the positions with one difference, on one side, make a diagonal.

use num_traits::Zero;

use super::Wythoff;
use crate::text::{Lang, Msg, msg};

impl Wythoff {
    /// "(4, 7)", which names the queen's square and the two heaps alike.
    pub(super) fn pair_name(&self) -> Msg {
        let numbers = Msg::between(", ", &self.heaps);
        Msg::Raw(format!("({})", numbers.say(Lang::En)))
    }

    pub(super) fn queen_move_in_words(&self, option: &Self) -> Msg {
        let square = option.pair_name();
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::analyse;
    use crate::games::parse;
    use crate::math::Player;
    use crate::rules::{Convention, Part, Position, View};
    use crate::work::{Budget, Limits};

    /// The rule, the explanation, and each move in words.
    fn all_words(position: &Position, lang: Lang) -> Vec<String> {
        let budget = Budget::new(Limits::default());
        let explanation = analyse(position, &budget).explanation;
        let lines = explanation.lines(lang);
        let mut messages = vec![position.rule(), explanation.gist, explanation.hint];
        for play in position.first_moves(Player::Left, 100, &budget).unwrap() {
            messages.push(position.narrate(&play));
            messages.push(position.after(&play).rule());
        }
        let mut words: Vec<_> = messages.iter().map(|text| text.say(lang)).collect();
        words.extend(lines);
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
                let losing = queen.losing_pair(convention);
                assert!(losing.is_p_position(convention), "{queen:?}");
                let [x, y] = &queen.heaps;
                assert_eq!(x + &losing.heaps[1], y + &losing.heaps[0]);
            }
        }
    }
}
