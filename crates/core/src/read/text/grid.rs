//! Gathering rows into grids, and finding the next grid after a damaged one.
//!
//! Rows come in *groups*, with empty lines or rules between. A regular grid is final at its ninth row.
//! Any other shape is settled by what follows, so that a lost or doubled row costs one record alone.

use super::row::{EMPTY, Mark, Row};
use crate::grid::{Classic, DigitSet, Digits};
use crate::read::block::{Block, Original};
use crate::read::cells::Cells;
use crate::read::problem::{Flaw, ProblemKind, counted};
use std::ops::Range;

/// The rules and empty lines after one row are kept up to this many bytes.
const MOST_DECORATION: usize = 4096;
/// So few rows straight after a grid are too many for that grid, not the start of another.
const MOST_SURPLUS_ROWS: usize = 2;

/// What stands between two rows.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Break {
    None,
    Rule,
    /// At least one empty line.
    Gap,
}

struct HeldRow {
    row: Row,
    after: Break,
    /// The line and the decoration after it, if the block keeps originals.
    text: String,
    length: usize,
}

/// What stood above a grid.
#[derive(Default)]
struct Lead {
    heading: String,
    rule: String,
    after_gap: bool,
    /// Nothing at all, since the last grid.
    is_unseparated: bool,
    /// The line of the grid just above, if that stood apart from the one before it and no empty line has come since.
    grid_above: Option<u64>,
}

pub(super) struct OpenGrid {
    allows_blank_among_candidates: bool,
    lead: Lead,
    rows: Vec<HeldRow>,
}

impl OpenGrid {
    pub(super) fn new(allows_blank_among_candidates: bool) -> Self {
        Self { allows_blank_among_candidates, lead: Lead::default(), rows: Vec::new() }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.sure_rows().next().is_none()
    }

    /// Whether a line here must have been meant as a row, whatever it looks like.
    pub(super) fn lacks_row(&self) -> bool {
        let Some(last) = self.rows.last().filter(|_| !self.is_idle()) else { return false };
        let has_header =
            matches!(&self.rows[..], [first, second, ..] if first.after == Break::Rule && second.after == Break::None);
        let count = self.rows.len() - usize::from(has_header);
        count < 8 && last.row.is_whole() && (last.after != Break::Gap || count.is_multiple_of(3))
    }

