//! Plain text: puzzles on one line or in nine rows, among titles, comments, counts and statistics.

mod grid;
mod one_line;
mod prose;
mod row;

pub(super) use one_line::OneLine;
pub(super) use prose::is_failure_word;

use super::InputFormat;
use super::block::{Block, Original};
use super::lines::Line;
use super::normalise::normalise;
use super::problem::{Flaw, ProblemKind, counted, quoted};
use super::scanner::Format;
use super::symbols::{count_symbols, is_clean, read_word};
use grid::{Break, OpenGrid};
use row::Row;

pub(super) struct Text {
    /// Every line is a record.
    lines_only: bool,
    grid: OpenGrid,
    /// The last record was on one line, so the next line is most likely meant as a record too.
    after_one_line: bool,
    has_puzzle: bool,
    records: usize,
    /// The number that a judge's input starts with, and its line.
    promised: Option<(usize, u64)>,
    /// The title just before the first record, without its numbers. Lines like it are headings.
    heading_shape: String,
    section: Section,
    has_warned_of_comment: bool,
}

/// The part of an `.sdk` file.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    None,
    Puzzle,
    /// The player's progress.
    Other,
}

impl Text {
    pub(super) fn new(format: InputFormat) -> Self {
        Self {
            lines_only: format == InputFormat::Line,
            grid: OpenGrid::new(format == InputFormat::Pencilmarks),
            after_one_line: false,
            has_puzzle: false,
            records: 0,
            promised: None,
            heading_shape: String::new(),
            section: Section::None,
            has_warned_of_comment: false,
        }
    }

    /// Whether a good puzzle or a good row has shown that the input is plain text.
    pub(super) fn has_puzzle(&self) -> bool {
        self.has_puzzle
    }

    /// Whether the input starts with a count of zero.
    pub(super) fn promises_nothing(&self) -> bool {
        matches!(self.promised, Some((0, _)))
    }

    fn is_between_lines(&self) -> bool {
        self.after_one_line && self.has_puzzle && self.grid.is_idle() && self.section != Section::Other
    }

    pub(super) fn close_grid(&mut self, block: &mut Block) {
        let before = block.len();
        self.grid.close(block);
        self.records += block.len() - before;
    }

    fn read_line(&mut self, text: &str, line: u64, block: &mut Block) {
        let trimmed = text.trim();
        if let Some(name) = prose::section_name(trimmed) {
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            if is_puzzle || (self.section != Section::None && name.eq_ignore_ascii_case("state")) {
                self.grid.close(block);
                self.section = if is_puzzle { Section::Puzzle } else { Section::Other };
                return;
            }
        }
        if self.section == Section::Other {
            return;
        }
        if trimmed.is_empty() && !row::is_empty_row(text) {
            self.grid.add_break(Break::Gap, "", block);
        } else if let Some(comment) = prose::comment(trimmed).filter(|_| !row::has_foreign_blanks(trimmed)) {
            self.read_comment(comment, line, block);
        } else if row::is_rule(trimmed) && !self.lines_only {
            self.grid.add_break(Break::Rule, text, block);
        } else if let Some(record) = OneLine::read(text) {
            self.grid.close(block);
            self.has_puzzle |= record.cells.is_ok();
            self.after_one_line = true;
            record.push(text, line, block);
        } else if self.lines_only || prose::is_failure_word(trimmed) {
            self.refuse_line(text, line, block);
        } else if prose::is_bookkeeping(trimmed) {
            self.grid.close(block);
        } else {
            match Row::read(text, line).filter(|_| !prose::is_date(trimmed)) {
                Some(row) if row.is_whole() || !self.expects_line() && !self.may_be_count(trimmed) => {
                    if row.is_whole() && !row.is_doubtful() {
                        (self.has_puzzle, self.after_one_line) = (true, false);
                    }
                    self.grid.add_row(row, text, block);
                }
                _ => self.read_prose(text, line, block),
            }
        }
    }

    fn expects_line(&self) -> bool {
        self.after_one_line && self.grid.is_idle()
    }

    fn may_be_count(&self, trimmed: &str) -> bool {
        self.is_at_start() && self.promised.is_none() && prose::count(trimmed).is_some()
    }

    fn is_at_start(&self) -> bool {
        self.records == 0 && self.grid.is_idle()
    }

