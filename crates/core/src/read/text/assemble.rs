//! Gathering rows into grids of any size, and finding the next grid after a damaged one.
//!
//! Rows come in *groups*, with empty lines or rules between. A regular grid is final at its last row.
//! Any other shape is settled by what follows, so that a lost or doubled row costs one record alone.

use crate::read::cells::symbols::Size;
use crate::read::problem::{Flaw, ProblemKind, counted};
use crate::read::record::block::{Block, Original};
use crate::read::record::setting::InputFormat;
use crate::read::text::drawn::Drawn;
use crate::read::text::refusal::why_no_puzzle;
use crate::read::text::row::{EMPTY, Mark, Row, is_counting};
use std::ops::Range;

/// The rules and empty lines after one row are kept up to this many bytes.
const MOST_DECORATION: usize = 4096;
/// So few rows straight after a grid are too many for that grid, not the start of another.
const MOST_SURPLUS_ROWS: usize = 2;

/// What stands between two rows.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Break {
    None,
    Rule,
    /// At least one empty line.
    Gap,
}

struct HeldRow {
    row: Row,
    after: Break,
    /// The line and the decoration after it, if the block keeps originals. A damaged line is always kept.
    text: String,
    length: usize,
}

/// What stood above a grid.
#[derive(Default)]
struct Lead {
    heading: String,
    rule: String,
    has_header: bool,
    /// The line of a header that may as well be the grid's first row.
    row_as_header: Option<u64>,
    after_gap: bool,
    /// If nothing at all has come since the last grid, the line of the first in this run of grids.
    run_start: Option<u64>,
    /// The line of the grid just above, if that stood apart from the one before it and no empty line has come since.
    grid_above: Option<u64>,
}

pub(crate) struct OpenGrid {
    pub(crate) size: Size,
    lead: Lead,
    rows: Vec<HeldRow>,
    /// The line of the first of some grids that have empty lines between their bands, as between each other.
    banded_since: Option<u64>,
}

impl OpenGrid {
    pub(crate) fn new() -> Self {
        Self { size: Size::CLASSIC, lead: Lead::default(), rows: Vec::new(), banded_since: None }
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.sure_rows().next().is_none()
    }

    /// Whether a line here must have been meant as a row, whatever it looks like.
    pub(crate) fn lacks_row(&self) -> bool {
        let Some(last) = self.rows.last().filter(|_| !self.is_idle()) else { return false };
        let has_header =
            matches!(&self.rows[..], [first, second, ..] if first.after == Break::Rule && second.after == Break::None);
        let count = self.rows.len() - usize::from(has_header);
        count + 1 < self.size.rows && last.row.is_sound() && (last.after != Break::Gap || self.size.ends_band(count))
    }

    /// Whether rows above have lost the tabs at their ends, so that one here may have no tab at all.
    #[inline]
    pub(crate) fn lacks_trimmed_row(&self, is_empty: bool) -> bool {
        self.rows.len() + usize::from(is_empty) < self.size.rows && self.sure_rows().any(|row| row.is_padded)
    }

