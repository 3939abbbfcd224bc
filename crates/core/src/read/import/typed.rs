//! Imports jigsaws and killers that are typed in parts: a grid of givens, a region map and a list of cages.
//!
//! The map may come after, under, beside or before the grid. A killer needs no grid.

use crate::grid::{Error, Rules};
use crate::read::cells::PuzzleWithRules;
use crate::read::cells::cell_rows::{CellRows, LONGEST_TEXT};
use crate::read::cells::raw_grid::{RawGrid, symbol_of};
use crate::read::cells::regions::{count_repeats, is_map};
use crate::read::cells::symbols::{LONGEST_ROW, is_size_line, words};
use crate::read::import::areas::rules_of_map;
use crate::read::import::cage_line::{self, Cage, names_cell};
use crate::read::problem::quoted;

/// Without a grid, fewer cages are more likely a remark than a puzzle.
const FEWEST_CAGES: usize = 4;

pub(crate) const UNEQUAL_PARTS: &str = "the grid and its layout of regions differ in size";

/// The kinds of line in such a puzzle.
pub(crate) enum Part {
    Cage(Cage),
    /// The line names a cell, but cannot be read as a cage.
    DamagedCage,
    /// A row of cells, a divider or an empty line.
    Cells,
    Words,
}

/// Whether a line names the part that follows it.
pub(crate) fn is_heading(line: &str) -> bool {
    let names = ["region", "layout", "map", "area", "cage", "given", "puzzle"];
    line.len() < 30 && names.iter().any(|name| line.to_ascii_lowercase().contains(name))
}

/// Whether a line that follows `rows` rows separates two parts. After a whole grid, a spreadsheet's row of commas does
/// so too.
pub(crate) fn is_gap(line: &str, rows: usize) -> bool {
    let fields = line.matches([',', ';', '\t']).count() + 1;
    words(line).next().is_none() && (fields < 4 || (rows > 0 && rows.is_multiple_of(fields)))
}

pub(crate) fn part(line: &str) -> Part {
    // A region map in lower case has its letters separated, or in one run with repeats.
    let is_word = |word: &str| word.matches(|symbol: char| symbol.is_lowercase() && symbol != 'x').count() > 1;
    let is_run = || words(line).count() <= 2 && count_repeats(line).1 > 0 && !is_heading(line);
    match cage_line::read(line) {
        Some(cage) => Part::Cage(cage),
        None if names_cell(line) => Part::DamagedCage,
        None if line.contains(':') || (words(line).any(is_word) && !is_run()) => Part::Words,
        None => Part::Cells,
    }
}

#[derive(Default)]
struct Parts<'a> {
    rows: String,
    row_count: usize,
    cages: Vec<Cage>,
    damaged: Option<&'a str>,
    has_words: bool,
}

impl<'a> Parts<'a> {
    fn new(text: &'a str) -> Self {
        let mut parts = Self::default();
        for line in text.split(['\n', '\r']) {
            match part(line) {
                Part::Cage(cage) => parts.cages.push(cage),
                Part::DamagedCage => parts.damaged = parts.damaged.or(Some(line)),
                Part::Cells if is_gap(line, parts.row_count) || (parts.row_count == 0 && is_size_line(line)) => {}
                Part::Cells => {
                    parts.rows.extend([&line.to_ascii_uppercase(), "\n"]);
                    parts.row_count += 1;
                }
                Part::Words => parts.has_words = true,
            }
        }
        parts
    }

    /// Whether there are enough cages for a killer. Lines with one cell, such as `r1c2=5`, are more likely a player's
    /// moves.
    fn has_cages(&self) -> bool {
        let of_several_cells = self.cages.iter().filter(|cage| cage.cells.len() > 1).count();
        let fewest = if self.rows.len() < 16 { FEWEST_CAGES } else { 1 };
        self.cages.len() >= fewest && 2 * of_several_cells >= self.cages.len()
    }
}

