//! The names of houses, and of other sets of cells that must differ.

use std::fmt;

/// The name of a set of cells that must hold different digits: a row, a column, a box, or a variant's diagonal, window
/// or region.
///
/// It prints as `row 1`, `column 5` or `box 9`. Boxes and regions are numbered in reading order. If several grids
/// overlap, it also names its grid, as in `row 3 of the centre grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(crate) kind: HouseKind,
    pub(crate) grid: GridName,
    number: u16,
}

/// Which of several overlapping grids a house belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GridName {
    Only,
    /// An index into [`BEARINGS`].
    Bearing(u8),
    /// From 1, in reading order.
    Number(u8),
}

/// The names of grids by where they lie in the whole picture.
pub(crate) const BEARINGS: [&str; 9] =
    ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    Group,
    Cage,
    Extra,
    Line,
    KnightsMove,
    KingsMove,
}

impl House {
    /// `number` counts from 0.
    pub(crate) fn new(kind: HouseKind, number: usize) -> Self {
        Self { kind, grid: GridName::Only, number: number as u16 }
    }

    pub(super) fn in_grid(self, grid: GridName) -> Self {
        Self { grid, ..self }
    }

    /// The house with this index among the 27 of a classic grid: the rows, then the columns, then the boxes.
    pub(crate) fn at(index: usize) -> Self {
        Self::new([HouseKind::Row, HouseKind::Column, HouseKind::Box][index / 9], index % 9)
    }

    /// Its number as it is printed, from 1.
    pub(crate) fn number(self) -> usize {
        usize::from(self.number) + 1
    }

    /// The reverse of [`House::at`].
    pub(crate) fn index(self) -> usize {
        9 * self.kind as usize + usize::from(self.number)
    }
}

impl HouseKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "group",
            Self::Cage => "cage",
            Self::Extra => "extra region",
            Self::Line => "line",
            Self::KnightsMove => "cells a knight's move apart",
            Self::KingsMove => "cells that touch",
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        if self.kind < HouseKind::KnightsMove {
            write!(f, " {}", self.number())?;
        }
        match self.grid {
            GridName::Only => Ok(()),
            GridName::Bearing(bearing) => write!(f, " of the {} grid", BEARINGS[usize::from(bearing)]),
            GridName::Number(number) => write!(f, " of grid {number}"),
        }
    }
}
