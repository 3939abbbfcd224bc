//! Tells a puzzle from a table, a calendar, a keypad or a crossword, by what is in its cells.

use crate::copies::sharpen;
use crate::network::Sight;
use crate::outline::Outline;
use crate::settle::most_likely;

/// An upright grid, and what is in its cells.
pub(crate) struct Found {
    pub(crate) outline: Outline,
    pub(crate) sights: Vec<Sight>,
    /// Its good digits, less all else that is not blank.
    pub(crate) score: f32,
    /// Whether it reads so well that no other outline need be sought.
    pub(crate) is_clear: bool,
}

impl Found {
    pub(crate) fn new(outline: Outline, mut sights: Vec<Sight>) -> Option<Self> {
        sharpen(&mut sights);
        let size = outline.size;
        let digits: Vec<_> = sights.iter().map(|sight| most_likely(&sight.content)).collect();
        let is_in_line = |a: usize, b: usize| a != b && (a / size == b / size || a % size == b % size);
        let is_repeated = |cell: usize| (0..digits.len()).any(|it| digits[it] == digits[cell] && is_in_line(cell, it));
        let is_good = |&cell: &usize| (1..=size).contains(&digits[cell]) && !is_repeated(cell);
        let good: f32 = (0..digits.len()).filter(is_good).map(|cell| sights[cell].content[digits[cell]]).sum();
        let filled: f32 = sights.iter().map(|sight| 1.0 - sight.content[0]).sum();
        let marked: f32 = sights.iter().map(|sight| sight.marked).sum();
        // A killer may have no digits at all.
        let is_variant = size > 4 && outline.is_ruled && marked > 1.3 * size as f32;
        let is_sudoku = match size {
            9 if outline.is_ruled => good > 3.5 && good > 0.5 * filled,
            9 => good > 15.0 && good > 0.7 * filled,
            _ => good > size as f32 - 1.5 && good > 0.7 * filled,
        };
        let unreadable: f32 = sights.iter().map(Sight::unreadable).sum();
        let is_clear = unreadable < 2.0 && (is_variant || good > filled * if outline.is_ruled { 0.85 } else { 0.97 });
        let score = 2.0 * good - filled + marked / 4.0;
        (is_sudoku || is_variant).then_some(Self { outline, sights, score, is_clear })
    }

    /// Whether it has the cages, lines or dots of a variant. A fold or a stray stroke may pass for one or two.
    pub(crate) fn has_marks(&self) -> bool {
        self.sights.iter().filter(|sight| sight.marked > 0.9).count() > self.outline.size / 3
    }
}
