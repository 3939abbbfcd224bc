//! Random regions and cages, laid over a grid that is already full so that they are sure to have a solution.

use crate::grid::{Outline, Rule};
use crate::make::Random;
use crate::rules::CAGE;

/// Cages start at these sizes, and come out smaller where they are hemmed in.
const CAGE_SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 4];

/// Swaps cells between regions. The two hold the same digit, so the grid stays a solution.
pub(super) fn stir_regions(regions: &mut [u8], solution: &[u8], outline: Outline, random: &mut Random) {
    for _ in 0..8 * regions.len() {
        let cell = random.below(regions.len());
        let beside: Vec<usize> = outline.around(cell).filter(|&other| regions[other] != regions[cell]).collect();
        let Some(&beside) = beside.get(random.below(beside.len())) else { continue };
        let is_twin = |&other: &usize| regions[other] == regions[beside] && solution[other] == solution[cell];
        let Some(twin) = (0..regions.len()).find(is_twin) else { continue };
        regions.swap(cell, twin);
        if !is_connected(regions, cell, outline) || !is_connected(regions, twin, outline) {
            regions.swap(cell, twin);
        }
    }
}

fn is_connected(regions: &[u8], start: usize, outline: Outline) -> bool {
    let (mut reached, mut at) = (vec![start], 0);
    while let Some(&cell) = reached.get(at) {
        for next in outline.around(cell).filter(|&next| regions[next] == regions[start]) {
            reached.extend((!reached.contains(&next)).then_some(next));
        }
        at += 1;
    }
    reached.len() == outline.sides()[0]
}

/// Connected cages that cover the grid, in the order of their first cells.
pub(super) fn cages(solution: &[u8], outline: Outline, random: &mut Random) -> Vec<Rule> {
    let mut order: Vec<usize> = (0..solution.len()).collect();
    random.shuffle(&mut order);
    let mut cage_of: Vec<Option<usize>> = vec![None; solution.len()];
    let mut cages: Vec<Vec<usize>> = Vec::new();
    let fits = |cage: &[usize], cell: usize| cage.iter().all(|&other| solution[other] != solution[cell]);
    for start in order {
        if cage_of[start].is_some() {
            continue;
        }
        let mut cage = vec![start];
        for _ in 1..CAGE_SIZES[random.below(CAGE_SIZES.len())] {
            let around = cage.iter().flat_map(|&cell| outline.around(cell));
            let free: Vec<usize> = around.filter(|&cell| cage_of[cell].is_none() && fits(&cage, cell)).collect();
            cage.extend(free.get(random.below(free.len())));
        }
        // A cage of one cell is only a given in disguise.
        let hosts = outline.around(start).filter_map(|cell| cage_of[cell]).filter(|&host| fits(&cages[host], start));
        let host = hosts.min_by_key(|&host| cages[host].len()).filter(|_| cage.len() == 1).unwrap_or(cages.len());
        cages.resize(cages.len().max(host + 1), Vec::new());
        cage.iter().for_each(|&cell| cage_of[cell] = Some(host));
        cages[host].append(&mut cage);
    }
    cages.iter_mut().for_each(|cells| cells.sort_unstable());
    cages.sort_unstable();
    let sum = |cells: &[usize]| cells.iter().map(|&cell| usize::from(solution[cell])).sum();
    cages.iter().map(|cells| Rule::new(&CAGE, &cells[..], [sum(cells)])).collect()
}
