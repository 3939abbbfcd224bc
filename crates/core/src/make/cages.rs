//! The cages of a killer, laid over a grid that is already full so that they are sure to have a solution.
//!
//! Cages grow by taking down walls, always together with their images, so any symmetry holds by itself.

use super::Random;
use super::symmetry::Image;
use crate::general::sets_with_sum;
use crate::grid::Outline;
use crate::logic::Level;

/// A cage grows to one of these sizes, unless it is hemmed in. Easy has the first six, and medium and hard each go one
/// further on.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 4];
/// It grows further to take in a cell that is left over, or to close around an axis of the symmetry.
const LARGEST: usize = 5;
/// By level, the number of changes from which the one with the most telling sums is taken.
const CHOICES: [usize; 5] = [4, 3, 1, 1, 1];
/// A cage of one cell is only a given in disguise, so it counts as looser than any other.
const LOOSENESS_OF_ONE_CELL: u32 = 1000;

/// For each cell, the first cell of its cage.
#[derive(Clone, PartialEq)]
pub(super) struct Cages(Vec<usize>);

/// What the cages must fit.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub(super) outline: Outline,
    pub(super) images: &'a [Image],
    pub(super) solution: &'a [u8],
    pub(super) digit_count: usize,
    pub(super) level: Level,
}

impl Cages {
    pub(super) fn new(ground: Ground<'_>, random: &mut Random) -> Self {
        let cells: Vec<usize> = (0..ground.solution.len()).collect();
        // The centre needs all four of its neighbours under a quarter turn, so it chooses first.
        let centre = cells.iter().copied().find(|&cell| ground.images.iter().all(|image| image[cell] == cell));
        let mut cages = Self(cells.clone());
        if let Some(centre) = centre.filter(|_| ground.images.len() > 2) {
            cages.extend(centre, 1, LARGEST, ground, random);
        }
        cages = cages.grown(cells, ground, random);
        // An easy killer needs many sums that tell at once, and those are far quicker to seek than to try out.
        if ground.level == Level::Easy {
            let mut looseness = cages.looseness(ground);
            for _ in 0..ground.solution.len() {
                let next = cages.changed_at(random.below(ground.solution.len()), ground, random);
                let next_looseness = next.looseness(ground);
                if next_looseness <= looseness {
                    (cages, looseness) = (next, next_looseness);
                }
            }
        }
        for _ in 0..ground.solution.len() {
            let lone = cages.lone_cells();
            if lone.is_empty() {
                break;
            }
            cages = cages.changed(&lone, ground, random).unwrap_or(cages);
        }
        cages
    }

    /// Laid anew around one of some cells, or around any if there are none. `None` if that has come to nothing.
    pub(super) fn changed(&self, cells: &[usize], ground: Ground<'_>, random: &mut Random) -> Option<Self> {
        let cell = if cells.is_empty() { random.below(self.0.len()) } else { cells[random.below(cells.len())] };
        let changes = (0..CHOICES[ground.level as usize]).map(|_| self.changed_at(cell, ground, random));
        let next = changes.filter(|next| next != self).min_by_key(|next| next.looseness(ground))?;
        (next.lone_cells().len() <= self.lone_cells().len()).then_some(next)
    }

    /// In the order of their first cells.
    pub(super) fn cells(&self) -> Vec<Vec<usize>> {
        let mut cages = vec![Vec::new(); self.0.len()];
        for (cell, &first) in self.0.iter().enumerate() {
            cages[first].push(cell);
        }
        cages.retain(|cells| !cells.is_empty());
        cages
    }

    /// Takes the cage at a cell apart, and its images. Returns their cells.
    pub(super) fn break_up(&mut self, cell: usize, images: &[Image]) -> Vec<usize> {
        let cells: Vec<usize> = images.iter().flat_map(|image| self.members(image[cell])).collect();
        cells.iter().for_each(|&cell| self.0[cell] = cell);
        cells
    }

    /// With the cages at and beside a cell laid anew.
    fn changed_at(&self, cell: usize, ground: Ground<'_>, random: &mut Random) -> Self {
        let mut next = self.clone();
        let near = ground.outline.around(cell).chain([cell]);
        let freed = near.flat_map(|near| next.break_up(near, ground.images)).collect();
        next.grown(freed, ground, random)
    }

    fn lone_cells(&self) -> Vec<usize> {
        self.cells().iter().filter(|cells| cells.len() == 1).map(|cells| cells[0]).collect()
    }

    /// How little the sums tell: the logarithm of the number of ways to fill each cage by itself, in quarter bits.
    fn looseness(&self, ground: Ground<'_>) -> u32 {
        let of_cage = |cells: &Vec<usize>| {
            let sum = cells.iter().map(|&cell| isize::from(ground.solution[cell])).sum();
            let sets = sets_with_sum(cells.len(), sum, ground.digit_count).map_or(256, |sets| sets.len());
            let ways = (sets * (1..=cells.len()).product::<usize>()) as u128;
            if cells.len() == 1 { LOOSENESS_OF_ONE_CELL } else { ways.pow(4).max(1).ilog2() }
        };
        self.cells().iter().map(of_cage).sum()
    }

    fn members(&self, cell: usize) -> impl Iterator<Item = usize> {
        (self.0[cell]..self.0.len()).filter(move |&other| self.0[other] == self.0[cell])
    }

    fn size_at(&self, cell: usize) -> usize {
        self.members(cell).count()
    }

    /// Gathers cells that have no cage.
    fn grown(mut self, mut cells: Vec<usize>, ground: Ground<'_>, random: &mut Random) -> Self {
        random.shuffle(&mut cells);
        for &cell in &cells {
            let size = if self.size_at(cell) == 1 {
                SIZES[ground.level.min(Level::Hard) as usize + random.below(6)]
            } else {
                0
            };
            while self.size_at(cell) < size && self.extend(cell, 1, size.max(3), ground, random) {}
        }
        for cell in cells {
            for largest in 3..=LARGEST {
                if self.size_at(cell) == 1 {
                    self.extend(cell, LARGEST, largest, ground, random);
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
        ground: Ground<'_>,
        random: &mut Random,
    ) -> bool {
        let mut beside: Vec<usize> = self.members(cell).flat_map(|member| ground.outline.around(member)).collect();
        beside.retain(|&other| self.0[other] != self.0[cell] && self.size_at(other) <= most_added);
        random.shuffle(&mut beside);
        let joined = beside.into_iter().find_map(|other| self.joined([cell, other], largest, ground));
        joined.map(|joined| *self = joined).is_some()
    }

    /// `None` if a cage would be too large, or hold a digit twice.
    fn joined(&self, [cell, other]: [usize; 2], largest: usize, ground: Ground<'_>) -> Option<Self> {
        let mut next = self.clone();
        for image in ground.images {
            let (one, two) = (next.0[image[cell]], next.0[image[other]]);
            next.0.iter_mut().filter(|first| **first == one.max(two)).for_each(|first| *first = one.min(two));
            let digits = next.members(image[cell]).fold(0_u32, |all, member| all | 1 << ground.solution[member]);
            let size = next.size_at(image[cell]);
            if size > largest || size != digits.count_ones() as usize {
                return None;
            }
        }
        Some(next)
    }
}
