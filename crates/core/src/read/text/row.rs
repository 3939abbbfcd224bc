//! One line of a drawn grid.

use super::why_no_puzzle;
use crate::read::problem::{Flaw, counted, quoted};
use crate::read::symbols::{count_symbols, offset_in, value_of, words};
use std::ops::Range;

/// A spreadsheet's grid may start this many columns from the left.
const WIDEST_MARGIN: usize = 3;
/// A line with fewer symbols is not taken for a damaged row.
const FEWEST_SYMBOLS: usize = 5;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Digit(u8),
    /// The symbol, or a space for a cell that is simply empty.
    Blank(char),
    Candidates(u16),
}

pub(super) const EMPTY: Mark = Mark::Blank(' ');

pub(super) struct Row {
    pub(super) line: u64,
    /// The first cells, each with its place in the line.
    cells: [(Mark, Range<usize>); 9 + WIDEST_MARGIN],
    /// The number of cells.
    width: usize,
    /// The number of cells up to the last that is not empty.
    used: usize,
    pub(super) has_bars: bool,
    /// A bit for each cell that is marked as a given, `<3>`, and for each that is marked as an entry, `u3`.
    pub(super) marked: [u16; 2],
    stray: Option<Flaw>,
    /// The flaw that it has if it turns out to be no row at all, but a line by itself.
    pub(super) flaw_as_line: Option<Flaw>,
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'' | '<' | '>' | '[' | ']' | '(' | ')') || is_bar(symbol)
}

/// Whether a line of white space has the tabs of nine empty cells.
pub(super) fn is_empty_row(text: &str) -> bool {
    text.matches('\t').count() >= 8
}

/// Nine dashes may be a row of blanks, and 81 a whole puzzle, so neither is a rule yet.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |symbol: char| matches!(symbol, '=' | '~' | '\u{2500}'..='\u{257F}') && !is_bar(symbol);
    let is_foreign = |symbol: &char| !(is_stroke(*symbol) || is_bar(*symbol) || "-+_*.:' \t/\\".contains(*symbol));
    let typos = line.chars().filter(is_foreign).take(2).count();
    if typos > 1 {
        return false;
    }
    let symbols = count_symbols(line);
    let dashes = line.matches('-').count();
    let strokes = line.chars().filter(|&symbol| is_stroke(symbol)).count();
    if typos == 1 {
        // Too many dashes for a row, and too few for a puzzle.
        return strokes > 6 || (13..60).contains(&dashes);
    }
    let could_be_cells = matches!(symbols, 9 | 81) && !line.contains(['+', ':']);
    let is_long_run = symbols > 12 && !line.contains('.');
    strokes >= 3 || ((dashes >= 3 || is_long_run) && !could_be_cells)
}

/// Whether a line is a row but for its blanks, which are a symbol that we do not know, such as `O` or `#`.
pub(super) fn has_foreign_blanks(line: &str) -> bool {
    let cells = || line.chars().filter(|&symbol| !is_separator(symbol));
    let foreign = || cells().filter(|&symbol| value_of(symbol).is_none());
    foreign().next().is_some_and(|blank| {
        let is_more_than_rule = blank.is_alphabetic() || line.contains(|symbol| matches!(symbol, '1'..='9'));
        is_more_than_rule && cells().count() == 9 && foreign().count() >= 3 && foreign().all(|other| other == blank)
    })
}

/// Reads a word as one cell: a symbol, a list of candidates, an `.sdx` entry such as `u5`, or `5.0`.
fn read_mark(word: &str) -> Result<Mark, usize> {
    let word = match word.as_bytes() {
        [b'u', b'1'..=b'9'] => &word[1..],
        [b'0'..=b'9', b'.', b'0'] => &word[..1],
        _ => word,
    };
    let mut symbols = word.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Ok(EMPTY),
        (Some(symbol), None) => {
            value_of(symbol).map(|value| if value == 0 { Mark::Blank(symbol) } else { Mark::Digit(value) }).ok_or(0)
        }
        _ => word
            .char_indices()
            .try_fold(0, |mask, (at, symbol)| {
                value_of(symbol).filter(|&value| value > 0).map(|digit| mask | 1 << (digit - 1)).ok_or(at)
            })
            .map(Mark::Candidates),
    }
}

impl Row {
    fn new(line: u64) -> Self {
        Self {
            line,
            cells: std::array::from_fn(|_| (EMPTY, 0..0)),
            width: 0,
            used: 0,
            has_bars: false,
            marked: [0; 2],
            stray: None,
            flaw_as_line: None,
        }
    }

    /// Stands in a grid for a line that is nothing like a row.
    pub(super) fn unreadable(text: &str, line: u64) -> Self {
        let stray = Some(Flaw::new(format!("{} is not a row of the grid", quoted(text))));
        Self { stray, flaw_as_line: Some(why_no_puzzle(text)), ..Self::new(line) }
    }