    #[inline]
    fn sure_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().map(|held| &held.row).filter(|row| !row.is_doubtful)
    }

    fn blank(&self) -> Option<Mark> {
        self.sure_rows().filter(|row| row.is_whole).find_map(Row::blank)
    }

    pub(crate) fn add_heading(&mut self, text: &str, block: &mut Block) {
        self.close(block);
        block.setting.is_under_text = true;
        self.lead = Lead { heading: text.to_owned(), after_gap: self.lead.after_gap, ..Lead::default() };
    }

    /// Takes what stands above a picture that has been read elsewhere: its heading, and whether an empty line does.
    pub(crate) fn take_lead(&mut self, block: &mut Block) -> (String, bool) {
        self.close(block);
        let lead = std::mem::take(&mut self.lead);
        (lead.heading, lead.after_gap)
    }

    #[inline]
    pub(crate) fn add_row(&mut self, row: Row, text: &str, block: &mut Block) {
        if row.is_doubtful && self.is_decoration(&row) {
            self.demote_doubtful_rows(block);
            return self.add_break(break_like(&row), text, block);
        }
        let size = self.size.rows;
        if self.is_complete() {
            self.emit(size, block);
        }
        let kept = if block.keeps_originals || !row.is_whole { text } else { "" };
        self.rows.push(HeldRow { row, after: Break::None, text: kept.to_owned(), length: kept.len() });
        if self.rows.iter().any(|held| held.row.is_doubtful || !held.row.is_whole) {
            let is_unlike = |row: &Row| row.is_doubtful && self.blank().is_some_and(|blank| Some(blank) != row.blank());
            if self.rows.iter().any(|held| is_unlike(&held.row)) {
                self.demote_doubtful_rows(block);
            }
            self.drop_damaged_break();
        }
        if self.has_header_above_names() {
            self.drop_header();
        } else if self.rows.len() > size {
            if self.rows[0].row.is_counting() && self.is_regular(&self.rows[1..]) {
                self.drop_header();
            } else if !self.has_all_bands() {
                self.drop_to_next_grid(block);
            }
        }
        // A frame's bottom comes after the last cell, and only an answer in the same layout needs it.
        let awaits_frame = block.keeps_originals && !self.lead.rule.is_empty();
        if self.is_complete() && !awaits_frame {
            self.emit(size, block);
        }
    }

    #[inline]
    fn is_complete(&self) -> bool {
        self.rows.len() == self.size.rows && self.is_regular(&self.rows) && !self.may_have_header()
    }

    /// Whether the first row is more likely the numbers of the columns, so that one more row may come.
    fn may_have_header(&self) -> bool {
        let [first, others @ ..] = &self.rows[..] else { return false };
        let clashes = |held: &HeldRow| {
            held.row.marks().zip(first.row.marks()).any(|(a, b)| a == b && matches!(a, Mark::Symbol(_)))
        };
        // In hex, 0 is a digit like any other.
        let counts_from_zero = || first.row.blank().is_some() && self.size.rows != 16;
        let has_digit = |held: &HeldRow| held.row.marks().any(|mark| matches!(mark.code(), b'1'..=b'9'));
        let is_in_letters = || !has_digit(first) && others.iter().any(has_digit);
        let is_numbers =
            first.row.is_counting() && (counts_from_zero() || is_in_letters() || others.iter().any(clashes));
        let is_markdown =
            first.row.has_bars && first.after == Break::Rule && others.iter().all(|it| it.after == Break::None);
        (is_numbers || is_markdown) && !self.lead.has_header
    }

    /// Whether the first of two rows counts the columns, and has no name as the second has.
    #[inline]
    fn has_header_above_names(&self) -> bool {
        let [HeldRow { row: first, .. }, HeldRow { row: second, .. }] = &self.rows[..] else { return false };
        let is_numbered =
            second.is_numbered() && (first.margin() == 1 || !second.is_whole) && is_counting(second.marks().take(1));
        (is_numbered || second.has_label) && !first.has_label && first.is_counting()
    }

    /// Whether a doubtful row is a rule or an empty line, as far as the rows above it show.
    fn is_decoration(&self, row: &Row) -> bool {
        match self.blank() {
            Some(blank) => Some(blank) != row.blank(),
            None => {
                self.size.ends_band(self.sure_rows().count())
                    && self.rows.last().is_some_and(|held| !held.row.is_doubtful)
            }
        }
    }

    /// Feeds the rows again, the doubtful ones as the breaks that they have turned out to be.
    fn demote_doubtful_rows(&mut self, block: &mut Block) {
        for held in std::mem::take(&mut self.rows) {
            if !held.row.is_doubtful {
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
            None => (self.lead.rule, self.lead.run_start) = (text.to_owned(), None),
        }
    }

    pub(crate) fn add_break(&mut self, kind: Break, text: &str, block: &mut Block) {
        let size = self.size;
        if self.is_idle() && kind == Break::Gap && !self.rows.is_empty() && !size.ends_band(self.rows.len()) {
            self.demote_doubtful_rows(block);
        }
        self.note_break(kind, text, block);
        if self.rows.is_empty() {
            return;
        }
        self.drop_damaged_break();
        if kind == Break::Rule && self.rows.len() == size.rows && !self.is_regular(&self.rows) {
            // What is left of a damaged grid must not be made whole with the first bands of the next.
            let ends_grid = |&count: &usize| size.ends_band(count) && self.rows[count - 1].after == Break::Gap;
            if let Some(count) = (1..size.rows).rev().find(ends_grid) {
                self.emit(count, block);
            }
        }
        let Some((_, inner)) = self.rows.split_last() else { return };
        let has = |kind: Break| inner.iter().any(|held| held.after == kind);
        let gap_parts_grids =
            kind == Break::Gap && ((has(Break::Rule) && !has(Break::Gap)) || self.is_surplus(self.rows.len()));
        // Two bands may have lost what stood between them.
        let is_beyond_band =
            |rows: usize| rows > (size.band() + 1).min(size.rows - 2) && !size.ends_band(self.rows.len());
        let is_within_grid = (kind == Break::Rule && size.ends_band(inner.len())) || !has(Break::None);
        let lacks_last_row = is_within_grid && self.may_have_header() && self.is_regular(&self.rows[1..]);
        let is_over = self.rows.len() >= size.rows
            || self.has_all_bands()
            || ((size.is_classic || kind == Break::Gap) && self.groups().last().is_some_and(is_beyond_band));
        if gap_parts_grids || (is_over && !lacks_last_row) {
            self.close(block);
            self.lead.after_gap = kind == Break::Gap;
            self.lead.run_start = None;
            self.lead.grid_above.take_if(|_| kind == Break::Gap);
        }
    }

    /// Between two whole bands, a bad row is a rule or an empty line with a typo in it.
    fn drop_damaged_break(&mut self) {
        let band = self.size.band();
        let Some(start) = self.rows.len().checked_sub(2 * band + 1).filter(|start| start.is_multiple_of(band)) else {
            return;
        };
        let good_break = self.rows[start.checked_sub(1).unwrap_or(2 * band)].after;
        if self.groups().last() == Some(2 * band + 1)
            && good_break != Break::None
            && !self.rows[start + band].row.is_whole
        {
            self.rows.remove(start + band);
            self.rows[start + band - 1].after = good_break;
        }
    }

    fn is_surplus(&self, rows: usize) -> bool {
        self.lead.grid_above.is_some() && rows <= MOST_SURPLUS_ROWS && 2 * rows < self.size.rows
    }

    /// The number of rows in each group.
    fn groups(&self) -> impl Iterator<Item = usize> {
        self.rows.split_inclusive(|held| held.after != Break::None).map(<[HeldRow]>::len)
    }

    /// Whether there is a group for each band, give or take a row.
    fn has_all_bands(&self) -> bool {
        let band = self.size.band();
        self.groups().count() * band == self.size.rows
            && self.groups().all(|rows| rows > 1 && rows.abs_diff(band) <= 1)
            && self.groups().any(|rows| rows == band)
    }

    /// Whether the breaks so far stand after every row, or between bands alone and alike.
    fn is_regular(&self, rows: &[HeldRow]) -> bool {
        let Some((_, inner)) = rows.split_last() else { return true };
        let mut gaps =
            (1..=inner.len()).filter(|count| count.is_multiple_of(3)).map(|count| inner[count - 1].after == Break::Gap);
        let gaps_agree = self.size.rows != 9 || gaps.next().is_none_or(|first| gaps.all(|gap| gap == first));
        inner.iter().all(|held| held.after != Break::None) || (gaps_agree && self.misplaced_break(inner, 0).is_none())
    }

    /// The first row, from `skipped` on, that has a break after it though it ends no band.
    fn misplaced_break(&self, inner: &[HeldRow], skipped: usize) -> Option<usize> {
        // At other sizes a rule may stand anywhere, as the shape of the boxes is open.
        let least = if self.size.is_classic { Break::Rule } else { Break::Gap };
        (skipped..inner.len()).find(|&at| inner[at].after >= least && !self.size.ends_band(at + 1))
    }

    /// With too many rows, gives up the first groups, until what is left could start a regular grid.
    fn drop_to_next_grid(&mut self, block: &mut Block) {
        let starts_grid = |at: &usize| self.rows[at - 1].after != Break::None && self.is_regular(&self.rows[*at..]);
        match (1..self.rows.len()).find(starts_grid).unwrap_or(self.size.rows) {
            1 if self.rows[0].after == Break::Rule => self.drop_header(),
            start => self.emit(start, block),
        }
    }

    /// The first row is the header of a Markdown table, or the numbers of the columns.
    fn drop_header(&mut self) {
        let header = self.rows.remove(0);
        if header.row.is_whole && !header.row.is_doubtful && !header.row.is_counting() {
            self.lead.row_as_header = Some(header.row.line);
        }
        self.lead.heading.push_str(if self.lead.heading.is_empty() || header.text.is_empty() { "" } else { "\n" });
        self.lead.heading.push_str(&header.text);
        self.lead.has_header = true;
    }

    /// Ends the grid here, whole or not.
    #[inline]
    pub(crate) fn close(&mut self, block: &mut Block) {
        let is_few = self.rows.len() + 2 < self.size.rows && self.lead.run_start.is_none();
        if self.is_idle() && self.rows.len() != self.size.rows {
            block.has_loose_text |= !self.lead.heading.is_empty();
            self.rows.clear();
        } else if is_few && self.rows.iter().all(|held| !held.row.is_sound()) {
            for HeldRow { row, text, length, .. } in self.rows.drain(..) {
                block.refuse(row.line, why_no_puzzle(&text[..length], self.size), &text.as_bytes()[..length]);
            }
        } else {
            self.emit(self.rows.len(), block);
        }
    }

    /// Makes a record of the first `count` rows.
    fn emit(&mut self, count: usize, block: &mut Block) {
        let (rows, size) = (&self.rows[..count], self.size.rows);
        let (line, last_line, after) = (rows[0].row.line, rows[count - 1].row.line, rows[count - 1].after);
        let stands_apart = count == size && after != Break::Gap && self.lead.run_start.is_none();
        let next_lead = Lead {
            after_gap: after == Break::Gap,
            run_start: self.lead.run_start.or(Some(line)).filter(|_| after == Break::None),
            grid_above: stands_apart.then_some(line),
            ..Lead::default()
        };
        let is_surplus = self.is_surplus(count);
        let mut lead = std::mem::replace(&mut self.lead, next_lead);
        if let Some(above) = lead.grid_above.filter(|_| is_surplus) {
            // That grid has had its answer. A record for these rows would move every later answer down.
            let rows = counted(count, "row");
            let cause =
                format!("{rows} too many for the grid at line {above}, which was answered from its first {size}");
            block.report(ProblemKind::Input, Flaw::new(cause).over_lines(line, last_line));
            self.rows.drain(..count);
            return;
        }
        let drawn = Drawn::new(rows.iter().map(|held| &held.row), self.size, lead.has_header);
        let cells =
            self.check_shape(rows, &lead).and_then(|()| drawn.cells(block.setting.format == InputFormat::Pencilmarks));
        // Where the rows may be of two puzzles, the line of the flaw does not name both.
        let may_be_mixed = |flaw: &Flaw| {
            count > size
                || flaw.line.is_some_and(|it| it == last_line || lead.run_start.is_some() || !self.is_regular(rows))
        };
        let cells = cells.map_err(|flaw| if may_be_mixed(&flaw) { flaw.over_lines(line, last_line) } else { flaw });
        let givens = cells.as_ref().ok().and_then(|cells| drawn.marked_givens(cells));
        let first = rows[0].text[..rows[0].length].trim().trim_end_matches(',');
        if first.starts_with('[') && first.find(']') == Some(first.len() - 1) {
            // What a program prints above its rows is no part of their layout.
            lead = Lead { run_start: lead.run_start, ..Lead::default() };
        }
        let (text, slots) = if block.keeps_originals {
            layout(&lead, rows, |row| drawn.places(row).collect())
        } else {
            Default::default()
        };
        let label = lead.heading.lines().next().filter(|heading| !heading.contains('|')).unwrap_or_default().trim();
        let (text, label) = (text.as_bytes(), label.as_bytes());
        let original = Original { text, slots: &slots, label, after_gap: lead.after_gap, ..Original::default() };
        if rows.iter().any(|held| held.row.has_note) {
            block.pass_over_text();
        }
        block.push(line, cells).marked_givens(givens).unseparated(lead.run_start.is_some()).original(original);
        let is_banded = rows[..count - 1].iter().any(|held| held.after == Break::Gap);
        self.banded_since = self.banded_since.or(Some(line)).filter(|_| is_banded);
        self.rows.drain(..count);
    }

    fn check_shape(&self, rows: &[HeldRow], lead: &Lead) -> Result<(), Flaw> {
        let size = self.size.rows;
        if let Some(line) = lead.row_as_header {
            let cause = "a whole grid follows this row and a rule, so there is a row too many; remove the wrong one";
            return Err(Flaw::new(cause).on_line(line));
        } else if rows.len() != size {
            let mut cause = format!("a grid of {}, where a puzzle has {size}", counted(rows.len(), "row"));
            if lead.run_start.is_some() {
                cause += "; with nothing between the grids, a row lost or added in an earlier one shifts all after it";
            }
            if let Some(first) = lead.run_start.or(self.banded_since.filter(|_| self.size.ends_band(rows.len()))) {
                cause += &format!(" (lines {first} to {} are in doubt)", rows[rows.len() - 1].row.line);
            }
            return Err(Flaw::new(cause));
        }
        // In a Markdown table without a header, the rule stands under the first row.
        match self
            .misplaced_break(&rows[..size - 1], usize::from(rows[0].after == Break::Rule))
            .filter(|_| !self.is_regular(rows))
        {
            Some(at) => {
                let cause =
                    format!("an empty line or a rule after row {} of the grid, in the middle of a band", at + 1);
                Err(Flaw::new(cause).on_line(rows[at].row.line))
            }
            None => Ok(()),
        }
    }
}

fn break_like(doubtful: &Row) -> Break {
    if doubtful.blank() == Some(EMPTY) && !doubtful.has_bars { Break::Gap } else { Break::Rule }
}

/// The grid's text, and the place of each cell in it.
fn layout<'a>(
    lead: &Lead,
    rows: &'a [HeldRow],
    places: impl Fn(&'a Row) -> Vec<Range<usize>>,
) -> (String, Vec<Range<usize>>) {
    let mut text: String =
        [&lead.heading, &lead.rule].iter().filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect();
    let mut slots = Vec::new();
    for (at, held) in rows.iter().enumerate() {
        slots.extend(places(&held.row).iter().map(|place| text.len() + place.start..text.len() + place.end));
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
