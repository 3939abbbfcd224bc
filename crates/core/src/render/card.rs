//! One grid on a page, with its number and caption above it and its notes below.

use super::entry::Entry;
use super::grid;
use super::page::{Mark, Point, SMALLEST_TYPE, Text};
use super::scale::{MOST_GROWTH, PAPER};
use crate::grid::{PuzzleRef, Rules};
use crate::logic::Language;

/// The height of the line above a grid.
pub(super) const CAPTION: f32 = 18.0;
const NOTE_SIZE: f32 = 8.0;
/// How much a clue's type may be enlarged, in cells, before the grid looks crowded.
const EASY_GROWTH: f32 = 0.05;

#[derive(Clone)]
pub(super) struct Card<'a> {
    pub(super) entry: &'a Entry,
    pub(super) number: u64,
    pub(super) is_answer: bool,
    /// The full caption, and a short one for when the full one does not fit.
    pub(super) captions: [String; 2],
    pub(super) notes: Vec<String>,
}

/// The room that a card is given.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) width: f32,
    pub(super) height: f32,
    /// The side of the grid, unless the notes need some of that room.
    pub(super) side: f32,
}

/// How a card fits its room.
pub(super) struct Fit {
    pub(super) side: f32,
    /// The lines of the notes, positioned relative to the middle of the grid's lower edge.
    notes: Vec<Text>,
}

impl Fit {
    pub(super) fn has_printable_notes(&self) -> bool {
        self.notes.iter().all(|line| line.size >= SMALLEST_TYPE)
    }

    pub(super) fn height(&self) -> f32 {
        CAPTION + self.side + self.notes.last().map_or(0.0, |line| line.at[1] + line.size / 2.0)
    }
}

impl<'a> Card<'a> {
    pub(super) fn new(entry: &'a Entry, number: u64, language: Language) -> Self {
        Self { entry, number, is_answer: false, captions: entry.captions(language), notes: entry.notes(language) }
    }

    /// The card for this puzzle's answer.
    pub(super) fn answer(&self) -> Self {
        Self { is_answer: true, captions: self.captions.clone(), notes: Vec::new(), ..*self }
    }

    /// The number of cells along the longer side of its picture.
    pub(super) fn cells(&self) -> f32 {
        self.entry.rules().map_or(9, grid::longer_side) as f32
    }

    /// Whether a grid of this side has room for its clues in type that can be printed.
    pub(super) fn is_roomy(&self, side: f32) -> bool {
        (self.entry.small_print + EASY_GROWTH) * side / self.cells() >= SMALLEST_TYPE
    }

    /// Fits the grid and its notes into the room. If the notes are too long, they first get the smallest printable
    /// type, then some of the grid's room, and only then still smaller type.
    pub(super) fn fit(&self, room: Room) -> Fit {
        let least_side = self.cells() * SMALLEST_TYPE / (self.entry.small_print + MOST_GROWTH);
        let (mut side, mut size) = (room.side, NOTE_SIZE);
        loop {
            // Notes line up with their grid, unless they are so long that it has lost much of its room.
            let width = if side < 0.8 * room.side { room.width } else { side };
            let mut text = self.notes.join(" ");
            if !self.is_answer && self.headline([0.0; 2], side).1.is_none() {
                text = self.entry.credit() + "\n" + &text;
            }
            let is_quoted = !self.entry.credit().is_empty() || self.entry.source().is_some();
            let notes = Text { grey: 0.2, is_quoted, ..Text::new(text, [-width / 2.0, 4.0 + 1.2 * size], 0.0, size) };
            let fit = Fit { side, notes: notes.wrapped(width, 1.2) };
            if fit.height() <= room.height {
                return fit;
            } else if size > SMALLEST_TYPE {
                size = SMALLEST_TYPE;
            } else if 0.95 * side >= least_side.max(0.4 * room.side) {
                side *= 0.95;
            } else {
                size *= 0.95;
            }
        }
    }

    /// The line above the grid: the number and the caption at its ends, and the credit if it fits between them.
    fn headline(&self, [left, baseline]: Point, side: f32) -> ([Text; 2], Option<Text>) {
        let size = if self.is_answer { 9.0 } else { 10.0 };
        let number = Text::new(self.number.to_string(), [left, baseline], 0.0, 1.2 * size);
        let number = Text { is_bold: true, ..number }.fitted(side / 2.0);
        let start = number.width() + 8.0;
        let caption = |text: &str| Text { grey: 0.3, ..Text::new(text, [left + side, baseline], 1.0, size) };
        let mut shown = caption(&self.captions[0]).fitted(side - start);
        if shown.size < SMALLEST_TYPE {
            shown = caption(&self.captions[1]).shortened(side - start);
        }
        let credit = Text { is_quoted: true, ..Text::new(self.entry.credit(), [left + start, baseline], 0.0, size) };
        let credit = credit.fitted(side - start - shown.width() - 8.0);
        ([number, shown], Some(credit).filter(|credit| credit.size >= SMALLEST_TYPE))
    }

    /// Draws the card, with the middle of its upper edge at `[middle, top]`.
    pub(super) fn draw(&self, marks: &mut Vec<Mark>, Fit { side, notes }: Fit, [middle, top]: Point) {
        let top = top + CAPTION;
        let (ends, credit) = self.headline([middle - side / 2.0, top - 7.0], side);
        marks.extend(ends.into_iter().chain(credit).filter(|line| !line.text.is_empty()).map(Mark::Text));
        let mut bottom = top + side;
        if let Some(puzzle) = &self.entry.puzzle {
            let mut puzzle = puzzle.as_ref();
            let solution = if self.is_answer { self.entry.answer() } else { None };
            // An answer is read for its digits, so it does without clues that would crowd them.
            let bare;
            if self.is_answer && !self.is_roomy(side) {
                bare = puzzle.under(Rules::on(puzzle.rules().geometry.clone()));
                puzzle = PuzzleRef::General(&bare);
            }
            let [width, height] = grid::size(puzzle.rules(), side);
            grid::draw(marks, puzzle, solution, [middle - width / 2.0, top], side, PAPER);
            bottom = top + height;
        }
        for line in notes {
            marks.push(Mark::Text(Text { at: [middle + line.at[0], bottom + line.at[1]], ..line }));
        }
    }
}
