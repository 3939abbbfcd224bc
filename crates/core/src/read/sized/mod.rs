//! Plain text whose grids are not 9x9: on one line, or in rows.

mod sniff;

pub(super) use sniff::{Sniffer, Verdict};

use super::block::{Block, Original};
use super::cells::Cells;
use super::lines::Line;
use super::normalise::normalise;
use super::problem::{Flaw, counted, quoted};
use super::scanner::Format;
use super::symbols::{has_one_stray, looks_like_puzzle, offset_in, words};
use super::written::{Written, cells};
use std::ops::Range;

/// The rules and empty lines within one grid are kept up to this many bytes.
const MOST_TEXT: usize = 64 << 10;

pub(super) struct Sized {
    size: usize,
    /// The first record was on one line, so every line is meant as a record.
    has_lines: bool,
    has_records: bool,
    grid: OpenGrid,
}

#[derive(Default)]
struct OpenGrid {
    line: u64,
    rows: usize,
    cells: Written,
    flaw: Option<Flaw>,
    text: String,
    /// The length of the text without the empty lines at its end.
    length: usize,
    slots: Vec<Range<usize>>,
    label: String,
    is_framed: bool,
    after_gap: bool,
}

fn is_rule(text: &str) -> bool {
    let strokes = text.chars().filter(|symbol| matches!(symbol, '-' | '=' | '─' | '━' | '═')).count();
    strokes >= 3 && !text.contains(char::is_alphanumeric)
}

/// A whole grid that `is_wanted`, and its text: a word of the line, or all of it.
fn one_line_cells(text: &str, is_wanted: impl Fn(&Written) -> bool) -> Option<(Written, &str)> {
    let all_words =
        || words(text, |symbol| symbol.is_whitespace() || "\"',;:|=[](){}".contains(symbol)).map(|(_, word)| word);
    // A rule can have the length of a grid, and so can a number that labels a classic puzzle.
    let is_labelled_classic = all_words().any(|word| (65..100).contains(&word.len()) && looks_like_puzzle(word));
    let is_classic = is_labelled_classic || has_one_stray(text);
    let is_more_than_rule = |part: &&str| part.contains(|symbol: char| symbol == '.' || symbol.is_alphanumeric());
    // Sixteen spaced cells are a row.
    let whole = Some(text).filter(|text| cells(text).0.len() > 25);
    let mut parts = all_words().chain(whole).filter(is_more_than_rule).filter(|_| !is_classic);
    parts.find_map(|part| Some((Written::of_grid(part).filter(&is_wanted)?, part)))
}

impl Sized {
    pub(super) fn new(size: usize) -> Self {
        Self { size, has_lines: false, has_records: false, grid: OpenGrid::default() }
    }

    fn push_line(&mut self, grid: Written, part: &str, text: &str, line: u64, block: &mut Block) {
        let (start, end) = (offset_in(text, part), offset_in(text, part) + part.len());
        let claim = one_line_cells(&text[end..], |claim| claim.size() == self.size);
        let cells = match &claim {
            Some((claim, _)) if !claim.is_full() => {
                Err(Flaw::new("two puzzles on one line; put each on a line of its own"))
            }
            _ => Ok(Cells::Written(grid)),
        };
        let after =
            claim.as_ref().map_or_else(|| text[end..].to_owned(), |(_, claim)| text[end..].replacen(claim, "", 1));
        let around = [&text[..start], &after]
            .map(|it| it.trim_matches(|symbol: char| symbol.is_whitespace() || ",;:|".contains(symbol)));
        let label = around.join(" ");
        let slot = start..end;
        let slots = std::slice::from_ref(&slot);
        let original = Original { text: text.as_bytes(), slots, label: label.trim().as_bytes(), ..Original::default() };
        block.push(line, cells).claim(claim.map(|(claim, _)| Ok(Cells::Written(claim)))).original(original);
        (self.has_lines, self.has_records) = (self.has_lines || !self.has_records, true);
    }

    fn refuse(&self, text: &str, count: usize, line: u64, block: &mut Block) {
        let size = self.size;
        let cause = if count >= size {
            let advice = if count == 16 && size == 4 { "; for rows of a 16x16 grid, use --box 4x4" } else { "" };
            format!("{} that do not make a puzzle of {size}x{size}, as the first did{advice}", counted(count, "symbol"))
        } else {
            format!("{} is not a puzzle", quoted(text))
        };
        block.push(line, Err(Flaw::new(cause))).original(Original { text: text.as_bytes(), ..Original::default() });
    }

