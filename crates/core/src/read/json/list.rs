//! Reads a JSON value that is not an object: one grid, overlapping grids, or a list of records.

use crate::read::cells::array::{self, Array, OPENERS};
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::field::{may_overlap, read_field};
use crate::read::cells::likeness::is_puzzle;
use crate::read::cells::marks;
use crate::read::cells::overlap::{self, WIDEST_LAYOUT};
use crate::read::cells::symbols::{LONGEST_ROW, SHORTEST_DAMAGED, count_symbols};
use crate::read::input::normalise::normalise;
use crate::read::json::end_finder::items;
use crate::read::json::opening::has_key;
use crate::read::json::{ValueOutcome, is_object, last_line, text_of};
use crate::read::problem::InputError;
use crate::read::record::block::{Block, Original};
use crate::read::record::rules::StatedRules;

/// Whether an item of a list is a whole record, rather than a row or a cell.
fn is_record(item: &[u8]) -> bool {
    let text = normalise(item);
    match array::measure(&text) {
        _ if is_object(item) => true,
        (cells, 0) => cells > WIDEST_LAYOUT && is_puzzle(&text),
        (cells, depth) => (cells > LONGEST_ROW || depth > 1) && read_field(&text).is_ok(),
    }
}

/// Whether a list may be opened before its end has arrived. A 9x9 array does not show that, as it may be one grid of a
/// samurai.
pub(crate) fn starts_with_record(list: &[u8]) -> bool {
    let is_whole_record =
        |item: &[u8]| is_record(item) && (is_object(item) || array::measure(&normalise(item)) != (81, 2));
    !is_object(list) && items(list).next().is_some_and(is_whole_record)
}

/// Whether an array that is not one grid is a list after all.
pub(crate) fn holds_several(text: &[u8]) -> bool {
    let is_list =
        || has_key(text) || has_only_puzzles(text) || items(text).any(|it| is_record(it) || holds_several(it));
    OPENERS.contains(&text[0]) && is_list()
}

/// Small puzzles may be as long as rows: sixteen of 4x4 have the shape of one of 16x16.
fn has_only_puzzles(list: &[u8]) -> bool {
    let is_puzzle = |item: &[u8]| read_field(&normalise(item)).is_ok();
    items(list).all(is_puzzle) && items(list).any(|item| item.iter().any(|byte| b"1234".contains(byte)))
}

/// Reads a top-level value.
pub(crate) fn read_alone(value: &[u8], line: u64, is_after_value: bool, block: &mut Block) -> ValueOutcome {
    // An empty list holds no puzzle, and nor does an index such as `[0]` after a value.
    let text = normalise(value);
    let has_cells = count_symbols(&text) >= if is_after_value { SHORTEST_DAMAGED } else { 1 };
    if has_cells || holds_several(value) || marks::read(&text, None).is_some() {
        return read_array(value, line, "", block);
    } else if array::is_rearranged("", &text) {
        block.refuse_last(InputError::new(array::REARRANGED));
    }
    ValueOutcome::Done
}

/// Reads an item of a list, or a member of a wrapper.
pub(crate) fn read_item(value: &[u8], line: u64, label: &str, block: &mut Block) -> ValueOutcome {
    let text = normalise(value);
    if OPENERS.contains(&value[0]) || array::is_bracketed(&text) {
        return read_array(value, line, label, block);
    }
    let text = text_of(&text);
    let as_usual = || read_field(&normalise(text.as_bytes()));
    let cells = block.context.board.as_ref().map_or_else(as_usual, |board| board.read(&text, &as_usual));
    let original = Original { label: label.as_bytes(), ..Original::default() };
    block
        .push(line, cells.map_err(|error| InputError::new(error.cause).over_lines(line, last_line(value, line))))
        .original(original);
    ValueOutcome::Done
}

fn read_array(value: &[u8], line: u64, label: &str, block: &mut Block) -> ValueOutcome {
    if starts_with_record(value) {
        return ValueOutcome::Several;
    }
    let text = normalise(value);
    let original = Original { text: text.as_bytes(), label: label.as_bytes(), ..Original::default() };
    if let Some(cells) = block.context.board_for(&StatedRules::default()).read_marks(&text) {
        block.push_with_rules(line, cells, Some(&StatedRules::default())).original(original);
        return ValueOutcome::Done;
    }
    let array = array::read(&text, line);
    let cell_rows = if block.context.board.is_some() {
        let fits = |cell_rows: &CellRows| block.context.place_on_board(cell_rows, None).is_ok();
        CellRows::read(&text).ok().filter(|it| fits(it) || (!it.cells.is_empty() && !holds_several(value)))
    } else if array.as_ref().ok().is_none_or(|array| may_overlap(&array.cells)) {
        overlap::read(&text)
    } else {
        None
    };
    match (cell_rows, array) {
        (Some(cell_rows), _) => block.push_cell_rows(line, Ok(cell_rows), &StatedRules::default(), (original, 0)),
        (_, Ok(array)) if array.cells.size() == 16 && has_only_puzzles(value) => return ValueOutcome::Several,
        (_, Ok(Array { cells, slots, has_rows })) => block
            .push_with_rules(line, Ok(cells), has_rows.then(StatedRules::default).as_ref())
            .original(Original { slots: &slots, ..original }),
        (_, Err(_)) if holds_several(value) => return ValueOutcome::Several,
        (_, Err(error)) => return ValueOutcome::Malformed(error),
    }
    ValueOutcome::Done
}
