//! The step for each thing that a screen can show.

use super::rules::CarriedRules;
use super::{StepOutline, list_in_ron, text_in_ron};
use crate::files::ron_reader::quote;
use crate::lesson::Attempt;
use crate::lesson::steps::choice::ChoiceOption;
use crate::lesson::steps::graph::GraphStep;
use crate::lesson::steps::table::TableStep;
use crate::lesson::steps::{
    KindState, choice, graph, number, one_move, plot, predict, read, table,
};
use crate::rules::{Chart, Position, View};
use crate::tables::{Family, MOST_VARIABLES, Survey};
use crate::text::{Msg, msg};

impl StepOutline {
    /// The board and its rule. It has no aids, and so gives nothing away.
    pub fn of_board(position: &Position, view: Option<View>) -> Self {
        let shown = CarriedRules::of(position).position.viewed(view);
        Self::new(read::FORMAT.name)
            .with_words(&shown.convention.mark(shown.title()), &shown.rule())
            .with_board(position, view)
    }

    pub fn of_thermograph(position: &Position, view: Option<View>) -> Self {
        Self::new(read::FORMAT.name)
            .with_words(&msg!("thermograph"), &msg!("exhibit-thermograph"))
            .with_board(position, view)
            .with("show", "[Thermograph]")
    }

    pub fn of_graph(position: &Position, view: Option<View>, labels: GraphStep) -> Self {
        Self::new(graph::FORMAT.name)
            .with_words(&msg!("game-graph-view"), &msg!("exhibit-graph"))
            .with_board(position, view)
            .with("with", format!("{:?}", labels.with))
            .with("given", labels.given)
    }

    /// `surveys` are of the family around a position, and differ only in their convention. `None`
    /// if there are none.
    pub fn of_plot(surveys: &[Survey]) -> Option<Self> {
        let first = surveys.first()?;
        let rules = CarriedRules::of(&first.family.sample);
        let sample = &rules.position;
        let games = surveys
            .iter()
            .map(|survey| quote(&rules.rewrite(&with_blanks(&survey.family))));
        let text = match first.chart {
            Chart::Outcomes => msg!("exhibit-plot-outcomes"),
            Chart::Pairs => msg!("exhibit-plot-pairs"),
            Chart::Values => msg!("exhibit-plot-values"),
            Chart::Ratio => msg!("exhibit-plot-ratio"),
        };
        let mut outline = Self::new(plot::FORMAT.name)
            .with_words(&sample.full_title(), &text)
            .with("games", list_in_ron(games))
            .with("chart", format!("{:?}", first.chart))
            .with("to", first.to);
        if first.family.arity == MOST_VARIABLES {
            outline = outline.with("slice", first.slice.min(first.to));
        }
        outline.scripts = sample.scripts();
        Some(outline)
    }

    pub fn of_table(shown: &TableStep) -> Self {
        let rules = CarriedRules::of(&shown.extent.family.sample);
        let sample = &rules.position;
        let ranges = &shown.extent.ranges;
        let starts: Vec<_> = ranges.iter().map(|range| *range.start()).collect();
        let ends: Vec<_> = ranges.iter().map(|range| *range.end()).collect();
        let from = starts.iter().copied().min().unwrap_or(0);
        let to = shown.extent.largest();
        let mut outline = Self::new(table::FORMAT.name)
            .with_words(&sample.full_title(), &msg!("exhibit-table", from, to))
            .with("game", quote(&rules.rewrite(shown.game.trim())))
            .with("from", from)
            .with("to", to)
            .with("tab", format!("{:?}", shown.look.tab));
        for (name, each, shared) in [("starts", starts, from), ("ends", ends, to)] {
            if each.iter().any(|&end| end != shared) {
                outline = outline.with(name, format!("{each:?}"));
            }
        }
        if !shown.extent.family.is_grid() {
            outline = outline.with("row_width", shown.look.row_width);
        }
        if shown.look.is_binary {
            outline = outline.with("binary", true);
        }
        if shown.with_twin {
            outline = outline.with("beside_misere", true);
        }
        outline.scripts = sample.scripts();
        outline
    }

    /// The same question as an exercise of practice, whose answer uncovers no theory.
    pub fn of_exercise(attempt: &Attempt) -> Result<Self, Msg> {
        let asking = |kind| Self::of_words_and_board(kind, attempt.step());
        let outline = match &attempt.state {
            KindState::Predict(_) => asking(predict::FORMAT.name),
            KindState::Move(_) => asking(one_move::FORMAT.name),
            KindState::Number(state) => {
                asking(number::FORMAT.name).with("ask", format!("{:?}", state.ask))
            }
            KindState::Choice(state) => {
                let options = list_in_ron(state.options.iter().map(option_in_ron));
                asking(choice::FORMAT.name)
                    .with("options", options)
                    .with("ordered", true)
            }
            _ => return Err(msg!("nothing-to-add")),
        };
        Ok(outline.with("afterwards", "[]"))
    }
}

/// Such as `misere nim _ _`, for a family whose numbers all follow its game's name.
fn with_blanks(family: &Family) -> String {
    let sample = &family.sample;
    let convention = if sample.is_misere() { "misere " } else { "" };
    let head = sample.parts.first().map(|part| part.head());
    let blanks = " _".repeat(family.arity);
    format!("{convention}{}{blanks}", head.unwrap_or_default())
}

fn option_in_ron(option: &ChoiceOption) -> String {
    let mut fields = vec![format!("text: {}", text_in_ron(&option.text))];
    if option.right {
        fields.push("right: true".to_owned());
    }
    if let Some(why) = &option.why {
        fields.push(format!("why: {}", text_in_ron(why)));
    }
    format!("({})", fields.join(", "))
}
