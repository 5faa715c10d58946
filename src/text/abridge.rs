//! Shortening a text that is too long to read.

/// `text` in at most `most` characters, where `most` is at least 1. A longer text keeps both its
/// ends, with an ellipsis between them.
pub fn abridge(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    let tail_length = most / 3;
    let head_length = most - tail_length - 1;
    let head = text.chars().take(head_length);
    let tail = text.chars().skip(length - tail_length);
    head.chain(['…']).chain(tail).collect()
}
