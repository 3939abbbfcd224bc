//! Guards against decompression bombs. A small workbook can expand to a huge one, and these checks refuse it before it
//! takes much memory or time.

use crate::read::problem::InputError;
use quick_xml::events::{BytesStart, Event};
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};
use zip::ZipArchive;

pub(super) const LARGEST_FILE: u64 = 32 << 20;
const LARGEST_UNPACKED: u64 = 64 << 20;
const MOST_CELLS: u64 = 2_000_000;
const MOST_SHEETS: u64 = 4096;

pub(super) fn too_large(limit: &str) -> InputError {
    InputError::new(format!("the workbook is larger than the limit of {limit}; save the sheet as CSV"))
}

pub(super) fn damaged(cause: impl Display) -> InputError {
    // The cause may quote the file, so remove any control characters before it reaches a terminal.
    let cause: String = cause.to_string().chars().filter(|symbol| !symbol.is_control()).take(120).collect();
    InputError::new(format!("it is a workbook or a zip archive that is damaged or locked: {cause}"))
}

/// The cells, bytes and sheets used so far.
#[derive(Default)]
pub(super) struct Budget {
    cells: u64,
    text: u64,
    sheets: u64,
}

impl Budget {
    pub(super) fn add(&mut self, cells: u64, text: u64) -> Result<(), InputError> {
        (self.cells, self.text) = (self.cells.saturating_add(cells), self.text.saturating_add(text));
        if self.cells > MOST_CELLS {
            return Err(too_large("2,000,000 cells"));
        }
        if self.text > LARGEST_UNPACKED { Err(too_large("64 MiB unpacked")) } else { Ok(()) }
    }

    /// Counts a sheet. Every sheet may refer to the same large part of the archive, which is then parsed once for each,
    /// so a large part lowers the limit.
    pub(super) fn add_sheet(&mut self, largest_part: u64) -> Result<(), InputError> {
        self.sheets += 1;
        let most = MOST_SHEETS.min(8 * LARGEST_UNPACKED / largest_part.max(1));
        if self.sheets > most { Err(too_large(&format!("{most} sheets"))) } else { Ok(()) }
    }
}

/// Unpacks every part, since the sizes that an archive states may be false. Returns the size of the largest.
pub(super) fn check_archive(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<u64, InputError> {
    let (mut budget, mut largest) = (Budget::default(), 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let packed = part.compressed_size();
        let size = io::copy(&mut part.take(LARGEST_UNPACKED + 1), &mut io::sink()).map_err(damaged)?;
        budget.add(0, size.max(packed))?;
        largest = largest.max(size);
    }
    Ok(largest)
}

/// Checks the expanded size of an `.ods`. A row, a cell and a space may each be repeated any number of times, and the
/// parser would make all the copies.
pub(super) fn check_repeats(content: impl Read) -> Result<(), InputError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut budget, mut bytes) = (Budget::default(), Vec::new());
    // For the current sheet: the rows and columns read so far, and the extent up to its last value.
    let ([mut rows, mut columns], [mut height, mut width]) = ([0u64; 2], [0u64; 2]);
    // The repeats of the open row and of the open cell, and the bytes of that cell.
    let (mut row, mut cell, mut text) = (None, None, 0u64);
    loop {
        bytes.clear();
        match reader.read_event_into(&mut bytes).map_err(damaged)? {
            Event::Eof if rows > 0 => return Err(damaged("it is cut short")),
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table-row" if row.is_none() => row = Some(count(&tag, "table:number-rows-repeated")?),
                "table:table-cell" | "table:covered-table-cell" if row.is_some() && cell.is_none() => {
                    cell = Some(count(&tag, "table:number-columns-repeated")?);
                    text = if tag.contains("office:") || tag.contains("table:formula") { tag.len() as u64 } else { 0 };
                }
                "table:table-row" | "table:table-cell" | "table:covered-table-cell" => {
                    return Err(damaged("it has a table within a table"));
                }
                "text:s" => {
                    let spaces = count(&tag, "text:c")?;
                    budget.add(0, spaces)?;
                    text += spaces;
                }
                _ => text += 1,
            },
            Event::End(tag) => match (tag.name().as_ref(), row, cell) {
                ("table:table-cell" | "table:covered-table-cell", Some(down), Some(across)) => {
                    (columns, cell) = (columns + across, None);
                    if text > 0 {
                        let before = height * width;
                        (height, width) = (rows + down, width.max(columns));
                        // The markup of a single cell has been counted with the archive.
                        let copies = (down * across).saturating_sub(1);
                        budget.add(height.saturating_mul(width) - before, text.saturating_mul(copies))?;
                    }
                }
                ("table:table-row", Some(down), _) => (rows, columns, row) = (rows + down, 0, None),
                ("table:table", None, _) => (rows, height, width) = (0, 0, 0),
                _ => {}
            },
            other => text += other.len() as u64,
        }
    }
}

fn count(tag: &BytesStart<'_>, name: &str) -> Result<u64, InputError> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(damaged)? else { return Ok(1) };
    attribute.value.parse::<u32>().map(|count| u64::from(count).max(1)).map_err(damaged)
}
