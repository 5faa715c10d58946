//! A page that shows the pictures of the tours, each small, with its name and its faults.

use std::fs;
use std::path::Path;

use super::tour::{AuditedView, TourReport};

const HEAD: &str = "<!doctype html><meta charset=utf-8><title>Contact sheets</title><style>\
    body{font:14px sans-serif}figure{display:inline-block;width:440px;margin:6px;\
    vertical-align:top}img{width:100%;border:1px solid #bbb}b{display:block;color:#b00}</style>";

/// Writes `index.html` beside the pictures.
pub fn write(folder: &Path, reports: &[TourReport]) {
    let mut in_order: Vec<_> = reports.iter().collect();
    in_order.sort_by_key(|report| &report.name);
    let mut page = HEAD.to_owned();
    for report in in_order {
        page += &format!("<h2>{}</h2>\n", escaped(&report.name));
        page.extend(report.views.iter().filter_map(figure));
    }
    let path = folder.join("index.html");
    fs::write(&path, page).unwrap();
    println!("wrote {}", path.display());
}

fn figure(view: &AuditedView) -> Option<String> {
    let file = view.picture.as_ref()?;
    let mut caption = escaped(&view.name);
    for fault in &view.faults {
        caption += &format!("<b>{}</b>", escaped(&fault.to_string()));
    }
    Some(format!(
        "<figure><a href='{file}'><img src='{file}' loading=lazy></a>\
         <figcaption>{caption}</figcaption></figure>\n"
    ))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
