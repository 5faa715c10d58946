//! A lesson that a teacher builds from positions, without writing RON.

use std::path::PathBuf;

use ron::value::RawValue;

use super::read::{FORMAT, read};
use super::{Kind, Lesson, Step};
use crate::math::Player;
use crate::play::{Level, Ply};
use crate::rules::View;
use crate::source::{Source, options, quote};
use crate::text::{Msg, markdown, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Show,
    Predict,
    Move,
    Play,
}

impl Purpose {
    pub const ALL: [Self; 4] = [Self::Show, Self::Predict, Self::Move, Self::Play];

    pub fn title(self) -> Msg {
        match self {
            Self::Show => msg!("purpose-show"),
            Self::Predict => msg!("purpose-predict"),
            Self::Move => msg!("question-move"),
            Self::Play => msg!("purpose-play"),
        }
    }

    pub fn of(step: &Step) -> Option<Self> {
        match step.kind {
            Kind::Read => Some(Self::Show),
            Kind::Predict => Some(Self::Predict),
            Kind::Move { .. } => Some(Self::Move),
            Kind::Play { .. } => Some(Self::Play),
            _ => None,
        }
    }
}

/// Steps are kept as their own text, so that whatever an author wrote by hand, comments too, survives.
pub struct Draft {
    pub title: String,
    id: String,
    /// The text before and after the steps, for a lesson that was opened.
    frame: Option<(String, String)>,
    pub steps: Vec<(String, std::sync::Arc<Step>)>,
    /// The scripts that its steps use, and whether the opened text declares any itself.
    rules: (std::collections::BTreeMap<String, String>, bool),
    pub path: Option<PathBuf>,
    saved: String,
}

impl Default for Draft {
    fn default() -> Self {
        // Progress is stored by id, so two teachers' lessons must not share one.
        let id = format!("lesson-{:08x}", fastrand::u32(..));
        Self {
            title: String::new(),
            id,
            frame: None,
            steps: Vec::new(),
            rules: Default::default(),
            path: None,
            saved: String::new(),
        }
    }
}

impl Draft {
    pub fn open(lesson: &Lesson, path: Option<PathBuf>) -> Option<Self> {
        let (text, source) = (&*lesson.source, Source::new(&lesson.source));
        let list = source.root()?.fields()?.required("steps")?;
        let items: Vec<&RawValue> = options().from_str(list.text).ok()?;
        let end = |item: &RawValue| item.get_ron().as_ptr().addr() - text.as_ptr().addr() + item.get_ron().len();
        let (mut from, mut steps) = (list.at() + 1, Vec::new());
        for (item, step) in items.iter().zip(&lesson.steps) {
            steps.push((text[from..end(item)].to_owned(), step.clone()));
            from = end(item)
                + text[end(item)..]
                    .trim_start()
                    .strip_prefix(',')
                    .map_or(0, |rest| text.len() - end(item) - rest.len());
        }
        let frame = Some((text[..=list.at()].to_owned(), text[from..].to_owned()));
        let declared = source.root()?.fields()?.optional("rules").and_then(|node| options().from_str(node.text).ok());
        let rules = declared.map_or_else(Default::default, |rules| (rules, true));
        let mut draft =
            Self { title: String::new(), id: lesson.id.clone(), frame, steps, rules, path, saved: String::new() };
        draft.mark_saved();
        Some(draft)
    }

    pub fn has_own_title(&self) -> bool {
        self.frame.is_none()
    }

    pub fn text(&self) -> String {
        self.around(&self.steps.iter().map(|(text, _)| format!("{text},")).collect::<String>())
    }

    fn around(&self, steps: &str) -> String {
        let entries: String = self
            .rules
            .0
            .iter()
            .map(|(name, source)| format!("\n        {}: {},", quote(name), quote(source)))
            .collect();
        let rules = if self.rules.1 || entries.is_empty() {
            String::new()
        } else {
            format!("rules: {{{entries}\n    }},\n    ")
        };
        if let Some((before, after)) = &self.frame {
            let (head, list) = before.split_at(before.rfind("steps").unwrap_or(0));
            return format!("{head}{rules}{list}{steps}{after}");
        }
        let title = caption(&self.title, &msg!("draft-untitled"));
        format!(
            "Lesson(\n    format: {FORMAT},\n    id: {},\n    title: {title},\n    {rules}steps: [{steps}\n    ],\n)\n",
            quote(&self.id)
        )
    }

    pub fn lesson(&self) -> Option<Lesson> {
        read(&self.text()).lesson
    }

    pub fn is_unsaved(&self) -> bool {
        !self.steps.is_empty() && self.text() != self.saved
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.text();
    }

