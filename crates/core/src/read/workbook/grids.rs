//! Finds grids that have one digit in each cell of a sheet, anywhere in that sheet.
//!
//! A sheet does not record empty rows and columns at the edge of a grid, so the givens may fit in several positions.
//! The position is then chosen by which cells have a format, such as a border, or else by which leaves a solution.

use crate::grid::{Rules, Symbols};
use crate::read::cells::overlap::is_unsolvable;
use crate::read::cells::raw_grid::{NUMBER, code_of, value_of};
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, quoted};
use crate::read::workbook::sheet::{Place, Sheet, corners};
use std::collections::BTreeMap;

/// The sizes that a grid with empty edges is taken to have.
const USUAL_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];
/// Fewer cells are more likely the number of a puzzle, or its date.
const FEWEST_GIVENS: usize = 4;

/// This bounds the time that one workbook may take to find where its grids start.
const MOST_SEARCHES: usize = 2000;

/// The code of each cell that is a digit or a blank, in reading order.
type Codes = Vec<(Place, u8)>;

/// Writes the grids as plain text, with the sheet's other texts as titles. `None` if the sheet holds anything but such
/// grids. `searches` counts the searches made for the whole workbook.
pub(super) fn as_text(sheet: &Sheet, searches: &mut usize) -> Result<Option<String>, InputError> {
    let (mut codes, mut titles) = (Codes::new(), BTreeMap::<usize, String>::new());
    for (place @ [row, column], text) in sheet.filled() {
        let is_alone = || sheet.cells.range([row, 0]..[row + 1, 0]).filter(|(_, it)| !it.is_empty()).nth(2).is_none();
        let follows_word =
            column > 0 && sheet.cells.get(&[row, column - 1]).is_some_and(|it| it.len() > 3 && code(it).is_none());
        match code(text) {
            // The 7 of `Puzzle | 7` is a part of the title.
            Some(code) if !(follows_word && is_alone()) => codes.push((place, code)),
            _ => titles.entry(row).or_default().extend([" ", &text.replace(['\n', '\r'], " ")]),
        }
    }
    if codes.is_empty() || sheet.has_puzzle_in_a_cell() {
        return Ok(None);
    }
    let (mut text, mut lines) = (String::new(), 0);
    for grid in split(codes) {
        let Some(size) = size_of(sheet, &grid) else { return Ok(None) };
        let [top, left] = place(sheet, &grid, size, searches)?;
        let below = titles.split_off(&(top + size));
        let above = std::mem::replace(&mut titles, below);
        // Pad with empty lines where possible, so that line numbers in messages match the sheet's rows.
        let gap = top.saturating_sub(lines + above.len()).max(usize::from(lines > 0));
        lines += gap + above.len() + size;
        text.extend(std::iter::repeat_n('\n', gap));
        text.extend(above.values().map(|title| as_title(title)));
        for row in top..top + size {
            let cell = |column| sheet.cells.get(&[row, column]).map(|it| it.trim()).filter(|it| !it.is_empty());
            text += &(left..left + size).map(|column| cell(column).unwrap_or(".")).collect::<Vec<_>>().join(" ");
            text.push('\n');
        }
    }
    text.extend(titles.values().map(|title| format!("#{title}\n")));
    Ok(Some(text))
}

fn code(text: &str) -> Option<u8> {
    code_of(normalise(text.as_bytes()).trim()).filter(|&code| code <= NUMBER + 25)
}

/// Words become the grid's label. Anything else could be mistaken for a row or a count, and becomes a comment.
fn as_title(title: &str) -> String {
    let is_words = title.chars().skip(1).take(4).filter(|symbol| symbol.is_alphabetic()).count() == 4;
    if is_words { format!("{}\n", title.trim()) } else { format!("#{title}\n") }
}

/// The highest number, or `None` if there are letters.
fn highest(codes: &Codes) -> Option<usize> {
    let value = |code| if code == b'X' { Some(0) } else { value_of(code, Symbols::Numbers, 25) };
    codes.iter().try_fold(0, |highest, &(_, code)| Some(highest.max(value(code)?.into())))
}

