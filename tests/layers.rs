//! Imports run one way. The order is that of the tables in `docs/architecture.md` and
//! `src/app/mod.rs`.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The modules in the first column of the first table in a file, in order.
fn modules_listed_in(file: &str) -> Vec<String> {
    let text = fs::read_to_string(project().join(file)).unwrap();
    let lines = text.lines().map(|line| line.trim_start_matches("//! "));
    let is_row = |line: &&str| line.starts_with('|');
    let mut modules = Vec::new();
    for row in lines.skip_while(|line| !is_row(line)).take_while(is_row) {
        let first_cell = row.split('|').nth(1).unwrap();
        let in_backticks = first_cell.split('`').skip(1).step_by(2);
        modules.extend(in_backticks.map(str::to_owned));
    }
    modules
}

/// The source files of a module, without its tests, which may use anything.
fn files_of(folder: &str, module: &str) -> Vec<PathBuf> {
    let folder = project().join(folder).join(module);
    let file = folder.with_extension("rs");
    if file.exists() {
        return vec![file];
    }
    WalkDir::new(folder)
        .into_iter()
        .filter_entry(|entry| entry.path().file_stem().unwrap() != "tests")
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
        .collect()
}

/// Whether the code, above any tests and outside comments, names `path` or something in it.
fn names(file: &Path, path: &str) -> bool {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.any(|line| line.contains(&format!("{path}::")) || line.contains(&format!("{path};")))
}

/// `prefix` is the path of the module whose files are in `folder`.
fn check_order(folder: &str, prefix: &str, modules: &[String]) {
    for (index, module) in modules.iter().enumerate() {
        for file in files_of(folder, module) {
            let is_sibling = file.parent() == Some(&project().join(folder))
                || file.ends_with(format!("{module}/mod.rs"));
            for later in &modules[index + 1..] {
                let by_full_path = names(&file, &format!("{prefix}::{later}"));
                let by_super = is_sibling && names(&file, &format!("super::{later}"));
                assert!(
                    !by_full_path && !by_super,
                    "{} uses {later}",
                    file.display()
                );
            }
        }
    }
}

/// Every module in `folder` must be in the table, or it would go unchecked.
fn check_all_listed(folder: &str, modules: &[String]) {
    for entry in fs::read_dir(project().join(folder)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_exempt = ["lib", "main", "mod", "fuzz"].contains(&name.as_str());
        assert!(is_exempt || modules.contains(&name), "{name} is not listed");
    }
}

#[test]
fn each_module_uses_only_those_above_it() {
    let modules = modules_listed_in("docs/architecture.md");
    check_all_listed("src", &modules);
    check_order("src", "crate", &modules);
}

#[test]
fn each_part_of_the_window_uses_only_those_above_it() {
    let modules = modules_listed_in("src/app/mod.rs");
    check_all_listed("src/app", &modules);
    check_order("src/app", "crate::app", &modules);
}

#[test]
fn only_the_window_uses_egui() {
    for module in modules_listed_in("docs/architecture.md") {
        if module != "app" {
            for file in files_of("src", &module) {
                assert!(!names(&file, "egui"), "{} uses egui", file.display());
            }
        }
    }
}
