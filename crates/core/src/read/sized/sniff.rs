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
const MOST_HELD: usize = 3 * WIDEST_ROW;
const LONGEST_LINE: usize = 8192;

pub(in crate::read) enum Verdict {
    /// The line is none of ours.
    Pass,
    Hold,
    /// Neither are the lines that are held. This one is to be shown again.
    Release,
    /// The held lines and this one start an input of this size.
    Found(usize),
}

#[derive(Default)]
pub(in crate::read) struct Sniffer {
    pub(in crate::read) held: Vec<(u64, Vec<u8>)>,
    width: usize,
    rows: usize,
}

impl Sniffer {
    pub(in crate::read) fn watch(&mut self, line: Line<'_>, setting: &Setting) -> Result<Verdict, Flaw> {
        let refusal = if self.held.is_empty() { Verdict::Pass } else { Verdict::Release };
        self.rows = if self.held.is_empty() { 0 } else { self.rows };
        let wants_other_symbols = setting.symbols.is_some_and(|symbols| symbols != crate::grid::Symbols::Digits);
        let may_be = |size: usize| (size != 9 || wants_other_symbols) && setting.allows_bare(size);
        if line.text.len() > LONGEST_LINE || self.held.len() > MOST_HELD {
            return Ok(refusal);
        }
        let text = normalise(line.text);
        let text = text.trim();
        let is_row_of_sixteen = self.rows > 0 && self.width == 16;
        if let Some((grid, _)) = one_line_cells(text, |it| may_be(it.size()) && it.fits(it.size(), setting.symbols))
            .filter(|_| !is_row_of_sixteen)
        {
            return Ok(if self.held.is_empty() { Verdict::Found(grid.size()) } else { refusal });
        }

        let (row, is_spaced) = cells(text);
        let width = row.len();
        let fits = |row: &Written| row.fits(width, setting.symbols) || (width > 25 && row.has_letters_or_numbers());
        let has_empty_fields = text.matches(['\t', ',', ';']).count() > width;
        let is_row = (4..=WIDEST_ROW).contains(&width)
            && may_be(width)
            && !has_empty_fields
            && Written::new(&row, is_spaced).is_ok_and(|row| fits(&row));
        if is_row && (self.rows == 0 || width == self.width) {
            (self.width, self.rows) = (width, self.rows + 1);
            if self.rows == width || setting.asked_size().is_some() {
                check_size(width).map_err(|refusal| Flaw::new(refusal.0).on_line(line.number))?;
                return Ok(Verdict::Found(width));
            }
        } else if self.rows > 0 && !(text.is_empty() || is_rule(text)) {
            return Ok(refusal);
        } else if self.rows == 0 && !(self.held.is_empty() && is_rule(text) && !text.starts_with(['-', '.', '_', '*']))
        {
            // Only the top of a frame is held before the first row.
            return Ok(refusal);
        }
        self.held.push((line.number, line.text.to_vec()));
        Ok(Verdict::Hold)
    }
}
