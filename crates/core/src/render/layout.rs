//! Where everything stands on a booklet's pages. All ink stays inside the margins.
//!
//! Each grid takes the slot of a page with 1, 2, 4 or 6. Neighbours with the same slot share a row, and rows fill a page.

use super::entry::{Entry, Sections};
use super::grid;
use super::page::{Mark, Point, Text, is_wide};
use super::paper::MILLIMETRE;
use crate::grid::Error;
use crate::logic::Language;
use std::ops::Range;

const TITLE: f32 = 32.0;
const SECTION: f32 = 14.0;
const FOOTER: f32 = 16.0;
const CAPTION: f32 = 18.0;
/// Half of a grid's outer wall lies outside it.
const WALL: f32 = 1.5;
/// The least that is left under a puzzle, and under an answer.
const ROOM_BELOW: [f32; 2] = [24.0, 8.0];
/// A player writes in the cells of a puzzle, and only looks up those of an answer.
const SMALLEST_CELL: [f32; 2] = [7.5 * MILLIMETRE, 5.0 * MILLIMETRE];
const SMALLEST_GRID: f32 = 15.0 * MILLIMETRE;
const TITLE_SIZE: f32 = 20.0;
const SMALLEST_TITLE: f32 = 5.0;
const NOTE_SIZE: f32 = 8.0;
const SMALL_TYPE: f32 = 6.0;
const LEADING: f32 = 1.2;
const PER_PAGE: [usize; 4] = [6, 4, 2, 1];

/// What the user has chosen. Lengths are in points.
#[derive(Clone, Debug)]
pub(super) struct Design {
    pub(super) title: Option<String>,
    pub(super) language: Language,
    pub(super) size: Point,
    pub(super) margin: Option<f32>,
    pub(super) gutter: f32,
    pub(super) per_page: Option<usize>,
    pub(super) sections: Option<Sections>,
    pub(super) has_answers: bool,
    pub(super) first_puzzle: u32,
    pub(super) first_page: u32,
}

#[derive(Clone, Copy)]
struct Slot {
    columns: usize,
    /// How many of them fit one below the other.
    rows: usize,
    width: f32,
    height: f32,
    /// That of the grid.
    side: f32,
}

impl Slot {
    fn room_below(self) -> f32 {
        self.height - CAPTION - self.side
    }
}

struct Page {
    of_answers: bool,
    section: Option<String>,
    rows: Vec<(Slot, Range<usize>)>,
}

impl Page {
    /// Returns whether there was room for the entry.
    fn add(&mut self, slot: Slot, at: usize) -> bool {
        let sixths = |slot: &Slot| 6 / slot.rows;
        let has_room = self.rows.iter().map(|(slot, _)| sixths(slot)).sum::<usize>() + sixths(&slot) <= 6;
        match self.rows.last_mut() {
            Some((last, row)) if (last.columns, last.rows) == (slot.columns, slot.rows) && row.len() < slot.columns => {
                row.end += 1
            }
            _ if has_room => self.rows.push((slot, at..at + 1)),
            _ => return false,
        }
        true
    }
}

