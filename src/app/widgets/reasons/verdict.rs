//! The heading of an explanation: who wins, and what else is known of the position.

use egui::{Ui, vec2};

use super::ReasonList;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::explain::{Analysis, CanonicalSummary};
use crate::figure::{Ink, pieces};
use crate::math::{Outcome, Player};
use crate::play::{Match, Ply};
use crate::rules::explanation::{Concept, Explanation};
use crate::text::{Msg, abridge, msg, tex};

const HEADLINE_HEIGHT: f32 = 38.0;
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

/// How a verdict is put.
#[derive(Clone, Copy)]
pub struct VerdictStyle {
    /// Whether to add the count of winning moves and the value.
    pub in_full: bool,
    /// The side that the user plays against the computer, if they do.
    pub user: Option<Player>,
    /// While an explanation plays itself, its lines are the news, and this may scroll away.
    pub is_news: bool,
}

/// The verdict in large type, once the position has been analysed.
pub fn verdict(ui: &mut Ui, cx: &mut Cx, ply: &Ply, style: VerdictStyle) {
    let Some(analysis) = ply.analysis() else {
        return;
    };
    let Some(outcome) = analysis.known() else {
        let unknown = Words::of(cx, &msg!("why-unknown")).size(text::LARGE).bold();
        widgets::announced(ui, |ui| unknown.show(ui, cx));
        return;
    };
    let mut facts = Vec::new();
    let mut headline = outcome.verdict();
    if let Some(user) = style.user
        && !ply.is_over()
        && let Some(winner) = ply.winner_with_best_play()
    {
        facts.push(headline);
        headline = if winner == user {
            msg!("you-can-win")
        } else {
            msg!("computer-can-win")
        };
    }
    facts.push(msg!("class-name", letter = outcome.letter()));
    if style.in_full {
        facts.extend(count_of_winning_moves(analysis, ply.player));
        facts.extend(grundy_value(analysis));
    }

    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if style.is_news {
            widgets::announced(ui, |ui| show_headline(ui, cx, outcome, &headline));
        } else {
            ui.scope(|ui| show_headline(ui, cx, outcome, &headline));
        }
        show_facts(ui, cx, &facts);
        if style.in_full
            && ply.known.has(Concept::Value)
            && let Some(canonical) = &analysis.canonical
        {
            ui.add_space(gap::TINY);
            show_canonical(ui, cx, canonical);
        }
    });
}

/// The search for the position on the board, its verdict in full, or why it has none. Returns the
/// explanation of a verdict.
pub fn search_or_verdict<'a>(
    ui: &mut Ui,
    cx: &mut Cx,
    game: &'a Match,
    list: &ReasonList,
) -> Option<&'a Explanation> {
    if let Some(status) = game.status() {
        ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        return None;
    }
    let style = VerdictStyle {
        in_full: true,
        user: None,
        is_news: !list.is_playing(),
    };
    verdict(ui, cx, game.now(), style);
    let analysis = game.now().analysis()?;
    if let Err(halt) = &analysis.outcome {
        Words::of(cx, &halt.cause()).show(ui, cx);
        return None;
    }
    Some(&analysis.explanation)
}

fn show_headline(ui: &mut Ui, cx: &mut Cx, outcome: Outcome, headline: &Msg) {
    let (strong, _) = Ink::of_outcome(outcome);
    let words = Words::of(cx, headline)
        .size(text::HEADING)
        .bold()
        .ink(strong);
    let room = vec2(ui.available_width() - TEXT_INDENT, HEADLINE_HEIGHT);
    let page = words.fit(ui, cx, room);
    layout::row(ui, page.size.y.max(HEADLINE_HEIGHT), |ui| {
        let centre = ui.max_rect().left_center() + vec2(BADGE_INDENT, 0.0);
        let badge = pieces::badge(centre, BADGE_RADIUS, outcome);
        paint::shapes(ui.painter(), cx, badge);
        ui.add_space(TEXT_INDENT);
        page.place(ui, cx);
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

/// `None` unless the explanation speaks of Grundy values, since a simpler one has no use for it.
fn grundy_value(analysis: &Analysis) -> Option<Msg> {
    if !analysis.explanation.concepts().has(Concept::Grundy) {
        return None;
    }
    let value = abridge(&analysis.grundy.as_ref()?.to_string(), LONGEST_VALUE);
    Some(msg!("fact-grundy", value))
}

/// A line breaks between two facts, and not within one.
fn show_facts(ui: &mut Ui, cx: &mut Cx, facts: &[Msg]) {
    const SEPARATOR: &str = "  ·  ";
    let room = ui.available_width() - TEXT_INDENT;
    let mut lines: Vec<String> = Vec::new();
    for fact in facts.iter().map(|fact| cx.say(fact)) {
        let longer = lines.last().map(|line| format!("{line}{SEPARATOR}{fact}"));
        let fits = |line: &String| {
            paint::width(ui.painter(), line, style::regular(text::SMALL)) < room - gap::SMALL
        };
        if let Some(longer) = longer.filter(fits) {
            lines.pop();
            lines.push(longer);
        } else {
            lines.push(fact);
        }
    }
    for line in lines {
        let page = Words::plain(line).aside().lay_out(ui, cx, room);
        layout::row(ui, page.size.y, |ui| {
            ui.add_space(TEXT_INDENT);
            page.place(ui, cx);
        });
    }
}

/// The value as a formula that shrinks to fit, and its name if there is room beside it.
fn show_canonical(ui: &mut Ui, cx: &mut Cx, canonical: &CanonicalSummary) {
    let source = format!("G {}", canonical.tex.equated());
    let room = ui.available_width() - TEXT_INDENT;
    let width_in_ems = tex::typeset_inline(&source).map_or(1.0, |formula| formula.width);
    let font_size = (room / width_in_ems / FORMULA_ALLOWANCE).min(text::LARGE);
    ui.horizontal(|ui| {
        ui.add_space(TEXT_INDENT);
        Words::formula(&source).size(font_size).show(ui, cx);
        let words = Words::of(cx, &canonical.name).aside();
        let name = words.lay_out(ui, cx, ui.available_width());
        if name.size.y < HEIGHT_OF_WRAPPED_NAME {
            name.place(ui, cx);
        }
    });
}
