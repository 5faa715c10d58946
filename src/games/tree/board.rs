//! An abstract game drawn as its tree: Left's options hang to the left, and Right's to the right.

use emath::{Pos2, Rect, pos2, vec2};

use super::Tree;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces, text_width};
use crate::math::partizan::{NumberUpStar, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick, Rules};
use crate::text::{Msg, abridge, msg};

/// Of each player's options.
const MOST_DRAWN: usize = 24;
const DROP: f32 = 1.5;
const TYPE: f32 = 0.36;

/// An option's place in the picture.
fn spot(player: Player, index: usize) -> Spot {
    Spot::Vertex((2 * index + player as usize) as u32)
}

impl Tree {
    fn label(&self, most: usize) -> Msg {
        Msg::Raw(if self.size() > 200 {
            "{…}".to_owned()
        } else {
            abridge(&self.text(ValueStyle::Symbols), most)
        })
    }

    fn option_at(&self, spot: Spot) -> Option<(Player, usize, Self)> {
        let Spot::Vertex(number) = spot else {
            return None;
        };
        let (player, index) = (Player::BOTH[number as usize % 2], number as usize / 2);
        Some((player, index, self.side(player).nth(index)?))
    }

    /// The tree down to `levels` below this node, and the place of the node. The root's options are `appearance`'s targets.
    fn branch(&self, levels: usize, ink: Ink, appearance: Option<&Appearance>) -> (Figure, Pos2) {
        let (mut figure, mut ends, opens) = (
            Figure::default(),
            Vec::new(),
            levels > 0 && self.depth() > 0,
        );
        let label = self.label(if appearance.is_some() { 40 } else { 16 });
        let size = vec2((text_width(&label) * TYPE + 0.36).max(0.72), 0.72);
        for player in Player::BOTH
            .into_iter()
            .filter(|_| opens || appearance.is_some())
        {
            let (before, mut x) = (ends.len(), figure.size.x);
            for (index, option) in self.side(player).take(MOST_DRAWN).enumerate() {
                let (branch, top) = option.branch(levels - 1, Ink::of_player(player), None);
                let (corner, node) = (
                    pos2(x, DROP),
                    branch.areas.last().map_or(Rect::NOTHING, |area| area.rect),
                );
                x += branch.size.x + 0.2;
                figure.insert(
                    corner,
                    Figure {
                        areas: Vec::new(),
                        ..branch
                    },
                );
                ends.push((player, corner + top.to_vec2()));
                let Some(appearance) = appearance else {
                    continue;
                };
                let name = match appearance.editing {
                    true => Some(msg!("edit-option", option = option.label(30))),
                    false => (player == appearance.player).then(|| words(&option)),
                };
                figure.add_target(
                    spot(player, index),
                    node.translate(corner.to_vec2()),
                    0.36,
                    name,
                );
            }
            // An empty side keeps some room, so that the other side's branches still lean its way.
            figure.size.x = x
                + if ends.len() == before { 0.8 } else { 0.0 }
                + if player == Player::Left { 0.5 } else { -0.2 };
            ends.push((player, pos2(figure.size.x - 0.35, f32::NAN)));
        }
        let middle = ends
            .iter()
            .find(|(_, end)| end.y.is_nan())
            .map_or(0.0, |(_, gap)| gap.x);
        let shift = vec2((size.x / 2.0 - middle).max(0.0), 0.0);
        let (mut whole, at) = (Figure::default(), pos2(middle + shift.x, size.y / 2.0));
        whole.insert(shift.to_pos2(), figure);
        for (player, end) in ends.into_iter().filter(|(_, end)| !end.y.is_nan()) {
            whole
                .add(Shape::line([at, end + shift], 0.05, Ink::of_player(player)).on(Layer::Track));
        }
        let node = Rect::from_center_size(at, size);
        whole.add(Shape::rect(node, 0.36).fill(Ink::Paper).stroke(0.04, ink));
        whole.add(Shape::text(at, TYPE, label, Ink::Text));
        whole.add_area(Spot::Row(0), node, 0.36);
        whole.size = whole.size.max(node.max.to_vec2());
        (whole, at)
    }
}

fn words(option: &Tree) -> Msg {
    msg!("tree-move", option = option.label(30))
}

impl Board for Tree {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let levels = if self.size() > 60 {
            1
        } else {
            self.depth().clamp(1, 4)
        };
        let shallower = (1..=levels)
            .rev()
            .map(|levels| (levels, self.branch(levels, Ink::Text, Some(appearance)).0));
        let tree = shallower
            .into_iter()
            .find(|(levels, tree)| *levels == 1 || tree.size.x < 22.0);
        let mut figure = Figure::default();
        figure.insert(
            pos2(0.15, 0.15),
            tree.map(|(_, tree)| tree).unwrap_or_default(),
        );
        figure.size += vec2(0.15, 0.15);
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("left"), msg!("right")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let option = if let Pick::Spot(spot) = *pick {
            self.option_at(spot)
        } else {
            None
        };
        option
            .filter(|(owner, ..)| *owner == player)
            .map(|(.., option)| vec![Part::new(option)])
            .ok_or_else(|| self.rule())
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let place = |player| {
            Some(spot(
                player,
                self.side(player)
                    .take(MOST_DRAWN)
                    .position(|other| other == *after)?,
            ))
        };
        (
            words(after),
            Player::BOTH.into_iter().filter_map(place).collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut sides =
            Player::BOTH.map(|player| self.side(player).take(MOST_DRAWN + 1).collect::<Vec<_>>());
        if sides.iter().any(|side| side.len() > MOST_DRAWN) {
            return None;
        }
        match spot {
            Spot::Adjust { dial, up: true } => {
                let side = sides.get_mut(dial as usize)?;
                let mut wholes = (0..)
                    .flat_map(|n| [n, -n])
                    .map(|n| Self::Named(NumberUpStar::from(Dyadic::from(n))));
                side.push(wholes.find(|whole| !side.contains(whole))?);
            }
            Spot::Adjust { dial, .. } => _ = sides.get_mut(dial as usize)?.pop()?,
            _ => {
                _ = self
                    .option_at(spot)
                    .map(|(player, index, _)| sides[player as usize].remove(index))?
            }
        }
        Some(Part::new(Self::of(sides)))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(msg!("editing-tree"))
    }

    fn style(&self) -> BoardStyle {
        BoardStyle {
            is_redrawn_by_moves: true,
            ..BoardStyle::default()
        }
    }
}
