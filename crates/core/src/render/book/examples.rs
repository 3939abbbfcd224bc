//! The small example puzzles that illustrate a book's lessons.

use super::column::{Column, SMALL};
use crate::grid::{General, Puzzle, PuzzleRef, Rules, Solution, Symbols};
use crate::logic::Language;
use crate::render::grid;
use crate::render::page::{Mark, Point, Text};
use crate::render::scale::PAPER;
use crate::solve::Solver;

/// Each line is the key of a lesson, and an easy puzzle for it.
const PUZZLES: &str = include_str!("examples.txt");
/// The side of an example's grid, as a multiple of the body text's size.
const SIDE: f32 = 11.5;
/// The least side of an example's cell, in points, if the page is wide enough.
const CELL: f32 = 18.0;

pub(super) enum Example {
    /// A puzzle beside its solution. In the puzzle, some cells may be shaded.
    Solved { puzzle: Puzzle, solution: Solution, shaded: Vec<usize> },
    /// Empty grids, whose shared cells are shaded.
    Overlap(General),
}

impl Example {
    pub(super) fn of(key: &str) -> Option<Self> {
        let text = PUZZLES.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))?;
        let puzzle: Puzzle = text.parse().ok()?;
        let solution = Solver::new().threads(1).solve(&puzzle).ok()?;
        Some(Self::Solved { puzzle, solution, shaded: Vec::new() })
    }

    /// The example for the basic rules. Its last row, last column and first box are shaded, to show a beginner what
    /// those words mean.
    pub(super) fn basic(size: usize) -> Option<Self> {
        let Self::Solved { puzzle, solution, .. } = Self::of(&format!("basics-{size}"))? else { return None };
        let geometry = &puzzle.rules().geometry;
        let is_shaded = |&cell: &usize| {
            geometry.outline.place(cell).contains(&(size - 1)) || geometry.region_of(cell) == geometry.region_of(0)
        };
        let shaded = (0..size * size).filter(is_shaded).collect();
        Some(Self::Solved { puzzle, solution, shaded })
    }

    pub(super) fn overlap(rules: &Rules) -> Self {
        let board = Rules::on(rules.geometry.clone());
        let digits = vec![0; rules.cell_count()];
        Self::Overlap(General { rules: board.into(), digits, symbols: Symbols::Digits })
    }

    pub(super) fn draw(&self, column: &mut Column, language: Language) {
        column.skip(0.6);
        let [left, top] = column.at;
        let middle = left + column.width / 2.0;
        match self {
            Self::Solved { puzzle, solution, shaded } => {
                let side =
                    (SIDE * column.em).max(CELL * grid::longer_side(puzzle.rules()) as f32).min(0.46 * column.width);
                let corners = [[middle - side - 0.03 * column.width, top], [middle + 0.03 * column.width, top]];
                draw_grid(&mut column.marks, puzzle.as_ref(), shaded, corners[0], side);
                grid::draw(&mut column.marks, puzzle.as_ref(), Some(solution.digits()), corners[1], side, PAPER);
                column.at[1] += side + 0.4 * column.em;
                let example = language.printed("book.example", &[("size", &puzzle.rules().size())]);
                let captions = [example, language.printed("book.solution", &[])];
                for (caption, [left, _]) in captions.iter().zip(corners) {
                    let line = column.line(caption, SMALL);
                    let line = Text { at: [left + side / 2.0, line.at[1]], anchor: 0.5, ..line };
                    column.marks.push(Mark::Text(line.shortened(side)));
                }
                column.skip(1.4);
            }
            Self::Overlap(board) => {
                let outline = board.rules.outline();
                let shared: Vec<_> =
                    (0..outline.cell_count()).filter(|&it| outline.grids_containing(it).count() > 1).collect();
                let side = 1.12 * SIDE * column.em;
                let [width, height] = grid::size(&board.rules, side);
                draw_grid(&mut column.marks, PuzzleRef::General(board), &shared, [middle - width / 2.0, top], side);
                column.at[1] += height + 0.6 * column.em;
            }
        }
    }
}

fn draw_grid(marks: &mut Vec<Mark>, puzzle: PuzzleRef<'_>, shaded: &[usize], [left, top]: Point, side: f32) {
    let outline = puzzle.rules().outline();
    let cell = side / outline.longer_extent() as f32;
    for [row, column] in shaded.iter().map(|&it| outline.place(it).map(|at| at as f32 * cell)) {
        marks.push(Mark::Fill { corner: [left + column, top + row], size: [cell; 2], grey: 0.8 });
    }
    grid::draw(marks, puzzle, None, [left, top], side, PAPER);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_has_one_solution_and_a_lesson() {
        for (key, text) in PUZZLES.lines().map(|line| line.split_once(' ').unwrap()) {
            assert!(Solver::new().check(&text.parse().unwrap()).is_ok(), "{key}");
            assert!(key.starts_with("basics-") || Language::English.lesson(key).is_some(), "{key}");
        }
    }
}
