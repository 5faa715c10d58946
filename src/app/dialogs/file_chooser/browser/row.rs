//! One row of the browser's list: an icon and a name.

use egui::{Align, Color32, Painter, Pos2, Rect, Response, Role, StrokeKind, Ui, vec2};

use super::listing::FolderEntry;
use crate::app::context::Cx;
use crate::app::sizes::{radius, text};
use crate::app::style;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::text::ToMsg;

pub const ROW_HEIGHT: f32 = 32.0;
const ICON_WIDTH: f32 = 36.0;

pub fn show_row(ui: &mut Ui, cx: &Cx, entry: &FolderEntry, is_selected: bool) -> Response {
    let rect = layout::strip(ui, ROW_HEIGHT);
    let id = ui.scope_id().with(&entry.path);
    let response = widgets::clickable(ui, cx, rect, id, Role::Button, &entry.name.to_msg());
    let painter = ui.painter();
    if is_selected {
        painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::LookSoft));
    } else if response.hovered() {
        painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::Wash));
    }

    let icon_centre = rect.left_center() + vec2(ICON_WIDTH / 2.0, 0.0);
    if entry.is_folder {
        paint_folder_icon(painter, icon_centre, cx.colour(Ink::Muted));
    } else {
        paint_file_icon(painter, icon_centre, cx.colour(Ink::Muted));
    }

    let font = style::regular(text::CONTROL);
    let name = paint::elided(painter, &entry.name, &font, rect.width() - ICON_WIDTH);
    let start = rect.left_center() + vec2(ICON_WIDTH, 0.0);
    paint::text(
        painter,
        start,
        Align::Min,
        &name,
        font,
        cx.colour(Ink::Text),
    );
    response
}

fn paint_folder_icon(painter: &Painter, centre: Pos2, colour: Color32) {
    let tab = Rect::from_min_size(centre + vec2(-9.0, -8.0), vec2(8.0, 5.0));
    let body = Rect::from_center_size(centre + vec2(0.0, 1.0), vec2(18.0, 13.0));
    painter.rect_filled(tab, 1.5, colour);
    painter.rect_filled(body, 2.0, colour);
}

fn paint_file_icon(painter: &Painter, centre: Pos2, colour: Color32) {
    let sheet = Rect::from_center_size(centre, vec2(13.0, 17.0));
    painter.rect_stroke(sheet, 2.0, (1.3, colour), StrokeKind::Inside);
}
