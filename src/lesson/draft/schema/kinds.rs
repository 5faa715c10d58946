//! The form of each kind of step. Those that prove are in `proving`.

use std::sync::LazyLock;

use super::choices::{
    asked_numbers, charts, graph_labels, label_methods, move_forms, starters, table_tabs,
};
use super::common::{
    board, board_or_card, closing_of_exhibit, closing_of_task, opening, positions, side, why,
};
use super::{Field, Presence, Shape, StepForm, list, map, one_of, proving, rare, required, usual};
use crate::files::ron_tree::RonValue;
use crate::text::{Msg, msg};

/// In the order of the menu.
pub fn step_forms() -> &'static [StepForm] {
    static FORMS: LazyLock<Vec<StepForm>> = LazyLock::new(all_forms);
    &FORMS
}

fn all_forms() -> Vec<StepForm> {
    vec![
        read(),
        predict(),
        one_move(),
        play(),
        choice(),
        number(),
        sort_positions(),
        sort(),
        label(),
        plot(),
        table(),
        graph(),
        proving::guess(),
        proving::point(),
        proving::defend(),
        proving::proof(),
        code(),
    ]
}

/// `None` for a kind that does not exist.
pub fn form_of(step: &RonValue) -> Option<&'static StepForm> {
    let mut named = step_forms().iter().filter(|form| form.name == step.name());
    // The two forms of `Sort` are told apart by a field.
    if step.field("positions").is_some() {
        named.next()
    } else {
        named.next_back()
    }
}

/// The kind with which a step in `again` starts.
pub fn stand_in() -> StepForm {
    one_move()
}

impl StepForm {
    /// A kind that asks something. `own` are the fields between those that all kinds have.
    pub(super) fn task(name: &'static str, label: Msg, prompt: Msg, own: Vec<Field>) -> Self {
        Self::of(name, label, prompt, [own, closing_of_task("[]")])
    }

    /// A kind whose answer is worth seeing with the verdict on the board.
    fn task_with_verdict(name: &'static str, label: Msg, prompt: Msg, own: Vec<Field>) -> Self {
        Self::of(name, label, prompt, [own, closing_of_task("[Verdict]")])
    }

    fn exhibit(name: &'static str, label: Msg, prompt: Msg, own: Vec<Field>) -> Self {
        Self::of(name, label, prompt, [own, closing_of_exhibit()])
    }

    fn of(name: &'static str, label: Msg, prompt: Msg, later: [Vec<Field>; 2]) -> Self {
        let fields = [opening(), later.concat()].concat();
        Self {
            name,
            label,
            prompt,
            starts_with_board: fields.iter().any(|field| field.name == "position"),
            fields,
        }
    }
}

fn read() -> StepForm {
    let mut own = board_or_card();
    // What is shown is all that such a step does.
    for field in own.iter_mut().filter(|field| field.name == "show") {
        field.presence = Presence::Usual;
    }
    StepForm::exhibit(
        "Read",
        msg!("form-kind-read"),
        msg!("form-prompt-read"),
        own,
    )
}

fn predict() -> StepForm {
    StepForm::task_with_verdict(
        "Predict",
        msg!("form-kind-predict"),
        msg!("form-prompt-predict"),
        board(),
    )
}

fn demo() -> Field {
    rare("demo", msg!("form-demo"), Shape::Flag)
}

fn one_move() -> StepForm {
    let own = [board(), vec![side(), demo()]].concat();
    StepForm::task_with_verdict("Move", msg!("question-move"), msg!("form-prompt-move"), own)
}

fn play() -> StepForm {
    let first = usual("first", msg!("form-first"), one_of(starters));
    let own = [board(), vec![first, side(), demo()]].concat();
    StepForm::task(
        "Play",
        msg!("form-kind-play"),
        msg!("form-prompt-play"),
        own,
    )
}

fn choice() -> StepForm {
    let option = Shape::Record(vec![
        required("text", msg!("form-text"), Shape::Text),
        usual("right", msg!("form-right"), Shape::Flag),
        why(),
    ]);
    let own = vec![
        required(
            "options",
            msg!("form-options"),
            list(msg!("form-option"), 2, option),
        ),
        rare("ordered", msg!("form-ordered"), Shape::Flag),
    ];
    StepForm::task(
        "Choice",
        msg!("form-kind-choice"),
        msg!("form-prompt-choice"),
        [own, board_or_card()].concat(),
    )
}

fn number() -> StepForm {
    let ask = required("ask", msg!("form-ask"), one_of(asked_numbers));
    StepForm::task(
        "Number",
        msg!("form-kind-number"),
        msg!("form-prompt-number"),
        [vec![ask], board_or_card()].concat(),
    )
}

