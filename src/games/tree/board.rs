//! An abstract game drawn as its tree: Left's options hang to the left, and Right's to the right.

use emath::{Rect, Vec2, pos2, vec2};

use super::Tree;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces, text_width};
use crate::math::partizan::{NumberUpStar, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick, Rules};
use crate::text::{Msg, abridge, msg};

/// Of each player.
const MOST_OPTIONS_DRAWN: usize = 24;
/// Below the root.
const MOST_LEVELS: usize = 4;
/// A tree of greater size than this shows only the root's options.
const LARGEST_DRAWN_DEEP: usize = 60;
/// A tree of greater size than this is not written out in a label.
const LARGEST_WRITTEN: usize = 200;
/// A picture as wide as this is drawn again with a level fewer.
const TOO_WIDE: f32 = 22.0;

/// In characters, as are the next two.
const LONGEST_ROOT_LABEL: usize = 40;
const LONGEST_OPTION_LABEL: usize = 16;
const LONGEST_IN_SENTENCE: usize = 30;

const MARGIN: Vec2 = vec2(0.15, 0.15);
const LEVEL_HEIGHT: f32 = 1.5;
const TEXT_SIZE: f32 = 0.36;
const NODE_HEIGHT: f32 = 0.72;
const NODE_RADIUS: f32 = NODE_HEIGHT / 2.0;
/// The gap between two options of one player.
const OPTION_GAP: f32 = 0.2;
/// What is added to that gap between Left's options and Right's.
const SIDE_GAP: f32 = 0.5;
/// An empty side keeps this much room, so that the other side's branches still lean its way.
const EMPTY_SIDE_WIDTH: f32 = 0.8;

/// Names one option of a game: whose it is, and where it comes in `Tree::options_of`.
#[derive(Clone, Copy)]
struct OptionIndex {
    player: Player,
    index: usize,
}

impl OptionIndex {
    /// Left's options are the even vertices, and Right's the odd ones.
    fn spot(self) -> Spot {
        Spot::Vertex((2 * self.index + self.player as usize) as u32)
    }

    fn of_spot(spot: Spot) -> Option<Self> {
        let Spot::Vertex(number) = spot else {
            return None;
        };
        Some(Self {
            player: Player::BOTH[number as usize % 2],
            index: number as usize / 2,
        })
    }
}

/// The picture of a node with all that hangs from it.
struct SubtreePicture {
    figure: Figure,
    /// The box of the top node.
    node: Rect,
}

/// An option in an `OptionRow`, with the box of its node in that row's figure.
struct OptionPlace {
    which: OptionIndex,
    tree: Tree,
    node: Rect,
}

/// The pictures of a node's options side by side, with room above them for the node.
#[derive(Default)]
struct OptionRow {
    figure: Figure,
    options: Vec<OptionPlace>,
    /// The x halfway between Left's options and Right's.
    middle: f32,
}

impl OptionRow {
    /// The options of `tree`, each with `levels_below` more levels under it.
    fn of(tree: &Tree, levels_below: usize) -> Self {
        let mut row = Self::default();
        let left_end = row.add_side(tree, Player::Left, levels_below);
        row.figure.size.x = left_end + SIDE_GAP;
        row.middle = row.figure.size.x - (OPTION_GAP + SIDE_GAP) / 2.0;
        let right_end = row.add_side(tree, Player::Right, levels_below);
        row.figure.size.x = right_end - OPTION_GAP;
        row
    }

    /// Adds `player`'s options at the right of the row. Returns the x at which another would start.
    fn add_side(&mut self, tree: &Tree, player: Player, levels_below: usize) -> f32 {
        let count_before = self.options.len();
        let mut x = self.figure.size.x;
        for (index, option) in tree.options_of(player).take(MOST_OPTIONS_DRAWN).enumerate() {
            let picture = option.draw_as_option(player, levels_below);
            let corner = pos2(x, LEVEL_HEIGHT);
            x += picture.figure.size.x + OPTION_GAP;
            self.figure.insert(corner, picture.figure);
            self.options.push(OptionPlace {
                which: OptionIndex { player, index },
                tree: option,
                node: picture.node.translate(corner.to_vec2()),
            });
        }
        if self.options.len() == count_before {
            x += EMPTY_SIDE_WIDTH;
        }
        x
    }

    /// Makes the options clickable. Only those of the root are.
    fn add_targets(&mut self, appearance: &Appearance) {
        for placed in &self.options {
            let name = if appearance.editing {
                let option = placed.tree.label(LONGEST_IN_SENTENCE);
                Some(msg!("edit-option", option))
            } else if placed.which.player == appearance.player {
                Some(move_in_words(&placed.tree))
            } else {
                None
            };
            let spot = placed.which.spot();
            self.figure.add_target(spot, placed.node, NODE_RADIUS, name);
        }
    }

    /// Hangs the row from a node that holds `label` and is outlined in `ink`.
    fn under_node(self, label: Msg, ink: Ink) -> SubtreePicture {
        let width = (text_width(&label) * TEXT_SIZE + NODE_RADIUS).max(NODE_HEIGHT);
        // A wide node pushes the row to the right, so as not to stick out on the left.
        let shift = vec2((width / 2.0 - self.middle).max(0.0), 0.0);
        let centre = pos2(self.middle + shift.x, NODE_RADIUS);
        let node = Rect::from_center_size(centre, vec2(width, NODE_HEIGHT));

        let mut figure = Figure::default();
        figure.insert(shift.to_pos2(), self.figure);
        for placed in &self.options {
            // A line keeps to the gap between two levels, and so passes no other node.
            let ends = [node.center_bottom(), placed.node.center_top() + shift];
            let line = Shape::line(ends, 0.05, Ink::of_player(placed.which.player));
            figure.add(line.on(Layer::Track));
        }
        let face = Shape::rect(node, NODE_RADIUS).fill(Ink::Paper);
        figure.add(face.stroke(0.04, ink));
        figure.add(Shape::text(centre, TEXT_SIZE, label, Ink::Text));
        figure.size = figure.size.max(node.max.to_vec2());
        SubtreePicture { figure, node }
    }
}