    fn sure_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().map(|held| &held.row).filter(|row| !row.is_doubtful())
    }

    fn blank(&self) -> Option<Mark> {
        self.sure_rows().filter(|row| row.is_whole()).find_map(Row::blank)
    }

    pub(super) fn add_heading(&mut self, text: &str, block: &mut Block) {
        self.close(block);
        self.lead = Lead { heading: text.to_owned(), after_gap: self.lead.after_gap, ..Lead::default() };
    }

    pub(super) fn add_row(&mut self, row: Row, text: &str, block: &mut Block) {
        if row.is_doubtful() && self.is_decoration(&row) {
            self.demote_doubtful_rows(block);
            return self.add_break(break_like(&row), text, block);
        }
        if self.rows.len() == 9 && is_regular(&self.rows) {
            self.emit(9, block);
        }
        let kept = if block.keeps_originals { text } else { "" };
        self.rows.push(HeldRow { row, after: Break::None, text: kept.to_owned(), length: kept.len() });
        if self
            .rows
            .iter()
            .any(|held| held.row.is_doubtful() && self.blank().is_some_and(|blank| Some(blank) != held.row.blank()))
        {
            self.demote_doubtful_rows(block);
        }
        self.drop_damaged_break();
        if self.rows.len() > 9 && !self.has_three_bands() {
            self.drop_to_next_grid(block);
        }
        // A frame's bottom comes after the last cell, and only an answer in the same layout needs it.
        let awaits_frame = block.keeps_originals && !self.lead.rule.is_empty();
        if self.rows.len() == 9 && is_regular(&self.rows) && !awaits_frame {
            self.emit(9, block);
        }
    }

    /// Whether a doubtful row is a rule or an empty line, as far as the rows above it show.
    fn is_decoration(&self, row: &Row) -> bool {
        match self.blank() {
            Some(blank) => Some(blank) != row.blank(),
            None => {
                matches!(self.sure_rows().count(), 3 | 6 | 9)
                    && self.rows.last().is_some_and(|held| !held.row.is_doubtful())
            }
        }
    }

    /// Feeds the rows again, the doubtful ones as the breaks that they have turned out to be.
    fn demote_doubtful_rows(&mut self, block: &mut Block) {
        for held in std::mem::take(&mut self.rows) {
            if !held.row.is_doubtful() {
                self.rows.push(held);
                continue;
            }
            self.note_break(break_like(&held.row), &held.text[..held.length], block);
            if held.after == Break::Gap {
                self.note_break(Break::Gap, "", block);
            }
        }
    }

    fn note_break(&mut self, kind: Break, text: &str, block: &Block) {
        match self.rows.last_mut() {
            Some(last) => {
                last.after = if kind > last.after { kind } else { last.after };
                if block.keeps_originals && last.text.len() < last.length + MOST_DECORATION {
                    last.text.extend(["\n", text]);
                }
            }
            None if kind == Break::Gap => self.lead = Lead { after_gap: true, ..Lead::default() },
            None => (self.lead.rule, self.lead.is_unseparated) = (text.to_owned(), false),
        }
    }

    pub(super) fn add_break(&mut self, kind: Break, text: &str, block: &mut Block) {
        if self.is_idle() && kind == Break::Gap && !self.rows.len().is_multiple_of(3) {
            self.demote_doubtful_rows(block);
        }
        self.note_break(kind, text, block);
        self.drop_damaged_break();
        if kind == Break::Rule && self.rows.len() == 9 && !is_regular(&self.rows) {
            // What is left of a damaged grid must not be made whole with the first bands of the next.
            if let Some(count) = [6, 3].into_iter().find(|count| self.rows[count - 1].after == Break::Gap) {
                self.emit(count, block);
            }
        }
        let Some((_, inner)) = self.rows.split_last() else { return };
        let has = |kind: Break| inner.iter().any(|held| held.after == kind);
        let gap_parts_grids =
            kind == Break::Gap && ((has(Break::Rule) && !has(Break::Gap)) || self.is_surplus(self.rows.len()));
        // Six rows may be two bands that have lost what stood between them.
        let is_beyond_band = self.rows.len() != 6 && self.groups().last().is_some_and(|rows| rows > 4);
        if self.rows.len() >= 9 || self.has_three_bands() || gap_parts_grids || is_beyond_band {
            self.close(block);
            self.lead.after_gap = kind == Break::Gap;
            self.lead.is_unseparated = false;
            self.lead.grid_above.take_if(|_| kind == Break::Gap);
        }
    }

    /// Between two whole bands, a bad row is a rule or an empty line with a typo in it.
    fn drop_damaged_break(&mut self) {
        let (at, good_break) = match self.rows.len() {
            7 if self.groups().eq([7]) => (3, self.rows[6].after),
            10 if self.groups().eq([3, 7]) => (6, self.rows[2].after),
            _ => return,
        };
        if good_break != Break::None && !self.rows[at].row.is_whole() {
            self.rows.remove(at);
            self.rows[at - 1].after = good_break;
        }
    }

    fn is_surplus(&self, rows: usize) -> bool {
        self.lead.grid_above.is_some() && rows <= MOST_SURPLUS_ROWS
    }

    /// The number of rows in each group.
    fn groups(&self) -> impl Iterator<Item = usize> {
        self.rows.split_inclusive(|held| held.after != Break::None).map(<[HeldRow]>::len)
    }

    fn has_three_bands(&self) -> bool {
        self.groups().count() == 3 && self.groups().all(|rows| (2..=4).contains(&rows))
    }

    /// With too many rows, gives up the first groups, until what is left could start a regular grid.
    fn drop_to_next_grid(&mut self, block: &mut Block) {
        let starts_grid = |at: &usize| self.rows[at - 1].after != Break::None && is_regular(&self.rows[*at..]);
        let start = (1..self.rows.len()).find(starts_grid).unwrap_or(9);
        if start == 1 && self.rows[0].after == Break::Rule {
            // The header of a Markdown table, or the numbers of the columns.
            let header = self.rows.remove(0);
            self.lead.heading.push_str(if self.lead.heading.is_empty() || header.text.is_empty() { "" } else { "\n" });
            self.lead.heading.push_str(&header.text);
        } else {
            self.emit(start, block);
        }
    }

    /// Ends the grid here, whole or not.
    pub(super) fn close(&mut self, block: &mut Block) {
        if self.is_idle() && self.rows.len() != 9 {
            self.rows.clear();
        } else if self.rows.len() < 7 && self.rows.iter().all(|held| !held.row.is_whole()) && !self.lead.is_unseparated
        {
            for HeldRow { row, text, length, .. } in self.rows.drain(..) {
                let flaw = row.flaw_as_line.unwrap_or_else(|| Flaw::new("not a puzzle"));
                block
                    .push(row.line, Err(flaw))
                    .original(Original { text: &text.as_bytes()[..length], ..Original::default() });
            }
        } else {
            self.emit(self.rows.len(), block);
        }
    }

    /// Makes a record of the first `count` rows.
    fn emit(&mut self, count: usize, block: &mut Block) {
        let rows = &self.rows[..count];
        let after = rows[count - 1].after;
        let is_surplus = self.is_surplus(count);
        let stands_apart = count == 9 && after != Break::Gap && !self.lead.is_unseparated;
        let next_lead = Lead {
            after_gap: after == Break::Gap,
            is_unseparated: after == Break::None,
            grid_above: stands_apart.then_some(rows[0].row.line),
            ..Lead::default()
        };
        let lead = std::mem::replace(&mut self.lead, next_lead);
        if let Some(above) = lead.grid_above.filter(|_| is_surplus) {
            // That grid has had its answer. A record for these rows would move every later answer down.
            let rows = counted(count, "row");
            let cause = format!("{rows} too many for the grid at line {above}, which was answered from its first 9");
            block.report(ProblemKind::Input, Flaw::new(cause).on_line(self.rows[0].row.line));
            self.rows.drain(..count);
            return;
        }
        let margin = rows.iter().map(|held| held.row.margin()).max().unwrap_or(0);
        let cells =
            check_shape(rows, &lead).and_then(|()| read_cells(rows, margin, self.allows_blank_among_candidates));
        let (text, slots) = if block.keeps_originals { layout(&lead, rows, margin) } else { Default::default() };
        let label = lead.heading.lines().next().filter(|heading| !heading.contains('|')).unwrap_or_default().trim();
        let original = Original {
            text: text.as_bytes(),
            slots: &slots,
            label: label.as_bytes(),
            after_gap: lead.after_gap,
            ..Original::default()
        };
        let givens = cells.as_ref().ok().and_then(|cells| marked_givens(rows, cells));
        block.push(rows[0].row.line, cells).marked_givens(givens).unseparated(lead.is_unseparated).original(original);
        self.rows.drain(..count);
    }
}

