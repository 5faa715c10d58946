//! Boards of one row or one column, which may be longer than others.

use super::*;
use crate::rules::Convention;

/// The value of a position, which must also read back as itself.
fn value(text: &str) -> String {
    let (position, analysis) = solved(text);
    assert_eq!(parse(&position.to_string()), Ok(position));
    analysis.value_text().unwrap()
}

#[test]
fn a_strip_of_cram_is_dawsons_kayles() {
    for length in [32, 33, 40, 64, 65, 133, 1024] {
        let expected = value(&format!("octal(0.07) {length}"));
        assert_eq!(value(&format!("cram 1x{length}")), expected);
        assert_eq!(value(&format!("cram {length}x1")), expected);
    }
    let two_strips = format!("cram {}#{}", ".".repeat(40), ".".repeat(70));
    assert_eq!(value(&two_strips), value("octal(0.07) 40 70"));
}

#[test]
fn long_rows_of_other_games_have_their_values() {
    for (text, expected) in [
        ("domineering 1x1024", "-512"),
        ("domineering 41x1", "20"),
        ("chomp 1x1000", "*999"),
        ("chomp 40x1", "*39"),
    ] {
        assert_eq!(value(text), expected, "{text}");
    }
    assert_eq!(value(&format!("clobber {}", "BBR.".repeat(200))), "^200");
}

#[test]
fn play_across_the_words_of_a_long_row_agrees_with_oracle() {
    let mut oracle = Oracle::default();
    for (game, blank, middle) in [
        ("cram", "#", "....#....."),
        ("domineering", "#", ".....#..."),
        ("clobber", ".", "BRBBR.RB"),
    ] {
        for margin in [26, 29, 61] {
            let text = format!("{game} {}{middle}{blank}", blank.repeat(margin));
            let position = parse(&text).unwrap();
            oracle.check(&position);
            oracle.check(&position.under(Convention::Misere));
        }
    }
}
