//! A board, and the rules that hold on it.

use super::{
    Drawing, Error, Geometry, House, HouseKind, Layout, Outline, Primitives, Rule, RuleKind, Source, check_size,
};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// All of a puzzle but its givens: the board, with its digits and its boxes or regions, and any further rules.
///
/// Cells count from 0 in reading order. Among overlapping grids, only the cells that exist count.
///
/// ```
/// use ninefold_core::{Puzzle, Rules, Solver, Variant};
///
/// let count = |rules| -> Result<_, Box<dyn std::error::Error>> {
///     Ok(Solver::new().count(&Puzzle::new(rules, &[0; 16])?, 0)?)
/// };
/// assert_eq!(count(Rules::of_size(4)?)?.solutions, 288);
/// assert_eq!(count(Rules::of_size(4)?.variant(Variant::X)?.cage(3, &[0, 1])?)?.solutions, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) geometry: Geometry,
    pub(crate) list: Vec<Rule>,
    /// The work that it takes to lower the costly rules in the list, which is limited.
    pub(crate) cost: usize,
    pub(crate) source: Option<Arc<Source>>,
}

impl Default for Rules {
    /// The rules of the classic 9x9 grid.
    fn default() -> Self {
        Self::plain(9)
    }
}

impl Rules {
    pub(crate) fn on(geometry: Geometry) -> Self {
        Self { geometry, list: Vec::new(), cost: 0, source: None }
    }

    /// A square grid, with the usual boxes if it has any. The size must have been checked.
    pub(crate) fn plain(size: usize) -> Self {
        Self::on(Geometry::usual(size, size))
    }

    /// A square grid of this many rows, from 4 to 25. Its boxes are as square as possible, and no taller than wide. A
    /// prime size has no boxes and is an error; use [`Rules::of_regions`] or [`Rules::of_shape`] for it.
    pub fn of_size(size: usize) -> Result<Self, Error> {
        let rules = Self::of_shape(size, size)?;
        match rules.geometry.box_shape {
            Some(_) => Ok(rules),
            None => Err(Error(format!("a grid of {size}x{size} has no rectangular boxes, and needs regions"))),
        }
    }

    /// A grid of any shape, with the digits from 1 to its longer side. If boxes with a cell for each digit can tile it,
    /// it has the squarest such boxes. Otherwise it has none.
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

    /// Overlapping 9x9 grids in a well-known layout, such as a samurai.
    pub fn of_layout(layout: Layout) -> Self {
        Geometry::usual(9, 9).with_grids(&layout.grids()).map_or_else(|_| Self::default(), Self::on)
    }

    /// The number of digits. In a usual grid, this is also the number of rows and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.geometry.digit_count
    }

    /// The puzzle's digits, from the lowest to the highest.
    ///
    /// Lists of cells, such as [`Puzzle::givens`](crate::Puzzle::givens), always use 0 for a blank and 1 for the lowest
    /// digit. So with the digits 0 to 8, they hold each digit plus 1.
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

    /// Whether a plain line of cells can hold the puzzle, because its length implies all the rules.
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

    /// The kinds of its rules, each once, in order of first appearance.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &'static RuleKind> {
        let mut kinds = Vec::new();
        for rule in &self.list {
            if !kinds.contains(&rule.kind) {
                kinds.push(rule.kind);
            }
        }
        kinds.into_iter()
    }

    /// Every pair of cells that share a wall, with the digits that a grid has in them.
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

    /// Groups the cells of each grid by the number that `number_of` gives to their row and column in that grid.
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

    /// The peers of each cell, in rising order. A cell's peers are the cells that cannot hold the same digit.
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let mut peers = vec![Vec::new(); self.cell_count()];
        for (_, cells) in self.distinct_sets() {
            for &cell in &cells {
                peers[cell].extend(cells.iter().filter(|&&other| other != cell));
            }
        }
        for of_cell in &mut peers {
            of_cell.sort_unstable();
            of_cell.dedup();
        }
        peers
    }

    /// Attaches what the setter said. A source that says nothing is left out.
    pub(crate) fn with_source(mut self, source: Source) -> Result<Self, Error> {
        let source = source.tidied(self.cell_count())?;
        self.source = if source == Source::default() { None } else { Some(source.into()) };
        Ok(self)
    }

    /// Drops what the setter said. Rules that were inferred from it then count as stated.
    pub(crate) fn without_source(mut self) -> Self {
        for rule in &mut self.list {
            rule.is_inferred = false;
        }
        Self { source: None, ..self }
    }

    pub(crate) fn without_inferred(&self) -> Self {
        let list = self.list.iter().filter(|rule| !rule.is_inferred).cloned().collect();
        Self { list, geometry: self.geometry.clone(), source: self.source.clone(), ..*self }
    }

    /// What the setter said, if that may state a rule that was not understood.
    #[inline]
    pub(crate) fn doubt(&self) -> Option<&Source> {
        self.source.as_deref().filter(|source| source.needs_test)
    }

    /// The setter's drawings that no stated rule explains.
    pub(crate) fn drawings(&self) -> &[Drawing] {
        self.source.as_ref().map_or(&[], |source| &source.drawings)
    }

    /// The name of each kind of rule that was inferred.
    pub(crate) fn inferred_names(&self) -> Vec<&'static str> {
        let is_inferred = |kind: &&'static RuleKind| self.of_kind(kind).any(|rule| rule.is_inferred);
        self.kinds().filter(is_inferred).map(|kind| kind.name).collect()
    }
}

impl Primitives {
    /// Lowers every rule. The result has all that the rules demand, apart from [`Rules::distinct_sets`].
    pub(crate) fn of_rules(rules: &Rules) -> Self {
        let mut out = Self::new(&rules.geometry, usize::MAX);
        out.mark_rule_boundary();
        for rule in &rules.list {
            (rule.kind.lower)(rule, rules, &mut out);
            out.mark_rule_boundary();
        }
        out
    }
}
