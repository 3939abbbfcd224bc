//! Decides from the contents of its cells whether a grid is a Sudoku, and not a table, calendar, keypad or crossword.

use crate::copies::sharpen;
use crate::math::most_likely;
use crate::network::Prediction;
use crate::outline::Outline;

/// An upright grid, and what is in its cells.
pub(crate) struct FoundGrid {
    pub(crate) outline: Outline,
    pub(crate) predictions: Vec<Prediction>,
    /// Ranks overlapping grids. Digits that are not repeated in a row or column raise it, and other contents lower it.
    pub(crate) score: f32,
    /// Whether it reads so well that no other outline need be sought.
    pub(crate) is_clear: bool,
}

impl FoundGrid {
    pub(crate) fn new(outline: Outline, mut predictions: Vec<Prediction>) -> Option<Self> {
        sharpen(&mut predictions);
        let size = outline.size;
        let digits: Vec<_> = predictions.iter().map(|prediction| most_likely(&prediction.content)).collect();
        let is_in_line = |a: usize, b: usize| a != b && (a / size == b / size || a % size == b % size);
        let is_repeated = |cell: usize| (0..digits.len()).any(|it| digits[it] == digits[cell] && is_in_line(cell, it));
        let is_good = |&cell: &usize| (1..=size).contains(&digits[cell]) && !is_repeated(cell);
        let good: f32 = (0..digits.len()).filter(is_good).map(|cell| predictions[cell].content[digits[cell]]).sum();
        let filled: f32 = predictions.iter().map(|prediction| 1.0 - prediction.content[0]).sum();
        let marked: f32 = predictions.iter().map(|prediction| prediction.marked).sum();
        // A killer may have no digits at all.
        let is_variant = size > 4 && outline.is_ruled && marked > 1.3 * size as f32;
        let is_sudoku = match size {
            9 if outline.is_ruled => good > 3.5 && good > 0.5 * filled,
            9 => good > 15.0 && good > 0.7 * filled,
            _ => good > size as f32 - 1.5 && good > 0.7 * filled,
        };
        let unreadable: f32 = predictions.iter().map(Prediction::unreadable).sum();
        let is_clear = unreadable < 2.0 && (is_variant || good > filled * if outline.is_ruled { 0.85 } else { 0.97 });
        let score = 2.0 * good - filled + marked / 4.0;
        (is_sudoku || is_variant).then_some(Self { outline, predictions, score, is_clear })
    }

    /// Whether it has the cages, lines or dots of a variant. A fold or a stray stroke may pass for one or two.
    pub(crate) fn has_marks(&self) -> bool {
        self.predictions.iter().filter(|prediction| prediction.marked > 0.9).count() > self.outline.size / 3
    }
}
