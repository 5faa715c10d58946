//! Stating each rule once: at the top if every task has it, and else in the first task that does.

use emath::pos2;

use super::blocks::add_below;
use super::tasks::Task;
use crate::export::text_setter::TextSetter;
use crate::figure::Figure;
use crate::games::example_rule;
use crate::rules::{MOST_PARTS_DRAWN, Part};
use crate::text::{Lang, Msg, abridge, msg};

/// In characters.
const LONGEST_COMMENT: usize = 1000;
const LONGEST_SCRIPT_LINE: usize = 200;
const MOST_SCRIPT_LINES: usize = 40;
/// In spaces.
const DEEPEST_INDENT: usize = 24;
const SPACES_IN_TAB: usize = 4;
const SCRIPT_SIZE: f32 = 7.5;
const SPACE_WIDTH: f32 = 0.4 * SCRIPT_SIZE;

/// What a rule says. Two rules that say the same are one.
#[derive(Clone, PartialEq)]
enum RuleWording {
    /// What a move is, in a built-in game or an example script.
    Moves(Msg),
    /// The comment with which a user's script begins.
    Comment(String),
    /// A user's script that has no such comment.
    Script(String),
    /// How a sum is played, or how a game ends. It holds for any game.
    General(Msg),
}

/// One thing that a pupil must know in order to play.
#[derive(Clone)]
pub(super) struct Rule {
    /// The game that it is the rule of, in a sum of unlike games.
    game: Option<Msg>,
    wording: RuleWording,
}

/// What one task says of its rules.
#[derive(Default)]
pub(super) struct TaskRules {
    /// Those that it is the first to need.
    pub new: Vec<Rule>,
    /// The numbers of the earlier tasks that state its other moves.
    pub stated_in: Vec<usize>,
}

/// Where each rule of a sheet is stated.
pub(super) struct RulePlan {
    /// Those that every task has.
    pub common: Vec<Rule>,
    pub of_tasks: Vec<TaskRules>,
}

impl RulePlan {
    pub fn of(tasks: &[&Task]) -> Self {
        let needed: Vec<Vec<Rule>> = tasks.iter().map(|task| rules_of(task)).collect();
        let mut common = needed.first().cloned().unwrap_or_default();
        common.retain(|rule| needed.iter().all(|rules| rule.is_among(rules)));

        let mut of_tasks: Vec<TaskRules> = Vec::new();
        for rules in needed {
            let mut own = TaskRules::default();
            for rule in rules {
                if rule.is_among(&common) {
                    continue;
                }
                let is_general = matches!(rule.wording, RuleWording::General(_));
                match of_tasks.iter().position(|task| rule.is_among(&task.new)) {
                    None => own.new.push(rule),
                    Some(index) if !is_general => own.stated_in.push(index + 1),
                    Some(_) => {}
                }
            }
            own.stated_in.sort_unstable();
            own.stated_in.dedup();
            of_tasks.push(own);
        }
        Self { common, of_tasks }
    }
}

impl Rule {
    fn general(sentence: Msg) -> Self {
        Self {
            game: None,
            wording: RuleWording::General(sentence),
        }
    }

    fn is_among(&self, rules: &[Self]) -> bool {
        rules.iter().any(|rule| rule.wording == self.wording)
    }

    /// `text`, after the name of the game if that is needed.
    fn attributed(&self, text: Msg) -> Msg {
        match &self.game {
            Some(game) => msg!("in-part", part = game, text),
            None => text,
        }
    }
}

fn rules_of(task: &Task) -> Vec<Rule> {
    let position = task.position();
    let games = part_for_each_game(&position.parts);
    let mut rules = Vec::new();
    for part in &games {
        let wording = match task {
            Task::Grid(grid) if grid.has_blank_in_rule && !part.is_scripted() => {
                RuleWording::Moves(msg!("paper-rule-example", part, rule = part.rule()))
            }
            _ => wording_of(part),
        };
        let game = (games.len() > 1).then(|| part.full_title(true));
        let rule = Rule { game, wording };
        if !rule.is_among(&rules) {
            rules.push(rule);
        }
    }
    // The rule of a heap game already says that a move is in one heap.
    let are_like_heaps = games.len() == 1 && games[0].is_heap();
    if position.parts.len() > 1 && !are_like_heaps {
        rules.push(Rule::general(msg!("rule-sum")));
    }
    rules.push(Rule::general(position.convention.rule()));
    rules
}

