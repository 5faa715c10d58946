//! The commands as scripts see them: their output, their flags and their exit statuses.
#![cfg(test)]

mod check;
mod error_codes;
mod figure;
mod harness;
mod judge;
mod output;
mod pattern;
mod period;
mod pictures;
mod released_files;
mod results;
mod solve;
mod table;
mod usage;
mod window;
mod worksheet;
