//! Noticing that plain text is of another size than 9x9, before any good record has fixed that.
//!
//! One whole line is enough. A row proves little, since a damaged row of nine looks the same, so rows are
//! held back until there are as many as each has cells.

use super::{is_rule, one_line_cells};
use crate::grid::check_size;
use crate::read::lines::Line;
use crate::read::normalise::normalise;
use crate::read::problem::Flaw;
use crate::read::setting::Setting;
use crate::read::written::{Written, cells};

const WIDEST_ROW: usize = 64;
/// No damaged row of nine is so wide.
const WIDE: std::ops::RangeInclusive<usize> = 11..=26;
const MOST_HELD: usize = 3 * WIDEST_ROW;
const LONGEST_LINE: usize = 8192;

pub(in crate::read) enum Verdict {
    /// The line is none of ours.
    Pass,
    Hold,
    /// Neither are the lines that are held. This one is to be shown again.
    Release,
    /// The line is a whole grid of this size.
    Line(usize),
    /// The held lines and this one start an input of this size.
    Found(usize),
}

/// A line that is held as a row.
#[derive(Clone, Copy)]
struct Row {
    width: usize,
    is_good: bool,
}

#[derive(Default)]
pub(in crate::read) struct Sniffer {
    pub(in crate::read) held: Vec<(u64, Vec<u8>)>,
    rows: Vec<Row>,
}

impl Sniffer {
    pub(in crate::read) fn watch(&mut self, line: Line<'_>, setting: &Setting) -> Result<Verdict, Flaw> {
        let refusal = if self.held.is_empty() { Verdict::Pass } else { Verdict::Release };
        if self.held.is_empty() {
            self.rows.clear();
        }
        let wants_other_symbols = setting.symbols.is_some_and(|symbols| symbols != crate::grid::Symbols::Digits);
        let may_be = |size: usize| (size != 9 || wants_other_symbols) && setting.allows_bare(size);
        if line.text.len() > LONGEST_LINE || self.held.len() > MOST_HELD {
            return Ok(refusal);
        }
        let text = normalise(line.text);
        let text = text.trim();
        let width_so_far = self.width();
        let is_row_of_sixteen = width_so_far == Some(16);
        if let Some((grid, _)) = one_line_cells(text, |it| may_be(it.size()) && it.fits(it.size(), setting.symbols))
            .filter(|_| !is_row_of_sixteen)
        {
            return Ok(if self.held.is_empty() { Verdict::Line(grid.size()) } else { refusal });
        }

        let (row, is_spaced) = cells(text);
        let width = row.len();
        let fits = |row: &Written| row.fits(width, setting.symbols) || (width > 25 && row.has_letters_or_numbers());
        let has_empty_fields = text.matches(['\t', ',', ';']).count() > width;
        let is_good = (4..=WIDEST_ROW).contains(&width)
            && may_be(width)
            && !has_empty_fields
            && Written::new(&row, is_spaced).is_ok_and(|row| fits(&row));
        let is_break = text.is_empty() || is_rule(text);
        let is_like_wide_row = WIDE.contains(&width) && !text.contains(char::is_lowercase) && !text.starts_with('#');
        let continues_grid = self.rows.is_empty() || width_so_far == Some(width);
        if (is_good && (continues_grid || !is_break)) || (is_like_wide_row && !is_break) {
            self.rows.push(Row { width, is_good });
            match self.width() {
                Some(width) if self.rows.len() == width || setting.asked_size().is_some() => {
                    check_size(width).map_err(|refusal| Flaw::new(refusal.0).on_line(line.number))?;
                    return Ok(Verdict::Found(width));
                }
                None if self.rows.len() > 1 => return Ok(refusal),
                _ => {}
            }
        } else if !self.rows.is_empty() && !is_break {
            return Ok(refusal);
        } else if self.rows.is_empty()
            && !(self.held.is_empty() && is_rule(text) && !text.starts_with(['-', '.', '_', '*']))
        {
            // Only the top of a frame is held before the first row.
            return Ok(refusal);
        }
        self.held.push((line.number, line.text.to_vec()));
        Ok(Verdict::Hold)
    }

    /// The width that the rows agree on. In a wide grid, one of them may have a typo.
    fn width(&self) -> Option<usize> {
        let is_agreed = |&width: &usize| {
            let mut odd = self.rows.iter().filter(|row| !row.is_good || row.width != width);
            odd.next().is_none_or(|row| WIDE.contains(&width) && row.width.abs_diff(width) <= 1) && odd.next().is_none()
        };
        self.rows.iter().filter(|row| row.is_good).map(|row| row.width).find(is_agreed)
    }
}
