//! Sums that no rule states. Some whole houses have a known total; take away the stated sums that lie mostly
//! inside, and what is left is the few cells that stick in, less the few that stick out.

use super::layout::Layout;
use crate::grid::{HouseKind, Sum};

/// A longer one seldom tells anything before the search has passed it by.
const MOST_CELLS: usize = 7;

/// A sum, with the houses that it comes from and the stated sums that were taken from them, by their indices.
pub(crate) struct AreaSum {
    pub(crate) sum: Sum,
    pub(crate) houses: Vec<usize>,
    pub(crate) taken: Vec<usize>,
}

/// The shortest first, each from the fewest houses that give it.
pub(super) fn area_sums(layout: &Layout, stated: &[Sum]) -> Vec<AreaSum> {
    let (size, count) = (layout.size, layout.peers.len());
    // Only plain sums that share no cell can be taken away together.
    let (mut cages, mut cage_of) = (Vec::new(), vec![None; count]);
    for (at, sum) in stated.iter().enumerate() {
        if sum.terms.iter().all(|&(cell, weight)| weight == 1 && cage_of[cell].is_none()) {
            sum.terms.iter().for_each(|&(cell, _)| cage_of[cell] = Some(cages.len()));
            cages.push((at, sum));
        }
    }
    let (mut sums, mut inside, mut weights) = (Vec::new(), vec![0; cages.len()], vec![0; count]);
    for area in if cages.is_empty() { Vec::new() } else { areas(layout) } {
        let cells = || area.iter().flat_map(|&house| &layout.houses[house]);
        inside.fill(0);
        cells().filter_map(|&cell| cage_of[cell]).for_each(|cage| inside[cage] += 1);
        let touched: Vec<_> = cages.iter().zip(&inside).filter(|&(_, &inside)| inside > 0).collect();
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
                cells().for_each(|&cell| weights[cell] = 1);
                taken().flat_map(|((_, cage), _)| &cage.terms).for_each(|&(cell, _)| weights[cell] -= 1);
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

/// Lists of houses that share no cell: each alone, runs of rows and of columns, and regions that touch.
fn areas(layout: &Layout) -> Vec<Vec<usize>> {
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
        cells.iter().for_each(|&cell| region_of[cell] = region);
    }
    for line in &layout.houses[layout.of_kinds(&[HouseKind::Row, HouseKind::Column])] {
        for [a, b] in line.windows(2).map(|two| [region_of[two[0]], region_of[two[1]]]) {
            (touch[a][b], touch[b][a]) = (a != b, a != b);
        }
    }
    for (middle, touch) in regions.clone().zip(&touch) {
        let touching: Vec<usize> = regions.clone().zip(touch).filter(|it| *it.1).map(|it| it.0).collect();
        for (at, &first) in touching.iter().enumerate() {
            areas.extend((first > middle).then(|| vec![middle, first]));
            areas.extend(touching[..at].iter().map(|&second| vec![middle, first, second]));
        }
    }
    areas
}

/// Houses that no rule states. Where some rows hold one house fewer than their number, the rest of their cells make
/// another, as beside the windows of a windoku; likewise in columns, and then in the whole grid.
pub(super) fn hidden_houses(layout: &Layout) -> Vec<Vec<usize>> {
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| layout.of_kinds(&[kind]));
    let extra = &layout.houses[layout.regions().end.max(lines[1].end)..];
    let (mut hidden, mut used) = (Vec::new(), Vec::new());
    if extra.is_empty() || !lines.iter().all(|lines| layout.is_partition(lines)) {
        return hidden;
    }
    for lines in lines {
        for house in extra {
            let crossed = layout.houses[lines.clone()].iter().filter(|line| line.iter().any(|it| house.contains(it)));
            if let Some((rest, taken)) = last_house(layout, crossed.flatten().copied(), extra)
                && !hidden.contains(&rest)
            {
                hidden.push(rest);
                used.extend(taken);
            }
        }
    }
    used.extend(hidden.clone());
    hidden.extend(last_house(layout, 0..layout.peers.len(), &used).map(|(rest, _)| rest));
    hidden.retain(|rest| !layout.all_differ(rest));
    hidden
}

/// What is left of an area without the houses that fit into it, if that is as large as one; and those houses.
fn last_house(
    layout: &Layout,
    area: impl Iterator<Item = usize>,
    houses: &[Vec<usize>],
) -> Option<(Vec<usize>, Vec<Vec<usize>>)> {
    let (mut is_left, mut taken) = (vec![false; layout.peers.len()], Vec::new());
    area.for_each(|cell| is_left[cell] = true);
    for house in houses {
        if house.iter().all(|&cell| is_left[cell]) {
            house.iter().for_each(|&cell| is_left[cell] = false);
            taken.push(house.clone());
        }
    }
    let rest: Vec<_> = (0..is_left.len()).filter(|&cell| is_left[cell]).collect();
    (rest.len() == layout.size).then_some((rest, taken))
}
