//! A puzzle of any size on one line, perhaps with labels and a claimed solution around it.

use crate::grid::Digits;
use crate::read::cells::Cells;
use crate::read::cells::field::{
    groups, is_huge_number, is_in_floats, may_overlap, read_field, read_groups, read_word, unwrap_field,
};
use crate::read::cells::overlap::{self, FEWEST_CELLS};
use crate::read::cells::picture::Picture;
use crate::read::cells::symbols::{
    LONGEST_ROW, Size, count_entries, count_symbols, has_one_stray, is_separator, looks_like_puzzle, offset_in,
};
use crate::read::cells::written::{Written, cells, code_of};
use crate::read::import;
use crate::read::problem::{Flaw, counted};
use crate::read::record::block::{Block, Original};
use crate::read::record::rules::rule_in_label;
use crate::read::record::setting::Setting;
use crate::read::text::refusal::foreign_format;
use std::ops::Range;

/// A word this long beside a classic puzzle is a damaged solution, not a label.
const SHORTEST_CLAIM: usize = 65;
/// Separated symbols beyond this many are a damaged puzzle, not a damaged row.
const MOST_IN_A_ROW: usize = 40;

pub(crate) struct OneLine {
    pub(crate) cells: Result<Cells, Flaw>,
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
    /// The quick way, for a line of digits, capitals and dots that is a whole grid of another size.
    #[inline]
    pub(crate) fn read_plain(text: &str, size: Size) -> Option<Self> {
        let grid = (!size.is_classic && text.len() == size.rows.pow(2)).then(|| Written::of_word(text))??;
        Some(Self { cells: Ok(Cells::Written(grid)), place: 0..text.len(), claim: None })
    }

    /// `None` if nothing in the line was meant as a whole puzzle.
    pub(crate) fn read(text: &str, setting: &Setting) -> Option<Self> {
        let of_cells = Self::of_cells(text, setting);
        let Some(link) = import::in_line(text).next().map(|link| place(text, link)) else {
            return if of_cells.as_ref().is_some_and(|it| it.cells.is_ok()) {
                of_cells
            } else {
                Self::of_link(text).or(of_cells)
            };
        };
        let grid = of_cells.filter(|it| it.cells.is_ok() && (it.place.end <= link.start || link.end <= it.place.start));
        // A link is the label of a grid, unless that follows it and is full, as a solution is.
        match grid {
            Some(grid) if grid.place.start < link.start || !grid.cells.as_ref().is_ok_and(Cells::is_full) => Some(grid),
            _ => Some(Self { claim: grid.map(|grid| grid.place), ..Self::of_link(text)? }),
        }
    }

    fn of_link(text: &str) -> Option<Self> {
        let (line, mut links) = (text.trim(), import::in_line(text));
        // The text of ISS may have spaces in it, and so may a payload that has lost its plus signs.
        let (word, is_alone) = (links.next().filter(|_| !line.starts_with(['.', '{'])), links.next().is_none());
        let (part, whole) = match word.and_then(|word| Some((word, import::read(word)?))) {
            Some((word, _)) if !is_alone => (word, Err(two_puzzles())),
            Some((word, Err(flaw))) => (line, import::read(line).filter(|_| word != line).unwrap_or(Err(flaw))),
            Some(read) => read,
            None => (line, import::read(line)?),
        };
        Some(Self { cells: whole.map(|whole| Cells::Whole(Box::new(whole))), place: place(text, part), claim: None })
    }

    fn of_cells(text: &str, setting: &Setting) -> Option<Self> {
        let size = setting.known_size();
        let is_wanted = |grid: &Written| match size {
            Some(size) => grid.size() == size.rows,
            None => setting.may_start_with(grid.size()) && grid.fits(setting.symbols),
        };
        let record = match size {
            Some(Size::CLASSIC) => Self::of_classic(text),
            _ => Self::of_other_size(text, is_wanted).or_else(|| {
                // Among smaller puzzles, a classic line must not pass as a heading or a row.
                Self::of_classic(text).filter(|it| size.is_none_or(|size| size.rows < 9 && it.cells.is_ok()))
            }),
        };
        let is_open = size.is_none() && record.as_ref().is_none_or(|it| it.cells.as_ref().ok().is_none_or(may_overlap));
        let picture = (is_open || setting.board.is_some()).then(|| Self::of_picture(text, setting)).flatten();
        let mut record = picture.or(record).filter(|it| {
            matches!(it.cells, Ok(Cells::Givens(_) | Cells::Pencilmarks(_))) || foreign_format(text.trim()).is_none()
        })?;
        let labels = [&text[..record.place.start], &text[record.place.end..]];
        if let Some(flaw) = labels.into_iter().find_map(rule_in_label) {
            record.cells = Err(flaw);
        }
        Some(record)
    }

