//! The editor's scripts: choosing one, typing it, and making, renaming and deleting them.

use egui::{Key, Ui};

use super::reference;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Button, button};
use crate::games::{EXAMPLES, example_title};
use crate::script::reindented;
use crate::store::NamedRule;
use crate::text::{Msg, abridge, msg};

const NARROWEST_MENU: f32 = 120.0;
/// In characters.
const LONGEST_NAME: usize = 40;
const LONGEST_NAME_ON_BUTTON: usize = 14;
/// They would end the name in `rule(…)`.
const FORBIDDEN_IN_NAME: &str = "()（）\"'“”‘’";

const NEW_ON_NUMBERS: &str = "\
fn moves(n) {
    if n > 0 {
        leave(n - 1);
    }
}
";
const NEW_ON_A_LIST: &str = "\
fn list_moves(h) {
    for i in 0..h.len() {
        if h[i] > 0 {
            let next = h;
            next[i] -= 1;
            leave(next);
        }
    }
}
";
const NEW_FOR_TWO_SIDES: &str = "\
fn moves(n) {
    let k = if is_left() { 1 } else { 2 };
    if n >= k {
        leave(n - k);
    }
}
";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScriptChange {
    /// The script has other text, or another name.
    Edited,
    /// Another script has taken its place.
    Opened,
}

/// One script, which is stored as it is typed.
pub struct ScriptForm {
    script: NamedRule,
    /// The name that is being typed for it.
    new_name: Option<String>,
    /// The last that was deleted, which can still be brought back.
    deleted: Option<NamedRule>,
    shows_reference: bool,
}

impl ScriptForm {
    /// The user's first script, or else the first example.
    pub fn first_name(cx: &Cx) -> String {
        let (first_example, _) = EXAMPLES[0];
        let first_own = cx.rulebook.get().rules.keys().next();
        first_own.map_or(first_example, String::as_str).to_owned()
    }

