//! A puzzle of any size on one line, perhaps with labels and a claimed solution around it.

use super::block::{Block, Original};
use super::cells::Cells;
use super::field::{groups, is_huge_number, read_groups, read_word, unwrap_field};
use super::problem::{Flaw, counted, quoted};
use super::rules::rule_in_label;
use super::setting::Setting;
use super::symbols::{
    LONGEST_ROW, Size, count_entries, count_symbols, has_one_stray, looks_like_puzzle, offset_in, words,
};
use super::written::{Written, cells};
use crate::grid::Digits;
use std::ops::Range;

/// A word this long beside a classic puzzle is a damaged solution, not a label.
const SHORTEST_CLAIM: usize = 65;
/// Separated symbols beyond this many are a damaged puzzle, not a damaged row.
const MOST_IN_A_ROW: usize = 40;

pub(super) struct OneLine {
    pub(super) cells: Result<Cells, Flaw>,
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
    pub(super) fn read_plain(text: &str, size: Size) -> Option<Self> {
        let grid = (!size.is_classic && text.len() == size.rows.pow(2)).then(|| Written::of_word(text))??;
        Some(Self { cells: Ok(Cells::Written(grid)), place: 0..text.len(), claim: None })
    }

    /// `None` if nothing in the line was meant as a whole puzzle.
    pub(super) fn read(text: &str, setting: &Setting) -> Option<Self> {
        let size = setting.known_size();
        let is_wanted = |grid: &Written| match size {
            Some(size) => grid.size() == size.rows,
            None => setting.may_start_with(grid.size()) && grid.fits(setting.symbols),
        };
        let other = || Self::of_other_size(text, is_wanted).filter(|_| foreign_format(text.trim()).is_none());
        let mut record = match size {
            Some(Size::CLASSIC) => Self::of_classic(text),
            Some(size) => other().or_else(|| Self::of_classic(text).filter(|it| it.cells.is_ok() && size.rows < 9)),
            None => other().or_else(|| {
                Self::of_classic(text).filter(|it| it.cells.is_ok() || foreign_format(text.trim()).is_none())
            }),
        }?;
        if let Some(flaw) = [&text[..record.place.start], &text[record.place.end..]].into_iter().find_map(rule_in_label)
        {
            record.cells = Err(flaw);
        }
        Some(record)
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
        // NumPy writes each cell of a row with twenty digits.
        let Some(first) = first.filter(|word| word.len() > 30 || !text.contains("00e")) else {
            return unreadable_whole(text).map(|flaw| whole(Err(flaw)));
        };

        // A long number before the puzzle is a label; before a full grid, it is what is left of the puzzle.
        let is_puzzle = |word: &str| read_word(word).is_ok_and(|cells| !cells.is_full());
        let next_is_puzzle = first.len() < SHORTEST_CLAIM && candidates.clone().nth(1).is_some_and(is_puzzle);
        let word = candidates.nth(usize::from(next_is_puzzle))?;
        let mut cells = read_word(word)
            .map_err(|flaw| split_by_stray(text).unwrap_or_else(|| flaw.after(&text[..offset_in(text, word)])));
        let mut claim = None;
        for word in candidates.filter(|word| word.len() >= SHORTEST_CLAIM) {
            // A solution that was left a cell or two short is still a solution.
            let has_many_blanks =
                matches!(read_word(word), Ok(Cells::Givens(other)) if other.iter().filter(|&&it| it == 0).count() > 9);
            if cells.is_ok()
                && (has_many_blanks || claim.is_some() || word.len() == 729 && word.matches(['.', '0']).count() < 640)
            {
                cells = Err(two_puzzles());
            }
            claim = Some(place(text, word));
        }
        Some(Self { cells, place: place(text, word), claim })
    }

    fn of_other_size(text: &str, is_wanted: impl Fn(&Written) -> bool) -> Option<Self> {
        // A rule can have the length of a grid, and so can a number that labels a classic puzzle.
        let is_classic =
            |word: &str| (SHORTEST_CLAIM..100).contains(&word.len()) && word.len() != 81 && looks_like_puzzle(word);
        let has_classic = line_words(text).any(|word| {
            is_classic(word) || read_word(word).is_ok() && !Written::of_grid(word).is_some_and(|it| is_wanted(&it))
        });
        let is_more_than_rule = |part: &&str| part.contains(|symbol: char| symbol == '.' || symbol.is_alphanumeric());
        // Sixteen spaced cells are a row.
        let whole = std::iter::once(text).filter(|text| cells(text).0.len() > LONGEST_ROW);
        let mut parts =
            line_words(text).chain(whole).filter(is_more_than_rule).filter(|_| !has_classic && !has_one_stray(text));
        let (grid, part) = parts.find_map(|part| Some((Written::of_grid(part).filter(&is_wanted)?, part)))?;
        let is_nearly = |word: &str| {
            grid.size() > 5
                && word.len().abs_diff(grid.len()) <= 2
                && 2 * count_symbols(word) >= word.len().min(36)
                && !(grid.size() == 6 && word.contains('-'))
        };
        let rest = &text[place(text, part).end..];
        let is_claim =
            |word: &&str| is_nearly(word) || Written::of_grid(word).is_some_and(|claim| claim.len() == grid.len());
        let claim = line_words(rest)
            .chain(Some(rest).filter(|rest| cells(rest).0.len() > LONGEST_ROW))
            .filter(is_more_than_rule)
            .find(is_claim);
        let is_puzzle = claim.and_then(Written::of_grid).is_some_and(|other| !other.is_full());
        let cells = if is_puzzle { Err(two_puzzles()) } else { Ok(Cells::Written(grid)) };
        Some(Self { cells, place: place(text, part), claim: claim.map(|claim| place(text, claim)) })
    }

