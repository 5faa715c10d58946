//! Making a rule: a subtraction set, an octal code, or a script.

use egui::{Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling};
use crate::figure::Ink;
use crate::games::{EXAMPLES, rule_head};
use crate::store::{KeptEditor, Rule, RuleKind as Kind};
use crate::tables::{Family, RuleForm};
use crate::text::{Msg, msg};
use crate::work::Job;

pub struct Editor {
    kind: Kind,
    form: RuleForm,
    name: String,
    source: String,
    /// The rule as a game, once it has been asked for.
    family: Option<Job<Result<Family, Msg>>>,
}

fn example(name: &str) -> Option<&'static str> {
    EXAMPLES
        .iter()
        .find(|example| example.0 == name)
        .map(|example| example.1)
}

impl Editor {
    /// What it opens with for a user who has kept nothing.
    pub fn first(cx: &Cx) -> KeptEditor {
        let script = cx
            .rulebook
            .get()
            .rules
            .keys()
            .next()
            .map_or(EXAMPLES[0].0, String::as_str);
        KeptEditor {
            kind: Kind::Script,
            form: RuleForm::default(),
            script: script.to_owned(),
        }
    }

    pub fn resume(cx: &Cx, KeptEditor { kind, form, script }: KeptEditor) -> Self {
        let own = cx.rulebook.get().rules.get(&script).map(String::as_str);
        let source = own
            .or_else(|| example(&script))
            .unwrap_or_default()
            .to_owned();
        Self {
            kind,
            form,
            name: script,
            source,
            family: None,
        }
    }

    pub fn kept(&self) -> KeptEditor {
        KeptEditor {
            kind: self.kind,
            form: self.form.clone(),
            script: self.name.clone(),
        }
    }

    /// Takes over what another window has made of this script. Returns whether there was anything.
    pub fn follow_rulebook(&mut self, cx: &Cx) -> bool {
        let Some(stored) = cx
            .rulebook
            .get()
            .rules
            .get(&self.name)
            .filter(|stored| **stored != self.source)
        else {
            return false;
        };
        self.source = stored.clone();
        self.family = None;
        true
    }

    /// The rule in the notation.
    pub fn game(&self) -> String {
        match self.kind {
            Kind::Script => rule_head(&self.name),
            Kind::Subtraction => self.form.subtraction(),
            Kind::Octal => self.form.octal(),
        }
    }

    /// Returns whether the rule is to be tabulated, as it is after any change.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        fault: Option<Msg>,
        is_tabulated: bool,
    ) -> bool {
        let kinds = [
            (msg!("kind-script"), Kind::Script),
            (msg!("kind-subtraction"), Kind::Subtraction),
            (msg!("kind-octal"), Kind::Octal),
        ];
        let mut changed = ui
            .horizontal(|ui| widgets::choices(ui, cx, &mut self.kind, kinds))
            .inner;
        changed |= match self.kind {
            Kind::Script => self.script(ui, cx),
            Kind::Subtraction => self.amounts(ui, cx),
            Kind::Octal => self.digits(ui, cx),
        };
        if changed || self.family.is_none() {
            self.family = Some(super::read_family(cx, self.game()));
        }
        let reading = self.family.as_ref().and_then(Job::result);
        keep_polling(ui.ctx(), reading.is_none());
        let family = reading.and_then(|family| family.as_ref().ok());
        let fault = fault.or_else(|| reading?.as_ref().err().cloned());
        match (fault, &family) {
            (Some(cause), _) => {
                _ = widgets::callout(ui, cx, Ink::Text, |ui, cx| {
                    Words::of(cx, &cause).size(text::LIST).show(ui, cx)
                })
            }
            (_, Some(family)) if self.kind != Kind::Script => {
                _ = Words::of(cx, &family.sample.rule())
                    .size(text::CONTROL)
                    .show(ui, cx)
            }
            _ => {}
        }
        if self.kind == Kind::Script {
            Words::of(cx, &msg!("script-help")).aside().show(ui, cx);
        }
        ui.horizontal(|ui| {
            if button(msg!("play-rule"))
                .enabled(family.is_some())
                .clicked(ui, cx)
            {
                cx.commands.extend(
                    family
                        .and_then(|family| family.position((10, 7)).ok())
                        .map(Command::Explore),
                );
            }
            changed |= !is_tabulated && button(msg!("tabulate-rule")).primary(true).clicked(ui, cx);
        });
        changed
    }

    fn amounts(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        Words::of(cx, &msg!("form-amounts")).aside().show(ui, cx);
        let toggles = |ui: &mut Ui| {
            (1..)
                .zip(&mut self.form.amounts)
                .filter_map(|(n, chosen): (u32, _)| {
                    button(n)
                        .selected(*chosen)
                        .width(44.0)
                        .clicked(ui, cx)
                        .then(|| *chosen ^= true)
                })
                .count()
        };
        ui.horizontal_wrapped(toggles).inner > 0
    }

    fn digits(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        Words::of(cx, &msg!("form-digits")).aside().show(ui, cx);
        let mut changed = false;
        ui.spacing_mut().item_spacing.y = 4.0;
        for (n, digit) in (0u32..).zip(&mut self.form.digits) {
            ui.horizontal(|ui| {
                let room = ui.allocate_space(vec2(70.0, 34.0)).1;
                widgets::row(ui, room, "take", egui::Align::Min, |ui| {
                    widgets::label(
                        ui,
                        cx,
                        &msg!("take", n).capital(),
                        style::font(text::COMPACT, false),
                        Ink::Text,
                    )
                });
                for (bit, left) in [
                    (1, msg!("leave-nothing")),
                    (2, msg!("leave-one")),
                    (4, msg!("leave-two")),
                ] {
                    let toggle = button(&left)
                        .named(msg!("in-part", part = msg!("take", n), text = left))
                        .quiet()
                        .selected(*digit & bit != 0)
                        .enabled(n > 0 || bit == 4);
                    if toggle.clicked(ui, cx) {
                        (*digit, changed) = (*digit ^ bit, true);
                    }
                }
            });
        }
        changed
    }

    fn script(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let rules = &cx.rulebook.get().rules;
        let choices = || {
            let titles = [
                msg!("example-half"),
                msg!("example-powers"),
                msg!("example-factors"),
                msg!("example-knight"),
            ];
            let own = rules
                .iter()
                .map(|(name, source)| (Msg::Raw(name.clone()), (name.clone(), source.clone())));
            own.chain(
                titles
                    .into_iter()
                    .zip(EXAMPLES.map(|(name, source)| (name.to_owned(), source.to_owned()))),
            )
            .collect()
        };
        let chosen = button(&self.name)
            .named(msg!("choose-rule"))
            .width(220.0)
            .menu(ui, cx, choices);
        let opened = chosen
            .map(|chosen| (self.name, self.source) = chosen)
            .is_some();
        let before = Rule {
            name: self.name.clone(),
            source: self.source.clone(),
        };
        let edited = widgets::code(ui, cx, &mut self.source, &msg!("kind-script")).changed();
        if edited {
            // An example stays as it is, and the user's changes go to a copy.
            let own = example(&before.name).is_none().then_some(before);
            self.name = cx.rulebook.store_rule(own, self.source.clone());
        }
        opened || edited
    }
}
