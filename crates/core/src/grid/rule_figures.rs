//! Placing figures on a board: the helpers that each kind of rule draws itself with, and all the figures of a puzzle.

use super::drawing::DrawingKind;
use super::figure::{Colour, Figure, Point, WHITE, towards};
use super::rule::{Rule, Shape};
use super::rules::Rules;

impl Rules {
    /// The middle of some cells: the centre of one, the wall between two, or the corner between four.
    pub(crate) fn centre(&self, cells: &[usize]) -> Point {
        let places: Vec<_> = cells.iter().map(|&cell| self.outline().place(cell)).collect();
        [1, 0].map(|axis| places.iter().map(|place| place[axis] as f32 + 0.5).sum::<f32>() / cells.len() as f32)
    }

    /// The figures of every rule, and the letters that link [tagged](Rule::is_tagged) rules to their sentences.
    pub(crate) fn figures(&self) -> impl Iterator<Item = Figure> {
        let mut tags = Vec::new();
        // The width that earlier letters take in each cell.
        let mut taken = vec![0.0; self.cell_count()];
        for (tag, rules) in self.tagged() {
            for &cell in rules.iter().filter_map(|rule| rule.cells.first()) {
                let [x, y] = self.centre(&[cell]);
                tags.push(Figure::Label { centre: [x + 0.3 - taken[cell], y + 0.26], text: tag.clone(), height: 0.24 });
                taken[cell] += 0.18 * tag.len() as f32;
            }
        }
        self.untagged_figures().chain(tags)
    }

    /// The figures of the stated rules, and the setter's own cages. An inferred rule adds none, since the setter's
    /// drawing already shows it.
    pub(super) fn untagged_figures(&self) -> impl Iterator<Item = Figure> {
        let cages = self.drawings().iter().filter(|drawing| drawing.mark == DrawingKind::Cage);
        let cages = cages.map(|cage| Figure::Cage { cells: cage.cells(&self.outline()), label: cage.text.clone() });
        self.list.iter().filter(|rule| !rule.is_inferred).flat_map(|rule| (rule.kind.figures)(rule, self)).chain(cages)
    }

    /// Where to draw a rule that lies between two cells. Several on one wall stand side by side.
    pub(crate) fn place_on_wall(&self, rule: &Rule) -> Point {
        let is_there = |other: &&Rule| {
            other.kind.shape == Shape::Exactly(2) && other.cells.iter().all(|cell| rule.cells.contains(cell))
        };
        let marks: Vec<_> = self.list.iter().filter(is_there).collect();
        let shift =
            marks.iter().position(|&other| other == rule).unwrap_or(0) as f32 - (marks.len() as f32 - 1.0) / 2.0;
        let mut place = self.centre(&rule.cells);
        let axis = if self.outline().are_in_one_row(rule.cells[0], rule.cells[1]) { 1 } else { 0 };
        place[axis] += 0.3 * shift;
        place
    }

    /// A line through the centres of some cells.
    pub(crate) fn stroke(&self, cells: &[usize], width: f32, colour: Colour) -> Figure {
        Figure::Stroke { points: cells.iter().map(|&cell| self.centre(&[cell])).collect(), width, colour }
    }

    /// A disc at the [centre](Rules::centre) of some cells.
    pub(crate) fn disc(&self, cells: &[usize], radius: f32, [fill, outline]: [Colour; 2]) -> Figure {
        Figure::Disc { centre: self.centre(cells), radius, fill, outline }
    }

    /// A filled square in each cell.
    pub(crate) fn squares(&self, cells: &[usize], side: f32, colour: Colour) -> Vec<Figure> {
        cells.iter().map(|&cell| Figure::Square { centre: self.centre(&[cell]), side, colour }).collect()
    }

    /// A line with a circle at each end.
    pub(crate) fn line_between_circles(&self, cells: &[usize], colour: Colour) -> Vec<Figure> {
        let circle = |at: usize| self.disc(&cells[at..=at], 0.4, [WHITE, colour]);
        vec![self.stroke(cells, 0.08, colour), circle(0), circle(cells.len() - 1)]
    }

    /// Where an outside clue stands: just before the first cell of the rule's row or column.
    pub(crate) fn outside(&self, rule: &Rule) -> Point {
        towards(self.centre(&rule.cells[..1]), self.centre(&rule.cells[1..2]), -1.0)
    }

    /// A rule's value, written as an outside clue.
    pub(crate) fn outside_clue(&self, rule: &Rule) -> Figure {
        Figure::Label { centre: self.outside(rule), text: rule.value().to_string(), height: 0.5 }
    }
}
