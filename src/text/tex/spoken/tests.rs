//! Formulas read as they look: chosen ones, all those of the course, and the values of games.

use std::fs;
use std::path::Path;

use super::spoken;
use crate::explain::analyse;
use crate::games::parse;
use crate::text::fonts;
use crate::text::markdown::{self, MarkdownBlock, Span};
use crate::work::{Budget, Limits};

/// The formulas that each start and end on one line of `text`.
fn formulas_in(text: &str) -> Vec<String> {
    let mut formulas = Vec::new();
    let lines = text.lines().filter(|line| line.contains('$'));
    for block in lines.flat_map(|line| markdown::parse(line.trim())) {
        if let MarkdownBlock::Formula(tex) = &block {
            formulas.push(tex.clone());
        }
        for span in block.spans() {
            if let Span::Formula(tex) = span {
                formulas.push(tex.clone());
            }
        }
    }
    formulas
}

/// No markup is left, and no brace or digit is lost.
fn assert_plain(tex: &str) {
    let said = spoken(tex);
    let digits = |text: &str| text.matches(char::is_numeric).count();
    assert!(!said.is_empty() && !said.contains('\\'), "{tex}: {said}");
    assert_eq!(
        said.matches('{').count(),
        tex.matches(r"\{").count(),
        "{tex}"
    );
    assert_eq!(
        said.matches('}').count(),
        tex.matches(r"\}").count(),
        "{tex}"
    );
    assert_eq!(digits(&said), digits(tex), "{tex}: {said}");
    assert_eq!(fonts::missing_characters(&said), "", "{tex}");
}

#[test]
fn a_formula_keeps_its_meaning_on_one_line() {
    for (tex, expected) in [
        (r"\frac{a}{b}", "a/b"),
        (r"-\tfrac{13}{8}", "−13/8"),
        (r"\tfrac{a+b}{2} \pm \frac{1}{2n}", "(a + b)/2 ± 1/(2n)"),
        (r"\frac{1}{\frac12}", "1/(1/2)"),
        (r"\frac12 x", "(1/2)x"),
        (r"\frac{d + \sqrt{5d^2}}{2}", "(d + √(5d²))/2"),
        (r"(1+\sqrt5)/2", "(1 + √5)/2"),
        (r"3\oplus4\ne-1", "3 ⊕ 4 ≠ −1"),
        (r"\lfloor \varphi \cdot |a - b| \rfloor", "⌊φ · |a − b|⌋"),
        (r"a_i x^2 + B_{k+1}", "a_i x² + B_(k + 1)"),
        (r"2^{m+n} < 10^{18}", "2^(m + n) < 10^18"),
        (r"{\uparrow}^{[3]}", "↑^[3]"),
        (r"\approx \{2 \mid -1\}", "≈ {2 | −1}"),
        (r"n \bmod (m+1)", "n mod (m + 1)"),
        (r"\min(a,b) = \mathrm{mex}\{0,1\}", "min(a, b) = mex{0, 1}"),
        (r"\{-1,\ \ast \mid \uparrow\ast\}", "{−1, ∗ | ↑∗}"),
        (r"\{\ \mid\ \}", "{ | }"),
        (r"\left\{ x \right\}", "{x}"),
        (r"x \text{ if odd}", "x if odd"),
        (r"G > 0 \qquad H \parallel 0", "G > 0; H ∥ 0"),
        (r"\colorbox{yellow}{$x+1$}", "x + 1"),
        (
            r"\begin{aligned} a &= b \\ c &= d \end{aligned}",
            "a = b; c = d",
        ),
    ] {
        assert_eq!(spoken(tex), expected);
    }
}

#[test]
fn a_broken_formula_loses_its_markup_too() {
    assert_eq!(spoken(r"\varphi + \nonsense{1}{2"), "φ + nonsense 1 2");
    assert_eq!(spoken(&"{".repeat(10_000)), "");
}

#[test]
fn every_formula_of_the_course_and_the_glossary_is_plain() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let lessons = fs::read_dir(project.join("lessons")).unwrap();
    let mut paths: Vec<_> = lessons.map(|entry| entry.unwrap().path()).collect();
    paths.push(project.join("assets/glossary.ron"));
    let mut count = 0;
    for path in paths {
        for tex in formulas_in(&fs::read_to_string(path).unwrap()) {
            assert_plain(&tex);
            count += 1;
        }
    }
    assert!(count > 1000, "{count}");
}

#[test]
fn a_value_reads_as_its_symbols_do() {
    let budget = Budget::new(Limits::default());
    let summary_of = |text: &str| analyse(&parse(text).unwrap(), &budget).canonical.unwrap();
    let plain = ["0", "-3/4", "1/2*", "*5", "^*", "v", "{2|{1|0}}"];
    let named = ["{1|-1}", "{2|-1}", "±(1*)", "tiny 2", "1+miny 1/2", "^<2>*"];
    for value in plain.into_iter().chain(named) {
        let summary = summary_of(&format!("game {value}"));
        assert_eq!(spoken(&summary.tex.to_string()), summary.symbols);
    }
    for position in [
        "domineering 3x4",
        "domineering 4x4",
        "game ^[3]",
        "game ±1 + game ±2 + game ±4 + game ±8 + game ±16",
        "toads TT..FF",
    ] {
        assert_plain(&summary_of(position).tex.to_string());
    }
}
