//! The board that a puzzle is on: its cells, its digits and its houses.

use super::{Error, House, HouseKind, Outline};
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 4..=25;
/// The highest digit that has a symbol, which is P.
pub(crate) const HIGHEST_DIGIT: usize = 25;

/// A board without any rules beyond its houses.
///
/// A grid holds each digit as its *rank*: 1 for the lowest digit, and 0 for a blank. With the usual digits, which start
/// at 1, a digit and its rank are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Geometry {
    pub(crate) outline: Outline,
    pub(crate) lowest_digit: usize,
    pub(crate) digit_count: usize,
    /// The rows and columns of a box. If there are regions, this serves only to place windows and disjoint groups.
    pub(crate) box_shape: Option<[usize; 2]>,
    /// The region of each cell, numbered in order of appearance. They replace the boxes.
    pub(crate) regions: Option<Vec<u8>>,
}

pub(crate) fn check_size(size: usize) -> Result<(), Error> {
    if !SIZES.contains(&size) {
        return Err(Error(format!("a grid of {size}x{size} is outside the limits, which are 4x4 and 25x25")));
    }
    Ok(())
}

/// The rows and columns of the usual box of a square grid. A prime size has none.
pub(crate) fn usual_box(size: usize) -> Option<[usize; 2]> {
    box_that_tiles([size; 2], size)
}

/// The squarest box with this many cells that tiles a grid. It is wider than tall if there is a choice.
pub(crate) fn box_that_tiles([rows, columns]: [usize; 2], cells: usize) -> Option<[usize; 2]> {
    let shorter_sides = (2..=cells.isqrt()).rev().filter(|&side| cells.is_multiple_of(side));
    let mut shapes = shorter_sides.flat_map(|side| [[side, cells / side], [cells / side, side]]);
    shapes.find(|&[height, width]| rows.is_multiple_of(height) && columns.is_multiple_of(width))
}

impl Geometry {
    /// A single grid, with the digits from 1 to its longer side. It has boxes if any with that many cells tile it.
    pub(crate) fn of_grid(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows == columns {
            check_size(rows)?;
        } else if rows.min(columns) < 2 || !SIZES.contains(&rows.max(columns)) {
            return Err(Error(format!("a grid of {rows}x{columns} is outside the limits, which are 2x4 and 25x25")));
        }
        Ok(Self::usual(rows, columns))
    }

    pub(super) fn usual(rows: usize, columns: usize) -> Self {
        let outline = Outline::of_grid(rows, columns);
        let digit_count = rows.max(columns);
        let box_shape = box_that_tiles([rows, columns], digit_count);
        Self { outline, lowest_digit: 1, digit_count, box_shape, regions: None }
    }

    pub(crate) fn with_digits(self, digits: RangeInclusive<usize>) -> Result<Self, Error> {
        let (lowest, highest) = digits.into_inner();
        let digit_count = highest.saturating_add(1).saturating_sub(lowest);
        if highest > HIGHEST_DIGIT || digit_count > *SIZES.end() {
            return Err(Error(format!("a puzzle has at most 25 digits, and none above {HIGHEST_DIGIT}")));
        }
        match self.houses().into_iter().find(|(_, cells)| cells.len() > digit_count) {
            Some((house, cells)) => Err(Error(format!(
                "the digits from {lowest} to {highest} are too few for the {} cells of {house}",
                cells.len()
            ))),
            None => Ok(Self { lowest_digit: lowest, digit_count, ..self }),
        }
    }

    pub(crate) fn with_boxes(self, box_shape: Option<[usize; 2]>) -> Result<Self, Error> {
        let [rows, columns] = self.outline.sides();
        match box_shape {
            Some([height, width]) if height < 2 || width < 2 => {
                Err(Error(format!("a box of {height}x{width} needs at least two rows and two columns")))
            }
            Some([height, width]) if !rows.is_multiple_of(height) || !columns.is_multiple_of(width) => {
                Err(Error(format!("boxes of {height}x{width} do not tile a grid of {rows}x{columns}")))
            }
            Some([height, width]) if height * width > self.digit_count => {
                Err(Error(format!("a box of {height}x{width} has more cells than the {} digits", self.digit_count)))
            }
            _ => Ok(Self { box_shape, ..self }),
        }
    }

