//! The top of the home page: how far the learner has come, and the lesson to go on with.

use egui::{Ui, vec2};

use super::itinerary::Itinerary;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{button, layout};
use crate::figure::Ink;
use crate::text::{Msg, msg};

/// The share of the width that the titles have. The rest is for the button.
const TITLES_SHARE: f32 = 0.56;

pub fn show(ui: &mut Ui, cx: &mut Cx, itinerary: &Itinerary) {
    let width = ui.available_width() * TITLES_SHARE;
    let title = Words::of(cx, &msg!("home-title")).size(text::TITLE).bold();
    let title = title.lay_out(ui, cx, width);
    let subtitle = Words::of(cx, &subtitle(itinerary)).ink(Ink::Muted);
    let subtitle = subtitle.lay_out(ui, cx, width);
    let height = title.size.y + subtitle.size.y;
    layout::row(ui, height, |ui| {
        layout::block(ui, vec2(width, height), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            title.place(ui, cx);
            subtitle.place(ui, cx);
        });
        layout::from_right(ui, |ui| show_next(ui, cx, itinerary));
    });
}

fn show_next(ui: &mut Ui, cx: &mut Cx, itinerary: &Itinerary) {
    let Some(next) = itinerary.next() else {
        return;
    };
    let words = if itinerary.has_started() {
        msg!("continue", title = next.title)
    } else {
        msg!("begin", title = next.title)
    };
    let mut go_on = button(&words).primary(true);
    if go_on.measure(ui, cx) > ui.available_width() {
        go_on = button(msg!("home-continue")).named(words).primary(true);
    }
    if go_on.clicked(ui, cx) {
        cx.emit(next.study());
    }
}

/// Optional lessons do not count.
fn subtitle(itinerary: &Itinerary) -> Msg {
    if !itinerary.has_started() {
        return msg!("home-tagline");
    }
    let stops = itinerary.course().iter();
    let required = stops.filter(|stop| !stop.lesson.optional);
    let total = required.clone().count();
    let finished = required.filter(|stop| stop.is_finished()).count();
    msg!("home-progress", finished, total)
}
