//! Making a rule: a subtraction set, an octal code, or a script.

use egui::{Align, Ui, Vec2, vec2};

use super::tabulating::read_family;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling};
use crate::figure::Ink;
use crate::games::{EXAMPLES, rule_head};
use crate::store::{KeptEditor, NamedRule, RuleKind};
use crate::tables::{Family, Place, RuleForm};
use crate::text::{Msg, msg};
use crate::work::Job;

const AMOUNT_BUTTON_WIDTH: f32 = 44.0;
const DIGIT_LABEL_SIZE: Vec2 = vec2(70.0, 34.0);
const SCRIPT_MENU_WIDTH: f32 = 220.0;

/// The numbers of the position in which a rule is tried in the sandbox.
const PLACE_TO_PLAY: Place = (10, 7);

/// The bits of an octal digit: whether taking that many may leave no heap, one heap or two.
const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_HEAP: u8 = 2;
const LEAVES_TWO_HEAPS: u8 = 4;

/// A rule of each kind, of which one is being edited. Scripts are stored as they are typed.
pub struct RuleEditor {
    kind: RuleKind,
    /// The subtraction set and the octal code.
    form: RuleForm,
    script: NamedRule,
    /// The rule as a game, once it has been asked for.
    family: Option<Job<Result<Family, Msg>>>,
}

impl RuleEditor {
    /// What it opens with for a user who has kept nothing.
    pub fn first(cx: &Cx) -> KeptEditor {
        let (first_example, _) = EXAMPLES[0];
        let first_own = cx.rulebook.get().rules.keys().next();
        KeptEditor {
            kind: RuleKind::Script,
            form: RuleForm::default(),
            script: first_own.map_or(first_example, String::as_str).to_owned(),
        }
    }

    /// A script that is neither the user's nor an example comes back empty.
    pub fn resume(cx: &Cx, kept: KeptEditor) -> Self {
        let name = kept.script;
        let source = match cx.rulebook.get().rules.get(&name) {
            Some(own) => own.clone(),
            None => example_source(&name).unwrap_or_default().to_owned(),
        };
        Self {
            kind: kept.kind,
            form: kept.form,
            script: NamedRule { name, source },
            family: None,
        }
    }

    /// What the store keeps, for `resume` to take up.
    pub fn kept(&self) -> KeptEditor {
        KeptEditor {
            kind: self.kind,
            form: self.form.clone(),
            script: self.script.name.clone(),
        }
    }

    /// Takes over what another window has made of this script. Returns whether there was anything.
    pub fn follow_rulebook(&mut self, cx: &Cx) -> bool {
        let Some(stored) = cx.rulebook.get().rules.get(&self.script.name) else {
            return false;
        };
        if *stored == self.script.source {
            return false;
        }
        self.script.source = stored.clone();
        self.family = None;
        true
    }

    /// The rule in the notation.
    pub fn game(&self) -> String {
        match self.kind {
            RuleKind::Script => rule_head(&self.script.name),
            RuleKind::Subtraction => self.form.subtraction(),
            RuleKind::Octal => self.form.octal(),
        }
    }

