//! A formula as one line of plain symbols, for screen readers and for places that cannot typeset.
//!
//! The parse tree is flattened into terms, which `line` joins with the spaces and brackets that a
//! single line needs. Symbols read the same in every language.

mod line;
#[cfg(test)]
mod tests;

use std::slice;

use ratex_font::{get_math_symbol, get_text_symbol};
use ratex_parser::ParseNode;
use ratex_parser::parse_node::AtomFamily;

use super::parse;
use line::{Role, Term, bracketed, join};

/// TeX has these as operators, but here they are the values star, up and down.
const VALUES: [&str; 6] = ["∗", "*", "↑", "↓", "⇑", "⇓"];
/// The digits that the embedded fonts also have as exponents, in the order of `RAISED_DIGITS`.
const PLAIN_DIGITS: &str = "123";
const RAISED_DIGITS: &str = "¹²³";

/// `tex`, which has no dollars around it, as in "(a + b)/2" or "⌊φ × d⌋". It has no backslash, and
/// only the braces that the formula shows.
pub fn spoken(tex: &str) -> String {
    let text = match parse(tex) {
        Ok(nodes) => line_of(&nodes),
        Err(_) => without_markup(tex),
    };
    let plain: String = text.chars().map(plain_character).collect();
    let words: Vec<_> = plain.split_whitespace().collect();
    words.join(" ")
}

/// The everyday form of a character that only TeX tells apart from it.
fn plain_character(character: char) -> char {
    match character {
        '∣' => '|',
        '⋅' => '·',
        '⋯' => '…',
        '\\' => '∖',
        // The stroke of `\not`, which would combine with the character before it.
        '\u{338}' => '¬',
        _ => character,
    }
}

/// For a formula that cannot be read: each command as its symbol or else its name, and no braces.
fn without_markup(tex: &str) -> String {
    let mut pieces = tex.split('\\');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let letters = piece.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = piece.split_at(letters);
        match command_symbol(&format!("\\{name}")) {
            Some(character) if !name.is_empty() => text.push(character),
            _ => text.push_str(name),
        }
        text.push_str(rest);
    }
    text.replace(['{', '}'], " ")
}

fn command_symbol(command: &str) -> Option<char> {
    get_math_symbol(command)
        .or_else(|| get_text_symbol(command))?
        .codepoint
}

/// What a character or a command draws. That is nothing for such as `\nobreak`.
fn symbol(name: &str) -> String {
    if name.starts_with('\\') {
        command_symbol(name).map(String::from).unwrap_or_default()
    } else {
        name.to_owned()
    }
}

/// After `\left` or `\right`, a full stop stands for no bracket.
fn delimiter(name: &str) -> String {
    if name == "." {
        String::new()
    } else {
        symbol(name)
    }
}

fn line_of(nodes: &[ParseNode]) -> String {
    let mut terms = Vec::new();
    add_terms(nodes, &mut terms);
    join(&terms)
}

fn text_of(node: &ParseNode) -> String {
    line_of(slice::from_ref(node)).trim().to_owned()
}

/// A change of style or colour makes no group, so its contents are spaced with their neighbours.
fn add_terms(nodes: &[ParseNode], terms: &mut Vec<Term>) {
    for node in nodes {
        match node {
            ParseNode::Color { body, .. }
            | ParseNode::Styling { body, .. }
            | ParseNode::Sizing { body, .. }
            | ParseNode::Href { body, .. }
            | ParseNode::Html { body, .. }
            | ParseNode::Pmb { body, .. }
            | ParseNode::Tag { body, .. }
            | ParseNode::MathChoice { text: body, .. }
            | ParseNode::HtmlMathMl { mathml: body, .. } => add_terms(body, terms),
            _ => terms.extend(term_of(node)),
        }
    }
}

/// `None` for what shows no symbol, such as a phantom or a rule.
fn term_of(node: &ParseNode) -> Option<Term> {
    Some(match node {
        ParseNode::Atom { family, text, .. } => atom(family, text),
        ParseNode::MathOrd { text, .. }
        | ParseNode::TextOrd { text, .. }
        | ParseNode::OpToken { text, .. } => Role::Operand.of(symbol(text)),
        ParseNode::SpacingNode { text, .. } => Role::Space.of(symbol(text)),
        ParseNode::Kern { dimension, .. } if dimension.unit == "em" && dimension.number >= 1.0 => {
            Role::Pause.of("")
        }
        ParseNode::Kern { dimension, .. } if dimension.number > 0.0 => Role::Space.of(" "),
        ParseNode::Cr { .. } => Role::Pause.of(""),
        ParseNode::MClass { mclass, body, .. } => role_of_class(mclass).of(line_of(body)),
        ParseNode::OrdGroup { body, .. }
        | ParseNode::Text { body, .. }
        | ParseNode::HBox { body, .. } => Role::Operand.of(line_of(body)),
        ParseNode::Font { body, .. }
        | ParseNode::Enclose { body, .. }
        | ParseNode::Underline { body, .. }
        | ParseNode::Smash { body, .. }
        | ParseNode::Lap { body, .. }
        | ParseNode::RaiseBox { body, .. }
        | ParseNode::VCenter { body, .. }
        | ParseNode::HorizBrace { base: body, .. }
        | ParseNode::AccentUnder { base: body, .. } => Role::Operand.of(text_of(body)),
        ParseNode::Verb { body: text, .. } | ParseNode::Url { url: text, .. } => {
            Role::Operand.of(text.as_str())
        }
        ParseNode::DelimSizing { mclass, delim, .. } => role_of_class(mclass).of(delimiter(delim)),
        ParseNode::Middle { delim, .. } => Role::Relation.of(delimiter(delim)),
        ParseNode::XArrow { label, .. } if label.contains("left") => Role::Relation.of("←"),
        ParseNode::XArrow { .. } => Role::Relation.of("→"),
        _ => compound_term(node)?,
    })
}

