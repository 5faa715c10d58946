//! A field for a script, which colours it and indents each line as it is typed.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{Event, Key, Response, TextBuffer, TextEdit, TextFormat, Ui};

use super::field::{code_font, show_code};
use crate::app::context::Cx;
use crate::figure::Ink;
use crate::script::{TokenKind, indentation_after, tokens};
use crate::text::Msg;

/// The functions by which a script talks to the program.
const OURS: [&str; 5] = ["moves", "list_moves", "leave", "split", "is_left"];

pub fn script_field(ui: &mut Ui, cx: &Cx, source: &mut String, name: &Msg) -> Response {
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = coloured(cx, text.as_str());
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let starts_or_closes = ui.input(|input| input.events.iter().any(changes_indentation));
    let mut shown = show_code(
        ui,
        cx,
        TextEdit::multiline(source).layouter(&mut layouter),
        name,
    );
    let response = shown.response.response;
    if response.changed()
        && starts_or_closes
        && let Some(cursor) = shown.cursor_range
    {
        let cursor = indent_line(source, cursor.primary.index.into());
        shown
            .state
            .cursor
            .set_char_range(Some(CCursorRange::one(CCursor::new(cursor))));
        shown.state.store(ui.ctx(), response.id);
        ui.ctx().request_repaint();
    }
    response.accessible_name(cx.say(name))
}

fn changes_indentation(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed, .. } => *pressed && *key == Key::Enter,
        Event::Text(typed) => typed == "}",
        _ => false,
    }
}

/// Indents the line that has the cursor, and returns where that then is. Both count characters.
fn indent_line(source: &mut String, cursor: usize) -> usize {
    let at = source
        .char_indices()
        .nth(cursor)
        .map_or(source.len(), |(at, _)| at);
    let start = source[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    let old_length = line.len() - line.trim_start_matches([' ', '\t']).len();
    let indentation = indentation_after(&source[..start], line);
    source.replace_range(start..start + old_length, &indentation);
    cursor + indentation.len() - old_length.min(at - start)
}

fn coloured(cx: &Cx, source: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    for token in tokens(source) {
        let ink = match token.kind {
            TokenKind::Comment | TokenKind::Quoted => Ink::Muted,
            TokenKind::Keyword => Ink::Look,
            TokenKind::Number => Ink::Brown,
            TokenKind::Name if OURS.contains(&token.text.as_str()) => Ink::P,
            TokenKind::Name | TokenKind::Sign | TokenKind::Space => Ink::Text,
        };
        job.append(
            &source[token.place],
            0.0,
            TextFormat::simple(code_font(), cx.colour(ink)),
        );
    }
    if source.is_empty() {
        // An empty field still needs a font, for the height of its cursor.
        job.append(
            "",
            0.0,
            TextFormat::simple(code_font(), cx.colour(Ink::Text)),
        );
    }
    job
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cursor is at the bar.
    fn indented(typed: &str) -> String {
        let mut source = typed.replace('|', "");
        let cursor = indent_line(
            &mut source,
            typed.chars().position(|next| next == '|').unwrap(),
        );
        source.insert(
            source
                .char_indices()
                .nth(cursor)
                .map_or(source.len(), |(at, _)| at),
            '|',
        );
        source
    }

    #[test]
    fn the_cursor_keeps_its_place_in_a_line_that_is_indented() {
        assert_eq!(indented("// 甲\nf {\n|"), "// 甲\nf {\n    |");
        assert_eq!(indented("f {\n|  x\n}"), "f {\n    |x\n}");
        assert_eq!(indented("f {\n    }|"), "f {\n}|");
        assert_eq!(indented("f {\n    if a { b }|"), "f {\n    if a { b }|");
    }
}