    /// Returns whether the rule is to be tabulated, as it is after any change. `is_tabulated` says
    /// whether the table is this rule's already, and `fault` what is wrong with that table.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        fault: Option<Msg>,
        is_tabulated: bool,
    ) -> bool {
        let changed = self.show_form(ui, cx);
        if changed || self.family.is_none() {
            self.family = Some(read_family(cx, self.game()));
        }
        let read = self.family.as_ref().and_then(Job::result);
        keep_polling(ui.ctx(), read.is_none());
        let family = read.and_then(|read| read.as_ref().ok());
        let read_error = read.and_then(|read| read.as_ref().err());
        self.show_notes(ui, cx, family, fault.as_ref().or(read_error));

        let tabulate = ui.horizontal(|ui| {
            offer_play(ui, cx, family);
            !is_tabulated && button(msg!("tabulate-rule")).primary(true).clicked(ui, cx)
        });
        changed || tabulate.inner
    }

    /// The choice of a kind, and that kind's controls. Returns whether the rule has changed.
    fn show_form(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let kinds = [
            (msg!("kind-script"), RuleKind::Script),
            (msg!("kind-subtraction"), RuleKind::Subtraction),
            (msg!("kind-octal"), RuleKind::Octal),
        ];
        let kind_changed = ui
            .horizontal(|ui| widgets::choices(ui, cx, &mut self.kind, kinds))
            .inner;
        let rule_changed = match self.kind {
            RuleKind::Script => self.show_script(ui, cx),
            RuleKind::Subtraction => self.show_amounts(ui, cx),
            RuleKind::Octal => self.show_digits(ui, cx),
        };
        kind_changed || rule_changed
    }

    /// What is wrong with the rule; and help with a script, or a sound form's rule in words.
    fn show_notes(&self, ui: &mut Ui, cx: &mut Cx, family: Option<&Family>, fault: Option<&Msg>) {
        if let Some(cause) = fault {
            widgets::callout(ui, cx, Ink::Text, |ui, cx| {
                Words::of(cx, cause).size(text::CONTROL).show(ui, cx);
            });
        }
        if self.kind == RuleKind::Script {
            Words::of(cx, &msg!("script-help")).aside().show(ui, cx);
        } else if fault.is_none()
            && let Some(family) = family
        {
            let rule = family.sample.rule();
            Words::of(cx, &rule).size(text::CONTROL).show(ui, cx);
        }
    }

    /// Returns whether the subtraction set has changed.
    fn show_amounts(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        Words::of(cx, &msg!("form-amounts")).aside().show(ui, cx);
        let mut changed = false;
        ui.horizontal_wrapped(|ui| {
            for (amount, is_allowed) in (1u32..).zip(&mut self.form.amounts) {
                let toggle = button(amount).selected(*is_allowed);
                if toggle.width(AMOUNT_BUTTON_WIDTH).clicked(ui, cx) {
                    *is_allowed = !*is_allowed;
                    changed = true;
                }
            }
        });
        changed
    }

    /// Returns whether the octal code has changed.
    fn show_digits(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        Words::of(cx, &msg!("form-digits")).aside().show(ui, cx);
        ui.spacing_mut().item_spacing.y = gap::TINY;
        let mut changed = false;
        for (taken, digit) in (0u32..).zip(&mut self.form.digits) {
            changed |= ui.horizontal(|ui| show_digit(ui, cx, taken, digit)).inner;
        }
        changed
    }

    /// Returns whether the script has been edited, or another opened.
    fn show_script(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let scripts = button(&self.script.name)
            .named(msg!("choose-rule"))
            .width(SCRIPT_MENU_WIDTH);
        let mut changed = false;
        if let Some(script) = scripts.menu(ui, cx, || script_menu(cx)) {
            self.script = script;
            changed = true;
        }

        let before = self.script.clone();
        if widgets::code(ui, cx, &mut self.script.source, &msg!("kind-script")).changed() {
            // An example stays as it is, and the user's changes go to a copy.
            let is_example = example_source(&before.name).is_some();
            let edited = if is_example { None } else { Some(before) };
            self.script.name = cx.rulebook.store_rule(edited, self.script.source.clone());
            changed = true;
        }
        changed
    }
}

fn example_source(name: &str) -> Option<&'static str> {
    EXAMPLES
        .into_iter()
        .find(|&(example, _)| example == name)
        .map(|(_, source)| source)
}

/// The user's scripts, and then the examples.
fn script_menu(cx: &Cx) -> Vec<(Msg, NamedRule)> {
    let rule = |name: &str, source: &str| NamedRule {
        name: name.to_owned(),
        source: source.to_owned(),
    };
    let mut items = Vec::new();
    for (name, source) in &cx.rulebook.get().rules {
        items.push((Msg::Raw(name.clone()), rule(name, source)));
    }
    // In the order of `EXAMPLES`.
    let titles = [
        msg!("example-half"),
        msg!("example-powers"),
        msg!("example-factors"),
        msg!("example-knight"),
    ];
    for (title, (name, source)) in titles.into_iter().zip(EXAMPLES) {
        items.push((title, rule(name, source)));
    }
    items
}

/// A toggle for each thing that a move which takes `taken` may leave. Returns whether `digit` has
/// changed.
fn show_digit(ui: &mut Ui, cx: &Cx, taken: u32, digit: &mut u8) -> bool {
    let take = msg!("take", n = taken);
    let (_, room) = ui.allocate_space(DIGIT_LABEL_SIZE);
    widgets::row(ui, room, "take", Align::Min, |ui| {
        let font = style::regular(text::SMALL);
        widgets::label(ui, cx, &take.clone().capital(), font, Ink::Text);
    });
    let mut changed = false;
    for (bit, leaves) in [
        (LEAVES_NOTHING, msg!("leave-nothing")),
        (LEAVES_ONE_HEAP, msg!("leave-one")),
        (LEAVES_TWO_HEAPS, msg!("leave-two")),
    ] {
        // Taking nothing is a move only if it splits the heap.
        let is_possible = taken > 0 || bit == LEAVES_TWO_HEAPS;
        let toggle = button(&leaves)
            .named(msg!("in-part", part = take, text = leaves))
            .quiet()
            .selected(*digit & bit != 0)
            .enabled(is_possible);
        if toggle.clicked(ui, cx) {
            *digit ^= bit;
            changed = true;
        }
    }
    changed
}

/// A button that opens the rule in the sandbox, once it has been read.
fn offer_play(ui: &mut Ui, cx: &mut Cx, family: Option<&Family>) {
    let play = button(msg!("play-rule")).enabled(family.is_some());
    if play.clicked(ui, cx)
        && let Some(family) = family
        && let Ok(position) = family.position(PLACE_TO_PLAY)
    {
        cx.emit(Command::Explore(position));
    }
}
