//! Laying out and drawing a search tree.
//!
//! The layout follows Reingold and Tilford. Each subtree is laid out alone and summarised by its contour. It is then
//! placed as close to its left siblings as the contours allow, and the parent is centred over its children.

use super::fold::{Node, NodeKind};
use crate::grid::{Colour, Notation, PuzzleRef};
use crate::render::page::{Mark, Point, Text};
use crate::render::scale::SCREEN;

const MARGIN: f32 = 14.0;
const ROW: f32 = 22.0;
const GAP: f32 = 6.0;
const TYPE: f32 = 8.5;
/// The height of the rounded patch behind a label.
const PILL: f32 = 13.0;

/// The colour of the line that leads to a node, and the colour behind its label.
type Ink = [Colour; 2];
const FIRST: Ink = [0x1B7F3B, 0xB7E9C4];
const OTHER: Ink = [0x2463C9, 0xCFE0FB];
const DEAD: Ink = [0x999999, 0xECECEC];
const END: Ink = [0x999999, 0xF8C9C4];
const FOLDED: Ink = [0x999999, 0xFBE9B0];
const OPEN: Ink = [0x6B4FA3, 0xE2D8F5];
const LEGEND: [(&str, Ink); 6] = [
    ("to the first solution", FIRST),
    ("to another solution", OTHER),
    ("undone", DEAD),
    ("dead end: nothing fits", END),
    ("folded into its counts", FOLDED),
    ("where the search was stopped", OPEN),
];

/// A node that has been laid out.
struct Placed {
    text: String,
    ink: Ink,
    /// Each child, with how far it stands to the right of this node.
    children: Vec<(f32, Placed)>,
}

/// For each depth of a subtree, how far it reaches to the left and right of its top.
type Contour = Vec<[f32; 2]>;

fn half_width(text: &str) -> f32 {
    (Text::new(text, [0.0; 2], 0.0, TYPE).width() + PILL) / 2.0
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn appearance(node: &Node, notation: Notation) -> (String, Ink) {
    let ink = if node.kind == NodeKind::Folded {
        FOLDED
    } else if node.leads_to_first {
        FIRST
    } else if node.solutions > 0 {
        OTHER
    } else if node.is_open {
        OPEN
    } else if node.children.is_empty() {
        END
    } else {
        DEAD
    };
    let text = match node.kind {
        NodeKind::Start => "start".to_owned(),
        NodeKind::Placement { cell, digit } => format!("{}={}", notation.cell(cell), notation.digit(digit)),
        NodeKind::Folded if node.solutions == 0 => counted(node.placements, "placement"),
        NodeKind::Folded => {
            format!("{}, {}", counted(node.placements, "placement"), counted(node.solutions, "solution"))
        }
    };
    (text, ink)
}

fn place(node: &Node, notation: Notation) -> (Placed, Contour) {
    let (mut children, mut below) = (Vec::new(), Contour::new());
    for (child, contour) in node.children.iter().map(|child| place(child, notation)) {
        let shift = below.iter().zip(&contour).map(|(old, new)| old[1] - new[0] + GAP).fold(0.0, f32::max);
        for (depth, [left, right]) in contour.into_iter().enumerate() {
            match below.get_mut(depth) {
                Some(old) => old[1] = right + shift,
                None => below.push([left + shift, right + shift]),
            }
        }
        children.push((shift, child));
    }
    let middle = children.last().map_or(0.0, |last| last.0 / 2.0);
    for child in &mut children {
        child.0 -= middle;
    }
    let (text, ink) = appearance(node, notation);
    let own = [-half_width(&text), half_width(&text)];
    let contour = [own].into_iter().chain(below.iter().map(|reach| reach.map(|it| it - middle))).collect();
    (Placed { text, ink, children }, contour)
}

fn pill(marks: &mut Vec<Mark>, text: &str, [x, y]: Point, ink: Ink) {
    let reach = half_width(text) - PILL / 2.0;
    marks.push(Mark::Stroke { points: vec![[x - reach, y], [x + reach, y]], width: PILL, colour: ink[1] });
    marks.push(Mark::Text(Text::new(text, [x, y + 0.35 * TYPE], 0.5, TYPE)));
}

/// Draws a subtree, and adds the colours that it uses to `inks`, for the legend.
fn draw(marks: &mut Vec<Mark>, node: &Placed, [x, y]: Point, inks: &mut Vec<Ink>) {
    for (shift, child) in &node.children {
        let (between, width) = (y + ROW / 2.0, if child.ink == FIRST { 1.8 } else { 0.8 });
        let points = vec![[x, y], [x, between], [x + shift, between], [x + shift, y + ROW]];
        marks.push(Mark::Stroke { points, width, colour: child.ink[0] });
        draw(marks, child, [x + shift, y + ROW], inks);
    }
    pill(marks, &node.text, [x, y], node.ink);
    inks.push(node.ink);
}

/// Draws the puzzle, the heading and a legend, with the tree below them. Without a heading it draws only the tree.
/// Returns the marks and the picture's size.
pub(super) fn picture(puzzle: PuzzleRef<'_>, heading: Option<String>, root: &Node) -> (Vec<Mark>, Point) {
    let (tree, contour) = place(root, puzzle.notation());
    let [left, right] = contour.iter().fold([0.0_f32; 2], |all, it| [all[0].min(it[0]), all[1].max(it[1])]);
    let side = (11.0 * puzzle.rules().size() as f32).max(96.0);
    let (mut marks, mut inks) = (Vec::new(), Vec::new());
    let Some(heading) = heading else {
        draw(&mut marks, &tree, [MARGIN - left, MARGIN], &mut inks);
        return (marks, [(2.0 * MARGIN + right - left).ceil(), MARGIN + ROW * contour.len() as f32]);
    };
    let (beside, top) = (2.0 * MARGIN + side, 2.0 * MARGIN + side + PILL);
    let heading = Text { is_bold: true, ..Text::new(heading, [beside, MARGIN + 8.0], 0.0, 10.0) };
    let width = (beside + heading.width()).max(MARGIN + right - left) + MARGIN;
    crate::render::grid::draw(&mut marks, puzzle, None, [MARGIN; 2], side, SCREEN);
    marks.push(Mark::Text(heading));
    draw(&mut marks, &tree, [(width - right - left) / 2.0, top], &mut inks);
    for (at, (text, ink)) in LEGEND.into_iter().filter(|entry| inks.contains(&entry.1)).enumerate() {
        pill(&mut marks, text, [beside + half_width(text), MARGIN + 23.0 + (PILL + 1.5) * at as f32], ink);
    }
    (marks, [width.ceil(), top + ROW * contour.len() as f32])
}
