//! Reading braces, in which a longer run of bars stands for more braces: `{a||b|c}` is `{a|{b|c}}`.

use std::mem;

use super::{DEEPEST, Parser};
use crate::games::tree::Tree;
use crate::notation::{ErrorCode, Parsed};
use crate::text::msg;

/// In one pair of braces.
const MOST_BAR_RUNS: usize = 10 * DEEPEST;

/// Bars with nothing between them.
#[derive(Clone, Copy)]
struct BarRun {
    /// Where it starts in the text.
    at: usize,
    length: usize,
}

impl Parser<'_, '_, '_> {
    /// The game in the braces that come next.
    pub(super) fn braces(&mut self) -> Parsed<Tree> {
        self.reader.advance();
        let start = self.reader.at;
        let mut lists = vec![self.list()?];
        let mut runs = Vec::new();
        while let Some(run) = self.bar_run() {
            if runs.len() >= MOST_BAR_RUNS {
                return Err(self.too_large(run.at));
            }
            runs.push(run);
            lists.push(self.list()?);
        }
        self.reader.expect('}')?;
        self.size += 1;
        if runs.is_empty() {
            return self.fail(start, ErrorCode::Syntax, msg!("value-no-bar"));
        }
        self.divide(&mut lists, &runs)
    }

    /// Sums with commas between them. There may be none.
    pub(super) fn list(&mut self) -> Parsed<Vec<Tree>> {
        let mut list = Vec::new();
        while !matches!(self.peek_past_spaces(), None | Some('|' | '‖' | '}')) {
            if !list.is_empty() && !self.reader.eat(',') {
                break;
            }
            list.push(self.sum()?);
        }
        Ok(list)
    }

    fn bar_run(&mut self) -> Option<BarRun> {
        let at = self.reader.at;
        let bars = self.reader.take_while(|bar| "|‖".contains(bar));
        let length = bars.replace('‖', "||").len();
        (length > 0).then_some(BarRun { at, length })
    }

    /// The game of `lists` with `runs` between them. There must be at least one run.
    ///
    /// The longest run of bars divides Left from Right, and shorter runs make a game on either side
    /// of it. So its length bounds the depth of the recursion.
    fn divide(&self, lists: &mut [Vec<Tree>], runs: &[BarRun]) -> Parsed<Tree> {
        // Of several that are longest, this is the last.
        let middle = (0..runs.len())
            .max_by_key(|&index| runs[index].length)
            .unwrap_or(0);
        let longest = runs[middle];
        let left_runs = &runs[..middle];
        let right_runs = &runs[middle + 1..];
        if left_runs.iter().any(|run| run.length == longest.length) {
            return self.fail(longest.at, ErrorCode::Syntax, msg!("value-ambiguous-bars"));
        }
        if longest.length > DEEPEST {
            return Err(self.too_deep(longest.at));
        }
        let (left_lists, right_lists) = lists.split_at_mut(middle + 1);
        let left = self.side(left_lists, left_runs)?;
        let right = self.side(right_lists, right_runs)?;
        Ok(Tree::of_options([left, right]))
    }

    /// One player's options: a plain list, or the single game that further bars make.
    fn side(&self, lists: &mut [Vec<Tree>], runs: &[BarRun]) -> Parsed<Vec<Tree>> {
        if runs.is_empty() {
            Ok(mem::take(&mut lists[0]))
        } else {
            Ok(vec![self.divide(lists, runs)?])
        }
    }
}
