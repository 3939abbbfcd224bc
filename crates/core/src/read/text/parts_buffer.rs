//! Holds back lines that may be the parts of one jigsaw or killer: a grid with its region map or its cages, or our own
//! `pretty` drawing.
//!
//! Lines that turn out to be something else are released, to be read as if they had never been held. Grids are held
//! only until the input has had a plain grid or a JSON record, so that a file of classic puzzles is not slowed down.
//!
//! This is the one place where timing matters. If a pipe pauses after what looks like a classic puzzle, that puzzle is
//! answered at once, and a map or cages that arrive later are reported as an error.

use crate::read::cells::Cells;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::regions::{count_repeats, is_map};
use crate::read::cells::symbols::{GridSize, LONGEST_ROW, is_size_line, words};
use crate::read::import::cage_line;
use crate::read::import::drawing::{self, DRAWING_PREFIX};
use crate::read::import::typed::{self, Part};
use crate::read::input::lines::{HeldLine, Line};
use crate::read::input::normalise::normalise;
use crate::read::problem::InputError;
use crate::read::record::block::Block;

/// The most lines that are held. A killer of the largest size has fewer, even with an empty line after each.
const MOST_LINES: usize = 1024;
const LONGEST_LINE: usize = 2048;

#[derive(Default)]
pub(crate) struct PartsBuffer {
    held: Vec<HeldLine>,
    text: String,
    /// The number of cells in each row.
    rows: Vec<usize>,
    caged: Vec<[usize; 2]>,
    /// A cage has come after the rows, so a further row belongs to the next puzzle.
    has_cage_under_rows: bool,
    /// Earlier lines of this input have already been joined into a puzzle.
    has_joined: bool,
    /// Grids are not held any more, since the input has plain puzzles, or the next row may be in the middle of a grid.
    is_retired: bool,
}

/// Whether a line that was not joined to a puzzle is a cage, or a row of a map in letters.
pub(crate) fn is_stray_part(line: &str, size: GridSize) -> bool {
    let is_row_of_map = || {
        let (symbols, repeats) = count_repeats(line);
        symbols == size.rows && repeats > 1 && words(line).all(|word| word.bytes().all(|it| it.is_ascii_alphabetic()))
    };
    (size.rows <= 9 && is_row_of_map()) || cage_line::read(line).is_some_and(|cage| cage.cells.len() > 1)
}

/// Whether cells that were read as a puzzle are a map of regions.
#[inline]
pub(crate) fn is_stray_map(cells: &Result<Cells, InputError>) -> bool {
    match cells {
        Ok(Cells::Givens(digits)) => digits.iter().filter(|&&digit| digit == 0).count() <= 9 && is_map(digits),
        Ok(Cells::RawGrid(raw_grid)) => is_map(&raw_grid.codes),
        _ => false,
    }
}

/// Reports a region map or cages that were not joined to a puzzle. The last record is most likely that puzzle, so it
/// becomes invalid.
pub(crate) fn refuse_stray_part(line: u64, block: &mut Block) {
    let cause = "a layout of regions or a list of cages could not be joined to its puzzle: one of the two is damaged, \
        they follow other puzzles, or they came late through a pipe; put them in a file of their own";
    match block.len().checked_sub(1).map(|last| block.record(last)).filter(|last| last.puzzle().is_ok()) {
        Some(last) => block.refuse_last(InputError::new(cause).over_lines(last.line(), line)),
        None => block.refuse(line, InputError::new(cause), b""),
    }
}

impl PartsBuffer {
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether it holds only what is likely a classic puzzle, whose answer should not wait for more input.
    pub(crate) fn is_guessing(&self) -> bool {
        let is_sure = self.has_joined || !self.caged.is_empty() || self.text.starts_with(DRAWING_PREFIX);
        self.is_open() && !is_sure && !typed::recognises(&self.text)
    }

    /// Returns whether the line is taken.
    #[inline]
    pub(crate) fn watch(&mut self, line: Line<'_>, has_other_records: bool) -> bool {
        self.is_retired |= has_other_records;
        if self.is_retired && !self.is_open() && !line.text.starts_with(DRAWING_PREFIX.as_bytes()) {
            return false;
        }
        let is_short = line.text.len() <= LONGEST_LINE && self.held.len() < MOST_LINES;
        let text = normalise(line.text);
        let text = if text.trim().is_empty() && text.len() < 3 { "" } else { text.trim_end_matches(' ') };
        let is_taken = is_short && self.take(text);
        if is_taken {
            self.held.push(HeldLine::new(line));
            self.text.extend([text, "\n"]);
        }
        is_taken
    }

    fn take(&mut self, line: &str) -> bool {
        if line.starts_with(DRAWING_PREFIX) {
            return !self.is_open();
        } else if self.text.starts_with(DRAWING_PREFIX) {
            // The drawing ends at the first empty line under its frame.
            return if line.is_empty() {
                !self.text.contains("\n┗")
            } else {
                line.starts_with('┏') || self.text.contains('┏')
            };
        }
        match typed::part(line) {
            Part::Cage(cage) => {
                // Cages may overlap, but one that does so after an empty line starts the next list.
                let overlaps = self.text.ends_with("\n\n") && cage.cells.iter().any(|cell| self.caged.contains(cell));
                let has_list_above_rows = !self.caged.is_empty() && !self.rows.is_empty() && !self.has_cage_under_rows;
                if overlaps || has_list_above_rows {
                    return false;
                }
                self.caged.extend(cage.cells);
                self.has_cage_under_rows = !self.rows.is_empty();
                true
            }
            Part::DamagedCage => !self.caged.is_empty(),
            Part::Words => self.is_open() && typed::is_heading(line) && !line.to_lowercase().contains("puzzle"),
            Part::Cells if typed::is_gap(line, self.rows.len()) => self.is_open(),
            Part::Cells if is_size_line(line) && !self.is_open() => true,
            Part::Cells => self.take_row(line),
        }
    }

    fn take_row(&mut self, line: &str) -> bool {
        let Ok(cell_rows) = CellRows::read(&line.to_ascii_uppercase()) else { return false };
        let cells = cell_rows.cells.len();
        if cells == 0 {
            return self.is_open();
        }
        let most_rows = if cells > 2 * LONGEST_ROW { 2 } else { 2 * cells };
        // The map may stand beside the rows.
        let has_both = || 2 * self.rows.len() == cells && typed::recognises(&self.text);
        let is_next = self.has_cage_under_rows || self.rows.len() >= most_rows || has_both();
        // A spreadsheet may leave out the empty fields at the ends of a row.
        let is_unlike = self.rows.first().is_some_and(|first| first.abs_diff(cells) > 2);
        if cells < 4 || is_next || is_unlike || line.contains(['[', '{']) {
            return false;
        }
        self.rows.push(cells);
        true
    }

    /// The lines that were held, and their text if they are one puzzle.
    pub(crate) fn finish(&mut self) -> (Vec<HeldLine>, Option<String>) {
        let Self { held, text, rows, caged, has_joined, is_retired, .. } = std::mem::take(self);
        // One line may be a table's row.
        let is_puzzle =
            (rows.len() != 1 || !caged.is_empty()) && (typed::recognises(&text) || drawing::recognises(&text));
        self.has_joined = has_joined || is_puzzle;
        self.is_retired = is_retired || (!is_puzzle && rows.len() > 2);
        (held, is_puzzle.then(|| text.trim_end().to_owned()))
    }
}
