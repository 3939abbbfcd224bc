//! The law of leftovers, for jigsaws.
//!
//! Any `n` rows (or columns) hold the same digits as any `n` regions. Take away the cells that they share: the cells
//! left over from the rows then hold the same digits as the cells left over from the regions. Each run of adjacent
//! lines is compared with the regions that overlap it most.

use super::Position;
use super::cells::Cells;
use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::general::Mask;
use crate::logic::step::Dependency;
use crate::logic::{Candidate, Step, Technique};

/// The most cells on each side. Larger leftovers seldom give a step, and a player would not try them.
const MOST_CELLS: usize = 7;

pub(super) fn find(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let (structure, size) = (&position.structure, position.structure.size);
    let union =
        |houses: &[usize]| houses.iter().fold(Cells::default(), |all, &house| all | structure.houses[house].set);
    let geometry = &structure.rules.geometry;
    let first_region = structure.model.layout.regions().start;
    if geometry.regions.is_none() || !geometry.is_latin_square() {
        return GO_ON;
    }
    for direction in structure.grids[0] {
        for first in direction..direction + size {
            let mut inside = vec![0; size];
            // The other lines have the same leftovers, so no run need reach the last.
            for last in first..direction + size - 1 {
                for &cell in &structure.houses[last].cells {
                    inside[geometry.region_of(cell)] += 1;
                }
                let (mut regions, count): (Vec<usize>, _) = ((0..size).collect(), last + 1 - first);
                regions.sort_by_cached_key(|&region| size - inside[region]);
                if regions[count..].iter().map(|&region| inside[region]).sum::<usize>() > MOST_CELLS {
                    continue;
                }
                let mut houses: Vec<usize> =
                    regions[..count].iter().map(|region| first_region + region).chain(first..=last).collect();
                houses.sort_unstable();
                let (lines, regions) = (union(&houses[..count]), union(&houses[count..]));
                let sides = [lines - regions, regions - lines].map(|side| side.iter().collect::<Vec<_>>());
                if let Some(step) = compare(position, &sides) {
                    found(Step { houses: houses.iter().map(|&house| structure.houses[house].name).collect(), ..step })?;
                }
            }
        }
    }
    GO_ON
}

/// The step that follows, if any, from both sides' holding the same digits.
fn compare(position: &Position, sides: &[Vec<usize>; 2]) -> Option<Step> {
    let times = |side: &[usize], digit: u8| side.iter().filter(|&&cell| position.digits[cell] == digit).count();
    let (mut placements, mut removals) = (Vec::new(), Vec::new());
    for (from, to) in [(&sides[0], &sides[1]), (&sides[1], &sides[0])] {
        let is_owed = |cell: &&usize| {
            position.digits[**cell] != 0 && times(from, position.digits[**cell]) > times(to, position.digits[**cell])
        };
        let owed: Mask = from.iter().filter(is_owed).fold(0, |all, &cell| all | position.options(cell));
        let offered = from.iter().fold(owed, |all, &cell| all | position.masks[cell]);
        removals.extend(position.among(to.iter().copied(), !offered));
        let places = position.among(to.iter().copied(), owed);
        placements.extend(places.iter().filter(|one| places.iter().filter(|it| it.digit == one.digit).count() == 1));
    }
    if let Some(&placed) = placements.first() {
        (placements, removals) = (vec![placed], Vec::new());
    } else if removals.is_empty() {
        return None;
    }
    removals.sort_unstable();
    let options = |cell: usize| crate::grid::bits(position.options(cell)).map(move |digit| Candidate::at(cell, digit));
    let [pattern, extras] = sides.each_ref().map(|side| side.iter().copied().flat_map(options).collect());
    let dependencies = sides.iter().flatten().map(|&cell| Dependency::Cell(cell)).collect();
    Some(Step { placements, removals, pattern, extras, dependencies, ..Step::new(Technique::Leftovers) })
}
