//! How a rule looks. Lengths are in cells, from the top left of the grid.

use super::drawing::Mark;
use super::rule::{Rule, Shape};
use super::rules::Rules;

pub(crate) type Point = [f32; 2];
/// `0xRRGGBB`.
pub(crate) type Colour = u32;

pub(crate) const BLACK: Colour = 0x00_00_00;
pub(crate) const GREY: Colour = 0xC4_C4_C4;
pub(crate) const DARK_GREY: Colour = 0x80_80_80;
pub(crate) const WHITE: Colour = 0xFF_FF_FF;

pub(crate) enum Figure {
    /// With round ends and corners.
    Stroke {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        fill: Colour,
        outline: Colour,
    },
    Square {
        centre: Point,
        side: f32,
        colour: Colour,
    },
    Label {
        centre: Point,
        text: String,
        height: f32,
    },
    /// A dashed outline, with a label in its corner.
    Cage {
        cells: Vec<usize>,
        label: String,
    },
}

impl Rules {
    /// The middle of some cells: that of one, the wall between two, or the corner between four.
    pub(crate) fn centre(&self, cells: &[usize]) -> Point {
        let places: Vec<_> = cells.iter().map(|&cell| self.outline().place(cell)).collect();
        [1, 0].map(|axis| places.iter().map(|place| place[axis] as f32 + 0.5).sum::<f32>() / cells.len() as f32)
    }

    /// Those of every rule, and the letters by which a player finds the sentences of the setter's own.
    pub(crate) fn figures(&self) -> impl Iterator<Item = Figure> {
        let (mut tags, mut taken) = (Vec::new(), vec![0.0; self.cell_count()]);
        for (tag, rules) in self.tagged() {
            for &cell in rules.iter().filter_map(|rule| rule.cells.first()) {
                let [x, y] = self.centre(&[cell]);
                tags.push(Figure::Label { centre: [x + 0.3 - taken[cell], y + 0.26], text: tag.clone(), height: 0.24 });
                taken[cell] += 0.18 * tag.len() as f32;
            }
        }
        self.untagged_figures().chain(tags)
    }

    /// An inferred rule has the setter's own drawing, of which only the cages are figures.
    pub(super) fn untagged_figures(&self) -> impl Iterator<Item = Figure> {
        let cages = self.drawings().iter().filter(|drawing| drawing.mark == Mark::Cage);
        let cages = cages.map(|cage| Figure::Cage { cells: cage.cells(&self.outline()), label: cage.text.clone() });
        self.list.iter().filter(|rule| !rule.is_inferred).flat_map(|rule| (rule.kind.figures)(rule, self)).chain(cages)
    }

    /// The place of a mark between two cells. Several stand side by side along their wall.
    pub(crate) fn place_on_wall(&self, rule: &Rule) -> Point {
        let is_there = |other: &&Rule| {
            other.kind.shape == Shape::Exactly(2) && other.cells.iter().all(|cell| rule.cells.contains(cell))
        };
        let marks: Vec<_> = self.list.iter().filter(is_there).collect();
        let shift =
            marks.iter().position(|&other| other == rule).unwrap_or(0) as f32 - (marks.len() as f32 - 1.0) / 2.0;
        let mut place = self.centre(&rule.cells);
        place[usize::from(self.outline().are_in_one_row(rule.cells[0], rule.cells[1]))] += 0.3 * shift;
        place
    }

    pub(crate) fn stroke(&self, cells: &[usize], width: f32, colour: Colour) -> Figure {
        Figure::Stroke { points: cells.iter().map(|&cell| self.centre(&[cell])).collect(), width, colour }
    }

    pub(crate) fn disc(&self, cells: &[usize], radius: f32, [fill, outline]: [Colour; 2]) -> Figure {
        Figure::Disc { centre: self.centre(cells), radius, fill, outline }
    }

    pub(crate) fn squares(&self, cells: &[usize], side: f32, colour: Colour) -> Vec<Figure> {
        cells.iter().map(|&cell| Figure::Square { centre: self.centre(&[cell]), side, colour }).collect()
    }

    /// A line with a circle at each end.
    pub(crate) fn line_between_circles(&self, cells: &[usize], colour: Colour) -> Vec<Figure> {
        let circle = |at: usize| self.disc(&cells[at..=at], 0.4, [WHITE, colour]);
        vec![self.stroke(cells, 0.08, colour), circle(0), circle(cells.len() - 1)]
    }

    /// The place outside the grid, before the first cell of a rule's row or column.
    pub(crate) fn outside(&self, rule: &Rule) -> Point {
        towards(self.centre(&rule.cells[..1]), self.centre(&rule.cells[1..2]), -1.0)
    }

    /// A rule's value, in that place.
    pub(crate) fn outside_clue(&self, rule: &Rule) -> Figure {
        Figure::Label { centre: self.outside(rule), text: rule.value().to_string(), height: 0.5 }
    }
}

/// The point that is this share of the way from one to another.
pub(crate) fn towards(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// Two strokes of this length that meet at `tip`, and point away from `from`.
pub(crate) fn arrowhead(from: Point, tip: Point, length: f32, colour: Colour) -> Figure {
    let [x, y] = [0, 1].map(|axis| from[axis] - tip[axis]);
    let scale = length / (2.0 * (x * x + y * y)).sqrt().max(f32::EPSILON);
    let barb = |side: f32| [tip[0] + scale * (x - side * y), tip[1] + scale * (y + side * x)];
    Figure::Stroke { points: vec![barb(1.0), tip, barb(-1.0)], width: 0.045, colour }
}
