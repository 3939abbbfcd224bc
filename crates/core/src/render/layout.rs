//! Which cards share a page, and where they stand on it.
//!
//! A *slot* is the space that a card would have on a page of 1, 2, 4 or 6. Each card takes the smallest slot in which
//! it is legible. Successive cards with the same slot share a row, and rows are added to a page until it is full.

use super::card::{CAPTION, Card, Fit, Room};
use super::design::Design;
use super::entry::Entry;
use super::page::{Mark, Point};
use super::paper::MILLIMETRE;
use crate::grid::Error;

/// Half of a grid's outer wall lies outside it.
const WALL: f32 = 1.5;
/// The least space that is left under a grid.
const ROOM_BELOW_PUZZLE: f32 = 24.0;
const ROOM_BELOW_ANSWER: f32 = 8.0;
/// A player writes in the cells of a puzzle, but only reads those of an answer, which can therefore be smaller.
const SMALLEST_PUZZLE_CELL: f32 = 7.5 * MILLIMETRE;
const SMALLEST_ANSWER_CELL: f32 = 5.0 * MILLIMETRE;
const SMALLEST_GRID: f32 = 15.0 * MILLIMETRE;
const PER_PAGE: [usize; 4] = [6, 4, 2, 1];

#[derive(Clone, Copy)]
struct Slot {
    columns: usize,
    /// How many such slots fit one below the other.
    rows: usize,
    room: Room,
}

/// The cards of one page.
pub(super) struct Page<'a> {
    width: f32,
    rows: Vec<(Slot, Vec<Card<'a>>)>,
}

impl<'a> Page<'a> {
    /// Whether a card in this slot would stand beside the last.
    fn has_room_in_row(&self, slot: Slot) -> bool {
        let is_alike = |other: &Slot| (other.columns, other.rows) == (slot.columns, slot.rows);
        self.rows.last().is_some_and(|(last, row)| is_alike(last) && row.len() < slot.columns)
    }

    fn has_room(&self, slot: Slot) -> bool {
        let sixths: usize = self.rows.iter().map(|(taken, _)| 6 / taken.rows).sum();
        self.has_room_in_row(slot) || sixths + 6 / slot.rows <= 6
    }

    fn add(&mut self, slot: Slot, card: Card<'a>) {
        if !self.has_room_in_row(slot) {
            self.rows.push((slot, Vec::new()));
        }
        let last = self.rows.len() - 1;
        self.rows[last].1.push(card);
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = &Card<'a>> {
        self.rows.iter().flat_map(|(_, row)| row)
    }

    pub(super) fn draw(&self, marks: &mut Vec<Mark>, [left, mut top]: Point) {
        for (Slot { room, .. }, row) in &self.rows {
            let fits: Vec<_> = row.iter().map(|card| card.fit(*room)).collect();
            // What is centred on a page looks low, so most of the spare room goes below.
            let drop = (room.height - fits.iter().map(|fit| fit.height()).fold(0.0, f32::max)) / 3.0;
            for (column, (card, fit)) in row.iter().zip(fits).enumerate() {
                let middle = left + column as f32 * (self.width - room.width) + room.width / 2.0;
                card.draw(marks, fit, [middle, top + drop]);
            }
            top += room.height;
        }
    }
}

/// The part of the pages that is left for cards.
pub(super) struct Frame<'d> {
    design: &'d Design,
    size: Point,
}

impl<'d> Frame<'d> {
    /// `taken` is the height that the page's heading and footer need.
    pub(super) fn new(design: &'d Design, taken: f32) -> Self {
        let [width, height] = design.area();
        Self { design, size: [width, height - taken] }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let per_page = self.design.per_page.unwrap_or(1);
        if !PER_PAGE.contains(&per_page) {
            Err(Error(format!("a page has 1, 2, 4 or 6 puzzles, not {per_page}")))
        } else if self.slot(per_page, false).room.side < SMALLEST_GRID {
            Err(Error::new("the page has no room for its puzzles between the margins"))
        } else {
            Ok(())
        }
    }

    /// Places the cards on pages, in order. `usual_size` is what [`usual_size`] gives for the whole booklet.
    pub(super) fn pages<'a>(&self, cards: Vec<Card<'a>>, usual_size: usize) -> Vec<Page<'a>> {
        let mut pages = Vec::<Page<'a>>::new();
        for card in cards {
            let slot = self.slot_for(&card, usual_size);
            match pages.last_mut().filter(|page| page.has_room(slot)) {
                Some(page) => page.add(slot, card),
                None => pages.push(Page { width: self.size[0], rows: vec![(slot, vec![card])] }),
            }
        }
        // A puzzle that is alone on a page is enlarged to fill it. But sheets with a chosen number to a page may be
        // meant for cutting up, so their last puzzle keeps its size.
        if self.design.per_page.is_none() || self.design.sections.is_some() {
            for page in pages.iter_mut().filter(|page| page.cards().count() == 1) {
                let (slot, row) = &mut page.rows[0];
                if !row[0].is_answer {
                    *slot = self.slot(1, false);
                }
            }
        }
        pages
    }

    fn slot(&self, per_page: usize, of_answers: bool) -> Slot {
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page / columns;
        let width = self.size[0] * if columns == 2 { 0.475 } else { 1.0 };
        let height = self.size[1] / rows as f32;
        let below = if of_answers { ROOM_BELOW_ANSWER } else { ROOM_BELOW_PUZZLE };
        let side = (width - 2.0 * WALL).min(height - CAPTION - below);
        Slot { columns, rows, room: Room { width, height, side } }
    }

    /// The smallest slot that is large enough for a card.
    fn slot_for(&self, card: &Card<'_>, usual_size: usize) -> Slot {
        let size = card.entry.rules().map_or(9, |rules| rules.outline().longer_extent());
        let most = if card.is_answer { 6 } else { self.design.per_page.unwrap_or(4) };
        let is_enough = |&Slot { room, .. }: &Slot| {
            if card.is_answer {
                return room.side / size as f32 >= SMALLEST_ANSWER_CELL;
            } else if self.design.per_page.is_some() && size <= usual_size {
                return true;
            }
            let is_large = |side: f32| side / card.cells() >= SMALLEST_PUZZLE_CELL && card.is_roomy(side);
            let is_legible = |fit: Fit| is_large(fit.side) && fit.has_printable_notes();
            is_large(room.side) && is_legible(card.fit(room))
        };
        let mut slots = PER_PAGE.into_iter().filter(|&it| it <= most).map(|it| self.slot(it, card.is_answer));
        slots.find(is_enough).unwrap_or(self.slot(1, card.is_answer))
    }
}

/// The largest size of grid that always keeps to the chosen number to a page: 9, or the booklet's smallest size if that
/// is larger.
pub(super) fn usual_size(entries: &[Entry]) -> usize {
    entries.iter().filter_map(Entry::rules).map(|rules| rules.outline().longer_extent()).min().unwrap_or(9).max(9)
}
