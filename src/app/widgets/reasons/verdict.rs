//! The heading of an explanation: who wins, and what else is known of the position.

use egui::{Align, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, paint};
use crate::explain::{Analysis, CanonicalSummary};
use crate::figure::{Ink, pieces};
use crate::math::{Outcome, Player};
use crate::play::Ply;
use crate::text::{Msg, abridge, msg, tex};

const HEADLINE_HEIGHT: f32 = 40.0;
const BADGE_RADIUS: f32 = 16.0;
/// From the left edge to the centre of the badge.
const BADGE_INDENT: f32 = 17.0;
/// All the text stands to the right of the badge.
const TEXT_INDENT: f32 = 44.0;
/// In characters.
const LONGEST_VALUE: usize = 24;
/// A formula is set a little larger than its font size, so it is given this many times its width.
const FORMULA_ALLOWANCE: f32 = 1.15;
/// A value's name is left out if it is this high, which means that it has wrapped.
const HEIGHT_OF_WRAPPED_NAME: f32 = 30.0;

/// The verdict in large type, once the position has been analysed. `in_full` adds the count of
/// winning moves and the value.
pub fn verdict(ui: &mut Ui, cx: &mut Cx, ply: &Ply, in_full: bool) {
    let Some(analysis) = ply.analysis() else {
        return;
    };
    let Some(outcome) = analysis.known() else {
        Words::of(cx, &msg!("why-unknown"))
            .size(text::LARGE)
            .bold()
            .show(ui, cx);
        return;
    };
    show_headline(ui, cx, outcome);
    let mut facts = vec![msg!("class-name", letter = outcome.letter())];
    if in_full {
        facts.extend(count_of_winning_moves(analysis, ply.player));
        facts.extend(grundy_value(analysis));
    }
    show_facts(ui, cx, &facts);
    if in_full && let Some(canonical) = &analysis.canonical {
        show_canonical(ui, cx, canonical);
    }
}

fn show_headline(ui: &mut Ui, cx: &Cx, outcome: Outcome) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEADLINE_HEIGHT));
    let centre = rect.left_center() + vec2(BADGE_INDENT, 0.0);
    let badge = pieces::badge(centre, BADGE_RADIUS, outcome);
    paint::shapes(ui.painter(), cx, badge);

    let beside_badge = rect.with_min_x(rect.left() + TEXT_INDENT);
    let font = style::bold(text::LARGE);
    let (strong, _) = Ink::of_outcome(outcome);
    widgets::row(ui, beside_badge, "verdict", Align::Min, |ui| {
        widgets::label(ui, cx, &outcome.verdict(), font, strong);
    });
}

/// `None` if `player` has no winning move.
fn count_of_winning_moves(analysis: &Analysis, player: Player) -> Option<Msg> {
    match analysis.moves_for(player).count() {
        0 => None,
        count if analysis.complete => Some(msg!("winning-count", n = count)),
        count => Some(msg!("winning-at-least", n = count)),
    }
}

/// `None` also where there is a canonical value, which has a line of its own.
fn grundy_value(analysis: &Analysis) -> Option<Msg> {
    if analysis.canonical.is_some() {
        return None;
    }
    let value = abridge(&analysis.value_text()?, LONGEST_VALUE);
    Some(msg!("value-is", value))
}

fn show_facts(ui: &mut Ui, cx: &mut Cx, facts: &[Msg]) {
    let said: Vec<String> = facts.iter().map(|fact| cx.say(fact)).collect();
    // This takes back the usual gap, so that the facts stand close under the headline.
    ui.add_space(-gap::SMALL);
    ui.horizontal(|ui| {
        ui.add_space(TEXT_INDENT);
        Words::plain(said.join("  ·  ")).aside().show(ui, cx);
    });
}

/// The value as a formula that shrinks to fit, and its name if there is room beside it.
fn show_canonical(ui: &mut Ui, cx: &mut Cx, canonical: &CanonicalSummary) {
    let source = format!("G = {}", canonical.tex);
    let room = ui.available_width() - TEXT_INDENT;
    let width_in_ems = tex::typeset_inline(&source).map_or(1.0, |formula| formula.width);
    let font_size = (room / width_in_ems / FORMULA_ALLOWANCE).min(text::LARGE);
    ui.horizontal(|ui| {
        ui.add_space(TEXT_INDENT);
        Words::formula(&source).size(font_size).show(ui, cx);
        let words = Words::of(cx, &canonical.name).aside();
        let name = words.lay_out(ui, cx, ui.available_width());
        if name.size.y < HEIGHT_OF_WRAPPED_NAME {
            let (_, rect) = ui.allocate_space(name.size);
            name.show(ui, cx, rect.min);
        }
    });
}
