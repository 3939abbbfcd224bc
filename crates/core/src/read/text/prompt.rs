//! Finds a puzzle inside the prose of a field, such as a prompt for a language model.
//!
//! The prose is split into lines and read as plain text at each likely size, until one size gives a grid.

use crate::grid::{PuzzleRef, Rules};
use crate::read::cells::field::read_field;
use crate::read::cells::likeness::{PuzzleLikeness, likeness};
use crate::read::cells::raw_grid::{RawGrid, symbol_of};
use crate::read::cells::symbols::{GridSize, words};
use crate::read::cells::{Cells, PuzzleWithRules};
use crate::read::input::lines::Line;
use crate::read::problem::{InputError, Problem, ProblemKind};
use crate::read::record::block::Block;
use crate::read::text::PlainText;

/// The longest prompt that is searched. One with several worked examples fits.
const LONGEST_PROMPT: usize = 64 << 10;
/// The sizes besides 9x9 that rows are tried at.
const OTHER_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// `None` if the text has no words, or no grid with blanks. Of several puzzles, one that the text also solves is an
/// example, and is ignored.
pub(crate) fn read(text: &str) -> Option<Result<Cells, InputError>> {
    let has_words = text.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_lowercase)) || !text.is_ascii();
    if text.len() > LONGEST_PROMPT || !has_words || !text.contains([' ', '\n']) {
        return None;
    }
    let lines = lines(&text.replace("\r\n", "\n").replace('\r', "\n"));
    // If the real puzzle is damaged, an example must not be mistaken for it.
    let is_damaged = |word: &str| word.len() >= 30 && word.contains('.') && likeness(word) == PuzzleLikeness::Damaged;
    if words(&lines).any(is_damaged) {
        return None;
    }
    let sizes = [GridSize::CLASSIC].into_iter().chain(OTHER_SIZES.map(GridSize::other));
    let (size, grids) = sizes.map(|size| (size, grids(&lines, size))).find(|(_, grids)| !grids.is_empty())?;
    let (mut puzzles, full): (Vec<_>, Vec<_>) = grids.into_iter().partition(|grid| grid.contains(&0));
    puzzles.dedup();
    if puzzles.len() > 1 {
        let solves = |full: &Vec<usize>, puzzle: &[usize]| puzzle.iter().zip(full).all(|(a, b)| *a == 0 || a == b);
        puzzles.retain(|puzzle| !full.iter().any(|full| solves(full, puzzle)));
    }
    Some(match &puzzles[..] {
        [] => return None,
        [only] => PuzzleWithRules::new(Rules::plain(size.rows), only)
            .map(|with_rules| Cells::WithRules(Box::new(with_rules.with_unread_text())))
            .map_err(InputError::from),
        _ => Err(InputError::new("the text has several puzzles in it; put each in a record of its own")),
    })
}

/// Rewrites the text so that each array is lines of cells, and no sentence punctuation touches a grid.
fn lines(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find('[') {
        let mut depth = 0;
        let closes = |symbol: char| {
            depth += i32::from(symbol == '[') - i32::from(symbol == ']');
            depth == 0
        };
        let end = rest[start..].find(closes).map_or(rest.len(), |at| start + at + 1);
        let array = &rest[start..end];
        let codes = match read_field(array) {
            Ok(Cells::Givens(digits)) => digits.map(|digit| digit.to_string()).join(" "),
            Ok(Cells::RawGrid(grid)) => in_rows(&grid),
            _ => String::new(),
        };
        plain += &rest[..start];
        if codes.is_empty() {
            plain += array
        } else {
            plain.extend(["\n\n", &codes, "\n\n"])
        }
        rest = &rest[end..];
    }
    plain += rest;
    let mut lines = String::new();
    for word in plain.split_inclusive([' ', '\n']) {
        let (bare, end) = word.split_at(word.trim_end().len());
        let is_grid = |cells: &str| cells.len() >= 16 && cells.len().isqrt().pow(2) == cells.len();
        lines.extend([bare.strip_suffix('.').filter(|cells| is_grid(cells)).unwrap_or(bare), end]);
        // The first row may follow a colon, as in `grid: 5 3 ...`. A row's own label is shorter, or ends in its number.
        if bare.len() > 4 && bare.strip_suffix(':').is_some_and(|name| name.ends_with(char::is_alphabetic)) {
            lines.push('\n');
        }
    }
    lines
}

fn in_rows(grid: &RawGrid) -> String {
    let row = |row: &[u8]| row.iter().map(|&code| symbol_of(code) + " ").collect::<String>() + "\n";
    grid.codes.chunks(grid.size()).map(row).collect()
}

/// Reads the lines as plain text at this size, and returns the digits of each grid. Empty if a grid has a row too many.
fn grids(lines: &str, size: GridSize) -> Vec<Vec<usize>> {
    let (mut text, mut block) = (PlainText::default(), Block::new(false));
    block.context.size = Some(size);
    for (line, number) in lines.lines().zip(1..) {
        // Ignore errors and other formats, which are just part of the prose.
        _ = text.feed(Line { text: line.as_bytes(), number, is_complete: true, ending_before: b"\n" }, &mut block);
    }
    let is_finished = text.finish(&mut block).is_ok();
    let is_warning = |problem: &Problem| problem.kind() == ProblemKind::Warning;
    let is_left_over = |index: usize| block.record(index).is_unseparated() && block.record(index).puzzle().is_err();
    if !is_finished || !block.problems.iter().all(is_warning) || (0..block.len()).any(is_left_over) {
        return Vec::new();
    }
    let puzzles = (0..block.len()).filter_map(|index| block.record(index).puzzle().ok());
    let is_plain = |puzzle: &PuzzleRef<'_>| puzzle.rules().fits_line() && !matches!(puzzle, PuzzleRef::Pencilmarks(_));
    puzzles.filter(is_plain).map(|puzzle| puzzle.digits().iter().map(|&digit| digit.into()).collect()).collect()
}
