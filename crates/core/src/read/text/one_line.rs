//! A puzzle on one line, perhaps with labels and a claimed solution around it.

use crate::read::block::{Block, Original};
use crate::read::cells::Cells;
use crate::read::problem::{Flaw, counted};
use crate::read::symbols::{
    count_symbols, groups, has_one_stray, is_huge_number, looks_like_puzzle, read_groups, read_word, unwrap_field,
    words,
};
use std::ops::Range;

/// A word this long beside a puzzle is a damaged solution, not a label.
const SHORTEST_CLAIM: usize = 65;
/// Separated symbols beyond this many are a damaged puzzle, not a damaged row.
const LONGEST_ROW: usize = 40;

pub(in crate::read) struct OneLine {
    pub(in crate::read) cells: Result<Cells, Flaw>,
    /// Where in the line the puzzle stands.
    place: Range<usize>,
    claim: Option<(Result<Cells, Flaw>, Range<usize>)>,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "\"',;:|=[](){}".contains(symbol)
}

impl OneLine {
    /// `None` if nothing in the line was meant as a whole puzzle.
    pub(in crate::read) fn read(text: &str) -> Option<Self> {
        let whole = |cells| Self { cells, place: 0..text.len(), claim: None };
        let mut candidates = words(text, is_separator).filter(|(_, word)| looks_like_puzzle(word));
        let first = candidates.clone().next();
        if first.is_none_or(|(_, word)| word.len() < 81) {
            if let Some(cells) = read_groups(text) {
                return Some(whole(Ok(cells)));
            }
            if is_huge_number(unwrap_field(text)) {
                return Some(whole(read_word(unwrap_field(text))));
            }
        }
        let Some(first) = first else { return unreadable_whole(text).map(|flaw| whole(Err(flaw))) };

        // A long number before the puzzle is a label; before a full grid, it is what is left of the puzzle.
        let is_puzzle = |word: &str| read_word(word).is_ok_and(|cells| !cells.is_full());
        let next_is_puzzle =
            first.1.len() < SHORTEST_CLAIM && candidates.clone().nth(1).is_some_and(|(_, word)| is_puzzle(word));
        let (start, word) = candidates.nth(usize::from(next_is_puzzle))?;
        let mut cells =
            read_word(word).map_err(|flaw| split_by_stray(text).unwrap_or_else(|| flaw.after(&text[..start])));
        let mut claim = None;
        for (start, word) in candidates.filter(|(_, word)| word.len() >= SHORTEST_CLAIM) {
            // A solution that was left a cell or two short is still a solution.
            let has_many_blanks = read_word(word).is_ok_and(|other| other.count_classic_givens() < 72);
            if cells.is_ok() && (has_many_blanks || claim.is_some()) {
                cells = Err(Flaw::new("two puzzles on one line; put each on a line of its own"));
            }
            claim = Some((read_word(word), start..start + word.len()));
        }
        Some(Self { cells, place: start..start + word.len(), claim })
    }

    pub(in crate::read) fn push(self, text: &str, line: u64, block: &mut Block) {
        let (claim, claim_place) = self.claim.unzip();
        let (mut label, mut slots) = (String::new(), Vec::new());
        if block.keeps_originals && self.cells.is_ok() {
            let claim_place = claim_place.unwrap_or(text.len()..text.len());
            let around =
                [&text[..self.place.start], &text[self.place.end..claim_place.start], &text[claim_place.end..]];
            let parts = around
                .map(|part| part.trim_matches(|symbol: char| symbol.is_whitespace() || "\"',;:|".contains(symbol)));
            label = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
            slots = if self.place.len() == text.len() && text.len() != 729 {
                groups(text).flat_map(|(start, group)| start..start + group.len()).map(|at| at..at + 1).collect()
            } else {
                vec![self.place]
            };
        }
        let original =
            Original { text: text.as_bytes(), slots: &slots, label: label.as_bytes(), ..Original::default() };
        block.push(line, self.cells).claim(claim).original(original);
    }
}

/// A separator in the middle of a line of 81 is a stray character, not the start of a label.
fn split_by_stray(text: &str) -> Option<Flaw> {
    let line = text.trim_end();
    read_word(line).err().filter(|_| has_one_stray(line))
}

/// The flaw of a line that has the size of a puzzle, though no word in it looks like one.
fn unreadable_whole(text: &str) -> Option<Flaw> {
    let line = text.trim();
    let (length, symbols) = (line.chars().count(), count_symbols(line));
    if !line.contains(' ') && !line.contains("://") && (80..=82).contains(&length) && groups(line).count() < 8 {
        return read_word(line).err();
    }
    // A row of pencilmarks has about nine groups, which differ in length or hold only digits.
    let is_long =
        symbols > LONGEST_ROW && 10 * symbols >= 9 * groups(line).map(|(_, group)| group.len()).sum::<usize>();
    let has_blanks = line.matches(['.', '0']).count() > 9;
    (is_long && (has_blanks || groups(line).count() > 20))
        .then(|| Flaw::new(format!("{} in groups that do not make a puzzle of 81", counted(symbols, "symbol"))))
}
