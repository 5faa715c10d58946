//! A sheet as a scatter plot or a colour map. Too many points to draw are turned into pixels by a worker, and the last
//! image stretches with the axes until the next is ready.

use std::sync::PoisonError;

use egui::{Align, Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui};

use super::run::Run;
use crate::app::context::Cx;
use crate::app::style;
use crate::app::widgets::{keep_polling, paint, points};
use crate::figure::plot::{Marker, Series};
use crate::figure::{Ink, Theme};
use crate::math::Outcome;
use crate::tables::{Place, Sheet, shade};
use crate::text::msg;
use crate::work::Job;

const MOST_POINTS: usize = 1200;

type View = [[f64; 2]; 2];

/// All that an image depends on.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    view: View,
    pixels: [usize; 2],
    entries: usize,
    theme: Theme,
}

#[derive(Default)]
pub struct Canvas {
    /// The view that was fitted to the data, and the one on screen. They differ once the user has moved it.
    views: Option<(View, View)>,
    image: Option<(Order, TextureHandle)>,
    job: Option<(Order, Job<Option<ColorImage>>)>,
}

/// The indices of a strip's entries that lie in `view`.
fn visible(sheet: &Sheet, view: View) -> std::ops::Range<usize> {
    let [from, to] = view[0].map(|n| {
        (n - f64::from(*sheet.extent.numbers.start()))
            .ceil()
            .clamp(0.0, sheet.entries.len() as f64) as usize
    });
    from..to
}

fn rasterise(
    sheet: &Sheet,
    Order {
        view,
        pixels: [width, height],
        theme,
        ..
    }: Order,
) -> ColorImage {
    let (mut image, colour) = (vec![Color32::TRANSPARENT; width * height], |ink| {
        style::colour(ink, theme)
    });
    let scale = [
        width as f64 / (view[0][1] - view[0][0]),
        height as f64 / (view[1][1] - view[1][0]),
    ];
    if sheet.extent.family.is_square() {
        for (index, pixel) in image.iter_mut().enumerate() {
            let [a, b] = [
                view[0][0] + ((index % width) as f64 + 0.5) / scale[0],
                view[1][1] - ((index / width) as f64 + 0.5) / scale[1],
            ]
            .map(f64::round);
            if let Some((ink, strength)) = sheet
                .get((a as u32, b as u32))
                .filter(|_| a.min(b) >= 0.0)
                .map(|entry| shade(entry, sheet.largest))
            {
                *pixel = colour(Ink::Paper).lerp_to_gamma(colour(ink), strength);
            }
        }
        return ColorImage::new([width, height], image);
    }
    let (range, [losing, winning]) = (visible(sheet, view), [Ink::P, Ink::N].map(colour));
    let dot = if range.len() < 60_000 { 2 } else { 1 };
    for index in range {
        let [n, value] = sheet.point(index);
        let (x, y) = ((n - view[0][0]) * scale[0], (view[1][1] - value) * scale[1]);
        let (ink, dot) = if sheet.entries[index].outcome == Outcome::P {
            (losing, 3)
        } else {
            (winning, dot)
        };
        for row in (y as usize..(y as usize).saturating_add(dot).min(height)).filter(|_| y >= 0.0) {
            image[row * width..][(x as usize).min(width)..(x as usize + dot).min(width)].fill(ink);
        }
    }
    ColorImage::new([width, height], image)
}