    /// A word, or else the whole line, with the cells of overlapping grids or of the board that an option names.
    fn of_picture(text: &str, setting: &Setting) -> Option<Self> {
        let board = setting.board.as_ref().and_then(|board| board.geometry(&Picture::default(), true).ok());
        let fewest = board.as_ref().map_or(FEWEST_CELLS, |board| board.outline.cell_count() * 2 / 3);
        let read = |part: &str| match board {
            Some(_) => Picture::read(part).ok().filter(|picture| picture.spots.len() >= fewest),
            None => overlap::read(part),
        };
        let mut found = line_words(text)
            .chain([text])
            .filter(|part| part.len() >= fewest)
            .filter_map(|part| Some((read(part)?, part)));
        let (picture, part) = found.next()?;
        let claim = line_words(&text[place(text, part).end..]).find(|word| word.len() >= fewest);
        let is_puzzle =
            claim.and_then(overlap::read).is_some_and(|other| board.is_none() && !Cells::Picture(other).is_full());
        let cells = if is_puzzle { Err(two_puzzles()) } else { Ok(Cells::Picture(picture)) };
        Some(Self { cells, place: place(text, part), claim: claim.map(|claim| place(text, claim)) })
    }

    fn of_classic(text: &str) -> Option<Self> {
        let whole = |cells| Self { cells, place: 0..text.len(), claim: None };
        let mut candidates = line_words(text).filter(|word| looks_like_puzzle(word));
        let first = candidates.clone().next();
        if first.is_none_or(|word| word.len() < 81) {
            if let Some(cells) = read_groups(text) {
                return Some(whole(Ok(cells)));
            }
            if is_huge_number(unwrap_field(text)) {
                return Some(whole(read_word(unwrap_field(text))));
            }
        }
        if first.is_none_or(|word| word.len() < 30 || is_in_floats(word)) {
            if let Some(grid) =
                Written::of_grid(text).filter(|grid| grid.size() == 9 && grid.is_spaced && grid.fits(None))
            {
                return Some(whole(Ok(Cells::of_written(grid))));
            }
            if is_row_of_floats(text) {
                return None;
            }
        }
        let Some(first) = first else { return unreadable_whole(text).map(|flaw| whole(Err(flaw))) };

        // A long number before the puzzle is a label; before a full grid, it is what is left of the puzzle.
        let is_puzzle = |word: &str| read_word(word).is_ok_and(|cells| !cells.is_full());
        let next_is_puzzle = first.len() < SHORTEST_CLAIM && candidates.clone().nth(1).is_some_and(is_puzzle);
        let word = candidates.nth(usize::from(next_is_puzzle))?;
        let mut cells = read_word(word)
            .map_err(|flaw| split_by_stray(text).unwrap_or_else(|| flaw.after(&text[..offset_in(text, word)])));
        let mut claim = None;
        for word in candidates.filter(|word| word.len() >= SHORTEST_CLAIM) {
            // A solution that was left a cell or two short is still a solution.
            let has_many_blanks = read_word(word).is_ok_and(|other| other.count_classic_givens() < 72);
            if cells.is_ok() && (has_many_blanks || claim.is_some()) {
                cells = Err(two_puzzles());
            }
            claim = Some(place(text, word));
        }
        let rest = text[place(text, word).end..].trim_matches([' ', '\t', ',', ';', ':']);
        if let Some(other) =
            (claim.is_none() && rest.len() > 81 && !import::has_puzzle(rest)).then(|| read_field(rest).ok()).flatten()
        {
            claim = Some(place(text, rest));
            cells = cells.and_then(|cells| if other.is_full() { Ok(cells) } else { Err(two_puzzles()) });
        }
        Some(Self { cells, place: place(text, word), claim })
    }

