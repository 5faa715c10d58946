//! Making a rule: a subtraction set, an octal code, or a script.

use egui::{Ui, Vec2, vec2};

use super::rule_boxes;
use super::tabulating::read_family;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, button, keep_polling, layout};
use crate::games::{EXAMPLES, rule_head};
use crate::store::{KeptEditor, NamedRule, RuleKind};
use crate::tables::{Family, Place, RuleForm};
use crate::text::{Msg, msg};
use crate::work::Job;

const NARROWEST_SCRIPT_MENU: f32 = 220.0;
/// How much larger a callout is than its text.
const AROUND_FAULT: Vec2 = vec2(30.0, 18.0);
/// The share of the editor's height that a fault is set to fit.
const FAULT_SHARE: f32 = 0.3;

/// The numbers of the position in which a rule is tried in the sandbox.
const PLACE_TO_PLAY: Place = (10, 7);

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

    /// Fills `ui`, and returns whether the rule is to be tabulated, as it is after any change.
    /// `is_tabulated` says whether the table is this rule's already, and `fault` what is wrong with
    /// that table.
    ///
    /// A fault takes its room from the foot of the form, so that it is in view and moves nothing.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        fault: Option<Msg>,
        is_tabulated: bool,
    ) -> bool {
        if self.family.is_none() {
            self.family = Some(read_family(cx, self.game()));
        }
        keep_polling(ui.ctx(), self.read().is_none());
        let fault = fault.or_else(|| self.read()?.as_ref().err().cloned());
        let room = layout::room(ui) * vec2(1.0, FAULT_SHARE) - AROUND_FAULT;
        let fault = fault.map(|cause| Words::of(cx, &cause).size(text::CONTROL).fit(ui, cx, room));
        let fault_height = fault
            .as_ref()
            .map_or(0.0, |page| page.size.y + AROUND_FAULT.y + gap::SMALL);

        let buttons_height = gap::SMALL + CONTROL_HEIGHT;
        let changed = layout::above(ui, "form", fault_height + buttons_height, |ui| {
            layout::scroll(ui, "editor", |ui| {
                let changed = self.show_form(ui, cx);
                self.show_help(ui, cx);
                changed
            })
        });
        layout::top(ui, "fault", fault_height, |ui| {
            if let Some(page) = &fault {
                ui.add_space(gap::SMALL);
                widgets::announced(ui, |ui| {
                    widgets::callout(ui, cx, Callout::Setback, |ui, cx| page.place(ui, cx));
                });
            }
        });
        ui.add_space(gap::SMALL);
        let tabulate = layout::row(ui, CONTROL_HEIGHT, |ui| {
            offer_play(ui, cx, self.sound_family());
            !is_tabulated && button(msg!("tabulate-rule")).primary(true).clicked(ui, cx)
        });
        if changed {
            self.family = Some(read_family(cx, self.game()));
        }
        changed || tabulate
    }

    /// `None` while the rule is being read.
    fn read(&self) -> Option<&Result<Family, Msg>> {
        self.family.as_ref()?.result()
    }

    fn sound_family(&self) -> Option<&Family> {
        self.read()?.as_ref().ok()
    }

    /// The choice of a kind, and that kind's controls. Returns whether the rule has changed.
    fn show_form(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let kinds = [
            (msg!("kind-script"), RuleKind::Script),
            (msg!("kind-subtraction"), RuleKind::Subtraction),
            (msg!("kind-octal"), RuleKind::Octal),
        ];
        let kind_changed = ui
            .horizontal_wrapped(|ui| widgets::choices(ui, cx, &mut self.kind, kinds))
            .inner;
        let rule_changed = match self.kind {
            RuleKind::Script => self.show_script(ui, cx),
            RuleKind::Subtraction => rule_boxes::show_amounts(ui, cx, &mut self.form),
            RuleKind::Octal => rule_boxes::show_digits(ui, cx, &mut self.form),
        };
        kind_changed || rule_changed
    }

    /// Help with a script, or a sound form's rule in words.
    fn show_help(&self, ui: &mut Ui, cx: &mut Cx) {
        if self.kind == RuleKind::Script {
            Words::of(cx, &msg!("script-help")).aside().show(ui, cx);
        } else if let Some(family) = self.sound_family() {
            let rule = family.sample.rule();
            Words::of(cx, &rule).size(text::CONTROL).show(ui, cx);
        }
    }

    /// Returns whether the script has been edited, or another opened.
    fn show_script(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let scripts = button(&self.script.name)
            .named(msg!("choose-rule"))
            .opener();
        let width = scripts.measure(ui, cx).max(NARROWEST_SCRIPT_MENU);
        let scripts = scripts.width(width.min(ui.available_width()));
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
