//! Implied sums: the "innies and outies" of Killer Sudoku.
//!
//! An area made of whole houses has a known total. Subtract the stated sums that lie mostly inside it. The result is
//! the sum of the area's uncovered cells (the innies), less the cells of those sums that stick out (the outies). Such a
//! sum adds no new rule, but a short one removes candidates long before the stated sums would.

use super::layout::CellLayout;
use crate::grid::{HouseKind, Sum};

/// An implied sum over more cells seldom removes a candidate early enough to help.
const MOST_CELLS: usize = 7;

/// An implied sum, with the indices of the houses that form its area and of the stated sums that were subtracted.
pub(crate) struct AreaSum {
    pub(crate) sum: Sum,
    pub(crate) houses: Vec<usize>,
    pub(crate) taken: Vec<usize>,
}

/// The implied sums, shortest first. Where several areas give the same sum, the one with the fewest houses is kept.
pub(super) fn area_sums(layout: &CellLayout, stated: &[Sum]) -> Vec<AreaSum> {
    let (size, count) = (layout.size, layout.peers.len());
    // Only plain sums that share no cell can be taken away together.
    let (mut cages, mut cage_of) = (Vec::new(), vec![None; count]);
    for (at, sum) in stated.iter().enumerate() {
        if sum.terms.iter().all(|&(cell, weight)| weight == 1 && cage_of[cell].is_none()) {
            for &(cell, _) in &sum.terms {
                cage_of[cell] = Some(cages.len());
            }
            cages.push((at, sum));
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let (mut sums, mut inside, mut weights) = (Vec::new(), vec![0; cages.len()], vec![0; count]);
    for area in areas(layout) {
        let cells = || area.iter().flat_map(|&house| &layout.houses[house]);
        inside.fill(0);
        for cage in cells().filter_map(|&cell| cage_of[cell]) {
            inside[cage] += 1;
        }
        let touched: Vec<_> = cages.iter().zip(&inside).filter(|&(_, &inside)| inside > 0).collect();
        // Subtract the cages that lie wholly inside the area, or all that touch it, or those that lie mostly inside.
        let ways_to_take: [fn(usize, usize) -> bool; 3] =
            [|inside, all| inside == all, |inside, _| inside > 0, |inside, all| 2 * inside > all];
        for is_taken in ways_to_take {
            let taken = || touched.iter().copied().filter(|&((_, cage), &inside)| is_taken(inside, cage.terms.len()));
            let (covered, sticking_out) = taken().fold((0, 0), |(covered, out), ((_, cage), inside)| {
                (covered + inside, out + cage.terms.len() - inside)
            });
            let length = area.len() * size - covered + sticking_out;
            // Bounds on a difference are looser than those on a sum.
            let is_short = length + usize::from(sticking_out > 0 && sticking_out < length) <= MOST_CELLS;
            if covered > 0 && (is_short || (area.len() == 1 && sticking_out == 0)) {
                weights.fill(0);
                for &cell in cells() {
                    weights[cell] = 1;
                }
                for &(cell, _) in taken().flat_map(|((_, cage), _)| &cage.terms) {
                    weights[cell] -= 1;
                }
                let total = area.len() as isize * layout.house_total()
                    - taken().map(|((_, cage), _)| cage.total).sum::<isize>();
                let taken = taken().map(|(&(at, _), _)| at).collect();
                sums.push(AreaSum { sum: Sum::of_weights(&weights, total), houses: area.clone(), taken });
            }
        }
    }
    sums.sort_by(|a, b| (a.sum.terms.len(), &a.sum, a.houses.len()).cmp(&(b.sum.terms.len(), &b.sum, b.houses.len())));
    sums.dedup_by(|later, first| later.sum == first.sum);
    sums.retain(|AreaSum { sum, .. }| !stated.contains(sum) && (!sum.terms.is_empty() || sum.total != 0));
    sums
}

/// The areas to try, each a list of houses that share no cell: every single house, every run of neighbouring rows or
/// columns, and every two or three regions that touch.
fn areas(layout: &CellLayout) -> Vec<Vec<usize>> {
    let mut areas: Vec<Vec<usize>> = (0..layout.houses.len()).map(|house| vec![house]).collect();
    for lines in [HouseKind::Row, HouseKind::Column].into_iter().flat_map(|kind| layout.lines_by_grid(kind)) {
        let end = lines.end;
        areas.extend(lines.flat_map(|first| (first + 1..end).map(move |last| (first..=last).collect())));
    }
    let regions = layout.regions();
    if !layout.is_partition(&regions) {
        return areas;
    }
    let (mut region_of, mut touch) = (vec![0; layout.peers.len()], vec![vec![false; regions.len()]; regions.len()]);
    for (region, cells) in layout.houses[regions.clone()].iter().enumerate() {
        for &cell in cells {
            region_of[cell] = region;
        }
    }
    for line in &layout.houses[layout.of_kinds(&[HouseKind::Row, HouseKind::Column])] {
        for [a, b] in line.windows(2).map(|two| [region_of[two[0]], region_of[two[1]]]) {
            (touch[a][b], touch[b][a]) = (a != b, a != b);
        }
    }
    for (middle, touch) in regions.clone().zip(&touch) {
        let touching: Vec<usize> = regions.clone().zip(touch).filter(|it| *it.1).map(|it| it.0).collect();
        for (at, &first) in touching.iter().enumerate() {
            if first > middle {
                areas.push(vec![middle, first]);
            }
            areas.extend(touching[..at].iter().map(|&second| vec![middle, first, second]));
        }
    }
    areas
}
