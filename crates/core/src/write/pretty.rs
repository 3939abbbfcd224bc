//! The `pretty` format: grids drawn for people to read, with help for a puzzle that fails.

use super::answer::differences;
use super::drawing::{Drawn, Palette, draw, lines_and_dots, pad};
use super::help::ON_ITS_OWN_LINE;
use super::{Answer, Detail, Status, grid, line, put, step_drawing};
use crate::grid::{PuzzleRef, bits};
use crate::logic::Technique;
use crate::read::{DRAWING_PREFIX, RecordRef};

pub(super) fn write(
    out: &mut Vec<u8>,
    record: RecordRef<'_>,
    answer: &Answer<'_>,
    cells: Option<PuzzleRef<'_>>,
    colour: bool,
) {
    let palette = Palette(colour);
    write_source(out, record);
    match &answer.detail {
        Detail::Explanation(explained) => return step_drawing::write_explanation(out, explained, palette),
        Detail::Hint(hinted) => return step_drawing::write_hint(out, hinted, palette),
        Detail::Grade(grade, effort) => {
            put!(
                out,
                "{}{}; on Sudoku Explainer's scale {}{}; ED={grade}\n",
                grade.level,
                with_effort(*effort),
                grade.er,
                hardest(grade.technique)
            )
        }
        Detail::Difficulty(difficulty, effort) => {
            put!(out, "{}{}{}\n", difficulty.level, with_effort(*effort), hardest(difficulty.technique))
        }
        Detail::Above(most) => put!(out, "above {most}\n"),
        Detail::Candidates(_) => {}
        _ if cells.is_none() => line::write_words(out, record, answer),
        _ => {}
    }
    if let Detail::Redundant { parts, is_cut_short, .. } = &answer.detail {
        put!(out, "{}\n", parts.redundant_words(record.notation(), *is_cut_short, ON_ITS_OWN_LINE));
    } else if let Some(message) = &answer.message {
        put!(out, "{message}\n");
    }
    let Ok(own) = record.puzzle() else { return };
    let puzzle = if let Detail::Puzzle(new, _) = answer.detail { new } else { own };
    let (givens, notation) = (puzzle.digits(), puzzle.notation());
    let with = |digits: &[u8], highlighted: &[usize]| draw_digits(puzzle, digits, highlighted, palette);
    let lines = match (&answer.detail, puzzle) {
        (Detail::None, _) if answer.status == Status::Unsure && own.is_from_picture() => with(&givens, own.doubtful()),
        (Detail::None | Detail::Count(_) | Detail::Estimate(_) | Detail::Totals(_), _) => return,
        (Detail::Candidates(masks), _) => {
            let separator = if notation.width() > 1 { "," } else { "" };
            let list =
                |&mask: &u32| bits(mask).map(|at| notation.digit(at as u8 + 1)).collect::<Vec<_>>().join(separator);
            draw(
                puzzle.rules(),
                &masks.iter().map(|mask| Drawn::plain(&format!(" {} ", list(mask)))).collect::<Vec<_>>(),
            )
        }
        (Detail::Solution(solution), _) => with(solution, &[]),
        (Detail::Multiple(help), _) => {
            let (solutions, diagnosis) = &**help;
            put!(out, "{}{}", diagnosis.typo_words(notation), diagnosis.cut_words());
            let differences = differences(solutions);
            put!(out, "two of the solutions differ in {}\n", notation.cells(&differences));
            let [left, right] = solutions.each_ref().map(|solution| with(solution, &differences));
            if !notation.outline.is_one_grid() || notation.outline.sides()[1] > 9 {
                [left, right].concat()
            } else {
                left.iter().zip(right).map(|(left, right)| format!("{left}  {right}")).collect()
            }
        }
        (Detail::Unsolvable(diagnosis), _) => {
            let (text, marked) = diagnosis.unsolvable_words(notation);
            put!(out, "{text}");
            with(&givens, &marked)
        }
        (Detail::Clashing(cells), _) => with(&givens, cells),
        (Detail::Redundant { parts, .. }, _) => with(&givens, &parts.givens),
        (_, PuzzleRef::Pencilmarks(masks)) if grid::can_draw(masks) => {
            let lists: Vec<_> =
                grid::candidate_lists(masks).iter().map(|list| Drawn::plain(&format!(" {list} "))).collect();
            draw(puzzle.rules(), &lists)
        }
        (_, PuzzleRef::Pencilmarks(_)) => vec![puzzle.to_string()],
        _ => with(&givens, &[]),
    };
    if !puzzle.rules().fits_line() {
        put!(out, "{DRAWING_PREFIX}{}\n", puzzle.rules().summary());
    }
    for line in lines {
        put!(out, "{line}\n");
    }
    put!(out, "{}", lines_and_dots(puzzle.rules()));
}

/// Writes an imported puzzle's title and author, and the rules that were inferred for it.
fn write_source(out: &mut Vec<u8>, record: RecordRef<'_>) {
    let Some(puzzle) = record.with_source() else { return };
    let Some(source) = puzzle.source() else { return };
    let inferred = puzzle.rules().inferred_names().join(", ");
    for (name, text) in [("title", &source.title), ("author", &source.author), ("inferred", &inferred)] {
        if !text.is_empty() {
            put!(out, "{name}: {text}\n");
        }
    }
}

fn with_effort(effort: Option<u32>) -> String {
    effort.map_or(String::new(), |effort| format!(", effort {effort}"))
}

fn hardest(technique: Option<Technique>) -> String {
    technique.map_or(String::new(), |technique| format!("; hardest step: {}", technique.title()))
}

fn draw_digits(puzzle: PuzzleRef<'_>, digits: &[u8], highlighted: &[usize], palette: Palette) -> Vec<String> {
    let givens = puzzle.digits();
    let draw_cell = |(cell, &digit): (usize, &u8)| {
        let symbol = pad(puzzle.notation(), digit);
        match givens[cell] {
            _ if digit == 0 || highlighted.contains(&cell) => palette.cell(&symbol, false, digit != 0),
            0 => palette.between(palette.evidence(&symbol), [" ", " "]),
            // In a puzzle by itself every digit is a given.
            _ if digits == &givens[..] => palette.between(palette.given(&symbol), [" ", " "]),
            _ => palette.cell(&symbol, true, false),
        }
    };
    draw(puzzle.rules(), &digits.iter().enumerate().map(draw_cell).collect::<Vec<_>>())
}