impl Canvas {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        run: &Run,
        sheet: &Sheet,
        selected: Option<Place>,
    ) -> Option<Place> {
        let (square, fitted) = (sheet.extent.family.is_square(), sheet.plot(0..0).view);
        let jump = self
            .views
            .is_none_or(|(before, seen)| before == seen && before != fitted)
            .then_some(fitted);
        let range = visible(
            sheet,
            jump.or(self.views.map(|(_, seen)| seen)).unwrap_or(fitted),
        );
        let as_image = square || range.len() > MOST_POINTS;
        let mut plot = sheet.plot(if as_image { 0..0 } else { range });
        plot.series.extend(square.then(|| Series {
            name: msg!("series-deeper"),
            marker: Marker::Dot,
            ink: Ink::N,
            points: Vec::new(),
        }));
        let backdrop = self
            .image
            .as_ref()
            .filter(|_| as_image)
            .map(|(order, texture)| (texture.id(), order.view));
        let shown = points::show(
            ui,
            cx,
            rect,
            &plot,
            &plot.series.iter().collect::<Vec<_>>(),
            jump,
            backdrop,
        );
        self.views = Some((
            jump.or(self.views.map(|(before, _)| before))
                .unwrap_or(fitted),
            shown.view,
        ));

        let (frame, on_screen) = (*shown.transform.frame(), |point: [f64; 2]| {
            shown.transform.position_from_point(&point.into())
        });
        let (painter, pitch) = (
            ui.painter().with_clip_rect(frame),
            frame.size().min_elem()
                / (shown.view[0][1] - shown.view[0][0]).max(shown.view[1][1] - shown.view[1][0])
                    as f32,
        );
        let [across, up] = shown
            .view
            .map(|[low, high]| low.max(0.0) as u32..=high.ceil() as u32);
        for (a, b) in across
            .take_while(|_| square && pitch >= 22.0)
            .flat_map(|a| up.clone().map(move |b| (a, b)))
        {
            let Some(entry) = sheet.get((a, b)) else {
                continue;
            };
            let text = entry.grundy.map_or_else(
                || entry.outcome.letter().to_owned(),
                |value| value.to_string(),
            );
            let ink = cx.colour(if shade(entry, sheet.largest).1 > 0.65 {
                Ink::Paper
            } else {
                Ink::Text
            });
            paint::text(
                &painter,
                on_screen([a.into(), b.into()]),
                Align::Center,
                &text,
                style::font((pitch * 0.45).min(20.0).round(), false),
                ink,
            );
        }
        if let Some(index) = selected
            .filter(|&place| sheet.get(place).is_some())
            .and_then(|place| sheet.extent.index(place))
        {
            painter.circle_stroke(
                on_screen(sheet.point(index as usize)),
                11.0,
                (3.0, cx.colour(Ink::Look)),
            );
        }
        let pixels = [frame.width(), frame.height()].map(|side| {
            (side as usize).clamp(1, ui.input(|input| input.max_texture_side).min(1536))
        });
        self.develop(
            ui,
            run,
            as_image.then_some(Order {
                view: shown.view,
                pixels,
                entries: sheet.entries.len(),
                theme: cx.theme(),
            }),
        );
        shown
            .clicked
            .map(|(a, b)| (a, if square { b } else { 0 }))
            .filter(|&place| sheet.get(place).is_some())
    }

    fn develop(&mut self, ui: &Ui, run: &Run, wanted: Option<Order>) {
        if let Some((order, job)) = self.job.take_if(|(_, job)| job.result().is_some()) {
            // A blank stands for an image that failed, which would otherwise be ordered again and again.
            let image = job.result().cloned().flatten();
            let image = image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT));
            self.image = Some((
                order,
                ui.ctx()
                    .load_texture("table", image, TextureOptions::NEAREST),
            ));
            ui.ctx().request_repaint();
        }
        if let Some(order) = wanted.filter(|&order| {
            self.job.is_none() && self.image.as_ref().is_none_or(|(shown, _)| *shown != order)
        }) {
            let sheet = run.shared.clone();
            self.job = Some((
                order,
                Job::spawn_without_waiting(move |_| {
                    Some(rasterise(
                        &sheet.read().unwrap_or_else(PoisonError::into_inner),
                        order,
                    ))
                }),
            ));
        }
        keep_polling(ui.ctx(), self.job.is_some());
    }
}
