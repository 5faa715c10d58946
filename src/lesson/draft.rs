//! A lesson that a teacher builds from positions, without writing RON.

use std::collections::BTreeMap;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::read::{FORMAT, read_sound};
use super::{Kind, Lesson, Step};
use crate::files::Version;
use crate::files::ron_reader::{RonText, options, quote};
use crate::math::Player;
use crate::play::{Level, Ply};
use crate::rules::View;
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
            Kind::Read(_) => Some(Self::Show),
            Kind::Predict(_) => Some(Self::Predict),
            Kind::Move(_) => Some(Self::Move),
            Kind::Play(_) => Some(Self::Play),
            _ => None,
        }
    }
}

/// The text of an opened lesson, around its steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Frame {
    /// Up to where a field can be added.
    opening: String,
    before_steps: String,
    after_steps: String,
    declares_rules: bool,
}

/// Steps are kept as their own text, so that whatever an author wrote by hand, comments too, survives.
pub struct Draft {
    pub title: String,
    id: String,
    frame: Option<Frame>,
    pub steps: Vec<(String, std::sync::Arc<Step>)>,
    /// The scripts that its steps use.
    rules: BTreeMap<String, String>,
    pub file: Option<Version>,
    saved: String,
}

/// An unsaved draft, as it is stored between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptDraft {
    pub title: String,
    id: String,
    frame: Option<Frame>,
    pub steps: Vec<String>,
    rules: BTreeMap<String, String>,
    pub file: Option<Version>,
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
            rules: BTreeMap::new(),
            file: None,
            saved: String::new(),
        }
    }
}

impl Draft {
    pub fn open(lesson: &Lesson, file: Option<Version>) -> Option<Self> {
        let (text, source) = (&*lesson.text, RonText::new(&lesson.text));
        let mut fields = source.root()?.fields()?;
        let list = fields.required("steps")?;
        let items: Vec<&RawValue> = options().from_str(list.text).ok()?;
        let end = |item: &RawValue| {
            item.get_ron().as_ptr().addr() - text.as_ptr().addr() + item.get_ron().len()
        };
        let (mut from, mut steps) = (list.offset() + 1, Vec::new());
        for (item, step) in items.iter().zip(&lesson.steps) {
            steps.push((text[from..end(item)].to_owned(), step.clone()));
            from = end(item)
                + text[end(item)..]
                    .trim_start()
                    .strip_prefix(',')
                    .map_or(0, |rest| text.len() - end(item) - rest.len());
        }
        let declared: Option<_> = fields
            .optional("rules")
            .and_then(|node| options().from_str(node.text).ok());
        let frame = Frame {
            opening: text[..fields.node.fields_offset()].to_owned(),
            before_steps: text[fields.node.fields_offset()..=list.offset()].to_owned(),
            after_steps: text[from..].to_owned(),
            declares_rules: declared.is_some(),
        };
        let rules = declared.unwrap_or_default();
        let draft = Self {
            id: lesson.id.clone(),
            frame: Some(frame),
            steps,
            rules,
            file,
            ..Self::default()
        };
        Some(Self {
            saved: draft.text(),
            ..draft
        })
    }

    /// `None` if it has nothing that its file lacks.
    pub fn kept(&self) -> Option<KeptDraft> {
        self.is_unsaved().then(|| KeptDraft {
            title: self.title.clone(),
            id: self.id.clone(),
            frame: self.frame.clone(),
            steps: self.steps.iter().map(|(text, _)| text.clone()).collect(),
            rules: self.rules.clone(),
            file: self.file.clone().filter(Version::is_storable),
        })
    }

    pub fn restore(
        KeptDraft {
            title,
            id,
            frame,
            steps,
            rules,
            file,
        }: KeptDraft,
    ) -> Result<Self, Msg> {
        let mut draft = Self {
            title,
            id,
            frame,
            rules,
            file,
            ..Self::default()
        };
        let lesson = read_sound(&draft.around(steps.iter()))?;
        draft.steps = steps.into_iter().zip(lesson.steps).collect();
        Ok(draft)
    }

    pub fn has_own_title(&self) -> bool {
        self.frame.is_none()
    }

    fn declares_rules(&self) -> bool {
        self.frame
            .as_ref()
            .is_some_and(|frame| frame.declares_rules)
    }

    pub fn text(&self) -> String {
        self.around(self.steps.iter().map(|(text, _)| text))
    }