    /// Reads a line that is neither a puzzle nor a row.
    fn read_prose(&mut self, text: &str, line: u64, block: &mut Block) {
        let trimmed = text.trim();
        let shape = prose::shape(trimmed);
        let is_heading = !shape.is_empty() && shape == self.heading_shape;
        if self.may_be_count(trimmed) {
            self.promised = prose::count(trimmed).map(|count| (count, line));
        } else if self.expects_line() && !is_heading {
            self.refuse_line(text, line, block);
        } else if !is_heading && self.grid.lacks_row() {
            self.grid.add_row(Row::unreadable(text, line), text, block);
        } else {
            if self.is_at_start() {
                self.heading_shape = shape;
            } else if prose::count(trimmed).is_some() {
                // The grids are numbered, so the first number was no count.
                self.promised = None;
            }
            self.grid.add_heading(text, block);
        }
    }

    fn read_comment(&mut self, comment: &str, line: u64, block: &mut Block) {
        if comment.len() == 80 && count_symbols(comment) == 80 {
            // It is likelier that the first symbol was hit than that someone commented out a short puzzle.
            self.grid.close(block);
            block.push(line, Err(Flaw::stray("#", 0)));
            self.after_one_line = true;
        } else if !self.has_warned_of_comment && OneLine::read(comment).is_some() {
            self.has_warned_of_comment = warn_of_comment(comment, line, block);
        }
    }

    fn refuse_line(&mut self, text: &str, line: u64, block: &mut Block) {
        self.grid.close(block);
        block.push(line, Err(why_no_puzzle(text))).original(Original { text: text.as_bytes(), ..Original::default() });
    }
}

/// Warns if a comment has the symbols of a puzzle, and is more than a rule. Returns whether it did.
pub(super) fn warn_of_comment(comment: &str, line: u64, block: &mut Block) -> bool {
    let holds_puzzle = count_symbols(comment) >= 80 && comment.contains(|symbol| matches!(symbol, '1'..='9'));
    if holds_puzzle {
        let cause = "a comment holds a puzzle; it is skipped, as is any other such comment";
        block.report(ProblemKind::Warning, Flaw::new(cause).on_line(line));
    }
    holds_puzzle
}

/// The flaw of a line that stands where a puzzle should.
fn why_no_puzzle(text: &str) -> Flaw {
    let trimmed = text.trim();
    let is_mostly_symbols = 2 * count_symbols(trimmed) > trimmed.chars().count();
    match read_word(trimmed) {
        Err(flaw) if is_mostly_symbols && !trimmed.contains(' ') => {
            flaw.after(&text[..text.len() - text.trim_start().len()])
        }
        _ if is_mostly_symbols => {
            Flaw::new(format!("{}, where a puzzle has 81", counted(count_symbols(trimmed), "symbol")))
        }
        _ => Flaw::new(format!("{} is not a puzzle", quoted(trimmed))),
    }
}

impl Format for Text {
    /// Takes lines of 81 digits and dots.
    fn take_clean_lines(&mut self, bytes: &[u8], line: u64, room: usize, block: &mut Block) -> (usize, usize) {
        let ending: &[u8] = if bytes.get(81) == Some(&b'\r') { b"\r\n" } else { b"\n" };
        let stride = 81 + ending.len();
        let is_fit = |text: &&[u8]| {
            text.first_chunk().is_some_and(is_clean) && (text[81], text[stride - 1]) == (ending[0], b'\n')
        };
        let lines = bytes.chunks_exact(stride).take(if self.is_between_lines() { room } else { 0 });
        let taken = lines.take_while(is_fit).count();
        block.push_clean_lines(line, &bytes[..taken * stride], stride);
        self.records += taken;
        (taken * stride, taken)
    }

    fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), Flaw> {
        let before = block.len();
        self.read_line(prose::without_code_tags(&normalise(line.text)), line.number, block);
        self.records += block.len() - before;
        Ok(())
    }

    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        self.close_grid(block);
        if let Some((promised, line)) =
            self.promised.filter(|&(promised, _)| promised != self.records && self.records > 0)
        {
            let cause = format!("the count says {promised}, but the input has {}", counted(self.records, "puzzle"));
            block.report(ProblemKind::Warning, Flaw::new(cause).on_line(line));
        }
        Ok(())
    }
}
