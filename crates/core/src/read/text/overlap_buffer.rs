//! Holds back lines of plain text that may be the rows of overlapping grids, or of a board that an option names.
//!
//! Such a board can be recognised only from many rows together. Lines that turn out to be something else are released,
//! to be read as if they had never been held.

use crate::grid::{Layout, Notation, Symbols};
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::overlap::{self, WIDEST_LAYOUT, is_uneven, no_layout};
use crate::read::cells::raw_grid::code_of;
use crate::read::cells::symbols::words;
use crate::read::input::lines::{HeldLine, Line};
use crate::read::input::normalise::normalise;
use crate::read::problem::InputError;
use crate::read::record::board_spec::BoardSpec;
use crate::read::record::context::ReadContext;
use crate::read::text::one_line::OneLine;

/// The heights of the named layouts, from the tallest.
const HEIGHTS: [usize; 4] = [33, 21, 15, 12];
/// In every layout a second grid has begun by this row. So if the row is narrow, the puzzle is a classic one.
const DECIDING_ROW: usize = 7;
const MOST_LINES: usize = 256;
const LONGEST_LINE: usize = 1024;
/// The headings of a samurai's separate grids. S is the centre.
const HEADINGS: [&str; 5] = ["A", "B", "C", "D", "S"];

/// Held lines whose meaning has been decided.
pub(crate) enum Released {
    /// One puzzle: its first line, its text, its cells, and the board that its headings imply.
    CellRows(u64, String, Result<CellRows, InputError>, Option<BoardSpec>),
    /// Lines to be read as ordinary text.
    Lines(Vec<HeldLine>),
}

#[derive(Default)]
pub(crate) struct OverlapBuffer {
    held: Vec<HeldLine>,
    /// For each row, the number of held lines up to and including it, and its number of cells.
    rows: Vec<(usize, usize)>,
    /// The places of the headings among the lines.
    headings: Vec<usize>,
    pub(crate) ready: Vec<Released>,
}

/// Whether the cells are written one by one, or in groups of three. Lists of candidates are neither.
fn is_regular(text: &str) -> bool {
    words(text).all(|word| word.len() != 2 && code_of(word).is_some() || word == "-1")
        || words(text).all(|word| word.len().is_multiple_of(3))
}

impl OverlapBuffer {
    /// Returns whether the line is held. If not, everything that was held has moved to `ready`.
    pub(crate) fn watch(&mut self, line: Line<'_>, may_start: bool, context: &ReadContext) -> bool {
        let is_short = line.text.len() <= LONGEST_LINE && self.held.len() < MOST_LINES;
        let is_taken = is_short && (may_start || !self.held.is_empty()) && self.take(line, context);
        if !is_taken {
            self.finish(context);
        }
        is_taken
    }

    fn take(&mut self, line: Line<'_>, context: &ReadContext) -> bool {
        let text = normalise(line.text);
        let rows = self.rows.len();
        let board = context.board.as_ref().and_then(|board| board.geometry(&CellRows::default(), true).ok());
        let [grid_rows, grid_columns] = board.as_ref().map_or([9, 9], |board| board.outline.sides());
        let is_apart = self.rows.iter().all(|&(_, cells)| cells == grid_columns || cells == grid_rows * grid_columns);
        let is_value = text.contains('{') || text.contains("[[") || text.contains('[') != text.contains(']');
        let cell_rows = CellRows::read(&text).ok().filter(|it| !is_value && (board.is_some() || it.is_classic()));
        let cells = cell_rows.map(|cell_rows| cell_rows.cells.len());
        let is_row = |&cells: &usize| match &board {
            Some(board) if cells == 81 => !board.outline.is_one_grid(),
            Some(board) => (grid_columns.max(3) - 1..=board.outline.extent()[1] + 1).contains(&cells),
            None if rows > 0 => (8..=64).contains(&cells),
            None => (9..=WIDEST_LAYOUT).contains(&cells) && cells.is_multiple_of(3) && is_regular(&text),
        };
        if let Some(cells) = cells.filter(is_row) {
            // A line of 36 cells may be a whole 6x6 puzzle.
            let is_line = || !text.contains("   ") && OneLine::read(&text, context).is_some_and(|it| it.cells.is_ok());
            if rows == 0 && board.is_none() && is_line() {
                return false;
            }
            self.held.push(HeldLine::new(line));
            self.rows.push((self.held.len(), cells));
            match board {
                Some(board) if rows + 1 < board.outline.extent()[0] && cells != 81 => {}
                Some(board) => {
                    let cell_rows = CellRows::read(&self.text(rows + 1));
                    let is_whole = cell_rows.is_ok_and(|it| {
                        it.has_grids_of(board.outline)
                            || it.place_on_board(Notation::new(&board, Symbols::Digits)).is_ok()
                    });
                    if is_whole || (rows + 1 == board.outline.extent()[0] && !is_apart) {
                        self.finish(context);
                    }
                }
                None if rows + 1 == 45 => self.finish(context),
                None if !self.headings.is_empty() && is_apart => {}
                None if rows + 1 == DECIDING_ROW && (cells < 12 || !is_regular(&text)) => self.release(),
                None if rows == HEIGHTS[0] => self.settle(context),
                None => {}
            }
            return true;
        }
        let name = text.trim().trim_end_matches(':');
        let is_heading = match &board {
            Some(board) => rows > 0 && !board.outline.is_one_grid() && name.contains(char::is_alphabetic) && !is_value,
            None => rows == 9 * self.headings.len() && HEADINGS[..if rows == 0 { 1 } else { 5 }].contains(&name),
        };
        if is_heading && is_apart && rows.is_multiple_of(grid_rows) && name.len() < 40 {
            self.headings.push(self.held.len());
        } else if cells != Some(0) || self.held.is_empty() || (name.is_empty() && self.ends_at_gap(is_apart)) {
            return false;
        }
        self.held.push(HeldLine::new(line));
        true
    }

