//! Reads a claimed solution: what a record, or a file of answers, says that the solution is.
//!
//! The claim may be a bare grid, or a language model's reply with a grid or a list of moves somewhere in it. For a
//! reply, the reasoning is removed first, then the final answer is picked out, and then its last full grid is taken.

use crate::grid::{Digits, Error, Notation, Puzzle, PuzzleRef, Solution, Symbols, fault};
use crate::read::cells::Cells;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::field::read_field;
use crate::read::cells::raw_grid::{RawGrid, code_of, fit};
use crate::read::cells::symbols::{count_symbols, read_clean};
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, quoted};
use crate::read::record::moves;
use crate::read::text::row::without_label;

const THINKING: [&str; 4] = ["<think>", "</think>", "<thinking>", "</thinking>"];

impl Puzzle {
    /// Tests a claimed solution against the givens and the rules, with no search. Any valid solution passes.
    ///
    /// The claim is a grid in any form, or a text with one in it. Of several, the last full grid counts, and only
    /// what is in `<answer>` tags or `\boxed{}` if the text has them. What is in `<think>` tags is no answer.
    /// It may also be a list of moves, such as `r1c1: 5`, which are added to the givens.
    ///
    /// ```
    /// let puzzle: ninefold_core::Puzzle = ".42........1..4.".parse()?;
    /// let solution = puzzle.verify("I make it <answer>1423 2314 4231 3142</answer>")?;
    /// assert_eq!(solution.to_string(), "1423231442313142");
    /// let wrong = puzzle.verify("1423231442313124").unwrap_err();
    /// assert_eq!(wrong.to_string(), "the claimed solution has 2 in r4c3, where the puzzle gives 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self, claim: &str) -> Result<Solution, Error> {
        let puzzle = self.as_ref();
        let claim = ClaimedSolution::read(claim.as_bytes(), puzzle);
        match claim.why_wrong(puzzle) {
            Some(why) => Err(Error(why)),
            None => Ok(Solution::of(puzzle, claim.digits().unwrap_or_default())),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum ClaimedSolution {
    /// A classic grid.
    Grid(Digits),
    /// A grid of any size.
    Other(Vec<u8>),
    /// No grid could be read, for this reason.
    Unreadable(String),
    /// The claim is known to be wrong without testing it, for this reason.
    Wrong(String),
}

impl ClaimedSolution {
    #[inline]
    pub(crate) fn read(text: &[u8], puzzle: PuzzleRef<'_>) -> Self {
        let notation = puzzle.notation();
        if let Some(digits) = text.try_into().ok().and_then(read_clean)
            && notation.lowest_digit == 1
        {
            return Self::Grid(digits);
        }
        let text = without_thoughts(&normalise(text), &mut false);
        let answer = final_answer(&text).trim();
        if is_empty(answer.as_bytes()) {
            return Self::Wrong("the answer is empty".to_owned());
        }
        let (moves, rest) = moves::split(answer, notation);
        let grid = Self::of_text(&rest, notation);
        // Beside moves, a grid that only repeats the puzzle is not the answer.
        let is_progress = |digits: &[u8]| digits.iter().filter(|&&digit| digit != 0).count() > puzzle.count_givens();
        if moves.is_empty() || grid.digits().is_some_and(is_progress) {
            return grid;
        }
        moves::apply(&moves, puzzle).map_or_else(Self::Wrong, Self::Other)
    }

    /// Reads a grid, or the last one in a text.
    fn of_text(answer: &str, notation: Notation) -> Self {
        match Self::of_grid(answer, notation) {
            Self::Unreadable(cause) if !is_usual(notation) => {
                last_grid_on_board(answer, notation).unwrap_or(Self::Unreadable(cause))
            }
            // Report the bad cell of an array, rather than search the array as if it were prose.
            Self::Unreadable(cause) if answer.starts_with("[[") && answer.ends_with("]]") => Self::Unreadable(cause),
            Self::Unreadable(cause) => match last_grid(answer, notation) {
                Some(raw_grid) => Self::of_cells(Cells::of_raw_grid(raw_grid), notation.symbols),
                None if 2 * count_symbols(answer) > answer.len() && !answer.contains(' ') => Self::Unreadable(cause),
                None => Self::Unreadable(format!("no {0}x{0} grid was found in {1}", notation.size(), quoted(answer))),
            },
            grid => grid,
        }
    }

    /// Reads a text that is a grid and nothing else.
    pub(crate) fn of_grid(text: &str, notation: Notation) -> Self {
        if !is_usual(notation) {
            let placed = CellRows::read(text).and_then(|cell_rows| {
                let symbols = Some(cell_rows.symbols()).filter(|&own| own == Symbols::Numbers);
                let in_digits = Notation { symbols: symbols.unwrap_or_default(), ..notation };
                cell_rows
                    .place_on_board(notation)
                    .or_else(|error| cell_rows.place_on_board(in_digits).map_err(|_| error))
            });
            return placed.map_or_else(|error| Self::Unreadable(error.cause), |(ranks, _)| Self::Other(ranks));
        }
        let of_own_size =
            || RawGrid::of_grid(text).filter(|grid| grid.size() == notation.size() && notation != Notation::CLASSIC);
        match read_field(text).or_else(|error| of_own_size().map(Cells::RawGrid).ok_or(error)) {
            Ok(cells) => Self::of_cells(cells, notation.symbols),
            Err(error) => Self::Unreadable(error.cause),
        }
    }

    fn of_cells(cells: Cells, symbols: Symbols) -> Self {
        match cells {
            Cells::Givens(digits) => Self::Grid(digits),
            Cells::Pencilmarks(masks) => Self::Other(PuzzleRef::Pencilmarks(&masks).digits().into_owned()),
            Cells::RawGrid(raw_grid) => {
                // A puzzle with few givens, or none, may not show which symbols it is in.
                let in_own_symbols =
                    |error| raw_grid.symbols().ok().and_then(|own| raw_grid.digits(own).ok()).ok_or(error);
                let digits = raw_grid.digits(symbols).or_else(in_own_symbols);
                digits.map_or_else(|error: InputError| Self::Unreadable(error.cause), Self::Other)
            }
            // The puzzle is a single grid, even if these cells look like overlapping grids.
            Cells::CellRows(cell_rows) => Self::Other(cell_rows.digits()),
            Cells::General(general) => Self::Other(general.digits),
            Cells::WithRules(with_rules) => Self::Other(with_rules.digits),
        }
    }

    pub(crate) fn why_wrong(&self, puzzle: PuzzleRef<'_>) -> Option<String> {
        match self {
            Self::Unreadable(cause) => Some(format!("the claimed solution is not a grid: {cause}")),
            Self::Wrong(why) => Some(why.clone()),
            grid => fault(puzzle, grid.digits()?).map(|fault| format!("the claimed solution {fault}")),
        }
    }

    #[inline]
    pub(crate) fn digits(&self) -> Option<&[u8]> {
        match self {
            Self::Grid(digits) => Some(digits),
            Self::Other(digits) => Some(digits),
            Self::Unreadable(_) | Self::Wrong(_) => None,
        }
    }
}

fn is_usual(notation: Notation) -> bool {
    notation == Notation::of_square(notation.size(), notation.symbols)
}

/// Like [`last_grid`], for a board that is not a usual square. The grid may be a word, an array, or lines of cells.
fn last_grid_on_board(text: &str, notation: Notation) -> Option<ClaimedSolution> {
    let (mut found, mut rows) = (None::<ClaimedSolution>, Vec::new());
    let mut offer = |text: &str| {
        let is_full = |claim: &ClaimedSolution| claim.digits().is_some_and(|digits| !digits.contains(&0));
        let claim = ClaimedSolution::of_grid(text, notation);
        if claim.digits().is_some() && (is_full(&claim) || !found.as_ref().is_some_and(is_full)) {
            found = Some(claim);
        }
    };
    let (height, count) = (notation.outline.extent()[0], notation.outline.cell_count());
    for line in text.replace("\\n", "\n").lines() {
        let cells = line.rsplit([':', '=']).next().unwrap_or(line).trim();
        match CellRows::read(cells) {
            Ok(cell_rows) if cell_rows.cells.len() >= count => offer(cells),
            Ok(cell_rows) if cell_rows.cells.len() > 1 => {
                rows.push(cells.replace(['[', ']'], " ").trim_end_matches([',', ' ']).to_owned());
                if rows.len() >= height {
                    offer(&rows[rows.len() - height..].join("\n"));
                }
            }
            Ok(_) => {}
            Err(_) => rows.clear(),
        }
        let words = line.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.');
        for word in words.filter(|word| word.len() >= count) {
            offer(word.strip_suffix('.').unwrap_or(word));
            offer(word);
        }
    }
    found
}

pub(crate) fn is_empty(claim: &[u8]) -> bool {
    matches!(claim.trim_ascii(), b"" | b"[]" | b"{}")
}

/// Removes the reasoning in `<think>` tags from a model's reply. The closing tag may be missing if the reply was cut
/// off, and the opening tag if it was in the prompt.
pub(crate) fn without_thoughts(text: &str, is_thinking: &mut bool) -> String {
    let lower = text.to_ascii_lowercase();
    let (mut kept, mut copied) = (String::new(), 0);
    for (at, _) in lower.match_indices('<') {
        let Some(tag) = THINKING.iter().find(|tag| lower[at..].starts_with(**tag)) else { continue };
        match (*is_thinking, tag.starts_with("</")) {
            (false, false) => kept.extend([&text[copied..at], "\n"]),
            (false, true) => kept.clear(),
            (true, _) => {}
        }
        (copied, *is_thinking) = (at + tag.len(), !tag.starts_with("</"));
    }
    if *is_thinking { kept } else { kept + &text[copied..] }
}

/// What is in the last `<answer>` tags, and in the last `\boxed{}`, where the text has them.
fn final_answer(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let text = lower.rfind("<answer>").map_or(text, |tag| {
        let start = tag + "<answer>".len();
        &text[start..lower[start..].find("</answer>").map_or(text.len(), |length| start + length)]
    });
    let Some((_, rest)) = text.rsplit_once("\\boxed{") else { return text };
    let mut depth = 1;
    let closes = |symbol: char| {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        depth == 0
    };
    rest.split(closes).next().unwrap_or(rest)
}

/// Finds the last full grid in a text, or else the last grid. A grid is a run of cells with nothing but punctuation and
/// LaTeX commands between them, so one search finds lines, rows, arrays and tables.
fn last_grid(text: &str, notation: Notation) -> Option<RawGrid> {
    let (size, symbols) = (notation.size(), notation.symbols);
    let (mut run, mut found) = (Vec::new(), None::<RawGrid>);
    // A run that does not end with a whole row is cut back to the start of the current line.
    let mut end_run = |run: &mut Vec<u8>, line_start: usize| {
        run.truncate(if run.len().is_multiple_of(size) { run.len() } else { line_start });
        if run.len().is_multiple_of(size * size) {
            for codes in run.chunks(size * size) {
                let grid = RawGrid { codes: codes.to_vec(), is_spaced: symbols == Symbols::Numbers };
                if grid.is_full() || !found.as_ref().is_some_and(RawGrid::is_full) {
                    found = Some(grid);
                }
            }
        }
        run.clear();
    };
    for line in text.replace("\\n", "\n").split(['\n', '\r']) {
        let line = without_label(line, size).unwrap_or(line).replace("\\\\", " ").replace('\\', " \\");
        let (mut line_start, mut has_prose) = (run.len(), false);
        let words = line.split(|symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '.' | '\\'));
        for word in words.filter(|word| !word.is_empty() && !word.starts_with('\\')) {
            // A full stop may end the sentence that the grid is in.
            let last_cells = word.strip_suffix('.').map(|word| cells_of(word, size, symbols).unwrap_or_default());
            let ends_grid =
                |cells: &Vec<u8>| run.len() + cells.len() > 0 && (run.len() + cells.len()).is_multiple_of(size * size);
            let is_last = |cells: &Vec<u8>| {
                ends_grid(cells) && (!cells.is_empty() || line.trim_end().ends_with('.') && run.len() > line_start)
            };
            match last_cells.filter(is_last).or_else(|| cells_of(word, size, symbols)) {
                Some(cells) => run.extend(cells),
                None => {
                    end_run(&mut run, std::mem::take(&mut line_start));
                    has_prose = true;
                }
            }
        }
        let is_under_header = line.contains("---") && run.iter().copied().eq((b'1'..).take(size));
        let is_one_cell = !has_prose && run.len() <= line_start + 1;
        if is_under_header || !(run.len().is_multiple_of(size) || is_one_cell) {
            end_run(&mut run, line_start);
        }
    }
    let length = run.len();
    end_run(&mut run, length);
    found
}

/// The cells in a word, which may be one cell, part of a row, a row or a whole grid. `None` for prose.
fn cells_of(word: &str, size: usize, symbols: Symbols) -> Option<Vec<u8>> {
    let asked = if size <= 9 || symbols == Symbols::Letters { Some(symbols) } else { None };
    let is_run = (size * size).is_multiple_of(word.len().max(1)) && (size <= 9 || word.len() > 2);
    let each = || Some(word.to_ascii_uppercase().into_bytes()).filter(|codes| is_run && fit(codes, size, asked));
    let one = || code_of(word).map(|code| vec![code]).filter(|codes| fit(codes, size, asked));
    let is_prose = word.is_empty() || (word.contains(char::is_lowercase) && word.len() < size);
    if is_prose { None } else { each().or_else(one) }
}
