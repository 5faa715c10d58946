//! The forms of the steps that prove, with the claims and the places that they speak of.

use super::choices::aids;
use super::common::{
    board, board_or_card, expect, figure, layout, positions, shown_aids, side, view, why,
};
use super::kinds::game;
use super::{
    Shape, StepForm, Variant, bare, holding, list, one_of, rare, required, some_of, usual,
};
use crate::text::msg;

pub(super) fn guess() -> StepForm {
    let part = Shape::Record(vec![
        required("of", msg!("form-quantity"), one_of(quantities)),
        required("is", msg!("form-test"), one_of(tests)),
    ]);
    let own = vec![
        game(),
        usual("to", msg!("form-clue-to"), Shape::Number).starting_as("8"),
        usual("card", msg!("form-clue-card"), Shape::Text),
        required(
            "answer",
            msg!("form-true-claim"),
            list(msg!("form-condition"), 1, part),
        ),
        usual("join", msg!("form-join"), one_of(joiners)),
        rare(
            "quantities",
            msg!("form-quantities"),
            list(msg!("form-a-quantity"), 0, one_of(quantities)),
        ),
        rare(
            "names",
            msg!("form-letters"),
            list(msg!("form-letter"), 0, Shape::Name),
        ),
        rare("from", msg!("form-tested-from"), Shape::Number),
        rare("up_to", msg!("form-tested-to"), Shape::Number),
    ];
    StepForm::task(
        "Guess",
        msg!("form-kind-guess"),
        msg!("form-prompt-guess"),
        own,
    )
}

fn joiners() -> Vec<Variant> {
    vec![bare("Or", msg!("form-or")), bare("And", msg!("form-and"))]
}

fn quantities() -> Vec<Variant> {
    let inner = || (msg!("form-quantity"), one_of(quantities));
    let number = || (msg!("form-number"), Shape::Number);
    vec![
        bare("First", msg!("form-first-number")),
        bare("Second", msg!("form-second-number")),
        bare("Third", msg!("form-third-number")),
        bare("Sum", msg!("form-sum")),
        bare("Difference", msg!("form-difference")),
        bare("Smallest", msg!("form-smallest")),
        bare("Largest", msg!("form-largest")),
        bare("Xor", msg!("form-xor")),
        bare("UnbalancedColumns", msg!("form-odd-column-count")),
        holding("Number", msg!("form-fixed-number"), [number()]),
        holding("Plus", msg!("form-plus"), [inner(), number()]),
        holding("Times", msg!("form-times"), [inner(), number()]),
        holding("Mod", msg!("form-mod"), [inner(), number()]),
        holding("Golden", msg!("form-golden"), [inner()]),
    ]
}

fn tests() -> Vec<Variant> {
    let other = || (msg!("form-other"), one_of(quantities));
    let remainder = (msg!("form-remainder"), Shape::Number);
    vec![
        bare("Even", msg!("form-even")),
        bare("Odd", msg!("form-odd")),
        holding("MultipleOf", msg!("form-multiple"), [other()]),
        holding("Remainder", msg!("form-leaves"), [remainder, other()]),
        holding("Equals", msg!("form-equal"), [other()]),
        holding("Below", msg!("form-below"), [other()]),
        holding("AtMost", msg!("form-at-most"), [other()]),
        holding("Above", msg!("form-above"), [other()]),
        bare("Square", msg!("form-square")),
        bare("PowerOfTwo", msg!("form-power")),
        bare("Prime", msg!("form-prime")),
        bare("Fibonacci", msg!("form-fibonacci")),
    ]
}

pub(super) fn point() -> StepForm {
    let remark = Shape::Record(vec![
        required("at", msg!("form-place"), one_of(places)),
        required("why", msg!("form-why"), Shape::Text),
    ]);
    let own = vec![
        required("among", msg!("form-among"), one_of(targets)),
        required("answer", msg!("form-wanted"), one_of(right_places)),
        usual("all", msg!("form-all"), Shape::Flag),
        usual(
            "remarks",
            msg!("form-remarks"),
            list(msg!("form-remark"), 0, remark),
        ),
        rare("options", msg!("form-offered"), positions(2)),
        side(),
    ];
    StepForm::task(
        "Point",
        msg!("form-kind-point"),
        msg!("form-prompt-point"),
        [board(), own].concat(),
    )
}

