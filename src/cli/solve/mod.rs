//! `lastmove solve`: a position's outcome, value, winning moves and explanation.

mod json;
mod text;

use std::io;

use clap::ArgMatches;
use indicatif::ProgressBar;

use super::arguments;
use super::context::Context;
use super::input::read_lines;
use super::json::AnswerFormat;
use super::status::Status;
use crate::explain::{Analysis, analyse_decided};
use crate::files;
use crate::games::parse_within;
use crate::notation::{ErrorCode, ReadFailure};
use crate::rules::Position;
use crate::rules::explanation::Concepts;
use crate::solve::{Solver, Wanted};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// What is asked of each position, and how it is to be answered.
struct Request<'a> {
    wanted: Wanted,
    format: AnswerFormat,
    context: &'a Context<'a>,
}

/// The position `-` stands for those on standard input.
pub fn run(matches: &ArgMatches, context: &Context) -> Status {
    let request = Request {
        wanted: if matches.get_flag("outcome") {
            Wanted::Outcome
        } else {
            Wanted::Everything
        },
        format: arguments::answer_format(matches),
        context,
    };
    let typed = arguments::text(matches, "POSITION");
    if typed == "-" {
        request.answer_each_line()
    } else {
        request.answer(&typed)
    }
}

impl Request<'_> {
    /// Answers each line of standard input as it comes, and returns the worst status.
    fn answer_each_line(&self) -> Status {
        let context = self.context;
        let mut stdin = io::stdin().lock();
        let mut worst = Status::Done;
        loop {
            let lines = match read_lines(&mut stdin) {
                Ok(Some(lines)) => lines,
                Ok(None) => return worst,
                Err(error) => {
                    let cause = files::io_cause(&error);
                    return worst.max(context.refuse(&msg!("cli-unreadable", cause)));
                }
            };
            for line in lines.lines().filter(|line| !line.trim().is_empty()) {
                worst = worst.max(self.answer(line));
                if self.format == AnswerFormat::Text {
                    context.output.print("");
                }
                if !context.output.is_open() {
                    return worst;
                }
            }
        }
    }

    /// Reads and solves one position, both within one budget, and prints the answer.
    fn answer(&self, typed: &str) -> Status {
        let context = self.context;
        let solved = context.with_progress_bar(|budget, bar| {
            let position = parse_within(typed, &context.scripts, budget)?;
            let analysis = self.analyse(&position, budget, bar);
            Ok((position, analysis))
        });
        match solved {
            Ok((position, analysis)) => self.print_analysis(&position, &analysis),
            Err(ReadFailure::Notation(mistake)) => {
                context.refuse_notation(typed, &mistake, self.format)
            }
            Err(ReadFailure::Halt(halt)) => self.print_unread(typed.trim(), &halt),
        }
    }

    /// In text, it prints the verdict as soon as there is one: the rest may take much longer.
    fn analyse(&self, position: &Position, budget: &Budget, bar: &ProgressBar) -> Analysis {
        let mut solver = Solver::wanting(self.wanted, budget);
        let decision = match solver.decide(position) {
            Ok(decision) => decision,
            Err(halt) => return Analysis::unknown(halt),
        };
        if self.format == AnswerFormat::Text {
            let verdict = text::verdict(position, Some(decision.outcome), self.context.lang);
            bar.suspend(|| self.context.output.print(&verdict));
        }
        analyse_decided(&mut solver, position, decision, Concepts::ALL)
    }

    fn print_analysis(&self, position: &Position, analysis: &Analysis) -> Status {
        let Context { output, lang, .. } = *self.context;
        let status = match &analysis.outcome {
            Ok(_) => Status::Done,
            Err(Halt::Rule(cause)) => {
                let cause = Msg::clone(cause);
                return self
                    .context
                    .refuse_with_code(cause, ErrorCode::BadRule, self.format);
            }
            Err(_) => Status::OverBudget,
        };
        match self.format {
            AnswerFormat::Text => {
                if analysis.known().is_none() {
                    output.print(&text::verdict(position, None, lang));
                }
                output.print(&text::grounds(position, analysis, lang));
            }
            AnswerFormat::Json => output.print(&json::answer(position, analysis, lang)),
        }
        status
    }

    /// Answers for a position that could not even be read within the limits. It is given back as
    /// it was typed.
    fn print_unread(&self, typed: &str, halt: &Halt) -> Status {
        let cause = self.context.say(&halt.cause().then(msg!("why-unknown")));
        let answer = match self.format {
            AnswerFormat::Text => text::unread(typed, &cause),
            AnswerFormat::Json => json::unread(typed, cause),
        };
        self.context.output.print(&answer);
        Status::OverBudget
    }
}