fn sort_positions() -> StepForm {
    let own = vec![required("positions", msg!("form-positions"), positions(2))];
    StepForm::task(
        "Sort",
        msg!("form-kind-sort-positions"),
        msg!("form-prompt-sort-positions"),
        own,
    )
}

fn sort() -> StepForm {
    let kind = Shape::Record(vec![
        required("text", msg!("form-text"), Shape::Heading),
        rare("id", msg!("form-id"), Shape::Id),
    ]);
    let item = Shape::Record(vec![
        required("text", msg!("form-text"), Shape::Text),
        required("kinds", msg!("form-belongs"), Shape::IdsFrom("kinds")),
        why(),
    ]);
    let own = vec![
        required(
            "kinds",
            msg!("form-groups"),
            list(msg!("form-group"), 2, kind),
        ),
        required(
            "items",
            msg!("form-statements"),
            list(msg!("form-statement"), 1, item),
        ),
    ];
    StepForm::task(
        "Sort",
        msg!("form-kind-sort"),
        msg!("form-prompt-sort"),
        own,
    )
}

pub(super) fn game() -> Field {
    required("game", msg!("form-game"), Shape::Family)
}

fn label() -> StepForm {
    let own = vec![
        game(),
        required("to", msg!("form-to"), Shape::Number).starting_as("7"),
        usual("with", msg!("form-with"), one_of(label_methods)),
        usual("given", msg!("form-given"), Shape::Number),
    ];
    StepForm::task(
        "Label",
        msg!("form-kind-label"),
        msg!("form-prompt-label"),
        own,
    )
}

fn plot() -> StepForm {
    let games = list(msg!("form-a-game"), 1, Shape::Family);
    let own = vec![
        required("games", msg!("form-games"), games),
        required("to", msg!("form-to"), Shape::Number).starting_as("20"),
        usual("chart", msg!("form-chart"), one_of(charts)),
        rare("slice", msg!("form-slice"), Shape::Number),
    ];
    StepForm::exhibit("Plot", msg!("plot"), msg!("form-prompt-plot"), own)
}

fn table() -> StepForm {
    let own = vec![
        game(),
        usual("from", msg!("form-from"), Shape::Number),
        required("to", msg!("form-to"), Shape::Number).starting_as("12"),
        usual("tab", msg!("form-chart"), one_of(table_tabs)),
        usual("binary", msg!("form-in-binary"), Shape::Flag),
        usual("beside_misere", msg!("form-beside-misere"), Shape::Flag),
        usual("pattern", msg!("form-offers-pattern"), Shape::Flag),
        rare("row_width", msg!("form-row-width"), Shape::Number),
        rare(
            "starts",
            msg!("form-starts"),
            list(msg!("form-a-number"), 0, Shape::Number),
        ),
        rare(
            "ends",
            msg!("form-ends"),
            list(msg!("form-a-number"), 0, Shape::Number),
        ),
    ];
    StepForm::exhibit("Table", msg!("table"), msg!("form-prompt-plot"), own)
}

fn graph() -> StepForm {
    let mut own = board();
    own.extend([
        usual("with", msg!("form-graph-labels"), one_of(graph_labels)),
        usual("given", msg!("form-graph-given"), Shape::Number),
    ]);
    StepForm::exhibit(
        "Graph",
        msg!("game-graph-view"),
        msg!("form-prompt-graph"),
        own,
    )
}

fn code() -> StepForm {
    let problem = Shape::Record(vec![
        required("name", msg!("form-name"), Shape::Heading),
        usual("task", msg!("form-task"), Shape::Text),
    ]);
    let numbers = list(msg!("form-a-number"), 1, Shape::Number);
    let examples = map(
        required("", msg!("form-position"), Shape::Position),
        required("", msg!("form-arguments"), Shape::Name),
    );
    let own = vec![
        required("cpp", Msg::Raw("C++".into()), Shape::Program),
        required("python", Msg::Raw("Python".into()), Shape::Program),
        usual(
            "problems",
            msg!("form-problems"),
            list(msg!("form-problem"), 0, problem),
        ),
        rare("solves", msg!("form-solves"), Shape::Name),
        rare("ascending", msg!("form-ascending"), Shape::Flag),
        rare(
            "large",
            msg!("form-large"),
            list(msg!("form-input"), 0, numbers),
        ),
        rare("examples", msg!("form-examples"), examples),
        rare("prints", msg!("form-prints"), one_of(move_forms)),
    ];
    StepForm::exhibit(
        "Code",
        msg!("form-kind-code"),
        msg!("form-prompt-code"),
        own,
    )
}
