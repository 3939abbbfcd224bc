//! Reads a player's position from JSON, in which each cell is a digit or a list of candidates.

use crate::grid::{ALL_NINE, Geometry, Rules, check_size, lone_rank, usual_box};
use crate::read::cells::{Cells, PuzzleWithRules};
use crate::read::json::end_finder;
use crate::read::problem::{InputError, counted, quoted};

/// The longest JSON that is accepted. It fits a 25x25 grid with every candidate on a line of its own.
const LONGEST: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerMarks {
    /// The ranks of the cells that have a number, and 0 for the others.
    pub(crate) digits: Vec<u8>,
    /// The candidates of the cells that have a list, and 0 for the others.
    pub(crate) masks: Vec<u32>,
    /// Whether the marks were given as the puzzle itself, rather than in a field beside it.
    pub(crate) is_the_puzzle: bool,
    /// Whether every cell is a list and some lists are empty. Those cells may have been filled with digits that are not
    /// shown.
    pub(crate) may_hide_digits: bool,
}

fn items(json: &str) -> Option<Vec<&str>> {
    let is_list = json.starts_with('[') && json.len() <= LONGEST;
    is_list.then(|| end_finder::items(json.as_bytes()).filter_map(|item| str::from_utf8(item).ok()).collect())
}

/// The JSON of each cell. A list of rows is flattened if it makes a square.
fn cells(json: &str) -> Option<Vec<&str>> {
    let outer = items(json)?;
    if outer.len() > 25 || !outer.iter().any(|row| row.rfind('[').is_some_and(|at| at > 0)) {
        return Some(outer);
    }
    let rows = outer.iter().map(|row| items(row).filter(|row| row.len() == outer.len()));
    Some(rows.collect::<Option<Vec<_>>>()?.concat())
}

/// The rank of a number, with 0 for a blank. `None` if it is neither.
pub(crate) fn rank_of(value: &str, geometry: &Geometry) -> Option<u8> {
    let value = value.trim_matches(['"', '\'']);
    match value.strip_suffix(".0").unwrap_or(value).parse().map(|digit| geometry.rank_or_blank(digit)) {
        Ok(rank) if rank != 0 => Some(rank),
        _ => ["0", "0.0", "-1", "null", "None", "", "."].contains(&value).then_some(0),
    }
}

impl PlayerMarks {
    /// Reads the marks in the field `pencilmarks`, beside a puzzle.
    pub(crate) fn beside(json: &str, geometry: &Geometry) -> Result<Self, InputError> {
        let values = cells(json).unwrap_or_default();
        if values.len() != geometry.outline.cell_count() {
            let cells = counted(geometry.outline.cell_count(), "cell");
            return Err(InputError::new(format!("\"pencilmarks\" must have a list of digits for each of the {cells}")));
        }
        Self::of_values(&values, geometry)
    }

    /// Reads marks that are given as the puzzle itself, on this board or else on a square. `None` for any other text.
    pub(crate) fn as_puzzle(json: &str, board: Option<&Geometry>) -> Option<Result<(Self, Geometry), InputError>> {
        if !json.get(1..)?.contains('[') {
            return None;
        }
        let values = cells(json.trim_end())?;
        let size = board.map_or(values.len().isqrt(), |board| board.digit_count);
        check_size(size).ok()?;
        let geometry = board.cloned().unwrap_or_else(|| Rules::plain(size).geometry);
        let lists: Vec<_> = values.iter().filter_map(|value| items(value)).collect();
        // A list of grids can look like a list of cells, but its rows are long and unsorted, unlike lists of
        // candidates.
        let is_row = |list: &&Vec<&str>| list.len() == size && !list.is_sorted_by(|a, b| (a.len(), a) < (b.len(), b));
        let is_position = values.len() == geometry.outline.cell_count()
            && !lists.is_empty()
            && lists.iter().all(|list| list.len() <= size && list.iter().all(|value| value.len() < 12))
            && 2 * lists.iter().filter(is_row).count() < values.len();
        if !is_position {
            return None;
        } else if board.is_none() && usual_box(size).is_none() {
            return Some(Err(InputError::new(format!(
                "a {size}x{size} grid needs regions; use a record with \"regions\", \
                 and the candidates under \"pencilmarks\""
            ))));
        }
        Some(Self::of_values(&values, &geometry).map(|Self { mut digits, masks, .. }| {
            let (has_only_lists, has_empty_list) = (lists.len() == values.len(), masks.contains(&0));
            // Where every cell is a list, a lone candidate is a filled cell, as in every other form of pencilmarks.
            if has_only_lists && !has_empty_list {
                digits = masks.iter().map(|&mask| lone_rank(mask)).collect();
            }
            let may_hide_digits = has_only_lists && has_empty_list && masks.iter().any(|&mask| mask != 0);
            (Self { digits, masks, is_the_puzzle: true, may_hide_digits }, geometry)
        }))
    }

    fn of_values(values: &[&str], geometry: &Geometry) -> Result<Self, InputError> {
        let (mut digits, mut masks) = (vec![0; values.len()], vec![0; values.len()]);
        for (cell, value) in values.iter().enumerate() {
            let refusal = |value: &str, expected: &str| {
                let (place, (low, high)) = (geometry.outline.cell_name(cell), geometry.digits().into_inner());
                InputError::new(format!(
                    "{} in {place} is not a digit from {low} to {high}{expected}",
                    quoted(value.trim_matches('"'))
                ))
            };
            let Some(candidates) = items(value) else {
                digits[cell] = rank_of(value, geometry).ok_or_else(|| refusal(value, ", a blank or a list"))?;
                continue;
            };
            for value in candidates {
                let rank = rank_of(value, geometry).filter(|&rank| rank != 0).ok_or_else(|| refusal(value, ""))?;
                masks[cell] |= 1 << (rank - 1);
            }
        }
        Ok(Self { digits, masks, is_the_puzzle: false, may_hide_digits: false })
    }
}

/// Reads marks as a puzzle, in which a cell with an empty list may hold any digit. `None` for any other text.
pub(crate) fn read(json: &str, board: Option<&Geometry>) -> Option<Result<Cells, InputError>> {
    Some(PlayerMarks::as_puzzle(json, board)?.map(|(PlayerMarks { digits, masks, .. }, geometry)| {
        if geometry.is_classic() {
            let given_or_any = |cell: usize| if digits[cell] == 0 { ALL_NINE } else { 1 << (digits[cell] - 1) };
            let mask = |cell: usize| if masks[cell] == 0 { given_or_any(cell) } else { masks[cell] as u16 };
            return Cells::Pencilmarks(std::array::from_fn(mask));
        }
        let rules = Rules::on(geometry).with_marks(&masks, &digits);
        Cells::WithRules(Box::new(PuzzleWithRules { rules, digits, has_unread_text: false }))
    }))
}
