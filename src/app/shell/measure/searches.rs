//! How soon a search gives its verdict, and how soon it ends when it is stopped.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use super::{milliseconds, position};
use crate::games::{Scripts, parse_with};
use crate::lesson::course;
use crate::math::Player;
use crate::play::Match;
use crate::rules::Position;
use crate::text::{Lang, Msg};
use crate::work::{Budget, Limits};

/// How many of each player's moves are timed from a position.
const MOST_MOVES: usize = 100;
/// A verdict should come within a frame.
const TARGET_MILLISECONDS: f64 = 16.0;
const SLOWEST_LISTED: usize = 3;

/// One long search of each kind.
const LONG_SEARCHES: [&str; 7] = [
    "cram 7x9",
    "misere kayles 70 60 50",
    "domineering 10x10",
    "toads TTTTTTTT........FFFFFFFF",
    "octal(0.007) 10^9",
    "wythoff 9000 8000 + nim 5",
    "chomp 12x14 + nim 1",
];
const TIME_BEFORE_STOP: Duration = Duration::from_secs(3);

/// How long one position waited for its verdict. These sort by their time.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct VerdictTime {
    time: Duration,
    position: String,
}

/// Times every position of the course, and then the first moves of each player from it.
pub fn time_verdicts() -> Result<(), Msg> {
    let budget = Budget::new(Limits {
        time: None,
        ..Limits::default()
    });
    let mut openings = Vec::new();
    let mut moves = Vec::new();
    let steps = course().iter().flat_map(|lesson| &lesson.steps);
    for start in steps.filter_map(|step| step.position.as_ref()) {
        let start = read_afresh(start)?;
        openings.push(time_verdict(start.clone()));
        for &player in start.sides() {
            let plays = start.first_moves(player, MOST_MOVES, &budget);
            for play in plays.unwrap_or_default() {
                moves.push(time_verdict(start.after(&play)));
            }
        }
    }
    print_summary("opening a step", openings);
    print_summary("a move", moves);
    Ok(())
}

/// The same position, without anything that the course's own copy has remembered.
fn read_afresh(position: &Position) -> Result<Position, Msg> {
    let scripts = Scripts::carried(position.scripts());
    parse_with(&position.to_string(), &scripts).map_err(|error| error.message)
}

/// From setting up a position to its explanation in words.
fn time_verdict(position: Position) -> VerdictTime {
    let name = position.to_string();
    let clock = Instant::now();
    let mut game = Match::new(position, Player::Left, None);
    wait_for_verdict(&game);
    let analysis = game.now().analysis();
    black_box(analysis.map(|analysis| analysis.explanation.lines(Lang::Zh)));
    let time = clock.elapsed();

    // Whatever follows in the background is let finish, or it would slow the next position.
    let may_reply = false;
    while game.tick(0.0, may_reply) {
        thread::yield_now();
    }
    VerdictTime {
        time,
        position: name,
    }
}

fn wait_for_verdict(game: &Match) {
    while game.status().is_some() {
        thread::yield_now();
    }
}

fn print_summary(name: &str, mut verdicts: Vec<VerdictTime>) {
    verdicts.sort();
    let count = verdicts.len();
    let median = milliseconds(verdicts[count / 2].time);
    let slow = verdicts
        .iter()
        .filter(|verdict| milliseconds(verdict.time) > TARGET_MILLISECONDS)
        .count();
    println!(
        "{name} to its verdict: {count} positions, median {median:.2} ms, \
         {slow} over {TARGET_MILLISECONDS} ms"
    );
    for verdict in verdicts.iter().rev().take(SLOWEST_LISTED) {
        let time = milliseconds(verdict.time);
        println!("  {time:.1} ms  {}", verdict.position);
    }
}

/// Lets each long search run for a while, and times it from Stop to its end.
pub fn time_stops() -> Result<(), Msg> {
    for text in LONG_SEARCHES {
        let game = Match::new(position(text)?, Player::Left, None);
        thread::sleep(TIME_BEFORE_STOP);
        let clock = Instant::now();
        let running = game.status();
        if let Some(status) = &running {
            status.watch.stop();
        }
        wait_for_verdict(&game);
        let time = milliseconds(clock.elapsed());
        let note = if running.is_some() {
            ""
        } else {
            " (it had ended)"
        };
        println!("stop, {text}: {time:.1} ms{note}");
    }
    Ok(())
}