    /// Appends a step for the position at `ply`, or says why it would not pass `check`.
    pub fn add(
        &mut self,
        purpose: Purpose,
        words: &str,
        ply: &Ply,
        level: Level,
        view: Option<View>,
    ) -> Result<(), Msg> {
        let outcome = ply.analysis().and_then(|analysis| analysis.known());
        let (kind, prompt, mut fields) =
            match (purpose, outcome.map(|outcome| Player::BOTH.map(|first| outcome.winner(first)))) {
                (Purpose::Show, _) => {
                    let aids = ["Verdict", "Moves", "Reason"][..level as usize].join(", ");
                    ("Read", ply.position.rule(), vec![format!("show: [{aids}]")])
                }
                (_, None) => return Err(msg!("draft-undecided")),
                (Purpose::Predict, _) => ("Predict", msg!("ask-outcome-partizan"), Vec::new()),
                _ if ply.over => return Err(msg!("lesson-no-move")),
                (Purpose::Move, _) if ply.favourite() != Some(ply.player) => return Err(msg!("draft-no-winning-move")),
                (Purpose::Move, _) => ("Move", msg!("ask-move"), Vec::new()),
                (Purpose::Play, Some(winners)) => {
                    let extra = if winners.contains(&Some(ply.player)) { "first: Choose" } else { "demo: true" };
                    (
                        "Play",
                        msg!("draft-play"),
                        (ply.favourite() != Some(ply.player)).then(|| extra.to_owned()).into_iter().collect(),
                    )
                }
            };
        let has_side = matches!(purpose, Purpose::Move | Purpose::Play)
            && ply.player == Player::Right
            && !ply.position.is_impartial();
        fields.extend(has_side.then(|| "side: Right".to_owned()));
        fields.extend(view.map(|view| format!("view: {view:?}")));
        let layout = ply.position.layout();
        fields.extend((!layout.is_empty()).then(|| format!("layout: {layout:?}")));
        for (name, source) in ply.position.scripts() {
            if self.rules.0.get(&name).map_or(self.rules.1, |known| *known != source) {
                return Err(msg!("draft-other-rule", name));
            }
            self.rules.0.insert(name, source);
        }
        let id = std::iter::repeat_with(|| format!("step-{:06x}", fastrand::u32(..1 << 24)))
            .find(|id| self.steps.iter().all(|(_, step)| step.id != *id));
        let position = quote(&ply.position.to_string());
        let core = [
            format!("id: {}", quote(&id.unwrap_or_default())),
            format!("position: {position}"),
            format!("text: {}", caption(words, &prompt)),
        ];
        let text = format!(
            "\n        {kind}({}\n        )",
            core.iter().chain(&fields).map(|field| format!("\n            {field},")).collect::<String>()
        );
        let reading = read(&self.around(&format!("{text},")));
        let step = reading.lesson.and_then(|mut lesson| lesson.steps.pop());
        self.steps.push((
            text,
            step.ok_or_else(|| Msg::Joined(reading.faults.into_iter().map(|fault| fault.cause).collect()))?,
        ));
        Ok(())
    }
}

/// What the teacher typed, as text and never as markup; else `fallback` in both languages.
fn caption(typed: &str, fallback: &Msg) -> String {
    if typed.trim().is_empty() {
        let entries: Vec<_> = super::Text::from(fallback)
            .0
            .iter()
            .map(|(code, text)| format!("{}: {}", quote(code), quote(text)))
            .collect();
        return format!("{{{}}}", entries.join(", "));
    }
    quote(&markdown::escape(typed.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::parse;
    use crate::lesson::{Severity, check::check, course};
    use crate::math::{Budget, Limits};
    use crate::play::Match;
    use crate::text::Lang;

    #[test]
    fn whatever_is_added_passes_check_and_keeps_its_words() {
        let words = r#"<b>$5 & "more" \text *x* 两堆"#;
        let mut draft = Draft { title: words.to_owned(), ..Draft::default() };
        for (text, first) in ["nim 1 2", "nim 2 2", "misere nim 0", "domineering 2x1", "wythoff 3 4"]
            .into_iter()
            .flat_map(|text| Player::BOTH.map(|first| (text, first)))
        {
            let mut game = Match::new(parse(text).unwrap(), first, None);
            game.settle();
            for purpose in Purpose::ALL {
                let _ = draft.add(
                    purpose,
                    if first == Player::Left { words } else { "" },
                    game.now(),
                    Level::Moves,
                    Some(View::Heaps),
                );
            }
        }
        let report = check("a.ron".as_ref(), &draft.text(), &mut Default::default(), &Budget::new(Limits::default()));
        assert_eq!(report.severity, Severity::Sound, "{:#?}", report.lines(Lang::En));
        let lesson = report.lesson.unwrap();
        assert_eq!(
            (lesson.steps.len(), &*lesson.title.plain(Lang::Zh), &*lesson.steps[0].text.plain(Lang::En)),
            (32, words, words)
        );
    }

    #[test]
    fn an_opened_lesson_is_written_back_as_it_was_and_can_be_reordered() {
        let commented = "Lesson(format: 1, id: \"a\", title: \"A\", steps: [ // one\nRead(id: \"1\", text: \"x\") , /* two */ Read(id: \"2\", text: \"y\") // end\n])";
        let mut draft = Draft::open(&read(commented).lesson.unwrap(), None).unwrap();
        draft.steps.swap(0, 1);
        assert_eq!(draft.lesson().unwrap().steps[0].id, "2");
        assert!(
            draft.is_unsaved()
                && ["// one", "/* two */", "// end"].iter().all(|comment| draft.text().contains(comment))
        );
        for lesson in course() {
            assert_eq!(Draft::open(lesson, None).unwrap().text(), &*lesson.source);
        }
    }
}
