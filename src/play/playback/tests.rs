//! Playing made-up explanations by a made-up clock.

use emath::Vec2;

use super::{Playback, ReasonPlace};
use crate::figure::{Figure, Spot};
use crate::games::parse;
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Explanation, OptionRow, Reason};
use crate::text::{Lang, Msg};

fn line() -> Reason {
    Reason::new(Claim::Background, Msg::Raw("A line.".to_owned()))
}

fn explanation(steps: Vec<Reason>) -> Explanation {
    Explanation {
        idea: line(),
        gist: line().text,
        hint: line().text,
        steps,
    }
}

#[test]
fn a_long_list_is_played_only_in_part() {
    let row = OptionRow {
        before: parse("nim 2").unwrap(),
        mover: Player::Left,
        after: parse("nim 1").unwrap(),
        caption: Msg::Count(1),
    };
    let mut details = vec![line().with_option(row, Outcome::N); 5];
    details.push(line());
    let listed = explanation(vec![line().with_details(details), line()]);
    let list = ReasonPlace::of_step(1);
    let expected = [
        ReasonPlace::IDEA,
        list,
        list.with_detail(0),
        list.with_detail(1),
        list.with_detail(2),
        ReasonPlace::of_step(2),
    ];
    assert_eq!(Playback::stops(&listed), expected);
}

#[test]
fn a_frame_stays_until_another_comes_or_the_board_is_pointed_at() {
    let framed = |side| line().with_frame(Figure::sized(Vec2::splat(side)));
    let pointing = line().marking([Spot::Whole.of(0)]);
    let film = explanation(vec![framed(1.0), line(), framed(2.0), pointing, line()]);
    let mut playback = Playback::start();
    let mut sides = Vec::new();
    for stop in Playback::stops(&film) {
        playback.go_to(stop);
        sides.push(playback.frame(&film).map(|frame| frame.size.x));
    }
    assert_eq!(sides, [None, Some(1.0), Some(1.0), Some(2.0), None, None]);
}

#[test]
fn it_runs_at_reading_speed_waits_while_paused_and_rests_at_the_end() {
    let short = explanation(vec![line()]);
    let mut playback = Playback::start();
    assert!(playback.tick(&short, Lang::En, 0.0).is_some());
    playback.tick(&short, Lang::En, 1.0);
    playback.toggle(&short);
    assert_eq!(playback.tick(&short, Lang::En, 100.0), None);
    playback.toggle(&short);
    playback.tick(&short, Lang::En, 200.0);
    assert_eq!(playback.place(), ReasonPlace::IDEA);

    playback.tick(&short, Lang::En, 210.0);
    assert_eq!(playback.place(), ReasonPlace::of_step(1));
    assert_eq!(playback.tick(&short, Lang::En, 220.0), None);
    playback.toggle(&short);
    assert_eq!(playback.place(), ReasonPlace::IDEA);
}