impl Design {
    pub(super) fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| self.language.printed("title", &[]))
    }

    pub(super) fn puzzle_number(&self, at: usize) -> u64 {
        u64::from(self.first_puzzle) + at as u64
    }

    pub(super) fn page_number(&self, at: usize) -> u64 {
        u64::from(self.first_page) + at as u64
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let is_no_text = |symbol: &char| symbol.is_control() || matches!(symbol, '\u{FFFE}' | '\u{FFFF}');
        let per_page = self.per_page.unwrap_or(1);
        Err(Error(match self.title().chars().find(is_no_text) {
            Some(symbol) => format!("no font can show {symbol:?} in the title"),
            None if !PER_PAGE.contains(&per_page) => format!("a page has 1, 2, 4 or 6 puzzles, not {per_page}"),
            None if self.slot(per_page, false).side < SMALLEST_GRID => {
                "the page has no room for its puzzles between the margins".to_owned()
            }
            None if self.heading(self.has_answers, 0.0).size < SMALLEST_TITLE => {
                "the title is too long for the page".to_owned()
            }
            None => return Ok(()),
        }))
    }

    pub(super) fn pages(&self, entries: &[Entry]) -> impl Iterator<Item = Vec<Mark>> {
        let mut pages = self.plan(entries, false);
        pages.extend(if self.has_answers { self.plan(entries, true) } else { Vec::new() });
        pages.into_iter().enumerate().map(|(at, page)| self.marks(&page, self.page_number(at), entries))
    }

    fn margin(&self) -> f32 {
        self.margin.unwrap_or(0.08 * self.size[0].min(self.size[1]))
    }

    fn header(&self, of_answers: bool) -> f32 {
        if self.sections.is_some() && !of_answers { TITLE + SECTION } else { TITLE }
    }

    fn width(&self) -> f32 {
        self.size[0] - 2.0 * self.margin() - self.gutter
    }

    fn slot(&self, per_page: usize, of_answers: bool) -> Slot {
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page / columns;
        let width = self.width() * if columns == 2 { 0.475 } else { 1.0 };
        let height = (self.size[1] - 2.0 * self.margin() - self.header(of_answers) - FOOTER) / rows as f32;
        let side = (width - 2.0 * WALL).min(height - CAPTION - ROOM_BELOW[usize::from(of_answers)]);
        Slot { columns, rows, width, height, side }
    }

    /// The smallest that is large enough. A number that the user chose holds for grids up to `usual_size`.
    fn slot_for(&self, entry: &Entry, of_answers: bool, usual_size: usize) -> Slot {
        let (size, cells) =
            entry.rules().map_or((9, 9), |rules| (rules.outline().longer_extent(), grid::longer_side(rules)));
        let most = if of_answers { 6 } else { self.per_page.unwrap_or(4) };
        let is_chosen = !of_answers && self.per_page.is_some() && size <= usual_size;
        let is_enough = |slot: &Slot| {
            let is_legible = || self.notes(entry, *slot).first().is_none_or(|line| line.size >= SMALL_TYPE);
            let cell = slot.side / cells as f32;
            is_chosen || (cell >= SMALLEST_CELL[usize::from(of_answers)] && (of_answers || is_legible()))
        };
        let mut slots = PER_PAGE.into_iter().filter(|&it| it <= most).map(|it| self.slot(it, of_answers));
        slots.find(is_enough).unwrap_or(self.slot(1, of_answers))
    }

    fn plan(&self, entries: &[Entry], of_answers: bool) -> Vec<Page> {
        let usual_size = entries
            .iter()
            .filter_map(Entry::rules)
            .map(|rules| rules.outline().longer_extent())
            .min()
            .unwrap_or(9)
            .max(9);
        let section_of = |entry: &Entry| entry.section(self.sections.filter(|_| !of_answers)?, self.language);
        let (mut pages, mut section) = (Vec::<Page>::new(), entries.iter().find_map(section_of));
        for (at, entry) in entries.iter().enumerate() {
            let slot = self.slot_for(entry, of_answers, usual_size);
            section = section_of(entry).or(section);
            if !pages.last_mut().is_some_and(|page| page.section == section && page.add(slot, at)) {
                pages.push(Page { of_answers, section: section.clone(), rows: vec![(slot, at..at + 1)] });
            }
        }
        pages
    }

    fn heading(&self, of_answers: bool, left: f32) -> Text {
        let text = match (of_answers, self.title()) {
            (true, title) if title.is_empty() => self.language.printed("answers", &[]),
            (true, title) => self.language.printed("answers-to", &[("title", &title)]),
            (false, title) => title,
        };
        Text { is_bold: true, ..Text::new(text, [left, self.margin() + 18.0], 0.0, TITLE_SIZE) }.fitted(self.width())
    }

    fn marks(&self, page: &Page, number: u64, entries: &[Entry]) -> Vec<Mark> {
        let (margin, width) = (self.margin(), self.width());
        // An odd page lies on the right of the spine.
        let left = margin + if number % 2 == 1 { self.gutter } else { 0.0 };
        let footer = Text::new(number.to_string(), [left + width / 2.0, self.size[1] - margin - 2.5], 0.5, 9.0);
        let mut marks = vec![Mark::Text(self.heading(page.of_answers, left)), Mark::Text(Text { grey: 0.4, ..footer })];
        marks.extend(page.section.iter().map(|section| {
            Mark::Text(Text { grey: 0.2, ..Text::new(section, [left, margin + TITLE + 4.0], 0.0, 13.0) }.fitted(width))
        }));
        let mut top = margin + self.header(page.of_answers);
        for (slot, row) in &page.rows {
            let notes_of = |at: usize| if page.of_answers { Vec::new() } else { self.notes(&entries[at], *slot) };
            let notes: Vec<_> = row.clone().map(notes_of).collect();
            let deepest = notes.iter().flatten().map(|line| line.at[1] + line.size).fold(0.0, f32::max);
            let drop = CAPTION + (slot.room_below() - deepest).max(0.0) / 3.0;
            for (column, (at, notes)) in row.clone().zip(notes).enumerate() {
                let corner = [left + column as f32 * (width - slot.width) + (slot.width - slot.side) / 2.0, top + drop];
                self.draw(&mut marks, &entries[at], self.puzzle_number(at), page.of_answers, corner, slot.side);
                let bottom = corner[1] + entries[at].rules().map_or(slot.side, |rules| grid::size(rules, slot.side)[1]);
                marks.extend(
                    notes.into_iter().map(|line| Mark::Text(Text { at: [corner[0], bottom + line.at[1]], ..line })),
                );
            }
            top += slot.height;
        }
        marks
    }

    fn draw(&self, marks: &mut Vec<Mark>, entry: &Entry, number: u64, is_answer: bool, corner: Point, side: f32) {
        let [left, baseline] = [corner[0], corner[1] - 7.0];
        let label = Text { is_bold: true, ..Text::new(number.to_string(), [left, baseline], 0.0, 12.0) };
        let mut label = label.fitted(side / 2.0);
        if let Some(credit) = entry.source().map(|source| source.credit()).filter(|credit| !credit.is_empty()) {
            label =
                Text { text: format!("{number}  {credit}"), size: 11.0, is_quoted: true, ..label }.fitted(0.7 * side);
        }
        let [long, short] = entry.captions(self.language).map(|text| {
            Text { grey: 0.3, ..Text::new(text, [left + side, baseline], 1.0, 10.0) }
                .fitted(side - label.width() - 10.0)
        });
        let caption = if long.size >= SMALL_TYPE { long } else { short };
        marks.extend([Mark::Text(label), Mark::Text(caption)]);
        if let Some(puzzle) = &entry.puzzle {
            let corner = [corner[0] + (side - grid::size(puzzle.rules(), side)[0]) / 2.0, corner[1]];
            grid::draw(marks, puzzle.as_ref(), entry.answer().filter(|_| is_answer), corner, side);
        }
    }

    /// The lines under a grid, measured from its bottom. The type shrinks until they fit.
    fn notes(&self, entry: &Entry, slot: Slot) -> Vec<Text> {
        let text = entry.notes(self.language).join(" ");
        let mut size = NOTE_SIZE;
        loop {
            let lines = wrapped(&text, size, slot.side, entry.source().is_some());
            if lines.last().is_none_or(|last| last.at[1] + size / 2.0 <= slot.room_below()) {
                return lines;
            }
            size *= 0.95;
        }
    }
}

fn wrapped(text: &str, size: f32, width: f32, is_quoted: bool) -> Vec<Text> {
    let stay_together = |&before: &char, &after: &char| before != ' ' && !(is_wide(after) && after.is_alphabetic());
    let mut lines: Vec<Text> = Vec::new();
    for paragraph in text.lines().map(|paragraph| Vec::from_iter(paragraph.trim().chars())) {
        for (at, word) in paragraph.chunk_by(stay_together).map(String::from_iter).enumerate() {
            let baseline = 3.0 + LEADING * size * (lines.len() + 1) as f32;
            let next = Text { grey: 0.2, room: width, is_quoted, ..Text::new(word, [0.0, baseline], 0.0, size) };
            match lines.last_mut().filter(|line| at > 0 && line.width() + next.width() <= width) {
                Some(line) => line.text += &next.text,
                None => lines.push(next),
            }
        }
    }
    lines
}
