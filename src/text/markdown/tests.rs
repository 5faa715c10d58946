//! What authors write is shown as they meant it, or is doubted.

use super::*;
use crate::text::Lang;

/// The text of `span`, with `<b>`, `<i>` or `<m>` around it if it is bold, italic or a formula.
fn tagged(span: &Span) -> String {
    match span {
        Span::Formula(source) => format!("<m>{source}</m>"),
        Span::Words(text, style) if style.bold => format!("<b>{text}</b>"),
        Span::Words(text, style) if style.italic => format!("<i>{text}</i>"),
        Span::Words(text, _) => text.clone(),
    }
}

/// All the spans of `source`, tagged.
fn shown(source: &str) -> String {
    let blocks = parse(source);
    blocks
        .iter()
        .flat_map(MarkdownBlock::spans)
        .map(tagged)
        .collect()
}

#[test]
fn escaped_text_stays_text() {
    for text in [
        "a < b & c",
        "$5 and $6",
        "**x** _y_ [z](#w)",
        "1. first",
        "- a",
        r"C:\temp",
        "# one",
        "<b>",
        "$ x $",
    ] {
        assert_eq!(plain_text(&escape(text)), text);
        assert!(doubts(&escape(text)).is_empty(), "{text}");
    }
}

#[test]
fn a_caption_keeps_its_formulas_and_nothing_else() {
    let caption = escape_around_formulas(r"*Slope* $\varphi$ costs $5 or $6");
    assert_eq!(shown(&caption), r"*Slope* <m>\varphi</m> costs $5 or $6");
    assert_eq!(plain_text(&caption), "*Slope* φ costs $5 or $6");
}

#[test]
fn indented_text_is_prose_and_not_code() {
    assert_eq!(parse("One.\n\n    Two."), parse("One.\n\nTwo."));

    let blocks = parse(&dedent("One.\n\n        Two $x$.\n        - three\n    "));
    assert_eq!(blocks.len(), 3);
    assert!(matches!(
        &blocks[2],
        MarkdownBlock::Paragraph {
            bullet: Some(_),
            ..
        }
    ));
}

#[test]
fn values_and_prices_are_shown_as_typed() {
    for text in [
        "值为*2，加上*3得*1。",
        "The game {*|*} is zero, and {*2,*|0} is not.",
        "↑*和↓*，1*和2*，（*）和（*）",
        "值为*n，加上*m",
        "2*3*4 = 24, and 2 ** 3 = 8",
        "It costs $5 and $6, or 5 $ and 6 $.",
    ] {
        assert_eq!(shown(text), text);
        assert!(doubts(text).is_empty(), "{text}");
    }
}

#[test]
fn bold_italics_and_formulas_land_where_they_were_meant() {
    for (source, expected) in [
        (
            "**注意：**先手必胜。这叫做**“必败态”**的局面。",
            "<b>注意：</b>先手必胜。这叫做<b>“必败态”</b>的局面。",
        ),
        ("这是**$P$ 态**的定义。", "这是<m>P</m><b> 态</b>的定义。"),
        (
            "**值为*2**，(**a**) and *one* 第*n*个",
            "<b>值为*2</b>，(<b>a</b>) and <i>one</i> 第<i>n</i>个",
        ),
        (
            r"$ x \oplus y $, $ a $和$ b $",
            r"<m>x \oplus y</m>, <m>a</m>和<m>b</m>",
        ),
        ("$5, $x$ and `$ y $ a**b`", "$5, <m>x</m> and $ y $ a**b"),
    ] {
        assert_eq!(shown(source), expected);
        assert!(doubts(source).is_empty(), "{source}");
    }
}

#[test]
fn a_line_of_a_displayed_formula_starts_no_list() {
    assert_eq!(
        parse("$$a\n+ b$$"),
        [MarkdownBlock::Formula("a + b".into())]
    );
}

#[test]
fn a_bar_in_a_formula_a_value_or_code_does_not_split_its_cell() {
    let table = "| a | b |\n|---|---|\n| $\\{0|1\\}$ | half |\n| {1|{0|-1}} | `x|y` |\n|$5|$6|";
    assert_eq!(shown(table), r"ab<m>\{0|1\}</m>half{1|{0|-1}}x|y$5$6");
    assert!(doubts(table).is_empty());
}

#[test]
fn what_is_unclear_is_doubted_at_its_place() {
    for (source, excerpt, cause) in [
        (r"Broken: $\frac{1}{2$.", r"$\frac{1}{2$.", "no formula"),
        ("Add *2 to 1* now.", "*2 to 1*", "italics"),
        ("So **this ** fails", "**this ** fails", "bold"),
        ("| a |\n|---|\n| |x| |", "| |x| |", "more cells"),
        (r"See $\color{red}{x}$.", r"\color{red}{x}", "colour"),
        ("繁體", "體", "fonts"),
    ] {
        let doubt = doubts(source).remove(0);
        assert_eq!(doubt.excerpt, excerpt);
        assert!(doubt.cause.say(Lang::En).contains(cause), "{source}");
    }
}