    fn around<'a>(&self, steps: impl Iterator<Item = &'a String>) -> String {
        let steps: String = steps.map(|text| format!("{text},")).collect();
        let entries: String = self
            .rules
            .iter()
            .map(|(name, source)| format!("\n        {}: {},", quote(name), quote(source)))
            .collect();
        let rules = if self.declares_rules() || entries.is_empty() {
            String::new()
        } else {
            format!("\n    rules: {{{entries}\n    }},")
        };
        if let Some(Frame {
            opening,
            before_steps,
            after_steps,
            ..
        }) = &self.frame
        {
            return format!("{opening}{rules}{before_steps}{steps}{after_steps}");
        }
        let title = caption(&self.title, &msg!("draft-untitled"));
        format!(
            "Lesson(\n    format: {FORMAT},\n    id: {},\n    title: {title},{rules}\n    steps: [{steps}\n    ],\n)\n",
            quote(&self.id)
        )
    }

    pub fn is_unsaved(&self) -> bool {
        !self.steps.is_empty() && self.text() != self.saved
    }

    pub fn save(&mut self, path: &std::path::Path) -> Result<(), Msg> {
        let text = self.text();
        if text.len() > crate::files::LARGEST_FILE {
            return Err(crate::files::too_large(path, crate::files::LARGEST_FILE));
        }
        crate::files::write(path, text.as_bytes())?;
        self.file = Some(Version::of(path, text.as_bytes()));
        self.saved = text;
        Ok(())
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
        let (kind, prompt, mut fields) = match (
            purpose,
            outcome.map(|outcome| Player::BOTH.map(|first| outcome.winner(first))),
        ) {
            (Purpose::Show, _) => {
                let aids = ["Verdict", "Moves", "Reason"][..level as usize].join(", ");
                ("Read", ply.position.rule(), vec![format!("show: [{aids}]")])
            }
            (_, None) => return Err(msg!("draft-undecided")),
            (Purpose::Predict, _) => ("Predict", msg!("ask-outcome-partizan"), Vec::new()),
            _ if ply.is_over => return Err(msg!("lesson-no-move")),
            (Purpose::Move, _) if ply.winner_with_best_play() != Some(ply.player) => {
                return Err(msg!("draft-no-winning-move"));
            }
            (Purpose::Move, _) => ("Move", msg!("ask-move"), Vec::new()),
            (Purpose::Play, Some(winners)) => {
                let extra = if winners.contains(&Some(ply.player)) {
                    "first: Choose"
                } else {
                    "demo: true"
                };
                (
                    "Play",
                    msg!("draft-play"),
                    (ply.winner_with_best_play() != Some(ply.player))
                        .then(|| extra.to_owned())
                        .into_iter()
                        .collect(),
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
            if self
                .rules
                .get(&name)
                .map_or(self.declares_rules(), |known| *known != source)
            {
                return Err(msg!("draft-other-rule", name));
            }
            self.rules.insert(name, source);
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
            core.iter()
                .chain(&fields)
                .map(|field| format!("\n            {field},"))
                .collect::<String>()
        );
        let step = read_sound(&self.around([&text].into_iter()))?.steps.pop();
        self.steps.extend(step.map(|step| (text, step)));
        Ok(())
    }
}

/// What the teacher typed, as text but for its formulas; else `fallback` in both languages.
fn caption(typed: &str, fallback: &Msg) -> String {
    if typed.trim().is_empty() {
        let entries: Vec<_> = super::Text::from(fallback)
            .0
            .iter()
            .map(|(code, text)| format!("{}: {}", quote(code), quote(text)))
            .collect();
        return format!("{{{}}}", entries.join(", "));
    }
    quote(&markdown::escape_around_formulas(typed.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::parse;
    use crate::lesson::{Severity, check::check, course};
    use crate::play::Match;
    use crate::text::Lang;
    use crate::work::{Budget, Limits};

    #[test]
    fn whatever_is_added_passes_check_and_keeps_its_words() {
        let words = r#"<b>$5 & "more" \text *x* 两堆"#;
        let mut draft = Draft {
            title: words.to_owned(),
            ..Draft::default()
        };
        for (text, first) in [
            "nim 1 2",
            "nim 2 2",
            "misere nim 0",
            "domineering 2x1",
            "wythoff 3 4",
        ]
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
        let report = check(
            "a.ron".as_ref(),
            &draft.text(),
            &mut Default::default(),
            &Budget::new(Limits::default()),
        );
        assert_eq!(
            report.severity,
            Severity::Sound,
            "{:#?}",
            report.lines(Lang::En)
        );
        let lesson = report.lesson.unwrap();
        assert_eq!(
            (
                lesson.steps.len(),
                &*lesson.title.plain(Lang::Zh),
                &*lesson.steps[0].text.plain(Lang::En)
            ),
            (32, words, words)
        );
    }

    #[test]
    fn an_opened_lesson_is_written_back_as_it_was_and_can_be_reordered() {
        let commented = "Lesson(format: 1, id: \"a\", title: \"A\", steps: [ // one\nRead(id: \"1\", text: \"x\") , /* two */ Read(id: \"2\", text: \"y\") // end\n])";
        let mut draft = Draft::open(&read_sound(commented).unwrap(), None).unwrap();
        draft.steps.swap(0, 1);
        assert_eq!(read_sound(&draft.text()).unwrap().steps[0].id, "2");
        assert_eq!(
            Draft::restore(draft.kept().unwrap()).unwrap().text(),
            draft.text()
        );
        assert!(
            draft.is_unsaved()
                && ["// one", "/* two */", "// end"]
                    .iter()
                    .all(|comment| draft.text().contains(comment))
        );
        for lesson in course() {
            assert_eq!(Draft::open(lesson, None).unwrap().text(), &*lesson.text);
        }
    }
}
