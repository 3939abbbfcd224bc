//! Python's values as puzzles.

use crate::error::{failed, invalid, named, task};
use ninefold_core::{self as library, Error, Grid, Input, Reader, Rules, Symbols, Task, Variant};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

/// What a puzzle is made from. It can be read without the GIL.
#[derive(FromPyObject)]
pub(crate) enum Source {
    Text(PyBackedStr),
    Puzzle(Py<Puzzle>),
    Bytes(PyBackedBytes),
    /// A record of numbers, in a tuple.
    Numbers((PyBackedStr,)),
}

/// The keywords that say how a puzzle is read.
#[pyclass(frozen, module = "ninefold._native")]
#[derive(Default)]
pub(crate) struct Setting {
    box_shape: Option<[usize; 2]>,
    variants: Vec<Variant>,
    as_read: bool,
    /// The other reading options, which few calls give.
    task: Option<Task>,
}

#[pymethods]
impl Setting {
    #[new]
    fn new(
        box_shape: Option<[usize; 2]>,
        variants: Vec<String>,
        as_read: bool,
        others: Vec<(String, String)>,
    ) -> PyResult<Self> {
        if let Some([rows, columns]) = box_shape {
            Rules::of_box(rows, columns).map_err(invalid)?;
        }
        Ok(Self {
            box_shape,
            variants: variants.iter().map(|name| named("variants", name)).collect::<PyResult<_>>()?,
            as_read,
            task: if others.is_empty() { None } else { Some(task(others)?) },
        })
    }
}

impl Setting {
    pub(crate) fn reader(&self, input: Input) -> Reader {
        let reader = self.variants.iter().copied().fold(Reader::new([input]).as_read(self.as_read), Reader::variant);
        let reader = self.task.iter().fold(reader, |reader, task| task.reader(reader));
        self.box_shape.into_iter().fold(reader, |reader, [rows, columns]| reader.box_shape(rows, columns))
    }

    /// The rules of a grid with this many cells.
    pub(crate) fn rules(&self, cells: usize) -> PyResult<Rules> {
        let size = self.box_shape.map_or(cells.isqrt(), |[rows, columns]| rows * columns);
        if size * size != cells {
            let usual = if self.box_shape.is_some() { size * size } else { 81 };
            return Err(invalid(format_args!("{cells} cells, where a puzzle has {usual}")));
        }
        self.rules_of_size(size).map_err(invalid)
    }

    fn rules_of_size(&self, size: usize) -> Result<Rules, Error> {
        let plain = self.box_shape.map_or_else(|| Rules::of_size(size), |[rows, columns]| Rules::of_box(rows, columns));
        self.variants.iter().copied().try_fold(plain?, Rules::variant)
    }

    /// A record does not say whether its A is 1 or 10, so the symbols must come with it.
    fn record(&self, json: &str, symbols: Symbols) -> PyResult<library::Puzzle> {
        self.reader(Input::text("", json)).symbols(symbols).only_puzzle().map_err(invalid)
    }

    pub(crate) fn puzzle(&self, source: &Source) -> PyResult<library::Puzzle> {
        let is_plain = self.box_shape.is_none() && self.variants.is_empty();
        let read = |text: &[u8]| self.reader(Input::text("", text)).only_puzzle().map_err(invalid);
        let puzzle = match source {
            Source::Text(text) if self.task.is_some() => read(text.as_bytes()),
            Source::Text(text) if is_plain => text.parse().map_err(invalid),
            // Setting up a reader takes far longer than solving a classic line.
            Source::Text(text) if text.len() == 81 && self.variants.is_empty() && self.box_shape == Some([3, 3]) => {
                text.parse::<Grid>().map(Into::into).or_else(|_| read(text.as_bytes()))
            }
            Source::Text(text) => read(text.as_bytes()),
            Source::Puzzle(puzzle) if is_plain => Ok(puzzle.get().0.clone()),
            Source::Puzzle(puzzle) => self.record(&puzzle.get().to_json(), puzzle.get().0.symbols()),
            Source::Bytes(bytes) => read(bytes),
            // A list has no symbols of its own, and gets the usual ones.
            Source::Numbers((record,)) => {
                let puzzle = read(record.as_bytes())?;
                match puzzle.symbols() {
                    Symbols::Digits => Ok(puzzle),
                    _ => library::Puzzle::new(puzzle.rules().clone(), &puzzle.givens()).map_err(invalid),
                }
            }
        };
        if self.as_read { puzzle.map(|puzzle| puzzle.as_read()) } else { puzzle }
    }
}

/// The library's puzzle, which `ninefold.Puzzle` wraps.
#[pyclass(frozen, eq, hash, module = "ninefold._native")]
#[derive(PartialEq, Hash)]
pub(crate) struct Puzzle(pub(crate) library::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(py: Python<'_>, source: Source, setting: &Setting) -> PyResult<Self> {
        let read = || setting.puzzle(&source).map(Self);
        // Bytes may be a picture, which takes long enough to let other threads run.
        if matches!(source, Source::Bytes(_)) { py.detach(read) } else { read() }
    }

    #[staticmethod]
    fn from_json(json: &str, symbols: &str) -> PyResult<Self> {
        Setting::default().record(json, named("symbols", symbols)?).map(Self)
    }

    fn symbols(&self) -> &'static str {
        self.0.symbols().name()
    }

    /// Whether it is a plain 9x9 grid, which its line describes completely.
    fn is_classic_grid(&self) -> bool {
        let has_entries = self.0.entries().is_some_and(|entries| entries.iter().any(|&entry| entry != 0));
        self.0.to_grid().is_some() && !has_entries && self.0.symbols() == Symbols::Digits
    }

    fn size(&self) -> usize {
        self.0.rules().size()
    }

    /// Arranges cells, as `givens` returns them, into rows. A gap in the board is -1, and so is a blank where 0 is a
    /// digit.
    fn rows(&self, ranks: &[u8]) -> Vec<Vec<i32>> {
        let (places, lowest) = (self.0.rules().places(), *self.0.rules().digit_range().start() as i32);
        let [height, width] = [0, 1].map(|axis| places.iter().map(|place| place[axis] + 1).max().unwrap_or(0));
        let mut rows = vec![vec![-1; width]; height];
        for ([row, column], &rank) in places.into_iter().zip(ranks) {
            rows[row][column] = if rank == 0 && lowest > 0 { 0 } else { i32::from(rank) + lowest - 1 };
        }
        rows
    }

    fn givens(&self) -> Vec<u8> {
        self.0.givens()
    }

    fn entries(&self) -> Option<&[u8]> {
        self.0.entries()
    }

    fn doubtful(&self) -> Vec<usize> {
        self.0.doubtful().to_vec()
    }

    fn to_line(&self) -> String {
        self.0.to_string()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn to_svg(&self, solution: Option<&[u8]>) -> PyResult<String> {
        // Only a solver makes a `Solution`, and a full grid takes it no time.
        let as_solution = |digits| {
            let full = library::Puzzle::new(self.0.as_read().rules().clone(), digits).map_err(invalid)?;
            library::Solver::new().solve(&full).map_err(failed)
        };
        Ok(self.0.to_svg(solution.map(as_solution).transpose()?.as_ref()))
    }
}
