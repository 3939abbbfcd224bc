//! Builds regions and cages from a label for each cell.

use crate::grid::{Error, HouseKind, Rules};

/// The rules of a jigsaw with this region map, or the plain rules if the regions are just the usual boxes.
pub(crate) fn rules_of_map<T: PartialEq + std::fmt::Display>(labels: &[T]) -> Result<Rules, Error> {
    let jigsaw = Rules::of_regions(labels)?;
    let is_same = |boxes: &Rules| {
        let mut houses = boxes.houses().into_iter().filter(|(house, _)| house.kind == HouseKind::Box);
        houses.all(|(_, cells)| cells.iter().all(|&cell| labels[cell] == labels[cells[0]]))
    };
    Ok(Rules::of_size(jigsaw.size()).ok().filter(is_same).unwrap_or(jigsaw))
}

/// Finds the connected areas of a square, and labels each cell with the first cell of its area. `are_joined` is asked
/// about each cell and its neighbour to the right or below.
pub(super) fn connected(size: usize, are_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut areas: Vec<usize> = (0..size * size).collect();
    for cell in 0..size * size {
        for (next, exists) in [(cell + 1, (cell + 1) % size != 0), (cell + size, cell + size < size * size)] {
            if exists && are_joined(cell, next) {
                let (kept, merged) = (areas[cell].min(areas[next]), areas[cell].max(areas[next]));
                for area in areas.iter_mut().filter(|area| **area == merged) {
                    *area = kept;
                }
            }
        }
    }
    areas
}

/// Each sum that is not 0 makes a cage of the area that its cell is in.
pub(super) fn with_cages(mut rules: Rules, areas: &[usize], sums: &[usize]) -> Result<Rules, Error> {
    for (cell, &sum) in sums.iter().enumerate().filter(|(_, sum)| **sum > 0) {
        let cells: Vec<usize> = (0..areas.len()).filter(|&other| areas[other] == areas[cell]).collect();
        if cells.iter().any(|&other| sums[other] != 0 && sums[other] != sum) {
            return Err(Error(format!("the cage at {} has two sums", rules.outline().cell_name(cell))));
        }
        // Some forms repeat the sum in every cell.
        if cells.iter().all(|&other| other >= cell || sums[other] == 0) {
            rules = rules.cage(sum, &cells)?;
        }
    }
    Ok(rules)
}
