//! Removing indentation, which in a lesson file is layout and never means code.

/// Removes the indentation that a text picks up from the file around it, and the blank lines at
/// its ends.
pub fn dedent(text: &str) -> String {
    // The first line starts at the opening quote, so it says nothing about the indentation.
    let later_lines = text.lines().skip(1);
    let common_margin = later_lines
        .filter(|line| !line.trim().is_empty())
        .map(margin)
        .min()
        .unwrap_or(0);
    let lines: Vec<_> = text
        .lines()
        .map(|line| &line[margin(line).min(common_margin)..])
        .collect();
    lines.join("\n").trim_matches('\n').trim_end().to_owned()
}

/// The number of spaces and tabs that `line` starts with.
fn margin(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// `text` with no line indented at all.
pub fn flush_left(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim_start).collect();
    lines.join("\n")
}
