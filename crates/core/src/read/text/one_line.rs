//! Reads a puzzle of any size on one line, perhaps with labels and a claimed solution around it.

use crate::grid::Digits;
use crate::read::cells::Cells;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::field::{is_huge_number, may_overlap, read_field, read_word, unwrap_field};
use crate::read::cells::overlap;
use crate::read::cells::raw_grid::{RawGrid, cells};
use crate::read::cells::regions::is_map;
use crate::read::cells::symbols::{
    GridSize, LONGEST_ROW, count_entries, count_symbols, looks_like_puzzle, offset_in, words,
};
use crate::read::import;
use crate::read::import::typed::UNEQUAL_PARTS;
use crate::read::problem::InputError;
use crate::read::record::block::{Block, Original};
use crate::read::record::context::ReadContext;
use crate::read::record::rules::rule_in_label;
use crate::read::text::refusal::foreign_format;
use std::ops::Range;

/// A word this long beside a classic puzzle is a damaged solution, not a label.
const SHORTEST_CLAIM: usize = 65;

pub(crate) struct OneLine {
    pub(crate) cells: Result<Cells, InputError>,
    /// Where in the line the puzzle stands, and its claimed solution.
    place: Range<usize>,
    claim: Option<Range<usize>>,
}

/// The words of a line. In a link they end at a parameter too, and at the full stop of a sentence.
fn line_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_link = text.contains("://");
    let is_separator = move |symbol: char| {
        symbol.is_whitespace() || "\"',;:|=[](){}".contains(symbol) || (is_link && "/&#?<>".contains(symbol))
    };
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.map(move |word| {
        word.strip_suffix('.').filter(|rest| is_link && rest.len().isqrt().pow(2) == rest.len()).unwrap_or(word)
    })
}

fn place(text: &str, part: &str) -> Range<usize> {
    offset_in(text, part)..offset_in(text, part) + part.len()
}

impl OneLine {
    /// The fast path, for a line of digits, capitals and dots that is a whole grid other than the classic one.
    #[inline]
    pub(crate) fn read_plain(text: &str, size: GridSize) -> Option<Self> {
        if size.is_classic || text.len() != size.rows.pow(2) {
            return None;
        }
        let grid = RawGrid::of_word(text)?;
        Some(Self { cells: Ok(Cells::RawGrid(grid)), place: 0..text.len(), claim: None })
    }

    /// `None` if nothing in the line was meant as a whole puzzle.
    pub(crate) fn read(text: &str, context: &ReadContext) -> Option<Self> {
        if let Some(jigsaw) = Self::of_jigsaw(text) {
            return Some(jigsaw);
        }
        let of_cells = Self::of_cells(text, context);
        let Some(link) = import::in_line(text).next().map(|link| place(text, link)) else {
            return if of_cells.as_ref().is_some_and(|it| it.cells.is_ok()) {
                of_cells
            } else {
                Self::of_link(text).or(of_cells)
            };
        };
        let grid = of_cells.filter(|it| it.cells.is_ok() && (it.place.end <= link.start || link.end <= it.place.start));
        // Beside a grid, a link is only a label. But a full grid after a link is the solution of the link's puzzle.
        match grid {
            Some(grid) if grid.place.start < link.start || !grid.cells.as_ref().is_ok_and(Cells::is_full) => Some(grid),
            _ => Some(Self { claim: grid.map(|grid| grid.place), ..Self::of_link(text)? }),
        }
    }

    /// Reads a jigsaw that is two words of the same length: the givens and the region map.
    fn of_jigsaw(text: &str) -> Option<Self> {
        let map = line_words(text).find(|word| is_map(word.as_bytes()))?;
        let mut others = line_words(text)
            .filter(|word| word.len().abs_diff(map.len()) <= 1 && place(text, word) != place(text, map));
        if text.contains("://") {
            return None;
        }
        let (grid, claim) = (others.next()?, others.next());
        let imported = import::read(&format!("{grid} {map}"))
            .unwrap_or_else(|| Err(InputError::new(UNEQUAL_PARTS)))
            .map(|imported| Cells::WithRules(Box::new(imported)));
        let (grid, map) = (place(text, grid), place(text, map));
        let place = grid.start.min(map.start)..grid.end.max(map.end);
        Some(Self {
            cells: imported,
            claim: claim.map(|it| self::place(text, it)).filter(|it| it.start >= place.end),
            place,
        })
    }

