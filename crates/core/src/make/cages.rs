//! Lays out the cages of a killer. The grid is filled first, so the cages are sure to have a solution.
//!
//! Every cell starts as a cage of its own, and neighbouring cages are merged at random while no digit repeats. Each
//! merge is also made at its images under the symmetry, so the layout is always symmetric.

use super::Random;
use super::symmetry::Image;
use crate::general::sets_with_sum;
use crate::grid::Outline;
use crate::logic::Level;

/// A cage grows to a size drawn from six of these, unless it is hemmed in. Easy draws from the first six, medium from
/// the middle six, and harder levels from the last six.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 4];
/// A cage may grow to this size to take in a cell that is left over, or to close around an axis of the symmetry.
const LARGEST: usize = 5;
/// For each level, how many changes are tried at a time. The one whose sums leave the fewest ways is taken.
const CHOICES: [usize; 5] = [4, 3, 1, 1, 1];
/// A cage of one cell is only a given in disguise, so it counts as worse than any other cage.
const ENTROPY_OF_ONE_CELL: u32 = 1000;

/// For each cell, the first cell of its cage.
#[derive(Clone, PartialEq)]
pub(super) struct Cages(Vec<usize>);

/// What the cages must fit.
#[derive(Clone, Copy)]
pub(super) struct CageSpec<'a> {
    pub(super) outline: Outline,
    pub(super) images: &'a [Image],
    pub(super) solution: &'a [u8],
    pub(super) digit_count: usize,
    pub(super) level: Level,
}

impl Cages {
    pub(super) fn new(spec: CageSpec<'_>, random: &mut Random) -> Self {
        let cells: Vec<usize> = (0..spec.solution.len()).collect();
        // The centre needs all four of its neighbours under a quarter turn, so it chooses first.
        let centre = cells.iter().copied().find(|&cell| spec.images.iter().all(|image| image[cell] == cell));
        let mut cages = Self(cells.clone());
        if spec.images.len() > 2
            && let Some(centre) = centre
        {
            cages.extend(centre, 1, LARGEST, spec, random);
        }
        cages = cages.grown(cells, spec, random);
        // An easy killer needs many sums with few combinations. Counting those is far quicker than solving a draft.
        if spec.level == Level::Easy {
            let mut entropy = cages.entropy(spec);
            for _ in 0..spec.solution.len() {
                let next = cages.changed_at(random.below(spec.solution.len()), spec, random);
                let next_entropy = next.entropy(spec);
                if next_entropy <= entropy {
                    (cages, entropy) = (next, next_entropy);
                }
            }
        }
        for _ in 0..spec.solution.len() {
            let lone = cages.lone_cells();
            if lone.is_empty() {
                break;
            }
            cages = cages.changed(&lone, spec, random).unwrap_or(cages);
        }
        cages
    }

    /// Lays the cages anew around one of `cells`, or around any cell if the list is empty. Returns `None` if nothing
    /// changed, or if there would be more cages of one cell.
    pub(super) fn changed(&self, cells: &[usize], spec: CageSpec<'_>, random: &mut Random) -> Option<Self> {
        let cell = if cells.is_empty() { random.below(self.0.len()) } else { cells[random.below(cells.len())] };
        let changes = (0..CHOICES[spec.level as usize]).map(|_| self.changed_at(cell, spec, random));
        let next = changes.filter(|next| next != self).min_by_key(|next| next.entropy(spec))?;
        (next.lone_cells().len() <= self.lone_cells().len()).then_some(next)
    }

    /// The cells of each cage. Cages are in the order of their first cells.
    pub(super) fn cells(&self) -> Vec<Vec<usize>> {
        let mut cages = vec![Vec::new(); self.0.len()];
        for (cell, &first) in self.0.iter().enumerate() {
            cages[first].push(cell);
        }
        cages.retain(|cells| !cells.is_empty());
        cages
    }