    /// A row, good or damaged. `None` for a line that was not meant as one.
    pub(super) fn read(whole_line: &str, line: u64) -> Option<Self> {
        let text = whole_line.split_once(" #").map_or(whole_line, |(row, _comment)| row);
        let words = || words(text, is_separator).map(|(_, word)| word);
        let symbols = count_symbols(text);
        let others = words().flat_map(str::chars).count() - symbols;
        let word_count = words().count();
        // Without blanks, words of uneven length are lists of candidates.
        let is_compact = word_count < 9
            && (words().all(|word| word.len().is_multiple_of(3)) || word_count <= 3 || text.contains(['.', '0']));

        let mut row = if word_count == 9 {
            Self::of_cells(text, line, words())
        } else if let Some(row) = Self::of_fields(text, line).filter(|row| row.is_whole() || symbols + others != 9) {
            row
        } else if is_compact {
            Self::of_cells(text, line, words().flat_map(|word| word.split_inclusive(|_| true)))
        } else {
            Self::of_cells(text, line, words())
        };
        if !row.is_whole() {
            let has_fields = row.width >= 8 && others <= usize::from(symbols > 0 || text.contains(is_bar));
            if !has_fields && (symbols < FEWEST_SYMBOLS || symbols < 2 * others + 1) && !has_foreign_blanks(text) {
                return None;
            }
            row.flaw_as_line = Some(why_no_puzzle(whole_line));
        }
        Some(row)
    }

    /// From slices of `text` that are a cell each.
    fn of_cells<'a>(text: &str, line: u64, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut row = Self { has_bars: text.contains(is_bar), ..Self::new(line) };
        for cell in cells {
            let start = offset_in(text, cell);
            let mark = if cell == " " { Ok(EMPTY) } else { read_mark(cell) };
            match (mark, row.cells.get_mut(row.width)) {
                (Ok(mark), Some(place)) => *place = (mark, start..start + cell.len()),
                (Err(at), _) if row.stray.is_none() => row.stray = Some(Flaw::stray(text, start + at)),
                _ => {}
            }
            for (marked, is_marked) in row.marked.iter_mut().zip([text[..start].ends_with('<'), cell.starts_with('u')])
            {
                *marked |= u16::from(is_marked) << row.width.min(15);
            }
            row.width += 1;
            if mark != Ok(EMPTY) {
                row.used = row.width;
            }
        }
        row
    }

    /// Reads a row in which a blank is an empty field, or a space in a fixed place.
    fn of_fields(text: &str, line: u64) -> Option<Self> {
        if let Some(delimiter) = ['\t', ',', ';'].into_iter().find(|&delimiter| text.matches(delimiter).count() >= 7) {
            return Some(Self::of_cells(text, line, text.split(delimiter).map(trim_field)));
        }
        let inner = text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
        let fields = || inner.split(is_bar);
        let is_spaced_triad =
            |field: &str| field.len() == 7 && field.is_ascii() && field.bytes().step_by(2).all(|gap| gap == b' ');
        match fields().count() {
            3 if fields().all(is_spaced_triad) => {
                Some(Self::of_cells(text, line, fields().flat_map(|field| [&field[1..2], &field[3..4], &field[5..6]])))
            }
            3 if fields().all(|field| field.len() == 3 && field.is_ascii()) => {
                Some(Self::of_cells(text, line, fields().flat_map(|field| field.split_inclusive(|_| true))))
            }
            8 | 9 => Some(Self::of_cells(text, line, fields().map(trim_field))),
            // Double bars between the boxes leave fields of no width.
            10.. => {
                let row = Self::of_cells(text, line, fields().filter(|field| !field.is_empty()).map(trim_field));
                Some(Self { used: row.width, ..row })
            }
            _ => None,
        }
    }

    /// Whether it has nine good cells, apart from empty fields after them.
    pub(super) fn is_whole(&self) -> bool {
        self.stray.is_none() && self.width >= 9 && self.used <= 9 + self.margin()
    }

    /// The empty fields at the start that must be a margin, since the row would be too long with them.
    pub(super) fn margin(&self) -> usize {
        let needed = self.used.saturating_sub(9);
        if needed <= WIDEST_MARGIN && self.cells[..needed].iter().all(|(mark, _)| *mark == EMPTY) { needed } else { 0 }
    }

    /// The nine cells, in a grid whose rows have up to `margin` empty fields before them.
    pub(super) fn cells(&self, margin: usize) -> Result<&[(Mark, Range<usize>)], Flaw> {
        let margin = if self.width == 9 && !self.marks().any(|mark| mark == EMPTY) { 0 } else { margin };
        let has_margin = self.cells[..margin].iter().all(|(mark, _)| *mark == EMPTY);
        let flaw = match &self.stray {
            Some(stray) => stray.clone(),
            None if has_margin && self.width >= 9 + margin && self.used <= 9 + margin => {
                return Ok(&self.cells[margin..margin + 9]);
            }
            None => Flaw::new(format!("a row of {}, where the grid has 9", counted(self.width, "cell"))),
        };
        Err(flaw.on_line(self.line))
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        self.cells.iter().take(self.width).map(|(mark, _)| *mark)
    }

    /// How the row writes a blank, if it has one.
    pub(super) fn blank(&self) -> Option<Mark> {
        let written = self.marks().find(|mark| matches!(mark, Mark::Blank(symbol) if *symbol != ' '));
        written.or_else(|| self.marks().take(9).find(|&mark| mark == EMPTY))
    }

    /// Nine dashes may be a rule, and nine empty fields an empty line. It depends on the grid's blanks.
    pub(super) fn is_doubtful(&self) -> bool {
        self.is_whole() && [Mark::Blank('-'), EMPTY].iter().any(|&blank| self.marks().all(|mark| mark == blank))
    }
}

/// Keeps one space of an empty field, as the place where its digit will go.
fn trim_field(field: &str) -> &str {
    match field.trim_matches(is_separator) {
        "" if field.starts_with("  ") => &field[1..2],
        "" if field.starts_with(' ') => &field[..1],
        "" if field == "\"\"" => &field[1..1],
        trimmed => trimmed,
    }
}
