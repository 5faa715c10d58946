//! `lastmove figure`: a picture of a position: plain, with its marks, or with its explanation too.

use std::path::Path;

use clap::ArgMatches;

use super::arguments;
use super::context::Context;
use super::status::{CommandResult, Status};
use crate::explain::analyse;
use crate::export::{self, PictureFormat};
use crate::figure::Figure;

/// The picture is written even if the analysis halts.
pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let position = arguments::position(matches, context)?.viewed(None);
    let path = arguments::required_output(matches);
    check_format(path, context)?;
    let is_explained = matches.get_flag("analysis");
    if !is_explained && !matches.get_flag("marks") {
        write(&export::board(&position, None), path, context)?;
        return Ok(Status::Done);
    }

    let analysis = context.with_progress(|budget| analyse(&position, budget));
    let mut figure = export::board(&position, Some(&analysis));
    if is_explained {
        figure = export::with_analysis(figure, &analysis, context.lang);
    }
    write(&figure, path, context)?;
    match &analysis.outcome {
        Ok(_) => Ok(Status::Done),
        Err(halt) => Err(context.give_up(halt)),
    }
}

/// Refuses a file name that is not a picture's, before any time is spent on the picture.
pub fn check_format(path: &Path, context: &Context) -> Result<(), Status> {
    PictureFormat::of(path).map_err(|cause| context.refuse(&cause))?;
    Ok(())
}

/// Writes a picture, and reports a warning or a failure.
pub fn write(figure: &Figure, path: &Path, context: &Context) -> Result<(), Status> {
    context.report_written(export::write_picture(figure, context.lang, path))
}