    /// Splits the cage at `cell`, and its images, into single cells. Returns those cells.
    pub(super) fn break_up(&mut self, cell: usize, images: &[Image]) -> Vec<usize> {
        let cells: Vec<usize> = images.iter().flat_map(|image| self.members(image[cell])).collect();
        for &cell in cells.iter() {
            self.0[cell] = cell;
        }
        cells
    }

    /// A copy in which the cages at and beside `cell` are laid anew.
    fn changed_at(&self, cell: usize, spec: CageSpec<'_>, random: &mut Random) -> Self {
        let mut next = self.clone();
        let near = spec.outline.around(cell).chain([cell]);
        let freed = near.flat_map(|near| next.break_up(near, spec.images)).collect();
        next.grown(freed, spec, random)
    }

    fn lone_cells(&self) -> Vec<usize> {
        self.cells().iter().filter(|cells| cells.len() == 1).map(|cells| cells[0]).collect()
    }

    /// How much the sums leave open: the logarithm of the number of ways to fill each cage by itself, in quarter bits.
    fn entropy(&self, spec: CageSpec<'_>) -> u32 {
        let of_cage = |cells: &Vec<usize>| {
            let sum = cells.iter().map(|&cell| isize::from(spec.solution[cell])).sum();
            let sets = sets_with_sum(cells.len(), sum, spec.digit_count).map_or(256, |sets| sets.len());
            let ways = (sets * (1..=cells.len()).product::<usize>()) as u128;
            if cells.len() == 1 { ENTROPY_OF_ONE_CELL } else { ways.pow(4).max(1).ilog2() }
        };
        self.cells().iter().map(of_cage).sum()
    }

    fn members(&self, cell: usize) -> impl Iterator<Item = usize> {
        (self.0[cell]..self.0.len()).filter(move |&other| self.0[other] == self.0[cell])
    }

    fn size_at(&self, cell: usize) -> usize {
        self.members(cell).count()
    }

    /// Grows cages from those of `cells` that are still alone.
    fn grown(mut self, mut cells: Vec<usize>, spec: CageSpec<'_>, random: &mut Random) -> Self {
        random.shuffle(&mut cells);
        for &cell in &cells {
            let size =
                if self.size_at(cell) == 1 { SIZES[spec.level.min(Level::Hard) as usize + random.below(6)] } else { 0 };
            while self.size_at(cell) < size && self.extend(cell, 1, size.max(3), spec, random) {}
        }
        for cell in cells {
            for largest in 3..=LARGEST {
                if self.size_at(cell) == 1 {
                    self.extend(cell, LARGEST, largest, spec, random);
                }
            }
        }
        self
    }

    /// Joins the cage at a cell to one beside it that has at most `most_added` cells. Returns whether it could.
    fn extend(
        &mut self,
        cell: usize,
        most_added: usize,
        largest: usize,
        spec: CageSpec<'_>,
        random: &mut Random,
    ) -> bool {
        let mut beside: Vec<usize> = self.members(cell).flat_map(|member| spec.outline.around(member)).collect();
        beside.retain(|&other| self.0[other] != self.0[cell] && self.size_at(other) <= most_added);
        random.shuffle(&mut beside);
        let Some(joined) = beside.into_iter().find_map(|other| self.joined([cell, other], largest, spec)) else {
            return false;
        };
        *self = joined;
        true
    }

    /// Merges two cages, and their images. Returns `None` if a cage would be too large, or hold a digit twice.
    fn joined(&self, [cell, other]: [usize; 2], largest: usize, spec: CageSpec<'_>) -> Option<Self> {
        let mut next = self.clone();
        for image in spec.images {
            let (one, two) = (next.0[image[cell]], next.0[image[other]]);
            for first in &mut next.0 {
                if *first == one.max(two) {
                    *first = one.min(two);
                }
            }
            let digits = next.members(image[cell]).fold(0_u32, |all, member| all | 1 << spec.solution[member]);
            let size = next.size_at(image[cell]);
            if size > largest || size != digits.count_ones() as usize {
                return None;
            }
        }
        Some(next)
    }
}