    fn of_link<'a>(text: &'a str) -> Option<Self> {
        let (line, mut links) = (text.trim(), import::in_line(text));
        // The text of Interactive Sudoku Solver may have spaces in it, and so may a link that has lost its plus signs.
        let (first, is_alone) = (links.next(), links.next().is_none());
        let word = if line.starts_with(['.', '{']) { None } else { first };
        let (part, imported) = match word.and_then(|word| Some((word, import::read(word)?))) {
            Some((word, _)) if !is_alone => (word, Err(two_puzzles())),
            Some((word, Err(error))) => {
                // A link may have a comma in it.
                let longer =
                    text[offset_in(text, word)..].split([' ', '\t', '"', '>', ')', ']']).next().unwrap_or(word);
                let read = |part: &'a str| if part == word { None } else { Some((part, import::read(part)?)) };
                read(line).or_else(|| read(longer)).unwrap_or((line, Err(error)))
            }
            Some(read) => read,
            None => (line, import::read(line)?),
        };
        Some(Self {
            cells: imported.map(|imported| Cells::WithRules(Box::new(imported))),
            place: place(text, part),
            claim: None,
        })
    }

    fn of_cells(text: &str, context: &ReadContext) -> Option<Self> {
        let (part, mut cells) = find_puzzle(text, context)?;
        let (before, after) = (&text[..offset_in(text, part)], &text[place(text, part).end..]);
        // A solution with a cell lost or added is still a claimed solution. A date or an ID is not.
        let is_claim = |word: &&str| {
            let is_as_long = word.len().abs_diff(part.len()) <= 2;
            let is_grid = || looks_like_puzzle(word) || read_part(word, context).is_some();
            (is_as_long && word.len() > 100) || ((is_as_long || word.len() >= SHORTEST_CLAIM) && is_grid())
        };
        let (mut claims, rest) = (line_words(after).filter(is_claim), after.trim_matches([' ', '\t', ',', ';', ':']));
        let is_rest_a_grid = || rest.len() > 81 && !import::has_puzzle(rest) && read_field(rest).is_ok();
        let claim = claims.next().or_else(|| is_rest_a_grid().then_some(rest));
        // A grid with only a few blanks is an unfinished solution, not a second puzzle.
        let is_puzzle = |claim: &str| {
            let is_open = read_field(claim).is_ok_and(|other| !other.is_full()) && context.board.is_none();
            is_open && claim.matches(['.', '0', '-', '_', '*', '?', 'x', 'X']).count() > part.len().isqrt().min(9)
        };
        if claim.is_some_and(is_puzzle) || claims.next().is_some() {
            cells = cells.and(Err(two_puzzles()));
        }
        if let Some(error) = rule_in_label(before).or_else(|| rule_in_label(after)) {
            cells = Err(error);
        }
        if !matches!(cells, Ok(Cells::Givens(_) | Cells::Pencilmarks(_))) && foreign_format(text.trim()).is_some() {
            return None;
        }
        let cells = cells.map_err(|error| error.after(before));
        Some(Self { cells, place: place(text, part), claim: claim.map(|claim| place(text, claim)) })
    }

    pub(crate) fn push(self, text: &str, line: u64, block: &mut Block) {
        let (mut label, mut slots) = (String::new(), Vec::new());
        let has_label =
            [&text[..self.place.start], &text[self.place.end..]].iter().any(|it| it.contains(char::is_alphanumeric));
        if block.keeps_originals && self.cells.is_ok() {
            let claim = self.claim.clone().unwrap_or(text.len()..text.len());
            let around = [&text[..self.place.start], &text[self.place.end..claim.start], &text[claim.end..]];
            let parts = around
                .map(|part| part.trim_matches(|symbol: char| symbol.is_whitespace() || "\"',;:|".contains(symbol)));
            label = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
            let may_be_in_groups = matches!(self.cells, Ok(Cells::Givens(_))) && self.place.len() > 81;
            let each = if may_be_in_groups { cells(&text[self.place.clone()]).0 } else { Vec::new() };
            slots = if each.len() == 81 {
                each.iter().map(|it| place(text, it)).collect()
            } else {
                vec![self.place.clone()]
            };
        }
        let givens = if matches!(self.cells, Ok(Cells::Givens(_))) { without_entries(&text[self.place]) } else { None };
        let original =
            Original { text: text.as_bytes(), slots: &slots, label: label.as_bytes(), ..Original::default() };
        block
            .push(line, self.cells)
            .unread_text(has_label)
            .marked_givens(givens)
            .claims(self.claim.map(|claim| &text[claim]))
            .original(original);
    }
}

