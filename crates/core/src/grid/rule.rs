//! One rule of a puzzle, and all that makes a kind of rule. The kinds themselves are in `rules`.

use super::figure::Figure;
use super::house::HouseKind;
use super::primitive::Primitives;
use super::rules::Rules;
use super::sketch::Sketch;
use super::variant::Variant;
use std::fmt;
use std::hash::{Hash, Hasher};

/// A thermometer, a cage, a dot; or a rule for the whole grid, which has no cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    pub(crate) kind: &'static Kind,
    pub(crate) cells: Vec<usize>,
    pub(crate) values: Vec<usize>,
}

/// Cells that differ, and what they are called.
pub(crate) type DistinctSet = (HouseKind, Vec<usize>);

pub(crate) struct Kind {
    /// Its `type` in JSON.
    pub(crate) name: &'static str,
    /// What it demands, as a player is told. `{}` stands for its value.
    pub(crate) words: &'static str,
    pub(crate) shape: Shape,
    pub(crate) values: Values,
    pub(crate) fpuzzles: FPuzzles,
    pub(crate) iss: Iss,
    /// Why it makes no sense, beyond what its shape says, as the end of a sentence.
    pub(crate) objection: fn(&Rule, &Rules) -> Option<String>,
    /// The sets of cells that it makes differ. Those as large as a row are houses.
    pub(crate) sets: fn(&Rule, &Rules) -> Vec<DistinctSet>,
    /// All else that it demands, for the search.
    pub(crate) lower: fn(&Rule, &Rules, &mut Primitives),
    /// Whether a full grid obeys it. This is plain code, which shares nothing with the primitives.
    pub(crate) holds: fn(&Rule, &Rules, &[u8]) -> bool,
    pub(crate) figures: fn(&Rule, &Rules) -> Vec<Figure>,
    pub(crate) invention: Option<Invention>,
}

/// How the generator makes up clues of a kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Invention {
    /// By which it is asked for.
    pub(crate) name: &'static str,
    pub(crate) has_lines: bool,
    /// For each row above nine, this many cells in a hundred stay givens, so that proofs stay short.
    pub(crate) percent_kept: usize,
    /// Rules that the sketch's solution obeys.
    pub(crate) clues: fn(&mut Sketch<'_>) -> Vec<Rule>,
}

/// The cells that a kind of rule takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    WholeGrid,
    /// At least so many, each once.
    Set(usize),
    /// At least so many, in order. A loop has its first cell again. Where a line's ends matter, that cell is both.
    Line(usize),
    Exactly(usize),
    /// A whole row or column, from the side of its clue.
    Outside,
}

/// The numbers that it takes.
#[derive(Clone, Copy)]
pub(crate) enum Values {
    None,
    Required,
    /// With the usual one for a size.
    Optional(fn(usize) -> usize),
    Digits,
    /// Digits, two by two.
    Pairs,
}

/// How f-puzzles writes it, with its key there.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FPuzzles {
    None,
    Flag(&'static str),
    /// An item of `negative`.
    Negative(&'static str),
    Cell(&'static str),
    Cells(&'static str),
    /// Cells with this letter for a value.
    Letter(&'static str, &'static str),
    Lines(&'static str),
    Outside(&'static str),
    Diagonal(&'static str),
    Arrow(&'static str),
    Clone(&'static str),
}

/// How Interactive Sudoku Solver writes it, with its name there.
#[derive(Clone, Copy)]
pub(crate) enum Iss {
    None,
    /// The whole item.
    Flag(&'static str),
    /// Any value, and then the cells.
    Cells(&'static str),
    /// A rule for each two of the cells that are side by side.
    Neighbours(&'static str),
    /// A row or a column, and the clues at its ends.
    Outside(&'static str),
    /// A sum, and the cell where a diagonal starts.
    Diagonal(&'static str),
    /// The top left of four cells, and digits.
    Corner(&'static str),
}

impl FPuzzles {
    pub(crate) fn key(self) -> Option<&'static str> {
        match self {
            Self::None | Self::Negative(_) => None,
            Self::Flag(key) | Self::Cell(key) | Self::Cells(key) | Self::Letter(key, _) | Self::Lines(key) => Some(key),
            Self::Outside(key) | Self::Diagonal(key) | Self::Arrow(key) | Self::Clone(key) => Some(key),
        }
    }
}

impl Kind {
    /// What a kind is, unless it says otherwise.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        words: "",
        shape: Shape::WholeGrid,
        values: Values::None,
        fpuzzles: FPuzzles::None,
        iss: Iss::None,
        objection: |_, _| None,
        sets: |_, _| Vec::new(),
        lower: |_, _, _| {},
        holds: |rule, rules, grid| (rule.kind.sets)(rule, rules).iter().all(|(_, cells)| are_different(cells, grid)),
        figures: |_, _| Vec::new(),
        invention: None,
    };
}

pub(crate) fn are_different(cells: &[usize], grid: &[u8]) -> bool {
    cells.iter().all(|&a| cells.iter().all(|&b| a == b || grid[a] != grid[b]))
}

impl Rule {
    pub(crate) fn new(kind: &'static Kind, cells: impl Into<Vec<usize>>, values: impl Into<Vec<usize>>) -> Self {
        Self { kind, cells: cells.into(), values: values.into() }
    }

    /// One for each line.
    pub(crate) fn of_lines(kind: &'static Kind, lines: Vec<Vec<usize>>) -> Vec<Self> {
        lines.into_iter().map(|line| Self::new(kind, line, [])).collect()
    }

    pub(crate) fn variant(&self) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|variant| self.cells.is_empty() && variant.name() == self.kind.name)
    }

    pub(crate) fn value(&self) -> usize {
        self.values.first().copied().unwrap_or(0)
    }

    /// What a grid has in its cells.
    pub(crate) fn digits(&self, grid: &[u8]) -> Vec<usize> {
        self.cells.iter().map(|&cell| usize::from(grid[cell])).collect()
    }

    /// If it ends with its first cell, its cells without that repeat.
    pub(crate) fn ring(&self) -> Option<&[usize]> {
        let (last, ring) = self.cells.split_last()?;
        (ring.first() == Some(last)).then_some(ring)
    }

    /// The cells of a line. A loop goes on past its start, so that any `width` cells in a row are so in this list.
    pub(crate) fn unrolled(&self, width: usize) -> Vec<usize> {
        match self.ring() {
            Some(ring) if ring.len() > width => [ring, &ring[..width - 1]].concat(),
            // No cell of a short loop is its own neighbour.
            ring => ring.unwrap_or(&self.cells).to_vec(),
        }
    }

    /// Its cells in order of number, each once.
    pub(crate) fn cell_set(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
