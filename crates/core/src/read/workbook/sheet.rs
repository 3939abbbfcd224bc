//! The cells of one sheet, and their conversion to CSV.

use crate::read::cells::likeness::{PuzzleLikeness, likeness};
use std::collections::BTreeMap;

/// A row and a column, counted from 0.
pub(super) type Place = [usize; 2];

pub(super) struct Sheet {
    pub(super) name: String,
    /// A cell that has only a format, such as a border, has an empty text.
    pub(super) cells: BTreeMap<Place, String>,
}

/// The top left and the bottom right corner.
pub(super) fn corners(places: impl Iterator<Item = Place>) -> Option<[Place; 2]> {
    let widen = |[[top, left], [bottom, right]]: [Place; 2], [[row, column], _]: [Place; 2]| {
        [[top.min(row), left.min(column)], [bottom.max(row), right.max(column)]]
    };
    places.map(|place| [place; 2]).reduce(widen)
}

impl Sheet {
    pub(super) fn new(name: String) -> Self {
        Self { name, cells: BTreeMap::new() }
    }

    /// The cells that have a value, in reading order.
    pub(super) fn filled(&self) -> impl Iterator<Item = (Place, &str)> + Clone {
        self.cells.iter().map(|(&place, text)| (place, text.as_str())).filter(|(_, text)| !text.is_empty())
    }

    fn corners(&self) -> [Place; 2] {
        corners(self.filled().map(|(place, _)| place)).unwrap_or_default()
    }

    /// The number of empty fields that [`Self::as_table`] would add.
    pub(super) fn count_padding(&self) -> u64 {
        let [[_, left], [bottom, right]] = self.corners();
        ((bottom as u64 + 1) * (right - left + 1) as u64).saturating_sub(self.cells.len() as u64)
    }

    pub(super) fn has_puzzle_in_a_cell(&self) -> bool {
        self.filled().any(|(_, text)| text.len() > 2 && likeness(text) > PuzzleLikeness::None)
    }

    /// Whether the sheet has only words, and too few numbers for the smallest puzzle.
    pub(super) fn is_notes(&self) -> bool {
        let is_words = |text: &str| text.chars().filter(|symbol| symbol.is_alphabetic()).nth(1).is_some();
        self.filled().filter(|(_, text)| !is_words(text)).nth(3).is_none() && !self.has_puzzle_in_a_cell()
    }

    /// The sheet as CSV, with a line for each row. One column is plain text.
    pub(super) fn as_table(&self) -> String {
        let ([[top, left], [bottom, right]], mut table) = (self.corners(), String::new());
        for row in 0..=bottom {
            for column in if row < top { 0..0 } else { left..right + 1 } {
                let text = self.cells.get(&[row, column]).map_or("", String::as_str);
                table += if column > left { "," } else { "" };
                if left < right && text.contains([',', ';', '\t', '"', '\n', '\r']) {
                    table.extend(["\"", &text.replace('"', "\"\""), "\""]);
                } else {
                    table += text;
                }
            }
            table.push('\n');
        }
        table
    }
}
