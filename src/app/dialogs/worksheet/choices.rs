//! What has been chosen and typed in the form, and how a worksheet is read from it.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::app::context::Cx;
use crate::export::{Grid, GridLabels, Paper, Worksheet};
use crate::games::{EXAMPLES, REGISTRY, Scripts, parse_number, parse_within, rule_head};
use crate::lesson::{Kind, Lesson};
use crate::play::{Question, Topic};
use crate::rules::{Chart, Convention, Part, Position};
use crate::text::{Lang, Msg, abridge, msg};
use crate::work::Budget;

const DEFAULT_EXERCISES: u32 = 8;
/// The form starts with one of these seeds, which are short enough to note down.
const SUGGESTED_SEEDS: Range<u32> = 1..10_000;
/// In characters: how much of a line or a name the report of a mistake quotes.
const LONGEST_QUOTED: usize = 30;

/// A grid as it was typed.
#[derive(Clone, PartialEq)]
pub struct TypedGrid {
    pub game: String,
    pub largest: String,
    pub labels: GridLabels,
}

/// What the user has chosen so far, which need not yet make a worksheet.
#[derive(Clone, PartialEq)]
pub struct Choices {
    /// For each game of the registry, whether exercises are drawn from it.
    pub games: Vec<bool>,
    /// The names of the user's rules from which exercises are drawn.
    pub rules: BTreeSet<String>,
    pub convention: Convention,
    pub level: u32,
    pub count: u32,
    pub questions: Vec<Question>,
    /// A position to a line.
    pub positions: String,
    pub grids: Vec<TypedGrid>,
    pub variants: u32,
    pub paper: Paper,
    pub title: String,
    pub seed: String,
    /// A part for each script that came with a lesson's or the sandbox's position.
    scripted_parts: Vec<Part>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            games: (0..REGISTRY.len()).map(|index| index == 0).collect(),
            rules: BTreeSet::new(),
            convention: Convention::Normal,
            level: 1,
            count: DEFAULT_EXERCISES,
            questions: vec![Question::Outcome, Question::Move],
            positions: String::new(),
            grids: Vec::new(),
            variants: 1,
            paper: Paper::A4,
            title: String::new(),
            seed: fastrand::u32(SUGGESTED_SEEDS).to_string(),
            scripted_parts: Vec::new(),
        }
    }
}

impl Choices {
    /// Whether any exercises are drawn.
    pub fn has_topics(&self) -> bool {
        self.games.contains(&true) || !self.rules.is_empty()
    }

    pub fn clear_topics(&mut self) {
        self.games.fill(false);
        self.rules.clear();
    }

    /// The rules that a position or a grid can name.
    pub fn scripts(&self, cx: &Cx) -> Scripts {
        cx.scripts(Some(&Position::normal(self.scripted_parts.clone())))
    }

    /// The names of those rules, without files.
    pub fn rule_names(&self, cx: &Cx) -> BTreeSet<String> {
        let mut names: BTreeSet<String> = cx.rulebook.get().rules.keys().cloned().collect();
        names.extend(EXAMPLES.map(|(name, _)| name.to_owned()));
        names.extend(self.scripted_parts.iter().filter_map(script_name));
        names
    }

    /// Adds a line for `position`, and keeps the scripts that it names.
    pub fn add_position(&mut self, position: &Position) {
        if !self.positions.is_empty() && !self.positions.ends_with('\n') {
            self.positions.push('\n');
        }
        self.positions.push_str(&position.to_string());
        self.keep_scripts(position);
    }

    fn keep_scripts(&mut self, position: &Position) {
        for part in position.parts.iter().filter(|part| part.is_scripted()) {
            let name = script_name(part);
            self.scripted_parts.retain(|kept| script_name(kept) != name);
            self.scripted_parts.push(part.clone());
        }
    }