/// The givens of a player's position: those that are marked so, or else all digits but the marked entries.
fn marked_givens(rows: &[HeldRow], cells: &Cells) -> Option<Digits> {
    let kind = (0..2).find(|&kind| rows.iter().any(|held| held.row.marked[kind] != 0))?;
    let digits = match cells {
        Cells::Givens(digits) => *digits,
        Cells::Pencilmarks(masks) => Classic::Pencilmarks(masks).givens(),
        Cells::Written(_) | Cells::General(_) => return None,
    };
    let is_given = |cell: usize| (rows[cell / 9].row.marked[kind] >> (cell % 9) & 1 == 1) == (kind == 0);
    Some(std::array::from_fn(|cell| if is_given(cell) { digits[cell] } else { 0 }))
}

fn break_like(doubtful: &Row) -> Break {
    if doubtful.blank() == Some(EMPTY) && !doubtful.has_bars { Break::Gap } else { Break::Rule }
}

/// Whether the breaks so far stand after every row, or between bands alone and alike.
fn is_regular(rows: &[HeldRow]) -> bool {
    let Some((_, inner)) = rows.split_last() else { return true };
    let gaps_agree = inner.len() < 6 || (inner[2].after == Break::Gap) == (inner[5].after == Break::Gap);
    let is_fully_ruled = inner.iter().all(|held| held.after != Break::None);
    is_fully_ruled || (gaps_agree && misplaced_break(inner, 0).is_none())
}

