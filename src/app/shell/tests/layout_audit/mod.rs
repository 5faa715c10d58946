//! The layout audit. It takes the app through its screens in windows of several sizes, and reads
//! the shapes of each frame at rest for faults that a person would see.
//!
//! | file | job |
//! |---|---|
//! | `tour` | one subject in one window, and the list of all of them |
//! | `lessons`, `paper`, `screens` | the ways through each subject |
//! | `exhibits` | the way through tables, graphs and thermographs, as steps and as slides |
//! | `frame` | what was painted, and what screen readers were told |
//! | `faults`, `line_breaks` | the rules |
//! | `planted` | a fault of each kind, to show that the rules find it |
//! | `camera`, `contact_sheet` | pictures of the frames, for people |
//!
//! `LASTMOVE_ONLY` keeps the tours whose names have all of its words, as in
//! `LASTMOVE_ONLY="wythoff 1024x768 zh"`. `LASTMOVE_SEED` chooses another sample.

mod camera;
mod contact_sheet;
mod exhibits;
mod faults;
mod frame;
mod homework;
mod lessons;
mod line_breaks;
mod paper;
mod planted;
mod screens;
mod teach;
mod tour;

use std::num::NonZero;
use std::path::Path;
use std::sync::Mutex;
use std::{env, thread};

use fastrand::Rng;

use crate::fuzz::setting;
use tour::{Subject, Tour, TourReport};

#[test]
fn a_sample() {
    audit(chosen_or(sample), None);
}

#[test]
#[ignore = "it takes many minutes"]
fn everything() {
    audit(chosen_or(Tour::all), None);
}

#[test]
#[ignore = "it writes pictures"]
fn contact_sheets() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/contact-sheets");
    audit(chosen_or(sample), Some(&folder));
}

/// Every subject once, each in a window that is drawn by lot.
fn sample() -> Vec<Tour> {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    Subject::all()
        .into_iter()
        .filter_map(|subject| random.choice(Tour::all_of(subject)))
        .collect()
}

fn chosen_or(usual: fn() -> Vec<Tour>) -> Vec<Tour> {
    let Ok(words) = env::var("LASTMOVE_ONLY") else {
        return usual();
    };
    let mut tours = Tour::all();
    tours.retain(|tour| {
        let name = tour.name();
        words
            .split_whitespace()
            .all(|word| name.split(' ').any(|own| own == word))
    });
    assert!(!tours.is_empty(), "no tour has all of “{words}”");
    tours
}

/// Takes the tours on all cores. With a `folder`, their frames are written there.
fn audit(tours: Vec<Tour>, folder: Option<&Path>) {
    let waiting = Mutex::new(tours.into_iter());
    let reports = Mutex::new(Vec::<TourReport>::new());
    let next_tour = || waiting.lock().unwrap().next();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| {
                while let Some(tour) = next_tour() {
                    let report = tour.take(folder);
                    reports.lock().unwrap().push(report);
                }
            });
        }
    });

    let reports = reports.into_inner().unwrap();
    if let Some(folder) = folder {
        contact_sheet::write(folder, &reports);
    }
    let views = || reports.iter().flat_map(|report| &report.views);
    let faults: usize = views().map(|view| view.faults.len()).sum();
    for report in &reports {
        report.print_faults();
    }
    println!("{} views, {faults} faults", views().count());
    assert_eq!(faults, 0, "the layout has faults, which are listed above");
}