    pub(super) fn push(self, text: &str, line: u64, block: &mut Block) {
        let (mut label, mut slots) = (String::new(), Vec::new());
        if block.keeps_originals && self.cells.is_ok() {
            let claim = self.claim.clone().unwrap_or(text.len()..text.len());
            let around = [&text[..self.place.start], &text[self.place.end..claim.start], &text[claim.end..]];
            let parts = around
                .map(|part| part.trim_matches(|symbol: char| symbol.is_whitespace() || "\"',;:|".contains(symbol)));
            label = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
            slots = if self.place.len() == text.len()
                && matches!(self.cells, Ok(Cells::Givens(_)))
                && !text.contains('+')
            {
                groups(text).flat_map(|(start, group)| start..start + group.len()).map(|at| at..at + 1).collect()
            } else {
                vec![self.place.clone()]
            };
        }
        let givens = self.cells.as_ref().ok().and_then(|_| without_entries(&text[self.place]));
        let original =
            Original { text: text.as_bytes(), slots: &slots, label: label.as_bytes(), ..Original::default() };
        block
            .push(line, self.cells)
            .marked_givens(givens)
            .claims(self.claim.map(|claim| &text[claim]))
            .original(original);
    }
}

fn two_puzzles() -> Flaw {
    Flaw::new("two puzzles on one line; put each on a line of its own")
}

/// The givens of a position in which a `+` marks each of the player's digits.
fn without_entries(word: &str) -> Option<Digits> {
    let parts = (word.len() > 81 && count_entries(word) > 0).then(|| word.split('+').enumerate())?;
    let givens: String = parts.flat_map(|(at, part)| if at == 0 { ["", part] } else { [".", &part[1..]] }).collect();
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
    let has_blanks = line.matches(['.', '0']).count() > 9
        && !line.contains("00e")
        && groups(line).filter(|(_, group)| group.get(1..3) == Some(".0")).count() < 9;
    (is_long && (has_blanks || groups(line).count() > 20))
        .then(|| Flaw::new(format!("{} in groups that do not make a puzzle of 81", counted(symbols, "symbol"))))
}

/// Names the format of a line that holds a puzzle in a way that we do not read.
pub(super) fn foreign_format(line: &str) -> Option<Flaw> {
    let is_coded = |text: &str| {
        text.matches(|it: char| it.is_ascii_lowercase() && it != 'x').count() > 2
            && !Written::of_grid(text).is_some_and(|it| it.fits(None))
    };
    let is_id = |(shape, cells): (&str, &str)| {
        let is_shape =
            shape.len() < 12 && shape.starts_with(|first: char| first.is_ascii_digit()) && shape.contains(['x', 'j']);
        is_shape
            && shape.bytes().all(|it| it.is_ascii_alphanumeric())
            && cells.len() >= 8
            && !cells.contains([' ', ':'])
            && is_coded(cells)
    };
    let is_packed = |word: &str| {
        word.len() >= 80
            && is_coded(word)
            && !looks_like_puzzle(word)
            && !word.bytes().all(|it| it.is_ascii_hexdigit())
            && word.contains(|it: char| it.is_ascii_digit())
    };
    let is_alone = |word: &str| word.len() > 82 && (word.len() == line.len() || line.contains("://"));
    let what = match line.rsplit('#').next().and_then(|id| id.split_once(':')) {
        Some(parts) if is_id(parts) => "a game ID of Solo",
        _ if words(line, |it| !it.is_ascii_alphanumeric()).any(|(_, word)| is_packed(word) && is_alone(word)) => {
            "a packed string"
        }
        _ => return None,
    };
    Some(Flaw::new(format!("{what}, which is a format that is not read; export the puzzle as plain text")))
}

/// The flaw of a line that stands where a puzzle should.
pub(super) fn why_no_puzzle(text: &str, size: Size) -> Flaw {
    let (trimmed, rows) = (text.trim(), size.rows);
    let is_mostly_symbols = 2 * count_symbols(trimmed) > trimmed.chars().count();
    let count = cells(trimmed).0.len();
    match read_word(trimmed) {
        _ if !size.is_classic && count >= rows && (is_mostly_symbols || !trimmed.contains(char::is_lowercase)) => {
            let advice = if count == 16 && rows == 4 { "; for rows of a 16x16 grid, use --box 4x4" } else { "" };
            Flaw::new(format!("{} that do not make a puzzle of {rows}x{rows}{advice}", counted(count, "symbol")))
        }
        _ if !is_mostly_symbols || !size.is_classic => Flaw::new(format!("{} is not a puzzle", quoted(trimmed))),
        Err(flaw) if !trimmed.contains(' ') => flaw.after(&text[..text.len() - text.trim_start().len()]),
        _ => Flaw::new(format!("{}, where a puzzle has 81", counted(count_symbols(trimmed), "symbol"))),
    }
}
