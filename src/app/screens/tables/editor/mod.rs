//! Making a rule: a subtraction set, an octal code, or a script.

mod reference;
mod rule_boxes;
mod script_form;

use egui::{Ui, Vec2, vec2};

use super::tabulating::read_family;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, button, keep_polling, layout};
use crate::games::rule_head;
use crate::script::Shape;
use crate::store::{KeptEditor, RuleKind};
use crate::tables::{Family, RuleForm};
use crate::text::{Msg, msg};
use crate::work::Job;
use script_form::{ScriptChange, ScriptForm};

/// How much larger a callout is than its text.
const AROUND_FAULT: Vec2 = vec2(30.0, 18.0);
/// The share of the editor's height that a fault is set to fit.
const FAULT_SHARE: f32 = 0.3;

/// The numbers of the position in which a rule is tried in the sandbox.
const NUMBERS_TO_PLAY: [u32; 4] = [10, 7, 3, 2];
/// Those of a list are smaller, and for two sides they are colours.
const LIST_TO_PLAY: [u32; 3] = [4, 2, 3];
const COLOURS_TO_PLAY: [u32; 6] = [1, 2, 2, 1, 2, 1];

/// A rule of each kind, of which one is being edited. Scripts are stored as they are typed.
pub struct RuleEditor {
    kind: RuleKind,
    /// The subtraction set and the octal code.
    form: RuleForm,
    script: ScriptForm,
    /// Whether the last change was to another rule, and not within one.
    has_opened_another: bool,
    /// The rule as a game, once it has been asked for.
    family: Option<Job<Result<Family, Msg>>>,
}

impl RuleEditor {
    /// What it opens with for a user who has kept nothing.
    pub fn first(cx: &Cx) -> KeptEditor {
        KeptEditor {
            kind: RuleKind::Script,
            form: RuleForm::default(),
            script: ScriptForm::first_name(cx),
        }
    }

    pub fn resume(cx: &Cx, kept: KeptEditor) -> Self {
        Self {
            kind: kept.kind,
            form: kept.form,
            script: ScriptForm::open(cx, kept.script),
            has_opened_another: false,
            family: None,
        }
    }

    /// What the store keeps, for `resume` to take up.
    pub fn kept(&self) -> KeptEditor {
        KeptEditor {
            kind: self.kind,
            form: self.form.clone(),
            script: self.script.name().to_owned(),
        }
    }

    /// Takes over what another window has made of this script. Returns whether there was anything.
    pub fn follow_rulebook(&mut self, cx: &Cx) -> bool {
        let has_changed = self.script.follow_rulebook(cx);
        if has_changed {
            self.family = None;
        }
        has_changed
    }

    /// The rule in the notation.
    pub fn game(&self) -> String {
        match self.kind {
            RuleKind::Script => rule_head(self.script.name()),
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

    pub fn has_opened_another(&self) -> bool {
        self.has_opened_another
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
        self.has_opened_another = kind_changed;
        let rule_changed = match self.kind {
            RuleKind::Script => {
                let change = self.script.show(ui, cx);
                self.has_opened_another |= change == Some(ScriptChange::Opened);
                change.is_some()
            }
            RuleKind::Subtraction => rule_boxes::show_amounts(ui, cx, &mut self.form),
            RuleKind::Octal => rule_boxes::show_digits(ui, cx, &mut self.form),
        };
        kind_changed || rule_changed
    }

    /// A sound form's rule in words.
    fn show_help(&self, ui: &mut Ui, cx: &mut Cx) {
        if self.kind != RuleKind::Script
            && let Some(family) = self.sound_family()
        {
            let rule = family.sample.rule();
            Words::of(cx, &rule).size(text::CONTROL).show(ui, cx);
        }
    }
}

fn numbers_to_play(family: &Family) -> &'static [u32] {
    match family.program().map(|program| program.shape) {
        Some(Shape::List) if family.sample.is_impartial() => &LIST_TO_PLAY,
        Some(Shape::List) => &COLOURS_TO_PLAY,
        _ => &NUMBERS_TO_PLAY[..family.arity.min(NUMBERS_TO_PLAY.len())],
    }
}

/// A button that opens the rule in the sandbox, once it has been read.
fn offer_play(ui: &mut Ui, cx: &mut Cx, family: Option<&Family>) {
    let play = button(msg!("play-rule")).enabled(family.is_some());
    if play.clicked(ui, cx)
        && let Some(family) = family
        && let Ok(position) = family.member(numbers_to_play(family))
    {
        cx.emit(Command::Explore(position));
    }
}