    /// Whether an empty line ends the puzzle. If empty lines separate the bands too, it does so only once the board is
    /// complete.
    fn ends_at_gap(&self, is_apart: bool) -> bool {
        let is_banded = self.held.iter().any(|held| held.line().text.trim_ascii().is_empty());
        let is_whole = || {
            let cell_rows = CellRows::read(&self.text(self.rows.len()));
            cell_rows.is_ok_and(|cell_rows| matches!(overlap::infer(&cell_rows, None), Some(Ok(_))))
        };
        !is_apart && self.rows.len() >= HEIGHTS[3] && (!is_banded || is_whole())
    }

    /// The number of held lines that the first `rows` rows take. The last row includes any lines after it.
    fn lines(&self, rows: usize) -> usize {
        if rows == self.rows.len() { self.held.len() } else { self.rows[rows - 1].0 }
    }

    fn text(&self, rows: usize) -> String {
        let lines = self.held[..self.lines(rows)].iter().enumerate().filter(|(at, _)| !self.headings.contains(at));
        let text: String = lines.map(|(_, held)| normalise(held.line().text).into_owned() + "\n").collect();
        text.trim_end_matches(['\n', ' ']).to_owned()
    }

    pub(crate) fn finish(&mut self, context: &ReadContext) {
        while !self.held.is_empty() {
            self.settle(context);
        }
    }

    /// Makes a puzzle of all the held rows, or of the first ones if another puzzle follows directly. Failing that,
    /// releases the lines.
    fn settle(&mut self, context: &ReadContext) {
        let (count, text) = (self.rows.len(), self.text(self.rows.len()));
        let is_samurai = context.board.is_none() && (self.headings.len(), count) == (5, 45);
        if is_samurai || context.board.is_some() {
            return self.emit(count, CellRows::read(&text), is_samurai.then(|| BoardSpec::of_layout(Layout::Samurai)));
        }
        for rows in [count].into_iter().chain(HEIGHTS).filter(|&rows| rows <= count) {
            if let Some(cell_rows) = overlap::read(&self.text(rows))
                && self.headings.len() < 2
            {
                return self.emit(rows, Ok(cell_rows), None);
            }
        }
        if CellRows::read(&text).is_ok_and(|cell_rows| is_uneven(&cell_rows)) {
            let last = self.held[self.rows[count - 1].0 - 1].line().number;
            return self.emit(count, Err(no_layout().over_lines(self.held[0].line().number, last)), None);
        }
        self.release();
    }

    fn emit(&mut self, rows: usize, cell_rows: Result<CellRows, InputError>, board: Option<BoardSpec>) {
        let lines = self.lines(rows);
        self.ready.push(Released::CellRows(self.held[0].line().number, self.text(rows), cell_rows, board));
        self.held.drain(..lines);
        self.rows.drain(..rows);
        for (end, _) in &mut self.rows {
            *end -= lines;
        }
        self.headings.clear();
    }

    fn release(&mut self) {
        self.ready.push(Released::Lines(std::mem::take(&mut self.held)));
        self.rows.clear();
        self.headings.clear();
    }
}