    pub fn open(cx: &Cx, name: String) -> Self {
        Self {
            script: script_called(cx, name),
            new_name: None,
            deleted: None,
            shows_reference: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.script.name
    }

    /// Takes over what another window has made of this script. Returns whether there was anything.
    pub fn follow_rulebook(&mut self, cx: &Cx) -> bool {
        let stored = cx.rulebook.get().rules.get(&self.script.name);
        let Some(source) = stored.filter(|stored| **stored != self.script.source) else {
            return false;
        };
        self.script.source = source.clone();
        true
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<ScriptChange> {
        let mut change = match self.new_name {
            Some(_) => self.show_renaming(ui, cx),
            None => ui.horizontal_wrapped(|ui| self.show_commands(ui, cx)).inner,
        };
        change = change.or(ui.push_id("deleted", |ui| self.show_undo(ui, cx)).inner);

        let mut source = self.script.source.clone();
        widgets::script_field(ui, cx, &mut source, &msg!("kind-script"));
        ui.horizontal_wrapped(|ui| {
            if button(msg!("script-indent")).quiet().clicked(ui, cx) {
                source = reindented(&source);
            }
            if button(msg!("script-functions"))
                .quiet()
                .selected(self.shows_reference)
                .clicked(ui, cx)
            {
                self.shows_reference = !self.shows_reference;
            }
        });
        if source != self.script.source {
            self.store(cx, source);
            change = change.or(Some(ScriptChange::Edited));
        }
        if self.shows_reference {
            reference::show(ui, cx);
        } else {
            Words::of(cx, &msg!("script-help")).aside().show(ui, cx);
        }
        change
    }

    fn is_stored(&self, cx: &Cx) -> bool {
        cx.rulebook.get().rules.contains_key(&self.script.name)
    }

    /// An example stays as it is, and the user's changes go to a copy.
    fn store(&mut self, cx: &mut Cx, source: String) {
        let is_example = example_source(&self.script.name).is_some() && !self.is_stored(cx);
        let edited = (!is_example).then(|| self.script.clone());
        let name = cx.rulebook.store_rule(edited, source.clone());
        self.script = NamedRule { name, source };
    }

    fn show_commands(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<ScriptChange> {
        ui.spacing_mut().item_spacing.x = gap::HAIR;
        let mut opened = self.chooser(ui, cx).menu(ui, cx, || script_menu(cx));
        if let Some(source) = button(msg!("script-new")).quiet().menu(ui, cx, new_menu) {
            opened = Some(cx.rulebook.store_rule(None, source.to_owned()));
        }
        let is_stored = self.is_stored(cx);
        if button(msg!("script-rename"))
            .quiet()
            .enabled(is_stored)
            .clicked(ui, cx)
        {
            self.new_name = Some(self.script.name.clone());
            ui.memory_mut(|memory| memory.request_focus(widgets::field_id(&msg!("script-name"))));
        }
        if button(msg!("script-delete"))
            .quiet()
            .enabled(is_stored)
            .clicked(ui, cx)
        {
            cx.rulebook.delete_rule(self.script.clone());
            self.deleted = Some(self.script.clone());
            opened = Some(Self::first_name(cx));
        }
        self.script = script_called(cx, opened?);
        Some(ScriptChange::Opened)
    }

    fn chooser(&self, ui: &Ui, cx: &Cx) -> Button {
        let name = abridge(&self.script.name, LONGEST_NAME_ON_BUTTON);
        let chooser = button(name).named(msg!("choose-rule")).opener();
        let width = chooser.measure(ui, cx).max(NARROWEST_MENU);
        chooser.width(width)
    }

    fn show_renaming(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<ScriptChange> {
        let mut typed = self.new_name.take()?;
        let rename = button(msg!("script-rename")).primary(true);
        let cancel = button(msg!("cancel")).quiet();
        let width = ui.available_width()
            - rename.measure(ui, cx)
            - cancel.measure(ui, cx)
            - 2.0 * gap::SMALL;
        let fault = self.fault_of_name(cx, typed.trim());
        let mut is_confirmed = false;
        let mut is_cancelled = false;
        ui.horizontal(|ui| {
            let field = widgets::field(ui, cx, &mut typed, &msg!("script-name"), width);
            is_confirmed =
                rename.enabled(fault.is_none()).clicked(ui, cx) || widgets::submitted(ui, &field);
            let is_escaped = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
            is_cancelled = cancel.clicked(ui, cx) || is_escaped;
        });
        let name = typed.trim().to_owned();
        if let Some(fault) = self.fault_of_name(cx, &name) {
            widgets::announced(ui, |ui| Words::of(cx, &fault).aside().show(ui, cx));
        } else if is_confirmed {
            cx.rulebook
                .rename_rule(self.script.name.clone(), name.clone());
            if !self.is_stored(cx) {
                self.script.name = name;
            }
            return Some(ScriptChange::Edited);
        }
        self.new_name = (!is_cancelled).then_some(typed);
        None
    }

    fn fault_of_name(&self, cx: &Cx, name: &str) -> Option<Msg> {
        let is_forbidden = |next: char| next.is_control() || FORBIDDEN_IN_NAME.contains(next);
        let is_taken = cx.rulebook.get().rules.contains_key(name) || example_source(name).is_some();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(is_forbidden) {
            Some(msg!("script-bad-name", most = LONGEST_NAME))
        } else if is_taken && name != self.script.name {
            Some(msg!("script-name-taken"))
        } else {
            None
        }
    }

    fn show_undo(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<ScriptChange> {
        let name = abridge(&self.deleted.as_ref()?.name, LONGEST_NAME_ON_BUTTON);
        if !button(msg!("script-restore", name))
            .quiet()
            .selected(true)
            .clicked(ui, cx)
        {
            return None;
        }
        let deleted = self.deleted.take()?;
        let name = cx
            .rulebook
            .store_rule(Some(deleted.clone()), deleted.source);
        self.script = script_called(cx, name);
        Some(ScriptChange::Opened)
    }
}

/// A script that is neither the user's nor an example is empty.
fn script_called(cx: &Cx, name: String) -> NamedRule {
    let source = match cx.rulebook.get().rules.get(&name) {
        Some(own) => own.clone(),
        None => example_source(&name).unwrap_or_default().to_owned(),
    };
    NamedRule { name, source }
}

fn example_source(name: &str) -> Option<&'static str> {
    let (_, source) = EXAMPLES.into_iter().find(|&(example, _)| example == name)?;
    Some(source)
}

/// The names of the user's scripts, and then of the examples.
fn script_menu(cx: &Cx) -> Vec<(Msg, String)> {
    let own = cx
        .rulebook
        .get()
        .rules
        .keys()
        .map(|name| (Msg::Raw(name.clone()), name.clone()));
    let examples = EXAMPLES
        .into_iter()
        .filter_map(|(name, _)| Some((example_title(name)?, name.to_owned())));
    own.chain(examples).collect()
}

fn new_menu() -> Vec<(Msg, &'static str)> {
    vec![
        (msg!("new-on-numbers"), NEW_ON_NUMBERS),
        (msg!("new-on-a-list"), NEW_ON_A_LIST),
        (msg!("new-for-two-sides"), NEW_FOR_TWO_SIDES),
    ]
}
