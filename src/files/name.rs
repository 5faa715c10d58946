//! Naming a file after what somebody has typed.

/// In characters. Two such names, of four bytes to a character, still fit in a file's name.
const LONGEST_NAME: usize = 30;
/// What Windows forbids in a name, and what would hide a file or give it another ending.
const UNSAFE: &str = "<>:\"/\\|?*.~";
/// Windows keeps these for devices, alone or with a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// `text` as the name of a file on any system, without an ending.
pub fn safe_name(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || UNSAFE.contains(c);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let short: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    let name = short.trim_end();
    let letters = name.trim_end_matches(char::is_numeric).to_lowercase();
    if name.is_empty() || DEVICES.contains(&letters.as_str()) {
        return format!("{name}_");
    }
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::safe_name;

    #[test]
    fn a_name_suits_every_system() {
        assert_eq!(safe_name("../Year 10: 皇后?\n"), "Year 10 皇后");
        assert_eq!(safe_name("COM1"), "COM1_");
        assert_eq!(safe_name("..."), "_");
    }
}