    fn add_row(&mut self, row: &[&str], is_spaced: bool, text: &str, line: u64, block: &mut Block) {
        let (grid, size) = (&mut self.grid, self.size);
        grid.line = if grid.rows == 0 { line } else { grid.line };
        grid.rows += 1;
        match Written::new(row, is_spaced) {
            Ok(cells) if row.len() == size => grid.cells.append(&cells),
            written => {
                let wrong_length =
                    || Flaw::new(format!("a row of {}, where the grid has {size}", counted(row.len(), "cell")));
                let flaw = written.map_or_else(|cell| Flaw::stray(text, offset_in(text, cell)), |_| wrong_length());
                grid.flaw.get_or_insert(flaw.on_line(line));
            }
        }
        let start_of = |cell: &str| grid.text.len() + offset_in(text, cell);
        grid.slots.extend(row.iter().map(|cell| start_of(cell)..start_of(cell) + cell.len()));
        grid.add_text(text);
        if grid.rows == size && !(grid.is_framed && block.keeps_originals) {
            self.close(block);
        }
    }

    fn close(&mut self, block: &mut Block) {
        if self.grid.rows == 0 {
            return;
        }
        let OpenGrid { line, rows, cells, flaw, text, length, slots, label, after_gap, .. } =
            std::mem::take(&mut self.grid);
        let cells = match flaw {
            _ if rows != self.size => {
                Err(Flaw::new(format!("a grid of {}, where a puzzle has {}", counted(rows, "row"), self.size)))
            }
            Some(flaw) => Err(flaw),
            None => Ok(Cells::Written(cells)),
        };
        let (text, label) = (&text.as_bytes()[..length], label.as_bytes());
        block.push(line, cells).original(Original { text, slots: &slots, label, after_gap, ..Original::default() });
        self.has_records = true;
    }
}

impl OpenGrid {
    fn add_text(&mut self, line: &str) {
        self.text += line;
        self.length = if line.trim().is_empty() { self.length } else { self.text.len() };
        self.text.push('\n');
    }
}

impl Format for Sized {
    fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), Flaw> {
        let (text, size) = (&*normalise(line.text), self.size);
        if let Some(grid) =
            Written::of_word(text).filter(|grid| self.has_lines && grid.len() == size * size && self.grid.rows == 0)
        {
            self.push_line(grid, text, text, line.number, block);
            return Ok(());
        }
        let (trimmed, (row, is_spaced)) = (text.trim(), cells(text));
        let is_blank_row = row.len() == size && row.iter().all(|&cell| cell == "-") && !self.has_lines;
        let is_break = trimmed.is_empty() || (is_rule(trimmed) && !is_blank_row && row.len() != size * size);
        let ends_band = (2..size).any(|height| size.is_multiple_of(height) && self.grid.rows.is_multiple_of(height));
        if self.grid.rows == size || (trimmed.is_empty() && !ends_band) || self.grid.text.len() > MOST_TEXT {
            let is_bottom = is_break && !trimmed.is_empty();
            self.grid.add_text(if is_bottom { text } else { "" });
            self.close(block);
            self.grid = OpenGrid { after_gap: trimmed.is_empty(), ..OpenGrid::default() };
            if is_break {
                return Ok(());
            }
        }
        let symbols =
            row.iter().filter(|&&cell| Written::new(&[cell], false).is_ok_and(|it| it.fits(size, None))).count();
        if trimmed.starts_with('#') || trimmed.starts_with("//") {
            super::text::warn_of_comment(trimmed, line.number, block);
        } else if is_break && self.grid.rows > 0 {
            self.grid.add_text(text);
        } else if trimmed.is_empty() {
            self.grid = OpenGrid { after_gap: true, ..OpenGrid::default() };
        } else if is_break {
            self.grid.is_framed = true;
            self.grid.add_text(text);
        } else if let Some((grid, part)) = one_line_cells(text, |grid| grid.size() == size) {
            self.close(block);
            self.push_line(grid, part, text, line.number, block);
        } else if self.has_lines
            || super::text::is_failure_word(trimmed)
            || (symbols > 2 * size && 2 * symbols > row.len())
        {
            self.close(block);
            self.refuse(text, symbols, line.number, block);
        } else if 4 * symbols >= 3 * row.len().max(size - 1)
            && (self.grid.rows > 0 || !trimmed.contains(char::is_lowercase) || symbols == size)
        {
            self.add_row(&row, is_spaced, text, line.number, block);
        } else {
            self.close(block);
            self.grid = OpenGrid { label: trimmed.to_owned(), after_gap: self.grid.after_gap, ..OpenGrid::default() };
            self.grid.add_text(text);
        }
        Ok(())
    }

    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        self.close(block);
        Ok(())
    }
}
