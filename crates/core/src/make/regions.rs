//! Makes the regions of a jigsaw by a random walk, starting from the boxes or the rows.
//!
//! In each move two neighbouring regions trade a cell, and so do their images under the symmetry. A trade is kept only
//! if the regions stay connected and a solution is at hand, so the jigsaw always has one.

use super::Random;
use super::filling::GridFiller;
use super::symmetry::Image;
use crate::grid::{Outline, Rules};
use crate::solve::TimedOut;

const TRIES_FOR_A_CELL: usize = 8;
/// A trade of two equal digits keeps the solution. Other trades need a new one, which is sought for one in this many.
const TRADES_FOR_A_SEARCH: usize = 4;
/// A new solution may move this many digits. That keeps its search short on a large grid.
const MOVED_DIGITS: usize = 9;

/// Gives the rules regions, and changes their solution to fit.
pub(super) fn scramble(
    rules: &mut Rules,
    solution: &mut Vec<u8>,
    images: &[Image],
    filler: GridFiller<'_>,
    random: &mut Random,
) -> Result<(), TimedOut> {
    let outline = rules.outline();
    let mut regions: Vec<u8> = (0..solution.len()).map(|cell| rules.geometry.region_of(cell) as u8).collect();
    // Oblong boxes lack the quarter-turn and diagonal symmetries, and no trade could bring those about.
    let images: Vec<&Image> = images.iter().filter(|image| is_symmetric(&regions, image)).collect();
    let with_regions = |regions: &[u8]| {
        let mut rules = rules.clone();
        rules.geometry.regions = Rules::of_regions(regions).ok().and_then(|numbered| numbered.geometry.regions);
        rules
    };
    for _ in 0..TRIES_FOR_A_CELL * regions.len() {
        let Some(next) = traded(&regions, outline, &images, random) else { continue };
        let repeated = repeated_digits(&next, solution);
        let next_rules = with_regions(&next);
        // Further rules, such as `disjoint`, may go by the regions too.
        if repeated == 0 && rules.list.iter().all(|rule| (rule.kind.holds)(rule, &next_rules, solution)) {
            regions = next;
        } else if random.below(TRADES_FOR_A_SEARCH) == 0 {
            let moved = random.widen(repeated, MOVED_DIGITS, rules.size());
            if let Some(another) = filler.refill(&next_rules, solution, moved, random)? {
                (regions, *solution) = (next, another);
            }
        }
    }
    *rules = with_regions(&regions);
    Ok(())
}

/// The regions after a random trade of two cells, or `None` if they would not be connected, equal and symmetric.
fn traded(regions: &[u8], outline: Outline, images: &[&Image], random: &mut Random) -> Option<Vec<u8>> {
    let cell = random.below(regions.len());
    let beside: Vec<usize> = outline.around(cell).filter(|&other| regions[other] != regions[cell]).collect();
    let region = regions[*beside.get(random.below(beside.len()))?];
    let borders_on_it = |&other: &usize| outline.around(other).any(|it| it != cell && regions[it] == regions[cell]);
    let partners: Vec<usize> = (0..regions.len()).filter(|&it| regions[it] == region).filter(borders_on_it).collect();
    let partner = *partners.get(random.below(partners.len()))?;
    let mut next = regions.to_vec();
    for image in images {
        (next[image[cell]], next[image[partner]]) = (regions[image[partner]], regions[image[cell]]);
    }
    let is_in_order = |image: &&Image| {
        is_whole(&next, image[cell], outline) && is_whole(&next, image[partner], outline) && is_symmetric(&next, image)
    };
    images.iter().all(is_in_order).then_some(next)
}

/// Whether the region of a cell is in one piece, and of the right size.
fn is_whole(regions: &[u8], start: usize, outline: Outline) -> bool {
    let (mut reached, mut at) = (vec![start], 0);
    while let Some(&cell) = reached.get(at) {
        for next in outline.around(cell) {
            if regions[next] == regions[start] && !reached.contains(&next) {
                reached.push(next);
            }
        }
        at += 1;
    }
    let size = outline.sides()[0];
    reached.len() == size && regions.iter().filter(|&&region| region == regions[start]).count() == size
}

/// Whether the image of each region is a region.
fn is_symmetric(regions: &[u8], image: &Image) -> bool {
    let mut targets = [None; 32];
    regions.iter().zip(image).all(|(&own, &to)| *targets[usize::from(own)].get_or_insert(regions[to]) == regions[to])
}

/// The digits that some region has twice. Bit 0 is the digit 1.
fn repeated_digits(regions: &[u8], solution: &[u8]) -> u32 {
    let (mut held, mut repeated) = ([0; 32], 0);
    for (&region, digit) in regions.iter().zip(solution) {
        repeated |= held[usize::from(region)] & 1 << (digit - 1);
        held[usize::from(region)] |= 1 << (digit - 1);
    }
    repeated
}
