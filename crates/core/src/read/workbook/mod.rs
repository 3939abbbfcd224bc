//! Reads workbooks of Excel (`.xlsx`) and OpenDocument (`.ods`). Each sheet is converted to text, which is then read as
//! an input of its own.

mod grids;
mod limits;
mod sheet;

use crate::read::input::{Bytes, Input};
use crate::read::problem::{InputError, ProblemKind, quoted};
use crate::read::record::block::Block;
use crate::read::workbook::limits::{Budget, LARGEST_FILE, check_archive, check_repeats, damaged, too_large};
use crate::read::workbook::sheet::Sheet;
use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// A spreadsheet keeps 15 digits of a number. A larger number is written with an exponent, so that its rounded digits
/// are not mistaken for a puzzle.
const SMALLEST_ROUNDED: f64 = 1e15;

/// Returns an input for each sheet that may hold puzzles, and reports the other sheets.
pub(super) fn read(bytes: Bytes, block: &mut Block) -> Result<Vec<Input>, InputError> {
    let mut file = Vec::new();
    bytes
        .take(LARGEST_FILE + 1)
        .read_to_end(&mut file)
        .map_err(|error| InputError::new(format!("cannot be read: {error}")))?;
    let mut sheets = sheets(&file)?;
    sheets.retain(|sheet| sheet.filled().next().is_some());
    let (notes, others): (Vec<_>, Vec<_>) = sheets.iter().partition(|sheet| sheet.is_notes());
    if others.is_empty() && !notes.is_empty() {
        return Err(InputError::new("it has text but no puzzle"));
    }
    for sheet in notes {
        block.has_loose_text = true;
        block.report(
            ProblemKind::Warning,
            InputError::new(format!("the sheet {} has no puzzle, and is not read", quoted(&sheet.name))),
        );
    }
    let (mut inputs, mut searches) = (Vec::new(), 0);
    for sheet in others {
        let name = if sheets.len() > 1 {
            format!("{}, sheet {}", block.input, quoted(&sheet.name))
        } else {
            block.input.to_string()
        };
        match grids::as_text(sheet, &mut searches) {
            Ok(text) => inputs.push(Input::text(&name, text.unwrap_or_else(|| sheet.as_table()))),
            Err(error) => block.report(ProblemKind::Input, error),
        }
    }
    Ok(inputs)
}

fn sheets(file: &[u8]) -> Result<Vec<Sheet>, InputError> {
    if file.len() as u64 > LARGEST_FILE {
        return Err(too_large("32 MiB"));
    }
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let mut kind = String::new();
    if let Ok(part) = archive.by_name("mimetype") {
        part.take(64).read_to_string(&mut kind).map_err(damaged)?;
    }
    let is_ods = kind.starts_with("application/vnd.oasis.opendocument.spreadsheet");
    if !is_ods && archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(InputError::new(
            "it is a zip archive, not an .xlsx or .ods workbook; unpack it, or save the sheet as CSV",
        ));
    }
    let largest_part = check_archive(&mut archive)?;
    if is_ods {
        check_repeats(archive.by_name("content.xml").map_err(damaged)?)?;
    }
    // A panic in the parser must not stop the other inputs, or the program that calls us.
    std::panic::catch_unwind(|| if is_ods { sheets_of_ods(file) } else { sheets_of_xlsx(file, largest_part) })
        .unwrap_or_else(|_| Err(damaged("its parser failed")))
}

fn sheets_of_xlsx(file: &[u8], largest_part: u64) -> Result<Vec<Sheet>, InputError> {
    let (mut book, mut budget) = (Xlsx::new(Cursor::new(file)).map_err(damaged)?, Budget::default());
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet) {
        budget.add_sheet(largest_part)?;
        // Take the cells one by one, since a range would allocate the whole size that the sheet claims to have.
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
        let mut sheet = Sheet::new(about.name);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let ((row, column), text) = (cell.get_position(), text_of(&cell.get_value().clone().into()));
            budget.add(1, text.len() as u64)?;
            sheet.cells.insert([row as usize, column as usize], text);
        }
        budget.add(sheet.count_padding(), 0)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn sheets_of_ods(file: &[u8]) -> Result<Vec<Sheet>, InputError> {
    let (mut book, mut budget) = (Ods::new(Cursor::new(file)).map_err(damaged)?, Budget::default());
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        budget.add_sheet(0)?;
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let ((top, left), mut sheet) = (range.start().unwrap_or_default(), Sheet::new(name));
        for (row, column, value) in range.used_cells() {
            let text = text_of(value);
            budget.add(1, text.len() as u64)?;
            sheet.cells.insert([top as usize + row, left as usize + column], text);
        }
        budget.add(sheet.count_padding(), 0)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// A value as a spreadsheet would save it in CSV.
fn text_of(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= SMALLEST_ROUNDED => format!("{number:E}").replace('E', "E+"),
        Data::DateTime(time) if time.is_datetime() => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
            }
        },
        Data::String(text) if text.trim().is_empty() => String::new(),
        other => other.to_string(),
    }
}