/// Of the parts of one game, it takes that with the longest rule, since one may have a colour that
/// the others lack.
fn part_for_each_game(parts: &[Part]) -> Vec<&Part> {
    let length = |part: &Part| part.rule().say(Lang::En).len();
    let mut chosen: Vec<&Part> = Vec::new();
    for part in parts.iter().take(MOST_PARTS_DRAWN) {
        match chosen.iter().position(|other| other.has_rule_of(part)) {
            None => chosen.push(part),
            Some(index) if length(part) > length(chosen[index]) => chosen[index] = part,
            Some(_) => {}
        }
    }
    chosen
}

fn wording_of(part: &Part) -> RuleWording {
    let Some(scripted) = part.abilities().scripted else {
        return RuleWording::Moves(part.rule());
    };
    let script = scripted.script_text();
    if example_rule(script).is_some() {
        return RuleWording::Moves(part.rule());
    }
    match leading_comment(script) {
        Some(comment) => RuleWording::Comment(abridge(&comment, LONGEST_COMMENT)),
        None => RuleWording::Script(script.to_owned()),
    }
}

/// The words of the comment with which `script` begins, on one line.
pub(super) fn leading_comment(script: &str) -> Option<String> {
    let script =
        script.trim_start_matches(|first: char| first.is_whitespace() || first == '\u{feff}');
    let lines: Vec<&str> = match script.strip_prefix("/*") {
        Some(rest) => {
            let (inside, _) = rest.split_once("*/")?;
            let lines = inside.lines().map(str::trim);
            lines.map(|line| line.trim_start_matches('*')).collect()
        }
        None => {
            let comments = script
                .lines()
                .map_while(|line| line.trim().strip_prefix("//"));
            comments
                .map(|line| line.trim_start_matches(['/', '!']))
                .collect()
        }
    };
    let words: Vec<&str> = lines.into_iter().flat_map(str::split_whitespace).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// A paragraph for each of the user's own rules, and then one for all the others.
pub(super) fn set_rules(rules: &[Rule], setter: TextSetter) -> Figure {
    let mut figure = Figure::default();
    let mut sentences = Vec::new();
    for rule in rules {
        match &rule.wording {
            RuleWording::Moves(text) | RuleWording::General(text) => {
                sentences.push(rule.attributed(text.clone()));
            }
            RuleWording::Comment(comment) => {
                let text = rule.attributed(Msg::Raw(comment.clone()));
                add_below(&mut figure, 0.0, setter.set(&text));
            }
            RuleWording::Script(script) => {
                let text = rule.attributed(msg!("paper-script"));
                add_below(&mut figure, 0.0, setter.set(&text));
                add_below(&mut figure, 0.0, set_script(script, setter));
            }
        }
    }
    if !sentences.is_empty() {
        add_below(&mut figure, 0.0, setter.set(&Msg::Joined(sentences)));
    }
    figure
}

/// In small type, with its indentation and without its blank lines.
fn set_script(script: &str, setter: TextSetter) -> Figure {
    let small = |indent: f32| TextSetter::new(setter.lang, SCRIPT_SIZE, setter.width - indent);
    let mut figure = Figure::default();
    let mut lines = script.lines().filter(|line| !line.trim().is_empty());
    for line in lines.by_ref().take(MOST_SCRIPT_LINES) {
        let line = line.replace('\t', &" ".repeat(SPACES_IN_TAB));
        let spaces = line.chars().take_while(|&first| first == ' ').count();
        let indent = spaces.min(DEEPEST_INDENT) as f32 * SPACE_WIDTH;
        let code = Msg::Raw(abridge(line.trim(), LONGEST_SCRIPT_LINE));
        figure.insert(pos2(indent, figure.size.y), small(indent).set(&code));
    }
    let left_out = lines.count();
    if left_out > 0 {
        let note = msg!("paper-script-cut", n = left_out);
        add_below(&mut figure, 0.0, small(0.0).muted().set(&note));
    }
    figure
}
