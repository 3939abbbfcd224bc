use super::canonical;
use crate::grid::{Digits, Grid};
use std::collections::BTreeSet;

/// A set of grids in which equivalent ones count as the same. It takes about 65 bytes for each.
///
/// ```
/// use ninefold_core::{Classes, Grid};
///
/// let grid: Grid = "45.....6......17..8...............92....7.1..5...36..........58..1..7............".parse()?;
/// let canonical = "................12..1..3..4.....1.3..5....6...7..4.8......7.......59...7..3......";
/// assert_eq!(grid.canon().to_string(), canonical);
///
/// let mut seen = Classes::new();
/// assert!(seen.insert(&grid));
/// assert!(!seen.insert(&grid.shuffle(7)));
/// # Ok::<(), ninefold_core::Problem>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Classes(pub(crate) BTreeSet<[u64; 5]>);

impl Classes {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns whether no equivalent of the grid was there before.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        self.0.insert(Self::key(grid.digits()))
    }

    /// Whether any equivalent of the grid is there.
    pub fn contains(&self, grid: &Grid) -> bool {
        self.0.contains(&Self::key(grid.digits()))
    }

    /// The canonical form, as five decimal numbers.
    pub(crate) fn key(digits: &Digits) -> [u64; 5] {
        let (digits, mut key) = (canonical(digits).digits(digits), [0; 5]);
        for (word, part) in key.iter_mut().zip(digits.chunks(17)) {
            *word = part.iter().fold(0, |word, &digit| 10 * word + u64::from(digit));
        }
        key
    }
}
