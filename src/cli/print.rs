//! `lastmove figure` and `lastmove worksheet`.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::{Context, Status, arguments, complain, solve};
use crate::explain::analyse;
use crate::export::{self, Format, Paper, Worksheet};
use crate::play::{Question, Topic};
use crate::text::Msg;
use crate::work::Budget;

pub fn output(matches: &ArgMatches) -> &Path {
    matches
        .get_one::<PathBuf>("output")
        .map_or(Path::new(""), PathBuf::as_path)
}

/// A warning is printed, but is no failure.
pub fn written(result: Result<Option<Msg>, Msg>, context: &Context) -> Result<Status, Status> {
    result
        .map_err(|cause| context.refuse(&cause))?
        .map(|warning| context.refuse(&warning));
    Ok(Status::Done)
}

pub fn figure(matches: &ArgMatches, context: &Context) -> Result<Status, Status> {
    let (position, path) = (
        solve::position(&arguments::text(matches, "POSITION"), context)?,
        output(matches),
    );
    Format::of(path).map_err(|cause| context.refuse(&cause))?;
    let analysis = matches
        .get_flag("analysis")
        .then(|| context.with_progress(|budget| analyse(&position, budget)));
    let board = export::board(&position, analysis.as_ref());
    let figure = analysis.as_ref().map_or(board.clone(), |analysis| {
        export::with_analysis(board, analysis, context.lang)
    });
    written(export::write_picture(&figure, context.lang, path), context)?;
    Ok(analysis
        .and_then(|analysis| analysis.outcome.err())
        .map_or(Status::Done, |halt| context.give_up(&halt)))
}

pub fn worksheet(matches: &ArgMatches, context: &Context) -> Result<Status, Status> {
    let topic = |text: &String| {
        Topic::read(text, &context.scripts)
            .map_err(|mistake| complain(&solve::point_at(text, &mistake, context.lang)))
    };
    let number = |name, default| matches.get_one::<u32>(name).copied().unwrap_or(default);
    let question = |name: &String| match name.as_str() {
        "outcome" => Question::Outcome,
        "move" => Question::Move,
        _ => Question::Value,
    };
    let sheet = Worksheet {
        topics: matches
            .get_many("GAME")
            .into_iter()
            .flatten()
            .map(topic)
            .collect::<Result<_, _>>()?,
        questions: matches.get_many("questions").map_or_else(
            || vec![Question::Outcome, Question::Move],
            |names| names.map(question).collect(),
        ),
        level: number("level", 2) - 1,
        count: number("count", 8),
        variants: number("variants", 1),
        seed: matches
            .get_one("seed")
            .copied()
            .unwrap_or_else(|| fastrand::u64(..100_000)),
        title: matches
            .get_one::<String>("title")
            .cloned()
            .unwrap_or_default(),
        paper: if matches
            .get_one::<String>("paper")
            .is_some_and(|paper| paper.eq_ignore_ascii_case("letter"))
        {
            Paper::Letter
        } else {
            Paper::A4
        },
        lang: context.lang,
    };
    written(
        sheet
            .write(output(matches), &Budget::new(context.limits))
            .map_err(|halt| context.give_up(&halt))?,
        context,
    )
}