/// The terms that are not written along one line in TeX.
fn compound_term(node: &ParseNode) -> Option<Term> {
    Some(match node {
        ParseNode::GenFrac {
            numer,
            denom,
            has_bar_line,
            ..
        } => {
            let above = text_of(numer);
            let below = text_of(denom);
            if *has_bar_line {
                Role::Fraction.of(format!("{}/{}", bracketed(&above), bracketed(&below)))
            } else {
                Role::Operand.of(format!("C({above}, {below})"))
            }
        }
        ParseNode::Sqrt { body, index, .. } => {
            let radicand = bracketed(&text_of(body));
            Role::OpenEnded.of(match index {
                Some(index) => format!("{radicand}^(1/{})", bracketed(&text_of(index))),
                None => format!("√{radicand}"),
            })
        }
        ParseNode::SupSub { base, sup, sub, .. } => {
            with_scripts(base.as_deref(), sub.as_deref(), sup.as_deref())
        }
        ParseNode::Accent { label, base, .. } => {
            Role::Operand.of(format!("{}{}", bracketed(&text_of(base)), symbol(label)))
        }
        ParseNode::Overline { body, .. } => {
            Role::Operand.of(format!("{}¯", bracketed(&text_of(body))))
        }
        ParseNode::Op {
            name: Some(name), ..
        } => Role::OpenEnded.of(match command_symbol(name) {
            Some(character) => character.to_string(),
            None => name.replace('\\', ""),
        }),
        ParseNode::Op {
            body: Some(body), ..
        }
        | ParseNode::OperatorName { body, .. } => Role::OpenEnded.of(line_of(body)),
        ParseNode::LeftRight {
            body, left, right, ..
        } => {
            let inside = line_of(body);
            let pieces = [delimiter(left), inside.trim().to_owned(), delimiter(right)];
            Role::Operand.of(pieces.concat())
        }
        ParseNode::Array { body, .. } => Role::Operand.of(rows(body)),
        _ => return None,
    })
}

fn atom(family: &AtomFamily, name: &str) -> Term {
    let text = symbol(name).replace('-', "−");
    let role = match family {
        _ if VALUES.contains(&text.as_str()) => Role::Operand,
        AtomFamily::Bin => Role::Operation,
        AtomFamily::Rel => Role::Relation,
        AtomFamily::Open => Role::Opening,
        AtomFamily::Punct => Role::Punctuation,
        AtomFamily::Close | AtomFamily::Inner => Role::Operand,
    };
    role.of(text)
}

fn role_of_class(class: &str) -> Role {
    match class {
        "mbin" => Role::Operation,
        "mrel" => Role::Relation,
        "mopen" => Role::Opening,
        _ => Role::Operand,
    }
}

/// "a_i", "x²" or "2^(m + n)".
fn with_scripts(
    base: Option<&ParseNode>,
    below: Option<&ParseNode>,
    above: Option<&ParseNode>,
) -> Term {
    let mut text = base.map(text_of).unwrap_or_default();
    if text.contains([' ', '/', '^']) {
        text = bracketed(&text);
    }
    if let Some(below) = below {
        text.push('_');
        text.push_str(&bracketed(&text_of(below)));
    }
    if let Some(above) = above {
        text.push_str(&exponent(&text_of(above)));
    }
    Role::OpenEnded.of(text)
}

fn exponent(text: &str) -> String {
    if text.chars().all(|character| character == '′') {
        return text.to_owned();
    }
    let raise = |digit: char| RAISED_DIGITS.chars().nth(PLAIN_DIGITS.find(digit)?);
    let raised: Option<String> = text.chars().map(raise).collect();
    raised.unwrap_or_else(|| format!("^{}", bracketed(text)))
}

/// The rows of an array or of aligned equations, with semicolons between them.
fn rows(rows: &[Vec<ParseNode>]) -> String {
    let mut texts = Vec::new();
    for row in rows {
        let cells: Vec<_> = row.iter().map(text_of).collect();
        let text = cells.join(" ");
        if !text.trim().is_empty() {
            texts.push(text.trim().to_owned());
        }
    }
    texts.join("; ")
}