/// Splits the cells into grids that lie above and beside each other, with an empty row or column between them.
fn split(codes: Codes) -> Vec<Codes> {
    let size =
        highest(&codes).map_or(16, |highest| if USUAL_SIZES.contains(&highest) { highest } else { highest.max(9) });
    let cut = |mut codes: Codes, axis: usize| {
        codes.sort_by_key(|(place, _)| place[axis]);
        let (mut parts, mut rest) = (Vec::new(), &codes[..]);
        while let Some((first, _)) = rest.first() {
            let end = first[axis] + size;
            let (part, after) = rest.split_at(rest.partition_point(|(place, _)| place[axis] < end));
            let is_joined = |(next, _): &(Place, u8)| part.last().is_some_and(|(last, _)| last[axis] + 1 == next[axis]);
            if after.first().is_some_and(is_joined) {
                return None;
            }
            parts.push(part.to_vec());
            rest = after;
        }
        Some(parts)
    };
    let bands =
        cut(codes.clone(), 0).and_then(|bands| bands.into_iter().map(|band| cut(band, 1)).collect::<Option<Vec<_>>>());
    bands.map_or(vec![codes], |bands| bands.concat())
}

/// The grid's size. `None` if the cells are not a single grid: they overlap, have numbered rows, or have other text
/// among them.
fn size_of(sheet: &Sheet, grid: &Codes) -> Option<usize> {
    let [[top, left], [bottom, right]] = corners(grid.iter().map(|(place, _)| *place))?;
    let (height, width, highest) = (bottom - top + 1, right - left + 1, highest(grid));
    let least = height.max(width).max(highest.unwrap_or(0));
    let is_whole = height == width && height == least && (highest == Some(least) || grid.len() == least * least);
    let size = if is_whole { least } else { USUAL_SIZES.into_iter().find(|&size| size >= least)? };
    let is_too_low = size > 9 && highest.map_or(least < 12, |highest| highest <= 9);
    let is_grid = grid.len() >= FEWEST_GIVENS && size >= 4 && !is_too_low && 2 * height.min(width) >= size;
    (is_grid && count_within(sheet, [top, left], [height, width], false) == grid.len()).then_some(size)
}

/// The cells in a rectangle that have a value, or if `with_formats`, a value or a format.
fn count_within(sheet: &Sheet, [top, left]: Place, [height, width]: [usize; 2], with_formats: bool) -> usize {
    let cells = (top..top + height).flat_map(|row| sheet.cells.range([row, left]..[row, left + width]));
    cells.filter(|(_, text)| with_formats || !text.is_empty()).count()
}

/// Finds the grid's top left cell: the only position that has room, or matches the cells' formats, or leaves a
/// solution.
fn place(sheet: &Sheet, grid: &Codes, size: usize, searches: &mut usize) -> Result<Place, InputError> {
    let [[top, left], [bottom, right]] = corners(grid.iter().map(|(place, _)| *place)).unwrap_or_default();
    let starts = |first: usize, last: usize| (last + 1).saturating_sub(size)..=first;
    let mut places: Vec<Place> =
        starts(top, bottom).flat_map(|row| starts(left, right).map(move |column| [row, column])).collect();
    places.retain(|&place| count_within(sheet, place, [size; 2], false) == grid.len());
    let is_formatted = |place: &Place| count_within(sheet, *place, [size; 2], true) == size * size;
    if places.iter().any(is_formatted) {
        places.retain(is_formatted);
    }
    if places.len() > 1 {
        // A search takes much longer in a large grid.
        *searches += places.len() * size.div_ceil(9).pow(5);
    }
    if places.len() > 1 && *searches <= MOST_SEARCHES {
        places.retain(|&place| may_be_solved(grid, place, size));
    }
    match places[..] {
        [only] => Ok(only),
        _ => {
            let cause = format!("a grid in the sheet {} has empty rows or columns at its edge", quoted(&sheet.name));
            let advice = "its position is unclear; write 0 in its top left and bottom right cells if they are empty";
            Err(InputError::new(format!("{cause}, and {advice}")).on_line(top as u64 + 1))
        }
    }
}

fn may_be_solved(grid: &Codes, [top, left]: Place, size: usize) -> bool {
    let (mut digits, symbols) =
        (vec![0; size * size], if highest(grid).is_some() { Symbols::Numbers } else { Symbols::Digits });
    for &([row, column], code) in grid {
        digits[(row - top) * size + column - left] = value_of(code, symbols, size).unwrap_or(0);
    }
    Rules::of_size(size).is_ok_and(|rules| !is_unsolvable(rules, digits))
}