/// The first row, from `skipped` on, that has a break after it though it ends no band.
fn misplaced_break(inner: &[HeldRow], skipped: usize) -> Option<usize> {
    (skipped..inner.len()).find(|&at| inner[at].after != Break::None && at % 3 != 2)
}

fn check_shape(rows: &[HeldRow], lead: &Lead) -> Result<(), Flaw> {
    if rows.len() != 9 {
        let mut cause = format!("a grid of {}, where a puzzle has 9", counted(rows.len(), "row"));
        if lead.is_unseparated {
            cause += "; with nothing between the grids, a row lost or added in an earlier one shifts all after it";
        }
        return Err(Flaw::new(cause));
    }
    // In a Markdown table without a header, the rule stands under the first row.
    match misplaced_break(&rows[..8], usize::from(rows[0].after == Break::Rule)).filter(|_| !is_regular(rows)) {
        Some(at) => {
            let cause = format!("an empty line or a rule after row {} of the grid, in the middle of a band", at + 1);
            Err(Flaw::new(cause).on_line(rows[at].row.line))
        }
        None => Ok(()),
    }
}

fn read_cells(rows: &[HeldRow], margin: usize, allows_blank_among_candidates: bool) -> Result<Cells, Flaw> {
    let mut marks = [EMPTY; 81];
    for (held, marks) in rows.iter().zip(marks.chunks_mut(9)) {
        marks.iter_mut().zip(held.row.cells(margin)?).for_each(|(mark, cell)| *mark = cell.0);
    }
    let line_of = |cell: usize| rows[cell / 9].row.line;
    let count = |is_kind: fn(&Mark) -> bool| marks.iter().filter(|mark| is_kind(mark)).count();
    let written_blanks = count(|mark| matches!(mark, Mark::Blank(symbol) if *symbol != ' '));
    if let Some(cell) = marks.iter().position(|&mark| mark == EMPTY).filter(|_| written_blanks > 0) {
        return Err(Flaw::new("a cell is missing, in a grid that writes its other blanks").on_line(line_of(cell)));
    }
    let Some(first_list) = marks.iter().position(|mark| matches!(mark, Mark::Candidates(_))) else {
        return Ok(Cells::givens(marks.map(|mark| if let Mark::Digit(digit) = mark { digit } else { 0 })));
    };
    let underscores = count(|mark| *mark == Mark::Blank('_'));
    let has_blanks = count(|mark| matches!(mark, Mark::Blank(_))) > underscores;
    if (has_blanks || underscores > count(|mark| matches!(mark, Mark::Candidates(_)))) && !allows_blank_among_candidates
    {
        let cause = format!(
            "cell {} of the row has several digits, in a grid with blanks: either a typo or a list of candidates; \
             use --input-format pencilmarks if it is a list",
            first_list % 9 + 1
        );
        return Err(Flaw::new(cause).on_line(line_of(first_list)));
    }
    Ok(Cells::Pencilmarks(marks.map(|mark| match mark {
        Mark::Digit(digit) => 1 << (digit - 1),
        Mark::Candidates(mask) => mask,
        Mark::Blank('_') => 0,
        Mark::Blank(_) => DigitSet::ALL.0,
    })))
}

/// The grid's text, and the place of each cell in it.
fn layout(lead: &Lead, rows: &[HeldRow], margin: usize) -> (String, Vec<Range<usize>>) {
    let mut text: String =
        [&lead.heading, &lead.rule].iter().filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect();
    let mut slots = Vec::new();
    for (at, held) in rows.iter().enumerate() {
        let cells = held.row.cells(margin).unwrap_or_default();
        slots.extend(cells.iter().map(|(_, place)| text.len() + place.start..text.len() + place.end));
        if at + 1 < rows.len() {
            text.extend([&held.text, "\n"]);
        } else {
            // What follows the last row belongs to the grid only if it closes a frame.
            text +=
                if lead.rule.is_empty() || held.after != Break::Rule { &held.text[..held.length] } else { &held.text };
        }
    }
    (text, slots)
}