    fn of_other_size(text: &str, is_wanted: impl Fn(&Written) -> bool) -> Option<Self> {
        // A number that labels a classic puzzle can have the length of a smaller one.
        let is_classic = |word: &str| {
            (SHORTEST_CLAIM..100).contains(&word.len())
                && looks_like_puzzle(word)
                && !Written::of_grid(word).is_some_and(|it| is_wanted(&it))
        };
        if has_one_stray(text) || is_row_of_floats(text) || line_words(text).any(is_classic) {
            return None;
        }
        let (grid, part) = parts(text).find_map(|part| Some((Written::of_grid(part).filter(&is_wanted)?, part)))?;
        // A solution with a cell lost or added is still a claim. A date or an ID is none.
        let is_damaged =
            |word: &str| word.len().abs_diff(grid.len()) <= 2 && count_symbols(word) > 30 && !word.contains('-');
        let is_whole = |word: &str| Written::of_grid(word).is_some_and(|claim| claim.len() == grid.len());
        let claim = parts(&text[place(text, part).end..]).find(|word| is_whole(word) || is_damaged(word));
        let is_puzzle = claim.and_then(Written::of_grid).is_some_and(|other| !other.is_full());
        let cells = if is_puzzle { Err(two_puzzles()) } else { Ok(Cells::Written(grid)) };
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
            let is_in_groups = self.place.len() == text.len() && read_groups(text).is_some();
            slots = if is_in_groups && matches!(self.cells, Ok(Cells::Givens(_))) {
                groups(text).flat_map(|(start, group)| start..start + group.len()).map(|at| at..at + 1).collect()
            } else {
                vec![self.place.clone()]
            };
        }
        let givens = matches!(self.cells, Ok(Cells::Givens(_))).then(|| without_entries(&text[self.place])).flatten();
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

/// What may be a grid of any size: a word that is no rule, or else all of the text if that is more than a row.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let whole = std::iter::once(text).filter(|text| cells(text).0.len() > LONGEST_ROW);
    line_words(text).chain(whole).filter(|part| part.contains(|symbol: char| symbol == '.' || symbol.is_alphanumeric()))
}

/// A row of numbers such as `5.000e+00` has more symbols than a puzzle.
fn is_row_of_floats(text: &str) -> bool {
    let floats = text.split(is_separator).filter(|word| word.len() > 2 && code_of(word).is_some()).count();
    floats <= LONGEST_ROW && (floats > 6 || (floats > 0 && text.split(is_separator).any(is_in_floats)))
}

fn two_puzzles() -> Flaw {
    Flaw::new("two puzzles on one line; put each on a line of its own")
}

/// The givens of a position in which a `+` marks each of the player's digits.
fn without_entries(word: &str) -> Option<Digits> {
    let parts = (word.len() > 81 && count_entries(word) > 0).then(|| word.split('+').enumerate())?;
    let blanked = |(at, part)| if at == 0 { Some(["", part]) } else { Some([".", str::get(part, 1..)?]) };
    let givens = parts.map(blanked).collect::<Option<Vec<_>>>()?.concat().concat();
    if let Ok(Cells::Givens(digits)) = read_word(&givens) { Some(digits) } else { None }
}

/// A separator in the middle of a line of 81 is a stray character, not the start of a label.
fn split_by_stray(text: &str) -> Option<Flaw> {
    let line = text.trim_end();
    read_word(line).err().filter(|_| has_one_stray(line))
}

/// The flaw of a line that has the size of a classic puzzle, though no word in it looks like one.
fn unreadable_whole(text: &str) -> Option<Flaw> {
    let line = text.trim();
    let (length, symbols) = (line.chars().count(), count_symbols(line));
    if !line.contains(' ') && !line.contains("://") && (80..=82).contains(&length) && groups(line).count() < 8 {
        return read_word(line).err();
    }
    // A row of pencilmarks has about nine groups, which differ in length or hold only digits.
    let is_long =
        symbols > MOST_IN_A_ROW && 10 * symbols >= 9 * groups(line).map(|(_, group)| group.len()).sum::<usize>();
    let has_blanks = line.matches(['.', '0']).count() > 9;
    (is_long && (has_blanks || groups(line).count() > 20))
        .then(|| Flaw::new(format!("{} in groups that do not make a puzzle of 81", counted(symbols, "symbol"))))
}
