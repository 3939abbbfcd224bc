//! A board, and the rules that hold on it.

use super::{Error, Geometry, House, HouseKind, Layout, Outline, Rule, RuleKind, Source, check_size};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A puzzle's board, with its digits and its boxes or regions, and its further rules.
///
/// Cells count from 0 in reading order. Among overlapping grids, only the cells that exist count.
///
/// ```
/// use ninefold_core::{Puzzle, Rules, Solver, Variant};
///
/// let count = |rules| Solver::new().count(&Puzzle::new(rules, &[0; 16])?, 0).map_err(Box::<dyn std::error::Error>::from);
/// assert_eq!(count(Rules::of_size(4)?)?.solutions, 288);
/// assert_eq!(count(Rules::of_size(4)?.variant(Variant::X)?.cage(3, &[0, 1])?)?.solutions, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) geometry: Geometry,
    pub(crate) list: Vec<Rule>,
    /// The steps that it takes to compile those of the list whose cost has no bound of its own.
    pub(crate) cost: usize,
    pub(crate) source: Option<Arc<Source>>,
}

impl Default for Rules {
    /// Those of the classic 9x9 grid.
    fn default() -> Self {
        Self::plain(9)
    }
}

impl Rules {
    pub(crate) fn on(geometry: Geometry) -> Self {
        Self { geometry, list: Vec::new(), cost: 0, source: None }
    }

    /// A square of a size that has been checked, with the usual boxes if it has any.
    pub(crate) fn plain(size: usize) -> Self {
        Self::on(Geometry::usual(size, size))
    }

    /// A grid of this many rows, from 4 to 25, with the squarest boxes that are no taller than wide.
    pub fn of_size(size: usize) -> Result<Self, Error> {
        let rules = Self::of_shape(size, size)?;
        match rules.geometry.box_shape {
            Some(_) => Ok(rules),
            None => Err(Error(format!("a grid of {size}x{size} has no rectangular boxes, and needs regions"))),
        }
    }

    /// A grid with the digits from 1 to its longer side. It has the squarest boxes of so many cells, if any tile it.
    pub fn of_shape(rows: usize, columns: usize) -> Result<Self, Error> {
        Geometry::of_grid(rows, columns).map(Self::on)
    }

    /// A square grid whose boxes have this many rows and columns.
    pub fn of_box(rows: usize, columns: usize) -> Result<Self, Error> {
        let size = if rows < 2 || columns < 2 { 9 } else { rows.saturating_mul(columns) };
        Geometry::of_grid(size, size)?.with_boxes(Some([rows, columns])).map(Self::on)
    }

    /// A square jigsaw, from a label for each cell. Cells with the same label are one region.
    pub fn of_regions<T: PartialEq + std::fmt::Display>(labels: &[T]) -> Result<Self, Error> {
        let size = labels.len().isqrt();
        if size * size != labels.len() {
            return Err(Error(format!("the regions label {} cells, which make no square", labels.len())));
        }
        check_size(size)?;
        Geometry::usual(size, size).with_regions(labels).map(Self::on)
    }

    /// Classic grids that overlap.
    pub fn of_layout(layout: Layout) -> Self {
        Geometry::usual(9, 9).with_grids(&layout.grids()).map_or_else(|_| Self::default(), Self::on)
    }

    /// The number of digits. A usual grid has as many rows and columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.geometry.digit_count
    }

    /// From the lowest to the highest. Wherever a cell is given as a number, the lowest digit is 1, and a blank 0.
    pub fn digit_range(&self) -> RangeInclusive<usize> {
        self.geometry.digits()
    }

    /// The row and the column of each cell, from 0.
    pub fn places(&self) -> Vec<[usize; 2]> {
        self.outline().places().collect()
    }

    pub(crate) fn outline(&self) -> Outline {
        self.geometry.outline
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.geometry.outline.cell_count()
    }

    /// Whether the number of cells says all there is to say.
    pub(crate) fn fits_line(&self) -> bool {
        let geometry = &self.geometry;
        let has_usual_boxes = geometry.box_shape.is_some() && geometry.box_shape == geometry.usual_box();
        self.has_no_further_rule() && geometry.is_usual_square() && geometry.regions.is_none() && has_usual_boxes
    }

    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.has_no_further_rule() && self.geometry.is_classic()
    }

    #[inline]
    fn has_no_further_rule(&self) -> bool {
        self.list.is_empty() && self.source.is_none()
    }

    pub(crate) fn of_kind(&self, kind: &'static RuleKind) -> impl Iterator<Item = &Rule> {
        self.list.iter().filter(move |rule| rule.kind == kind)
    }

    /// Those of its rules, each once.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &'static RuleKind> {
        let mut kinds = Vec::new();
        self.list.iter().for_each(|rule| kinds.extend((!kinds.contains(&rule.kind)).then_some(rule.kind)));
        kinds.into_iter()
    }

    /// The pairs of cells that share a wall, with what a grid has in them.
    pub(crate) fn walls(&self, grid: &[u8]) -> impl Iterator<Item = ([usize; 2], [u8; 2])> {
        self.outline().neighbours().map(|cells| (cells, cells.map(|cell| grid[cell])))
    }

    /// The pairs of cells that share a wall, and have no rule of these kinds between them.
    pub(crate) fn neighbours_without(&self, kinds: [&'static RuleKind; 2]) -> impl Iterator<Item = [usize; 2]> {
        let marked: Vec<_> = kinds.into_iter().flat_map(|kind| self.of_kind(kind)).map(Rule::cell_set).collect();
        self.outline().neighbours().filter(move |pair| !marked.iter().any(|cells| cells == pair))
    }

    /// The sets of cells that hold every digit once: rows, columns, boxes or regions, then those of further rules.
    pub fn houses(&self) -> Vec<(House, Vec<usize>)> {
        let mut sets = self.distinct_sets();
        sets.retain(|set| self.is_house(set));
        sets
    }

    pub(crate) fn is_house(&self, (house, cells): &(House, Vec<usize>)) -> bool {
        cells.len() == self.size() && house.kind != HouseKind::Cage
    }

    /// The sets of cells to which `number_of` gives the same number, from their row and column in their grid.
    pub(crate) fn sets_in_each_grid(
        &self,
        kind: HouseKind,
        number_of: &dyn Fn(usize, usize) -> Option<usize>,
    ) -> Vec<(HouseKind, Vec<usize>)> {
        self.geometry.partition(number_of).into_iter().flatten().map(|cells| (kind, cells)).collect()
    }

    /// Every set of cells that must differ: the houses first, and pairs that are a chess move apart last.
    pub(crate) fn distinct_sets(&self) -> Vec<(House, Vec<usize>)> {
        let mut counts = [0; HouseKind::KingsMove as usize + 1];
        let numbered = |(kind, cells): (HouseKind, Vec<usize>)| {
            counts[kind as usize] += 1;
            (House::new(kind, counts[kind as usize] - 1), cells)
        };
        let mut sets = self.geometry.houses();
        sets.extend(self.list.iter().flat_map(|rule| (rule.kind.sets)(rule, self)).map(numbered));
        sets.sort_by_cached_key(|set| if self.is_house(set) { 0 } else { 1 + set.0.kind as usize });
        sets
    }

    /// For each cell, those that cannot hold the same digit, in order.
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let mut peers = vec![Vec::new(); self.cell_count()];
        for (_, cells) in self.distinct_sets() {
            cells.iter().for_each(|&cell| peers[cell].extend(cells.iter().filter(|&&other| other != cell)));
        }
        for of_cell in &mut peers {
            of_cell.sort_unstable();
            of_cell.dedup();
        }
        peers
    }
}
