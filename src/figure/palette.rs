//! Colours by meaning. Each has one meaning, and none is used without a letter or a shape beside
//! it.

use serde::{Deserialize, Serialize};

use crate::math::{Outcome, Player};

/// Which colour each ink has. The variants' names are stored in users' files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    HighContrast,
}

/// A colour, named for its use. A `Soft` ink is a ground on which its strong ink can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Text,
    /// Text and lines that matter less.
    Muted,
    /// Faint borders.
    Line,
    /// The ground of a card or a board, and text on a strong colour.
    Paper,
    /// The ground of the window, behind the cards.
    Page,
    /// The darker squares of a board, and the trays that group stones.
    Wash,
    /// A square that is out of play.
    Blocked,
    Stone,
    /// The highlight on a stone, and thin grey lines.
    Shine,
    /// It is dark in every theme, for shadows and blackboards.
    Slate,
    /// It is light in every theme, to be set on `Slate`.
    Chalk,
    /// P-positions, and the moves that win.
    P,
    PSoft,
    /// N-positions.
    N,
    NSoft,
    Left,
    LeftSoft,
    Right,
    RightSoft,
    /// An edge that either player may cut.
    Green,
    /// Chocolate, and coins.
    Brown,
    /// Whatever the reader should look at now.
    Look,
    LookSoft,
}

impl Ink {
    pub fn of_player(player: Player) -> Self {
        match player {
            Player::Left => Self::Left,
            Player::Right => Self::Right,
        }
    }

    /// The ground on which a player's own colour is set.
    pub fn soft_of_player(player: Player) -> Self {
        match player {
            Player::Left => Self::LeftSoft,
            Player::Right => Self::RightSoft,
        }
    }

    /// A strong colour, and a soft one to set it on.
    pub fn of_outcome(outcome: Outcome) -> (Self, Self) {
        match outcome {
            Outcome::P => (Self::P, Self::PSoft),
            Outcome::N => (Self::N, Self::NSoft),
            Outcome::D => (Self::Muted, Self::Wash),
            Outcome::L => (Self::Left, Self::LeftSoft),
            Outcome::R => (Self::Right, Self::RightSoft),
        }
    }

    /// The colour in sRGB.
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let [light, dark, high_contrast]: [u32; 3] = match self {
            Self::Text => [0x1f2733, 0xe9ecf1, 0x000000],
            Self::Muted => [0x586274, 0xa6afbe, 0x262626],
            Self::Line => [0xdcdad3, 0x3b4351, 0x555555],
            Self::Paper => [0xffffff, 0x1e242e, 0xffffff],
            Self::Page => [0xf5f4ef, 0x151a21, 0xffffff],
            Self::Wash => [0xefede4, 0x323b49, 0xdedede],
            Self::Blocked => [0x6a7686, 0x0b0e13, 0x666666],
            Self::Stone => [0x3d4a5c, 0xb4c0d0, 0x000000],
            Self::Shine => [0x6a7686, 0xe4eaf2, 0x8a8a8a],
            Self::Slate => [0x2a3a3a, 0x0f1a1a, 0x000000],
            Self::Chalk => [0xf6f5ee, 0xf6f5ee, 0xffffff],
            Self::P => [0x08736d, 0x55d3c7, 0x004a45],
            Self::PSoft => [0xdff2ef, 0x173c3b, 0xd4f3ee],
            Self::N => [0xa35200, 0xf4b45a, 0x6b3300],
            Self::NSoft => [0xfdf0dc, 0x40311a, 0xffe9c4],
            Self::Left => [0x1f5fc4, 0x86b4ff, 0x00349a],
            Self::LeftSoft => [0xe2ecfb, 0x1d3050, 0xdbe8ff],
            Self::Right => [0xbb2d36, 0xff9499, 0x8f0010],
            Self::RightSoft => [0xfbe5e5, 0x47242a, 0xffdfe0],
            Self::Green => [0x3f7d20, 0x92d36e, 0x1d5200],
            Self::Brown => [0x74492c, 0xc79a74, 0x4a2508],
            Self::Look => [0x6547bd, 0xbba6ff, 0x41149e],
            Self::LookSoft => [0xe7dff8, 0x393159, 0xe0d2ff],
        };
        let colour = match theme {
            Theme::Light => light,
            Theme::Dark => dark,
            Theme::HighContrast => high_contrast,
        };
        let [_, red, green, blue] = colour.to_be_bytes();
        [red, green, blue]
    }
}

#[cfg(test)]
mod tests {
    use super::{Ink::*, *};

    /// The least contrast that WCAG allows for text at level AA.
    const LEAST_CONTRAST: f64 = 4.5;

    /// An sRGB channel as an amount of light, from 0 to 1.
    fn linear(channel: u8) -> f64 {
        let level = f64::from(channel) / 255.0;
        if level <= 0.04045 {
            level / 12.92
        } else {
            ((level + 0.055) / 1.055).powf(2.4)
        }
    }

    /// Relative luminance, as WCAG defines it.
    fn luminance([red, green, blue]: [u8; 3]) -> f64 {
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    /// The contrast ratio, as WCAG defines it.
    fn contrast(ink: Ink, ground: Ink, theme: Theme) -> f64 {
        let a = luminance(ink.rgb(theme)) + 0.05;
        let b = luminance(ground.rgb(theme)) + 0.05;
        a.max(b) / a.min(b)
    }

    /// Each ink of text, paired with each ground that it is set on.
    fn inks_on_grounds() -> Vec<(Ink, Ink)> {
        let mut pairs = vec![
            (P, PSoft),
            (N, NSoft),
            (Left, LeftSoft),
            (Right, RightSoft),
            (Look, LookSoft),
            (Chalk, Slate),
        ];
        for ink in [Text, Muted] {
            pairs.push((ink, Wash));
            pairs.push((ink, LookSoft));
        }
        for ink in [Text, Muted, P, N, Left, Right, Look] {
            pairs.push((ink, Paper));
            pairs.push((ink, Page));
        }
        pairs
    }

    #[test]
    fn text_meets_wcag_aa_in_every_theme() {
        for theme in [Theme::Light, Theme::Dark, Theme::HighContrast] {
            for (ink, ground) in inks_on_grounds() {
                assert!(
                    contrast(ink, ground, theme) >= LEAST_CONTRAST,
                    "{ink:?} on {ground:?} in {theme:?}"
                );
            }
        }
    }
}