/// The part of a line that was meant as its puzzle: a word, or else all of it.
fn find_puzzle<'a>(text: &'a str, context: &ReadContext) -> Option<(&'a str, Result<Cells, InputError>)> {
    // At other sizes, a long run of symbols may be a row.
    let may_be_classic = context.known_size().is_none_or(|size| size.is_classic);
    let mut found = line_words(text).filter_map(|word| match read_part(word, context) {
        Some(cells) => Some((word, Ok(cells))),
        None => (may_be_classic && looks_like_puzzle(word)).then(|| (word, read_word(word))),
    });
    let first = found.next();
    if first.as_ref().is_some_and(|(word, _)| word.len() >= 81) {
        return first;
    }
    let (line, word) = (text.trim_end(), unwrap_field(text));
    if let Some(all) = read_part(text, context)
        && cells(text).0.len() > LONGEST_ROW
    {
        let is_open_row_of_pencilmarks = words(text).all(|word| word == "123456789");
        return (!is_open_row_of_pencilmarks).then_some((text, Ok(all)));
    } else if may_be_classic && is_huge_number(word) {
        return Some((word, read_word(word)));
    } else if may_be_classic && (81..=82).contains(&line.len()) && count_symbols(line) + 1 == line.len() {
        // A separator in the middle of a line of 81 is a stray character, not the start of a label.
        return Some((line, read_word(line)));
    }
    // A short run of digits before a longer puzzle is a label. Before a full grid, it is a damaged puzzle.
    let (word, cells) = first?;
    match found.find(|(next, _)| word.len() < SHORTEST_CLAIM && next.len() >= SHORTEST_CLAIM) {
        Some((_, Ok(next))) if next.is_full() => Some((word, read_word(word))),
        Some(next) => Some(next),
        None => Some((word, cells)),
    }
}

/// Reads a text that is a whole puzzle, if the options and the earlier records allow one of its size.
fn read_part(part: &str, context: &ReadContext) -> Option<Cells> {
    if part.len() < 16 {
        return None;
    } else if let Some(board) = context.board.as_ref().and_then(|it| it.geometry(&CellRows::default(), true).ok())
        && let Ok(cell_rows) = CellRows::read(part)
        && 3 * cell_rows.cells.len() >= 2 * board.outline.cell_count()
    {
        return Some(Cells::CellRows(cell_rows));
    }
    let size = context.known_size();
    let is_wanted = |cells: &Cells| match (cells, size) {
        (Cells::RawGrid(_), _) if !part.contains(|symbol: char| symbol == '.' || symbol.is_alphanumeric()) => false,
        (Cells::RawGrid(grid), Some(size)) => grid.size() == size.rows && !size.is_classic,
        (Cells::RawGrid(grid), None) => context.may_start_with(grid.size()) && grid.fits(context.symbols),
        // Among smaller puzzles, a classic line must not pass as a heading or a row.
        _ => true,
    };
    let cells = read_word(part).ok().or_else(|| RawGrid::of_grid(part).map(Cells::of_raw_grid).filter(is_wanted));
    let may_be_overlapping = size.is_none() && cells.as_ref().is_none_or(may_overlap);
    if may_be_overlapping { overlap::read(part).map(Cells::CellRows).or(cells) } else { cells }
}

fn two_puzzles() -> InputError {
    InputError::new("two puzzles on one line; put each on a line of its own")
}

/// The givens of a position in which a `+` marks each of the player's digits.
fn without_entries(word: &str) -> Option<Digits> {
    if word.len() <= 81 || count_entries(word) == 0 {
        return None;
    }
    let parts = word.split('+').enumerate();
    let blanked = |(at, part)| if at == 0 { Some(["", part]) } else { Some([".", str::get(part, 1..)?]) };
    let givens = parts.map(blanked).collect::<Option<Vec<_>>>()?.concat().concat();
    if let Ok(Cells::Givens(digits)) = read_word(&givens) { Some(digits) } else { None }
}
