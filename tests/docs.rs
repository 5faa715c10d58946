//! The docs name only files and headings that exist, and the Chinese pages follow the English ones.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

const FOLDERS: [&str; 6] = ["src/", "tests/", "assets/", "benches/", ".ci/", ".github/"];
/// The guides tell the reader to create these.
const TO_BE_CREATED: [&str; 1] = ["src/games/squares.rs"];

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What a page refers to, and what others may refer to in it.
#[derive(Default)]
struct Page {
    code_spans: Vec<String>,
    links: Vec<String>,
    /// One for each heading.
    anchors: Vec<String>,
    table_rows: usize,
    code_blocks: usize,
}

impl Page {
    fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let mut page = Self::default();
        let mut words = String::new();
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&words)),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::TableRow) => page.table_rows += 1,
                Event::Start(Tag::CodeBlock(_)) => page.code_blocks += 1,
                Event::Text(text) => words += &text,
                Event::Code(code) => {
                    words += &code;
                    page.code_spans.push(code.to_string());
                }
                _ => {}
            }
        }
        page
    }
}

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|character| character.is_alphanumeric() || "-_".contains(character));
    anchor
}

fn pages_in(folder: &str) -> Vec<PathBuf> {
    WalkDir::new(project().join(folder))
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .collect()
}

fn every_page() -> Vec<PathBuf> {
    let mut pages = pages_in("docs");
    pages.extend(["README.md", "README.zh.md"].map(|name| project().join(name)));
    pages
}

#[test]
fn every_path_in_the_docs_exists() {
    for page in every_page() {
        for quoted in Page::read(&page).code_spans {
            let is_in_folder = FOLDERS.iter().any(|folder| quoted.starts_with(folder));
            let is_path = is_in_folder && !quoted.contains(char::is_whitespace);
            if is_path && !TO_BE_CREATED.contains(&quoted.as_str()) {
                assert!(project().join(&quoted).exists(), "{page:?}: {quoted}");
            }
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in every_page() {
        for link in Page::read(&page).links {
            if link.contains("://") {
                continue;
            }
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.parent().unwrap().join(file),
            };
            assert!(target.exists(), "{page:?}: {link}");
            if !anchor.is_empty() {
                let anchors = Page::read(&target).anchors;
                assert!(anchors.contains(&anchor.to_owned()), "{page:?}: {link}");
            }
        }
    }
}

#[test]
fn each_chinese_page_has_the_headings_rows_and_examples_of_the_english_one() {
    let outline = |path: &Path| {
        let page = Page::read(path);
        (page.anchors.len(), page.table_rows, page.code_blocks)
    };
    let pages = pages_in("docs/zh");
    assert!(!pages.is_empty());
    for chinese in pages {
        let english = project().join("docs").join(chinese.file_name().unwrap());
        assert_eq!(outline(&chinese), outline(&english), "{chinese:?}");
    }
}
