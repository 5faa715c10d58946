//! What a family's numbers are called on the axes of a plot.
//!
//! A blank can stand anywhere in the notation, as in `bash(_) 10` or `nim 5 + cram 2x_`. So each
//! number is raised by one, and named after whatever that changes in the position.

use super::Family;
use crate::rules::Part;
use crate::text::{Msg, msg};

/// The name of each of the family's numbers. They are plain if the game's words would not tell them
/// apart, as where it keeps its numbers in order.
pub(super) fn names_of_numbers(family: &Family) -> Vec<Msg> {
    let plain = |index: usize| plain_name(index, family.arity);
    let names: Vec<Msg> = (0..family.arity)
        .map(|index| name_in_the_game(family, index).unwrap_or_else(|| plain(index)))
        .collect();
    if names.windows(2).any(|pair| pair[0] == pair[1]) {
        return (0..family.arity).map(plain).collect();
    }
    names
}

/// The first of `names`, and the second. A plot has two axes, whatever it is given.
pub(super) fn first_two(names: Vec<Msg>) -> [Msg; 2] {
    let mut names = names.into_iter();
    [0, 1].map(|index| names.next().unwrap_or_else(|| plain_name(index, 2)))
}

/// For the number at `index` among `count`, of which nothing more is known.
pub(super) fn plain_name(index: usize, count: usize) -> Msg {
    match index {
        0 if count == 1 => msg!("axis-number"),
        0 => msg!("axis-first"),
        1 => msg!("axis-second"),
        _ => msg!("axis-nth", n = index + 1),
    }
}

fn name_in_the_game(family: &Family, index: usize) -> Option<Msg> {
    let sample = &family.sample;
    if family.is_resized() && !sample.parts.first()?.is_numbered() {
        return Some(size_name(index, family.arity));
    }
    let mut numbers = vec![1; family.arity];
    *numbers.get_mut(index)? = 2;
    let raised = family.member(&numbers).ok()?;
    let mut pairs = sample.parts.iter().zip(&raised.parts).enumerate();
    let (place, (before, after)) = pairs.find(|(_, (before, after))| before != after)?;

    if !before.has_rule_of(after) {
        let constant = family
            .names
            .constant_at(index)
            .map(|name| Msg::Raw(name.to_owned()));
        return Some(constant.unwrap_or_else(|| msg!("axis-parameter")));
    }
    let is_one_of_several_heaps =
        sample.parts.len() > 1 && sample.is_one_game() && before.is_heap();
    let name = if is_one_of_several_heaps {
        sample.name_of(place)
    } else if before.is_numbered() {
        sample.about(place, name_of_changed_number(before, after)?)
    } else {
        sample.about(place, name_of_changed_side(before, after)?)
    };
    // A script's letter must stay as a guess writes it.
    Some(match name {
        Msg::Raw(_) => name,
        words => words.capital(),
    })
}

/// The sizes of a part without numbers are those of a rectangle, or the place of a coin.
fn size_name(index: usize, count: usize) -> Msg {
    match index {
        0 if count == 1 => msg!("axis-coin"),
        0 => msg!("axis-rows"),
        _ => msg!("axis-columns"),
    }
}

fn name_of_changed_number(before: &Part, after: &Part) -> Option<Msg> {
    let numbers = before.numbers();
    let raised = after.numbers();
    let index = numbers.iter().zip(&raised).position(|(a, b)| a != b)?;
    let own_name = before.abilities().numbered?.number_name(index);
    Some(match own_name {
        Some(name) => name,
        None if before.is_heap() => msg!("axis-stones"),
        None => plain_name(index, numbers.len()),
    })
}

/// For two boards that are written as rectangles, such as `2x3` and `2x4`.
fn name_of_changed_side(before: &Part, after: &Part) -> Option<Msg> {
    let rows = |part: &Part| part.body().split_once('x')?.0.parse::<u32>().ok();
    let has_same_rows = rows(before)? == rows(after)?;
    Some(size_name(usize::from(has_same_rows), 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{EXAMPLES, REGISTRY, Scripts, parse};
    use crate::rules::View;
    use crate::text::Lang;

    fn said(names: &[Msg]) -> Vec<String> {
        names.iter().map(|name| name.say(Lang::En)).collect()
    }

    fn family(text: &str) -> Family {
        let examples = EXAMPLES.map(|(name, source)| (name.to_owned(), source.to_owned()));
        let scripts = Scripts::carried(examples.into_iter().collect());
        Family::read(text, &scripts).unwrap()
    }

    #[test]
    fn axes_are_named_in_the_words_of_the_game() {
        for (text, expected) in [
            ("nim", "Stones in the heap"),
            ("nim _ _", "Heap 1; Heap 2"),
            ("nim 5 _", "Heap 2"),
            ("wythoff", "Heap 1; Heap 2"),
            ("kayles", "Pins in the row"),
            ("grundy", "Stones in the heap"),
            ("divisor", "Number"),
            ("staircase _ _", "Stair 1; Stair 2"),
            ("nimble", "Square of the coin"),
            ("nimble _ _", "First number; Second number"),
            ("cram", "Rows; Columns"),
            ("cram 2x", "Columns"),
            ("ruler", "Place of the only head"),
            ("bash(_) _", "Number in the rule; Stones in the heap"),
            ("nim 5 + kayles", "Part 2: Pins in the row"),
            ("rule(knight) _ _", "a; b"),
        ] {
            assert_eq!(said(&family(text).axis_names()).join("; "), expected);
        }
    }

    #[test]
    fn every_game_tells_its_axes_apart() {
        for game in REGISTRY.iter().filter(|game| game.sizes.is_some()) {
            let family = family(&game.example().unwrap().parts[0].head());
            let mut names = said(&family.axis_names());
            names.dedup();
            assert_eq!(names.len(), family.arity, "{}", game.id);
        }
    }

    #[test]
    fn a_table_gives_the_letter_of_a_guess_too() {
        let titles = |text| said(&family(text).axis_names_with_variables());
        assert_eq!(titles("nim _ _"), ["Heap 1 (a)", "Heap 2 (b)"]);
        assert_eq!(titles("kayles"), ["Pins in the row (n)"]);
        assert_eq!(titles("rule(knight) _ _"), ["a", "b"]);
    }

    #[test]
    fn the_queen_has_a_column_and_a_row() {
        let around = |text: &str, view| Family::around(&parse(text).unwrap().viewed(view)).unwrap();
        let queen = around("wythoff 9 7", None);
        assert_eq!(said(&queen.axis_names()), ["Column", "Row"]);
        let heaps = around("wythoff 9 7", Some(View::Heaps));
        assert_ne!(queen, heaps);
        assert_eq!(around("wythoff 90 7", None), heaps);
    }
}