impl Tree {
    /// The game in symbols, cut to `longest` characters.
    fn label(&self, longest: usize) -> Msg {
        let text = if self.size() > LARGEST_WRITTEN {
            self.outline()
        } else {
            self.text(ValueStyle::Symbols)
        };
        Msg::Raw(abridge(&text, longest))
    }

    /// A tree that is too large to write, by the first name on each side: "{…3… | …−2…}".
    fn outline(&self) -> String {
        let sides = Player::BOTH.map(|player| {
            let first = self.options_of(player).next();
            Vec::from_iter(first.map(|option| format!("…{}…", option.first_name())))
        });
        ValueStyle::Symbols.braces(&sides)
    }

    /// The first name that the tree is written with. Empty braces count as 0.
    fn first_name(&self) -> String {
        match self {
            Self::Named(nus) => ValueStyle::Symbols.nus(nus),
            Self::Braces(braces) => match braces.options.iter().flatten().next() {
                Some(option) => option.first_name(),
                None => ValueStyle::Symbols.number(&Dyadic::ZERO),
            },
        }
    }

    /// The root with `levels` levels under it, which must be at least 1.
    fn draw_as_root(&self, levels: usize, appearance: &Appearance) -> Figure {
        let mut row = OptionRow::of(self, levels - 1);
        row.add_targets(appearance);
        let picture = row.under_node(self.label(LONGEST_ROOT_LABEL), Ink::Text);
        let mut figure = picture.figure;
        figure.add_area(Spot::Row(0), picture.node, NODE_RADIUS);
        figure
    }

    /// An option of `owner` with at most `levels` levels under it. A name is not expanded.
    fn draw_as_option(&self, owner: Player, levels: usize) -> SubtreePicture {
        let row = if levels > 0 && self.depth() > 0 {
            OptionRow::of(self, levels - 1)
        } else {
            OptionRow::default()
        };
        row.under_node(self.label(LONGEST_OPTION_LABEL), Ink::of_player(owner))
    }

    /// The option of `player` that a pick stands for.
    fn picked_option(&self, pick: &Pick, player: Player) -> Option<Self> {
        let Pick::Spot(spot) = *pick else {
            return None;
        };
        let picked = OptionIndex::of_spot(spot)?;
        if picked.player != player {
            return None;
        }
        self.options_of(player).nth(picked.index)
    }

    /// All the options of `player`. `None` if there are too many to draw, and so to edit.
    fn editable_options(&self, player: Player) -> Option<Vec<Self>> {
        let options: Vec<Self> = self
            .options_of(player)
            .take(MOST_OPTIONS_DRAWN + 1)
            .collect();
        (options.len() <= MOST_OPTIONS_DRAWN).then_some(options)
    }
}

fn move_in_words(option: &Tree) -> Msg {
    msg!("tree-move", option = option.label(LONGEST_IN_SENTENCE))
}

/// The first of 0, 1, −1, 2, −2, … that is not among `options`.
fn first_unused_integer(options: &[Tree]) -> Option<Tree> {
    (0i32..)
        .flat_map(|n| [n, -n])
        .map(|n| Tree::Named(NumberUpStar::from(Dyadic::from(n))))
        .find(|integer| !options.contains(integer))
}

impl Board for Tree {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut levels = if self.size() > LARGEST_DRAWN_DEEP {
            1
        } else {
            self.depth().clamp(1, MOST_LEVELS)
        };
        let mut picture = self.draw_as_root(levels, appearance);
        while levels > 1 && picture.size.x >= TOO_WIDE {
            levels -= 1;
            picture = self.draw_as_root(levels, appearance);
        }

        let mut figure = Figure::default();
        figure.insert(MARGIN.to_pos2(), picture);
        figure.size += MARGIN;
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("left"), msg!("right")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        match self.picked_option(pick, player) {
            Some(option) => Ok(vec![Part::new(option)]),
            None => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let mut spots = Vec::new();
        for player in Player::BOTH {
            let mut drawn = self.options_of(player).take(MOST_OPTIONS_DRAWN);
            if let Some(index) = drawn.position(|other| other == *after) {
                spots.push(OptionIndex { player, index }.spot());
            }
        }
        (move_in_words(after), spots)
    }

    /// Each player has a dial that adds and removes options, and a click on an option removes it.
    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut sides = [
            self.editable_options(Player::Left)?,
            self.editable_options(Player::Right)?,
        ];
        if let Spot::Adjust { dial, up } = spot {
            let side = sides.get_mut(dial as usize)?;
            if up {
                let integer = first_unused_integer(side)?;
                side.push(integer);
            } else {
                side.pop()?;
            }
        } else {
            let clicked = OptionIndex::of_spot(spot)?;
            let side = &mut sides[clicked.player as usize];
            if clicked.index >= side.len() {
                return None;
            }
            side.remove(clicked.index);
        }
        Some(Part::new(Self::of_options(sides)))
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
