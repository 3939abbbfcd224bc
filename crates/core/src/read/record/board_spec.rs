//! The board that a record or an option specifies, with the keys `layout`, `grids`, `shape` and `digits`.
//!
//! These words have other uses in people's data, so a key counts only if its value has the form that we expect.

use crate::grid::{Geometry, HIGHEST_DIGIT, Layout, box_that_tiles, list};
use crate::read::cells::Cells;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::marks;
use crate::read::cells::overlap::{FEWEST_CELLS, infer, is_uneven, named_boards, no_layout};
use crate::read::import;
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, counted, quoted};

pub(crate) const BOARD_KEYS: [&str; 4] = ["layout", "grids", "shape", "digits"];

/// A partial description of a board. [`Self::geometry`] completes it from the puzzle's cells.
#[derive(Clone, Default)]
pub(crate) struct BoardSpec {
    layout: Option<Layout>,
    pub(crate) grids: Option<Vec<[usize; 2]>>,
    shape: Option<[usize; 2]>,
    digits: Option<[usize; 2]>,
    /// A `layout` whose name we do not know. It is an error only if the puzzle is not a plain grid.
    other_name: Option<String>,
}

/// Reads two numbers, as in `[6, 9]`, `"6x9"` or `"0-8"`.
pub(crate) fn pair(json: &str) -> Option<[usize; 2]> {
    let (first, second) = json.trim_matches(['"', '[', ']', '(', ')']).split_once([',', 'x', '-'])?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

impl BoardSpec {
    pub(crate) fn of_layout(layout: Layout) -> Self {
        Self { layout: Some(layout), ..Self::default() }
    }

    /// Describes the board of another puzzle. `None` for a usual square, which its cells alone would show.
    pub(crate) fn like(geometry: &Geometry) -> Option<Self> {
        (!geometry.is_usual_square()).then(|| Self {
            grids: Some(geometry.outline.corners().collect()),
            shape: Some(geometry.outline.sides()),
            digits: Some(geometry.digits().into_inner().into()),
            ..Self::default()
        })
    }

    /// Takes a member of a JSON record, if it is one of [`BOARD_KEYS`] with a suitable value.
    pub(crate) fn add_member(&mut self, key: &str, json: &str) {
        match BOARD_KEYS.into_iter().find(|own| key.eq_ignore_ascii_case(own)).unwrap_or_default() {
            "layout" if json.starts_with('"') && json.len() > 2 => {
                let name = json.trim_matches(['"', ' ']).to_ascii_lowercase().replace(['-', '_', ' '], "");
                self.layout = Layout::ALL.iter().copied().find(|layout| layout.name().replace('-', "") == name);
                self.other_name = if self.layout.is_none() { Some(name) } else { None };
            }
            "grids" => {
                let corners = json.split_terminator(']').map(|it| it.trim_matches([' ', '\t', '\r', '\n', ',', '[']));
                let corners: Option<Vec<_>> = corners.filter(|corner| !corner.is_empty()).map(pair).collect();
                self.grids = corners.filter(|corners| !corners.is_empty() && json.matches('[').count() > 1);
            }
            "shape" => self.shape = pair(json).filter(|&[rows, columns]| Geometry::of_grid(rows, columns).is_ok()),
            "digits" => {
                self.digits = pair(json).filter(|&[low, high]| low < high && (low < 2 || high <= HIGHEST_DIGIT))
            }
            _ => {}
        }
    }

    /// Whether this key was given, with a value that describes the board.
    pub(crate) fn has(&self, key: &str) -> bool {
        let taken = [self.layout.is_some(), self.grids.is_some(), self.shape.is_some(), self.digits.is_some()];
        BOARD_KEYS.iter().zip(taken).any(|(own, is_taken)| is_taken && own.eq_ignore_ascii_case(key))
    }

    fn has_grids(&self) -> bool {
        self.layout.is_some() || self.grids.is_some()
    }

    /// Whether it describes a plain grid of this size. Some data sets use `shape` for the shape of a box, which passes
    /// too.
    pub(crate) fn is_plain(&self, size: usize) -> bool {
        !self.has_grids()
            && self.digits.is_none_or(|digits| digits == [1, size])
            && self.shape.is_none_or(|[rows, columns]| rows == columns || rows * columns == size)
    }

    /// Whether it agrees with the board of a puzzle that came with its own, as a link does.
    pub(crate) fn admits(&self, own: &Geometry) -> bool {
        let board = Self { shape: self.shape.or(Some(own.outline.sides())), ..self.clone() };
        board.geometry(&CellRows::default(), false).is_ok_and(|board| board.outline == own.outline)
            && self.digits.is_none_or(|[lowest, highest]| own.digits() == (lowest..=highest))
    }

    /// Fills in from `usual`, the board of the options, unless this one places its own grids.
    pub(crate) fn or(&self, usual: Option<&Self>) -> Self {
        match usual {
            Some(usual) if !self.has_grids() => {
                Self { shape: self.shape.or(usual.shape), digits: self.digits.or(usual.digits), ..usual.clone() }
            }
            _ => self.clone(),
        }
    }

    /// Reads the field that holds a record's puzzle. `as_usual` reads it as if no board were stated.
    pub(crate) fn read(
        &self,
        text: &str,
        as_usual: &dyn Fn() -> Result<Cells, InputError>,
    ) -> Result<Cells, InputError> {
        let cell_rows = || CellRows::read(&normalise(text.as_bytes()));
        if self.has_grids() && !import::has_puzzle(text.trim()) {
            return cell_rows().map(Cells::CellRows);
        }
        let cells = as_usual();
        let is_misspelt = |name: &str| Layout::ALL.iter().any(|layout| strsim::osa_distance(name, layout.name()) <= 2);
        let may_overlap = |name: &str| match &cells {
            Ok(Cells::CellRows(_)) => true,
            Ok(cells) => cells.size() >= 12 && name.len() < 16 && is_misspelt(name),
            Err(_) => cell_rows().is_ok_and(|it| it.cells.len() >= FEWEST_CELLS && it.is_classic()),
        };
        if let Some(name) = self.other_name.as_deref().filter(|name| may_overlap(name)) {
            let (name, names) = (quoted(name), list(Layout::ALL, "or"));
            return Err(InputError::new(format!(
                "the layout {name} is not {names}; for any other layout, list the corners in \"grids\""
            )));
        }
        let cell_rows = match cells {
            Ok(Cells::CellRows(cell_rows)) => cell_rows,
            Ok(cells) if matches!(cells, Cells::WithRules(_)) || self.is_plain(cells.size()) => return Ok(cells),
            Err(error) if self.is_plain(9) || import::has_puzzle(text.trim()) => match cell_rows() {
                Ok(cell_rows) if self.digits.is_some() && cell_rows.sides().is_some() => cell_rows,
                Ok(cell_rows) if cell_rows.sides().is_some_and(is_likely_oblong) => cell_rows,
                Ok(cell_rows) if is_uneven(&cell_rows) => return Err(no_layout()),
                _ => return Err(error),
            },
            _ => cell_rows()?,
        };
        let is_shown = self.shape.is_none_or(|[rows, columns]| rows == columns)
            && (cell_rows.sides().is_none_or(|[rows, columns]| rows != columns) || infer(&cell_rows, None).is_some());
        Ok(Cells::CellRows(CellRows { holds_board: is_shown, ..cell_rows }))
    }

    /// Reads lists of candidates that are given as the puzzle itself. `None` for any other text.
    pub(crate) fn read_marks(&self, json: &str) -> Option<Result<Cells, InputError>> {
        let is_stated = self.has_grids() || self.shape.is_some();
        let board = if is_stated { self.geometry(&CellRows::default(), false).ok() } else { None };
        marks::read(json, board.as_ref())
    }

    /// Builds the grids and their digits, with the usual boxes. What is not specified is inferred from the cells.
    pub(crate) fn geometry(&self, cell_rows: &CellRows, may_overlap: bool) -> Result<Geometry, InputError> {
        let may_infer = may_overlap && self.shape.is_none_or(|[rows, columns]| rows == columns);
        let shown = match (&self.grids, self.layout) {
            (None, Some(layout)) => infer(cell_rows, Some(layout)).and_then(Result::ok),
            (None, None) if may_infer => infer(cell_rows, None).transpose()?,
            _ => None,
        };
        let corners = self.grids.clone().or(shown.map(|it| it.corners().collect())).or(self.layout.map(Layout::grids));
        // Beside a layout's name, `shape` may be the extent of the whole board rather than of one grid.
        let named = self.layout.map_or(Vec::new(), |layout| named_boards(Some(layout)));
        let extent = shown.or(named.first().map(|board| board.outline)).map(|outline| outline.extent());
        let shape = self.shape.filter(|&shape| Some(shape) != extent);
        let [rows, columns] = shape.or(corners.as_ref().map(|_| [9, 9])).or(cell_rows.sides()).ok_or_else(|| {
            let cells = counted(cell_rows.cells.len(), "cell");
            InputError::new(format!("the puzzle has {cells}, but not in a square or in equal rows; give its \"shape\""))
        })?;
        let mut geometry = Geometry::of_grid(rows, columns)?.with_grids(&corners.unwrap_or(vec![[0, 0]]))?;
        if let Some(layout) = self.layout
            && named.iter().all(|board| board.outline != geometry.outline)
        {
            let key = if [rows, columns] == [9, 9] { "grids" } else { "shape" };
            return Err(InputError::new(format!("\"{key}\" does not agree with the layout {layout}")));
        }
        if let Some([lowest, highest]) = self.digits {
            geometry = geometry.with_digits(lowest..=highest)?;
        }
        Ok(geometry)
    }
}

/// Whether rows and columns were meant as a rectangular grid. They may instead be a square that has lost or gained a
/// row, or several squares below each other.
fn is_likely_oblong([rows, columns]: [usize; 2]) -> bool {
    rows.abs_diff(columns) > 1
        && !rows.is_multiple_of(columns)
        && Geometry::of_grid(rows, columns).is_ok()
        && box_that_tiles([rows, columns], rows.max(columns)).is_some()
}