    /// Puts the lesson's title, positions and tables in the place of all that was on the sheet.
    pub fn take_lesson(&mut self, lesson: &Lesson, lang: Lang) {
        self.title = lesson.title.plain(lang);
        self.clear_topics();
        self.positions.clear();
        self.grids.clear();
        self.scripted_parts.clear();

        let mut asked: Vec<&Position> = Vec::new();
        for step in lesson.steps.iter().filter(|step| step.is_task()) {
            match &step.kind {
                Kind::Label(label) => {
                    let survey = &label.survey;
                    self.keep_scripts(&survey.family.sample);
                    self.grids.push(TypedGrid {
                        game: label.game.clone(),
                        largest: survey.to.to_string(),
                        labels: match survey.chart {
                            Chart::Values => GridLabels::Values,
                            _ => GridLabels::Outcomes,
                        },
                    });
                }
                Kind::SortPositions(sort) => asked.extend(&sort.positions),
                _ => asked.extend(&step.position),
            }
        }
        for (index, position) in asked.iter().enumerate() {
            if !asked[..index].contains(position) {
                self.add_position(position);
            }
        }
    }

    /// The worksheet, or the first mistake. It may compile scripts, and so belongs in a job.
    pub fn read(&self, scripts: &Scripts, lang: Lang, budget: &Budget) -> Result<Worksheet, Msg> {
        let sheet = Worksheet {
            positions: self.read_positions(scripts, budget)?,
            grids: self.read_grids(scripts)?,
            topics: self.read_topics(scripts)?,
            questions: self.questions.clone(),
            level: self.level,
            count: self.count,
            variants: self.variants,
            seed: self.read_seed().ok_or_else(|| msg!("paper-bad-seed"))?,
            title: self.title.clone(),
            paper: self.paper,
            lang,
        };
        sheet.check_limits()?;
        let has_exercises = !sheet.topics.is_empty() || !sheet.positions.is_empty();
        if !has_exercises && sheet.grids.is_empty() {
            return Err(msg!("paper-empty"));
        }
        if has_exercises && sheet.questions.is_empty() {
            return Err(msg!("paper-no-question"));
        }
        Ok(sheet)
    }

    fn read_positions(&self, scripts: &Scripts, budget: &Budget) -> Result<Vec<Position>, Msg> {
        let mut positions = Vec::new();
        for (index, line) in self.positions.lines().enumerate() {
            if line.trim().is_empty() {
                continue;
            }
            let position = parse_within(line, scripts, budget).map_err(|failure| {
                let text = abridge(line.trim(), LONGEST_QUOTED);
                msg!(
                    "paper-bad-line",
                    n = index + 1,
                    text,
                    cause = failure.cause()
                )
            })?;
            positions.push(position);
        }
        Ok(positions)
    }

    fn read_grids(&self, scripts: &Scripts) -> Result<Vec<Grid>, Msg> {
        let mut grids = Vec::new();
        for (index, typed) in self.grids.iter().enumerate() {
            let grid = Grid::read(&typed.game, &typed.largest, typed.labels, scripts)
                .map_err(|error| msg!("paper-bad-grid", n = index + 1, cause = error.message))?;
            grids.push(grid);
        }
        Ok(grids)
    }

    fn read_topics(&self, scripts: &Scripts) -> Result<Vec<Topic>, Msg> {
        let mut topics = Vec::new();
        for (game, is_chosen) in REGISTRY.iter().zip(&self.games) {
            if *is_chosen {
                topics.push(Topic::of(game).under(self.convention));
            }
        }
        for name in &self.rules {
            let topic = Topic::read(&rule_head(name), scripts).map_err(|error| {
                let name = abridge(name, LONGEST_QUOTED);
                msg!("paper-bad-rule", name, cause = error.message)
            })?;
            topics.push(topic.under(self.convention));
        }
        Ok(topics)
    }

    /// `None` if what was typed is not a number, or is too large.
    fn read_seed(&self) -> Option<u64> {
        let number = parse_number(&self.seed).ok()?;
        u64::try_from(number).ok()
    }
}

fn script_name(part: &Part) -> Option<String> {
    let scripted = part.abilities().scripted?;
    Some(scripted.script_name().to_owned())
}