    /// Replaces the boxes with regions. Cells with the same label form one region. Either every region has a cell for
    /// each digit, or every region has as many cells as the grid's longer side.
    pub(crate) fn with_regions<T: PartialEq + std::fmt::Display>(self, labels: &[T]) -> Result<Self, Error> {
        let count = self.outline.cell_count();
        if labels.len() != count {
            return Err(Error(format!("the regions label {} cells, where the puzzle has {count}", labels.len())));
        }
        let longer_side = self.longer_side();
        let mut names = Vec::<&T>::new();
        let mut regions = Vec::new();
        for label in labels {
            if !names.contains(&label) {
                let cells = labels.iter().filter(|&other| other == label).count();
                let first_size = labels.iter().filter(|&other| *other == labels[0]).count();
                let needed = if first_size == self.digit_count { first_size } else { longer_side };
                if cells != needed {
                    let label = label.to_string();
                    return Err(Error(format!("the region {label:?} has {cells} cells, where it needs {needed}")));
                }
                names.push(label);
            }
            regions.extend(names.iter().position(|&name| name == label).map(|region| region as u8));
        }
        Ok(Self { regions: Some(regions), ..self })
    }

    /// Like [`Geometry::with_regions`], but regions that are really boxes of some shape become boxes.
    pub(crate) fn with_boxes_or_regions(self, labels: &[usize]) -> Result<Self, Error> {
        let jigsaw = self.clone().with_regions(labels)?;
        let cells = self.longer_side();
        let boxed = (2..cells).filter_map(|height| self.clone().with_boxes(Some([height, cells / height])).ok());
        let mut alike = boxed.filter(|it| (0..labels.len()).all(|cell| it.region_of(cell) == jigsaw.region_of(cell)));
        Ok(alike.next().unwrap_or(jigsaw.clone()))
    }

    /// Repeats the grid, with the top left cell of each copy at one of these rows and columns.
    pub(crate) fn with_grids(self, corners: &[[usize; 2]]) -> Result<Self, Error> {
        if self.regions.is_some() {
            return Err(Error::new("regions label the cells of all the grids, so the grids must come first"));
        }
        Ok(Self { outline: self.outline.repeated(corners)?, ..self })
    }

    fn longer_side(&self) -> usize {
        self.outline.sides().into_iter().max().unwrap_or(0)
    }

    pub(crate) fn digits(&self) -> RangeInclusive<usize> {
        self.lowest_digit..=self.highest_digit()
    }

    pub(crate) fn highest_digit(&self) -> usize {
        self.lowest_digit + self.digit_count - 1
    }

    pub(crate) fn rank(&self, digit: usize) -> usize {
        digit + 1 - self.lowest_digit
    }

    pub(crate) fn has_usual_digits(&self) -> bool {
        self.digits() == (1..=self.longer_side())
    }

    pub(crate) fn usual_box(&self) -> Option<[usize; 2]> {
        box_that_tiles(self.outline.sides(), self.longer_side())
    }

    /// Whether it is one grid whose every row and column holds every digit.
    #[inline]
    pub(crate) fn is_latin_square(&self) -> bool {
        self.outline.is_one_grid() && self.outline.sides() == [self.digit_count; 2]
    }

    /// Whether it is a Latin square whose digits start at 1. Most formats can hold no other board.
    #[inline]
    pub(crate) fn is_usual_square(&self) -> bool {
        self.is_latin_square() && self.lowest_digit == 1
    }

