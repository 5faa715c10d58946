//! Making a rule: a subtraction set, an octal code, or a script.

use egui::{Ui, vec2};

use crate::app::prose::Words;
use crate::app::widgets::{self, button};
use crate::app::{Cx, Event, style};
use crate::figure::Ink;
use crate::games::{EXAMPLES, Family, Form, rule_head};
use crate::text::{Msg, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Script,
    Subtraction,
    Octal,
}

pub struct Editor {
    kind: Kind,
    form: Form,
    name: String,
    source: String,
}

impl Editor {
    pub fn new(cx: &Cx) -> Self {
        let own = cx.rulebook.get().rules.iter().next().map(|(name, source)| (&**name, &**source));
        let (name, source) = own.unwrap_or(EXAMPLES[0]);
        Self { kind: Kind::Script, form: Form::default(), name: name.to_owned(), source: source.to_owned() }
    }

    /// The rule in the notation.
    pub fn game(&self) -> String {
        match self.kind {
            Kind::Script => rule_head(&self.name),
            Kind::Subtraction => self.form.subtraction(),
            Kind::Octal => self.form.octal(),
        }
    }

    /// Returns whether the rule has changed.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, fault: Option<Msg>) -> bool {
        let kinds = [
            (msg!("kind-script"), Kind::Script),
            (msg!("kind-subtraction"), Kind::Subtraction),
            (msg!("kind-octal"), Kind::Octal),
        ];
        let mut changed = ui.horizontal(|ui| widgets::choices(ui, cx, &mut self.kind, kinds)).inner;
        changed |= match self.kind {
            Kind::Script => self.script(ui, cx),
            Kind::Subtraction => self.amounts(ui, cx),
            Kind::Octal => self.digits(ui, cx),
        };
        let family = Family::read(&self.game(), &cx.scripts(None)).ok();
        match (fault, &family) {
            (Some(cause), _) => {
                _ = widgets::callout(ui, cx, Ink::Text, |ui, cx| Words::of(cx, &cause).size(15.5).show(ui, cx))
            }
            (_, Some(family)) if self.kind != Kind::Script => {
                _ = Words::of(cx, &family.sample.rule()).size(16.0).show(ui, cx)
            }
            _ => {}
        }
        if self.kind == Kind::Script {
            Words::of(cx, &msg!("script-help")).aside().show(ui, cx);
        }
        if button(msg!("play-rule")).enabled(family.is_some()).clicked(ui, cx) {
            cx.events.extend(family.and_then(|family| family.position((10, 7)).ok()).map(Event::Explore));
        }
        changed
    }

    fn amounts(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        Words::of(cx, &msg!("form-amounts")).aside().show(ui, cx);
        let toggles = |ui: &mut Ui| {
            (1..)
                .zip(&mut self.form.amounts)
                .filter_map(|(n, chosen): (u32, _)| {
                    button(n).selected(*chosen).width(44.0).clicked(ui, cx).then(|| *chosen ^= true)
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
                    widgets::label(ui, cx, &msg!("take", n).capital(), style::font(15.0, false), Ink::Text)
                });
                for (bit, left) in [(1, msg!("leave-nothing")), (2, msg!("leave-one")), (4, msg!("leave-two"))] {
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
        let free = |stem: &str| {
            (1..).map(|n| format!("{stem}-{n}")).find(|name| !rules.contains_key(name)).unwrap_or_default()
        };
        let choices = || {
            let titles =
                [msg!("example-half"), msg!("example-powers"), msg!("example-factors"), msg!("example-knight")];
            let own = rules.iter().map(|(name, source)| (Msg::Raw(name.clone()), (name.clone(), source.clone())));
            own.chain(titles.into_iter().zip(EXAMPLES.map(|(name, source)| (name.to_owned(), source.to_owned()))))
                .collect()
        };
        let chosen = button(&self.name).named(msg!("choose-rule")).width(220.0).menu(ui, cx, choices);
        let opened = chosen.map(|chosen| (self.name, self.source) = chosen).is_some();
        let edited = widgets::code(ui, cx, &mut self.source, &msg!("kind-script")).changed();
        if edited {
            // An example stays as it is, and the user's changes go to a copy.
            if EXAMPLES.iter().any(|(name, _)| *name == self.name) {
                self.name = free("mine");
            }
            let (name, source) = (self.name.clone(), self.source.clone());
            cx.rulebook.change(move |book| {
                drop(if source.trim().is_empty() {
                    book.rules.remove(&name)
                } else {
                    book.rules.insert(name.clone(), source.clone())
                })
            });
        }
        opened || edited
    }
}
