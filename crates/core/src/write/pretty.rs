//! Drawings for people. Givens are in `[ ]` and cells of note in `( )`, or in bold and red with colour.

use super::answer::differences;
use super::{Answer, Detail, Shape, grid, line, put};
use crate::grid::{Cell, CellSet, Digits, PuzzleRef};
use crate::read::RecordRef;
use anstyle::{AnsiColor, Style};

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const NOTED: Style = AnsiColor::Red.on_default().bold();

pub(super) fn write(out: &mut Vec<u8>, record: RecordRef<'_>, answer: &Answer<'_>, shape: Shape, colour: bool) {
    if answer.cells(shape, record).is_none() {
        line::write_word(out, answer);
    }
    if let Some(message) = &answer.message {
        put!(out, "{message}\n");
    }
    let Ok(puzzle) = record.puzzle() else { return };
    let givens = puzzle.givens();
    let draw = |digits: &Digits, noted: CellSet| draw_digits(digits, givens.digits(), noted, colour);
    let lines = match (&answer.detail, puzzle) {
        (Detail::Solution(solution), _) => draw(solution, CellSet::EMPTY),
        (Detail::TwoSolutions(solutions), _) => {
            let differences = differences(solutions);
            put!(out, "two of the solutions differ in {differences}\n");
            let [left, right] = solutions.map(|solution| draw(&solution, differences));
            left.iter().zip(right).map(|(left, right)| format!("{left}  {right}")).collect()
        }
        (Detail::Suspects(cells), _) if cells.is_empty() => vec!["no single given is to blame".to_owned()],
        (Detail::Suspects(cells), _) => {
            put!(out, "it can be solved without any one of these givens: {cells}\n");
            draw(givens.digits(), *cells)
        }
        (Detail::Clashing(cells) | Detail::Redundant(cells, _), _) => draw(givens.digits(), *cells),
        (Detail::None, PuzzleRef::Givens(digits)) if shape == Shape::Puzzle => draw(digits, CellSet::EMPTY),
        (Detail::None, PuzzleRef::Pencilmarks(masks)) if shape == Shape::Puzzle && grid::can_draw(masks) => {
            let lists: Vec<_> = grid::candidate_lists(puzzle).iter().map(|list| format!(" {list} ")).collect();
            frame(&lists, std::array::from_fn(|stack| lists[3 * stack..][..3].concat().len()))
        }
        (Detail::None, _) if shape == Shape::Puzzle => vec![puzzle.to_string()],
        (Detail::None | Detail::Count(_), _) => Vec::new(),
    };
    for line in lines {
        put!(out, "{line}\n");
    }
}

fn draw_digits(digits: &Digits, givens: &Digits, noted: CellSet, colour: bool) -> Vec<String> {
    let draw_cell = |cell: Cell| {
        let digit = digits[cell.index()];
        let (style, [open, close]) = match givens[cell.index()] {
            _ if digit == 0 => return " . ".to_owned(),
            _ if noted.contains(cell) => (NOTED, ['(', ')']),
            0 => (FOUND, [' ', ' ']),
            // In a puzzle by itself every digit is a given.
            _ if digits == givens => (GIVEN, [' ', ' ']),
            _ => (GIVEN, ['[', ']']),
        };
        if colour { format!(" {style}{digit}{style:#} ") } else { format!("{open}{digit}{close}") }
    };
    frame(&Cell::all().map(draw_cell).collect::<Vec<_>>(), [9; 3])
}

/// Puts 81 cells into boxes of these widths.
fn frame(cells: &[String], widths: [usize; 3]) -> Vec<String> {
    let rule = |left: char, joint: &str, right: char| {
        format!("{left}{}{right}", widths.map(|width| "─".repeat(width)).join(joint))
    };
    let mut lines = Vec::new();
    for (at, row) in cells.chunks(9).enumerate() {
        match at {
            0 => lines.push(rule('┌', "┬", '┐')),
            3 | 6 => lines.push(rule('├', "┼", '┤')),
            _ => {}
        }
        lines.push(format!("│{}│{}│{}│", row[..3].concat(), row[3..6].concat(), row[6..].concat()));
    }
    lines.push(rule('└', "┴", '┘'));
    lines
}