fn targets() -> Vec<Variant> {
    vec![
        bare("Heaps", msg!("form-heaps")),
        bare("Columns", msg!("form-columns")),
        bare("Cells", msg!("form-cells")),
        bare("Edges", msg!("form-edges")),
        bare("Vertices", msg!("form-vertices")),
        bare("Options", msg!("form-moves")),
    ]
}

fn right_places() -> Vec<Variant> {
    vec![
        bare("Winning", msg!("form-winning")),
        bare("Unbalanced", msg!("form-odd-columns")),
        bare("TopUnbalanced", msg!("form-top-odd-column")),
        bare("Dominated", msg!("form-dominated")),
        bare("Reversible", msg!("form-reversible")),
        holding(
            "Places",
            msg!("form-own-places"),
            [(msg!("form-places"), place_list(1))],
        ),
    ]
}

fn place_list(least: usize) -> Shape {
    list(msg!("form-a-place"), least, one_of(places))
}

fn places() -> Vec<Variant> {
    let number = |label| (label, Shape::Number);
    let which = || number(msg!("form-which"));
    let stones = [
        which(),
        number(msg!("form-first-stone")),
        number(msg!("form-last-stone")),
    ];
    let cell = [number(msg!("form-across")), number(msg!("form-down"))];
    vec![
        holding("Heap", msg!("form-heap"), [which()]),
        holding("Stones", msg!("form-stones"), stones),
        holding(
            "Column",
            msg!("form-column"),
            [number(msg!("form-place-value"))],
        ),
        holding("Cell", msg!("form-cell"), cell),
        holding("Edge", msg!("form-edge"), [which()]),
        holding("Vertex", msg!("form-vertex"), [which()]),
        holding(
            "In",
            msg!("form-in-part"),
            [which(), (msg!("form-place"), one_of(places))],
        ),
        holding("Option", msg!("form-move"), [which()]),
    ]
}

pub(super) fn defend() -> StepForm {
    let attack = Shape::Record(vec![
        required("from", msg!("form-attack-from"), Shape::Position),
        required("to", msg!("form-attack-to"), Shape::Position),
    ]);
    let bad_reason = Shape::Record(vec![
        required("text", msg!("form-text"), Shape::Text),
        required("why", msg!("form-flaw"), Shape::Text),
    ]);
    let case = Shape::Record(vec![
        required("text", msg!("form-sceptic"), Shape::Text),
        usual(
            "attacks",
            msg!("form-attacks"),
            list(msg!("form-attack"), 2, attack),
        ),
        usual("positions", msg!("form-to-win"), positions(2)),
        required("because", msg!("form-because"), Shape::Text),
        usual(
            "not_because",
            msg!("form-bad-reasons"),
            list(msg!("form-bad-reason"), 0, bad_reason),
        ),
    ]);
    let own = vec![
        required("claim", msg!("form-claim"), Shape::Text),
        required(
            "cases",
            msg!("form-cases"),
            list(msg!("form-case"), 1, case),
        ),
        view(),
        shown_aids(),
        side(),
    ];
    StepForm::task(
        "Defend",
        msg!("form-kind-defend"),
        msg!("form-prompt-defend"),
        own,
    )
}

pub(super) fn proof() -> StepForm {
    let card = Shape::Record(vec![
        required("text", msg!("form-text"), Shape::Text),
        usual("after", msg!("form-rests-on"), Shape::IdsFrom("cards")),
        usual("wrong", msg!("form-wrong"), Shape::Text),
        why(),
        usual("light", msg!("form-light"), place_list(0)),
        rare("position", msg!("form-position"), Shape::Position),
        rare(
            "show",
            msg!("form-show"),
            some_of(aids, Some(msg!("form-as-step"))),
        ),
        figure(),
        expect(),
        layout(),
        rare("id", msg!("form-id"), Shape::Id),
    ]);
    let cards = required(
        "cards",
        msg!("form-cards"),
        list(msg!("form-a-card"), 2, card),
    );
    StepForm::task(
        "Proof",
        msg!("form-kind-proof"),
        msg!("form-prompt-proof"),
        [board_or_card(), vec![cards]].concat(),
    )
}
