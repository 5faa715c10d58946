//! The docs name only files that exist.
#![cfg(test)]

use std::fs;
use std::path::Path;

const FOLDERS: [&str; 6] = ["src/", "tests/", "assets/", "benches/", ".ci/", ".github/"];
/// The guides tell the reader to create these.
const TO_BE_CREATED: [&str; 1] = ["src/games/squares.rs"];

#[test]
fn every_path_in_the_docs_exists() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = vec![project.join("README.md"), project.join("README.zh.md")];
    for entry in fs::read_dir(project.join("docs")).unwrap() {
        pages.push(entry.unwrap().path());
    }
    for page in pages.iter().filter(|page| page.is_file()) {
        let text = fs::read_to_string(page).unwrap();
        for quoted in text.split('`') {
            let is_in_folder = FOLDERS.iter().any(|folder| quoted.starts_with(folder));
            let is_path = is_in_folder && !quoted.contains(char::is_whitespace);
            if is_path && !TO_BE_CREATED.contains(&quoted) {
                assert!(
                    project.join(quoted).exists(),
                    "{}: {quoted}",
                    page.display()
                );
            }
        }
    }
}