    /// Whether it is the board of a classic puzzle.
    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.digit_count == 9 && self.box_shape == Some([3, 3]) && self.regions.is_none() && self.is_usual_square()
    }

    pub(crate) fn has_boxes_or_regions(&self) -> bool {
        self.box_shape.is_some() || self.regions.is_some()
    }

    /// The number of the cell's region, or of its box in the first grid that has the cell. On a board with neither,
    /// each row counts as a region.
    pub(crate) fn region_of(&self, cell: usize) -> usize {
        if let Some(regions) = &self.regions {
            return regions[cell].into();
        }
        let [rows, columns] = self.outline.sides();
        let [height, width] = self.box_shape.unwrap_or([1, columns]);
        if self.outline.is_one_grid() {
            return cell / columns / height * (columns / width) + cell % columns / width;
        }
        let number = |(grid, [row, column]): (usize, [usize; 2])| {
            (grid * rows / height + row / height) * (columns / width) + column / width
        };
        self.outline.grids_containing(cell).next().map_or(0, number)
    }

    /// For each cell, the numbers of the boxes or regions that it is in, or of the grids if the board has neither. A
    /// thick wall is drawn between two cells whose lists differ.
    pub(crate) fn areas(&self) -> Vec<Vec<usize>> {
        let walled =
            self.houses().into_iter().filter(|(house, _)| house.kind >= HouseKind::Box).map(|(_, cells)| cells);
        let walled = if self.has_boxes_or_regions() { walled.collect() } else { self.outline.grids() };
        let mut areas = vec![Vec::new(); self.outline.cell_count()];
        for (area, cells) in walled.iter().enumerate() {
            for &cell in cells {
                areas[cell].push(area);
            }
        }
        areas
    }

    /// Groups the cells of each grid by the number that `number_of` gives to their row and column in that grid.
    pub(super) fn partition(&self, number_of: &dyn Fn(usize, usize) -> Option<usize>) -> Vec<Vec<Vec<usize>>> {
        let columns = self.outline.sides()[1];
        let of_grid = |cells: Vec<usize>| {
            let mut sets: Vec<Vec<usize>> = Vec::new();
            for (row, cells) in cells.chunks(columns).enumerate() {
                for (column, &cell) in cells.iter().enumerate() {
                    let Some(number) = number_of(row, column) else { continue };
                    if number >= sets.len() {
                        sets.resize_with(number + 1, || Vec::with_capacity(self.digit_count));
                    }
                    sets[number].push(cell);
                }
            }
            sets
        };
        self.outline.grids().into_iter().map(of_grid).collect()
    }

    /// The rows of every grid, their columns, and then the boxes or regions. The cells of each hold different digits.
    pub(crate) fn houses(&self) -> Vec<(House, Vec<usize>)> {
        let mut kinds = vec![
            (HouseKind::Row, self.partition(&|row, _| Some(row))),
            (HouseKind::Column, self.partition(&|_, column| Some(column))),
        ];
        if let (Some([height, width]), None) = (self.box_shape, &self.regions) {
            let across = self.outline.sides()[1] / width;
            kinds.push((HouseKind::Box, self.partition(&|row, column| Some(row / height * across + column / width))));
        }
        let mut houses: Vec<(House, Vec<usize>)> = Vec::new();
        for (kind, grids) in kinds {
            for (grid, sets) in grids.into_iter().enumerate() {
                let name = self.outline.grid_name(grid);
                for (number, cells) in sets.into_iter().enumerate() {
                    let is_shared_box = kind == HouseKind::Box && grid > 0 && houses.iter().any(|it| it.1 == cells);
                    if !is_shared_box {
                        houses.push((House::new(kind, number).in_grid(name), cells));
                    }
                }
            }
        }
        let first = houses.len();
        for (cell, &region) in self.regions.iter().flatten().enumerate() {
            if first + usize::from(region) == houses.len() {
                houses.push((House::new(HouseKind::Region, region.into()), Vec::new()));
            }
            houses[first + usize::from(region)].1.push(cell);
        }
        houses
    }
}