/// Splits the cells into the givens and the region map, if they have both.
fn grid_and_map(cell_rows: &CellRows) -> Option<[Vec<u8>; 2]> {
    let (codes, size) = (cell_rows.codes(), (cell_rows.cells.len() / 2).isqrt());
    let width = *cell_rows.lengths.first()?;
    let run = if width == 2 * size { size } else { size * size };
    let is_regular = [size, 2 * size, size * size, 2 * size * size].contains(&width);
    if codes.len() != 2 * size * size || !is_regular || cell_rows.lengths.iter().any(|&length| length != width) {
        return None;
    }
    let [first, second] =
        [0, 1].map(|half| codes.chunks(run).skip(half).step_by(2).flatten().copied().collect::<Vec<_>>());
    match (is_map(&first), is_map(&second)) {
        (false, true) => Some([first, second]),
        (true, false) => Some([second, first]),
        _ => None,
    }
}

pub(crate) fn recognises(text: &str) -> bool {
    if !(32..=LONGEST_TEXT).contains(&text.len()) || text.starts_with(['{', '[']) {
        return false;
    }
    // Few texts pass these quick tests.
    let (symbols, repeats) = count_repeats(text);
    let has_cage = || text.contains('\n') && text.lines().any(|line| cage_line::read(line).is_some());
    if 20 * repeats < symbols && !has_cage() {
        return false;
    }
    let parts = Parts::new(text);
    // A map that has lost a cell must not leave its grid to be solved alone.
    let is_damaged = |cell_rows: &CellRows| {
        let has_two_grids = match cell_rows.lengths[..] {
            [first, _] => {
                first > 2 * LONGEST_ROW && first.isqrt().pow(2).abs_diff(first) <= 1 && words(&parts.rows).count() == 2
            }
            [first, ..] => {
                first <= LONGEST_ROW
                    && (cell_rows.lengths.len() > first + 2 || (first > 9 && 2 * cell_rows.lengths.len() == first))
            }
            [] => false,
        };
        has_two_grids && 5 * count_repeats(&parts.rows).1 >= cell_rows.cells.len()
    };
    parts.has_cages() || CellRows::read(&parts.rows).is_ok_and(|it| grid_and_map(&it).is_some() || is_damaged(&it))
}

pub(crate) fn read(text: &str) -> Result<PuzzleWithRules, Error> {
    let parts = Parts::new(text);
    if let Some(line) = parts.damaged {
        return Err(Error(format!("{} in a list of cages cannot be read; write it as r1c2 r1c3 = 11", quoted(line))));
    }
    let places = || parts.cages.iter().flat_map(|cage| &cage.cells);
    let first = usize::from(!places().flatten().any(|&index| index == 0));
    let cell_rows = CellRows::read(&parts.rows).map_err(|error| Error(error.cause))?;
    let (mut rules, codes) = match (grid_and_map(&cell_rows), cell_rows.sides()) {
        (Some([codes, map]), _) => (rules_of_map(&map.into_iter().map(symbol_of).collect::<Vec<_>>())?, codes),
        (None, Some([rows, columns])) if rows == columns && rows >= 4 => (Rules::of_size(rows)?, cell_rows.codes()),
        _ if parts.cages.is_empty() => return Err(Error::new(UNEQUAL_PARTS)),
        _ if cell_rows.cells.is_empty() => {
            let reach = places().flatten().max().map_or(0, |index| index + 1 - first);
            let size = if reach > 9 || places().count() == reach * reach { reach } else { 9 };
            (Rules::of_size(size)?, vec![b'0'; size * size])
        }
        _ => return Err(Error::new("the cells beside the list of cages do not form a square grid")),
    };
    let outline = rules.outline();
    for (cage, number) in parts.cages.iter().zip(1..) {
        let cells: Option<Vec<_>> =
            cage.cells.iter().map(|place| outline.cell_at(place.map(|it| it - first))).collect();
        rules = rules.cage(cage.sum, &cells.ok_or_else(|| Error(format!("cage {number} has a cell off the grid")))?)?;
    }
    // A list that leaves cells out may have lost a line.
    let may_lack_rule = parts.has_words || (1..codes.len()).contains(&places().count());
    let with_rules = PuzzleWithRules::new(rules, &RawGrid { codes, is_spaced: false }.guess_digits()?)?;
    Ok(if may_lack_rule { with_rules.with_unread_text() } else { with_rules })
}
