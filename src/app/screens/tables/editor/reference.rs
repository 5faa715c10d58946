//! What a script can call, as a list under the editor.

use egui::{FontId, Label, RichText, Ui};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::figure::Ink;
use crate::text::{Msg, msg};

pub fn show(ui: &mut Ui, cx: &mut Cx) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (code, meaning) in entries() {
        let code = RichText::new(code).font(FontId::monospace(text::SMALL));
        ui.add(
            Label::new(code.color(cx.colour(Ink::Text)))
                .wrap()
                .selectable(true),
        );
        Words::of(cx, &meaning).aside().show(ui, cx);
        ui.add_space(gap::SMALL);
    }
}

fn entries() -> Vec<(&'static str, Msg)> {
    vec![
        ("fn moves(n), fn moves(a, b)", msg!("reference-moves")),
        ("fn list_moves(h)", msg!("reference-list")),
        ("leave(a, b), leave([1, 2])", msg!("reference-leave")),
        ("split(a, b), split(parts)", msg!("reference-split")),
        ("is_left()", msg!("reference-left")),
        ("const k = 2;", msg!("reference-const")),
        ("for i in 0..n, for x in h", msg!("reference-for")),
        ("+ - * / % ** & | ^ << >>", msg!("reference-operators")),
        ("abs min max gcd isqrt", msg!("reference-numbers")),
        ("count_ones bit_length", msg!("reference-bits")),
        ("trailing_zeros trailing_ones", msg!("reference-trailing")),
        ("prime_factors(n)", msg!("reference-primes")),
        (
            "power_floor(n, b) fibonacci_floor(n)",
            msg!("reference-floors"),
        ),
        ("sum(h) xor(h) min(h) max(h)", msg!("reference-folds")),
        ("uneven_columns(h, m)", msg!("reference-columns")),
        ("sorted(h) count(h, x)", msg!("reference-sorted")),
        (
            "h.len() h.push(x) h.pop() h.sort()",
            msg!("reference-arrays"),
        ),
        ("value(n - 1)", msg!("reference-value")),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::{Fold, Function};

    #[test]
    fn every_function_of_ours_is_listed() {
        let listed: String = entries().into_iter().map(|(code, _)| code).collect();
        let names = Function::NAMES.map(|(_, name)| name).into_iter();
        for name in names.chain(Fold::ALL.map(Fold::name)) {
            assert!(listed.contains(name), "{name}");
        }
    }
}
